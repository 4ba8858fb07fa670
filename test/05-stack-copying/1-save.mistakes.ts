export default [
  {
    name: "starts one word above sp",
    edits: [["let address = machine.sp;", "let address = machine.sp + WORD;"]],
    caughtBy: "save copies every word from sp up to base",
    says: "You left out the word",
  },
  {
    name: "stops one word short of base",
    edits: [["address < base;", "address < base - WORD;"]],
    caughtBy: "save copies every word from sp up to base",
    says: "You stopped short. The slice",
  },
  {
    name: "takes the scheduler's word too",
    edits: [["address < base;", "address <= base;"]],
    caughtBy: "save copies every word from sp up to base",
    says: "You took the word at base",
  },
  {
    name: "compares words with bytes",
    edits: [["if (bytes > bufferBytes)", "if (bytes / WORD > bufferBytes)"]],
    caughtBy: "a slice that does not fit is a fault that gives both sizes",
    says: "You compare a number of words",
  },
  {
    name: "restores at the present sp",
    edits: [["machine.write(context.sp +", "machine.write(machine.sp +"]],
    caughtBy: "restore puts back every word of the slice, and no other",
    says: "You wrote where the machine's",
  },
  {
    name: "restores one word too few",
    edits: [["at < words.length;", "at < words.length - 1;"]],
    caughtBy: "a task that is saved, wiped and restored at every yield never notices",
    says: "You wrote 5 of the 6",
  },
  {
    name: "saves the highest word first",
    edits: [["words.push(", "words.unshift("]],
    caughtBy: "save copies every word from sp up to base",
    says: "Your words are highest address",
  },
  {
    name: "saves the addresses",
    edits: [["words.push(machine.read(address))", "words.push(address)"]],
    caughtBy: "save copies every word from sp up to base",
    says: "You kept the addresses. machine.read",
  },
  {
    name: "looks for the slice above base",
    edits: [
      [
        "for (let address = machine.sp; address < base; address += WORD) words.push(machine.read(address));",
        "for (let address = base; address < machine.sp; address += WORD) words.push(machine.read(address));",
      ],
    ],
    caughtBy: "save copies every word from sp up to base",
    says: "You read no words. The stack",
  },
  {
    name: "reads from base upwards",
    edits: [["machine.read(address)", "machine.read(address + bytes)"]],
    caughtBy: "save copies every word from sp up to base",
    says: "You read from base upwards",
  },
  {
    name: "reads from sp downwards",
    edits: [["machine.read(address)", "machine.read(2 * machine.sp - address)"]],
    caughtBy: "save copies every word from sp up to base",
    says: "You read below sp, where",
  },
  {
    name: "reads at sp every time",
    edits: [["machine.read(address)", "machine.read(machine.sp)"]],
    caughtBy: "save copies every word from sp up to base",
    says: "You read the same address",
  },
  {
    name: "begins at bp",
    edits: [["address = machine.sp;", "address = machine.bp;"]],
    caughtBy: "save copies every word from sp up to base",
    says: "You began at bp, and lost",
  },
  {
    name: "saves the whole stack",
    edits: [["address < base;", "address < 50_000;"]],
    caughtBy: "save copies every word from sp up to base",
    says: "You read on past base",
  },
  {
    name: "pads the slice to the buffer",
    edits: [
      [
        "  return { context: capture(machine), words };",
        "words.length = bufferBytes / WORD;\n  return { context: capture(machine), words };",
      ],
    ],
    caughtBy: "save copies every word from sp up to base",
    says: "You read the right words",
  },
  {
    name: "pops the slice",
    edits: [
      [
        "  return { context: capture(machine), words };",
        "const context = capture(machine); machine.sp = base; return { context, words };",
      ],
    ],
    caughtBy: "save copies the registers, and changes nothing",
    says: "save changed machine.sp. Use a variable",
  },
  {
    name: "wipes the slice",
    edits: [
      [
        "  return { context: capture(machine), words };",
        "machine.write(machine.sp, 0);\n  return { context: capture(machine), words };",
      ],
    ],
    caughtBy: "save copies the registers, and changes nothing",
    says: "save wrote to the stack",
  },
  {
    name: "takes the machine for a context",
    edits: [["context: capture(machine)", "context: machine"]],
    caughtBy: "save copies the registers, and changes nothing",
    says: "Your context is the machine",
  },
  {
    name: "leaves r1 and r2 out",
    edits: [
      ["context: capture(machine)", "context: { ip: machine.ip, sp: machine.sp, bp: machine.bp }"],
    ],
    caughtBy: "save copies the registers, and changes nothing",
    says: "Your context does not have",
  },
  {
    name: "reuses one array",
    edits: [
      ["  const words: number[] = [];", "words.length = 0;"],
      ["export const BUFFER", "const words: number[] = [];\nexport const BUFFER"],
    ],
    caughtBy: "save copies the registers, and changes nothing",
    says: "Two snapshots share one array",
  },
  {
    name: "has the test for size backwards",
    edits: [["if (bytes > bufferBytes)", "if (bytes < bufferBytes)"]],
    caughtBy: "save copies every word from sp up to base",
    says: "save refused a slice of 24",
  },
  {
    name: "refuses an exact fit",
    edits: [["if (bytes > bufferBytes)", "if (bytes >= bufferBytes)"]],
    caughtBy: "a slice may be empty, or fill the buffer exactly",
    says: "You refuse a slice that fills",
  },
  {
    name: "multiplies bytes by WORD",
    edits: [["if (bytes > bufferBytes)", "if (bytes * WORD > bufferBytes)"]],
    caughtBy: "a slice may be empty, or fill the buffer exactly",
    says: "Your size is four times",
  },
  {
    name: "always uses the default buffer",
    edits: [["if (bytes > bufferBytes)", "if (bytes > BUFFER_BYTES)"]],
    caughtBy: "a slice may be empty, or fill the buffer exactly",
    says: "You hold the slice to BUFFER_BYTES",
  },
  {
    name: "subtracts base from sp",
    edits: [["base - machine.sp;", "machine.sp - base;"]],
    caughtBy: "a slice that does not fit is a fault that gives both sizes",
    says: "No slice is large enough",
  },
  {
    name: "measures a word too few",
    edits: [["if (bytes > bufferBytes)", "if (bytes - WORD > bufferBytes)"]],
    caughtBy: "a slice that does not fit is a fault that gives both sizes",
    says: "Your size is too small",
  },
  {
    name: "throws an Error of its own",
    edits: [["machine.fail(`", "throw new Error(`"]],
    caughtBy: "a slice that does not fit is a fault that gives both sizes",
    says: "You threw an error of your own",
  },
  {
    name: "reports the size in words",
    edits: [["${bytes} bytes", "${bytes / WORD} words"]],
    caughtBy: "a slice that does not fit is a fault that gives both sizes",
    says: "Your reason gives the slice's",
  },
  {
    name: "reports no sizes",
    edits: [["`a stack of ${bytes} bytes does not fit a buffer of ${bufferBytes}`", '"too deep"']],
    caughtBy: "a slice that does not fit is a fault that gives both sizes",
    says: "Your reason does not give",
  },
  {
    name: "restores only the registers",
    edits: [["machine.write(context.sp + WORD * at, words[at]);", ";"]],
    caughtBy: "restore puts back every word of the slice, and no other",
    says: "restore wrote no words. A jump",
  },
  {
    name: "restores downwards",
    edits: [["context.sp + WORD", "context.sp - WORD"]],
    caughtBy: "restore puts back every word of the slice, and no other",
    says: "You wrote downwards from sp",
  },
  {
    name: "restores at one address",
    edits: [["context.sp + WORD * at", "context.sp"]],
    caughtBy: "restore puts back every word of the slice, and no other",
    says: "You wrote every word at the same",
  },
  {
    name: "restores one word too high",
    edits: [["WORD * at,", "WORD * (at + 1),"]],
    caughtBy: "restore puts back every word of the slice, and no other",
    says: "You began at 49800, and words[0]",
  },
  {
    name: "restores with gaps",
    edits: [["WORD * at,", "8 * at,"]],
    caughtBy: "restore puts back every word of the slice, and no other",
    says: "You wrote as far as 49836",
  },
  {
    name: "restores upside down",
    edits: [["words[at]);", "words.at(-1 - at));"]],
    caughtBy: "restore puts back every word of the slice, and no other",
    says: "You put the words back",
  },
  {
    name: "pushes the result",
    edits: [
      [
        "jump(machine, context, result);",
        "jump(machine, context, result); machine.write(context.sp - WORD, result);",
      ],
    ],
    caughtBy: "restore puts back every word of the slice, and no other",
    says: "You wrote the result to the stack",
  },
  {
    name: "restores without jumping",
    edits: [["jump(machine, context, result);", ""]],
    caughtBy: "restore carries on in the task, with the result",
    says: "restore does not put ip",
  },
  {
    name: "ignores the result",
    edits: [["jump(machine, context, result);", "jump(machine, context, 0);"]],
    caughtBy: "restore carries on in the task, with the result",
    says: "The guest's call does not get",
  },
  {
    name: "uses the snapshot up",
    edits: [
      ["for (let at = 0; at < words.length; at++)", "for (let at = 0; words.length > 0; at++)"],
      ["words[at]", "words.shift()"],
    ],
    caughtBy: "a snapshot can be restored again",
    says: "restore changed the snapshot's array",
  },
  {
    name: "reads every other word",
    edits: [["address += WORD) words", "address += address === machine.sp ? 8 : WORD) words"]],
    caughtBy: "save copies every word from sp up to base",
    says: "You skipped words. They are",
  },
  {
    name: "pops a word after restoring",
    edits: [
      ["jump(machine, context, result);", "jump(machine, context, result); machine.sp += WORD;"],
    ],
    caughtBy: "restore carries on in the task, with the result",
    says: "restore moved sp away from where",
  },
];
