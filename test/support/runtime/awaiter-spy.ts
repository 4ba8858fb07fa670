import { taughtIn } from "../advice.ts";
import { insist } from "../mismatch.ts";

export type Method = "awaitReady" | "awaitSuspend" | "awaitResume" | "destroy";

/** Stands between a frame and one method of its awaiter. `call` is the real thing. */
export type Interceptor = (method: Method, call: () => any, handle?: any) => unknown;

/** Fails unless what the reader's function returned is an awaiter. */
export function insistOnAwaiter(value): void {
  const missing = ["awaitReady", "awaitSuspend", "awaitResume"].filter((name) => !value?.[name]);
  insist(missing.length === 0, `Your awaiter has no ${missing.join(", and no ")}.`, {
    rule: taughtIn("9.3", "An awaiter has awaitReady, awaitSuspend and awaitResume."),
    diagnosis:
      missing.length === 3
        ? "What you return is no awaiter at all. Return a plain object with those three methods."
        : "The frame calls all three, so even one that has nothing to do must be there.",
  });
}

/** The same awaiter, with every call to it passed through `intercept`. */
export function spyOnAwaiter(awaiter, intercept: Interceptor) {
  insistOnAwaiter(awaiter);
  const pass = (method: Method) => (handle?) =>
    intercept(method, () => awaiter[method]?.(handle), handle);
  return {
    get reason() {
      return awaiter.reason;
    },
    get subtasks() {
      return awaiter.subtasks;
    },
    get holder() {
      return awaiter.holder;
    },
    awaitReady: pass("awaitReady"),
    awaitSuspend: pass("awaitSuspend"),
    awaitResume: pass("awaitResume"),
    destroy: pass("destroy"),
  };
}
