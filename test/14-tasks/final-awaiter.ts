// Evidence for why a final await never called the callback that is kept in a field of its promise.

import { outcome } from "../support/steps.ts";

/** Whether `action` calls the function that it is given, whatever it goes on to throw. */
function calls(action: (callback: () => void) => unknown): boolean {
  let isCalled = false;
  outcome(() =>
    action(() => {
      isCalled = true;
    }),
  );
  return isCalled;
}

/** Whether the final awaitSuspend looks for `field` on the awaiter, and not on the promise. */
export const looksOnAwaiter = (promise, field: string): boolean =>
  calls((callback) => ({ ...promise.finalSuspend(), [field]: callback }).awaitSuspend());

/** Whether it is the final awaitResume that calls `field`. This overwrites the field. */
export const callsOnResume = (promise, field: string): boolean =>
  calls((callback) =>
    Object.assign(promise, { [field]: callback })
      .finalSuspend()
      .awaitResume(),
  );

export const WRONG_THIS =
  "Your final awaitSuspend is a method, so its `this` is the awaiter, and not the promise.";
