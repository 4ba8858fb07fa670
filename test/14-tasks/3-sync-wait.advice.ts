import { Deadlock } from "../../kit/runtime/snapshot.ts";
import { Threw, thrownBy } from "../support/steps.ts";

const codeOf = (result) => (thrownBy(result) as { code?: string } | undefined)?.code;

const THEN_IS_TOO_LATE =
  "A handler that is given to then() would not run until syncWait had returned. The future can be read with no handler.";

export function whyNoValue({ yours }, { future, hasRun, hasUsedThen }) {
  if (yours === future) return "syncWait returns the future. Its get() has the value.";
  if (yours instanceof Promise || yours?.isReady)
    return "syncWait is an ordinary function, with no async and no then. It returns the value itself.";
  if (hasUsedThen) return THEN_IS_TOO_LATE;
  if (thrownBy(yours) instanceof Deadlock) {
    return (
      hasRun &&
      "A Deadlock is thrown though the task has finished. It is one only if step() gives false and the future's isReady() does too."
    );
  }
  if (!hasRun) {
    return (
      codeOf(yours) &&
      "The result is read though the task has not run. No step of the executor has reached it by then."
    );
  }
  return (
    yours === undefined && "syncWait returns nothing, though the task has finished with a value."
  );
}

export function whyNotWaited({ yours }, now: number, lines: string[]) {
  const hasGivenUp = thrownBy(yours) instanceof Deadlock || codeOf(yours) || yours === undefined;
  if (!hasGivenUp || lines.some((line) => line.endsWith("returns"))) return undefined;
  return now === 0
    ? "syncWait gives up while a timer is set. Only step() moves the clock, and only its false means that nothing is left."
    : "syncWait gives up with the task ready to run. Go on until step() gives false.";
}

export const whyCutShort = (result, steps: number) =>
  /call stack/.test(`${thrownBy(result)}`)
    ? "Each step is one call deeper than the last, until the stack overflows. Use a loop."
    : `syncWait gives up after ${steps.toLocaleString("en")} steps, with work still to do. It needs no limit: only a false from step() means a deadlock.`;

export function whyNotThrown({ yours }) {
  if (!(yours instanceof Threw))
    return "The task's error is not thrown on. Let the future's get() throw it, to syncWait's caller.";
  return (
    /oops/.test(`${yours.error}`) && "The task's error is wrapped in another. Throw it as it is."
  );
}

export function whyNoDeadlock(result) {
  const error = thrownBy(result);
  if (result instanceof Deadlock) return "The Deadlock is returned. It needs to be thrown.";
  if (codeOf(result))
    return "When step() gives false, your code goes on to get(). If the future is not ready then, throw a Deadlock.";
  if (/reading 'map'|destructure property 'waiting'/.test(`${error}`))
    return "A Deadlock is made from what the executor's snapshot() returns.";
  return (
    !(error instanceof TypeError) &&
    "The case in which step() gives false needs a new Deadlock, thrown."
  );
}

/** For a value, an error, a deadlock, an error from a step and one from `spawn`. */
export const WHY_NOT_DESTROYED = [
  "syncWait returns without calling the executor's destroy(), so the other tasks are never cancelled.",
  "get() throws the task's error, which skips your destroy(). Put that in a finally.",
  "Throwing the Deadlock skips your destroy(). Put that in a finally.",
  "step() can throw too, and that skips your destroy(). One finally round everything covers every case.",
  "spawn() can throw too, and it stands before your try. Move it inside.",
];

export function whyEndless(message: string, hasUsedThen: boolean) {
  if (!/^The loop on line \d+ never ends/.test(message)) return undefined;
  return hasUsedThen
    ? THEN_IS_TOO_LATE
    : "Your loop goes on when the executor has nothing that it can run. That is what a false from step() means.";
}
