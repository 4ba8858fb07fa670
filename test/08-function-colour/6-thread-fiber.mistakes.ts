export default [
  {
    name: "waits for ever",
    edits: [["this.baton.take(this.limitMs)", "this.baton.take()"]],
    caughtBy: "turns each report into a result",
    says: "Pass this.limitMs to take. That is how",
  },
  {
    name: "answers a stop without telling the fiber",
    edits: [
      [
        "    this.baton.give(signal);",
        'if (signal.kind !== "next") return leave(signal);\nthis.baton.give(signal);',
      ],
    ],
    caughtBy: "gives every signal to the fiber",
    says: "You answered a stop without",
  },
  {
    name: "leaves a stuck thread spinning",
    edits: [["      void this.lease.end();\n", ""]],
    caughtBy: "a fiber that does not answer is reported, and its thread is ended at once",
    says: "resume threw, but left the thread",
  },
  {
    name: "takes a fiber that threw to be suspended",
    edits: [
      ['= report.kind === "yield" ? "suspended"', '= report.kind !== "return" ? "suspended"'],
    ],
    caughtBy: "close releases a thread with no body on its stack",
    says: "After a throw report, your fiber",
  },
  {
    name: "releases a thread that is asleep inside a body",
    edits: [['this.#thread === "idle"', 'this.#thread !== "stuck"']],
    caughtBy: "close ends the thread of a suspended fiber, and reports it",
    says: "You released a thread that is asleep",
  },
  {
    name: "does not wait for the thread to go",
    edits: [["await this.lease.end();", "this.lease.end();"]],
    caughtBy: "close ends the thread of a suspended fiber, and reports it",
    says: "You call lease.end(), but do",
  },
  {
    name: "forgets that the fiber was stuck",
    edits: [['      this.#thread = "stuck";\n', ""]],
    caughtBy: "close does not report a stuck fiber again, nor release its thread",
    says: "A stuck fiber still counts",
  },
  {
    name: "takes without giving",
    edits: [["    this.baton.give(signal);\n", ""]],
    caughtBy: "turns each report into a result",
    says: "The fiber is asleep until",
  },
  {
    name: "makes resume async",
    edits: [["protected resume", "protected async resume"]],
    caughtBy: "turns each report into a result",
    says: "resume returned a promise. It must",
  },
  {
    name: "returns the report",
    edits: [
      [
        'return report.kind === "yield" ? { value: report.value, done: false } : leave(report);',
        "return report;",
      ],
    ],
    caughtBy: "turns each report into a result",
    says: "You returned the report as it is",
  },
  {
    name: "leaves done out",
    edits: [[", done: false }", " }"]],
    caughtBy: "turns each report into a result",
    says: "Your result does not have",
  },
  {
    name: "is never done",
    edits: [["leave(report)", "{ value: report.value, done: false }"]],
    caughtBy: "turns each report into a result",
    says: "For a return report, your `done`",
  },
  {
    name: "drops the returned value",
    edits: [["leave(report)", "leave({ ...report, value: undefined })"]],
    caughtBy: "turns each report into a result",
    says: "Your result does not carry",
  },
  {
    name: "returns an error",
    edits: [["leave(report)", "{ value: report.value ?? report.error, done: true }"]],
    caughtBy: "turns each report into a result",
    says: "For a throw report, resume",
  },
  {
    name: "throws the report's value",
    edits: [["leave(report)", "leave({ ...report, error: report.value })"]],
    caughtBy: "turns each report into a result",
    says: "You threw undefined. A throw",
  },
  {
    name: "throws the whole report",
    edits: [["leave(report)", "leave({ ...report, error: report })"]],
    caughtBy: "turns each report into a result",
    says: "You threw the whole report",
  },
  {
    name: "wraps the body's error",
    edits: [["leave(report)", "leave({ ...report, error: new FiberError(report.error) })"]],
    caughtBy: "turns each report into a result",
    says: "You wrapped or replaced the body's",
  },
  {
    name: "takes a yield of nothing for silence",
    edits: [["if (!report)", "if (!report?.value && !report?.error)"]],
    caughtBy: "turns each report into a result",
    says: "You took a yield of undefined",
  },
  {
    name: "sends every signal as a next",
    edits: [["give(signal)", 'give({ kind: "next", value: signal.value })']],
    caughtBy: "gives every signal to the fiber",
    says: "You gave the fiber something",
  },
  {
    name: "does not look for silence",
    edits: [["if (!report)", "if (false)"]],
    caughtBy: "a fiber that does not answer is reported, and its thread is ended at once",
    says: "take returns undefined when its time",
  },
  {
    name: "takes silence for the end",
    edits: [
      [
        "throw new FiberError(`The fiber is stuck: it ran for ${this.limitMs} ms without suspending`);",
        "return { value: undefined, done: true };",
      ],
    ],
    caughtBy: "a fiber that does not answer is reported, and its thread is ended at once",
    says: "No report came, and resume",
  },
  {
    name: "throws a plain Error when stuck",
    edits: [["new FiberError(`The", "new Error(`The"]],
    caughtBy: "a fiber that does not answer is reported, and its thread is ended at once",
    says: "You threw a plain Error",
  },
  {
    name: "does not say stuck",
    edits: [["is stuck:", "timed out:"]],
    caughtBy: "a fiber that does not answer is reported, and its thread is ended at once",
    says: "Your FiberError does not have",
  },
  {
    name: "releases a stuck thread",
    edits: [["void this.lease.end()", "this.lease.release()"]],
    caughtBy: "a fiber that does not answer is reported, and its thread is ended at once",
    says: "You released a thread that is still",
  },
  {
    name: "releases in resume",
    edits: [
      [
        '    this.#thread = report.kind === "yield" ? "suspended" : "idle";\n',
        '    this.#thread = report.kind === "yield" ? "suspended" : "idle";\nif (report.kind !== "yield") this.lease.release();\n',
      ],
    ],
    caughtBy: "close releases a thread with no body on its stack",
    says: "resume gets rid of the thread",
  },
  {
    name: "never releases",
    edits: [["return this.lease.release();", "return;"]],
    caughtBy: "close releases a thread with no body on its stack",
    says: "close neither released nor ended",
  },
  {
    name: "goes on after releasing",
    edits: [["return this.lease.release();", "this.lease.release();"]],
    caughtBy: "close releases a thread with no body on its stack",
    says: "close released the thread, and then",
  },
  {
    name: "ends every thread",
    edits: [['if (this.#thread === "idle") return this.lease.release();', ""]],
    caughtBy: "close releases a thread with no body on its stack",
    says: "You ended a thread whose",
  },
  {
    name: "stays suspended after a return",
    edits: [
      [
        '    this.#thread = report.kind === "yield" ? "suspended" : "idle";\n',
        'if (report.kind === "yield") this.#thread = "suspended";\n',
      ],
    ],
    caughtBy: "close releases a thread with no body on its stack",
    says: "After a return report, your fiber",
  },
  {
    name: "starts as suspended",
    edits: [['"stuck" = "idle"', '"stuck" = "suspended"']],
    caughtBy: "close releases a thread with no body on its stack",
    says: "A fiber that never began",
  },
  {
    name: "goes by the signal",
    edits: [
      [
        '= report.kind === "yield" ? "s',
        '= report.kind === "yield" && signal.kind === "next" ? "s',
      ],
    ],
    caughtBy: "close ends the thread of a suspended fiber, and reports it",
    says: "You took the stop to have",
  },
  {
    name: "throws before ending the thread",
    edits: [
      ["    await this.lease.end();\n", 'if (this.#thread === "stuck") await this.lease.end();\n'],
    ],
    caughtBy: "close ends the thread of a suspended fiber, and reports it",
    says: "close threw before it had",
  },
  {
    name: "does not report an abandoned fiber",
    edits: [['if (this.#thread === "suspended")', "if (false)"]],
    caughtBy: "close ends the thread of a suspended fiber, and reports it",
    says: "close ended the thread, but did",
  },
  {
    name: "stops the body politely in close",
    edits: [
      [
        'if (this.#thread === "idle") return this.lease.release();',
        'this.return(undefined);\nif (this.#thread === "idle") return this.lease.release();',
      ],
    ],
    caughtBy: "close ends the thread of a suspended fiber, and reports it",
    says: "close does not resume the body",
  },
  {
    name: "does not wait for a stuck thread",
    edits: [
      [
        'if (this.#thread === "idle") return this.lease.release();',
        'if (this.#thread === "idle") return this.lease.release();\nif (this.#thread === "stuck") return;',
      ],
    ],
    caughtBy: "close does not report a stuck fiber again, nor release its thread",
    says: "resume began to end this thread",
  },
  {
    name: "takes a stuck fiber to be idle",
    edits: [['this.#thread = "stuck";', 'this.#thread = "idle";']],
    caughtBy: "close does not report a stuck fiber again, nor release its thread",
    says: "You released the thread of a stuck",
  },
  {
    name: "reports a stuck fiber again",
    edits: [
      [
        "    await this.lease.end();\n",
        'await this.lease.end();\nif (this.#thread === "stuck") throw new FiberError("stuck");\n',
      ],
    ],
    caughtBy: "close does not report a stuck fiber again, nor release its thread",
    says: "close threw for a stuck",
  },
  {
    name: "shares the state among all fibers",
    edits: [
      [
        '#thread: "idle" | "suspended" | "stuck" = "idle";',
        'get #thread() { return ThreadFiber.state; }\nset #thread(state) { ThreadFiber.state = state; }\nstart = (this.#thread = "idle");',
      ],
    ],
    caughtBy: "each fiber has a state of its own",
    says: "All your fibers share one state",
  },
  {
    name: "forgets the suspension before it gives",
    edits: [["    this.baton.give(signal);", 'this.#thread = "idle";\nthis.baton.give(signal);']],
    caughtBy: "a signal that cannot be posted leaves the body on its thread",
    says: "so the body never woke",
  },
];
