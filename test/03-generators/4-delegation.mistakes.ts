export default [
  {
    name: "sends the same signal to the next child",
    edits: [['          signal = { kind: "next", value: undefined };\n', ""]],
    caughtBy: "starts each child with a plain next()",
    says: "The signal that finished one child is sent to the next as well",
  },
  {
    name: "carries on after a return",
    edits: [[' || signal.kind === "return"', ""]],
    caughtBy: "a return reaches the leaf, and then ends the walk",
    says: "and the walk goes on to the next one",
  },
  {
    name: "returns without telling the child",
    edits: [
      [
        "          const result =",
        'if (signal.kind === "return") return { value: signal.value, done: true };\nconst result =',
      ],
    ],
    caughtBy: "a return reaches the leaf, and then ends the walk",
    says: "The return signal never reaches the child",
  },
  {
    name: "drops the sent value",
    edits: [["inner.next(signal.value)", "inner.next()"]],
    caughtBy: "forward calls the matching method, and returns its answer",
    says: "The value of a next signal is not passed on",
  },
  {
    name: "flattens the tree in advance",
    edits: [
      [
        "    super();\n",
        `    super();
    this.tree = tree.flat(Infinity);
`,
      ],
    ],
    caughtBy: "does not look inside a branch until it gets there",
    says: "Delegate to each branch when its turn comes",
  },
  {
    name: "forwards the value of a throw",
    edits: [["inner.throw(signal.error)", "inner.throw(signal.value)"]],
    caughtBy: "forward calls the matching method, and returns its answer",
    says: "A throw signal keeps it in `error`",
  },
  {
    name: "throws in place of forwarding",
    edits: [["return inner.throw(signal.error);", "throw signal.error;"]],
    caughtBy: "forward calls the matching method, and returns its answer",
    says: "It should hand it to the inner generator",
  },
  {
    name: "forwards the whole signal",
    edits: [["inner.next(signal.value)", "inner.next(signal)"]],
    caughtBy: "forward calls the matching method, and returns its answer",
    says: "The method takes only its value or its error",
  },
  {
    name: "makes a new Walk at each resume",
    edits: [
      [
        'if (!result.done || signal.kind === "return") return result;',
        'this.#state = "test";\nif (!result.done || signal.kind === "return") return result;',
      ],
    ],
    caughtBy: "walks a branch as it would a leaf",
    says: "It goes back to a leaf that has finished",
  },
  {
    name: "starts from the first child at each resume",
    edits: [
      [
        'if (!result.done || signal.kind === "return") return result;',
        'if (!result.done) { this.#index = 0; this.#total = 0; this.#state = "test"; }\nif (!result.done || signal.kind === "return") return result;',
      ],
    ],
    caughtBy: "moves on to the next child within the same call",
    says: "each resume starts from the first child again",
  },
  {
    name: "moves on after a yield",
    edits: [
      [
        'if (!result.done || signal.kind === "return") return result;',
        'if (!result.done) { this.#index++; this.#state = "test"; }\nif (!result.done || signal.kind === "return") return result;',
      ],
    ],
    caughtBy: "yields what a leaf yields, and returns the total",
    says: "It moves on from a child that has only yielded",
  },
  {
    name: "never steps the index",
    edits: [["this.#index++;", ""]],
    caughtBy: "yields what a leaf yields, and returns the total",
    says: "A child has finished",
  },
  {
    name: "drains the child",
    edits: [
      [
        'if (!result.done || signal.kind === "return") return result;',
        'if (!result.done) continue;\nif (!result.done || signal.kind === "return") return result;',
      ],
    ],
    caughtBy: "yields what a leaf yields, and returns the total",
    says: "and the walk resumes a leaf again in the same call",
  },
  {
    name: "yields a child's result",
    edits: [
      [
        'this.#state = "test";\n          continue;',
        'this.#state = "test";\nreturn { value: result.value, done: false };',
      ],
    ],
    caughtBy: "yields what a leaf yields, and returns the total",
    says: "The last child finishes",
  },
  {
    name: "ends at any stop",
    edits: [['signal.kind === "return") return', 'signal.kind !== "next") return']],
    caughtBy: "a leaf that catches an error lets the walk go on",
    says: "The child catches the error and finishes",
  },
  {
    name: "remembers a return",
    edits: [
      [
        'if (!result.done || signal.kind === "return") return result;',
        'this.stopping ||= signal.kind === "return";\nif (!result.done || this.stopping) return result;',
      ],
    ],
    caughtBy: "a leaf that yields in its finally holds a return up",
    says: "Only the signal of the present call decides whether it ends with its",
  },
  {
    name: "returns the value that it was sent",
    edits: [
      [
        'if (!result.done || signal.kind === "return") return result;',
        'if (result.done && signal.kind === "return") return { value: signal.value, done: true };\nif (!result.done || signal.kind === "return") return result;',
      ],
    ],
    caughtBy: "after a return, the walk ends with the child's result",
    says: "The walk returns the value that it was sent",
  },
  {
    name: "overwrites the total",
    edits: [["this.#total +=", "this.#total ="]],
    caughtBy: "moves on to the next child within the same call",
    says: "Some child's result is missing from the total",
  },
  {
    name: "adds what is yielded",
    edits: [
      [
        'if (!result.done || signal.kind === "return") return result;',
        'if (!result.done) this.#total += result.value;\nif (!result.done || signal.kind === "return") return result;',
      ],
    ],
    caughtBy: "yields what a leaf yields, and returns the total",
    says: "Only the value of a result that is done counts",
  },
  {
    name: "resumes a branch as a generator",
    edits: [['"next" in child ? child : new Walk(child)', "child"]],
    caughtBy: "walks a branch as it would a leaf",
    says: "A branch is resumed as if it were a generator",
  },
  {
    name: "sends the child only nexts",
    edits: [["forward(this.#inner, signal)", "this.#inner.next(signal.value)"]],
    caughtBy: "a return reaches the leaf, and then ends the walk",
    says: "The child is sent a next where the walk was sent a return",
  },
  {
    name: "goes a child too far",
    edits: [[">= this.tree.length", "> this.tree.length"]],
    caughtBy: "yields what a leaf yields, and returns the total",
    says: "It reaches for a child that is not there",
  },
  {
    name: "takes next off the generator",
    edits: [["inner.next(signal.value)", "(0, inner.next)(signal.value)"]],
    caughtBy: "forward calls the matching method, and returns its answer",
    says: "The method is taken off its object",
  },
  {
    name: "knows a return by its value",
    cause: "takes a falsy value for none",
    edits: [
      [
        'signal.kind === "return") return result;',
        '(signal.kind === "return" && signal.value)) return result;',
      ],
    ],
    caughtBy: "a signal can carry any value",
    says: "a falsy one is taken for none",
  },
];
