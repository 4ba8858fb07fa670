// Generated bodies that await native promises, as coroutines and as async functions.

import fc from "fast-check";
import { coAwait, coReturn } from "../../kit/cpp/keywords.ts";
import { step, threw } from "../support/steps.ts";

export const programs = fc.record({
  operands: fc.array(fc.constantFrom("resolves", "rejects"), { maxLength: 3 }),
  catches: fc.boolean(),
  cleanUp: fc.constantFrom("ends", "throws"),
});

const operandOf = (kind, at) => (kind === "resolves" ? Promise.resolve(at) : Promise.reject(at));
const cleanUpAs = (cleanUp) => {
  if (cleanUp === "throws") throw "from the clean-up";
};

export async function settled(thenable) {
  const result = await thenable.then(undefined, threw);
  return step("the result", result);
}

export const runAs =
  ({ returning }, type) =>
  ({ operands, catches, cleanUp }) =>
    settled(
      returning(type, function* () {
        const values: unknown[] = [];
        try {
          for (const [at, kind] of operands.entries()) {
            values.push(yield* coAwait(operandOf(kind, at)));
          }
          return yield* coReturn(values);
        } catch (error) {
          if (!catches) throw error;
          return yield* coReturn(`caught ${error}`);
        } finally {
          cleanUpAs(cleanUp);
        }
      })(),
    );

export async function native({ operands, catches, cleanUp }) {
  const values: unknown[] = [];
  try {
    for (const [at, kind] of operands.entries()) values.push(await operandOf(kind, at));
    return values;
  } catch (error) {
    if (!catches) throw error;
    return `caught ${error}`;
  } finally {
    cleanUpAs(cleanUp);
  }
}
