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
import { expectLeftAlone } from "./readonly.ts";
import * as yours from "../../chapters/01-duffs-device/2-goto.ts";
import syntax from "../../chapters/01-duffs-device/2-goto.ts?syntax";

const LAP = "A for loop goes test, body, update, and back to the test, until the test fails.";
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
    "Every lap has to move the counter on and then come back to the test. The cases on those lines do not do both.",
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

const STEPS_EARLY =
  "It adds 1 to 10: each n is one too high by the time that it is added. The body adds the very n that passed the test, and the update comes after it.";
const OVERWRITES = "The total is only the last number. The body should add to it, with +=.";
const ENDS_EARLY = "The last lap is missing: the test fails one lap too soon.";
const STEPS_TWICE = "Every other lap is missing: the counter is stepped twice on the way round.";

test("adds 0 to 9 and gets 45, as the C version does", () => {
  trial("sumBelow", LAP, NEVER_STEPS);
  const fromC = Number(recording("01-duffs-device/witnesses/goto")[0]);
  expectTotal(yours.sumBelow(10), fromC, "sumBelow(10)", {
    // Only 0 passes the test for a limit of 0.5, with < or with <=.
    55: () =>
      yours.sumBelow(0.5) === 0
        ? "10 was added too: your test lets n through when it equals the limit."
        : STEPS_EARLY,
    36: () => ENDS_EARLY,
    20: () => STEPS_TWICE,
    10: () => "The result is the number of laps. It should be the total of n over those laps.",
    9: () => OVERWRITES,
    0: () =>
      costOf(() => yours.sumBelow(10)).laps < 10
        ? "It reaches the exit before it has added anything but 0. The test should lead to the body while n < limit, and the update back to the test."
        : "It makes its laps, but returns 0: the total is never added to, or is set back on the way round.",
    NaN: () => "Something that is undefined was added. The total and n both start at 0.",
  });
});

test("starts afresh on every call", () => {
  trial("sumBelow", "The variables of the loop are locals, which each call makes anew.");
  expectTotal(yours.sumBelow(4), 6, "sumBelow(4), after sumBelow(10)", {});
});

function explainNoTotal() {
  let reading = 10;
  let isRead = false;
  const readings = Object.defineProperty([], 0, {
    get() {
      isRead = true;
      return reading;
    },
    set(value) {
      reading = value;
    },
  });
  yours.sumReadings(readings);
  if (reading !== 10) return "A reading is overwritten. To compare it, write ===, not =.";
  return isRead
    ? "It looks at positive readings, and still returns 0: the adding is jumped over, or the total is set back on the way round."
    : "The body never runs: the test jumps to the exit when it should carry on.";
}

test("adds up positive readings", () => {
  trial("sumReadings", LAP, NEVER_STEPS);
  expectSum([10, 200, 4000], 4210, {
    0: explainNoTotal,
    3: () => "It adds the positions, 0, 1 and 2. The body adds the reading at each position.",
    10: () =>
      "It leaves after a single lap. The body should lead to the update, and that back to the test.",
    30: () =>
      "The first reading is added on every lap. Read readings[i] in the body, once i has moved.",
    210: () => ENDS_EARLY,
    4000: () => OVERWRITES,
    4010: () => STEPS_TWICE,
    4200: () => "The first reading is left out: i is already 1 when the body first runs.",
    NaN: () =>
      "It adds undefined, from past the end of the readings. The body may run only just after the test i < readings.length has passed.",
  });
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

test("leaves the readings as they were", () =>
  expectLeftAlone("readings", [10, -1, 20], yours.sumReadings));

test("loops only by jumping between cases", () => {
  underRule(FLAT);
  forbid(syntax, (node) => isLoop(node) && !isEndless(node), "This loop is not a for (;;).", {
    diagnosis:
      "The loop decides for itself when to stop. Make that test a case, and leave by returning from a case.",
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

const AS_THE_COMMENT = "Each function returns what the loop in its comment would.";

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

test("sumBelow goes round once for each number", () => {
  underRule(FLAT);
  const { laps } = costOf(() => yours.sumBelow(100));
  insist(laps >= 100, `sumBelow(100) took ${laps} laps.`, {
    diagnosis:
      "The total is right, but it does not come from going round. Flatten the loop in the comment, with no formula or recursion.",
  });
});

test("stops once n < limit is false, whatever the limit", () => {
  trial("sumBelow", LAP, {
    ifCircling:
      "It waits for n to equal the limit, which n can start beyond or step over. The test is n < limit.",
  });
  expectTotal(yours.sumBelow(2.5), 3, "sumBelow(2.5)", {});
  expectTotal(yours.sumBelow(-1), 0, "sumBelow(-1)", {});
});
