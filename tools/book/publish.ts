import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { EXERCISES } from "../workbook/catalog.ts";
import { UsageError } from "../workbook/usage.ts";
import { buildSite } from "./site.ts";
import { freshTraces } from "./traces.ts";

/** Marks a folder as ours to write over. */
const MARKER = ".corolings-book";

/** Writes the static site. It is made from the reference and fresh stubs, so it gives away no one's work. */
export async function publish(folder: string): Promise<void> {
  if (existsSync(folder) && readdirSync(folder).length > 0 && !existsSync(join(folder, MARKER))) {
    throw new UsageError(`${folder} is not empty, and was left alone. Name a new or empty folder.`);
  }
  const write = (address: string, content: string | Uint8Array): void => {
    mkdirSync(dirname(join(folder, address)), { recursive: true });
    writeFileSync(join(folder, address), content);
  };
  write(MARKER, "");
  for (const [address, content] of await buildSite(false)) write(address, content);

  console.log(`Tracing ${EXERCISES.length} exercises…`);
  for (const [address, trace] of await freshTraces(EXERCISES)) write(address, trace);
}
