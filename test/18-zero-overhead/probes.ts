import { takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import { insist } from "../support/mismatch.ts";
import { outcome, show, Threw } from "../support/steps.ts";

// Frames with hand-written bodies, for calling one method at a time. Nothing here is compiled.

/** The given methods whose calls are worth showing. */
const WATCHED = [
  "refuseInDestructor",
  "markRunning",
  "markDone",
  "dropAwaiter",
  "recover",
  "handOver",
  "makeAwaiter",
  "step",
];

/** Makes frames on a class of the reader's, and keeps one list of all that they do. */
export class Probe {
  readonly events: string[] = [];
  #hasMarkedARunningFrame = false;
  readonly #names = new Map<unknown, string>();

  constructor(readonly Base) {}

  /** A running frame. `body` is its `_resume`, and by default ends at once. */
  frame(name: string, body = (frame) => frame) {
    const frame = new this.Base();
    this.#names.set(frame, name);
    frame.status = "running";
    frame._resume = (...args) => {
      this.events.push(`${name}._resume()`);
      return (body as any)(frame, ...args);
    };
    // Only the outermost, since the given methods call each other.
    let isInside = false;
    for (const method of WATCHED.filter((method) => method in frame)) {
      const original = frame[method].bind(frame);
      frame[method] = (...args) => {
        if (isInside) return original(...args);
        this.events.push(`${name}.${method}()`);
        this.#hasMarkedARunningFrame ||= method === "markRunning" && frame.status === "running";
        isInside = true;
        try {
          return original(...args);
        } finally {
          isInside = false;
        }
      };
    }
    return frame;
  }

  /** As `frame`, for one that has not begun. */
  suspended(name: string, body?) {
    return Object.assign(this.frame(name, body), { status: "suspended" });
  }

  /** An awaiter that is not ready, suspends and gives 7, but for the hooks that are passed in. */
  awaiter(hooks = {}) {
    const all = { awaitReady: () => false, awaitSuspend() {}, awaitResume: () => 7, ...hooks };
    const awaiter = {};
    for (const [name, hook] of Object.entries<any>(all)) {
      awaiter[name] = (...args) => {
        this.events.push(`${name}()`);
        return hook(...args);
      };
    }
    return awaiter;
  }

  count(event: string): number {
    return this.events.filter((one) => one === event).length;
  }

  /**
   * Makes a call, and returns checks that fail with all that it did. A TypeError is never an answer, so it is let
   * through with its line.
   */
  run(given: string, call: string, action: () => unknown) {
    this.events.length = 0;
    const result = outcome(action);
    // No task is waiting to read the outcome of these frames.
    takeUnreadErrors();
    const error = result instanceof Threw ? result.error : undefined;
    if (error instanceof TypeError || error instanceof ReferenceError) throw error;
    const words = this.#names.get(result) ?? show(result).split("\n")[0].slice(0, 66);
    const statuses = [...this.#names].map(([frame, name]: any) => `${name} is ${frame.status}`);
    const seen = [
      `Given ${given}, ${call}`,
      ...this.events.slice(0, 6).map((event) => `  calls ${event}`),
      `  ${error ? "" : "returns "}${words}`,
      `and then ${statuses.join(", ")}.`,
    ].join("\n");
    const check = (isRight: unknown, diagnosis?: string | false) =>
      insist(isRight, seen, { diagnosis });
    check(
      !(error && this.#hasMarkedARunningFrame),
      "You call `markRunning` on a frame that is running already. It is only for one that is suspended.",
    );
    // An error cuts a call short, so what was not done says nothing about the code.
    const unlessThrown = (diagnosis: string) => !(error instanceof Error) && diagnosis;
    const callsOnce = (event: string) => {
      check(
        this.count(event) > 0,
        unlessThrown(`In this case your code reaches no call to \`${event}\`, and it needs one.`),
      );
      check(this.count(event) === 1, `You call \`${event}\` more than once. Keep its answer.`);
    };
    return {
      result,
      error,
      check,
      callsOnce,
      callsInOrder: (first: string, second: string) => {
        for (const event of [first, second]) callsOnce(event);
        check(
          this.events.indexOf(first) < this.events.indexOf(second),
          `You call \`${second}\` too soon. \`${first}\` comes before it.`,
        );
      },
      returns: (value: unknown, what: string) =>
        check(result === value, unlessThrown(`In this case you should return ${what}.`)),
      leaves: (frame, status: string) =>
        check(
          frame.status === status,
          unlessThrown(
            `You leave \`${this.#names.get(frame)}\` ${frame.status}, where its \`status\` should be "${status}".`,
          ),
        ),
    };
  }
}
