export default [
  {
    name: "asks for both before waiting",
    edits: [
      ["const first = yield*", "const later = source(7);\nconst first = yield*"],
      ["coAwait(source(7))", "coAwait(later)"],
    ],
    caughtBy: "multiply asks for 7 only when it has its 6",
    says: "before either is awaited",
  },
  {
    name: "leaves out yield*",
    edits: [["yield* coAwait(source(6))", "coAwait(source(6)) as any"]],
    caughtBy: "multiply asks for 7 only when it has its 6",
    says: "does not wait for the first",
  },
  {
    name: "leaves out the star",
    edits: [["yield* coAwait(source(6))", "yield coAwait(source(6)) as any"]],
    caughtBy: "multiply asks for 7 only when it has its 6",
    says: "with the star",
  },
  {
    name: "calls get in place of awaiting",
    edits: [["yield* coAwait(source(6))", "source(6).get()"]],
    caughtBy: "multiply asks for 7 only when it has its 6",
    says: "cannot wait",
  },
  {
    name: "returns plainly",
    edits: [["return yield* coReturn(first * second);", "return (first * second) as never;"]],
    caughtBy: "multiply asks for 7 only when it has its 6",
    says: "plain return",
  },
  {
    name: "uses ask for source",
    edits: [["coAwait(source(6))", "coAwait(ask(6))"]],
    caughtBy: "multiply asks for 7 only when it has its 6",
    says: "its parameter",
  },
  {
    name: "multiplies 6 by 7",
    edits: [["first * second", "6 * 7"]],
    caughtBy: "multiply asks for 7 only when it has its 6",
    says: "6 and 7 themselves",
  },
  {
    name: "returns the native promise",
    edits: [["futureOf(run())", "run() as never"]],
    caughtBy: "stdAsync gives its job to a thread, and the thread's reply to the future",
    says: "futureOf makes one",
  },
  {
    name: "takes it that there is a signal",
    edits: [['signal?.addEventListener("abort", end);', 'signal!.addEventListener("abort", end);']],
    caughtBy: "stdAsync gives its job to a thread, and the thread's reply to the future",
    says: "is optional",
  },
  {
    name: "spreads the arguments",
    edits: [["name, args))", "name, ...(args as [never])))"]],
    caughtBy: "stdAsync gives its job to a thread, and the thread's reply to the future",
    says: "as one array",
  },
  {
    name: "drops the reply",
    edits: [
      [
        "return (await thread.call(module, name, args)) as T;",
        "await thread.call(module, name, args);\nreturn undefined as T;",
      ],
    ],
    caughtBy: "stdAsync gives its job to a thread, and the thread's reply to the future",
    says: "not passed on",
  },
  {
    name: "does not await inside the try",
    edits: [["(await thread.call(module, name, args))", "thread.call(module, name, args)"]],
    caughtBy: "the thread goes back when the job has ended, however it ends",
    says: "does not wait for the call",
  },
  {
    name: "keeps the thread",
    edits: [["      thread.release();\n", ""]],
    caughtBy: "the thread goes back when the job has ended, however it ends",
    says: "never given back",
  },
  {
    name: "ends the thread every time",
    edits: [["      thread.release();\n", "thread.end();\n"]],
    caughtBy: "the thread goes back when the job has ended, however it ends",
    says: "must start a new one",
  },
  {
    name: "releases only on success",
    edits: [
      ["      thread.release();\n", ""],
      [
        "return (await thread.call(module, name, args)) as T;",
        "const value = (await thread.call(module, name, args)) as T;\nthread.release();\nreturn value;",
      ],
    ],
    caughtBy: "the thread goes back when the job has ended, however it ends",
    says: "released only when",
  },
  {
    name: "releases after the future is ready",
    edits: [
      [
        "      thread.release();\n",
        "Promise.resolve().then().then().then().then(() => thread.release());\n",
      ],
    ],
    caughtBy: "the thread goes back when the job has ended, however it ends",
    says: "released just too late",
  },
  {
    name: "swallows the job's error",
    edits: [["      throw error;", "return error as T;"]],
    caughtBy: "the thread goes back when the job has ended, however it ends",
    says: "does not fail the future",
  },
  {
    name: "always throws the reason",
    edits: [["      signal?.throwIfAborted();\n      throw error;", "throw signal?.reason;"]],
    caughtBy: "the thread goes back when the job has ended, however it ends",
    says: "replaced by another",
  },
  {
    name: "throws the reason whenever there is a signal",
    edits: [
      [
        "      signal?.throwIfAborted();\n      throw error;",
        "throw signal ? signal.reason : error;",
      ],
    ],
    caughtBy: "a job that ends leaves nothing listening to its signal",
    says: "never aborted",
  },
  {
    name: "leaves its listener on the signal",
    edits: [['signal?.removeEventListener("abort", end);', ""]],
    caughtBy: "a job that ends leaves nothing listening to its signal",
    says: "is never removed",
  },
  {
    name: "removes its listener only on success",
    edits: [
      ['signal?.removeEventListener("abort", end);', ""],
      [
        "return (await thread.call(module, name, args)) as T;",
        'const value = (await thread.call(module, name, args)) as T;\nsignal?.removeEventListener("abort", end);\nreturn value;',
      ],
    ],
    caughtBy: "a job that ends leaves nothing listening to its signal",
    says: "removed only when",
  },
  {
    name: "does not look at the flag",
    edits: [
      [
        "    signal?.throwIfAborted();\n    const thread = Thread.borrow();",
        "const thread = Thread.borrow();",
      ],
    ],
    caughtBy: "a signal that is aborted already stops the job from starting",
    says: "flag first",
  },
  {
    name: "borrows before it looks",
    edits: [
      [
        "    signal?.throwIfAborted();\n    const thread = Thread.borrow();",
        "const thread = Thread.borrow();\nsignal?.throwIfAborted();",
      ],
    ],
    caughtBy: "a signal that is aborted already stops the job from starting",
    says: "other way round",
  },
  {
    name: "throws at the caller",
    edits: [["  return futureOf(run());", "signal?.throwIfAborted();\nreturn futureOf(run());"]],
    caughtBy: "a signal that is aborted already stops the job from starting",
    says: "at its caller",
  },
  {
    name: "releases the thread on abort",
    edits: [["Promise<void> => thread.end()", "void => thread.release()"]],
    caughtBy: "aborting ends the thread, and fails the future with the reason",
    says: "Nothing ends the thread",
  },
  {
    name: "lets the thread's own error through",
    edits: [["      signal?.throwIfAborted();\n      throw error;", "throw error;"]],
    caughtBy: "aborting ends the thread, and fails the future with the reason",
    says: "in its place",
  },
  {
    name: "invents an error",
    edits: [
      [
        "      signal?.throwIfAborted();\n      throw error;",
        'throw signal?.aborted ? new Error("aborted") : error;',
      ],
    ],
    caughtBy: "aborting ends the thread, and fails the future with the reason",
    says: "something other than",
  },
  {
    name: "awaits before it listens",
    edits: [
      [
        'signal?.addEventListener("abort", end);',
        'await thread.load(module, name);\nsignal?.addEventListener("abort", end);',
      ],
    ],
    caughtBy: "aborting ends the thread, and fails the future with the reason",
    says: "must be no await",
  },
  {
    name: "uses onabort",
    edits: [
      ['signal?.addEventListener("abort", end);', "if (signal) signal.onabort = end;"],
      ['signal?.removeEventListener("abort", end);', "if (signal) signal.onabort = null;"],
    ],
    caughtBy: "a job that ends leaves nothing listening to its signal",
    says: "only one onabort",
  },
  {
    name: "cleans up on a branch of the call",
    edits: [
      [
        "return (await thread.call(module, name, args)) as T;",
        "const call = thread.call(module, name, args);\ncall.finally(() => {});\nreturn (await call) as T;",
      ],
    ],
    caughtBy: "the thread goes back when the job has ended, however it ends",
    says: "hangs off the call",
  },
  {
    name: "calls end in place of passing it",
    edits: [['addEventListener("abort", end)', 'addEventListener("abort", void end() ?? end)']],
    caughtBy: "a job that ends leaves nothing listening to its signal",
    says: "as soon as there is a signal",
  },
  {
    name: "passes end without its thread",
    edits: [["(): Promise<void> => thread.end()", "thread.end"]],
    caughtBy: "aborting ends the thread, and fails the future with the reason",
    says: "Wrap the call of thread.end()",
  },
  {
    name: "asks whether the reason is truthy",
    edits: [
      ["      signal?.throwIfAborted();\n      throw error;", "throw signal?.reason || error;"],
    ],
    caughtBy: "a reason, a result or an error may be falsy",
    says: "a falsy one is passed over",
  },
];
