import { t } from "../../kit/compiler/babel.ts";
import { blame, type Evidence, type Suspect, when } from "../support/compiler/evidence.ts";
import { callsBy, type EmitterCall, mentions } from "../support/compiler/recorder.ts";

const callsTo = (evidence: Evidence, method: string) => callsBy(evidence, "TryStatement", method);

/** The call that emits one part of the first `try`. */
function emitting({ calls }: Evidence, part: (node) => unknown): EmitterCall | undefined {
  return calls.find(
    ({ pass, nodes }) => pass.name === "TryStatement" && nodes.has(part(pass.subject)),
  );
}

const takesErrors = ({ method, args }: EmitterCall) => method === "intercept" || args[0].throw;

export const blockHasNoRoute = blame((evidence) => {
  const call = emitting(evidence, ({ block }) => block);
  return call && !call.around.some(takesErrors) && call;
}, 'The block is emitted with no route for "throw", so its errors have nowhere to land. That is the name of the exit, in `out.within`.');

export const handlerInsideRoute = blame((evidence) => {
  const call = emitting(evidence, ({ handler }) => handler.body);
  return call?.around.some(takesErrors) && call;
}, "The handler is emitted while the route to it still holds, so it catches its own errors. Only the block belongs inside.");

export const finalizerIntercepted = blame((evidence) => {
  const call = emitting(evidence, ({ finalizer }) => finalizer);
  return call?.around.length > 0 && call;
}, "The finalizer is emitted inside your own `intercept` or routes, so its exits lead back into it. Only the block belongs there.");

export const pendingInVariable = blame(
  (evidence) => callsTo(evidence, "variable")[0],
  "A real variable does not survive the finalizer's pause. What is pending needs temps.",
);

const FINALIZER = /(yields |log\()'the finalizer'\)?/.source;
const after = (from: string, to: RegExp) => new RegExp(`^${from} → ${to.source}`);

const detoursOf = (evidence: Evidence) =>
  callsTo(evidence, "intercept").flatMap(({ result }) => [...(result?.values() ?? [])]);

const storesDetour = blame((evidence) => {
  const detours = detoursOf(evidence);
  return callsTo(evidence, "numberOf").find(({ args }) => detours.includes(args[0]));
}, "You store the number of the label that leads into the finalizer, so it comes back to itself. Each exit needs a second label to come back to.");

/** The block has ended, with nothing pending. */
export const ON_ENDING = [
  pendingInVariable,
  when(
    after("yields 'the block'", /(yields 'what follows'|done)/),
    "When the block simply ends, your machine skips the finalizer. That way out must go through it too.",
  ),
  (evidence: Evidence) => {
    const { before, yours } = evidence;
    if (!before.includes("the finalizer") || yours.includes("what follows")) return;
    const [block, finalizer] = ["the block", "the finalizer"].map((part) =>
      evidence.calls.findIndex((call) => mentions(call, part)),
    );
    const rest = evidence.calls.slice(block + 1, finalizer);
    const next = rest.find(({ method }) => /^(jump|mark)$/.test(method));
    const notes = evidence.calls
      .slice(0, block + 1 + rest.indexOf(next))
      .some(({ nodes }) => [...nodes].some((node) => t.isAssignmentExpression(node)));
    if (!notes) {
      return 'When the block simply ends, you store nothing to say so. "Carry on" is pending then, and needs noting as an exit does.';
    }
    if (next?.method === "mark" && rest.filter(({ method }) => method === "mark").length > 1) {
      return "You emit no jump after the block, so it runs on into the state of some exit, which notes that exit as pending.";
    }
  },
];

export const exitIsDropped = when(
  after(FINALIZER, /(yields |log\()'what follows'/),
  "After the finalizer your machine carries on, and the exit is forgotten. The way out of the finalizer does not lead to an `out.leave` for it.",
);

/** The calls from this `mark` to the one that ends its state, both included. */
function stateFrom(mark: EmitterCall): EmitterCall[] {
  const later = mark.pass.calls.slice(mark.pass.calls.indexOf(mark) + 1);
  const end = later.findIndex(({ method }) => /^(jump|jumpToNumber|leave|mark)$/.test(method));
  return [mark, ...later.slice(0, end + 1)];
}

const detourRunsOn = blame((evidence) => {
  const marksDetour = ({ method, args }) =>
    method === "mark" && detoursOf(evidence).includes(args[0]);
  return evidence.calls.filter(marksDetour).find((mark) => {
    const [, ...rest] = stateFrom(mark);
    return rest.length > 1 && marksDetour(rest.at(-1));
  });
}, "This exit's state has no jump at its end, so it runs on into the next exit's, which overwrites what it noted. Jump to the finalizer.");

/** The finalizer has run, and the generator has then ended in the wrong way. */
const wrongEnding: Suspect = (evidence) => {
  const { before, yours, expected, calls } = evidence;
  if (!before.includes("the finalizer") || !/^(done|throws)/.test(yours)) return;
  const exit = expected.startsWith("done") ? "return" : "throw";
  const leave = callsTo(evidence, "leave").find(({ args }) => args[0] === exit);
  if (!leave) {
    return `The exit that was pending is "${exit}", and you never give that one to \`out.leave\`.`;
  }
  const detour = callsTo(evidence, "intercept")[0]?.result.get(exit);
  const arrival = callsTo(evidence, "mark").find(({ args }) => args[0] === detour);
  const finalizer = calls.indexOf(emitting(evidence, ({ finalizer }) => finalizer));
  const cleanUp = calls.slice(0, finalizer).findLast(({ method }) => method === "mark");
  if (!arrival || yours[0] !== expected[0]) return;
  const saving = [arrival, cleanUp].flatMap(stateFrom).find((call) => mentions(call, "sent"));
  if (!saving) {
    const diagnosis = `A "${exit}" arrives here with its value in \`out.sent\`, and you do not save that on its way to the finalizer.`;
    return { call: arrival, diagnosis };
  }
  const temp = saving.result ?? saving.args[0].left;
  const diagnosis = `You save this exit's value in one temp, and give \`out.leave\` something else. It has to be given the temp that holds the value.`;
  return temp && temp !== leave.args[1] && { call: leave, diagnosis };
};

/** A return or an error has left the block, and the finalizer does not pause. */
export const ON_EXIT = [
  finalizerIntercepted,
  blame((evidence) => {
    const call = emitting(evidence, ({ block }) => block);
    return call?.around.length === 0 && call;
  }, "The block is emitted outside `out.intercept`. Emit it inside the function that you give to that."),
  storesDetour,
  when(
    after("yields 'the block'", /(done|throws)/),
    "The exit is taken before the finalizer has run. Its `out.leave` should be reached only by way of the finalizer.",
  ),
  exitIsDropped,
  blame(
    (evidence) => callsTo(evidence, "leave").find(({ args }) => args[0] === "return" && !args[1]),
    "`out.leave` is given no value, so what was being returned or thrown is lost.",
  ),
  detourRunsOn,
  wrongEnding,
];

export const valueLeftInSent = when(
  /→ (done, with|throws) 5$/,
  "The pending value is read from `sent` after the finalizer, whose pause overwrites it. It has to come from a temp that was set before the finalizer ran.",
);

export const stalePending = when(
  after(FINALIZER, /yields 'the finalizer'/),
  'The block ended normally, but the last lap\'s exit was still noted as pending. Note "carry on" each time that the block ends.',
);

export const tempTakenLate = blame((evidence) => {
  const finalizer = emitting(evidence, ({ finalizer }) => finalizer);
  const calls = finalizer?.pass.calls ?? [];
  return calls
    .slice(calls.indexOf(finalizer))
    .find(({ method }) => /^(temp|save|hold)$/.test(method));
}, "This temp is taken after the finalizer has been emitted, so it is one that the finalizer uses too. Take yours before that.");
