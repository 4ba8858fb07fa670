export default [
  {
    name: "asks only the traits",
    edits: [["coroutineTraits.get(type) ?? type.promiseType", "coroutineTraits.get(type)"]],
    caughtBy: "a type can name its own promise, and a specialisation overrules it",
    says: "is not used",
  },
  {
    name: "looks the type up by name",
    edits: [["get(type) ??", "get(type.name as never) ??"]],
    caughtBy: "a type can name its own promise, and a specialisation overrules it",
    says: "entry in coroutineTraits is not used",
  },
  {
    name: "asks the type before the traits",
    edits: [
      [
        "coroutineTraits.get(type) ?? type.promiseType",
        "type.promiseType ?? coroutineTraits.get(type)",
      ],
    ],
    caughtBy: "a type can name its own promise, and a specialisation overrules it",
    says: "Ask the traits first",
  },
  {
    name: "returns an instance",
    edits: [["return promiseType;", "return new promiseType() as never;"]],
    caughtBy: "a type can name its own promise, and a specialisation overrules it",
    says: "should return the class",
  },
  {
    name: "returns the error",
    edits: [["throw noPromiseType(type)", "return noPromiseType(type) as never"]],
    caughtBy: "a type with neither is refused",
    says: "only makes the error",
  },
  {
    name: "refuses nothing",
    edits: [["if (!promiseType) throw noPromiseType(type);", ""]],
    caughtBy: "a type with neither is refused",
    says: "found nothing",
  },
  {
    name: "gives Future a promiseType",
    edits: [
      [
        "coroutineTraits.set(Future, FuturePromise);",
        "Object.assign(Future, { promiseType: FuturePromise });",
      ],
    ],
    caughtBy: "the traits know Future and Promise, which are as they were",
    says: "outside its class",
  },
  {
    name: "forgets an entry",
    edits: [["coroutineTraits.set(Future, FuturePromise);", ""]],
    caughtBy: "the traits know Future and Promise, which are as they were",
    says: "no entry under",
  },
  {
    name: "enters an instance",
    edits: [
      [
        "coroutineTraits.set(Future, FuturePromise);",
        "coroutineTraits.set(Future, new FuturePromise() as never);",
      ],
    ],
    caughtBy: "the traits know Future and Promise, which are as they were",
    says: "is an instance",
  },
  {
    name: "gives both one promise class",
    edits: [["set(Promise, NativePromise)", "set(Promise, FuturePromise)"]],
    caughtBy: "the traits know Future and Promise, which are as they were",
    says: "wrong promise class",
  },
  {
    name: "calls suspendNever",
    edits: [
      [
        "initialSuspend(): Awaiter {\n    return suspendNever;",
        "initialSuspend(): Awaiter {\nreturn (suspendNever as any)();",
      ],
    ],
    caughtBy: "the coroutine waits neither before its body nor after it",
    says: "not a function. Return",
  },
  {
    name: "starts lazily",
    edits: [
      [
        "initialSuspend(): Awaiter {\n    return suspendNever;",
        "initialSuspend(): Awaiter {\nreturn { ...suspendNever, awaitReady: () => false };",
      ],
    ],
    caughtBy: "the coroutine waits neither before its body nor after it",
    says: "makes the start lazy",
  },
  {
    name: "suspends at the end, as a generator does",
    edits: [
      [
        "finalSuspend(): Awaiter {\n    return suspendNever;",
        "finalSuspend(): Awaiter {\nreturn { ...suspendNever, awaitReady: () => false };",
      ],
    ],
    caughtBy: "the coroutine waits neither before its body nor after it",
    says: "has no owner",
  },
  {
    name: "returns the CppPromise",
    edits: [["return this.result.getFuture(Future<T>);", "return this.result as never;"]],
    caughtBy: "the return object is the future of the result",
    says: "which writes",
  },
  {
    name: "makes another CppPromise",
    edits: [
      [
        "return this.result.getFuture(Future<T>);",
        "return new CppPromise<T>().getFuture(Future<T>);",
      ],
    ],
    caughtBy: "the return object is the future of the result",
    says: "some other CppPromise",
  },
  {
    name: "publishes from returnValue",
    edits: [
      ["this.#outcome = success(value);", "this.result.setValue(value);"],
      [
        "this.result.settle(this.#outcome ?? brokenPromise());",
        "this.#outcome ? this.result.settle(this.#outcome) : this.result.destroy();",
      ],
    ],
    caughtBy: "a value is kept, and published by the destructor",
    says: "returnValue settles the future",
  },
  {
    name: "boxes the outcome again",
    edits: [
      [
        "this.result.settle(this.#outcome ?? brokenPromise());",
        "this.result.setValue(this.#outcome as T);",
      ],
    ],
    caughtBy: "a value is kept, and published by the destructor",
    says: "boxed twice",
  },
  {
    name: "keeps the bare value",
    edits: [["this.#outcome = success(value);", "this.#outcome = value as never;"]],
    caughtBy: "a value is kept, and published by the destructor",
    says: "no outcome. success",
  },
  {
    name: "only destroys the result",
    edits: [["this.result.settle(this.#outcome ?? brokenPromise());", "this.result.destroy();"]],
    caughtBy: "a value is kept, and published by the destructor",
    says: "although there was a value",
  },
  {
    name: "keeps no undefined",
    edits: [
      [
        "this.#outcome = success(value);",
        "if (value !== undefined) this.#outcome = success(value);",
      ],
    ],
    caughtBy: "a value is kept, and published by the destructor",
    says: "undefined is taken",
  },
  {
    name: "breaks the promise after settling it",
    edits: [
      [
        "this.result.settle(this.#outcome ?? brokenPromise());",
        "if (this.#outcome) this.result.settle(this.#outcome);\nthis.result.settle(brokenPromise());",
      ],
    ],
    caughtBy: "a value is kept, and published by the destructor",
    says: "settled twice",
  },
  {
    name: "rethrows",
    edits: [["this.#outcome = failure(error);", "throw error;"]],
    caughtBy: "so is an error, which replaces a value",
    says: "throws the error on",
  },
  {
    name: "keeps the error as a success",
    edits: [["this.#outcome = failure(error);", "this.#outcome = success(error as T);"]],
    caughtBy: "so is an error, which replaces a value",
    says: "as a success",
  },
  {
    name: "keeps the first outcome",
    edits: [["this.#outcome = failure(error);", "this.#outcome ??= failure(error);"]],
    caughtBy: "so is an error, which replaces a value",
    says: "value wins",
  },
  {
    name: "never breaks the promise",
    edits: [
      [
        "this.result.settle(this.#outcome ?? brokenPromise());",
        "if (this.#outcome) this.result.settle(this.#outcome);",
      ],
    ],
    caughtBy: "a frame that is destroyed early breaks its promise",
    says: "destroyed half-way",
  },
  {
    name: "boxes the broken promise again",
    edits: [
      [
        "this.result.settle(this.#outcome ?? brokenPromise());",
        "this.#outcome ? this.result.settle(this.#outcome) : this.result.setException(brokenPromise());",
      ],
    ],
    caughtBy: "a frame that is destroyed early breaks its promise",
    says: "already a box",
  },
  {
    name: "makes the error's box by hand",
    edits: [["this.#outcome = failure(error);", "this.#outcome = { error };"]],
    caughtBy: "an error that nobody reads is reported, but a broken promise is not",
    says: "made by hand",
  },
  {
    name: "unpacks the failure and boxes it again",
    edits: [
      [
        "this.result.settle(this.#outcome ?? brokenPromise());",
        'const outcome = this.#outcome;\nif (outcome && "error" in outcome) this.result.setException(outcome.error);\nelse this.result.settle(this.#outcome ?? brokenPromise());',
      ],
    ],
    caughtBy: "so is an error, which replaces a value",
    says: "two failure boxes",
  },
  {
    name: "reports a broken promise",
    edits: [["?? brokenPromise()", "?? failure((brokenPromise() as any).error)"]],
    caughtBy: "an error that nobody reads is reported, but a broken promise is not",
    says: "ordinary failure",
  },
  {
    name: "returns a future for a native promise",
    edits: [
      [
        "Promise.resolve(this.result.getFuture(Future<T>))",
        "this.result.getFuture(Future<T>) as never",
      ],
    ],
    caughtBy: "a coroutine can return a real native promise",
    says: "no native Promise",
  },
  {
    name: "resolves with the CppPromise",
    edits: [
      ["Promise.resolve(this.result.getFuture(Future<T>))", "Promise.resolve(this.result as T)"],
    ],
    caughtBy: "a coroutine can return a real native promise",
    says: "which has no then",
  },
  {
    name: "reads the result at once",
    edits: [
      [
        "Promise.resolve(this.result.getFuture(Future<T>))",
        "new Promise((keep) => keep(this.result.getFuture(Future<T>).get()))",
      ],
    ],
    caughtBy: "a coroutine can return a real native promise",
    says: "before the body has run",
  },
  {
    name: "never rejects the native promise",
    edits: [
      [
        "Promise.resolve(this.result.getFuture(Future<T>))",
        "new Promise((keep) => this.result.getFuture(Future<T>).then(keep))",
      ],
    ],
    caughtBy: "a coroutine can return a real native promise",
    says: "is not rejected",
  },
  {
    name: "asks whether the error is truthy",
    edits: [["this.#outcome = failure(error);", "if (error) this.#outcome = failure(error);"]],
    caughtBy: "so is an error, which replaces a value",
    says: "taken for no error",
  },
  {
    name: "gives noPromiseType the name",
    edits: [["throw noPromiseType(type)", "throw noPromiseType(type.name as never)"]],
    caughtBy: "a type with neither is refused",
    says: "the error's message",
  },
  {
    name: "enters what it finds in the traits",
    edits: [
      ["  return promiseType;", "coroutineTraits.set(type, promiseType);\nreturn promiseType;"],
    ],
    caughtBy: "a look-up goes by how things stand now",
    says: "remembers its first answer",
  },
];
