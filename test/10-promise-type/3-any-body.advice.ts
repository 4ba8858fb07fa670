// What the events show about 10.3's own part: serving the body's requests.

import { explainFrame } from "./frames.advice.ts";

export const REPLIES =
  "runBody ends the current await, resumes the body with its result, and serves what the body does next.";
export const RETURNING =
  "co_return calls the promise, and then unwinds the body. After that the frame carries on to the final await.";
export const FLOWING =
  "A body that has simply ended counts as returnVoid. If the promise has no such method, that throws flowedOffTheEnd().";
export const YIELDING = "co_yield awaits what the promise's yieldValue returns for its value.";

function explainRunning({ expected, yours, previous, crash, later }) {
  if (
    /^a\d+\.await_(ready|suspend)/.test(previous) &&
    /^(final_suspend|yield_value|return_)/.test(yours)
  ) {
    return "serve begins the await, and then runs on into the code for another kind of request. Return what beginAwait returns, at once.";
  }
  if (expected.includes(" gives ") && yours.includes(" gives ")) {
    return `The body is resumed with ${yours.split(" gives ")[1]}, not with the await's result. What endAwait returns goes in through body.next.`;
  }
  if (expected === "the body starts" && !crash && !later.includes(expected)) {
    return "The body never starts. The initial await is over, and no call of body.next follows.";
  }
  if (
    yours === "the body starts" &&
    expected.startsWith("initial") &&
    !expected.endsWith("resume")
  ) {
    return "The body starts before the initial await has been dealt with. Only runBody may call body.next.";
  }
  return (
    expected === "a1.await_ready" &&
    crash.includes("cannot be awaited") &&
    "What serve gives beginAwait is no awaiter. The awaiter comes from the request's `operand`."
  );
}

function explainYield({ expected, yours, previous, crash }) {
  if (expected.startsWith("yield_value") && yours.startsWith("yield_value")) {
    return "yieldValue is not given the yielded value, which is the request's `value`.";
  }
  if (expected.startsWith("yield_value") && crash.includes("cannot be awaited")) {
    return "serve awaits the yielded value itself. It goes to the promise's yieldValue, which returns the awaiter.";
  }
  return (
    previous.startsWith("yield_value") &&
    yours !== previous &&
    !yours.includes(".await_") &&
    "serve calls yieldValue, but does not await its result. That is an awaiter, for beginAwait."
  );
}

function explainReturn({ expected, yours, previous, crash, isLate }) {
  if (expected.startsWith("return_value") && yours.startsWith("return_value")) {
    return "returnValue is not given the returned value, which is the request's `value`.";
  }
  if (expected.startsWith("return_") && yours.startsWith("~local") && isLate) {
    return "serve unwinds the body before it calls the promise. The value may refer to the locals, so they have to outlive that call.";
  }
  if (expected.startsWith("~local") && previous.startsWith("return_") && !crash) {
    return "After co_return, serve does not unwind the body, so its `finally` blocks have not run by the final await.";
  }
  if (!previous.startsWith("return_") || expected !== "final_suspend") return false;
  const other = previous === "return_void" ? "returnValue" : "returnVoid";
  if (crash.endsWith(`called ${other}.`)) {
    return "After one return hook, serve goes on to the other as well, as a `case` with no `break` would.";
  }
  if (/needs a promise|^A body ended without/.test(crash)) {
    return "serve calls the return hook, and then reports it missing. The hook returns nothing, so `?.() ??` cannot tell: test for the method itself.";
  }
  if (yours.endsWith("await_resume") || crash.includes("resumed after its coReturn")) {
    return 'The body is over, but the resume point is still "runBody". serve has to move it to "finalSuspend".';
  }
  return (
    yours.startsWith("main: it") &&
    "The body is over, and serve returns to the resumer. It has to return CARRY_ON, so that the final await comes next."
  );
}

function explainFlowing({ expected, yours, crash }) {
  if (expected !== "return_void") return false;
  if (crash.includes("destructure property 'done'")) {
    return "serve is not given what body.next returned. It needs that whole object, with `done` and `value`.";
  }
  if (crash.includes("'kind'")) {
    return "serve reads the request of a body that has ended, and there is none. Look at `done` first.";
  }
  if (crash.startsWith("A body ended without")) {
    return "serve throws flowedOffTheEnd() though the promise has a returnVoid. Flowing off the end is then allowed.";
  }
  return (
    yours === "final_suspend" && "serve goes on to the final await without calling returnVoid."
  );
}

/** `beginnings` is how many times the run called beginAwait. */
export function explainBody(clue, beginnings) {
  const awaits = [...clue.before, clue.yours, ...clue.later].filter((event) =>
    event.endsWith("await_ready"),
  );
  if (clue.expected.endsWith("await_resume") && new Set(awaits).size > beginnings) {
    return {
      rule: "Every await, the promise's included, goes through beginAwait and endAwait.",
      diagnosis:
        "One of your states begins an await without this.beginAwait, so the frame does not keep the awaiter for endAwait.",
    };
  }
  const causes = [
    { rule: REPLIES, diagnosis: explainRunning(clue) },
    { rule: YIELDING, diagnosis: explainYield(clue) },
    { rule: RETURNING, diagnosis: explainReturn(clue) },
    { rule: clue.crash ? FLOWING : RETURNING, diagnosis: explainFlowing(clue) },
  ];
  return causes.find(({ diagnosis }) => diagnosis) ?? explainFrame(clue);
}

export function explainBypass({ expected, yours }) {
  if (yours === "transform" && expected === "beginAwait") {
    return "Your frame transforms an awaiter that came from the promise. Only the operand of a co_await is transformed.";
  }
  if (expected === "transform")
    return "serve awaits the operand of a co_await without passing it through this.transform.";
  if (expected === "the transformed operand is awaited") {
    return "serve calls this.transform, but awaits the original operand. Await what transform returns.";
  }
  return (
    expected.endsWith("Await") &&
    `One of your states deals with its awaiter directly, and not by this.${expected}. Chapter 11 overrides that method, so nothing may go round it.`
  );
}

/** `message` is that of the error for a promise with no `member`, if there was one. */
export function explainLack(member, message) {
  if (message.startsWith("A body ended")) {
    return "serve throws flowedOffTheEnd() for an explicit co_return. That error is only for a body that has simply ended.";
  }
  if (message.includes("needs a promise")) {
    return `serve gives lacks another name than that of the missing method, "${member}".`;
  }
  return /^$|not a function|cannot be awaited/.test(message)
    ? `The promise has no ${member}, and serve goes on without calling lacks.`
    : "serve throws an error of its own. lacks makes and throws the one that names the method.";
}

/** For a falsy `value` that is yielded, given by that await, and returned. */
export function explainFalsy({ expected, yours }, value) {
  return expected.split("(")[0] === yours.split("(")[0]
    ? `Other values get through as they are, but ${value} is replaced on the way. Pass each value and reply on without testing it.`
    : `Your frame makes no call ${expected}, though other values work. It treats ${value} as no value: go by the request's \`kind\` alone.`;
}
