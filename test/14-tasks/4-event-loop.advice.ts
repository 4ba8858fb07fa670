import { Deadlock } from "../../kit/runtime/snapshot.ts";
import { PENDING } from "../support/runtime/diary.ts";
import { diagnoseBy } from "../support/runtime/messages.ts";
import { Threw, thrownBy } from "../support/steps.ts";

/** For each way in which the requests of the host may be wrong at some moment, the cause. */
type Causes = [requests: RegExp, diagnosis: string][];

const SEVERAL_CASES: Causes[number] = [
  / and /,
  "The turn makes more than one request. The three cases exclude each other, so join them by else.",
];

export const AFTER_THE_CALL: Causes = [
  [
    /^nothing$/,
    "No turn is asked for. When runToPromise returns, the host that is its third parameter has no request for soon.",
  ],
  [
    /^soon and soon$/,
    "The first turn is asked for twice: spawn calls onChange, if that is set, and then your code asks again.",
  ],
  [/^[^s]/, "The task is ready as soon as it is spawned, so the first request is soon."],
];

export const AFTER_THE_END: Causes = [
  [
    /soon/,
    "A turn is asked for after the end. Nothing may be asked once you have finished, even when the executor's destroy() calls onChange.",
  ],
  [
    /after|whenDrained/,
    "The turn goes on to make a request after it has settled the promise. Return at that point.",
  ],
];

export const WITH_A_TASK_READY: Causes = [
  [
    /^soon and soon$/,
    "onChange makes a request during the turn, and the end of the turn makes another. While a turn runs, onChange should do nothing.",
  ],
  SEVERAL_CASES,
  [
    /^nothing$/,
    "The turn ends without asking for another. Each call of soon is good for one turn.",
  ],
  [
    /./,
    "The turn rests although a task is ready. While ready.size is above 0, the request is soon.",
  ],
];

export const WITH_A_TIMER: Causes = [
  [
    /^after 5050$/,
    "after is given the timer's due, which is a time. It takes a delay: subtract the executor's now.",
  ],
  [
    /^after 4050$/,
    "The host's clock is subtracted from a time on the executor's. Use the executor's own now.",
  ],
  [/^after -50$/, "The subtraction is the wrong way round. The delay is the due less the clock."],
  [
    /^after (NaN|undefined|\[object)/,
    "The delay is no number. The first timer is { item, due }, and the executor's now is a property.",
  ],
  [
    /^soon$/,
    "A turn is asked for with no task ready, which would keep the processor busy. With only timers, ask for after.",
  ],
  [
    /^(whenDrained|nothing)$/,
    "The timer is overlooked. With no task ready and a timer set, the request is after.",
  ],
  SEVERAL_CASES,
];

export const AFTER_A_SLOW_TURN: Causes = [
  [
    /^after 50$/,
    "The delay is counted from the start of the turn. Read the executor's now again when you ask.",
  ],
];

export const AFTER_A_TIMER: Causes = [
  [
    /soon/,
    "A timer that fires calls onChange, and your code takes that for a wake-up from outside. From the very start of a turn, onChange should do nothing.",
  ],
];

export const WITH_NOTHING: Causes = [
  [
    /^nothing$/,
    "Nothing is asked. An empty executor is no deadlock yet, since something outside may wake a task: ask whenDrained.",
  ],
  [
    /^soon$/,
    "Your code keeps asking for turns with nothing to do. onChange will say when there is work.",
  ],
];

export const afterAWakeUp = (old: string, { onChange }): Causes => [
  [
    / and /,
    `The old request is not taken back. The function that ${old} returned does that, and the wake-up does not call it.`,
  ],
  [/^nothing$/, "onChange takes the old request back, but asks for no turn in its place."],
  [
    new RegExp(`^${old}`),
    onChange
      ? `Your onChange was called, and left ${old} in place. It returned before it had swapped that for soon.`
      : `Nothing reacts to the wake-up. While you wait on ${old}, the executor's onChange must be a function that asks for a turn.`,
  ],
];

export const AFTER_A_DESTROY: Causes = [
  [
    /^whenDrained$/,
    "Your onChange asks for soon only if a task is ready. destroy() calls it too, and then only a turn can find that the task has gone.",
  ],
];

export const AFTER_A_WOKEN_TURN: Causes = [
  [/soon/, "The wake-up is still remembered after its turn. Forget it when the turn begins."],
];

export const AFTER_TWO_WAKE_UPS: Causes = [
  [
    / and /,
    "Each call of onChange asks for a turn of its own. Once soon has been asked for, later calls need do nothing.",
  ],
];

export function whyNoValue({ yours }, requests: string) {
  if (thrownBy(yours) instanceof Deadlock)
    return "The promise fails with a Deadlock though the task has finished. The end of the task goes unnoticed.";
  if (yours !== PENDING) {
    return (
      !(yours instanceof Threw) &&
      "The promise is resolved with something else. The value is the get() of the future that spawn returned."
    );
  }
  return requests === "nothing"
    ? "The task has finished, and the promise is not resolved with its value."
    : "The turn does not notice that the task has finished. Ask its future's isReady() after the tasks have run.";
}

export function whyWrongTime([before, after]: number[]) {
  if (before === 1000)
    return "The executor is given the host's clock as it is. The gap that there was between the two at the start is lost.";
  if (before === 0)
    return "The clock starts again from 0. Add what the executor's now was at the start.";
  if (before === 100 && after === 100)
    return "The clock stands still during a turn. It follows the host only if realTime reads host.now() at each call.";
  return (
    before !== undefined &&
    "realTime gives the wrong time. It is the executor's now at the start, plus how far host.now() has moved since."
  );
}

export function whyNoDeadlock(found) {
  if (found === PENDING)
    return "whenDrained's callback does not reject the promise. No turn could help by then, so give up with a Deadlock.";
  if (found instanceof Deadlock) return "The promise is resolved with the Deadlock. Reject it.";
  return /broken_promise/.test(`${thrownBy(found)}`)
    ? "Destroying the executor breaks the task's promise, and that error gets there first. Reject with the Deadlock before it can."
    : "The promise is not rejected with a Deadlock, made from the executor's snapshot().";
}

export const whyNotRejected = ({ expected, yours }) =>
  expected instanceof Threw &&
  !(yours instanceof Threw) &&
  (expected.error
    ? "The error does not reject the promise: it never reaches reject."
    : "A falsy error is taken for no error. Go by whether get() threw, and not by what.");

export const adviser = diagnoseBy([
  [
    /^oops$|never unwrapped.*\n'oops'/,
    "The task's error never reaches the promise. It is what the future's get() throws, and nothing passes that to reject.",
  ],
  [
    /^Nothing can run/,
    "The Deadlock is thrown at the host, and the promise never hears of it. Pass it to reject.",
  ],
  [
    /^A mistake/,
    "An error from runNext escapes to the host, and the promise would never settle. Put the whole turn in a try.",
  ],
  [
    /realTime\S* is not a function/,
    "realTime is set to a number. It is a function, which the executor calls whenever it wants the time.",
  ],
  [
    /^Maximum call stack/,
    "Something calls itself without end. The executor's now calls realTime, so realTime must not read it.",
  ],
]);
