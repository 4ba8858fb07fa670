export default [
  {
    name: "sets the status itself after moveNext",
    edits: [
      [
        "return this.moveNext();",
        'const next = this.moveNext(); this.#status = "suspended"; return next;',
      ],
    ],
    caughtBy: "a coroutine is running during moveNext, which sets the status after that",
    says: "step sets the status itself after moveNext",
  },
  {
    name: "resumes anything that is not running",
    edits: [["this.#status !== pause", 'this.#status === "running"']],
    caughtBy: "markRunning refuses any other status",
    says: "markRunning() lets a frame that is done through",
  },
  {
    name: "is destroyed before its destructors run",
    edits: [['this.#status = "running";\n    try {', 'this.#status = "destroyed";\n    try {']],
    caughtBy: "destroy dismantles a frame that is suspended or done",
    says: "The frame is destroyed while its destructors run",
  },
  {
    name: "ignores the pause",
    edits: [["this.#status !== pause", 'this.#status !== "suspended"']],
    caughtBy: "markRunning undoes the matching markSuspended",
    says: 'markRunning accepts only "suspended"',
  },
  {
    name: "checks, and stays suspended",
    edits: [
      [
        'if (this.#status !== pause) throw misuse("resume", this.#status);\n    this.#status = "running";',
        'if (this.#status !== pause) throw misuse("resume", this.#status);',
      ],
    ],
    caughtBy: "markRunning undoes the matching markSuspended",
    says: 'markRunning does not set the status to "running"',
  },
  {
    name: "becomes running before it checks",
    edits: [
      [
        'if (this.#status !== pause) throw misuse("resume", this.#status);',
        'this.#status = "running"; if (this.#status !== pause) throw misuse("resume", this.#status);',
      ],
    ],
    caughtBy: "markRunning undoes the matching markSuspended",
    says: "The frame was suspended, but the check that refused it found it running",
  },
  {
    name: "returns the error",
    edits: [['throw misuse("resume"', 'return misuse("resume"']],
    caughtBy: "markRunning refuses any other status",
    says: "markRunning returns the error",
  },
  {
    name: "gives misuse the pause",
    edits: [['misuse("resume", this.#status)', 'misuse("resume", pause)']],
    caughtBy: "markRunning refuses any other status",
    says: "Your error is for a frame that is suspended, and this one was running",
  },
  {
    name: "throws an error of its own",
    edits: [['misuse("resume", this.#status)', 'new Error("not suspended")']],
    caughtBy: "markRunning refuses any other status",
    says: "markRunning throws an error of its own, in place of the one from misuse",
  },
  {
    name: "steps without becoming running",
    edits: [["    this.markRunning();\n", ""]],
    caughtBy: "a coroutine is running during moveNext, which sets the status after that",
    says: "step calls moveNext while the frame is still suspended",
  },
  {
    name: "only names moveNext",
    edits: [["return this.moveNext();", "return this.moveNext;"]],
    caughtBy: "a coroutine is running during moveNext, which sets the status after that",
    says: "step never calls moveNext",
  },
  {
    name: "calls moveNext twice",
    edits: [["return this.moveNext();", "this.moveNext(); return this.moveNext();"]],
    caughtBy: "a coroutine is running during moveNext, which sets the status after that",
    says: "step calls moveNext more than once",
  },
  {
    name: "drops the successor",
    edits: [["return this.moveNext();", "this.moveNext();"]],
    caughtBy: "step returns the successor, and resume runs it",
    says: "step does not return what moveNext returned, which says who runs next",
  },
  {
    name: "runs the successor",
    edits: [["return this.moveNext();", "this.moveNext()?.resume();"]],
    caughtBy: "step returns the successor, and resume runs it",
    says: "step runs the successor itself",
  },
  {
    name: "catches what moveNext throws",
    edits: [["return this.moveNext();", "try { return this.moveNext(); } catch {}"]],
    caughtBy: "an error from moveNext passes through step, and changes no status",
    says: "step catches the error from moveNext",
  },
  {
    name: "takes any suspension for done",
    edits: [['return this.#status === "done";', 'return this.#status !== "running";']],
    caughtBy: "done() says whether a paused coroutine has finished",
    says: "done() returns true for a frame that is suspended",
  },
  {
    name: "refuses done() until the end",
    edits: [
      [
        'this.#requirePaused("done");',
        'if (this.#status !== "done") throw misuse("done", this.#status);',
      ],
    ],
    caughtBy: "done() says whether a paused coroutine has finished",
    says: "Your check refuses done() on a frame that is suspended, which is allowed",
  },
  {
    name: "destroys by way of markRunning",
    edits: [
      ['this.#requirePaused("destroy");\n    this.#status = "running";', "this.markRunning();"],
    ],
    caughtBy: "destroy dismantles a frame that is suspended or done",
    says: "destroy goes through the check for resuming",
  },
  {
    name: "gives destroy done's error",
    edits: [['this.#requirePaused("destroy");', 'this.#requirePaused("done");']],
    caughtBy: "destroying a coroutine twice, or while it runs, is undefined",
    says: 'destroy throws misuse("done", …), which is the error for another method',
  },
  {
    name: "does not dismantle a finished frame",
    edits: [
      [
        'this.#status = "running";\n    try {\n      this.dismantle();',
        'const isDone = this.done(); this.#status = "running";\n    try {\n      if (!isDone) this.dismantle();',
      ],
    ],
    caughtBy: "destroy dismantles a frame that is suspended or done",
    says: "destroy never calls dismantle for a frame that is done",
  },
  {
    name: "dismantles twice",
    edits: [["this.dismantle();", "this.dismantle(); this.dismantle();"]],
    caughtBy: "destroy dismantles a frame that is suspended or done",
    says: "destroy calls dismantle twice",
  },
  {
    name: "ends as done",
    edits: [['this.#status = "destroyed";', 'this.#status = "done";']],
    caughtBy: "destroy dismantles a frame that is suspended or done",
    says: 'destroy does not end by setting the status to "destroyed"',
  },
  {
    name: "is destroyed only if nothing throws",
    edits: [
      [
        '} finally {\n      this.#status = "destroyed";\n    }',
        '} finally {}\n    this.#status = "destroyed";',
      ],
    ],
    caughtBy: "a frame is destroyed even if a destructor throws",
    says: 'When dismantle throws, the line that sets "destroyed" is skipped',
  },
  {
    name: "swallows a destructor's error",
    edits: [["} finally {", "} catch {} finally {"]],
    caughtBy: "a frame is destroyed even if a destructor throws",
    says: "destroy swallows the destructor's error",
  },
  {
    name: "checks inside the try",
    edits: [
      [
        'this.#requirePaused("destroy");\n    this.#status = "running";\n    try {',
        'try { this.#requirePaused("destroy"); this.#status = "running";',
      ],
    ],
    caughtBy: "destroying a coroutine twice, or while it runs, is undefined",
    says: "destroy refuses, but changes the status as well",
  },
  {
    name: "dismantles before it checks",
    edits: [
      [
        'this.#requirePaused("destroy");',
        'if (this.#status === "destroyed") this.dismantle(); this.#requirePaused("destroy");',
      ],
    ],
    caughtBy: "destroying a coroutine twice, or while it runs, is undefined",
    says: "destroy does its work before it checks the status",
  },
  {
    name: "gives misuse the wrong name",
    edits: [['misuse("resume", this.#status)', 'misuse("markRunning", this.#status)']],
    caughtBy: "markRunning refuses any other status",
    says: "gives misuse a name that it does not know",
  },
];
