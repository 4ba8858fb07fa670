// biome-ignore-all lint/suspicious/noThenProperty: odd thenables are the subject
import fc from "fast-check";
import { test } from "vitest";
import { takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import * as referenceState from "../../solutions/13-futures/1-shared-state.ts";
import * as reference from "../../solutions/13-futures/2-then.ts";
import { expectResults, expectSame } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { forbid, isFunction } from "../support/rules.ts";
import { Diary, PENDING, quiet, stateOf } from "../support/runtime/diary.ts";
import { forbidLeaks } from "../support/runtime/leaks.ts";
import { attempt, step, threw } from "../support/steps.ts";
import * as state from "../../chapters/13-futures/1-shared-state.ts";
import * as yours from "../../chapters/13-futures/2-then.ts";
import syntax from "../../chapters/13-futures/2-then.ts?syntax";

forbidLeaks();

const deferredIn =
  ({ CppPromise }, { ThenableFuture }) =>
  () => {
    const promise = new CppPromise();
    const future = promise.getFuture(ThenableFuture);
    const [keep, fail] = [(value) => promise.setValue(value), (e) => promise.setException(e)];
    return { promise, future, keep, fail };
  };
const deferred = deferredIn(state, yours);

function settled(how: "keep" | "fail", result) {
  const pair = deferred();
  pair[how](result);
  return pair.future;
}

const throwing = (error) => () => {
  throw error;
};

/** The state of a future when the microtasks have run. */
async function later(future) {
  await quiet();
  return stateOf(future);
}

/** The state of a future that is resolved with `result`. */
function resolvedWith(result) {
  const { promise, future } = deferred();
  yours.resolve(promise, future, result);
  return future;
}

const thenable = (then) => ({ then });

test("resolve stores anything that is no thenable", () => {
  for (const value of [6, undefined, null, {}, thenable(5)]) {
    expectSame(stateOf(resolvedWith(value)), value);
  }
});

test("resolve follows a thenable, through as many as it takes", async () => {
  const six = thenable((keep) => keep(6));
  const callable = Object.assign(() => {}, six);
  expectResults(
    [
      step("a thenable of 6", await later(resolvedWith(six))),
      step("a thenable of that", await later(resolvedWith(thenable((keep) => keep(six))))),
      step("a function with a then", await later(resolvedWith(callable))),
      step("one that fails", await later(resolvedWith(thenable((_, fail) => fail("oops"))))),
    ],
    [6, 6, 6, threw("oops")],
  );
});

test("resolve reads then once, and calls it as a method", async () => {
  let reads = 0;
  const method = function (keep) {
    keep(this?.answer);
  };
  const get = () => ++reads && method;
  const future = resolvedWith(Object.defineProperty({ answer: 6 }, "then", { get }));
  expectResults([step("value", await later(future)), step("reads", reads)], [6, 1], {
    explain: "Keep the function in a variable, and give it its `this` by call().",
  });
});

test("resolve does not look for then on a number", () => {
  Object.defineProperty(Number.prototype, "then", { value: () => {}, configurable: true });
  const result = attempt("resolve with 6", () => stateOf(resolvedWith(6)));
  Reflect.deleteProperty(Number.prototype, "then");
  expectResults([result], [6]);
});

test("resolve turns a throw into a failure", async () => {
  const trap = Object.defineProperty({}, "then", { get: throwing("oops") });
  expectSame(await later(resolvedWith(trap)), threw("oops"), { given: "a getter that throws" });
  expectSame(await later(resolvedWith(thenable(throwing("oops")))), threw("oops"));
});

test("only a thenable's first word counts", async () => {
  const never = thenable(() => {});
  const fickle = thenable((keep, fail) => {
    keep(never);
    fail("second");
    keep("third");
    throw "fourth";
  });
  expectSame(await later(resolvedWith(fickle)), PENDING, {
    given: "a thenable that hands on one that never settles, and then says more",
    explain: "The promise is still pending after the first word, so it needs a flag of its own.",
  });
});

test("a future that is resolved with itself fails", async () => {
  const { promise, future } = deferred();
  yours.resolve(promise, future, future);
  expectSame(await later(future), threw(new TypeError()));
});

test("then gives the future of its handler's result", async () => {
  expectSame(await later(settled("keep", 6).then((six) => six * 7)), 42);
  expectSame(await later(settled("fail", 6).then(null, (six) => six * 7)), 42);
  expectSame(await later(settled("keep", 6).then(() => settled("keep", 7))), 7);
});

test("handlers wait for a microtask, even on a future that is ready", async () => {
  const diary = new Diary();
  const { future, keep } = deferred();
  future.then(() => diary.note("first handler"));
  keep(1);
  future.then(() => diary.note("second handler"));
  queueMicrotask(() => diary.note("a later microtask"));
  diary.note("the caller ends");
  await quiet();
  diary.expect(["the caller ends", "first handler", "second handler", "a later microtask"]);
});

test("an outcome with no handler passes on", async () => {
  expectSame(await later(settled("keep", 6).then("no function", () => 0)), 6);
  expectSame(await later(settled("fail", "oops").then(() => 0, 5)), threw("oops"));
});

test("an error from onValue goes to the next future, and not to onError", async () => {
  const next = settled("keep", 6).then(throwing("oops"), () => "onError was called");
  expectSame(await later(next), threw("oops"), {
    explain: "Only one of the two handlers is ever called. Is onValue inside the try around get()?",
  });
});

test("an error that reaches the end of a chain is reported once", async () => {
  settled("fail", "oops").then().then();
  await Promise.resolve().then().then().then();
  expectSame(takeUnreadErrors(), ["oops"]);
});

test("a native await accepts a future", async () => {
  const read = async (future) => await future;
  expectSame(await read(settled("keep", 6)), 6);
  expectSame(await read(settled("fail", "oops")).catch(threw), threw("oops"));
});

test("uses no native promise", () =>
  forbid(
    syntax,
    (node) =>
      (isFunction(node) && node.async) || (node.type === "Identifier" && node.name === "Promise"),
    "This is a native promise, which would have the engine do the exercise for you.",
  ));

function nativeDeferred() {
  const pair: any = {};
  pair.future = new Promise((keep, fail) => Object.assign(pair, { keep, fail }));
  return pair;
}

const handlers = fc.constantFrom("none", "returns", "throws", "waits", "waits and fails");

const chainWith =
  (defer) =>
  async ({ first, links }) => {
    const calls: unknown[] = [];
    const handler = (name, kind) => (input) => {
      calls.push(step(`${name} ${kind}`, input));
      if (kind === "throws") throw name;
      if (kind === "returns") return name;
      const { future, keep, fail } = defer();
      queueMicrotask(() => (kind === "waits" ? keep(name) : fail(name)));
      return future;
    };
    const start = defer();
    const handlerOr = (name, kind) => (kind === "none" ? undefined : handler(name, kind));
    links
      .reduce(
        (future, [onValue, onError], at) =>
          future.then(handlerOr(`onValue${at}`, onValue), handlerOr(`onError${at}`, onError)),
        start.future,
      )
      .then(handler("the end", "returns"), (error) => calls.push(step("the end", threw(error))));
    start[first]("start");
    await quiet();
    return calls;
  };

test("any chain calls the handlers that a native one does", () =>
  agree({
    inputs: fc.record({
      first: fc.constantFrom("keep", "fail"),
      links: fc.array(fc.tuple(handlers, handlers), { maxLength: 4 }),
    }),
    yours: chainWith(deferred),
    reference: chainWith(deferredIn(referenceState, reference)),
    oracle: chainWith(nativeDeferred),
  }));
