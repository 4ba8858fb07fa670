// @ts-check
import { readFileSync } from "node:fs";

/**
 * @param {string} version
 * @param {string} range As in package.json: alternatives such as `^20.19` and `>=24`, joined by `||`.
 */
export function isSupported(version, range) {
  const [major, minor] = version.split(".").map(Number);
  return range.split("||").some((alternative) => {
    const [leastMajor, leastMinor = 0] = alternative
      .replace(/[^\d.]/g, "")
      .split(".")
      .map(Number);
    if (major === leastMajor) return minor >= leastMinor;
    return major > leastMajor && alternative.includes(">=");
  });
}

export function refuseUnsupportedNode() {
  const { engines } = JSON.parse(
    readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
  );
  if (isSupported(process.versions.node, engines.node)) return;
  const needed = engines.node
    .replace(/\^(\d+)\.(\d+)/g, "$1 (from $1.$2)")
    .replace(/>=(\d+)/, "or $1 and later")
    .replace(/ \|\|/g, ",");
  console.error(`corolings needs Node ${needed}, and this is ${process.version}: see nodejs.org.`);
  process.exit(1);
}
