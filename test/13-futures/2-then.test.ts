// biome-ignore-all lint/suspicious/noThenProperty: odd thenables are the subject
import { test } from "vitest";
import { isThenable } from "../../kit/runtime/bodies.ts";
import { takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import * as referenceState from "../../solutions/13-futures/1-shared-state.ts";
import * as reference from "../../solutions/13-futures/2-then.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { forbid, isFunction } from "../support/rules.ts";
import { Diary, PENDING, quiet, stateOf } from "../support/runtime/diary.ts";
import { forbidLeaks } from "../support/runtime/leaks.ts";
import { forbidTimers, TIMERS } from "../support/runtime/timers.ts";
import { show, threw } from "../support/steps.ts";
import * as advice from "./2-then.advice.ts";
import { chains, chainWith, nativeDeferred } from "./chains.ts";
import * as state from "../../chapters/13-futures/1-shared-state.ts";
import * as yours from "../../chapters/13-futures/2-then.ts";
import syntax from "../../chapters/13-futures/2-then.ts?syntax";

const IN_A_MICROTASK = "Once the future is ready, a microtask calls the handler that fits.";
const FOLLOWS =
  "A thenable's then is called with two callbacks: one resolves the promise again, and the other fails it.";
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
  const found = stateOf(future);
  // An async function would follow a thenable, and so do the answer's work for it.
  return isThenable(found) ? advice.STORED : found;
}

/** The state that a future comes to, if it is resolved with what `make` makes of it. */
function resolvedBy(make) {
  const { promise, future } = deferred();
  yours.resolve(promise, future, make(future));
  return later(future);
}

const resolvedWith = (result) => resolvedBy(() => result);
const thenable = (then) => ({ then });

test("uses no native promise", () =>
  forbid(
    syntax,
    (node) =>
      (isFunction(node) && node.async) || (node.type === "Identifier" && node.name === "Promise"),
    "This is a native promise, which would have the engine do the exercise for you.",
    { rule: "This file uses no native Promise and no async. queueMicrotask does the waiting." },
  ));

test("resolve stores anything that is no thenable", async () => {
  underRule(
    "A result that is not an object or a function with a method called then is the promise's value.",
  );
  for (const value of [6, undefined, null, {}, thenable(5)]) {
    expectSame(await resolvedWith(value), value, {
      given: show(value),
      explain: advice.whyNotStored,
    });
  }
});

test("resolve does not look for then on a number", async () => {
  underRule("Only an object or a function has its then read.");
  Object.defineProperty(Number.prototype, "then", { value: () => {}, configurable: true });
  let result: unknown;
  try {
    result = resolvedWith(6);
  } finally {
    Reflect.deleteProperty(Number.prototype, "then");
  }
  expectSame(await result, 6, {
    given: "6, while Number.prototype has a then",
    explain: ({ yours }) =>
      yours === PENDING && "resolve takes a number for a thenable. Ask typeof first.",
  });
});

test("resolve follows a thenable", async () => {
  underRule(FOLLOWS);
  const six = thenable((keep) => keep(6));
  expectSame(await resolvedWith(six), 6, {
    given: "a thenable of 6",
    explain: advice.whyNotFollowed,
  });
  const slow = thenable((keep) => queueMicrotask(() => keep(6)));
  expectSame(await resolvedWith(slow), 6, {
    given: "a thenable that gives 6 later",
    explain: advice.whyNotAwaited,
  });
  const failing = thenable((_, fail) => fail(six));
  expectSame(await resolvedWith(failing), threw(six), {
    given: "a thenable that fails, with a thenable of 6 for its error",
    explain: advice.whyNotFailed,
  });
});

test("resolve follows as many thenables as it takes", async () => {
  underRule(FOLLOWS);
  const inner = thenable((keep) => keep(6));
  expectSame(await resolvedWith(thenable((keep) => keep(inner))), 6, {
    given: "a thenable of a thenable of 6",
    explain: ({ yours }) =>
      yours === advice.STORED
        ? "What a thenable gives is stored as it is. It may be another thenable, so resolve with it."
        : yours === PENDING &&
          "The second thenable's word is ignored. Each call of resolve needs a flag of its own.",
  });
});

test("a function can be a thenable", async () => {
  underRule("An object or a function has its then read.");
  const callable = Object.assign(
    () => {},
    thenable((keep) => keep(6)),
  );
  expectSame(await resolvedWith(callable), 6, {
    explain: ({ yours }) =>
      yours === advice.STORED &&
      'resolve looks for then only where typeof says "object". It can say "function" too.',
  });
});

test("resolve reads then once, and calls it as a method", async () => {
  underRule("then is read once, and is called as a method of the thenable.");
  let [reads, self] = [0, undefined];
  function method(keep) {
    self = this;
    keep(6);
  }
  const result = Object.defineProperty({}, "then", { get: () => ++reads && method });
  await resolvedWith(result);
  insist(reads === 1, `then was read ${reads} times.`, {
    diagnosis:
      "Each result.then runs a getter, which may answer differently. Keep the first answer in a variable, and use its call().",
  });
  insist(self === result, `Inside then, this was ${show(self)}.`, {
    diagnosis: "then is called without its object. Its call() method takes the this to use.",
  });
});

test("resolve turns a throw into a failure", async () => {
  underRule("If reading or calling then throws, the promise fails. resolve itself never throws.");
  const trap = Object.defineProperty({}, "then", { get: throwing(new Error("from the getter")) });
  for (const [result, message] of [
    [thenable(throwing(new Error("from then"))), "from then"],
    [trap, "from the getter"],
  ]) {
    expectSame(await resolvedWith(result), threw(new Error(`${message}`)), {
      explain: ({ yours }) =>
        yours === PENDING && "The error is caught, but the promise is not failed with it.",
    });
  }
});

test("only a thenable's first word counts", async () => {
  underRule("Of a thenable's two callbacks and its throw, only the first to happen counts.");
  const never = thenable(() => {});
  const words = {
    "gives 1": (keep) => keep(1),
    "fails with 2": (_, fail) => fail(2),
    "throws 3": throwing(3),
    "gives a pending thenable": (keep) => keep(never),
  };
  const results = [1, threw(2), threw(3), PENDING];
  for (const [at, [first, sayFirst]] of Object.entries(words).entries()) {
    for (const [second, saySecond] of Object.entries(words).slice(0, 3)) {
      let speakAgain: (() => void) | undefined;
      const fickle = thenable((...callbacks) => {
        // Nothing can follow a throw within the call, and no throw can come after the call.
        const isThrow = saySecond === words["throws 3"];
        if (!isThrow) speakAgain = () => saySecond(...callbacks);
        sayFirst(...callbacks);
        if (isThrow) saySecond();
      });
      const { promise, future } = deferred();
      future.onReady(() => stateOf(future));
      const result = await (async () => {
        yours.resolve(promise, future, fickle);
        await Promise.resolve();
        speakAgain?.();
        return later(future);
      })().catch(threw);
      expectSame(result, results[at], {
        given: `a thenable that ${first}, and then ${second}`,
        explain: () => advice.whyHeardTwice(first, second),
      });
    }
  }
});

test("a future that is resolved with itself fails", async () => {
  underRule("If the result is the promise's own future, the promise fails with selfResolution().");
  expectSame(await resolvedBy((future) => future), threw(new TypeError()), {
    explain: advice.whyNoSelfResolution,
  });
});

test("then returns a new future, which has a then of its own", () => {
  underRule("then returns a new ThenableFuture.");
  const { future } = deferred();
  const next = future.then(() => {});
  insist(next !== future, "then returned the future that it was called on.", {
    diagnosis: "The handler's result needs a home: make a new CppPromise, and return its future.",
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
    queueMicrotask(() => diary.note("a later microtask"));
    await quiet();
    diary.expect(["the caller ends", "onValue", "a later microtask"], {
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
  await Promise.resolve().then().then().then();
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
