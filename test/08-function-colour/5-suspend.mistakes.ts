export default [
  {
    name: "returns the whole signal",
    edits: [["return signal.value;", "return signal;"]],
    caughtBy: "suspend returns the reply",
    says: "suspend returned the whole signal",
  },
  {
    name: "lets the body's error escape",
    edits: [["    ending =\n", "if (!(error instanceof Unwind)) throw error;\nending =\n"]],
    caughtBy: "reports what the body throws",
    says: "What the body threw came",
  },
  {
    name: "waits for the baton after the last report",
    edits: [["  try {\n    baton.give(ending);", "  try {\n    baton.give(ending); baton.take();"]],
    caughtBy: "reports what the body returns",
    says: "Nobody resumes a body that has ended",
  },
  {
    name: "treats a return signal as a reply",
    edits: [['signal.kind === "next"', 'signal.kind !== "throw"']],
    caughtBy: "a return signal is thrown from suspend as an Unwind",
    says: "For a return signal, suspend returned",
  },
  {
    name: "reports an Unwind as an error",
    edits: [["error instanceof Unwind ?", "false ?"]],
    caughtBy: "an Unwind that escapes is reported as a return",
    says: "You reported the Unwind as an error",
  },
  {
    name: "says nothing when the result cannot be copied",
    edits: [['    baton.give({ kind: "throw", error });\n', ""]],
    caughtBy: "reports it when the ending cannot be copied",
    says: "The last give threw, and you did",
  },
  {
    name: "suspends after the end",
    edits: [["  hasEnded = true;\n", ""]],
    caughtBy: "refuses to suspend once the body has ended",
    says: "suspend went on to the give",
  },
  {
    name: "takes the baton first",
    edits: [["  let ending", "baton.take();\n  let ending"]],
    caughtBy: "reports what the body returns",
    says: "It is this thread's turn",
  },
  {
    name: "does not pass suspend",
    edits: [["body(suspend)", "body()"]],
    caughtBy: "reports what the body returns",
    says: "Pass your suspend function as the body's",
  },
  {
    name: "calls the body twice",
    edits: [
      [
        'ending = { kind: "return", value: body(suspend) };',
        'body(suspend);\nending = { kind: "return", value: body(suspend) };',
      ],
    ],
    caughtBy: "reports what the body returns",
    says: "Call it once. It is no",
  },
  {
    name: "sends no last report",
    edits: [["baton.give(ending);", ""]],
    caughtBy: "reports what the body returns",
    says: "The baton had not been given",
  },
  {
    name: "sends two last reports",
    edits: [
      [
        'ending = { kind: "return", value: body(suspend) };',
        'ending = { kind: "return", value: body(suspend) }; baton.give(ending);',
      ],
    ],
    caughtBy: "reports what the body returns",
    says: "You sent a second last",
  },
  {
    name: "is async",
    edits: [
      ["export function runBody", "export async function runBody"],
      ["value: body(", "value: await body("],
    ],
    caughtBy: "reports what the body returns",
    says: "runBody is async, and so reports",
  },
  {
    name: "reports as a generator does",
    edits: [
      [
        'ending = { kind: "return", value: body(suspend) };',
        "ending = { done: true, value: body(suspend) };",
      ],
    ],
    caughtBy: "reports what the body returns",
    says: "That is no Report. One",
  },
  {
    name: "drops the result",
    edits: [
      [
        'ending = { kind: "return", value: body(suspend) };',
        'body(suspend);\nending = { kind: "return", value: undefined };',
      ],
    ],
    caughtBy: "reports what the body returns",
    says: "The report does not carry",
  },
  {
    name: "reports an error as a value",
    edits: [[': { kind: "throw", error };', ': { kind: "throw", value: error };']],
    caughtBy: "reports what the body throws",
    says: 'A "throw" report carries its content',
  },
  {
    name: "reports an error as a return",
    edits: [[': { kind: "throw", error };', ': { kind: "return", value: error };']],
    caughtBy: "reports what the body throws",
    says: "You reported a throw with the kind",
  },
  {
    name: "wraps the error",
    edits: [[': { kind: "throw", error };', ': { kind: "throw", error: new Error(`${error}`) };']],
    caughtBy: "reports what the body throws",
    says: "You changed the error on the way",
  },
  {
    name: "takes a falsy error for none",
    edits: [
      [
        "    ending =\n",
        'if (!error) ending = { kind: "return", value: undefined };\nelse ending =\n',
      ],
    ],
    caughtBy: "reports what the body throws",
    says: "You go by whether the error",
  },
  {
    name: "keeps one flag for every body",
    edits: [
      ["  let hasEnded = false;\n", ""],
      ["/** What a fiber tells", "let hasEnded = false;\n/** What a fiber tells"],
    ],
    caughtBy: "suspend reports a yield, and waits for the baton",
    says: "suspend refused, though this body",
  },
  {
    name: "does not wait in suspend",
    edits: [["baton.take() as Signal<unknown>", '{ kind: "next" }']],
    caughtBy: "suspend reports a yield, and waits for the baton",
    says: "suspend gave the baton away",
  },
  {
    name: "takes before giving",
    edits: [['    baton.give({ kind: "yield", value });\n', ""]],
    caughtBy: "suspend reports a yield, and waits for the baton",
    says: "Each take needs a give",
  },
  {
    name: "waits with a limit",
    edits: [["baton.take() as Signal<unknown>", "baton.take(2000)"]],
    caughtBy: "suspend reports a yield, and waits for the baton",
    says: "A fiber may stay suspended",
  },
  {
    name: "returns its own argument",
    edits: [["return signal.value;", "return value;"]],
    caughtBy: "suspend returns the reply",
    says: "suspend does not return the value",
  },
  {
    name: "drops a falsy reply",
    edits: [["return signal.value;", "return signal.value || undefined;"]],
    caughtBy: "suspend returns the reply",
    says: "suspend replaced a reply of 0",
  },
  {
    name: "returns a throw signal's error",
    edits: [
      [
        'throw signal.kind === "throw" ? signal.error : new Unwind(signal.value);',
        'if (signal.kind === "throw") return signal.error;\nthrow signal.kind === "throw" ? signal.error : new Unwind(signal.value);',
      ],
    ],
    caughtBy: "a throw signal is thrown from suspend",
    says: "For a throw signal, suspend",
  },
  {
    name: "throws a throw signal's value",
    edits: [["? signal.error", "? signal.value"]],
    caughtBy: "a throw signal is thrown from suspend",
    says: "suspend threw undefined. A throw",
  },
  {
    name: "throws the whole signal",
    edits: [["? signal.error", "? signal"]],
    caughtBy: "a throw signal is thrown from suspend",
    says: "suspend threw the whole signal",
  },
  {
    name: "wraps a throw signal's error",
    edits: [["? signal.error", "? new Error(signal.error)"]],
    caughtBy: "a throw signal is thrown from suspend",
    says: "suspend wrapped or replaced the signal's",
  },
  {
    name: "returns the Unwind",
    edits: [
      [
        'throw signal.kind === "throw" ? signal.error : new Unwind(signal.value);',
        'if (signal.kind === "return") return new Unwind(signal.value);\nthrow signal.kind === "throw" ? signal.error : new Unwind(signal.value);',
      ],
    ],
    caughtBy: "a return signal is thrown from suspend as an Unwind",
    says: "suspend returned the Unwind. Only",
  },
  {
    name: "throws the value of a return",
    edits: [["new Unwind(signal.value)", "signal.value"]],
    caughtBy: "a return signal is thrown from suspend as an Unwind",
    says: "For a return signal, suspend threw",
  },
  {
    name: "unwinds with its own argument",
    edits: [["new Unwind(signal.value)", "new Unwind(value)"]],
    caughtBy: "a return signal is thrown from suspend as an Unwind",
    says: "Your Unwind does not hold",
  },
  {
    name: "reports a stop from inside suspend",
    edits: [
      [
        'throw signal.kind === "throw" ? signal.error : new Unwind(signal.value);',
        'baton.give(signal);\nthrow signal.kind === "throw" ? signal.error : new Unwind(signal.value);',
      ],
    ],
    caughtBy: "a throw signal is thrown from suspend",
    says: "suspend reports only yields. The body",
  },
  {
    name: "reports the Unwind as the value",
    edits: [['{ kind: "return", value: error.value }', '{ kind: "return", value: error }']],
    caughtBy: "an Unwind that escapes is reported as a return",
    says: "You reported the Unwind itself",
  },
  {
    name: "reports an Unwind with no value",
    edits: [['{ kind: "return", value: error.value }', '{ kind: "return", value: undefined }']],
    caughtBy: "an Unwind that escapes is reported as a return",
    says: "The return report does not carry",
  },
  {
    name: "takes a stop for the end",
    edits: [
      [
        'throw signal.kind === "throw" ? signal.error : new Unwind(signal.value);',
        'hasEnded = true;\nthrow signal.kind === "throw" ? signal.error : new Unwind(signal.value);',
      ],
    ],
    caughtBy: "a body that has been told to stop can still suspend, and have the last word",
    says: "You took the signal for the end",
  },
  {
    name: "reports the stop, whatever the body does",
    edits: [
      [
        'throw signal.kind === "throw" ? signal.error : new Unwind(signal.value);',
        'stop = signal;\nthrow signal.kind === "throw" ? signal.error : new Unwind(signal.value);',
      ],
      ["  let ending", "let stop;\n  let ending"],
      ["baton.give(ending);", "baton.give(stop ?? ending);"],
    ],
    caughtBy: "a body that has been told to stop can still suspend, and have the last word",
    says: "You reported what the signal",
  },
  {
    name: "hides an ending that cannot be copied",
    edits: [
      [
        '    baton.give({ kind: "throw", error });\n',
        'baton.give({ kind: "return", value: undefined });\n',
      ],
    ],
    caughtBy: "reports it when the ending cannot be copied",
    says: "The report could not be",
  },
  {
    name: "words the refusal itself",
    edits: [
      [
        '    baton.give({ kind: "throw", error });\n',
        'baton.give({ kind: "throw", error: new Error("cannot copy") });\n',
      ],
    ],
    caughtBy: "reports it when the ending cannot be copied",
    says: "You reported an error of your own",
  },
  {
    name: "notes only a return as the end",
    edits: [
      ["  hasEnded = true;\n", ""],
      [
        'ending = { kind: "return", value: body(suspend) };',
        'ending = { kind: "return", value: body(suspend) }; hasEnded = true;',
      ],
    ],
    caughtBy: "refuses to suspend once the body has ended",
    says: "You note the end when the body",
  },
  {
    name: "returns quietly after the end",
    edits: [
      [
        'if (hasEnded) throw new Error("The fiber has ended, so there is nothing to suspend");',
        "if (hasEnded) return undefined;",
      ],
    ],
    caughtBy: "refuses to suspend once the body has ended",
    says: "It leaves the baton alone",
  },
  {
    name: "resets one flag for each body",
    edits: [
      ["  let hasEnded = false;\n", "hasEnded = false;\n"],
      ["/** What a fiber tells", "let hasEnded;\n/** What a fiber tells"],
    ],
    caughtBy: "an ended body's suspend is still refused while a later body runs",
    says: "All bodies share one flag",
  },
  {
    name: "knows an Unwind by its shape",
    edits: [["error instanceof Unwind", 'error instanceof Object && "value" in error']],
    caughtBy: "anything else that is thrown is reported just as it is",
    says: "which it only looks like",
  },
  {
    name: "misses an Unwind of 0",
    edits: [["error instanceof Unwind", "error instanceof Unwind && error.value"]],
    caughtBy: "an Unwind that escapes is reported as a return",
    says: "You missed an Unwind because",
  },
  {
    name: "tries the same report again",
    edits: [['baton.give({ kind: "throw", error });', "baton.give(ending);"]],
    caughtBy: "reports it when the ending cannot be copied",
    says: "and so did the next",
  },
];
