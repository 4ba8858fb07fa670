const late = (assignment: string) => [
  [`    ${assignment}\n`, ""],
  [
    "    return suspendOn(awaiter, this);",
    `    const outcome = suspendOn(awaiter, this);\n    ${assignment}\n    return outcome;`,
  ],
];

export default [
  {
    name: "saves the resume point after awaitSuspend",
    edits: late("this.#resumePoint = next;"),
    caughtBy: "takes each step once when the bank answers on the spot",
  },
  {
    name: "saves the awaiter after awaitSuspend",
    edits: late("this.#awaiter = awaiter;"),
    caughtBy: "takes each step once when the bank answers on the spot",
    says: "The inline resume ends the wrong await, or none",
  },
  {
    name: "saves the resume point both before and after",
    edits: [
      [
        "return suspendOn(awaiter, this);",
        "const outcome = suspendOn(awaiter, this); this.#resumePoint = next; return outcome;",
      ],
    ],
    caughtBy: "takes each step once when the bank answers on the spot",
    says: "After the inline resume had moved the frame on",
  },
  {
    name: "mends the charge alone",
    edits: [
      ["this.#resumePoint = next;", 'if (next === "ship") this.#resumePoint = next;'],
      [
        "return suspendOn(awaiter, this);",
        'const outcome = suspendOn(awaiter, this); if (next !== "ship") this.#resumePoint = next; return outcome;',
      ],
    ],
    caughtBy: "takes each step once when another service does",
    says: "Your fix covers the bank alone, and reserve() is repeated in just the same way",
  },
  {
    name: "moves on only if it carries on",
    edits: [
      ["this.#resumePoint = next;", ""],
      [
        "return suspendOn(awaiter, this);",
        "const outcome = suspendOn(awaiter, this); if (outcome === CARRY_ON) this.#resumePoint = next; return outcome;",
      ],
    ],
    caughtBy: "takes each step once when the services answer later",
    says: "Your frame calls reserve() again, with nothing unusual going on",
  },
  {
    name: "no longer ends its awaits",
    edits: [["this.#awaiter?.awaitResume();", ""]],
    caughtBy: "takes each step once when the services answer later",
    says: "Your frame no longer ends every await",
  },
  {
    name: "never carries on",
    edits: [
      [
        "if (outcome !== CARRY_ON) return outcome;",
        "return outcome === CARRY_ON ? undefined : outcome;",
      ],
    ],
    caughtBy: "takes each step once when they need no waiting",
    says: "Your frame stops at an await that did not suspend",
  },
  {
    name: "keeps the bank's awaiter for a second time",
    edits: [
      ['this.shop.charge(), "ship"', '(this.payment ??= this.shop.charge()), "ship"'],
      ["this.#resumePoint = next;", ""],
      [
        "return suspendOn(awaiter, this);",
        "const outcome = suspendOn(awaiter, this); this.#resumePoint = next; return outcome;",
      ],
    ],
    caughtBy: "takes each step once when the bank answers on the spot",
    says: "still goes back to an await that is over",
  },
  {
    name: "drops the successor",
    cause: "drops the successor",
    edits: [
      [
        "return suspendOn(awaiter, this);",
        "return suspendOn(awaiter, this) === CARRY_ON ? CARRY_ON : undefined;",
      ],
    ],
    caughtBy: "takes each step once when they name a successor",
    says: "your frame dropped it",
  },
  {
    name: "ignores a resume while it is busy",
    edits: [
      ["    for (;;) {", "    if (this.isBusy) return undefined;\n    for (;;) {"],
      [
        "return suspendOn(awaiter, this);",
        "this.isBusy = true; const outcome = suspendOn(awaiter, this); this.isBusy = false; return outcome;",
      ],
    ],
    caughtBy: "takes each step once when the bank answers on the spot",
    says: "Your frame ignores the inline resume",
  },
];
