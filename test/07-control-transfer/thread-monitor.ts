// Keeps a queue of its own beside the reader's scheduler, and before every step checks that the
// machine is in the right thread. It sees only the machine, so any way of scheduling will do.
import { type Machine, WORD } from "../../kit/machine/machine.ts";
import { mindingThis } from "../06-fibers/habits.ts";
import { breach } from "../support/advice.ts";
import { registersOf } from "../support/guests.ts";
import {
  beforeEachStep,
  differingRegisters,
  intercept,
  interceptRoutines,
  isReadDuring,
} from "../support/machine-spies.ts";
import {
  type Occasion,
  type Problem,
  problemInChoice,
  problemInRegisters,
  problemInStaying,
  problemInSwitching,
  RULES,
  type Turn,
} from "./4-preemption.advice.ts";

/** A thread, or main. A new thread has only its `ip` and `argument`. */
interface Waiting {
  readonly since: Occasion;
  readonly place: any;
  readonly argument?: number;
  /** Missing where the guest has no use for it. */
  readonly ax?: number;
}

function report([seen, rule, diagnosis]: Problem): never {
  throw breach(seen, { rule, diagnosis });
}

export function monitorThreads(machine: Machine, slice: number): void {
  const queue: Waiting[] = [];
  /** Every place at which a thread has been interrupted, and every function that was spawned. */
  const past: Waiting[] = [];
  const entries = new Set<number>();
  let main: Waiting | undefined;
  /** Missing while main runs. */
  let turn: Turn | undefined;
  /** The reader's code has run since the last step, and this is how it found the guest. */
  let stopped: Waiting | undefined;
  let timers: Turn["timers"] = [];
  let [hasEverRunOut, hasEverMasked, wasAxRead, wasSetBySpawn] = [false, false, false, false];

  const here = (since: Occasion): Waiting => ({
    since,
    place: registersOf(machine),
    ax: since === "timer" ? machine.ax : undefined,
  });

  const isIn = ({ place, argument }: Waiting) =>
    machine.ip === place.ip &&
    (argument === undefined
      ? machine.sp === place.sp
      : machine.memory.peek(machine.sp + WORD) === argument);

  function whereElse() {
    if (isIn(main)) return "main";
    const other = queue.findLast(isIn);
    if (other) return other === queue.at(-1) ? "newest" : "other";
    if (past.some(isIn)) return "past";
    return entries.has(machine.ip) ? "start" : "nowhere";
  }

  function checkSwitch(leaver: Waiting): void {
    const used = machine.steps - turn?.began;
    const isOver = leaver.since === "run" || leaver.since === "exit";
    if (!isOver) queue.push(leaver);
    hasEverRunOut ||= !isOver;
    const next = queue[0] ?? main;
    if (!isIn(next)) {
      if (turn) turn.timers.push(...timers);
      // To stay in main is to go back to it, unless a turn's timer has been set.
      if (isIn(leaver) && (leaver.since !== "run" || timers.length > 0))
        report(problemInStaying(stopped?.since, turn, used, slice, hasEverMasked));
      report(problemInChoice(whereElse(), next.since));
    }
    const wrong = next.argument === undefined ? differingRegisters(machine, next.place) : [];
    if (next.ax !== undefined && machine.ax !== next.ax) wrong.push("ax");
    if (wrong.length > 0) report(problemInRegisters(wrong, next === main, wasAxRead));
    if (leaver.since === "timer") past.push(leaver);
    turn = queue.shift() && { began: machine.steps, timers, masks: 0 };
  }

  function check(): void {
    const used = machine.steps - turn?.began;
    const isUp = used >= slice && turn.masks === 0;
    if (isUp || stopped?.since === "run" || stopped?.since === "exit")
      checkSwitch(stopped ?? here("timer"));
    else if (stopped) {
      if (!isIn(stopped))
        report(
          problemInSwitching(stopped.since, turn, used, slice, { hasEverRunOut, wasSetBySpawn }),
        );
      turn?.timers.push(...timers);
    }
    [stopped, timers] = [undefined, []];
  }

  function noteMasking(name: "mask" | "unmask"): void {
    turn.masks += name === "mask" ? 1 : -1;
    turn.hasMasked = hasEverMasked = true;
    const isNested = turn.masks > (name === "mask" ? 1 : 0);
    turn.hadInnerUnmask ||= isNested && name === "unmask";
    if (isNested && turn.hasFired) turn.sinceFiring ??= name;
  }

  beforeEachStep(machine, check);
  interceptRoutines(machine, (run, name, [entry, argument = 0]) => {
    if (!/^(spawn|run|mask|unmask|exit)$/.test(name)) return run();
    stopped = here(name as Occasion);
    if (name === "run") main = { ...stopped, ax: 0 };
    if (name === "mask" || name === "unmask") noteMasking(name);
    if (name === "spawn") {
      queue.push({ since: name, place: { ip: entry }, argument });
      entries.add(entry);
    }
    const result = run();
    // The machine would stop before its next step.
    if (name === "exit" && isIn(stopped)) check();
    return result;
  });
  intercept(machine, "clearTimer", (proceed) => {
    if (turn) turn.wasCleared = true;
    proceed();
  });
  intercept(machine, "setTimer", (proceed, [steps, handler]) => {
    if (typeof handler !== "function")
      report([
        "setTimer was given no handler.",
        RULES.slice,
        "It takes a number of steps, and then a function. Its second argument was not a function.",
      ]);
    const isInSpawn = stopped?.since === "spawn";
    timers.push({ steps, isAfterMask: !!turn?.hasMasked && /mask/.test(stopped?.since) });
    const minded = mindingThis(handler, "timer's handler");
    proceed(steps, () => {
      if (!stopped || /^(spawn|mask)$/.test(stopped.since)) stopped = here("timer");
      if (turn) turn.hasFired = true;
      wasSetBySpawn = isInSpawn;
      if (wasAxRead) minded();
      else wasAxRead = isReadDuring(machine, "ax", minded);
    });
  });
}
