import { posix } from "node:path";
import { checkOnce } from "../engine/checker.ts";
import type { Verdict } from "../engine/verdict.ts";
import { SETUP_FILE } from "../harness/options.ts";
import type { Probe } from "../plugin/instrument.ts";
import { type Exercise, exerciseWithId } from "../workbook/catalog.ts";
import type { Reader } from "../workbook/imports.ts";
import { absolute } from "../workbook/paths.ts";
import type { Recording } from "./format.ts";
import { traceProbe } from "./probe.ts";
import type { TraceRequest } from "./request.ts";

const BOOKKEEPING =
  /^kit\/(todo|machine\/(?!machine))|^test\/support\/(mismatch|property|steps|advice|traced)\./;
/** The machine's lens follows these. Any other private method of given code is its own affair. */
const MACHINE_CYCLE = /^(execute|runRoutine)$/;

export const sceneFileOf = ({ test }: Exercise): string => `${posix.dirname(test)}/scenes.ts`;

function probeFor(file: string, subjects: ReadonlySet<string>): Probe | undefined {
  if (!file.endsWith(".ts") || BOOKKEEPING.test(file)) return undefined;
  if (subjects.has(file)) return traceProbe({ statements: true, pushes: true });
  if (file.startsWith("test/"))
    return traceProbe({ pushes: true, names: /(\.test|\/scenes)\.ts$/.test(file) });
  if (!/^(chapters|solutions|kit)\//.test(file)) return undefined;
  return traceProbe({ privates: MACHINE_CYCLE, pushes: file === "kit/machine/machine.ts" });
}

export interface Run {
  readonly recording?: Omit<Recording, "title">;
  /** How the test's file fared this time. */
  readonly verdict: Verdict;
}

/** Runs some scenes, or some failing tests, all with one Vitest. Gives a run for each request. */
export async function record(requests: readonly TraceRequest[], read: Reader): Promise<Run[]> {
  if (requests.length === 0) return [];
  const subjects = new Set(requests.map(({ file }) => file));
  const files = new Map(
    requests.map(({ id, testFile }) => [
      testFile,
      { ...(exerciseWithId(id) as Exercise), test: testFile },
    ]),
  );
  // A scene may reach its exercise through a later one, so there every import is redirected.
  const verdicts = await checkOnce(requests[0].failure ? "single" : "all", [...files.values()], {
    read,
    probeFor: (file) => probeFor(file, subjects),
    configure: (usual) => ({
      ...usual,
      setupFiles: [SETUP_FILE, "tools/trace/setup.ts"].map(absolute),
      env: { ...usual.env, COROLINGS_TRACE: "1" },
      provide: { ...usual.provide, traces: [...requests] },
    }),
  });
  return requests.map(({ testFile, test }) => {
    const verdict = verdicts.find(({ exercise }) => exercise.test === testFile) as Verdict;
    const text = verdict.tests.find(({ title }) => title === test)?.meta.recording;
    return { verdict, recording: typeof text === "string" ? JSON.parse(text) : undefined };
  });
}
