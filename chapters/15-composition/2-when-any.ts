import { todo } from "../../kit/todo.ts";
import { coAwait } from "../../kit/cpp/keywords.ts";
import type { TaskBody } from "../../kit/runtime/bodies.ts";
import { nothingToRace, TimedOut } from "../../kit/runtime/errors.ts";
import type { Outcome } from "../../kit/runtime/outcome.ts";
import type { LazyTask } from "../14-tasks/1-lazy.ts";
import { sleep } from "../14-tasks/2-executor.ts";
import { type Task, task, taskOf } from "../14-tasks/4-event-loop.ts";
import { Group } from "./1-when-all.ts";

/**
 * A task, named "whenAny", that runs these at once and ends as the first of them to finish does,
 * with its value or its error. The losers are cancelled before any other task runs. It takes the
 * tasks' frames when it is called, and waits with the reason "any of". With no tasks, the call
 * throws `nothingToRace()`.
 */
export function whenAny<Values extends unknown[]>(
  tasks: readonly [...{ [At in keyof Values]: LazyTask<Values[At]> }],
): Task<Values[number]>;
/**
 * `taskOf` makes a task of a group.
 */
export function whenAny<T>(tasks: readonly LazyTask<T>[]): Task<T> {
  todo("make a group whose judge is content with the first outcome");
}

/**
 * A task that ends as `work` does, unless that is still going after `milliseconds`. Then the work
 * is cancelled, and this throws `new TimedOut(milliseconds)`. The time counts from when this task
 * starts. Work that is a single sleep of just that length is in time. It takes the work's frame
 * when it is called.
 */
export function withTimeout<T>(work: LazyTask<T>, milliseconds: number): Task<T> {
  todo("race the work against a task that sleeps and then throws");
}

// TODO: add any coroutine that you need
