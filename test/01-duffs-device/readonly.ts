import { expectSame } from "../support/mismatch.ts";

/** Fails if `use` changes the array that it is lent, as the parameter called `name`. */
export async function expectLeftAlone(name, items, use) {
  const lent = [...items];
  await use(lent);
  expectSame(lent, items, {
    given: `the caller's ${JSON.stringify(items)}, looked at afterwards`,
    rule: `\`${name}\` is readonly: it belongs to the caller.`,
    explain: ({ index }) =>
      `Your code changed the array, from position ${index}. Keep your place in an index, and take nothing out.`,
  });
}
