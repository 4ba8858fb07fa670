import { test } from "vitest";
import { FutureError } from "../../kit/runtime/errors.ts";
import { takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import * as reference from "../../solutions/13-futures/1-shared-state.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectResults, expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { Diary, quiet, stateOf } from "../support/runtime/diary.ts";
import { forbidLeaks, tidily } from "../support/runtime/leaks.ts";
import { forbidTimers } from "../support/runtime/timers.ts";
import { attempt, outcome, phrase, repeat, step, Threw, threw } from "../support/steps.ts";
import * as advice from "./1-shared-state.advice.ts";
import { heardNatively, play, scripts } from "./listeners.ts";
import * as yours from "../../chapters/13-futures/1-shared-state.ts";

const LISTENERS =
  "Each listener is called once: by settle, or by onReady if the outcome is there already.";
const TAKING_BACK = "onReady returns a function that takes back that one request.";

forbidLeaks();
forbidTimers(/chapters\/13-futures\/1-/, {
  rule: LISTENERS,
  diagnosis: "That puts the call off, as a native promise would. Here it is made there and then.",
});
adviseOn(advice.adviser);

function pair({ CppPromise, BasicFuture } = yours) {
  let state;
  class Watched extends BasicFuture<any> {
    constructor(given) {
      super(given);
      state = given;
    }
  }
  const promise = new CppPromise<any>();
  return { promise, future: promise.getFuture(Watched), state };
}

const refusal = (code) => threw(new FutureError(code));

test("every promise makes a future, of the class that is asked for", () => {
  underRule("getFuture(Kind) makes a Kind that points to the promise's shared state.");
  class Kind {
    constructor(readonly state) {}
  }
  for (const given of ["a new promise", "a second new promise"]) {
    const made = outcome(() => new yours.CppPromise().getFuture(Kind));
    const isKind = made instanceof Kind;
    expectSame(isKind ? phrase("a Kind") : made, phrase("a Kind"), {
      given,
      explain: advice.whyNoFuture,
    });
    insist(isKind && made.state instanceof yours.SharedState, "The future has no shared state.", {
      diagnosis: "Kind's constructor is given something else. It takes the promise's #state.",
    });
  }
});

test("a promise has one future", () => {
  underRule('A second getFuture throws the FutureError "future_already_retrieved".');
  const { promise } = pair();
  const second = attempt("a second getFuture()", () => promise.getFuture(yours.BasicFuture));
  expectResults([second], [refusal("future_already_retrieved")], {
    explain: advice.refusing(
      "The second call is not refused. The promise must note that its future has been taken, and look at that note.",
    ),
  });
});

test("settle stores the outcome in the shared state", () => {
  underRule("The outcome, in its box, lives in the state that the promise and its future share.");
  const { promise, state } = pair();
  const result = outcome(() => {
    promise.setValue(6);
    return state.outcome;
  });
  expectSame(
    result,
    { value: 6 },
    {
      given: "setValue(6), the state's outcome",
      explain: () => advice.whyNotStored(result, state),
    },
  );
});

test("a value goes in at the promise and comes out at the future", () => {
  underRule("get returns the value, whatever it is, as often as it is asked.");
  for (const value of [6, undefined]) {
    const { promise, future } = pair();
    promise.setValue(value);
    expectResults(
      repeat("get()", 2, () => future.get()),
      [value, value],
      {
        given: `setValue(${value})`,
        explain: advice.whyNotGiven,
      },
    );
  }
});

test("so does an error, which get throws", () => {
  underRule("get returns the value or throws the error, by unwrap.");
  const { promise, future } = pair();
  promise.setException("a bad heel");
  expectSame(stateOf(future), threw("a bad heel"), {
    explain: ({ yours }) =>
      !(yours instanceof Threw) &&
      "get does not throw the error. unwrap() opens either kind of box.",
  });
});

test("get refuses to wait", () => {
  underRule('Before there is an outcome, get throws the FutureError "not_ready".');
  const { future } = pair();
  expectResults([attempt("get()", () => future.get())], [refusal("not_ready")], {
    explain: advice.refusing("get goes ahead with no outcome. Look for one first."),
  });
});

test("a promise is settled once", () => {
  underRule(
    'A second outcome throws the FutureError "promise_already_satisfied", and changes nothing.',
  );
  for (const first of [1, undefined]) {
    const { promise, future } = pair();
    const given = `a promise that holds ${first}`;
    promise.setValue(first);
    expectResults(
      [attempt("setValue(2)", () => void promise.setValue(2))],
      [refusal("promise_already_satisfied")],
      {
        given,
        explain: advice.refusing(
          first
            ? "settle does not refuse a second outcome. JavaScript's promises keep quiet about one, but these throw."
            : "settle takes a falsy value for no outcome. Ask whether there is a box, and not what is in it.",
        ),
      },
    );
    expectSame(stateOf(future), first, {
      given: `${given}, after setValue(2) was refused`,
      explain: ({ yours }) =>
        yours === 2 && "settle stores the second outcome before it refuses it.",
    });
  }
});

test("a listener is called when the outcome has been stored", async () => {
  underRule(LISTENERS);
  const { promise, future, state } = pair();
  const diary = new Diary();
  future.onReady(() => diary.note(`called, and finds ${future.isReady() ? "the" : "no"} outcome`));
  const wasListed = state.listeners.size > 0;
  diary.note("setValue(1)");
  promise.setValue(1);
  const atOnce = diary.lines.map(phrase);
  await Promise.resolve().then().then();
  expectSame(atOnce, ["setValue(1)", "called, and finds the outcome"].map(phrase), {
    explain: (difference) =>
      advice.whyNotCalled(difference, diary.lines.length > atOnce.length, wasListed),
  });
});

test("listeners are called oldest first", () => {
  underRule("settle calls every listener, oldest first.");
  const { promise, future } = pair();
  const diary = new Diary();
  for (const name of "abc") future.onReady(() => diary.note(name));
  promise.setValue(1);
  diary.expect(["a", "b", "c"], {
    explain: () =>
      diary.lines.length === 1
        ? "Only one of the three listeners is called. The state's set has room for all, and settle must go through it."
        : diary.lines.join("") === "cba" && "The listeners are called newest first.",
  });
});

test("a listener that comes late is called at once", async () => {
  underRule(LISTENERS);
  const { promise, future } = pair();
  let calls = 0;
  promise.setValue(1);
  const takeBack = future.onReady(() => calls++);
  const atOnce = calls;
  await quiet();
  insist(
    atOnce > 0,
    "onReady returned, on a future that is ready, and had not called its listener.",
    {
      diagnosis: calls
        ? "A late listener is put off to a callback. Call it before onReady returns."
        : "A late listener is left to wait for a settle that has already been. onReady must look whether the outcome is there.",
    },
  );
  insist(
    typeof takeBack === "function",
    "On a future that is ready, onReady returned no function.",
    {
      rule: TAKING_BACK,
      diagnosis:
        "Callers do not know which case they met, so this one must return a function too, even if it does nothing.",
    },
  );
  takeBack();
});

test("a listener that comes during settle is called once", () => {
  underRule(LISTENERS);
  const { promise, future } = pair();
  const diary = new Diary();
  future.onReady(() => future.onReady(() => diary.note("called")));
  promise.setValue(1);
  diary.expect(["called"], {
    given: "a listener that adds another",
    explain: ({ index }) =>
      index > 0 &&
      "onReady calls a late listener and adds it to the set as well, where settle finds it. Do one or the other.",
  });
});

test("taking back one request leaves any other", () => {
  underRule(TAKING_BACK);
  const heard = (names) => {
    const { promise, future } = pair();
    const diary = new Diary();
    const listeners = { a: () => diary.note("a"), b: () => diary.note("b") };
    const [takeBack] = names.map((name) => future.onReady(listeners[name]));
    insist(typeof takeBack === "function", "onReady returned no function.");
    takeBack();
    promise.setValue(1);
    return diary;
  };
  heard(["a", "b"]).expect(["b"], {
    given: "listeners a and b, of which a is taken back",
    explain: ({ yours }) =>
      yours.text === "a"
        ? "The function that onReady returns does not remove the request. It must delete the very function that was added."
        : "Taking back one request removes the other too.",
  });
  heard(["a", "a"]).expect(["a"], {
    given: "one listener that is added twice, and taken back once",
    explain: ({ index }) =>
      index === 0 &&
      "The two requests have become one, since a Set holds each function once. Give each request a function of its own.",
  });
});

test("one listener can take back another's request", () => {
  underRule("A request can be taken back even while settle is calling the others.");
  const { promise, future } = pair();
  const diary = new Diary();
  future.onReady(() => takeBack());
  const takeBack = future.onReady(() => diary.note("called"));
  promise.setValue(1);
  diary.expect([], {
    explain: () =>
      "settle goes through a copy of the listeners, which does not see the change. A loop over the Set itself does.",
  });
});

test("a listener that throws robs nobody, and its error is reported", () => {
  underRule("Each listener is called through reportErrors.");
  const { promise, future } = pair();
  let isCalled = false;
  future.onReady(() => {
    throw "oops";
  });
  future.onReady(() => {
    isCalled = true;
  });
  const steps = [
    attempt("setValue(1)", () => void promise.setValue(1)),
    step("the second is called", isCalled),
    step("errors reported", takeUnreadErrors()),
  ];
  expectResults(steps, [undefined, true, ["oops"]], {
    given: "two listeners, of which the first throws",
    explain: ({ index }) =>
      [
        "The listener is called outside reportErrors, so its error escapes from settle.",
        "The error is caught outside the loop, which ends there. Each listener needs a reportErrors of its own.",
        "The listener's error is caught and then lost. reportErrors would keep it.",
      ][index],
  });
});

test("destroying a promise breaks it, unless it was kept", () => {
  underRule(
    "destroy settles a promise that has no outcome with brokenPromise(), and leaves any other alone.",
  );
  const [broken, kept] = [pair(), pair()];
  const destroy = ({ promise, future }) =>
    outcome(() => {
      promise.destroy();
      return stateOf(future);
    });
  let isCalled = false;
  broken.future.onReady(() => {
    isCalled = true;
  });
  expectSame(destroy(broken), refusal("broken_promise"), {
    given: "a promise that is destroyed with no outcome",
    explain: (difference) => advice.whyNotBroken(difference, broken.state),
  });
  insist(isCalled, "The promise was broken, and its listener was not called.", {
    diagnosis:
      "destroy does not wake whoever is waiting. Go through settle, with the listeners still in place.",
  });
  kept.promise.setValue(1);
  expectSame(destroy(kept), 1, {
    given: "a promise that holds 1, and is then destroyed",
    explain: ({ yours }) =>
      advice.codeOf(yours) &&
      "destroy tries to break a promise that was kept. Look for an outcome first.",
  });
});

test("an error that nobody reads is reported, but a broken promise is not", () => {
  underRule(
    "An error is reported unless a reader unwraps it. A broken promise is not made by failure(), and never is.",
  );
  pair().promise.setException("oops");
  pair().promise.destroy();
  expectSame(takeUnreadErrors(), ["oops"], {
    explain: ({ yours }) =>
      yours instanceof FutureError &&
      "destroy makes a failure of its own, which counts as a crash. Use brokenPromise().",
  });
});

test("answers every short sequence of calls as std::promise does", () => {
  underRule("A promise gives out one future and takes one outcome, in either order.");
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

test("every listener hears once, whenever it came", () =>
  agree({
    inputs: scripts,
    rule: LISTENERS,
    yours: heardFrom(yours),
    reference: heardFrom(reference),
    oracle: heardNatively,
  }));
