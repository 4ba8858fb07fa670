import fc from "fast-check";
import { beforeEach, test } from "vitest";
import * as reference from "../../solutions/03-generators/6-pipeline.ts";
import { underRule } from "../support/advice.ts";
import { generatorCalls, NEXT, nexts } from "../support/generator-calls.ts";
import { expectSame } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { forbidGenerators } from "../support/rules.ts";
import { Slips } from "../support/slips.ts";
import { encodedText, wordsOf } from "../support/word-pipeline.ts";
import { CLOSES, explainStage, LAZY } from "./6-pipeline.advice.ts";
import { Judge } from "./native.ts";
import * as yours from "../../chapters/03-generators/6-pipeline.ts";
import syntax from "../../chapters/03-generators/6-pipeline.ts?syntax";

function* decode(source) {
  let times;
  for (const character of source) {
    if (times === undefined && /\d/.test(character)) times = Number(character);
    else {
      for (let left = times ?? 1; left > 0; left--) yield character;
      times = undefined;
    }
  }
}

function* split(source) {
  let word = "";
  for (const character of source) {
    if (character !== " ") word += character;
    else if (word !== "") {
      yield word;
      word = "";
    }
  }
  if (word !== "") yield word;
}

/** What a source does once its text has run out, or what it lacks. */
type Quirk = "then throws" | "then returns 'z'" | "has no return method";

/** The characters of a text, from a source that reports everything that is asked of it. */
function watched(text, quirk: Quirk | undefined, note) {
  let at = 0;
  const ending = (effect) => () => {
    note(effect);
    return { value: undefined, done: true };
  };
  return {
    next() {
      note(at < text.length ? `reads '${text[at]}'` : "reads the end");
      if (at < text.length) return { value: text[at++], done: false };
      if (quirk === "then throws") throw "read failed";
      return { value: quirk === "then returns 'z'" ? "z" : undefined, done: true };
    },
    ...(quirk !== "has no return method" && {
      return: ending("closes the source"),
      throw: ending("throws into the source"),
    }),
    [Symbol.iterator]() {
      return this;
    },
  };
}

const NATIVE = { Decoder: decode, Splitter: split };
const BOTH = ["Decoder", "Splitter"];

const chain =
  (build, { stages, text, quirk }) =>
  (note) =>
    stages.reduce((source, name) => build(name, source), watched(text, quirk, note));

const judge = new Judge<{ stages: string[]; text: string; quirk?: Quirk }>(yours, {
  machineOf: (subject, input) => chain((name, source) => new subject[name](source), input),
  nativeOf: (input) => chain((name, source) => NATIVE[name](source), input),
  describe: ({ stages, text, quirk }) =>
    stages.reduce((inner, name) => `${name}(${inner})`, JSON.stringify(text)) +
    (quirk ? `, whose source ${quirk}` : ""),
  // With two stages, what is seen does not say which of them is at fault.
  explain: (scene, input) =>
    input.stages.length === 1 && explainStage(scene, input, slipsOf(input)),
  slips: (input) => slipsOf(input),
});

const slipsOf = ({ stages }) => new Slips(syntax, stages[0]);
const expectStage = (stage, text, calls, quirk?: Quirk) =>
  judge.expect({ stages: [stage], text, quirk }, calls);

beforeEach(() => underRule(LAZY));

const words = ({ Decoder, Splitter }, text) => [
  ...new Splitter(new Decoder(text[Symbol.iterator]())),
];

const STOPS = [["return"], ["throw", "oops"]];

test("Decoder passes plain characters through", () => expectStage("Decoder", "ab c", nexts(6)));

test("Decoder repeats a character, reading no further than it must", () =>
  expectStage("Decoder", "a3bc2d", nexts(8)));

test("Decoder can repeat a digit, or repeat no times at all", () => {
  expectStage("Decoder", "27a", nexts(4));
  expectStage("Decoder", "0ab", nexts(2));
  expectStage("Decoder", "1a0b0c9d", nexts(11));
});

test("Decoder drops a count that nothing follows", () => expectStage("Decoder", "a3", nexts(3)));

test("Decoder closes its source when it is stopped", () => {
  underRule(CLOSES);
  for (const stop of STOPS) {
    expectStage("Decoder", "2a", [NEXT, stop, NEXT]);
    expectStage("Decoder", "ab", [NEXT, stop]);
    expectStage("Decoder", "2a", [NEXT, NEXT, stop]);
  }
});

test("Splitter yields words, and never an empty one", () => {
  expectStage("Splitter", "ab cd ", nexts(3));
  expectStage("Splitter", " ab  c ", nexts(4));
  expectStage("Splitter", "a\tb ", nexts(2));
  expectStage("Splitter", "\tA, 0 0 ", nexts(4));
});

test("Splitter yields a last word that no space follows", () =>
  expectStage("Splitter", "a bc", nexts(4)));

test("Splitter closes its source only from inside the loop", () => {
  underRule(CLOSES);
  for (const stop of STOPS) {
    expectStage("Splitter", "a b", [NEXT, stop]);
    expectStage("Splitter", "a", [NEXT, stop]);
    expectStage("Splitter", "a b ", [NEXT, NEXT, stop]);
  }
});

test("a source need not have a return method", () => {
  underRule("An iterator's return method is optional, and a string's iterator has none.");
  for (const stage of BOTH)
    for (const stop of STOPS) expectStage(stage, "a b", [NEXT, stop], "has no return method");
});

test("a source that throws is not closed", () => {
  underRule(CLOSES);
  for (const stage of BOTH) expectStage(stage, "a", nexts(3), "then throws");
  expectStage("Decoder", "2", nexts(2), "then throws");
});

test("what a source returns is not one of its characters", () => {
  for (const stage of BOTH) expectStage(stage, "a", nexts(3), "then returns 'z'");
  expectStage("Decoder", "2", nexts(2), "then returns 'z'");
  expectStage("Splitter", "a ", nexts(2), "then returns 'z'");
});

test("together they give the words that the C version does", () =>
  expectSame(words(yours, "he2lo3 b2o2k2eper 14"), recording("03-generators/witnesses/pipeline"), {
    given: '"he2lo3 b2o2k2eper 14"',
    expectedFrom: "C",
  }));

test("a stop travels through both stages to the source", () => {
  underRule(CLOSES);
  for (const stop of STOPS) judge.expect({ stages: BOTH, text: "2a b" }, [NEXT, stop]);
});

test("two pipelines never disturb each other", () => {
  for (const stages of [["Decoder"], ["Splitter"], BOTH]) {
    const inputs = ["3a b", "2c"].map((text) => ({ stages, text }));
    judge.expectIndependent(inputs, [nexts(3), nexts(3)]);
  }
});

test("uses no generator", () => forbidGenerators(syntax));

test("finds the words in any text", () =>
  agree({
    inputs: encodedText,
    runs: 25,
    yours: (text) => words(yours, text),
    reference: (text) => words(reference, text),
    oracle: wordsOf,
  }));

test("reads and closes just when the native pipeline does", () =>
  judge.agree(reference, {
    inputs: fc.record({
      input: fc.record({
        stages: fc.constantFrom(["Decoder"], ["Splitter"], BOTH),
        text: encodedText,
      }),
      calls: generatorCalls(undefined, 5),
    }),
    runs: 25,
  }));
