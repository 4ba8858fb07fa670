import { test } from "vitest";
import { coAwait } from "../../kit/cpp/keywords.ts";
import { nothingToRace, TimedOut } from "../../kit/runtime/errors.ts";
import * as referenceAll from "../../solutions/15-composition/1-when-all.ts";
import * as referenceAny from "../../solutions/15-composition/2-when-any.ts";
import * as referenceTasks from "../14-tasks/reference.ts";
import { taughtIn, underRule } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { adviseOnRawErrors, forbidQuietSlips } from "../support/runtime/body-slips.ts";
import { sameAsNative, trialsOf } from "../support/runtime/plans.ts";
import { STUCK, sceneOf } from "../support/runtime/scene.ts";
import { keepTidy } from "../support/runtime/tidy.ts";
import { outcome, Threw, threw, thrownBy } from "../support/steps.ts";
import {
  expectAnyResult,
  expectArrayUnchanged,
  expectErrorRead,
  expectSnapshot,
  expectToTakeFrames,
  JUDGE_ERRORS,
  RACE_IS_LOST,
} from "./combinators.ts";
import * as executors from "../../chapters/14-tasks/2-executor.ts";
import { task } from "../../chapters/14-tasks/4-event-loop.ts";
import { whenAll } from "../../chapters/15-composition/1-when-all.ts";
import { whenAny, withTimeout } from "../../chapters/15-composition/2-when-any.ts";
import syntax from "../../chapters/15-composition/2-when-any.ts?syntax";

keepTidy();
forbidQuietSlips(syntax);
adviseOnRawErrors(JUDGE_ERRORS);

const reference = { ...referenceTasks, ...referenceAll, ...referenceAny };
const runtime = { ...executors, task, whenAll, whenAny, withTimeout };

const FIRST =
  "whenAny gives a task. That runs its tasks at once, and ends as the first to finish does, with its value or its error.";
const IN_TIME = "withTimeout gives a task that ends as the work does, if that is in time.";
const LATE =
  "Work that is still going after that many milliseconds is cancelled, and withTimeout throws new TimedOut(milliseconds).";

test("whenAny gives the first value, and cancels the losers", () => {
  underRule(FIRST);
  const { job, run } = sceneOf(runtime);
  const scene = run(whenAny([job("hare", 30), job("tortoise", 20)]));
  const given = "a hare that takes 30 ms, and a tortoise that takes 20";
  const starts = scene.diary.lines.filter((line) => /^0 ms: \w+ starts/.test(line));
  insist(starts.length === 2, `Of two runners, ${starts.length} started at once.`, {
    diagnosis:
      "Not every task reaches the group. Each must be in it by the time that it is awaited.",
  });
  insist(starts[0].includes("hare"), "The second runner started before the first.", {
    rule: taughtIn("15.1", "A group's children start in order."),
  });
  scene.expectResult("20 ms: the result: 'tortoise'", {
    given,
    causes: {
      [STUCK]: "Your judge never gives a verdict. It has to return the outcome that it is told of.",
      "30 ms":
        "Your judge waits on after the first task has finished. Any outcome at all ends a race, whichever task it is from.",
      "{ value:":
        "Your judge wraps the outcome in another. It is an outcome already, so return it as it is.",
    },
  });
  scene.expectOnly(
    /hare is|result/,
    ["20 ms: hare is cancelled", "20 ms: the result: 'tortoise'"],
    { given },
  );
});

test("an error can win", () => {
  underRule(FIRST);
  const { job, run } = sceneOf(runtime);
  run(whenAny([job("a", 30), job("b", 20, "throws")])).expectResult(
    "20 ms: the result: throws 'b'",
    {
      given: "a, which returns at 30 ms, and b, which throws at 20",
      causes: {
        "30 ms":
          "Your judge passes over a failure and waits for a value, as Promise.any does. This is Promise.race: a failure is a verdict too.",
        "throws { error": "You wrap the winner's failure in another. Return it as it is.",
        "result: throws": false,
        "20 ms: the result":
          "Your judge turns the winner's failure into a success. Return the outcome just as it came.",
      },
    },
  );
  expectErrorRead();
});

test("a task that gives nothing can win, before the next has started", () => {
  underRule(FIRST);
  const { job, run } = sceneOf(runtime);
  run(whenAny([task(function* () {})(), job("b", 5)])).expect(["0 ms: the result: undefined"], {
    given: "a task that ends at once, and then b",
    causes: {
      "b starts":
        "Your judge takes a value of undefined for no result. Any outcome wins, whatever is in it.",
    },
  });
});

test("a race may be won by any value, and any error", () => {
  underRule(FIRST);
  expectAnyResult(runtime, (task) => whenAny([task]));
});

test("a race with no runners is refused", () => {
  underRule("With no tasks, the call of whenAny itself throws nothingToRace().");
  const result = outcome(() => whenAny([]));
  insist(result instanceof Threw, "whenAny([]) did not throw.", {
    diagnosis:
      result instanceof Error
        ? "You return the error. nothingToRace() only makes it, and you have to throw it."
        : "No check in the call catches this. An empty array is truthy, and a check in a task's body does not run until that task starts.",
  });
  expectSame(`${thrownBy(result)}`.split("\n")[0], `${nothingToRace()}`, {
    explain: () =>
      "You throw something else. The error to throw is the one that nothingToRace() makes.",
  });
});

test("a race with one runner is still a race", () => {
  underRule('whenAny takes the tasks\' frames, and gives a task that is named "whenAny".');
  const only = sceneOf(runtime).job("a", 5);
  const race = whenAny([only]);
  race.destroy();
  insist(race !== only, "whenAny([a]) gave back a itself.", {
    diagnosis:
      "Your short cut for one task leaves its frame with the caller, under its own name. A group of one needs no special case.",
  });
});

test("a whenAny that is never awaited takes its tasks with it", () =>
  expectToTakeFrames(
    runtime,
    (task) => whenAny([task]),
    "whenAny takes the tasks' frames when it is called.",
  ));

test("the caller's array is left as it was", () => expectArrayUnchanged(runtime, whenAny));

test("a snapshot shows the race", () => expectSnapshot(runtime, "whenAny", "any of"));

/** Runs work that takes `length` under a timeout of `limit`. */
function timed(length: number, limit: number, ending?: "throws") {
  const { job, run } = sceneOf(runtime);
  const given = `work that takes ${length} ms, and a limit of ${limit}`;
  return { ...run(withTimeout(job("a", length, ending), limit)), given };
}

test("work that is in time gives its result, and leaves no timer", () => {
  underRule(IN_TIME);
  const { executor, expectResult, given } = timed(10, 99);
  expectResult("10 ms: the result: 'a'", {
    given,
    causes: {
      "0 ms: the result: undefined":
        "Your task ends at once, with no value. Something that it makes, the race or the sleep, is never awaited.",
      ...RACE_IS_LOST,
      "10 ms": false,
      "99 ms":
        "You wait for the timer even when the work has finished. The two must race, in a whenAny.",
      "0 ms: the result: throws TimedOut":
        "Your timer ends without waiting. No sleep(milliseconds) is awaited before it throws.",
    },
  });
  insist(
    executor.now === 10,
    `The result came at 10 ms, and a timer ran on until ${executor.now}.`,
  );
  timed(10, 99, "throws").expectResult("10 ms: the result: throws 'a'", {
    given: "work that throws 'a' in time",
    causes: { "10 ms": "You catch the work's own error, and it is lost. Let it through." },
  });
});

test("work that is late is cancelled, and the timeout is thrown", () => {
  underRule(LATE);
  const { executor, actor, job, run } = sceneOf(runtime);
  let result: unknown;
  const caller = actor("the caller", function* () {
    try {
      result = yield* coAwait(withTimeout(job("a", 99), 10));
    } catch (error) {
      result = threw(error);
    }
  });
  const scene = run(caller);
  const given = "work that takes 99 ms, and a limit of 10";
  insist(executor.now === 10, `Given ${given}, the end came at ${executor.now} ms.`, {
    diagnosis:
      executor.now === 99
        ? "No timer went off in time. Nothing ended the race at the limit."
        : "Your timer sleeps for the wrong time. sleep takes milliseconds, just as withTimeout does.",
  });
  expectSame(result, threw(new TimedOut(10)), {
    given,
    explain: ({ yours }) => {
      const error = thrownBy(yours);
      if (!(yours instanceof Threw))
        return "Your timer wins the race by returning. To make the race fail, it has to throw.";
      if (error instanceof TimedOut)
        return "TimedOut takes the limit itself, as a number, and words its own message.";
      return (
        !(error instanceof TypeError || error instanceof ReferenceError) &&
        "Your timer throws something that is not a new TimedOut, so callers could not tell it from a fault."
      );
    },
  });
  scene.expectOnly(/ a /, ["0 ms: a starts", "10 ms: a is cancelled"], { given });
});

test("work that is in time may give any value, and throw any error", () => {
  underRule(IN_TIME);
  expectAnyResult(runtime, (work) => withTimeout(work, 5));
});

test("a limit of 0 is a limit", () => {
  underRule(LATE);
  const { expectResult, given } = timed(5, 0);
  expectResult("0 ms: the result: throws TimedOut", {
    given,
    causes: { "5 ms": "You take a limit of 0 to mean that there is none." },
  });
});

test("a sleep of just that length is in time", () => {
  underRule("Work that is a single sleep of just the limit's length is in time.");
  for (const length of [10, 0]) {
    const { expectResult, given } = timed(length, length);
    expectResult(`${length} ms: the result: 'a'`, {
      given,
      causes: {
        TimedOut:
          "Your timer gets going before the work. Runners start in order, and of two timers that are due together, the one that was set first fires first.",
      },
    });
  }
});

test("the time counts from when the task starts", () => {
  underRule("The time counts from when the task that withTimeout returns is started.");
  const { actor, job, run } = sceneOf(runtime);
  const later = actor("main", function* () {
    const limited = withTimeout(job("a", 99), 10);
    yield* coAwait(executors.sleep(5));
    yield* coAwait(limited);
  });
  run(later).expectResult("15 ms: the result: throws TimedOut", {
    given: "a limit of 10, made at 0 ms and started at 5",
  });
});

test("each timeout has a limit of its own", () => {
  underRule(LATE);
  const { job, watch, finish, expectOnly } = sceneOf(runtime);
  for (const limit of [10, 20]) watch(withTimeout(job("a", 99), limit), `limit ${limit}`);
  finish();
  expectOnly(/limit/, ["10 ms: limit 10: throws TimedOut", "20 ms: limit 20: throws TimedOut"], {
    given: "limits of 10 and 20, which start together",
    causes: {
      TimedOut: "Both timeouts use one limit. Pass each call's milliseconds to its own timer.",
    },
  });
});

test("work that never gets to start is destroyed all the same", () =>
  expectToTakeFrames(
    runtime,
    (work) => withTimeout(work, 5),
    "withTimeout takes the work's frame when it is called.",
  ));

test("any program ends as it would with Promise.race, wherever it is cancelled", () => {
  underRule(
    "A race ends as its first runner does, and the losers are cancelled before any other task runs.",
  );
  const trials = trialsOf(["inTurn", "catching", "whenAll", "withTimeout", "whenAny"]);
  return agree(sameAsNative(runtime, reference, trials));
});
