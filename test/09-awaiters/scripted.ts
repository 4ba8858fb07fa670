// Runs a scenario's awaits on chapter 9's pieces alone.

import type { Subject } from "../support/cpp/model.ts";
import { sourceOf } from "../support/cpp/scenario.ts";
import { Trial } from "../support/cpp/traces.ts";

export function subjectOf(Base, { suspendOn, CARRY_ON }, noopCoroutine?): Subject {
  class Scripted extends Base {
    constructor(
      promise,
      readonly script,
    ) {
      super(promise);
    }

    moveNext() {
      for (;;) {
        const { value: request, done } = this.script.next(this.awaiter?.awaitResume());
        if (done) return void this.markSuspended("done");
        this.awaiter = request.operand;
        const outcome = suspendOn(this.awaiter, this);
        if (outcome !== CARRY_ON) return outcome;
      }
    }

    dismantle() {
      this.promise().destroy();
    }
  }
  return {
    call: (promiseClass, body) => new Scripted(new promiseClass(), body(undefined)),
    fromPromise: () => undefined,
    noopCoroutine,
  };
}

/** The promise is chapter 10's subject, so its events are left out. */
export const trialOf = (subject: Subject) =>
  new Trial(subject, [/^(initial|final|get_return|return_|operator|~|p)/], (line) =>
    sourceOf(line, "Job f()"),
  );

/** A frame that is running. If it is ever resumed, it suspends again and calls `onResume`. */
export function runningFrame(Base, onResume = () => {}) {
  const frame = Object.assign(new Base(), {
    moveNext() {
      this.markSuspended();
      return onResume();
    },
    dismantle() {},
  });
  frame.markRunning();
  return frame;
}
