export default [
  {
    name: "logs on every resume",
    edits: [
      ["          this.log(sent);\n", ""],
      ["number | undefined {\n    for", "number | undefined {\n    this.log(sent);\n    for"],
    ],
    caughtBy: "Odds yields 1, 3, 5, and logs each reply",
    says: "It logs in the first resume",
  },
  {
    name: "logs only what is truthy",
    edits: [["this.log(sent);", "if (sent) this.log(sent);"]],
    caughtBy: "Odds drops what is sent first, and logs any reply",
    says: "A reply of 0 or undefined is not logged",
  },
  {
    name: "counts on from the reply",
    edits: [["this.#odd += 2;", "this.#odd = (sent ?? 0) + 1;"]],
    caughtBy: "Odds yields 1, 3, 5, and logs each reply",
    says: "The next number is worked out from the reply",
  },
  {
    name: "greets for ever",
    edits: [['        this.#state = "done";\n', ""]],
    caughtBy: "Greeter ignores what is sent first, and stays finished",
    says: "The return has to move it to a finished state",
  },
  {
    name: "lists the odd numbers in advance",
    edits: [
      [
        "  #odd = 1;\n",
        `  #odd = 1;
  #all: number[] = [];
`,
      ],
      [
        "          return this.#odd;",
        `          if (this.#odd === 1) {
            for (let odd = 1; odd < this.last + 2; odd += 2) this.#all.push(odd);
          }
          return this.#all.shift();`,
      ],
    ],
    caughtBy: "Odds runs only as far as its next yield",
    says: "It lists the numbers in advance",
  },
  {
    name: "says hello for ever",
    edits: [['this.#state = "afterHello";', ""]],
    caughtBy: "Greeter says hello and greets the reply",
    says: "The state has to move on before that value is returned",
  },
  {
    name: "greets again from the start",
    edits: [['this.#state = "done";', 'this.#state = "start";']],
    caughtBy: "Greeter ignores what is sent first, and stays finished",
    says: "After its return the body starts again",
  },
  {
    name: "greets whatever is sent first",
    edits: [
      [
        'this.#state = "afterHello";',
        'if (sent) return `hello, ${sent}`;\nthis.#state = "afterHello";',
      ],
    ],
    caughtBy: "Greeter ignores what is sent first, and stays finished",
    says: "The first resume already greets",
  },
  {
    name: "keeps the first value for its reply",
    edits: [
      ['this.#state = "afterHello";', 'this.reply = sent;\nthis.#state = "afterHello";'],
      ["${sent}", "${this.reply}"],
    ],
    caughtBy: "Greeter says hello and greets the reply",
    says: "The reply to a yield arrives with the call after it",
  },
  {
    name: "replaces a missing reply",
    edits: [["${sent}", '${sent || "world"}']],
    caughtBy: "Greeter takes any reply, even none",
    says: "It treats an empty or missing reply specially",
  },
  {
    name: "answers with an iterator result",
    edits: [['return "hello";', 'return { value: "hello", done: false };']],
    caughtBy: "Greeter says hello and greets the reply",
    says: "It should return the value itself",
  },
  {
    name: "logs its own number",
    edits: [["this.log(sent);", "this.log(this.#odd);"]],
    caughtBy: "Odds yields 1, 3, 5, and logs each reply",
    says: "`log(yield odd)` logs the value of the yield",
  },
  {
    name: "never logs",
    edits: [["this.log(sent);", ""]],
    caughtBy: "Odds yields 1, 3, 5, and logs each reply",
    says: "It moves on without calling this.log",
  },
  {
    name: "makes a lap at last",
    edits: [["this.#odd < this.last", "this.#odd <= this.last"]],
    caughtBy: "Odds does not log the reply to its last yield",
    says: "It makes another lap when odd equals last",
  },
  {
    name: "leaves out the last yield",
    edits: [
      [
        "this.#state = this.#odd <",
        "if (this.#odd >= this.last) return undefined;\nthis.#state = this.#odd <",
      ],
    ],
    caughtBy: "Odds and its caller count 1 2 3 4 5 between them, as in C",
    says: "One more `yield odd` stands after the loop",
  },
  {
    name: "repeats the last yield",
    edits: [[': "done";\n          return', ': "test";\n          return']],
    caughtBy: "Odds does not log the reply to its last yield",
    says: "That one has to lead to a finished state",
  },
  {
    name: "never adds",
    edits: [["this.#odd += 2;", ""]],
    caughtBy: "Odds yields 1, 3, 5, and logs each reply",
    says: "`odd += 2` has to run after the log",
  },
  {
    name: "yields last itself",
    edits: [["return this.#odd;", "return Math.min(this.#odd, this.last);"]],
    caughtBy: "Odds ends on the first odd number that is not below last",
    says: "The last yield gives `last`",
  },
  {
    name: "takes a sent value to mean started",
    edits: [
      [
        "number | undefined {\n    for",
        'number | undefined {\nif (sent !== undefined && !this.begun) this.#state = "afterYield";\nthis.begun = true;\n    for',
      ],
    ],
    caughtBy: "Odds drops what is sent first, and logs any reply",
    says: "It logs in the first resume if something is sent",
  },
  {
    name: "keeps odd in the file, and resets it at the start",
    edits: [
      [
        "  #odd = 1;",
        "  #isStarted = false;\n  get #odd() { return odd; }\n  set #odd(value) { odd = value; }",
      ],
      ["export class Greeter", "let odd = 1;\nexport class Greeter"],
      [
        "    for (;;) {",
        "    if (!this.#isStarted) odd = 1;\n    this.#isStarted = true;\n    for (;;) {",
      ],
    ],
    caughtBy: "each instance has a frame of its own",
    says: "There is only one `odd`",
  },
  {
    name: "starts only if nothing is sent",
    edits: [
      [
        '        this.#state = "afterHello";',
        '        if (sent) return undefined;\n        this.#state = "afterHello";',
      ],
    ],
    caughtBy: "Greeter ignores what is sent first, and stays finished",
    says: "only if nothing is sent",
  },
  {
    name: "stays at the test",
    edits: [
      ['this.#odd < this.last ? "afterYield" : "done"', 'this.#odd < this.last ? "test" : "done"'],
    ],
    caughtBy: "Odds yields 1, 3, 5, and logs each reply",
    says: "as if it had never paused",
  },
];
