export default [
  {
    name: "falls out of the block into the handler",
    edits: [["  out.jump(end);\n  out.mark(caught);", "  out.mark(caught);"]],
    caughtBy: "with no error, a catch is skipped",
    says: "no jump after the block",
  },
  {
    name: "calls the exit catch",
    edits: [["{ throw: caught }", "{ catch: caught }"]],
    caughtBy: "a catch takes an error from a call, a throw or the caller",
    says: 'no route for "throw"',
  },
  {
    name: "emits the handler within the route",
    edits: [
      [
        "  out.statement(handler);",
        "  out.within({ throw: caught }, () => out.statement(handler));",
      ],
    ],
    caughtBy: "a catch takes no error from itself, or from after it",
    says: "catches its own errors",
  },
  {
    name: "sends a return to the handler",
    edits: [["{ throw: caught }", "{ throw: caught, return: caught }"]],
    caughtBy: "a catch takes no other exit",
    says: "is no error",
  },
  {
    name: "skips the finalizer when the block ends",
    edits: [["  cleanUpThen(end);", "  out.jump(end);"]],
    caughtBy: "a finally runs when its block ends, and the body carries on",
    says: "skips the finalizer",
  },
  {
    name: "notes nothing when the block ends",
    edits: [["  cleanUpThen(end);", "  out.jump(cleanUp);"]],
    caughtBy: "a finally runs when its block ends, and the body carries on",
    says: "you store nothing",
  },
  {
    name: "runs on from the block into an exit's state",
    edits: [["  cleanUpThen(end);", "  out.run(js`${pendingState} = ${out.numberOf(end)}`);"]],
    caughtBy: "a finally runs when its block ends, and the body carries on",
    says: "into the state of some exit",
  },
  {
    name: "goes back to the finalizer when nothing is pending",
    edits: [["  cleanUpThen(end);", "  cleanUpThen(cleanUp);"]],
    caughtBy: "a finally runs when its block ends, and the body carries on",
    says: "a label at the very end",
  },
  {
    name: "stores the label itself",
    cause: "puts what is no node in a template",
    edits: [["${out.numberOf(label)}", "${label}"]],
    caughtBy: "a finally runs when its block ends, and the body carries on",
    says: "is not a node. It is missing",
  },
  {
    name: "keeps what is pending in real variables",
    edits: [["[out.temp(), out.temp()]", '[out.variable("state"), out.variable("value")]']],
    caughtBy: "a finally runs when its block ends, and the body carries on",
    says: "What is pending needs temps",
  },
  {
    name: "deals only with return and throw",
    edits: [
      [
        "    const onward =",
        '    if (exit !== "return" && exit !== "throw") continue;\n    const onward =',
      ],
    ],
    caughtBy: "break and continue go through the finally",
    says: "Every entry of its map",
  },
  {
    name: "does not intercept",
    edits: [["out.intercept(() => out.statement(block));", "new Map();\n  out.statement(block);"]],
    caughtBy: "a return or an error goes through the finally, and then goes on",
    says: "You do not use `out.intercept`",
  },
  {
    name: "comes back to the detour",
    edits: [["cleanUpThen(onward);", "cleanUpThen(detour);"]],
    caughtBy: "a return or an error goes through the finally, and then goes on",
    says: "comes back to itself",
  },
  {
    name: "never takes the exit",
    edits: [["out.leave(exit, pendingValue);", "out.jump(end);"]],
    caughtBy: "a return or an error goes through the finally, and then goes on",
    says: "never call `out.leave`",
  },
  {
    name: "takes the exit at once",
    edits: [["    cleanUpThen(onward);\n", ""]],
    caughtBy: "a return or an error goes through the finally, and then goes on",
    says: "before the finalizer has run",
  },
  {
    name: "always carries on after the finalizer",
    edits: [["  out.jumpToNumber(pendingState);\n", ""]],
    caughtBy: "a return or an error goes through the finally, and then goes on",
    says: "the exit is forgotten",
  },
  {
    name: "leaves with no value",
    edits: [["out.leave(exit, pendingValue)", "out.leave(exit)"]],
    caughtBy: "a return or an error goes through the finally, and then goes on",
    says: "is given no value",
  },
  {
    name: "leaves by return, whatever the exit",
    edits: [["out.leave(exit, pendingValue)", 'out.leave("return", pendingValue)']],
    caughtBy: "a return or an error goes through the finally, and then goes on",
    says: "a different exit",
  },
  {
    name: "saves the value only for a return",
    edits: [
      ["    out.run(js`${pendingValue}", '    if (exit === "return") out.run(js`${pendingValue}'],
    ],
    caughtBy: "a return or an error goes through the finally, and then goes on",
    says: "with the wrong value",
  },
  {
    name: "leaves the pending value in sent",
    edits: [["out.leave(exit, pendingValue)", "out.leave(exit, out.sent)"]],
    caughtBy: "a return or an error waits while the finally pauses",
    says: "overwrites it",
  },
  {
    name: "lets a break skip the finalizer",
    edits: [
      [
        "    cleanUpThen(onward);",
        '    if (exit === "return" || exit === "throw") cleanUpThen(onward);',
      ],
    ],
    caughtBy: "break and continue go through the finally",
    says: "Treat every exit in the map alike",
  },
  {
    name: "notes nothing new on a later lap",
    of: "answer",
    edits: [
      [
        'out.run(js`${kind} = ${t.stringLiteral("on")}`);',
        'out.run(js`${kind} ||= ${t.stringLiteral("on")}`);',
      ],
    ],
    caughtBy: "break and continue go through the finally",
    says: "the last lap's exit",
  },
  {
    name: "takes a temp after the finalizer",
    edits: [
      [
        "  out.mark(cleanUp);\n  out.statement(finalizer);\n  out.jumpToNumber(pendingState);\n",
        "",
      ],
      [
        "  cleanUpThen(end);\n",
        "  cleanUpThen(end);\n  out.mark(cleanUp);\n  out.statement(finalizer);\n  out.jumpToNumber(pendingState);\n",
      ],
      ["out.run(js`${pendingValue} = ${out.sent}`);", "const value = out.save(out.sent);"],
      ["out.leave(exit, pendingValue)", "out.leave(exit, value)"],
    ],
    caughtBy: "each finally remembers its own pending exit",
    says: "Take yours before that",
  },
  {
    name: "keeps what is pending in fixed fields",
    edits: [["[out.temp(), out.temp()]", "[js`this._pending`, js`this._value`]"]],
    caughtBy: "each finally remembers its own pending exit",
    says: "in one place",
  },
  {
    name: "copies the finalizer onto each path",
    edits: [
      [
        "    cleanUpThen(onward);",
        "    out.statement(t.isBlockStatement(finalizer) && finalizer);",
      ],
    ],
    caughtBy: "there is only one copy of the finalizer",
    says: "on each way out",
  },
  {
    name: "emits the finalizer within intercept",
    edits: [
      [
        "  out.mark(cleanUp);\n  out.statement(finalizer);\n  out.jumpToNumber(pendingState);\n",
        "",
      ],
      [
        "out.intercept(() => out.statement(block));\n  cleanUpThen(end);",
        "out.intercept(() => {\n    out.statement(block);\n    cleanUpThen(end);\n    out.mark(cleanUp);\n    out.statement(finalizer);\n    out.jumpToNumber(pendingState);\n  });",
      ],
    ],
    caughtBy: "an exit from the finally replaces the one that was pending",
    says: "its exits lead back into it",
  },
  {
    name: "emits the block ahead of intercept",
    edits: [
      [
        "  const detours = out.intercept(() => out.statement(block));",
        "  out.statement(block);\n  const detours = out.intercept(() => {});",
      ],
    ],
    caughtBy: "a return or an error goes through the finally, and then goes on",
    says: "Emit it inside the function",
  },
];
