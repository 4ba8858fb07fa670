import { type Machine, STACK_TOP, WORD } from "../../kit/machine/machine.ts";
import { restore, save } from "../05-stack-copying/1-save.ts";

/**
 * The guest has called `callcc(receiver)`. Turn that into the call `receiver(k)`, whose result is
 * the result of `callcc`.
 *
 * `k` is the address of a new routine (see `machine.addressFor`). Whenever the guest calls
 * `k(value)`, and however often, the whole stack up to `STACK_TOP` goes back to how it is now, and
 * this call to `callcc` returns `value`. Globals and the heap stay as they are. The stack may be of
 * any depth.
 */
export function callcc(machine: Machine, receiver: number): void {
  const snapshot = save(machine, STACK_TOP, STACK_TOP);
  const k = machine.addressFor("k", (value) => restore(machine, snapshot, value));
  const { ip, sp } = machine;
  const back = machine.addressFor("back", () => void Object.assign(machine, { ip, sp }));
  for (const word of [k, back]) {
    machine.sp -= WORD;
    machine.write(machine.sp, word);
  }
  machine.ip = receiver;
}

/**
 * Guest code for backtracking. `choose(low, high)` returns `low`. `fail()` goes back to the latest
 * choice that has numbers left, which returns the next. With none left anywhere, `fail()` returns.
 */
export const BACKTRACKING = `
  let choices[100];
  let open = 0;

  function remember(k) {
    choices[open] = k;
    open++;
    return 1;
  }

  function choose(low, high) {
    for (let number = low; number < high; number++) {
      if (callcc(remember)) return number;
    }
    return high;
  }

  function fail() {
    if (open == 0) return;
    open--;
    choices[open](0);
  }
`;

/** Gives a guest `callcc(receiver)`. */
export function withContinuations(machine: Machine): Machine {
  return machine.define({ callcc: (receiver) => callcc(machine, receiver) });
}
