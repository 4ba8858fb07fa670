import fc from "fast-check";
import { compileWith } from "../../kit/compiler/compile.ts";
import type { Passes } from "../../kit/compiler/passes.ts";
import { taughtIn } from "./advice.ts";
import { runAsync, runGenerator } from "./compiled.ts";
import { Comparison, type Suspect } from "./compiler/evidence.ts";
import { record } from "./compiler/recorder.ts";
import { type Call, generatorCalls, NEXT } from "./generator-calls.ts";
import { programs, type Topic } from "./programs.ts";
import { forAll } from "./property.ts";

// Holds a table of passes to the engine, which runs the same source uncompiled.

const STRICT = '"use strict";\n';
/** Each reply is different, so that a value which goes astray can be recognised. */
const REPLIES: Call[] = [NEXT, ...[10, 20, 30, 40, 50, 60, 70].map((n): Call => ["next", n])];

const ANY_PROGRAM = taughtIn(
  "17.1",
  "Compiled code gives the same values and has the same effects, in the same order, as under V8.",
);

const wrap =
  (heading: string) =>
  (lines: string | string[], after = "") =>
    [heading, ...[lines].flat().map((line) => `  ${line}`), `}${after && `\n${after}`}`].join("\n");

/** The source of `program(a)`, from the lines of its body and anything that follows it. */
export const generatorOf = wrap("function* program(a) {");
export const asyncOf = wrap("async function program(a) {");

/** The checks for one table of passes. `usual` are the suspects that fit any of its failures. */
export function likeV8(passes: Passes, ...usual: Suspect[]) {
  function prepare(source: string, suspects: Suspect[], given = source) {
    const wording = { given, expectedFrom: "V8" };
    const comparison = new Comparison(record(passes), wording, [...usual, ...suspects]);
    const compile = (table) => compileWith(table, source, { sourceType: "module" }).code;
    return { comparison, code: STRICT + comparison.compile(compile) };
  }

  /** Compiles once, and returns a check to make for each list of calls. */
  function generator(source: string, suspects: Suspect[] = [], given?: string) {
    const { comparison, code } = prepare(source, suspects, given);
    return (calls: Call[] = REPLIES): void => {
      const yours = comparison.attempt(() => runGenerator(code, calls));
      comparison.expect(yours, runGenerator(STRICT + source, calls));
    };
  }

  async function expectAsync(source: string, suspects: Suspect[] = [], given?: string) {
    const { comparison, code } = prepare(source, suspects, given);
    const expected = await runAsync(STRICT + source);
    comparison.expect(await comparison.attempt(() => runAsync(code)), expected);
  }

  return {
    generator,
    expectAsync,
    compiled: (source: string): string => prepare(source, []).code,
    expectBody: (lines: string | string[], ...suspects: Suspect[]): void =>
      generator(generatorOf(lines), suspects)(),

    /** For generated generators that use what the chapter has taught as far as `topic`. */
    expectAny(topic: Topic): Promise<void> {
      const inputs = fc.tuple(programs(topic), generatorCalls("stop"));
      const property = { inputs, runs: 15, given: ([source]) => source, rule: ANY_PROGRAM };
      return forAll(property, ([source, calls]) => generator(source, [], "")(calls));
    },

    expectAnyAsync(): Promise<void> {
      const inputs = programs("iteration", "await");
      const property = { inputs, runs: 15, given: (source) => source, rule: ANY_PROGRAM };
      return forAll(property, (source) => expectAsync(source, [], ""));
    },
  };
}
