import { test } from "vitest";
import { coAwait } from "../../kit/cpp/keywords.ts";
import { success, takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import * as referenceAll from "../../solutions/15-composition/1-when-all.ts";
import * as referenceTasks from "../14-tasks/reference.ts";
import { underRule } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { adviseOnRawErrors } from "../support/runtime/body-slips.ts";
import { sameAsNative, trialsOf } from "../support/runtime/plans.ts";
import { framed, STUCK, sceneOf } from "../support/runtime/scene.ts";
import { keepTidy } from "../support/runtime/tidy.ts";
import { show } from "../support/steps.ts";
import * as advice from "./1-when-all.advice.ts";
import {
  expectAnyResult,
  expectArrayUnchanged,
  expectErrorRead,
  expectSnapshot,
  expectToTakeFrames,
} from "./combinators.ts";
import * as executors from "../../chapters/14-tasks/2-executor.ts";
import { task, taskOf } from "../../chapters/14-tasks/4-event-loop.ts";
import { Group, whenAll } from "../../chapters/15-composition/1-when-all.ts";

keepTidy();
adviseOnRawErrors(advice.RAW_ERRORS);

const { RULES, WHY } = advice;
const reference = { ...referenceTasks, ...referenceAll };
const runtime = { ...executors, task, whenAll };

/** A group of children called a, b and so on, which sleep for these times. Its await has begun. */
function awaitedGroup(delays: number[], judge: any = () => undefined) {
  const scene = sceneOf(runtime);
  const group = new Group("a group of", judge);
  const children = delays.map((delay, at) => framed(scene.job("abc"[at], delay)));
  for (const child of children) group.add(child.task);
  const parent = framed(taskOf(group).named("the parent"));
  scene.watch(parent.task);
  scene.once(() => scene.executor.runNext());
  return { ...scene, group, parent: parent.frame, frames: children.map(({ frame }) => frame) };
}

/** Runs until the first child has finished. Returns who its continuation names, and runs nobody. */
function finishFirst({ executor, frames: [first], drive }) {
  const { continuation } = first.promise();
  insist(typeof continuation === "function", "A child has been started, with no continuation.", {
    diagnosis: WHY.putsContinuationOnFrame,
  });
  const successors: unknown[] = [];
  first.promise().continuation = () => void successors.push(continuation());
  drive(() => successors.length === 0 && executor.step());
  return successors[0];
}

test("add takes a task's frame, and does not start it", () => {
  underRule(RULES.add);
  const { job, expect } = sceneOf(runtime);
  const group = new Group("a group of", () => undefined);
  const { frame, task } = framed(job("a", 5));
  group.add(task);
  insist(group.subtasks.has(frame), "After add, the task's frame is not in subtasks.", {
    diagnosis: group.subtasks.size > 0 ? WHY.listsTaskAndNotItsFrame : WHY.listsNoChild,
  });
  expect([]);
  frame.destroy();
});

test("the await puts the children in the ready queue, oldest first", () => {
  underRule(RULES.start);
  const { executor, diary } = awaitedGroup([5, 5]);
  const { ready } = executor.snapshot();
  insist(
    ready.join() === "a,b",
    `A group of a and b is awaited, and the ready queue is ${show(ready)}.`,
    { diagnosis: advice.whyNotQueued(ready, diary.lines.includes("0 ms: a starts")) },
  );
  for (const child of [...executor.ready]) executor.withdraw(child);
  executor.destroy();
});

test("a child that finishes is taken out and destroyed, and then the judge is asked", () => {
  underRule(RULES.finish);
  const heard: any[] = [];
  const scene = awaitedGroup([5, 9], (outcome) => {
    const [child] = scene.frames;
    heard.push({ outcome, isListed: scene.group.subtasks.has(child), status: child.status });
  });
  finishFirst(scene);
  insist(
    heard.length === 1,
    `One child has finished, and the judge was asked ${heard.length} times.`,
    { diagnosis: heard.length === 0 ? WHY.asksJudgeOnlyAtEnd : WHY.asksJudgeTwice },
  );
  const [{ outcome, isListed, status }] = heard;
  expectSame(outcome, success("a"), {
    given: "what the judge was told of a child that returned 'a'",
    explain: ({ yours }) => yours === "a" && WHY.unwrapsForJudge,
  });
  insist(!isListed, "The judge was asked while the child was still in subtasks.", {
    diagnosis: WHY.asksJudgeBeforeChildHasLeft,
  });
  insist(status === "destroyed", "The judge was asked while the child's frame was still alive.", {
    diagnosis: WHY.neverDestroysFinishedChild,
  });
  scene.executor.destroy();
});

test("until the judge gives an outcome, nobody runs next", () => {
  underRule(RULES.next);
  const scene = awaitedGroup([5, 9]);
  const successor = finishFirst(scene);
  const isWoken = successor === scene.parent || scene.executor.ready.size > 0;
  insist(
    !successor && !isWoken,
    "The judge returned undefined, and the continuation named or woke a task.",
    { diagnosis: isWoken && WHY.alwaysReturnsParent },
  );
  scene.executor.destroy();
});

test("when the judge gives an outcome, the parent runs next", () => {
  underRule(RULES.next);
  const scene = awaitedGroup([5, 9], (outcome) => outcome);
  const successor = finishFirst(scene);
  insist(
    successor === scene.parent,
    "The judge gave an outcome, and the continuation did not return the parent.",
    { diagnosis: advice.whyNotParent(successor, scene.executor.ready.size > 0) },
  );
  scene.executor.destroy();
});

test("the await gives the judge's value, or throws its error", () => {
  underRule(RULES.result);
  for (const [verdict, result, causes] of [
    [success("enough"), "'enough'", advice.VERDICT],
    [success(undefined), "undefined", advice.VERDICT],
    [{ error: "no good" }, "throws 'no good'", advice.FAILED_VERDICT],
  ] as const) {
    const { finish, expectResult } = awaitedGroup([5], () => verdict);
    finish();
    expectResult(`5 ms: the result: ${result}`, {
      given: `a judge that returns ${show(verdict)}`,
      causes,
    });
  }
});

test("destroying a group cancels the children that are left", () => {
  underRule(RULES.destroy);
  const { executor, group, frames, settle } = awaitedGroup([5, 9]);
  settle();
  group.destroy();
  const left = frames.filter(({ status }) => status !== "destroyed").length;
  insist(
    left === 0,
    `A group was destroyed with two children asleep, and ${left} of them lived on.`,
    { diagnosis: WHY.onlyForgetsChildren },
  );
  executor.destroy();
});

test("a group that was never awaited destroys its children too", () => {
  underRule(RULES.destroy);
  const group = new Group("a group of", () => undefined);
  const { frame, task } = framed(sceneOf(runtime).job("a", 5));
  group.add(task);
  group.destroy();
  insist(
    frame.status === "destroyed",
    "A group was destroyed before its await had begun, and its child lived on.",
    { diagnosis: WHY.destroysOnlyStartedChildren },
  );
});

test("the judge is told each child's index", () => {
  underRule(RULES.index);
  const indexes: number[] = [];
  const { executor, group, job, finish } = awaitedGroup(
    [30, 10, 20],
    (_, at) => void indexes.push(at),
  );
  finish();
  insist(
    indexes.join() === "1,2,0",
    `The second child finished, then the third, then the first. Their indexes were ${show(indexes)}.`,
    { diagnosis: advice.INDEXES[indexes.join()] },
  );

  group.add(job("late", 1));
  insist(
    executor.ready.size === 1,
    "A task was added during the await, and is not in the ready queue.",
    { rule: RULES.late, diagnosis: WHY.doesNotStartLateChild },
  );
  finish();
  insist(
    indexes[3] === 3,
    `A fourth task was added after three had finished, and its index was ${indexes[3]}.`,
    { diagnosis: indexes[3] < 3 && WHY.numbersChildByHowManyAreLeft },
  );
  executor.destroy();
});

function allOf(...delays: number[]) {
  const { job, run } = sceneOf(runtime);
  return run(whenAll(delays.map((delay, at) => job("abc"[at], delay))));
}

test("whenAll gives all the values, when the last task has finished", () => {
  underRule(RULES.values);
  allOf(10, 20, 30).expectResult("30 ms: the result: [ 'a', 'b', 'c' ]", {
    given: "a, b and c, which take 10, 20 and 30 ms",
    causes: advice.ALL_VALUES,
  });
});

test("whenAll gives the values in the order of its tasks, however they finish", () => {
  underRule(RULES.values);
  allOf(30, 10, 20).expectResult("30 ms: the result: [ 'a', 'b', 'c' ]", {
    given: "a, b and c, which take 30, 10 and 20 ms",
    causes: advice.ORDERED_VALUES,
  });
});

test("whenAll counts a value of undefined", () => {
  underRule(RULES.values);
  const nothing = task(function* () {});
  sceneOf(runtime)
    .run(whenAll([nothing(), nothing()]))
    .expect(["0 ms: the result: [ undefined, undefined ]"], {
      causes: { [STUCK]: WHY.looksForGapsAmongValues },
    });
});

test("whenAll of nothing is an empty array", () => {
  underRule(RULES.empty);
  sceneOf(runtime)
    .run(whenAll([]))
    .expect(["0 ms: the result: []"], {
      causes: { [STUCK]: WHY.waitsForJudgeWhoWillNeverBeAsked },
    });
});

test("the first failure cancels the rest, before the parent hears of it", () => {
  underRule(RULES.failure);
  const { job, run } = sceneOf(runtime);
  const scene = run(whenAll([job("a", 30), job("b", 10, "throws"), job("c", 10, "throws")]));
  const given = "a, which takes 30 ms, and b and c, which would both throw at 10";
  scene.expectResult("10 ms: the result: throws 'b'", { given, causes: advice.FAILURE });
  expectErrorRead();
  const ends = scene.diary.lines.slice(4, -1).sort();
  expectSame(ends, ["10 ms: a is cancelled", "10 ms: c is cancelled"], { given });
});

test("any value can be a result, and any can be thrown", () => {
  underRule(`${RULES.values} ${RULES.failure}`);
  expectAnyResult(
    runtime,
    (task) => whenAll([task]),
    (value) => [value],
  );
});

test("each whenAll has an array of its own", () => {
  underRule(RULES.values);
  const { executor, job, finish } = sceneOf(runtime);
  const lists = [[job("a", 5)], [job("b", 5)], [], []];
  const results = lists.map((tasks) => executor.spawn(whenAll(tasks)));
  finish();
  insist(
    new Set(results.map((result) => result.get())).size === lists.length,
    "Two calls of whenAll gave the very same array.",
    { diagnosis: WHY.sharesValues },
  );
});

test("a clean-up that throws is reported, and the other children still go", () => {
  underRule(RULES.destroy);
  const { actor, job, run } = sceneOf(runtime);
  const fail = () => {
    throw "from a finally";
  };
  const clumsy = actor("clumsy", function* () {
    try {
      yield* coAwait(executors.sleep(9));
    } finally {
      fail();
    }
  });
  const { diary } = run(whenAll([job("a", 9), clumsy, job("b", 9), job("c", 1, "throws")]));
  expectSame(takeUnreadErrors(), ["from a finally"], { given: "the errors that were reported" });
  expectSame(diary.lines.filter((line) => line.endsWith("is cancelled")).length, 2);
});

test("a whenAll that is never awaited starts nothing, and takes its tasks with it", () =>
  expectToTakeFrames(runtime, (task) => whenAll([task]), RULES.frames));

test("the caller's array is left as it was", () => expectArrayUnchanged(runtime, whenAll));

test("a snapshot shows which children are wanted", () => {
  underRule(RULES.empty);
  expectSnapshot(runtime, "whenAll", "all of");
  const { frame } = framed(whenAll([]));
  const { name } = frame.promise();
  frame.destroy();
  insist(name === "whenAll", `whenAll([]) is named "${name}".`, {
    diagnosis: WHY.leavesEmptyCaseUnnamed,
  });
});

test("any program ends as it would with Promise.all, wherever it is cancelled", () => {
  underRule(`${RULES.values} The first to fail ends it.`);
  return agree(sameAsNative(runtime, reference, trialsOf(["inTurn", "catching", "whenAll"])));
});
