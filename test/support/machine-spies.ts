import type { Machine } from "../../kit/machine/machine.ts";
import { CONTEXT } from "./guest-spies.ts";

// Ways to step in between a machine and the runtime that is built on it, for monitors.

/** Puts `around` in a method's place. Each test file has its own modules, so nothing undoes this. */
export function intercept(
  owner: any,
  method: string,
  around: (proceed: (...args: any[]) => any, args: any[], self: any) => unknown,
): void {
  const original = owner[method];
  owner[method] = function (...args) {
    return around((...given) => original.apply(this, given), args, this);
  };
}

/** Puts `around` round each routine that the machine is given from now on. */
export function interceptRoutines(
  machine: Machine,
  around: (run: () => unknown, name: string, args: number[]) => unknown,
): void {
  intercept(machine, "addressFor", (proceed, [name, routine]) =>
    proceed(
      name,
      typeof routine === "function"
        ? (...args) => around(() => routine(...args), name, args)
        : routine,
    ),
  );
}

/** Calls `look` as the machine counts each step: after any interrupt, and before the instruction. */
export function beforeEachStep(machine: Machine, look: () => void): void {
  let { steps } = machine;
  Object.defineProperty(machine, "steps", {
    get: () => steps,
    set(next) {
      look();
      steps = next;
    },
  });
}

/** Whether `action` looks at a register. */
export function isReadDuring(machine: Machine, register: string, action: () => void): boolean {
  // The machine's monitor has made each register an accessor.
  const accessor = Object.getOwnPropertyDescriptor(machine, register);
  let isRead = false;
  function get() {
    isRead = true;
    return accessor.get();
  }
  Object.defineProperty(machine, register, { ...accessor, get });
  action();
  Object.defineProperty(machine, register, accessor);
  return isRead;
}

/** The registers in which two contexts differ. */
export const differingRegisters = (one: any, other: any): string[] =>
  CONTEXT.filter((name) => one?.[name] !== other?.[name]);
