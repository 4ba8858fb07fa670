import type { UserConsoleLog } from "vitest";
import type { TestModule } from "vitest/node";
import { afterRunningFor, type Stopwatch } from "../harness/stopwatch.ts";
import type { Exercise } from "../workbook/catalog.ts";
import type { Reader } from "../workbook/imports.ts";
import { Collector } from "./collector.ts";
import { diagnoseCrash, diagnoseHang } from "./diagnose.ts";
import type { Verdict } from "./verdict.ts";
import type { KillableWorker } from "./worker.ts";

export interface BatchOptions {
  readonly read: Reader;
  readonly timeLimitSeconds: number;
  /** The clock does not start until this settles. */
  readonly released: Promise<void>;
  /** Exercises whose failure has been doubted once already, and must now be believed. */
  readonly retried: Set<Exercise>;
  readonly onVerdict: (verdict: Verdict) => void;
}

/** Follows some exercises through one worker, and ends early if that worker cannot be trusted. */
export class Batch {
  #worker: KillableWorker | undefined;
  #watchdog: Stopwatch | undefined;
  #isOver = false;
  #index = 0;
  readonly #collectors: Collector[];

  constructor(
    readonly exercises: readonly Exercise[],
    readonly options: BatchOptions,
  ) {
    this.#collectors = exercises.map((exercise) => new Collector(exercise, options.read));
  }

  get #current(): Collector | undefined {
    return this.#isOver ? undefined : this.#collectors[this.#index];
  }

  adopt(worker: KillableWorker): void {
    this.#worker = worker;
    if (this.#isOver) worker.kill();
  }

  async fileStarted(): Promise<void> {
    const collector = this.#current;
    const { released, timeLimitSeconds } = this.options;
    await released;
    if (!collector || collector !== this.#current) return;
    this.#watchdog = afterRunningFor(timeLimitSeconds * 1000, () => {
      if (this.#worker?.isBeingDebugged) return;
      const hang = diagnoseHang(timeLimitSeconds, Boolean(collector.module));
      // From here, a process that was stopped looks the same as one that is stuck.
      this.#report(collector.verdict(hang), true);
      this.abort();
    });
  }

  fileLoaded(module: TestModule): void {
    if (this.#current) this.#current.module = module;
    this.progressed();
  }

  /** Restarts the clock, so that a busy machine is not taken for a hang. */
  progressed(): void {
    if (this.#current) this.#watchdog?.rewind();
  }

  printed(log: UserConsoleLog): void {
    this.#current?.logs.push(log);
  }

  fileEnded(module: TestModule): void {
    if (!this.#current || module.state() === "pending" || module.state() === "queued") return;
    this.fileLoaded(module);
    const verdict = this.#current.verdict();
    const kind = verdict.failure?.kind;
    // An earlier exercise's timer may be what threw, so this one is tried again in a new worker.
    if (kind !== "stray" || this.#index === 0) this.#report(verdict);
    if (kind === "stray" || kind === "runaway") this.abort();
  }

  /** Call once Vitest has finished. An exercise still waiting for its verdict killed the worker. */
  runEnded(): void {
    const verdict = this.#current?.verdict(diagnoseCrash(this.#worker?.lastWords ?? ""));
    if (verdict) this.#report(verdict, !this.#watchdog);
    this.abort();
  }

  abort(): void {
    this.#isOver = true;
    this.#watchdog?.stop();
    this.#worker?.kill();
  }

  /** Whether a failure may be down to a pause, such as a laptop's sleep, and is worth another run. */
  #doubts({ exercise, tests, failure }: Verdict, isSuspect: boolean): boolean {
    if (!failure || this.#worker?.isBeingDebugged) return false;
    const { retried, timeLimitSeconds } = this.options;
    const lostHere = this.#watchdog?.pausedMs ?? 0;
    // Had the tests blocked for so long by themselves, the watchdog would have stopped them.
    if (lostHere > timeLimitSeconds * 1000) return true;
    const wasPaused = lostHere > 0 || tests.some(({ meta }) => meta.pausedMs);
    if (!(isSuspect || wasPaused) || retried.has(exercise)) return false;
    retried.add(exercise);
    return true;
  }

  #report(verdict: Verdict, isSuspect: boolean = false): void {
    if (this.#doubts(verdict, isSuspect)) {
      this.abort();
      return;
    }
    this.#watchdog?.stop();
    this.#watchdog = undefined;
    this.#index++;
    this.options.onVerdict(verdict);
  }
}
