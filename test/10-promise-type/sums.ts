// Runs the scenarios that add up ten awaits on a hand-made frame.

import type { Subject } from "../support/cpp/model.ts";
import { describeAwaiter, parseScenario, remarksOn } from "../support/cpp/scenario.ts";
import { Trial } from "../support/cpp/traces.ts";

const frames = new WeakMap();

/** Stands in for the real ramp in 10.1, which comes before it. */
export const STAND_IN = {
  fromPromise: (promise) => frames.get(promise),
  ramp(frame) {
    frames.set(frame.promise(), frame);
    const handle = frame.promise().getReturnObject();
    frame.resume();
    return handle;
  },
};

/** `fetched` is kept filled with the indices that the latest sum has fetched. */
export function sumSubject(SumFrame, { ramp, fromPromise }, fetched = []): Subject {
  return {
    call(promiseClass, body) {
      // The scenario's body is used only as a supply of awaiters.
      const requests = body(undefined);
      fetched.length = 0;
      const fetch = (index) => {
        fetched.push(index);
        return requests.next().value?.operand;
      };
      return ramp(new SumFrame(new promiseClass(), fetch));
    },
    fromPromise,
  };
}

function sourceOfSum(line: string): string {
  const scenario = parseScenario(line);
  const kinds = scenario.body.map(describeAwaiter);
  const period = kinds.findIndex((_, at) => kinds.every((k, i) => k === kinds[i % (at + 1)])) + 1;
  return [
    ...remarksOn(scenario),
    "for (…) total += co_await fetch(index);",
    ...kinds.slice(0, period).map((kind, at) => `// a${at + 1}, a${at + 1 + period}, …: ${kind}`),
  ].join("\n");
}

/** What the hand-made frame has no part in: allocation, awaiters' destructors, the body's remarks. */
const NOT_THE_SUM = /^(operator|~?parameter|~(a\d|initial|final)|promise\(|the body|a\d+ gives)/;

export const sumTrial = (subject: Subject, ...hidden: RegExp[]) =>
  new Trial(subject, [NOT_THE_SUM, ...hidden], sourceOfSum);

/** A promise with no destructor, which keeps what it is given. */
export const plainPromise = (initial, final) => ({
  getReturnObject: () => "the return object",
  initialSuspend: () => initial,
  finalSuspend: () => final,
  returnValue(total) {
    this.total = total;
  },
});
