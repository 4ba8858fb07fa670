import fc from "fast-check";
import { test } from "vitest";
import { Machine, WORD } from "../../kit/machine/machine.ts";
import * as reference from "../../solutions/04-call-stack/2-setjmp.ts";
import { expectPrints, expectRegisters, printedBy, withFault } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { phrase } from "../support/steps.ts";
import * as yours from "../../chapters/04-call-stack/2-setjmp.ts";

monitorMachines();

const PLACE = { ip: 11, sp: 2000, bp: 2020, r1: 44, r2: 55 };
const given = "a context of ip = 11, sp = 2000, bp = 2020, r1 = 44, r2 = 55";
const expectJumps = (source, lines, explain, expectedFrom?) =>
  expectPrints(yours.withJumps, source, lines, { explain, expectedFrom });

test("capture copies the five registers", () => {
  const machine = Object.assign(new Machine(""), PLACE);
  const context = yours.capture(machine);
  expectRegisters(machine, context, PLACE, { explain: "A context needs all five." });
  machine.sp = 3000;
  insist(context.sp === 2000, "The context changed when the machine did. It must be a copy.");
});

test("jump loads the five registers, and the result", () => {
  const machine = new Machine("");
  yours.jump(machine, Object.freeze({ ...PLACE }), 66);
  expectRegisters(machine, machine, PLACE, { given, explain: "The guest needs all five back." });
  for (const ax of [66, 0]) {
    yours.jump(machine, PLACE, ax);
    const explain = "A guest finds the result of a call in ax. Only longjmp treats 0 specially.";
    expectRegisters(machine, machine, { ax }, { given: `a result of ${ax}`, explain });
  }
  insist(machine.wordsMoved === 0, "jump should not read or write memory.");
});

test("setjmp returns 0", () =>
  expectJumps(
    "function main() { let place[5]; print(setjmp(place)); }",
    ["0"],
    "Until you set ax, it holds whatever the guest last worked out.",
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
    "Does longjmp read the words in the order that setjmp wrote them?",
    "C",
  ));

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
    ({ index }) => index === 3 && "The guest could not tell that from the first return.",
    "C",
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
    "busy borrowed r1 and r2, and never reached the return that gives them back.",
  ));

test("the place is all in the buffer's five words", () =>
  expectJumps(
    `
    let below = 1; let place[5]; let above = 2; let copy[5];
    function main() {
      if (setjmp(place)) return print("back", below, above);
      for (let i = 0; i < 5; i++) { copy[i] = place[i]; place[i] = 0; }
      longjmp(copy, 1);
    }`,
    ["back 1 2"],
    "Keep nothing on the TypeScript side, and write at buffer, buffer + 4, … buffer + 16.",
  ));

test("the five words are the five registers", () => {
  const machine = Object.assign(new Machine(""), PLACE);
  const buffer = machine.memory.allocate(5 * WORD);
  yours.setjmp(machine, buffer);
  const words = [0, 1, 2, 3, 4].map((at) => machine.read(buffer + WORD * at));
  insist(
    Object.values(PLACE).every((register) => words.includes(register)),
    `For ${given},\nthe buffer holds ${words.join(", ")}.\n\n` +
      "Write the registers themselves there, and keep nothing on the TypeScript side.",
  );
});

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
    given: divingTo,
    yours: (input) => printedBy(yours.withJumps, divingTo(input)),
    reference: (input) => printedBy(reference.withJumps, divingTo(input)),
    oracle: diveNatively,
    explain: withFault(),
  }));
