import { structuredPatch } from "diff";
import { colour, inert } from "./style.ts";

const PAINTS: Record<string, (line: string) => string> = { "+": colour.green, "-": colour.red };

/** What changed from one stub to another. Neither holds an answer, so this gives none away. */
export function formatStubChanges(before: string, after: string): string {
  const { hunks } = structuredPatch("", "", before, after, "", "", { context: 2 });
  const paint = (line: string): string => PAINTS[line[0]]?.(inert(line)) ?? inert(line);
  return hunks.map(({ lines }) => lines.map(paint).join("\n")).join(`\n${colour.dim("⋮")}\n`);
}
