import fc from "fast-check";
import { beforeEach, test } from "vitest";
import { adviseOn, underRule } from "../support/advice.ts";
import { costOf } from "../support/cost.ts";
import { expectFlat } from "../support/flat.ts";
import { fresh } from "../support/fresh.ts";
import { expectResults, expectSame, insist } from "../support/mismatch.ts";
import { agree, forAll } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { forbidGenerators } from "../support/rules.ts";
import { explainCrash, Slips } from "../support/slips.ts";
import { repeat, Threw } from "../support/steps.ts";
import { explainSequence } from "./sequences.ts";
import syntax from "../../chapters/02-fibonacci/1-machine.ts?syntax";

const yours = () => import("../../chapters/02-fibonacci/1-machine.ts");
const reference = () => import("../../solutions/02-fibonacci/1-machine.ts");

async function calls(load, count) {
  const { nextFibonacci } = await fresh(load);
  return repeat("nextFibonacci()", count, nextFibonacci);
}

const slips = new Slips(syntax, "nextFibonacci");

beforeEach(() =>
  underRule(
    "Each call carries on from the last yield of the body in the comment, and stops at the next.",
  ),
);

adviseOn((error) => ({
  diagnosis: error.name === "Runaway" ? explainEndless() : explainCrash(error),
}));

const explainEndless = () =>
  slips.inEndlessLoop() ??
  "Some case goes round without ever returning. Every yield of the body, even the one in its loop, is a return.";

function explain(difference, firstSix = []) {
  const { index, yours } = difference;
  const slip = slips.inMachine();
  if (slip) return slip;
  if (yours instanceof Threw) return explainCrash({ message: `${yours.error}` });
  if (yours === undefined)
    return (
      slips.inEmptyResult() ??
      (index > 2
        ? "It stops after a lap of the loop. The state after the loop's yield goes round again, for ever."
        : "This call reaches no return. Follow it from the state that the last call left, and see where it drops out.")
    );
  const isStuck = firstSix.length > 0 && firstSix[3] === firstSix[4] && firstSix[4] === firstSix[5];
  if (isStuck && slips.changedLocal()) return slips.changedLocal();
  if (isStuck && firstSix[5] === 1n)
    return "It never gets past 1n. Each case has to name the next state before it returns, and the loop's case has to step both numbers.";
  return explainSequence(difference, firstSix);
}

async function expectValues(values, expectedFrom = "expected") {
  const steps = await calls(yours, values.length);
  const firstSix = steps.slice(0, 6).map(({ result }) => result);
  expectResults(steps, values, {
    expectedFrom,
    explain: (difference) => explain(difference, firstSix),
  });
}

test("starts 1, 1, 2, 3, 5", () => expectValues([1n, 1n, 2n, 3n, 5n, 8n]));

test("agrees with the C version for as long as an int holds out", () =>
  expectValues(recording("02-fibonacci/witnesses/fibonacci").slice(0, 46).map(BigInt), "C"));

test("resumes through a switch, with no generator", () => {
  forbidGenerators(syntax);
  expectFlat(syntax);
});

test("takes a few steps per call, however far along it is", async () => {
  const { nextFibonacci } = await fresh(yours);
  for (let call = 0; call < 200; call++) nextFibonacci();
  const { steps } = costOf(nextFibonacci);
  insist(steps < 20, `Call 201 took ${steps} steps.`, {
    diagnosis:
      "It works the sequence out from the beginning. Keep the last two numbers in statics.",
  });
});

function* native() {
  for (let [a, b] = [1n, 1n]; ; [a, b] = [b, a + b]) yield a;
}

test("yields what a native generator does", () =>
  agree({
    inputs: fc.nat(150),
    examples: [100],
    // Every run loads the module again, so runs are few.
    runs: 2,
    given: () => "",
    yours: (count) => calls(yours, count),
    reference: (count) => calls(reference, count),
    oracle(count) {
      const generator = native();
      return repeat("nextFibonacci()", count, () => generator.next().value);
    },
    explain: (difference) => explain(difference),
  }));

test("obeys Cassini's identity", async () => {
  const F = [0n, ...(await calls(yours, 501)).map(({ result }) => result)];
  await forAll({ inputs: fc.integer({ min: 1, max: 500 }), given: (n) => `n = ${n}` }, (n) =>
    expectSame(F[n - 1] * F[n + 1] - F[n] ** 2n, n % 2 ? -1n : 1n, {
      given: "F(n - 1) × F(n + 1) - F(n)², which is always 1 or -1",
    }),
  );
});
