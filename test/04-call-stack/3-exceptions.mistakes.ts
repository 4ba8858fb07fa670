export default [
  {
    name: "leaves the block open while its handler runs",
    edits: [["const handler = this.#open.pop();", "const handler = this.#open.at(-1);"]],
    caughtBy: "a throw from a handler goes to the next block out, as in C",
    says: "throw left its block open",
  },
  {
    name: "closes the outermost block at endTry",
    edits: [["    this.#open.pop();", "    this.#open.shift();"]],
    caughtBy: "a block that has ended catches nothing",
    says: "endTry closed the outermost block",
  },
  {
    name: "returns the error from try",
    edits: [["handler, 0)", "handler, error)"]],
    caughtBy: "a throw lands in the handler, from any depth",
    says: "You made try() return the error",
  },
  {
    name: "gives try no result",
    edits: [["    this.machine.ax = 1;\n", ""]],
    caughtBy: "try returns 1, and a block that does not throw skips its handler",
    says: "try left ax alone, so the guest",
  },
  {
    name: "makes try return 0 first",
    edits: [["ax = 1;", "ax = 0;"]],
    caughtBy: "try returns 1, and a block that does not throw skips its handler",
    says: "Your try returns 0 first",
  },
  {
    name: "jumps back at endTry",
    edits: [
      [
        "    this.#open.pop();",
        "const block = this.#open.pop(); if (block) jump(this.machine, block, 0);",
      ],
    ],
    caughtBy: "try returns 1, and a block that does not throw skips its handler",
    says: "endTry jumped back to the try",
  },
  {
    name: "jumps with no block open",
    edits: [["if (!handler) return false;", ""]],
    caughtBy: "with no block open, throw changes nothing and returns false",
    says: "You jumped without checking that there",
  },
  {
    name: "throws an uncaught error itself",
    edits: [["if (!handler) return false;", 'if (!handler) throw new Error("uncaught");']],
    caughtBy: "with no block open, throw changes nothing and returns false",
    says: "Your method threw. A guest's",
  },
  {
    name: "returns nothing with no block open",
    edits: [["if (!handler) return false;", "if (!handler) return;"]],
    caughtBy: "with no block open, throw changes nothing and returns false",
    says: "With nowhere to go, your throw",
  },
  {
    name: "sets caught with no block open",
    edits: [["if (!handler) return false;", "this.caught = error;if (!handler) return false;"]],
    caughtBy: "with no block open, throw changes nothing and returns false",
    says: "You set `caught` before finding",
  },
  {
    name: "sets ax with no block open",
    edits: [["if (!handler) return false;", "this.machine.ax = 0;if (!handler) return false;"]],
    caughtBy: "with no block open, throw changes nothing and returns false",
    says: "throw changed ax, though it had",
  },
  {
    name: "remembers the machine, and no copy",
    edits: [["this.#open.push(capture(this.machine));", "this.#open.push(this.machine);"]],
    caughtBy: "a throw goes back to where the block began",
    says: "throw jumped to where the guest",
  },
  {
    name: "remembers nothing",
    edits: [["this.#open.push(capture(this.machine));", ""]],
    caughtBy: "a throw goes back to where the block began",
    says: "throw found no open block",
  },
  {
    name: "only sets caught",
    edits: [["jump(this.machine, handler, 0);", ""]],
    caughtBy: "a throw goes back to where the block began",
    says: "throw never jumped. Setting `caught`",
  },
  {
    name: "puts back three registers",
    edits: [
      [
        "jump(this.machine, handler, 0);",
        "Object.assign(this.machine, { ip: handler.ip, sp: handler.sp, bp: handler.bp, ax: 0 });",
      ],
    ],
    caughtBy: "a throw goes back to where the block began",
    says: "r1 and r2 did not go",
  },
  {
    name: "does not return true",
    edits: [["    return true;\n", ""]],
    caughtBy: "a throw goes back to where the block began",
    says: "You jumped, but did not return",
  },
  {
    name: "makes try return 1 again",
    edits: [["handler, 0)", "handler, 1)"]],
    caughtBy: "a throw goes back to where the block began",
    says: "After the throw try() returns",
  },
  {
    name: "never sets caught",
    edits: [["this.caught = error;", ""]],
    caughtBy: "any word can be thrown, and is then in caught",
    says: "throw(5) left `caught` as it was",
  },
  {
    name: "catches 1 for 0",
    edits: [["this.caught = error;", "this.caught = error || 1;"]],
    caughtBy: "any word can be thrown, and is then in caught",
    says: "You replaced the 0, as longjmp",
  },
  {
    name: "takes 0 for no error",
    edits: [["(!handler)", "(!handler || !error)"]],
    caughtBy: "any word can be thrown, and is then in caught",
    says: "You took 0 to mean",
  },
  {
    name: "clears caught at each try",
    edits: [
      [
        "this.#open.push(capture(this.machine));",
        "this.#open.push(capture(this.machine)); this.caught = 0;",
      ],
    ],
    caughtBy: "any word can be thrown, and is then in caught",
    says: "try changed `caught`, which the handler",
  },
  {
    name: "throws to the outermost block",
    edits: [["const handler = this.#open.pop();", "const handler = this.#open.shift();"]],
    caughtBy: "each throw goes to the innermost block that is still open",
    says: "You went to the block",
  },
  {
    name: "closes two blocks at a throw",
    edits: [["jump(this.machine, handler, 0);", "jump(this.machine, handler, 0); this.endTry();"]],
    caughtBy: "each throw goes to the innermost block that is still open",
    says: "One throw closed two blocks",
  },
  {
    name: "keeps only the latest block",
    edits: [["this.#open.push(capture(this.machine));", "this.#open[0] = capture(this.machine);"]],
    caughtBy: "each throw goes to the innermost block that is still open",
    says: "Only the latest block was remembered",
  },
  {
    name: "closes nothing at endTry",
    edits: [["    this.#open.pop();", ""]],
    caughtBy: "a block that has ended catches nothing",
    says: "endTry closed nothing, so a block",
  },
  {
    name: "closes every block at endTry",
    edits: [["    this.#open.pop();", "this.#open.length = 0;"]],
    caughtBy: "a block that has ended catches nothing",
    says: "endTry closed every block, and not only",
  },
  {
    name: "shares the blocks among all Handlers",
    edits: [
      ["#open: Context[] = [];", "#open = blocks;"],
      ["/**\n * The `try` blocks", "const blocks: Context[] = [];\n/**\n * The `try` blocks"],
    ],
    caughtBy: "each Handlers has blocks of its own",
    says: "All your Handlers share one",
  },
  {
    name: "closes every block at a throw",
    edits: [
      ["jump(this.machine, handler, 0);", "jump(this.machine, handler, 0); this.#open.length = 0;"],
    ],
    caughtBy: "each throw goes to the innermost block that is still open",
    says: "One throw closed every block",
  },
  {
    name: "keeps one block for each frame",
    edits: [
      [
        "this.#open.push(capture(this.machine));",
        "if (this.#open.at(-1)?.bp === this.machine.bp) this.#open.pop();\nthis.#open.push(capture(this.machine));",
      ],
    ],
    caughtBy: "blocks in one call, or at one line of a recursive function, are separate",
    says: "You tell blocks apart",
  },
  {
    name: "clears caught when no block is open",
    edits: [["return false;", "return Boolean((this.caught = 0));"]],
    caughtBy: "an error that no block takes leaves the last one in caught",
    says: "though no handler took this error",
  },
];
