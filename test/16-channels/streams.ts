import fc from "fast-check";
import { vi } from "vitest";
import { coAwait, coReturn, coYield } from "../../kit/cpp/keywords.ts";
import { tidily } from "../support/runtime/tidy.ts";
import { narrator, outcome, threw } from "../support/steps.ts";

/** A task that takes a stream, and gives all its values. */
export const collectWith = (task) =>
  task(function* (source) {
    const values: unknown[] = [];
    for (;;) {
      const { done, value }: any = yield* coAwait(source.next());
      if (done) return yield* coReturn(values);
      values.push(value);
    }
  });

/**
 * Makes a stream of some values, and gives its frame and a list of what it does. It throws at "!",
 * and awaits any value that is an object.
 */
export const streamOfWith =
  ({ stream, StreamPromise, fromPromise }) =>
  (...values: unknown[]) => {
    const events: string[] = [];
    const letters = stream(function* letters() {
      try {
        for (const value of values) {
          if (value instanceof Object) yield* coAwait(value);
          else {
            events.push(`makes ${value}`);
            if (value === "!") throw "oops";
            yield* coYield(value);
          }
        }
      } finally {
        events.push("cleans up");
      }
    });
    // A stream keeps its frame to itself, but its promise is asked for the return object.
    const made = vi.spyOn(StreamPromise.prototype, "getReturnObject");
    const source = letters();
    const producer: any = fromPromise(made.mock.contexts[0]);
    made.mockRestore();
    return { source, producer, events };
  };

export const bodies = fc.record({
  body: fc.array(fc.constantFrom("yields", "yields", "awaits", "throws"), { maxLength: 4 }),
  pulls: fc.nat(4),
});

/** The steps of pulling from such a body, and then destroying it. */
export const pullsWith =
  ({ stream, sleep, syncWait, taskOf }) =>
  ({ body, pulls }) =>
    tidily(() => {
      const { note, tell } = narrator();
      const source = stream(function* () {
        try {
          for (const [at, move] of body.entries()) {
            note(move);
            if (move === "throws") throw at;
            yield* move === "awaits" ? coAwait(sleep(1)) : coYield(at);
          }
        } finally {
          note("cleans up");
        }
      })();
      const next = () => outcome(() => syncWait(taskOf(source.next())));
      const steps = Array.from({ length: pulls }, () => tell("next()", next()));
      return [...steps, tell("destroy()", source.destroy())];
    });

/** The oracle for `pullsWith`. */
export async function nativePulls({ body, pulls }) {
  const { note, tell } = narrator();
  const source = (async function* () {
    try {
      for (const [at, move] of body.entries()) {
        note(move);
        if (move === "throws") throw at;
        move === "awaits" ? await null : yield at;
      }
    } finally {
      note("cleans up");
    }
  })();
  const steps: unknown[] = [];
  while (steps.length < pulls) steps.push(tell("next()", await source.next().catch(threw)));
  return [...steps, tell("destroy()", (await source.return()).value)];
}
