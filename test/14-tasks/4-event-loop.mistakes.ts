export default [
  {
    name: "takes the first turn itself",
    edits: [["spawn(task);\n    host.soon(turn);", "spawn(task);\nturn();"]],
    caughtBy: "the task is spawned, and waits for the host to give it a turn",
    says: "first turn itself",
  },
  {
    name: "never asks for a first turn",
    edits: [["spawn(task);\n    host.soon(turn);", "spawn(task);"]],
    caughtBy: "the task is spawned, and waits for the host to give it a turn",
    says: "No turn is asked",
  },
  {
    name: "sets onChange before the spawn",
    edits: [
      [
        "executor.realTime = (): number => host.now() - epoch;",
        "executor.realTime = (): number => host.now() - epoch;\nexecutor.onChange = () => void host.soon(turn);",
      ],
    ],
    caughtBy: "the task is spawned, and waits for the host to give it a turn",
    says: "asked for twice",
  },
  {
    name: "reads the queue's length",
    edits: [["let left = executor.ready.size", "let left = (executor.ready as any).length"]],
    caughtBy: "the task's value resolves the promise, and nothing more is asked",
    says: "runs nothing",
  },
  {
    name: "looks at the result only as a turn begins",
    edits: [
      [
        "        executor.advanceTo(executor.now);\n",
        "const wasOver = result.isReady();\n        executor.advanceTo(executor.now);\n",
      ],
      ["if (result.isReady()) finish", "if (wasOver) finish"],
    ],
    caughtBy: "the task's value resolves the promise, and nothing more is asked",
    says: "does not notice",
  },
  {
    name: "leaves onChange set at the end",
    edits: [
      [
        "      executor.onChange = undefined;\n      executor.destroy();",
        "executor.onChange = () => void host.soon(turn);\nexecutor.destroy();",
      ],
    ],
    caughtBy: "the task's value resolves the promise, and nothing more is asked",
    says: "Nothing may be asked once you have finished",
  },
  {
    name: "goes on after finishing",
    edits: [
      [
        "else if (executor.ready.size > 0) host.soon(turn);",
        "if (executor.ready.size > 0) host.soon(turn);",
      ],
    ],
    caughtBy: "the task's value resolves the promise, and nothing more is asked",
    says: "Return at that point",
  },
  {
    name: "gives the executor the host's clock",
    edits: [["host.now() - epoch", "host.now()"]],
    caughtBy: "the executor's clock carries on from where it was, at the host's pace",
    says: "The gap that there was",
  },
  {
    name: "starts the clock again",
    edits: [["host.now() - executor.now", "host.now()"]],
    caughtBy: "the executor's clock carries on from where it was, at the host's pace",
    says: "again from 0",
  },
  {
    name: "reads the host's clock only as a turn begins",
    edits: [
      ["    executor.realTime = (): number => host.now() - epoch;\n", ""],
      ["advanceTo(executor.now)", "advanceTo(host.now() - epoch)"],
    ],
    caughtBy: "the executor's clock carries on from where it was, at the host's pace",
    says: "stands still",
  },
  {
    name: "sets realTime to a number",
    edits: [
      [
        "executor.realTime = (): number => host.now() - epoch;",
        "executor.realTime = (host.now() - epoch) as never;",
      ],
    ],
    caughtBy: "the task is spawned, and waits for the host to give it a turn",
    says: "set to a number",
  },
  {
    name: "reads the clock inside realTime",
    edits: [["host.now() - epoch;", "executor.now + host.now() - epoch;"]],
    caughtBy: "the task is spawned, and waits for the host to give it a turn",
    says: "must not read it",
  },
  {
    name: "empties the ready queue in one turn",
    edits: [["left > 0 && !result", "executor.ready.size > 0 && !result"]],
    caughtBy: "a task that keeps giving way cannot keep the host out",
    says: "as were ready when it began",
  },
  {
    name: "lets onChange ask during a turn",
    edits: [
      [
        "function turn(): void {\n      executor.onChange = undefined;",
        "function turn(): void {\nexecutor.onChange = () => void host.soon(turn);",
      ],
    ],
    caughtBy: "a task that keeps giving way cannot keep the host out",
    says: "While a turn runs",
  },
  {
    name: "counts up to a size that shrinks",
    edits: [
      [
        "let left = executor.ready.size; left > 0 && !result.isReady(); left--",
        "let ran = 0; ran < Math.min(executor.ready.size, 9) && !result.isReady(); ran++",
      ],
    ],
    caughtBy: "a turn runs every task that was ready, until the main one has finished",
    says: "ready.size shrinks",
  },
  {
    name: "runs on after the task has finished",
    edits: [["left > 0 && !result.isReady()", "left > 0"]],
    caughtBy: "a turn runs every task that was ready, until the main one has finished",
    says: "goes on after the main",
  },
  {
    name: "gives the host a time in place of a delay",
    edits: [["timer.due - executor.now", "timer.due"]],
    caughtBy: "a sleep asks the host for the time that is left, and again if woken early",
    says: "which is a time",
  },
  {
    name: "mixes the two clocks",
    edits: [["timer.due - executor.now", "timer.due - host.now()"]],
    caughtBy: "a sleep asks the host for the time that is left, and again if woken early",
    says: "host's clock is subtracted",
  },
  {
    name: "polls for a timer",
    edits: [["host.after(timer.due - executor.now, turn)", "host.soon(turn)"]],
    caughtBy: "a sleep asks the host for the time that is left, and again if woken early",
    says: "keep the processor busy",
  },
  {
    name: "overlooks the timers",
    edits: [["const cancel = timer\n", "const cancel = timer && false\n"]],
    caughtBy: "a sleep asks the host for the time that is left, and again if woken early",
    says: "timer is overlooked",
  },
  {
    name: "trusts after to be on time",
    edits: [
      [
        "host.after(timer.due - executor.now, turn)",
        "host.after(timer.due - executor.now, () => {\nexecutor.onChange = undefined;\nexecutor.withdraw(timer.item);\nexecutor.schedule(timer.item);\nturn();\n})",
      ],
    ],
    caughtBy: "a sleep asks the host for the time that is left, and again if woken early",
    says: "whenever after calls back",
  },
  {
    name: "never fires the timers",
    edits: [["        executor.advanceTo(executor.now);\n", ""]],
    caughtBy: "a turn fires the timers that are due, and runs their tasks",
    says: "Nothing fires",
  },
  {
    name: "fires the timers last",
    edits: [
      ["        executor.advanceTo(executor.now);\n", ""],
      [
        "if (result.isReady()) finish(resolve, result.get());",
        "        executor.advanceTo(executor.now);\nif (result.isReady()) finish(resolve, result.get());",
      ],
    ],
    caughtBy: "a turn fires the timers that are due, and runs their tasks",
    says: "too late for its task",
  },
  {
    name: "leaves onChange set when a timer's turn begins",
    edits: [
      ["function turn(): void {\n      executor.onChange = undefined;", "function turn(): void {"],
    ],
    caughtBy: "a turn fires the timers that are due, and runs their tasks",
    says: "takes that for a wake-up",
  },
  {
    name: "takes an empty executor for a deadlock",
    edits: [
      [
        "host.whenDrained((): void => finish(reject, new Deadlock(executor.snapshot())))",
        "finish(reject, new Deadlock(executor.snapshot())) as never",
      ],
    ],
    caughtBy: "a wake-up from outside swaps the request for one soon",
    says: "no deadlock yet",
  },
  {
    name: "never sets onChange",
    edits: [["executor.onChange = (): void => {", "const onChange = (): void => {"]],
    caughtBy: "a wake-up from outside swaps the request for one soon",
    says: "Nothing reacts",
  },
  {
    name: "leaves the old request when it is woken",
    edits: [["        cancel();\n", ""]],
    caughtBy: "a wake-up from outside swaps the request for one soon",
    says: "not taken back",
  },
  {
    name: "asks at every wake-up",
    edits: [["        executor.onChange = undefined;\n        cancel();\n", "cancel();\n"]],
    caughtBy: "a wake-up from outside swaps the request for one soon",
    says: "a turn of its own",
  },
  {
    name: "takes another turn when the host drains",
    edits: [
      [
        "host.whenDrained((): void => finish(reject, new Deadlock(executor.snapshot())))",
        "host.whenDrained(turn)",
      ],
    ],
    caughtBy: "a host that drains means a deadlock",
    says: "No turn could help",
  },
  {
    name: "destroys before the snapshot",
    edits: [
      [
        "new Deadlock(executor.snapshot())",
        "new Deadlock(finish(() => {}, 0) ?? executor.snapshot())",
      ],
    ],
    caughtBy: "a host that drains means a deadlock",
    says: "report is empty",
  },
  {
    name: "only rejects on a deadlock",
    edits: [
      [
        "finish(reject, new Deadlock(executor.snapshot()))",
        "reject(new Deadlock(executor.snapshot()))",
      ],
    ],
    caughtBy: "however it ends, the other tasks are cancelled and no request is left",
    says: "does not call the executor's destroy",
  },
  {
    name: "has no try",
    edits: [["        finish(reject, error);", "throw error;"]],
    caughtBy: "however it ends, the other tasks are cancelled and no request is left",
    says: "nothing passes that to reject",
  },
  {
    name: "guards only the result",
    edits: [
      [
        "        finish(reject, error);",
        "if (!result.isReady()) throw error;\nfinish(reject, error);",
      ],
    ],
    caughtBy: "however it ends, the other tasks are cancelled and no request is left",
    says: "whole turn in a try",
  },
  {
    name: "resolves with the error",
    edits: [["        finish(reject, error);", "finish(resolve, error as T);"]],
    caughtBy: "however it ends, the other tasks are cancelled and no request is left",
    says: "it never reaches reject",
  },
  {
    name: "takes any request to be enough",
    edits: [
      [
        "executor.onChange = (): void => {",
        "executor.onChange = (): void => {\nif (cancel) return;",
      ],
    ],
    caughtBy: "a wake-up from outside swaps the request for one soon",
    says: "in place",
  },
  {
    name: "wakes only for a ready task",
    edits: [
      [
        "executor.onChange = (): void => {",
        "executor.onChange = (): void => {\nif (executor.ready.size === 0) return;",
      ],
    ],
    caughtBy: "an executor that is destroyed from outside ends the run",
    says: "destroy() calls it too",
  },
  {
    name: "rests as well as asking for a turn",
    edits: [["else rest();", "if (!result.isReady()) rest();"]],
    caughtBy: "a task that keeps giving way cannot keep the host out",
    says: "join them by else",
  },
  {
    name: "puts a timer before a ready task",
    edits: [
      [
        "else if (executor.ready.size > 0)",
        "else if (!executor.timers.first && executor.ready.size > 0)",
      ],
    ],
    caughtBy: "a ready task does not wait for another's timer",
    says: "although a task is ready",
  },
  {
    name: "throws the Deadlock",
    edits: [
      [
        "finish(reject, new Deadlock(executor.snapshot()))",
        "{ throw new Deadlock(executor.snapshot()); }",
      ],
    ],
    caughtBy: "a host that drains means a deadlock",
    says: "thrown at the host",
  },
  {
    name: "fires the timers only when nothing is ready",
    edits: [
      [
        "executor.advanceTo(executor.now);",
        "if (executor.ready.size === 0) executor.advanceTo(executor.now);",
      ],
    ],
    caughtBy: "a timer fires while other tasks are busy",
    says: "Only some turns",
  },
  {
    name: "counts the delay from the start of the turn",
    edits: [
      ["executor.advanceTo(executor.now);", "began = executor.now;\nexecutor.advanceTo(began);"],
      [
        "    const result = executor.spawn(task);",
        "let began = 0;\nconst result = executor.spawn(task);",
      ],
      ["timer.due - executor.now", "timer.due - began"],
    ],
    caughtBy: "the time that a turn takes is not waited for again",
    says: "from the start of the turn",
  },
];
