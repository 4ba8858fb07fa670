import { EXERCISES, exerciseWithFile } from "../workbook/catalog.ts";
import { isScript } from "../workbook/imports.ts";

/**
 * Where an import of an exercise goes.
 * - `single`: the exercise under test is the reader's, and every other is the reference.
 * - `all`: every exercise is the reader's.
 * - `solutions`: every exercise is the reference.
 */
export type Wiring = "single" | "all" | "solutions";

export function wiringFromEnvironment(): Wiring {
  const wiring = process.env.COROLINGS_WIRING || "single";
  if (wiring === "single" || wiring === "all" || wiring === "solutions") return wiring;
  throw new Error(`COROLINGS_WIRING is "${wiring}". It can be single, all or solutions.`);
}

/** The file that `importer` gets when it asks for `target`, or nothing if that is no exercise. */
export function wire(wiring: Wiring, importer: string, target: string): string | undefined {
  const exercise = exerciseWithFile(target);
  if (!exercise) return undefined;
  const isYours = wiring === "all" || (wiring === "single" && importer === exercise.test);
  return isYours ? exercise.file : exercise.solution;
}

/** Whether a file is one that the tests are judging, and so runs under the guard. */
export function isSubject(wiring: Wiring, file: string): boolean {
  return wiring === "solutions"
    ? EXERCISES.some(({ solution }) => solution === file)
    : file.startsWith("chapters/") && isScript(file);
}
