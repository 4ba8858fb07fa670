export default [
  {
    name: "pushes k as another argument",
    edits: [
      [
        "  machine.write(machine.sp, k);\n",
        "  machine.sp -= WORD;\n  machine.write(machine.sp, k);\n",
      ],
    ],
    caughtBy: "callcc leaves the stack as an ordinary call would",
    says: "second argument",
  },
  {
    name: "takes the snapshot after setting up the call",
    edits: [
      ["  const snapshot = save(machine, STACK_TOP, Number.POSITIVE_INFINITY);\n", ""],
      [
        "  machine.ip = receiver;\n",
        "  machine.ip = receiver;\n  const snapshot = save(machine, STACK_TOP, Number.POSITIVE_INFINITY);\n",
      ],
    ],
    caughtBy: "to call k is to return from callcc, from any depth",
    says: "before you change sp or ip",
  },
  {
    name: "saves one frame",
    edits: [["save(machine, STACK_TOP,", "save(machine, machine.bp + 2 * WORD,"]],
    caughtBy: "the frames of all the callers go back too",
    says: "not all of the stack",
  },
  {
    name: "saves the globals too",
    edits: [["save(machine, STACK_TOP,", "save(machine, machine.memory.end,"]],
    caughtBy: "k works after its callcc has returned, again and again",
    says: "globals too",
  },
  {
    name: "picks a larger buffer",
    edits: [["Number.POSITIVE_INFINITY", "16_384"]],
    caughtBy: "the stack may be deeper than chapter 5's buffer",
    says: "needs no limit",
  },
  {
    name: "uses machine.call",
    edits: [
      ["  machine.write(machine.sp, k);\n", ""],
      ["  machine.sp -= WORD;\n", ""],
      ["  machine.write(machine.sp, machine.ip);\n", ""],
      ["  machine.ip = receiver;\n", "machine.ax = machine.call(receiver, k);\n"],
    ],
    caughtBy: "to call k is to return from callcc, from any depth",
    says: "JavaScript's stack",
  },
  {
    name: "does not jump",
    edits: [["  machine.ip = receiver;\n", ""]],
    caughtBy: "callcc calls the receiver, and returns its result",
    says: "never runs",
  },
  {
    name: "jumps and pushes nothing",
    edits: [
      ["  machine.sp -= WORD;\n", ""],
      ["  machine.write(machine.sp, machine.ip);\n", ""],
    ],
    caughtBy: "to call k is to return from callcc, from any depth",
    says: "pushes no return address",
  },
  {
    name: "builds the frame too",
    edits: [["  machine.ip = receiver;\n", "  machine.ip = receiver;\nmachine.bp = machine.sp;\n"]],
    caughtBy: "callcc calls the receiver, and returns its result",
    says: "changes bp",
  },
  {
    name: "pushes k last",
    edits: [
      ["  machine.write(machine.sp, machine.ip);\n", "  machine.write(machine.sp, k);\n"],
      [
        "  machine.write(machine.sp, k);\n  machine.sp -= WORD;\n",
        "  machine.write(machine.sp, machine.ip);\n  machine.sp -= WORD;\n",
      ],
    ],
    caughtBy: "to call k is to return from callcc, from any depth",
    says: "wrong way round",
  },
  {
    name: "lowers sp after the push too",
    edits: [
      [
        "  machine.write(machine.sp, machine.ip);\n",
        "  machine.write(machine.sp, machine.ip);\n  machine.sp -= WORD;\n",
      ],
    ],
    caughtBy: "callcc calls the receiver, and returns its result",
    says: "a word below",
  },
  {
    name: "writes below sp and leaves it",
    edits: [
      ["  machine.sp -= WORD;\n", ""],
      [
        "  machine.write(machine.sp, machine.ip);\n",
        "machine.write(machine.sp - WORD, machine.ip);\n",
      ],
    ],
    caughtBy: "to call k is to return from callcc, from any depth",
    says: "not lowered",
  },
  {
    name: "jumps before it pushes ip",
    edits: [
      ["  machine.ip = receiver;\n", ""],
      [
        "  machine.write(machine.sp, machine.ip);\n",
        "  machine.ip = receiver;\n  machine.write(machine.sp, machine.ip);\n",
      ],
    ],
    caughtBy: "callcc calls the receiver, and returns its result",
    says: "the receiver itself. Push",
  },
  {
    name: "returns past the next instruction",
    edits: [["machine.sp, machine.ip)", "machine.sp, machine.ip + 1)"]],
    caughtBy: "callcc leaves the stack as an ordinary call would",
    says: "one too far",
  },
  {
    name: "writes the return address over k",
    edits: [["  machine.sp -= WORD;\n", ""]],
    caughtBy: "callcc leaves the stack as an ordinary call would",
    says: "argument's slot",
  },
  {
    name: "does not pass k",
    edits: [["  machine.write(machine.sp, k);\n", ""]],
    caughtBy: "to call k is to return from callcc, from any depth",
    says: "still the receiver",
  },
  {
    name: "passes the snapshot's ip as k",
    edits: [
      ["  machine.write(machine.sp, k);\n", "machine.write(machine.sp, snapshot.context.ip);\n"],
    ],
    caughtBy: "to call k is to return from callcc, from any depth",
    says: "not the address of a routine",
  },
  {
    name: "takes the snapshot when k is called",
    edits: [
      ["restore(machine, snapshot, value)", "restore(machine, save(machine, STACK_TOP), value)"],
    ],
    caughtBy: "to call k is to return from callcc, from any depth",
    says: "returns like an ordinary routine",
  },
  {
    name: "shares one snapshot",
    edits: [
      [
        "  const snapshot = save(machine, STACK_TOP, Number.POSITIVE_INFINITY);\n",
        "  callcc.latest = save(machine, STACK_TOP, Number.POSITIVE_INFINITY);\n",
      ],
      ["restore(machine, snapshot, value)", "restore(machine, callcc.latest, value)"],
    ],
    caughtBy: "each continuation has its own snapshot",
    says: "a different callcc",
  },
  {
    name: "lets k work once",
    edits: [
      [
        "  const snapshot = save(machine, STACK_TOP, Number.POSITIVE_INFINITY);\n",
        "  const snapshot = save(machine, STACK_TOP, Number.POSITIVE_INFINITY);\nlet uses = 0;\n",
      ],
      ["restore(machine, snapshot, value)", "void (uses++ || restore(machine, snapshot, value))"],
    ],
    caughtBy: "k works after its callcc has returned, again and again",
    says: "works once",
  },
  {
    name: "restores only ip and sp",
    edits: [
      [
        "restore(machine, snapshot, value)",
        "void Object.assign(machine, { ip: snapshot.context.ip, sp: snapshot.context.sp, ax: value })",
      ],
    ],
    caughtBy: "to call k is to return from callcc, from any depth",
    says: "does not put back",
  },
  {
    name: "drops k's argument",
    edits: [["restore(machine, snapshot, value)", "restore(machine, snapshot, 0)"]],
    caughtBy: "to call k is to return from callcc, from any depth",
    says: "k's argument",
  },
  {
    name: "turns 0 into 1",
    edits: [["restore(machine, snapshot, value)", "restore(machine, snapshot, value || 1)"]],
    caughtBy: "k can pass 0",
    says: "longjmp's rule",
  },
  {
    name: "restores three registers",
    edits: [
      [
        "restore(machine, snapshot, value)",
        "restore(machine, { ...snapshot, context: { ...snapshot.context, r1: machine.r1, r2: machine.r2 } }, value)",
      ],
    ],
    caughtBy: "k puts back the register variables",
    says: "put back r1 and r2",
  },
];
