export default [
  {
    name: "falls out of the first branch into the second",
    edits: [["  out.jump(end);\n  out.mark(otherwise);", "  out.mark(otherwise);"]],
    caughtBy: "an if with an else runs one branch and no more",
    says: "no jump after the consequent",
  },
  {
    name: "jumps to the else when the test is true",
    edits: [["out.jumpUnless(test, otherwise)", "out.jumpIf(test, otherwise)"]],
    caughtBy: "an if with an else runs one branch and no more",
    says: "When the test is true",
  },
  {
    name: "emits an else that is not there",
    edits: [["if (alternate) out", "out"]],
    caughtBy: "an if may have no else",
    says: "lacks that part",
  },
  {
    name: "marks the else only if there is one",
    edits: [
      [
        "  out.mark(otherwise);\n  if (alternate)",
        "  if (alternate) out.mark(otherwise);\n  if (alternate)",
      ],
    ],
    caughtBy: "an if may have no else",
    says: "never said where it is",
  },
  {
    name: "runs a branch as an expression",
    edits: [["out.statement(consequent)", "out.run(consequent)"]],
    caughtBy: "an if with an else runs one branch and no more",
    says: "`out.statement` is for statements",
  },
  {
    name: "emits a branch as it stands",
    edits: [["out.statement(consequent)", "out.emit(consequent)"]],
    caughtBy: "an if with an else runs one branch and no more",
    says: "`out.emit` adds a statement just as it is",
  },
  {
    name: "does not jump back in a while",
    edits: [["(loop.body));\n  out.jump(test);", "(loop.body));"]],
    caughtBy: "a while tests before each lap",
    says: "no jump after the body",
  },
  {
    name: "marks the test again to go back to it",
    edits: [["(loop.body));\n  out.jump(test);", "(loop.body));\n  out.mark(test);"]],
    caughtBy: "a while tests before each lap",
    says: "already stands for an earlier place",
  },
  {
    name: "evaluates a while's test once",
    edits: [
      [
        "  out.mark(test);\n  out.jumpUnless(loop.test, end);",
        "  const condition = out.save(loop.test);\n  out.mark(test);\n  out.jumpUnless(condition, end);",
      ],
    ],
    caughtBy: "a while tests before each lap",
    says: "runs only once",
  },
  {
    name: "begins a while with its body",
    of: "answer",
    edits: [["  out.jump(test);\n", ""]],
    caughtBy: "a while tests before each lap",
    says: "goes first to the body",
  },
  {
    name: "emits the body before it calls within",
    edits: [["loopRoutes(loop, end, update), () => out", "loopRoutes(loop, end, update), out"]],
    caughtBy: "a for runs its four parts in order",
    says: "Pass it `() => …`",
  },
  {
    name: "emits a body with no routes",
    edits: [
      [
        "out.within(loopRoutes(loop, end, update), () => out.statement(loop.body));",
        "out.statement(loop.body);",
      ],
    ],
    caughtBy: "break leaves the innermost loop",
    says: "outside any `out.within`",
  },
  {
    name: "takes the update's value and drops it",
    edits: [["out.run(loop.update)", "out.value(loop.update)"]],
    caughtBy: "a for runs its four parts in order",
    says: "is never used",
  },
  {
    name: "sends a for's continue to its test",
    edits: [["loopRoutes(loop, end, update)", "loopRoutes(loop, end, test)"]],
    caughtBy: "continue goes to the update of a for",
    says: "where it should go to the update",
  },
  {
    name: "knows only the first label",
    edits: [["labelsOf(loop).map", "labelsOf(loop).slice(0, 1).map"]],
    caughtBy: "a continue can name any label of an outer loop",
    says: 'spelt exactly "continue',
  },
  {
    name: "keeps one object for all routes",
    edits: [
      [
        "return { break: end, continue: again, ...Object.fromEntries(labelled) };",
        "return Object.assign(routes, { break: end, continue: again }, Object.fromEntries(labelled));",
      ],
      ["export const passes", "const routes = {};\nexport const passes"],
    ],
    caughtBy: "break leaves the innermost loop",
    says: "the same object for their routes",
  },
];
