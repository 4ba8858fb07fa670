// Each function is given the clue to a failure in 1-exceptions.test.ts.

const isEscape = (event) => event.startsWith("main catches");
const isToPromise = (event) => event.startsWith("unhandled_exception");

/** For scenarios in which nothing throws. */
export function calm({ expected, yours, previous, isRepeat, crash }) {
  if (crash) return false;
  if (yours === "~promise") {
    return "safeRamp destroys the frame though nothing was thrown. The caller still needs it then.";
  }
  if (yours === "main: it is done" && expected === "main: it is suspended") {
    return 'Your moveNext marks the frame "done" though nothing was thrown. That is only for an error that leaves it running.';
  }
  if (expected === "another coroutine runs") {
    return "Your override drops the successor. The inherited method returned a handle, which never got back to resume().";
  }
  if (expected.startsWith("main: it") && yours === "(a frame is never destroyed)") {
    return "safeRamp does not return what ramp returned, so the caller has no return object.";
  }
  if (expected === "get_return_object")
    return "The coroutine never starts: safeRamp does not call ramp.";
  if (expected === "initial_suspend") {
    return "The coroutine never starts: nothing gets as far as super.moveNext().";
  }
  if (yours === "main: it is running") {
    return "Your runBody does not return what super.runBody() returned, so CARRY_ON is lost and the frame stops.";
  }
  return (
    (isRepeat || previous.includes("await_suspend")) &&
    yours.endsWith("await_resume") &&
    "Your runBody goes round again though super.runBody() threw nothing. Return its outcome at once."
  );
}

/** For an error that is on its way to the body, or to the promise. */
export function routing(clue) {
  const { expected, yours, previous, before, crash } = clue;
  if (crash.startsWith("Resumed a coroutine that is running")) {
    return "runBody calls markRunning on a frame that is already running, which is refused. Look at the status first.";
  }
  if (isToPromise(previous)) return afterPromise(clue);
  const isForBody = expected.includes(" catches ") || expected.startsWith("~local");
  if ((isForBody || isToPromise(expected)) && /^throws (undefined|Error:|\{)/.test(yours)) {
    return "runBody passes on something other than the error that it caught. The body and the promise each need that very value.";
  }
  if (crash) return false;
  if (previous.includes(" catches ")) return afterCatch(clue);
  const hasCaught = before.some((event) => event.includes(" catches "));
  if (isEscape(yours)) {
    return hasCaught
      ? "The body caught one error, and the next escapes to the resumer. A later error needs the same treatment as the first."
      : escaping(isForBody);
  }
  if (isForBody && isToPromise(yours)) {
    return hasCaught
      ? "The body caught one error, and the next skips it and goes to the promise. Only an error from body.throw itself means that the body has given up."
      : "The error goes to the promise without being thrown into the body, which is still paused. Offer it first, with this.body.throw.";
  }
  if (isToPromise(expected) && yours === "return_void") {
    return "After the error, the body is taken to have ended normally. Only body.throw can tell you that it failed, by throwing the error back.";
  }
  return (
    isToPromise(expected) &&
    !isToPromise(yours) &&
    "The body did not catch the error, and your runBody drops it. It has to go to the promise's unhandledException."
  );
}

const escaping = (isForBody) =>
  isForBody
    ? "The error leaves runBody, and the body never sees it. It gets there only by this.body.throw."
    : "The body's error escapes from runBody, and never gets to the promise. Mind that body.throw throws back an error that the body does not catch.";

function afterCatch({ yours, expected }) {
  if (expected === "return_void" && yours === "final_suspend") {
    return "The body caught the error and ran to its end, and the promise was never told. serve does that, so give it what body.throw returns even if that is done.";
  }
  if (isToPromise(yours) || yours === "final_suspend") {
    return "The body caught the error, but your runBody ends the coroutine all the same. When body.throw returns, the body is still going.";
  }
  return (
    expected.endsWith("await_ready") &&
    "The body caught the error and made its next request, which was never served. That request is what body.throw returns."
  );
}

function afterPromise({ expected, yours, previous }) {
  if (yours === previous) {
    return "unhandledException is called twice for one error. After the first call, the body's error has been dealt with.";
  }
  if (expected !== "final_suspend") return afterRethrow({ expected, yours });
  if (isEscape(yours)) {
    return "runBody gives the error to the promise, and throws it on as well. The promise has dealt with it, so carry on to the final await.";
  }
  if (yours.startsWith("main: it")) {
    return "After unhandledException, runBody returns to the resumer. Only CARRY_ON leads on to the final await.";
  }
  return (
    (yours.endsWith("await_resume") || yours.startsWith("return_")) &&
    'After unhandledException, the frame goes back to the body, which is over. The state that comes next is "finalSuspend".'
  );
}

function afterRethrow({ expected, yours }) {
  if (!isEscape(expected)) return false;
  if (isToPromise(yours)) {
    return "unhandledException threw, and your frame gives it its own error. That one has to go on to the resumer.";
  }
  if (yours === "~promise") {
    return "Your moveNext destroys the frame. Its owner will do that, so only leave it done.";
  }
  return yours === "final_suspend"
    ? "unhandledException threw, and your frame goes on to the final await. That error has to reach the resumer, with no final await."
    : "unhandledException threw, and your frame swallows that error. It has to go on to the resumer.";
}

export function rethrowing(clue) {
  const { expected, yours } = clue;
  if (expected !== "main: it is done") return routing(clue);
  return yours === "main: it is running"
    ? 'The error leaves the frame running, so its owner can never destroy it. moveNext has to mark it "done" on the way out.'
    : yours === "main: it is suspended" &&
        'moveNext leaves the frame "suspended", so it looks fit to resume. Give markSuspended the pause "done".';
}

/** For an error that is thrown before the body starts. */
export function starting({ expected, yours, previous, crash }) {
  if (isToPromise(yours)) {
    return "An error from before the body goes to the promise. Only runBody's errors do: this one is the caller's.";
  }
  if (expected === "~promise" && isEscape(yours)) {
    return previous === "get_return_object"
      ? "safeRamp lets the error go without destroying the frame, which then has no owner."
      : 'safeRamp passes over this frame, though it has not been destroyed. One that is done still has to be: compare `status` with "destroyed".';
  }
  return (
    isEscape(expected) &&
    !crash &&
    "safeRamp swallows the error. The caller has to get it, in place of a return object."
  );
}

export const destroyedAlready = ({ crash }) =>
  crash.startsWith("Destroyed a coroutine twice")
    ? "safeRamp destroys a frame that has been destroyed already. Look at its status first."
    : crash.startsWith("Called done()") &&
      "safeRamp asks done(), which a destroyed frame refuses. `status` is always safe to read.";

export function replacing({ yours, expected }) {
  if (yours === "the promise gets 'first'") {
    return "The promise is given the error that was thrown into the body. The body threw another from its `catch`, and that is the one to pass on.";
  }
  return (
    expected.endsWith("undefined") &&
    "Your runBody takes an error of undefined for no error. Anything can be thrown, so do not test the error itself."
  );
}

export function swallowingFatal({ yours }, place) {
  if (yours === "the body catches it") {
    return "runBody throws a fatal error into the body. The body could catch it there, and hide it.";
  }
  if (yours === "") return "Your frame swallows a fatal error. It has to be thrown on.";
  return (
    yours === "the promise gets it" &&
    (place === "an awaiter"
      ? "runBody gives a fatal error to the promise. It has to go on to the resumer."
      : "A fatal error can come out of body.throw too, and yours goes to the promise. Ask isFatal in that `catch` as well.")
  );
}

export const markingOnce = ({ yours }) =>
  yours === "suspended" &&
  "runBody marks the frame running after the first error, but not after the second. Any error may find it suspended.";

/** For a frame whose ramp ended in a fatal error, once it is freed after any other. */
export const leakingFatal = (status) =>
  status === "running"
    ? 'After a fatal error the frame is left running, so it cannot be destroyed. moveNext has to mark it "done" whatever the error is.'
    : "safeRamp destroys the frame after other errors, but not after this fatal one. It has to, whatever the error is.";
