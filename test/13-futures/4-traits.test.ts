import { test } from "vitest";
import { Census } from "../../kit/cpp/census.ts";
import { coAwait, coReturn } from "../../kit/cpp/keywords.ts";
import { FutureError } from "../../kit/runtime/errors.ts";
import { takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import { Future as ReferenceFuture } from "../../solutions/13-futures/3-await.ts";
import * as reference from "../../solutions/13-futures/4-traits.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { Diary, PENDING, quiet, stateOf } from "../support/runtime/diary.ts";
import { forbidLeaks, tidily } from "../support/runtime/leaks.ts";
import { show, threw } from "../support/steps.ts";
import * as advice from "./4-traits.advice.ts";
import { testLookUp } from "./4-traits.look-up.ts";
import { native, programs, runAs, settled } from "./programs.ts";
import { Delivery } from "../../chapters/09-awaiters/3-await.ts";
import { SumFrame } from "../../chapters/10-promise-type/1-by-hand.ts";
import { ramp } from "../../chapters/10-promise-type/2-ramp.ts";
import { CppPromise } from "../../chapters/13-futures/1-shared-state.ts";
import { Future } from "../../chapters/13-futures/3-await.ts";
import * as yours from "../../chapters/13-futures/4-traits.ts";

const PUBLISHED =
  "The promise keeps the outcome until its destructor, which settles the future with it.";
const NATIVE = "A NativePromise's return object is a real Promise, which ends as the result does.";

forbidLeaks();
adviseOn(advice.adviser);

const run = (body) => yours.returning(Future, body)();

testLookUp(yours, Future);

test("the coroutine waits neither before its body nor after it", () => {
  underRule(
    "An eager coroutine starts when it is called, and frees its own frame after the final await.",
  );
  for (const hook of ["initialSuspend", "finalSuspend"]) {
    const promise = new yours.FuturePromise();
    if (hook === "finalSuspend") promise.returnValue(6);
    const awaiter = promise[hook]();
    insist(awaiter?.awaitReady, `${hook}() returned ${show(awaiter)}.`, {
      diagnosis:
        "The hook must return an awaiter, for the frame to await. Chapter 9 has two that are ready made.",
    });
    insist(
      awaiter.awaitReady() || awaiter.awaitSuspend() === false,
      `${hook}'s awaiter suspends.`,
      {
        diagnosis:
          hook === "initialSuspend"
            ? "That makes the start lazy, as a generator's is. Nobody will ever resume this one."
            : "That keeps the frame for an owner to destroy, as a generator's is kept. This one has no owner, so destroy() would never run.",
      },
    );
  }
});

test("the return object is the future of the result", () => {
  underRule("A FuturePromise's return object is the Future of its result field.");
  const promise: any = new yours.FuturePromise();
  const future = promise.getReturnObject();
  insist(future instanceof Future, `getReturnObject() returned ${show(future)}.`, {
    diagnosis: advice.whyNoFuture(future),
  });
  promise.result.setValue(6);
  insist(future.isReady(), "The result was settled, and the future is still pending.", {
    diagnosis: "The future belongs to some other CppPromise. Take it from this.result.",
  });
});

/** The future's state after the promise's destructor. None of `hooks` may have settled it. */
function publishedAfter(...hooks: [string, unknown][]) {
  const promise = new yours.FuturePromise();
  const future = promise.getReturnObject();
  const last: [string, unknown][] = hooks.length > 0 ? [["finalSuspend", undefined]] : [];
  for (const [hook, argument] of [...hooks, ...last]) {
    promise[hook](argument);
    insist(!future.isReady(), `The future was ready after ${hook}().`, {
      diagnosis: `${hook} settles the future, so a waiter would run while the frame is still there. Leave that to destroy().`,
    });
  }
  promise.destroy();
  return stateOf(future);
}

test("a value is kept, and published by the destructor", () => {
  underRule(PUBLISHED);
  for (const value of [42, undefined]) {
    expectSame(publishedAfter(["returnValue", value]), value, {
      given: `returnValue(${value}), and then destroy()`,
      explain: advice.whyNoValue,
    });
  }
});

test("so is an error, which replaces a value", () => {
  underRule(PUBLISHED);
  expectSame(publishedAfter(["unhandledException", "oops"]), threw("oops"), {
    given: "unhandledException('oops'), and then destroy()",
    explain: advice.whyNoError,
  });
  expectSame(publishedAfter(["unhandledException", undefined]), threw(undefined), {
    given: "unhandledException(undefined), and then destroy()",
    explain: () =>
      "An error of undefined is taken for no error, though anything can be thrown. Keep it in a box, by failure().",
  });
  expectSame(publishedAfter(["returnValue", 42], ["unhandledException", "oops"]), threw("oops"), {
    given: "returnValue(42), unhandledException('oops'), and then destroy()",
    rule: "An error from a finally replaces a value that was being returned.",
    explain: ({ yours }) =>
      yours === 42 &&
      "The value wins over the error. Whichever outcome comes last must be the one that is kept.",
  });
});

test("a frame that is destroyed early breaks its promise", () => {
  underRule("With no outcome, the destructor settles the result with brokenPromise().");
  publishedAfter(["returnValue", "another coroutine's value"]);
  expectSame(publishedAfter(), threw(new FutureError("broken_promise")), {
    explain: advice.whyNotBroken,
  });
});

test("an error that nobody reads is reported, but a broken promise is not", () => {
  underRule(
    "An error is kept as a failure(), which is reported if nobody reads it. A broken promise is not.",
  );
  run(function* () {
    yield* [];
    throw "oops";
  });
  const census = new Census();
  run(() => coAwait(new Delivery()));
  census.close()[0].destroy();
  expectSame(takeUnreadErrors().map(String), ["oops"], { explain: advice.whyMisreported });
});

test("a body that never waits has finished when the call returns", () => {
  underRule(PUBLISHED);
  expectSame([stateOf(run(() => coReturn(42))), stateOf(run(function* () {}))], [42, undefined]);
});

test("things happen in the order that they do in C++", () => {
  underRule(PUBLISHED);
  const diary = new Diary();
  const parked = new Delivery<void>();
  const state = () => (future.isReady() ? "ready" : "pending");
  const future = run(function* () {
    try {
      diary.note("the body starts");
      yield* coAwait(parked);
      return yield* coReturn(42);
    } finally {
      diary.note(`clean-up, while the future is ${state()}`);
    }
  });
  diary.note(`the call returns, and the future is ${state()}`);
  parked.deliver();
  diary.note(`the future holds ${stateOf(future)}`);
  diary.expect(recording("13-futures/witnesses/traits"), {
    expectedFrom: "C++",
  });
});

test("a future is awaited as it is, with no microtask in between", () => {
  underRule("A future is its own futureOf, so awaiting one takes no microtask.");
  const promise = new CppPromise();
  const future = run(function* () {
    return yield* coReturn(yield* coAwait(promise.getFuture(Future)));
  });
  const before = stateOf(future);
  promise.setValue(6);
  expectSame([before, stateOf(future)], [PENDING, 6]);
});

test("a native promise has one future, however many await it", () => {
  underRule("futureOf gives one future for each native promise.");
  const promise = Promise.resolve(6);
  expectSame(new Set([promise, promise].map(yours.futureOf)).size, 1);
});

test("chapter 10's frame runs on futures", () => {
  underRule(PUBLISHED);
  const promises = Array.from({ length: 10 }, () => new CppPromise<number>());
  const fetch = (index) => promises[index].getFuture(Future).operatorCoAwait();
  const total = ramp(new SumFrame(new yours.FuturePromise<number>(), fetch));
  for (const [index, promise] of [...promises.entries()].reverse()) promise.setValue(index);
  expectSame(stateOf(total), 45);
});

test("a coroutine can return a real native promise", async () => {
  underRule(NATIVE);
  for (const [hook, expected] of [
    ["returnValue", 42],
    ["unhandledException", threw(42)],
  ] as const) {
    const promise = new yours.NativePromise();
    const result: unknown = promise.getReturnObject();
    insist(result instanceof Promise, `getReturnObject() returned ${show(result)}.`, {
      diagnosis:
        "That is no native Promise. Make one that follows the result's future, which is a thenable.",
    });
    let state: unknown = PENDING;
    result.catch(threw).then((found) => {
      state = found;
    });
    promise[hook](42);
    promise.destroy();
    await quiet();
    expectSame(state, expected, {
      given: `${hook}(42), and then destroy()`,
      explain: advice.whyNotNative,
    });
  }
});

const both = (module, future) => (program) =>
  tidily(async () => [await runAs(module, future)(program), await runAs(module, Promise)(program)]);

test("either kind ends as an async function does", () =>
  agree({
    inputs: programs,
    rule: PUBLISHED,
    runs: 25,
    yours: both(yours, Future),
    reference: both(reference, ReferenceFuture),
    oracle: async (program) => Array(2).fill(await settled(native(program))),
  }));
