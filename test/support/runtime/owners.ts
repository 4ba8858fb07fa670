import { beforeAll } from "vitest";
import { LazyTask } from "../../../solutions/14-tasks/1-lazy.ts";
import { adviseOn, breach } from "../advice.ts";
import { intercept } from "./intercept.ts";
import { ONE_OWNER } from "./rules.ts";

const MIXED_UP = /\.(promise|release) is not a function|A task runs once/;

/** Tells a task object, which owns a frame, from a handle, which points to one. */
export function watchOwners(): void {
  for (const method of ["promise", "resume", "step", "done"]) {
    intercept(LazyTask.prototype, method, () => () => {
      throw breach(`${method}() was called on a task object, which has no such method.`, {
        rule: ONE_OWNER,
        diagnosis:
          "Your code uses a task where the handle of its frame is wanted. The task's release() gives up that handle.",
      });
    });
  }
  beforeAll(() => adviseOn(({ message }) => MIXED_UP.test(message) && { rule: ONE_OWNER }));
}
