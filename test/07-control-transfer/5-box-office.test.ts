import fc from "fast-check";
import { beforeEach, test } from "vitest";
import { type Machine, STACK_TOP } from "../../kit/machine/machine.ts";
import { CODE } from "../../kit/machine/program.ts";
import * as reference from "../../solutions/07-control-transfer/5-box-office.ts";
import { breach, underRule } from "../support/advice.ts";
import { Faulted, reasonOf, unlessFault, withFault } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { beforeEachStep, intercept } from "../support/machine-spies.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { phrase } from "../support/steps.ts";
import { type Deed, RULES, whyRace } from "./5-box-office.advice.ts";
import { Threads } from "../../chapters/07-control-transfer/4-preemption.ts";
import * as yours from "../../chapters/07-control-transfer/5-box-office.ts";
import syntax from "../../chapters/07-control-transfer/5-box-office.ts?syntax";

monitorMachines(syntax);
beforeEach(() => underRule(RULES.once));

/** The latest run. Its deeds are noted only if they are wanted. */
let [masks, stretches, sliceUsed] = [0, 0, 0];
/** The scheduler whose masks are being counted. */
let masked: Threads | undefined;
let deeds: Deed[] | undefined;

intercept(Threads.prototype, "run", (proceed, _, threads) => {
  if (masked === threads && masks > 0) {
    throw breach("main called run with the timer masked.", {
      rule: RULES.shared,
      diagnosis:
        "A mask round the whole run would stop every desk from being interrupted. Each desk must mask for itself, and briefly.",
    });
  }
  [masks, stretches, sliceUsed] = [0, 0, threads.slice];
  if (deeds) beforeEachStep(threads.machine, () => noteDeed(threads.machine));
  proceed();
});
intercept(Threads.prototype, "mask", (proceed, _, threads) => {
  if (masked !== threads) [masked, masks] = [threads, 0];
  if (masks++ === 0) stretches++;
  proceed();
});
intercept(Threads.prototype, "unmask", (proceed) => {
  if (masks-- === 0) {
    throw breach("A desk called unmask when the timer was not masked.", {
      rule: RULES.paired,
      diagnosis: "Some path through your code reaches an unmask without passing a mask.",
    });
  }
  proceed();
});

function noteDeed({ ip, sp, bp, program }: Machine): void {
  const { op, operand } = program.code[ip - CODE] ?? {};
  const access = operand?.address && { load: "reads", store: "writes" }[op];
  if (op && sp > STACK_TOP) deeds.push({ ip, bp, stretch: masks && stretches, access });
}

/** Every instruction that the reader's desks run. */
function deedsOf(seats: number, desks: number, slice: number): Deed[] {
  const noted = [];
  deeds = noted;
  try {
    yours.sellOut(seats, desks, slice);
  } finally {
    deeds = undefined;
  }
  return noted;
}

/** To take the money is the one thing that a desk does over and over in a single sale. */
function takingMoney(): Deed[] {
  const sale = deedsOf(1, 1, 1000);
  return sale.filter(({ ip }) => sale.filter((other) => other.ip === ip).length >= 3);
}

const listed = (seats) => phrase(`sold: ${seats.toSorted((a, b) => a - b).join(" ") || "none"}`);
const everySeat = ({ seats }) => listed(Array.from({ length: seats }, (_, at) => at + 1));
const describe = ({ seats, desks, slice }) => `seats: ${seats}, desks: ${desks}, slice: ${slice}`;

function sold({ sellOut }, { seats, desks, slice }) {
  const tickets = unlessFault(() => sellOut(seats, desks, slice));
  return tickets instanceof Faulted ? tickets : listed(tickets.map(({ seat }) => seat));
}

const explain = withFault(({ yours }, { desks }) => {
  if (reasonOf(yours).includes("finished with the timer masked")) {
    return {
      rule: RULES.paired,
      diagnosis:
        "Some path through your code passes a mask and never reaches its unmask. Follow the one on which no seat is left, and any `return`.",
    };
  }
  if (reasonOf(yours)) return undefined;
  return desks === 1
    ? "With one desk there is no race, so your change has altered which numbers are sold. A desk sells the count as it was before it lowered it."
    : whyRace(deedsOf(1, 1, 1000));
});

const expectSoldOut = (house) =>
  expectSame(sold(yours, house), everySeat(house), {
    given: describe(house),
    explain: (difference) => explain(difference, house),
  });

test("one desk sells every seat", () => expectSoldOut({ seats: 3, desks: 1, slice: 10 }));

test("the threads get the slice that was asked for", () => {
  underRule(RULES.slice);
  for (const slice of [1, 7, 500]) {
    yours.sellOut(1, 1, slice);
    insist(
      sliceUsed === slice,
      `Asked for a slice of ${slice}, you gave the threads ${sliceUsed}.`,
      {
        diagnosis:
          "You changed the length of a turn. That only makes the fault rarer, since a turn can still end anywhere.",
      },
    );
  }
});

test("two desks sell each seat once, whatever the slice", () => {
  for (let slice = 40; slice > 0; slice--) expectSoldOut({ seats: 4, desks: 2, slice });
});

test("the last seat is sold once, however many desks want it", () => {
  for (let slice = 30; slice > 0; slice--) expectSoldOut({ seats: 1, desks: 3, slice });
});

test("no desk takes the money with the timer masked", () => {
  underRule(RULES.shared);
  const money = takingMoney();
  insist(money.length > 0, "A desk sold a seat without taking the money.", {
    diagnosis:
      "The slow loop is gone. It stands for work that has to be done, and is not the fault.",
  });
  insist(!money.some(({ stretch }) => stretch), "A desk took the money with the timer masked.", {
    diagnosis:
      "Your mask covers the slow part of a sale, so every other desk has to wait. Mask only the steps that must not be parted.",
  });
});

test("every desk gets to sell", () => {
  underRule(RULES.shared);
  const desks = yours.sellOut(6, 3, 5).map(({ desk }) => desk);
  insist(
    new Set(desks).size === 3 && desks.every((desk) => desk >= 1 && desk <= 3),
    `With six seats and desks 1 to 3, the tickets came from ${desks.join(", ")}.`,
    {
      diagnosis:
        new Set(desks).size === 1 &&
        "One desk does all the selling. That hides the fault, by never having two at work together.",
    },
  );
});

test("two desks can be taking money at once", () => {
  underRule(RULES.shared);
  const money = new Set(takingMoney().map(({ ip }) => ip));
  const tills = deedsOf(2, 2, 3).filter(({ ip }) => money.has(ip));
  const handovers = tills.filter(({ bp }, at) => at > 0 && bp !== tills[at - 1].bp);
  insist(
    handovers.length > 1,
    "With two desks and a slice of 3, one had all its money before the other began.",
    {
      diagnosis:
        "A desk keeps the others out for the whole of a sale. Only the taking of the seat needs that.",
    },
  );
});

test("any number of desks sell each seat once", () =>
  agree({
    inputs: fc.record({
      seats: fc.nat(10),
      desks: fc.integer({ min: 1, max: 4 }),
      slice: fc.integer({ min: 1, max: 60 }),
    }),
    runs: 20,
    given: describe,
    yours: (house) => sold(yours, house),
    reference: (house) => sold(reference, house),
    oracle: everySeat,
    explain,
  }));
