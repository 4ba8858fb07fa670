import type { Machine } from "../../kit/machine/machine.ts";
import { Switcher, Task } from "./2-switch.ts";

/**
 * Gives tasks their turns, first come, first served. Each method is called by the guest, whose
 * `main` spawns some tasks and then says `while (next()) {}`.
 *
 * From earlier exercises you need only these:
 *
 *     new Task(entry, argument)   a task that has not started
 *     switcher.resume(task)       sets the registers so that the guest carries on in that task
 *     switcher.yield()            saves the running task, and sets them back to `main`
 *     switcher.running            the task that has the machine, or undefined while `main` has it
 *
 * `resume` and `yield` return to you at once. No guest code runs until your method has returned.
 */
export class Scheduler {
  /** The running task stays at the front until it yields, or is found to have finished. */
  #queue: Task[] = [];

  constructor(
    readonly machine: Machine,
    readonly switcher: Switcher,
  ) {}

  /**
   * Called by `main` or by a task, which keeps the machine. The new task waits behind all those
   * that are already waiting.
   */
  spawn(entry: number, argument: number): void {
    this.#queue.push(new Task(entry, argument));
  }

  /**
   * Called by a task, to end its turn. It waits behind all those that are already waiting.
   */
  yield(): void {
    this.#queue.push(this.#queue.shift() as Task);
    this.switcher.yield();
  }

  /**
   * Called by `main`. Gives a turn to the task that has waited longest, and the switcher makes the
   * guest's call return 1 when that turn ends. If no task is waiting, the call must return 0: a
   * guest finds the result of a call in `machine.ax`.
   */
  next(): void {
    this.#queue = this.#queue.filter((task) => !task.finished);
    if (this.#queue.length > 0) this.switcher.resume(this.#queue[0]);
    // The task gets this as the result of its yield(), about which nothing is promised.
    this.machine.ax = Math.min(this.#queue.length, 1);
  }
}

/** Gives a guest `spawn(function, argument)`, `yield()` and `next()`. */
export function withScheduler(machine: Machine, bufferBytes?: number): Machine {
  const scheduler = new Scheduler(machine, new Switcher(machine, bufferBytes));
  return machine.define({
    spawn: (entry, argument = 0) => scheduler.spawn(entry, argument),
    yield: () => scheduler.yield(),
    next: () => scheduler.next(),
  });
}
