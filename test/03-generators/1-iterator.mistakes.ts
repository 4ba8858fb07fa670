const refusal = '    if (this.#running) throw new TypeError("The generator is already running");\n';

export default [
  {
    name: "repeats the return value",
    edits: [['              this.#state = "done";\n', ""]],
    caughtBy: "reports the return value once, and then undefined",
    says: "The call that reports it has to move to a finished state",
  },
  {
    name: "carries on after compute throws",
    edits: [['      this.#state = "done";\n      throw error;', "      throw error;"]],
    caughtBy: "is finished once compute has thrown",
    says: "compute threw in an earlier call",
  },
  {
    name: "refuses re-entry from inside the try",
    edits: [
      [
        `${refusal}    this.#running = true;\n    try {\n`,
        `try {\n${refusal}this.#running = true;\n`,
      ],
    ],
    caughtBy: "refuses re-entry, and carries on unharmed",
    says: "The first inner next() is refused",
  },
  {
    name: "gives each loop a new machine",
    edits: [["    return this;", "    return new Tabulate(this.count, this.compute);"]],
    caughtBy: "is its own iterator",
    says: "It makes a new machine",
  },
  {
    name: "returns a bare value",
    edits: [
      [
        "return { value: this.compute(this.#index), done: false };",
        "return this.compute(this.#index);",
      ],
    ],
    caughtBy: "reports each yield as { value, done: false }",
    says: "It returns a bare value",
  },
  {
    name: "leaves out done",
    edits: [
      [
        "return { value: this.compute(this.#index), done: false };",
        "return { value: this.compute(this.#index) };",
      ],
    ],
    caughtBy: "reports each yield as { value, done: false }",
    says: "It needs one even when that is false",
  },
  {
    name: "leaves out value",
    edits: [["return { value: undefined, done: true }", "return { done: true }"]],
    caughtBy: "reports the return value once, and then undefined",
    says: "It needs one even when that is undefined",
  },
  {
    name: "is async",
    edits: [["next():", "async next():"]],
    caughtBy: "reports each yield as { value, done: false }",
    says: "is async, so its caller gets a promise",
  },
  {
    name: "yields the index",
    edits: [["this.compute(this.#index)", "this.#index"]],
    caughtBy: "reports each yield as { value, done: false }",
    says: "The value to yield is compute(index)",
  },
  {
    name: "computes twice",
    edits: [
      [
        "return { value: this.compute(this.#index), done: false };",
        "this.compute(this.#index);\nreturn { value: this.compute(this.#index), done: false };",
      ],
    ],
    caughtBy: "reports each yield as { value, done: false }",
    says: "compute is called twice for one value",
  },
  {
    name: "never steps the index",
    edits: [["this.#index++;", ""]],
    caughtBy: "reports each yield as { value, done: false }",
    says: "It has to be stepped once between one yield and the next",
  },
  {
    name: "starts at 1",
    edits: [["#index = 0", "#index = 1"]],
    caughtBy: "reports each yield as { value, done: false }",
    says: "An index is skipped",
  },
  {
    name: "goes a lap too far",
    edits: [[">= this.count", "> this.count"]],
    caughtBy: "reports the return value once, and then undefined",
    says: "It calls compute(count)",
  },
  {
    name: "calls the last yield done",
    edits: [["done: false };", "done: this.#index === this.count - 1 };"]],
    caughtBy: "reports each yield as { value, done: false }",
    says: "A yield is reported with done",
  },
  {
    name: "loses the return value",
    edits: [["value: this.count", "value: undefined"]],
    caughtBy: "reports the return value once, and then undefined",
    says: "The call that reaches the end answers with count",
  },
  {
    name: "stays running after a yield",
    edits: [["this.#running = false;", ""]],
    caughtBy: "reports each yield as { value, done: false }",
    says: "It still counts as running after a yield",
  },
  {
    name: "swallows the error",
    edits: [["throw error;", "return { value: undefined, done: true };"]],
    caughtBy: "is finished once compute has thrown",
    says: "The error from compute is swallowed",
  },
  {
    name: "never marks itself running",
    edits: [["this.#running = true;", ""]],
    caughtBy: "refuses re-entry, and carries on unharmed",
    says: "The inner call is let in",
  },
  {
    name: "refuses with a plain Error",
    edits: [["new TypeError", "new Error"]],
    caughtBy: "refuses re-entry, and carries on unharmed",
    says: "The inner call is refused",
  },
  {
    name: "answers re-entry with done",
    edits: [
      [
        'throw new TypeError("The generator is already running");',
        "return { value: undefined, done: true };",
      ],
    ],
    caughtBy: "refuses re-entry, and carries on unharmed",
    says: "The inner call gets an answer",
  },
  {
    name: "is finished by refusing",
    edits: [
      [
        'throw new TypeError("The generator is already running");',
        '{ this.#state = "done"; throw new TypeError("The generator is already running"); }',
      ],
    ],
    caughtBy: "refuses re-entry, and carries on unharmed",
    says: "Refusing the inner call finished the machine",
  },
  {
    name: "takes any TypeError for a refusal",
    edits: [
      [
        'this.#state = "done";\n      throw',
        'if (!(error instanceof TypeError)) this.#state = "done";\n      throw',
      ],
    ],
    caughtBy: "is finished once compute has thrown",
    says: "but a TypeError from compute does not",
  },
  {
    name: "returns the index",
    edits: [["value: this.count, done", "value: this.#index, done"]],
    caughtBy: "goes on only while index < count",
    says: "It returns how many laps it made",
  },
  {
    name: "tests the error for truth",
    edits: [
      [
        '      this.#state = "done";\n      throw error;',
        '      if (error) this.#state = "done";\n      throw error;',
      ],
    ],
    caughtBy: "is finished once compute has thrown",
    says: "undefined is taken for no error",
  },
];
