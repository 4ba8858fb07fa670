// Each function is given the clue to a failure in 2-handle.test.ts, and the call that was made.

import { misuse } from "../../kit/cpp/fatal.ts";
import { show } from "../support/steps.ts";

const METHODS = ["resume", "destroy", "done", "promise"];
const STATUSES = ["suspended", "running", "done", "destroyed"];

export function nameOf(result) {
  if (result instanceof Error) return "an error";
  return result?.status ? "a frame" : show(result);
}

/** The call of `misuse` that gives this message. */
const misuseWith = (message) =>
  METHODS.flatMap((method) => STATUSES.map((status) => ({ method, status }))).find(
    ({ method, status }) => misuse(method, status).message === message,
  );

/** For a call that is allowed, and threw. */
function refusedWrongly({ crash }, { status, method }) {
  const refusal = misuseWith(crash);
  if (!refusal) return false;
  if (refusal.status !== status) {
    return `The frame was ${status}, but the check that refused it found it ${refusal.status}. ${method} has changed the status before that check.`;
  }
  if (method === "destroy" && refusal.method === "resume") {
    return 'destroy goes through the check for resuming, which refuses a frame that is "done". A finished frame still has to be destroyed.';
  }
  return `Your check refuses ${method}() on a frame that is ${status}, which is allowed.`;
}

export function marking(clue, call) {
  if (clue.crash && call.args.length > 0) {
    return 'markRunning accepts only "suspended". Compare the status with `pause`, which may be "done".';
  }
  if (clue.crash) return refusedWrongly(clue, call);
  return clue.yours.startsWith("status") && 'markRunning does not set the status to "running".';
}

export function refusing({ yours, crash, later }, { status, method, args }) {
  if (yours === "returns an error") {
    return `${method} returns the error. misuse only makes it, so it needs a \`throw\` in front.`;
  }
  if (yours.startsWith("status")) {
    return `${method} refuses, but changes the status as well. A call that is refused leaves the frame as it was.`;
  }
  if (yours.includes(" runs, as ") && later[0].startsWith("throws")) {
    return `${method} does its work before it checks the status. Check first.`;
  }
  if (!yours.startsWith("throws")) {
    const call = `${method}(${args.map(show)})`;
    return `${call} lets a frame that is ${status} through: nothing is thrown for that status.`;
  }
  if (/undefined \(reading '(suspended|running|done|destroyed|resume|destroy)'/.test(crash)) {
    return `${method} gives misuse a name that it does not know. Its arguments are a method ("resume", "destroy" or "done") and then a status.`;
  }
  const refusal = misuseWith(crash);
  if (!refusal) return `${method} throws an error of its own, in place of the one from misuse.`;
  if (refusal.status !== status) {
    return `Your error is for a frame that is ${refusal.status}, and this one was ${status}. Give misuse the status that the frame had when it was called.`;
  }
  return `${method} throws misuse("${refusal.method}", …), which is the error for another method.`;
}

export function stepping(clue, call) {
  const { expected, yours, previous, crash } = clue;
  if (crash) return refusedWrongly(clue, call);
  if (yours.startsWith("moveNext") && previous.startsWith("moveNext")) {
    return "step calls moveNext more than once. One step runs to one suspension.";
  }
  if (yours === "moveNext runs, as suspended") {
    return "step calls moveNext while the frame is still suspended. Mark it running first.";
  }
  if (expected.startsWith("moveNext")) return "step never calls moveNext.";
  if (yours.startsWith("status")) {
    return "step sets the status itself after moveNext. Only the coroutine knows when it has suspended, and how, so leave that to moveNext.";
  }
  if (expected.startsWith("throws")) return "step catches the error from moveNext. Let it pass.";
  return yours.startsWith("returns") && NOT_PASSED_ON;
}

const NOT_PASSED_ON = "step does not return what moveNext returned, which says who runs next.";

export function succeeding({ yours }) {
  if (yours === "the successor runs") {
    return "step runs the successor itself. That is left to resume().";
  }
  return yours.startsWith("step() gives") && NOT_PASSED_ON;
}

export function asking(clue, call) {
  if (clue.crash) return refusedWrongly(clue, call);
  return (
    clue.yours.startsWith("returns") &&
    `done() ${clue.yours} for a frame that is ${call.status}. It is true for "done" alone.`
  );
}

export function destroying(clue, call) {
  const { expected, yours, crash, isRepeat } = clue;
  if (crash) return refusedWrongly(clue, call);
  if (isRepeat) return "destroy calls dismantle twice.";
  if (yours.startsWith("dismantle")) {
    return `The frame is ${yours.split(" ").at(-1)} while its destructors run. They are the coroutine's own code, so make it running before you call dismantle.`;
  }
  if (expected.startsWith("dismantle")) {
    return `destroy never calls dismantle for a frame that is ${call.status}, so its destructors do not run.`;
  }
  return yours.startsWith("status") && 'destroy does not end by setting the status to "destroyed".';
}

export function destructorThrowing({ yours }) {
  if (yours === "returns") return "destroy swallows the destructor's error. It should go on.";
  return (
    yours.startsWith("status") &&
    'When dismantle throws, the line that sets "destroyed" is skipped. A `finally` runs either way.'
  );
}
