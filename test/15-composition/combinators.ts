// What whenAll and whenAny both promise.

import { takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import { taughtIn } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import type { RawErrors } from "../support/runtime/body-slips.ts";
import { ERRORS_ARE_READ } from "../support/runtime/rules.ts";
import { type Causes, framed, insistOnTask, sceneOf } from "../support/runtime/scene.ts";
import { show } from "../support/steps.ts";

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
    "The work's value is lost on the way. A task that makes the race must await it, and pass its value on by coReturn.",
};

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
        "You hand that task on only once your own body runs, and a body may never run. Hand it on in the call itself.",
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
