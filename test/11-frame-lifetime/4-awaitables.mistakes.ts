export default [
  {
    name: "drops the pause",
    cause: "drops the pause",
    edits: [["super.beginAwait(awaiter, pause)", "super.beginAwait(awaiter)"]],
    caughtBy: "a plain awaiter is awaited as it is",
    says: "Your beginAwait does not pass `pause` on",
  },
  {
    name: "applies the operator until there is none",
    edits: [
      [
        "const awaiter = hasOperatorCoAwait(awaitable) ? awaitable.operatorCoAwait() : awaitable;",
        "let awaiter = awaitable; while (hasOperatorCoAwait(awaiter)) awaiter = awaiter.operatorCoAwait();",
      ],
    ],
    caughtBy: "the operator wins over the operand's own methods, and is applied once",
    says: "The operator is applied again, to its own result",
  },
  {
    name: "expects an awaitTransform",
    edits: [
      [
        "return promise.awaitTransform ? promise.awaitTransform(operand) : operand;",
        "return promise.awaitTransform(operand);",
      ],
    ],
    caughtBy: "a plain awaiter is awaited as it is",
    says: "transform calls awaitTransform on a promise that has none",
  },
  {
    name: "loses the operand where there is no hook",
    edits: [
      [
        "return promise.awaitTransform ? promise.awaitTransform(operand) : operand;",
        "return promise.awaitTransform?.(operand);",
      ],
    ],
    caughtBy: "a plain awaiter is awaited as it is",
    says: "With no awaitTransform, your transform does not return the operand",
  },
  {
    name: "never transforms",
    edits: [
      [
        "return promise.awaitTransform ? promise.awaitTransform(operand) : operand;",
        "return operand;",
      ],
    ],
    caughtBy: "awaitTransform replaces the operand of a co_await, and of nothing else",
    says: "transform does not call the promise's awaitTransform",
  },
  {
    name: "ignores what the hook returns",
    edits: [
      [
        "return promise.awaitTransform ? promise.awaitTransform(operand) : operand;",
        "promise.awaitTransform?.(operand); return operand;",
      ],
    ],
    caughtBy: "awaitTransform replaces the operand of a co_await, and of nothing else",
    says: "transform calls awaitTransform, but does not return its result",
  },
  {
    name: "calls the hook twice",
    edits: [
      [
        "return promise.awaitTransform ? promise.awaitTransform(operand) : operand;",
        "return promise.awaitTransform?.(operand) ? promise.awaitTransform(operand) : operand;",
      ],
    ],
    caughtBy: "awaitTransform replaces the operand of a co_await, and of nothing else",
    says: "awaitTransform is called twice for one co_await",
  },
  {
    name: "does not transform an awaitable",
    edits: [
      [
        "return promise.awaitTransform ? promise.awaitTransform(operand) : operand;",
        "if (hasOperatorCoAwait(operand)) return operand; return promise.awaitTransform ? promise.awaitTransform(operand) : operand;",
      ],
    ],
    caughtBy: "no operand escapes awaitTransform",
    says: "transform lets an operand that is already awaitable go by",
  },
  {
    name: "applies the operator before the hook",
    edits: [
      [
        "return promise.awaitTransform ? promise.awaitTransform(operand) : operand;",
        "if (promise.awaitTransform && hasOperatorCoAwait(operand)) operand = operand.operatorCoAwait(); return promise.awaitTransform ? promise.awaitTransform(operand) : operand;",
      ],
    ],
    caughtBy: "no operand escapes awaitTransform",
    says: "awaitTransform is not given the operand as the body wrote it",
  },
  {
    name: "transforms every await",
    edits: [
      [
        "hasOperatorCoAwait(awaitable) ? awaitable.operatorCoAwait() : awaitable;",
        "hasOperatorCoAwait(awaitable) ? awaitable.operatorCoAwait() : this.transform(awaitable);",
      ],
    ],
    caughtBy: "awaitTransform replaces the operand of a co_await, and of nothing else",
    says: "awaitTransform is applied to an awaiter that came from the promise",
  },
  {
    name: "expects an operator",
    edits: [
      [
        "hasOperatorCoAwait(awaitable) ? awaitable.operatorCoAwait() : awaitable;",
        "awaitable.operatorCoAwait();",
      ],
    ],
    caughtBy: "a plain awaiter is awaited as it is",
    says: "Your frame calls operatorCoAwait on something that has none",
  },
  {
    name: "loses an awaiter that has no operator",
    edits: [
      [
        "hasOperatorCoAwait(awaitable) ? awaitable.operatorCoAwait() : awaitable;",
        "awaitable.operatorCoAwait?.();",
      ],
    ],
    caughtBy: "a plain awaiter is awaited as it is",
    says: "With no operatorCoAwait, your beginAwait does not pass the awaitable on",
  },
  {
    name: "never applies the operator",
    edits: [
      ["hasOperatorCoAwait(awaitable) ? awaitable.operatorCoAwait() : awaitable;", "awaitable;"],
    ],
    caughtBy: "operatorCoAwait supplies the awaiter",
    says: "beginAwait never calls the operand's operatorCoAwait(), so there is no awaiter",
  },
  {
    name: "ignores what the operator returns",
    edits: [
      [
        "hasOperatorCoAwait(awaitable) ? awaitable.operatorCoAwait() : awaitable;",
        "awaitable; awaitable.operatorCoAwait?.();",
      ],
    ],
    caughtBy: "operatorCoAwait supplies the awaiter",
    says: "beginAwait calls operatorCoAwait, but does not await what it returns",
  },
  {
    name: "calls the operator twice",
    edits: [
      [
        "hasOperatorCoAwait(awaitable) ? awaitable.operatorCoAwait() : awaitable;",
        "awaitable.operatorCoAwait?.() ? awaitable.operatorCoAwait() : awaitable;",
      ],
    ],
    caughtBy: "operatorCoAwait supplies the awaiter",
    says: "operatorCoAwait is called twice, which makes two awaiters",
  },
  {
    name: "prefers the operand's own methods",
    edits: [["hasOperatorCoAwait(awaitable) ?", "!awaitable.awaitReady ?"]],
    caughtBy: "the operator wins over the operand's own methods, and is applied once",
    says: "beginAwait skips the operator of an operand that is an awaiter itself",
  },
  {
    name: "applies the operator in transform",
    edits: [
      ["hasOperatorCoAwait(awaitable) ? awaitable.operatorCoAwait() : awaitable;", "awaitable;"],
      [
        "return promise.awaitTransform ? promise.awaitTransform(operand) : operand;",
        "const result = promise.awaitTransform ? promise.awaitTransform(operand) : operand; return result.operatorCoAwait?.() ?? result;",
      ],
    ],
    caughtBy: "the operator applies to the promise's awaits too",
    says: "The operator is applied to a co_await's operand",
  },
  {
    name: "drops the outcome",
    edits: [["return super.beginAwait(awaiter, pause);", "super.beginAwait(awaiter, pause);"]],
    caughtBy: "a plain awaiter is awaited as it is",
    says: "Your beginAwait does not return what super.beginAwait returned",
  },
  {
    name: "drops the pause after the operator",
    edits: [
      [
        "return super.beginAwait(awaiter, pause);",
        "return awaiter === awaitable ? super.beginAwait(awaiter, pause) : super.beginAwait(awaiter);",
      ],
    ],
    caughtBy: "an awaiter from the operator gets the same pause",
    says: "Where there is an operator",
  },
  {
    name: "goes round the inherited method",
    edits: [
      ["return super.beginAwait(awaiter, pause);", "return suspendOn(awaiter, this, pause);"],
      ["import type { Outcome }", "import { type Outcome, suspendOn }"],
    ],
    caughtBy: "a plain awaiter is awaited as it is",
    says: "Your beginAwait does not hand the awaiter to super.beginAwait",
  },
  {
    name: "calls itself in place of the inherited method",
    edits: [["return super.beginAwait(", "return this.beginAwait("]],
    caughtBy: "a plain awaiter is awaited as it is",
    says: "calls this.beginAwait, which is itself",
  },
  {
    name: "gives the hook no operand",
    edits: [["promise.awaitTransform(operand)", "promise.awaitTransform()"]],
    caughtBy: "awaitTransform replaces the operand of a co_await, and of nothing else",
    says: "calls awaitTransform without the operand",
  },
  {
    name: "keeps the operator's awaiter",
    edits: [
      ["? awaitable.operatorCoAwait()", "? (awaitable.made ??= awaitable.operatorCoAwait())"],
    ],
    caughtBy: "the operator makes a fresh awaiter for each await",
    says: "uses the first awaiter again",
  },
  {
    name: "transforms only a truthy operand",
    edits: [["return promise.awaitTransform ?", "return operand && promise.awaitTransform ?"]],
    caughtBy: "not even one that is no object",
    says: "but 0 does not",
  },
];
