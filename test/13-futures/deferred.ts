import { isThenable } from "../../kit/runtime/bodies.ts";
import { quiet, stateOf } from "../support/runtime/diary.ts";
import { STORED } from "./2-then.advice.ts";

/** Makes a function that gives a new promise, its future, and the two ways to settle it. */
export const deferredIn =
  ({ CppPromise }, { ThenableFuture }) =>
  () => {
    const promise = new CppPromise();
    const future = promise.getFuture(ThenableFuture);
    const [keep, fail] = [(value) => promise.setValue(value), (e) => promise.setException(e)];
    return { promise, future, keep, fail };
  };

export const throwing = (error) => () => {
  throw error;
};

/** The state of a future when the microtasks have run. */
export async function later(future) {
  await quiet();
  const found = stateOf(future);
  // An async function would follow a thenable, and so do the answer's work for it.
  return isThenable(found) ? STORED : found;
}
