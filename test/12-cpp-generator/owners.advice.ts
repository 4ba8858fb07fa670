// What the calls on a generator show about its advance, value, destroy and move.

import { effectsOf, Story, show, Threw, thrownBy } from "../support/steps.ts";

const resultOf = (told) => (told instanceof Story ? told.result : told);
const crashOf = (told) => thrownBy(told)?.message ?? "";

function explainError({ expected, yours }, later) {
  if (yours instanceof Threw) {
    return "advance throws something other than what the body threw, such as a box or a new Error. Throw the very same value.";
  }
  if (later.some(({ result }) => show(resultOf(result)) === show(expected))) {
    return "advance throws the body's error one call late. The error arrives during resume(), so look for it after that.";
  }
  return expected.error === undefined
    ? "An error of undefined is taken for no error. Anything can be thrown, so test a box or a flag, and not the error itself."
    : "The body's error never comes out of advance. The body threw during this call, and advance returned as if it had not.";
}

function explainAdvance(difference, { before, later, dueNext }) {
  const [expected, yours] = [difference.expected, difference.yours].map(resultOf);
  const [due, done] = [difference.expected, difference.yours].map(effectsOf);
  const crash = crashOf(yours);
  const isEmpty =
    difference.call.startsWith("old") || before.some(({ call }) => call === "g.destroy()");
  if (isEmpty) {
    const keepsHandle = crash.includes("destroyed") || done.length > 0 || yours === true;
    return keepsHandle
      ? explainKeeping(difference.call)
      : `advance ${crash ? "throws" : `returns ${show(yours)}`} when the generator owns nothing. The answer then is false.`;
  }
  if (crash.startsWith("Resumed a coroutine that has finished")) {
    return before.some(({ call }) => call.includes("move"))
      ? "The new owner does not know that the body has ended, and resumes it. Ask the handle's done(), which moves with the frame."
      : "advance resumes a body that has already ended. Ask done() before you resume.";
  }
  if (crash.includes("has been destroyed")) {
    return "advance uses a frame that has been destroyed. The generator's own destroy() has not been called, so the frame should still be there.";
  }
  if (crash && !(expected instanceof Threw)) return false;
  if (due.length > 0 && done.length === 0 && before.length === 0)
    return "advance never resumes the body.";
  if (done.length > due.length)
    return "advance resumes the body more than once. One resume() reaches the next co_yield.";
  if (expected instanceof Threw) return explainError({ expected, yours }, later);
  if (yours instanceof Threw) {
    return "advance throws the same error again. After the body has ended it returns false, so ask done() before anything else.";
  }
  if (typeof yours !== "boolean")
    return `advance returns ${show(yours)}. It says only whether there is a value, with true or false.`;
  if (expected === false) {
    return "advance returns true though the body has ended. True means that this call stopped at a co_yield.";
  }
  return dueNext.call === "g.value()" && !dueNext.result
    ? "advance takes a yielded value that is falsy for the end. Only the handle's done() can tell you that."
    : "advance returns false though the body has more to yield. False is only for a coroutine that is done().";
}

const explainKeeping = (call) =>
  call.startsWith("old")
    ? "The old generator still has the handle after move, so the frame has two owners. move has to leave it empty."
    : "destroy keeps the handle of the frame that it has destroyed. Forget it, so that the generator owns nothing.";

function explainValue({ expected, yours }, { before }) {
  if (before.at(-1).call === "g.value()") {
    return "Reading value() uses the value up, or moves the generator on. It should only look.";
  }
  if (before.some(({ call }) => call.includes("move"))) {
    return "The current value does not reach the new owner, so the old generator must have kept it. Read it from the promise, which moves with the frame.";
  }
  if (crashOf(yours) || effectsOf(yours).length > 0) return false;
  if (yours instanceof Object) {
    return "value() gives the object that holds the value, and not the value itself.";
  }
  if (expected && yours > expected) {
    return "value() gives a value from a later co_yield, so the body has been resumed twice.";
  }
  if (before.length > 1 && !expected) {
    return "A value that is falsy does not get through as it is. Any value may be yielded, so none needs testing.";
  }
  return (
    yours === undefined &&
    "value() does not find what was yielded. The value that yieldValue was given comes out as undefined."
  );
}

function explainDestroy({ call, expected, yours }, { before }) {
  if (call.startsWith("old") && (effectsOf(yours).length > 0 || crashOf(yours).includes("twice"))) {
    return explainKeeping(call);
  }
  const crash = crashOf(yours);
  if (crash.includes("twice"))
    return before.some((each) => each.call === call) && explainKeeping(call);
  if (crash) {
    return (
      /undefined|null/.test(crash) &&
      "destroy uses the handle when there is none. With nothing owned, it does nothing."
    );
  }
  return (
    effectsOf(expected).length > 0 &&
    effectsOf(yours).length === 0 &&
    "destroy does not destroy the frame, so the body's clean-up never runs. That takes the handle's own destroy()."
  );
}

/** `steps` are all of the reader's, and `dueSteps` all that were expected. */
export function explainOwner(difference, steps, dueSteps) {
  const { index, call } = difference;
  const history = {
    before: steps.slice(0, index),
    later: steps.slice(index + 1),
    dueNext: dueSteps[index + 1],
  };
  if (call.includes("move")) return false;
  if (call.endsWith("advance()")) return explainAdvance(difference, history);
  if (call.endsWith("value()")) return explainValue(difference, history);
  if (call.endsWith("destroy()")) return explainDestroy(difference, history);
  return "A frame is left when the generator has been destroyed. A body that has ended, or never began, still has a frame to destroy.";
}
