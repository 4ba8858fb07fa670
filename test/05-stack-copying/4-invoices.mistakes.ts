export default [
  {
    name: "hands another task a pointer into the stack",
    edits: [["let job = malloc(12);", "let job[3];"]],
    caughtBy: "bills one customer",
    says: "The fault that the hunt",
  },
  {
    name: "does without the second task",
    edits: [["spawn(addUp, job);", "addUp(job);"]],
    caughtBy: "gives up on an order that takes too long",
    says: "invoice does the adding itself",
  },
  {
    name: "shares one job among all the customers",
    edits: [
      ["let job = malloc(12);", "let job = shared;"],
      ["  function addUp", "  let shared[3];\n  function addUp"],
    ],
    caughtBy: "adds up two orders side by side",
    says: "Two customers were given the same",
  },
  {
    name: "asks malloc for words",
    cause: "size in words",
    edits: [["let job = malloc(12);", "let job = malloc(3);"]],
    caughtBy: "bills one customer",
    says: "That size is not a multiple",
  },
  {
    name: "asks malloc for two words",
    cause: "block too small",
    edits: [["let job = malloc(12);", "let job = malloc(8);"]],
    caughtBy: "bills one customer",
    says: "malloc(8) has room for 2",
  },
  {
    name: "passes the address of the pointer",
    edits: [["spawn(addUp, job)", "spawn(addUp, &job)"]],
    caughtBy: "bills one customer",
    says: "You pass the address of the variable",
  },
  {
    name: "allocates a block, and does not use it",
    edits: [["let job = malloc(12);", "let job[3];\n    let block = malloc(12);"]],
    caughtBy: "bills one customer",
    says: "You call malloc, but the job",
  },
  {
    name: "gives addUp a copy",
    edits: [
      ["let job = malloc(12);", "let job[3];\n    let copy = malloc(12);\n    copy[0] = customer;"],
      ["spawn(addUp, job)", "spawn(addUp, copy)"],
    ],
    caughtBy: "bills one customer",
    says: "addUp finished in time, but invoice",
  },
  {
    name: "overlaps the jobs in a table",
    edits: [
      ["let job = malloc(12);", "let job = &jobs[customer];"],
      ["  function addUp", "  let jobs[300];\n  function addUp"],
    ],
    caughtBy: "adds up two orders side by side",
    says: "Two jobs overlap. A job",
  },
  {
    name: "keeps the jobs in a small table",
    edits: [
      ["let job = malloc(12);", "let job = &jobs[3 * customer];"],
      ["  function addUp", "  let jobs[30];\n  function addUp"],
    ],
    caughtBy: "bills a crowd of customers",
    says: "Your table of jobs has run",
  },
  {
    name: "adds up without yielding",
    edits: [["      yield();\n", ""]],
    caughtBy: "adds up two orders side by side",
    says: "addUp no longer yields, so nobody",
  },
  {
    name: "does not wait for the job",
    edits: [["waited++) yield();", "waited++) {}"]],
    caughtBy: "bills one customer",
    says: "invoice never yields, so addUp",
  },
  {
    name: "waits longer too",
    edits: [["waited < 20", "waited < 25"]],
    caughtBy: "gives up on an order that takes too long",
    says: "invoice waited 23 turns. The limit",
  },
  {
    name: "returns the job from a helper's frame",
    edits: [
      ["malloc(12);", "newJob();"],
      ["  function addUp", "  function newJob() { let job[3]; return job; }\n  function addUp"],
    ],
    caughtBy: "bills one customer",
    says: "a function that has returned",
  },
];
