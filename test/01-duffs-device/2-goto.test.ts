import fc from "fast-check";
import { test } from "vitest";
import * as reference from "../../solutions/01-duffs-device/2-goto.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { costOf } from "../support/cost.ts";
import { expectFlat, FLAT, forbidStructuredLoops, isEndless } from "../support/flat.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { forbid, isLoop } from "../support/rules.ts";
import { explainCrash, Slips } from "../support/slips.ts";
import { causesBelowTen, causesOfThree } from "./2-goto.advice.ts";
import { expectLeftAlone } from "./readonly.ts";
import * as yours from "../../chapters/01-duffs-device/2-goto.ts";
import syntax from "../../chapters/01-duffs-device/2-goto.ts?syntax";

const LAP = "A for loop goes test, body, update, and back to the test, until the test fails.";
const AS_THE_COMMENT = "Each function returns what the loop in its comment would.";
const CONTINUE = "The loop's `continue` is a jump to its update.";
const BREAK = "The loop's `break` is a jump to its exit.";

/** The function that is being tried, and what an endless loop in it would mean. */
let trying: { name: string; ifStuck?: string; ifCircling?: string } = { name: "sumBelow" };

function trial(name, rule, endings = {}) {
  trying = { name, ...endings };
  underRule(rule);
}

adviseOn((error) => {
  const slips = new Slips(syntax, trying.name);
  if (error.name !== "Runaway") return { diagnosis: explainCrash(error) };
  const isStuck = error.message.includes("never leaves");
  const isCircling = error.message.includes("round and round");
  return {
    diagnosis:
      slips.inEndlessLoop() ?? (isStuck ? trying.ifStuck : isCircling && trying.ifCircling),
  };
});

const NEVER_STEPS = {
  ifStuck: "That case goes round again without changing which case is next. Set pc first.",
  ifCircling:
    "The cases on those lines lead only to one another. Going round them never leads to the exit.",
};

/** `causes` maps a wrong total to the only way of getting it. */
function expectTotal(total, expected, given, causes) {
  expectSame(total, expected, {
    given,
    explain() {
      const slips = new Slips(syntax, trying.name);
      const slip = slips.inJumps() ?? slips.leftOver();
      if (slip || total !== undefined) return slip ?? causes[total]?.();
      return (
        slips.inEmptyResult() ?? "It leaves without returning anything. The exit returns the total."
      );
    },
  });
}

const expectSum = (readings, expected, causes) =>
  expectTotal(
    yours.sumReadings([...readings]),
    expected,
    `sumReadings([${readings.join(", ")}])`,
    causes,
  );

test("adds 0 to 9 and gets 45, as the C version does", () => {
  trial("sumBelow", LAP, NEVER_STEPS);
  const fromC = Number(recording("01-duffs-device/witnesses/goto")[0]);
  expectTotal(yours.sumBelow(10), fromC, "sumBelow(10)", causesBelowTen(yours));
});

test("starts afresh on every call", () => {
  trial("sumBelow", "The variables of the loop are locals, which each call makes anew.");
  expectTotal(yours.sumBelow(4), 6, "sumBelow(4), after sumBelow(10)", {});
});

test("adds up positive readings", () => {
  trial("sumReadings", LAP, NEVER_STEPS);
  expectSum([10, 200, 4000], 4210, causesOfThree(yours));
});

test("tests before the first lap", () => {
  trial("sumBelow", LAP);
  expectTotal(yours.sumBelow(0), 0, "sumBelow(0)", {});
  const bodyFirst = "The body ran with no reading to look at. The first case to run is the test.";
  trial("sumReadings", LAP, { ifCircling: bodyFirst });
  expectSum([], 0, { NaN: () => bodyFirst });
});

test("skips a negative reading and carries on", () => {
  trial("sumReadings", CONTINUE, {
    ifStuck:
      "At a negative reading it goes round without setting pc. A bare `continue` belongs to the for (;;), and only runs the same case again.",
    ifCircling:
      "At a negative reading it jumps back without stepping i, so it meets that reading for ever. Jump to the update, not the test.",
  });
  expectSum([10, -1, 20, 40], 70, {
    10: () => "A negative reading ends the loop. It should jump to the update, not the exit.",
    50: () => "The reading after a negative one is skipped too: i is stepped twice on that path.",
    69: () => "The negative reading was added. The jump has to happen before the adding.",
  });
  const untested =
    "After a negative reading the body runs again without the test. The update leads back to the test.";
  expectSum([10, -1], 10, { NaN: () => untested });
});

test("stops at a zero", () => {
  trial("sumReadings", BREAK, {
    ifStuck:
      "At a zero it goes round without setting pc. A bare `break` leaves only the switch, and the for (;;) runs the same case again.",
    ifCircling: "At a zero it jumps back into the loop, and meets that zero for ever.",
  });
  expectSum([10, 0, 20], 10, {
    0: () => "At a zero the total so far is lost. The exit returns it, however it is reached.",
    30: () => "A zero is skipped, and the loop goes on. Nothing sends a zero to the exit.",
  });
});

test("a reading need not be a whole number", () => {
  trial("sumReadings", AS_THE_COMMENT);
  expectSame(yours.sumReadings([0.5, -0.5, 2]), 2.5, {
    given: "sumReadings([0.5, -0.5, 2])",
    explain: () =>
      "Whole numbers work, so a fraction is rounded, or compared with 1 or -1. The body compares each reading with 0, and adds it as it is.",
  });
});

test("leaves the readings as they were", () =>
  expectLeftAlone("readings", [10, -1, 20], yours.sumReadings));

test("loops only by jumping between cases", () => {
  underRule(FLAT);
  forbid(syntax, (node) => isLoop(node) && !isEndless(node), "This loop is not a for (;;).", {
    diagnosis:
      "The loop decides for itself when to stop. Its header should have no test: only a case decides that.",
  });
  forbid(syntax, (node) => node.update, "This loop has an update in its header.", {
    diagnosis: "The header's update runs at every jump. Make the update a case.",
  });
  expectFlat(syntax, 2);
  const loopsForYou =
    /^(reduce\w*|forEach|map|flatMap|filter|some|every|find\w*|indexOf|includes)$/;
  forbid(
    syntax,
    (node) => node.type === "CallExpression" && loopsForYou.test(node.callee.property?.name),
    "This array method has a loop inside it.",
    { rule: "Every loop here is made of jumps, with no array methods that loop for you." },
  );
});

test("every loop is the one around a switch", () => forbidStructuredLoops(syntax));

test("sumBelow agrees with Gauss's formula", () =>
  agree({
    inputs: fc.nat(200),
    given: (limit) => `sumBelow(${limit})`,
    rule: AS_THE_COMMENT,
    yours: yours.sumBelow,
    reference: reference.sumBelow,
    oracle: (limit) => (limit === 0 ? 0 : (limit * (limit - 1)) / 2),
  }));

test("sumReadings agrees with the structured loop", () =>
  agree({
    inputs: fc.array(fc.integer({ min: -4, max: 9 })),
    given: (readings) => `sumReadings([${readings.join(", ")}])`,
    rule: AS_THE_COMMENT,
    yours: yours.sumReadings,
    reference: reference.sumReadings,
    oracle(readings) {
      let total = 0;
      for (const reading of readings) {
        if (reading < 0) continue;
        if (reading === 0) break;
        total += reading;
      }
      return total;
    },
  }));

test("goes round once for each number", () => {
  underRule(FLAT);
  const calls = {
    sumBelow: () => yours.sumBelow(100),
    sumReadings: () => yours.sumReadings(Array(100).fill(1)),
  };
  for (const [name, call] of Object.entries(calls)) {
    const { laps } = costOf(call);
    insist(laps >= 100, `${name} took ${laps} laps for 100 numbers.`, {
      diagnosis:
        "The total is right, but it does not come from going round. Flatten the loop in the comment, with no formula or recursion.",
    });
  }
});

test("stops once n < limit is false, whatever the limit", () => {
  trial("sumBelow", LAP, {
    ifCircling:
      "It waits for n to equal the limit, which n can start beyond or step over. The test is n < limit.",
  });
  expectTotal(yours.sumBelow(2.5), 3, "sumBelow(2.5)", {
    1: () =>
      "Whole limits work, but here it stops before n = 2. The test is n < limit, with nothing rounded or subtracted.",
  });
  expectTotal(yours.sumBelow(-1), 0, "sumBelow(-1)", {});
});
