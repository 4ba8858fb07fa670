import { url as inspectorAddress } from "node:inspector";
import { setImmediate } from "node:timers/promises";
import { afterAll, afterEach, beforeEach, expect, vi } from "vitest";
import { advise } from "./advice.ts";
import { harness } from "./harness.ts";
import { Stopwatch } from "./stopwatch.ts";

/** Tells worker threads, which Vite does not serve, whose exercises to load. See kit/launch.mjs. */
function wireWorkers(exercise: string): void {
  const wiring = process.env.COROLINGS_WIRING;
  if (wiring === "all") delete process.env.COROLINGS_YOURS;
  else process.env.COROLINGS_YOURS = wiring === "single" ? exercise : "none";
}

function guardEachTest(): void {
  const state = harness();
  const { guard, output } = state;
  let abandoned = false;
  state.hasFailed = false;
  state.advisers = [];
  guard.reset();
  output.reset();

  beforeEach(({ skip }) => {
    // After one runaway the rest would only run away too, and the reader is waiting.
    if (abandoned) skip();
    // Anything here went wrong while the module was loading.
    guard.throwIfFailed();
    state.properties = 0;
    state.rule = undefined;
    guard.reset();
    output.reset();
  });

  afterEach(async ({ task }) => {
    // Callbacks that the test left queued belong to it.
    await setImmediate();
    const { fault } = guard;
    const errors = [...(task.result?.errors ?? []), ...(fault ? [fault] : [])];
    for (const error of errors) {
      const { name = "", message = "" } = error;
      for (const adviser of state.advisers) advise(error, adviser({ name, message }) || {});
      advise(error, { rule: state.rule });
    }
    state.hasFailed ||= errors.length > 0;
    abandoned ||= errors.some(
      ({ name, message }) => name === "Runaway" || message?.startsWith("Test timed out"),
    );
    if (!abandoned) guard.reset();
    if (fault && !task.result?.errors?.some(({ name }) => name === fault.name)) throw fault;
  });
}

/** Tells the engine of any time that was lost, which may be the only reason for a failure. */
function notePauses(): void {
  const stopwatch = new Stopwatch();
  afterEach(({ task }) => {
    Object.assign(task.meta, { pausedMs: stopwatch.pausedMs });
  });
  afterAll(() => stopwatch.stop());
  // Time spent at a breakpoint must not count. The guard's limits still hold.
  if (inspectorAddress()) vi.setConfig({ testTimeout: 0, hookTimeout: 0 });
}

const { testPath = "" } = expect.getState();
const exercise = testPath.match(/\/test\/(\d+-[^/]+\/[^/]+)\.test\.ts$/);
if (exercise || process.env.COROLINGS_TRACE) {
  // Test files share a process, and must not share module state.
  vi.resetModules();
  wireWorkers(`${exercise?.[1]}.ts`);
  guardEachTest();
  // Later hooks run first, and the one above may throw.
  notePauses();
}
