import fc from "fast-check";
import { test, vi } from "vitest";
import { Census } from "../../kit/cpp/census.ts";
import * as reference from "../../solutions/12-cpp-generator/4-pager.ts";
import { taughtIn, underRule } from "../support/advice.ts";
import { withoutLeaks } from "../support/cpp/leaks.ts";
import { watchFrames } from "../support/cpp/monitor.ts";
import { cppAttempt, cppOutcome } from "../support/cpp/undefined.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { findAll } from "../support/rules.ts";
import { step, threw, thrownBy } from "../support/steps.ts";
import { BasicFrame } from "../../chapters/09-awaiters/2-handle.ts";
import * as yours from "../../chapters/12-cpp-generator/4-pager.ts";
import syntax from "../../chapters/12-cpp-generator/4-pager.ts?syntax";

watchFrames(BasicFrame);

const PAGES =
  "firstPages gives the first `count` pages, or all that there are. Every line is on one, none is empty, and only the log's last may be short.";
const DEFINED = "The pages come from paginate, which must never do anything undefined.";

const lineAt = (at) => "abcdefghijkl"[at];

/** Takes `count` pages from a log of `length` lines. Each line is a letter. */
function run({ firstPages }, { length, count, error }) {
  let read = 0;
  function* log() {
    while (read < length) yield lineAt(read++);
    if (error) throw error;
  }
  const pages = () => firstPages(log(), count);
  return [withoutLeaks(() => cppAttempt("the pages", pages)), step("lines read", read)];
}

/** The oracle: a regular expression cuts the text into threes. */
function threes({ length, count }) {
  const text = Array.from({ length: Math.min(length, 3 * count) }, (_, at) => lineAt(at)).join("");
  const pages = (text.match(/.{1,3}/g) ?? []).map((page) => [...page]);
  return [step("the pages", pages), step("lines read", text.length)];
}

const given = ({ length, count }) => `${count} pages, please, from a log of ${length} lines`;

/** Flowing off the end is the fault being hunted, so only an attempt on it is explained. */
function explainFlowing() {
  const methods = findAll(syntax, ({ type }) => type === "MethodDefinition").map(
    ({ node }) => node,
  );
  const misnamed = methods.find(({ key }) => /^return/.test(key.name) && key.name !== "returnVoid");
  if (misnamed) {
    return `Your promise has a ${misnamed.key.name}, which a body that simply ends does not call. The error names the hook that it does call.`;
  }
  return (
    methods.some(({ key, value }) => key.name === "finalSuspend" && value.body.body.length > 1) &&
    "The error comes before finalSuspend is called, so nothing that you put there can prevent it. The promise lacks an earlier hook."
  );
}

function explainCrash(message) {
  if (message.startsWith("A body ended without")) return explainFlowing();
  if (message.includes("needs a promise")) {
    return "The body now ends with a coReturn, and the promise has no hook for that either. It needs one, however the body ends.";
  }
  return (
    /has been destroyed|twice/.test(message) &&
    "The frame is gone while firstPages is still using it. It has to pause at its end, for firstPages to destroy."
  );
}

/** What a wrong fix does. */
function explainFix({ call, expected, yours }) {
  if (call === "lines read") {
    return {
      rule: "firstPages reads no more of the log than the pages need.",
      diagnosis:
        yours > expected &&
        "The body runs on after the pages are complete. It has to pause at each full page, and stay paused.",
    };
  }
  const error = thrownBy(yours);
  if (error) return { rule: DEFINED, diagnosis: explainCrash(error.message ?? "") };
  if (!yours.every(Array.isArray)) {
    return "The last lines are added to `pages` one by one. They make one page, which is an array of lines.";
  }
  const [last, due] = [yours.at(-1), expected.at(-1)];
  if (yours.length > expected.length && last.length === 0) {
    return "An empty page is added when no lines are left over. Add the last page only if it has some.";
  }
  if (yours.length === expected.length && last.length === 0) {
    return "The last page is added, and has no lines in it. If it is the promise's own array, then emptying that afterwards empties the page too.";
  }
  if (yours.length === expected.length && last.length > due.length && last[0] === due[0]) {
    return "The last page has more on it than the lines that were left. It may be short, so add nothing to fill it.";
  }
  if (yours.length === expected.length && last.length < due.length) {
    return "The last page has only some of the lines that were left. They all go on it.";
  }
  return (
    yours.length === expected.length - 1 &&
    due.length < 3 &&
    "The error is gone, but the lines of the unfinished page are still waiting in the promise. When the body ends, they have to become a page."
  );
}

function expectPages(input) {
  underRule(PAGES);
  expectSame(run(yours, input), threes(input), { given: given(input), explain: explainFix });
}

test("takes full pages from a long log, and reads no further", () => {
  expectPages({ length: 12, count: 2 });
  expectPages({ length: 12, count: 0 });
});

test("stops at the end of the log, with no empty page", () => {
  expectPages({ length: 3, count: 2 });
  expectPages({ length: 0, count: 1 });
});

test("puts the last lines on a short page", () => {
  expectPages({ length: 4, count: 2 });
  expectPages({ length: 2, count: 3 });
});

test("a line may be blank, or the same as another", () => {
  underRule(PAGES);
  for (const last of [[""], ["d", "d"]]) {
    const log = ["a", "b", "c", ...last];
    expectSame(
      cppOutcome(() => yours.firstPages(log, 2)),
      [["a", "b", "c"], last],
      {
        given: `2 pages, please, from the log ${JSON.stringify(log)}`,
        explain: () =>
          "Your fix gets other short pages right, so it goes by what these lines say. Only their number matters.",
      },
    );
  }
});

test("passes on an error from the log", () =>
  expectSame(
    run(yours, { length: 1, count: 1, error: "oops" }),
    [step("the pages", threw("oops")), step("lines read", 1)],
    {
      given: "a log that throws after one line",
      rule: taughtIn(
        "11.1",
        "An error that the body does not catch goes to unhandledException. This one rethrows it, to the resumer.",
      ),
      explain: ({ yours }) =>
        Array.isArray(yours) &&
        "Your fix swallows the log's own error, so a broken log looks like a short one.",
    },
  ));

test("a coroutine makes the pages, and ends with no undefined behaviour", () => {
  underRule(DEFINED);
  const census = new Census();
  let resume: any;
  function* log() {
    // The frame exists by the time that its body asks for a line.
    const [frame] = census.frames;
    resume = frame && vi.spyOn(frame, "resume");
    yield* "abcd";
  }
  cppAttempt("the pages", () => yours.firstPages(log(), 2));
  census.close();
  insist(resume, "No coroutine read the log.", {
    diagnosis:
      "Your firstPages reads the log itself. Mend the pager, and do not replace it with a loop.",
  });
  insist(
    resume.mock.results.every(({ type }) => type === "return"),
    "resume() threw at the end of the log.",
    {
      diagnosis:
        "Your firstPages catches the UndefinedBehaviour, and in C++ there would be nothing to catch. The promise has to let its body end.",
    },
  );
});

test("cuts any log into pages", () =>
  agree({
    inputs: fc.record({ length: fc.nat(12), count: fc.nat(5) }),
    runs: 25,
    given,
    rule: PAGES,
    yours: (input) => run(yours, input),
    reference: (input) => run(reference, input),
    oracle: threes,
  }));
