// The rules that hold for every frame in Part III, whatever a test is looking at.

import { afterEach, beforeEach } from "vitest";
import { breach, taughtIn } from "../advice.ts";
import { show } from "../steps.ts";

const NO_SCHEDULER = taughtIn(
  "9.2",
  "resume() is an ordinary call, which returns when the coroutine next suspends. There is no scheduler and no queue.",
);
const HANDS_OFF = taughtIn(
  "9.3",
  "Once a frame has been handed to awaitSuspend, it may run on, finish and be destroyed. Nothing may touch it afterwards.",
);
const WHO_IS_NEXT = taughtIn(
  "9.2",
  "moveNext runs the coroutine until it suspends, and says who runs next: a handle, or undefined for the resumer.",
);

let depth = 0;

/** How many calls of `step` are in progress, one inside another. */
export const nesting = () => depth;

let turn: object | undefined;
/** The turn of the event loop in which each frame was last seen. No test waits for a later one. */
let sightings = new WeakMap();

function sight(frame: object): void {
  if (!turn) {
    turn = {};
    queueMicrotask(() => {
      turn = undefined;
    });
  }
  sightings.set(frame, turn);
}

function reportLateResume(): undefined {
  breach("A coroutine was resumed after the call that should have resumed it had returned.", {
    rule: NO_SCHEDULER,
    diagnosis:
      "Your code puts the resume off until later. A C++ coroutine has no microtasks or timers: it carries on there and then.",
  });
}

function explainNonHandle(result): string | false {
  if (result === "carry on") {
    return "Your code passes CARRY_ON out of moveNext. It means that the coroutine has not suspended, so go on to the next state.";
  }
  return (
    typeof result.awaitReady === "function" &&
    "Your code returns an awaiter without awaiting it. What moveNext returns is the await's outcome, never its awaiter."
  );
}

function checkSuccessor(successor): void {
  if (typeof successor.step === "function") return void sight(successor);
  const what = typeof successor === "object" ? "an object" : show(successor);
  throw breach(`moveNext returned ${what}, which is no handle.`, {
    rule: WHO_IS_NEXT,
    diagnosis: explainNonHandle(successor),
  });
}

function checkMark(status: string, pause = "suspended"): void {
  if (status === "destroyed") {
    throw breach("markSuspended was called on a frame that had been destroyed.", {
      rule: HANDS_OFF,
      diagnosis:
        "The frame was already destroyed when this line set its status, which brings it back to life. Where a frame may be gone, return without touching it.",
    });
  }
  if (status === "done" && pause !== "done") {
    throw breach("A frame that was done was marked as merely suspended.", {
      rule: HANDS_OFF,
      diagnosis:
        "The frame was already done when this line marked it suspended, so it now looks fit to resume. An await marks the frame once, inside suspendOn, with its own pause.",
    });
  }
}

/** Call at the top of a test file, with the `BasicFrame` that its frames extend. */
export function watchFrames({ prototype }): void {
  const { step, markSuspended, promise } = prototype;
  Object.assign(prototype, {
    step() {
      if (sightings.has(this) && sightings.get(this) !== turn) return reportLateResume();
      depth++;
      try {
        const successor = step.call(this);
        if (successor) checkSuccessor(successor);
        return successor;
      } finally {
        depth--;
      }
    },
    markSuspended(pause) {
      sight(this);
      checkMark(this.status, pause);
      markSuspended.call(this, pause);
    },
    promise() {
      sight(this);
      return promise.call(this);
    },
  });
  beforeEach(() => {
    sightings = new WeakMap();
  });
  // A resume that was put off with a timer would explain the failure, so it is given time to come.
  afterEach(({ task }) => task.result?.errors && new Promise((wake) => setTimeout(wake, 1)));
}

/** Call in `awaitSuspend`. The successor that it returns calls the result when it is run. */
function watchHandOver(): () => void {
  const depthAtSuspend = depth;
  return () => {
    if (depthAtSuspend === 0 || depth < depthAtSuspend) return;
    throw breach("The successor ran before the coroutine that named it had returned.", {
      rule: taughtIn("9.4", "A successor is returned, not resumed, so the stack does not grow."),
      diagnosis:
        "Your code runs the successor itself, by a nested call. Leave that to the loop in resume().",
    });
  };
}

/** A handle that is no frame, for an `awaitSuspend` to return. `run` gives its own successor. */
export function handleThat(run: () => any) {
  const checkHandOver = watchHandOver();
  const step = () => {
    checkHandOver();
    return run();
  };
  return {
    status: "suspended",
    step,
    resume: () => step()?.resume(),
    done: () => false,
    promise() {},
    destroy() {},
  };
}

/** Makes each method of `object` fail the test if it is called on anything but it or its heirs. */
export function needingThis(object) {
  for (const [name, method] of Object.entries(object)) {
    if (typeof method !== "function") continue;
    object[name] = function (...args) {
      if (this === object || Object.prototype.isPrototypeOf.call(object, this)) {
        return method.apply(this, args);
      }
      throw breach(`${name} was called without its own object as \`this\`.`, {
        diagnosis:
          "Your code takes the method off its object before calling it, which loses `this`. Call it as object.method(…).",
      });
    };
  }
  return object;
}
