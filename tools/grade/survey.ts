import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import { absolute } from "../workbook/paths.ts";
import { type Entry, type Folder, openZip } from "./entries.ts";
import { isChapter, isLitter, readWork, type Work } from "./work.ts";

/** What was found in one entry. A zip stands as a folder, named without its ending. */
export interface Finding {
  readonly name: string;
  /** Set if it is a chapters folder. */
  readonly work?: Work;
  /** Why what may be somebody's work cannot be read. */
  readonly problem?: string;
  /** Why it is nobody's work. */
  readonly passedOver?: string;
  readonly children: Finding[];
}

const MAX_DEPTH = 10;
const ZIP = /\.zip$/i;
const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz|bz2|xz)$/i;
/** These have folders named for chapters too, and none of them holds answers to be graded. */
const LOOKALIKE = /^(solutions|test)$/i;
const WORKBOOKS_OWN = /^(solutions|test|kit|tools|docs|tracks)$/i;
const NEVER_WORK = /^(node_modules|backups)$/;
const OUR_OWN = ["chapters", "solutions"].map((top) => realpathSync.native(absolute(top)));

export const within = (finding: Finding): Finding[] => [
  finding,
  ...finding.children.flatMap(within),
];
export const worksIn = (finding: Finding): Finding[] => within(finding).filter(({ work }) => work);

const passOver = (name: string, passedOver: string): Finding => ({
  name,
  passedOver,
  children: [],
});

interface Position {
  /** The real paths of the folders above, outermost first, with a gap for each in a zip. */
  readonly above: (string | undefined)[];
  readonly siblings: Entry[];
}

async function surveyChildren(entries: Entry[], above: Position["above"]): Promise<Finding[]> {
  // A student may be called "test", but not inside a workbook.
  const isWorkbook = entries.some(({ name }) => /^(package|\.corolings)\.json$/.test(name));
  const children: Finding[] = [];
  for (const entry of entries.toSorted((a, b) =>
    a.name.localeCompare(b.name, "en", { numeric: true }),
  )) {
    const { name } = entry;
    if (name.startsWith(".")) children.push(passOver(name, "is hidden"));
    else if (isChapter(entry)) children.push(passOver(name, "is a chapter with no name on it"));
    else if (NEVER_WORK.test(name) || (isWorkbook && WORKBOOKS_OWN.test(name))) {
      children.push(passOver(name, "is part of a workbook"));
    } else children.push(await survey(entry, { above, siblings: entries }));
  }
  return children;
}

async function surveyFolder(folder: Folder, { above, siblings }: Position): Promise<Finding> {
  const { name, realPath } = folder;
  if (above.length >= MAX_DEPTH) return passOver(name, "lies too deep");
  if (realPath && above.includes(realPath))
    return passOver(name, "is a link to a folder around it");
  const entries = folder.list().filter((entry) => !isLitter(entry));
  const hasChapters = entries.some(isChapter);
  const isNamedChapters = /^chapters$/i.test(name);
  const children =
    hasChapters && isNamedChapters ? [] : await surveyChildren(entries, [...above, realPath]);
  // One chapter that strayed into a class does not make the class a chapters folder.
  if (!hasChapters || children.flatMap(worksIn).length > 0) return { name, children };

  if (LOOKALIKE.test(name)) return passOver(name, "is not a chapters folder");
  const parent = above.at(-1);
  if (parent && realPath && OUR_OWN.includes(realPath) && dirname(realPath) !== parent) {
    throw new Error("it is a link into your own workbook");
  }
  const work = await readWork(folder, siblings, isNamedChapters ? parent : undefined);
  return { name, work, children: [] };
}

/** Looks through an entry, its zips and its links, and reads every chapters folder that it finds. */
export async function survey(
  entry: Entry,
  position: Position = { above: [], siblings: [] },
): Promise<Finding> {
  const here = { name: entry.name, children: [] };
  if (entry.kind === "broken link")
    return { ...here, problem: `${entry.name} is a link to nothing.` };
  try {
    if (entry.kind === "folder") return await surveyFolder(entry, position);
    if (ZIP.test(entry.name))
      return await openZip(entry, (folder) => surveyFolder(folder, position));
  } catch (error) {
    const name = entry.name.replace(ZIP, "");
    return { ...here, name, problem: `${entry.name} cannot be read: ${(error as Error).message}.` };
  }
  return OTHER_ARCHIVE.test(entry.name)
    ? { ...here, problem: `${entry.name} is not a zip. Unpack it first.` }
    : passOver(entry.name, "is not a folder or a zip");
}
