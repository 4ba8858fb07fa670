import { onTestFinished, test, vi } from "vitest";
import { coYield } from "../../kit/cpp/keywords.ts";
import * as reference from "../../solutions/12-cpp-generator/2-iterator.ts";
import { underRule } from "../support/advice.ts";
import { expectEvents, said } from "../support/cpp/events.ts";
import { withoutLeaks } from "../support/cpp/leaks.ts";
import { watchFrames } from "../support/cpp/monitor.ts";
import { cppOutcome, expectUndefined } from "../support/cpp/undefined.ts";
import { expectSame } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { narrator, phrase, show, threw } from "../support/steps.ts";
import { encodedText, wordsOf } from "../support/word-pipeline.ts";
import * as advice from "./2-iterator.advice.ts";
import { BasicFrame } from "../../chapters/09-awaiters/2-handle.ts";
import * as yours from "../../chapters/12-cpp-generator/2-iterator.ts";
import { decode, split } from "../../chapters/12-cpp-generator/words.ts";

const { Range, generator } = yours;
watchFrames(BasicFrame);

const AT_A_VALUE = "begin() gives an iterator at the first value, or at the end if there is none.";
const MOVING = "increment moves to the next value. Comparing and dereferencing only look.";
const BRIDGE =
  "The bridge pulls a value only when the loop asks for one, and destroys the range when the loop is over, however it ends.";

/** A range of `values` that notes each call but `value`. A value "oops" is thrown, not given. */
function rangeOf(values, note = (_call) => {}) {
  let at = -1;
  const source = {
    wasReadTooSoon: false,
    advance() {
      note("advance");
      if (values[++at] === "oops") throw "oops";
      return at < values.length;
    },
    value() {
      source.wasReadTooSoon ||= at < 0;
      return values[at];
    },
    destroy: () => note("destroy"),
  };
  return new Range(source);
}

/** Makes the calls on an iterator, and shows each as "what the source saw; the result". */
function expectIterator(rule, values, expected: [call: string, story: string][]) {
  underRule(rule);
  const { note, tell } = narrator();
  const range = rangeOf(values, note);
  let it;
  let beginning;
  const increment = vi.spyOn(yours.CppIterator.prototype, "increment");
  onTestFinished(() => increment.mockRestore());
  const actions = {
    "it = begin()": () => {
      it = range.begin();
      beginning = {
        gaveIterator: it instanceof yours.CppIterator,
        incremented: increment.mock.calls.length > 0,
        readTooSoon: range.source.wasReadTooSoon,
      };
      return phrase("ok");
    },
    "++it": () => {
      it.increment();
      return phrase("ok");
    },
    "*it": () => it.dereference(),
    "it == end()": () => it.equals(range.end()),
  };
  const told = expected.map(([call]) => tell(call, cppOutcome(actions[call])));
  expectSame(
    told.map(({ call, result }) => tell(call, phrase(show(result)))),
    expected.map(([call, story]) => tell(call, phrase(story))),
    {
      given: `a source of ${show(values)}`,
      explain: ({ index }) => advice.iterating(told, expected, index, beginning),
    },
  );
}

test("begin moves to the first value", () =>
  expectIterator(
    AT_A_VALUE,
    ["a"],
    [
      ["it = begin()", "advance; ok"],
      ["it == end()", "false"],
      ["*it", "'a'"],
    ],
  ));

test("only increment moves on", () =>
  expectIterator(
    MOVING,
    ["a", "b"],
    [
      ["it = begin()", "advance; ok"],
      ["*it", "'a'"],
      ["*it", "'a'"],
      ["++it", "advance; ok"],
      ["*it", "'b'"],
      ["++it", "advance; ok"],
      ["it == end()", "true"],
      ["it == end()", "true"],
    ],
  ));

test("an empty source begins at the end", () =>
  expectIterator(
    AT_A_VALUE,
    [],
    [
      ["it = begin()", "advance; ok"],
      ["it == end()", "true"],
    ],
  ));

test("any value may come from the source", () =>
  expectIterator(
    "An iterator is at the end only once advance has said so.",
    [undefined],
    [
      ["it = begin()", "advance; ok"],
      ["it == end()", "false"],
      ["*it", "undefined"],
    ],
  ));

test("end() is a sentinel, and touches no source", () =>
  expectSame(new Range(undefined).end(), yours.END, { rule: "end() is an empty token, END." }));

test("an error leaves the iterator at the end", () =>
  expectIterator(
    "If the source throws, so does increment, and the iterator is left at the end.",
    ["a", "oops"],
    [
      ["it = begin()", "advance; ok"],
      ["++it", "advance; throws 'oops'"],
      ["it == end()", "true"],
    ],
  ));

test("using an iterator at the end is undefined", () => {
  underRule("At the end, increment and dereference throw pastTheEnd().");
  for (const method of ["dereference", "increment"]) {
    expectUndefined(
      `${method}() at the end`,
      () => rangeOf([]).begin()[method](),
      (result) => advice.passingTheEnd(result, method),
    );
    for (const [moment, values] of [
      ["the last value", ["a"]],
      ["an error", ["a", "oops"]],
    ]) {
      const it = rangeOf(values).begin();
      it.dereference();
      cppOutcome(() => it.increment());
      expectUndefined(
        `${method}() after ${moment}`,
        () => it[method](),
        (result) => advice.missingThisEnd(result, method, moment),
      );
    }
  }
  const events = said((say) => {
    const it = rangeOf([], say).begin();
    cppOutcome(() => it.increment());
  });
  expectEvents(events, ["advance"], {
    given: "begin() on an empty source, and then ++it",
    explain: ({ isRepeat }) =>
      isRepeat && "increment pulls from the source before it checks for the end. Check first.",
  });
});

function expectLoop(values, expected) {
  underRule(BRIDGE);
  const equals = vi.spyOn(yours.CppIterator.prototype, "equals");
  onTestFinished(() => equals.mockRestore());
  const events = said((say) => {
    for (const value of rangeOf(values, say)) {
      say(`the loop gets ${typeof value === "object" ? "an object" : show(value)}`);
      if (value === "break") break;
    }
  });
  expectEvents(events, expected, {
    given: `for…of over ${show(values)}`,
    explain: (clue) => advice.looping(clue, values, equals.mock.calls.length > 0),
  });
}

const pulling = (value) => ["advance", `the loop gets ${show(value)}`];

test("for…of pulls each value when it needs it, and destroys the range at the end", () => {
  for (const values of [["a", "b"], [], [undefined]]) {
    expectLoop(values, [...values.flatMap(pulling), "advance", "destroy"]);
  }
});

test("for…of destroys the range if it breaks, or the source throws", () => {
  expectLoop(["break", "b"], [...pulling("break"), "destroy"]);
  expectLoop(["a", "oops"], [...pulling("a"), "advance", "destroy", threw("oops")]);
  expectLoop(["oops"], ["advance", "destroy", threw("oops")]);
});

const range = generator(function* (from, to) {
  for (let n = from; n < to; n++) yield* coYield(n);
});

const squares = generator(function* (source) {
  for (const n of source) yield* coYield(n * n);
});

test("the squares of range(0, 10) are those of C++", () => {
  underRule(BRIDGE);
  expectSame(
    withoutLeaks(() => [...squares(range(0, 10))]),
    recording("12-cpp-generator/witnesses/squares").map(Number),
    { expectedFrom: "g++, clang" },
  );
});

test("an endless Fibonacci gives what chapter 2's did, and leaks nothing", () => {
  underRule(BRIDGE);
  const fibonacci = generator(function* () {
    for (let [a, b] = [1, 1]; ; [a, b] = [b, a + b]) yield* coYield(a);
  });
  const values = [];
  withoutLeaks(() => {
    for (const value of fibonacci()) if (values.push(value) === 46) break;
  });
  const recorded = recording("02-fibonacci/witnesses/fibonacci").slice(0, 46).map(Number);
  expectSame(values, recorded, { expectedFrom: "C" });
});

test("a range that is passed to a coroutine belongs to it", () =>
  withoutLeaks(() => {
    underRule("A range that is passed to a coroutine moves into its frame, and dies with it.");
    squares(range(0, 3)).destroy();
    const source = range(0, 3);
    const values = squares(source);
    source.destroy();
    expectSame([...values], [0, 1, 4], { given: "squares(source), and then source.destroy()" });
  }));

const wordsBy = (module, text) =>
  withoutLeaks(() => [...module.generator(split)(module.generator(decode)(text))]);

test("the decoder and the splitter find the words in any text", () =>
  agree({
    inputs: encodedText,
    examples: ["he2lo3 b2o2k2eper 14", "27a 0ab3"],
    runs: 25,
    rule: BRIDGE,
    yours: (text) => wordsBy(yours, text),
    reference: (text) => wordsBy(reference, text),
    oracle: wordsOf,
  }));
