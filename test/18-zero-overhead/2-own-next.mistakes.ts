export default [
  {
    name: "returns the method as a string",
    edits: [["return jsStatement`{", "return `{"]],
    caughtBy: "the method is a block, which names the runtime's constants by runtime",
    says: "That is no statement",
  },
  {
    name: "names a constant directly",
    edits: [['=== ${runtime("DONE")}', "=== DONE"]],
    caughtBy: "the usual case calls nothing but _resume",
    says: "uses a bare name",
  },
  {
    name: "does not mark itself busy",
    edits: [["    this._busy = true;\n", ""]],
    caughtBy: "the usual case calls nothing but _resume",
    says: "is not true while",
  },
  {
    name: "does not pass the value in",
    edits: [["sent = this._resume(sent);", "sent = this._resume();"]],
    caughtBy: "the usual case calls nothing but _resume",
    says: "is not given `sent`",
  },
  {
    name: "resets before it looks",
    edits: [
      ["    if (this._busy !== true)", "    this._busy = false;\n    if (this._busy !== true)"],
    ],
    caughtBy: "the usual case calls nothing but _resume",
    says: "before you reset it",
  },
  {
    name: "stays busy",
    edits: [["    this._busy = false;\n", ""]],
    caughtBy: "the usual case calls nothing but _resume",
    says: "next call would be refused",
  },
  {
    name: "returns the bare value",
    edits: [['{ value: sent, done: this._state === ${runtime("DONE")} }', "sent"]],
    caughtBy: "the result has the body's value, and says whether it has ended",
    says: "not a `{ value, done }`",
  },
  {
    name: "drops the value of a return",
    edits: [["value: sent,", 'value: this._state === ${runtime("DONE")} ? undefined : sent,']],
    caughtBy: "the result has the body's value, and says whether it has ended",
    says: "is not what `_resume` returned",
  },
  {
    name: "takes undefined for the end",
    edits: [['done: this._state === ${runtime("DONE")}', "done: sent === undefined"]],
    caughtBy: "the result has the body's value, and says whether it has ended",
    says: "Your `done` does not say",
  },
  {
    name: "does not look before it resumes",
    edits: [["if (this._busy !== false) return", "if (false) return"]],
    caughtBy: "a machine that is busy is left to the runtime",
    says: "already running",
  },
  {
    name: "takes only true for busy",
    edits: [["this._busy !== false)", "this._busy === true)"]],
    caughtBy: "a machine that is busy is left to the runtime",
    says: "only `true` for busy",
  },
  {
    name: "does not send the value to the runtime",
    edits: [['${runtime("NEXT")}, sent)', '${runtime("NEXT")})']],
    caughtBy: "a machine that is busy is left to the runtime",
    says: "with those arguments",
  },
  {
    name: "does not return the runtime's answer",
    edits: [['return this._carryOn(${runtime("THROW")}', 'this._carryOn(${runtime("THROW")}']],
    caughtBy: "an error from _resume is left to the runtime",
    says: "do not return what it returns",
  },
  {
    name: "lets an error escape",
    edits: [['return this._carryOn(${runtime("THROW")}, error);', "throw error;"]],
    caughtBy: "an error from _resume is left to the runtime",
    says: "never reaches the runtime",
  },
  {
    name: "resets before handing an error over",
    edits: [["catch (error) {\n", "catch (error) {\n      this._busy = false;\n"]],
    caughtBy: "an error from _resume is left to the runtime",
    says: "needs it as it was",
  },
  {
    name: "resets after the runtime has answered",
    edits: [
      [
        'return this._carryOn(${runtime("THROW")}, error);',
        'try { return this._carryOn(${runtime("THROW")}, error); } finally { this._busy = false; }',
      ],
    ],
    caughtBy: "an error from _resume is left to the runtime",
    says: "as a `finally` would",
  },
  {
    name: "does not notice a yield*",
    edits: [["if (this._busy !== true) return", "if (!this._busy) return"]],
    caughtBy: "a yield* is carried on by the runtime",
    says: "truthy too",
  },
  {
    name: "carries on inside the try",
    edits: [
      [
        "sent = this._resume(sent);",
        'sent = this._resume(sent);\n      if (this._busy !== true) return this._carryOn(${runtime("NEXT")});',
      ],
    ],
    caughtBy: "an error from the runtime passes straight through",
    says: "the runtime's own error",
  },
  {
    name: "reuses one result",
    edits: [
      [
        'return { value: sent, done: this._state === ${runtime("DONE")} };',
        'return Object.assign((this._result ??= {}), { value: sent, done: this._state === ${runtime("DONE")} });',
      ],
    ],
    caughtBy: "each result is a new object",
    says: "one object again and again",
  },
];
