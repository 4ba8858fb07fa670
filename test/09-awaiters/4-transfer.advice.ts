// Each function is given the evidence of a failure in 4-transfer.test.ts.

import { show, Threw, thrownBy } from "../support/steps.ts";

/** `order` has a letter for each coroutine that should run. */
export function chaining({ expected, yours, before, crash }, order) {
  if (yours.includes(", while ")) {
    return "resume calls moveNext directly, so the coroutine runs unchecked and unmarked. step() sees to both.";
  }
  if (/undefined/.test(crash) && expected === "resume() returns") {
    return "resume uses the successor when there is none. step() returns undefined at the end of the chain.";
  }
  if (crash) return false;
  if (expected === "resume() returns") {
    return "resume runs a coroutine again after step() has said that nobody is next. Stop at undefined, whether or not it is done.";
  }
  if (yours === `${order[0]} runs`) {
    return "resume steps the first coroutine again, and not the handle that step() returned. Each lap has to step the latest successor.";
  }
  if (yours !== "resume() returns") return false;
  if (before.length === 0) return "resume never runs the coroutine that it was called on.";
  if (before.includes(expected)) {
    return "resume stops at a successor that has run before. Any coroutine may be named again, even the first.";
  }
  return before.length === 1
    ? "resume drops what step() returns. That is the successor, which has to run next."
    : `resume stops after ${before.length} coroutines, and drops the next successor. A chain ends only when step() names nobody.`;
}

export const anyHandle = ({ expected, yours, crash }) =>
  expected === "another coroutine runs" &&
  (yours.startsWith("main") || crash.includes("not a function")) &&
  "resume expects its successor to be a Frame. It may be any handle, so use nothing but its step().";

export const queueing = ({ yours }) =>
  yours === "b.resume() returns" &&
  "The inner resume() returns before its coroutine has run, so calls share a queue or a flag. Each needs only a local for who is next.";

export const swallowing = ({ yours }) =>
  yours === "" && "resume catches the coroutine's error, and drops it. Let it pass.";

export const skipping = (result) =>
  !(result instanceof Threw) &&
  "resume quietly passes over a coroutine that has finished, which hides the mistake. It is for step() to refuse.";

export const avoiding = (result) =>
  !(result instanceof Threw) &&
  "Your awaiter passes over a target that has finished, which hides the mistake. Name the target whatever its status, and let step() refuse.";

export const overflowing = ({ message }) =>
  message.startsWith("Maximum call stack") && {
    diagnosis:
      "Each successor is run from inside the call that ran the one before, and Node has no tail calls. So every hand-over deepens the stack.",
  };

export const lacking = (method) =>
  `Your handle has no ${method} method. It needs every member of CoroutineHandle.`;

/** `method` is the one that was last called on the no-op handle. */
export function idling({ call, yours }, method) {
  const error = thrownBy(yours);
  if (error?.message?.includes("not a function")) {
    return lacking(method);
  }
  if (call === "status" && method === "done") return 'Your handle\'s status is not "suspended".';
  if (call === "status" || error?.name === "UndefinedBehaviour") {
    return `${method}() changes your handle's status, as it would a real frame's. The no-op handle never changes, so it need not be a Frame at all.`;
  }
  if (error) return false;
  if (method === "done") {
    return `done() gives ${show(yours)}. The no-op coroutine suspends again each time, so it never finishes.`;
  }
  return (
    method === "step" &&
    "Your handle's step() names a successor, so resume() would go on running it. undefined sends control back to the resumer."
  );
}

export function switching({ yours, crash, expected }) {
  if (yours === "the target runs") {
    return "switchTo runs the target by a nested call, so each hand-over would deepen the stack. Running it is left to the loop in resume().";
  }
  if (yours.startsWith("awaitReady")) {
    return "Your awaiter's awaitReady does not say false. A ready await skips awaitSuspend, so the target would never run.";
  }
  if (yours.endsWith("a later call's target")) {
    return "The calls of switchTo share one target, so the second replaced the first. Each awaiter has to keep its own.";
  }
  if (yours.startsWith("awaitSuspend")) {
    return `Your awaitSuspend returns ${yours.split("gives ")[1]}. To hand over, it has to return the target.`;
  }
  return (
    crash.includes("not a function") &&
    `What switchTo returns has no ${expected.split(" ")[0]}. An awaiter needs all three methods.`
  );
}

export const lookingBack = ({ yours, crash }) =>
  (yours === "" || crash.includes("destroyed")) &&
  "resume goes by the status of a coroutine that has already had its turn. Only what step() returns says whether anyone runs next.";
