const withoutField = [
  ["  #tries = 0;\n\n", "\n"],
  ["this.#tries = 0;", "tries = 0;"],
  ["++this.#tries", "++tries"],
];

export default [
  {
    name: "keeps the counter in a local",
    edits: [...withoutField, ["    for (;;) {", "    let tries = 0;\n    for (;;) {"]],
    caughtBy: "gives up after three tries, as the C version does",
  },
  {
    name: "moves the counter to a static",
    cause: "shares the count",
    edits: [...withoutField, ["type State =", "let tries = 0;\ntype State ="]],
    caughtBy: "two uploads at once each behave as the native generator does",
    says: "There is only one `tries`",
  },
  {
    name: "carries tries over to the next packet",
    edits: [["          this.#tries = 0;\n", ""]],
    caughtBy: "each packet gets three tries of its own",
    says: "Tries at one packet are held against the next",
  },
  {
    name: "swaps the machine for a native generator",
    edits: [
      [
        "  resume(arrived?: boolean): string | undefined {\n",
        `  #body = this.#run();

  *#run() {
    for (const packet of this.packets) {
      let tries = 0;
      while (!(yield packet)) if (++tries === MAX_TRIES) return "gave up";
    }
    return "all sent";
  }

  resume(arrived?: boolean): string | undefined {
    return this.#body.next(arrived).value;
`,
      ],
    ],
    caughtBy: "uses no generator",
  },
  {
    name: "resets the field on every call",
    edits: [["    for (;;) {", "    this.#tries = 0;\n    for (;;) {"]],
    caughtBy: "gives up after three tries, as the C version does",
    says: "sets `this.#tries` afresh at the top of every call",
  },
  {
    name: "resets the field at every send",
    edits: [['case "send":', 'case "send":\nthis.#tries = 0;']],
    caughtBy: "gives up after three tries, as the C version does",
    says: "Twenty failed tries in a row do not end it",
  },
  {
    name: "adds a field and keeps the local",
    edits: [
      ["    for (;;) {", "    let tries = 0;\n    for (;;) {"],
      ["++this.#tries", "++tries"],
    ],
    caughtBy: "gives up after three tries, as the C version does",
    says: "but the code still uses the local",
  },
  {
    name: "allows a fourth try",
    edits: [["++this.#tries", "this.#tries++"]],
    caughtBy: "gives up after three tries, as the C version does",
    says: "but after 4 failed tries",
  },
  {
    name: "starts counting at 1",
    edits: [["this.#tries = 0;", "this.#tries = 1;"]],
    caughtBy: "gives up after three tries, as the C version does",
    says: "It gives up after 2 failed tries",
  },
  {
    name: "forgets this",
    edits: [["++this.#tries", "++tries"]],
    caughtBy: "sends a lost packet again",
    says: "This line uses a variable that is no longer declared",
  },
  {
    name: "counts tries in a Map of the file's",
    cause: "shares the count",
    edits: [
      ["type State =", "const tries = new Map();\ntype State ="],
      [
        "++this.#tries",
        "tries.set(this.#index, (tries.get(this.#index) ?? 0) + 1).get(this.#index)",
      ],
    ],
    caughtBy: "gives up after three tries, as the C version does",
    says: "There is only one `tries`",
  },
  {
    name: "counts only a reply of false",
    edits: [["if (++this.#tries", "if (arrived === false && ++this.#tries"]],
    caughtBy: "takes no reply for a failed try",
    says: "Only `false` counts",
  },
];
