export default [
  {
    name: "takes due for a delay",
    edits: [["this.timers.add(task, due);", "this.timers.add(task, this.now + due);"]],
    caughtBy: "scheduleAt sets a timer, for a time on the clock",
    says: "a time already",
  },
  {
    name: "steps the handle",
    edits: [["task?.resume();", "task?.step();"]],
    caughtBy: "runNext runs one ready task, the oldest",
    says: "does not run its successor",
  },
  {
    name: "leaves the task in the queue",
    edits: [["const task = this.ready.shift();", "const task = this.ready.first;"]],
    caughtBy: "runNext runs one ready task, the oldest",
    says: "first only looks",
  },
  {
    name: "runs every task",
    edits: [["task?.resume();", "task?.resume();\nif (task) this.runNext();"]],
    caughtBy: "runNext runs one ready task, the oldest",
    says: "One call runs one",
  },
  {
    name: "says whether more are ready",
    edits: [["return task !== undefined;", "return this.ready.size > 0;"]],
    caughtBy: "runNext runs one ready task, the oldest",
    says: "whatever is left",
  },
  {
    name: "resumes nobody",
    edits: [["task?.resume();", "task!.resume();"]],
    caughtBy: "runNext runs one ready task, the oldest",
    says: "empty queue",
  },
  {
    name: "removes the task after running it",
    edits: [
      ["const task = this.ready.shift();", "const task = this.ready.first;"],
      ["task?.resume();", "task?.resume();\nthis.ready.shift();"],
    ],
    caughtBy: "a task has left the ready queue by the time that it runs",
    says: "Remove it first",
  },
  {
    name: "lets the clock go back",
    edits: [["Math.max(this.now, time)", "time"]],
    caughtBy: "advanceTo moves the clock on, and never back",
    says: "turns the clock back",
  },
  {
    name: "adds the time to the clock",
    edits: [["this.now = Math.max(this.now, time);", "this.now += time;"]],
    caughtBy: "advanceTo moves the clock on, and never back",
    says: "not a delay",
  },
  {
    name: "does not move the clock",
    edits: [["this.now = Math.max(this.now, time);", ""]],
    caughtBy: "advanceTo moves the clock on, and never back",
    says: "does not move the clock",
  },
  {
    name: "takes it that there is a timer",
    edits: [["next && next.due", "next!.due"]],
    caughtBy: "advanceTo moves the clock on, and never back",
    says: "no timers",
  },
  {
    name: "fires one timer",
    edits: [["this.schedule(next.item);", "this.schedule(next.item);\nbreak;"]],
    caughtBy: "advanceTo schedules every timer that is due, and runs none",
    says: "needs a loop",
  },
  {
    name: "waits until a timer is overdue",
    edits: [["next.due <= this.now", "next.due < this.now"]],
    caughtBy: "advanceTo schedules every timer that is due, and runs none",
    says: "Use <=",
  },
  {
    name: "resumes the sleepers",
    edits: [["this.schedule(next.item);", "next.item.resume();"]],
    caughtBy: "advanceTo schedules every timer that is due, and runs none",
    says: "advanceTo runs the tasks",
  },
  {
    name: "schedules the appointment",
    edits: [["this.schedule(next.item);", "this.schedule(next as never);"]],
    caughtBy: "advanceTo schedules every timer that is due, and runs none",
    says: "The task is its item",
  },
  {
    name: "never deletes a timer",
    edits: [["this.timers.delete(next.item);", ""]],
    caughtBy: "advanceTo schedules every timer that is due, and runs none",
    says: "again and again. Delete",
  },
  {
    name: "adds to the ready queue by hand",
    edits: [["this.schedule(next.item);", "this.ready.add(next.item);"]],
    caughtBy: "advanceTo schedules every timer that is due, and runs none",
    says: "tells onChange too",
  },
  {
    name: "returns early if the clock stays",
    edits: [
      ["this.now = Math.max(this.now, time);", "if (time <= this.now) return;\nthis.now = time;"],
    ],
    caughtBy: "a timer that is due fires, even if the clock does not move",
    says: "gives up when",
  },
  {
    name: "fires by the argument",
    edits: [["next.due <= this.now", "next.due <= time"]],
    caughtBy: "a timer that is due fires, even if the clock does not move",
    says: "the clock says what is due",
  },
  {
    name: "jumps after the last ready task",
    edits: [
      [
        "if (this.runNext()) return true;",
        "if (this.runNext() && this.ready.size > 0) return true;",
      ],
    ],
    caughtBy: "the clock jumps only when nothing is ready",
    says: "had a task to run",
  },
  {
    name: "jumps and runs in one step",
    edits: [
      [
        "if (next) this.advanceTo(next.due);",
        "if (next) this.advanceTo(next.due);\nthis.runNext();",
      ],
    ],
    caughtBy: "the clock jumps only when nothing is ready",
    says: "step of its own",
  },
  {
    name: "calls runNext twice",
    edits: [
      ["if (this.runNext()) return true;", "if (this.runNext()) return this.runNext() || true;"],
    ],
    caughtBy: "the clock jumps only when nothing is ready",
    says: "Each call of runNext",
  },
  {
    name: "only sets the clock",
    edits: [["if (next) this.advanceTo(next.due);", "if (next) this.now = next.due;"]],
    caughtBy: "the clock jumps only when nothing is ready",
    says: "does not fire",
  },
  {
    name: "ticks the clock",
    edits: [["if (next) this.advanceTo(next.due);", "if (next) this.advanceTo(this.now + 1);"]],
    caughtBy: "the clock jumps only when nothing is ready",
    says: "wrong time",
  },
  {
    name: "says that a jump is nothing",
    edits: [["return next !== undefined;", "return false;"]],
    caughtBy: "the clock jumps only when nothing is ready",
    says: "true for it too",
  },
  {
    name: "never says that it is done",
    edits: [["return next !== undefined;", "return true;"]],
    caughtBy: "the clock jumps only when nothing is ready",
    says: "must return false",
  },
  {
    name: "leaves a withdrawn task's timer",
    edits: [["    this.timers.delete(task);\n", ""]],
    caughtBy: "a task that is withdrawn never runs, whether it was ready or asleep",
    says: "timer is left set",
  },
  {
    name: "leaves a withdrawn task ready",
    edits: [["    this.ready.delete(task);\n", ""]],
    caughtBy: "a task that is withdrawn never runs, whether it was ready or asleep",
    says: "left in the ready queue",
  },
  {
    name: "withdraws the first task",
    edits: [["this.ready.delete(task);", "this.ready.shift();"]],
    caughtBy: "a task that is withdrawn never runs, whether it was ready or asleep",
    says: "some other task",
  },
  {
    name: "takes the delay for a time",
    edits: [["executor.now + milliseconds", "milliseconds"]],
    caughtBy: "a sleep sets a timer, counted from the await",
    says: "A timer is set for a time",
  },
  {
    name: "reads the wall clock",
    edits: [["executor.now + milliseconds", "Date.now() + milliseconds"]],
    caughtBy: "a sleep sets a timer, counted from the await",
    says: "executor's own now",
  },
  {
    name: "sleeps on a real timer",
    cause: "real timer",
    edits: [
      [
        "executor.scheduleAt(task, executor.now + milliseconds);",
        "setTimeout(() => executor.schedule(task), milliseconds);",
      ],
    ],
    caughtBy: "a sleep sets a timer, counted from the await",
    says: "knows nothing of",
  },
  {
    name: "does not suspend for 0",
    edits: [['reason: "a timer",', 'reason: "a timer",\nawaitReady: () => milliseconds === 0,']],
    caughtBy: "a sleep sets a timer, counted from the await",
    says: "true for a delay of 0",
  },
  {
    name: "returns false, as the lesson's example does",
    edits: [
      [
        "executor.scheduleAt(task, executor.now + milliseconds);",
        "executor.scheduleAt(task, executor.now + milliseconds);\nreturn false as never;",
      ],
    ],
    caughtBy: "a sleep sets a timer, counted from the await",
    says: "never sleeps",
  },
  {
    name: "moves the clock in sleep",
    edits: [
      [
        "executor.scheduleAt(task, executor.now + milliseconds);",
        "(executor as Executor).advanceTo(executor.now + milliseconds);",
      ],
    ],
    caughtBy: "a sleep sets a timer, counted from the await",
    says: "moves the clock itself",
  },
  {
    name: "gives no reason",
    edits: [['reason: "a timer",', ""]],
    caughtBy: "a sleep sets a timer, counted from the await",
    says: "called reason",
  },
  {
    name: "returns half an awaiter",
    cause: "incomplete awaiter",
    edits: [["...suspendAlways,\n    reason", "reason"]],
    caughtBy: "a sleep sets a timer, counted from the await",
    says: "calls all three",
  },
  {
    name: "does not check the delay",
    edits: [["  requireDelay(milliseconds);\n", ""]],
    caughtBy: "sleep refuses a delay that is no delay",
    says: "requireDelay. Call",
  },
  {
    name: "gives way by sleeping for 0",
    edits: [
      [
        "export function giveWay(): Awaiter<void> {\n",
        "export function giveWay(): Awaiter<void> {\nreturn sleep(0);\n",
      ],
    ],
    caughtBy: "a task that gives way goes to the back of the ready queue",
    says: "even of 0",
  },
  {
    name: "gives way for ever",
    edits: [["executorOf(task).schedule(task)", "{}"]],
    caughtBy: "a task that gives way goes to the back of the ready queue",
    says: "without having scheduled",
  },
  {
    name: "fires by the private field",
    edits: [
      ["this.now = Math.max(this.now, time);", "if (time > this.now) this.now = time;"],
      ["next.due <= this.now", "next.due <= this.#now"],
    ],
    caughtBy: "timers fire on real time too",
    says: "stands still on real time",
  },
  {
    name: "gives way by suspendAlways",
    edits: [
      [
        "export function giveWay(): Awaiter<void> {\n",
        "export function giveWay(): Awaiter<void> {\nreturn suspendAlways;\n",
      ],
    ],
    caughtBy: "a task that gives way goes to the back of the ready queue",
    says: "shared by every coroutine",
  },
  {
    name: "takes a due of 0 for no timer",
    edits: [["if (next) this.advanceTo(next.due);", "if (next?.due) this.advanceTo(next.due);"]],
    caughtBy: "a timer that is due at 0 is a timer",
    says: "is passed over",
  },
  {
    name: "rounds the delay",
    edits: [
      [
        "requireDelay(milliseconds);",
        "requireDelay(milliseconds);\nmilliseconds = Math.round(milliseconds);",
      ],
    ],
    caughtBy: "each sleep keeps its own delay, exactly",
    says: "is rounded",
  },
];
