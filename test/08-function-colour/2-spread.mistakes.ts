export default [
  {
    name: "stops at the direct callers",
    edits: [["const callee of turned", "const callee of [...turned]"]],
    caughtBy: "colour climbs any number of calls, in any order of declaration",
    says: "You stop too soon: each",
  },
  {
    name: "spreads to the callees",
    edits: [
      [
        "if (needs.includes(callee)) turned.add(name);",
        "if (name === callee) for (const other of needs) turned.add(other);",
      ],
    ],
    caughtBy: "the changed function turns, and what it calls does not",
    says: "You turned parse, which is called",
  },
  {
    name: "follows calls that are only started",
    edits: [
      ["{ name, needs } of", "{ name, needs, starts } of"],
      ["needs.includes(callee)", "[...needs, ...starts].includes(callee)"],
    ],
    caughtBy: "a call whose result is not needed stops it",
    says: "You turned click, which only",
  },
  {
    name: "always includes the changed function",
    edits: [["if (plain.some(({ name }) => name === changed)) ", ""]],
    caughtBy: "a function that is async already is left out",
    says: "You always include the changed",
  },
  {
    name: "visits a function each time that it is reached",
    edits: [
      [
        "for (const callee of turned) {",
        "const queue = [...turned];\nwhile (queue.length) {\nconst callee = queue.pop();",
      ],
      ["turned.add(name);", "{ turned.add(name); queue.push(name); }"],
    ],
    caughtBy: "copes with recursion",
    says: "You take up a function",
  },
  {
    name: "returns an array",
    edits: [["  return turned;", "return [...turned];"]],
    caughtBy: "the changed function turns, and what it calls does not",
    says: "That is an array. Make",
  },
  {
    name: "returns the functions, not their names",
    edits: [["  return turned;", "return new Set(plain.filter(({ name }) => turned.has(name)));"]],
    caughtBy: "the changed function turns, and what it calls does not",
    says: "It holds something other than",
  },
  {
    name: "marks the functions async",
    edits: [
      [
        "  return turned;",
        "for (const one of plain) one.isAsync = turned.has(one.name);\n  return turned;",
      ],
    ],
    caughtBy: "the changed function turns, and what it calls does not",
    says: "You set isAsync on the functions",
  },
  {
    name: "reverses the program in place",
    edits: [
      [
        "program.filter(({ isAsync }) => !isAsync)",
        "program.reverse().filter(({ isAsync }) => !isAsync)",
      ],
    ],
    caughtBy: "the changed function turns, and what it calls does not",
    says: "You reordered or emptied one",
  },
  {
    name: "keeps one set for every call",
    edits: [
      ["  const turned = new Set<string>();\n", ""],
      ["/** One function", "const turned = new Set<string>();\n/** One function"],
    ],
    caughtBy: "so does every function that needs it",
    says: "You kept something from an earlier call",
  },
  {
    name: "leaves out the changed function",
    edits: [["  return turned;", "turned.delete(changed);\n  return turned;"]],
    caughtBy: "the changed function turns, and what it calls does not",
    says: "You left out load itself",
  },
  {
    name: "turns only the changed function",
    edits: [["if (needs.includes(callee)) turned.add(name);", ""]],
    caughtBy: "so does every function that needs it",
    says: "none of the functions that have",
  },
  {
    name: "follows one caller",
    edits: [
      [
        "if (needs.includes(callee)) turned.add(name);",
        "if (needs.includes(callee)) { turned.add(name); break; }",
      ],
    ],
    caughtBy: "so does every function that needs it",
    says: "You followed only one of its callers",
  },
  {
    name: "wants every need to turn",
    edits: [
      ["needs.includes(callee)", "needs.length > 0 && needs.every((need) => turned.has(need))"],
    ],
    caughtBy: "so does every function that needs it",
    says: "Any one of its needs",
  },
  {
    name: "makes one pass",
    edits: [
      ["for (const callee of turned) {", "{"],
      ["needs.includes(callee)", "needs.some((need) => turned.has(need))"],
    ],
    caughtBy: "colour climbs any number of calls, in any order of declaration",
    says: "It is declared earlier, so one",
  },
  {
    name: "lets a start cancel a need",
    edits: [
      ["{ name, needs } of", "{ name, needs, starts } of"],
      ["needs.includes(callee)", "needs.includes(callee) && !starts.includes(callee)"],
    ],
    caughtBy: "a call whose result is not needed stops it",
    says: "That it also starts it changes",
  },
  {
    name: "includes async callers",
    edits: [["needs } of plain", "needs } of program"]],
    caughtBy: "a function that is async already is left out",
    says: "You include main, a caller",
  },
  {
    name: "stops at an async caller",
    edits: [
      [
        "{ name, needs } of plain) {",
        "{ name, needs, isAsync } of program) {\nif (isAsync) break;",
      ],
    ],
    caughtBy: "a function that is async already is left out",
    says: "You stopped at an async",
  },
  {
    name: "goes by whether the last function turned",
    edits: [
      ["for (const callee of turned) {", "for (let isDirty = true; isDirty; ) {\nisDirty = false;"],
      [
        "if (needs.includes(callee)) turned.add(name);",
        "if (turned.has(name)) continue;\nisDirty = needs.some((need) => turned.has(need));\nif (isDirty) turned.add(name);",
      ],
    ],
    caughtBy: "a function that has no part in it changes nothing",
    says: "Without quit you get this right",
  },
  {
    name: "stops at a caller that has turned already",
    edits: [
      [
        "if (needs.includes(callee)) turned.add(name);",
        "if (!needs.includes(callee)) continue;\nif (turned.has(name)) break;\nturned.add(name);",
      ],
    ],
    caughtBy: "a caller that is reached twice does not hide the next",
    says: "page is reached by two routes",
  },
  {
    name: "keeps what it has seen in a plain object",
    edits: [["if (needs.includes(callee))", "if (needs.includes(callee) && !{}[name])"]],
    caughtBy: "a function can have any name",
    says: "Every plain object inherits",
  },
  {
    name: "matches part of a name",
    edits: [
      ["needs.includes(callee)", "(callee.length > 1 ? needs.join() : needs).includes(callee)"],
    ],
    caughtBy: "a function can have any name",
    says: "You match part of a name",
  },
];
