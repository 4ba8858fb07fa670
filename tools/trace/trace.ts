import { checkOnce } from "../engine/checker.ts";
import { type Verdict, wordsOf } from "../engine/verdict.ts";
import { SETUP_FILE } from "../harness/options.ts";
import type { Probe } from "../plugin/instrument.ts";
import { type Exercise, exerciseWithFile } from "../workbook/catalog.ts";
import type { Reader } from "../workbook/imports.ts";
import { absolute } from "../workbook/paths.ts";
import { isBugHunt, isEdited, referenceOf } from "../workbook/stub.ts";
import { readTextIfPresent } from "../workbook/text.ts";
import { FIRST_COMPILER_CHAPTER, type Recording, type Trace } from "./format.ts";
import { compareRuns } from "./parting.ts";
import { traceProbe } from "./probe.ts";
import type { TraceRequest } from "./setup.ts";

const BOOKKEEPING = /^kit\/(todo|machine\/(?!machine))|^test\/support\/(mismatch|property|steps)\./;
const EMPTY: Recording = { lanes: [], steps: [], views: [], isCapped: false };

/** Reads the reader's copy of one exercise, if one is given, and the reference for every other. */
function readerFor(yours: Exercise | undefined): Reader {
  return (file) => {
    const exercise = exerciseWithFile(file);
    return exercise && exercise !== yours ? referenceOf(exercise) : readTextIfPresent(file);
  };
}

function probeFor(exercise: Exercise, file: string): Probe | undefined {
  if (!file.endsWith(".ts") || file === exercise.solution || BOOKKEEPING.test(file))
    return undefined;
  if (file === exercise.file) return traceProbe("subject");
  if (/^test\/|\/demo\.ts$/.test(file)) return traceProbe("client");
  return /^(chapters|solutions|kit)\//.test(file) ? traceProbe("system") : undefined;
}

/** What to run: a test (and perhaps one input of it), every test, or the demo. */
type Scenario = { readonly test?: string; readonly replay?: TraceRequest["replay"] } | "demo";

async function record(
  exercise: Exercise,
  isYours: boolean,
  scenario: Scenario,
): Promise<[string, Recording]> {
  const { chapter, name } = exercise;
  const isDemo = scenario === "demo";
  const request: TraceRequest = isDemo
    ? {
        chapter: chapter.number,
        demo: {
          program: absolute(`chapters/${chapter.folder}/demo.ts`),
          yours: isYours ? `${chapter.folder}/${name}.ts` : "none",
        },
      }
    : { chapter: chapter.number, replay: scenario.replay, isFailing: scenario.test !== undefined };
  const test = isDemo ? undefined : scenario.test;

  const subject = isDemo ? { ...exercise, test: "tools/trace/demo-as-test.ts" } : exercise;
  const [{ tests }] = await checkOnce(isDemo ? "all" : "single", [subject], {
    read: readerFor(isYours ? exercise : undefined),
    probeFor: (file) => probeFor(exercise, file),
    configure: (usual) => ({
      ...usual,
      setupFiles: [SETUP_FILE, "tools/trace/setup.ts"].map(absolute),
      testNamePattern: test && new RegExp(`(^| )${test.replace(/[^\w\s]/g, "\\$&")}$`),
      env: { ...usual.env, COROLINGS_TRACE: JSON.stringify(request) },
    }),
  });
  for (const { title, meta } of tests) {
    const recording: Recording =
      typeof meta.recording === "string" ? JSON.parse(meta.recording) : EMPTY;
    if (recording.steps.length > 0) return [title, recording];
  }
  return ["", EMPTY];
}

type Run = Recording & Pick<Trace, "title" | "failure" | "parting">;

async function traceFailure({ exercise, tests, failure }: Verdict): Promise<Run> {
  const test = tests.find(({ state }) => state === "failed")?.title;
  const details = { title: `the failing test “${test}”`, failure: failure && wordsOf(failure) };
  if (test === undefined) return { ...EMPTY, ...details, title: "" };
  const scenario = { test, replay: failure?.replay };
  const [[, yours], [, reference]] = await Promise.all([
    record(exercise, true, scenario),
    record(exercise, false, scenario),
  ]);
  return { ...compareRuns(yours, reference), ...details };
}

async function traceSuccess(exercise: Exercise, isYours: boolean): Promise<Run> {
  const titled = (run: Recording, title: string): Run => ({
    ...run,
    isCapped: false,
    title: run.isCapped ? `the start of ${title}` : title,
  });
  // The compiler's demos are races, and its tests have the programs that are small enough to follow.
  if (exercise.chapter.number < FIRST_COMPILER_CHAPTER) {
    const [, demo] = await record(exercise, isYours, "demo");
    if (demo.steps.length > 0) return titled(demo, "the demo");
  }
  // The demo does not use this exercise, or uses it only on another thread.
  const [test, recording] = await record(exercise, isYours, {});
  return titled(recording, `the test “${test}”`);
}

/**
 * Runs the reader's failing case or, if there is none, the demo. An untouched stub has nothing to
 * run, so there the reference stands in; an untouched bug hunt has.
 */
export async function traceOf(exercise: Exercise, whose: "yours" | "reference"): Promise<Trace> {
  const isYours = whose === "yours" && (isBugHunt(exercise) || (await isEdited(exercise)));
  const source = readerFor(isYours ? exercise : undefined)(exercise.file) ?? "";
  const [verdict] = isYours ? await checkOnce("single", [exercise]) : [];
  const run = verdict?.failure
    ? await traceFailure(verdict)
    : await traceSuccess(exercise, isYours);
  return { ...run, exercise: exercise.id, file: exercise.file, source, isReference: !isYours };
}
