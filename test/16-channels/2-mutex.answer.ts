import type { Destructible } from "../../kit/cpp/protocol.ts";
import { executorOf, type TaskHandle, type Wait, wake } from "../../kit/runtime/tasks.ts";

type Ticket = { readonly task: TaskHandle };

/** Lets tasks through one at a time, strictly in the order in which they asked. */
export class Mutex {
  #owner: Ticket | undefined;
  #waiters: Ticket[] = [];

  constructor(readonly name: string = "a mutex") {}

  /**
   * An awaiter that gives a guard once its task holds the mutex. If that is free, the task carries
   * on at once. Otherwise it waits with the reason `${name}, held by`, and the awaiter's `holder` is
   * the task whose turn it is.
   * - Destroying the guard passes the mutex to the next task, and schedules it. Destroying the
   *   guard again does nothing.
   * - A task that is cancelled before it has its guard gives up its place, or its turn.
   * - A coroutine that has no executor is refused, by `executorOf`.
   */
  lock(): Wait<Destructible> {
    const mutex = this;
    let ticket: Ticket | undefined;
    let hasGuard = false;
    return {
      reason: `${this.name}, held by`,
      get holder(): TaskHandle | undefined {
        return mutex.#owner?.task;
      },
      awaitReady: (): boolean => false,
      awaitSuspend: (task: TaskHandle): boolean => {
        executorOf(task);
        ticket = { task };
        if (this.#owner) {
          this.#waiters.push(ticket);
          return true;
        }
        this.#owner = ticket;
        return false;
      },
      awaitResume: (): Destructible => {
        hasGuard = true;
        return { destroy: (): void => this.#release(ticket) };
      },
      destroy: (): void => {
        if (hasGuard) return;
        this.#waiters = this.#waiters.filter((other) => other !== ticket);
        this.#release(ticket);
      },
    };
  }

  #release(ticket: Ticket | undefined): void {
    if (this.#owner !== ticket) return;
    this.#owner = this.#waiters.shift();
    if (this.#owner) wake(this.#owner.task);
  }
}
