import fc from "fast-check";
import { beforeEach, test, vi } from "vitest";
import { Heap } from "../../kit/heap.ts";
import * as reference from "../../solutions/02-fibonacci/2-reentrant.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { costOf } from "../support/cost.ts";
import { expectResults, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { forbidGenerators } from "../support/rules.ts";
import { Slips } from "../support/slips.ts";
import { attempt, outcome, step } from "../support/steps.ts";
import { explainStep, OWN_CONTEXT, OWNS_A_BLOCK, YIELDS } from "./2-reentrant.advice.ts";
import * as yours from "../../chapters/02-fibonacci/2-reentrant.ts";
import syntax from "../../chapters/02-fibonacci/2-reentrant.ts?syntax";

/** Makes calls written as "next(a)", "release(b)" or "heap.live", on sequences of given lengths. */
function play({ createContext, next, release }, counts, calls) {
  const heap = new Heap();
  const contexts = Object.fromEntries(
    Object.entries(counts).map(([name, count]) => [name, createContext(heap, count)]),
  );
  return calls.map((call) => {
    if (call === "heap.live") return step(call, heap.live);
    const context = contexts[call.at(-2)];
    return attempt(call, () => (call.startsWith("next") ? next(context) : void release(context)));
  });
}

const given = (counts) =>
  Object.entries(counts)
    .map(([name, count]) => `${name} = createContext(heap, ${count})`)
    .join(", ");

const slips = new Slips(syntax, "next");

beforeEach(() => underRule(YIELDS));

adviseOn(slips.adviser);

/** Plays one context's share of the calls again, this time watching it and its heap. */
function sceneOf(count, calls) {
  const heap = new Heap();
  const allocate = vi.spyOn(heap, "allocate");
  const context = yours.createContext(heap, count);
  const freed = () => allocate.mock.calls.length - heap.live;
  let freedBefore = 0;
  let releasedState;
  for (const call of calls) {
    freedBefore = freed();
    outcome(() => (call.startsWith("next") ? yours.next : yours.release)(context));
    if (call.startsWith("release")) releasedState = context.state;
  }
  const nexts = calls.filter((call) => call.startsWith("next")).length;
  return {
    ...context,
    left: outcome(() => context.locals?.left),
    holdsItsBlock: allocate.mock.results.some(({ value }) => value === context.locals),
    nexts,
    releases: calls.length - nexts,
    allocated: allocate.mock.calls.length,
    freed: freed(),
    freedBefore,
    releasedState,
    firstSix: () => play(yours, { a: 9 }, Array(6).fill("next(a)")).map(({ result }) => result),
  };
}

function explain(difference, { counts, calls }) {
  const made = calls.slice(0, difference.index + 1).filter((call) => call !== "heap.live");
  const name = made.at(-1)?.at(-2) ?? "a";
  const own = made.filter((call) => call.at(-2) === name);
  // With two contexts, the count of blocks does not say whose has gone astray.
  if (difference.call === "heap.live" && own.length < made.length) return { rule: OWNS_A_BLOCK };
  const advice = explainStep(difference, sceneOf(counts[name], own), slips);
  return own.length < made.length && advice.rule === YIELDS
    ? { ...advice, rule: OWN_CONTEXT }
    : advice;
}

function expectPlay(counts, script) {
  const calls = script.map(([call]) => call);
  const results = script.map(([, result]) => result);
  expectResults(play(yours, counts, calls), results, {
    given: given(counts),
    explain: (difference) => explain(difference, { counts, calls }),
  });
}

const nextA = (...results) => results.map((result) => ["next(a)", result]);

test("starts 1, 1, 2, 3, 5", () => expectPlay({ a: 9 }, nextA(1n, 1n, 2n, 3n, 5n)));

test("two sequences never disturb each other", () =>
  expectPlay(
    { a: 9, b: 9 },
    recording("02-fibonacci/witnesses/contexts")
      .map((line) => line.split(" "))
      .map(([name, value]) => [`next(${name})`, BigInt(value)]),
  ));

test("a finished sequence stays finished", () =>
  expectPlay({ a: 2 }, nextA(1n, 1n, undefined, undefined, undefined)));

test("allocates on the first call, and frees at the end of the body", () =>
  expectPlay({ a: 2 }, [
    ["heap.live", 0],
    ...nextA(1n, 1n),
    ["heap.live", 1],
    ...nextA(undefined),
    ["heap.live", 0],
    ...nextA(undefined),
    ["heap.live", 0],
  ]));

test("release ends a sequence part-way and frees its locals", () =>
  expectPlay({ a: 9 }, [...nextA(1n), ["release(a)"], ["heap.live", 0], ...nextA(undefined)]));

test("release is safe before the start, and twice", () => {
  expectPlay({ a: 9 }, [["release(a)"], ...nextA(undefined), ["heap.live", 0]]);
  expectPlay({ a: 9 }, [...nextA(1n), ["release(a)"], ["release(a)"], ...nextA(undefined)]);
});

test("release is safe after the end", () =>
  expectPlay({ a: 1 }, [...nextA(1n, undefined), ["release(a)"], ...nextA(undefined)]));

test("a count of 0 or less yields nothing, and leaks nothing", () => {
  for (const a of [0, -1])
    expectPlay({ a }, [...nextA(undefined), ["heap.live", 0], ...nextA(undefined)]);
});

test("keeps one block in the context, and lets go of it at the end", () => {
  underRule(OWNS_A_BLOCK);
  const paused = sceneOf(9, Array(3).fill("next(a)"));
  insist(paused.allocated === 1, `Three calls of next allocated ${paused.allocated} blocks.`, {
    diagnosis: "It swaps its block for a new one as it goes. Change the fields of the first.",
  });
  for (const [count, last] of [
    [1, "next(a)"],
    [9, "release(a)"],
  ]) {
    insist(
      sceneOf(count, ["next(a)", last]).locals === undefined,
      `${last} finished the sequence, but a.locals is not undefined.`,
      {
        diagnosis:
          "The context still points to memory that it has given back. Set locals to undefined once the block is freed.",
      },
    );
  }
});

test("leaves the context's count as it was", () => {
  underRule("A context's count is readonly. What changes as the body runs is in its locals.");
  const { count } = sceneOf(9, Array(3).fill("next(a)"));
  insist(count === 9, `After three calls, a count of 9 has become ${count}.`, {
    diagnosis: "It counts in context.count itself. Only locals.left should go down.",
  });
});

test("uses no generator", () => forbidGenerators(syntax));

test("each call runs only as far as the next yield", () => {
  const context = yours.createContext(new Heap(), 1000);
  for (let call = 1; call <= 100; call++) {
    const { steps } = costOf(() => yours.next(context));
    insist(steps < 30, `In a sequence of 1000, call ${call} took ${steps} steps.`, {
      diagnosis:
        call === 1
          ? "It works out the whole sequence in advance. Work out each number when it is asked for."
          : "It works each number out from the beginning. Carry on from the two in the locals.",
    });
  }
});

/** The same three functions, with the engine keeping the place. */
const native = {
  createContext: function* (heap, count) {
    const block = heap.allocate({});
    try {
      for (let [a, b, n] = [1n, 1n, 0]; n < count; [a, b, n] = [b, a + b, n + 1]) yield a;
    } finally {
      heap.free(block);
    }
  },
  next: (generator) => generator.next().value,
  release: (generator) => generator.return(),
};

const call = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom("next(a)", "next(b)") },
  { weight: 2, arbitrary: fc.constant("heap.live") },
  { weight: 1, arbitrary: fc.constantFrom("release(a)", "release(b)") },
);

test("any interleaving behaves as native generators do", () =>
  agree({
    inputs: fc.record({
      counts: fc.record({ a: fc.nat(8), b: fc.nat(8) }),
      calls: fc.array(call, { maxLength: 20, size: "max" }),
    }),
    examples: [{ counts: { a: 90, b: 0 }, calls: ["next(b)", ...Array(91).fill("next(a)")] }],
    given: ({ counts }) => given(counts),
    yours: ({ counts, calls }) => play(yours, counts, calls),
    reference: ({ counts, calls }) => play(reference, counts, calls),
    oracle: ({ counts, calls }) => play(native, counts, calls),
    explain,
  }));
