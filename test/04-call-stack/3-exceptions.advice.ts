import { show, Threw } from "../support/steps.ts";

export const RULES = {
  try: "try() returns 1 on the way in, and 0 when there is an error to handle. A result goes in ax.",
  throw: "throw sends the guest back to where its innermost open block began, and returns true.",
  caught: "`caught` is the last error that a handler took. Any word can be an error.",
  nest: "A throw goes to the innermost open block and closes it. The one around it is then in force.",
  endTry: "endTry closes the innermost open block, and only that one. The guest carries on.",
  none: "If no block is open, throw changes nothing and returns false.",
};

export function explainFirstBlock({ index, yours }) {
  if (index > 0) {
    const diagnosis = "endTry jumped back to the try. It has only to forget that place.";
    return { rule: RULES.endTry, diagnosis: /^\d+$/.test(yours.text) && diagnosis };
  }
  if (yours.text === "try") return "try left ax alone, so the guest got what it last worked out.";
  return yours.text === "0" && "Your try returns 0 first, as setjmp does. It is the other way up.";
}

/** `result` is what throw did with no block open. */
export function explainUncaught(result) {
  if (!(result instanceof Threw)) return `With nowhere to go, your throw returned ${show(result)}.`;
  if (!(result.error instanceof TypeError)) {
    return "Your method threw. A guest's error is no JavaScript exception, and what to do about an uncaught one is for the caller to say.";
  }
  return (
    /undefined \((reading|evaluating) '(ip|sp|bp|r1|r2)'/.test(result.error.message) &&
    "You jumped without checking that there was a block to jump to."
  );
}

/** By where three throws land, after an endTry in the third of three blocks. */
export const END_TRY_CAUSES = {
  "inner,middle,outer": "endTry closed nothing, so a block that is over still catches.",
  "inner,middle,nowhere": "endTry closed the outermost block. Blocks close latest first.",
  "nowhere,nowhere,nowhere": "endTry closed every block, and not only the innermost.",
};
