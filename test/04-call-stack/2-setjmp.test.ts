import fc from "fast-check";
import { test } from "vitest";
import { Machine, WORD } from "../../kit/machine/machine.ts";
import * as reference from "../../solutions/04-call-stack/2-setjmp.ts";
import { underRule } from "../support/advice.ts";
import { callsTo, wordsIn } from "../support/guest-spies.ts";
import {
  diagnosingFault,
  expectPrints,
  expectRegisters,
  printedBy,
  scribble,
  withFault,
} from "../support/guests.ts";
import { explainSwappedWrite } from "../support/machine-faults.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { phrase, show } from "../support/steps.ts";
import {
  ELSEWHERE,
  explainBuffer,
  explainCapture,
  explainJump,
  explainLongjmp,
  explainResult,
  explainValue,
  FRAME,
  PLACE,
  RULES,
} from "./2-setjmp.advice.ts";
import * as yours from "../../chapters/04-call-stack/2-setjmp.ts";

monitorMachines();

const AT_PLACE = Object.entries(PLACE)
  .map(([name, word]) => `${name} = ${word}`)
  .join(", ");
const BUFFER = 8000;

function machineAt(registers) {
  const machine = Object.assign(new Machine(""), registers, { ax: 99 });
  machine.memory.write(PLACE.bp, FRAME.bp);
  machine.memory.write(PLACE.bp + WORD, FRAME.ip);
  return machine;
}

const expectJumps = (source, lines, wording) =>
  expectPrints(yours.withJumps, source, lines, wording);

test("capture copies the five registers", () => {
  underRule(RULES.capture);
  const machine = machineAt(PLACE);
  const context = yours.capture(machine);
  expectRegisters(machine, context, PLACE, {
    given: `a machine with ${AT_PLACE}`,
    explain: (difference) => explainCapture(difference, context),
  });
  expectRegisters(
    machine,
    machine,
    { ...PLACE, ax: 99 },
    {
      given: "the machine, after capture",
      explain: ({ call }) => `capture changed machine.${call}. It only makes a copy.`,
    },
  );
  yours.capture(Object.assign(machine, ELSEWHERE));
  expectRegisters(machine, context, PLACE, {
    given: "a context, after the machine has moved on and been captured again",
    explain: () =>
      context === machine
        ? "You returned the machine itself, which goes on changing. Copy its registers out."
        : "The first context changed. It shares something with a later capture, or with the machine.",
  });
});

test("jump loads the five registers, and leaves the context as it was", () => {
  underRule(RULES.jump);
  const [machine, context] = [machineAt(ELSEWHERE), { ...PLACE }];
  yours.jump(machine, context, 66);
  const given = `a jump to ${AT_PLACE}`;
  expectRegisters(machine, context, PLACE, {
    given: `the context, after ${given}`,
    explain: ({ call }) =>
      `jump changed the context's ${call}. Copy from the context to the machine.`,
  });
  expectRegisters(machine, machine, PLACE, { given, explain: explainJump });
  insist(machine.wordsMoved === 0, "jump read or wrote the guest's memory.", {
    diagnosis: "A jump moves no words. The result goes in a register, not on the stack.",
  });
});

test("jump leaves its result where the guest will look", () => {
  underRule(RULES.result);
  for (const ax of [66, 0]) {
    const machine = machineAt(ELSEWHERE);
    yours.jump(machine, { ...PLACE }, ax);
    expectRegisters(
      machine,
      machine,
      { ax },
      { given: `a result of ${ax}`, explain: explainResult },
    );
  }
});

test("a context from capture does not bring an old result with it", () => {
  underRule(RULES.result);
  const machine = machineAt(PLACE);
  const context = yours.capture(machine);
  yours.jump(Object.assign(machine, ELSEWHERE, { ax: 98 }), context, 66);
  expectRegisters(
    machine,
    machine,
    { ...PLACE, ax: 66 },
    {
      given: "a capture while ax is 99, and a jump to it with a result of 66",
      explain: ({ call, yours }) =>
        call === "ax" &&
        yours === 99 &&
        "Your context has an ax, and jump put that back in place of `result`. A context is only the other five.",
    },
  );
});

test("setjmp writes the five registers into the buffer's five words", () => {
  underRule(RULES.buffer);
  const machine = machineAt(PLACE);
  const writes = callsTo(machine.memory, "write");
  diagnosingFault(
    () => yours.setjmp(machine, BUFFER),
    () => explainSwappedWrite(writes, BUFFER),
  );
  const words = wordsIn(machine, BUFFER, BUFFER + 5 * WORD);
  const offsets = writes.map(([address]) => address - BUFFER);
  insist(
    Object.values(PLACE).every((register) => words.includes(register)) &&
      offsets.every((offset) => offset >= 0 && offset < 5 * WORD),
    `Given ${AT_PLACE}\n\nsetjmp wrote ${offsets.length} word(s), and the buffer holds ${show(words)}.`,
    { diagnosis: explainBuffer(words, offsets) },
  );
  expectRegisters(machine, machine, PLACE, {
    given: "the machine, after setjmp",
    rule: "setjmp only notes the place. The guest carries on from its call.",
  });
});

test("setjmp returns 0", () =>
  expectJumps("function main() { let place[5]; print(setjmp(place)); }", ["0"], {
    rule: "The guest's call to setjmp returns 0, and a guest finds the result of a call in ax.",
    explain: ({ yours }) =>
      yours.text === "setjmp"
        ? "setjmp left ax alone, so the guest got what it last worked out: the address of setjmp."
        : yours.text && `setjmp put ${yours.text} in ax. That is how a guest knows a longjmp.`,
  }));

test("longjmp finds the place in the buffer, as often as it is asked", () => {
  underRule(RULES.longjmp);
  const machine = machineAt(PLACE);
  yours.setjmp(machine, BUFFER);
  // To a guest the buffer is only words, so it may move them.
  const [words, copy] = [wordsIn(machine, BUFFER, BUFFER + 5 * WORD), BUFFER + 400];
  for (const [at, word] of words.entries()) machine.write(copy + WORD * at, word);
  yours.setjmp(Object.assign(machine, ELSEWHERE), BUFFER);

  const reads = callsTo(machine.memory, "read");
  yours.longjmp(machine, copy, 7);
  const offsets = reads.map(([address]) => address - copy);
  expectRegisters(machine, machine, PLACE, {
    given: `a buffer that holds ${show(words)}`,
    explain: (difference) => explainLongjmp(difference, offsets),
  });
  expectSame(wordsIn(machine, copy, copy + 5 * WORD), words, {
    given: "the buffer's words, after the longjmp",
    explain: () => "longjmp changed the buffer, so a second jump to that place would go astray.",
  });
});

test("a register that holds 0 goes back like any other", () => {
  underRule(RULES.longjmp);
  const place = { ...PLACE, r1: 0, r2: 0 };
  const machine = machineAt(place);
  const expectBack = (name) =>
    expectRegisters(machine, machine, place, {
      given: `a ${name} to a place where r1 and r2 were 0`,
      rule: RULES[name],
      explain: ({ expected }) =>
        expected === 0 && "You took a 0 for no word at all. It is a value like any other.",
    });
  const context = yours.capture(machine);
  // A buffer that has been used before is not blank.
  scribble(machine, BUFFER, BUFFER + 5 * WORD);
  yours.setjmp(machine, BUFFER);
  yours.jump(Object.assign(machine, ELSEWHERE), context, 1);
  expectBack("jump");
  yours.longjmp(Object.assign(machine, ELSEWHERE), BUFFER, 1);
  expectBack("longjmp");
});

test("setjmp returns again with each value, but never again with 0", () =>
  expectJumps(
    `
    let place[5]; let jumps = 0;
    function main() {
      print(setjmp(place));
      jumps++;
      if (jumps == 1) longjmp(place, 7);
      if (jumps == 2) longjmp(place, -1);
      if (jumps == 3) longjmp(place, 0);
    }`,
    recording("04-call-stack/witnesses/values"),
    {
      rule: RULES.value,
      explain: ({ index, yours }) => explainValue([0, 7, -1, 0][index], yours.text),
      expectedFrom: "C",
    },
  ));

test("longjmp abandons the calls in between, as in C", () =>
  expectJumps(
    `
    let place[5];
    function giveUp() { print("giving up"); longjmp(place, 7); print("gave up"); }
    function main() {
      if (setjmp(place) == 0) { print("first return"); giveUp(); }
      else print("second return");
    }`,
    recording("04-call-stack/witnesses/twice"),
    { rule: RULES.value, expectedFrom: "C" },
  ));

test("variables in registers survive the jump", () =>
  expectJumps(
    `
    let place[5];
    function busy() { register c = 8; register d = 9; longjmp(place, 1); }
    function main() {
      register a = 1; register b = 2;
      if (setjmp(place) == 0) busy();
      print(a, b);
    }`,
    ["1 2"],
    { rule: RULES.longjmp },
  ));

const DIVE = `let places[8];
function dive(level, depth, target, value) {
  register a = level + 10; register b = level + 20; let place[5];
  places[level] = place;
  let result = setjmp(place);
  if (result == 0 && level == depth) longjmp(places[target], value);
  if (result == 0) result = a + dive(level + 1, depth, target, value);
  print(level, a, b, result);
  return result;
}`;
const divingTo = ({ depth, target, value }) =>
  `${DIVE}\nfunction main() { dive(0, ${depth}, ${target % (depth + 1)}, ${value}); }`;

function diveNatively({ depth, target, value }) {
  const lines = [];
  (function dive(level) {
    let result;
    try {
      if (level === depth) throw target % (depth + 1);
      result = level + 10 + dive(level + 1);
    } catch (landing) {
      if (landing !== level) throw landing;
      result = value || 1;
    }
    lines.push(phrase(`${level} ${level + 10} ${level + 20} ${result}`));
    return result;
  })(0);
  return lines;
}

test("lands in any frame that is still live, as a native throw would", () =>
  agree({
    inputs: fc.record({ depth: fc.nat(7), target: fc.nat(7), value: fc.nat(3) }),
    runs: 20,
    rule: RULES.longjmp,
    given: divingTo,
    yours: (input) => printedBy(yours.withJumps, divingTo(input)),
    reference: (input) => printedBy(reference.withJumps, divingTo(input)),
    oracle: diveNatively,
    explain: withFault(),
  }));
