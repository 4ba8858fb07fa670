const save = '          this.#resumePoint = "afterAwait";\n';
const suspend = "          const outcome = suspendOn(this.#fetchAwaiter, this);\n";

export default [
  {
    name: "never ends the initial await",
    edits: [["this.#hookAwaiter.awaitResume();\n          this.#resumePoint", "this.#resumePoint"]],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "Your frame never ends the initial await",
  },
  {
    name: "does not count as done in the final await",
    edits: [['this, "done")', "this)"]],
    caughtBy: "an eager sum of ready values runs straight through",
    says: 'The final await suspends as "suspended", so the coroutine looks fit to resume',
  },
  {
    name: "saves the resume point after suspending",
    edits: [[save + suspend, suspend + save]],
    caughtBy: "survives being resumed from inside a suspend",
    says: "The awaiter resumed the frame before its awaitSuspend had returned",
  },
  {
    name: "drops the successor",
    cause: "drops the successor",
    edits: [[suspend, `${suspend}if (outcome !== CARRY_ON) return undefined;`]],
    caughtBy: "passes on a successor",
    says: "The await named a successor, and your frame dropped it",
  },
  {
    name: "leaves the frame for an owner that it does not have",
    edits: [["          this.destroy();\n", ""]],
    caughtBy: "frees itself if the final await does not suspend",
    says: "The final await did not suspend, yet your frame does not destroy itself",
  },
  {
    name: "skips the initial await",
    edits: [
      ['#resumePoint: ResumePoint = "initialSuspend";', '#resumePoint: ResumePoint = "test";'],
    ],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "Your frame never calls the promise's initialSuspend() here",
  },
  {
    name: "never begins the initial await",
    edits: [["const outcome = suspendOn(this.#hookAwaiter, this);", "const outcome = CARRY_ON;"]],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "Your frame has the awaiter for the initial await, but does not begin that await",
  },
  {
    name: "asks for the initial awaiter twice",
    edits: [
      [
        "this.#hookAwaiter.awaitResume();\n          this.#resumePoint",
        "this.promise().initialSuspend().awaitResume();\n          this.#resumePoint",
      ],
    ],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "initialSuspend() is called a second time, which makes another awaiter",
  },
  {
    name: "stays in the first state",
    edits: [['this.#resumePoint = "afterInitialSuspend";', ""]],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "The state that calls initialSuspend() runs again after its await has begun",
  },
  {
    name: "stays in the test",
    edits: [['this.#resumePoint = "afterAwait";', ""]],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "Your frame fetches the same index again, without ending the await that it began",
  },
  {
    name: "fetches again for the result",
    edits: [
      [
        "this.#total += this.#fetchAwaiter.awaitResume();",
        "this.#total += this.fetch(this.#index).awaitResume();",
      ],
    ],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "Your frame calls fetch twice for one await",
  },
  {
    name: "returns CARRY_ON",
    edits: [
      [
        "const outcome = suspendOn(this.#fetchAwaiter, this);\n          if (outcome !== CARRY_ON) return outcome;",
        "const outcome = suspendOn(this.#fetchAwaiter, this); return outcome;",
      ],
    ],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "Your code passes CARRY_ON out of moveNext",
  },
  {
    name: "returns even when the await is ready",
    edits: [
      [
        "const outcome = suspendOn(this.#fetchAwaiter, this);\n          if (outcome !== CARRY_ON) return outcome;",
        "const outcome = suspendOn(this.#fetchAwaiter, this); return outcome === CARRY_ON ? undefined : outcome;",
      ],
    ],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "Your frame returns to its resumer, though the await of a1 did not suspend",
  },
  {
    name: "returns between two states",
    edits: [
      [
        'this.#index++;\n          this.#resumePoint = "test";\n          continue;',
        'this.#index++; this.#resumePoint = "test"; return undefined;',
      ],
    ],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "After a1.await_resume, your frame returns to its resumer without having",
  },
  {
    name: "suspends by itself",
    edits: [
      [
        "const outcome = suspendOn(this.#fetchAwaiter, this);\n          if (outcome !== CARRY_ON) return outcome;",
        "const outcome = suspendOn(this.#fetchAwaiter, this); this.markSuspended(); return undefined;",
      ],
    ],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "Your frame stops at the await of a1, which did not suspend",
  },
  {
    name: "ignores the outcome",
    edits: [
      [
        "const outcome = suspendOn(this.#fetchAwaiter, this);\n          if (outcome !== CARRY_ON) return outcome;",
        "const outcome = suspendOn(this.#fetchAwaiter, this);",
      ],
    ],
    caughtBy: "a lazy sum waits to be started, and for each value",
    says: "Your frame carries on, though the await of a1 has suspended it",
  },
  {
    name: "resumes the successor",
    edits: [
      [
        "const outcome = suspendOn(this.#fetchAwaiter, this);\n          if (outcome !== CARRY_ON) return outcome;",
        "const outcome = suspendOn(this.#fetchAwaiter, this); if (outcome !== CARRY_ON) return outcome?.resume();",
      ],
    ],
    caughtBy: "passes on a successor",
    says: "Your code runs the successor itself, by a nested call",
  },
  {
    name: "counts as done in every await",
    edits: [
      [
        "const outcome = suspendOn(this.#fetchAwaiter, this);",
        'const outcome = suspendOn(this.#fetchAwaiter, this, "done");',
      ],
    ],
    caughtBy: "a lazy sum waits to be started, and for each value",
    says: "Your frame counts as done in the await of a1, so it could never be resumed",
  },
  {
    name: "fetches eleven values",
    edits: [[">= 10", "> 10"]],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "Your loop goes as far as fetch(10)",
  },
  {
    name: "fetches nothing",
    edits: [[">= 10", "< 10"]],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "Your frame never calls fetch",
  },
  {
    name: "counts from 1",
    edits: [
      ["#index = 0", "#index = 1"],
      [">= 10", "> 10"],
    ],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "Your first call is fetch(1)",
  },
  {
    name: "never counts",
    edits: [["          this.#index++;\n", ""]],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "Your frame calls fetch(0) again and again",
  },
  {
    name: "counts twice",
    edits: [["this.fetch(this.#index)", "this.fetch(this.#index++)"]],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "After fetch(0) comes fetch(2)",
  },
  {
    name: "leaves the loop after one lap",
    edits: [
      ['this.#index++;\n          this.#resumePoint = "test";', 'this.#resumePoint = "return";'],
    ],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "Your frame fetches once only",
  },
  {
    name: "keeps only the last result",
    edits: [["this.#total +=", "this.#total ="]],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "returnValue is given the last result alone",
  },
  {
    name: "starts with no total",
    edits: [["#total = 0;", "#total;"]],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "returnValue is given NaN, where the sum of the ten results is due",
  },
  {
    name: "adds up the indices",
    edits: [
      [
        "this.#total += this.#fetchAwaiter.awaitResume();",
        "this.#fetchAwaiter.awaitResume(); this.#total += this.#index;",
      ],
    ],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "returnValue is given 45, which is not the total of what the ten calls",
  },
  {
    name: "resets the total on entry",
    edits: [["    for (;;) {", "    this.#total = 0;\n    for (;;) {"]],
    caughtBy: "a lazy sum waits to be started, and for each value",
    says: "Your total goes wrong when the frame suspends",
  },
  {
    name: "resets the resume point on entry",
    edits: [["    for (;;) {", '    this.#resumePoint = "initialSuspend";\n    for (;;) {']],
    caughtBy: "a lazy sum waits to be started, and for each value",
    says: "Your resume point goes wrong when the frame suspends",
  },
  {
    name: "loses the awaiter between calls",
    edits: [["    for (;;) {", "    this.#hookAwaiter = undefined;\n    for (;;) {"]],
    caughtBy: "a lazy sum waits to be started, and for each value",
    says: "Your awaiter goes wrong when the frame suspends",
  },
  {
    name: "shares the total between frames",
    edits: [
      [
        "this.#total += this.#fetchAwaiter.awaitResume();",
        "SumFrame.total = (this.#index ? SumFrame.total : 0) + this.#fetchAwaiter.awaitResume();",
      ],
      ["this.promise().returnValue(this.#total);", "this.promise().returnValue(SumFrame.total);"],
    ],
    caughtBy: "two sums never disturb each other",
    says: "A sum that is right by itself gives 3645, not 45, beside another",
  },
  {
    name: "tells the promise after the final await",
    edits: [
      ["this.promise().returnValue(this.#total);", ""],
      [
        'const outcome = suspendOn(this.#hookAwaiter, this, "done");',
        'const outcome = suspendOn(this.#hookAwaiter, this, "done");this.promise().returnValue(this.#total);',
      ],
    ],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "Your frame calls returnValue too late",
  },
  {
    name: "destroys itself though the final await suspends",
    edits: [
      [
        'const outcome = suspendOn(this.#hookAwaiter, this, "done");\n          if (outcome !== CARRY_ON) return outcome;',
        'const outcome = suspendOn(this.#hookAwaiter, this, "done"); if (outcome !== CARRY_ON) { this.destroy(); return outcome; }',
      ],
    ],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "The final await suspended, and your frame destroyed itself all the same",
  },
  {
    name: "marks itself suspended after each await",
    edits: [
      [
        "const outcome = suspendOn(this.#fetchAwaiter, this);\n          if (outcome !== CARRY_ON) return outcome;",
        "const outcome = suspendOn(this.#fetchAwaiter, this); if (outcome !== CARRY_ON) { this.markSuspended(); return outcome; }",
      ],
    ],
    caughtBy: "survives being resumed from inside a suspend",
    says: "The frame was already done when this line marked it suspended",
  },
  {
    name: "destroys itself while running",
    edits: [['this.markSuspended("done");\n          this.destroy();', "this.destroy();"]],
    caughtBy: "frees itself if the final await does not suspend",
    says: "destroy() refuses a frame that is running, as this one is",
  },
  {
    name: "only dismantles itself",
    edits: [
      [
        'this.markSuspended("done");\n          this.destroy();',
        'this.markSuspended("done"); this.dismantle();',
      ],
    ],
    caughtBy: "frees itself if the final await does not suspend",
    says: "The promise's destructor ran, but the frame was never destroyed",
  },
  {
    name: "starts all the fetches at once",
    edits: [
      [
        "this.#fetchAwaiter = this.fetch(this.#index);",
        "this.all ??= Array.from({ length: 10 }, (_, at) => this.fetch(at)); this.#fetchAwaiter = this.all[this.#index];",
      ],
    ],
    caughtBy: "each fetch comes after the last has given its value",
    says: "Your frame starts the next fetch before this one has given its value",
  },
  {
    name: "counts after suspendOn",
    edits: [
      ["          this.#index++;\n", ""],
      [
        "const outcome = suspendOn(this.#fetchAwaiter, this);",
        "const outcome = suspendOn(this.#fetchAwaiter, this); this.#index++;",
      ],
    ],
    caughtBy: "survives being resumed from inside a suspend",
    says: "The index goes up only after suspendOn has returned",
  },
  {
    name: "ends the initial await only if it is ready",
    edits: [
      ["this.#hookAwaiter.awaitResume();\n          this.#resumePoint", "this.#resumePoint"],
      [
        "suspendOn(this.#hookAwaiter, this);",
        "suspendOn(this.#hookAwaiter, this); if (outcome === CARRY_ON) this.#hookAwaiter.awaitResume();",
      ],
    ],
    caughtBy: "a lazy sum waits to be started, and for each value",
    says: "Your frame ends an await that is ready, but not the initial await",
  },
  {
    name: "asks awaitReady itself as well",
    edits: [
      [
        "const outcome = suspendOn(this.#fetchAwaiter, this);",
        "const outcome = this.#fetchAwaiter.awaitReady() ? suspendOn(this.#fetchAwaiter, this) : undefined;",
      ],
    ],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "awaitReady is asked twice for the await of a1. suspendOn asks it",
  },
  {
    name: "does not keep the final awaiter",
    of: "answer",
    edits: [
      [
        "this.#awaiter = this.promise().finalSuspend();",
        "this.last = this.promise().finalSuspend();",
      ],
      ["suspendOn(this.#awaiter,", "suspendOn(this.last ?? this.#awaiter,"],
    ],
    caughtBy: "frees itself if the final await does not suspend",
    says: "When the final await is to be ended, the frame holds an earlier awaiter",
  },
  {
    name: "dismantles itself as well",
    edits: [["this.destroy();", "this.dismantle(); this.destroy();"]],
    caughtBy: "frees itself if the final await does not suspend",
    says: "The promise is destroyed twice",
  },
  {
    name: "only names promise",
    edits: [["this.promise().initialSuspend()", "this.promise.initialSuspend()"]],
    caughtBy: "an eager sum of ready values runs straight through",
    says: "this.promise is a method",
  },
  {
    name: "asks for the return object",
    edits: [
      ['case "initialSuspend": {', 'case "initialSuspend": { this.promise().getReturnObject();'],
    ],
    caughtBy: "the frame leaves the return object alone",
    says: "Your frame calls getReturnObject",
  },
  {
    name: "asks for the initial awaiter in a field",
    edits: [
      ["#hookAwaiter!: Awaiter;", "#hookAwaiter = this.promise().initialSuspend();"],
      ["          this.#hookAwaiter = this.promise().initialSuspend();\n", ""],
    ],
    caughtBy: "a new frame does nothing until it is resumed",
    says: "as it is made, in a field or the constructor",
  },
];
