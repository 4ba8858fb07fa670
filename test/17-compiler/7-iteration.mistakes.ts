export default [
  {
    name: "calls next on the iterable",
    edits: [['js`${out.runtime("iterate")}(${out.value(loop.right)})`', "loop.right"]],
    caughtBy: "a loop that runs to its end does not close the iterator",
    says: "never ask `right`",
  },
  {
    name: "keeps the iterator in a real variable",
    edits: [
      [
        'const iterator = out.save(js`${out.runtime("iterate")}(${out.value(loop.right)})`);',
        'const iterator = out.variable("iterator");\n  out.run(js`${iterator} = ${out.runtime("iterate")}(${out.value(loop.right)})`);',
      ],
    ],
    caughtBy: "a loop that runs to its end does not close the iterator",
    says: "It needs a temp",
  },
  {
    name: "makes a new iterator on each lap",
    edits: [
      [
        '  const iterator = out.save(js`${out.runtime("iterate")}(${out.value(loop.right)})`);\n',
        "",
      ],
      [
        "  out.mark(next);\n",
        '  out.mark(next);\n  const iterator = out.save(js`${out.runtime("iterate")}(${out.value(loop.right)})`);\n',
      ],
    ],
    caughtBy: "a loop that runs to its end does not close the iterator",
    says: "Make the iterator once",
  },
  {
    name: "calls next again for the value",
    edits: [["${step}.value", "${iterator}.next().value"]],
    caughtBy: "a loop that runs to its end does not close the iterator",
    says: "called twice for one lap",
  },
  {
    name: "does not put the item in sent",
    edits: [["  out.run(js`${out.sent} = ${step}.value`);\n", ""]],
    caughtBy: "a loop that runs to its end does not close the iterator",
    says: "is not in `out.sent`",
  },
  {
    name: "never looks at done",
    edits: [["  out.jumpIf(js`${step}.done`, end);\n", ""]],
    caughtBy: "a loop that runs to its end does not close the iterator",
    says: "a result that is `done`",
  },
  {
    name: "does not jump back",
    edits: [["  out.jump(next);\n", ""]],
    caughtBy: "a loop that runs to its end does not close the iterator",
    says: "left after one lap",
  },
  {
    name: "closes an iterator that is done",
    edits: [[".done`, end)", ".done`, broken)"]],
    caughtBy: "a loop that runs to its end does not close the iterator",
    says: "You close an iterator that has said `done`",
  },
  {
    name: "breaks straight to the end",
    edits: [["loopRoutes(loop, broken, next)", "loopRoutes(loop, end, next)"]],
    caughtBy: "break closes the iterator, and continue does not",
    says: "goes straight to the end",
  },
  {
    name: "intercepts inside the loop's routes",
    edits: [
      [
        "  const detours = out.intercept(() => {\n    out.within(loopRoutes(loop, broken, next), () => out.statement(loop.body));\n",
        "  let detours;\n  out.within(loopRoutes(loop, broken, next), () => {\n    detours = out.intercept(() => out.statement(loop.body));\n",
      ],
      [
        "out.leave(exit, out.sent);",
        "out.within(loopRoutes(loop, end, next), () => out.leave(exit, out.sent));",
      ],
    ],
    caughtBy: "break closes the iterator, and continue does not",
    says: "The loop's routes go inside it",
  },
  {
    name: "does not intercept",
    edits: [
      [
        "const detours = out.intercept(() => {\n",
        "const detours = out.intercept(() => {});\n  Array.of(0).forEach(() => {\n",
      ],
    ],
    caughtBy: "a return or an error closes it, and goes on with its value",
    says: "outside `out.intercept`, so exits",
  },
  {
    name: "does not close for an error",
    edits: [
      [
        "    out.run(js`${out.runtime(exit",
        '    if (exit !== "throw") out.run(js`${out.runtime(exit',
      ],
    ],
    caughtBy: "a return or an error closes it, and goes on with its value",
    says: "taken without closing",
  },
  {
    name: "drops the exit's value",
    edits: [["out.leave(exit, out.sent)", "out.leave(exit)"]],
    caughtBy: "a return or an error closes it, and goes on with its value",
    says: "the exit's value is lost",
  },
  {
    name: "reads the value inside the intercepted part",
    edits: [
      [
        "  out.run(js`${out.sent} = ${step}.value`);\n  const detours = out.intercept(() => {\n",
        "  const detours = out.intercept(() => {\n    out.run(js`${out.sent} = ${step}.value`);\n",
      ],
    ],
    caughtBy: "an iterator that has thrown is not closed",
    says: "Only the body belongs there",
  },
  {
    name: "always closes quietly",
    edits: [['exit === "throw" ? "closeQuietly" : "close"', '"closeQuietly"']],
    caughtBy: "an error in closing beats any exit but an error",
    says: "You swallow an error",
  },
  {
    name: "lets an error in closing hide the first",
    edits: [['exit === "throw" ? "closeQuietly" : "close"', '"close"']],
    caughtBy: "an error in closing beats any exit but an error",
    says: "has replaced the one",
  },
  {
    name: "delegates without pausing",
    edits: [
      [
        'out.pause(js`this._delegate(${out.value(iterable)})`, "after a yield*")',
        "js`this._delegate(${out.value(iterable)})`",
      ],
    ],
    caughtBy: "yield* passes on values and signals, and gives the inner result",
    says: "and runs on",
  },
  {
    name: "drops the inner result",
    edits: [['"after a yield*")', '"after a yield*") && js`void 0`']],
    caughtBy: "yield* passes on values and signals, and gives the inner result",
    says: "The inner result is lost",
  },
  {
    name: "reads the value ahead of done",
    edits: [
      ["  out.run(js`${out.sent} = ${step}.value`);\n", ""],
      ["  out.jumpIf(", "  out.run(js`${out.sent} = ${step}.value`);\n  out.jumpIf("],
    ],
    caughtBy: "a result that is done has no item",
    says: "You read `value` from a result that is `done`",
  },
  {
    name: "takes the exits for their labels",
    edits: [["[exit, detour] of", "[detour, exit] of"]],
    caughtBy: "a loop that runs to its end does not close the iterator",
    says: "exits as keys",
  },
  {
    name: "delegates to an iterator",
    edits: [["${out.value(iterable)}", '${out.runtime("iterate")}(${out.value(iterable)})']],
    caughtBy: "yield* passes on values and signals, and gives the inner result",
    says: "takes the iterable itself",
  },
];
