import type { Context, Machine } from "../../kit/machine/machine.ts";
import { capture, jump } from "../04-call-stack/2-setjmp.ts";
import { makeContext } from "../06-fibers/1-contexts.ts";
import { Stacks } from "../06-fibers/2-guard.ts";

/** A thread that is waiting for its turn. */
interface Paused {
  readonly context: Context;
  readonly ax: number;
}

/**
 * Round-robin scheduling for guests that never yield. A turn lasts `slice` steps, unless the thread
 * finishes sooner. `machine.setTimer(steps, handler)` calls a handler once, between two
 * instructions, and replaces any timer that is already set. `machine.clearTimer()` calls it off.
 * `main` is never interrupted.
 */
export class Threads {
  readonly #stacks: Stacks;
  readonly #ready: Paused[] = [];
  /** Where `main` is waiting, while the threads run. */
  #main: Context | undefined;
  #masks = 0;
  #deadline = 0;

  constructor(
    readonly machine: Machine,
    readonly slice: number,
    /** Called as each thread finishes. */
    readonly onFinish: () => void,
  ) {
    this.#stacks = new Stacks(machine);
  }

  /** Called by `main` or by a thread. The new thread joins the back of the queue. */
  spawn(entry: number, argument: number): void {
    const stack = this.#stacks.allocate();
    const exit = this.machine.addressFor("exit", () => {
      this.onFinish();
      this.#stacks.release(stack);
      this.#next();
    });
    const context = makeContext(this.machine, stack, entry, argument, exit);
    this.#ready.push({ context, ax: 0 });
  }

  /** Called by `main`, whose call returns 0 when every thread has finished. */
  run(): void {
    this.#main = capture(this.machine);
    this.#next();
  }

  /**
   * Called by a thread: it must not be interrupted until it calls `unmask`, which it will do before
   * it finishes. Pairs of the two can nest.
   */
  mask(): void {
    this.#masks++;
    this.machine.clearTimer();
  }

  /**
   * If this is the outermost `unmask`, and the thread's time ran out meanwhile, its turn ends now.
   */
  unmask(): void {
    if (--this.#masks > 0) return;
    const left = this.#deadline - this.machine.steps;
    if (left > 0) this.machine.setTimer(left, () => this.#interrupt());
    else this.#interrupt();
  }

  /**
   * Gives a whole turn to the thread at the front of the queue, or else goes back to `main`.
   */
  #next(): void {
    const thread = this.#ready.shift();
    this.#deadline = this.machine.steps + this.slice;
    if (thread) {
      jump(this.machine, thread.context, thread.ax);
      this.machine.setTimer(this.slice, () => this.#interrupt());
    } else {
      jump(this.machine, this.#main as Context, 0);
      // The last thread's timer is still ticking, and must not go off in main.
      this.machine.clearTimer();
    }
  }

  /**
   * The running thread's time is up. Unless it is masked, it goes to the back of the queue.
   */
  #interrupt(): void {
    // This is not a call, so the thread may be half-way through an expression, with a value in ax.
    this.#ready.push({ context: capture(this.machine), ax: this.machine.ax });
    this.#next();
  }
}

/** Gives a guest `spawn(function, argument)`, `run()`, `mask()` and `unmask()`. */
export function withThreads(machine: Machine, slice: number): Machine {
  let unmatched = 0;
  const threads = new Threads(machine, slice, () => {
    if (unmatched > 0) machine.fail("a thread finished with the timer masked");
  });
  return machine.define({
    spawn: (entry, argument = 0) => threads.spawn(entry, argument),
    run: () => threads.run(),
    mask(): void {
      unmatched++;
      threads.mask();
    },
    unmask(): void {
      unmatched--;
      threads.unmask();
    },
  });
}
