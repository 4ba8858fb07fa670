import { isBox } from "../support/runtime/diary.ts";
import { diagnoseBy } from "../support/runtime/messages.ts";
import { Threw, thrownBy } from "../support/steps.ts";
import { looksOnAwaiter, WRONG_THIS } from "./final-awaiter.ts";

export function whyNotKept({ expected, yours }) {
  if (yours === undefined)
    return "Nothing is stored. Assign the box to this.outcome, which is inherited.";
  if (!isBox(yours))
    return "The outcome is stored bare. It needs its box, so that an error can be told from a value.";
  if ("value" in expected) return undefined;
  return yours.value === 6
    ? "unhandledException leaves the old outcome. Assign the failure to this.outcome, whatever is there."
    : "value" in yours &&
        "The error is boxed as if it were a value. failure() makes the other kind.";
}

export function whyNotHandedBack({ index, yours }, promise) {
  if (index > 0)
    return "The continuation is called twice. One call is all that the final await needs.";
  if (looksOnAwaiter(promise, "continuation")) return WRONG_THIS;
  return yours === "running"
    ? "The continuation is called before the suspension. finalSuspend only makes the awaiter, and that awaiter's awaitSuspend is the first place after it."
    : "The continuation is never called. The final awaiter's awaitSuspend does not reach the one that is on the promise.";
}

export function whyNoExecutor(child) {
  return "executor" in child
    ? "The executor is put on the child's handle. The fields are in its promise()."
    : "The executor is not passed on. It is a field of parent.promise(), and goes in the same field of the child's.";
}

export function whyNoContinuation(child, parent) {
  if (child.promise().continuation === parent) {
    return "The continuation is the parent's handle, as in C++. Ours is a function that returns the handle.";
  }
  if (parent.promise().continuation)
    return "The continuation is put in the parent's promise. It is the child that calls it, so it goes in the child's.";
  return "Nothing tells the child who is waiting. Set the continuation in its promise().";
}

export function whyNotGiven({ index, yours }) {
  if (isBox(yours)) return "awaitResume returns the box. Open it by unwrap().";
  if (index > 0)
    return (
      !(yours instanceof Threw) &&
      "awaitResume reads only the value, so an error is lost. unwrap() returns one and throws the other."
    );
  if (/has been destroyed/.test(`${thrownBy(yours)}`))
    return "The child is destroyed before its outcome is read. Leave that to destroy().";
  return (
    yours === undefined &&
    "awaitResume gives nothing. The value in the child's outcome is never returned."
  );
}

export function whyNotDestroyed(isFinishedGone: boolean, isWaitingGone: boolean) {
  if (isFinishedGone)
    return "Only a finished child is destroyed. One that is cancelled half-way must go too.";
  return isWaitingGone
    ? "Only an unfinished child is destroyed. A finished one is still suspended, at its final await, and must go too."
    : "destroy() does not get rid of the child. It is the one method that runs however the await ends.";
}

export const adviser = diagnoseBy([
  [
    /suspendAlways\)? is not a function/,
    "suspendAlways is an awaiter already. Return it, and do not call it.",
  ],
  [
    /^oops$/,
    "unhandledException throws the error on. Keep it as the outcome, for the parent to unwrap.",
  ],
  [
    /continuation is not a function/,
    "Your code calls a continuation that is not there. A task that nobody awaits has none, which ?.() allows for.",
  ],
  [
    /final await threw TypeError.*(cannot be awaited|awaitSuspend is not)/,
    "finalSuspend does not return a whole awaiter. The frame needs awaitReady, awaitSuspend and awaitResume.",
  ],
  [
    /Only a task that is running on an executor/,
    "executorOf() refuses a task that has no executor, and one that is resumed by hand has none. Copy the field as it is.",
  ],
  [
    /never unwrapped.*\n'oops'/,
    "awaitResume throws the error without unwrap(), so it is still reported as unread.",
  ],
]);
