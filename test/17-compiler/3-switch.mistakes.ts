export default [
  {
    name: "lets a label take plain breaks",
    edits: [["{ [`break ${label.name}`]: end }", "{ break: end, [`break ${label.name}`]: end }"]],
    caughtBy: "a plain break or continue ignores a label that it passes",
    says: "does not name it",
  },
  {
    name: "jumps on the test alone",
    edits: [["js`${subject} === ${out.value(test)}`", "test"]],
    caughtBy: "a switch starts at the case that matches",
    says: "no comparison",
  },
  {
    name: "emits only the first statement of a case",
    edits: [["of consequent)", "of consequent.slice(0, 1))"]],
    caughtBy: "a case falls through into the next",
    says: "that is in its `consequent`",
  },
  {
    name: "ends each case with a jump",
    edits: [["out.statement(statement);\n", "out.statement(statement);\n      out.jump(end);\n"]],
    caughtBy: "a case falls through into the next",
    says: 'you jump to the label "after the switch"',
  },
  {
    name: "emits each test beside its body",
    edits: [
      ["    if (test) out.jumpIf(js`${subject} === ${out.value(test)}`, bodies[at]);\n", ""],
      ["  out.jump(bodies[cases.findIndex(({ test }) => !test)] ?? end);\n", ""],
      ["[at, { consequent }]", "[at, { test, consequent }]"],
      [
        "      out.mark(bodies[at]);\n",
        "      out.mark(bodies[at]);\n      if (test) out.jumpUnless(js`${subject} === ${out.value(test)}`, bodies[at + 1] ?? end);\n",
      ],
    ],
    caughtBy: "a case falls through into the next",
    says: "next to its body",
  },
  {
    name: "falls into the first body when nothing matches",
    edits: [
      [
        "out.jump(bodies[cases.findIndex(({ test }) => !test)] ?? end);",
        "if (cases.some(({ test }) => !test)) out.jump(bodies[cases.findIndex(({ test }) => !test)]);",
      ],
    ],
    caughtBy: "with no match and no default, nothing runs",
    says: "needs a jump to the end",
  },
  {
    name: "compares loosely",
    edits: [["${subject} === $", "${subject} == $"]],
    caughtBy: "a case matches only by ===",
    says: "You compare by `==`",
  },
  {
    name: "takes the default when it comes to it",
    edits: [
      [
        "bodies[at]);\n  }\n  out.jump",
        "bodies[at]);\n    else out.jump(bodies[at]);\n  }\n  out.jump",
      ],
    ],
    caughtBy: "the default is the last resort, wherever it stands",
    says: "before it has tried",
  },
  {
    name: "misses a default that comes first",
    edits: [["findIndex(({ test }) => !test)]", "findIndex(({ test }) => !test) || -1]"]],
    caughtBy: "the default is the last resort, wherever it stands",
    says: "even at index 0",
  },
  {
    name: "evaluates the discriminant for each test",
    edits: [["out.save(discriminant)", "out.value(discriminant)"]],
    caughtBy: "the discriminant is evaluated once, and the tests only until one matches",
    says: "is used more than once",
  },
  {
    name: "puts the discriminant itself in each test",
    edits: [["out.save(discriminant)", "discriminant"]],
    caughtBy: "the discriminant is evaluated once, and the tests only until one matches",
    says: "evaluated again for each test",
  },
  {
    name: "leaves a test's pause in the comparison",
    edits: [["${out.value(test)}`,", "${test}`,"]],
    caughtBy: "the discriminant and the tests may pause",
    says: "still has its pause",
  },
  {
    name: "keeps the subject in a real variable",
    edits: [
      [
        "const subject = out.save(discriminant);",
        'const subject = out.variable("subject");\n  out.run(js`${subject} = ${discriminant}`);',
      ],
    ],
    caughtBy: "the discriminant and the tests may pause",
    says: "The subject needs a temp",
  },
  {
    name: "lets a switch take continues",
    edits: [["{ break: end }", "{ break: end, continue: end }"]],
    caughtBy: "a continue in a switch belongs to the loop around it",
    says: "takes it from the loop",
  },
  {
    name: "skips a case with no statements",
    edits: [["if (test) out.jumpIf", "if (test && cases[at].consequent.length) out.jumpIf"]],
    caughtBy: "a case falls through into the next",
    says: "that has no statements",
  },
];
