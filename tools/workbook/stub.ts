import MagicString from "magic-string";
import type { ESTree } from "vite";
import type { Exercise } from "./catalog.ts";
import { changeFrom } from "./change.ts";
import { applyMistake, mistakesOf } from "./mistakes.ts";
import { parse } from "./syntax.ts";
import { readText, readTextIfPresent } from "./text.ts";
import { isFunction, walk } from "./walk.ts";

const TAG = /^ *\* @exercise (.+)\n/gm;
const REGION = /^( *)\/\/ #region exercise: (.+)\n([\s\S]*?)^ *\/\/ #endregion\n/gm;
const TODO_IMPORT = 'import { todo } from "../../kit/todo.ts";\n';

function functionBodies(program: ESTree.Program): ESTree.Span[] {
  const bodies: ESTree.Span[] = [];
  walk(program, (node) => {
    if (isFunction(node) && node.body?.type === "BlockStatement") bodies.push(node.body);
  });
  return bodies.sort((a, b) => a.start - b.start);
}

/** Replaces the marked parts of a solution with calls to `todo`. */
export function cutHoles(solution: string): string {
  const { program } = parse("solution.ts", solution);
  const bodies = functionBodies(program);
  const stub = new MagicString(solution);

  for (const { 0: tag, 1: task, index } of solution.matchAll(TAG)) {
    const body = bodies.find(({ start }) => start > index);
    if (!body) throw new Error(`No function follows "@exercise ${task}"`);
    const indent = " ".repeat(tag.indexOf("*") - 1);
    stub.remove(index, index + tag.length);
    stub.update(body.start, body.end, `{\n${indent}  todo(${JSON.stringify(task)});\n${indent}}`);
  }
  for (const { 0: region, 1: indent, 2: task, index } of solution.matchAll(REGION)) {
    const runs = bodies.some(({ start, end }) => start < index && index < end);
    const marker = runs ? `todo(${JSON.stringify(task)});` : `// TODO: ${task}`;
    stub.update(index, index + region.length, `${indent}${marker}\n`);
  }

  const firstImport = program.body.find(({ type }) => type === "ImportDeclaration");
  if (firstImport) stub.appendLeft(firstImport.start, TODO_IMPORT);
  else stub.prepend(`${TODO_IMPORT}\n`);
  return stub.toString();
}

/** The reference as a reader should see it: with the marks taken out and the code left in. */
export function referenceOf(exercise: Exercise): string {
  return readText(exercise.solution).replace(TAG, "").replace(REGION, "$3");
}

/** A solution with nothing marked is a bug hunt. */
export function isBugHunt(exercise: Exercise): boolean {
  return referenceOf(exercise) === readText(exercise.solution);
}

export async function stubOf(exercise: Exercise): Promise<string> {
  const solution = readText(exercise.solution);
  if (!isBugHunt(exercise)) return cutHoles(solution);
  const [planted] = await mistakesOf(exercise);
  return applyMistake(solution, planted);
}

/** Whether the reader has changed the code in their file, or renamed or deleted it. */
export async function isEdited(exercise: Exercise): Promise<boolean> {
  const source = readTextIfPresent(exercise.file);
  return source === undefined || changeFrom(await stubOf(exercise), source) === "code";
}
