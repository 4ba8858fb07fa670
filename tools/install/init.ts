import { readdirSync, statSync } from "node:fs";
import { UsageError } from "../workbook/usage.ts";
import { thisEdition } from "./edition.ts";
import { NO_RECEIPT, RECEIPT_FILE } from "./receipt.ts";
import { sync } from "./sync.ts";

export async function init(words: string[]): Promise<number> {
  if (words.length !== 1 || /^(-|$)/.test(words[0])) {
    throw new UsageError("Say where the workbook should go: corolings init <folder>");
  }
  const [folder] = words;
  const existing = statSync(folder, { throwIfNoEntry: false });
  if (existing && !existing.isDirectory())
    throw new UsageError(`${folder} is a file, not a folder.`);
  const entries = existing ? readdirSync(folder) : [];
  if (entries.length > 0) {
    const advice = entries.includes(RECEIPT_FILE)
      ? "It holds a workbook, which corolings update will complete or update."
      : "Name a new or empty folder.";
    throw new UsageError(`${folder} is not empty, and was left alone. ${advice}`);
  }

  sync(folder, NO_RECEIPT, await thisEdition(), () => {});
  const typed = /^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`;
  console.log(`Your workbook is ready. To begin:\n\n  cd ${typed}\n  node . start`);
  return 0;
}
