export default [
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
    says: "Every entry of its `Map`",
  },
  {
    name: "comes back to the detour",
    edits: [["cleanUpThen(onward);", "cleanUpThen(detour);"]],
    caughtBy: "a return or an error goes through the finally, and then goes on",
    says: "comes back to itself",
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
    says: "you never give that one",
  },
  {
    name: "saves the value only for a return",
    edits: [
      ["    out.run(js`${pendingValue}", '    if (exit === "return") out.run(js`${pendingValue}'],
    ],
    caughtBy: "a return or an error goes through the finally, and then goes on",
    says: "you do not save that",
  },
  {
    name: "leaves the pending value in sent",
    edits: [["out.leave(exit, pendingValue)", "out.leave(exit, out.sent)"]],
    caughtBy: "a return or an error waits while the finally pauses",
    says: "overwrites it",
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
  {
    name: "runs on from one exit's state into the next",
    of: "answer",
    edits: [["t.stringLiteral(e)}`);\n    out.jump(fin);", "t.stringLiteral(e)}`);"]],
    caughtBy: "a return or an error goes through the finally, and then goes on",
    says: "runs on into the next exit's",
  },
  {
    name: "leaves with the last exit's temp",
    of: "answer",
    edits: [
      ["  const exits =", "  let last = val;\n  const exits ="],
      ["out.run(js`${val} = ${out.sent}`);", "last = out.save(out.sent);"],
      ["out.leave(e, val)", "out.leave(e, last)"],
    ],
    caughtBy: "a return or an error goes through the finally, and then goes on",
    says: "in one temp, and give",
  },
];
