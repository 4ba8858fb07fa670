import fc from "fast-check";
import { test } from "vitest";
import { FutureError } from "../../kit/runtime/errors.ts";
import { takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import * as reference from "../../solutions/13-futures/1-shared-state.ts";
import { expectResults, expectSame } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { Diary, PENDING, stateOf } from "../support/runtime/diary.ts";
import { forbidLeaks, tidily } from "../support/runtime/leaks.ts";
import { attempt, outcome, step, Threw, threw } from "../support/steps.ts";
import * as yours from "../../chapters/13-futures/1-shared-state.ts";

forbidLeaks();

function pair({ CppPromise, BasicFuture } = yours) {
  const promise = new CppPromise<any>();
  return { promise, future: promise.getFuture(BasicFuture) };
}

const refusal = (code) => threw(new FutureError(code));

test("a value goes in at the promise and comes out at the future", () => {
  for (const value of [6, undefined]) {
    const { promise, future } = pair();
    const before = future.isReady();
    promise.setValue(value);
    expectSame([before, future.isReady(), future.get(), future.get()], [false, true, value, value]);
  }
});

test("so does an error, which get throws", () => {
  const { promise, future } = pair();
  promise.setException("oops");
  expectSame(stateOf(future), threw("oops"));
});

test("get refuses to wait", () => {
  const { future } = pair();
  expectResults([attempt("get()", () => future.get())], [refusal("not_ready")]);
});

test("a promise has one future", () => {
  const { promise } = pair();
  const second = attempt("a second getFuture()", () => promise.getFuture(yours.BasicFuture));
  expectResults([second], [refusal("future_already_retrieved")]);
});

test("a promise is settled once", () => {
  const { promise, future } = pair();
  promise.setValue(1);
  expectResults(
    [attempt("setValue(2)", () => promise.setValue(2)), attempt("get()", () => future.get())],
    [refusal("promise_already_satisfied"), 1],
    { given: "a promise that holds 1" },
  );
});

test("destroying a promise breaks it, unless it was kept", () => {
  const [broken, kept] = [pair(), pair()];
  kept.promise.setValue(1);
  const destroy = ({ promise, future }) => {
    promise.destroy();
    return stateOf(future);
  };
  expectResults(
    [attempt("with no value", () => destroy(broken)), attempt("with 1", () => destroy(kept))],
    [refusal("broken_promise"), 1],
  );
});

test("listeners are called in order, and find the outcome there", () => {
  const { promise, future } = pair();
  const diary = new Diary();
  for (const name of "ab") future.onReady(() => diary.note(`${name} finds ${future.isReady()}`));
  diary.note("setValue");
  promise.setValue(1);
  diary.expect(["setValue", "a finds true", "b finds true"], {
    explain: "Store the outcome first, and then call each listener.",
  });
});

test("a listener that comes late is called at once", () => {
  const { promise, future } = pair();
  const diary = new Diary();
  promise.setValue(1);
  future.onReady(() => diary.note("called"));
  diary.expect(["called"], { explain: "The promise has been settled, and will not be again." });
});

test("taking back one request leaves any other", () => {
  const { promise, future } = pair();
  const diary = new Diary();
  const listener = () => diary.note("called");
  future.onReady(listener);
  future.onReady(listener)();
  promise.setValue(1);
  diary.expect(["called"], {
    given: "one listener that is added twice, and taken back once",
    explain: "A Set holds each function once. Give each request a function of its own.",
  });
});

test("one listener can take back another's request", () => {
  const { promise, future } = pair();
  const diary = new Diary();
  future.onReady(() => takeBack());
  const takeBack = future.onReady(() => diary.note("called"));
  promise.setValue(1);
  diary.expect([], { explain: "A copy of the listeners does not see the change. The Set does." });
});

test("a listener that throws robs nobody, and its error is reported", () => {
  const { promise, future } = pair();
  const diary = new Diary();
  future.onReady(() => {
    throw "oops";
  });
  future.onReady(() => diary.note("called"));
  expectResults([attempt("setValue(1)", () => promise.setValue(1))], [undefined]);
  diary.expect(["called"]);
  expectSame(takeUnreadErrors(), ["oops"]);
});

test("an error that nobody reads is reported, but a broken promise is not", () => {
  pair().promise.setException("oops");
  pair().promise.destroy();
  expectSame(takeUnreadErrors(), ["oops"]);
});

test("answers every short sequence of calls as std::promise does", () => {
  const word = (result) => {
    if (!(result instanceof Threw)) return `${result ?? "ok"}`;
    return (result.error as FutureError).code ?? `error${result.error}`;
  };
  for (const line of recording("13-futures/witnesses/shared-state")) {
    const [calls, ...results] = line.split(" ");
    const promise = new yours.CppPromise();
    let future;
    const getFuture = () => {
      future = promise.getFuture(yours.BasicFuture);
    };
    const steps = [...calls].map((call, at) => {
      if (call === "f") return step("getFuture", word(outcome(getFuture)));
      const method = call === "v" ? "setValue" : "setException";
      return step(`${method}(${at})`, word(outcome(() => void promise[method](at))));
    });
    promise.destroy();
    if (future) steps.push(step("destroy, then get", word(stateOf(future))));
    takeUnreadErrors();
    expectResults(steps, results, { expectedFrom: "C++" });
  }
});

/** "listen" adds a listener, a number takes that one back, and the rest settle if it is not too late. */
const scripts = fc.array(fc.constantFrom("listen", "listen", 0, 1, "value", "error"), {
  maxLength: 8,
});

function play(script, { listen, settle }) {
  const cancels: (() => void)[] = [];
  let isSettled = false;
  for (const move of script) {
    if (move === "listen") cancels.push(listen(cancels.length));
    else if (isSettled) continue;
    else if (typeof move === "number") cancels[move]?.();
    else {
      isSettled = true;
      settle(move);
    }
  }
}

const heardFrom = (module) => (script) =>
  tidily(() => {
    const { promise, future } = pair(module);
    const heard: unknown[] = [];
    play(script, {
      listen: (id) => future.onReady(() => heard.push(step(`listener ${id}`, stateOf(future)))),
      settle: (how) => (how === "value" ? promise.setValue(1) : promise.setException(2)),
    });
    return [...heard, step("at the end", stateOf(future))];
  });

async function heardNatively(script) {
  const heard: unknown[] = [];
  let [last, settle]: any[] = [PENDING];
  const promise = new Promise((resolve, reject) => {
    settle = (how) => (how === "value" ? resolve(1) : reject(2));
  }).catch(threw);
  promise.then((state) => {
    last = state;
  });
  const listen = (id) => {
    const wanted = new Set([id]);
    promise.then((state) => wanted.has(id) && heard.push(step(`listener ${id}`, state)));
    return () => wanted.clear();
  };
  play(script, { listen, settle });
  await Promise.resolve().then().then();
  return [...heard, step("at the end", last)];
}

test("every listener hears once, whenever it came", () =>
  agree({
    inputs: scripts,
    yours: heardFrom(yours),
    reference: heardFrom(reference),
    oracle: heardNatively,
  }));
