export default [
  {
    name: "keeps pc in a local",
    edits: [["undefined {\n  for", 'undefined {\n  let pc = "start";\n  for']],
    caughtBy: "carries on after its last return",
    says: "so every call starts with a new one",
  },
  {
    name: "has no finished state",
    edits: [['          pc = "done";\n', ""]],
    caughtBy: "stays finished",
    says: "Each extra call runs the last yield again",
  },
  {
    name: "puts a comma before the first item",
    edits: [['if (index > 0) return ",";', 'return ",";']],
    caughtBy: "carries on after its last return",
    says: "The body yields one only if index > 0",
  },
  {
    name: "takes an empty string for the end",
    edits: [["if (index >= items.length)", "if (!items[index])"]],
    caughtBy: "gives the pieces that a native generator would",
    says: "An empty string is taken for the end of the list",
  },
  {
    name: "builds every piece on the first call",
    edits: [
      [
        "let index = 0;\n// #end",
        `let index = 0;
let pieces: string[] = [];
// #end`,
      ],
      [
        '        pc = "test";\n        return "[";',
        `        pieces = [...items.flatMap((item) => [",", item]).slice(1), "]"];
        pc = "done";
        return "[";`,
      ],
      ["        return undefined;", "        return pieces.shift();"],
    ],
    caughtBy: "does not read the list ahead of its pieces",
    says: "It goes through the whole list in advance",
  },
  {
    name: "sets pc after the return",
    edits: [['pc = "test";\n        return "[";', 'return "[";\npc = "test";']],
    caughtBy: "carries on after its last return",
    says: '`pc = "test"` on',
  },
  {
    name: "resets pc on every call",
    edits: [["  for (;;) {", '  pc = "start";\n  for (;;) {']],
    caughtBy: "carries on after its last return",
    says: "which wipes out what the last call left there",
  },
  {
    name: "rewinds at the end",
    edits: [['pc = "done";', 'pc = "start";']],
    caughtBy: "stays finished",
    says: "After the end it starts again from the top",
  },
  {
    name: "never steps the index",
    edits: [["index++;", ""]],
    caughtBy: "carries on after its last return",
    says: "It comes back to the same item",
  },
  {
    name: "goes a lap too far",
    edits: [["index >= items.length", "index > items.length"]],
    caughtBy: "carries on after its last return",
    says: "It begins a lap for an item past the end of the list",
  },
  {
    name: "stops a lap early",
    edits: [["index >= items.length", "index >= items.length - 1"]],
    caughtBy: "carries on after its last return",
    says: "It closes the list while an item is still to come",
  },
  {
    name: "resumes at the test after a comma",
    edits: [
      [
        'pc = "item";\n        if (index > 0) return ",";',
        'if (index > 0) return ",";\npc = "item";',
      ],
    ],
    caughtBy: "puts commas between items, as the C version does",
    says: "After a comma it resumes at the code that yields the comma",
  },
  {
    name: "forgets the comma",
    edits: [['if (index > 0) return ",";', ""]],
    caughtBy: "puts commas between items, as the C version does",
    says: "Every item but the first has a comma before it",
  },
  {
    name: "joins the comma to its item",
    edits: [
      ['if (index > 0) return ",";', ""],
      ["return items[index];", 'return (index ? "," : "") + items[index];'],
    ],
    caughtBy: "puts commas between items, as the C version does",
    says: "Several pieces come joined in one string",
  },
  {
    name: "never closes the bracket",
    edits: [['return "]";', "continue;"]],
    caughtBy: "carries on after its last return",
    says: "It finishes without ever returning “]”",
  },
  {
    name: "breaks with no loop round the switch",
    edits: [
      ["  for (;;) {", "  {"],
      ['return ",";\n        continue;', 'return ",";\nbreak;'],
      ["continue;", "break;"],
    ],
    caughtBy: "carries on after its last return",
    says: "leaves the switch",
  },
  {
    name: "looks at the next item",
    edits: [["return items[index];", "void items[index + 1];\nreturn items[index];"]],
    caughtBy: "does not read the list ahead of its pieces",
    says: "items.length tells you whether there is one",
  },
  {
    name: "returns where it should jump",
    edits: [['return ",";\n        continue;', 'return ",";\n        return undefined;']],
    caughtBy: "carries on after its last return",
    says: "a call late",
  },
  {
    name: "steps the index before reading",
    edits: [
      ["return items[index];", "return items[++index];"],
      ["        index++;\n", ""],
    ],
    caughtBy: "carries on after its last return",
    says: "stepped before the item is read",
  },
  {
    name: "keeps a flag for the comma in a local",
    edits: [
      ["  for (;;) {", "  let isFirst = true;\n  for (;;) {"],
      ['if (index > 0) return ",";', 'if (!isFirst) return ",";'],
      ["return items[index];", "isFirst = false;\nreturn items[index];"],
    ],
    caughtBy: "puts commas between items, as the C version does",
    says: "`isFirst` is a local",
  },
  {
    name: "goes back to the start after an item",
    edits: [['index++;\n        pc = "test";', 'index++;\n        pc = "start";']],
    caughtBy: "carries on after its last return",
    says: "has to name a place inside the loop",
  },
  {
    name: "trims each item",
    edits: [["return items[index];", "return items[index].trim();"]],
    caughtBy: "gives the pieces that a native generator would",
    says: "returned just as it is",
  },
];
