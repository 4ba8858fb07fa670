export default [
  {
    name: "sends the body no reply",
    edits: [
      [
        "return this.serve(this.body.next(this.endAwait()));",
        "this.endAwait(); return this.serve(this.body.next());",
      ],
    ],
    caughtBy: "each co_await gives what its awaiter's awaitResume returns",
    says: "The body is resumed with undefined, not with the await's result",
  },
  {
    name: "unwinds before it returns the value",
    edits: [
      [
        "promise.returnValue(request.value);",
        "unwind(this.body); promise.returnValue(request.value);",
      ],
    ],
    caughtBy: "co_return tells the promise before the locals die",
    says: "serve unwinds the body before it calls the promise",
  },
  {
    name: "never unwinds",
    edits: [["    unwind(this.body);\n", ""]],
    caughtBy: "co_return tells the promise before the locals die",
    says: "After co_return, serve does not unwind the body",
  },
  {
    name: "lets a body end with no returnVoid",
    edits: [
      ["throw flowedOffTheEnd();", '{ this.resumePoint = "finalSuspend"; return CARRY_ON; }'],
    ],
    caughtBy: "flowing off the end with no returnVoid is undefined",
    says: "serve lets a body end though the promise has no returnVoid",
  },
  {
    name: "transforms a yield's awaiter too",
    edits: [
      ["promise.yieldValue(request.value)", "this.transform(promise.yieldValue(request.value))"],
    ],
    caughtBy: "every await uses beginAwait and endAwait, and only co_await is transformed",
    says: "Your frame transforms an awaiter that came from the promise",
  },
  {
    name: "returns the initial awaiter",
    edits: [
      [
        "return this.beginAwait(this.promise().initialSuspend());",
        "return this.promise().initialSuspend();",
      ],
    ],
    caughtBy: "an empty body starts, returns and waits to be destroyed",
    says: "Your code returns an awaiter without awaiting it",
  },
  {
    name: "primes the body in the first state",
    edits: [
      [
        "return this.beginAwait(this.promise().initialSuspend());",
        "this.body.next(); return this.beginAwait(this.promise().initialSuspend());",
      ],
    ],
    caughtBy: "an empty body starts, returns and waits to be destroyed",
    says: "The body starts before the initial await has been dealt with",
  },
  {
    name: "never resumes the body",
    edits: [
      [
        "return this.serve(this.body.next(this.endAwait()));",
        "this.endAwait(); return this.serve({ done: true });",
      ],
    ],
    caughtBy: "an empty body starts, returns and waits to be destroyed",
    says: "The body never starts",
  },
  {
    name: "ends the await after the body has run",
    edits: [
      [
        "return this.serve(this.body.next(this.endAwait()));",
        "const next = this.body.next(); this.endAwait(); return this.serve(next);",
      ],
    ],
    caughtBy: "an empty body starts, returns and waits to be destroyed",
    says: "Your frame ends the initial await too late",
  },
  {
    name: "goes round endAwait",
    edits: [["this.body.next(this.endAwait())", "this.body.next(this.awaiter.awaitResume())"]],
    caughtBy: "every await uses beginAwait and endAwait, and only co_await is transformed",
    says: "One of your states deals with its awaiter directly, and not by this.endAwait",
  },
  {
    name: "awaits the request",
    edits: [["this.transform(request.operand)", "this.transform(request)"]],
    caughtBy: "each co_await gives what its awaiter's awaitResume returns",
    says: "What serve gives beginAwait is no awaiter",
  },
  {
    name: "does not transform",
    edits: [
      [
        "return this.beginAwait(this.transform(request.operand));",
        "return this.beginAwait(request.operand);",
      ],
    ],
    caughtBy: "every await uses beginAwait and endAwait, and only co_await is transformed",
    says: "serve awaits the operand of a co_await without passing it through this.transform",
  },
  {
    name: "ignores what transform returns",
    edits: [
      [
        "return this.beginAwait(this.transform(request.operand));",
        "this.transform(request.operand); return this.beginAwait(request.operand);",
      ],
    ],
    caughtBy: "every await uses beginAwait and endAwait, and only co_await is transformed",
    says: "serve calls this.transform, but awaits the original operand",
  },
  {
    name: "yields the request",
    edits: [["yieldValue(request.value)", "yieldValue(request)"]],
    caughtBy: "co_yield awaits what yieldValue returns",
    says: "yieldValue is not given the yielded value, which is the request's `value`",
  },
  {
    name: "awaits the yielded value",
    edits: [
      [
        "return this.beginAwait(promise.yieldValue(request.value));",
        "return this.beginAwait(request.value);",
      ],
    ],
    caughtBy: "co_yield awaits what yieldValue returns",
    says: "serve awaits the yielded value itself",
  },
  {
    name: "does not await a yield",
    edits: [
      [
        "return this.beginAwait(promise.yieldValue(request.value));",
        "promise.yieldValue(request.value); this.markSuspended(); return undefined;",
      ],
    ],
    caughtBy: "co_yield awaits what yieldValue returns",
    says: "serve calls yieldValue, but does not await its result",
  },
  {
    name: "returns the request",
    edits: [["promise.returnValue(request.value);", "promise.returnValue(request);"]],
    caughtBy: "co_return calls the promise, and skips the rest of the body",
    says: "returnValue is not given the returned value, which is the request's `value`",
  },
  {
    name: "returns only a truthy value",
    edits: [
      [
        "promise.returnValue(request.value);",
        "if (request.value) promise.returnValue(request.value);",
      ],
    ],
    caughtBy: "any value can be yielded, returned or given by an await",
    says: "Your frame makes no call returnValue(0), though other values work",
  },
  {
    name: "awaits what returnValue returns",
    edits: [
      [
        "promise.returnValue(request.value);",
        "return this.beginAwait(promise.returnValue(request.value));",
      ],
    ],
    caughtBy: "co_return calls the promise, and skips the rest of the body",
    says: "Your frame awaits what the promise's return hook gives back",
  },
  {
    name: "stays in runBody when the body is over",
    edits: [['this.resumePoint = "finalSuspend";\n    return CARRY_ON;', "return CARRY_ON;"]],
    caughtBy: "an empty body starts, returns and waits to be destroyed",
    says: 'The body is over, but the resume point is still "runBody"',
  },
  {
    name: "stops when the body is over",
    edits: [
      [
        'this.resumePoint = "finalSuspend";\n    return CARRY_ON;',
        'this.resumePoint = "finalSuspend"; return undefined;',
      ],
    ],
    caughtBy: "an empty body starts, returns and waits to be destroyed",
    says: "The body is over, and serve returns to the resumer",
  },
  {
    name: "reads the request before done",
    edits: [["if (done) {", "if (request.kind === undefined || done) {"]],
    caughtBy: "an empty body starts, returns and waits to be destroyed",
    says: "serve reads the request of a body that has ended, and there is none",
  },
  {
    name: "never lets a body flow off its end",
    edits: [["if (!promise.returnVoid) throw flowedOffTheEnd();", "throw flowedOffTheEnd();"]],
    caughtBy: "an empty body starts, returns and waits to be destroyed",
    says: "serve throws flowedOffTheEnd() though the promise has a returnVoid",
  },
  {
    name: "does not tell the promise of a plain end",
    edits: [
      [
        'return this.serve({ value: { kind: "returnVoid" } });',
        'this.resumePoint = "finalSuspend"; return CARRY_ON;',
      ],
    ],
    caughtBy: "an empty body starts, returns and waits to be destroyed",
    says: "serve goes on to the final await without calling returnVoid",
  },
  {
    name: "treats a plain end as a co_return",
    edits: [["if (!promise.returnVoid) throw flowedOffTheEnd();", ""]],
    caughtBy: "flowing off the end with no returnVoid is undefined",
    says: "When the body has simply ended",
  },
  {
    name: "treats a co_return as a plain end",
    edits: [['lacks("returnVoid")', "throw flowedOffTheEnd()"]],
    caughtBy: "a keyword that the promise cannot serve is refused, by the member's name",
    says: "serve throws flowedOffTheEnd() for an explicit co_return",
  },
  {
    name: "does not check for yieldValue",
    edits: [['if (!promise.yieldValue) lacks("yieldValue");', ""]],
    caughtBy: "a keyword that the promise cannot serve is refused, by the member's name",
    says: "The promise has no yieldValue, and serve goes on without calling lacks",
  },
  {
    name: "gives lacks the kind",
    edits: [['lacks("yieldValue")', "lacks(request.kind)"]],
    caughtBy: "a keyword that the promise cannot serve is refused, by the member's name",
    says: 'serve gives lacks another name than that of the missing method, "yieldValue"',
  },
  {
    name: "carries on after destroying itself",
    edits: [["this.destroy();\n    return undefined;", "this.destroy(); return CARRY_ON;"]],
    caughtBy: "the frame frees itself if the final await does not suspend",
    says: "CARRY_ON makes moveNext run another state, and the coroutine is over",
  },
  {
    name: "ends the final await twice",
    edits: [["    this.endAwait();\n", "this.endAwait(); this.endAwait();"]],
    caughtBy: "the frame frees itself if the final await does not suspend",
    says: "awaitResume is called again for the final await, which is already over",
  },
  {
    name: "falls through to returnVoid",
    edits: [
      [
        "promise.returnValue(request.value);\n        break;",
        "promise.returnValue(request.value);",
      ],
    ],
    caughtBy: "co_return calls the promise, and skips the rest of the body",
    says: "After one return hook, serve goes on to the other as well",
  },
  {
    name: "goes round beginAwait",
    edits: [
      [
        "this.beginAwait(this.promise().initialSuspend())",
        "suspendOn(this.promise().initialSuspend(), this)",
      ],
    ],
    caughtBy: "an empty body starts, returns and waits to be destroyed",
    says: "One of your states begins an await without this.beginAwait",
  },
  {
    name: "runs on after beginning an await",
    edits: [
      [
        "return this.beginAwait(this.transform(request.operand));",
        "this.beginAwait(this.transform(request.operand)); break;",
      ],
    ],
    caughtBy: "each co_await gives what its awaiter's awaitResume returns",
    says: "serve begins the await, and then runs on into the code for another kind",
  },
  {
    name: "goes by what returnValue returns",
    edits: [
      [
        "promise.returnValue(request.value);",
        'promise.returnValue?.(request.value) ?? lacks("returnValue");',
      ],
    ],
    caughtBy: "co_return calls the promise, and skips the rest of the body",
    says: "calls the return hook, and then reports it missing",
  },
  {
    name: "sees only own methods",
    edits: [["!promise.yieldValue", '!Object.hasOwn(promise, "yieldValue")']],
    caughtBy: "co_yield awaits what yieldValue returns",
    says: "calls lacks, though the promise has a yieldValue",
  },
  {
    name: "serves the value alone",
    edits: [["this.body.next(this.endAwait())", "this.body.next(this.endAwait()).value"]],
    caughtBy: "an empty body starts, returns and waits to be destroyed",
    says: "serve is not given what body.next returned",
  },
  {
    name: "refuses a yield with its own error",
    edits: [['lacks("yieldValue")', 'throw new Error("Cannot yield")']],
    caughtBy: "a keyword that the promise cannot serve is refused, by the member's name",
    says: "serve throws an error of its own",
  },
  {
    name: "sends only a truthy reply",
    edits: [["this.body.next(this.endAwait())", "this.body.next(this.endAwait() || undefined)"]],
    caughtBy: "any value can be yielded, returned or given by an await",
    says: "0 is replaced on the way",
  },
];
