// A second setup file, used only when tracing.
import { format } from "node:util";
import { beforeAll, beforeEach, expect, inject, type RunnerTestFile } from "vitest";
import { harness } from "../harness/harness.ts";
import { Recorder } from "./recorder.ts";

const PRINTERS = ["log", "info", "debug", "warn", "error"] as const;
/** A property that no test has, so that none is run. */
const NO_PROPERTY = { property: 0, path: "" };

const { testPath = "" } = expect.getState();
const requests = inject("traces").filter(({ testFile }) => testPath.endsWith(`/${testFile}`));
const state = harness();

// Probed code runs outside the traced test too, where a finished recorder lets it pass unheard.
const isFirstFile = !globalThis.__trace;
globalThis.__trace = new Recorder(requests[0], state.guard);
globalThis.__trace.finish();

for (const name of isFirstFile ? PRINTERS : []) {
  const print = console[name];
  console[name] = (...values: unknown[]): void => {
    globalThis.__trace?.printed(() => format(...values));
    print(...values);
  };
}

// biome-ignore lint/correctness/noEmptyPattern: Vitest reads its fixtures from this pattern
beforeAll(({}, file) => {
  const leavesOf = (task: RunnerTestFile["tasks"][number]): RunnerTestFile["tasks"] =>
    "tasks" in task ? task.tasks.flatMap(leavesOf) : [task];
  let isWanted = requests[0].needsEarlierTests;
  for (const test of file.tasks.flatMap(leavesOf)) {
    if (requests.some((request) => request.test === test.name)) isWanted = false;
    else if (!isWanted) test.mode = "skip";
  }
});

beforeEach(({ task, onTestFinished }) => {
  const request = requests.find(({ test }) => test === task.name);
  state.replay = request ? request.failure?.replay : NO_PROPERTY;
  if (!request) return;
  const recorder = new Recorder(request, state.guard);
  globalThis.__trace = recorder;
  // Unlike afterEach, this runs even when a monitor's own afterEach has thrown.
  onTestFinished(() => {
    // As text, which crosses between processes far faster than ten thousand objects do.
    Object.assign(task.meta, { recording: JSON.stringify(recorder.finish()) });
  });
});
