import { diagnoseBy } from "../support/runtime/messages.ts";
import { Threw } from "../support/steps.ts";

/** Each is what `awaitReady` gave, before the result and after it. */
export function whyMisjudged(before, after) {
  if (typeof before === "function") return "awaitReady returns a method, and does not call it.";
  if (before instanceof Threw) {
    return after === 0 || after === true || after === false
      ? "awaitReady asks for the result, which throws until there is one. Ask isReady()."
      : undefined;
  }
  if (before === undefined && after === undefined)
    return "awaitReady gives undefined, and not what the future's isReady() says.";
  if (before === after)
    return `awaitReady always says ${before}. The answer must come from the future, at the time of asking.`;
  return (
    before === true &&
    "awaitReady is the wrong way round: true means that there is no need to wait."
  );
}

export function whyNotResumed({ before, after, atLast, requests, error }) {
  if (before !== "nothing") {
    return "The handle is resumed inside awaitSuspend. That is too soon: the result has not arrived.";
  }
  if (requests === 0)
    return "Nothing is listening to the future. Leave a listener with its onReady.";
  if (
    error instanceof TypeError &&
    /private member|reading '#|from (undefined|an object)/.test(error.message)
  ) {
    return "A method that is passed alone loses its `this`. Wrap the call of resume in an arrow function.";
  }
  if (error) return `The listener threw ${error}`;
  if (after !== "nothing") return undefined;
  return atLast === "nothing"
    ? "The listener ran, and did not call handle.resume(). To name a method is not to call it."
    : "The handle is resumed in a later callback. The listener can do it directly.";
}

export function whyNotGiven({ index, yours }) {
  if (index > 0) {
    return (
      !(yours instanceof Threw) &&
      "awaitResume catches the error. Let it go: the frame throws it into the body."
    );
  }
  if (yours === undefined) {
    return "awaitResume returns nothing here. Return what the future's get() gives, since no listener may have run.";
  }
  return (
    (typeof yours === "function" || yours?.isReady) &&
    "awaitResume returns the future or its method, and not the result. Call get()."
  );
}

export const adviser = diagnoseBy([
  [
    /\.then is not a function/,
    "An Eventual has no then, which would wait for a microtask in any case. Use its onReady.",
  ],
  [/^not_ready/, "get() is called before the result has arrived. It belongs in awaitResume."],
]);
