import {
  blame,
  type Evidence,
  machineHas,
  machineLacks,
  when,
} from "../support/compiler/evidence.ts";
import { callsBy } from "../support/compiler/recorder.ts";

const callsTo = (evidence: Evidence, method: string) => callsBy(evidence, "ForOfStatement", method);

/** The call that emits the loop's body. */
const bodyCall = (evidence: Evidence) =>
  callsTo(evidence, "statement").find(({ pass, nodes }) => nodes.has(pass.subject.body));

const isIntercepted = (call) => call.around.some(({ method }) => method === "intercept");

const interceptedCallWith = (pattern: RegExp) => (evidence: Evidence) =>
  evidence.calls.find(
    (call) =>
      call.pass.name === "ForOfStatement" &&
      call.method !== "statement" &&
      isIntercepted(call) &&
      [...call.nodes].some((node) => node.type === "Identifier" && pattern.test(node.name)),
  );

export const ON_A_PLAIN_LOOP = [
  when(
    machineLacks(/_iterate\(|Symbol\.iterator/),
    'You never ask `right` for its iterator. It is an iterable, which `out.runtime("iterate")` takes.',
  ),
  blame(
    (evidence) =>
      evidence.before.startsWith("yields") &&
      evidence.yours.startsWith("throws TypeError") &&
      callsTo(evidence, "variable").find(({ result }) =>
        evidence.machine.includes(`${result.name} = _iterate`),
      ),
    "The iterator is in a real variable, which does not survive the body's pause. It needs a temp.",
  ),
  when(
    ({ story }) => story.includes("yields 1; items.next(); yields 1"),
    "Each lap gives the same item again. Make the iterator once, ahead of the loop's label.",
  ),
  when(
    /items\.next\(\) → items\.next/,
    "`next()` is called twice for one lap. `done` and `value` should come from the result of one call.",
  ),
  when(
    ({ yours, expected }) => expected === "yields 1" && yours === "yields undefined",
    "The item is not in `out.sent` when the body begins, which is where the body looks for it.",
  ),
  when(
    "yields 3",
    "The body runs for a result that is `done`. Such a result should lead to the end of the loop.",
  ),
  when(
    /^yields 1 → (items\.return|yields 'after'|done)/,
    "The loop is left after one lap. The body needs a jump back to `next()` after it.",
  ),
  when(
    /items\.next\(\) → items\.return/,
    "You close an iterator that has said `done`. The way from there to the end should pass no code that closes.",
  ),
];

export const ON_FINISHING = [
  when(
    "log('value is read')",
    "You read `value` from a result that is `done`. Once `done` is truthy at all, `value` should be left alone.",
  ),
];

export const ON_BREAK = [
  when(
    "yields 'after'",
    "A `break` goes straight to the end, as `done` does. Nothing closes the iterator between the label that its route names and the code after the loop.",
  ),
];

export const ON_CONTINUE = [
  blame((evidence) => {
    const body = bodyCall(evidence);
    return (
      evidence.yours === "items.return()" && body?.around.at(-1)?.method === "intercept" && body
    );
  }, "`intercept` is the innermost thing around the body, so it takes the loop's own `continue` too. The loop's routes go inside it."),
];

export const ON_EXIT = [
  blame(
    (evidence) => bodyCall(evidence) && !isIntercepted(bodyCall(evidence)) && bodyCall(evidence),
    "The body is emitted outside `out.intercept`, so exits that pass through the loop do not close the iterator.",
  ),
  when(
    ({ expected, yours }) =>
      expected === "items.return()" && /^(done|throws '|throws fail|items\.next)/.test(yours),
    "This exit is taken without closing the iterator. Each one that `intercept` gives you must close it before it leaves.",
  ),
  when(
    /return\(\) → (done, with|throws) undefined/,
    "The iterator is closed, but the exit's value is lost. It arrives in `out.sent`, and does not get from there to `out.leave`.",
  ),
];

export const steppingIntercepted = blame(
  interceptedCallWith(/^(next|done|value)$/),
  "This is emitted inside `intercept`, so an error from the iterator is taken for the body's, and closes it. Only the body belongs there.",
);

export const ON_CLOSING_ERROR = [
  when(
    ({ yours, expected }) => expected.includes("closing throws") && !yours.startsWith("items."),
    'You swallow an error from closing when no other is on its way out. "closeQuietly" is for the exit "throw" alone.',
  ),
  when(
    /→ throws 'closing throws'/,
    'The error from closing has replaced the one that was leaving the loop. For the exit "throw", close with "closeQuietly".',
  ),
];

export const ON_DELEGATION = [
  when(
    machineHas(/_iterate\(/),
    'You give `this._delegate` an iterator. It takes the iterable itself, so "iterate" is not needed here.',
  ),
  when(
    (evidence) =>
      evidence.machine.includes("this._delegate") &&
      callsBy(evidence, "delegate", "pause").length === 0,
    "The machine calls `this._delegate` and runs on. It must pause with that, by `out.pause`.",
  ),
  when(
    ({ yours, expected }) => expected === "yields [ 10 ]" && yours.startsWith("yields ["),
    "The inner result is lost. It is the reply to the pause, which `out.pause` returns.",
  ),
];
