// Each function is given the clue to a failure in 3-await.test.ts.

import { show } from "../support/steps.ts";

function wrongCall({ expected, yours, isRepeat, isLate }, isReady) {
  if (yours === "awaitReady, while suspended") {
    return "suspendOn marks the frame suspended before it asks awaitReady. A ready await never suspends, so ask first.";
  }
  if (expected.startsWith("awaitReady")) {
    return isLate || yours.startsWith("awaitSuspend")
      ? "suspendOn goes to awaitSuspend without asking awaitReady() first."
      : "suspendOn never calls the method awaitReady(), so the awaiter is not asked.";
  }
  if (isRepeat) {
    return `suspendOn calls ${yours.split(",")[0]} twice. An await asks only once.`;
  }
  if (yours === "awaitResume") {
    return "suspendOn calls awaitResume. The frame does that itself, so it would happen twice.";
  }
  if (isReady && yours.startsWith("awaitSuspend")) {
    return "awaitReady() said true, and suspendOn suspended all the same. True means that there is no need to.";
  }
  if (yours === "awaitSuspend, no frame") {
    return "awaitSuspend is not given the frame. The frame is the handle, so pass it as it is.";
  }
  if (yours === "awaitSuspend, while running") {
    return "The frame is still running when awaitSuspend gets it, so an inline resume would be refused. Mark it suspended before the call.";
  }
  if (yours.startsWith("awaitSuspend, while")) {
    return `suspendOn marks the frame "${yours.split(" ").at(-1)}" whatever the pause is. Give \`pause\` to markSuspended.`;
  }
  if (expected.startsWith("awaitSuspend") && yours.startsWith("returns")) {
    return "awaitReady() said false, but suspendOn returns without calling awaitSuspend, so nobody has the handle.";
  }
  if (yours === "the coroutine is resumed") {
    return "suspendOn resumes the frame, by a nested call. Carrying on takes no call: the frame does so when it is told CARRY_ON.";
  }
  return (
    yours === "the other coroutine runs" &&
    "suspendOn runs the successor itself. Leave that to the loop in resume()."
  );
}

function wrongResult({ expected, yours }, { isReady, given }) {
  if (expected.startsWith("throws")) return "suspendOn catches the awaiter's error. Let it pass.";
  if (isReady) {
    return `For a ready awaiter, suspendOn ${yours}. Only CARRY_ON tells the frame to go on.`;
  }
  if (expected === "returns CARRY_ON") {
    return `After false, suspendOn ${yours}. False means "carry on after all", which takes CARRY_ON.`;
  }
  if (expected === "returns the handle") {
    return `suspendOn drops the handle that awaitSuspend returned, and ${yours}. That handle is the successor.`;
  }
  if (yours !== "returns CARRY_ON") {
    return `suspendOn ${yours} as the successor. There is none here, which is said with undefined.`;
  }
  return given.endsWith("undefined")
    ? "suspendOn carries on when awaitSuspend returns nothing. Only exactly false means that: undefined is falsy too, but means stay suspended."
    : "suspendOn carries on when awaitSuspend returns true. From awaitSuspend, true means stay suspended.";
}

export function suspending(clue, awaiter) {
  const { expected, yours, crash } = clue;
  if (crash.includes("has finished")) {
    return 'After false, markRunning expects "suspended", and the frame is "done". Give it the same `pause`.';
  }
  if (crash.includes("is running")) {
    return "suspendOn calls markRunning, or resumes, while the frame is running. Only a suspension needs undoing.";
  }
  if (crash) return false;
  if (yours === "status: suspended") {
    return "suspendOn says CARRY_ON, but leaves the frame suspended. Undo that with markRunning.";
  }
  if (yours === "status: running") {
    return "suspendOn marks the frame running again, though it is to stay suspended. Only false undoes the suspension.";
  }
  const isResult = yours.startsWith("returns") && !expected.startsWith("await");
  return isResult ? wrongResult(clue, awaiter) : wrongCall(clue, awaiter.isReady);
}

export function anyHandle({ expected, yours }) {
  if (yours !== "main: it is suspended") return false;
  return expected === "another coroutine runs"
    ? "suspendOn passes on a successor only if it is a BasicFrame. A handle may be any object with a handle's methods."
    : "suspendOn drops a successor that is the frame itself. Any handle is returned as it is.";
}

export const touching = ({ crash, yours }) =>
  (crash.includes("destroyed") || yours === "returns CARRY_ON") &&
  "suspendOn consults the frame after awaitSuspend, when it may be gone. Decide from awaitSuspend's answer alone.";

export const touchingAfterError = ({ crash }) =>
  crash.includes("destroyed") &&
  "When awaitSuspend throws, suspendOn touches the frame, which may be gone, and so the error is lost. Let it pass, with no clean-up.";

export function arriving({ before, crash }, { value, isFirst }) {
  if (before.length === 0 && !crash) {
    return isFirst
      ? "awaitReady() does not say false before anything has been delivered. It says whether the value is here."
      : "A new Delivery already has an earlier one's value. Keep it in a field of each Delivery.";
  }
  if (before.length === 1) {
    return (
      /undefined|null|not a function/.test(crash) &&
      "deliver uses a waiter when there is none. The value may come before any coroutine awaits it."
    );
  }
  if (!isFirst) {
    const method = before.length === 2 ? "awaitReady" : "awaitResume";
    return `${method} takes a delivered ${show(value)} for no delivery. The value cannot tell you whether it has come: keep a flag, or a box.`;
  }
  return before.length === 2
    ? "The value came with nobody waiting, and awaitReady() does not know."
    : "The value has arrived, but awaitResume does not give it back.";
}

export function waking({ expected, yours, previous, crash }) {
  if (/this\.step is not a function|undefined \(reading 'step'/.test(crash)) {
    return "Your Delivery keeps the handle's `resume` method apart from the handle, which loses `this`. Call it on the handle, as handle.resume().";
  }
  if (yours === "the coroutine is destroyed") {
    return "Your Delivery destroys the coroutine. A handle owns nothing: the awaiter only resumes it.";
  }
  if (expected.startsWith("suspendOn")) {
    if (yours === "the coroutine is resumed") {
      return "awaitSuspend resumes the coroutine at once, with no value here. Resuming is left to deliver.";
    }
    return (
      yours.startsWith("suspendOn") &&
      "awaitSuspend returns false or a handle, so control does not go back to the resumer. It should return nothing."
    );
  }
  if (expected === "the coroutine is resumed" && yours === "") {
    return "The waiter is never resumed: deliver returns without calling resume() on the handle that awaitSuspend was given.";
  }
  if (previous === "the coroutine is resumed") {
    return "The waiter runs inside resume(), and the delivery is not yet recorded then. Make the resume the last thing that deliver does.";
  }
  return (
    expected === "its successor runs" &&
    yours === "" &&
    "deliver takes one step(), and drops the successor that it returns. resume() runs that too."
  );
}

export const sharing = ({ yours }) =>
  yours === "the coroutine is resumed" &&
  "Another Delivery woke this one's waiter, so they share it. Keep the handle in a field of each.";

export const swallowing = ({ yours }) =>
  yours === "" && "deliver catches the error from resume(), and drops it. Let it pass.";

export const pausing = ({ crash }) =>
  !crash &&
  'suspendOn gets this await right under the usual pause, and treats "done" differently. It needs `pause` only for markSuspended and markRunning.';

export const vetting = ({ expected }) =>
  expected === "returns the handle" &&
  "suspendOn passes over a successor that has finished, which hides the mistake. Return it whatever its status: running it will be refused.";
