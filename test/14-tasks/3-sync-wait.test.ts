import fc from "fast-check";
import { test } from "vitest";
import { coAwait } from "../../kit/cpp/keywords.ts";
import { Deadlock } from "../../kit/runtime/snapshot.ts";
import { wake } from "../../kit/runtime/tasks.ts";
import { lazy as referenceLazy } from "../../solutions/14-tasks/1-lazy.ts";
import * as referenceExecutor from "../../solutions/14-tasks/2-executor.ts";
import * as reference from "../../solutions/14-tasks/3-sync-wait.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { castOf } from "../support/runtime/cast.ts";
import { keepTidy, tidily } from "../support/runtime/tidy.ts";
import { outcome, show, step, threw, thrownBy } from "../support/steps.ts";
import { Delivery } from "../../chapters/09-awaiters/3-await.ts";
import { lazy } from "../../chapters/14-tasks/1-lazy.ts";
import * as executors from "../../chapters/14-tasks/2-executor.ts";
import { syncWait } from "../../chapters/14-tasks/3-sync-wait.ts";

keepTidy();

const runtime = { ...executors, task: lazy, syncWait };

test("gives the task's value, however long that takes", () =>
  expectSame(syncWait(castOf(runtime).job("a year", 3e10)), "a year"));

test("throws the task's error", () =>
  expectSame(
    outcome(() => syncWait(castOf(runtime).job("oops", 1, "throws"))),
    threw("oops"),
  ));

test("stops when the task has finished, and cancels the rest", () => {
  const { executor, diary, job } = castOf(runtime);
  executor.spawn(job("other", 9));
  syncWait(job("main", 5), executor);
  diary.expect([
    "0 ms: other starts",
    "0 ms: main starts",
    "5 ms: main returns",
    "5 ms: other is cancelled",
  ]);
});

test("a deadlock lists who waits for whom, and is cleaned up", () => {
  const { diary, actor } = castOf(runtime);
  const parcel = Object.assign(new Delivery(), { reason: "a parcel" });
  const main = actor("main", () => coAwait(actor("porter", () => coAwait(parcel))));
  const result = outcome(() => syncWait(main));
  const error = thrownBy(result);
  insist(error instanceof Deadlock, `Expected a Deadlock. Yours: ${show(result)}`);
  expectSame(
    error.waiting,
    [
      { task: "main", reason: "", tasks: ["porter"] },
      { task: "porter", reason: "a parcel", tasks: [] },
    ],
    { explain: "Take the snapshot before the executor is destroyed." },
  );
  diary.expect(["0 ms: porter is cancelled", "0 ms: main is cancelled"]);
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
