import fc from "fast-check";
import { beforeEach, test } from "vitest";
import * as reference from "../../solutions/07-control-transfer/3-callcc.ts";
import { blameDeferrals } from "../06-fibers/habits.ts";
import { underRule } from "../support/advice.ts";
import { expectPrints, printedBy, reasonOf, withFault } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { agree } from "../support/property.ts";
import { phrase } from "../support/steps.ts";
import { RULES, watchContinuations } from "./3-callcc.advice.ts";
import * as yours from "../../chapters/07-control-transfer/3-callcc.ts";
import syntax from "../../chapters/07-control-transfer/3-callcc.ts?syntax";

monitorMachines();
blameDeferrals(syntax);
beforeEach(() => underRule(RULES.k));

function expectRun(source: string, lines: string[], rule = RULES.k) {
  let finding: ReturnType<typeof watchContinuations>;
  function watched(machine) {
    finding = watchContinuations(machine);
    return yours.withContinuations(machine);
  }
  expectPrints(watched, source, lines, { rule, explain: () => finding() });
}

test("callcc calls the receiver, and returns its result", () =>
  expectRun(
    `
    function receiver(k) { print("called"); return 5; }
    function main() { print(callcc(receiver)); }`,
    ["called", "5"],
    RULES.call,
  ));

test("callcc leaves the stack as an ordinary call would", () =>
  expectRun(
    `
    function receiver(k) { return 5; }
    function main() { print(100 + callcc(receiver)); }`,
    ["105"],
    RULES.call,
  ));

test("to call k is to return from callcc, from any depth", () =>
  expectRun(
    `
    function dive(k, n) { if (n) dive(k, n - 1); else k(7); print("no"); }
    function receiver(k) { dive(k, 3); }
    function main() { register kept = 1; print(kept + callcc(receiver)); }`,
    ["8"],
  ));

test("k puts back the register variables", () =>
  expectRun(
    `
    function receiver(k) { register a = 8; register b = 9; k(3); }
    function main() { register a = 1; register b = 2; callcc(receiver); print(a, b); }`,
    ["1 2"],
  ));

test("k can pass 0", () =>
  expectRun(
    `
    function receiver(k) { k(0); return 5; }
    function main() { print(callcc(receiver)); }`,
    ["0"],
  ));

test("k works after its callcc has returned, again and again", () =>
  expectRun(
    `
    let again; let times = 0;
    function keep(k) { again = k; return 0; }
    function chat(a, b, c, d) {}
    function ask(base) { return base + callcc(keep); }
    function main() {
      print(ask(10));
      chat(0, 0, 0, 0);
      times++;
      if (times < 3) again(times);
    }`,
    ["10", "11", "12"],
  ));

test("locals go back to what they were, and globals do not", () =>
  expectRun(
    `
    let again; let global = 0;
    function keep(k) { again = k; }
    function main() {
      let local = 0;
      callcc(keep);
      local++; global++; print(local, global);
      if (global < 2) again(0);
    }`,
    ["1 1", "1 2"],
    RULES.globals,
  ));

test("the frames of all the callers go back too", () =>
  expectRun(
    `
    let again; let times = 0;
    function keep(k) { again = k; }
    function inner() { callcc(keep); }
    function main() {
      let local = 0; inner(); local++; print(local);
      times++; if (times < 2) again(0);
    }`,
    ["1", "1"],
  ));

test("each continuation has its own snapshot", () =>
  expectRun(
    `
    function give(k) { return k; }
    function mark(name) { let k = callcc(give); print(name); return k; }
    function main() {
      let first = mark("first");
      if (first) { mark("second"); first(0); }
    }`,
    ["first", "second", "first"],
  ));

test("the stack may be deeper than chapter 5's buffer", () =>
  expectPrints(
    yours.withContinuations,
    `
    function receiver(k) { k(1); }
    function deep() { let big[6000]; return callcc(receiver); }
    function main() { let big[6000]; print(deep()); }`,
    ["1"],
    {
      rule: RULES.depth,
      explain: ({ yours }) =>
        reasonOf(yours).includes("buffer") &&
        "save refuses a stack that is larger than its third argument, which is 1024 unless you say. A continuation needs no limit.",
    },
  ));

const searchFor = ({ highs, total }) => `function pick(high) { return choose(1, high); }
function main() {
  ${highs.map((high, at) => `let n${at} = pick(${high});`).join(" ")}
  if (${highs.map((_, at) => `n${at}`).join(" + ")} == ${total}) print(${highs.map((_, at) => `n${at}`).join(", ")});
  fail();
  print("done");
}`;

function byBruteForce({ highs, total }) {
  const extend = (rows, high) =>
    rows.flatMap((row) => Array.from({ length: high }, (_, at) => [...row, at + 1]));
  const found = highs.reduce(extend, [[]]).filter((row) => row.reduce((a, b) => a + b) === total);
  return [...found.map((row) => row.join(" ")), "done"].map(phrase);
}

const search = ({ withContinuations, BACKTRACKING }, puzzle) =>
  printedBy(withContinuations, BACKTRACKING + searchFor(puzzle));

test("backtracking finds what brute force does, in the same order", () =>
  agree({
    inputs: fc.record({
      highs: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 3 }),
      total: fc.integer({ min: 1, max: 7 }),
    }),
    examples: [{ highs: [3, 3], total: 4 }],
    runs: 20,
    given: searchFor,
    yours: (puzzle) => search(yours, puzzle),
    reference: (puzzle) => search(reference, puzzle),
    oracle: byBruteForce,
    explain: withFault(),
  }));
