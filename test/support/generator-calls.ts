import fc from "fast-check";
import { type Note, narrator, outcome, phrase, type Step, show } from "./steps.ts";

export type Call = readonly [method: "next" | "return" | "throw", argument?: unknown];

export const NEXT: Call = ["next"];
export const nexts = (count: number): Call[] => Array(count).fill(NEXT);

/** Mostly plain resumes, since the interesting stops are the ones that arrive late. */
export function generatorCalls(returned: unknown, maxLength = 10): fc.Arbitrary<Call[]> {
  const calls: Call[] = [...nexts(4), ["next", 5], ["return", returned], ["throw", "oops"]];
  return fc.array(fc.constantFrom(...calls), { maxLength, size: "max" });
}

export const isWellFormed = (result: any): boolean =>
  typeof result?.done === "boolean" && "value" in result;

/** A well-formed result in the words of the body, and anything else just as it came. */
function inWords(result: any): unknown {
  if (!isWellFormed(result)) return result;
  const value = typeof result.value === "string" ? `'${result.value}'` : show(result.value);
  return phrase(`${result.done ? "done, with" : "yields"} ${value}`);
}

/** Makes the calls on a new generator. Each step gives the result, after any effects on the way. */
export function drive(
  create: (note: Note) => any,
  calls: readonly Call[],
  afterEach?: (result: unknown) => void,
): Step[] {
  const { note, tell } = narrator();
  const generator = create(note);
  return calls.map(([method, ...argument]) => {
    const result = outcome(() => generator[method](...argument));
    afterEach?.(result);
    return tell(`${method}(${argument.map(show)})`, inWords(result));
  });
}
