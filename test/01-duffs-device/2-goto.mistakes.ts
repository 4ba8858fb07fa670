export default [
  {
    name: "sends continue to the test, skipping the update",
    edits: [['but not the update.\n          pc = "update";', '\n          pc = "test";']],
    caughtBy: "skips a negative reading and carries on",
    says: "At a negative reading it jumps back without stepping i",
  },
  {
    name: "treats break as continue",
    edits: [['          pc = "exit";', '          pc = "update";']],
    caughtBy: "stops at a zero",
    says: "and the loop goes on",
  },
  {
    name: "runs the body before the test",
    edits: [
      ['= "test";\n  let total = 0;\n  let i = 0;', '= "body";\n  let total = 0;\n  let i = 0;'],
    ],
    caughtBy: "tests before the first lap",
    says: "The body ran with no reading to look at",
  },
  {
    name: "leaves a structured loop inside a case",
    edits: [["        total += n;\n", "        for (; n < limit; n++) total += n;\n"]],
    caughtBy: "loops only by jumping between cases",
    says: "The loop decides for itself when to stop",
  },
  {
    name: "hides a structured loop in a case, as a for (;;)",
    edits: [
      [
        "        total += n;\n",
        `        for (;;) {
          if (n >= limit) break;
          total += n++;
        }
`,
      ],
    ],
    caughtBy: "every loop is the one around a switch",
    says: "Make its test and its body cases",
  },
  {
    name: "uses Gauss's formula in place of the loop",
    edits: [
      [
        "        total += n;\n",
        `        total = (limit * (limit - 1)) / 2;
        n = limit;
`,
      ],
    ],
    caughtBy: "goes round once for each number",
    says: "but it does not come from going round",
  },
  {
    name: "lets the limit through",
    edits: [["n < limit ?", "n <= limit ?"]],
    caughtBy: "adds 0 to 9 and gets 45, as the C version does",
    says: "your test lets n through when it equals the limit",
  },
  {
    name: "steps before it adds",
    edits: [
      ["  total += n;", "  total += ++n;"],
      ["n++;", ""],
    ],
    caughtBy: "adds 0 to 9 and gets 45, as the C version does",
    says: "each n is one too high",
  },
  {
    name: "stops a lap early",
    edits: [["n < limit ?", "n < limit - 1 ?"]],
    caughtBy: "adds 0 to 9 and gets 45, as the C version does",
    says: "the test fails one lap too soon",
  },
  {
    name: "inverts the test",
    edits: [["n < limit ?", "n >= limit ?"]],
    caughtBy: "adds 0 to 9 and gets 45, as the C version does",
    says: "It reaches the exit before it has added anything but 0",
  },
  {
    name: "never steps the counter",
    edits: [["n++;", ""]],
    caughtBy: "adds 0 to 9 and gets 45, as the C version does",
    says: "lead only to one another",
  },
  {
    name: "sets pc and falls through",
    edits: [['limit ? "body" : "exit";\n        continue;', 'limit ? "body" : "exit";']],
    caughtBy: "adds 0 to 9 and gets 45, as the C version does",
    says: "but that alone jumps nowhere",
  },
  {
    name: "sets pc in an if and runs on",
    edits: [['"exit";\n          continue;', '"exit";']],
    caughtBy: "stops at a zero",
    says: "sets `pc` but has no continue",
  },
  {
    name: "misspells a label",
    edits: [['case "update":\n        n', 'case "step":\n        n']],
    caughtBy: "adds 0 to 9 and gets 45, as the C version does",
    says: "and the switch has no case for that",
  },
  {
    name: "declares pc inside the loop",
    edits: [
      [
        "n = 0;\n  for (;;) {\n    switch (pc) {",
        'n = 0;\n  for (;;) {\n    let pc = "test";\n    switch (pc) {',
      ],
    ],
    caughtBy: "adds 0 to 9 and gets 45, as the C version does",
    says: "`pc` is declared inside the loop",
  },
  {
    name: "declares the total in a case",
    edits: [
      ["  let total = 0;\n  let n", "  let n"],
      ["  total += n;", "  let total = 0; total += n;"],
    ],
    caughtBy: "adds 0 to 9 and gets 45, as the C version does",
    says: "A variable that is declared in one case is gone by the next jump or",
  },
  {
    name: "returns nothing",
    edits: [["return total;\n    }\n  }\n}\n\n", "return;\n    }\n  }\n}\n\n"]],
    caughtBy: "adds 0 to 9 and gets 45, as the C version does",
    says: "It leaves without returning anything",
  },
  {
    name: "reads past the end",
    edits: [["i < readings.length ?", "i <= readings.length ?"]],
    caughtBy: "adds up positive readings",
    says: "from past the end of the readings",
  },
  {
    name: "keeps the bare continue",
    edits: [['pc = "update";\n          continue;', "continue;"]],
    caughtBy: "skips a negative reading and carries on",
    says: "At a negative reading it goes round without setting pc",
  },
  {
    name: "keeps the bare break",
    edits: [['pc = "exit";\n          continue;', "break;"]],
    caughtBy: "stops at a zero",
    says: "At a zero it goes round without setting pc",
  },
  {
    name: "treats continue as break",
    edits: [['pc = "update";\n          continue;', 'pc = "exit";\ncontinue;']],
    caughtBy: "skips a negative reading and carries on",
    says: "A negative reading ends the loop",
  },
  {
    name: "steps twice at a negative reading",
    edits: [['pc = "update";\n          continue;', 'i++;\npc = "update";\ncontinue;']],
    caughtBy: "skips a negative reading and carries on",
    says: "The reading after a negative one is skipped too",
  },
  {
    name: "has no case for a negative reading",
    edits: [["readings[i] < 0) {", "false) {"]],
    caughtBy: "skips a negative reading and carries on",
    says: "The jump has to happen before the adding",
  },
  {
    name: "steps in the header of the loop",
    edits: [["n = 0;\n  for (;;) {", "n = 0;\n  for (; ; n += 0) {"]],
    caughtBy: "loops only by jumping between cases",
    says: "The header's update runs at every jump",
  },
  {
    name: "waits for n to equal the limit",
    edits: [["n < limit ?", "n !== limit ?"]],
    caughtBy: "stops once n < limit is false, whatever the limit",
    says: "It waits for n to equal the limit",
  },
  {
    name: "assigns in place of comparing",
    edits: [["\n        if (readings[i] === 0)", "\nif ((readings[i] = 0))"]],
    caughtBy: "adds up positive readings",
    says: "A reading is overwritten",
  },
  {
    name: "takes any reading below 1 for a zero",
    edits: [["if (readings[i] === 0) {", "if (readings[i] < 1) {"]],
    caughtBy: "a reading need not be a whole number",
    says: "Whole numbers work",
  },
  {
    name: "tests against the limit less one",
    edits: [["pc = n < limit ?", "pc = n <= limit - 1 ?"]],
    caughtBy: "stops once n < limit is false, whatever the limit",
    says: "Whole limits work",
  },
  {
    name: "gives the total no first value",
    edits: [["  let total = 0;\n  let i = 0;", "  let total;\n  let i = 0;"]],
    caughtBy: "adds up positive readings",
    says: "Something that is undefined was added",
  },
];
