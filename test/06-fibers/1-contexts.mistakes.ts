export default [
  {
    name: "replaces the variable and not the context",
    edits: [["Object.assign(from, capture(machine));", "from = capture(machine);"]],
    caughtBy: "swapContext saves the guest's place in the object that it was given",
    says: "never changed",
  },
  {
    name: "saves after loading",
    edits: [
      ["Object.assign(from, capture(machine));", ""],
      [
        "jump(machine, to, value);",
        "jump(machine, to, value);Object.assign(from, capture(machine));",
      ],
    ],
    caughtBy: "swapContext saves the guest's place in the object that it was given",
    says: "before you load",
  },
  {
    name: "swaps the wrong way",
    edits: [
      ["Object.assign(from, capture(machine));", "Object.assign(to, capture(machine));"],
      ["jump(machine, to, value);", "jump(machine, from, value);"],
    ],
    caughtBy: "swapContext loads one context, and puts the value in ax",
    says: "loaded from `from`",
  },
  {
    name: "copies one context to the other",
    edits: [["jump(machine, to, value);", "Object.assign(from, to);"]],
    caughtBy: "swapContext loads one context, and puts the value in ax",
    says: "gone nowhere",
  },
  {
    name: "loads three registers",
    edits: [
      [
        "jump(machine, to, value);",
        "Object.assign(machine, { ip: to.ip, sp: to.sp, bp: to.bp, ax: value });",
      ],
    ],
    caughtBy: "swapContext loads one context, and puts the value in ax",
    says: "leaves out r1 and r2",
  },
  {
    name: "steps past the call as it loads",
    edits: [["jump(machine, to, value);", "jump(machine, to, value);machine.ip++;"]],
    caughtBy: "swapContext loads one context, and puts the value in ax",
    says: "needs no adjusting",
  },
  {
    name: "returns the value",
    edits: [["jump(machine, to, value);", "Object.assign(machine, to); return value;"]],
    caughtBy: "swapContext loads one context, and puts the value in ax",
    says: "returns `value`",
  },
  {
    name: "turns 0 into 1",
    edits: [["jump(machine, to, value);", "jump(machine, to, value || 1);"]],
    caughtBy: "swapContext loads one context, and puts the value in ax",
    says: "longjmp's rule",
  },
  {
    name: "drops the value",
    edits: [["jump(machine, to, value);", "Object.assign(machine, to);"]],
    caughtBy: "swapContext loads one context, and puts the value in ax",
    says: "never reaches ax",
  },
  {
    name: "saves three registers",
    edits: [
      [
        "Object.assign(from, capture(machine));",
        "Object.assign(from, { ip: machine.ip, sp: machine.sp, bp: machine.bp });",
      ],
    ],
    caughtBy: "swapContext saves the guest's place in the object that it was given",
    says: "saves only part",
  },
  {
    name: "steps past the call as it saves",
    edits: [
      [
        "Object.assign(from, capture(machine));",
        "Object.assign(from, capture(machine));from.ip++;",
      ],
    ],
    caughtBy: "swapContext saves the guest's place in the object that it was given",
    says: "already say",
  },
  {
    name: "exchanges the machine with to",
    edits: [
      ["Object.assign(from, capture(machine));", "const was = capture(machine);"],
      ["jump(machine, to, value);", "jump(machine, to, value);Object.assign(to, was);"],
    ],
    caughtBy: "swapContext saves the guest's place in the object that it was given",
    says: "saved in `to`",
  },
  {
    name: "copies to before it saves",
    edits: [
      [
        "Object.assign(from, capture(machine));",
        "to = { ...to };Object.assign(from, capture(machine));",
      ],
    ],
    caughtBy: "to swap a context with itself is to carry on",
    says: "only after you have written",
  },
  {
    name: "returns early for one object",
    edits: [
      [
        "Object.assign(from, capture(machine));",
        "if (from === to) return;Object.assign(from, capture(machine));",
      ],
    ],
    caughtBy: "to swap a context with itself is to carry on",
    says: "skips some of its work",
  },
  {
    name: "writes the value on the stack too",
    edits: [["jump(machine, to, value);", "jump(machine, to, value);machine.write(to.sp, value);"]],
    caughtBy: "swapContext moves no words of memory",
    says: "Nothing needs to be pushed",
  },
  {
    name: "calls the function",
    edits: [["machine.write(sp + WORD, argument);", "machine.call(entry, argument);"]],
    caughtBy: "makeContext changes nothing but its stack",
    says: "would run the function now",
  },
  {
    name: "writes the argument at top itself",
    edits: [["stack.top - 2 * WORD", "stack.top - WORD"]],
    caughtBy: "makeContext changes nothing but its stack",
    says: "`top` itself",
  },
  {
    name: "pushes down from the bottom",
    edits: [["stack.top - 2 * WORD", "stack.bottom - 2 * WORD"]],
    caughtBy: "makeContext changes nothing but its stack",
    says: "pushed down from `bottom`",
  },
  {
    name: "pushes on the machine's stack",
    edits: [["stack.top - 2 * WORD", "machine.sp - 2 * WORD"]],
    caughtBy: "makeContext changes nothing but its stack",
    says: "That is at machine.sp",
  },
  {
    name: "counts in words",
    cause: "words for bytes",
    edits: [
      ["stack.top - 2 * WORD", "stack.top - 2"],
      ["sp + WORD", "sp + 1"],
    ],
    caughtBy: "makeContext changes nothing but its stack",
    says: "part-way through a word",
  },
  {
    name: "switches to the new context",
    edits: [
      [
        "return { ip: entry, sp, bp: 0, r1: 0, r2: 0 };",
        "Object.assign(machine, { ip: entry, sp, bp: 0 }); return capture(machine);",
      ],
    ],
    caughtBy: "makeContext changes nothing but its stack",
    says: "sets the machine's own",
  },
  {
    name: "returns nothing",
    edits: [["return { ip: entry, sp, bp: 0, r1: 0, r2: 0 };", ""]],
    caughtBy: "a new context is five registers, with ip at the function",
    says: "has no result",
  },
  {
    name: "leaves out the spare registers",
    edits: [[", r1: 0, r2: 0 }", " }"]],
    caughtBy: "a new context is five registers, with ip at the function",
    says: "no word for r1 or r2",
  },
  {
    name: "starts at exit",
    edits: [["ip: entry", "ip: exit"]],
    caughtBy: "a new context is five registers, with ip at the function",
    says: "does not start at `entry`",
  },
  {
    name: "skips the first instruction",
    edits: [["ip: entry", "ip: entry + 1"]],
    caughtBy: "a new context is five registers, with ip at the function",
    says: "builds its frame",
  },
  {
    name: "starts at the bottom of the stack",
    edits: [["stack.top - 2 * WORD", "stack.bottom"]],
    caughtBy: "a new context has nearly all its stack below it",
    says: "started from `bottom`",
  },
  {
    name: "keeps the machine's sp",
    edits: [
      [
        "return { ip: entry, sp, bp: 0, r1: 0, r2: 0 };",
        "return { ...capture(machine), ip: entry, bp: 0 };",
      ],
    ],
    caughtBy: "a new context has nearly all its stack below it",
    says: "machine's own sp",
  },
  {
    name: "passes the argument in a register",
    edits: [
      ["machine.write(sp + WORD, argument);", ""],
      ["r1: 0", "r1: argument"],
    ],
    caughtBy: "a new stack looks as if its function had just been called",
    says: "argument is nowhere",
  },
  {
    name: "pushes no return address",
    edits: [["machine.write(sp, exit);", ""]],
    caughtBy: "a new stack looks as if its function had just been called",
    says: "`exit` is nowhere",
  },
  {
    name: "pushes the return address first",
    edits: [
      ["machine.write(sp + WORD, argument);", "machine.write(sp + WORD, exit);"],
      ["machine.write(sp, exit);", "machine.write(sp, argument);"],
    ],
    caughtBy: "a new stack looks as if its function had just been called",
    says: "wrong way round",
  },
  {
    name: "leaves room for a saved bp between the two",
    edits: [
      ["stack.top - 2 * WORD", "stack.top - 3 * WORD"],
      ["sp + WORD", "sp + 2 * WORD"],
    ],
    caughtBy: "a new stack looks as if its function had just been called",
    says: "bytes above",
  },
  {
    name: "returns top as sp",
    edits: [["entry, sp,", "entry, sp: stack.top,"]],
    caughtBy: "a new stack looks as if its function had just been called",
    says: "sp is above",
  },
  {
    name: "pushes a saved bp too",
    edits: [
      ["machine.write(sp, exit);", "machine.write(sp, exit);machine.write(sp - WORD, 0);"],
      ["entry, sp,", "entry, sp: sp - WORD,"],
    ],
    caughtBy: "a new stack looks as if its function had just been called",
    says: "sp is below",
  },
  {
    name: "skips an argument of 0",
    edits: [
      ["machine.write(sp + WORD, argument);", "if (argument) machine.write(sp + WORD, argument);"],
    ],
    caughtBy: "a new stack looks as if its function had just been called",
    says: "An argument of 0",
  },
  {
    name: "chains the new stack to its creator's",
    edits: [["bp: 0,", "bp: machine.bp,"]],
    caughtBy: "the first frame on a stack is the outermost",
    says: "whoever made the fiber",
  },
  {
    name: "points bp at the new frame",
    edits: [["bp: 0,", "bp: sp,"]],
    caughtBy: "the first frame on a stack is the outermost",
    says: "pointed bp into",
  },
  {
    name: "reuses one context",
    edits: [
      [
        "export interface Stack {",
        "const made = { ip: 0, sp: 0, bp: 0, r1: 0, r2: 0 };\nexport interface Stack {",
      ],
      [
        "return { ip: entry, sp, bp: 0, r1: 0, r2: 0 };",
        "return Object.assign(made, { ip: entry, sp });",
      ],
    ],
    caughtBy: "each call to makeContext makes a new context",
    says: "same object every time",
  },
  {
    name: "pushes by lowering top",
    edits: [["stack.top - 2 * WORD", "(stack.top -= 2 * WORD)"]],
    caughtBy: "makeContext does not move the stack's ends",
    says: "would shrink",
  },
  {
    name: "keeps a register in place of a 0",
    edits: [
      ["jump(machine, to, value);", "jump(machine, { ...to, r1: to.r1 || machine.r1 }, value);"],
    ],
    caughtBy: "a register that is 0 is saved and loaded like any other",
    says: "0 is falsy",
  },
  {
    name: "saves the whole machine",
    edits: [
      ["capture(machine));", "machine);"],
      ["jump(machine, to, value);", "Object.assign(machine, to, { ax: value });"],
    ],
    caughtBy: "a swap changes nothing in the machine but its registers",
    says: "every field",
  },
];
