import fc from "fast-check";
import { test, vi } from "vitest";
import { UndefinedBehaviour } from "../../kit/cpp/fatal.ts";
import { coAwait, coReturn } from "../../kit/cpp/keywords.ts";
import { Deadlock } from "../../kit/runtime/snapshot.ts";
import { wake } from "../../kit/runtime/tasks.ts";
import { lazy as referenceLazy } from "../../solutions/14-tasks/1-lazy.ts";
import * as referenceExecutor from "../../solutions/14-tasks/2-executor.ts";
import * as reference from "../../solutions/14-tasks/3-sync-wait.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { allowSteps } from "../support/cost.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { castOf } from "../support/runtime/cast.ts";
import { intercept } from "../support/runtime/intercept.ts";
import { keepTidy, tidily } from "../support/runtime/tidy.ts";
import { outcome, show, step, threw, thrownBy } from "../support/steps.ts";
import * as advice from "./3-sync-wait.advice.ts";
import { Delivery } from "../../chapters/09-awaiters/3-await.ts";
import { Future } from "../../chapters/13-futures/3-await.ts";
import { lazy } from "../../chapters/14-tasks/1-lazy.ts";
import * as executors from "../../chapters/14-tasks/2-executor.ts";
import { syncWait } from "../../chapters/14-tasks/3-sync-wait.ts";

const WAITS =
  "syncWait spawns the task, steps the executor until it has finished, and returns its value or throws its error.";
const DEADLOCK =
  "If the executor runs out of things to do first, syncWait throws a Deadlock, made from a snapshot of that moment.";

const MANY_STEPS = 2 ** 20;

keepTidy();
adviseOn(({ message }) => ({ diagnosis: advice.whyEndless(message, hasUsedThen) }));

/** Whether the latest syncWait has asked for a callback that cannot come until it has returned. */
let hasUsedThen = false;
intercept(
  Future.prototype,
  "then",
  (then) =>
    function (...handlers) {
      hasUsedThen = true;
      return then.apply(this, handlers);
    },
);

const runtime = { ...executors, task: lazy, syncWait };

/** Waits for the task that `make` returns, and tells what was asked of the executor. */
function waitFor(make) {
  const cast = castOf(runtime);
  const { executor } = cast;
  const task = make(cast);
  const spawn = vi.spyOn(executor, "spawn");
  const destroy = vi.spyOn(executor, "destroy");
  hasUsedThen = false;
  const result = outcome(() => syncWait(task, executor));
  const future = spawn.mock.results[0]?.value;
  const isDestroyed = destroy.mock.calls.length > 0;
  // One test alone is about the clean-up.
  executor.destroy();
  return { ...cast, result, future, isDestroyed };
}

const stuck = ({ actor }) => {
  const parcel = Object.assign(new Delivery(), { reason: "a parcel" });
  return actor("main", () => coAwait(actor("porter", () => coAwait(parcel))));
};

test("gives the value of a task that never waits", () => {
  underRule(WAITS);
  for (const value of [6, undefined, 0]) {
    let hasRun = false;
    const main = lazy(function* () {
      hasRun = true;
      return yield* coReturn(value);
    });
    const { result, future } = waitFor(() => main());
    insist(future, "Nothing was spawned on the executor that syncWait was given.", {
      diagnosis:
        "Start the task by spawn, on the executor that is syncWait's second parameter. That may have other tasks already.",
    });
    expectSame(result, value, {
      explain: (difference) => advice.whyNoValue(difference, { future, hasRun, hasUsedThen }),
    });
  }
});

test("gives the task's value, however long that takes", () => {
  underRule(WAITS);
  const { result, executor, diary } = waitFor(({ job }) => job("a year", 3e10));
  expectSame(result, "a year", {
    given: "a task that sleeps for a year",
    explain: (difference) => advice.whyNotWaited(difference, executor.now, diary.lines),
  });
  expectSame(syncWait(castOf(runtime).job("a", 5)), "a", { given: "no executor" });
});

test("takes as many steps as the task needs", () => {
  underRule(WAITS);
  allowSteps(8 * MANY_STEPS);
  let steps = 0;
  const { result } = waitFor(({ executor, job }) => {
    // A million real steps would be slow, so these only say that they ran a task.
    const runNext = executor.runNext.bind(executor);
    const snapshot = executor.snapshot();
    executor.runNext = () => ++steps <= MANY_STEPS || runNext();
    executor.snapshot = () => snapshot;
    return job("done", 1);
  });
  expectSame(result, "done", {
    given: "a task that needs over a million steps",
    explain: () => steps <= MANY_STEPS && advice.whyCutShort(result, steps),
  });
});

test("throws the task's error", () => {
  underRule(WAITS);
  expectSame(waitFor(({ job }) => job("oops", 1, "throws")).result, threw("oops"), {
    explain: advice.whyNotThrown,
  });
  const { result } = waitFor(({ actor }) =>
    actor("main", () => {
      throw undefined;
    }),
  );
  expectSame(result, threw(undefined), {
    given: "a task that throws undefined",
    explain: () =>
      "This works for other errors, but a falsy one is taken for none. Let the future's get() throw it.",
  });
});

test("stops when the task has finished, and no later", () => {
  underRule("syncWait steps the executor until its own task has finished, and no further.");
  let [laps, isOver] = [0, false];
  const heartbeat = lazy(function* () {
    while (laps < 9) {
      yield* coAwait(runtime.giveWay());
      if (isOver) laps++;
    }
  });
  const main = lazy(function* () {
    yield* coAwait(runtime.giveWay());
    isOver = true;
  });
  // An even number of steps, and then an odd one.
  for (const extras of [[], [lazy(function* () {})()]]) {
    isOver = false;
    waitFor(({ executor }) => {
      for (const other of [...extras, heartbeat()]) executor.spawn(other);
      return main();
    });
  }
  insist(
    laps === 0,
    `After the task had finished, another was resumed ${laps === 1 ? "once" : `${laps} times`}.`,
    {
      diagnosis:
        laps === 9
          ? "The loop goes on until the executor has run dry. Stop as soon as your task's future is ready."
          : "A step is taken without first looking whether the future is ready. Each call of step() takes one, even in a condition.",
    },
  );
});

test("a deadlock lists who waits for whom", () => {
  underRule(DEADLOCK);
  const { result } = waitFor(stuck);
  const error = thrownBy(result);
  insist(
    error instanceof Deadlock,
    `With a task that can never finish, syncWait ${error ? "" : "returns "}${show(result).split("\n")[0]}.`,
    {
      diagnosis: advice.whyNoDeadlock(result),
    },
  );
  expectSame(
    error.waiting,
    [
      { task: "main", reason: "", tasks: ["porter"] },
      { task: "porter", reason: "a parcel", tasks: [] },
    ],
    {
      explain: () =>
        error.waiting.length === 0 &&
        "The report lists nobody. Take the snapshot when the deadlock is found, before the executor is destroyed.",
    },
  );
});

test("however it ends, the executor has been destroyed", () => {
  underRule("However syncWait ends, the executor has been destroyed, and every other task on it.");
  const endings = {
    "returns a value": ({ job }) => job("main", 5),
    "throws an error": ({ job }) => job("main", 5, "throws"),
    "is in a deadlock": stuck,
    "makes a step throw": ({ actor }) =>
      actor("main", () => {
        throw new UndefinedBehaviour("A mistake", "anything may happen");
      }),
    "has been used already": ({ job }) => {
      const task = job("main", 5);
      task.destroy();
      return task;
    },
  };
  for (const [index, [ending, make]] of Object.entries(endings).entries()) {
    const { isDestroyed } = waitFor((cast) => {
      cast.executor.spawn(cast.job("other", 9));
      return make(cast);
    });
    insist(isDestroyed, `With a task that ${ending}, the executor was not destroyed.`, {
      diagnosis: advice.WHY_NOT_DESTROYED[index],
    });
  }
});

/** An awaiter that waits, by way of the executor, until `deliver` has been called. */
function mailbox() {
  let [isFull, waiter] = [false, undefined];
  return {
    deliver() {
      isFull = true;
      if (waiter) wake(waiter);
    },
    awaitReady: () => isFull,
    awaitSuspend(task) {
      waiter = task;
    },
    awaitResume() {},
    destroy() {
      waiter = undefined;
    },
  };
}

const resultWith = (runtime) => (input) =>
  tidily(() => {
    const { executor, actor } = castOf(runtime);
    const parcel = mailbox();
    for (const delay of input.couriers) {
      const courier = actor("courier", function* () {
        yield* coAwait(runtime.sleep(delay));
        parcel.deliver();
      });
      executor.spawn(courier);
    }
    const main = actor("main", function* () {
      yield* coAwait(runtime.sleep(input.lieIn));
      return yield* coAwait(parcel);
    });
    const result = outcome(() => void runtime.syncWait(main, executor));
    const hasHung = thrownBy(result) instanceof Deadlock;
    return [step("deadlock", hasHung || (result ?? false)), step("time", executor.now)];
  });

test("reports a deadlock only when nothing is left that could end it", () =>
  agree({
    inputs: fc.record({ lieIn: fc.nat(5), couriers: fc.array(fc.nat(9), { maxLength: 3 }) }),
    rule: DEADLOCK,
    runs: 20,
    given: ({ lieIn, couriers }) =>
      `a task that sleeps ${lieIn} and awaits a parcel, with couriers at ${show(couriers)}`,
    yours: resultWith(runtime),
    reference: resultWith({ ...referenceExecutor, ...reference, task: referenceLazy }),
    oracle: ({ lieIn, couriers }) => [
      step("deadlock", couriers.length === 0),
      step("time", couriers.length === 0 ? lieIn : Math.max(lieIn, Math.min(...couriers))),
    ],
  }));
