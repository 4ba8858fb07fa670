import fc from "fast-check";
import { beforeEach, test } from "vitest";
import { Machine, STACK_TOP } from "../../kit/machine/machine.ts";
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

/** Far more than any night's sales need, and few enough that an endless desk fails promptly. */
const MAX_STEPS = 100_000;

/** The latest run. Its deeds are noted only if they are wanted. */
let [masks, stretches, sliceUsed, maskedAt] = [0, 0, 0, 0];
/** The scheduler whose masks are being counted. */
let masked: Threads | undefined;
let deeds: Deed[] | undefined;
/** The seat in each of the guest's calls to `issue`. */
let issued: number[] = [];

intercept(Threads.prototype, "run", (proceed, _, threads) => {
  if (masked === threads && masks > 0) {
    throw breach("main called run with the timer masked.", {
      rule: RULES.shared,
      diagnosis:
        "A mask round the whole run would stop every desk from being interrupted. main has no need of one.",
    });
  }
  [masks, stretches, sliceUsed, issued] = [0, 0, threads.slice, []];
  threads.machine.maxSteps = MAX_STEPS;
  if (deeds) beforeEachStep(threads.machine, () => noteDeed(threads.machine));
  proceed();
});
intercept(Threads.prototype, "mask", (proceed, _, threads) => {
  if (masked !== threads) [masked, masks] = [threads, 0];
  if (masks++ === 0) [stretches, maskedAt] = [stretches + 1, threads.machine.steps];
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

intercept(Machine.prototype, "addressFor", (proceed, [name, routine]) =>
  proceed(name, (...args) => {
    if (name === "issue") issued.push(args[1]);
    return routine(...args);
  }),
);

function noteDeed({ ip, sp, bp, program }: Machine): void {
  const { op, operand } = program.code[ip - CODE] ?? {};
  if (op && sp > STACK_TOP)
    deeds.push({ ip, bp, op, global: operand?.address, stretch: masks && stretches });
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

/** To take the money is the one thing that a desk does over and over with no call in between. */
function takingMoney(): Deed[] {
  const spells: Deed[][] = [[]];
  for (const deed of deedsOf(1, 1, 1000)) {
    if (deed.op === "call" || deed.op === "ret") spells.push([]);
    else spells.at(-1).push(deed);
  }
  return spells.flatMap((spell) =>
    spell.filter(({ ip }) => spell.filter((other) => other.ip === ip).length >= 3),
  );
}

const listed = (seats) => phrase(`sold: ${seats.toSorted((a, b) => a - b).join(" ") || "none"}`);
const everySeat = ({ seats }) => listed(Array.from({ length: seats }, (_, at) => at + 1));
const describe = ({ seats, desks, slice }) => `seats: ${seats}, desks: ${desks}, slice: ${slice}`;

function sold({ sellOut }, { seats, desks, slice }) {
  const tickets = unlessFault(() => sellOut(seats, desks, slice));
  return tickets instanceof Faulted ? tickets : listed(tickets.map(({ seat }) => seat));
}

const explain = withFault(({ yours }, { seats, desks }) => {
  if (reasonOf(yours).includes("finished with the timer masked")) {
    return {
      rule: RULES.paired,
      diagnosis:
        "Some path through your code passes a mask and never reaches its unmask. Follow each way out of the masked part.",
    };
  }
  if (reasonOf(yours).startsWith("still running")) {
    if (issued.length > seats) return desks > 1 && whyRace(deedsOf(1, 1, 1000));
    return (
      masks > 0 &&
      masked.machine.steps - maskedAt > MAX_STEPS / 2 &&
      "A desk loops with the timer masked. No other desk can run, so whatever it is waiting for cannot change."
    );
  }
  if (reasonOf(yours)) return undefined;
  if (desks === 1)
    return `With one desk there is no race, so your change has altered which numbers are sold.${issued[0] === seats - 1 ? " The first seat is the count as it was before the desk lowered it." : ""}`;
  if (new Set(issued).size < issued.length && yours.text !== listed(issued).text)
    return "The desks still issue a seat twice. To tidy the tickets afterwards only hides that, and another seat goes unsold.";
  return whyRace(deedsOf(1, 1, 1000));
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
  const money = takingMoney();
  const tills = deedsOf(6, 2, 3).filter(({ ip }) => money.some((deed) => deed.ip === ip));
  const isMidSale = (at: number) => at % money.length !== 0;
  insist(
    tills.some(({ bp }, at) => isMidSale(at) && bp !== tills[at - 1].bp),
    "With six seats, two desks and a slice of 3, no desk took money while the other was doing so.",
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
