export default [
  {
    name: "returns the method as a string",
    edits: [["return jsStatement`{", "return `{"]],
    caughtBy: "the method is a block, which names the runtime's constants by runtime",
    says: "That is no statement",
  },
  {
    name: "returns a whole function",
    edits: [["return jsStatement`{", "return jsStatement`function next(sent) {"]],
    caughtBy: "the method is a block, which names the runtime's constants by runtime",
    says: "a whole function",
  },
  {
    name: "asks for a constant with its underscore",
    edits: [['=== ${runtime("DONE")}', '=== ${runtime("_DONE")}']],
    caughtBy: "the method is a block, which names the runtime's constants by runtime",
    says: "no such constant",
  },
  {
    name: "names a constant directly",
    edits: [['=== ${runtime("DONE")}', "=== DONE"]],
    caughtBy: "the usual case calls nothing but _resume",
    says: "uses a bare name",
  },
  {
    name: "sends every call to the runtime",
    edits: [["if (this._busy !== false) return", "return"]],
    caughtBy: "the usual case calls nothing but _resume",
    says: "though `_busy` is false",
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
    name: "resumes twice",
    edits: [
      ["sent = this._resume(sent);", "this._resume(sent);\n      sent = this._resume(sent);"],
    ],
    caughtBy: "the usual case calls nothing but _resume",
    says: "`_resume` twice",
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
    name: "stays busy at the end",
    edits: [
      ["    this._busy = false;\n", '    this._busy = this._state === ${runtime("DONE")};\n'],
    ],
    caughtBy: "the result has the body's value, and says whether it has ended",
    says: "on this way out",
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
    name: "answers for a busy machine",
    edits: [
      ['return this._send(${runtime("NEXT")}, sent);', "return { value: undefined, done: true };"],
    ],
    caughtBy: "a machine that is busy is left to the runtime",
    says: "for a busy machine yourself",
  },
  {
    name: "carries on with a busy machine",
    edits: [["return this._send($", "return this._carryOn($"]],
    caughtBy: "a machine that is busy is left to the runtime",
    says: "the runtime's other method",
  },
  {
    name: "throws with the wrong signal",
    edits: [['${runtime("THROW")}, error', '${runtime("NEXT")}, error']],
    caughtBy: "an error from _resume is left to the runtime",
    says: "not the signal",
  },
  {
    name: "does not send the value to the runtime",
    edits: [['${runtime("NEXT")}, sent)', '${runtime("NEXT")})']],
    caughtBy: "a machine that is busy is left to the runtime",
    says: "The second argument",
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
    name: "resets before carrying on a yield*",
    edits: [
      [
        'return this._carryOn(${runtime("NEXT")});',
        'return (this._busy = false), this._carryOn(${runtime("NEXT")});',
      ],
    ],
    caughtBy: "a yield* is carried on by the runtime",
    says: "You overwrite `_busy`",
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
    name: "never resumes the body",
    edits: [["      sent = this._resume(sent);\n", ""]],
    caughtBy: "the usual case calls nothing but _resume",
    says: "never call `this._resume`",
  },
  {
    name: "resets a machine that was busy",
    edits: [["return this._send(", "return (this._busy = false), this._send("]],
    caughtBy: "a machine that is busy is left to the runtime",
    says: "busy already",
  },
];
