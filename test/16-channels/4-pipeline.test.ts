import { test } from "vitest";
import { coAwait, coYield } from "../../kit/cpp/keywords.ts";
import * as referencePipeline from "../../solutions/16-channels/4-pipeline.ts";
import * as referenceTasks from "../14-tasks/reference.ts";
import { breach, taughtIn, underRule } from "../support/advice.ts";
import { expectSame } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import {
  adviseOnRawErrors,
  forbidQuietSlips,
  STREAM_ERRORS,
} from "../support/runtime/body-slips.ts";
import { type Causes, sceneOf } from "../support/runtime/scene.ts";
import { keepTidy, tidily } from "../support/runtime/tidy.ts";
import { phrase, show } from "../support/steps.ts";
import { encodedText, wordsOf } from "../support/word-pipeline.ts";
import * as advice from "./4-pipeline.advice.ts";
import { collectWith } from "./streams.ts";
import * as executors from "../../chapters/14-tasks/2-executor.ts";
import { syncWait } from "../../chapters/14-tasks/3-sync-wait.ts";
import { task } from "../../chapters/14-tasks/4-event-loop.ts";
import { stream } from "../../chapters/16-channels/3-streams.ts";
import * as yours from "../../chapters/16-channels/4-pipeline.ts";
import syntax from "../../chapters/16-channels/4-pipeline.ts?syntax";

keepTidy();
forbidQuietSlips(syntax);
adviseOnRawErrors([
  ...STREAM_ERRORS,
  [
    /^source is not iterable/,
    {
      rule: "A stage pulls from its source by yield* coAwait(source.next()), until that is done.",
      diagnosis:
        "You loop over the source with for…of, which cannot wait. Use the lesson's for (;;) loop.",
    },
  ],
]);

const runtime = { ...executors, ...yours, task, syncWait };
const { decode, split } = yours;

const PLAIN =
  "A stage pulls by yield* coAwait(source.next()) until that is done. decode passes on a character that has no digit before it.";
const RUN =
  "A digit repeats the character after it, whatever that is. decode yields one character at a time.";
const WORDS =
  'split gathers characters into words, which spaces (" " alone) part. No word is empty.';

/** The most pulls after the end that a stage could have a use for. */
const SPARE_PULLS = 20;

/** A character a millisecond, and the end a millisecond after the last. It throws at "!". */
const typed = stream(function* (text) {
  for (const character of text) {
    yield* coAwait(executors.sleep(1));
    if (character === "!") throw "a broken source";
    yield* coYield(character);
  }
  yield* coAwait(executors.sleep(1));
});

/** Notes each value of a stream, up to more than any of these tests expects. */
const listen = task(function* (source, note) {
  for (let count = 0; count < 12; count++) {
    const { done, value }: any = yield* coAwait(source.next());
    if (done) return;
    note(value);
  }
});

/** `causes` is keyed by all that the stage yields, with a comma between one value and the next. */
function expectValues(
  stage,
  text: string,
  expected: string[],
  causes: Record<string, string> = {},
) {
  const values: unknown[] = [];
  const source = yours.charactersOf(text);
  sceneOf(runtime).run(
    listen(stage(endingFirmly(source, text.length + SPARE_PULLS)), (value) => values.push(value)),
  );
  const all = values.map((value) => (typeof value === "string" ? value : show(value))).join();
  const cause = causes[values.length === 0 ? "(none)" : all] ?? advice.whyNotText(values);
  expectSame(phrase(show(values)), phrase(show(expected)), {
    given: show(text),
    explain: () => cause,
  });
}

/** The source, for a stage that may pull from it for ever. */
function endingFirmly(source, most: number) {
  const owned = source.passByValue();
  let pulls = 0;
  const wrapper = {
    next() {
      if (++pulls <= most) return owned.next();
      throw breach("Your stage goes on pulling from a source that has ended.", {
        diagnosis:
          "Your loop does not stop when a pull is done. Look at done after every pull, and leave the loop then.",
      });
    },
    destroy: () => owned.destroy(),
    passByValue: () => wrapper,
  };
  return wrapper;
}

function expectTimes(stage, text: string, lines: string[], causes: Causes) {
  const { note, run } = sceneOf(runtime);
  run(listen(stage(typed(text)), note)).expectOnly(/^(?!.*result)/, lines, {
    given: `"${text}", typed at a character a millisecond`,
    causes,
  });
}

test("decode passes plain characters on", () => {
  underRule(PLAIN);
  expectValues(decode, "ab c", [..."ab c"], advice.PLAIN_TEXT);
});

test("a digit repeats the character after it", () => {
  underRule(RUN);
  expectValues(decode, "a3bc", [..."abbbc"], advice.RUNS);
  expectValues(decode, "9a", [..."aaaaaaaaa"], advice.NINE);
  expectValues(decode, "2😀", ["😀", "😀"]);
});

test("a count may be 0", () => {
  underRule(RUN);
  expectValues(decode, "0ab", ["b"], advice.ZERO);
});

test("the character after a digit may be a digit, or a space", () => {
  underRule(RUN);
  expectValues(decode, "23a", [..."33a"], advice.TWO_DIGITS);
  expectValues(decode, "12a2 ", [..."2a  "], advice.COUNT_OF_ONE);
});

test("a digit with nothing after it is dropped", () => {
  underRule("A digit with nothing after it is dropped.");
  expectValues(decode, "a2", ["a"], {
    "a,2": "You yield a count that is left over at the end. Just end.",
  });
});

test("decode yields each character as soon as it can", () => {
  underRule("decode pulls no more than its next value needs.");
  expectTimes(decode, "a2bc", ["1 ms: a", "3 ms: b", "3 ms: b", "4 ms: c"], advice.DECODE_TIMES);
});

test("split gathers characters into words", () => {
  underRule(WORDS);
  expectValues(split, "ab cd ", ["ab", "cd"], advice.TWO_WORDS);
});

test("split never yields an empty word", () => {
  underRule(WORDS);
  expectValues(split, " a  b ", ["a", "b"], advice.SPARE_SPACES);
});

test("split yields a last word that no space follows", () => {
  underRule(
    "A word is yielded as soon as a space or the end of the source shows that it is whole.",
  );
  expectValues(split, "a b", ["a", "b"], advice.LAST_WORD);
});

test("only a space parts words", () => {
  underRule(WORDS);
  expectValues(split, "a\tb 0 ", ["a\tb", "0"], advice.TAB);
  expectValues(split, "a\nb", ["a\nb"], advice.NEWLINE);
  expectValues(split, "\ta\t \ta\t", ["\ta\t", "\ta\t"], advice.TRIMMED);
  for (const text of ["\t ", "\t"]) expectValues(split, text, ["\t"], advice.TRIMMED);
});

test("split yields each word as soon as it is whole", () => {
  underRule(
    "A word is yielded as soon as a space or the end of the source shows that it is whole.",
  );
  expectTimes(split, "ab  c", ["3 ms: ab", "6 ms: c"], advice.SPLIT_TIMES);
});

test("two pipelines never disturb each other", () => {
  underRule("Each call of a stage has a frame of its own, which keeps its locals.");
  const { watch, finish, expect } = sceneOf(runtime);
  const words = (text) => collectWith(task)(split(decode(typed(text))));
  watch(words("2ab"), "one");
  watch(words("c3d"), "other");
  finish();
  expect(["4 ms: one: [ 'aab' ]", "4 ms: other: [ 'cddd' ]"], {
    given: '"2ab" and "c3d", typed at the same time',
    causes: {
      "[": "The count or the word is kept outside the body, so the two share it. Make it a local.",
    },
  });
});

test("an error from the source comes out of the pipeline", () => {
  underRule(taughtIn("16.3", "A pull throws the error that its producer threw."));
  sceneOf(runtime)
    .run(collectWith(task)(split(decode(typed("a!")))))
    .expect(["2 ms: the result: throws 'a broken source'"], {
      causes: {
        "[": "A stage catches its source's error, so it looks like an ordinary end. Let it through.",
      },
    });
});

const wordsWith =
  ({ split, decode, charactersOf, syncWait, task }) =>
  (text) =>
    tidily(() => syncWait(collectWith(task)(split(decode(charactersOf(text))))));

test("a word that an error cuts short is not yielded", () => {
  underRule("A word is yielded only once a space or the end of the source shows that it is whole.");
  expectTimes(split, "a b!", ["2 ms: a"], {
    "ms: b":
      "You yield the word in hand when the source throws, from a catch or a finally. Yield it only after a pull that is done.",
  });
});

test("together they give the words that the C version does", () => {
  underRule(`${RUN} ${WORDS}`);
  expectSame(
    wordsWith(runtime)("he2lo3 b2o2k2eper 14"),
    recording("03-generators/witnesses/pipeline"),
    { expectedFrom: "C" },
  );
});

test("finds the words in any text", () =>
  agree({
    inputs: encodedText,
    runs: 25,
    rule: `${RUN} ${WORDS}`,
    yours: wordsWith(runtime),
    reference: wordsWith({ ...referenceTasks, ...referencePipeline }),
    oracle: wordsOf,
  }));
