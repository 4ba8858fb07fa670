import { test } from "vitest";
import { FutureError } from "../../kit/runtime/errors.ts";
import { takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import * as reference from "../../solutions/13-futures/1-shared-state.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectResults, expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { Diary, PENDING, stateOf } from "../support/runtime/diary.ts";
import { forbidLeaks, tidily } from "../support/runtime/leaks.ts";
import { forbidTimers } from "../support/runtime/timers.ts";
import { attempt, outcome, phrase, repeat, step, Threw, threw } from "../support/steps.ts";
import * as advice from "./1-shared-state.advice.ts";
import { LISTENERS, testListeners } from "./1-shared-state.listeners.ts";
import { heardNatively, pairFrom, play, scripts } from "./listeners.ts";
import * as yours from "../../chapters/13-futures/1-shared-state.ts";

forbidLeaks();
forbidTimers(/chapters\/13-futures\/1-/, {
  rule: LISTENERS,
  diagnosis: "That puts the call off, as a native promise would. Here it is made there and then.",
});
adviseOn(advice.adviser);

const pair = () => pairFrom(yours);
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
      "The second call is not refused. getFuture acts as if the future had never been taken.",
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

test("an error is thrown as often as it is asked for, whatever it is", () => {
  underRule(
    "get throws the error by unwrap, as often as it is asked. Anything can be an error, even undefined.",
  );
  const { promise, future } = pair();
  promise.setException(undefined);
  expectResults(
    repeat("get()", 2, () => future.get()),
    [threw(undefined), threw(undefined)],
    {
      given: "setException(undefined)",
      explain: ({ index, yours }) =>
        index === 0 &&
        !(yours instanceof Threw) &&
        "A falsy error is taken for no error. Leave it to unwrap() to say which kind of box it is.",
    },
  );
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

testListeners(yours);

/** Destroys a promise, and gives the state of its future. */
function destroy({ promise, future }, given: string) {
  expectResults([attempt("destroy()", () => void promise.destroy())], [undefined], {
    given,
    explain: advice.whyDestroyThrows,
  });
  return stateOf(future);
}

test("destroying a promise that has no outcome breaks it", () => {
  underRule("destroy settles a promise that has no outcome with brokenPromise().");
  const [heard, unheard] = [pair(), pair()];
  const diary = new Diary();
  heard.future.onReady(() => diary.note("called"));
  const given = "a promise that is destroyed with no outcome";
  expectSame(destroy(heard, given), refusal("broken_promise"), {
    given,
    explain: (difference) => advice.whyNotBroken(difference, heard.state),
  });
  insist(diary.lines.length > 0, "The promise was broken, and its listener was not called.", {
    diagnosis:
      "destroy does not wake whoever is waiting. A broken promise is an outcome like any other, and the listeners hear of it.",
  });
  expectSame(destroy(unheard, given), refusal("broken_promise"), {
    given: `${given} and no listener`,
    explain: ({ yours }) =>
      yours === PENDING &&
      "The promise is broken only if somebody is listening. A reader may come later, so break it either way.",
  });
});

test("a promise can be broken before its future is taken", () => {
  underRule("destroy settles a promise that has no outcome with brokenPromise().");
  const promise = new yours.CppPromise();
  promise.destroy();
  expectSame(stateOf(promise.getFuture(yours.BasicFuture)), refusal("broken_promise"), {
    given: "destroy(), and then getFuture()",
    explain: ({ yours }) =>
      yours === PENDING &&
      "The promise is broken only if its future has been taken. Whether it has an outcome is all that matters.",
  });
});

test("destroying a promise that was kept changes nothing", () => {
  underRule("destroy settles only a promise that has no outcome yet.");
  const kept = pair();
  let calls = 0;
  kept.future.onReady(() => calls++);
  kept.promise.setValue(1);
  const given = "a promise that holds 1, and is then destroyed";
  expectSame(destroy(kept, given), 1, {
    given,
    explain: ({ yours }) =>
      advice.codeOf(yours) === "broken_promise" && advice.BREAKS_A_KEPT_PROMISE,
  });
  insist(calls === 1, `The listener was called ${calls} times.`, {
    rule: LISTENERS,
    diagnosis: "destroy calls the listeners although settle has called them already.",
  });
});

test("an error that nobody reads is reported, but a broken promise is not", () => {
  underRule(
    "An error is reported unless a reader unwraps it. A broken promise is not made by failure(), and never is.",
  );
  pair().promise.setException("oops");
  pair().promise.destroy();
  expectSame(takeUnreadErrors().map(String), ["oops"], {
    explain: ({ yours }) =>
      /broken_promise/.test(yours) &&
      "destroy makes a failure of its own, which counts as a crash. Use brokenPromise().",
  });
});

test("answers every short sequence of calls as std::promise does", () => {
  underRule("A promise gives out one future and takes one outcome, in either order.");
  const word = (result) => {
    if (result === PENDING) return "pending";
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
    const { promise, future } = pairFrom(module);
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
