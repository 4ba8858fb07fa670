import { FutureError } from "../../kit/runtime/errors.ts";
import { isBox } from "../support/runtime/diary.ts";
import { diagnoseBy } from "../support/runtime/messages.ts";
import { Threw, thrownBy } from "../support/steps.ts";

export const codeOf = (result) => (thrownBy(result) as FutureError | undefined)?.code;

const READ_OF_NOTHING = /^TypeError: .*(in|of) undefined/;

export const BREAKS_A_KEPT_PROMISE =
  "destroy tries to break a promise that was kept. Look for an outcome first.";

/** For a call that should have thrown a `FutureError`. `ifAllowed` is for one that did not refuse. */
export const refusing =
  (ifAllowed: string) =>
  ({ expected, yours }) => {
    const error = thrownBy(yours);
    if (yours instanceof FutureError) return "The FutureError is returned. It needs to be thrown.";
    if (!(yours instanceof Threw) || READ_OF_NOTHING.test(`${error}`)) return ifAllowed;
    if (error instanceof TypeError || error instanceof ReferenceError) return undefined;
    return error instanceof FutureError && /^\w+: (?!undefined)/.test(error.message)
      ? `It refuses with the code of another case. This one's is "${codeOf(expected)}".`
      : `It refuses with the wrong kind of error. Give new FutureError() just the code, "${codeOf(expected)}".`;
  };

export function whyNoFuture({ yours }) {
  if (codeOf(yours)) {
    return "getFuture refuses a promise's first call. It takes the future for given out before this promise has given one.";
  }
  return (
    !(yours instanceof Threw) &&
    "getFuture does not return an instance of Kind. That is the class to call new on, since later exercises pass their own."
  );
}

export function whyNotStored(result, state) {
  if (codeOf(result) === "promise_already_satisfied") {
    return "settle refuses the first outcome. Only a state that held one before the call is a reason to refuse.";
  }
  if (result instanceof Threw) return undefined;
  if (isBox(state.outcome?.value))
    return "settle is given a box, and puts it in another. Store it as it is.";
  if (state.outcome !== undefined && state.outcome !== 6) return undefined;
  return state.outcome === 6
    ? "settle takes the value out of its box. Store the box itself, which can hold an error or undefined too."
    : "The outcome is not in the state that the future was given. What settle is given never reaches that state's outcome.";
}

export function whyNotGiven({ index, expected, yours }) {
  if (isBox(yours)) return "get returns the box. unwrap() gives what is in it.";
  if (index > 0) return "The first get uses the outcome up. Leave it in the state.";
  if (codeOf(yours) === "not_ready") {
    return expected
      ? "get refuses although there is an outcome. Its test is the wrong way round, or looks in the wrong place."
      : "get takes a falsy value for no outcome. Ask whether there is a box, and not what is in it.";
  }
  return yours === undefined && "get returns nothing, though the state has an outcome.";
}

export function whyDestroyThrows({ yours }) {
  if (codeOf(yours) === "promise_already_satisfied") return BREAKS_A_KEPT_PROMISE;
  return (
    (codeOf(yours) === "broken_promise" || isBox(thrownBy(yours))) &&
    "destroy throws the error at its own caller. It is for whoever reads the future, so settle with it."
  );
}

export function whyNotBroken({ yours }, state) {
  const error = thrownBy(yours);
  if (isBox(error) || isBox(yours)) {
    return "brokenPromise() is an outcome already, and your code boxes it again. Give it to settle as it is.";
  }
  return !state.outcome && "destroy stores no outcome, so the future would wait for ever.";
}

export function whyNotCalled({ index, yours }, isLate: boolean, wasListed: boolean) {
  if (index === 0) return "onReady calls the listener before there is an outcome.";
  if (yours.text === "called, and finds no outcome") {
    return "settle calls the listeners too soon. Store the outcome first.";
  }
  if (index > 1) return "One request has led to two calls of its listener.";
  if (isLate) return "The listener is called only after settle has returned. Call it directly.";
  return wasListed
    ? "The request was in the set, but the listener was never called."
    : "When onReady returned, the request was not in the state's listeners, so settle had nobody to call.";
}

export const adviser = diagnoseBy([
  [
    /action is not a function/,
    "reportErrors was given no function. Pass it the listener itself, and it will do the calling.",
  ],
  [
    /never unwrapped.*\n'a bad heel'/,
    "get throws the error without unwrap(), so it stays on the list of errors that nobody has read.",
  ],
]);
