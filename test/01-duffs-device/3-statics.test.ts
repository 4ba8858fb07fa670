import fc from "fast-check";
import { beforeEach, test } from "vitest";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectFlat } from "../support/flat.ts";
import { fresh } from "../support/fresh.ts";
import { expectResults, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { forbidGenerators } from "../support/rules.ts";
import { Slips } from "../support/slips.ts";
import { outcome, repeat } from "../support/steps.ts";
import { explainOddItem, explainPiece } from "./3-statics.advice.ts";
import { expectLeftAlone } from "./readonly.ts";
import syntax from "../../chapters/01-duffs-device/3-statics.ts?syntax";

const yours = () => import("../../chapters/01-duffs-device/3-statics.ts");
const reference = () => import("../../solutions/01-duffs-device/3-statics.ts");

const slips = new Slips(syntax, "nextPiece");

beforeEach(() =>
  underRule(
    "Each call carries on from where the last one stopped, as far as the next yield in the comment.",
  ),
);

adviseOn(slips.adviser);

/** A new load of the file, and a function that asks it for its next piece. */
async function start(load, items) {
  const { nextPiece } = await fresh(load);
  return () => nextPiece(items);
}

const pieces = async (load, items, calls) =>
  repeat("nextPiece(items)", calls, await start(load, [...items]));

async function expectPieces(items, results) {
  const next = await start(yours, [...items]);
  const steps = repeat("nextPiece(items)", results.length, next);
  const pieceAt = (at) => (at < steps.length ? steps[at]?.result : outcome(next));
  expectResults(steps, results, {
    given: `items = ${JSON.stringify(items)}`,
    explain: (difference) => explainPiece(difference, items, slips, pieceAt),
  });
}

test("opens with a bracket", () => expectPieces(["a"], ["["]));

test("carries on after its last return", () => expectPieces(["a"], ["[", "a", "]"]));

test("puts commas between items, as the C version does", () =>
  expectPieces(["a", "b", "c"], recording("01-duffs-device/witnesses/statics")));

test("closes an empty list at once", () => expectPieces([], ["[", "]"]));

test("stays finished", () => {
  underRule("Every call after the last piece returns undefined.");
  return expectPieces(["a"], ["[", "a", "]", undefined, undefined, undefined]);
});

test("resumes through a switch, with no generator", () => {
  forbidGenerators(syntax);
  expectFlat(syntax);
});

test("leaves the list as it was", () =>
  expectLeftAlone("items", ["a", "b"], async (items) =>
    repeat("nextPiece(items)", 6, await start(yours, items)),
  ));

test("does not read the list ahead of its pieces", async () => {
  let furthest = -1;
  const items = new Proxy(["a", "b", "c", "d"], {
    get(target, key) {
      if (typeof key === "string" && /^\d+$/.test(key)) furthest = Math.max(furthest, Number(key));
      return target[key];
    },
  });
  const next = await start(yours, items);
  // A bracket or a comma may look at the item after it, to see whether there is one.
  for (const [call, allowed] of [0, 0, 1, 1].entries()) {
    const piece = next();
    insist(furthest <= allowed, `Call ${call + 1} gave '${piece}', but read items[${furthest}].`, {
      rule: "Each call reads no further in `items` than its own piece.",
      diagnosis:
        furthest === 3
          ? "It goes through the whole list in advance. Read each item only when its turn comes."
          : "It looks ahead at a later item. items.length tells you whether there is one.",
    });
  }
});

function* native(items) {
  yield "[";
  for (const [index, item] of items.entries()) {
    if (index > 0) yield ",";
    yield item;
  }
  yield "]";
}

const callsFor = (items) => 2 * items.length + 4;

test("gives the pieces that a native generator would", () =>
  agree({
    inputs: fc.array(fc.constantFrom("a", "b", "", ",", "]"), { maxLength: 8 }),
    examples: [["a", "b", "a", "", ",", "]", "a", " Tea "]],
    // Every run loads the module again, so runs are few.
    runs: 4,
    given: (items) => `items = ${JSON.stringify(items)}`,
    yours: (items) => pieces(yours, items, callsFor(items)),
    reference: (items) => pieces(reference, items, callsFor(items)),
    oracle(items) {
      const generator = native(items);
      return repeat("nextPiece(items)", callsFor(items), () => generator.next().value);
    },
    explain: explainOddItem,
  }));
