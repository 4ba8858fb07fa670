import { realpathSync } from "node:fs";
import { formatStubChanges } from "../view/stub-changes.ts";
import { indent, plural } from "../view/style.ts";
import { EXERCISES, type Exercise, exerciseWithFile } from "../workbook/catalog.ts";
import { ROOT } from "../workbook/paths.ts";
import { UsageError } from "../workbook/usage.ts";
import { withBases } from "./bases.ts";
import { type Edition, thisEdition } from "./edition.ts";
import { type Receipt, readReceipt } from "./receipt.ts";
import { type Changes, type Conflict, sync } from "./sync.ts";

const nameOf = (path: string): string =>
  [exerciseWithFile(path)?.id, path].filter(Boolean).join("  ");

function describeChange({ file, test, solution }: Exercise, changed: Set<string>): string[] {
  const parts = Object.entries({ stub: file, tests: test, reference: solution })
    .filter(([, path]) => changed.has(path))
    .map(([part]) => part);
  return parts.length ? [`${nameOf(file)}: new ${parts.join(", ")}`] : [];
}

const describeConflict = ({ path, base, next }: Conflict): string =>
  `${nameOf(path)}\n${indent(formatStubChanges(base, next), 2)}\n`;

function printList(title: string, lines: string[], advice: string): void {
  if (lines.length) console.log(`\n${title}\n${indent(lines.join("\n"), 2)}\n${advice}`);
}

function report({ written, removed, merged, kept, conflicts, changedUpstream }: Changes): void {
  console.log(
    `Wrote ${plural(written.length, "file")}, removed ${removed.length}, merged changes into ` +
      `${merged.size}, and left ${kept.length} that you have edited.`,
  );
  const settled = kept.filter((path) => !conflicts.some((conflict) => conflict.path === path));
  printList(
    "These exercises of yours have changed upstream:",
    EXERCISES.filter(({ file }) => settled.includes(file)).flatMap((exercise) =>
      describeChange(exercise, changedUpstream),
    ),
    "npm test checks your answers again.",
  );
  printList(
    "The new given code has been merged into these files, around your own:",
    [...merged].map(([path, backup]) => `${nameOf(path)}\n  as it was: ${backup}`),
    "npm test checks them again.",
  );
  printList(
    "These files have changed upstream too, and still hold your version:",
    settled.filter((path) => changedUpstream.has(path) && !exerciseWithFile(path)),
    "To take the new version of one, move yours away and update again.",
  );
  printList(
    "These changes to given code conflict with your edits, so the files were left alone:",
    conflicts.map(describeConflict),
    "Make the changes by hand: take out the lines marked -, and put in those marked +.\n" +
      "Or start afresh with npm run reset, which keeps a backup.",
  );
  if (changedUpstream.has("CHANGELOG.md")) console.log("\nCHANGELOG.md says what is new.");
}

function refuseToGoBack(folder: string, receipt: Receipt, { version, files }: Edition): void {
  const order = version.localeCompare(receipt.edition, "en", { numeric: true });
  // Editions cut between two releases share a number, but no edition drops an exercise.
  const lacks = [...receipt.files.keys()].find(
    (path) => /^chapters\/[^/]+\/\d+-/.test(path) && !files.has(path),
  );
  if (order > 0 || (order === 0 && !lacks)) return;
  const why = order < 0 ? `${version} against ${receipt.edition}` : `it lacks ${lacks}`;
  throw new UsageError(
    `This edition is older than the one in ${folder} (${why}). Nothing was changed.\n` +
      "To use it anyway, make another workbook with corolings init.",
  );
}

export async function update(words: string[]): Promise<number> {
  if (words.length !== 1) throw new UsageError("Say which workbook: corolings update <folder>");
  const [folder] = words;
  const receipt = readReceipt(folder);
  if (realpathSync.native(folder) === realpathSync.native(ROOT)) {
    throw new UsageError(
      "This is the workbook's own copy of corolings, so it has nothing newer to offer.\n" +
        "Run the new one: npx --package <tarball> corolings update <folder>",
    );
  }
  const edition = await thisEdition();
  refuseToGoBack(folder, receipt, edition);
  sync(folder, withBases(folder, receipt), edition, report);
  return 0;
}
