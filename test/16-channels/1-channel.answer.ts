import { ChannelClosed, requireCount } from "../../kit/runtime/errors.ts";
import { Queue } from "../../kit/runtime/queue.ts";
import { executorOf, type TaskHandle, type Wait, wake } from "../../kit/runtime/tasks.ts";

export type Received<T> = IteratorResult<T, undefined>;

/**
 * Carries values from tasks to tasks, in order. Waiting senders are served in the order in which
 * they came, and so are receivers, and no newcomer gets ahead of them.
 *
 * A value moves only in `awaitResume`. So a task that is cancelled, even after it has been woken,
 * has sent or taken nothing, and the next in line has its chance. A coroutine that would have to
 * wait and has no executor is refused, by `executorOf`.
 */
export class Channel<T> {
  /** In boxes, since a queue holds each item once and values may repeat. */
  readonly #buffer = new Queue<IteratorYieldResult<T>>();
  #senders: TaskHandle[] = [];
  #receivers: TaskHandle[] = [];
  #isClosed = false;

  constructor(
    readonly capacity: number,
    readonly name: string = "a channel",
  ) {
    requireCount(capacity);
  }

  /** How many values have been sent and not received. It is never more than the capacity. */
  get size(): number {
    return this.#buffer.size;
  }

  /**
   * An awaiter that adds the value, and waits only if it must, with the reason `room in ${name}`.
   * If the channel is closed before the value is in, it throws `new ChannelClosed(name)`.
   */
  send(value: T): Wait<void> {
    let me: TaskHandle | undefined;
    return {
      reason: `room in ${this.name}`,
      awaitReady: () => this.#isClosed || (this.#senders.length === 0 && this.size < this.capacity),
      awaitSuspend: (task: TaskHandle): void => {
        executorOf(task);
        me = task;
        this.#senders.push(task);
      },
      awaitResume: (): void => {
        if (this.#isClosed) throw new ChannelClosed(this.name);
        this.#buffer.add({ done: false, value });
      },
      destroy: (): void => {
        this.#senders = this.#senders.filter((task) => task !== me);
        this.#poke();
      },
    };
  }

  /**
   * An awaiter that takes the oldest value, as `{ done: false, value }`, and waits only if it must,
   * with the reason `a value from ${name}`. Once the channel is both closed and empty, it gives
   * `{ done: true, value: undefined }`.
   */
  receive(): Wait<Received<T>> {
    let me: TaskHandle | undefined;
    return {
      reason: `a value from ${this.name}`,
      awaitReady: () => (this.size > 0 ? this.#receivers.length === 0 : this.#isClosed),
      awaitSuspend: (task: TaskHandle): void => {
        executorOf(task);
        me = task;
        this.#receivers.push(task);
      },
      awaitResume: () => this.#buffer.shift() ?? { done: true, value: undefined },
      destroy: (): void => {
        this.#receivers = this.#receivers.filter((task) => task !== me);
        this.#poke();
      },
    };
  }

  /**
   * No more can be sent. Everyone who is waiting finds out. Closing twice does no harm.
   */
  close(): void {
    this.#isClosed = true;
    for (const task of [...this.#senders, ...this.#receivers]) wake(task);
  }

  #poke(): void {
    const [[sender], [receiver]] = [this.#senders, this.#receivers];
    if (sender && (this.#isClosed || this.size < this.capacity)) wake(sender);
    if (receiver && (this.#isClosed || this.size > 0)) wake(receiver);
  }
}
