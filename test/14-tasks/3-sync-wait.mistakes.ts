export default [
  {
    name: "makes an executor of its own",
    edits: [["  try {", "executor = new Executor();\ntry {"]],
    caughtBy: "gives the value of a task that never waits",
    says: "second parameter",
  },
  {
    name: "returns the future",
    edits: [["return result.get();", "return result as T;"]],
    caughtBy: "gives the value of a task that never waits",
    says: "returns the future",
  },
  {
    name: "waits by then",
    edits: [
      [
        "    while (!result.isReady()) {",
        "let isOver = false;\nresult.then(() => (isOver = true), () => {});\nwhile (!isOver) {",
      ],
    ],
    caughtBy: "gives the value of a task that never waits",
    says: "would not run until",
  },
  {
    name: "never steps",
    edits: [["if (!executor.step()) throw new Deadlock(executor.snapshot());", "break;"]],
    caughtBy: "gives the value of a task that never waits",
    says: "has not run",
  },
  {
    name: "never moves the clock",
    edits: [["executor.step()", "executor.runNext()"]],
    caughtBy: "gives the task's value, however long that takes",
    says: "while a timer is set",
  },
  {
    name: "returns the error",
    edits: [
      ["return result.get();", "try { return result.get(); } catch (error) { return error as T; }"],
    ],
    caughtBy: "throws the task's error",
    says: "not thrown on",
  },
  {
    name: "runs until nothing can",
    edits: [
      [
        "    while (!result.isReady()) {",
        "    while (executor.step());\n    while (!result.isReady()) {",
      ],
    ],
    caughtBy: "stops when the task has finished, and no later",
    says: "run dry",
  },
  {
    name: "steps twice on each lap",
    edits: [
      [
        "if (!executor.step()) throw new Deadlock(executor.snapshot());",
        "executor.step();\nif (!executor.step() && !result.isReady()) throw new Deadlock(executor.snapshot());",
      ],
    ],
    caughtBy: "stops when the task has finished, and no later",
    says: "even in a condition",
  },
  {
    name: "ignores what step says",
    edits: [["if (!executor.step()) throw new Deadlock(executor.snapshot());", "executor.step();"]],
    caughtBy: "a deadlock lists who waits for whom",
    says: "what a false from step() means",
  },
  {
    name: "reads a result that never came",
    edits: [["throw new Deadlock(executor.snapshot())", "break"]],
    caughtBy: "a deadlock lists who waits for whom",
    says: "goes on to get()",
  },
  {
    name: "gives Deadlock the executor",
    edits: [["executor.snapshot()", "executor as never"]],
    caughtBy: "a deadlock lists who waits for whom",
    says: "snapshot() returns",
  },
  {
    name: "tidies up before it looks",
    edits: [
      [
        "new Deadlock(executor.snapshot())",
        "new Deadlock(executor.destroy() ?? executor.snapshot())",
      ],
    ],
    caughtBy: "a deadlock lists who waits for whom",
    says: "lists nobody",
  },
  {
    name: "never destroys the executor",
    edits: [["  } finally {\n    executor.destroy();\n  }", "} finally {}"]],
    caughtBy: "however it ends, the executor has been destroyed",
    says: "never cancelled",
  },
  {
    name: "destroys only after a value",
    edits: [
      ["  } finally {\n    executor.destroy();\n  }", "} finally {}"],
      ["return result.get();", "const value = result.get();\nexecutor.destroy();\nreturn value;"],
    ],
    caughtBy: "however it ends, the executor has been destroyed",
    says: "get() throws",
  },
  {
    name: "does not destroy after a deadlock",
    edits: [
      ["  } finally {\n    executor.destroy();\n  }", "} finally {}"],
      ["return result.get();", "executor.destroy();\nreturn result.get();"],
    ],
    caughtBy: "however it ends, the executor has been destroyed",
    says: "Throwing the Deadlock",
  },
  {
    name: "destroys on each path that it thought of",
    edits: [
      ["  } finally {\n    executor.destroy();\n  }", "} finally {}"],
      ["return result.get();", "executor.destroy();\nreturn result.get();"],
      [
        "new Deadlock(executor.snapshot())",
        "[new Deadlock(executor.snapshot()), executor.destroy()][0]",
      ],
    ],
    caughtBy: "however it ends, the executor has been destroyed",
    says: "step() can throw",
  },
  {
    name: "spawns before the try",
    edits: [
      [
        "  try {\n    const result = executor.spawn(task);\n",
        "    const result = executor.spawn(task);\ntry {\n",
      ],
    ],
    caughtBy: "however it ends, the executor has been destroyed",
    says: "before your try",
  },
  {
    name: "does not call isReady",
    edits: [["!result.isReady()", "result.isReady"]],
    caughtBy: "gives the value of a task that never waits",
    says: "though the task has finished",
  },
  {
    name: "gives up after 1,000 steps",
    edits: [
      ["    while (!result.isReady()) {", "let steps = 0;\nwhile (!result.isReady()) {"],
      ["!executor.step()", "++steps > 1000 || !executor.step()"],
    ],
    caughtBy: "takes as many steps as the task needs",
    says: "gives up after 1,000 steps",
  },
];
