import fc from "fast-check";
import { test } from "vitest";
import * as reference from "../../solutions/03-generators/1-iterator.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { OWN_FRAME } from "../support/flat.ts";
import { nexts } from "../support/generator-calls.ts";
import { expectResults, expectSame, insist } from "../support/mismatch.ts";
import { recording } from "../support/recording.ts";
import { forbidGenerators } from "../support/rules.ts";
import { Slips } from "../support/slips.ts";
import { outcome, repeat } from "../support/steps.ts";
import { ERRORS_END_IT, explainTabulate } from "./1-iterator.advice.ts";
import { Judge } from "./native.ts";
import { fateOf, REFUSES } from "./protocol.advice.ts";
import * as yours from "../../chapters/03-generators/1-iterator.ts";
import syntax from "../../chapters/03-generators/1-iterator.ts?syntax";

const AS_THE_COMMENT =
  "Each next() runs the body to one yield, { value, done: false }, or to its return, { value: count, done: true }.";

const square = (n) => n * n;

/** As a spread, but it gives up on an iterator that never reports done. */
function listOf(iterable) {
  const values = [];
  for (const value of iterable) if (values.push(value) > 20) break;
  return values;
}

function* tabulate(count, compute) {
  for (let index = 0; index < count; index++) yield compute(index);
  return count;
}

/** Builds a machine whose `compute` does what the script says for each index. */
const scripted = (create, script) => (note) => {
  let isComputing = false;
  let hasEntered = false;
  const machine = create(script.length, (index) => {
    hasEntered = isComputing;
    if (hasEntered) return index;
    note(`compute(${index})`);
    if (script[index] === "throws") throw "oops";
    if (script[index] === "throws undefined") throw undefined;
    if (script[index] === "throws a TypeError") throw new TypeError("oops");
    if (script[index] === "calls next twice") {
      isComputing = true;
      for (const _ of [1, 2])
        note(
          `next(): ${fateOf(
            () => machine.next(),
            () => hasEntered,
          )}`,
        );
      isComputing = false;
    }
    return script[index] === "returns undefined" ? undefined : 10 * (index + 1);
  });
  return machine;
};

const slips = new Slips(syntax, "Tabulate");
const judge = new Judge<string[]>(yours, {
  machineOf: ({ Tabulate }, script) => scripted((...given) => new Tabulate(...given), script),
  nativeOf: (script) => scripted(tabulate, script),
  describe: (script) =>
    `a count of ${script.length}, and a compute that ${
      script.every((line) => line === "returns") ? "gives 10, 20, …" : script.join(", then ")
    }`,
  explain: (scene, script) => explainTabulate(scene, script, slips),
  slips: () => slips,
});

function expectScript(script, calls, rule) {
  underRule(rule);
  judge.expect(script, nexts(calls));
}

adviseOn(slips.adviser);

test("reports each yield as { value, done: false }", () =>
  expectScript(["returns", "returns", "returns"], 3, AS_THE_COMMENT));

test("reports the return value once, and then undefined", () => {
  const rule =
    "The return gives { value: count, done: true }, and every later call { value: undefined, done: true }.";
  expectScript(["returns", "returns"], 5, rule);
  expectScript([], 2, rule);
});

test("is its own iterator", () => {
  underRule("A generator is a single run of a body, so the iterator that it offers is itself.");
  const squares = new yours.Tabulate(3, square);
  const iterator = squares[Symbol.iterator]();
  insist(
    iterator === squares,
    "[Symbol.iterator]() did not return the machine that it was called on.",
    {
      diagnosis:
        iterator instanceof yours.Tabulate
          ? "It makes a new machine, as an array would, so a second loop would start again. Return `this`."
          : "The machine already has a next method, so it is an iterator as it stands. Return `this`.",
    },
  );
  squares.next();
  expectSame(listOf(squares), [1, 4], {
    given: "new Tabulate(3, square), looped over after one next()",
    explain: ({ yours }) =>
      yours === 0 && "[Symbol.iterator]() rewinds the machine. It should change nothing.",
  });
});

test("works in for…of, spread and destructuring", () => {
  underRule(AS_THE_COMMENT);
  const fromC = recording("03-generators/witnesses/iterator").map(Number);
  const explain = ({ expected }) =>
    expected === 0 &&
    "The value 0 is lost, as if it were no value. Only the index says when the loop is over.";
  const looped = listOf(new yours.Tabulate(5, square));
  expectSame(looped, fromC, { given: "for (const value of new Tabulate(5, square))", explain });
  expectSame([...new yours.Tabulate(5, square)], fromC, { given: "[...new Tabulate(5, square)]" });
  const [, , third] = new yours.Tabulate(Number.POSITIVE_INFINITY, square);
  expectSame(third, 4, { given: "const [, , third] = new Tabulate(Infinity, square)" });
});

test("goes on only while index < count", () => {
  underRule(AS_THE_COMMENT);
  expectSame(listOf(new yours.Tabulate(2.5, square)), [0, 1, 4], {
    given: "[...new Tabulate(2.5, square)]",
    explain: ({ index }) =>
      index === 3 && "It waits for index to equal count, and steps over it. Test index < count.",
  });
  expectSame(
    new yours.Tabulate(-1, square).next(),
    { value: -1, done: true },
    {
      given: "new Tabulate(-1, square).next()",
      explain: ({ yours }) =>
        yours?.done &&
        yours.value === 0 &&
        "It returns how many laps it made. The body returns count.",
    },
  );
});

test("can yield undefined", () =>
  expectScript(["returns undefined", "returns"], 3, AS_THE_COMMENT));

test("is finished once compute has thrown", () => {
  expectScript(["throws", "returns"], 3, ERRORS_END_IT);
  expectScript(["returns", "throws"], 3, ERRORS_END_IT);
  expectScript(["throws undefined", "returns"], 2, ERRORS_END_IT);
  expectScript(["throws a TypeError", "returns"], 2, ERRORS_END_IT);
});

test("refuses re-entry, and carries on unharmed", () => {
  expectScript(["calls next twice", "returns"], 3, REFUSES);
  expectScript(["returns", "calls next twice"], 3, REFUSES);
});

test("one machine can run inside another", () => {
  underRule(OWN_FRAME);
  const rows = new yours.Tabulate(3, (length) => listOf(new yours.Tabulate(length, square)));
  expectSame(
    outcome(() => listOf(rows)),
    [[], [0], [0, 1]],
    { given: "a compute that loops over another Tabulate", explain: () => slips.sharedVariable() },
  );
});

test("a result stays as it was given", () => {
  underRule(AS_THE_COMMENT);
  const squares = new yours.Tabulate(2, square);
  const steps = repeat("next()", 2, () => squares.next());
  expectResults(
    steps,
    [0, 1].map((value) => ({ value, done: false })),
    {
      given: "new Tabulate(2, square), with the results looked at afterwards",
      explain: () =>
        steps[0].result === steps[1].result &&
        "Every call returns the same object, so a later call changes an earlier result. Make a new one each time.",
    },
  );
});

test("uses no generator", () => forbidGenerators(syntax));

const behaviour = fc.constantFrom("returns", "returns undefined", "calls next twice", "throws");

test("behaves as the native generator does, whatever compute does", () =>
  judge.agree(reference, {
    inputs: fc
      .array(behaviour, { maxLength: 5 })
      .map((input) => ({ input, calls: nexts(input.length + 2) })),
    runs: 25,
    rule: AS_THE_COMMENT,
  }));
