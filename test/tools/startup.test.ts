import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { needsInstall } from "../../tools/startup/dependencies.mjs";
import { isSupported } from "../../tools/startup/node.mjs";
import { readText } from "../../tools/workbook/text.ts";

test("the Nodes that are let in are those that the packages support", () => {
  const { engines } = JSON.parse(readText("package.json"));
  const good = ["20.19.0", "20.20.2", "22.13.0", "24.0.0", "25.1.0", "26.0.0"];
  const bad = ["16.20.0", "18.20.5", "20.18.3", "21.7.0", "22.12.0", "23.11.0"];
  expect([...good, ...bad].filter((version) => isSupported(version, engines.node))).toEqual(good);
});

test("packages are installed when one is missing or an update wants another, and only then", () => {
  const root = mkdtempSync(join(tmpdir(), "corolings-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path, value) => writeFileSync(join(root, path), JSON.stringify(value));
  const lock = (version) => ({ packages: { "node_modules/a": { version } } });
  write("package.json", { dependencies: { a: "*" } });
  write("package-lock.json", lock("1.0.0"));
  expect(needsInstall(root)).toBe(true);
  mkdirSync(join(root, "node_modules/a"), { recursive: true });
  expect(needsInstall(root)).toBe(false);
  write("node_modules/.package-lock.json", lock("1.0.0"));
  expect(needsInstall(root)).toBe(false);
  write("package-lock.json", lock("1.1.0"));
  expect(needsInstall(root)).toBe(true);
});
