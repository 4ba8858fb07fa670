export default [
  {
    name: "saves only what a call would keep",
    edits: [["ax: this.machine.ax }", "ax: 0 }"]],
    caughtBy: "a thread that is alone gets one turn after another",
    says: "does not save ax",
  },
  {
    name: "does not put ax back",
    edits: [["thread.ax)", "0)"]],
    caughtBy: "a thread that is alone gets one turn after another",
    says: "does not get it back",
  },
  {
    name: "leaves the timer set for main",
    edits: [["      this.machine.clearTimer();\n", ""]],
    caughtBy: "main is never interrupted",
    says: "call it off",
  },
  {
    name: "does not jump to the thread",
    edits: [["jump(this.machine, thread.context, thread.ax);", ""]],
    caughtBy: "a thread runs to its end, and then main carries on",
    says: "It must jump",
  },
  {
    name: "gives main 1",
    edits: [
      [
        "jump(this.machine, this.#main as Context, 0);",
        "jump(this.machine, this.#main as Context, 1);",
      ],
    ],
    caughtBy: "with no threads, run returns 0",
    says: "leave 0 in ax",
  },
  {
    name: "goes on when the queue is empty",
    edits: [
      [
        "if (thread) {",
        "if (!thread) jump(this.machine, this.#main as Context, 0);\nif (this.#main) {",
      ],
    ],
    caughtBy: "with no threads, run returns 0",
    says: "queue was empty",
  },
  {
    name: "does not queue a new thread",
    edits: [["this.#ready.push({ context, ax: 0 });", ""]],
    caughtBy: "a thread runs to its end, and then main carries on",
    says: "never had a turn",
  },
  {
    name: "runs a new thread at once",
    edits: [
      [
        "this.#ready.push({ context, ax: 0 });",
        "this.#ready.push({ context, ax: 0 });this.#next();",
      ],
    ],
    caughtBy: "a thread runs to its end, and then main carries on",
    says: "must only queue",
  },
  {
    name: "takes the newest thread",
    edits: [["this.#ready.shift()", "this.#ready.pop()"]],
    caughtBy: "short threads run one after another, and then main carries on",
    says: "newest thread",
  },
  {
    name: "leaves the thread in the queue",
    edits: [["this.#ready.shift()", "this.#ready[0]"]],
    caughtBy: "a thread runs to its end, and then main carries on",
    says: "used a second time",
  },
  {
    name: "drops an interrupted thread",
    edits: [["this.#ready.push({ context: capture(this.machine), ax: this.machine.ax });", ""]],
    caughtBy: "a thread that is alone gets one turn after another",
    says: "never had another turn",
  },
  {
    name: "puts an interrupted thread at the front",
    edits: [
      [
        "this.#ready.push({ context: capture(this.machine), ax: this.machine.ax });",
        "this.#ready.unshift({ context: capture(this.machine), ax: this.machine.ax });",
      ],
    ],
    caughtBy: "a thread that never yields does not starve another",
    says: "got the next turn too",
  },
  {
    name: "has a handler that does nothing",
    edits: [["() => this.#interrupt()", "() => this.#interrupt"]],
    caughtBy: "a thread that never yields does not starve another",
    says: "no switch came of it",
  },
  {
    name: "does not switch at an interrupt",
    edits: [
      [
        "this.#ready.push({ context: capture(this.machine), ax: this.machine.ax });\n    this.#next();",
        "this.#ready.push({ context: capture(this.machine), ax: this.machine.ax });",
      ],
    ],
    caughtBy: "a thread that is alone gets one turn after another",
    says: "ran on without",
  },
  {
    name: "lets a thread have what is left of a turn",
    edits: [
      [
        "this.machine.setTimer(this.slice, () => this.#interrupt());",
        "if (!this.isTicking) this.machine.setTimer(this.slice, () => this.#interrupt()); this.isTicking = true;",
      ],
      ["this.#isOverdue = true;", "this.#isOverdue = true; this.isTicking = false;"],
      ["this.machine.clearTimer();", "this.machine.clearTimer(); this.isTicking = false;"],
    ],
    caughtBy: "a turn that follows a short one is a whole turn",
    says: "what was left",
  },
  {
    name: "takes the steps for a time",
    edits: [["setTimer(this.slice,", "setTimer(this.machine.steps + this.slice,"]],
    caughtBy: "a thread that never yields does not starve another",
    says: "just this.slice",
  },
  {
    name: "restarts the timer in spawn",
    edits: [
      [
        "this.#ready.push({ context, ax: 0 });",
        "this.#ready.push({ context, ax: 0 });this.machine.setTimer(this.slice, () => this.#interrupt());",
      ],
    ],
    caughtBy: "main is never interrupted",
    says: "spawn sets the timer",
  },
  {
    name: "passes the method by itself",
    edits: [["() => this.#interrupt()", "this.#interrupt"]],
    caughtBy: "a thread that is alone gets one turn after another",
    says: "loses its `this`",
  },
  {
    name: "gives setTimer its arguments backwards",
    edits: [
      [
        "this.machine.setTimer(this.slice, () => this.#interrupt());",
        "this.machine.setTimer(() => this.#interrupt(), this.slice);",
      ],
    ],
    caughtBy: "a thread runs to its end, and then main carries on",
    says: "and then a function",
  },
  {
    name: "interrupts a masked thread",
    edits: [["if (this.#masks > 0) return;", ""]],
    caughtBy: "a masked thread keeps the machine, and loses it as it unmasks",
    says: "even though mask",
  },
  {
    name: "forgets a timer that went off while masked",
    edits: [["if (this.#isOverdue) this.#interrupt();", ""]],
    caughtBy: "a masked thread keeps the machine, and loses it as it unmasks",
    says: "did not make up for it",
  },
  {
    name: "switches at every unmask",
    edits: [["if (this.#isOverdue) this.#interrupt();", "this.#interrupt();"]],
    caughtBy: "a thread that unmasks with time left carries on, until that runs out",
    says: "has not gone off",
  },
  {
    name: "loses the thread at unmask",
    edits: [
      [
        "if (this.#isOverdue) this.#interrupt();",
        "if (this.#isOverdue && this.#masks === 0) this.#next();",
      ],
    ],
    caughtBy: "a thread that is alone carries on after it unmasks",
    says: "without putting the thread back",
  },
  {
    name: "never counts a mask down",
    edits: [["this.#masks--;", ""]],
    caughtBy: "a thread that unmasks with time left carries on, until that runs out",
    says: "takes the thread for masked",
  },
  {
    name: "keeps a flag and not a count",
    edits: [["this.#masks--;", "this.#masks = 0;"]],
    caughtBy: "masks nest",
    says: "an outer mask is still open",
  },
  {
    name: "lets the timer through after an inner unmask",
    edits: [
      ["if (this.#masks > 0) return;", "if (this.#masks > 0 && !this.isOpen) return;"],
      ["this.#masks--;", "this.#masks--;this.isOpen = !this.#isOverdue;"],
      ["this.#masks++;", "this.#masks++;this.isOpen = false;"],
    ],
    caughtBy: "an inner pair of masks changes nothing, before or after the time runs out",
    says: "undid two masks",
  },
  {
    name: "clears the note at every mask",
    edits: [["this.#masks++;", "this.#masks++;this.#isOverdue = false;"]],
    caughtBy: "an inner pair of masks changes nothing, before or after the time runs out",
    says: "a nested mask",
  },
  {
    name: "stays overdue",
    edits: [["    this.#isOverdue = false;\n    if (thread)", "    if (thread)"]],
    caughtBy: "one thread's overdue timer is not held against the next",
    says: "in an earlier turn",
  },
  {
    name: "gives a new slice at unmask",
    of: "answer",
    edits: [
      [
        "if (left > 0) this.machine.setTimer(left,",
        "if (left > 0) this.machine.setTimer(this.slice,",
      ],
    ],
    caughtBy: "a thread that unmasks with time left carries on, until that runs out",
    says: "must not buy",
  },
  {
    name: "never finds the time run out",
    of: "answer",
    edits: [["else this.#interrupt();", ""]],
    caughtBy: "a masked thread keeps the machine, and loses it as it unmasks",
    says: "mask calls the timer off",
  },
  {
    name: "lets a thread that is alone run on with no timer",
    edits: [
      ["if (this.#masks > 0) return;", "if (this.#masks > 0 || this.#ready.length === 0) return;"],
    ],
    caughtBy: "a thread that was alone must share with one that it spawns",
    says: "No timer was set",
  },
  {
    name: "shares the count of masks",
    edits: [
      ["#masks = 0;", "static masks = 0;"],
      ["this.#masks++", "Threads.masks++"],
      ["this.#masks--", "Threads.masks--"],
      ["this.#masks > 0", "Threads.masks > 0"],
    ],
    caughtBy: "a mask on one machine does not hold up another",
    says: "All Threads share",
  },
];
