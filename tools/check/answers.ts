import type { Exercise } from "../workbook/catalog.ts";
import { referenceOf } from "../workbook/stub.ts";
import { readTextIfPresent } from "../workbook/text.ts";
import { testInCopy } from "./wirings.ts";

const otherAnswerTo = ({ answer }: Exercise): string | undefined => readTextIfPresent(answer);

/** Right answers that look nothing like the reference must pass, and so must all that builds on them. */
export const checkAnswers = (exercises: readonly Exercise[]): Promise<string[]> =>
  testInCopy(
    exercises,
    (exercise) => otherAnswerTo(exercise) ?? referenceOf(exercise),
    exercises.filter(otherAnswerTo),
  );
