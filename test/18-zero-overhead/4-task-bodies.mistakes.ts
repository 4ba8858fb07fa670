export default [
  {
    name: "leaves with the value",
    edits: [
      ["  out.run(js`this.returnValue(${out.value(value)})`);\n", ""],
      ['out.leave("return")', 'out.leave("return", value)'],
    ],
    caughtBy: "coReturn gives the task its value",
    says: "never calls `this.returnValue`",
  },
  {
    name: "carries on after a coReturn",
    edits: [['  out.leave("return");\n', ""]],
    caughtBy: "coReturn leaves the body, through its finally blocks",
    says: "the body runs on",
  },
  {
    name: "emits a real return",
    edits: [['out.leave("return")', "out.emit(jsStatement`return this;`)"]],
    caughtBy: "coReturn leaves the body, through its finally blocks",
    says: "skips the body's `finally`",
  },
  {
    name: "pauses as a yield does",
    edits: [
      [
        "  out.run(js`${out.sent} = this.beginAwait(${awaited})`);\n  out.emit(jsStatement`if (${out.sent} !== this) return ${out.sent};`);\n",
        "  out.pause(js`this.beginAwait(${awaited})`);\n",
      ],
    ],
    caughtBy: "an await that is ready carries on",
    says: "`out.pause` always returns",
  },
  {
    name: "begins the await twice",
    edits: [["return ${out.sent};`", "return this.beginAwait(${awaited});`"]],
    caughtBy: "an await that suspends goes on where it left off",
    says: "is emitted twice",
  },
  {
    name: "emits the return by out.statement",
    edits: [["  out.emit(jsS", "  out.statement(jsS"]],
    caughtBy: "an await that suspends goes on where it left off",
    says: "for one of the body's own",
  },
  {
    name: "never returns",
    edits: [["  out.emit(jsStatement`if (${out.sent} !== this) return ${out.sent};`);\n", ""]],
    caughtBy: "an await that suspends goes on where it left off",
    says: "runs on though it is suspended",
  },
  {
    name: "never saves the state",
    edits: [["  out.run(js`this._state = ${out.numberOf(resumed)}`);\n", ""]],
    caughtBy: "an await that suspends goes on where it left off",
    says: "never set `this._state`",
  },
  {
    name: "marks the state ahead of the await",
    edits: [
      ["  out.markPause(resumed);\n", ""],
      ["  out.run(js`this._state", "  out.markPause(resumed);\n  out.run(js`this._state"],
    ],
    caughtBy: "an await that suspends goes on where it left off",
    says: "between the two halves",
  },
  {
    name: "takes the result from sent",
    edits: [["  out.run(js`${out.sent} = this.endAwait()`);\n", ""]],
    caughtBy: "an await that suspends goes on where it left off",
    says: "never calls `this.endAwait`",
  },
  {
    name: "returns when it should carry on",
    edits: [["!== this)", "=== this)"]],
    caughtBy: "an await that suspends goes on where it left off",
    says: "the very case",
  },
  {
    name: "drops the await's result",
    edits: [["${out.sent} = this.endAwait()", "this.endAwait()"]],
    caughtBy: "an await that suspends goes on where it left off",
    says: "is not its result",
  },
  {
    name: "ends the await twice",
    edits: [["  return out.sent;\n", "  return js`this.endAwait()`;\n"]],
    caughtBy: "an await that suspends goes on where it left off",
    says: "is called twice for one await",
  },
  {
    name: "always returns",
    edits: [["`if (${out.sent} !== this) return", "`return"]],
    caughtBy: "an await that is ready carries on",
    says: "Return only other answers",
  },
  {
    name: "returns nothing in place of the answer",
    edits: [["return ${out.sent};`", "return;`"]],
    caughtBy: "an await of a child that must wait its turn hands over to it",
    says: "a coroutine to run next",
  },
  {
    name: "saves the state after beginning the await",
    edits: [
      ["  out.run(js`this._state = ${out.numberOf(resumed)}`);\n", ""],
      ["  out.emit(", "  out.run(js`this._state = ${out.numberOf(resumed)}`);\n  out.emit("],
    ],
    caughtBy: "the state is saved before the await begins",
    says: "finds the old state",
  },
  {
    name: "saves the state ahead of the operand",
    edits: [
      ["  const awaited = out.value(operand);\n", ""],
      ["${awaited}", "${out.value(operand)}"],
    ],
    caughtBy: "an operand may have awaits of its own",
    says: "they overwrite it",
  },
  {
    name: "begins an ordinary state",
    edits: [["  out.markPause(resumed);", "  out.mark(resumed);"]],
    caughtBy: "a task that is destroyed at an await runs its finally blocks",
    says: "needs `out.markPause`",
  },
  {
    name: "suspends by leaving",
    edits: [
      [
        "out.emit(jsStatement`if (${out.sent} !== this) return ${out.sent};`);",
        'out.jumpIf(js`${out.sent} === this`, resumed);\n  out.leave("return", out.sent);',
      ],
    ],
    caughtBy: "an await that suspends goes on where it left off",
    says: "To suspend, `out.emit`",
  },
];
