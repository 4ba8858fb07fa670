export default [
  {
    name: "suspends when it is free",
    edits: [["return line.first !== place;", "return line.first === place;"]],
    caughtBy: "a free mutex is taken with no suspension",
    says: "Your awaitSuspend suspends when the mutex is free",
  },
  {
    name: "never suspends",
    edits: [["return line.first !== place;", "return false;"]],
    caughtBy: "a task waits while another holds the mutex",
    says: "Your mutex lets a task in while another holds it",
  },
  {
    name: "returns the function",
    edits: [["return { destroy: leave };", "return leave;"]],
    caughtBy: "a free mutex is taken with no suspension",
    says: "awaitResume returns a function",
  },
  {
    name: "gives no guard",
    edits: [["return { destroy: leave };", ""]],
    caughtBy: "a free mutex is taken with no suspension",
    says: "awaitResume must return the guard",
  },
  {
    name: "unlocks when the await is over",
    edits: [["if (!hasGuard) leave();", "leave();"]],
    caughtBy: "the holder keeps the mutex when its await is over",
    says: "Your awaiter's destroy lets go of the mutex",
  },
  {
    name: "has a guard that does nothing",
    edits: [["return { destroy: leave };", "return { destroy() {} };"]],
    caughtBy: "destroying the guard frees the mutex, or passes it on",
    says: "The last holder's guard was destroyed with nobody",
  },
  {
    name: "wakes an empty line",
    edits: [["wasHolder && line.first)", "wasHolder)"]],
    caughtBy: "destroying the guard frees the mutex, or passes it on",
    says: "You wake or look at a task that",
  },
  {
    name: "wakes nobody",
    edits: [["if (wasHolder && line.first) wake(line.first.task);", ""]],
    caughtBy: "destroying the guard frees the mutex, or passes it on",
    says: "Destroying the guard wakes nobody",
  },
  {
    name: "wakes everybody",
    edits: [
      [
        "if (wasHolder && line.first) wake(line.first.task);",
        "if (wasHolder) for (const { task } of line) wake(task);",
      ],
    ],
    caughtBy: "tasks have the mutex one at a time, in the order in which they asked",
    says: "Destroying the guard wakes a task that is not next",
  },
  {
    name: "frees the mutex, and wakes the next",
    of: "answer",
    edits: [
      [
        "this.#owner = this.#waiters.shift();\n    if (this.#owner) wake(this.#owner.task);",
        "this.#owner = undefined;\n    const next = this.#waiters.shift();\n    if (next) wake(next.task);",
      ],
      ["hasGuard = true;", "hasGuard = true; this.#owner = ticket;"],
    ],
    caughtBy: "nobody can barge in between one holder and the next",
    says: "Your mutex is free between the unlock and",
  },
  {
    name: "unlocks whoever holds the mutex",
    edits: [["{ destroy: leave }", "{ destroy() { place = line.first; leave(); } }"]],
    caughtBy: "destroying a guard again does nothing",
    says: "A guard that has been destroyed once acts",
  },
  {
    name: "wakes the head whoever leaves",
    edits: [["wasHolder && ", ""]],
    caughtBy: "a cancelled waiter gives up its place",
    says: "You wake a task, or free the mutex",
  },
  {
    name: "lets a cancelled task take its turn with it",
    edits: [["if (!hasGuard) leave();", "if (!hasGuard) line.delete(place);"]],
    caughtBy: "a waiter that is cancelled when its turn has come passes the turn on",
    says: "The task before it was given the mutex",
  },
  {
    name: "keeps the mutex for a cancelled task",
    of: "answer",
    edits: [
      [
        "        this.#release(ticket);\n      },",
        "if (this.#waiters.length > 0) this.#release(ticket);\n      },",
      ],
    ],
    caughtBy: "a waiter that is cancelled when its turn has come passes the turn on",
    says: "A task was given its turn and cancelled",
  },
  {
    name: "wakes everybody after a cancellation",
    edits: [
      [
        "if (!hasGuard) leave();",
        "if (!hasGuard) { const wasNext = line.first === place; leave(); if (wasNext) for (const { task } of line) wake(task); }",
      ],
    ],
    caughtBy: "a waiter that is cancelled when its turn has come passes the turn on",
    says: "When the next holder is cancelled, you wake",
  },
  {
    name: "has no holder",
    edits: [["get holder()", "get owner()"]],
    caughtBy: "a waiter's holder is the task whose turn it is",
    says: "Your awaiter has no holder property",
  },
  {
    name: "gives its place as the holder",
    edits: [["return line.first?.task;", "return line.first;"]],
    caughtBy: "a waiter's holder is the task whose turn it is",
    says: "Your holder is not a task",
  },
  {
    name: "reads the holder once",
    edits: [
      [
        "get holder(): TaskHandle | undefined {\n        return line.first?.task;\n      },",
        "holder: line.first?.task,",
      ],
    ],
    caughtBy: "a waiter's holder is the task whose turn it is",
    says: "Your holder is a plain property, which is",
  },
  {
    name: "takes a free mutex in awaitReady",
    of: "answer",
    edits: [
      [
        "awaitReady: (): boolean => false,",
        "awaitReady: () => !this.#owner && !!(this.#owner = ticket = {}),",
      ],
    ],
    caughtBy: "a waiter's holder is the task whose turn it is",
    says: "You do not record the task that takes",
  },
  {
    name: "notes the holder when it runs",
    edits: [
      ["return line.first?.task;", "return line.holder;"],
      ["hasGuard = true;", "hasGuard = true; line.holder = place.task;"],
    ],
    caughtBy: "a waiter's holder is the task whose turn it is",
    says: "Your holder is not brought up to date",
  },
  {
    name: "has guards that go by the task",
    of: "answer",
    edits: [
      ["if (this.#owner !== ticket) return;", "if (this.#owner?.task !== ticket?.task) return;"],
    ],
    caughtBy: "a task's old guard does not free its new turn",
    says: "Your guard goes by which task holds the",
  },
  {
    name: "joins the line when it is made",
    edits: [
      ["let place: { readonly task: TaskHandle };", "const place = {}; line.add(place);"],
      ["place = { task };", "place.task = task;"],
    ],
    caughtBy: "a lock does nothing until it is awaited",
    says: "You take the mutex, join its line or",
  },
  {
    name: "words the reason otherwise",
    edits: [["`${this.name}, held by`,", "this.name,"]],
    caughtBy: "a task that locks twice waits for itself, and a snapshot says so",
    says: "Your awaiter's reason should be the mutex's name",
  },
  {
    name: "lets the holder in again",
    of: "answer",
    edits: [["if (this.#owner) {", "if (this.#owner && this.#owner.task !== task) {"]],
    caughtBy: "a task that locks twice waits for itself, and a snapshot says so",
    says: "You go by which task is asking",
  },
  {
    name: "lets a stray lock",
    cause: "lets a stray wait",
    edits: [["        executorOf(task);\n", ""]],
    caughtBy: "only a task on an executor can lock",
    says: "Nothing could ever wake it",
  },
  {
    name: "refuses a stray too late",
    of: "answer",
    edits: [
      ["        executorOf(task);\n", ""],
      [
        "this.#owner = ticket;",
        "this.#owner = ticket; hasGuard = !task.promise().executor; executorOf(task);",
      ],
    ],
    caughtBy: "only a task on an executor can lock",
    says: "The coroutine that you refused has kept the mutex",
  },
  {
    name: "lets go for a task that was refused",
    edits: [["if (!hasGuard) leave();", "place ??= line.first;\n        if (!hasGuard) leave();"]],
    caughtBy: "a coroutine that is refused frees nothing",
    says: "The refused awaiter gave up a turn",
  },
  {
    name: "shares the line between mutexes",
    edits: [
      ["new Queue<{ readonly task: TaskHandle }>()", "LINE"],
      ["/** Lets tasks", "const LINE = new Queue();\n/** Lets tasks"],
    ],
    caughtBy: "two mutexes never disturb each other",
    says: "every mutex shares it",
  },
];
