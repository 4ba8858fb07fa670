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
import { attempt, show, step, threw } from "../support/steps.ts";
import * as advice from "./2-executor.advice.ts";
import { Bench } from "./bench.ts";
import { eventsWith, programs, simulate } from "./turns.ts";
import { lazy } from "../../chapters/14-tasks/1-lazy.ts";
import * as yours from "../../chapters/14-tasks/2-executor.ts";

const ADVANCES =
  "advanceTo moves the clock on to that time, unless it is later already, and then schedules each task whose timer is due.";
const STEPS =
  "A step runs one task or, only if none is ready, advances to the first timer. It returns whether there was anything to do.";
const IN_ORDER =
  "Ready tasks run in the order in which they were scheduled, and timers fire in order of time.";

keepTidy();
adviseOn(advice.adviser);

const { giveWay, sleep } = yours;
const cast = () => castOf({ ...yours, task: lazy });

const bench = () => new Bench(new yours.Executor());

test("scheduleAt sets a timer, for a time on the clock", () => {
  underRule("scheduleAt(task, due) puts the task on the timers, until the clock reaches due.");
  const { executor, task, expect } = bench();
  executor.now = 10;
  expect(
    "scheduleAt(a, 15)",
    () => executor.scheduleAt(task("a"), 15),
    { now: 10, timers: "a at 15" },
    advice.whyNoTimer,
  );
});

test("runNext runs one ready task, the oldest", () => {
  underRule(
    "runNext takes the first task out of the ready queue, resumes it, and returns whether there was one.",
  );
  const { executor, task, expect } = bench();
  for (const name of "ab") executor.schedule(task(name));
  const runNext = () => executor.runNext();
  expect("runNext()", runNext, { ran: "a", ready: "b", returns: true }, advice.whyNotRun);
  expect("runNext()", runNext, { ran: "b", returns: true }, advice.whyNotRun);
  expect("runNext()", runNext, { returns: false }, advice.whyNotRun);
});

test("a task has left the ready queue by the time that it runs", () => {
  underRule("runNext takes the task from the ready queue, and then resumes it.");
  const { executor, task, expect } = bench();
  const again = task("a", () => executor.schedule(again));
  executor.schedule(again);
  expect(
    "runNext(), in which a schedules itself",
    () => executor.runNext(),
    { ran: "a", ready: "a" },
    ({ ready }) =>
      ready === "" &&
      "runNext removes the task after resuming it, which undoes its request to run again. Remove it first.",
  );
});

test("advanceTo moves the clock on, and never back", () => {
  underRule(ADVANCES);
  const { executor, expect } = bench();
  for (const [time, now] of [
    [4, 4],
    [9, 9],
    [2, 9],
  ]) {
    expect(
      `advanceTo(${time})`,
      () => executor.advanceTo(time),
      { now },
      (seen) => advice.whyWrongTime(seen.now, time),
    );
  }
});

test("advanceTo schedules every timer that is due, and runs none", () => {
  underRule(ADVANCES);
  const { executor, task, expect } = bench();
  for (const [name, due] of Object.entries({ c: 9, a: 5, b: 6, d: 10 }))
    executor.scheduleAt(task(name), due);
  adviseOn(({ name }) => name === "Runaway" && { diagnosis: advice.whyEndless(executor) });
  let changes = 0;
  executor.onChange = () => changes++;
  expect(
    "advanceTo(9)",
    () => executor.advanceTo(9),
    { now: 9, ready: "a b c", timers: "d at 10" },
    advice.whyNotFired,
  );
  insist(changes > 0, "Three timers fired, and onChange was not called.", {
    rule: "onChange is called whenever a task is scheduled.",
    diagnosis:
      "advanceTo adds to the ready queue by hand. schedule() does that, and tells onChange too.",
  });
});

test("a timer that is due fires, even if the clock does not move", () => {
  underRule(ADVANCES);
  for (const time of [9, 2]) {
    const { executor, task, expect } = bench();
    executor.now = 9;
    executor.scheduleAt(task("a"), 9);
    expect(
      `advanceTo(${time})`,
      () => executor.advanceTo(time),
      { now: 9, ready: "a" },
      ({ ready }) =>
        ready === "" &&
        (time === 9
          ? "advanceTo gives up when the clock has no need to move. A timer may be due all the same, as sleep(0)'s is."
          : "advanceTo goes by the time that it was given. When the clock is later than that, the clock says what is due."),
    );
  }
});

test("the clock jumps only when nothing is ready", () => {
  underRule(STEPS);
  const { executor, task, expect } = bench();
  executor.now = 10;
  executor.scheduleAt(task("sleeper"), 15);
  for (const name of "ab") executor.schedule(task(name));
  const expectStep = (state) =>
    expect("step()", () => executor.step(), state, advice.whyMisstepped);
  expectStep({ now: 10, ran: "a", ready: "b", timers: "sleeper at 15", returns: true });
  expectStep({ now: 10, ran: "b", timers: "sleeper at 15", returns: true });
  expectStep({ now: 15, ready: "sleeper", returns: true });
  expectStep({ now: 15, ran: "sleeper", returns: true });
  expectStep({ now: 15, returns: false });
});

test("a task that is withdrawn never runs, whether it was ready or asleep", () => {
  underRule("withdraw forgets one task, whether it is ready, asleep or neither.");
  const { executor, task, expect } = bench();
  const [a, b, c, d] = [..."abcd"].map((name) => task(name));
  for (const ready of [a, b]) executor.schedule(ready);
  for (const asleep of [c, d]) executor.scheduleAt(asleep, 5);
  const expectWithdrawn = (leaver, timers) =>
    expect(
      `withdraw(${leaver.name})`,
      () => executor.withdraw(leaver),
      { ready: "a", timers },
      (seen) => advice.whyNotWithdrawn(seen, leaver.name),
    );
  expectWithdrawn(b, "c at 5, d at 5");
  expectWithdrawn(d, "c at 5");
  expectWithdrawn(b, "c at 5");
});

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

test("sleep refuses a delay that is no delay", () => {
  underRule("sleep first checks its delay, by requireDelay.");
  expectResults(
    [-1, Number.NaN, Infinity].map((delay) => attempt(`sleep(${delay})`, () => void sleep(delay))),
    Array(3).fill(threw(new RangeError())),
    {
      explain: () =>
        "The call of sleep does not go through requireDelay. Call that before you make the awaiter.",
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
