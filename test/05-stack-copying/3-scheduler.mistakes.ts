export default [
  {
    name: "takes the newest task",
    edits: [["this.#ready.shift()", "this.#ready.pop()"]],
    caughtBy: "foo and bar take turns, as they do in C",
    says: "You took the newest task",
  },
  {
    name: "looks for the running task after switching",
    edits: [
      [
        "    this.#ready.push(this.switcher.running as Task);\n    this.switcher.yield();\n",
        "    this.switcher.yield();\n    this.#ready.push(this.switcher.running as Task);\n",
      ],
    ],
    caughtBy: "a task that yields gets another turn",
    says: "The task that yielded is not in your queue",
  },
  {
    name: "queues a task again as soon as it is resumed",
    edits: [
      ["    this.#ready.push(this.switcher.running as Task);\n", ""],
      ["    if (task) this", "    if (task) this.#ready.push(task);\n    if (task) this"],
    ],
    caughtBy: "a task runs when next is called, and not before",
    says: "This task has finished, but is still",
  },
  {
    name: "gives no result when the queue is empty",
    edits: [["    else this.machine.ax = 0;\n", ""]],
    caughtBy: "with no tasks, next returns 0",
    says: "With no task waiting, next left",
  },
  {
    name: "returns 1 with nothing to do",
    edits: [["ax = 0;", "ax = 1;"]],
    caughtBy: "with no tasks, next returns 0",
    says: "With no task waiting, next put",
  },
  {
    name: "resumes without looking",
    edits: [
      [
        "if (task) this.switcher.resume(task);\n    else this.machine.ax = 0;",
        "this.switcher.resume(task);",
      ],
    ],
    caughtBy: "with no tasks, next returns 0",
    says: "The queue was empty, and next",
  },
  {
    name: "starts a task in spawn",
    edits: [
      [
        "this.#ready.push(new Task(entry, argument));",
        "this.switcher.resume(new Task(entry, argument));",
      ],
    ],
    caughtBy: "a task runs when next is called, and not before",
    says: "Only next starts a turn. main calls it when it is ready, so spawn",
  },
  {
    name: "queues nothing in spawn",
    edits: [["this.#ready.push(new Task(entry, argument));", "new Task(entry, argument);"]],
    caughtBy: "a task runs when next is called, and not before",
    says: "had not reached switcher.resume",
  },
  {
    name: "queues the entry alone",
    edits: [["this.#ready.push(new Task(entry, argument));", "this.#ready.push(entry);"]],
    caughtBy: "a task runs when next is called, and not before",
    says: "The queue must hold Tasks",
  },
  {
    name: "swaps the entry and the argument",
    edits: [
      [
        "this.#ready.push(new Task(entry, argument));",
        "this.#ready.push(new Task(argument, entry));",
      ],
    ],
    caughtBy: "a task runs when next is called, and not before",
    says: "You gave Task its entry",
  },
  {
    name: "drops the argument",
    edits: [
      ["this.#ready.push(new Task(entry, argument));", "this.#ready.push(new Task(entry, 0));"],
    ],
    caughtBy: "a task runs when next is called, and not before",
    says: "The task was not made",
  },
  {
    name: "ends the turn at a spawn",
    edits: [
      [
        "this.#ready.push(new Task(entry, argument));",
        "this.#ready.push(new Task(entry, argument)); if (this.switcher.running) this.switcher.yield();",
      ],
    ],
    caughtBy: "a task can spawn another, which waits its turn",
    says: "A turn ends once, and only",
  },
  {
    name: "runs every task in one next",
    edits: [
      [
        "if (task) this.switcher.resume(task);\n    else this.machine.ax = 0;",
        "if (!task) this.machine.ax = 0;\nelse for (const each of [task, ...this.#ready.splice(0)]) this.switcher.resume(each);",
      ],
    ],
    caughtBy: "foo and bar take turns, as they do in C",
    says: "next does not loop. The first",
  },
  {
    name: "does not switch at a yield",
    edits: [["    this.switcher.yield();\n", ""]],
    caughtBy: "a task that yields gets another turn",
    says: "Your yield returned without calling",
  },
  {
    name: "queues a new Task at a yield",
    edits: [
      [
        "    this.#ready.push(this.switcher.running as Task);\n",
        "const { entry, argument } = this.switcher.running;\nthis.#ready.push(new Task(entry, argument));\n",
      ],
    ],
    caughtBy: "a task that yields gets another turn",
    says: "That is a new Task",
  },
  {
    name: "yields to the front of the queue",
    edits: [
      [
        "    this.#ready.push(this.switcher.running as Task);\n",
        "    this.#ready.unshift(this.switcher.running as Task);\n",
      ],
    ],
    caughtBy: "foo and bar take turns, as they do in C",
    says: "The task that yielded came",
  },
  {
    name: "puts new tasks ahead of paused ones",
    edits: [
      [
        "this.#ready.push(new Task(entry, argument));",
        "this.#ready.splice(this.#ready.findLastIndex(({ snapshot }) => !snapshot) + 1, 0, new Task(entry, argument));",
      ],
    ],
    caughtBy: "a new task waits behind one that has yielded",
    says: "A new task got ahead",
  },
  {
    name: "shares the queue among all Schedulers",
    edits: [
      ["#ready: Task[] = [];", "#ready = queue;"],
      ["/**\n * Gives tasks their", "const queue: Task[] = [];\n/**\n * Gives tasks their"],
    ],
    caughtBy: "each Scheduler has a queue of its own",
    says: "All your Schedulers share one",
  },
  {
    name: "queues nobody, and resumes that",
    edits: [
      [
        "    this.#ready.push(this.switcher.running as Task);\n    this.switcher.yield();",
        "this.switcher.yield();\nthis.#ready.push(this.switcher.running);",
      ],
      [
        "const task = this.#ready.shift();\n    if (task) this.switcher.resume(task);",
        "if (this.#ready.length > 0) this.switcher.resume(this.#ready.shift());",
      ],
    ],
    caughtBy: "a task that yields gets another turn",
    says: "The task that yielded is not what",
  },
  {
    name: "puts paused tasks ahead of new ones",
    edits: [
      [
        "this.#ready.push(this.switcher.running as Task);",
        "this.#ready.splice(this.#ready.length > 1 ? 1 : this.#ready.length, 0, this.switcher.running);",
      ],
    ],
    caughtBy: "a task that finishes early leaves the others in order",
    says: "A task that yielded got",
  },
  {
    name: "sets ax after a yield",
    edits: [["    this.switcher.yield();\n", "    this.switcher.yield();\nthis.machine.ax = 0;\n"]],
    caughtBy: "a task that yields gets another turn",
    says: "ax is the result of next()",
  },
  {
    name: "stays stopped once the queue has run dry",
    edits: [
      [
        "if (task) this.switcher",
        "if (this.hasRun && !task) this.isOver = true;\nthis.hasRun ||= task;\nif (task && !this.isOver) this.switcher",
      ],
    ],
    caughtBy: "a task can be spawned after the queue has run dry",
    says: "this one was lost",
  },
  {
    name: "awaits before it resumes",
    edits: [
      ["next(): void {", "async next() {"],
      ["if (task) this.switcher.resume(task);", "if (task) this.switcher.resume(await task);"],
    ],
    caughtBy: "a task runs when next is called, and not before",
    says: "next is async",
  },
  {
    name: "skips a call that is waiting already",
    edits: [
      [
        "this.#ready.push(new Task(entry, argument));",
        "if (!this.#ready.some((task) => task.entry === entry && task.argument === argument)) this.#ready.push(new Task(entry, argument));",
      ],
    ],
    caughtBy: "two spawns of the very same call are two tasks",
    says: "You tell tasks apart",
  },
  {
    name: "forgets the task that yields",
    edits: [["    this.#ready.push(this.switcher.running as Task);\n", ""]],
    caughtBy: "a task that yields gets another turn",
    says: "The task was lost between",
  },
];
