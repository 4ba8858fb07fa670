import type { TestUserConfig } from "vitest/node";
import type { Wiring } from "../plugin/wiring.ts";
import { absolute } from "../workbook/paths.ts";

export const HEAP_LIMIT_MB = 1024;
export const SETUP_FILE = "tools/harness/setup.ts";

/** Multiplies every time limit. The reference cannot run away, so it is given far longer. */
export function patienceFor(wiring: Wiring): number {
  return (Number(process.env.COROLINGS_PATIENCE) || 1) * (wiring === "solutions" ? 10 : 1);
}

/** The Vitest settings that an exercise's tests need, however they are run. */
export function harnessOptions(wiring: Wiring): TestUserConfig {
  const patience = patienceFor(wiring);
  return {
    include: ["test/**/*.test.ts"],
    setupFiles: [absolute(SETUP_FILE)],
    testTimeout: 3000 * patience,
    execArgv: [`--max-old-space-size=${HEAP_LIMIT_MB}`],
    env: { COROLINGS_WIRING: wiring, COROLINGS_CPU_MS: `${2000 * patience}` },
  };
}

/** Adjusts those settings, to skip every test after the first that fails. */
export const untilFirstFailure =
  (...setupFiles: string[]) =>
  (usual: TestUserConfig): TestUserConfig => ({
    ...usual,
    setupFiles: [SETUP_FILE, "tools/harness/first-failure.ts", ...setupFiles].map(absolute),
  });
