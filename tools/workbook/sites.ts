import { exerciseWithFile } from "./catalog.ts";
import type { Reader } from "./imports.ts";
import { cutHoles, isBugHunt } from "./stub.ts";
import { readText } from "./text.ts";

/** The file and the line of a site, which is written "file:line". */
export function splitSite(site: string): [file: string, line: number] {
  const at = site.lastIndexOf(":");
  return [site.slice(0, at), Number(site.slice(at + 1))];
}

export function codeAt(site: string, read: Reader): string {
  const [file, line] = splitSite(site);
  return read(file)?.split("\n")[line - 1]?.trim() ?? "";
}

/** Whether a line came with the stub, and so is not at fault. In a bug hunt, any line may be. */
export function isGivenCode(site: string, read: Reader): boolean {
  const [file, line] = splitSite(site);
  const exercise = exerciseWithFile(file);
  if (!exercise || isBugHunt(exercise)) return false;
  // With its neighbours, since the reader may well write a line that the stub has elsewhere.
  const around =
    read(file)
      ?.split("\n")
      .slice(Math.max(line - 2, 0), line + 1) ?? [];
  return cutHoles(readText(exercise.solution)).includes(around.join("\n"));
}
