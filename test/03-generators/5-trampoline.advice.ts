import { type Divergence, divergenceOf } from "./deliveries.ts";
import { explainWrongError } from "./protocol.advice.ts";
import type { Ending, Scene } from "./scene.ts";

// How the last generator answered says which row of the lesson's table went wrong.

const RULES = {
  start: "Every signal from the caller is forwarded, as it is, to the top of the stack.",
  delegates:
    "When the top generator yields a Delegate, its generator is pushed, and sent a plain next.",
  yields: "When the top generator yields anything but a Delegate, that is yielded to the caller.",
  throws:
    "When the top generator throws, it is popped, and its error is sent to the new top as a throw.",
  done: "A finished generator is popped, and its result goes to the new top: as a return if it was on the stack when this call's return arrived, otherwise as a next.",
};

function atStart({ expected, yours }: Divergence) {
  if (!yours)
    return expected.method === "next"
      ? "No generator is resumed at all. The signal should reach the top of the stack, and this call ends before it does."
      : "The stop never reaches the top generator, which gets no chance to catch or clean up. Forward it like any other signal.";
  if (yours.to !== expected.to)
    return "The signal goes to another generator than the one that yielded. That one stays on top, which is the end of the array.";
  return "The top generator is resumed, but not with the caller's signal. Forward it as it is.";
}

function afterDelegate({ before, expected, yours }: Divergence, ending: Ending) {
  if (!yours)
    return ending.value?.inner
      ? "The Delegate is handed to the caller. It is a request to the trampoline, and the caller should never see it."
      : ending.kind === "yields" &&
          "The call ends when a Delegate is yielded. The new generator should start in the same call.";
  return yours.to === before.to || yours.to !== expected.to
    ? "After a Delegate, the new generator is not the one that is resumed. The next lap should find it on top, which is the end of the array."
    : "A new generator is started with the signal that woke its parent. That has been spent: send a plain next.";
}

function afterError({ yours, expected }: Divergence, ending: Ending) {
  if (!yours)
    return ending.kind === "throws"
      ? "A generator's error goes straight to the caller, past the generators that delegated to it. While any is left on the stack, the error goes to it, as a throw."
      : "After a generator throws, the call ends. Go round again, to tell the one below.";
  if (yours.method !== "throw")
    return `The error is sent on as a ${yours.method}. The generator below should get a throw.`;
  return (
    yours.to === expected.to &&
    "The generator below is thrown something other than the error that was caught. A throw signal carries it in `error`."
  );
}

function afterResult({ before, expected, yours }: Divergence, ending: Ending, method) {
  if (!yours)
    return ending.kind === "yields"
      ? "A finished generator's result is yielded to the caller. It is the reply for the generator below: go round again."
      : "The trampoline ends when an inner generator does. It goes on until the stack is empty.";
  if (yours.to !== expected.to)
    return "The result does not go to the generator that delegated. That is the one just below the one that finished.";
  if (yours.method === expected.method)
    return "The generator below is not sent the result of the one that finished. That result is the new signal's value.";
  if (yours.method === "throw")
    return "The error is sent on although a generator caught it and finished. Its result makes a new signal.";
  if (expected.method === "return")
    return before.method === "return"
      ? "A generator that was asked to return finishes, and its result is sent on as a next, so its parent carries on. It has to go as a return."
      : "This generator was on the stack when the return arrived, but its result goes on as a next. Whatever has happened since, who was there then has to be remembered until the call ends.";
  return method === "return"
    ? "A generator that was pushed during this call has its result sent on as a return. It was never asked, even if it stands where an asked one stood before being popped."
    : "A result is sent on as a return, although this call brought none. Who was asked is worked out afresh in each call.";
}

const AFTER = { start: atStart, delegates: afterDelegate, throws: afterError, done: afterResult };

function explainDivergence(divergence: Divergence, scene: Scene) {
  const { before, expected, isTooLate, call } = divergence;
  const row = before?.answer ?? "start";
  const diagnose = () => {
    if (isTooLate && row === "throws")
      return "A generator that threw is resumed again. It is finished, but the next lap still takes it for the top.";
    if (isTooLate)
      return "A generator that has finished is resumed again. The next lap still takes it for the top.";
    if (row === "yields")
      return "A generator yields a value, and the loop goes round again. Return that value to the caller.";
    const ending = scene.earlier[call] ?? scene.yours;
    return expected && AFTER[row](divergence, ending, scene.calls[call][0]);
  };
  return { rule: RULES[row], diagnosis: diagnose() };
}

function explainOutcome({ expected, yours }: Scene) {
  if (expected.kind === "yields")
    return {
      rule: RULES.yields,
      diagnosis:
        "The top generator yields, but the caller does not get that value with done: false.",
    };
  const diagnose = () => {
    if (yours.kind === "crashes")
      return (
        /of undefined/.test(yours.value.message) &&
        "The stack is empty, and it still reaches for the top. Stop there."
      );
    if (yours.kind === "runs away")
      return "The outermost generator has ended, and the loop goes on. It has to stop when the stack is empty.";
    if (yours.value instanceof TypeError) return undefined;
    if (expected.kind === "throws")
      return yours.kind === "throws"
        ? explainWrongError(yours.value)
        : "The outermost generator throws, and the error is swallowed. A last signal that is a throw has to be thrown.";
    return "The outermost generator finishes, but its result is not what the caller gets. Return it, with done: true.";
  };
  return {
    rule: "When the stack is empty, the last signal is the outcome of the whole thing.",
    diagnosis: diagnose(),
  };
}

/** `right` is how a right trampoline ended the same calls, with the signals that it sent. */
export function explainTrampoline(scene: Scene, right: Ending[]) {
  const { yours } = scene;
  const divergence = divergenceOf([...scene.earlier, yours], right);
  // The trampoline's own catch may have taken a crash for a generator's error.
  const errors = [yours.value, divergence?.yours?.argument];
  if (errors.some((error) => /next is not a function/.test(error?.message)))
    return {
      rule: RULES.delegates,
      diagnosis: "What was pushed is not a generator. The generator is the Delegate's `inner`.",
    };
  if (!divergence) return explainOutcome(scene);
  return yours.kind === "crashes" && !divergence.yours
    ? undefined
    : explainDivergence(divergence, scene);
}
