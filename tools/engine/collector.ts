import type { TestError, UserConsoleLog } from "vitest";
import type { TestCase, TestModule } from "vitest/node";
import type { Exercise } from "../workbook/catalog.ts";
import type { Reader } from "../workbook/imports.ts";
import { diagnose } from "./diagnose.ts";
import type { Failure, TestOutcome, Verdict } from "./verdict.ts";

const NO_TESTS: Failure = { kind: "unloadable", message: "Its test file holds no test that ran." };

function outcomeOf(test: TestCase): TestOutcome {
  const { state } = test.result();
  return {
    title: test.name,
    meta: { ...test.meta() },
    state: state === "passed" || state === "failed" ? state : "unfinished",
  };
}

/** Gathers what Vitest reports about one exercise's test file. */
export class Collector {
  module: TestModule | undefined;
  readonly logs: UserConsoleLog[] = [];

  constructor(
    readonly exercise: Exercise,
    readonly read: Reader,
  ) {}

  /** `interruption` is why the file did not reach its end, if it did not. */
  verdict(interruption?: Failure): Verdict {
    const cases = [...(this.module?.children.allTests() ?? [])];
    // Skipped and unfinished tests have proved nothing, so they count as failed.
    const firstFailed =
      cases.find((test) => test.result().state === "failed") ??
      cases.find((test) => test.result().state !== "passed");
    const errors = [...(firstFailed?.result().errors ?? []), ...(this.module?.errors() ?? [])];
    const ranCleanly = cases.length > 0 && !firstFailed;
    return {
      exercise: this.exercise,
      tests: cases.map(outcomeOf),
      failure: errors.length
        ? {
            ...diagnose(errors as TestError[], this.read),
            replay: errors.find(({ replay }) => replay)?.replay as Failure["replay"],
          }
        : (interruption ?? (ranCleanly ? undefined : NO_TESTS)),
      output: this.#outputFor(new Set(cases.map(({ id }) => id)), firstFailed?.id),
    };
  }

  /** What was printed on loading, and in one test: the one that failed, or the first that printed. */
  #outputFor(testIds: Set<string>, failedId: string | undefined): string {
    const inTest = ({ taskId = "" }: UserConsoleLog): boolean => testIds.has(taskId);
    const shownId = failedId ?? this.logs.find(inTest)?.taskId;
    return this.logs
      .filter((log) => !inTest(log) || log.taskId === shownId)
      .map(({ content }) => content)
      .join("")
      .trimEnd();
  }
}
