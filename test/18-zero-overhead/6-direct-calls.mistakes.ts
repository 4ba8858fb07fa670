export default [
  {
    name: "steps the child",
    edits: [
      ['      child.status = "running";\n', ""],
      ["child.runBody()", "child.step()"],
    ],
    caughtBy: "call links the two frames before the child runs",
    says: "the trampoline's way",
  },
  {
    name: "keeps the executor",
    edits: [["    child.executor = this.executor;\n", ""]],
    caughtBy: "call links the two frames before the child runs",
    says: "not set `child.executor`",
  },
  {
    name: "calls moveNext",
    edits: [["child.runBody()", "child.moveNext()"]],
    caughtBy: "when the child ends at once, the parent carries on",
    says: "its final suspension",
  },
  {
    name: "carries on while suspended",
    cause: "carries on without being set running",
    edits: [['      this.status = "running";\n', ""]],
    caughtBy: "when the child ends at once, the parent carries on",
    says: "You leave `this` suspended",
  },
  {
    name: "resumes the child's body with no runBody",
    edits: [["child.runBody()", "child._resume()"]],
    caughtBy: "when the child ends at once, the parent carries on",
    says: "comes out of `call`",
  },
  {
    name: "takes undefined for the end",
    edits: [["(next !== child)", "(next && next !== child)"]],
    caughtBy: "when the child suspends, its successor is returned",
    says: "a child that has only suspended",
  },
  {
    name: "never counts down",
    edits: [["      depth--;\n", ""]],
    caughtBy: "a call that has left the stack is one call fewer",
    says: "every call that was ever made",
  },
  {
    name: "counts down only on the way that does not throw",
    edits: [
      [
        "      if (next !== child) return next;",
        "      depth--;\n      if (next !== child) return next;",
      ],
      ["    } finally {\n      depth--;", "    } finally {"],
    ],
    caughtBy: "a call that has left the stack is one call fewer",
    says: "Lower it in a `finally`",
  },
  {
    name: "never counts up",
    edits: [
      ["    depth++;\n", ""],
      ["      depth--;\n", ""],
    ],
    caughtBy: "MAX_DEPTH calls are direct, and the next goes to the trampoline",
    says: "never reaches the limit",
  },
  {
    name: "allows one call too many",
    edits: [["depth >= MAX_DEPTH", "depth > MAX_DEPTH"]],
    caughtBy: "MAX_DEPTH calls are direct, and the next goes to the trampoline",
    says: "off by one",
  },
  {
    name: "resets the count at the limit",
    edits: [["MAX_DEPTH) return child;", "MAX_DEPTH) return (depth = 0), child;"]],
    caughtBy: "MAX_DEPTH calls are direct, and the next goes to the trampoline",
    says: "Reaching the limit has changed",
  },
  {
    name: "looks at the limit before it links",
    edits: [
      ["    if (depth >= MAX_DEPTH) return child;\n", ""],
      [
        "    this.child = child;\n",
        "    if (depth >= MAX_DEPTH) return child;\n    this.child = child;\n",
      ],
    ],
    caughtBy: "MAX_DEPTH calls are direct, and the next goes to the trampoline",
    says: "too early",
  },
  {
    name: "always makes an awaiter",
    edits: [['child.phase !== "returned" ||', "true ||"]],
    caughtBy: "a child with nothing to destroy is collected without an awaiter",
    says: "that needs none",
  },
  {
    name: "keeps a child that it has collected",
    edits: [["    this.child = undefined;\n    child.status", "    child.status"]],
    caughtBy: "a child with nothing to destroy is collected without an awaiter",
    says: "Forget it",
  },
  {
    name: "collects a child that has failed",
    edits: [['child.phase !== "returned" || ', ""]],
    caughtBy: "any other child is collected by an awaiter",
    says: "Look at its `phase`",
  },
  {
    name: "forgets the child before making the awaiter",
    edits: [
      [
        "      this.makeAwaiter();\n      return super",
        "      this.child = undefined;\n      this.makeAwaiter();\n      return super",
      ],
    ],
    caughtBy: "any other child is collected by an awaiter",
    says: "finds no awaiter",
  },
  {
    name: "skips the destructors of a child's parameters",
    edits: [[" || child.storage !== undefined", ""]],
    caughtBy: "any other child is collected by an awaiter",
    says: "are never destroyed",
  },
  {
    name: "resets the count after a call",
    edits: [["depth--;", "depth = 0;"]],
    caughtBy: "a call that ends leaves those around it counted",
    says: "Take one off",
  },
];
