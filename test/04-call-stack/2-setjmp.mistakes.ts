export default [
  {
    name: "forgets to load r2",
    edits: [["  machine.r2 = context.r2;\n", ""]],
    caughtBy: "variables in registers survive the jump",
    says: "jump never sets machine.r2",
  },
  {
    name: "leaves the callee-saved registers out of the buffer",
    edits: [["jump(machine, { ip, sp, bp, r1, r2 }", "jump(machine, { ...machine, ip, sp, bp }"]],
    caughtBy: "variables in registers survive the jump",
    says: "longjmp does not put the saved",
  },
  {
    name: "reads the buffer in another order",
    edits: [["const [ip, sp, bp, r1, r2] = [0", "const [sp, ip, bp, r1, r2] = [0"]],
    caughtBy: "longjmp abandons the calls in between, as in C",
    says: "longjmp put the saved sp",
  },
  {
    name: "lets setjmp return 0 twice",
    edits: [["value || 1", "value"]],
    caughtBy: "setjmp returns again with each value, but never again with 0",
    says: "longjmp passed a 0 on",
  },
  {
    name: "gives setjmp no result",
    edits: [["  machine.ax = 0;\n", ""]],
    caughtBy: "setjmp returns 0",
    says: "setjmp left ax alone, so the guest",
  },
  {
    name: "keeps the context in an array, and its index in the buffer",
    edits: [
      ["/** Gives a guest", "const saved: Context[] = [];\n\n/** Gives a guest"],
      [
        "for (const [at, word] of [ip, sp, bp, r1, r2].entries()) machine.write(buffer + WORD * at, word);",
        "machine.write(buffer, saved.push({ ip, sp, bp, r1, r2 }) - 1);",
      ],
      [
        "[ip, sp, bp, r1, r2] = [0, 1, 2, 3, 4].map((at) => machine.read(buffer + WORD * at));",
        "{ ip, sp, bp, r1, r2 } = saved[machine.read(buffer)];",
      ],
    ],
    caughtBy: "setjmp writes the five registers into the buffer's five words",
    says: "None of those words is a register",
  },
  {
    name: "captures only three registers",
    edits: [["  return { ip, sp, bp, r1, r2 };", "return { ip, sp, bp };"]],
    caughtBy: "capture copies the five registers",
    says: "Your context has no r1",
  },
  {
    name: "returns nothing from capture",
    edits: [["  return { ip, sp, bp, r1, r2 };", ""]],
    caughtBy: "capture copies the five registers",
    says: "capture does not return its context",
  },
  {
    name: "captures the machine itself",
    edits: [["  return { ip, sp, bp, r1, r2 };", "return machine;"]],
    caughtBy: "capture copies the five registers",
    says: "You returned the machine itself",
  },
  {
    name: "captures into one shared object",
    edits: [
      [
        "  return { ip, sp, bp, r1, r2 };",
        "return Object.assign(capture, { ip, sp, bp, r1, r2 });",
      ],
    ],
    caughtBy: "capture copies the five registers",
    says: "The first context changed. It shares",
  },
  {
    name: "captures as bail does",
    edits: [
      [
        "  return { ip, sp, bp, r1, r2 };",
        "return { ip: machine.read(bp + WORD), sp: bp + 8, bp: machine.read(bp), r1, r2 };",
      ],
    ],
    caughtBy: "capture copies the five registers",
    says: "You took ip from the frame",
  },
  {
    name: "captures r1 twice",
    edits: [["  return { ip, sp, bp, r1, r2 };", "return { ip, sp, bp, r1, r2: r1 };"]],
    caughtBy: "capture copies the five registers",
    says: "Your context's r2 is the machine's",
  },
  {
    name: "captures the next ip",
    edits: [["  return { ip, sp, bp, r1, r2 };", "return { ip: ip + 1, sp, bp, r1, r2 };"]],
    caughtBy: "capture copies the five registers",
    says: "capture moves ip by 1",
  },
  {
    name: "jumps the wrong way round",
    edits: [["machine.ip = context.ip", "context.ip = machine.ip"]],
    caughtBy: "jump loads the five registers, and leaves the context as it was",
    says: "jump changed the context's ip",
  },
  {
    name: "loads r1 into r2",
    edits: [["context.r2;", "context.r1;"]],
    caughtBy: "jump loads the five registers, and leaves the context as it was",
    says: "jump put the context's r1",
  },
  {
    name: "puts the result in r1",
    edits: [["machine.ax = result", "machine.r1 = result"]],
    caughtBy: "jump loads the five registers, and leaves the context as it was",
    says: "jump put the result in r1",
  },
  {
    name: "jumps as bail does",
    edits: [["= context.ip;", "= machine.read(context.bp + WORD);"]],
    caughtBy: "jump loads the five registers, and leaves the context as it was",
    says: "jump takes ip from the frame",
  },
  {
    name: "writes the result to the stack",
    edits: [["machine.ax = result;", "machine.write(machine.sp, result);"]],
    caughtBy: "jump loads the five registers, and leaves the context as it was",
    says: "A jump moves no words",
  },
  {
    name: "drops the result",
    edits: [["  machine.ax = result;\n", ""]],
    caughtBy: "jump leaves its result where the guest will look",
    says: "jump never sets machine.ax, so the result",
  },
  {
    name: "takes ax from the context",
    edits: [["ax = result;", "ax = context.ax;"]],
    caughtBy: "jump leaves its result where the guest will look",
    says: "jump sets ax, but not to `result`",
  },
  {
    name: "turns 0 into 1 in every jump",
    edits: [["ax = result;", "ax = result || 1;"]],
    caughtBy: "jump leaves its result where the guest will look",
    says: "jump treats a result of 0",
  },
  {
    name: "writes the whole context as a word",
    cause: "writes no word",
    edits: [
      [
        "for (const [at, word] of [ip, sp, bp, r1, r2].entries()) machine.write(buffer + WORD * at, word);",
        "machine.write(buffer, capture(machine));",
      ],
    ],
    caughtBy: "setjmp writes the five registers into the buffer's five words",
    says: "What was given to machine.write",
  },
  {
    name: "keeps contexts in a Map",
    edits: [
      [
        "for (const [at, word] of [ip, sp, bp, r1, r2].entries()) machine.write(buffer + WORD * at, word);",
        "saved.set(buffer, capture(machine));",
      ],
      [
        "[ip, sp, bp, r1, r2] = [0, 1, 2, 3, 4].map((at) => machine.read(buffer + WORD * at))",
        "{ ip, sp, bp, r1, r2 } = saved.get(buffer)",
      ],
      ["/** Gives a guest", "const saved = new Map();\n/** Gives a guest"],
    ],
    caughtBy: "setjmp writes the five registers into the buffer's five words",
    says: "You kept the place on the TypeScript",
  },
  {
    name: "fills the buffer downwards",
    edits: [["machine.write(buffer + WORD * at, word)", "machine.write(buffer - WORD * at, word)"]],
    caughtBy: "setjmp writes the five registers into the buffer's five words",
    says: "You wrote below `buffer`. Only",
  },
  {
    name: "saves ax too",
    edits: [["r2].entries", "r2, machine.ax].entries"]],
    caughtBy: "setjmp writes the five registers into the buffer's five words",
    says: "You wrote more than five",
  },
  {
    name: "leaves gaps in the buffer",
    edits: [["machine.write(buffer + WORD * at, word)", "machine.write(buffer + 8 * at, word)"]],
    caughtBy: "setjmp writes the five registers into the buffer's five words",
    says: "You wrote at buffer +",
  },
  {
    name: "writes every register at one address",
    edits: [["machine.write(buffer + WORD * at, word)", "machine.write(buffer, word)"]],
    caughtBy: "setjmp writes the five registers into the buffer's five words",
    says: "You wrote twice at one",
  },
  {
    name: "writes only three registers",
    edits: [["bp, r1, r2].entries", "bp].entries"]],
    caughtBy: "setjmp writes the five registers into the buffer's five words",
    says: "You left r1 and r2",
  },
  {
    name: "writes the frame's return address",
    edits: [["[ip, sp, bp, r1, r2].entries", "[machine.read(bp + WORD), sp, bp, r1, r2].entries"]],
    caughtBy: "setjmp writes the five registers into the buffer's five words",
    says: "setjmp took its place from the frame",
  },
  {
    name: "makes setjmp return 1",
    edits: [["machine.ax = 0;", "machine.ax = 1;"]],
    caughtBy: "setjmp returns 0",
    says: "setjmp put 1 in ax",
  },
  {
    name: "jumps to the latest setjmp",
    edits: [
      ["machine.ax = 0;", "machine.ax = 0; latest = capture(machine);"],
      [
        "[ip, sp, bp, r1, r2] = [0, 1, 2, 3, 4].map((at) => machine.read(buffer + WORD * at))",
        "{ ip, sp, bp, r1, r2 } = latest",
      ],
      ["/** Gives a guest", "let latest;\n/** Gives a guest"],
    ],
    caughtBy: "longjmp finds the place in the buffer, as often as it is asked",
    says: "longjmp never read the buffer",
  },
  {
    name: "reads the buffer one word late",
    edits: [["[0, 1, 2, 3, 4]", "[1, 2, 3, 4, 5]"]],
    caughtBy: "longjmp finds the place in the buffer, as often as it is asked",
    says: "longjmp read at 4, 8",
  },
  {
    name: "clears the buffer after a jump",
    edits: [["value || 1);", "value || 1); machine.write(buffer, 0);"]],
    caughtBy: "longjmp finds the place in the buffer, as often as it is asked",
    says: "longjmp changed the buffer, so a second",
  },
  {
    name: "turns a negative value into 1",
    edits: [["value || 1", "Math.max(value, 1)"]],
    caughtBy: "setjmp returns again with each value, but never again with 0",
    says: "longjmp turned -1 into 1",
  },
  {
    name: "makes longjmp return 0",
    edits: [["value || 1", "0"]],
    caughtBy: "setjmp returns again with each value, but never again with 0",
    says: "The 7 given to longjmp",
  },
  {
    name: "skips a register that was 0",
    cause: "0 for no word",
    edits: [["machine.r1 = context.r1;", "machine.r1 = context.r1 || machine.r1;"]],
    caughtBy: "a register that holds 0 goes back like any other",
    says: "You took a 0 for no word",
  },
  {
    name: "captures ax, and puts it back",
    edits: [
      [
        "export function capture(machine: Machine): Context {\n",
        "export function capture(machine: Machine): Context {\nif (machine) return { ip: machine.ip, sp: machine.sp, bp: machine.bp, r1: machine.r1, r2: machine.r2, ax: machine.ax };\n",
      ],
      ["machine.ax = result;", "machine.ax = context.ax ?? result;"],
    ],
    caughtBy: "a context from capture does not bring an old result with it",
    says: "Your context has an ax",
  },
  {
    name: "gives a result in capture",
    edits: [
      [
        "export function capture(machine: Machine): Context {\n",
        "export function capture(machine: Machine): Context {\nmachine.ax = 0;\n",
      ],
    ],
    caughtBy: "capture copies the five registers",
    says: "capture changed machine.ax",
  },
];
