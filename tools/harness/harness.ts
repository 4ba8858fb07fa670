import { subscribe } from "node:diagnostics_channel";
import type { Advice, Adviser } from "./advice.ts";
import { Guard } from "./guard.ts";
import { OutputCap } from "./output.ts";

/** Identifies one input of one property in a test. */
export interface Replay {
  /** Which of the test's properties, counting from 1. */
  readonly property: number;
  /** fast-check's route to the input, through generating and shrinking. */
  readonly path: string;
}

export interface Harness {
  readonly guard: Guard;
  readonly output: OutputCap;
  /** Whether a test in the current file has failed. Only the first failure is worth shrinking. */
  hasFailed: boolean;
  /** Set when nobody will read the failure. */
  neverShrinks?: boolean;
  /** How many properties the current test has begun. */
  properties: number;
  /** If set, that input is the only one to be run. */
  replay?: Replay;
  /** The rule that the current test is trying. */
  rule?: Advice["rule"];
  /** Those of the current file. */
  advisers: Adviser[];
}

declare global {
  /** What instrumented code reports to. */
  var __guard: Guard;
  var __harness: Harness | undefined;
}

function install(): Harness {
  const guard = new Guard(Number(process.env.COROLINGS_CPU_MS));
  globalThis.__guard = guard;

  subscribe("corolings:todo", (error) => guard.fail(error as Error));
  process.exit = (code) => {
    guard.stop(`process.exit(${code ?? ""}) would end the tests too. Return or throw.`);
    throw guard.fault;
  };
  const stray = (how: string) => (thrown: unknown) => {
    const error = new Error(`${how}: ${String(thrown)}`);
    guard.fail(Object.assign(error, { name: "Stray", stack: (thrown as Error)?.stack ?? "" }));
  };
  process.on("uncaughtException", stray("A callback threw, with nobody to catch it"));
  process.on("unhandledRejection", stray("A promise was rejected, with nobody to handle it"));

  return { guard, output: new OutputCap(), hasFailed: false, properties: 0, advisers: [] };
}

/** One per process, though this module is evaluated again for every test file. */
export function harness(): Harness {
  globalThis.__harness ??= install();
  return globalThis.__harness;
}
