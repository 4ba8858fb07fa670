// Each function is given the clue to a failure in 4-awaitables.test.ts.

/** For an operand and a promise that have neither method. */
export function plain({ expected, yours, crash }) {
  if (crash.includes("awaitTransform")) {
    return "transform calls awaitTransform on a promise that has none. That hook is optional.";
  }
  if (crash.includes("operatorCoAwait")) {
    return "Your frame calls operatorCoAwait on something that has none. Ask hasOperatorCoAwait first.";
  }
  if (crash.includes("cannot be awaited")) {
    return expected.startsWith("initial")
      ? "With no operatorCoAwait, your beginAwait does not pass the awaitable on. It is then the awaiter itself."
      : "With no awaitTransform, your transform does not return the operand. It has to come back unchanged.";
  }
  if (expected === "final.await_suspend, done" && yours === "final.await_suspend") {
    return "Your beginAwait does not pass `pause` on, so the final await no longer counts as done.";
  }
  if (yours === "main: it is running" || expected === "another coroutine runs") {
    return "Your beginAwait does not return what super.beginAwait returned, which says what happens next.";
  }
  return (
    expected.startsWith("initial.") &&
    !crash &&
    "Your beginAwait does not hand the awaiter to super.beginAwait, which keeps it in the frame and begins the await."
  );
}

export function operating({ expected, yours, isRepeat, crash }) {
  if (isRepeat && yours === "operator co_await") {
    return "operatorCoAwait is called twice, which makes two awaiters. An await has only one.";
  }
  if (!crash.includes("cannot be awaited")) return false;
  return expected === "operator co_await"
    ? "beginAwait never calls the operand's operatorCoAwait(), so there is no awaiter."
    : "beginAwait calls operatorCoAwait, but does not await what it returns.";
}

export function winning({ yours }) {
  if (yours === "awaits the operand") {
    return "beginAwait skips the operator of an operand that is an awaiter itself. The operator wins.";
  }
  return (
    yours.endsWith("2 deep") &&
    "The operator is applied again, to its own result. What it returns the first time is the awaiter."
  );
}

export const everywhere = ({ crash, yours }) =>
  (crash || yours.startsWith("unhandled")) &&
  "The operator is applied to a co_await's operand, but not to what the promise's hooks return. It belongs in beginAwait, which every await goes through.";

export function transforming({ expected, yours, previous, crash }) {
  if (yours === "await_transform") {
    return previous === yours
      ? "awaitTransform is called twice for one co_await. The inherited serve calls transform already, and transform needs only one call."
      : "awaitTransform is applied to an awaiter that came from the promise. The inherited serve calls transform where it is due, so beginAwait must not.";
  }
  if (expected === "await_transform") {
    return "transform does not call the promise's awaitTransform. This promise has one.";
  }
  if (previous === "await_transform" && crash.includes("reading 'kind'")) {
    return "transform calls awaitTransform without the operand. Pass it as the argument.";
  }
  return (
    previous === "await_transform" &&
    crash.includes("cannot be awaited") &&
    "transform calls awaitTransform, but does not return its result."
  );
}

export function exempting({ yours }) {
  if (yours === "awaits the operand") {
    return "transform lets an operand that is already awaitable go by. Once a promise has the hook, every operand goes through it.";
  }
  return (
    yours === "awaits another's replacement" &&
    "awaitTransform is not given the operand as the body wrote it. The promise has its turn before the operator."
  );
}

export const caching = ({ isRepeat }) =>
  isRepeat &&
  "beginAwait uses the first awaiter again, though its await is over. Each await gets a new one from the operator.";

export const screening = ({ yours }, operand) =>
  yours.startsWith("unhandled") &&
  `An object gets to awaitTransform, but ${operand} does not. Only the hook knows what it accepts, so do not test the operand.`;
