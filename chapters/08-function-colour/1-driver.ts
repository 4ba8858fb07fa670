import { todo } from "../../kit/todo.ts";

/** The body of an async function, with `yield` wherever that would say `await`. */
export type Task<Result> = Generator<unknown, Result, unknown>;

/**
 * Runs a task just as the engine runs an async function, and returns the promise of its result.
 *
 * - The task starts at once, and has run to its first yield by the time that `drive` returns.
 * - A yield waits for its operand: a promise, any other object with a `then`, or a plain value.
 *   It then gives the value, or throws the rejection, at the very moment when `await` would.
 * - An error that escapes from the task rejects the promise. `drive` itself never throws.
 * - The promise is settled in the same microtask in which the task returns or throws.
 *
 * Use neither `async` nor `await`.
 */
export function drive<Result>(task: Task<Result>): Promise<Result> {
  todo("resume the task each time that what it yielded has settled");
}
