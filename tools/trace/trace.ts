import { checkOnce } from "../engine/checker.ts";
import type { Failure, Verdict } from "../engine/verdict.ts";
import { type Exercise, exerciseWithFile } from "../workbook/catalog.ts";
import type { Reader } from "../workbook/imports.ts";
import { isBugHunt, isEdited, referenceOf, stubOf } from "../workbook/stub.ts";
import { readTextIfPresent } from "../workbook/text.ts";
import type { Recording, ShownFailure, Trace } from "./format.ts";
import { type Run, record, sceneFileOf } from "./record.ts";
import type { TraceRequest } from "./request.ts";

const EMPTY: Omit<Recording, "title"> = { lanes: [], steps: [], views: [], isCapped: false };
const NEVER_ENDS = /stack overflowed|Maximum call stack|still running after/;

/** An exercise to trace, and the reader's answer to it. With no answer, the reference stands in. */
export interface Subject {
  readonly exercise: Exercise;
  readonly source?: string;
  readonly isAsPlanted?: boolean;
}

/** Reads these answers, and the reference for every other exercise. */
function readerFor(subjects: readonly Subject[]): Reader {
  return (file) => {
    const exercise = exerciseWithFile(file);
    if (!exercise) return readTextIfPresent(file);
    const subject = subjects.find((other) => other.exercise === exercise);
    // The disk knows whether a file with no text is empty or missing.
    return subject?.source === ""
      ? readTextIfPresent(file)
      : (subject?.source ?? referenceOf(exercise));
  };
}

const failedTest = (verdict?: Verdict): string | undefined =>
  verdict?.tests.find(({ state }) => state === "failed")?.title;

/** There is nothing to ask for if the answer fails with no test to show for it. */
function requestFor({ exercise, source }: Subject, verdict?: Verdict): TraceRequest | undefined {
  const { id, chapter, file, solution } = exercise;
  const about = {
    id,
    chapter: chapter.number,
    file,
    solution,
    source: source ?? referenceOf(exercise),
    isReference: source === undefined,
  };
  if (!verdict?.failure) return { ...about, testFile: sceneFileOf(exercise), test: id };
  const test = failedTest(verdict);
  const { kind, message, replay } = verdict.failure;
  const failure = { message, replay, isEndless: kind === "runaway" || NEVER_ENDS.test(message) };
  return test === undefined ? undefined : { ...about, testFile: exercise.test, test, failure };
}

/** Numbers are let off, since some are measurements that tracing disturbs. */
function failsAlike({ failure }: TraceRequest, { recording, verdict }: Run): boolean {
  const shapeOf = (message: string = ""): string => message.replace(/\d[\d,.]*/g, "0");
  return recording?.isCapped || shapeOf(failure?.message) === shapeOf(verdict.failure?.message);
}

async function recordFailures(requests: TraceRequest[], read: Reader): Promise<Run[]> {
  const runs = await record(requests, read);
  // A test that fails otherwise on its own has met state that an earlier test left in the module.
  const doubtful = requests.filter(
    ({ failure }, at) =>
      !failure?.isEndless &&
      !runs[at].recording?.isCapped &&
      runs[at].verdict.failure?.message !== failure?.message,
  );
  const again = doubtful.map((request) => ({ ...request, needsEarlierTests: true }));
  const reruns = await record(again, read);
  return requests.map((request, at) => {
    const tries = [reruns[doubtful.indexOf(request)], runs[at]].filter((run) => run?.recording);
    const { recording, verdict } = runs[at];
    const unmarked = { verdict, recording: recording && { ...recording, difference: undefined } };
    return tries.find((run) => failsAlike(request, run)) ?? unmarked;
  });
}

function showFailure(verdict: Verdict, { kind, rule, ...failure }: Failure): ShownFailure {
  const { message, diagnosis, site } = failure;
  const { id, file } = verdict.exercise;
  const isUnwritten = kind === "unwritten";
  const isBroken = !isUnwritten && failedTest(verdict) !== undefined;
  return {
    isUnwritten,
    message,
    diagnosis,
    rule: rule?.text,
    taughtIn: isBroken ? (rule?.taughtIn ?? id) : undefined,
    site,
    line: site?.startsWith(`${file}:`) ? Number(site.slice(file.length + 1)) : undefined,
  };
}

function titleOf(request: TraceRequest | undefined, run: Run | undefined): string {
  if (!request) return "";
  if (request.failure) return `the test “${request.test}”`;
  return `${run?.verdict.tests.find(({ title }) => title === request.test)?.meta.scene ?? ""}`;
}

/**
 * Traces each subject's first failing test or, if it has none, its scene. The subjects share their
 * processes, so they must be of different exercises.
 */
export async function traceAll(subjects: readonly Subject[]): Promise<Trace[]> {
  const read = readerFor(subjects);
  const answered = subjects.filter(({ source }) => source !== undefined);
  const exercises = answered.map(({ exercise }) => exercise);
  const verdicts = exercises.length > 0 ? await checkOnce("single", exercises, { read }) : [];
  const jobs = subjects.map((subject) => {
    const verdict = verdicts.find(({ exercise }) => exercise === subject.exercise);
    return { subject, verdict, request: requestFor(subject, verdict) };
  });

  const requests = jobs.flatMap(({ request }) => request ?? []);
  const failing = requests.filter(({ failure }) => failure);
  const scenes = requests.filter(({ failure }) => !failure);
  const passing = jobs.filter(({ verdict }) => !verdict?.failure).map(({ subject }) => subject);
  const runs = [
    ...(await recordFailures(failing, read)),
    ...(await record(scenes, readerFor(passing))),
  ];

  return jobs.map(({ subject: { exercise, source, isAsPlanted = false }, verdict, request }) => {
    const run = request && runs[[...failing, ...scenes].indexOf(request)];
    return {
      ...(run?.recording ?? EMPTY),
      title: titleOf(request, run),
      exercise: exercise.id,
      file: exercise.file,
      source: source ?? referenceOf(exercise),
      isReference: source === undefined,
      isAsPlanted,
      failure: verdict?.failure && showFailure(verdict, verdict.failure),
      output: verdict?.output ?? "",
    };
  });
}

/**
 * What is traced before the reader has begun. A stub has nothing to run, so the reference stands in.
 * A bug hunt has, and the reference's run would show what to mend.
 */
export async function freshSubject(exercise: Exercise): Promise<Subject> {
  if (!isBugHunt(exercise)) return { exercise };
  return { exercise, source: await stubOf(exercise), isAsPlanted: true };
}

/** With "reference", nothing of the reader's goes into the trace. */
export async function traceOf(exercise: Exercise, whose: "yours" | "reference"): Promise<Trace> {
  const isYours = whose === "yours" && (await isEdited(exercise));
  const source = readTextIfPresent(exercise.file) ?? "";
  const [trace] = await traceAll([isYours ? { exercise, source } : await freshSubject(exercise)]);
  return trace;
}
