// Tasks that contend for a channel or a mutex, each arriving just when a test says.

import { takeUnreadErrors } from "../../../kit/runtime/outcome.ts";
import { insist } from "../mismatch.ts";
import { framed, sceneOf } from "./scene.ts";

/** Keeps a task alive after its await, so that a needless wake-up can be pinned on it. */
export const FOR_EVER = { awaitReady: () => false, awaitSuspend() {}, awaitResume() {} };

/** A scene whose tasks are numbered from 0. `onWake` hears of each that the reader's code schedules. */
export function newcomersOn(runtime, onWake: (id: number) => void) {
  const scene = sceneOf(runtime);
  const { executor } = scene;
  const roots: any[] = [];
  const schedule = executor.schedule.bind(executor);
  executor.schedule = (root) => {
    if (roots.includes(root)) onWake(roots.indexOf(root));
    schedule(root);
  };

  /** Starts a task, and runs it ahead of any that is ready, as if it had been scheduled first. */
  function arrive(body): void {
    const { frame, task } = framed(runtime.task(body)().named(`task ${roots.length}`));
    scene.watch(task);
    roots.push(frame);
    executor.withdraw(frame);
    frame.resume();
  }

  return { ...scene, roots, arrive };
}

/** Fails unless a coroutine with no executor is refused when it awaits this. */
export function expectStrayRefused({ taskOf }, awaiter): void {
  const stray = taskOf(awaiter).release();
  stray.resume();
  stray.destroy();
  const [error] = takeUnreadErrors();
  insist(
    `${error}`.includes("running on an executor"),
    "A coroutine with no executor was not refused by executorOf.",
    {
      diagnosis:
        "Nothing could ever wake it. Call executorOf(task) in awaitSuspend, which throws for you.",
    },
  );
}
