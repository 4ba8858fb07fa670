export default [
  {
    name: "forgets a return while the finally yields",
    edits: [["          this.#pending = stop;\n", ""]],
    caughtBy: "a return skips the catch, and waits while the finally yields",
    says: "The return is forgotten while the finally yields",
  },
  {
    name: "sends a return to the catch",
    edits: [['if (stop?.kind === "throw")', "if (stop)"]],
    caughtBy: "a return skips the catch, and waits while the finally yields",
    says: "A return is sent to the catch",
  },
  {
    name: "lets the older stop win",
    edits: [["stop ?? this.#pending ??", "this.#pending ?? stop ??"]],
    caughtBy: "a stop inside the finally replaces whatever was pending",
    says: "pending stop wins",
  },
  {
    name: "leaves straight from the catch",
    edits: [
      ["          this.#pending = stop ??", "if (stop) return leave(stop);\nthis.#pending ="],
    ],
    caughtBy: "a stop inside the catch still runs the finally",
    says: "A stop in the catch leaves at once",
  },
  {
    name: "ignores a stop at BEGIN",
    edits: [["if (stop) return leave(stop);", ""]],
    caughtBy: "a stop before the try skips the finally",
    says: "The stop is treated as a plain next",
  },
  {
    name: "runs the finally from BEGIN",
    edits: [
      ["if (stop) return leave(stop);", 'if (stop) { this.#state = "afterStatement"; continue; }'],
    ],
    caughtBy: "a stop before the try skips the finally",
    says: "A stop at “BEGIN” is handled as if it were inside the try",
  },
  {
    name: "returns straight from the try",
    edits: [["this.#pending = stop;", "if (stop) return leave(stop);"]],
    caughtBy: "a return skips the catch, and waits while the finally yields",
    says: "although this yield is inside the try",
  },
  {
    name: "skips the catch",
    edits: [['stop?.kind === "throw"', "false"]],
    caughtBy: "an error waits through both the catch and the finally",
    says: "A throw goes past the catch",
  },
  {
    name: "never rethrows",
    edits: [
      ['this.#pending = stop ?? { kind: "throw", error: this.#caught };', "this.#pending = stop;"],
    ],
    caughtBy: "an error waits through both the catch and the finally",
    says: "The error is never thrown again",
  },
  {
    name: "rethrows at once",
    edits: [
      [
        'this.#pending = stop ?? { kind: "throw", error: this.#caught };',
        'if (!stop) throw this.#caught;\nthis.#pending = stop ?? { kind: "throw", error: this.#caught };',
      ],
    ],
    caughtBy: "an error waits through both the catch and the finally",
    says: "The catch ends without running the finally",
  },
  {
    name: "prefers the caught error",
    edits: [["= stop ?? { kind", "= { kind"]],
    caughtBy: "a stop inside the catch still runs the finally",
    says: "The caught error wins over the stop that came at “ROLLBACK”",
  },
  {
    name: "takes the error from value",
    edits: [["stop.error", "stop.value"]],
    caughtBy: "an error waits through both the catch and the finally",
    says: "so the error was lost on the way",
  },
  {
    name: "throws the signal",
    edits: [["stop.error", "stop"]],
    caughtBy: "an error waits through both the catch and the finally",
    says: "The error is in the signal's `error`",
  },
  {
    name: "has no path for nothing pending",
    edits: [[' ?? { kind: "return", value: "saved" }', ""]],
    caughtBy: "runs to the end when nothing goes wrong",
    says: "It treats what is pending as a stop when there is none",
  },
  {
    name: "keeps pending in a local",
    edits: [
      ["    for (;;) {", "    let pending;\n    for (;;) {"],
      ["this.#pending = stop;", "pending = stop;"],
      ["?? this.#pending", "?? pending"],
    ],
    caughtBy: "a return skips the catch, and waits while the finally yields",
    says: "so every call starts with a new one",
  },
  {
    name: "tests the error for truth",
    cause: "takes a falsy value for none",
    edits: [
      [
        'this.#pending = stop ?? { kind: "throw", error: this.#caught };',
        'this.#pending = stop ?? (this.#caught && { kind: "throw", error: this.#caught });',
      ],
    ],
    caughtBy: "undefined can be returned or thrown like any other value",
    says: "a falsy one is taken for none",
  },
  {
    name: "lets a next overwrite what is pending",
    edits: [['stop ?? { kind: "throw", error: this.#caught }', "signal"]],
    caughtBy: "an error waits through both the catch and the finally",
    says: "the stop that was pending has been lost",
  },
  {
    name: "yields its result",
    edits: [
      [
        "return leave(stop ??",
        'if (!stop && !this.#pending) return { value: "saved", done: false };\nreturn leave(stop ??',
      ],
    ],
    caughtBy: "runs to the end when nothing goes wrong",
    says: "it is no yield",
  },
  {
    name: "tells its place from the statement",
    edits: [
      ['if (stop?.kind === "throw")', 'if (stop?.kind === "throw" && this.statement !== "END")'],
    ],
    caughtBy: "the statement can be any text",
    says: "it tells where it is from the text",
  },
  {
    name: "yields another word at the end",
    edits: [['value: "END"', 'value: "COMMIT"']],
    caughtBy: "runs to the end when nothing goes wrong",
    says: "something that the body never does",
  },
];
