import {
  BaseSequencer,
  type TestSpecification,
  type TestUserConfig,
  type Vitest,
} from "vitest/node";
import { harnessOptions, patienceFor, SETUP_FILE } from "../harness/options.ts";
import { type PluginOptions, workbookPlugin } from "../plugin/plugin.ts";
import type { Wiring } from "../plugin/wiring.ts";
import type { Exercise } from "../workbook/catalog.ts";
import { isReaders } from "../workbook/imports.ts";
import { absolute, fromRoot } from "../workbook/paths.ts";
import { readTextIfPresent } from "../workbook/text.ts";
import { Batch } from "./batch.ts";
import { prefetch } from "./prefetch.ts";
import type { Verdict } from "./verdict.ts";
import { quietVitest } from "./vitest.ts";
import { type Confinement, KillableWorker } from "./worker.ts";

/** For loading an exercise, and then for each of its tests. */
const SECONDS_PER_STAGE = 4;

export interface CheckerOptions extends Pick<PluginOptions, "read" | "probeFor"> {
  /** Adjusts Vitest's settings. */
  readonly configure?: (usual: TestUserConfig) => TestUserConfig;
  readonly confinement?: Confinement;
}

export interface CheckOptions {
  /** Called as each verdict arrives, which is before Vitest has tidied up. */
  readonly onVerdict?: (verdict: Verdict) => void;
  /** Everything but the reader's files is loaded at once; they are read when this settles. */
  readonly released?: Promise<void>;
  readonly signal?: AbortSignal;
}

class InGivenOrder extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return files;
  }
}

/** One check, with a Vitest of its own. */
export async function checkOnce(
  wiring: Wiring,
  exercises: readonly Exercise[],
  options: CheckerOptions & CheckOptions = {},
): Promise<Verdict[]> {
  const checker = new Checker(wiring, options);
  const verdicts = await checker.check(exercises, options);
  await checker.close();
  return verdicts;
}

/** Runs exercises' tests, one check at a time, and survives whatever the exercises do. */
export class Checker {
  #vitest: Promise<Vitest> | undefined;
  #batch: Batch | undefined;
  #idle: Promise<unknown> = Promise.resolve();

  constructor(
    readonly wiring: Wiring,
    readonly options: CheckerOptions = {},
  ) {}

  /** Gives a verdict for every exercise, in order, unless the signal aborts. */
  check(exercises: readonly Exercise[], options: CheckOptions = {}): Promise<Verdict[]> {
    const verdicts = this.#idle.then(() => this.#checkNow(exercises, options));
    this.#idle = verdicts;
    return verdicts;
  }

  async close(): Promise<void> {
    await this.#idle;
    await (await this.#vitest)?.close();
  }

  async #checkNow(exercises: readonly Exercise[], options: CheckOptions): Promise<Verdict[]> {
    const { onVerdict, released = Promise.resolve(), signal } = options;
    const verdicts: Verdict[] = [];
    const retried = new Set<Exercise>();
    const abort = (): void => this.#batch?.abort();
    signal?.addEventListener("abort", abort);

    while (verdicts.length < exercises.length && !signal?.aborted) {
      const remaining = exercises.slice(verdicts.length);
      this.#batch = new Batch(remaining, {
        read: this.options.read ?? readTextIfPresent,
        timeLimitSeconds: SECONDS_PER_STAGE * patienceFor(this.wiring),
        released,
        retried,
        onVerdict(verdict) {
          verdicts.push(verdict);
          onVerdict?.(verdict);
        },
      });
      await this.#run(remaining);
      this.#batch.runEnded();
    }
    signal?.removeEventListener("abort", abort);
    return verdicts;
  }

  async #run(exercises: readonly Exercise[]): Promise<void> {
    this.#vitest ??= this.#start();
    const vitest = await this.#vitest;
    const project = vitest.getRootProject();
    for (const file of project.vite.environments.ssr.moduleGraph.fileToModulesMap.keys()) {
      if (isReaders(fromRoot(file))) vitest.invalidateFile(file);
    }
    const files = exercises.map(({ test }) => project.createSpecification(absolute(test)));
    // Vitest sets the exit code when a test fails, but only the command knows what that means.
    const { exitCode } = process;
    await vitest.runTestSpecifications(files);
    process.exitCode = exitCode;
  }

  #start(): Promise<Vitest> {
    const { wiring } = this;
    const { read, probeFor, confinement, configure = (usual) => usual } = this.options;
    const beforeRead = async (): Promise<void> => this.#batch?.options.released;
    const settings = configure(harnessOptions(wiring));
    return quietVitest(
      {
        ...settings,
        isolate: false,
        maxWorkers: 1,
        sequence: { ...settings.sequence, sequencer: InGivenOrder },
        pool: {
          name: "corolings",
          createPoolWorker: (options) => {
            const worker = new KillableWorker(options, confinement);
            this.#batch?.adopt(worker);
            const tests = this.#batch?.exercises.map(({ test }) => test) ?? [];
            void prefetch(options.project.vite.environments.ssr, [SETUP_FILE, ...tests]);
            return worker;
          },
        },
        reporters: [
          {
            onTestModuleQueued: () => void this.#batch?.fileStarted(),
            onTestModuleCollected: (module) => this.#batch?.fileLoaded(module),
            onTestCaseResult: () => this.#batch?.progressed(),
            onUserConsoleLog: (log) => this.#batch?.printed(log),
            onTestModuleEnd: (module) => this.#batch?.fileEnded(module),
          },
        ],
      },
      [confinement?.plugin, workbookPlugin({ wiring, read, beforeRead, probeFor })],
    );
  }
}
