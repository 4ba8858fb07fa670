export default [
  {
    name: "resumes from inside awaitSuspend",
    edits: [
      ["    let isWaiting = false;\n", ""],
      ["): boolean {\n    this.job", "): void {\n    this.job"],
      [
        "    // A job that has finished already must not resume us from inside this call.\n    isWaiting = this.#price === undefined;\n    return isWaiting;\n",
        "",
      ],
      ["if (isWaiting) handle", "handle"],
    ],
    caughtBy: "takes any number of jobs that finish at once",
    says: "calls on the stack",
  },
  {
    name: "puts every resumption off to a microtask",
    edits: [
      ["    let isWaiting = false;\n", ""],
      ["): boolean {\n    this.job", "): void {\n    this.job"],
      [
        "    // A job that has finished already must not resume us from inside this call.\n    isWaiting = this.#price === undefined;\n    return isWaiting;\n",
        "",
      ],
      ["if (isWaiting) handle.resume()", "queueMicrotask(() => handle.resume())"],
    ],
    caughtBy: "adds up a job that takes time",
    says: "making the total late",
  },
  {
    name: "puts it off to a promise",
    edits: [
      [
        "if (isWaiting) handle.resume()",
        "if (isWaiting) Promise.resolve().then(() => handle.resume())",
      ],
    ],
    caughtBy: "adds up a job that takes time",
    says: "later callback",
  },
  {
    name: "takes a price of 0 for no price",
    edits: [["this.#price === undefined", "!this.#price"]],
    caughtBy: "has the total at once, if the job finishes at once",
    says: "price of 0 is taken",
  },
  {
    name: "returns true when the job has answered",
    edits: [["return isWaiting;", "return !isWaiting;"]],
    caughtBy: "adds up a job that takes time",
    says: "carries on with no price",
  },
  {
    name: "never resumes",
    edits: [["if (isWaiting) handle.resume();", ""]],
    caughtBy: "adds up a job that takes time",
    says: "never resumes",
  },
  {
    name: "stays suspended for a cached price",
    edits: [["return isWaiting;", "return true;"]],
    caughtBy: "has the total at once, if the job finishes at once",
    says: "nobody to resume it",
  },
  {
    name: "resumes and returns false too",
    edits: [["if (isWaiting) handle", "handle"]],
    caughtBy: "has the total at once, if the job finishes at once",
    says: "carried on twice",
  },
  {
    name: "tries the job in awaitReady as well",
    edits: [
      [
        "    return false;",
        "this.job((price) => (this.#price = price));\nreturn this.#price !== undefined;",
      ],
    ],
    caughtBy: "adds up a job that takes time",
    says: "more than one place",
  },
  {
    name: "keeps its flag outside the awaiter",
    cause: "shared variable",
    edits: [
      ["    let isWaiting = false;\n", "isWaiting = false;\n"],
      ["/** Starts a job,", "let isWaiting = false;\n\n/** Starts a job,"],
    ],
    caughtBy: "two totals do not disturb each other",
    says: "share a variable",
  },
  {
    name: "has one flag for being inside any job",
    cause: "shared variable",
    edits: [
      ["/** Starts a job", "let isInJob = false;\n/** Starts a job"],
      ["let isWaiting = false;", "isInJob = true;"],
      ["if (isWaiting) handle", "if (!isInJob) handle"],
      [
        "isWaiting = this.#price === undefined;\n    return isWaiting;",
        "isInJob = false;\nreturn this.#price === undefined;",
      ],
    ],
    caughtBy: "a job may finish the job of another total",
    says: "share a variable",
  },
];
