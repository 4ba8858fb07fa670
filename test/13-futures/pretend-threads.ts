import { onTestFinished, vi } from "vitest";
import { Thread } from "../../kit/threads.ts";
import { breach } from "../support/advice.ts";
import { quiet } from "../support/runtime/diary.ts";

type Reply = { value: unknown } | { error: unknown };

/** A thread that replies when the test says so, and shows what has been done to it. */
class PretendThread {
  state: "borrowed" | "released" | "ended" = "borrowed";
  /** The name and the arguments of each. */
  readonly calls: unknown[][] = [];
  #answer: ((reply: Reply) => void) | undefined;

  get isBusy(): boolean {
    return this.#answer !== undefined;
  }

  async load() {}

  async call(_module, ...call) {
    if (this.state === "ended") throw new Error("The thread was ended");
    this.calls.push(call);
    const reply = await new Promise<Reply>((resolve) => {
      this.#answer = resolve;
    });
    if ("error" in reply) throw reply.error;
    return reply.value;
  }

  release() {
    if (this.state === "borrowed") this.state = "released";
  }

  async end() {
    if (!(this instanceof PretendThread)) {
      throw breach("The thread's end() was called, and its `this` was not the thread.", {
        diagnosis:
          "A method that is passed alone loses its `this`. Wrap the call of thread.end() in an arrow function.",
      });
    }
    this.state = "ended";
    this.#settle({ error: new Error("The thread was ended") });
  }

  /** Ends the job, and lets every callback run. */
  async reply(reply: Reply) {
    this.#settle(reply);
    await quiet();
  }

  #settle(reply: Reply) {
    this.#answer?.(reply);
    this.#answer = undefined;
  }
}

/** Until the test ends, `Thread.borrow` lends pretend threads. They appear in this list. */
export function pretendThreads(): PretendThread[] {
  const threads: PretendThread[] = [];
  const borrow = vi.spyOn(Thread, "borrow").mockImplementation((): any => {
    threads.push(new PretendThread());
    return threads.at(-1);
  });
  onTestFinished(() => borrow.mockRestore());
  return threads;
}
