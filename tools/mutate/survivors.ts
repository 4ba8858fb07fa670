import { checkVariants } from "../engine/variants.ts";
import { untilFirstFailure } from "../harness/options.ts";
import { readText } from "../workbook/text.ts";
import type { Mutant } from "./mutants.ts";

const configure = untilFirstFailure("tools/mutate/setup.ts");

/** Submits each mutant as a reader's answer, and returns those that pass. */
export async function survivorsOf(lists: Mutant[][], onTried: () => void): Promise<Mutant[]> {
  const originals = lists
    .flatMap((list) => list[0]?.exercise ?? [])
    .map((exercise) => [{ exercise, source: readText(exercise.solution) }]);
  const faults: string[] = [];
  await checkVariants(
    originals,
    ({ exercise }, { failure }) => {
      if (failure) faults.push(`${exercise.id} fails with no mutation: ${failure.message}`);
    },
    configure,
  );
  if (faults.length > 0) throw new Error(faults.join("\n"));

  const survivors: Mutant[] = [];
  await checkVariants(
    lists,
    (mutant, { failure }) => {
      if (!failure) survivors.push(mutant);
      onTried();
    },
    configure,
  );
  return survivors;
}
