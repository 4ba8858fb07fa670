const insideTry = 'this.#state === "afterHeadings" || this.#state === "afterRow"';

export default [
  {
    name: "overlooks one of the yields inside the try",
    edits: [[insideTry, 'this.#state === "afterRow"']],
    caughtBy: "releases what it acquired, wherever it is stopped",
  },
  {
    name: "releases on every stop",
    edits: [[insideTry, "true"]],
    caughtBy: "releases nothing when it holds nothing",
    says: "It releases a connection that it has not acquired",
  },
  {
    name: "swaps the machine for a native generator",
    edits: [
      [
        "  protected resume(signal: Signal<void>): IteratorResult<string, void> {\n",
        `  #body = this.#run();

  *#run() {
    yield "Sales";
    this.pool.acquire();
    try {
      yield "item";
      for (const row of this.rows) yield row;
    } finally {
      this.pool.release();
    }
    yield this.rows.length + " in all";
  }

  protected resume(signal: Signal<void>): IteratorResult<string, void> {
    return this.#body[signal.kind](signal.kind === "throw" ? signal.error : signal.value);
`,
      ],
    ],
    caughtBy: "uses no generator",
  },
  {
    name: "releases after the total too",
    edits: [
      [
        'this.#state === "afterHeadings" || this.#state === "afterRow"',
        'this.#state !== "afterTitle"',
      ],
    ],
    caughtBy: "releases nothing when it holds nothing",
    says: "The total is yielded after the finally has run",
  },
  {
    name: "swaps the rows for the headings",
    edits: [
      [
        'this.#state === "afterHeadings" || this.#state === "afterRow"',
        'this.#state === "afterHeadings"',
      ],
    ],
    caughtBy: "releases the connection when stopped among the rows",
    says: "A stop among the rows no longer releases the connection",
  },
  {
    name: "releases at the headings only for a return",
    edits: [
      [
        'this.#state === "afterHeadings" || this.#state === "afterRow"',
        'this.#state === "afterRow" || (this.#state === "afterHeadings" && signal.kind === "return")',
      ],
    ],
    caughtBy: "releases what it acquired, wherever it is stopped",
    says: "A return here releases the connection",
  },
  {
    name: "acquires after the headings",
    edits: [
      ["this.pool.acquire();", ""],
      ['case "afterHeadings":', 'case "afterHeadings":\nthis.pool.acquire();'],
    ],
    caughtBy: "releases the connection when read to the end",
    says: "The connection is now acquired at another point than in the body",
  },
  {
    name: "releases before the headings",
    edits: [["this.pool.acquire();", "this.pool.acquire(); this.pool.release();"]],
    caughtBy: "releases the connection when read to the end",
    says: "It releases the connection while the body is only paused inside the",
  },
  {
    name: "releases when acquiring fails",
    edits: [
      [
        "          this.pool.acquire();",
        "          try { this.pool.acquire(); } catch (error) { this.pool.release(); throw error; }",
      ],
    ],
    caughtBy: "an error from the pool releases nothing more",
    says: "An error from the pool leads to a release",
  },
];
