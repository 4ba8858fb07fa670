// @ts-check
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

/**
 * Hands the terminal to a new process for the same command, and gives its exit code.
 * @param {string} root
 * @param {Record<string, string>} environment
 * @returns {Promise<number>}
 */
export async function relaunch(root, environment) {
  const child = spawn(
    process.execPath,
    [...process.execArgv, join(root, "tools/corolings.mjs"), ...process.argv.slice(2)],
    { stdio: "inherit", env: { ...process.env, ...environment } },
  );
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
    process
      .removeAllListeners(signal)
      .on(signal, () => child.kill(process.platform === "win32" ? undefined : signal));
  }
  const [code] = await once(child, "exit");
  return code ?? 1;
}
