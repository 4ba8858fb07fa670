import { show } from "../support/steps.ts";

/** The first six values that each fault leads to. */
const SEQUENCES = {
  "0 1 1 2 3 5": "The sequence starts from 0. In the body, both numbers start at 1n.",
  "1 2 3 5 8 13":
    "One of the two 1s is missing. The body yields twice, each time by returning, before it first adds.",
  "2 3 5 8 13 21":
    "Both 1s are missing: it adds before it has yielded the numbers that it starts with.",
  "1 1 1 2 3 5":
    "There is a 1 too many: it yields a number from before the step, where the body yields one from after it.",
  "1 1 2 4 8 16":
    "The numbers double, so one was overwritten before the other was worked out. The step needs both old values.",
  "1 2 4 8 16 32":
    "The numbers double, so one was overwritten before the other was worked out. The step needs both old values.",
  "1 1 2 3 4 5":
    "Each number is the last plus 1: only one of the pair is stepped, and the other stays at 1n.",
  "1 1 2 2 2 2":
    "The sum is returned but not kept. The next lap needs it as one of its two numbers.",
  "1 1 2 1 1 2":
    "After the loop's yield it goes back to the start. It should go round the loop again.",
  "1 1 2 2 3 3":
    "After the loop's yield it goes back to the yield before the loop. It should go round the loop again.",
};

/** What the first six values of a would-be Fibonacci sequence, and its first wrong one, show. */
export function explainSequence({ index, expected, yours }, firstSix) {
  if (typeof yours === "number")
    return "The values are numbers, and should be bigints: write 1n, not 1.";
  if (typeof yours !== "bigint")
    return (
      `${show(yours)}`.includes("value") &&
      "It returns an object. A call should return the bigint itself."
    );
  if (index > 70 && Math.abs(Number(yours) / Number(expected) - 1) < 0.001)
    return "The sum passes through a number, which is exact only up to 2 ** 53. Do the adding in bigint too.";
  return SEQUENCES[firstSix.join(" ")];
}
