// Generated programs of tasks, which run on any runtime and on native promises.

import { getEventListeners } from "node:events";
import fc from "fast-check";
import { coAwait, coReturn } from "../../../kit/cpp/keywords.ts";
import { ManualClock } from "../../../kit/runtime/clock.ts";
import { FutureError, TimedOut } from "../../../kit/runtime/errors.ts";
import { Deadlock } from "../../../kit/runtime/snapshot.ts";
import { insist } from "../mismatch.ts";
import type { Agreement } from "../property.ts";
import { phrase, show, step, threw, thrownBy } from "../steps.ts";
import { inWords, quiet, stateOf } from "./diary.ts";
import { tidily } from "./leaks.ts";
import { CHILDREN_GO_TOO, LISTENERS_ARE_REMOVED, WOKEN_BY_SCHEDULING } from "./rules.ts";

export type Kind = "inTurn" | "catching" | "whenAll" | "whenAny" | "withTimeout" | "withScope";

export const KINDS: Kind[] = [
  "inTurn",
  "catching",
  "whenAll",
  "whenAny",
  "withTimeout",
  "withScope",
];

export interface Plan {
  readonly kind: Kind | "returns" | "throws";
  readonly parts: Plan[];
  /** What a leaf sleeps for, or a timeout allows. It is the leaf's name too. */
  ms: number;
}

export interface Trial {
  readonly plan: Plan;
  readonly cancelAt?: number;
  readonly cancelBy: "destroy" | "signal";
}

const nodesOf = (plan: Plan): Plan[] => [plan, ...plan.parts.flatMap(nodesOf)];

/**
 * Makes every delay a different power of two. Then no two timers fall due together, so the outcome
 * owes nothing to the order of a queue.
 */
function withDistinctDelays(drawn: Plan): Plan {
  const plan = JSON.parse(JSON.stringify(drawn));
  const timed = nodesOf(plan).filter(({ kind }) => /returns|throws|withTimeout/.test(kind));
  for (const [rank, node] of timed.sort((a, b) => a.ms - b.ms).entries()) node.ms = 2 ** rank;
  return plan;
}

/** Plans whose root is of the last of `kinds`, and which are cancelled at any moment or at none. */
export function trialsOf(kinds: Kind[], cancelBy: Trial["cancelBy"] = "destroy") {
  const leaf = fc.record({
    kind: fc.constantFrom("returns", "returns", "throws"),
    parts: fc.constant([]),
    ms: fc.nat(9),
  });
  const over = (part, choices) =>
    fc
      .record({
        kind: fc.constantFrom(...choices),
        parts: fc.array(part, { minLength: 1, maxLength: 3 }),
        ms: fc.nat(9),
      })
      .map(({ kind, parts, ms }) => ({
        kind,
        parts: /catching|withTimeout/.test(kind) ? parts.slice(0, 1) : parts,
        ms,
      }));
  const inner = fc.oneof(leaf, over(fc.oneof(leaf, leaf, over(leaf, kinds)), kinds));
  const moment = fc.nat(6).map((power) => 2 ** power - 0.5);
  return fc.record({
    plan: over(inner, kinds.slice(-1)).map(withDistinctDelays),
    cancelAt: fc.oneof(fc.constant(undefined), moment),
    cancelBy: fc.constant(cancelBy),
  }) as fc.Arbitrary<Trial>;
}

function source({ kind, parts, ms }: Plan): string {
  if (parts.length === 0) return `${kind}@${ms}`;
  return `${kind}(${[...parts.map(source), ...(kind === "withTimeout" ? [ms] : [])].join(", ")})`;
}

function describeTrial({ plan, cancelAt, cancelBy }: Trial): string {
  const ending = cancelAt ? `\ncancelled by ${cancelBy} at ${cancelAt}` : "";
  return `${source(plan)}${ending}\n(returns@4 sleeps for 4, and then returns 4)`;
}

/** When each leaf began and how it ended, and then the result. */
class Chronicle {
  readonly #lives = new Map<Plan, string[]>();
  #result = "pending";

  constructor(readonly clock: { now: number }) {}

  note(leaf: Plan, event: string): void {
    this.#lives.set(leaf, [...(this.#lives.get(leaf) ?? []), `${event} at ${this.clock.now}`]);
  }

  end(words: string): void {
    if (this.#result === "pending") this.#result = `${words} at ${this.clock.now}`;
  }

  stepsFor(plan: Plan) {
    const leaves = nodesOf(plan).filter(({ parts }) => parts.length === 0);
    const life = (leaf) => phrase(this.#lives.get(leaf)?.join(", ") ?? "never starts");
    const rows = leaves.map((leaf) => step(source(leaf), life(leaf)));
    return [...rows, step("the result", phrase(this.#result))];
  }
}

const caught = (error) => `caught ${error instanceof Error ? error.name : show(error)}`;

function tasksOf(runtime, chronicle: Chronicle) {
  const { task, sleep } = runtime;
  const leaf = task(function* (plan: Plan) {
    let ending = "is cancelled";
    try {
      chronicle.note(plan, "starts");
      yield* coAwait(sleep(plan.ms));
      ending = "ends";
    } finally {
      chronicle.note(plan, ending);
    }
    if (plan.kind === "throws") throw plan.ms;
    return yield* coReturn(plan.ms);
  });
  const inTurn = task(function* (parts: Plan[]) {
    const values: unknown[] = [];
    for (const part of parts) values.push(yield* coAwait(make(part)));
    return yield* coReturn(values);
  });
  const catching = task(function* (part: Plan) {
    try {
      return yield* coReturn(yield* coAwait(make(part)));
    } catch (error) {
      return yield* coReturn(caught(error));
    }
  });
  const spawning = task(function* (scope, [first, ...rest]: Plan[]) {
    for (const part of rest) scope.spawn(make(part));
    return yield* coReturn(yield* coAwait(make(first)));
  });

  function make(plan: Plan) {
    const { kind, parts, ms } = plan;
    if (parts.length === 0) return leaf(plan).named(source(plan));
    if (kind === "inTurn") return inTurn(parts);
    if (kind === "catching") return catching(parts[0]);
    if (kind === "withTimeout") return runtime.withTimeout(make(parts[0]), ms);
    if (kind === "withScope") return runtime.withScope((scope) => spawning(scope, parts));
    return runtime[kind](parts.map(make));
  }
  return make;
}

/**
 * Runs a trial on `runtime`, which has the exports of solutions/index.ts or those that the plan
 * needs. It fails on a hang, or if a frame, a timer, a listener or an unread error is left behind.
 */
export function runTrial(runtime, { plan, cancelAt, cancelBy }: Trial) {
  return tidily(() => {
    const executor = new runtime.Executor();
    const chronicle = new Chronicle(executor);
    const controller = new AbortController();
    const root = tasksOf(runtime, chronicle)(plan);
    const result = executor.spawn(
      cancelBy === "signal" ? runtime.cancellable(root, controller.signal) : root,
    );
    result.onReady(() => {
      const error = thrownBy(stateOf(result));
      const isCancelled = error === "stop" || error instanceof FutureError;
      chronicle.end(isCancelled ? "is cancelled" : inWords(stateOf(result)));
    });

    const isBefore = (time) => executor.ready.size > 0 || executor.timers.first?.due < time;
    while (!result.isReady() && isBefore(cancelAt ?? Infinity)) executor.step();
    if (cancelAt && !result.isReady()) {
      executor.advanceTo(cancelAt);
      cancelBy === "signal" ? controller.abort("stop") : executor.destroy();
      while (!result.isReady() && executor.runNext());
    }
    if (!result.isReady()) {
      insist(false, new Deadlock(executor.snapshot()).message, { rule: WOKEN_BY_SCHEDULING });
    }
    insist(executor.ready.size + executor.timers.size === 0, "A task has outlived its parent.", {
      rule: CHILDREN_GO_TOO,
    });
    const listeners = getEventListeners(controller.signal, "abort");
    insist(listeners.length === 0, "A listener was left on a signal.", {
      rule: LISTENERS_ARE_REMOVED,
    });
    return chronicle.stepsFor(plan);
  });
}

/** The oracle: async functions, `Promise.all` and `Promise.race`. Losers are stopped by hand. */
export async function runTrialNatively({ plan, cancelAt }: Trial) {
  const clock = new ManualClock();
  const chronicle = new Chronicle(clock);
  const stoppers = new Map<Plan, () => void>();
  const stopAllOf = (plan) => {
    for (const node of nodesOf(plan)) stoppers.get(node)?.();
  };
  const wait = (node: Plan, onStop = () => {}) =>
    new Promise<void>((resolve) => {
      const cancel = clock.after(node.ms, () => stoppers.delete(node) && resolve());
      stoppers.set(node, () => {
        stoppers.delete(node);
        cancel();
        onStop();
      });
    });

  const ways = {
    async leaf(node: Plan) {
      chronicle.note(node, "starts");
      await wait(node, () => chronicle.note(node, "is cancelled"));
      chronicle.note(node, "ends");
      if (node.kind === "throws") throw node.ms;
      return node.ms;
    },
    async inTurn({ parts }) {
      const values: unknown[] = [];
      for (const part of parts) values.push(await run(part));
      return values;
    },
    catching: ({ parts }) => run(parts[0]).catch(caught),
    whenAll: ({ parts }) => Promise.all(parts.map(run)),
    whenAny: ({ parts }) => Promise.race(parts.map(run)),
    withScope: async ({ parts }) => (await Promise.all(parts.map(run)))[0],
    withTimeout: (node) =>
      Promise.race([
        run(node.parts[0]),
        wait(node).then(() => Promise.reject(new TimedOut(node.ms))),
      ]),
  };
  const run = (node: Plan) => (ways[node.kind] ?? ways.leaf)(node).finally(() => stopAllOf(node));

  run(plan)
    .catch(threw)
    .then((result) => chronicle.end(inWords(result)));
  if (cancelAt) {
    clock.after(cancelAt, () => {
      stopAllOf(plan);
      chronicle.end("is cancelled");
    });
  }
  while (clock.tick()) await quiet();
  return chronicle.stepsFor(plan);
}

/** The property that chapter 15's exercises share. Give it to `agree`. */
export function sameAsNative(yours, reference, inputs: fc.Arbitrary<Trial>): Agreement<Trial> {
  return {
    inputs,
    runs: 20,
    given: describeTrial,
    yours: (trial) => runTrial(yours, trial),
    reference: (trial) => runTrial(reference, trial),
    oracle: runTrialNatively,
  };
}
