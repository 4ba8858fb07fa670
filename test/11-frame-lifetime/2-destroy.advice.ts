// Each function is given the clue to a failure in 2-destroy.test.ts.

const isAwaiterDeath = (event) => /^~(a\d|initial|final|awaiter)/.test(event);

const KEPT =
  "An awaiter is destroyed a second time, because this.awaiter still holds it after the first.";

function explainAwaiter({ expected, yours, previous, before, isRepeat, isLate }) {
  if (isAwaiterDeath(yours)) {
    if (isRepeat) return KEPT;
    if (/await_(ready|suspend)/.test(previous) && !expected.endsWith("await_resume")) {
      return "beginAwait destroys the awaiter though nothing was thrown, and the await has only begun. Only an error ends an await there.";
    }
    if (!expected.endsWith("await_resume")) return false;
    return isLate
      ? "The awaiter is destroyed before its awaitResume is called. It has to live until that has returned or thrown."
      : "The awaiter is destroyed, and its awaitResume is never called. super.endAwait() makes that call, on whatever this.awaiter holds at the time.";
  }
  if (!isAwaiterDeath(expected)) return false;
  if (previous === "main: destroy()") {
    return isLate
      ? `dismantle destroys the awaiter after ${yours.slice(1)}. The awaiter is the newest thing in the frame, so it goes first.`
      : "dismantle never destroys the awaiter that the frame is suspended on.";
  }
  if (!previous.endsWith("await_resume")) {
    return "When the first half of an await throws, your beginAwait leaves the awaiter alive. endAwait will never be called for it, so destroy it here.";
  }
  if (yours.includes(" catches ")) {
    return "When awaitResume throws, your endAwait skips destroying the awaiter. A `finally` runs either way.";
  }
  return before.some(isAwaiterDeath)
    ? "The first awaiter is destroyed, and a later one is not. Whatever notes that an awaiter has gone has to start afresh with each await."
    : "endAwait does not destroy the awaiter after its awaitResume. The await is over, and that awaiter's destroy() has not been called.";
}

function explainPassing({ expected, yours, previous }) {
  if (expected === "final.await_suspend, done" && yours === "final.await_suspend") {
    return "Your beginAwait does not pass `pause` on, so the final await no longer counts as done.";
  }
  if (expected.includes(" gives ") && yours.includes(" gives ")) {
    return "Your endAwait does not return what super.endAwait() returned, which is the result of the await.";
  }
  if (expected.includes(" catches ") && isAwaiterDeath(previous)) {
    return "Your override destroys the awaiter, and swallows its error. Throw that on, for the body to catch.";
  }
  return (
    yours === "main: it is running" &&
    "Your beginAwait does not return what super.beginAwait returned, so CARRY_ON is lost and the frame stops."
  );
}

function explainOrder({ expected, yours, isRepeat, isLate }) {
  if (yours === "~promise" && isRepeat) {
    return "The promise is destroyed twice. super.dismantle() sees to it, so do not destroy it yourself.";
  }
  if (!expected.startsWith("~")) return false;
  const what = expected.startsWith("~local") ? "locals" : expected.slice(1);
  if (isLate)
    return `dismantle destroys the ${yours.slice(1)} before the ${what}. It has to work from the inside out.`;
  const remedy = {
    locals: "They are the body's `finally` blocks, which `unwind` runs.",
    promise: "super.dismantle() does that.",
    storage: "It comes last, if there is one.",
  };
  return `dismantle never destroys the ${what}. ${remedy[what]}`;
}

/** For a crash in a frame whose awaiters have no destructors, or that has no storage. */
export function explainAbsence(message) {
  if (message.includes("destroy is not a function")) {
    return "Your frame calls the destructor of an awaiter that has none. `destroy` is optional, so call it with `?.()`.";
  }
  return (
    message.includes("undefined (reading 'destroy')") &&
    "Your frame calls destroy on something that is not there. What it tried to destroy is undefined, which is allowed here."
  );
}

export function explainLifetime(clue) {
  if (clue.crash) return explainAbsence(clue.crash);
  return explainAwaiter(clue) || explainPassing(clue) || explainOrder(clue);
}

export function explainThrowing({ expected, yours, isRepeat }, culprit) {
  if (isRepeat) return false;
  if (expected.startsWith("~")) {
    return `When ${culprit} throws, dismantle skips ${expected}. An error in one step must not stop those after it.`;
  }
  return (
    yours === "" &&
    "dismantle swallows a destructor's error. It should go on, once the rest have run."
  );
}

export function explainCancelling({ yours }) {
  if (yours === "the catch block runs") {
    return "dismantle throws an error into the body, which the body can catch. Being destroyed is no error: `unwind` runs only the `finally` blocks.";
  }
  if (yours === "the body carries on") {
    return "dismantle resumes the body. `unwind` leaves it from where it is, and runs only the `finally` blocks.";
  }
  return explainAbsence(yours);
}

export const explainKeeping = ({ isRepeat }) =>
  isRepeat &&
  "When an awaiter's destructor throws, this.awaiter is never cleared, so it is destroyed again. Clear the field before you call it.";

export const explainOperand = ({ yours }) =>
  yours === "~operand" &&
  "beginAwait destroys its operand, which was refused and never became an awaiter. The frame owns only this.awaiter.";

export function explainBlock({ expected, yours, crash }) {
  if (crash) return false;
  if (yours === "the statements get no scope") {
    return "coBlock calls the statements without their scope. Pass it as the argument.";
  }
  if (yours === "the scope has been destroyed") {
    return "The scope is destroyed before the statements start. Calling a generator function runs none of it, so the `yield*` itself has to be inside the `try`.";
  }
  if (expected === "make a") {
    return "coBlock never runs its statements. Calling a generator function only makes the generator: delegate to it with `yield*`.";
  }
  if (expected.startsWith("the await gives")) {
    return "The frame's reply does not reach the statements. `yield*` passes requests out and replies in, which a loop of `yield` does not.";
  }
  if (expected === "destroy a")
    return "When the statements end, coBlock does not destroy their scope.";
  return (
    yours.startsWith("the block gives") &&
    "coBlock does not return what its statements returned, which is the value of the `yield*`."
  );
}

export function explainBlockError({ expected, yours }) {
  if (expected === "destroy a") {
    return "When the statements throw, coBlock skips destroying their scope. A `finally` runs however they end.";
  }
  return (
    yours.startsWith("the block gives") &&
    "coBlock swallows the statements' error. It has to go on to the body."
  );
}

export function explainSleeper({ expected, isLate }) {
  return (
    expected === "destroy inner" &&
    !isLate &&
    "When the frame is destroyed, coBlock does not destroy its scope. Unwinding is neither a return nor an error: only a `finally` runs."
  );
}

export const explainFinished = ({ yours }) =>
  yours === "" &&
  "dismantle destroys the storage of a frame that is at an await, but skips it once the body has ended. It has to go in either case.";

export const explainNoError = ({ yours }) =>
  yours === "" &&
  "dismantle takes an error of undefined for none. Anything can be thrown, so keep a separate note of whether something was.";

export const explainSecondError = ({ expected }) =>
  `dismantle survives one error, but after a second it skips ${expected}. Every destructor needs the same protection.`;

export const explainDeadAlready = ({ isRepeat }) =>
  isRepeat &&
  "dismantle had already destroyed the awaiter when beginAwait's `catch` did so too. Whichever comes second has to find it gone.";

export const explainForwarding = ({ yours }) =>
  yours.startsWith("unhandled") &&
  "An error that is thrown into coBlock does not reach its statements. `yield*` passes errors in too, which a loop over next() does not.";

export const explainEarlyError = ({ expected }) =>
  expected === "destroy a" &&
  "coBlock calls the statements before its `try`, so an error from that call skips the `finally`. Move the call inside.";

export const explainBlockDestructor = ({ yours }) =>
  yours === "" && "coBlock catches the error from scope.destroy(), and drops it. Let it go on.";
