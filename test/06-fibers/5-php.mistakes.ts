export default [
  {
    name: "hands the return value to the resumer, as Lua does",
    edits: [["else this.core.machine.ax = 0;", ""]],
    caughtBy: "a fiber is suspended only while it is paused in suspend",
    says: "lets the return value through",
  },
  {
    name: "calls a new fiber suspended",
    edits: [
      [
        'return this.isStarted && this.#coroutine.status === "suspended";',
        'return this.#coroutine.status === "suspended";',
      ],
    ],
    caughtBy: "a fiber is suspended only while it is paused in suspend",
    says: "has not started",
  },
  {
    name: "calls a waiting fiber suspended",
    edits: [
      [
        'return this.isStarted && this.#coroutine.status === "suspended";',
        'return this.isStarted && !["running", "dead"].includes(this.#coroutine.status);',
      ],
    ],
    caughtBy: "a fiber is suspended only while it is paused in suspend",
    says: "waiting for one",
  },
  {
    name: "calls an ended fiber suspended",
    edits: [
      [
        'return this.isStarted && this.#coroutine.status === "suspended";',
        "return this.isStarted && !this.isRunning();",
      ],
    ],
    caughtBy: "a fiber is suspended only while it is paused in suspend",
    says: "has ended",
  },
  {
    name: "never calls a fiber suspended",
    edits: [
      [
        'return this.isStarted && this.#coroutine.status === "suspended";',
        'return this.isStarted && this.#coroutine.status === "normal";',
      ],
    ],
    caughtBy: "a fiber is suspended only while it is paused in suspend",
    says: "is false of",
  },
  {
    name: "sets isStarted in onBack",
    edits: [
      ["this.isStarted = true;", ""],
      [
        'if (outcome.kind === "yield") return;',
        'this.isStarted = true;if (outcome.kind === "yield") return;',
      ],
    ],
    caughtBy: "a fiber counts as started from its first instruction",
    says: "must set it at once",
  },
  {
    name: "sets isStarted before it looks",
    edits: [
      [
        "if (this.isStarted) raise(this.core, ERRORS.started);\n    else this.#enter(value);",
        "this.isStarted = true;\nif (this.isStarted) raise(this.core, ERRORS.started);\n    else this.#enter(value);",
      ],
    ],
    caughtBy: "start returns what the fiber suspends with",
    says: "true before this call",
  },
  {
    name: "starts by resuming",
    edits: [
      [
        "if (this.isStarted) raise(this.core, ERRORS.started);\n    else this.#enter(value);",
        "if (this.isStarted) raise(this.core, ERRORS.started);\n    else this.resume(value);",
      ],
    ],
    caughtBy: "start returns what the fiber suspends with",
    says: "resume's check",
  },
  {
    name: "starts with no value",
    cause: "resumes with no value",
    edits: [
      [
        "if (this.isStarted) raise(this.core, ERRORS.started);\n    else this.#enter(value);",
        "if (this.isStarted) raise(this.core, ERRORS.started);\n    else this.#enter(0);",
      ],
    ],
    caughtBy: "start returns what the fiber suspends with",
    says: "core.resume was not given",
  },
  {
    name: "starts again and again",
    edits: [
      [
        "if (this.isStarted) raise(this.core, ERRORS.started);\n    else this.#enter(value);",
        "this.#enter(value);",
      ],
    ],
    caughtBy: "a fiber starts only once",
    says: "started already",
  },
  {
    name: "resumes by the core's status",
    edits: [
      [
        "if (this.isSuspended()) this.#enter(value);",
        'if (this.#coroutine.status === "suspended") this.#enter(value);',
      ],
    ],
    caughtBy: "only a suspended fiber can be resumed",
    says: "ask isSuspended",
  },
  {
    name: "resumes any fiber that has started",
    cause: "refuses only the dead",
    edits: [
      ["if (this.isSuspended()) this.#enter(value);", "if (this.isStarted) this.#enter(value);"],
    ],
    caughtBy: "only a suspended fiber can be resumed",
    says: "turns away a running",
  },
  {
    name: "refuses a suspended fiber",
    edits: [
      ["if (this.isSuspended()) this.#enter(value);", "if (this.isRunning()) this.#enter(value);"],
    ],
    caughtBy: "resume continues a fiber, and returns what it next suspends with",
    says: "refuses it all the same",
  },
  {
    name: "resumes by setting ax",
    edits: [
      [
        "if (this.isSuspended()) this.#enter(value);",
        "if (this.isSuspended()) this.core.machine.ax = value;",
      ],
    ],
    caughtBy: "resume continues a fiber, and returns what it next suspends with",
    says: "did not call core.resume",
  },
  {
    name: "ignores a bad resume",
    edits: [["else raise(this.core, ERRORS.notSuspended);", ""]],
    caughtBy: "only a suspended fiber can be resumed",
    says: "raises nothing",
  },
  {
    name: "throws in TypeScript",
    edits: [
      ["else raise(this.core, ERRORS.notSuspended);", "else throw new Error(ERRORS.notSuspended);"],
    ],
    caughtBy: "only a suspended fiber can be resumed",
    says: "ends the whole run",
  },
  {
    name: "sets ax as soon as it has switched",
    edits: [
      [
        "else this.core.machine.ax = 0;\n    });",
        "else this.core.machine.ax = 0;\n});\nthis.core.machine.ax = 0;",
      ],
    ],
    caughtBy: "resume continues a fiber, and returns what it next suspends with",
    says: "ax is its own",
  },
  {
    name: "gives 0 for a suspend too",
    edits: [
      [
        'if (outcome.kind === "yield") return;',
        'if (outcome.kind === "yield") return void (this.core.machine.ax = 0);',
      ],
    ],
    caughtBy: "start returns what the fiber suspends with",
    says: "overwrites ax after a suspend",
  },
  {
    name: "swallows a fiber's error",
    edits: [
      [
        'if (outcome.kind === "error") raise(this.core, outcome.value);',
        'if (outcome.kind === "error") return;',
      ],
    ],
    caughtBy: "an error that a fiber does not catch is raised in its resumer",
    says: "does not raise the fiber's error",
  },
  {
    name: "raises a return value",
    edits: [
      [
        'if (outcome.kind === "error") raise(this.core, outcome.value);',
        'if (outcome.kind !== "yield") raise(this.core, outcome.value);',
      ],
    ],
    caughtBy: "a fiber is suspended only while it is paused in suspend",
    says: "Only an error is raised",
  },
  {
    name: "raises that the fiber threw",
    edits: [
      [
        'if (outcome.kind === "error") raise(this.core, outcome.value);',
        'if (outcome.kind === "error") raise(this.core, ERRORS.threw);',
      ],
    ],
    caughtBy: "an error that a fiber does not catch is raised in its resumer",
    says: "other than outcome.value",
  },
  {
    name: "raises before it switches",
    edits: [
      ["this.resume(0);", ""],
      [
        "if (isSuspended) raise(this.core, error);",
        "if (isSuspended) raise(this.core, error);this.resume(0);",
      ],
    ],
    caughtBy: "throw raises an error inside the fiber, where it is suspended",
    says: "switch first",
  },
  {
    name: "raises without switching",
    edits: [["this.resume(0);", "if (!isSuspended) this.resume(0);"]],
    caughtBy: "throw raises an error inside the fiber, where it is suspended",
    says: "never switches",
  },
  {
    name: "resumes with the error as a value",
    edits: [
      ["this.resume(0);", "this.resume(error);"],
      ["if (isSuspended) raise(this.core, error);", ""],
    ],
    caughtBy: "throw raises an error inside the fiber, where it is suspended",
    says: "raises nothing there",
  },
  {
    name: "throws to the fiber's handlers alone",
    edits: [
      [
        "if (isSuspended) raise(this.core, error);",
        "if (isSuspended) this.#coroutine.handlers.throw(error);",
      ],
    ],
    caughtBy: "throw raises an error inside the fiber, where it is suspended",
    says: "raise deals with both",
  },
  {
    name: "throws with an onBack that does nothing",
    edits: [
      [
        "this.resume(0);",
        "if (isSuspended) this.core.resume(this.#coroutine, 0, () => {});\nelse this.resume(0);",
      ],
    ],
    caughtBy: "throw raises an error inside the fiber, where it is suspended",
    says: "The onBack that throw gave",
  },
  {
    name: "raises the thrown error even when it could not resume",
    cause: "carries on after raise",
    edits: [["if (isSuspended) raise(this.core, error);", "raise(this.core, error);"]],
    caughtBy: "to throw into a fiber that is not suspended raises one error, in the caller",
    says: "Return straight after",
  },
  {
    name: "raises the thrown error in place of a refusal",
    edits: [
      ["this.resume(0);", "if (isSuspended) this.resume(0);"],
      ["if (isSuspended) raise(this.core, error);", "raise(this.core, error);"],
    ],
    caughtBy: "to throw into a fiber that is not suspended raises one error, in the caller",
    says: "goes nowhere",
  },
  {
    name: "counts a throw as an ending",
    edits: [
      [
        "if (isSuspended) raise(this.core, error);",
        'if (isSuspended) this.#ending = { kind: "error", value: error };\nif (isSuspended) raise(this.core, error);',
      ],
    ],
    caughtBy: "a fiber that catches what was thrown in goes on like any other",
    says: "caught what was thrown",
  },
  {
    name: "takes a suspend for an ending",
    edits: [
      [
        'if (outcome.kind === "yield") return;',
        'this.#ending = outcome;if (outcome.kind === "yield") return;',
      ],
    ],
    caughtBy: "getReturn says why there is no value",
    says: "no fiber has",
  },
  {
    name: "has one reason for a fiber that has not ended",
    edits: [["this.isStarted ? ERRORS.notReturned : ERRORS.notStarted", "ERRORS.notReturned"]],
    caughtBy: "getReturn says why there is no value",
    says: "raise ERRORS.notReturned where",
  },
  {
    name: "gives the last value that came out",
    edits: [
      [
        'if (outcome.kind === "yield") return;',
        'this.#ending = outcome;if (outcome.kind === "yield") return;',
      ],
      [
        'if (this.#ending?.kind === "return") this.core.machine.ax = this.#ending.value;',
        'if (this.#ending && this.#ending.kind !== "error") this.core.machine.ax = this.#ending.value;',
      ],
    ],
    caughtBy: "getReturn says why there is no value",
    says: "came from a suspend",
  },
  {
    name: "gives 0 when there is no value",
    edits: [
      [
        "else raise(this.core, this.isStarted ? ERRORS.notReturned : ERRORS.notStarted);",
        "else this.core.machine.ax = 0;",
      ],
    ],
    caughtBy: "getReturn says why there is no value",
    says: "the reason to give none",
  },
  {
    name: "keeps no outcome",
    edits: [["this.#ending = outcome;", ""]],
    caughtBy: "when a fiber returns, its resumer gets 0, and getReturn has the value",
    says: "as if it had not",
  },
  {
    name: "gives the value once",
    edits: [
      [
        'if (this.#ending?.kind === "return") this.core.machine.ax = this.#ending.value;',
        'if (this.#ending?.kind === "return") { this.core.machine.ax = this.#ending.value; this.#ending = undefined; }',
      ],
    ],
    caughtBy: "when a fiber returns, its resumer gets 0, and getReturn has the value",
    says: "then lost it",
  },
  {
    name: "keeps one value for all fibers",
    edits: [
      ["this.#ending = outcome;", "this.#ending = outcome;Fiber.value = outcome.value;"],
      ["= this.#ending.value", "= Fiber.value"],
    ],
    caughtBy: "when a fiber returns, its resumer gets 0, and getReturn has the value",
    says: "another fiber returned",
  },
  {
    name: "leaves the value in r1",
    edits: [["machine.ax = this.#ending.value", "machine.r1 = this.#ending.value"]],
    caughtBy: "when a fiber returns, its resumer gets 0, and getReturn has the value",
    says: "puts nothing in machine.ax",
  },
  {
    name: "takes a return of 0 for none",
    edits: [
      [
        'if (this.#ending?.kind === "return") this.core.machine.ax = this.#ending.value;',
        'if (this.#ending?.kind === "return" && this.#ending.value) this.core.machine.ax = this.#ending.value;',
      ],
    ],
    caughtBy: "0 can be a fiber's return value, or its error",
    says: "0 is falsy",
  },
  {
    name: "gives the core a function that needs its this",
    edits: [["value, (outcome) => {", "value, function (outcome) {"]],
    caughtBy: "a fiber is suspended only while it is paused in suspend",
    says: "loses its `this`",
  },
  {
    name: "passes an error to the resumer's handlers alone",
    edits: [
      [
        'if (outcome.kind === "error") raise(this.core, outcome.value);',
        'if (outcome.kind === "error") this.core.current.handlers.throw(outcome.value);',
      ],
    ],
    caughtBy: "an error that a fiber does not catch is raised in its resumer",
    says: "drops it when no try",
  },
  {
    name: "keeps the outcome only from start",
    edits: [
      ["this.isStarted = true;", "const isFirst = !this.isStarted;\nthis.isStarted = true;"],
      ["this.#ending = outcome;", "if (isFirst) this.#ending = outcome;"],
    ],
    caughtBy: "when a fiber returns, its resumer gets 0, and getReturn has the value",
    says: "Whichever onBack",
  },
  {
    name: "keeps the 0 that the resumer gets",
    edits: [["this.#ending = outcome;", "this.#ending = { ...outcome, value: 0 };"]],
    caughtBy: "when a fiber returns, its resumer gets 0, and getReturn has the value",
    says: "sets ax, but not",
  },
  {
    name: "notes an error before it refuses a throw",
    edits: [
      [
        "const isSuspended = this.isSuspended();",
        'const isSuspended = this.isSuspended();\nif (this.isTerminated()) this.#ending = { kind: "error", value: error };',
      ],
    ],
    caughtBy: "to throw into a fiber that is not suspended raises one error, in the caller",
    says: "throw that was refused",
  },
];
