export default [
  {
    name: "returns a function for the driver",
    edits: [["return `/** Runs", "return () => `/** Runs"]],
    caughtBy: "the driver is source text, with no await of its own",
    says: "needs the text",
  },
  {
    name: "awaits in the driver",
    edits: [
      [
        "_then(Promise.resolve(result.value), onValue, onError);",
        "(async () => await result.value)().then(onValue, onError);",
      ],
    ],
    caughtBy: "the driver is source text, with no await of its own",
    says: "has the engine do the work",
  },
  {
    name: "declares the driver as a function",
    edits: [["const _async = (start) =>\n", "let _async = (start) =>\n"]],
    caughtBy: "the body runs at once, and its result fulfils the promise",
    says: "No line of your driver's source",
  },
  {
    name: "puts types in the driver",
    edits: [["(start) =>\n", "(start: Function) =>\n"]],
    caughtBy: "the body runs at once, and its result fulfils the promise",
    says: "cannot have types",
  },
  {
    name: "uses a name that is not declared",
    edits: [["step(false, value)", "step(NEXT, value)"]],
    caughtBy: "the body runs at once, and its result fulfils the promise",
    says: "only text",
  },
  {
    name: "passes the machine, and calls it",
    edits: [["(() => ${start})", "(${start})"]],
    caughtBy: "the body runs at once, and its result fulfils the promise",
    says: "must pass it a function",
  },
  {
    name: "resumes the function that makes the machine",
    edits: [["const machine = start();", "const machine = start;"]],
    caughtBy: "the body runs at once, and its result fulfils the promise",
    says: "so it is not the machine",
  },
  {
    name: "does not return the promise",
    edits: [["  new Promise((resolve", "  void new Promise((resolve"]],
    caughtBy: "the body runs at once, and its result fulfils the promise",
    says: "does not give a promise",
  },
  {
    name: "starts the body in a microtask",
    edits: [["    onValue();\n", "    Promise.resolve().then(onValue);\n"]],
    caughtBy: "the body runs at once, and its result fulfils the promise",
    says: "first step in a microtask",
  },
  {
    name: "never takes the first step",
    edits: [["    onValue();\n", ""]],
    caughtBy: "the body runs at once, and its result fulfils the promise",
    says: "The body never begins",
  },
  {
    name: "resolves with the whole result",
    edits: [["return resolve(result.value)", "return resolve(result)"]],
    caughtBy: "the body runs at once, and its result fulfils the promise",
    says: "You resolve the promise with the whole",
  },
  {
    name: "resolves with nothing",
    edits: [["return resolve(result.value)", "return resolve()"]],
    caughtBy: "the body runs at once, and its result fulfils the promise",
    says: "with nothing",
  },
  {
    name: "returns the result from the step",
    edits: [["return resolve(result.value)", "return result.value"]],
    caughtBy: "the body runs at once, and its result fulfils the promise",
    says: "is never resolved",
  },
  {
    name: "resolves with a promise of the result",
    edits: [["return resolve(result.value)", "return resolve(Promise.resolve(result.value))"]],
    caughtBy: "the body runs at once, and its result fulfils the promise",
    says: "is resolved late",
  },
  {
    name: "goes on after resolving",
    edits: [["return resolve(result.value)", "resolve(result.value)"]],
    caughtBy: "the body runs at once, and its result fulfils the promise",
    says: "that has finished",
  },
  {
    name: "does not pause at an await",
    edits: [['out.pause(argument, "after an await")', "out.value(argument)"]],
    caughtBy: "an await takes one tick, for a value or for a promise that is ready",
    says: "emits no pause",
  },
  {
    name: "sends a plain value straight back",
    edits: [
      [
        "      try {\n        _then",
        "      if (!result.value?.then) return onValue(result.value);\n      try {\n        _then",
      ],
    ],
    caughtBy: "an await takes one tick, for a value or for a promise that is ready",
    says: "at once when the value is no promise",
  },
  {
    name: "does not send the value in",
    edits: [["machine.next(input)", "machine.next()"]],
    caughtBy: "an await takes one tick, for a value or for a promise that is ready",
    says: "The await gives nothing",
  },
  {
    name: "waits for the whole result",
    edits: [["Promise.resolve(result.value),", "Promise.resolve(result),"]],
    caughtBy: "an await takes one tick, for a value or for a promise that is ready",
    says: "waits for the whole",
  },
  {
    name: "gives _then a plain value",
    edits: [["Promise.resolve(result.value),", "result.value,"]],
    caughtBy: "an await takes one tick, for a value or for a promise that is ready",
    says: "that is no promise",
  },
  {
    name: "resumes in a further microtask",
    edits: [["onValue, onError);", "(value) => queueMicrotask(() => onValue(value)), onError);"]],
    caughtBy: "an await takes one tick, for a value or for a promise that is ready",
    says: "resumes the machine late",
  },
  {
    name: "resumes by a timer",
    edits: [["onValue, onError);", "(value) => setTimeout(() => onValue(value)), onError);"]],
    caughtBy: "an await takes one tick, for a value or for a promise that is ready",
    says: "waits for a timer",
  },
  {
    name: "resolves at the first await",
    edits: [["if (result.done) return", "return"]],
    caughtBy: "an await takes one tick, for a value or for a promise that is ready",
    says: "at the first await. Do so",
  },
  {
    name: "never resumes after an await",
    edits: [[", onValue, onError);", ");"]],
    caughtBy: "an await takes one tick, for a value or for a promise that is ready",
    says: "is never resumed",
  },
  {
    name: "gives the argument as the await's value",
    edits: [
      [
        'return out.pause(argument, "after an await");',
        'const value = out.save(argument);\n  out.pause(value, "after an await");\n  return value;',
      ],
    ],
    caughtBy: "an await takes one tick, for a value or for a promise that is ready",
    says: "gives the promise itself",
  },
  {
    name: "wraps each awaited value in a new promise",
    edits: [["Promise.resolve(result.value)", "new Promise((give) => give(result.value))"]],
    caughtBy: "an await takes one tick, for a value or for a promise that is ready",
    says: "you wrap it in another",
  },
  {
    name: "calls a thenable's then itself",
    edits: [
      [
        "        _then(Promise",
        "        if (result.value?.then && !(result.value instanceof Promise)) result.value.then(onValue);\n        else _then(Promise",
      ],
    ],
    caughtBy: "a thenable is adopted",
    says: "deal with a thenable yourself",
  },
  {
    name: "sends a rejection in by next",
    edits: [["step(true, error)", "step(false, error)"]],
    caughtBy: "a rejection is thrown at the await",
    says: "as if it were a value",
  },
  {
    name: "rejects without telling the body",
    edits: [["onValue, onError);", "onValue, reject);"]],
    caughtBy: "a rejection is thrown at the await",
    says: "past the body's `catch`",
  },
  {
    name: "catches after the then",
    edits: [["onValue, onError);", "onValue).catch(onError);"]],
    caughtBy: "a rejection is thrown at the await",
    says: "arrives late",
  },
  {
    name: "throws in without the reason",
    edits: [["machine.throw(input)", "machine.throw()"]],
    caughtBy: "a rejection is thrown at the await",
    says: "not given the reason",
  },
  {
    name: "ignores rejections",
    edits: [["onValue, onError);", "onValue);"]],
    caughtBy: "a rejection is thrown at the await",
    says: "Nothing reacts to a rejection",
  },
  {
    name: "stops after throwing in",
    edits: [["step(true, error)", "machine.throw(error)"]],
    caughtBy: "a rejection is thrown at the await",
    says: "stops after `throw`",
  },
  {
    name: "takes a falsy error for success",
    edits: [["step(true, error)", "step(Boolean(error), error)"]],
    caughtBy: "a rejection is thrown at the await",
    says: "by looking at the error",
  },
  {
    name: "fulfils with an error",
    edits: [["return reject(error);", "return resolve(error);"]],
    caughtBy: "an error rejects the promise, before the first await or after it",
    says: "Reject it.",
  },
  {
    name: "rejects by a rejected promise",
    edits: [["return reject(error);", "return resolve(Promise.reject(error));"]],
    caughtBy: "an error rejects the promise, before the first await or after it",
    says: "is rejected late",
  },
  {
    name: "lets a later error escape",
    edits: [["return reject(error);", "throw error;"]],
    caughtBy: "an error rejects the promise, before the first await or after it",
    says: "needs a `try` around it",
  },
  {
    name: "creates the machine outside the promise",
    edits: [
      ["(() => ${start})", "(${start})"],
      ["const machine = start();", "const machine = start;"],
    ],
    caughtBy: "an error in the parameters rejects it too",
    says: "where nothing catches its error",
  },
  {
    name: "waits for a returned promise itself",
    edits: [
      [
        "      if (result.done)",
        "      if (result.done && result.value?.then) return result.value.then(resolve, reject);\n      if (result.done)",
      ],
    ],
    caughtBy: "a promise that is returned is adopted",
    says: "Hand it straight to `resolve`",
  },
  {
    name: "shares one machine between calls",
    edits: [
      ["const _async = (start) =>\n", "let machine;\nconst _async = (start) =>\n"],
      ["const machine = start();", "machine = start();"],
    ],
    caughtBy: "two calls may be under way at once",
    says: "outside the call",
  },
  {
    name: "calls then as a method",
    edits: [["_then(Promise.resolve(result.value), ", "Promise.resolve(result.value).then("]],
    caughtBy: "a promise's own then is not called",
    says: "the promise's own `then`",
  },
  {
    name: "waits a tick to throw in",
    edits: [
      ["        onError(error);\n", "        _then(Promise.reject(error), onValue, onError);\n"],
    ],
    caughtBy: "if Promise.resolve throws, the await does at once",
    says: "a tick or more late",
  },
  {
    name: "rejects when Promise.resolve throws",
    edits: [["        onError(error);\n", "        reject(error);\n"]],
    caughtBy: "if Promise.resolve throws, the await does at once",
    says: "the body never saw that",
  },
  {
    name: "swallows the body's error",
    edits: [["return reject(error);", "return;"]],
    caughtBy: "an error rejects the promise, before the first await or after it",
    says: "never pass it to `reject`",
  },
  {
    name: "makes two machines",
    edits: [["const machine = start();", "start().next();\n    const machine = start();"]],
    caughtBy: "the body runs at once, and its result fulfils the promise",
    says: "The body runs twice",
  },
  {
    name: "never begins a second await",
    edits: [
      [
        "onValue, onError);",
        "(value) => ((result = machine.next(value)).done && resolve(result.value)), onError);",
      ],
    ],
    caughtBy: "an await takes one tick, for a value or for a promise that is ready",
    says: "the first await only",
  },
  {
    name: "resolves through the promise of each await",
    edits: [
      [
        "_then(Promise.resolve(result.value), onValue, onError);",
        "resolve(_then(Promise.resolve(result.value), (value) => machine.next(value).value));",
      ],
    ],
    caughtBy: "an await takes one tick, for a value or for a promise that is ready",
    says: "through a chain of promises",
  },
];
