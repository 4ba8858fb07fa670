import { setTimeout } from "node:timers/promises";
import { relaunch } from "../startup/relaunch.mjs";
import { ROOT } from "../workbook/paths.ts";
import { stampOfWorkbook } from "../workbook/stamps.ts";

/** An update writes its files one straight after another, so this much quiet means that it is over. */
const QUIET_MS = 1000;

/** How often to look for changes other than a save. */
export const LOOK_AROUND_MS = 1000;

/** Whether this process has taken the place of one that an update outdated. */
export const isRestart = Boolean(process.env.COROLINGS_RESTARTED);

/** Runs the same command on the updated workbook, and gives its exit code. */
export async function restartOnceUpdated(): Promise<number> {
  console.log("The workbook has been updated. Starting again with its new tests…");
  for (let seen = ""; seen !== stampOfWorkbook(); await setTimeout(QUIET_MS)) {
    seen = stampOfWorkbook();
  }
  return relaunch(ROOT, { COROLINGS_RESTARTED: "1" });
}
