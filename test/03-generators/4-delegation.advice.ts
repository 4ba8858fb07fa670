import { thrownBy } from "../support/steps.ts";
import { type Divergence, divergenceOf } from "./deliveries.ts";
import { explainWrongError } from "./protocol.advice.ts";
import type { Scene } from "./scene.ts";

export const PIPE =
  "While the walk is paused in the yield*, every signal goes to the child, and every value comes back.";
export const CARRIES_ON =
  "When a child finishes after a next or a throw, its result is added to the total, and the next child starts with a plain next().";
export const RETURNS_TOO =
  "When a child finishes after a return, the walk returns that child's result too.";

export const SENT_TWICE = {
  rule: CARRIES_ON,
  diagnosis:
    "The signal that finished one child is sent to the next as well. It has been spent: replace it with a plain next.",
};

function explainFirstDelivery(
  { expected, yours, isTooLate, call }: Divergence,
  scene,
  hasBranches,
  slips,
) {
  if (!expected) return undefined;
  if (isTooLate)
    return (
      slips.changedLocal() ??
      (hasBranches
        ? "It goes back to a leaf that has finished, so a branch is being walked afresh. One Walk should serve a branch for as long as it lasts."
        : "It goes back to a leaf that has finished: each resume starts from the first child again. The frame has to hold your place in the tree.")
    );
  if (call === 0) {
    if (yours) return "It does not begin by sending the first child a plain next().";
    if (scene.yours.kind === "yields")
      return "It yields without resuming a child. A leaf is a generator: forward the signal to it, and yield what it yields.";
    return hasBranches
      ? "It ends without reaching the first leaf, which is inside a branch. Every branch is walked, and an empty one only adds 0."
      : "It ends without resuming a leaf, so it never reaches one, or takes it for a branch. Anything with a `next` is a leaf.";
  }
  if (yours?.to > expected.to || (!yours && expected.method === "next"))
    return "It moves on from a child that has only yielded. Stay with that child until it reports done.";
  if (!yours)
    return `The ${expected.method} signal never reaches the child, which gets no chance to catch or clean up. The child should get it before the walk does anything else.`;
  return yours.method === expected.method
    ? "The child is resumed, but not with the value that was sent. Forward the signal as it is."
    : `The child is sent a ${yours.method} where the walk was sent a ${expected.method}. Forward the signal as it is.`;
}

function explainAfterChild({ before, expected, yours, isTooLate }: Divergence, scene: Scene) {
  if (before.answer === "yields")
    return "A child yields, and the walk resumes a leaf again in the same call. It has to hand that value to its caller first.";
  if (before.answer === "throws")
    return "A child throws, and the walk carries on. The error should pass through, as it would from the yield*.";
  if (!expected && scene.method === "return")
    return {
      rule: RETURNS_TOO,
      diagnosis:
        "A return finishes the child, and the walk goes on to the next one. It has to end there.",
    };
  if (isTooLate)
    return {
      rule: CARRIES_ON,
      diagnosis:
        "A child has finished, and is resumed again. The walk still takes it for the current child.",
    };
  if (yours?.to === expected?.to) return SENT_TWICE;
  if (yours) return "A child is passed over. After one finishes, the very next is started.";
  if (scene.yours.kind === "yields")
    return {
      rule: CARRIES_ON,
      diagnosis:
        "A child finishes, and the walk yields. A child's return is not a yield: go on to the next child in the same call.",
    };
  if (scene.method === "throw")
    return scene.yours.kind === "throws"
      ? "The child dealt with the error, but it is thrown again. That signal has been spent."
      : "The child catches the error and finishes, and the walk ends with it. Only a return ends the walk with its child.";
  if (scene.calls.some(([method]) => method === "return"))
    return "The walk remembers a return from an earlier call. Only the signal of the present call decides whether it ends with its child.";
  return (
    scene.yours.kind === "done" && {
      rule: CARRIES_ON,
      diagnosis:
        "The walk ends when a child does, although there is another to come. Go on until the tree has run out.",
    }
  );
}

function explainEnding({ method, argument, expected, yours }: Scene, hasBranches, slips) {
  if (expected.kind === "throws")
    return yours.kind === "throws"
      ? explainWrongError(yours.value)
      : "A child's error is swallowed. It should pass through, as it would from the yield*.";
  if (expected.kind === "yields")
    return (
      yours.kind === "yields" &&
      "The walk yields something other than the child's value. The child's result is already a { value, done }."
    );
  if (yours.kind === "yields")
    return "The last child finishes, and the walk yields. A child's return is not a yield, and nor is the total.";
  if (yours.kind !== "done") return undefined;
  if (method === "return")
    return {
      rule: RETURNS_TOO,
      diagnosis:
        yours.value === argument
          ? "The walk returns the value that it was sent. The child may finish with another, and that is the one to return."
          : "After a return the walk answers with its total, or some other value. The `total +=` is never reached: return the child's result as it is.",
    };
  const diagnose = () => {
    if (typeof yours.value === "string")
      return "Yielded values are added to the total. Only the value of a result that is done counts.";
    if (Number.isNaN(yours.value))
      return "Something undefined is added up. Look at what each side of the addition holds when a child finishes.";
    if (yours.value === undefined)
      return "The walk ends without its total. That is its return value.";
    if (yours.value > expected.value)
      return "The total is too large. It holds more than each child's result, counted once.";
    if (slips.changedLocal()) return slips.changedLocal();
    if (hasBranches)
      return "Results from inside a branch are missing from the total. What a branch's Walk returns counts just as a leaf's result does.";
    return "Some child's result is missing from the total. It should be the sum of what every child returned.";
  };
  return { rule: CARRIES_ON, diagnosis: diagnose() };
}

export function explainWalk(scene: Scene, shape, slips) {
  const hasBranches = shape.some(Array.isArray);
  if (scene.yours.kind === "crashes") {
    const { message } = scene.yours.value;
    if (/next is not a function/.test(message) && hasBranches)
      return "A branch is resumed as if it were a generator. It is an array, and needs a new Walk of its own.";
    return (
      /'in' operator|of undefined/.test(message) &&
      !hasBranches &&
      scene.expected.kind === "done" &&
      "It reaches for a child that is not there. On this path, nothing stops it when the tree has no child left."
    );
  }
  const divergence = divergenceOf([...scene.earlier, scene.yours], scene.native);
  if (!divergence) return explainEnding(scene, hasBranches, slips);
  return divergence.before
    ? explainAfterChild(divergence, scene)
    : explainFirstDelivery(divergence, scene, hasBranches, slips);
}

export function explainForward({ call, yours }) {
  if (yours === undefined)
    return `For a ${call} signal, forward returns nothing. It should return the inner generator's answer.`;
  if (typeof yours === "string")
    return "forward returns only the value. It should return the whole answer, with its `done`.";
  const [, receiver, method, argument] = `${yours.value}`.match(/^(inner\.)?(\w+)\((.*)\)$/) ?? [];
  if (!method)
    return (
      (thrownBy(yours) === 3 || yours?.value === 2) &&
      "forward carries the stop out itself. It should hand it to the inner generator, which may catch it or clean up."
    );
  if (!receiver)
    return `The method is taken off its object, and so loses its \`this\`. Call it as inner.${method}(…).`;
  if (yours.done !== false)
    return "forward makes up its own `done`. The inner generator may yield even after a stop, so return its answer as it is.";
  if (method !== call)
    return `A ${call} signal is sent to inner.${method}. Each kind has a method of the same name.`;
  if (argument.includes("object"))
    return "The whole signal is passed. The method takes only its value or its error.";
  return call === "throw"
    ? "The error is lost. A throw signal keeps it in `error`, not `value`."
    : `The value of a ${call} signal is not passed on.`;
}
