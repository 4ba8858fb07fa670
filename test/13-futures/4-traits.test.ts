import fc from "fast-check";
import { test } from "vitest";
import { Census } from "../../kit/cpp/census.ts";
import { coAwait, coReturn } from "../../kit/cpp/keywords.ts";
import { FutureError } from "../../kit/runtime/errors.ts";
import { takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import { Future as ReferenceFuture } from "../../solutions/13-futures/3-await.ts";
import * as reference from "../../solutions/13-futures/4-traits.ts";
import { expectResults, expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { Diary, PENDING, stateOf } from "../support/runtime/diary.ts";
import { forbidLeaks, tidily } from "../support/runtime/leaks.ts";
import { attempt, step, threw } from "../support/steps.ts";
import { Detached } from "./detached.ts";
import { Delivery } from "../../chapters/09-awaiters/3-await.ts";
import { SumFrame } from "../../chapters/10-promise-type/1-by-hand.ts";
import { ramp } from "../../chapters/10-promise-type/2-ramp.ts";
import { CppPromise } from "../../chapters/13-futures/1-shared-state.ts";
import { Future } from "../../chapters/13-futures/3-await.ts";
import * as yours from "../../chapters/13-futures/4-traits.ts";

forbidLeaks();

const run = (body) => yours.returning(Future, body)();

test("a type can name its own promise, and a specialisation overrules it", () => {
  class Other extends Detached {}
  const type = { name: "Own", promiseType: Detached };
  const lookUp = (title) => attempt(title, () => yours.promiseTypeFor(type).name);
  const before = lookUp("with no specialisation");
  yours.coroutineTraits.set(type, Other);
  expectResults([before, lookUp("with one")], ["Detached", "Other"]);
});

test("a type with neither is refused", () =>
  expectResults([attempt("for Date", () => yours.promiseTypeFor(Date))], [threw(new TypeError())]));

test("the traits know Future and Promise, which are as they were", () => {
  const lookUp = (type) => attempt(type.name, () => yours.promiseTypeFor(type).name);
  expectResults([lookUp(Future), lookUp(Promise)], ["FuturePromise", "NativePromise"]);
  insist(
    !("promiseType" in Future || "promiseType" in Promise),
    "Add entries to coroutineTraits, and nothing to the classes.",
  );
});

test("a body that never waits has finished when the call returns", () => {
  const future = run(function* () {
    return yield* coReturn(42);
  });
  expectSame(stateOf(future), 42, {
    explain: "The body starts at once, and the frame must free itself for destroy() to be called.",
  });
});

test("a body may simply end", () => expectSame(stateOf(run(function* () {})), undefined));

test("an error fails the future, and is reported if nobody reads it", () => {
  function* body() {
    yield* [];
    throw "oops";
  }
  expectSame(stateOf(run(body)), threw("oops"));
  run(body);
  expectSame(takeUnreadErrors(), ["oops"], { explain: "Make the outcome by failure()." });
});

test("things happen in the order that they do in C++", () => {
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
    explain: "returnValue comes before the clean-up, and destroy() after it.",
  });
});

test("a frame that is destroyed early breaks its promise", () => {
  const census = new Census();
  const future = run(function* () {
    yield* coAwait(new Delivery());
  });
  census.close()[0].destroy();
  expectSame(stateOf(future), threw(new FutureError("broken_promise")));
});

test("a future is awaited as it is, with no microtask in between", () => {
  const promise = new CppPromise();
  const future = run(function* () {
    return yield* coReturn(yield* coAwait(promise.getFuture(Future)));
  });
  const before = stateOf(future);
  promise.setValue(6);
  expectSame([before, stateOf(future)], [PENDING, 6]);
});

test("a native promise has one future, however many await it", () => {
  const promise = Promise.resolve(6);
  expectSame(new Set([promise, promise].map(yours.futureOf)).size, 1);
});

test("chapter 10's frame runs on futures", () => {
  const promises = Array.from({ length: 10 }, () => new CppPromise<number>());
  const fetch = (index) => promises[index].getFuture(Future).operatorCoAwait();
  const total = ramp(new SumFrame(new yours.FuturePromise<number>(), fetch));
  for (const [index, promise] of [...promises.entries()].reverse()) promise.setValue(index);
  expectSame(stateOf(total), 45);
});

test("a coroutine can return a real native promise", async () => {
  const result = yours.returning(Promise, function* () {
    return yield* coReturn(42);
  })();
  insist(result instanceof Promise, "getReturnObject must return an instance of Promise.");
  expectSame(await result, 42);
});

const programs = fc.record({
  operands: fc.array(fc.constantFrom("resolves", "rejects"), { maxLength: 3 }),
  catches: fc.boolean(),
  cleanUp: fc.constantFrom("ends", "throws"),
});

const operandOf = (kind, at) => (kind === "resolves" ? Promise.resolve(at) : Promise.reject(at));
const cleanUpAs = (cleanUp) => {
  if (cleanUp === "throws") throw "from the clean-up";
};

async function settled(thenable) {
  const result = await thenable.then(undefined, threw);
  return step("the result", result);
}

const runAs =
  ({ returning }, type) =>
  ({ operands, catches, cleanUp }) =>
    settled(
      returning(type, function* () {
        const values: unknown[] = [];
        try {
          for (const [at, kind] of operands.entries()) {
            values.push(yield* coAwait(operandOf(kind, at)));
          }
          return yield* coReturn(values);
        } catch (error) {
          if (!catches) throw error;
          return yield* coReturn(`caught ${error}`);
        } finally {
          cleanUpAs(cleanUp);
        }
      })(),
    );

async function native({ operands, catches, cleanUp }) {
  const values: unknown[] = [];
  try {
    for (const [at, kind] of operands.entries()) values.push(await operandOf(kind, at));
    return values;
  } catch (error) {
    if (!catches) throw error;
    return `caught ${error}`;
  } finally {
    cleanUpAs(cleanUp);
  }
}

const both = (module, future) => (program) =>
  tidily(async () => [await runAs(module, future)(program), await runAs(module, Promise)(program)]);

test("either kind ends as an async function does", () =>
  agree({
    inputs: programs,
    runs: 25,
    yours: both(yours, Future),
    reference: both(reference, ReferenceFuture),
    oracle: async (program) => Array(2).fill(await settled(native(program))),
  }));
