// The rules that hold throughout Part IV.

import { taughtIn } from "../advice.ts";

export const ERRORS_ARE_READ = taughtIn(
  "13.1",
  "An error in a failure() box is reported as unhandled, unless somebody takes it out by unwrap().",
);
export const SET_UP_IS_TAKEN_DOWN = taughtIn(
  "13.3",
  "Whatever awaitSuspend sets up, destroy must take down.",
);
export const LISTENERS_ARE_REMOVED = taughtIn(
  "13.5",
  "A signal may outlive the work, so no listener is left on it when the work is over.",
);
export const DESTROYED_ONCE = taughtIn(
  "11.2",
  "Every frame is destroyed exactly once, while it is suspended, and is never used after that.",
);
export const ONE_OWNER = taughtIn(
  "14.1",
  "A task object owns its frame until release() gives the frame up, once, as a handle.",
);
export const NO_NESTING = taughtIn(
  "14.1",
  "No task is resumed inside another: one leaves the stack before the next comes on.",
);
export const WOKEN_BY_SCHEDULING = taughtIn(
  "14.2",
  "The only way to wake a task is to schedule it: to put it in its executor's ready queue.",
);
export const EXECUTOR_KEEPS_TIME = taughtIn(
  "14.2",
  "Tasks wait in the executor's ready queue or on its timers, and not in Node's.",
);
export const CANCELLED_IS_WITHDRAWN = taughtIn(
  "14.2",
  "A task is withdrawn from the ready queue and the timers before it is destroyed.",
);
export const ERRORS_BECOME_OUTCOMES = taughtIn(
  "14.1",
  "An error that a task's body or one of its awaiters throws is the task's outcome, unless caught.",
);
export const CHILDREN_GO_TOO = taughtIn(
  "14.1",
  "An awaiter owns the tasks that it waits for, and destroys them when the await is over.",
);
