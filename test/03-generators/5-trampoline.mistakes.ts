export default [
  {
    name: "turns a return into a reply",
    edits: [['stack.length <= asked ? "return" : "next"', '"next"']],
    caughtBy: "a return unwinds every generator, innermost first",
    says: "A generator that was asked to return finishes",
  },
  {
    name: "passes a return on only if the last signal was one",
    edits: [["stack.length <= asked ?", 'signal.kind === "return" ?']],
    caughtBy: "a generator started during a return finishes normally",
    says: "This generator was on the stack when the return arrived",
  },
  {
    name: "counts a newcomer as asked",
    cause: "counts a newcomer as asked",
    edits: [["      asked = Math.min(asked, stack.length);\n", ""]],
    caughtBy: "a generator started during a return finishes normally",
    says: "A generator that was pushed during this call has its result sent on as",
  },
  {
    name: "keeps its mark when an error pops the stack",
    cause: "counts a newcomer as asked",
    edits: [
      [
        'signal = { kind: "throw", error };',
        'signal = { kind: "throw", error }; stack.pop(); continue;',
      ],
    ],
    caughtBy: "a return outlasts an error that is caught on the way out",
    says: "A generator that was pushed during this call has its result sent on as",
  },
  {
    name: "lets an error skip the outer generators",
    edits: [['signal = { kind: "throw", error };', "throw error;"]],
    caughtBy: "an error climbs until something catches it",
    says: "A generator's error goes straight to the caller",
  },
  {
    name: "pushes the Delegate",
    edits: [["stack.push(value.inner)", "stack.push(value)"]],
    caughtBy: "hands an inner generator's result to the one that delegated",
    says: "The generator is the Delegate's `inner`",
  },
  {
    name: "hands the Delegate to the caller",
    edits: [["value instanceof Delegate", "false"]],
    caughtBy: "hands an inner generator's result to the one that delegated",
    says: "The Delegate is handed to the caller",
  },
  {
    name: "resumes the outermost generator",
    edits: [["stack[stack.length - 1]", "stack[0]"]],
    caughtBy: "hands an inner generator's result to the one that delegated",
    says: "the new generator is not the one that is resumed",
  },
  {
    name: "starts a newcomer with the old signal",
    edits: [['signal = { kind: "next", value: undefined };', ""]],
    caughtBy: "an error climbs until something catches it",
    says: "A new generator is started with the signal that woke its parent",
  },
  {
    name: "does not pop a generator that threw",
    edits: [['signal = { kind: "throw", error };', 'signal = { kind: "throw", error }; continue;']],
    caughtBy: "an error climbs until something catches it",
    says: "A generator that threw is resumed again",
  },
  {
    name: "sends an error on as a reply",
    edits: [['signal = { kind: "throw", error };', 'signal = { kind: "next", value: error };']],
    caughtBy: "an error climbs until something catches it",
    says: "The generator below should get a throw",
  },
  {
    name: "drops a generator's result",
    edits: [['"next", value };', '"next", value: undefined };']],
    caughtBy: "hands an inner generator's result to the one that delegated",
    says: "The generator below is not sent the result of the one that finished",
  },
  {
    name: "ends when an inner generator does",
    edits: [["if (done) signal", "if (done) return { value, done };\nif (done) signal"]],
    caughtBy: "hands an inner generator's result to the one that delegated",
    says: "The trampoline ends when an inner generator does",
  },
  {
    name: "answers a stop itself",
    edits: [
      [
        "const stack = this.#stack;",
        'const stack = this.#stack;\nif (signal.kind !== "next") return leave(signal);',
      ],
    ],
    caughtBy: "an error climbs until something catches it",
    says: "which gets no chance to catch or clean up",
  },
  {
    name: "remembers a return",
    edits: [
      [
        'let asked = signal.kind === "return" ? stack.length : 0;',
        'this.stopping ||= signal.kind === "return";\nlet asked = this.stopping ? stack.length : 0;',
      ],
    ],
    caughtBy: "a return that a yield holds up is not remembered",
    says: "A result is sent on as a return",
  },
  {
    name: "swallows the last error",
    edits: [['signal.kind === "next" ? {', 'signal.kind !== "return" ? {']],
    caughtBy: "ends as the outermost generator does",
    says: "The outermost generator throws",
  },
  {
    name: "recurses for each Delegate",
    edits: [
      [
        'signal = { kind: "next", value: undefined };\n          continue;',
        'if (!asked) return this.resume({ kind: "next", value: undefined });\nsignal = { kind: "next", value: undefined };\ncontinue;',
      ],
    ],
    caughtBy: "goes deeper than the call stack could",
    says: "It goes on to the next generator by calling itself",
  },
  {
    name: "never notices that the stack is empty",
    edits: [["while (stack.length > 0) {", "for (;;) {\nif (stack.length === 0) continue;"]],
    caughtBy: "hands an inner generator's result to the one that delegated",
    says: "stop when the stack is empty",
  },
  {
    name: "copies the stack on every call",
    edits: [
      [
        'let asked = signal.kind === "return" ? stack.length : 0;',
        'const before = [...stack];\nlet asked = signal.kind === "return" ? before.length : 0;',
      ],
    ],
    caughtBy: "a value does not touch the middle of the stack",
    says: "The whole stack is copied or searched",
  },
  {
    name: "looks for a Delegate before looking at done",
    edits: [["if (done) signal", "if (done && !(value instanceof Delegate)) signal"]],
    caughtBy: "a Delegate that is returned is a result like any other",
    says: "Look at `done` before",
  },
  {
    name: "keeps the old signal if there is no result",
    edits: [
      [
        'if (done) signal = { kind: stack.length <= asked ? "return" : "next", value };',
        'if (done) signal = value === undefined ? signal : { kind: stack.length <= asked ? "return" : "next", value };',
      ],
    ],
    caughtBy: "a generator that returns nothing has the result undefined",
    says: "Every finished generator makes a new signal",
  },
];
