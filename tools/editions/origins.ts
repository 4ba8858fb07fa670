import type { Exercise } from "../workbook/catalog.ts";
import { readText } from "../workbook/text.ts";
import { loosely } from "./merge.ts";

export const STUB_HISTORY = "tools/editions/stubs.json";

/** For each exercise's file, every stub that it has had, the newest first. */
export type StubHistory = Record<string, string[]>;

let history: StubHistory | undefined;

export function pastStubsOf({ file }: Pick<Exercise, "file">): string[] {
  history ??= JSON.parse(readText(STUB_HISTORY)) as StubHistory;
  return history[file] ?? [];
}

/** Shorter lines, such as a closing bracket, turn up in any answer. */
const TELLING_LENGTH = 6;

const tellingLines = (text: string): Set<string> =>
  new Set(
    text
      .split("\n")
      .map(loosely)
      .filter(({ length }) => length >= TELLING_LENGTH),
  );

/** The stub that a file most likely began as: the first of those that have most lines in it. */
export function originOf(source: string, stubs: readonly string[]): string {
  const lines = tellingLines(source);
  const scores = stubs.map(
    (stub) => [...tellingLines(stub)].filter((line) => lines.has(line)).length,
  );
  return stubs[scores.indexOf(Math.max(...scores))];
}
