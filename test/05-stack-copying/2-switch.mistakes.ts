export default [
  {
    name: "pushes the return address before the argument",
    edits: [
      ["task.base - WORD, task.argument", "task.base - WORD, this.#exit"],
      ["2 * WORD, this.#exit", "2 * WORD, task.argument"],
    ],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "You pushed the return address",
  },
  {
    name: "notes the scheduler's place only once",
    edits: [["this.#scheduler = capture", "this.#scheduler ??= capture"]],
    caughtBy: "the scheduler's variables are not part of a task",
    says: "That is where an earlier",
  },
  {
    name: "saves up to the base of the latest task to start",
    edits: [
      ["save(this.machine, task.base,", "save(this.machine, this.base,"],
      ["task.base = machine.sp;", "task.base = this.base = machine.sp;"],
    ],
    caughtBy: "each task has a base of its own",
    says: "You saved the stack beyond",
  },
  {
    name: "leaves the task running after it yields",
    edits: [["    this.running = undefined;\n", ""]],
    caughtBy: "two tasks share the stack without meeting",
    says: "yield does not clear `running`",
  },
  {
    name: "ignores the buffer size",
    edits: [["task.base, this.bufferBytes)", "task.base)"]],
    caughtBy: "a task that outgrows the switcher's buffer is a fault",
    says: "This switcher's bufferBytes is 40",
  },
  {
    name: "runs the task with machine.call",
    edits: [
      [
        "    task.base = machine.sp;\n",
        "machine.call(task.entry, task.argument);\n    task.base = machine.sp;\n",
      ],
    ],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "That runs the task to its end",
  },
  {
    name: "restores a task that has not started",
    edits: [["if (task.snapshot) {", "if (!task.finished) {"]],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "restore was given no snapshot",
  },
  {
    name: "never sets ip",
    edits: [["    machine.ip = task.entry;\n", ""]],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "ip is still in the scheduler",
  },
  {
    name: "writes before lowering sp",
    edits: [
      ["task.base - WORD,", "task.base,"],
      ["task.base - 2 * WORD,", "task.base - WORD,"],
    ],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "You wrote at the scheduler's sp or",
  },
  {
    name: "never lowers sp",
    edits: [["    machine.sp = task.base - 2 * WORD;\n", ""]],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "sp is no lower than",
  },
  {
    name: "lowers sp by one word",
    edits: [["    machine.sp = task.base - 2 * WORD;\n", "machine.sp -= WORD;\n"]],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "The return address is just",
  },
  {
    name: "pushes a bp too",
    edits: [
      [
        "    machine.sp = task.base - 2 * WORD;\n",
        "machine.sp -= 3 * WORD; machine.write(machine.sp, machine.bp);\n",
      ],
    ],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "sp is a word below",
  },
  {
    name: "pushes the scheduler's ip",
    edits: [["WORD, this.#exit", "WORD, machine.ip"]],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "You pushed the scheduler's ip",
  },
  {
    name: "pushes no return address",
    edits: [["    machine.write(task.base - 2 * WORD, this.#exit);\n", ""]],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "You never pushed #exit, so the task",
  },
  {
    name: "passes the argument in ax",
    edits: [
      ["    machine.write(task.base - WORD, task.argument);\n", "machine.ax = task.argument;\n"],
    ],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "The argument was not pushed",
  },
  {
    name: "moves sp in words",
    cause: "words for bytes",
    edits: [["    machine.sp = task.base - 2 * WORD;\n", "machine.sp -= 2;\n"]],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "is part-way through a word",
  },
  {
    name: "sets ip from a field that is not there",
    cause: "missing register",
    edits: [["= task.entry;", "= task.ip;"]],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "What was put in ip",
  },
  {
    name: "sets running only for a new task",
    edits: [
      ["    this.running = task;\n", ""],
      ["    task.base = machine.sp;\n", "this.running = task;\n    task.base = machine.sp;\n"],
    ],
    caughtBy: "a task carries on where it yielded, at any depth",
    says: "does not leave it in `running`",
  },
  {
    name: "never captures the scheduler",
    edits: [["    this.#scheduler = capture(machine);\n", ""]],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "You jumped to a context",
  },
  {
    name: "captures the scheduler last",
    edits: [
      ["    this.#scheduler = capture(machine);\n", ""],
      [
        "    machine.ip = task.entry;\n",
        "    machine.ip = task.entry;\n    this.#scheduler = capture(machine);\n",
      ],
    ],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "That place is in the task",
  },
  {
    name: "captures the scheduler after pushing",
    edits: [
      [
        "    machine.sp = task.base - 2 * WORD;\n",
        "    machine.sp = task.base - 2 * WORD;\n    this.#scheduler = capture(machine);\n",
      ],
    ],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "The scheduler's sp is too",
  },
  {
    name: "loses r1 and r2 on the way back",
    edits: [
      [
        "    this.running = undefined;\n    jump(this.machine, this.#scheduler, 1);\n",
        "this.running = undefined;\njump(this.machine, { ...this.#scheduler, r1: 0, r2: 0 }, 1);\n",
      ],
    ],
    caughtBy: "the scheduler's variables are not part of a task",
    says: "The scheduler did not get",
  },
  {
    name: "does not jump at a yield",
    edits: [
      [
        "    this.running = undefined;\n    jump(this.machine, this.#scheduler, 1);\n",
        "this.running = undefined;\n",
      ],
    ],
    caughtBy: "a yield goes back to the scheduler",
    says: "yield left the registers in the task",
  },
  {
    name: "makes resume return 0",
    edits: [
      [
        "    this.running = undefined;\n    jump(this.machine, this.#scheduler, 1);\n",
        "    this.running = undefined;\n    jump(this.machine, this.#scheduler, 0);\n",
      ],
    ],
    caughtBy: "a yield goes back to the scheduler",
    says: "yield jumps to the scheduler",
  },
  {
    name: "marks a task finished at a yield",
    edits: [
      [
        "    task.snapshot = save(this.machine, task.base, this.bufferBytes);\n",
        "    task.snapshot = save(this.machine, task.base, this.bufferBytes);\ntask.finished = true;\n",
      ],
    ],
    caughtBy: "a yield goes back to the scheduler",
    says: "You marked a task finished",
  },
  {
    name: "does not mark a task finished",
    edits: [["    task.finished = true;\n", ""]],
    caughtBy: "a new task runs with its argument, and then the scheduler carries on",
    says: "#finish does not mark the task",
  },
  {
    name: "never sets base",
    edits: [
      [
        "    task.base = machine.sp;\n    machine.write(task.base - WORD, task.argument);\n    machine.write(task.base - 2 * WORD, this.#exit);\n    machine.sp = task.base - 2 * WORD;\n",
        "machine.sp -= 2 * WORD;\nmachine.write(machine.sp + WORD, task.argument);\nmachine.write(machine.sp, this.#exit);\n",
      ],
    ],
    caughtBy: "a yield goes back to the scheduler",
    says: "You never set task.base, so save",
  },
  {
    name: "sets base after pushing",
    edits: [
      [
        "    machine.ip = task.entry;\n",
        "    machine.ip = task.entry;\n    task.base = machine.sp;\n",
      ],
    ],
    caughtBy: "a yield goes back to the scheduler",
    says: "That is too low, so the slice",
  },
  {
    name: "sets base at every resume",
    edits: [
      [
        "    this.#scheduler = capture(machine);\n",
        "    this.#scheduler = capture(machine);\n    task.base = machine.sp;\n",
      ],
    ],
    caughtBy: "a task's base stays where it began, wherever it is resumed from",
    says: "You set task.base again at a later",
  },
  {
    name: "takes bp for the base",
    edits: [
      ["    machine.ip = task.entry;\n", "    machine.ip = task.entry;\ntask.base = machine.bp;\n"],
    ],
    caughtBy: "a yield goes back to the scheduler",
    says: "That is above the scheduler's",
  },
  {
    name: "falls through after restoring",
    edits: [["      return;\n", ""]],
    caughtBy: "a task carries on where it yielded, at any depth",
    says: "resume started the task afresh",
  },
  {
    name: "drops the snapshot",
    edits: [["task.snapshot = save(", "save("]],
    caughtBy: "a task carries on where it yielded, at any depth",
    says: "yield did not keep what",
  },
  {
    name: "keeps the first snapshot",
    edits: [["task.snapshot = save(", "task.snapshot ??= save("]],
    caughtBy: "a task's base stays where it began, wherever it is resumed from",
    says: "That is an earlier yield",
  },
  {
    name: "keeps one snapshot for all tasks",
    edits: [
      ["task.snapshot = save(", "task.snapshot = this.last = save("],
      ["restore(machine, task.snapshot, 0);", "restore(machine, this.last, 0);"],
    ],
    caughtBy: "two tasks share the stack without meeting",
    says: "That is another task's place",
  },
  {
    name: "saves after jumping",
    edits: [
      [
        "    task.snapshot = save(this.machine, task.base, this.bufferBytes);\n    this.running = undefined;\n    jump(this.machine, this.#scheduler, 1);\n",
        "    this.running = undefined;\n    jump(this.machine, this.#scheduler, 1);\n    task.snapshot = save(this.machine, task.base, this.bufferBytes);\n",
      ],
    ],
    caughtBy: "a task carries on where it yielded, at any depth",
    says: "The snapshot does not have",
  },
  {
    name: "jumps without restoring",
    edits: [["restore(machine, task.snapshot, 0);", "jump(machine, task.snapshot.context, 0);"]],
    caughtBy: "two tasks share the stack without meeting",
    says: "A jump brings back only",
  },
  {
    name: "does nothing for a paused task",
    edits: [["restore(machine, task.snapshot, 0);", ""]],
    caughtBy: "a task carries on where it yielded, at any depth",
    says: "resume left the registers alone",
  },
  {
    name: "makes yield return 1",
    edits: [["restore(machine, task.snapshot, 0);", "restore(machine, task.snapshot, 1);"]],
    caughtBy: "a task carries on where it yielded, at any depth",
    says: "What resume leaves in ax goes to the task",
  },
  {
    name: "takes 0 for no argument",
    edits: [
      [
        "    machine.ip = task.entry;\n",
        "machine.ip = task.entry;\nif (!task.argument) machine.write((machine.sp += WORD), this.#exit);\n",
      ],
    ],
    caughtBy: "a yield goes back to the scheduler",
    says: "An argument of 0 is",
  },
  {
    name: "shares the scheduler's place among all Switchers",
    edits: [
      [
        "  #scheduler!: Context;",
        "get #scheduler() { return Switcher.place; }\nset #scheduler(place) { Switcher.place = place; }",
      ],
    ],
    caughtBy: "each Switcher goes back to its own scheduler",
    says: "All your Switchers share",
  },
];
