import { expectSame, type Wording } from "../mismatch.ts";
import { outcome, phrase, show, Threw } from "../steps.ts";

/** What the coroutines in a test did, in order. */
export class Diary {
  readonly lines: string[] = [];

  readonly note = (line: string): void => void this.lines.push(line);

  expect(lines: string[], wording?: Wording): void {
    expectSame(this.lines.map(phrase), lines.map(phrase), wording);
  }
}

export const PENDING = phrase("pending");

/** A future's state: "pending", its value, or a `Threw`. */
export const stateOf = (future) => (future.isReady() ? outcome(() => future.get()) : PENDING);

/** Whether something is an outcome, where what is in one was wanted. */
export const isBox = (value: unknown): boolean =>
  value?.constructor === Object && /^(value|error)$/.test(Object.keys(value).join());

/** A result or an error, as a diary would have it. */
export const inWords = (result: unknown): string =>
  result instanceof Threw && result.error instanceof Error
    ? `throws ${result.error.name}`
    : show(result);

/** Lets every microtask run, however many more each one queues. */
export { setImmediate as quiet } from "node:timers/promises";
