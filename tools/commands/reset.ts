import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Backups } from "../workbook/backups.ts";
import { absolute, ROOT } from "../workbook/paths.ts";
import { findPlaces } from "../workbook/places.ts";
import { stubOf } from "../workbook/stub.ts";
import { readTextIfPresent } from "../workbook/text.ts";
import { UsageError } from "../workbook/usage.ts";

export async function reset(words: string[]): Promise<number> {
  if (words.length === 0) {
    throw new UsageError("Say what to reset: an exercise (npm run reset 3.2) or a chapter.");
  }
  const backups = new Backups(ROOT);
  for (const exercise of findPlaces(words)) {
    const stub = await stubOf(exercise);
    if (readTextIfPresent(exercise.file)?.trimEnd() === stub.trimEnd()) {
      console.log(`${exercise.file} is already a fresh stub.`);
      continue;
    }
    const file = absolute(exercise.file);
    if (existsSync(file)) console.log(`Your version is kept in ${backups.keep(exercise.file)}`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, stub);
    console.log(`${exercise.file} is a fresh stub again.`);
  }
  return 0;
}
