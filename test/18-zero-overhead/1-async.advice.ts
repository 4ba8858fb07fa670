import type { Adviser } from "../../tools/harness/advice.ts";
import { type Evidence, errorSays, type Suspect, when } from "../support/compiler/evidence.ts";
import { callsBy } from "../support/compiler/recorder.ts";

const tickOf = (event: string): number => Number(event.match(/^tick (\d+)/)?.[1]);
const whatOf = (event: string): string => event.replace(/^tick \d+: /, "");

/** How many ticks late the expected event came, if it came at all. It is negative if early. */
function lateness({ expected, story }: Evidence): number | undefined {
  const same = story.split("; ").find((event) => whatOf(event) === whatOf(expected));
  return same && tickOf(same) - tickOf(expected);
}

const isLate = (evidence: Evidence) => lateness(evidence) > 0;
const isSettled = ({ story }: Evidence) => /fulfilled|rejected/.test(story);

const driverHas =
  (pattern: RegExp) =>
  ({ passes }: Evidence) =>
    pattern.test(passes.find(({ name }) => name === "asyncDriver")?.result ?? "");

/** These fit a failure of any test. */
export const USUAL: Suspect[] = [
  when(
    errorSays(/no helper called _async/),
    "No line of your driver's source begins with `const _async =`. It must be spelt so, with nothing in front of it.",
  ),
  when(
    ({ error, machine }) => machine && error.startsWith("SyntaxError"),
    "The source that `asyncDriver` returns is not valid JavaScript. It is copied as it stands, so it cannot have types in it either.",
  ),
  when(
    ({ story }) => /ReferenceError: \w+ is not defined/.test(story),
    "The compiled code uses a name that is not declared there. The driver is only text, and sees nothing else in your file.",
  ),
  when(
    errorSays(/\.then called on incompatible|Promise\.prototype\.then/),
    "`_then` was given something that is no promise. Every awaited value goes through `Promise.resolve` first.",
  ),
  when(
    ({ story }) => story.endsWith("never stops"),
    "Your driver goes on resuming a machine that has finished. When the result is `done`, resolve the promise and stop there.",
  ),
  when(
    driverHas(/\b(setTimeout|setImmediate)\(/),
    "Your driver waits for a timer, which runs only after all the microtasks. An await takes just one of those.",
  ),
];

/** A rejection that nobody handles fails the test ahead of any difference. */
export const explainStray: Adviser = ({ name, message }) => {
  if (name !== "Stray") return;
  if (message.endsWith(": no")) {
    return {
      diagnosis:
        "Nothing reacts to a rejection of the awaited promise. `_then` needs a second callback, which resumes the machine by `throw`.",
    };
  }
  if (/: (failed|uncaught)$/.test(message)) {
    return {
      diagnosis:
        "An error from a later step escapes from your callback. Every call to `next` or `throw` needs a `try` around it, which rejects the promise.",
    };
  }
};

export const ON_START: Suspect[] = [
  when(
    (evidence) => /TypeError: \w+ is not a function/.test(evidence.story),
    "Your driver calls something that is no function. If that is its argument, `asyncRamp` must pass it a function that evaluates `start`.",
  ),
  when(
    (evidence) => /TypeError: \S+ is not a function/.test(evidence.story),
    "What your driver resumes has no such method, so it is not the machine. If `asyncRamp` passes a function, the machine is what that returns.",
  ),
  when(
    ({ story }) => /the call gives (?!throws)/.test(story),
    "The call does not give a promise. The ramp must return what the driver does, and the driver its promise.",
  ),
  when(
    ({ story }) => story.split("log(1)").length > 2,
    "The body runs twice, because `start` is evaluated twice. Make one machine, and keep it.",
  ),
  when(
    ({ story }) => story.startsWith("tick 0: the call returns") && story.includes("log(1)"),
    "Your driver takes its first step in a microtask. Take it at once, before the call returns.",
  ),
  when(
    ({ story }) => story === "tick 0: the call returns",
    "The body never begins. Your driver must take the first step itself.",
  ),
  when(
    /fulfilled with \{/,
    "You resolve the promise with the whole of `{ value, done }`. The body's result is the `value`.",
  ),
  when(
    /fulfilled with undefined/,
    "You resolve the promise with nothing. The body's result is the `value` that comes with `done`.",
  ),
  when(
    (evidence) => !isSettled(evidence) && evidence.story.includes("the call returns"),
    "The body has ended, and the promise is never resolved. Do that when the machine says `done`.",
  ),
  when(
    (evidence) => evidence.expected.includes("fulfilled") && isLate(evidence),
    "The promise is resolved late: the result passes through another promise on the way. Call `resolve` as the body ends.",
  ),
];

export const ON_A_VALUE: Suspect[] = [
  when(
    (evidence) => evidence.machine && callsBy(evidence, "AwaitExpression", "pause").length === 0,
    "`splitAwait` emits no pause, so the machine never stops at the await. `out.pause` does that.",
  ),
  when(
    "tick 0: log(1)",
    "Your driver resumes the machine at once when the value is no promise. Every await waits a tick, whatever it is given.",
  ),
  when(
    /log\(undefined\)/,
    "The await gives nothing. The driver must pass the value to `next`, and `splitAwait` return what `out.pause` does.",
  ),
  when(
    /log\(\{ value/,
    "Your driver waits for the whole of `{ value, done }`. What the body awaits is the `value`.",
  ),
  when(
    (evidence) => evidence.expected.includes("log") && isLate(evidence),
    "Your driver resumes the machine late. Each extra `then` or microtask costs a tick, so resume it in the very first reaction.",
  ),
  when(
    (evidence) => evidence.expected.includes("fulfilled") && isLate(evidence),
    "The result reaches the caller late, through a chain of promises. Make one promise, and resolve it as the body ends.",
  ),
  when(
    ({ story }) => story.includes("fulfilled") && !story.includes("log"),
    "You resolve the promise at the first await. Do so only when the machine says `done`.",
  ),
  when(
    ({ story }) => story === "tick 0: the call returns",
    "The machine is never resumed after its await. Give `_then` a function that takes the next step.",
  ),
];

export const ON_A_PROMISE: Suspect[] = [
  when(
    /log\(Promise/,
    "The await gives the promise itself. It should give the reply to the pause, which is what the promise was fulfilled with.",
  ),
  when(
    (evidence) => evidence.expected.includes("log") && isLate(evidence),
    "A plain value takes one tick, but a promise takes more, so you wrap it in another. `Promise.resolve` gives back the same one.",
  ),
  when(
    (evidence) => evidence.before.includes("log(1)") && !evidence.story.includes("log(2)"),
    "Your driver deals with the first await only. Each step must subscribe to the next.",
  ),
];

export const ON_A_THENABLE: Suspect[] = [
  when(
    /(tick 0: then\(\)|log\(\{ then)/,
    "You deal with a thenable yourself. Give every value to `Promise.resolve`, which adopts one at the right tick.",
  ),
];

export const ON_A_REJECTION: Suspect[] = [
  when(
    ({ story }) => story.includes("log('gave'"),
    "You send a rejection in by `next`, as if it were a value. Resume the machine by `throw`.",
  ),
  when(
    ({ story }) => story.includes("rejected") && !story.includes("log("),
    "A rejection goes straight to your own promise, past the body's `catch`. Throw it into the machine.",
  ),
  when(
    (evidence) => evidence.expected.includes("'caught'") && isLate(evidence),
    "The rejection arrives late, as it does by a `catch` after a `then`. Give both callbacks to one `_then`.",
  ),
  when(
    /log\('caught', undefined\)/,
    "The machine's `throw` is not given the reason for the rejection.",
  ),
  when(
    ({ before, story }) => before.includes("'caught'") && !story.includes("log(2)"),
    "Your driver stops after `throw`. A body that catches the error goes on, so treat that result as you do the result of `next`.",
  ),
];

export const ON_AN_EMPTY_REJECTION: Suspect[] = [
  when(
    /log\('gave'/,
    "You tell a rejection from a value by looking at the error, which here is `undefined`. Go by which callback was called.",
  ),
];

export const ON_AN_ERROR: Suspect[] = [
  when(
    /the call gives throws/,
    "An error in the first step is thrown at the caller. Catch it, and reject the promise.",
  ),
  when(/fulfilled with/, "You fulfil the promise when the body throws. Reject it."),
  when(
    (evidence) => evidence.expected.includes("rejected") && isLate(evidence),
    "The promise is rejected late: the error passes through another promise on the way. Call `reject` as the body ends.",
  ),
  when(
    (evidence) => !isSettled(evidence),
    "You catch the body's error, but never pass it to `reject`.",
  ),
];

export const ON_BAD_PARAMETERS: Suspect[] = [
  when(
    /the call gives throws/,
    "`start` is evaluated where nothing catches its error. Pass the driver a function, and call that under the promise's protection.",
  ),
];

export const ON_A_RETURNED_PROMISE: Suspect[] = [
  when(
    (evidence) => lateness(evidence) !== undefined,
    "You wait for the body's result yourself. Hand it straight to `resolve`, which adopts a promise at the right tick.",
  ),
];

export const ON_TWO_CALLS: Suspect[] = [
  when(
    driverHas(/^(let|var) |\b(globalThis|_async)\.\w+ =/m),
    "Your driver keeps something outside the call to `_async`, where a second call overwrites it.",
  ),
];

export const ON_A_REPLACED_THEN: Suspect[] = [
  when(
    driverHas(/\.(then|catch)\(/),
    "You call the promise's own `then`, which this program has replaced. `_then` cannot be.",
  ),
];

export const ON_A_TRAP: Suspect[] = [
  when(
    isLate,
    "The error from `Promise.resolve` reaches the body a tick or more late. Throw it into the machine at once.",
  ),
  when(
    ({ story }) => !story.includes("log("),
    "`Promise.resolve` threw, and the body never saw that. Catch it apart from the machine's own errors, and throw it into the machine.",
  ),
];
