export default [
  {
    name: "marks a running frame running",
    edits: [["    try {\n", "    this.markRunning();\n    try {\n"]],
    caughtBy: "runBody answers as _resume does, or else as recover does",
    says: "`step` has marked it",
  },
  {
    name: "drops the body's answer",
    edits: [["return this._resume();", "this._resume();"]],
    caughtBy: "runBody answers as _resume does, or else as recover does",
    says: "what `_resume` returned",
  },
  {
    name: "lets the body's error out",
    edits: [["return this.recover(error);", "throw error;"]],
    caughtBy: "runBody answers as _resume does, or else as recover does",
    says: "never goes to `this.recover`",
  },
  {
    name: "recovers without the error",
    edits: [["return this.recover(error);", "return this.recover();"]],
    caughtBy: "runBody answers as _resume does, or else as recover does",
    says: "is not given the error",
  },
  {
    name: "drops recover's answer",
    edits: [["return this.recover(error);", "this.recover(error);"]],
    caughtBy: "runBody answers as _resume does, or else as recover does",
    says: "You call `recover`, but",
  },
  {
    name: "runs the body twice",
    edits: [["return next;\n", "return this.runBody();\n"]],
    caughtBy: "a body that has only suspended is not finished",
    says: "just once, by `runBody`",
  },
  {
    name: "takes undefined for the end",
    edits: [["if (next !== this) return next;", "if (next && next !== this) return next;"]],
    caughtBy: "a body that has only suspended is not finished",
    says: "has only suspended",
  },
  {
    name: "drops the successor",
    edits: [["return next;\n", "return undefined;\n"]],
    caughtBy: "a body that has only suspended is not finished",
    says: "pass on the answer",
  },
  {
    name: "resumes the body with no runBody",
    edits: [["const next = this.runBody();", "const next = this._resume();"]],
    caughtBy: "a body that is over is marked done, and then hands over",
    says: "lets the body's error out",
  },
  {
    name: "sets the status in place of markDone",
    edits: [["    this.markDone();", '    this.status = "done";']],
    caughtBy: "a body that is over is marked done, and then hands over",
    says: "You never call `markDone`",
  },
  {
    name: "does not hand over",
    edits: [["return this.handOver();", "return undefined;"]],
    caughtBy: "a body that is over is marked done, and then hands over",
    says: "hears that the task is over",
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
    says: "You call `handOver` first",
  },
  {
    name: "resumes its successor",
    edits: [["return this.handOver();", "this.handOver()?.resume();"]],
    caughtBy: "a body that is over is marked done, and then hands over",
    says: "resume the next coroutine yourself",
  },
  {
    name: "drops handOver's answer",
    edits: [["return this.handOver();", "this.handOver();"]],
    caughtBy: "a body that is over is marked done, and then hands over",
    says: "You call `handOver`, but",
  },
  {
    name: "does not call awaitReady",
    edits: [["awaiter.awaitReady())", "awaiter.awaitReady)"]],
    caughtBy: "an awaiter that is ready is kept, and the frame carries on",
    says: "must ask `awaitReady()`",
  },
  {
    name: "has awaitReady backwards",
    edits: [["if (awaiter.awaitReady())", "if (!awaiter.awaitReady())"]],
    caughtBy: "an awaiter that is ready is kept, and the frame carries on",
    says: "though the awaiter is ready",
  },
  {
    name: "takes the result in the first half",
    edits: [["awaitReady()) return this;", "awaitReady()) return awaiter.awaitResume(), this;"]],
    caughtBy: "an awaiter that is ready is kept, and the frame carries on",
    says: "the second half",
  },
  {
    name: "marks a ready frame running",
    edits: [["awaitReady()) return this;", "awaitReady()) return this.markRunning(), this;"]],
    caughtBy: "an awaiter that is ready is kept, and the frame carries on",
    says: "nothing to undo",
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
    name: "suspends before it asks",
    edits: [
      ['    this.status = "suspended";\n', ""],
      ["    if (awaiter.awaitReady", '    this.status = "suspended";\n    if (awaiter.awaitReady'],
    ],
    caughtBy: "an awaiter that is ready is kept, and the frame carries on",
    says: "before you know",
  },
  {
    name: "answers nothing for a ready awaiter",
    edits: [["awaitReady()) return this;", "awaitReady()) return undefined;"]],
    caughtBy: "an awaiter that is ready is kept, and the frame carries on",
    says: "Here that is how",
  },
  {
    name: "calls awaitSuspend twice",
    edits: [["if (answer !== false", "if (awaiter.awaitSuspend(this) !== false"]],
    caughtBy: "nothing or true from awaitSuspend goes back to the resumer",
    says: "`awaitSuspend` just once",
  },
  {
    name: "gives awaitSuspend no handle",
    edits: [["awaitSuspend(this)", "awaitSuspend()"]],
    caughtBy: "nothing or true from awaitSuspend goes back to the resumer",
    says: "is not given the frame",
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
    says: "You take no answer for false",
  },
  {
    name: "carries on for true",
    edits: [["answer !== false &&", "answer !== true &&"]],
    caughtBy: "nothing or true from awaitSuspend goes back to the resumer",
    says: "You carry on for true",
  },
  {
    name: "returns true as a handle",
    edits: [['typeof answer === "object" ? answer : undefined', "answer"]],
    caughtBy: "nothing or true from awaitSuspend goes back to the resumer",
    says: "as if it were a handle",
  },
  {
    name: "marks itself running whatever the answer",
    edits: [
      ["    this.markRunning();\n", ""],
      ["    if (answer !== false", "    this.markRunning();\n    if (answer !== false"],
    ],
    caughtBy: "nothing or true from awaitSuspend goes back to the resumer",
    says: "to stay suspended",
  },
  {
    name: "resumes the handle that it is given",
    edits: [["? answer :", "? answer.resume() :"]],
    caughtBy: "a handle from awaitSuspend runs next",
    says: "resume that coroutine yourself",
  },
  {
    name: "drops the handle",
    edits: [['typeof answer === "object" ? answer : undefined', "undefined"]],
    caughtBy: "a handle from awaitSuspend runs next",
    says: "so it never runs",
  },
  {
    name: "accepts only its own kind of handle",
    edits: [['typeof answer === "object"', "answer instanceof LeanFrame"]],
    caughtBy: "a handle from awaitSuspend runs next",
    says: "only handles of this class",
  },
  {
    name: "stays suspended for false",
    edits: [["answer !== false && ", ""]],
    caughtBy: "false from awaitSuspend, or the frame itself, carries on",
    says: "nobody to wake it",
  },
  {
    name: "carries on without running",
    edits: [["    this.markRunning();\n", ""]],
    caughtBy: "false from awaitSuspend, or the frame itself, carries on",
    says: "leave the frame suspended",
  },
  {
    name: "passes itself on as any handle",
    edits: [[" && answer !== this", ""]],
    caughtBy: "false from awaitSuspend, or the frame itself, carries on",
    says: "as you would any handle",
  },
  {
    name: "suspends again after awaitSuspend",
    edits: [
      ["    if (answer !== false", '    this.status = "suspended";\n    if (answer !== false'],
    ],
    caughtBy: "an awaiter may resume the frame before it returns",
    says: "may be anywhere",
  },
  {
    name: "sets running by hand",
    edits: [["    this.markRunning();\n", '    this.status = "running";\n']],
    caughtBy: "an awaiter may resume the frame before it returns",
    says: "would refuse a frame",
  },
  {
    name: "finds the awaiter twice",
    edits: [["this.awaiter = awaiter;", "this.awaiter = findAwaiter(operand);"]],
    caughtBy: "an awaiter is found by findAwaiter, unless this is a destructor",
    says: "two awaiters",
  },
  {
    name: "awaits the operand itself",
    edits: [["const awaiter = findAwaiter(operand);", "const awaiter = operand;"]],
    caughtBy: "an awaiter is found by findAwaiter, unless this is a destructor",
    says: "the operand itself",
  },
  {
    name: "does not refuse in a destructor",
    edits: [["    this.refuseInDestructor();\n", ""]],
    caughtBy: "an awaiter is found by findAwaiter, unless this is a destructor",
    says: "do not begin by",
  },
  {
    name: "marks itself running in endAwait",
    edits: [["    const result =", "    this.markRunning();\n    const result ="]],
    caughtBy: "endAwait takes the result, and then drops the awaiter",
    says: "Whoever resumed it",
  },
  {
    name: "does not call awaitResume",
    edits: [[".awaitResume();", ".awaitResume;"]],
    caughtBy: "endAwait takes the result, and then drops the awaiter",
    says: "`awaitResume` just once",
  },
  {
    name: "keeps the awaiter",
    edits: [["    this.dropAwaiter();\n", ""]],
    caughtBy: "endAwait takes the result, and then drops the awaiter",
    says: "destroyed once and forgotten",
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
    name: "destroys the awaiter, and then asks it",
    edits: [
      ["const result = (this.awaiter as Wait).awaitResume();", "const { awaiter } = this;"],
      ["return result;", "return awaiter.awaitResume();"],
    ],
    caughtBy: "endAwait takes the result, and then drops the awaiter",
    says: "before you ask it",
  },
  {
    name: "drops the result",
    edits: [["    return result;\n", ""]],
    caughtBy: "endAwait takes the result, and then drops the awaiter",
    says: "what `awaitResume` gave",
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
];
