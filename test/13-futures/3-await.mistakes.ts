export default [
  {
    name: "is never ready",
    edits: [["return this.future.isReady();", "return false;"]],
    caughtBy: "the awaiter is ready when its future is",
    says: "always says false",
  },
  {
    name: "is ready when the future is not",
    edits: [["return this.future.isReady();", "return !this.future.isReady();"]],
    caughtBy: "the awaiter is ready when its future is",
    says: "wrong way round",
  },
  {
    name: "does not call isReady",
    edits: [["return this.future.isReady();", "return this.future.isReady as never;"]],
    caughtBy: "the awaiter is ready when its future is",
    says: "does not call it",
  },
  {
    name: "asks get whether it is ready",
    edits: [["return this.future.isReady();", "return this.future.get() !== undefined;"]],
    caughtBy: "the awaiter is ready when its future is",
    says: "Ask isReady",
  },
  {
    name: "resumes at once",
    edits: [
      [
        "this.future.onReady((): void => handle.resume())",
        "this.future.onReady(handle.resume() ?? (() => {}))",
      ],
    ],
    caughtBy: "the coroutine is resumed when the result arrives, and not before",
    says: "inside awaitSuspend",
  },
  {
    name: "never listens",
    edits: [["this.future.onReady((): void => handle.resume())", "() => handle.resume()"]],
    caughtBy: "the coroutine is resumed when the result arrives, and not before",
    says: "Nothing is listening",
  },
  {
    name: "passes the method without its handle",
    edits: [
      ["this.future.onReady((): void => handle.resume())", "this.future.onReady(handle.resume)"],
    ],
    caughtBy: "the coroutine is resumed when the result arrives, and not before",
    says: "loses its `this`",
  },
  {
    name: "names resume and does not call it",
    edits: [
      [
        "this.future.onReady((): void => handle.resume())",
        "this.future.onReady(() => handle.resume)",
      ],
    ],
    caughtBy: "the coroutine is resumed when the result arrives, and not before",
    says: "not to call it",
  },
  {
    name: "uses then",
    edits: [
      [
        "this.future.onReady((): void => handle.resume())",
        "(this.future as any).then(() => handle.resume())",
      ],
    ],
    caughtBy: "the coroutine is resumed when the result arrives, and not before",
    says: "has no then",
  },
  {
    name: "resumes in a microtask",
    edits: [["void => handle.resume()", "void => queueMicrotask(() => handle.resume())"]],
    caughtBy: "the coroutine is resumed when the result arrives, and not before",
    says: "needs no event loop",
  },
  {
    name: "resumes from a promise",
    edits: [
      ["void => handle.resume()", "void => void Promise.resolve().then(() => handle.resume())"],
    ],
    caughtBy: "the coroutine is resumed when the result arrives, and not before",
    says: "later callback",
  },
  {
    name: "returns false from awaitSuspend",
    edits: [
      [
        "this.future.onReady((): void => handle.resume())",
        "this.future.onReady((): void => handle.resume());\nreturn false as never",
      ],
    ],
    caughtBy: "the coroutine is resumed when the result arrives, and not before",
    says: "carry straight on",
  },
  {
    name: "does not return the result",
    edits: [["return this.future.get();", "this.future.get();"]],
    caughtBy: "the await gives the value, or throws the error",
    says: "awaitResume returns nothing",
  },
  {
    name: "returns the future",
    edits: [["return this.future.get();", "return this.future as T;"]],
    caughtBy: "the await gives the value, or throws the error",
    says: "Call get()",
  },
  {
    name: "returns the error",
    edits: [
      [
        "return this.future.get();",
        "try { return this.future.get(); } catch (error) { return error as T; }",
      ],
    ],
    caughtBy: "the await gives the value, or throws the error",
    says: "catches the error",
  },
  {
    name: "takes it that every await suspends",
    edits: [["this.#stopListening?.();", "this.#stopListening();"]],
    caughtBy: "an await that never suspended has no request to take back",
    says: "only awaitSuspend sets",
  },
  {
    name: "never stops listening",
    edits: [["this.#stopListening?.();", ""]],
    caughtBy: "destroy takes back its own request, and does nothing else",
    says: "onReady returned has not been called",
  },
  {
    name: "sets a flag and stays subscribed",
    edits: [
      ["void => handle.resume()", "void => this.#stopListening && handle.resume()"],
      ["this.#stopListening?.();", "this.#stopListening = undefined;"],
    ],
    caughtBy: "destroy takes back its own request, and does nothing else",
    says: "is silenced",
  },
  {
    name: "destroys the handle",
    edits: [
      [
        "this.future.onReady((): void => handle.resume())",
        "() => handle.destroy();\nthis.future.onReady((): void => handle.resume())",
      ],
    ],
    caughtBy: "destroy takes back its own request, and does nothing else",
    says: "looks after itself",
  },
  {
    name: "has one request for all awaiters",
    edits: [
      ["  #stopListening: (() => void) | undefined;", "static stop: (() => void) | undefined;"],
      ["this.#stopListening = ", "FutureAwaiter.stop = "],
      ["this.#stopListening?.();", "FutureAwaiter.stop?.();"],
    ],
    caughtBy: "destroy takes back its own request, and does nothing else",
    says: "share one variable",
  },
  {
    name: "reads the result in the listener",
    edits: [["void => handle.resume()", "void => {\nthis.future.get();\nhandle.resume();\n}"]],
    caughtBy: "the coroutine is resumed for an error too",
    says: "needs no get()",
  },
  {
    name: "makes awaitResume async",
    edits: [["awaitResume(): T", "async awaitResume(): Promise<T>"]],
    caughtBy: "the await gives the value, or throws the error",
    says: "needs no async",
  },
  {
    name: "stops listening only to a pending future",
    edits: [["this.#stopListening?.();", "if (!this.future.isReady()) this.#stopListening?.();"]],
    caughtBy: "a coroutine can be destroyed between the result and its turn",
    says: "waiting its turn",
  },
  {
    name: "does not return from awaitReady",
    edits: [["return this.future.isReady();", "return void this.future.isReady() as never;"]],
    caughtBy: "the awaiter is ready when its future is",
    says: "gives undefined",
  },
];
