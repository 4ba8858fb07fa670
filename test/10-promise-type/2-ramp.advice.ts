// Each function is given the evidence of a failure in 2-ramp.test.ts.

import { show, Threw } from "../support/steps.ts";

export function ramping({ expected, yours, isRepeat, isLate, crash }) {
  if (yours === "initialSuspend()") {
    return "ramp calls initialSuspend itself. The frame does that when it is resumed, so the ramp always just runs it.";
  }
  if (crash.includes("has been destroyed")) {
    return "ramp uses the frame after resuming it, when it may have freed itself. Get all that you need beforehand.";
  }
  if (crash.includes("in no frame")) return LINKED_LATE;
  if (crash) return false;
  if (expected === "getReturnObject()") {
    return isLate
      ? "ramp asks for the return object after it has run the coroutine, by when the promise may be gone. Ask first."
      : "ramp never asks the promise for its return object. returnObjectOf does that.";
  }
  if (isRepeat) {
    return yours === "getReturnObject()"
      ? "ramp calls getReturnObject twice, which makes two return objects. Keep the first."
      : "ramp resumes the coroutine again after it has suspended. Whoever it is waiting for will do that: resume it once.";
  }
  if (yours === "the frame is destroyed") {
    return "ramp destroys the frame. That is for its owner, or for the frame itself.";
  }
  if (expected === "the coroutine runs") {
    return "ramp never resumes the frame. It always has to: a lazy coroutine stops by itself, in its initial await.";
  }
  if (expected === "its successor runs") {
    return "ramp takes one step(), and drops the successor that it returns. resume() runs that too.";
  }
  if (expected.startsWith("throws")) return "ramp catches the coroutine's error. Let it pass.";
  return `${yours}, and not what getReturnObject gave it.`;
}

const LINKED_LATE =
  "ramp links the promise to its frame after getReturnObject, which already needs the link. Make it first.";

export function finding({ yours, before, later }) {
  if (before.length === 2) {
    return "The link from the promise to its frame is gone once ramp has returned. It has to last as long as the frame.";
  }
  if (later.some((event) => event.endsWith("its frame"))) return before.length === 0 && LINKED_LATE;
  return (
    yours.endsWith("throws") &&
    "fromPromise never finds the frame. It throws even for a promise whose frame has been through ramp."
  );
}

export const mixing = ({ before, later }) =>
  before.length === 0 &&
  later[0]?.endsWith("its frame") &&
  "The second frame took the place of the first, so there is one link for both. Keep one for each promise object, as a WeakMap does.";

export const homeless = (result) =>
  !(result instanceof Threw) &&
  `fromPromise returns ${result?.step ? "another promise's frame" : show(result)} for a promise that it does not know. That calls for an error.`;
