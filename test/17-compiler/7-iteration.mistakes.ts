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
    name: "gives the body the whole result",
    edits: [["${step}.value", "${step}"]],
    caughtBy: "a loop that runs to its end does not close the iterator",
    says: "the whole result",
  },
  {
    name: "does not put the item in sent",
    edits: [["  out.run(js`${out.sent} = ${step}.value`);\n", ""]],
    caughtBy: "a loop that runs to its end does not close the iterator",
    says: "is not in `out.sent`",
  },
  {
    name: "ends when the result is not done",
    edits: [["out.jumpIf(", "out.jumpUnless("]],
    caughtBy: "a loop that runs to its end does not close the iterator",
    says: "should end when it is",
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
    says: "has said `done`. That jump",
  },
  {
    name: "breaks straight to the end",
    edits: [["loopRoutes(loop, broken, next)", "loopRoutes(loop, end, next)"]],
    caughtBy: "break closes the iterator, and continue does not",
    says: "goes straight to the end",
  },
  {
    name: "runs on from the break's state into an exit's",
    edits: [
      ['  out.mark(broken);\n  out.run(js`${out.runtime("close")}(${iterator})`);\n', ""],
      [
        "  out.jump(next);\n",
        '  out.jump(next);\n  out.mark(broken);\n  out.run(js`${out.runtime("close")}(${iterator})`);\n',
      ],
    ],
    caughtBy: "break closes the iterator, and continue does not",
    says: "closed twice for one `break`",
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
    name: "swaps the labels of the routes",
    edits: [["loopRoutes(loop, broken, next)", "loopRoutes(loop, next, broken)"]],
    caughtBy: "break closes the iterator, and continue does not",
    says: "Your route for `continue`",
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
    name: "goes to the end after closing",
    edits: [["out.leave(exit, out.sent)", "out.jump(end)"]],
    caughtBy: "a return or an error closes it, and goes on with its value",
    says: "must end with `out.leave`",
  },
  {
    name: "writes the routes by hand",
    cause: "a labelled continue has no route",
    edits: [["loopRoutes(loop, broken, next)", "{ break: broken, continue: next }"]],
    caughtBy: "a jump to an outer loop closes the inner iterator alone",
    says: 'spelt exactly "continue rows"',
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
    name: "closes for a break inside the intercepted part",
    edits: [
      ['  out.mark(broken);\n  out.run(js`${out.runtime("close")}(${iterator})`);\n', ""],
      [
        "(loop.body));\n",
        '(loop.body));\n    out.jump(next);\n    out.mark(broken);\n    out.run(js`${out.runtime("close")}(${iterator})`);\n    out.jump(end);\n',
      ],
    ],
    caughtBy: "an error in closing beats any exit but an error",
    says: "This closing is emitted inside",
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
    name: "yields the iterable itself",
    edits: [["js`this._delegate(${out.value(iterable)})`", "iterable"]],
    caughtBy: "yield* passes on values and signals, and gives the inner result",
    says: "never calls `this._delegate`",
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
    name: "calls next ahead of the loop's label",
    edits: [
      [
        "  out.mark(next);\n  out.run(js`${step} = ${iterator}.next()`);\n",
        "  out.run(js`${step} = ${iterator}.next()`);\n  out.mark(next);\n",
      ],
      ['out.variable("step")', "out.temp()"],
    ],
    caughtBy: "a loop that runs to its end does not close the iterator",
    says: "lands below the call",
  },
  {
    name: "goes round again after closing for a break",
    edits: [["  out.mark(end);", "  out.jump(next);\n  out.mark(end);"]],
    caughtBy: "break closes the iterator, and continue does not",
    says: "needs a jump to the end",
  },
];
