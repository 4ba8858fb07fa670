import { type ChildProcess, fork } from "node:child_process";
import { join } from "node:path";
import type { Plugin } from "vite";
import type { PoolOptions, PoolWorker, WorkerRequest } from "vitest/node";

type Listener = (argument: unknown) => void;

/** Limits on code that the person running it did not write. */
export interface Confinement {
  readonly execArgv: string[];
  readonly plugin: Plugin;
  /** Whether the test process may make a remote call of this name to Vitest. */
  allowsCall(name: string): boolean;
}

/** Vitest's own forked worker, in a process that can be killed whatever it is doing. */
export class KillableWorker implements PoolWorker {
  readonly name = "corolings";
  /** The start of the process's error output, which is where V8 explains a crash. */
  lastWords = "";
  readonly #process: ChildProcess;
  #hasWork = false;
  #doomed = false;

  constructor(
    { distPath, env, execArgv }: PoolOptions,
    readonly confinement?: Confinement,
  ) {
    const child = fork(join(distPath, "workers/forks.js"), {
      env,
      execArgv: [...(confinement?.execArgv ?? []), ...execArgv],
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      serialization: "advanced",
    });
    child.stderr?.on("data", (chunk) => {
      if (this.lastWords.length < 10_000) this.lastWords += chunk;
    });
    const killOnExit = (): boolean => child.kill("SIGKILL");
    process.on("exit", killOnExit);
    child.on("exit", () => process.off("exit", killOnExit));
    this.#process = child;
  }

  get isBeingDebugged(): boolean {
    return this.lastWords.includes("Debugger attached.");
  }

  kill(): void {
    this.#doomed = true;
    // Vitest would wait a minute for the greeting of a worker that died while starting.
    if (this.#hasWork) this.#process.kill("SIGKILL");
  }

  send(request: WorkerRequest): void {
    if (request.type === "stop") {
      // Answered on its behalf: the reader's leftover code may never let it reply.
      this.#process.emit("message", { __vitest_worker_response__: true, type: "stopped" });
      return;
    }
    this.#hasWork ||= request.type === "run";
    if (this.#doomed) this.kill();
    // A failed send means that the process has died, which Vitest hears of through "exit".
    this.#process.send(request, () => {});
  }

  on(event: string, listener: Listener): void {
    this.#process.on(event, listener);
  }

  off(event: string, listener: Listener): void {
    this.#process.off(event, listener);
  }

  deserialize(data: unknown): unknown {
    const call = (data as { m?: string } | undefined)?.m;
    if (call !== undefined && this.confinement?.allowsCall(call) === false) {
      this.kill();
      return {};
    }
    return data;
  }

  async start(): Promise<void> {}

  async stop(): Promise<void> {
    this.#process.kill("SIGKILL");
  }
}
