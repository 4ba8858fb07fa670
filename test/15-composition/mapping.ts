// Ways to run mapLimited, and watch what it does with its items.

import { coAwait } from "../../kit/cpp/keywords.ts";
import { insist } from "../support/mismatch.ts";
import { insistOnTask, sceneOf } from "../support/runtime/scene.ts";
import { tidily } from "../support/runtime/tidy.ts";
import { show, step } from "../support/steps.ts";
import { RULES, WHY } from "./4-scope.advice.ts";

/** Runs mapLimited over a, b and so on, which take these times. The diary has each call of `work`. */
export const mappedOn = (runtime) => (delays: number[], limit: number, failing?: string) => {
  const { job, note, run } = sceneOf(runtime);
  const items = delays.map((_, at) => "abcd"[at]);
  const calls: unknown[] = [];
  const work = (name) => {
    insist(
      delays["abcd".indexOf(name)],
      `work was called with ${show(name)}, which is none of the items.`,
      { diagnosis: name === undefined ? WHY.readsPastLastItem : WHY.passesWorkEntry },
    );
    insist(!calls.includes(name), `work was called twice for the item '${name}'.`, {
      rule: RULES.values,
      diagnosis: WHY.givesEachWorkerItsOwnIterator,
    });
    calls.push(name);
    note(`work(${name})`);
    return job(name, delays["abcd".indexOf(name)], name === failing ? "throws" : "returns");
  };
  const mapping = runtime.mapLimited(items, limit, work);
  insistOnTask(mapping);
  insist(calls.length === 0, "work was called before mapLimited's task had started.", {
    rule: RULES.limit,
    diagnosis: WHY.makesEveryTaskUpFront,
  });
  const scene = run(mapping);
  insist(items.length === delays.length, "The caller's array of items has been changed.", {
    rule: "The items are readonly: they belong to the caller.",
    diagnosis: WHY.emptiesCallerArray,
  });
  return { ...scene, given: `items that take ${delays.join(", ")} ms, and a limit of ${limit}` };
};

/** When each item began and ended. */
export const scheduleWith =
  (runtime) =>
  ({ delays, limit }) =>
    tidily(() => {
      const { executor, actor, finish } = sceneOf(runtime);
      const work = (delay) => {
        const began = executor.now;
        return actor("work", function* () {
          yield* coAwait(runtime.sleep(delay));
          return `${began} to ${executor.now}`;
        });
      };
      const result = executor.spawn(runtime.mapLimited(delays, limit, work));
      finish();
      return result.get().map((span, at) => step(`item ${at}`, span));
    });

/** The oracle: each item goes to whichever place is free soonest. */
export function greedySchedule({ delays, limit }) {
  const freeAt = Array(Math.min(limit, delays.length)).fill(0);
  return delays.map((delay, at) => {
    const [began] = freeAt.sort((a, b) => a - b);
    freeAt[0] += delay;
    return step(`item ${at}`, `${began} to ${began + delay}`);
  });
}
