export default [
  {
    name: "takes a count of 0 for no count",
    edits: [["this.#left = times ?? 1;", "this.#left = times || 1;"]],
    caughtBy: "Decoder can repeat a digit, or repeat no times at all",
    says: "A count of 0 still yields its character",
  },
  {
    name: "never closes the decoder's source",
    edits: [["{\n      this.source.return?.();\n", "{\n"]],
    caughtBy: "Decoder closes its source when it is stopped",
    says: "A return signal leaves without closing the source",
  },
  {
    name: "drops the last word",
    edits: [['if (done) this.#state = "afterLoop";', "if (done) return ENDED;"]],
    caughtBy: "Splitter yields a last word that no space follows",
    says: "The last word is dropped",
  },
  {
    name: "closes a source that has ended",
    edits: [['if (this.#state === "inLoop") this.source', "this.source"]],
    caughtBy: "Splitter closes its source only from inside the loop",
    says: "It closes a source that said done in an earlier call",
  },
  {
    name: "closes a source that says done",
    edits: [["if (done) return ENDED;", "if (done) { this.source.return?.(); return ENDED; }"]],
    caughtBy: "Decoder passes plain characters through",
    says: "It closes a source that has just said done",
  },
  {
    name: "closes only for a return",
    edits: [
      ["  this.source.return?.();", '  if (signal.kind === "return") this.source.return?.();'],
    ],
    caughtBy: "Decoder closes its source when it is stopped",
    says: "A for…of calls its return() for both kinds of stop",
  },
  {
    name: "assumes a return method",
    edits: [["  this.source.return?.();", "  this.source.return();"]],
    caughtBy: "a source need not have a return method",
    says: "This source has no return method",
  },
  {
    name: "forwards a throw to the source",
    edits: [["  this.source.return?.();", "  this.source[signal.kind](signal.error);"]],
    caughtBy: "Decoder closes its source when it is stopped",
    says: "It forwards the throw to its source",
  },
  {
    name: "ends quietly at a throw",
    edits: [["return leave(signal);\n    }\n    let", "return ENDED;\n    }\n    let"]],
    caughtBy: "Decoder closes its source when it is stopped",
    says: "The error has to be thrown to the caller",
  },
  {
    name: "never looks at the signal",
    edits: [['loop.\n    if (signal.kind !== "next"', "loop.\n    if (false"]],
    caughtBy: "Decoder closes its source when it is stopped",
    says: "After a stop it carries on",
  },
  {
    name: "repeats a digit as a count",
    edits: [["\n      if (times === undefined && isDigit", "\n      if (isDigit"]],
    caughtBy: "Decoder can repeat a digit, or repeat no times at all",
    says: "A digit after a count is taken for another count",
  },
  {
    name: "takes a space for a count",
    edits: [
      [
        "\n      if (times === undefined && isDigit(character)",
        "\n      if (times === undefined && !Number.isNaN(Number(character))",
      ],
    ],
    caughtBy: "Decoder passes plain characters through",
    says: 'Only "0" to "9" are counts',
  },
  {
    name: "gives a copy too many",
    edits: [["times ?? 1;\n", "(times ?? 0) + 1;\n"]],
    caughtBy: "Decoder repeats a character, reading no further than it must",
    says: "Count each copy off as it is yielded",
  },
  {
    name: "forgets the run",
    edits: [["let times: number | undefined;", "let times: number | undefined;\nthis.#left = 0;"]],
    caughtBy: "Decoder repeats a character, reading no further than it must",
    says: "It reads on in the middle of a run",
  },
  {
    name: "yields a run as one string",
    edits: [
      ["this.#character = character;", "this.#character = character.repeat(times ?? 1);"],
      ["times ?? 1;\n", "1;\n"],
    ],
    caughtBy: "Decoder repeats a character, reading no further than it must",
    says: "A whole run is yielded as one string",
  },
  {
    name: "finds the end by its value",
    edits: [["if (done) return ENDED;", "if (character === undefined) return ENDED;"]],
    caughtBy: "what a source returns is not one of its characters",
    says: "The value that comes with done",
  },
  {
    name: "yields empty words",
    edits: [['else if (word !== "") break;', "else return { value: word, done: false };"]],
    caughtBy: "Splitter yields words, and never an empty one",
    says: "It yields an empty word",
  },
  {
    name: "ends at a leading space",
    edits: [['else if (word !== "") break;', "else break;"]],
    caughtBy: "Splitter yields words, and never an empty one",
    says: "though the source has not ended",
  },
  {
    name: "splits at any white space",
    edits: [['else if (character !== " "', "else if (/\\S/.test(character)"]],
    caughtBy: "Splitter yields words, and never an empty one",
    says: "It splits at a tab",
  },
  {
    name: "forgets that the source has ended",
    edits: [['if (done) this.#state = "afterLoop";', "if (done) break;"]],
    caughtBy: "Splitter yields a last word that no space follows",
    says: "It reads a source that has already said done",
  },
  {
    name: "calls the last word done",
    edits: [["{ value: word, done: false }", '{ value: word, done: this.#state === "afterLoop" }']],
    caughtBy: "Splitter yields a last word that no space follows",
    says: "A value is reported with done",
  },
];
