// What the functions that make one task of others all promise.

import { coReturn } from "../../kit/cpp/keywords.ts";
import { takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import { taughtIn } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import type { RawErrors } from "../support/runtime/body-slips.ts";
import { inWords } from "../support/runtime/diary.ts";
import { ERRORS_ARE_READ } from "../support/runtime/rules.ts";
import { type Causes, framed, insistOnTask, sceneOf } from "../support/runtime/scene.ts";
import { show, threw } from "../support/steps.ts";

const JUDGE =
  "A judge returns an outcome, which is { value } or { error }, or else undefined to wait on.";

export const JUDGE_ERRORS: RawErrors = [
  [
    /^Cannot use 'in' operator to search for 'error' in (?!undefined)/,
    {
      rule: taughtIn("15.1", JUDGE),
      diagnosis:
        "A bare value or error stands where an outcome should. Keep it in its box: pass on the outcome itself, or make one with success(…).",
    },
  ],
  [
    /^The final await threw/,
    {
      rule: taughtIn(
        "15.1",
        "Nothing may be thrown while a child finishes. A failure becomes the verdict, and the group's awaitResume throws it.",
      ),
      diagnosis:
        "A child's error was thrown, by unwrap or by a throw, in the judge or the continuation. Nobody can catch it there, so leave it in its box.",
    },
  ],
];

/** For a task that should end as a race does. */
export const RACE_IS_LOST: Causes = {
  "result: Task":
    "Your task gives the race itself as its value. Unlike a promise, a task that is returned is not awaited for you, so coAwait it first.",
  "result: undefined":
    "The work's value is lost on the way. The task that you return ends with none.",
};

export const FALSY_VALUE =
  "Other values come through, and this falsy one does not. Any value can be a result, so none can stand for something else, or be replaced by || or ??.";

const FALSY_ERROR =
  "Other errors come through, and this falsy one does not. Anything can be thrown, so never go by whether an error is truthy, or replace it by || or ??.";

const ERROR_AS_VALUE =
  "You take a value that is an Error for a failure. A task has failed only if it threw.";

/**
 * `wrap` makes a task that ends as the given one does, with `shape` applied to a value. Call this
 * once ordinary results have come through, since its diagnoses take that for granted.
 */
export function expectAnyResult(runtime, wrap, shape = (value: unknown) => value): void {
  const returns = runtime.task((value) => coReturn(value));
  // biome-ignore lint/correctness/useYield: it fails before it can wait
  const throws = runtime.task(function* (error) {
    throw error;
  });
  const expectEnd = (work, result: unknown, doing: string, diagnosis: string) =>
    sceneOf(runtime)
      .run(wrap(work))
      .expectResult(`0 ms: the result: ${inWords(result)}`, {
        given: `a task that ${doing}`,
        causes: { "": diagnosis },
      });
  for (const falsy of [undefined, null, 0, "", false]) {
    expectEnd(returns(falsy), shape(falsy), `returns ${show(falsy)}`, FALSY_VALUE);
    expectEnd(throws(falsy), threw(falsy), `throws ${show(falsy)}`, FALSY_ERROR);
  }
  const error = new Error("only a value");
  expectEnd(returns(error), shape(error), "returns an Error", ERROR_AS_VALUE);
}

export function expectArrayUnchanged(runtime, combine): void {
  const tasks = [sceneOf(runtime).job("a", 5)];
  combine(tasks).destroy();
  insist(tasks.length === 1, "The caller's array of tasks has been changed.", {
    rule: "The array is readonly: it belongs to the caller.",
    diagnosis: "You add to the array or take from it. Step through it with for…of.",
  });
}

/** `combine` makes one task of several, and must own them from then on. */
export function expectToTakeFrames(runtime, combine, rule: string): void {
  const { job, expect } = sceneOf(runtime);
  const { frame, task } = framed(job("a", 5));
  const combined = combine(task);
  insistOnTask(combined);
  combined.destroy();
  insist(
    frame.status === "destroyed",
    "Your task was destroyed before it had started, and the task that it was given was not.",
    {
      rule,
      diagnosis:
        "You hand that task on only once your own body runs, and a body may never run. A frame owns a task or a group that is its argument, but not one in a closure or an array.",
    },
  );
  expect([], { rule });
}

export function expectSnapshot(runtime, name: string, reason: string): void {
  const { executor, job, watch, settle } = sceneOf(runtime);
  watch(runtime[name]([job("a", 5), job("b", 5)]));
  settle();
  const [waiting] = executor.snapshot().waiting;
  executor.destroy();
  expectSame(
    waiting,
    { task: name, reason, tasks: ["a", "b"] },
    {
      rule: `The task is named "${name}", and waits for its children with the reason "${reason}".`,
      explain: ({ yours }) => {
        if (yours.task !== name)
          return "Your task still has the name of its body. A task's named(…) method sets another.";
        if (yours.tasks.length === 1)
          return "The task with that name only awaits another task. It should await the group itself.";
        return (
          yours.reason !== reason &&
          "The group has another reason. It is the first argument of new Group."
        );
      },
    },
  );
}

/** For after a child's error has come out of a group, and been read. */
export function expectErrorRead(): void {
  const [unread] = takeUnreadErrors();
  insist(
    unread === undefined,
    `The error ${show(unread)} was caught, and was then reported as unread too.`,
    {
      rule: ERRORS_ARE_READ,
      diagnosis:
        "You pass on a copy of the child's failure, so the original is never unwrapped. Pass on the very outcome that the child had.",
    },
  );
}
