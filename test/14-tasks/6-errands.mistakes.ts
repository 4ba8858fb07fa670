export default [
  {
    name: "signals before the final suspension",
    edits: [
      [
        "    // Whoever is told may destroy the frame, so it must have suspended by then.\n    return { ...suspendAlways, awaitSuspend: (): void => this.onFinished?.() };\n",
        "    this.onFinished?.();\n    return suspendAlways;\n",
      ],
    ],
    caughtBy: "reports an errand that waits",
    says: "Destroyed a coroutine that is running",
  },
  {
    name: "stops the crash by never destroying the frame",
    edits: [
      [
        "    // Whoever is told may destroy the frame, so it must have suspended by then.\n    return { ...suspendAlways, awaitSuspend: (): void => this.onFinished?.() };\n",
        "    this.onFinished?.();\n    return suspendAlways;\n",
      ],
      ["    errand.destroy();\n", ""],
    ],
    caughtBy: "reports an errand that never waits",
    says: "never destroyed",
  },
  {
    name: "collects in a microtask",
    edits: [
      [
        "    // Whoever is told may destroy the frame, so it must have suspended by then.\n    return { ...suspendAlways, awaitSuspend: (): void => this.onFinished?.() };\n",
        "queueMicrotask(() => this.onFinished?.());\nreturn suspendAlways;\n",
      ],
    ],
    caughtBy: "reports an errand that never waits",
    says: "collected late",
  },
  {
    name: "collects from a promise",
    edits: [
      [
        "    // Whoever is told may destroy the frame, so it must have suspended by then.\n    return { ...suspendAlways, awaitSuspend: (): void => this.onFinished?.() };\n",
        "Promise.resolve().then(() => this.onFinished?.());\nreturn suspendAlways;\n",
      ],
    ],
    caughtBy: "reports an errand that waits",
    says: "report is put off",
  },
  {
    name: "destroys from a promise",
    edits: [
      [
        "    // Whoever is told may destroy the frame, so it must have suspended by then.\n    return { ...suspendAlways, awaitSuspend: (): void => this.onFinished?.() };\n",
        "    this.onFinished?.();\n    return suspendAlways;\n",
      ],
      ["    errand.destroy();\n", "Promise.resolve().then(() => errand.destroy());\n"],
    ],
    caughtBy: "reports an errand that never waits",
    says: "freed from a later",
  },
  {
    name: "collects in awaitResume",
    edits: [["awaitSuspend:", "awaitResume:"]],
    caughtBy: "reports an errand that waits",
    says: "final awaitResume",
  },
  {
    name: "lets the frame free itself",
    edits: [
      [
        "    // Whoever is told may destroy the frame, so it must have suspended by then.\n    return { ...suspendAlways, awaitSuspend: (): void => this.onFinished?.() };\n",
        "this.onFinished?.();\nreturn suspendNever;\n",
      ],
    ],
    caughtBy: "reports an errand that never waits",
    says: "frees itself",
  },
  {
    name: "takes it that onFinished is set",
    edits: [["this.onFinished?.()", "this.onFinished!()"]],
    caughtBy: "reports an errand that never waits",
    says: "before onFinished is set",
  },
  {
    name: "returns half an awaiter",
    edits: [["...suspendAlways, ", ""]],
    caughtBy: "reports an errand that never waits",
    says: "lacks some",
  },
  {
    name: "reads the message after the destroy",
    edits: [
      [
        "const { message } = errand.promise();\n    errand.destroy();",
        "errand.destroy();\nconst { message } = errand.promise();",
      ],
    ],
    caughtBy: "reports an errand that never waits",
    says: "used after it has been destroyed",
  },
  {
    name: "collects only an errand with a message",
    edits: [["if (errand.done())", "if (errand.promise().message)"]],
    caughtBy: "reports an empty message",
    says: "empty message is taken",
  },
  {
    name: "always waits to be told",
    edits: [["if (errand.done()) collect();\n  else ", ""]],
    caughtBy: "reports an errand that never waits",
    says: "too late then",
  },
];
