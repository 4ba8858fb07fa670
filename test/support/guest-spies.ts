// Ways to see what an answer does to a machine, as evidence for a diagnosis.
import { onTestFinished } from "vitest";
import { Machine, WORD } from "../../kit/machine/machine.ts";
import { ROUTINES, STRINGS } from "../../kit/machine/program.ts";
import { formatGiven } from "./mismatch.ts";

export const CONTEXT = ["ip", "sp", "bp", "r1", "r2"];

export const isAt = (registers: any, context: any): boolean =>
  CONTEXT.every((name) => registers[name] === context[name]);

export const isRoutine = (word: number): boolean => word >= ROUTINES && word < STRINGS;

/** A machine that was stopped for good at its guest's first `here()`, so no slip can crash it. */
export function stoppedAt(source: string): Machine {
  const machine = new Machine(source);
  const stop = Symbol("here");
  const here = () => {
    throw stop;
  };
  try {
    machine.define({ here }).run();
  } catch (thrown) {
    if (thrown !== stop) throw thrown;
  }
  return machine;
}

/** The words from `low` up to but not including `high`. */
export function wordsIn(machine: Machine, low: number, high: number): number[] {
  const length = (high - low) / WORD;
  return Array.from({ length }, (_, at) => machine.memory.peek(low + WORD * at));
}

/** Collects the arguments of each call to one of an object's methods. */
export function callsTo(object: object, method: string): any[][] {
  const calls = [];
  const original = object[method];
  object[method] = (...args) => {
    calls.push(args);
    return original.apply(object, args);
  };
  return calls;
}

type Listener = (machine: Machine, ...args: number[]) => void;

/** Until the test ends, calls a listener just before the routine of its name, on any machine. */
export function listenToRoutines(listeners: Record<string, Listener>): void {
  const { addressFor } = Machine.prototype;
  Machine.prototype.addressFor = function (name, run) {
    return addressFor.call(this, name, (...args) => {
      listeners[name]?.(this, ...args);
      return run(...args);
    });
  };
  onTestFinished(() => void Object.assign(Machine.prototype, { addressFor }));
}

/** Shows `given` above whatever failure comes out of `action`, unless that has its own. */
export function withGiven<Result>(given: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof Error && !error.message.startsWith("Given")) {
      Object.assign(error, { given: formatGiven(given) });
    }
    throw error;
  }
}
