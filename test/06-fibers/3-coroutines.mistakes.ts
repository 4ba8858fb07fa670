export default [
  {
    name: "starts the coroutine afresh at every resume",
    edits: [["if (!coroutine.stack) {", "{"]],
    caughtBy: "a yield and a resume each carry a value, as in Lua",
    says: "started the function again",
  },
  {
    name: "tests the context to see whether it is new",
    edits: [["if (!coroutine.stack) {", "if (!coroutine.context) {"]],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "has no stack, and a context of zeros",
  },
  {
    name: "does not keep the stack",
    edits: [
      ["coroutine.stack = this.stacks.allocate();", "const stack = this.stacks.allocate();"],
      ["(machine, coroutine.stack,", "(machine, stack,"],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "do not keep it",
  },
  {
    name: "allocates at every resume",
    edits: [
      ["if (!coroutine.stack) {", "const stack = this.stacks.allocate();\nif (!coroutine.stack) {"],
      ["coroutine.stack = this.stacks.allocate();", "coroutine.stack = stack;"],
    ],
    caughtBy: "a yield and a resume each carry a value, as in Lua",
    says: "allocates a stack every time",
  },
  {
    name: "drops the new context",
    edits: [["coroutine.context = makeContext", "makeContext"]],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "all zeros",
  },
  {
    name: "gives makeContext its arguments out of order",
    edits: [["coroutine.entry, value,", "value, coroutine.entry,"]],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "in that order",
  },
  {
    name: "returns to the resumer's ip",
    edits: [["value, this.#exit)", "value, machine.ip)"]],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "must be this.#exit",
  },
  {
    name: "starts the function with 0",
    edits: [["coroutine.entry, value,", "coroutine.entry, 0,"]],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "Give it to makeContext",
  },
  {
    name: "calls the function",
    edits: [
      [
        "swapContext(machine, current.context, coroutine.context, value);",
        "machine.call(coroutine.entry, value);",
      ],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "runs the function to its end",
  },
  {
    name: "swaps from the new current",
    edits: [
      [
        "swapContext(machine, current.context, coroutine.context, value);",
        "swapContext(machine, this.current.context, coroutine.context, value);",
      ],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "with itself",
  },
  {
    name: "swaps the wrong way",
    edits: [
      [
        "swapContext(machine, current.context, coroutine.context, value);",
        "swapContext(machine, coroutine.context, current.context, value);",
      ],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "wrong way round",
  },
  {
    name: "does not swap back",
    edits: [["swapContext(machine, current.context, coroutine.context, outcome.value);", ""]],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "never changes the registers",
  },
  {
    name: "saves the resumer in a copy",
    edits: [
      [
        "swapContext(machine, current.context, coroutine.context, value);",
        "swapContext(machine, { ...current.context }, coroutine.context, value);",
      ],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "That very object",
  },
  {
    name: "passes no value to a yield",
    edits: [
      [
        "swapContext(machine, current.context, coroutine.context, value);",
        "swapContext(machine, current.context, coroutine.context, 0);",
      ],
    ],
    caughtBy: "a yield and a resume each carry a value, as in Lua",
    says: "without `value`",
  },
  {
    name: "passes no value back",
    edits: [
      [
        "swapContext(machine, current.context, coroutine.context, outcome.value);",
        "swapContext(machine, current.context, coroutine.context, 0);",
      ],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "without outcome.value",
  },
  {
    name: "does not make the resumer current",
    edits: [
      [
        "this.current = coroutine;\n    swapContext(machine, current.context, coroutine.context, outcome.value);",
        "swapContext(machine, current.context, coroutine.context, outcome.value);",
      ],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "does not make the resumer this.current",
  },
  {
    name: "leaves the resumer normal",
    edits: [
      [
        '    coroutine.status = "running";\n    this.current = coroutine;\n    swapContext(machine, current.context, coroutine.context, outcome.value);',
        "    this.current = coroutine;\nswapContext(machine, current.context, coroutine.context, outcome.value);",
      ],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "the resumer is not marked as running",
  },
  {
    name: "leaves the resumer running",
    edits: [['    current.status = "normal";\n', ""]],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "does not mark the resumer as normal",
  },
  {
    name: "suspends the resumer",
    edits: [['current.status = "normal"', 'current.status = "suspended"']],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "It has not yielded",
  },
  {
    name: "always goes back to main",
    edits: [["{ coroutine: current, onBack }", "{ coroutine: this.main, onBack }"]],
    caughtBy: "a coroutine that has resumed another is normal, until that one yields",
    says: "did not note this resumer",
  },
  {
    name: "keeps the first resumer",
    edits: [
      ["coroutine.resumer = {", "coroutine.resumer ??= {"],
      ["    current.resumer = undefined;\n", ""],
    ],
    caughtBy: "a yield and a resume each carry a value, as in Lua",
    says: "only the first time",
  },
  {
    name: "keeps no onBack",
    edits: [["{ coroutine: current, onBack }", "{ coroutine: current, onBack() {} }"]],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "is not in coroutine.resumer",
  },
  {
    name: "leaves to main",
    edits: [["const { coroutine, onBack } =", "const coroutine = this.main;\nconst { onBack } ="]],
    caughtBy: "a coroutine that has resumed another is normal, until that one yields",
    says: "leave does not use it",
  },
  {
    name: "clears the resumer before it is done with it",
    edits: [["    onBack(outcome);", "current.resumer.onBack(outcome);"]],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "still needs",
  },
  {
    name: "leaves a coroutine that yields running",
    edits: [
      [
        'if (outcome.kind === "yield") current.status = "suspended";',
        'if (outcome.kind === "yield") {}',
      ],
    ],
    caughtBy: "a yield and a resume each carry a value, as in Lua",
    says: "as suspended",
  },
  {
    name: "kills whatever leaves",
    edits: [
      ['if (outcome.kind === "yield") current.status = "suspended";', ""],
      ["else this.kill(current);", "this.kill(current);"],
    ],
    caughtBy: "a yield and a resume each carry a value, as in Lua",
    says: "after a yield too",
  },
  {
    name: "kills nothing",
    edits: [["else this.kill(current);", 'else current.status = "suspended";']],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "whose function has returned",
  },
  {
    name: "kills only for a return",
    edits: [['outcome.kind === "yield"', 'outcome.kind !== "return"']],
    caughtBy: "an error kills a coroutine as a return does",
    says: "outcome is an error",
  },
  {
    name: "suspends what it has killed",
    edits: [
      ["else this.kill(current);", 'else this.kill(current);\ncurrent.status = "suspended";'],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "sets its status to something else",
  },
  {
    name: "marks a coroutine dead and keeps its stack",
    edits: [["else this.kill(current);", 'else current.status = "dead";']],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "dead by hand",
  },
  {
    name: "releases the stack as well as killing",
    edits: [
      [
        "else this.kill(current);",
        "else { this.stacks.release(current.stack); this.kill(current); }",
      ],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "second release",
  },
  {
    name: "calls onBack from resume",
    edits: [
      [
        "swapContext(machine, current.context, coroutine.context, value);",
        'swapContext(machine, current.context, coroutine.context, value);\nonBack({ kind: "yield", value: machine.ax });',
      ],
      ["    onBack(outcome);", ""],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "no outcome yet",
  },
  {
    name: "never calls onBack",
    edits: [["    onBack(outcome);", ""]],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "without having called it",
  },
  {
    name: "calls onBack before the swap",
    edits: [
      ["    onBack(outcome);", ""],
      [
        "swapContext(machine, current.context, coroutine.context, outcome.value);",
        "onBack(outcome);\nswapContext(machine, current.context, coroutine.context, outcome.value);",
      ],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "before the swap",
  },
  {
    name: "calls onBack before current is set",
    edits: [
      [
        "this.current = coroutine;\n    swapContext(machine, current.context, coroutine.context, outcome.value);",
        "swapContext(machine, current.context, coroutine.context, outcome.value);",
      ],
      ["    onBack(outcome);", "    onBack(outcome);\nthis.current = coroutine;"],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "before the resumer has fully taken over",
  },
  {
    name: "gives onBack the value",
    edits: [["    onBack(outcome);", "onBack(outcome.value);"]],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "whole outcome",
  },
  {
    name: "keeps one onBack for all",
    edits: [
      [
        "coroutine.resumer = { coroutine: current, onBack };",
        "coroutine.resumer = { coroutine: current, onBack };\nthis.onBack = onBack;",
      ],
      ["    onBack(outcome);", "this.onBack(outcome);"],
    ],
    caughtBy: "a coroutine that has resumed another is normal, until that one yields",
    says: "its own onBack",
  },
  {
    name: "tidies up after onBack",
    edits: [
      ["    current.resumer = undefined;\n", ""],
      ["    onBack(outcome);", "    onBack(outcome);\n    current.resumer = undefined;\n"],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "tidying first",
  },
  {
    name: "kills whoever is current after the switch",
    edits: [
      ["else this.kill(current);", ""],
      [
        "    onBack(outcome);",
        'if (outcome.kind !== "yield") this.kill(this.current);\nonBack(outcome);',
      ],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "kills the resumer",
  },
  {
    name: "kills after onBack",
    edits: [
      ["else this.kill(current);", ""],
      [
        "    onBack(outcome);",
        'onBack(outcome);\nif (outcome.kind !== "yield") this.kill(current);',
      ],
    ],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "before the status and stack",
  },
  {
    name: "calls onBack in a microtask",
    edits: [["    onBack(outcome);", "queueMicrotask(() => onBack(outcome));"]],
    caughtBy: "the first resume is a call, and gives back what the function returns",
    says: "event loop",
  },
];
