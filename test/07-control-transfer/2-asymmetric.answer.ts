import { Handles } from "../../kit/machine/handles.ts";
import type { Context, Machine } from "../../kit/machine/machine.ts";
import { makeContext, swapContext } from "../06-fibers/1-contexts.ts";
import { Stacks } from "../06-fibers/2-guard.ts";

/**
 * Guest code that builds asymmetric coroutines out of `spawn`, `self` and `transfer`
 * (exercise 7.1). It must define four functions that behave as those of exercise 6.3 do:
 *
 *     create(body)          returns a new coroutine: any word but 0
 *     resume(co, value)     runs a suspended one until it yields or returns, and gives that value
 *     yield(value)          goes back to the latest resumer
 *     status(co)            returns "suspended", "running", "normal" or "dead"
 *
 * Nobody will misuse them. `malloc(bytes)` gives you a block, whose words are `block[0]` and so on.
 */
export function asymmetricLibrary(): string {
  return `
    let now = 0;
    function boot(value) {
      let co = now;
      let body = co[0];
      let result = body(value);
      back("dead", result);
    }
    function back(state, value) {
      let co = now;
      co[2] = state;
      now = co[3];
      if (now) now[2] = "running";
      return transfer(co[4], value);
    }
    function create(body) {
      let co = malloc(20);
      co[0] = body; co[1] = spawn(boot); co[2] = "suspended";
      return co;
    }
    function resume(co, value) {
      if (now) now[2] = "normal";
      co[2] = "running"; co[3] = now; co[4] = self();
      now = co;
      return transfer(co[1], value);
    }
    function yield(value) { return back("suspended", value); }
    function status(co) { return co[2]; }
  `;
}

/** Gives a guest `spawn`, `self` and `transfer`, made straight from contexts with no dispatcher. */
export function withTransfer(machine: Machine): Machine {
  const stacks = new Stacks(machine);
  const peers = new Handles<{ entry: number; context?: Context; hasReturned?: true }>(machine);
  // Its first transfer fills this in.
  const main = {} as Context;
  let self = 0;

  function contextOf(handle: number, argument: number): Context {
    if (handle === 0) return main;
    const peer = peers.get(handle);
    if (peer.context) return peer.context;
    const stack = stacks.allocate();
    const exit = machine.addressFor("exit", (result) => {
      peer.hasReturned = true;
      stacks.release(stack);
      transfer(0, result);
    });
    peer.context = makeContext(machine, stack, peer.entry, argument, exit);
    return peer.context;
  }

  function transfer(to: number, value: number = 0): void {
    if (to !== 0 && peers.get(to).hasReturned) machine.fail("transfer to a finished coroutine");
    swapContext(machine, contextOf(self, 0), contextOf(to, value), value);
    self = to;
  }

  return machine.define({ spawn: (entry) => peers.add({ entry }), self: () => self, transfer });
}
