import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import type { ParseResult } from "vite";
import { EXERCISES, type Exercise, exerciseWithFile } from "../workbook/catalog.ts";
import { filesOfAnswer, type Reader } from "../workbook/imports.ts";
import { lineAt } from "../workbook/lines.ts";
import { absolute } from "../workbook/paths.ts";
import { parse } from "../workbook/syntax.ts";
import { describeBadEncoding, readText } from "../workbook/text.ts";

/** Why a file cannot be tested at all. `site` is "file:line". */
export interface Obstacle {
  readonly message: string;
  readonly site?: string;
}

const MAX_CHARACTERS = 200_000;

const startAgain = ({ id }: Exercise): string => `npm run reset ${id} gives you a fresh stub.`;

function describeMissing(exercise: Exercise): string {
  const folder = posix.dirname(exercise.file);
  const [number, words] = [Number.parseInt(exercise.name, 10), exercise.name.replace(/^\d+-/, "")];
  const strays = (existsSync(absolute(folder)) ? readdirSync(absolute(folder)) : []).filter(
    (name) => Number.parseInt(name, 10) === number || name.toLowerCase().includes(words),
  );
  const guess = strays.length ? ` (to ${strays.join(" or ")}?)` : "";
  const renamed = `If you renamed it${guess}, change the name back.\n`;
  return `${exercise.file} is missing.\n${renamed}${startAgain(exercise)}`;
}

/** What stops a file from being parsed at all. */
export function inspectText(file: string, source: string | undefined): Obstacle | undefined {
  const exercise = exerciseWithFile(file);
  if (source === undefined) {
    return { message: exercise ? describeMissing(exercise) : `${file} is missing.` };
  }
  if (exercise && source.trim() === "") {
    return { message: `${file} is empty.\n${startAgain(exercise)}` };
  }
  const badEncoding = describeBadEncoding(file, source);
  if (badEncoding) return { message: badEncoding };
  if (source.length > MAX_CHARACTERS) {
    return { message: `${file} is too long: the limit is ${MAX_CHARACTERS} characters.` };
  }
  return undefined;
}

function exportedValues({ module }: ParseResult): (string | null)[] {
  const entries = module.staticExports.flatMap((statement) => statement.entries);
  return entries.filter((entry) => !entry.isType).map((entry) => entry.exportName.name);
}

function findMissingExport(exercise: Exercise, parsed: ParseResult): Obstacle | undefined {
  const present = exportedValues(parsed);
  // `export *` has no name, and may supply anything.
  if (present.includes(null)) return undefined;
  const required = exportedValues(parse(exercise.solution, readText(exercise.solution)));
  const missing = required.filter((name) => name !== null && !present.includes(name));
  if (missing.length === 0) return undefined;
  return {
    message:
      `${exercise.file} does not export ${missing.join(" or ")}.\n` +
      "The tests import by name, so keep the stub's names and each `export` keyword.",
  };
}

function findForbiddenImport(exercise: Exercise, read: Reader): Obstacle | undefined {
  const notEarlier = EXERCISES.slice(EXERCISES.indexOf(exercise));
  for (const { file, imports } of filesOfAnswer(exercise.file, read)) {
    for (const { target, line, isTypeOnly } of imports) {
      const path = target.toLowerCase();
      const reason = path.startsWith("solutions/")
        ? "which is the reference"
        : /^(test|tools)\//.test(path)
          ? "which belongs to the tests"
          : !isTypeOnly &&
            notEarlier.some((other) => other.file === path) &&
            "which is not an earlier exercise";
      if (!reason) continue;
      return {
        message:
          `This imports ${target}, ${reason}.\n` +
          "An answer can import kit/, earlier exercises in chapters/, and helper files of your own.",
        site: `${file}:${line}`,
      };
    }
  }
  return undefined;
}

function findMissingImport(exercise: Exercise, read: Reader): Obstacle | undefined {
  for (const { file, imports } of filesOfAnswer(exercise.file, read)) {
    const missing = imports.find(
      ({ target, isTypeOnly }) =>
        !isTypeOnly && !exerciseWithFile(target) && read(target) === undefined,
    );
    if (!missing) continue;
    return {
      message: `This imports ${missing.target}, and there is no such file. Capitals count.`,
      site: `${file}:${missing.line}`,
    };
  }
  return undefined;
}

function findConflict(file: string, source: string): Obstacle | undefined {
  const offset = source.search(/^<{7} /m);
  if (offset < 0) return undefined;
  return {
    message:
      "You and an update both changed these lines, so git has left both versions in the file.\n" +
      "Keep the lines that you want, and delete those with <<<<<<<, ======= and >>>>>>>.",
    site: `${file}:${lineAt(source, offset)}`,
  };
}

export function inspectSyntax(
  file: string,
  source: string,
  parsed: ParseResult,
  read: Reader,
): Obstacle | undefined {
  const [error] = parsed.errors;
  if (error) {
    // With two labels, the parser marks an earlier declaration or bracket and then the fault.
    const offset = Math.max(0, ...error.labels.map(({ start }) => start));
    const advice = error.helpMessage ?? "If that line looks right, check the brackets above it.";
    return (
      findConflict(file, source) ?? {
        message: `Syntax error: ${error.message}\n${advice}`,
        site: `${file}:${lineAt(source, offset)}`,
      }
    );
  }
  const exercise = exerciseWithFile(file);
  return (
    exercise &&
    (findForbiddenImport(exercise, read) ??
      findMissingImport(exercise, read) ??
      findMissingExport(exercise, parsed))
  );
}
