import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { EXERCISES } from "../workbook/catalog.ts";
import { absolute } from "../workbook/paths.ts";
import { stubOf } from "../workbook/stub.ts";
import { readText } from "../workbook/text.ts";

export interface ShippedFile {
  readonly bytes: Uint8Array;
  readonly mode: number;
  /** Whether readers are expected to edit it, so that updates are merged in. */
  readonly isMerged?: boolean;
}

export interface Edition {
  readonly version: string;
  /** Every file of a fresh workbook, by its path from the root. */
  readonly files: Map<string, ShippedFile>;
}

function filesUnder(path: string): string[] {
  if (!statSync(absolute(path)).isDirectory()) return [path];
  return readdirSync(absolute(path))
    .filter((name) => name !== "node_modules")
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

const shipped = (path: string): ShippedFile => ({
  bytes: readFileSync(absolute(path)),
  mode: statSync(absolute(path)).mode | 0o200,
  isMerged: path === "package.json" || path.endsWith("/demo.ts"),
});

/** This copy, with fresh stubs in place of whatever answers its owner has written. */
export async function thisEdition(): Promise<Edition> {
  const manifest: { version: string; files: string[] } = JSON.parse(readText("package.json"));
  const tops = [
    "package.json",
    "README.md",
    "LICENSE",
    ...manifest.files.filter((top) => !/^(!|\.packed)/.test(top)),
  ];
  const paths = tops.flatMap(filesUnder);
  const files = new Map(paths.map((path) => [path, shipped(path)]));

  for (const name of JSON.parse(readText("tools/install/unpackable.json")) as string[]) {
    files.set(name, shipped(existsSync(absolute(name)) ? name : `.packed/${name}.txt`));
  }
  for (const exercise of EXERCISES) {
    const bytes = Buffer.from(await stubOf(exercise));
    files.set(exercise.file, { bytes, mode: 0o644, isMerged: true });
  }
  return { version: manifest.version, files };
}
