export default [
  {
    name: "always makes a BasicFuture",
    edits: [["new Kind(this.#state)", "new BasicFuture(this.#state) as F"]],
    caughtBy: "every promise makes a future, of the class that is asked for",
    says: "instance of Kind",
  },
  {
    name: "gives the future the promise",
    edits: [["new Kind(this.#state)", "new Kind(this as never)"]],
    caughtBy: "every promise makes a future, of the class that is asked for",
    says: "takes the promise's #state",
  },
  {
    name: "gives the future a new state",
    edits: [["new Kind(this.#state)", "new Kind(new SharedState())"]],
    caughtBy: "settle stores the outcome in the shared state",
    says: "never reaches that state",
  },
  {
    name: "has one flag for all promises",
    edits: [
      ["  #isRetrieved = false;", "  static isRetrieved = false;"],
      ["if (this.#isRetrieved)", "if (CppPromise.isRetrieved)"],
      ["this.#isRetrieved = true", "CppPromise.isRetrieved = true"],
    ],
    caughtBy: "every promise makes a future, of the class that is asked for",
    says: "takes the future for given out",
  },
  {
    name: "never sets the flag",
    edits: [["    this.#isRetrieved = true;\n", ""]],
    caughtBy: "a promise has one future",
    says: "is not refused",
  },
  {
    name: "returns the refusal",
    edits: [
      [
        'throw new FutureError("future_already_retrieved")',
        'return new FutureError("future_already_retrieved") as F',
      ],
    ],
    caughtBy: "a promise has one future",
    says: "needs to be thrown",
  },
  {
    name: "throws a plain Error",
    edits: [['new FutureError("not_ready")', 'new Error("not_ready")']],
    caughtBy: "get refuses to wait",
    says: "wrong kind of error",
  },
  {
    name: "copies the wrong code",
    edits: [['"promise_already_satisfied");', '"future_already_retrieved");']],
    caughtBy: "a promise is settled once",
    says: "another case",
  },
  {
    name: "stores before it checks",
    edits: [
      [
        '    if (this.#state.outcome) throw new FutureError("promise_already_satisfied");\n    this.#state.outcome = outcome;\n',
        '    this.#state.outcome = outcome;\n    if (this.#state.outcome) throw new FutureError("promise_already_satisfied");\n',
      ],
    ],
    caughtBy: "settle stores the outcome in the shared state",
    says: "refuses the first outcome",
  },
  {
    name: "stores the bare value",
    edits: [["this.#state.outcome = outcome;", "this.#state.outcome = unwrap(outcome) as never;"]],
    caughtBy: "settle stores the outcome in the shared state",
    says: "out of its box",
  },
  {
    name: "returns the box",
    edits: [["return unwrap(this.#state.outcome);", "return this.#state.outcome as T;"]],
    caughtBy: "a value goes in at the promise and comes out at the future",
    says: "returns the box",
  },
  {
    name: "forgets to return",
    edits: [["return unwrap(this.#state.outcome);", "unwrap(this.#state.outcome);"]],
    caughtBy: "a value goes in at the promise and comes out at the future",
    says: "returns nothing",
  },
  {
    name: "uses the outcome up",
    edits: [
      [
        "return unwrap(this.#state.outcome);",
        "const { outcome } = this.#state;\nthis.#state.outcome = undefined;\nreturn unwrap(outcome);",
      ],
    ],
    caughtBy: "a value goes in at the promise and comes out at the future",
    says: "uses the outcome up",
  },
  {
    name: "reads only the value",
    edits: [["return unwrap(this.#state.outcome);", "return (this.#state.outcome as any).value;"]],
    caughtBy: "so does an error, which get throws",
    says: "does not throw the error",
  },
  {
    name: "opens the box by hand",
    edits: [
      [
        "return unwrap(this.#state.outcome);",
        'if ("error" in this.#state.outcome) throw this.#state.outcome.error;\nreturn this.#state.outcome.value;',
      ],
    ],
    caughtBy: "so does an error, which get throws",
    says: "without unwrap()",
  },
  {
    name: "does not check that it is ready",
    edits: [['if (!this.#state.outcome) throw new FutureError("not_ready");', ""]],
    caughtBy: "get refuses to wait",
    says: "goes ahead with no outcome",
  },
  {
    name: "inverts the test in get",
    edits: [
      [
        'if (!this.#state.outcome) throw new FutureError("not_ready");',
        'if (this.#state.outcome) throw new FutureError("not_ready");',
      ],
    ],
    caughtBy: "a value goes in at the promise and comes out at the future",
    says: "wrong way round",
  },
  {
    name: "takes a falsy value for none",
    edits: [
      [
        'if (!this.#state.outcome) throw new FutureError("not_ready");',
        'if (!this.#state.outcome || !unwrap(this.#state.outcome)) throw new FutureError("not_ready");',
      ],
    ],
    caughtBy: "a value goes in at the promise and comes out at the future",
    says: "get takes a falsy",
  },
  {
    name: "ignores a second outcome",
    edits: [['throw new FutureError("promise_already_satisfied")', "return"]],
    caughtBy: "a promise is settled once",
    says: "keep quiet",
  },
  {
    name: "looks in the box for a first outcome",
    edits: [["if (this.#state.outcome) throw", "if ((this.#state.outcome as any)?.value) throw"]],
    caughtBy: "a promise is settled once",
    says: "settle takes a falsy",
  },
  {
    name: "overwrites before it refuses",
    edits: [
      [
        '    if (this.#state.outcome) throw new FutureError("promise_already_satisfied");\n    this.#state.outcome = outcome;\n',
        'const old = this.#state.outcome;\n    this.#state.outcome = outcome;\nif (old) throw new FutureError("promise_already_satisfied");\n',
      ],
    ],
    caughtBy: "a promise is settled once",
    says: "before it refuses",
  },
  {
    name: "tells the listeners before storing the outcome",
    edits: [
      [
        "    this.#state.outcome = outcome;\n    for (const listener of this.#state.listeners) reportErrors(listener);\n",
        "    for (const listener of this.#state.listeners) reportErrors(listener);\n    this.#state.outcome = outcome;\n",
      ],
    ],
    caughtBy: "a listener is called when the outcome has been stored",
    says: "Store the outcome first",
  },
  {
    name: "never tells the listeners",
    edits: [["    for (const listener of this.#state.listeners) reportErrors(listener);\n", ""]],
    caughtBy: "a listener is called when the outcome has been stored",
    says: "was never called",
  },
  {
    name: "calls every listener at once",
    edits: [["if (this.isReady()) request();\n    else ", "request();\n"]],
    caughtBy: "a listener is called when the outcome has been stored",
    says: "before there is an outcome",
  },
  {
    name: "takes the request back at once",
    edits: [
      [
        "return (): void => void this.#state.listeners.delete(request)",
        "return this.#state.listeners.delete(request) as never",
      ],
    ],
    caughtBy: "a listener is called when the outcome has been stored",
    says: "settle had nobody to call",
  },
  {
    name: "tells the listeners from a promise",
    edits: [["reportErrors(listener);", "Promise.resolve().then(listener);"]],
    caughtBy: "a listener is called when the outcome has been stored",
    says: "only after settle has returned",
  },
  {
    name: "tells the listeners in a microtask",
    edits: [["reportErrors(listener);", "queueMicrotask(listener);"]],
    caughtBy: "a listener is called when the outcome has been stored",
    says: "puts the call off",
  },
  {
    name: "gives reportErrors the listener's result",
    edits: [["reportErrors(listener);", "reportErrors(listener() as never);"]],
    caughtBy: "a listener is called when the outcome has been stored",
    says: "given no function",
  },
  {
    name: "returns from inside the loop",
    edits: [["reportErrors(listener);", "return reportErrors(listener);"]],
    caughtBy: "listeners are called oldest first",
    says: "Only one of the three",
  },
  {
    name: "loses a listener that comes late",
    edits: [["if (this.isReady()) request();\n    else ", ""]],
    caughtBy: "a listener that comes late is called at once",
    says: "has already been",
  },
  {
    name: "puts a late listener off",
    edits: [
      ["if (this.isReady()) request();", "if (this.isReady()) Promise.resolve().then(request);"],
    ],
    caughtBy: "a listener that comes late is called at once",
    says: "put off to a callback",
  },
  {
    name: "returns nothing to a late listener",
    edits: [["if (this.isReady()) request();", "if (this.isReady()) return request() as never;"]],
    caughtBy: "a listener that comes late is called at once",
    says: "must return a function too",
  },
  {
    name: "adds a late listener as well",
    edits: [["if (this.isReady()) request();\n    else ", "if (this.isReady()) request();\n"]],
    caughtBy: "a listener that comes during settle is called once",
    says: "Do one or the other",
  },
  {
    name: "deletes the listener, and not its wrapper",
    edits: [["this.#state.listeners.delete(request)", "this.#state.listeners.delete(listener)"]],
    caughtBy: "taking back one request leaves any other",
    says: "is still there afterwards",
  },
  {
    name: "takes back every request",
    edits: [["this.#state.listeners.delete(request)", "this.#state.listeners.clear()"]],
    caughtBy: "taking back one request leaves any other",
    says: "removes the other too",
  },
  {
    name: "puts the listener itself in the set",
    edits: [["const request = (): void => listener();", "const request = listener;"]],
    caughtBy: "taking back one request leaves any other",
    says: "a function of its own",
  },
  {
    name: "calls a copy of the listeners",
    edits: [["of this.#state.listeners)", "of [...this.#state.listeners])"]],
    caughtBy: "one listener can take back another's request",
    says: "a copy of the listeners",
  },
  {
    name: "calls the listeners bare",
    edits: [["reportErrors(listener);", "listener();"]],
    caughtBy: "a listener that throws robs nobody, and its error is reported",
    says: "outside reportErrors",
  },
  {
    name: "guards the whole loop",
    edits: [
      [
        "    for (const listener of this.#state.listeners) reportErrors(listener);\n",
        "reportErrors(() => this.#state.listeners.forEach((listener) => listener()));\n",
      ],
    ],
    caughtBy: "a listener that throws robs nobody, and its error is reported",
    says: "outside the loop",
  },
  {
    name: "swallows a listener's error",
    edits: [["reportErrors(listener);", "try { listener(); } catch {}"]],
    caughtBy: "a listener that throws robs nobody, and its error is reported",
    says: "caught and then lost",
  },
  {
    name: "boxes the broken promise again",
    edits: [["this.settle(brokenPromise())", "this.setException(brokenPromise())"]],
    caughtBy: "destroying a promise that has no outcome breaks it",
    says: "boxes it again",
  },
  {
    name: "only clears the listeners",
    edits: [
      ["if (!this.#state.outcome) this.settle(brokenPromise());", "this.#state.listeners.clear();"],
    ],
    caughtBy: "destroying a promise that has no outcome breaks it",
    says: "stores no outcome",
  },
  {
    name: "breaks the promise in silence",
    edits: [
      [
        "if (!this.#state.outcome) this.settle(brokenPromise());",
        "this.#state.outcome ??= brokenPromise();",
      ],
    ],
    caughtBy: "destroying a promise that has no outcome breaks it",
    says: "does not wake",
  },
  {
    name: "breaks a promise that was kept",
    edits: [["if (!this.#state.outcome) this.settle(", "this.settle("]],
    caughtBy: "destroying a promise that was kept changes nothing",
    says: "that was kept",
  },
  {
    name: "reports a broken promise",
    edits: [
      ["this.settle(brokenPromise())", 'this.setException(new FutureError("broken_promise"))'],
    ],
    caughtBy: "an error that nobody reads is reported, but a broken promise is not",
    says: "failure of its own",
  },
  {
    name: "notes that it is settled after calling the listeners",
    edits: [
      ["  #isRetrieved = false;", "#isRetrieved = false;\n#isSettled = false;"],
      ["if (this.#state.outcome) throw", "if (this.#isSettled) throw"],
      ["reportErrors(listener);", "reportErrors(listener);\nthis.#isSettled = true;"],
    ],
    caughtBy: "a promise is settled already while its listeners run",
    says: "only after the listeners",
  },
  {
    name: "throws the broken promise",
    edits: [["this.settle(brokenPromise())", 'throw new FutureError("broken_promise")']],
    caughtBy: "destroying a promise that has no outcome breaks it",
    says: "its own caller",
  },
  {
    name: "breaks the promise only for a listener",
    edits: [
      [
        "!this.#state.outcome) this.settle(",
        "!this.#state.outcome && this.#state.listeners.size > 0) this.settle(",
      ],
    ],
    caughtBy: "destroying a promise that has no outcome breaks it",
    says: "only if somebody is listening",
  },
  {
    name: "tells the listeners at every destroy",
    edits: [
      [
        "if (!this.#state.outcome) this.settle(brokenPromise());",
        "this.#state.outcome ??= brokenPromise();\nthis.#state.listeners.forEach(reportErrors);",
      ],
    ],
    caughtBy: "destroying a promise that was kept changes nothing",
    says: "called them already",
  },
  {
    name: "breaks the promise only once its future is taken",
    edits: [
      [
        "if (!this.#state.outcome) this.settle",
        "if (this.#isRetrieved && !this.#state.outcome) this.settle",
      ],
    ],
    caughtBy: "a promise can be broken before its future is taken",
    says: "only if its future has been taken",
  },
  {
    name: "unwraps only a truthy error",
    edits: [
      [
        "return unwrap(this.#state.outcome);",
        "const box: any = this.#state.outcome;\nreturn box.error ? unwrap(box) : box.value;",
      ],
    ],
    caughtBy: "an error is thrown as often as it is asked for, whatever it is",
    says: "falsy error",
  },
  {
    name: "boxes the outcome again",
    edits: [["this.#state.outcome = outcome;", "this.#state.outcome = success(outcome as T);"]],
    caughtBy: "settle stores the outcome in the shared state",
    says: "puts it in another",
  },
];
