import { framesOf } from "../../kit/machine/frames.ts";
import { STACK_TOP, WORD } from "../../kit/machine/machine.ts";
import { STACK_BOTTOM } from "../../kit/machine/program.ts";
import { taughtIn } from "../support/advice.ts";
import { listenToRoutines } from "../support/guest-spies.ts";
import { reasonOf } from "../support/guests.ts";

export const RULES = {
  bills: "Each customer is billed the total of their own order, and a short order is billed first.",
  waits: "A customer waits twenty turns at most, while a second task adds up the order.",
  frames: taughtIn("4.1", "Once a function has returned, the next call writes over its frame."),
  slices: taughtIn(
    "5.1",
    "A task's locals are in its slice, which is copied away while it is paused.",
  ),
};

const JOB_BYTES = 3 * WORD;

/** Notes each job that is handed to a task, and how the adding up and the waiting go. */
export function followJobs() {
  const seen = { jobs: [], prices: 0, yieldsInAddUp: 0, yieldsInInvoice: 0, blocks: [] };
  const isIn = (machine, name) => machine.functionAt(machine.ip)?.name === name;
  listenToRoutines({
    spawn(machine, entry, address) {
      if (machine.show(entry) !== "addUp") return;
      const { globals } = machine.program;
      const { name, slots } = framesOf(machine).at(-1);
      seen.jobs.push({
        address,
        // main's frame is above every slice, and stays put.
        isLocal: name !== "main" && address >= STACK_BOTTOM && address <= slots[0].address,
        isGone: address < machine.bp - WORD * machine.functionAt(machine.ip).locals.length,
        isGlobal: address >= STACK_TOP && address < STACK_TOP + WORD * globals.length,
        first: machine.memory.peek(address),
      });
    },
    malloc: (machine) => void seen.blocks.push(machine.memory.end),
    price: () => void seen.prices++,
    yield(machine) {
      if (isIn(machine, "addUp")) seen.yieldsInAddUp++;
      if (isIn(machine, "invoice")) seen.yieldsInInvoice++;
    },
  });
  return seen;
}

function explainLocal({ first, isGone }, blocks) {
  if (isGone) {
    const diagnosis =
      "The job is a local of a function that has returned, so later calls write over it. Unlike a JavaScript array, it does not outlive its call.";
    return { rule: RULES.frames, diagnosis };
  }
  if (blocks.length === 0) {
    // As the hunt begins. To say more would end it.
    return "The fault that the hunt began with is still there: what addUp writes never reaches invoice, however long it waits.";
  }
  const diagnosis = blocks.includes(first)
    ? "You pass the address of the variable that points to the block, and that is a local. Pass the block's own address."
    : "You call malloc, but the job that addUp is given is still on invoice's stack.";
  return { rule: RULES.slices, diagnosis };
}

export function explainBills({ expected, yours }, seen) {
  const { jobs, blocks, prices, yieldsInAddUp, yieldsInInvoice } = seen;
  const local = jobs.find(({ isLocal }) => isLocal);
  if (local) return explainLocal(local, blocks);
  if (jobs.length === 0 && prices > 0) {
    return {
      rule: RULES.waits,
      diagnosis: "invoice does the adding itself, so it cannot give up part-way.",
    };
  }
  const gaps = jobs.slice(1).map(({ address }, at) => Math.abs(address - jobs[at].address));
  if (gaps.includes(0))
    return "Two customers were given the same job, so each writes over the other's. Every order needs its own.";
  if (gaps.some((gap) => gap < JOB_BYTES))
    return `Two jobs overlap. A job is three words, which is ${JOB_BYTES} bytes.`;
  if (jobs.length > 1 && jobs[0].isGlobal && reasonOf(yours).startsWith("bad address")) {
    return "Your table of jobs has run out. There can be any number of customers.";
  }
  if (reasonOf(yours)) return undefined;
  if (prices > 0 && yieldsInAddUp === 0) {
    return {
      rule: RULES.waits,
      diagnosis: "addUp no longer yields, so nobody else has a turn until its order is done.",
    };
  }
  if (yieldsInInvoice === 0)
    return "invoice never yields, so addUp gets no turn before the bill is printed.";
  if (/timed out/.test(expected)) {
    return (
      yieldsInInvoice > 20 &&
      `invoice waited ${yieldsInInvoice} turns. The limit was never the fault.`
    );
  }
  return (
    /timed out/.test(yours) &&
    prices > 0 &&
    yieldsInAddUp === prices &&
    yieldsInInvoice >= 20 &&
    "addUp finished in time, but invoice never saw it. The two must look at the very same words, not at copies."
  );
}
