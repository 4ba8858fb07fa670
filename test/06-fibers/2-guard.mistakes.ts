export default [
  {
    name: "guards the top of the stack",
    edits: [
      ["memory.guard(zone,", "memory.guard(zone + this.bytes,"],
      ["const bottom = zone + this.#guardBytes;", "const bottom = zone;"],
    ],
    caughtBy: "the word just below a stack is guarded",
    says: "above the stack",
  },
  {
    name: "guards both ends",
    edits: [
      [
        "return { bottom, top: bottom + this.bytes };",
        "memory.guard(memory.allocate(this.#guardBytes), this.#guardBytes);return { bottom, top: bottom + this.bytes };",
      ],
    ],
    caughtBy: "the guard is wide enough for every function, and not much wider",
    says: "both ends",
  },
  {
    name: "guards nothing",
    edits: [["memory.guard(zone, this.#guardBytes);", ""]],
    caughtBy: "the word just below a stack is guarded",
    says: "never called",
  },
  {
    name: "leaves a word between guard and stack",
    edits: [
      ["memory.guard(zone, this.#guardBytes);", "memory.guard(zone, this.#guardBytes - WORD);"],
    ],
    caughtBy: "the word just below a stack is guarded",
    says: "a gap",
  },
  {
    name: "gives guard an end address",
    edits: [
      ["memory.guard(zone, this.#guardBytes);", "memory.guard(zone, zone + this.#guardBytes);"],
    ],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "second argument of guard",
  },
  {
    name: "guards memory that it has not allocated",
    edits: [
      ["memory.allocate(this.#guardBytes + this.bytes)", "memory.allocate(this.bytes)"],
      ["memory.guard(zone,", "memory.guard(zone + this.bytes,"],
    ],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "not all been allocated",
  },
  {
    name: "guards a reused stack again",
    edits: [
      [
        "if (spare) return spare;",
        "if (spare) { this.machine.memory.guard(spare.bottom - WORD, WORD); return spare; }",
      ],
    ],
    caughtBy: "stacks in use never overlap, and memory grows only when none is spare",
    says: "guarded already",
  },
  {
    name: "returns an address",
    edits: [["return { bottom, top: bottom + this.bytes };", "return bottom;"]],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "not a Stack",
  },
  {
    name: "swaps the two ends",
    edits: [
      [
        "return { bottom, top: bottom + this.bytes };",
        "return { top: bottom, bottom: bottom + this.bytes };",
      ],
    ],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "wrong way round",
  },
  {
    name: "makes top the last word",
    edits: [["bottom + this.bytes }", "bottom + this.bytes - WORD }"]],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "first address past",
  },
  {
    name: "ignores the size that was asked for",
    edits: [
      [
        "memory.allocate(this.#guardBytes + this.bytes)",
        "memory.allocate(this.#guardBytes + STACK_BYTES)",
      ],
      ["bottom + this.bytes }", "bottom + STACK_BYTES }"],
    ],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "Use this.bytes",
  },
  {
    name: "takes bytes for words",
    edits: [
      [
        "memory.allocate(this.#guardBytes + this.bytes)",
        "memory.allocate(this.#guardBytes + this.bytes * WORD)",
      ],
      ["bottom + this.bytes }", "bottom + this.bytes * WORD }"],
    ],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "in bytes already",
  },
  {
    name: "cuts the guard out of the stack",
    edits: [
      ["memory.allocate(this.#guardBytes + this.bytes)", "memory.allocate(this.bytes)"],
      ["top: bottom +", "top: zone +"],
    ],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "cut out of",
  },
  {
    name: "returns the whole block",
    edits: [["return { bottom,", "return { bottom: zone,"]],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "whole block",
  },
  {
    name: "allocates no room for the guard",
    edits: [["memory.allocate(this.#guardBytes + this.bytes)", "memory.allocate(this.bytes)"]],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "runs past the end",
  },
  {
    name: "starts the stack in the guard",
    edits: [["const bottom = zone + this.#guardBytes;", "const bottom = zone;"]],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "lowest words",
  },
  {
    name: "guards the top of the stack from inside",
    edits: [
      ["const bottom = zone + this.#guardBytes;", "const bottom = zone;"],
      ["memory.guard(zone,", "memory.guard(zone + this.bytes - this.#guardBytes,"],
    ],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "upper words",
  },
  {
    name: "does not count the locals",
    edits: [["f.locals.length", "f.locals"]],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "is NaN",
  },
  {
    name: "guards a page, whatever the program",
    edits: [["WORD * (1 + Math.max(...program.functions.map((f) => f.locals.length)))", "4096"]],
    caughtBy: "the guard is wide enough for every function, and not much wider",
    says: "whatever the functions' locals",
  },
  {
    name: "counts the guard in words",
    cause: "size in words",
    edits: [["WORD * (1 +", "(1 +"]],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "not a multiple of 4",
  },
  {
    name: "rounds a count of words up to a size",
    edits: [
      [
        "WORD * (1 + Math.max(...program.functions.map((f) => f.locals.length)))",
        "WORD * Math.ceil(1 + Math.max(...program.functions.map((f) => f.locals.length)) / WORD)",
      ],
    ],
    caughtBy: "the guard is wide enough for every function, and not much wider",
    says: "about a byte",
  },
  {
    name: "doubles the guard to be safe",
    edits: [["WORD * (1 +", "2 * WORD * (1 +"]],
    caughtBy: "the guard is wide enough for every function, and not much wider",
    says: "grows by 8 bytes",
  },
  {
    name: "looks at one function",
    edits: [["program.functions.map", "program.functions.slice(-1).map"]],
    caughtBy: "the guard is wide enough for every function, and not much wider",
    says: "Look at them all",
  },
  {
    name: "adds up all the locals",
    edits: [
      [
        "WORD * (1 + Math.max(...program.functions.map((f) => f.locals.length)))",
        "WORD * program.functions.reduce((sum, f) => sum + f.locals.length, 1)",
      ],
    ],
    caughtBy: "the guard is wide enough for every function, and not much wider",
    says: "adds the functions",
  },
  {
    name: "guards the locals alone",
    edits: [["(1 + Math.max(", "(Math.max("]],
    caughtBy: "the word just below a stack is guarded",
    says: "no width when",
  },
  {
    name: "forgets the push that follows the locals",
    edits: [["(1 + Math.max(", "(Math.max(1, "]],
    caughtBy: "the guard is wide enough for every function, and not much wider",
    says: "just as wide",
  },
  {
    name: "adds a margin of 64 words",
    edits: [["(1 + Math.max(", "(64 + Math.max("]],
    caughtBy: "the guard is wide enough for every function, and not much wider",
    says: "too wide a margin",
  },
  {
    name: "guards only the first stack",
    edits: [
      [
        "memory.guard(zone, this.#guardBytes);",
        "if (!this.isGuarded) memory.guard(zone, this.#guardBytes); this.isGuarded = true;",
      ],
    ],
    caughtBy: "the guard is wide enough for every function, and not much wider",
    says: "Every new stack",
  },
  {
    name: "shares the spares among all",
    edits: [
      [
        "readonly #spare: Stack[] = [];",
        "static all: Stack[] = [];\nreadonly #spare = Stacks.all;",
      ],
    ],
    caughtBy: "each Stacks reuses only its own stacks",
    says: "share their spares",
  },
  {
    name: "leaves a reused stack among the spares",
    edits: [["this.#spare.pop()", "this.#spare.at(-1)"]],
    caughtBy: "stacks in use never overlap, and memory grows only when none is spare",
    says: "handed out twice",
  },
  {
    name: "lists a new stack as spare",
    edits: [
      [
        "return { bottom, top: bottom + this.bytes };",
        "const stack = { bottom, top: bottom + this.bytes }; this.#spare.push(stack); return stack;",
      ],
    ],
    caughtBy: "stacks in use never overlap, and memory grows only when none is spare",
    says: "never released",
  },
  {
    name: "forgets a released stack",
    edits: [["this.#spare.push(stack);", ""]],
    caughtBy: "stacks in use never overlap, and memory grows only when none is spare",
    says: "not used again",
  },
  {
    name: "keeps one spare",
    edits: [["this.#spare.push(stack);", "this.#spare[0] = stack;"]],
    caughtBy: "stacks in use never overlap, and memory grows only when none is spare",
    says: "only some of",
  },
  {
    name: "allocates before it looks",
    edits: [
      ["if (spare) return spare;", ""],
      [
        "return { bottom, top: bottom + this.bytes };",
        "return spare ?? { bottom, top: bottom + this.bytes };",
      ],
    ],
    caughtBy: "stacks in use never overlap, and memory grows only when none is spare",
    says: "Look for a spare first",
  },
  {
    name: "does not return the spare",
    edits: [["if (spare) return spare;", "if (spare) return;"]],
    caughtBy: "stacks in use never overlap, and memory grows only when none is spare",
    says: "a reused one is not",
  },
  {
    name: "guards a released stack",
    edits: [
      [
        "this.#spare.push(stack);",
        "this.#spare.push(stack);this.machine.memory.guard(stack.bottom, this.bytes);",
      ],
    ],
    caughtBy: "stacks in use never overlap, and memory grows only when none is spare",
    says: "cannot be lifted",
  },
  {
    name: "guards what lies below its block",
    edits: [
      [
        "memory.allocate(this.#guardBytes + this.bytes)",
        "memory.allocate(this.bytes) - this.#guardBytes",
      ],
    ],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "somebody else's",
  },
  {
    name: "gives guard the size first",
    edits: [["memory.guard(zone, this.#guardBytes)", "memory.guard(this.#guardBytes, zone)"]],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "address comes first",
  },
  {
    name: "counts top from the block",
    edits: [["top: bottom + this.bytes", "top: zone + this.bytes"]],
    caughtBy: "a stack has all the bytes that were asked for",
    says: "short by the width",
  },
  {
    name: "sorts the counts as text",
    edits: [
      [
        "Math.max(...program.functions.map((f) => f.locals.length))",
        "program.functions.map((f) => f.locals.length).sort().at(-1)",
      ],
    ],
    caughtBy: "the guard is wide enough for every function, and not much wider",
    says: "is not the largest",
  },
];
