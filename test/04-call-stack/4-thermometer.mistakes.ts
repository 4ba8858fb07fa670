export default [
  {
    name: "calls setjmp in a helper, which returns",
    edits: [
      ["let complaint = setjmp(onError);", "let complaint = checkpoint(onError);"],
      [
        "  function check(degrees) {",
        "  function checkpoint(place) {\n    return setjmp(place);\n  }\n\n  function check(degrees) {",
      ],
    ],
    caughtBy: "complains of a bad reading, and carries on",
    says: "The fault that the hunt",
  },
  {
    name: "counts a bad reading as good",
    edits: [["      return 0;", "      return 1;"]],
    caughtBy: "complains of a bad reading, and carries on",
    says: "The lines are right, but not the count",
  },
  {
    name: "tests the reading itself, and never jumps",
    edits: [
      ["return check((fahrenheit - 32) * 5 / 9);", "return (fahrenheit - 32) * 5 / 9;"],
      [
        "let complaint = setjmp(onError);",
        'let complaint = 0;\n    if (toCelsius(reading) < -90) complaint = "too cold";\n    if (toCelsius(reading) > 60) complaint = "too hot";',
      ],
    ],
    caughtBy: "a bad reading still bails out by longjmp, to a call that is still going on",
    says: "You did without the jump",
  },
  {
    name: "patches up after the stale jump",
    edits: [
      ["let complaint = setjmp(onError);", "let complaint = checkpoint(onError);"],
      [
        "  function check(degrees) {",
        "  function checkpoint(place) { return setjmp(place); }\n  function check(degrees) {",
      ],
      [
        "let degrees = toCelsius(reading);",
        'let degrees = toCelsius(reading);\n    if (degrees > 60) { print(reading, "is", degrees); return 0; }',
      ],
    ],
    caughtBy: "a bad reading still bails out by longjmp, to a call that is still going on",
    says: "setjmp was called in checkpoint",
  },
  {
    name: "notes the place in another buffer",
    edits: [
      ["let complaint = setjmp(onError);", "let place[5];\n    let complaint = setjmp(place);"],
    ],
    caughtBy: "complains of a bad reading, and carries on",
    says: "longjmp was given a buffer",
  },
  {
    name: "notes the place once, in main",
    edits: [
      ["let complaint = setjmp(onError);", "let complaint = 0;"],
      ["register good = 0;", "register good = 0;\n    setjmp(onError);"],
    ],
    caughtBy: "complains of a bad reading, and carries on",
    says: "The jump lands in main, where",
  },
  {
    name: "notes the place in the loop of main",
    edits: [
      ["let complaint = setjmp(onError);", "let complaint = 0;"],
      ["good += log(", "if (!setjmp(onError)) good += log("],
    ],
    caughtBy: "complains of a bad reading, and carries on",
    says: "The jump lands in main, which does",
  },
  {
    name: "notes the place in toCelsius",
    edits: [
      ["let complaint = setjmp(onError);", "let complaint = 0;"],
      [
        "    return check(",
        "    let complaint = setjmp(onError);\n    if (complaint) return complaint;\n    return check(",
      ],
    ],
    caughtBy: "complains of a bad reading, and carries on",
    says: "The jump lands in toCelsius",
  },
  {
    name: "returns the complaints",
    edits: [
      ['longjmp(onError, "too cold")', 'return "too cold"'],
      ['longjmp(onError, "too hot")', 'return "too hot"'],
    ],
    caughtBy: "complains of a bad reading, and carries on",
    says: "The complaint is returned in place",
  },
  {
    name: "loses the complaint",
    edits: [["let complaint = setjmp(onError);", "let complaint = setjmp(onError) != 0;"]],
    caughtBy: "complains of a bad reading, and carries on",
    says: "the complaint is lost on the way",
  },
  {
    name: "drops the checks",
    edits: [["return check((fahrenheit - 32) * 5 / 9);", "return (fahrenheit - 32) * 5 / 9;"]],
    caughtBy: "complains of a bad reading, and carries on",
    says: "This bad reading never reached",
  },
  {
    name: "writes JavaScript in the guest",
    edits: [["let complaint = setjmp(onError);", "var complaint = setjmp(onError);"]],
    caughtBy: "converts good readings",
    says: "not JavaScript",
  },
  {
    name: "ends the log at a bad reading",
    edits: [
      ["let complaint = setjmp(onError);", "let complaint = 0;"],
      [
        "register good = 0;",
        'register good = 0;\n    let complaint = setjmp(onError);\n    if (complaint) { print(451, "is", complaint); count = 0; }',
      ],
    ],
    caughtBy: "complains of a bad reading, and carries on",
    says: "which then leaves the loop",
  },
];
