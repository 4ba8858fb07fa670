import { test } from "vitest";
import { coAwait } from "../../kit/cpp/keywords.ts";
import { takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import { lazy as referenceLazy } from "../../solutions/14-tasks/1-lazy.ts";
import * as reference from "../../solutions/14-tasks/2-executor.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectResults, expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { castOf } from "../support/runtime/cast.ts";
import { keepTidy } from "../support/runtime/tidy.ts";
import { attempt, show, step, Threw, threw } from "../support/steps.ts";
import * as advice from "./2-executor.advice.ts";
import { testMethods } from "./2-executor.methods.ts";
import { Bench } from "./bench.ts";
import { eventsWith, programs, simulate } from "./turns.ts";
import { lazy } from "../../chapters/14-tasks/1-lazy.ts";
import * as yours from "../../chapters/14-tasks/2-executor.ts";

const IN_ORDER =
  "Ready tasks run in the order in which they were scheduled, and timers fire in order of time.";

keepTidy();
adviseOn(advice.adviser);

const { giveWay, sleep } = yours;
const cast = () => castOf({ ...yours, task: lazy });

const bench = () => new Bench(new yours.Executor());

testMethods(bench);

test("a sleep sets a timer, counted from the await", () => {
  underRule(
    "sleep's awaiter suspends its task for that long, counted from the await. Even 0 suspends.",
  );
  for (const delay of [5, 0]) {
    const { executor, task, expect, suspend } = bench();
    const awaiter = sleep(delay);
    executor.now = 10;
    const timers = `a at ${10 + delay}`;
    expect(
      `a awaits sleep(${delay})`,
      () => suspend(task("a"), awaiter),
      { now: 10, timers, returns: "suspends" },
      (seen) => advice.whyNoSleep(seen, delay),
    );
    insist(awaiter.reason === "a timer", `The awaiter's reason is ${show(awaiter.reason)}.`, {
      rule: 'sleep\'s awaiter has the reason "a timer".',
      diagnosis:
        "A deadlock's report needs those very words, in a property of the awaiter called reason.",
    });
  }
});

test("each sleep keeps its own delay, exactly", () => {
  underRule("sleep's awaiter suspends its task for that long, counted from the await.");
  const { task, expect, suspend } = bench();
  const [first] = [sleep(2.5), sleep(7)];
  expect(
    "sleep(2.5) and sleep(7) are made, and a awaits the first",
    () => suspend(task("a"), first),
    { timers: "a at 2.5" },
    ({ timers }) =>
      timers === "a at 7"
        ? "The two awaiters share a variable. Each needs its own delay."
        : /^a at [23]$/.test(timers) && "The time is rounded. The clock can hold any number.",
  );
});

test("sleep refuses a delay that is no delay", () => {
  underRule("sleep first checks its delay, by requireDelay.");
  const { task, suspend } = bench();
  expectResults(
    [-1, Number.NaN, Infinity].map((delay) =>
      attempt(`a awaits sleep(${delay})`, () => suspend(task("a"), sleep(delay))),
    ),
    Array(3).fill(threw(new RangeError())),
    {
      explain: ({ yours }) =>
        !(yours instanceof Threw) &&
        "This delay does not go through requireDelay. Call that before you make the awaiter.",
    },
  );
});

test("a task that gives way goes to the back of the ready queue", () => {
  underRule("giveWay's awaiter suspends its task, and schedules it.");
  const { executor, task, expect, suspend } = bench();
  executor.schedule(task("b"));
  expect(
    "a awaits giveWay()",
    () => suspend(task("a"), giveWay()),
    { ready: "b a", returns: "suspends" },
    advice.whyNoWayGiven,
  );
});

test("sleepers wake in order of time", () => {
  underRule(IN_ORDER);
  const { diary, job, watch, finish } = cast();
  watch(job("slow", 30), "first");
  watch(job("quick", 10, "throws"), "second");
  finish();
  diary.expect([
    "0 ms: slow starts",
    "0 ms: quick starts",
    "10 ms: quick throws",
    "10 ms: second: throws 'quick'",
    "30 ms: slow returns",
    "30 ms: first: 'slow'",
  ]);
});

test("giveWay lets the other ready tasks go first", () => {
  underRule(IN_ORDER);
  const { executor, diary, actor, finish } = cast();
  for (const name of "ab") {
    const counter = actor(name, function* () {
      for (const count of [0, 1]) {
        diary.note(`${name} ${count}`);
        yield* coAwait(giveWay());
      }
    });
    executor.spawn(counter);
  }
  finish();
  diary.expect(["a 0", "b 0", "a 1", "b 1"]);
});

test("any tasks take their turns in the right order, at the right times", () =>
  agree({
    inputs: programs,
    rule: IN_ORDER,
    runs: 30,
    yours: eventsWith(yours, lazy),
    reference: eventsWith(reference, referenceLazy),
    oracle: simulate,
  }));

test("an error in a task that nobody awaits is reported", () => {
  underRule("An error that nobody reads is reported.");
  const { executor, job, finish } = cast();
  executor.spawn(job("forgotten", 1, "throws"));
  finish();
  expectSame(takeUnreadErrors(), ["forgotten"]);
});

test("destroying the executor cancels its tasks, and breaks their promises", () => {
  underRule("Destroying the executor withdraws and destroys every unfinished task.");
  const { executor, diary, job, watch, settle } = cast();
  watch(job("a", 5));
  settle();
  executor.destroy();
  diary.expect(["0 ms: a starts", "0 ms: a is cancelled", "0 ms: the result: throws FutureError"]);
  expectResults([step("timers", executor.timers.size), step("roots", executor.roots.size)], [0, 0]);
});

test("onChange hears of a task that is scheduled, and of the end", () => {
  underRule("onChange is called when a task is scheduled, and on destroy.");
  const { executor, diary } = cast();
  executor.onChange = () => diary.note(`${executor.ready.size} ready`);
  executor.schedule(bench().task("a", () => diary.note("a runs")));
  executor.runNext();
  executor.destroy();
  diary.expect(["1 ready", "a runs", "0 ready"]);
});

test("a snapshot shows the clock, the queues and who waits for what", () => {
  underRule("A snapshot shows the ready queue, the timers and the reason of each awaiter.");
  const { executor, actor, job } = cast();
  const parent = actor("parent", () => coAwait(job("child", 5)));
  for (const root of [parent, job("child", 1)]) executor.spawn(root);
  executor.step();
  expectSame(Object.entries(executor.snapshot()), [
    ["now", 0],
    ["running", []],
    ["ready", ["child#2"]],
    ["timers", [{ task: "child", due: 5 }]],
    [
      "waiting",
      [
        { task: "parent", reason: "", tasks: ["child"] },
        { task: "child", reason: "a timer", tasks: [] },
      ],
    ],
  ]);
  executor.destroy();
});

test("on real time the clock moves by itself, until the executor is destroyed", () => {
  underRule("realTime puts the clock on real time until destroy.");
  const executor = new yours.Executor();
  let time = 5;
  executor.realTime = () => time;
  time = 7;
  executor.destroy();
  time = 9;
  expectSame(executor.now, 7);
});
