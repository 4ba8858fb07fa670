import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { copyWorkbook } from "../check/sandbox.ts";
import { shareOut } from "../engine/processors.ts";
import { linkOptions } from "../startup/folder.mjs";
import type { Exercise } from "../workbook/catalog.ts";
import type { Assignment } from "./marker.ts";
import { type Mark, type Sheet, unmarked } from "./marks.ts";
import type { Submission } from "./roster.ts";

/** The process's next message, or nothing if it ends first. */
async function replyFrom(marker: ChildProcess): Promise<unknown> {
  const done = new AbortController();
  const [reply] = await Promise.race([
    once(marker, "message", { signal: done.signal }),
    once(marker, "exit", { signal: done.signal }).then(() => []),
  ]);
  done.abort();
  return reply;
}

async function startMarker(root: string): Promise<ChildProcess> {
  const { COROLINGS_SEED, COROLINGS_PATIENCE } = process.env;
  const marker = fork(join(root, "tools/grade/marker.mjs"), {
    cwd: root,
    env: {
      COROLINGS_SEED,
      COROLINGS_PATIENCE,
      NODE_OPTIONS: linkOptions,
      TMPDIR: join(root, ".cache"),
      TEMP: join(root, ".cache"),
    },
    execArgv: [],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  if (!(await replyFrom(marker))) throw new Error("The grader could not start.");
  return marker;
}

/** Grades each submission in a temporary copy of this workbook, one per processor at a time. */
export async function gradeAll(
  submissions: readonly Submission[],
  place: readonly Exercise[],
  onSheet: (sheet: Sheet) => void,
): Promise<Sheet[]> {
  const exercises = place.map(({ id }) => id);
  const sheets: Sheet[] = [];
  await shareOut(submissions, async (queue) => {
    const root = await copyWorkbook(Number.POSITIVE_INFINITY, () => "");
    process.on("exit", () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
    let marker: ChildProcess | undefined;
    for (const [at, submission] of queue) {
      const { name, problem } = submission;
      if (problem !== undefined) sheets[at] = unmarked(name, exercises, problem);
      else {
        marker ??= await startMarker(root);
        marker.send({ work: submission.work, exercises } satisfies Assignment);
        const reply = (await replyFrom(marker)) as Mark[] | string | undefined;
        if (!reply) marker = undefined;
        sheets[at] = Array.isArray(reply)
          ? { name, marks: reply }
          : unmarked(name, exercises, reply ?? "It stopped the process grading it.");
      }
      onSheet(sheets[at]);
    }
    marker?.disconnect();
    if (marker) await once(marker, "exit");
  });
  return sheets;
}
