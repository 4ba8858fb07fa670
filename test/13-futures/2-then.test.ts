import { test } from "vitest";
import { takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import * as referenceState from "../../solutions/13-futures/1-shared-state.ts";
import * as reference from "../../solutions/13-futures/2-then.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { findAll, forbid, isFunction } from "../support/rules.ts";
import { Diary, PENDING, quiet, stateOf } from "../support/runtime/diary.ts";
import { forbidLeaks } from "../support/runtime/leaks.ts";
import { forbidTimers, TIMERS } from "../support/runtime/timers.ts";
import { show, threw } from "../support/steps.ts";
import * as advice from "./2-then.advice.ts";
import { testResolve } from "./2-then.resolve.ts";
import { chains, chainWith, nativeDeferred } from "./chains.ts";
import { deferredIn, later, throwing } from "./deferred.ts";
import * as state from "../../chapters/13-futures/1-shared-state.ts";
import * as yours from "../../chapters/13-futures/2-then.ts";
import syntax from "../../chapters/13-futures/2-then.ts?syntax";

const IN_A_MICROTASK = "Once the future is ready, a microtask calls the handler that fits.";
const RESULT = "The new future is resolved with the handler's result, or failed with its error.";

forbidLeaks();
forbidTimers(
  /chapters\/13-futures\/2-/,
  {
    rule: IN_A_MICROTASK,
    diagnosis: "A timer runs after every microtask, which is too late. Use queueMicrotask.",
  },
  TIMERS,
);
adviseOn(advice.adviser);

const deferred = deferredIn(state, yours);

function settled(how: "keep" | "fail", result) {
  const pair = deferred();
  pair[how](result);
  return pair.future;
}

test("uses no native promise", () => {
  const types = findAll(syntax, (node) => node.type === "TSTypeReference");
  const isType = (name) => types.some(({ node }) => node.typeName === name);
  forbid(
    syntax,
    (node) =>
      (isFunction(node) && node.async) ||
      (node.type === "Identifier" && node.name === "Promise" && !isType(node)),
    "This is a native promise, which would have the engine do the exercise for you.",
    { rule: "This file uses no native Promise and no async. queueMicrotask does the waiting." },
  );
});

testResolve(yours.resolve, deferred);

test("then returns a new future, which has a then of its own", () => {
  underRule("then returns a new ThenableFuture.");
  const { future } = deferred();
  const next = future.then(() => {});
  insist(next !== future, "then returned the future that it was called on.", {
    diagnosis: "The handler's result needs a home: the future of a new CppPromise.",
  });
  insist(next instanceof yours.ThenableFuture, `then returned ${show(next)}.`, {
    diagnosis: advice.whyNoThenable(next),
  });
});

test("a handler waits for the result, and then for a microtask", async () => {
  underRule(IN_A_MICROTASK);
  for (const moment of ["before then", "just after then", "long after then"]) {
    const diary = new Diary();
    const { future, keep } = deferred();
    if (moment === "before then") keep(6);
    const next = future.then(
      () => diary.note("onValue"),
      () => diary.note("onError"),
    );
    next.onReady(() => stateOf(next));
    if (moment === "long after then") await quiet();
    if (moment !== "before then") keep(6);
    diary.note("the caller ends");
    for (let count = 0; count < 10; count++) await Promise.resolve();
    diary.note("ten microtasks later");
    await quiet();
    diary.expect(["the caller ends", "onValue", "ten microtasks later"], {
      given: `a value that arrives ${moment}`,
      explain: () => advice.whyMistimed(diary.lines, moment),
    });
  }
});

test("a handler is called as a plain function, with the value or the error", async () => {
  underRule("The handler that fits is called as a plain function, with the value or the error.");
  for (const input of [6, undefined]) {
    for (const [how, wanted] of [
      ["keep", "onValue"],
      ["fail", "onError"],
    ] as const) {
      const calls: unknown[] = [];
      const spy = (name) =>
        function (given) {
          calls.push({ name, given, this: this });
        };
      await later(settled(how, input).then(spy("onValue"), spy("onError")));
      expectSame(calls, [{ name: wanted, given: input, this: undefined }], {
        given: `a future that ${how === "keep" ? "holds" : "failed with"} ${input}`,
        explain: (difference) => advice.whyMiscalled(difference, input),
      });
    }
  }
});

test("every then on one future has its handler called", async () => {
  underRule(IN_A_MICROTASK);
  const diary = new Diary();
  const { future, keep } = deferred();
  for (const name of ["first", "second"]) future.then(() => diary.note(name));
  keep(6);
  await quiet();
  expectSame(diary.lines.toSorted(), ["first", "second"], {
    given: "two calls of then on one future, the handlers that are called",
    explain: () =>
      !diary.lines.includes("first") &&
      "The second then replaces the first one's handler. Keep each call's handlers in its own closure, and not on the future.",
  });
});

test("then gives the future of its handler's result", async () => {
  underRule(RESULT);
  expectSame(await later(settled("keep", 6).then((six) => six * 7)), 42, {
    given: "an onValue that returns 42",
    explain: advice.whyNoResult,
  });
  expectSame(await later(settled("fail", 6).then(null, (six) => six * 7)), 42, {
    given: "an onError that returns 42",
    explain: advice.whyNoRecovery,
  });
});

test("the new future follows a thenable that a handler returns", async () => {
  underRule(RESULT);
  const seven = () => settled("keep", 7);
  for (const how of ["keep", "fail"] as const) {
    expectSame(await later(settled(how, 6).then(seven, seven)), 7, {
      given: `an ${how === "keep" ? "onValue" : "onError"} that returns a future of 7`,
      explain: ({ yours }) =>
        yours === advice.STORED &&
        "The handler's result is stored as it is. Hand it to resolve, which follows a thenable.",
    });
  }
  const next = settled("keep", 6).then(() => next);
  expectSame(await later(next), threw(new TypeError()), {
    given: "a handler that returns the new future itself",
    explain: ({ yours }) =>
      yours === PENDING &&
      "then gives resolve the wrong future. It wants the new promise's, and not this.",
  });
});

test("an error from a handler goes to the next future, and not to onError", async () => {
  underRule("then calls one of its handlers, never both. If that throws, the new future fails.");
  for (const how of ["keep", "fail"] as const) {
    const thrower = throwing("from a handler");
    const next = settled(how, 6).then(
      thrower,
      how === "keep" ? () => "onError was called" : thrower,
    );
    expectSame(await later(next), threw("from a handler"), { explain: advice.whyErrorAstray });
  }
});

test("a handler may return or throw something falsy", async () => {
  underRule(RESULT);
  for (const how of ["keep", "fail"] as const) {
    for (const falsy of [undefined, 0]) {
      const after = (handler) => later(settled(how, 6).then(handler, handler));
      expectSame(await after(() => falsy), falsy, {
        given: `6, and a handler that returns ${falsy}`,
        explain: advice.whyFalsyLost,
      });
      expectSame(await after(throwing(falsy)), threw(falsy), {
        given: `6, and a handler that throws ${falsy}`,
        explain: advice.whyFalsyLost,
      });
    }
  }
});

test("an outcome with no handler passes on", async () => {
  underRule(
    "If the handler that fits is no function, the value or the error passes on to the new future.",
  );
  for (const other of [undefined, null, 5]) {
    const explain = (difference) => advice.whyNotPassedOn(difference, other);
    expectSame(await later(settled("keep", 6).then(other, () => 0)), 6, {
      given: `the value 6, and ${other} for onValue`,
      explain,
    });
    expectSame(await later(settled("fail", "oops").then(() => 0, other)), threw("oops"), {
      given: `an error, and ${other} for onError`,
      explain,
    });
  }
});

test("an error that reaches the end of a chain is reported once", async () => {
  underRule("An error passes on to the new future, and is reported if nobody reads it there.");
  settled("fail", "oops").then().then();
  await quiet();
  expectSame(takeUnreadErrors(), ["oops"], {
    explain: ({ index }) =>
      index === 0 &&
      "The error is passed on in a box that failure() did not make. Use setException.",
  });
});

test("a native await accepts a future", async () => {
  underRule("Anything with a then is a thenable, and await asks for no more.");
  const read = async (future) => await future;
  expectSame(await read(settled("keep", 6)), 6);
  expectSame(await read(settled("fail", "oops")).catch(threw), threw("oops"));
});

test("any chain calls the handlers that a native one does", () =>
  agree({
    inputs: chains,
    rule: RESULT,
    yours: chainWith(deferred),
    reference: chainWith(deferredIn(referenceState, reference)),
    oracle: chainWith(nativeDeferred),
  }));
