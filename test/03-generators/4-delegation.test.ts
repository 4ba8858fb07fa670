import fc from "fast-check";
import { beforeEach, test } from "vitest";
import * as reference from "../../solutions/03-generators/4-delegation.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { generatorCalls, NEXT, nexts } from "../support/generator-calls.ts";
import { expectResults, expectSame, insist } from "../support/mismatch.ts";
import { forbidGenerators } from "../support/rules.ts";
import { Slips } from "../support/slips.ts";
import { attempt } from "../support/steps.ts";
import {
  CARRIES_ON,
  explainForward,
  explainWalk,
  PIPE,
  RETURNS_TOO,
  SENT_TWICE,
} from "./4-delegation.advice.ts";
import { LEAVES, leafKind, leafMaker, yielding } from "./leaves.ts";
import { Judge } from "./native.ts";
import { FALSY_STOPS } from "./protocol.advice.ts";
import * as yours from "../../chapters/03-generators/4-delegation.ts";
import syntax from "../../chapters/03-generators/4-delegation.ts?syntax";

const RETURN = ["return", 7];
const THROW = ["throw", "oops"];

function* walk(tree) {
  let total = 0;
  for (const child of tree) total += yield* Array.isArray(child) ? walk(child) : child;
  return total;
}

const grow = (shape, leaf) =>
  Array.isArray(shape) ? shape.map((child) => grow(child, leaf)) : leaf(shape);

function describe(shape) {
  let made = 0;
  const named = grow(shape, (kind) => `${String.fromCharCode(97 + made++)}: ${kind}`);
  return `the tree ${JSON.stringify(named).replaceAll('"', "").replaceAll(",", ", ")}`;
}

const slips = new Slips(syntax, "Walk");
const judge = new Judge<any[]>(yours, {
  machineOf:
    ({ Walk }, shape) =>
    (note, spy) =>
      new Walk(grow(shape, leafMaker(note, spy))),
  nativeOf: (shape) => (note, spy) => walk(grow(shape, leafMaker(note, spy))),
  describe,
  explain: (scene, shape) => explainWalk(scene, shape, slips),
  slips: () => slips,
});

beforeEach(() => underRule(PIPE));

adviseOn(({ message }) => ({
  diagnosis:
    message.includes("Maximum call stack") &&
    "Walks are made or resumed without end. A new Walk is only for a branch, and is given that branch, not the whole tree.",
}));

test("forward calls the matching method, and returns its answer", () => {
  underRule("forward calls the method of `inner` that matches the signal, and returns its answer.");
  const echo = (method) =>
    function (argument) {
      return { value: `${this === inner ? "inner." : ""}${method}(${argument})`, done: false };
    };
  const inner = { next: echo("next"), return: echo("return"), throw: echo("throw") };
  const signals = [
    { kind: "next", value: 1 },
    { kind: "return", value: 2 },
    { kind: "throw", error: 3 },
  ];
  expectResults(
    signals.map((signal) => attempt(signal.kind, () => yours.forward(inner, signal))),
    ["next(1)", "return(2)", "throw(3)"].map((call) => ({ value: `inner.${call}`, done: false })),
    {
      given: "a next of 1, a return of 2, a throw of 3, and an inner that echoes",
      explain: explainForward,
    },
  );
});

test("yields what a leaf yields, and returns the total", () => judge.expect(["plain"], nexts(4)));

test("moves on to the next child within the same call", () => {
  underRule(CARRIES_ON);
  judge.expect(["plain", "empty", "plain"], nexts(6));
  judge.expect([], nexts(2));
});

test("walks a branch as it would a leaf", () => {
  underRule("A branch is walked as a tree of its own, and its result is added to the total.");
  judge.expect([["empty", "plain"], "plain"], nexts(5));
  judge.expect([[[], ["plain"]], "empty"], nexts(3));
});

test("a leaf can yield any value", () => {
  const values = [undefined, 0, 5, []];
  const machine = new yours.Walk([yielding(values)]);
  expectSame(
    values.map(() => machine.next()),
    values.map((value) => ({ value, done: false })),
    {
      given: "a leaf that yields undefined, 0, 5 and []",
      explain: () =>
        "Strings get through, so it goes by what the value is. Only `done` says whether a child has finished.",
    },
  );
});

test("passes a sent value down to the leaf", () => judge.expect([["plain"]], [NEXT, ["next", 5]]));

test("starts each child with a plain next()", () => {
  const sent = [];
  const spy = { next: (value) => ({ value: sent.push(value), done: false }) };
  const machine = new yours.Walk([LEAVES.catches("a"), spy]);
  machine.next();
  machine.next("for the first child");
  insist(
    sent[0] === undefined,
    `The second child was started with next('${sent[0]}').`,
    SENT_TWICE,
  );
});

test("a return reaches the leaf, and then ends the walk", () => {
  underRule(RETURNS_TOO);
  judge.expect(["empty", "cleansUp", "plain"], [NEXT, RETURN]);
  judge.expect([["cleansUp", "plain"], "plain"], [NEXT, RETURN]);
});

test("after a return, the walk ends with the child's result", () =>
  judge.expect(["returnsInFinally"], [NEXT, RETURN]));

test("a leaf that catches an error lets the walk go on", () => {
  judge.expect(["catches", "plain"], [NEXT, THROW, ...nexts(2)]);
  judge.expect([["catches"], ["plain"]], [NEXT, THROW, ...nexts(2)]);
});

test("an error that a leaf lets out ends the walk", () => {
  underRule("When the child throws, the walk throws, as if from the yield*.");
  judge.expect(["cleansUp", "plain"], [NEXT, THROW, NEXT]);
});

test("a leaf that yields in its finally holds a return up", () => {
  underRule(
    "A child that yields keeps the walk paused, even after a return. Only the present call's signal can end the walk with its child.",
  );
  judge.expect(["yieldsInFinally", "plain"], [NEXT, RETURN, ...nexts(3)]);
});

test("a signal can carry any value", () => {
  judge.expect(["plain"], [NEXT, ["next", 0]]);
  for (const stop of FALSY_STOPS) judge.expect(["catches", "plain"], [NEXT, stop]);
});

test("two walks never disturb each other", () =>
  judge.expectIndependent(
    [
      ["empty", ["plain"]],
      [["plain"], "catches"],
    ],
    [nexts(4), nexts(4)],
  ));

test("does not look inside a branch until it gets there", () => {
  underRule("The walk looks inside a branch only when it gets there.");
  let hasLooked = false;
  const branch = Object.defineProperty([], 0, {
    get() {
      hasLooked = true;
      return [];
    },
  });
  new yours.Walk([LEAVES.plain("a"), branch]).next();
  insist(
    !hasLooked,
    "The first value needs only the first leaf, but a later branch had been read.",
    {
      diagnosis:
        "The tree is flattened or copied in advance. Delegate to each branch when its turn comes.",
    },
  );
});

test("leaves the tree as it was", () => {
  underRule("A Tree is readonly: it belongs to the caller.");
  const tree = [LEAVES.empty(), []];
  const children = [...tree];
  new yours.Walk(tree).next();
  insist(
    children.every((child, at) => child === tree[at]),
    "After the walk, the caller's tree has changed.",
    { diagnosis: "Children are taken out of it, or replaced. Keep your place in an index." },
  );
});

test("uses no generator", () => forbidGenerators(syntax));

const branchOf = (child) => fc.array(child, { maxLength: 3 });

test("behaves as yield* does, for any tree and any calls", () =>
  judge.agree(reference, {
    inputs: fc.record({
      input: branchOf(fc.oneof(leafKind, branchOf(fc.oneof(leafKind, branchOf(leafKind))))),
      calls: generatorCalls(7, 8),
    }),
    runs: 30,
  }));
