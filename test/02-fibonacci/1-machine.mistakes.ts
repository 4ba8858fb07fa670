export default [
  {
    name: "overwrites a value before adding it",
    edits: [
      [
        "\n      [older, newer] = [newer, older + newer];",
        "\nolder = newer; newer = older + newer;",
      ],
    ],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "so one was overwritten before the other was worked out",
  },
  {
    name: "skips the second yield",
    edits: [['state = "afterFirst";', 'state = "afterSecond";']],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "One of the two 1s is missing",
  },
  {
    name: "adds as numbers and converts afterwards",
    edits: [
      [
        "\n      [older, newer] = [newer, older + newer];",
        "\n[older, newer] = [newer, BigInt(Number(older + newer))];",
      ],
    ],
    caughtBy: "yields what a native generator does",
    says: "which is exact only up to 2 ** 53",
  },
  {
    name: "uses numbers",
    edits: [["  older = 1n;", "  older = 1;"]],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "The values are numbers",
  },
  {
    name: "starts from 0",
    edits: [["  older = 1n;", "  older = 0n;"]],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "The sequence starts from 0",
  },
  {
    name: "never leaves the start",
    edits: [['state = "afterFirst";', ""]],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "Each case has to name the next state before it returns",
  },
  {
    name: "steps only one number",
    edits: [["[older, newer] = [newer, older + newer];\n  ", "newer += older;\n  "]],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "only one of the pair is stepped",
  },
  {
    name: "does not keep the sum",
    edits: [
      ["[older, newer] = [newer, older + newer];\n  ", "return older + newer;\n  "],
      ['state = "afterSum";\n      return newer;', ""],
    ],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "The sum is returned but not kept",
  },
  {
    name: "yields the older number",
    edits: [['"afterSum";\n      return newer;', '"afterSum";\nreturn older;']],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "it yields a number from before the step",
  },
  {
    name: "goes back to the start",
    edits: [['state = "afterSum";', 'state = "start";']],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "After the loop's yield it goes back to the start",
  },
  {
    name: "keeps the body's endless loop",
    edits: [
      [
        "[older, newer] = [newer, older + newer];\n  ",
        "for (;;) [older, newer] = [newer, older];\n  ",
      ],
    ],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "Some case goes round without ever returning",
  },
  {
    name: "mixes a number with a bigint",
    edits: [
      ["  newer = 1n;", "  newer = 1;"],
      ['"afterSecond";\n      return newer;', '"afterSecond";\nreturn older;'],
    ],
    caughtBy: "starts 1, 1, 2, 3, 5",
    says: "This line does arithmetic on a bigint and a number together",
  },
];
