export default [
  {
    name: "waits on a native promise",
    edits: [["queueMicrotask((): void => {", "void Promise.resolve().then((): void => {"]],
    caughtBy: "uses no native promise",
    says: "native promise",
  },
  {
    name: "forgets null",
    edits: [
      [
        "Object(result) === result &&",
        '(typeof result === "object" || typeof result === "function") &&',
      ],
    ],
    caughtBy: "resolve stores anything that is no thenable",
    says: "typeof null",
  },
  {
    name: "reads then from anything",
    edits: [["Object(result) === result &&", ""]],
    caughtBy: "resolve stores anything that is no thenable",
    says: "no object",
  },
  {
    name: "reads then from a number",
    edits: [["Object(result) === result &&", "result != null &&"]],
    caughtBy: "resolve does not look for then on a number",
    says: "takes a number",
  },
  {
    name: "calls any then",
    edits: [['if (typeof then === "function")', "if (then)"]],
    caughtBy: "resolve stores anything that is no thenable",
    says: "no function",
  },
  {
    name: "leaves a plain object pending",
    edits: [
      [
        "else promise.setValue(result as T);",
        "else if (then === false) promise.setValue(result as T);",
      ],
    ],
    caughtBy: "resolve stores anything that is no thenable",
    says: "is left pending",
  },
  {
    name: "never stores a value",
    edits: [["else promise.setValue(result as T);", ""]],
    caughtBy: "resolve stores anything that is no thenable",
    says: "leaves the promise pending",
  },
  {
    name: "follows only its own futures",
    edits: [["Object(result) === result &&", "result instanceof ThenableFuture &&"]],
    caughtBy: "resolve follows a thenable",
    says: "whatever its class",
  },
  {
    name: "swaps the callbacks",
    edits: [["then.call(result, follow, fail)", "then.call(result, fail, follow)"]],
    caughtBy: "resolve follows a thenable",
    says: "wrong way round",
  },
  {
    name: "stores the thenable as well",
    edits: [
      [
        "else promise.setValue(result as T);",
        "if (!future.isReady()) promise.setValue(result as T);",
      ],
    ],
    caughtBy: "resolve follows a thenable",
    says: "stores the thenable too",
  },
  {
    name: "sets the flag before testing it",
    edits: [
      [
        "if (isDecided) return;\n      isDecided = true;",
        "isDecided = true;\nif (isDecided) return;",
      ],
    ],
    caughtBy: "resolve follows a thenable",
    says: "first callback does not settle the promise",
  },
  {
    name: "sets the flag when then returns",
    edits: [
      [
        "else promise.setValue(result as T);",
        "else promise.setValue(result as T);\nisDecided = true;",
      ],
    ],
    caughtBy: "resolve follows a thenable",
    says: "as if it had spoken already",
  },
  {
    name: "gives then one callback",
    edits: [["then.call(result, follow, fail)", "then.call(result, follow)"]],
    caughtBy: "resolve follows a thenable",
    says: "not given a second",
  },
  {
    name: "follows an error",
    edits: [["then.call(result, follow, fail)", "then.call(result, follow, follow)"]],
    caughtBy: "resolve follows a thenable",
    says: "never followed",
  },
  {
    name: "follows only one thenable",
    edits: [
      [
        "once((value: unknown): void => resolve(promise, future, value))",
        "once((value: unknown): void => promise.setValue(value as T))",
      ],
    ],
    caughtBy: "resolve follows as many thenables as it takes",
    says: "may be another thenable",
  },
  {
    name: "forgets that a function is an object",
    edits: [["Object(result) === result &&", 'typeof result === "object" && result !== null &&']],
    caughtBy: "a function can be a thenable",
    says: 'It can say "function"',
  },
  {
    name: "reads then twice",
    edits: [["then.call(result, follow, fail)", "(result as any).then(follow, fail)"]],
    caughtBy: "resolve reads then once, and calls it as a method",
    says: "runs a getter",
  },
  {
    name: "calls then without its object",
    edits: [["then.call(result, follow, fail)", "then(follow, fail)"]],
    caughtBy: "resolve reads then once, and calls it as a method",
    says: "without its object",
  },
  {
    name: "reads then before the try",
    edits: [
      [
        "  try {\n    if (result === future) throw selfResolution();\n    const then = Object(result) === result && (result as PromiseLike<T>).then;",
        "const then = Object(result) === result && (result as PromiseLike<T>).then;\ntry {\nif (result === future) throw selfResolution();",
      ],
    ],
    caughtBy: "resolve turns a throw into a failure",
    says: "outside the try",
  },
  {
    name: "lets an error from then escape",
    edits: [["    fail(error);", "throw error;"]],
    caughtBy: "resolve turns a throw into a failure",
    says: "escapes from resolve",
  },
  {
    name: "swallows an error from then",
    edits: [["    fail(error);", ""]],
    caughtBy: "resolve turns a throw into a failure",
    says: "not failed with it",
  },
  {
    name: "has no flag",
    edits: [["if (isDecided) return;", ""]],
    caughtBy: "only a thenable's first word counts",
    says: "stops the second",
  },
  {
    name: "fails from the catch regardless",
    edits: [["    fail(error);", "promise.setException(error);"]],
    caughtBy: "only a thenable's first word counts",
    says: "needs the callbacks' flag",
  },
  {
    name: "does not count a throw as a word",
    edits: [["    fail(error);", "if (!isDecided) promise.setException(error);"]],
    caughtBy: "only a thenable's first word counts",
    says: "does not note it",
  },
  {
    name: "asks the future whether the thenable has spoken",
    edits: [["if (isDecided) return;", "if (future.isReady()) return;"]],
    caughtBy: "only a thenable's first word counts",
    says: "Being ready does not say",
  },
  {
    name: "lets a future wait for itself",
    edits: [["if (result === future) throw selfResolution();", ""]],
    caughtBy: "a future that is resolved with itself fails",
    says: "wait for itself",
  },
  {
    name: "throws selfResolution at the caller",
    edits: [
      [
        "  let isDecided = false;",
        "if (result === future) throw selfResolution();\nlet isDecided = false;",
      ],
    ],
    caughtBy: "a future that is resolved with itself fails",
    says: "resolve throws selfResolution",
  },
  {
    name: "returns this",
    edits: [["return next;", "return this as never;"]],
    caughtBy: "then returns a new future, which has a then of its own",
    says: "needs a home",
  },
  {
    name: "returns the promise",
    edits: [["return next;", "return promise as never;"]],
    caughtBy: "then returns a new future, which has a then of its own",
    says: "end that writes",
  },
  {
    name: "returns a BasicFuture",
    edits: [["getFuture(ThenableFuture<A | B>)", "getFuture(BasicFuture) as any"]],
    caughtBy: "then returns a new future, which has a then of its own",
    says: "has no then",
  },
  {
    name: "calls the handler at once",
    edits: [["queueMicrotask((): void => {", "((now) => now())((): void => {"]],
    caughtBy: "a handler waits for the result, and then for a microtask",
    says: "runs inside then",
  },
  {
    name: "waits on a timer",
    edits: [["queueMicrotask((): void => {", "setTimeout((): void => {"]],
    caughtBy: "a handler waits for the result, and then for a microtask",
    says: "A timer runs after",
  },
  {
    name: "listens from inside the microtask",
    edits: [
      [
        "this.onReady((): void =>\n      queueMicrotask((): void => {",
        "queueMicrotask((): void =>\nvoid this.onReady((): void => {",
      ],
    ],
    caughtBy: "a handler waits for the result, and then for a microtask",
    says: "inside whoever settles",
  },
  {
    name: "does not wait for the result",
    edits: [["this.onReady((): void =>\n", "((now) => now())((): void =>\n"]],
    caughtBy: "then returns a new future, which has a then of its own",
    says: "Wait for onReady first",
  },
  {
    name: "calls the handler as a method",
    edits: [["onValue(value) :", "onValue.call(this, value) :"]],
    caughtBy: "a handler is called as a plain function, with the value or the error",
    says: "called as a method",
  },
  {
    name: "gives the handler nothing",
    edits: [["onValue(value) :", "(onValue as any)() :"]],
    caughtBy: "a handler is called as a plain function, with the value or the error",
    says: "is not given what",
  },
  {
    name: "looks at the error to see if there is one",
    edits: [
      [
        'if (typeof onError === "function") return onError(error);',
        'if (!error) return onValue?.(error as T);\nif (typeof onError === "function") return onError(error);',
      ],
    ],
    caughtBy: "a handler is called as a plain function, with the value or the error",
    says: "either may be undefined",
  },
  {
    name: "drops the handler's result",
    edits: [
      [
        'return typeof onValue === "function" ? onValue(value) : value;',
        "onValue?.(value);\nreturn value;",
      ],
    ],
    caughtBy: "then gives the future of its handler's result",
    says: "never reaches",
  },
  {
    name: "fails with what onError returns",
    edits: [["return onError(error);", "throw onError(error);"]],
    caughtBy: "then gives the future of its handler's result",
    says: "has dealt with",
  },
  {
    name: "does not follow the handler's result",
    edits: [["resolve(promise, next, handle());", "promise.setValue(handle() as A);"]],
    caughtBy: "the new future follows a thenable that a handler returns",
    says: "Hand it to resolve",
  },
  {
    name: "gives resolve the old future",
    edits: [["resolve(promise, next, handle());", "resolve(promise, this as never, handle());"]],
    caughtBy: "the new future follows a thenable that a handler returns",
    says: "wrong future",
  },
  {
    name: "gives onValue's error to onError",
    edits: [
      [
        "value = this.get();",
        'value = this.get();\nif (typeof onValue === "function") return onValue(value);',
      ],
    ],
    caughtBy: "an error from a handler goes to the next future, and not to onError",
    says: "Only get() belongs",
  },
  {
    name: "lets a handler's error escape",
    edits: [["          promise.setException(error);", "throw error;"]],
    caughtBy: "an error from a handler goes to the next future, and not to onError",
    says: "outside any try",
  },
  {
    name: "takes anything truthy for a handler",
    edits: [
      [
        'return typeof onValue === "function" ? onValue(value) : value;',
        "return onValue ? onValue(value) : value;",
      ],
    ],
    caughtBy: "an outcome with no handler passes on",
    says: "takes 5 for a handler",
  },
  {
    name: "drops a value that has no handler",
    edits: [
      [
        'return typeof onValue === "function" ? onValue(value) : value;',
        "return onValue?.(value);",
      ],
    ],
    caughtBy: "an outcome with no handler passes on",
    says: "the value is dropped",
  },
  {
    name: "passes an error on as a value",
    edits: [["        throw error;", "return error;"]],
    caughtBy: "an outcome with no handler passes on",
    says: "must stay an error",
  },
  {
    name: "keeps the handler on the future",
    edits: [
      [
        "    const handle = (): unknown => {",
        "(this as any).onValue = onValue;\nconst handle = (): unknown => {\nonValue = (this as any).onValue;",
      ],
    ],
    caughtBy: "every then on one future has its handler called",
    says: "its own closure",
  },
  {
    name: "loses the future when it resolves again",
    edits: [["resolve(promise, future, value)", "resolve(promise, {} as never, value)"]],
    caughtBy: "a future that is resolved with itself fails",
    says: "Only the first result",
  },
  {
    name: "asks whether there is a then",
    edits: [
      [
        "Object(result) === result &&",
        'Object(result) === result && "then" in (result as object) &&',
      ],
    ],
    caughtBy: "resolve finds then by reading it",
    says: "this one denies it",
  },
  {
    name: "ignores a word of undefined",
    edits: [["if (isDecided) return;", "if (isDecided || input === undefined) return;"]],
    caughtBy: "a thenable's word counts even if it is undefined",
    says: "nothing having been said",
  },
  {
    name: "passes the value on if the handler returns nothing",
    edits: [["? onValue(value) : value", "? (onValue(value) ?? value) : value"]],
    caughtBy: "a handler may return or throw something falsy",
    says: "replaced by the old outcome",
  },
];
