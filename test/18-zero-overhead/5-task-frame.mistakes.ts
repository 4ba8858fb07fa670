export default [
  {
    name: "marks a running frame running",
    edits: [["    try {\n", "    this.markRunning();\n    try {\n"]],
    caughtBy: "runBody answers as _resume does, or else as recover does",
    says: "running already",
  },
  {
    name: "lets the body's error out",
    edits: [["return this.recover(error);", "throw error;"]],
    caughtBy: "runBody answers as _resume does, or else as recover does",
    says: "no call to `this.recover()`",
  },
  {
    name: "takes undefined for the end",
    edits: [["if (next !== this) return next;", "if (next && next !== this) return next;"]],
    caughtBy: "a body that has only suspended is not finished",
    says: "has only suspended",
  },
  {
    name: "resumes the body with no runBody",
    edits: [["const next = this.runBody();", "const next = this._resume();"]],
    caughtBy: "a body that is over is marked done, and then hands over",
    says: "lets the body's error out",
  },
  {
    name: "hands over before it is done",
    edits: [
      [
        "    this.markDone();\n    return this.handOver();",
        "    const after = this.handOver();\n    this.markDone();\n    return after;",
      ],
    ],
    caughtBy: "a body that is over is marked done, and then hands over",
    says: "`this.handOver()` too soon",
  },
  {
    name: "resumes its successor",
    edits: [["return this.handOver();", "this.handOver()?.resume();"]],
    caughtBy: "a body that is over is marked done, and then hands over",
    says: "resume the next coroutine yourself",
  },
  {
    name: "keeps only an awaiter that is not ready",
    edits: [
      ["    this.awaiter = awaiter;\n", ""],
      [
        '    this.status = "suspended";\n',
        '    this.awaiter = awaiter;\n    this.status = "suspended";\n',
      ],
    ],
    caughtBy: "an awaiter that is ready is kept, and the frame carries on",
    says: "even when it is ready",
  },
  {
    name: "calls awaitSuspend twice",
    edits: [["if (answer !== false", "if (awaiter.awaitSuspend(this) !== false"]],
    caughtBy: "nothing or true from awaitSuspend goes back to the resumer",
    says: "more than once",
  },
  {
    name: "suspends after calling awaitSuspend",
    edits: [
      [
        '    this.status = "suspended";\n    const answer = awaiter.awaitSuspend(this);\n',
        '    const answer = awaiter.awaitSuspend(this);\n    this.status = "suspended";\n',
      ],
    ],
    caughtBy: "nothing or true from awaitSuspend goes back to the resumer",
    says: "is still running when",
  },
  {
    name: "takes no answer for false",
    edits: [["answer !== false &&", "answer &&"]],
    caughtBy: "nothing or true from awaitSuspend goes back to the resumer",
    says: "when the answer is undefined",
  },
  {
    name: "accepts only its own kind of handle",
    edits: [['typeof answer === "object"', "answer instanceof LeanFrame"]],
    caughtBy: "a handle from awaitSuspend runs next",
    says: "only handles of this class",
  },
  {
    name: "passes itself on as any handle",
    cause: "carries on without being set running",
    edits: [[" && answer !== this", ""]],
    caughtBy: "false from awaitSuspend, or the frame itself, carries on",
    says: "You leave `this` suspended",
  },
  {
    name: "sets running by hand",
    edits: [["    this.markRunning();\n", '    this.status = "running";\n']],
    caughtBy: "an awaiter may resume the frame before it returns",
    says: "would refuse a frame",
  },
  {
    name: "does not refuse in a destructor",
    edits: [["    this.refuseInDestructor();\n", ""]],
    caughtBy: "an awaiter is found by findAwaiter, unless this is a destructor",
    says: "no call to `this.refuseInDestructor()`",
  },
  {
    name: "drops the awaiter first",
    edits: [
      ["    this.dropAwaiter();\n", ""],
      ["    const result =", "    this.dropAwaiter();\n    const result ="],
    ],
    caughtBy: "endAwait takes the result, and then drops the awaiter",
    says: "empties it",
  },
  {
    name: "recovers from a hook's error itself",
    edits: [
      [
        "if (awaiter.awaitReady()) return this;",
        "try { if (awaiter.awaitReady()) return this; } catch (error) { return this.recover(error); }",
      ],
    ],
    caughtBy: "errors from the hooks pass straight through",
    says: "You catch a hook's error",
  },
  {
    name: "keeps the awaiter after asking it",
    edits: [
      [
        "    this.awaiter = awaiter;\n    if (awaiter.awaitReady())",
        "    const isReady = awaiter.awaitReady();\n    this.awaiter = awaiter;\n    if (isReady)",
      ],
    ],
    caughtBy: "errors from the hooks pass straight through",
    says: "only after a hook",
  },
  {
    name: "ends the body after any error",
    edits: [["return this.recover(error);", "this.recover(error);\n      return this;"]],
    caughtBy: "runBody answers as _resume does, or else as recover does",
    says: "what `recover` returned",
  },
];
