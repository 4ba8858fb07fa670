import {
  explainReentry,
  explainStuck,
  explainWrongError,
  REFUSED,
  REFUSES,
} from "./protocol.advice.ts";
import { hasEnded, type Scene } from "./scene.ts";

export const ERRORS_END_IT = "An error from compute reaches the caller, and finishes the machine.";

const indexesIn = ({ effects }) =>
  effects.flatMap((effect) => effect.match(/^compute\((.*)\)/)?.[1] ?? []).map(Number);

function explainFinished({ yours, earlier }: Scene, count) {
  if (earlier.some(({ value }) => value instanceof TypeError))
    return {
      rule: ERRORS_END_IT,
      diagnosis:
        "Other errors finish the machine, but a TypeError from compute does not. An error from inside should finish it, whatever its type.",
    };
  if (earlier.some(({ kind }) => kind === "throws")) {
    const diagnosis =
      "compute threw in an earlier call, but the body carries on. The error reached the caller without leaving the machine finished.";
    return {
      rule: ERRORS_END_IT,
      diagnosis:
        yours.kind === "done"
          ? "After an error it reports the return value, but the body never reached its return. The error has to lead to the state that gives undefined."
          : diagnosis,
    };
  }
  if (yours.kind === "done" && yours.value === count)
    return "The return value is reported again. The call that reports it has to move to a finished state.";
  return yours.effects.length > 0
    ? "After its return the body starts again. A finished machine stays finished."
    : "A finished machine answers with a value of undefined and done: true, and with nothing else.";
}

function explainComputes({ expected, yours, earlier }: Scene, slips) {
  const [[wanted], computed] = [indexesIn(expected), indexesIn(yours)];
  if (computed.length > 1)
    return computed[0] === computed[1]
      ? "compute is called twice for one value. One call's result should serve for the whole lap."
      : "It computes values ahead of the one that was asked for. Each next() runs only as far as one yield.";
  if (computed[0] === wanted) return undefined;
  if (computed.length === 0) {
    if (yours.kind === "yields")
      return "It yields without calling compute. The value to yield is compute(index).";
    if (earlier.at(-1)?.effects.some((effect) => effect.endsWith(REFUSED)))
      return {
        rule: REFUSES,
        diagnosis:
          "Refusing the inner call finished the machine. A refusal should leave its state just as it was.",
      };
    return "It finishes while index is still below count, with a value still to compute.";
  }
  if (computed[0] < wanted)
    return (
      slips.changedLocal() ??
      "The same index is computed again. It has to be stepped once between one yield and the next."
    );
  if (wanted === undefined)
    return "It calls compute(count), a lap too many. No lap should begin once index has reached count.";
  return computed[0] === wanted + 1
    ? "An index is skipped. By the time that compute is given it, it is already one too high."
    : "compute is given something other than the index, which starts at 0 and goes up by 1.";
}

function explainEnding({ expected, yours }: Scene) {
  if (expected.kind === "throws")
    return {
      rule: ERRORS_END_IT,
      diagnosis:
        yours.kind === "throws"
          ? explainWrongError(yours.value)
          : "The error from compute is swallowed. It should be thrown on to the caller.",
    };
  if (expected.kind === "done")
    return yours.kind === "yields"
      ? "The end of the body is reported with done: false, as if it were a yield."
      : yours.kind === "done" &&
          "The body's return value is lost. The call that reaches the end answers with count.";
  if (yours.kind === "done")
    return expected.value === undefined
      ? "A computed undefined is taken for the end. Only the index says when the loop is over."
      : "A yield is reported with done: true. Even the last one has done: false, and the call after it reaches the end.";
  return (
    yours.kind === "yields" &&
    "It calls compute, but yields something other than what that returned."
  );
}

export function explainTabulate(scene: Scene, script, slips) {
  const { yours, earlier } = scene;
  if (yours.kind === "crashes" || yours.kind === "runs away") return undefined;
  if (yours.kind === "throws" && yours.value instanceof Error && yours.effects.length === 0)
    return explainStuck(earlier.at(-1));
  if (script[0] === "throws undefined")
    return "Other errors work, but undefined is taken for no error. Anything can be thrown: go by whether the catch ran.";
  if (earlier.some(hasEnded)) return explainFinished(scene, script.length);
  const fates = yours.effects.flatMap((effect) => effect.match(/^next\(\): (.*)/)?.[1] ?? []);
  if (fates.some((fate) => fate !== REFUSED))
    return { rule: REFUSES, diagnosis: explainReentry(fates) };
  return explainComputes(scene, slips) ?? explainEnding(scene);
}
