import { forbidLeaks } from "./leaks.ts";
import { watchOwners } from "./owners.ts";
import { watchScheduling } from "./scheduling.ts";

export { tidily } from "./leaks.ts";

/**
 * Part IV's monitor. Call it at the top of a test file, and wrap each run of a property in `tidily`.
 * Its rules are in rules.ts, for tests to cite too.
 *
 * These are breaches, which fail the test at the reader's line and bring their own diagnosis. Each
 * is listed with a piece of that, for a mistake's `says`, and the `cause` to give the mistake.
 *
 *   resume() inside another task              "inside another"        "nested resume"
 *   resume() of a task that was not scheduled "behind the executor"   "unscheduled resume"
 *   setTimeout, queueMicrotask and the like   "knows nothing of"      "real timer"
 *   a wake-up from a promise's callback       "callback of a promise" "native promise"
 *   a destroyed task is scheduled             "still on a list"       "stale waiter"
 *   a task is destroyed while scheduled       "without being withdrawn" "not withdrawn"
 *   a task object is used as a handle         "release()"             "task as handle"
 *
 * These have no diagnosis, so that the file's `adviseOn` can give one by their first words.
 *
 *   "Frames were left behind, never destroyed: a (finished), b (unfinished)"
 *   "An error was never unwrapped"
 *   "A listener was left on a signal"
 *   'The task "a" crashed: TypeError: …', for an engine's error that became a task's outcome.
 *     Its rule is the test's `underRule`, as is that of a deadlock in `castOf`'s `finish`.
 *
 * The tests obey the rules too: they wake a task that has an executor only by scheduling it.
 */
export function keepTidy(): void {
  forbidLeaks();
  watchScheduling();
  watchOwners();
}
