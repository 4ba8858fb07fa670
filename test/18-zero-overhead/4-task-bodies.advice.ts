import { t } from "../../kit/compiler/babel.ts";
import {
  blame,
  type Evidence,
  machineHas,
  machineLacks,
  type Suspect,
  when,
} from "../support/compiler/evidence.ts";
import { callsBy, type EmitterCall, mentions } from "../support/compiler/recorder.ts";

/** What `coAwait` asked of the emitter, for the first await of the program. */
const awaitCalls = ({ passes }: Evidence): EmitterCall[] =>
  passes.find(({ name }) => name === "coAwait")?.calls ?? [];

const has = ({ nodes }: EmitterCall, matches) => [...nodes].some((node) => matches(node));
const setsState = (call: EmitterCall) => mentions(call, "_state");
const begins = (call: EmitterCall) => call.method !== "value" && mentions(call, "beginAwait");
const marks = ({ method }: EmitterCall) => method.startsWith("mark");

/** Finds the first call that matches `first`, if one that matches `second` comes after it. */
const inThisOrder = (first, second) => (evidence: Evidence) => {
  const calls = awaitCalls(evidence);
  const at = calls.findIndex(first);
  return at >= 0 && calls.findIndex(second) > at && calls[at];
};

const lacks = (matches) => (evidence: Evidence) =>
  evidence.machine && !awaitCalls(evidence).some(matches);

const emitsTwice =
  (method: string) =>
  ({ passes, machine }: Evidence) =>
    machine.split(`this.${method}(`).length - 1 >
    passes.filter(({ name }) => name === "coAwait").length;

export const ON_RETURN: Suspect[] = [
  when(
    ({ machine, calls }) => machine && !calls.some((call) => mentions(call, "returnValue")),
    'The machine never calls `this.returnValue`. In a task, the exit "return" carries no value of its own.',
  ),
  when(
    (evidence) =>
      evidence.machine &&
      callsBy(evidence, "coReturn", "leave").length === 0 &&
      !callsBy(evidence, "coReturn", "emit").some((call) => has(call, t.isReturnStatement)),
    'After `returnValue` the body runs on. Take the exit "return", by `out.leave`.',
  ),
  blame(
    (evidence) =>
      callsBy(evidence, "coReturn", "emit").find((call) => has(call, t.isReturnStatement)),
    "This is a real `return`, which skips the body's `finally` blocks. `out.leave` takes the exit by its routes.",
  ),
];

/** Faults that can be read off what `coAwait` emits. Each breaks some await, if not this one. */
export const ON_AWAIT: Suspect[] = [
  blame(
    (evidence) => callsBy(evidence, "coAwait", "pause")[0],
    "`out.pause` always returns, as a yield does. An await carries on when the answer is `this`, so build it from the parts.",
  ),
  when(
    emitsTwice("beginAwait"),
    "`this.beginAwait` is emitted twice, and so is called twice. The test and the `return` should share the answer of one call.",
  ),
  blame(
    (evidence) =>
      awaitCalls(evidence).find(
        (call) => call.method === "statement" && has(call, t.isReturnStatement),
      ),
    "`out.statement` takes this `return` for one of the body's own, which ends the task. `out.emit` leaves it as it is.",
  ),
  blame(
    (evidence) => callsBy(evidence, "coAwait", "leave")[0],
    "`out.leave` takes one of the body's own exits, which ends the task. To suspend, `out.emit` a plain `return`.",
  ),
  when(
    lacks((call) => has(call, t.isReturnStatement)),
    "The machine never returns after `beginAwait`, so it runs on though it is suspended. It must return any answer but `this`.",
  ),
  when(
    lacks(setsState),
    "You never set `this._state`, so the machine is resumed in the state that it was last in, and begins the await again.",
  ),
  blame(
    inThisOrder(marks, begins),
    "The state to resume in begins ahead of `beginAwait`, so resuming begins the await again. It goes between the two halves.",
  ),
  when(
    machineLacks(/this\.endAwait/),
    "The machine never calls `this.endAwait`. A task is resumed with no value, and has to fetch the result by that.",
  ),
];

export const ON_SUSPENDING: Suspect[] = [
  when(
    /^suspend → resume/,
    "The machine carries on when the answer is not `this`. That is the very case in which it should return.",
  ),
  when(
    /→ log\(undefined\)/,
    "`endAwait` is called, but what you return is not its result. The await's value is what that call gives.",
  ),
];

export const alwaysReturns = when(
  /^ready → (?!resume)/,
  "The machine returns though the answer is `this`, which from `_resume` means that the body is over. Return only other answers.",
);

export const dropsSuccessor = when(
  machineHas(/!== this\)\s*\{?\s*return( void 0| undefined)?;/),
  "The machine returns nothing, where it should return the answer. That may be a coroutine to run next.",
);

export const endsTwice = when(
  emitsTwice("endAwait"),
  "`endAwait` is called twice for one await: once by what you emit, and once by what you return.",
);

export const stateSetLate = blame(
  inThisOrder(begins, setsState),
  "`this._state` is set only after `beginAwait`. An awaiter that resumes the frame from inside that call finds the old state.",
);

export const stateSetEarly = blame(
  ({ calls }) =>
    calls.find((call) => {
      const later = call.pass.calls.slice(call.pass.calls.indexOf(call) + 1);
      return (
        call.pass.name === "coAwait" &&
        setsState(call) &&
        later.some((next) => has(next, t.isYieldExpression))
      );
    }),
  "The state is set before the operand's own awaits are emitted, and they overwrite it. Take `out.value(operand)` first.",
);

export const plainState = blame(
  (evidence) =>
    callsBy(evidence, "coAwait", "markPause").length === 0 &&
    callsBy(evidence, "coAwait", "mark").at(-1),
  "`out.mark` begins a state that has no way to the `finally` blocks. One in which the task can wait needs `out.markPause`.",
);
