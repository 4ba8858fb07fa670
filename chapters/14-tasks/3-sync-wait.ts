import { todo } from "../../kit/todo.ts";
import { Deadlock } from "../../kit/runtime/snapshot.ts";
import type { LazyTask } from "./1-lazy.ts";
import { Executor } from "./2-executor.ts";

/**
 * `sync_wait`: spawns the task, steps the executor until that task has finished and no further, and
 * returns its value or throws its error.
 * - If the executor runs out of things to do first, this throws a `Deadlock`, made from a snapshot
 *   of that moment.
 * - However it ends, even by an error from `spawn` or `step`, the executor has been destroyed, and
 *   every other task on it.
 */
export function syncWait<T>(task: LazyTask<T>, executor: Executor = new Executor()): T {
  todo("run the task to its end, or say why it cannot get there");
}
