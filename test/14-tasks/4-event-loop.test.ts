import { test } from "vitest";
import { UndefinedBehaviour } from "../../kit/cpp/fatal.ts";
import { coAwait, coReturn } from "../../kit/cpp/keywords.ts";
import { FutureError } from "../../kit/runtime/errors.ts";
import { Deadlock } from "../../kit/runtime/snapshot.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { castOf } from "../support/runtime/cast.ts";
import { PENDING } from "../support/runtime/diary.ts";
import { SET_UP_IS_TAKEN_DOWN } from "../support/runtime/rules.ts";
import { keepTidy } from "../support/runtime/tidy.ts";
import { show, step, threw, thrownBy } from "../support/steps.ts";
import * as advice from "./4-event-loop.advice.ts";
import { A_TURN, ONE_REQUEST, testTurns } from "./4-event-loop.turns.ts";
import { hostedOn, moves, timesWith } from "./hosted.ts";
import * as reference from "./reference.ts";
import { CppPromise } from "../../chapters/13-futures/1-shared-state.ts";
import { Future } from "../../chapters/13-futures/3-await.ts";
import * as executors from "../../chapters/14-tasks/2-executor.ts";
import * as yours from "../../chapters/14-tasks/4-event-loop.ts";

const AT_THE_END =
  "The promise gets the task's value or error, or any error from a turn. By then the executor has been destroyed, and no request is left.";
const WOKEN = "When the executor calls onChange between turns, the one request becomes soon.";

keepTidy();
adviseOn(advice.adviser);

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
    diagnosis: "The turn runs nothing. A task was ready when it began, and no runNext reached it.",
  });
  const { requests } = host;
  expectSame(await result(), 42, {
    explain: (difference) => advice.whyNoValue(difference, requests),
  });
  expectAsked("After the task has finished", "nothing", advice.AFTER_THE_END);
});

testTurns(runtime);

test("a wake-up from outside swaps the request for one soon", async () => {
  underRule(ONE_REQUEST);
  const promise = new CppPromise();
  const { host, executor, job, expectAsked, result } = hosted(() =>
    taskOf(promise.getFuture(Future)),
  );
  host.serve();
  expectAsked("With no task ready and no timer", "whenDrained", advice.WITH_NOTHING);
  underRule(WOKEN);
  executor.spawn(job("other", 5));
  expectAsked("After a spawn from outside", "soon", advice.afterAWakeUp("whenDrained", executor));
  host.serve();
  expectAsked(
    "After the turn in which that task sleeps for 5",
    "after 5",
    advice.AFTER_A_WOKEN_TURN,
  );
  promise.setValue(6);
  expectAsked("After a future has woken a task", "soon", advice.afterAWakeUp("after", executor));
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
    ["the task returns 0", () => task(() => coReturn(0))(), 0],
    ["the task throws undefined", throwing(undefined), threw(undefined)],
    ["runNext throws", throwing(fatal), threw(fatal)],
    ["the host drains", never],
  ] as const;
  for (const [ending, make, expected] of endings) {
    const { host, executor, expectAsked, result } = hosted(({ executor }) => {
      executor.spawn(never());
      return make();
    });
    host.serve();
    if (make === never) host.serve();
    const found = await result();
    if (make !== never)
      expectSame(found, expected, { given: `that ${ending}`, explain: advice.whyNotRejected });
    insist(executor.roots.size === 0, `When ${ending}, the other tasks are left alive.`, {
      diagnosis:
        "That way of ending does not call the executor's destroy(). Let every ending go through one function that does.",
    });
    expectAsked(`When ${ending}`, "nothing", advice.AFTER_THE_END);
  }
});

test("an executor that is destroyed from outside ends the run", async () => {
  underRule(WOKEN);
  const { host, executor, expectAsked, result } = hosted(never);
  host.serve();
  executor.destroy();
  // An answer that listens to its task's future may have finished already.
  if ((await result()) === PENDING) {
    expectAsked("After a destroy() from outside", "soon", advice.AFTER_A_DESTROY);
    host.serve();
  }
  underRule(AT_THE_END);
  expectSame(await result(), threw(new FutureError("broken_promise")), {
    given: "an executor that is destroyed while the task waits",
  });
  expectAsked("After the task has been destroyed", "nothing", advice.AFTER_THE_END);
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
    examples: [[["sleep", 0]]],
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
