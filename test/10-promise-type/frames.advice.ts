// What the events show about a frame's states, whether it is 10.1's or 10.3's.

import { taughtIn } from "../support/advice.ts";
import { LEAK } from "../support/cpp/model.ts";

export const WRAPPING = taughtIn(
  "10.1",
  "A coroutine awaits initialSuspend(), runs its body, tells the promise that it has returned, and awaits finalSuspend(), once each.",
);
const TWO_HALVES = taughtIn(
  "10.1",
  "An await has two halves, on one awaiter. suspendOn begins it, and awaitResume ends it, whether it suspended or not.",
);
export const OUTCOMES = taughtIn(
  "9.3",
  "CARRY_ON means that the coroutine goes straight on. Any other outcome means that it has suspended, and says who runs next.",
);
export const INLINE = taughtIn(
  "9.3",
  "awaitSuspend may resume the coroutine there and then, so the frame must be up to date before it, and untouched after it.",
);
export const ENDING = taughtIn(
  "10.1",
  "A coroutine that suspends in its final await is done, and its owner destroys it. If that await does not suspend, the frame destroys itself.",
);

export const DROPPED =
  "The await named a successor, and your frame dropped it. Return the await's outcome as it is, since it may be a handle.";

const HOOKS = {
  initial_suspend: "initialSuspend()",
  final_suspend: "finalSuspend()",
  return_value: "returnValue",
  return_void: "returnVoid()",
  yield_value: "yieldValue",
};

const hookOf = (event) => HOOKS[event.replace(/\(.*/, "")];
const awaitOf = (event) => event.match(/^(\w+)\.await_/)?.[1];
const titleOf = (name) => (/\d/.test(name) ? `the await of ${name}` : `the ${name} await`);
const advice = (rule, diagnosis) => ({ rule, diagnosis });

/** For a scenario whose awaiter resumes the frame from inside its awaitSuspend. */
export const explainInline = ({ previous, expected }) =>
  advice(
    INLINE,
    previous.includes(".await_suspend") &&
      expected.endsWith(".await_resume") &&
      "The awaiter resumed the frame before its awaitSuspend had returned, and the frame had not yet saved its place. Whatever that resume reads has to be in the frame before the await begins.",
  );

function explainRepeat({ yours, previous, later }) {
  const hook = hookOf(yours);
  const isRerun = previous !== yours && (yours.startsWith("return") || later[0]?.endsWith("ready"));
  if (isRerun && awaitOf(previous)) {
    return advice(
      TWO_HALVES,
      `The state that calls ${hook} runs again after its await has begun. Move the resume point on before you begin an await.`,
    );
  }
  return advice(
    WRAPPING,
    yours.endsWith("_suspend") &&
      `${hook} is called a second time, which makes another awaiter. Both halves of the await belong to the first.`,
  );
}

function explainEnd({ expected, yours, crash, previous }) {
  if (yours === "~promise" && previous === yours) {
    return "The promise is destroyed twice. destroy() calls dismantle, so your frame needs that one call alone.";
  }
  if (yours === LEAK) {
    return "The promise's destructor ran, but the frame was never destroyed. Call destroy(), which calls dismantle and sets the status.";
  }
  if (expected === "final.await_suspend, done" && yours === "final.await_suspend") {
    return 'The final await suspends as "suspended", so the coroutine looks fit to resume. Its pause has to be "done".';
  }
  if (yours.endsWith(", done") && yours.startsWith(expected)) {
    return `Your frame counts as done in ${titleOf(awaitOf(yours))}, so it could never be resumed. Only the final await has that pause.`;
  }
  if (
    yours === "~promise" &&
    previous.startsWith("final.await_suspend") &&
    !expected.startsWith("final")
  ) {
    return "The final await suspended, and your frame destroyed itself all the same. Its owner does that, so return.";
  }
  if (expected === "~promise" && crash.startsWith("Destroyed a coroutine that is running")) {
    return 'destroy() refuses a frame that is running, as this one is. It has to mark itself "done" first.';
  }
  return (
    expected === "~promise" &&
    yours.startsWith("main: it") &&
    "The final await did not suspend, yet your frame does not destroy itself. Nobody else will."
  );
}

function explainOutcome({ expected, yours, previous, crash }) {
  const hasSuspended = previous.includes(".await_suspend");
  if (yours === "main: it is running") {
    return awaitOf(previous) && !previous.endsWith("resume")
      ? `Your frame returns to its resumer, though ${titleOf(awaitOf(previous))} did not suspend. Its outcome was CARRY_ON, which has to lead on to the next state, and not be dropped.`
      : `After ${previous}, your frame returns to its resumer without having suspended. A state that does not suspend has to lead on to the next.`;
  }
  if (hasSuspended && expected === "another coroutine runs" && yours.startsWith("main")) {
    return DROPPED;
  }
  if (hasSuspended && expected.startsWith("main: it") && !yours.startsWith("main") && !crash) {
    return `Your frame carries on, though ${titleOf(awaitOf(previous))} has suspended it. Unless the outcome is CARRY_ON, return it at once.`;
  }
  return (
    awaitOf(expected) === awaitOf(previous) &&
    expected.endsWith("resume") &&
    /^main: it is (suspended|done)/.test(yours) &&
    `Your frame stops at ${titleOf(awaitOf(previous))}, which did not suspend. The coroutine should have gone straight on.`
  );
}

function explainAwait({ expected, yours, previous, isRepeat, isLate, crash }) {
  const name = awaitOf(expected);
  const isStale = isRepeat && yours.endsWith("resume");
  if (expected.endsWith("resume") && (isStale || crash.includes("reading 'awaitResume'"))) {
    return `When ${titleOf(name)} is to be ended, the frame holds ${isStale ? "an earlier awaiter" : "no awaiter"} in place of the one that began it.`;
  }
  if (crash) return false;
  if (isStale) {
    return `awaitResume is called again for ${titleOf(awaitOf(yours))}, which is already over. Each await ends once, on its own awaiter.`;
  }
  if (expected.endsWith("await_ready") && (awaitOf(yours) === name || !/\d/.test(name))) {
    return `Your frame has the awaiter for ${titleOf(name)}, but does not begin that await. It has to go through suspendOn.`;
  }
  if (!expected.endsWith("await_resume")) return false;
  if (isRepeat && yours.endsWith("ready"))
    return `awaitReady is asked twice for ${titleOf(name)}. suspendOn asks it, so your frame need not.`;
  if (previous === "main: resume()" && !isLate) {
    return `Your frame ends an await that is ready, but not ${titleOf(name)}, which suspended. awaitResume belongs in the next state, which both ways lead to.`;
  }
  return isLate
    ? `Your frame ends ${titleOf(name)} too late. awaitResume comes first when the coroutine carries on.`
    : `Your frame never ends ${titleOf(name)}: its awaitResume is not called. That is owed even when the result is of no use.`;
}

function explainHook({ expected, yours, previous, isLate, crash }) {
  if (previous.startsWith("return_") && /awaitReady/.test(crash)) {
    return "Your frame awaits what the promise's return hook gives back. That is a plain call, with no await.";
  }
  if (/this\.promise\.\w+ is not a function/.test(crash)) {
    return "this.promise is a method, which gives the promise. Call it: this.promise().";
  }
  const hook = hookOf(expected);
  if (hook && crash.endsWith(`called ${hook.replace("()", "")}.`)) {
    return `Your frame calls lacks, though the promise has a ${hook}. It inherits that method from its class.`;
  }
  if (!hook || crash) return false;
  if (hook === hookOf(yours)) return false;
  return isLate
    ? `Your frame calls ${hook} too late. That has to come before ${yours}.`
    : `Your frame never calls the promise's ${hook} here.`;
}

export function explainFrame(clue) {
  if (clue.isRepeat && hookOf(clue.yours)) return explainRepeat(clue);
  const causes = [
    advice(ENDING, explainEnd(clue)),
    advice(OUTCOMES, explainOutcome(clue)),
    advice(TWO_HALVES, explainAwait(clue)),
    advice(WRAPPING, explainHook(clue)),
  ];
  return causes.find(({ diagnosis }) => diagnosis);
}
