export default [
  {
    name: "leaves one variable static",
    edits: [
      ["type State =", "let following = 1n;\ntype State ="],
      ["locals.following = 1n;", "following = 1n;"],
      [
        "[locals.current, locals.following] = [locals.following, locals.current + locals.following];",
        "[locals.current, following] = [following, locals.current + following];",
      ],
    ],
    caughtBy: "two sequences never disturb each other",
    says: "There is only one `following`",
  },
  {
    name: "starts again once finished",
    edits: [['  context.state = "done";', '  context.state = "start";']],
    caughtBy: "a finished sequence stays finished",
    says: "and then started again",
  },
  {
    name: "leaks the locals at the end of the body",
    edits: [["          release(context);", '          context.state = "done";']],
    caughtBy: "allocates on the first call, and frees at the end of the body",
    says: "The body reached its end",
  },
  {
    name: "keeps a pointer to the freed block",
    edits: [["  context.locals = undefined;\n", ""]],
    caughtBy: "release is safe before the start, and twice",
    says: "but context.locals still pointed to it",
  },
  {
    name: "works out every number on the first call",
    edits: [
      [
        "        locals.left = context.count;\n",
        `        locals.left = context.count;
        locals.all = [1n, 1n];
        while (locals.all.length < context.count) {
          locals.all.push(locals.all.at(-1) + locals.all.at(-2));
        }
`,
      ],
      ["return locals.current;", "return locals.all.shift();"],
    ],
    caughtBy: "each call runs only as far as the next yield",
    says: "It works out the whole sequence in advance",
  },
  {
    name: "works each number out from the beginning",
    edits: [
      [
        "        return locals.current;",
        `        let [a, b] = [1n, 1n];
        for (let at = locals.left; at < context.count; at++) [a, b] = [b, a + b];
        return a;`,
      ],
    ],
    caughtBy: "each call runs only as far as the next yield",
    says: "It works each number out from the beginning",
  },
  {
    name: "never uses the heap",
    edits: [["context.heap.allocate({ current: 0n, following: 0n, left: 0 })", "{}"]],
    caughtBy: "a finished sequence stays finished",
    says: "Keep the very object that context.heap.allocate returns",
  },
  {
    name: "allocates on every call",
    edits: [
      [
        "context.locals ??= context.heap.allocate({ current: 0n, following: 0n, left: 0 });",
        "context.locals = context.heap.allocate({ current: 1n, following: 1n, left: 9 });",
      ],
    ],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "It allocates new locals on a later call",
  },
  {
    name: "never allocates",
    edits: [
      ["context.locals ??= context.heap.allocate({ current: 0n, following: 0n, left: 0 });", ""],
    ],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "The first call gets them from context.heap.allocate",
  },
  {
    name: "does not store the block",
    edits: [["context.locals ??= ", ""]],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "but context.locals is still undefined",
  },
  {
    name: "reads the locals before allocating",
    edits: [
      ["  const { locals } = context;\n", ""],
      [
        "context.locals ??= context.heap.allocate({ current: 0n, following: 0n, left: 0 });",
        "const { locals } = context;\ncontext.locals ??= context.heap.allocate({ current: 0n, following: 0n, left: 0 });",
      ],
    ],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "context.locals was read into a variable before the block was allocated",
  },
  {
    name: "frees without checking",
    edits: [["if (context.locals) ", ""]],
    caughtBy: "release is safe before the start, and twice",
    says: "It frees context.locals when that is undefined",
  },
  {
    name: "frees at the last yield",
    edits: [
      [
        "return locals.current;",
        "{ const { current } = locals; if (locals.left === 1) release(context); return current; }",
      ],
    ],
    caughtBy: "allocates on the first call, and frees at the end of the body",
    says: "where the body is still part-way through",
  },
  {
    name: "reads the block after freeing it",
    edits: [
      [
        "return locals.current;",
        "if (locals.left === 1) release(context);\nreturn locals.current;",
      ],
    ],
    caughtBy: "a finished sequence stays finished",
    says: "Nothing may be read from a block once it is freed",
  },
  {
    name: "does nothing to a sequence that has not started",
    edits: [
      [
        "if (context.locals) context.heap.free(context.locals);",
        "if (!context.locals) return;\nif (context.locals) context.heap.free(context.locals);",
      ],
    ],
    caughtBy: "release is safe before the start, and twice",
    says: "release does not leave the sequence finished",
  },
  {
    name: "yields one too many",
    edits: [["left <= 0", "left < 0"]],
    caughtBy: "a finished sequence stays finished",
    says: "passes a lap too long",
  },
  {
    name: "yields one too few",
    edits: [["left <= 0", "left <= 1"]],
    caughtBy: "a finished sequence stays finished",
    says: "It ends one value early",
  },
  {
    name: "never counts down",
    edits: [["locals.left--;", ""]],
    caughtBy: "a finished sequence stays finished",
    says: "locals.left never goes down",
  },
  {
    name: "steps copies of the locals",
    edits: [
      [
        "[locals.current, locals.following] = [locals.following, locals.current + locals.following];",
        "let { current, following } = locals;\n[current, following] = [following, current + following];",
      ],
    ],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "The numbers in the block never change",
  },
  {
    name: "keeps a dangling pointer behind a guard",
    edits: [
      [
        "if (context.locals) context.heap.free(context.locals);\n  context.locals = undefined;",
        'if (context.locals && context.state !== "done") context.heap.free(context.locals);',
      ],
    ],
    caughtBy: "keeps one block in the context, and lets go of it at the end",
    says: "The context still points to memory that it has given back",
  },
  {
    name: "frees the context",
    edits: [["free(context.locals)", "free(context)"]],
    caughtBy: "a finished sequence stays finished",
    says: "It frees something other than its block",
  },
  {
    name: "counts down in the context",
    edits: [
      ["locals.left <= 0", "context.count <= 0"],
      ["locals.left--", "context.count--"],
    ],
    caughtBy: "leaves the context's count as it was",
    says: "It counts in context.count itself",
  },
];
