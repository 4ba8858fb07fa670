import { test } from "vitest";
import { Machine, WORD } from "../../kit/machine/machine.ts";
import * as reference from "../../solutions/06-fibers/1-contexts.ts";
import { underRule } from "../support/advice.ts";
import { GUEST_SCHEDULER, likeNative, taskPrograms } from "../support/guest-programs.ts";
import { callsTo, isAt } from "../support/guest-spies.ts";
import { expectPrints, expectRegisters, registersOf, scribble } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { differingRegisters, intercept } from "../support/machine-spies.ts";
import { insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { show } from "../support/steps.ts";
import {
  RULES,
  type Swap,
  whyNotACall,
  whyNotCarriedOn,
  whyNotLoaded,
  whyNotSaved,
} from "./1-contexts.advice.ts";
import * as yours from "../../chapters/06-fibers/1-contexts.ts";

monitorMachines();

const HERE = { ip: 11, sp: 2000, bp: 2008, r1: 14, r2: 15 };
const THERE = { ip: 21, sp: 3000, bp: 3008, r1: 24, r2: 25 };
const STALE = { ip: 31, sp: 4000, bp: 4008, r1: 34, r2: 35 };
const JUNK = -1;

const machineAt = (context) =>
  Object.assign(new Machine("function task(n) {}"), context, { ax: 16 });

function swap(value = 7, from = { ...STALE }, to = { ...THERE }, machine = machineAt(HERE)): Swap {
  const was = { machine: HERE, from: { ...from }, to: { ...to } };
  const returned = yours.swapContext(machine, from, to, value);
  return { was, machine, from, to, value, returned };
}

/** Calls makeContext for a stack that is full of junk, as a used one is. */
function make(argument = 5, machine = machineAt(HERE)) {
  const bottom = machine.memory.allocate(400 + 2 * WORD) + WORD;
  const top = bottom + 400;
  scribble(machine, bottom - WORD, top + WORD);
  const [entry, exit] = [machine.addressOf("task"), machine.addressFor("exit", () => {})];
  const given = `a stack from ${bottom} up to ${top}`;
  const writes = callsTo(machine.memory, "write");
  const stack = { bottom, top };
  const context = yours.makeContext(machine, stack, entry, argument, exit);
  const holding = (word) => writes.find(([at]) => machine.memory.peek(at) === word)?.[0];
  return { machine, stack, bottom, top, entry, argument, exit, given, context, writes, holding };
}

/** The least that can be built from the two functions. */
const withContexts =
  ({ makeContext, swapContext }) =>
  (machine) => {
    const [main, tasks] = [registersOf(machine), []];
    let running: any;
    const leave = (value = 0) => swapContext(machine, running.context, main, value);
    const exit = machine.addressFor("exit", (result) => {
      running.finished = true;
      leave(result);
    });
    return machine.define({
      create(entry, argument = 0) {
        const bottom = machine.memory.allocate(512);
        const context = makeContext(machine, { bottom, top: bottom + 512 }, entry, argument, exit);
        return tasks.push({ context, finished: false }) - 1;
      },
      resume(task, value = 0) {
        running = tasks[task];
        swapContext(machine, main, running.context, value);
      },
      yield: leave,
      finished: (task) => tasks[task].finished,
    });
  };

test("swapContext loads one context, and puts the value in ax", () => {
  underRule(RULES.loads);
  for (const value of [7, 0]) {
    const done = swap(value);
    expectRegisters(
      done.machine,
      done.machine,
      { ...THERE, ax: value },
      {
        given: `a value of ${value}, the machine after the swap`,
        explain: () => whyNotLoaded(done),
      },
    );
  }
});

test("swapContext saves the guest's place in the object that it was given", () => {
  underRule(RULES.saves);
  const done = swap();
  expectRegisters(done.machine, done.to, THERE, {
    given: "`to`, after the swap",
    explain: () =>
      isAt(done.to, HERE) && "The guest's place was saved in `to`. It belongs in `from`.",
  });
  expectRegisters(done.machine, done.from, HERE, {
    given: "`from`, after the swap",
    explain: () => whyNotSaved(done),
  });
});

test("to swap a context with itself is to carry on", () => {
  underRule(RULES.same);
  const both = { ...THERE };
  const done = swap(7, both, both);
  const wording = { given: "one object as `from` and `to`", explain: () => whyNotCarriedOn(done) };
  expectRegisters(done.machine, done.machine, { ...HERE, ax: 7 }, wording);
  expectRegisters(done.machine, both, HERE, wording);
});

test("a register that is 0 is saved and loaded like any other", () => {
  const zeros = { bp: 0, r1: 0, r2: 0 };
  const explain = () =>
    "Other words get through, but 0 is falsy, and your swap takes it for no value. Copy every register, whatever it holds.";
  underRule(RULES.loads);
  const { machine } = swap(7, { ...STALE }, { ...THERE, ...zeros });
  expectRegisters(machine, machine, zeros, {
    given: "zeros in `to`, the machine after the swap",
    explain,
  });
  underRule(RULES.saves);
  const { from } = swap(7, { ...STALE }, { ...THERE }, machineAt({ ...HERE, ...zeros }));
  expectRegisters(machine, from, zeros, {
    given: "zeros in the machine, `from` after the swap",
    explain,
  });
});

test("a swap changes nothing in the machine but its registers", () => {
  underRule(RULES.noMemory);
  const { machine, from, to } = swap();
  machine.steps = 9;
  swap(7, to, from, machine);
  insist(machine.steps === 9, `To swap back changed machine.steps from 9 to ${machine.steps}.`, {
    diagnosis:
      "steps" in from &&
      "You copy every field of the machine, and it has more than registers. 4.2's capture takes only the five.",
  });
});

test("swapContext moves no words of memory", () => {
  underRule(RULES.noMemory);
  const machine = machineAt(HERE);
  const [reads, writes] = [callsTo(machine.memory, "read"), callsTo(machine.memory, "write")];
  swap(7, { ...STALE }, { ...THERE }, machine);
  const [touched] = [...reads, ...writes];
  insist(!touched, `Your swap touched the word at ${touched?.[0]}.`, {
    diagnosis: "Nothing needs to be pushed or copied. Both stacks stay just where they are.",
  });
});

test("makeContext changes nothing but its stack", () => {
  underRule(RULES.onlyItsStack);
  const machine = machineAt(HERE);
  intercept(machine, "call", () =>
    insist(false, "makeContext called machine.call.", {
      diagnosis:
        "That would run the function now. Only write the words that a call would push, and return the registers.",
    }),
  );
  const { bottom, top, given, writes } = make(5, machine);
  for (const [address] of writes) {
    insist(address >= bottom && address < top, `Given ${given}, you wrote at ${address}.`, {
      diagnosis:
        (address === top &&
          "`top` itself is outside the stack. A push lowers sp first, and then writes.") ||
        (address === bottom - WORD &&
          "You pushed down from `bottom`, which is the end that a full stack reaches.") ||
        (Math.abs(address - HERE.sp) <= 4 * WORD &&
          "That is at machine.sp, on the stack of whoever is running. The new fiber's words go on `stack`."),
    });
  }
  expectRegisters(
    machine,
    machine,
    { ...HERE, ax: 16 },
    {
      given: "the machine, after makeContext",
      explain: () =>
        `makeContext sets the machine's own registers. Put the new registers in the object that you return: swapContext loads them later.`,
    },
  );
});

test("makeContext does not move the stack's ends", () => {
  underRule(RULES.fixedEnds);
  const { stack, bottom, top, given } = make();
  insist(
    stack.bottom === bottom && stack.top === top,
    `Given ${given}, makeContext left it from ${stack.bottom} up to ${stack.top}.`,
    {
      diagnosis:
        "You change the caller's `stack` object, so it would shrink each time it was used. Count down in a variable of your own.",
    },
  );
});

test("a new context is five registers, with ip at the function", () => {
  underRule(RULES.call);
  const { machine, context, entry } = make();
  const missing = Object.keys(HERE).filter((name) => !Number.isInteger(context?.[name]));
  insist(missing.length === 0, `makeContext returned ${show(context)}.`, {
    diagnosis: context
      ? `It has no word for ${missing.join(" or ")}. A switch loads all five registers, so even an unused one needs a number.`
      : "makeContext has no result. Return the five registers as an object.",
  });
  expectRegisters(
    machine,
    context,
    { ip: entry },
    {
      given: "the function task, the new context",
      explain: () =>
        context.ip === entry + 1
          ? "ip is past the function's first instruction, which is the one that builds its frame."
          : "The context does not start at `entry`. Its ip is the first instruction that the fiber will run.",
    },
  );
});

test("a new context has nearly all its stack below it", () => {
  underRule(RULES.growsDown);
  const { context, bottom, top, given } = make();
  const { sp } = context;
  insist(sp >= top - 40 && sp <= top, `Given ${given}, your sp is ${sp}.`, {
    diagnosis:
      (Math.abs(sp - bottom) <= 40 &&
        "You started from `bottom`, so the function's first pushes would fall off the stack.") ||
      (sp === HERE.sp &&
        "That is the machine's own sp. The context's sp must point into the new stack."),
  });
});

test("a new stack looks as if its function had just been called", () => {
  underRule(RULES.call);
  for (const argument of [5, 0]) {
    const made = make(argument);
    const { machine, context, exit } = made;
    const words = [0, WORD].map((offset) => machine.memory.peek(context.sp + offset));
    const [atSp, above] = words.map((word) =>
      (word ?? JUNK) === JUNK ? "junk" : machine.show(word),
    );
    insist(
      words[0] === exit && words[1] === argument,
      `Given the argument ${argument}, the word at your sp is ${atSp}, and the one above is ${above}.`,
      {
        diagnosis: argument
          ? whyNotACall(context, made)
          : "An argument of 0 was not written. A stack that is used again is full of old words.",
      },
    );
  }
});

test("the first frame on a stack is the outermost", () => {
  underRule(RULES.outermost);
  const { machine, context, bottom, top } = make();
  expectRegisters(
    machine,
    context,
    { bp: 0 },
    {
      given: "the new context",
      explain: () =>
        (context.bp === HERE.bp &&
          "That is the bp of whoever made the fiber, so a backtrace would wander into their stack.") ||
        (context.bp >= bottom &&
          context.bp <= top &&
          "You pointed bp into the new stack. The function does that for itself, after it has pushed the bp that you give it."),
    },
  );
});

test("each call to makeContext makes a new context", () => {
  underRule(RULES.eachItsOwn);
  const { machine, context } = make();
  const was = registersOf(context);
  const second = make(6, machine).context;
  const changed = differingRegisters(context, was);
  insist(changed.length === 0, `Making a second context changed the ${changed} of the first.`, {
    diagnosis: second === context && "makeContext returns the same object every time.",
  });
});

test("a new context calls its function, and returns to exit", () =>
  expectPrints(
    withContexts(yours),
    `
    function double(n) { print("given", n); return 2 * n; }
    function main() { print("got", resume(create(double, 21))); }`,
    ["given 21", "got 42"],
    { rule: RULES.call },
  ));

test("two contexts take turns, as they do in C", () =>
  expectPrints(
    withContexts(yours),
    `
    function inner() { print("paused two calls down"); yield(); }
    function task() { inner(); print("carried on"); }
    function main() {
      let t = create(task);
      resume(t); print("in main"); resume(t); print("finished");
    }`,
    recording("06-fibers/witnesses/contexts"),
    { rule: RULES.eachItsOwn, expectedFrom: "C" },
  ));

test("tasks on their own stacks behave as native generators do, in any program", () =>
  agree({
    inputs: taskPrograms(),
    ...likeNative(withContexts(yours), withContexts(reference), GUEST_SCHEDULER),
    rule: RULES.eachItsOwn,
  }));
