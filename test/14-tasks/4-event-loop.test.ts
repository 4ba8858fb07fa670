import { test } from "vitest";
import { UndefinedBehaviour } from "../../kit/cpp/fatal.ts";
import { coAwait, coReturn } from "../../kit/cpp/keywords.ts";
import { Deadlock } from "../../kit/runtime/snapshot.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { castOf } from "../support/runtime/cast.ts";
import { SET_UP_IS_TAKEN_DOWN } from "../support/runtime/rules.ts";
import { keepTidy } from "../support/runtime/tidy.ts";
import { show, step, threw, thrownBy } from "../support/steps.ts";
import * as advice from "./4-event-loop.advice.ts";
import { hostedOn, moves, timesWith } from "./hosted.ts";
import * as reference from "./reference.ts";
import { CppPromise } from "../../chapters/13-futures/1-shared-state.ts";
import { Future } from "../../chapters/13-futures/3-await.ts";
import * as executors from "../../chapters/14-tasks/2-executor.ts";
import * as yours from "../../chapters/14-tasks/4-event-loop.ts";

const A_TURN =
  "A turn fires the timers that are due, and runs as many tasks as are then ready, stopping if the task has finished.";
const ONE_REQUEST =
  "Between turns there is exactly one request: soon if a task is ready, otherwise after for the first timer, otherwise whenDrained.";
const AT_THE_END =
  "The promise gets the task's value or error, or any error from a turn. By then the executor has been destroyed, and no request is left.";

keepTidy();
adviseOn(advice.adviser);

const { giveWay, sleep } = executors;
const { task, taskOf } = yours;
const runtime = { ...executors, ...yours, CppPromise, Future };
const hosted = (make) => hostedOn(runtime, make);
const never = () => taskOf(new CppPromise().getFuture(Future));

test("the task is spawned, and waits for the host to give it a turn", () => {
  underRule(
    "runToPromise spawns the task, and runs it in turns, each of which is called by the host.",
  );
  const { executor, diary, expectAsked } = hosted(({ job }) => job("a", 5));
  insist(diary.lines.length === 0, "The task had started by the time that runToPromise returned.", {
    diagnosis:
      "Your code takes the first turn itself. Give the function to host.soon, without calling it.",
  });
  insist(
    executor.ready.size > 0,
    "No task was ready on the executor that runToPromise was given.",
    {
      diagnosis: "Spawn the task during the call, on the executor that is the second parameter.",
    },
  );
  expectAsked("After the call", "soon", advice.AFTER_THE_CALL);
  executor.destroy();
});

test("the task's value resolves the promise, and nothing more is asked", async () => {
  underRule(AT_THE_END);
  const { host, executor, expectAsked, result } = hosted(() => task(() => coReturn(42))());
  host.serve();
  insist(executor.ready.size === 0, "After the first turn, the task had not run.", {
    rule: A_TURN,
    diagnosis:
      "The turn runs nothing. Call runNext once for each task that is ready, as counted by ready.size.",
  });
  const { requests } = host;
  expectSame(await result(), 42, {
    explain: (difference) => advice.whyNoValue(difference, requests),
  });
  expectAsked("After the task has finished", "nothing", advice.AFTER_THE_END);
});

test("the executor's clock carries on from where it was, at the host's pace", () => {
  underRule("The executor's realTime carries its clock on from where it was, at the host's pace.");
  let times: number[] = [];
  const { host, executor } = hosted(({ executor, actor }) => {
    executor.advanceTo(100);
    return actor("a", function* () {
      const before = executor.now;
      host.clock.now += 7;
      times = [before, executor.now];
      yield* [];
    });
  });
  host.serve();
  executor.destroy();
  expectSame(times, [100, 107], {
    given: "a clock at 100 and a host's at 1000, the clock before and after 7 ms of work",
    explain: () => advice.whyWrongTime(times),
  });
});

test("a task that keeps giving way cannot keep the host out", () => {
  underRule(A_TURN);
  let laps = 0;
  const { host, executor, expectAsked } = hosted(({ actor }) =>
    actor("a", function* () {
      while (++laps < 5) yield* coAwait(giveWay());
    }),
  );
  host.serve();
  insist(laps === 1, `One task was ready when the turn began, and the turn ran it ${laps} times.`, {
    diagnosis:
      "The turn runs tasks that become ready during it. Count first, and run only as many as were ready when it began.",
  });
  underRule(ONE_REQUEST);
  expectAsked("After a turn that leaves a task ready", "soon", advice.WITH_A_TASK_READY);
  executor.destroy();
});

test("a turn runs every task that was ready, until the main one has finished", () => {
  underRule(A_TURN);
  const { executor, host, diary, job } = hosted(({ executor, job, note }) => {
    for (const name of "ab") executor.spawn(job(name, 1));
    return task(function* () {
      note("main starts");
      yield* [];
    })();
  });
  executor.spawn(job("c", 1));
  host.serve();
  const started = diary.lines.flatMap((line) => line.match(/\w+(?= starts)/) ?? []);
  executor.destroy();
  expectSame(started, ["a", "b", "main"], {
    given: "a, b, main and c in the ready queue, the tasks that one turn runs",
    explain: ({ index }) =>
      index < 3
        ? "The turn stops too soon. Keep ready.size in a variable before the loop, since it shrinks, and run that many."
        : "The turn goes on after the main task has finished. Look at its future before each runNext.",
  });
});

test("a sleep asks the host for the time that is left, and again if woken early", () => {
  underRule(ONE_REQUEST);
  const { host, executor, diary, expectAsked } = hosted(({ executor, job }) => {
    executor.advanceTo(100);
    return job("a", 50);
  });
  host.serve();
  expectAsked("With the clock at 100 and a timer for 150", "after 50", advice.WITH_A_TIMER);
  host.clock.now += 20;
  host.serve();
  insist(diary.lines.length === 1, "The host called back 30 ms early, and the sleep ended.", {
    rule: A_TURN,
    diagnosis:
      "Your code takes it that the timer is due whenever after calls back. Fire only those that the clock has reached.",
  });
  expectAsked("After a turn that came 30 ms early", "after 30");
  executor.destroy();
});

test("a turn fires the timers that are due, and runs their tasks", () => {
  underRule(A_TURN);
  const { host, executor, diary, expectAsked } = hosted(({ actor, note }) =>
    actor("a", function* () {
      yield* coAwait(sleep(5));
      note("awake");
      yield* coAwait(sleep(8));
    }),
  );
  host.serve();
  host.clock.tick();
  insist(diary.lines.length > 0, "A turn came when the timer was due, and its task did not run.", {
    diagnosis:
      executor.ready.size > 0
        ? "The timer fires too late for its task to be counted. Fire the timers first, and then count."
        : "Nothing fires the timers. realTime only moves the clock: begin each turn with advanceTo(executor.now).",
  });
  underRule(ONE_REQUEST);
  expectAsked(
    "After a turn that fired a timer, and set one for 8 ms",
    "after 8",
    advice.AFTER_A_TIMER,
  );
  executor.destroy();
});

test("a wake-up from outside swaps the request for one soon", async () => {
  underRule("When the executor calls onChange between turns, the one request becomes soon.");
  const promise = new CppPromise();
  const { host, executor, job, expectAsked, result } = hosted(() =>
    taskOf(promise.getFuture(Future)),
  );
  host.serve();
  underRule(ONE_REQUEST);
  expectAsked("With no task ready and no timer", "whenDrained", advice.WITH_NOTHING);
  underRule("When the executor calls onChange between turns, the one request becomes soon.");
  executor.spawn(job("other", 5));
  expectAsked("After a spawn from outside", "soon", advice.afterAWakeUp("whenDrained"));
  host.serve();
  expectAsked(
    "After the turn in which that task sleeps for 5",
    "after 5",
    advice.AFTER_A_WOKEN_TURN,
  );
  promise.setValue(6);
  expectAsked("After a future has woken a task", "soon", advice.afterAWakeUp("after"));
  executor.spawn(job("another", 5));
  expectAsked("After a second wake-up before the turn", "soon", advice.AFTER_TWO_WAKE_UPS);
  host.serve();
  expectSame(await result(), 6);
  executor.destroy();
});

test("a host that drains means a deadlock", async () => {
  underRule("A call from whenDrained means a Deadlock, made from a snapshot of that moment.");
  const { host, executor, result } = hosted(never);
  host.serve();
  host.serve();
  const found = await result();
  const error = thrownBy(found);
  executor.destroy();
  insist(
    error instanceof Deadlock,
    `After whenDrained had called back, the promise was: ${show(found).split("\n")[0]}`,
    {
      diagnosis: advice.whyNoDeadlock(found),
    },
  );
  expectSame(error.waiting, [{ task: "taskOf", reason: "a future or a promise", tasks: [] }], {
    explain: () =>
      error.waiting.length === 0 &&
      "The report is empty. Make the Deadlock before the executor is destroyed.",
  });
});

test("however it ends, the other tasks are cancelled and no request is left", async () => {
  underRule(AT_THE_END);
  const fatal = new UndefinedBehaviour("A mistake", "anything may happen");
  const throwing = (error) => () =>
    task(() =>
      coAwait({
        awaitReady: () => false,
        awaitSuspend() {
          throw error;
        },
      }),
    )();
  const endings = [
    ["the task returns", () => task(() => coReturn(6))(), 6],
    ["the task throws", throwing("oops"), threw("oops")],
    ["runNext throws", throwing(fatal), threw(fatal)],
    ["the host drains", never],
  ] as const;
  for (const [ending, make, expected] of endings) {
    const { host, executor, expectAsked, result } = hosted(({ executor }) => {
      executor.spawn(never());
      return make();
    });
    host.serve();
    if (!expected) host.serve();
    const found = await result();
    if (expected)
      expectSame(found, expected, { given: `that ${ending}`, explain: advice.whyNotRejected });
    insist(executor.roots.size === 0, `When ${ending}, the other tasks are left alive.`, {
      diagnosis:
        "That way of ending does not call the executor's destroy(). Let every ending go through one function that does.",
    });
    expectAsked(`When ${ending}`, "nothing", advice.AFTER_THE_END);
  }
});

test("two runs do not disturb each other", async () => {
  underRule(ONE_REQUEST);
  const runs = ["a", "b"].map((name) => hosted(({ job }) => job(name, 5)));
  for (const { host } of runs) host.serve();
  for (const { executor, job } of runs) executor.spawn(job("other", 9));
  for (const { expectAsked } of runs) {
    expectAsked("With two runs, each woken from outside", "soon", [
      [/./, "The two runs share a variable. Keep all the state inside runToPromise."],
    ]);
  }
  for (const { host } of runs) host.clock.run();
  expectSame(await Promise.all(runs.map(({ result }) => result())), ["a", "b"]);
});

test("any mixture of timers and outside events takes just as long as it must", () =>
  agree({
    inputs: moves,
    rule: ONE_REQUEST,
    runs: 20,
    yours: timesWith(runtime),
    reference: timesWith(reference),
    oracle: (script) => [
      ...script.map(([kind, delay], at) =>
        step(
          `${kind} ${delay}`,
          script.slice(0, at + 1).reduce((sum, move) => sum + move[1], 0),
        ),
      ),
      step("result", undefined),
      step("requests", "nothing"),
    ],
  }));

test("a task stops listening to a future when it is cancelled", () => {
  underRule(SET_UP_IS_TAKEN_DOWN);
  const { executor, settle } = castOf(runtime);
  const promise = new CppPromise();
  executor.spawn(taskOf(promise.getFuture(Future)));
  settle();
  executor.destroy();
  promise.setValue(6);
  expectSame(executor.ready.size, 0);
});

test("neither a ready future nor a task needs the executor's help", () => {
  underRule("An await of a ready future, or of a task, does not go through the ready queue.");
  const { executor } = castOf(runtime);
  const promise = new CppPromise();
  promise.setValue(6);
  const result = executor.spawn(taskOf(taskOf(promise.getFuture(Future))));
  executor.runNext();
  expectSame(result.get(), 6);
});

test("a task is named after its body", () => {
  underRule("A task takes its name from its body.");
  const { executor } = castOf(runtime);
  executor.spawn(task(function* named() {})());
  executor.spawn(task(function* () {})());
  expectSame(executor.snapshot().ready, ["named", "task"]);
  executor.destroy();
});

test("on Node's loop, tasks and native promises await each other", async () => {
  underRule("A native await runs a task by runToPromise, on Node's own event loop.");
  const times = task(function* (factor, other) {
    return yield* coReturn(factor * (yield* coAwait(Promise.resolve(other))));
  });
  expectSame(await times(6, taskOf(Promise.resolve(7))), 42);
  const fails = task(function* () {
    yield* coAwait(Promise.reject("oops"));
  });
  expectSame(await fails().then(undefined, threw), threw("oops"));
});
