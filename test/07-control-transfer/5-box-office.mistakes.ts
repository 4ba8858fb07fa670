export default [
  {
    name: "reads the count before it masks",
    edits: [
      [
        "    mask();\n    let seat = seatsLeft;\n    if (seat > 0) seatsLeft--;\n    unmask();\n",
        "    let seat = seatsLeft;\n    if (seat > 0) {\n      mask();\n      seatsLeft--;\n      unmask();\n    }\n",
      ],
    ],
    caughtBy: "two desks sell each seat once, whatever the slice",
  },
  {
    name: "widens the mask, but not to the read",
    edits: [["    mask();\n    let seat = seatsLeft;\n", "let seat = seatsLeft;\nmask();\n"]],
    caughtBy: "two desks sell each seat once, whatever the slice",
    says: "still reads the count",
  },
  {
    name: "masks the read and the write apart",
    edits: [["let seat = seatsLeft;", "let seat = seatsLeft; unmask(); mask();"]],
    caughtBy: "two desks sell each seat once, whatever the slice",
    says: "under another",
  },
  {
    name: "masks the read alone",
    edits: [
      ["    unmask();\n", ""],
      ["let seat = seatsLeft;", "let seat = seatsLeft; unmask();"],
    ],
    caughtBy: "two desks sell each seat once, whatever the slice",
    says: "with the timer unmasked",
  },
  {
    name: "reads the seat after it unmasks",
    edits: [["return seat;", "return seat && seatsLeft + 1;"]],
    caughtBy: "two desks sell each seat once, whatever the slice",
    says: "again after it unmasks",
  },
  {
    name: "sells the count after lowering it",
    of: "answer",
    edits: [["return seatsLeft + 1;", "return seatsLeft;"]],
    caughtBy: "one desk sells every seat",
    says: "altered which numbers",
  },
  {
    name: "masks a clerk's whole day",
    edits: [
      ["function clerk(desk) {", "function clerk(desk) { mask();"],
      ["      issue(desk, seat);\n    }", "      issue(desk, seat);\n    }\n    unmask();"],
    ],
    caughtBy: "no desk takes the money with the timer masked",
    says: "covers the slow part",
  },
  {
    name: "stays masked when the seats run out",
    edits: [
      ["if (seat > 0) seatsLeft--;\n    unmask();", "if (seat > 0) { seatsLeft--; unmask(); }"],
    ],
    caughtBy: "one desk sells every seat",
    says: "never reaches its unmask",
  },
  {
    name: "unmasks once too often",
    edits: [["if (seat > 0) seatsLeft--;", "if (seat > 0) { seatsLeft--; unmask(); }"]],
    caughtBy: "one desk sells every seat",
    says: "without passing a mask",
  },
  {
    name: "picks a slice at which the race does not show",
    edits: [["BOX_OFFICE), slice)", "BOX_OFFICE), 100)"]],
    caughtBy: "the threads get the slice that was asked for",
    says: "only makes the fault rarer",
  },
  {
    name: "masks in main",
    edits: [["    run();", "mask(); run(); unmask();"]],
    caughtBy: "one desk sells every seat",
    says: "round the whole run",
  },
  {
    name: "takes no money",
    edits: [["for (let coin = 0; coin < 3; coin++) {}", ""]],
    caughtBy: "no desk takes the money with the timer masked",
    says: "slow loop is gone",
  },
  {
    name: "opens one desk",
    edits: [["desk <= desks", "desk <= 1"]],
    caughtBy: "every desk gets to sell",
    says: "One desk does all",
  },
  {
    name: "locks the others out for a whole sale",
    edits: [
      ["let seatsLeft = 0;", "let seatsLeft = 0; let isBusy = 0;"],
      [
        "for (let coin = 0; coin < 3; coin++) {}",
        "for (let was = 1; was; ) { mask(); was = isBusy; isBusy = 1; unmask(); }\nfor (let coin = 0; coin < 3; coin++) {}\nisBusy = 0;",
      ],
    ],
    caughtBy: "two desks can be taking money at once",
    says: "keeps the others out",
  },
  {
    name: "guards the count with a flag",
    edits: [
      ["let seatsLeft = 0;", "let seatsLeft = 0; let isBusy = 0;"],
      ["    mask();\n", "while (isBusy) {} isBusy = 1;\n"],
      ["    unmask();\n", "isBusy = 0;\n"],
    ],
    caughtBy: "two desks sell each seat once, whatever the slice",
    says: "both find it clear",
  },
  {
    name: "drops the second ticket for a seat",
    edits: [
      ["    mask();\n    let seat = seatsLeft;\n", "let seat = seatsLeft;\nmask();\n"],
      [
        "return tickets;",
        "return [...new Map(tickets.map((ticket) => [ticket.seat, ticket])).values()];",
      ],
    ],
    caughtBy: "two desks sell each seat once, whatever the slice",
    says: "only hides that",
  },
  {
    name: "keeps the seat in a global",
    edits: [
      ["let seatsLeft = 0;", "let seatsLeft = 0; let seat = 0;"],
      ["let seat = seatsLeft;", "seat = seatsLeft;"],
    ],
    caughtBy: "two desks sell each seat once, whatever the slice",
    says: "in a local",
  },
  {
    name: "waits for a lock while masked",
    edits: [
      ["let seatsLeft = 0;", "let seatsLeft = 0; let isBusy = 0;"],
      ["    unmask();\n", "isBusy = 0;\n"],
      ["    mask();\n", "mask(); while (isBusy) {} isBusy = 1; unmask();\n"],
    ],
    caughtBy: "two desks sell each seat once, whatever the slice",
    says: "loops with the timer masked",
  },
];
