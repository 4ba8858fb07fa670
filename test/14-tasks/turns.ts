// Generated tasks that sleep, give way and cancel each other, and a model of what they should do.

import fc from "fast-check";
import { coAwait } from "../../kit/cpp/keywords.ts";
import { destroyTask } from "../../kit/runtime/tasks.ts";
import { tidily } from "../support/runtime/leaks.ts";
import { step } from "../support/steps.ts";

/** Each task is a list of moves: a sleep, giving way, or cancelling the task after it. */
export const programs = fc.array(
  fc.array(fc.constantFrom<number | string>(0, 1, 2, 3, "give way", "cancel next"), {
    maxLength: 4,
  }),
  { maxLength: 4 },
);

export const eventsWith =
  ({ Executor, sleep, giveWay }, lazy) =>
  (tasks) =>
    tidily(() => {
      const executor = new Executor();
      const events: unknown[] = [];
      const perform = lazy(function* (id) {
        for (const move of tasks[id]) {
          events.push(step(`task ${id}: ${move}`, executor.now));
          if (move !== "cancel next") yield* coAwait(move === "give way" ? giveWay() : sleep(move));
          else if (roots[id + 1]) destroyTask(roots[id + 1]);
        }
      });
      for (const id of tasks.keys()) executor.spawn(perform(id));
      const roots = [...executor.roots.keys()];
      while (executor.step());
      return [...events, step("at the end", executor.now)];
    });

/** The same with no coroutines: a list of who is next, which is sorted whenever time must pass. */
export function simulate(tasks) {
  const events: unknown[] = [];
  const left = tasks.map((moves) => [...moves]);
  let [now, ready, asleep] = [0, [...tasks.keys()], [] as any[]];
  while (ready.length + asleep.length > 0) {
    if (ready.length === 0) {
      now = Math.min(...asleep.map(({ due }) => due));
      ready = asleep.filter(({ due }) => due === now).map(({ id }) => id);
      asleep = asleep.filter(({ due }) => due > now);
    }
    const [id] = ready;
    const move = left[id].shift();
    if (move !== undefined) events.push(step(`task ${id}: ${move}`, now));
    if (move === "cancel next") {
      ready = ready.filter((other) => other !== id + 1);
      asleep = asleep.filter((other) => other.id !== id + 1);
    } else ready.shift();
    if (move === "give way") ready.push(id);
    if (typeof move === "number") asleep.push({ id, due: now + move });
  }
  return [...events, step("at the end", now)];
}
