import { readdirSync } from "node:fs";
import { absolute } from "./paths.ts";

/** Paths here and in `Exercise` are relative to the workbook's root. */
export interface Chapter {
  readonly number: number;
  /** For example "03-generators". */
  readonly folder: string;
  readonly exercises: Exercise[];
}

export interface Exercise {
  /** For example "3.2". */
  readonly id: string;
  /** For example "2-cleanup". */
  readonly name: string;
  readonly chapter: Chapter;
  /** The file that the reader edits. */
  readonly file: string;
  readonly solution: string;
  readonly test: string;
  readonly mistakes: string;
  /** Where a right answer of another shape is kept, if there is one. */
  readonly answer: string;
}

function numberedEntries(folder: string): string[] {
  return readdirSync(absolute(folder))
    .filter((entry) => /^\d+-[\w-]+(\.ts)?$/.test(entry))
    .sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
}

function readChapter(folder: string): Chapter {
  const chapter: Chapter = { number: Number.parseInt(folder, 10), folder, exercises: [] };
  for (const entry of numberedEntries(`solutions/${folder}`)) {
    const name = entry.replace(/\.ts$/, "");
    chapter.exercises.push({
      id: `${chapter.number}.${Number.parseInt(name, 10)}`,
      name,
      chapter,
      file: `chapters/${folder}/${name}.ts`,
      solution: `solutions/${folder}/${name}.ts`,
      test: `test/${folder}/${name}.test.ts`,
      mistakes: `test/${folder}/${name}.mistakes.ts`,
      answer: `test/${folder}/${name}.answer.ts`,
    });
  }
  return chapter;
}

// solutions/ is the manifest, so a file that the reader deletes or renames is still an exercise.
export const CHAPTERS: readonly Chapter[] = numberedEntries("solutions").map(readChapter);
export const EXERCISES: readonly Exercise[] = CHAPTERS.flatMap((chapter) => chapter.exercises);

export function exerciseWithFile(file: string): Exercise | undefined {
  return EXERCISES.find((exercise) => exercise.file === file);
}

export function exerciseWithId(id: string): Exercise | undefined {
  return EXERCISES.find((exercise) => exercise.id === id);
}

export function chaptersOf(exercises: readonly Exercise[]): Chapter[] {
  return [...new Set(exercises.map((exercise) => exercise.chapter))];
}
