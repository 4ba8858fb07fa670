import { test } from "vitest";
import { drawStack, framesOf } from "../../kit/machine/frames.ts";
import { Machine, STACK_TOP, WORD } from "../../kit/machine/machine.ts";
import * as reference from "../../solutions/05-stack-copying/1-save.ts";
import { likeNative, taskPrograms } from "../support/guest-programs.ts";
import {
  expectRegisters,
  Faulted,
  pausing,
  registersOf,
  scribble,
  unlessFault,
  watchStack,
} from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { show } from "../support/steps.ts";
import * as yours from "../../chapters/05-stack-copying/1-save.ts";

monitorMachines();

const JUNK = { ip: -1, sp: 2000, bp: -1, r1: -1, r2: -1, ax: -1 };

/** Pauses in a task whose slice is its one frame, with main's frame above `base`. */
function inTask(look) {
  pausing(
    `function task(name) { register a = 3; register b = 4; let count = 7; here(); }
     function main() { let mine = 1; task("foo"); }`,
    (machine) => look(machine, machine.bp + 3 * WORD),
  );
}

function savedWith(bytes, bufferBytes?) {
  const machine = Object.assign(new Machine(""), { sp: STACK_TOP - bytes });
  return unlessFault(() => yours.save(machine, STACK_TOP, bufferBytes));
}

test("save copies the registers, and leaves them alone", () =>
  inTask((machine, base) => {
    const before = registersOf(machine);
    const { context } = yours.save(machine, base);
    expectRegisters(machine, machine, before, { explain: "save must not change the machine." });
    Object.assign(machine, JUNK);
    expectRegisters(machine, context, before, { explain: "The snapshot needs its own copy." });
    Object.assign(machine, before);
  }));

test("save copies every word from sp up to base", () =>
  inTask((machine, base) => {
    const { words } = yours.save(machine, base);
    const { sp } = machine;
    const [real] = framesOf(machine);
    const expected = real.slots.map(({ value }) => value).toReversed();
    // Lined up with the top if that fits better, so that the lost word is the one that is marked.
    const low = words[0] === expected[1] ? sp + WORD : sp;
    const [copy] = framesOf(machine, machine, (address) => words[(address - low) / WORD]);
    const drawing = drawStack([{ ...copy, problem: undefined }], [real]);
    insist(
      expected.every((word, at) => words[at] === word),
      `With sp at ${sp} and base at ${base}, your snapshot holds:\n\n${drawing}\n\n` +
        "words[0] is the word at sp itself, and the last is the one just below base.",
    );
    expectSame(words.length, expected.length, {
      given: `sp at ${sp} and base at ${base}, the number of words`,
      explain: "The word at base belongs to the scheduler.",
    });
  }));

test("a slice may be empty, or fill the buffer exactly", () => {
  for (const [bytes, buffer] of [[0], [1024], [2000, 2000]]) {
    const saved = savedWith(bytes, buffer);
    expectSame(saved instanceof Faulted ? saved : saved.words.length, bytes / WORD, {
      given: `a slice of ${bytes} bytes and a buffer of ${buffer ?? 1024}, the number of words`,
    });
  }
});

test("a slice that does not fit is a fault that gives both sizes", () => {
  for (const [bytes, buffer] of [[1028], [20, 16]]) {
    const saved = savedWith(bytes, buffer);
    const sizes = `${bytes} bytes in a buffer of ${buffer ?? 1024}`;
    insist(saved instanceof Faulted, `${sizes} should fail. Are you comparing bytes with bytes?`);
    const numbers = saved.error.reason.match(/\d+/g) ?? [];
    insist(
      numbers.includes(`${bytes}`) && numbers.includes(`${buffer ?? 1024}`),
      `For ${sizes}, the reason should give both numbers. It was:\n${show(saved)}`,
    );
  }
});

test("restore puts back every word and register, as often as it is asked", () =>
  inTask((machine, base) => {
    const [before, expectUnchanged] = [registersOf(machine), watchStack(machine)];
    const snapshot = yours.save(machine, base);
    for (const [ax, explain] of [
      [8, "Each word goes back to the address that it came from, whatever sp is now."],
      [0, "This was the second restore. Did the first use the snapshot up?"],
    ]) {
      scribble(machine, before.sp, base);
      yours.restore(Object.assign(machine, JUNK), snapshot, ax);
      expectUnchanged(`The slice was overwritten with -1, and then restored.\n${explain}`);
      expectRegisters(machine, machine, { ...before, ax }, { explain: "restore ends in a jump." });
    }
  }));

test("restore writes nothing outside the slice", () =>
  inTask((machine, base) => {
    const snapshot = yours.save(machine, base);
    const outside = [machine.sp - WORD, base];
    for (const address of outside) machine.write(address, 99);
    yours.restore(machine, snapshot, 0);
    for (const address of outside) {
      insist(machine.read(address) === 99, `restore wrote at ${address}, outside the slice.`);
    }
  }));

const withAmnesia =
  ({ save, restore }) =>
  (machine) =>
    machine.define({
      yield() {
        const snapshot = save(machine, STACK_TOP);
        scribble(machine, machine.sp);
        restore(Object.assign(machine, JUNK), snapshot, 0);
      },
    });
const ONE_TASK = "function spawn(body, n) { body(n); } function next() {}\n";

test("a task that is saved, wiped and restored at every yield never notices", () =>
  agree({
    inputs: taskPrograms({ minTasks: 1, maxTasks: 1 }),
    ...likeNative(withAmnesia(yours), withAmnesia(reference), ONE_TASK),
  }));
