import { spawnSync } from "node:child_process";

export const isGitBash = Boolean(process.env.MSYSTEM);

function stty(...settings: string[]): string {
  return spawnSync("stty", settings, { stdio: ["inherit", "pipe"], encoding: "utf8" }).stdout ?? "";
}

/**
 * To Node, Git Bash's window can look like a pair of pipes. Its own programs know better, so they
 * do what a terminal's driver would. Returns whether there was such a window.
 */
export function adoptGitBash(): boolean {
  if (!isGitBash) return false;
  if (spawnSync("sh", ["-c", "test -t 0 && test -t 1"], { stdio: "inherit" }).status !== 0) {
    return false;
  }
  const [rows, columns] = stty("size").split(" ").map(Number);
  const asFound = stty("-g").trim();
  const setRawMode = (isRaw: boolean): NodeJS.ReadStream => {
    stty(...(isRaw ? ["-icanon", "-echo", "-isig"] : [asFound]));
    return process.stdin;
  };
  Object.assign(process.stdin, { isTTY: true, setRawMode });
  Object.assign(process.stdout, { isTTY: true, rows, columns });
  return true;
}
