import { explainCrash } from "../support/slips.ts";
import { Threw } from "../support/steps.ts";

function explainAfterTheEnd(yours, items) {
  if (yours === "]")
    return "Each extra call runs the last yield again. Returning “]” does not leave it in a finished state.";
  if ([",", ...items].includes(yours))
    return "After “]” it goes back into the loop. Nothing of the body should run after that yield.";
  return yours === "["
    ? "After the end it starts again from the top. Once finished, it has to stay in its finished state."
    : "The finished state should return undefined, and nothing else.";
}

function explainNothing({ index, expected }, slips, pieceAt) {
  const slip = slips.inEmptyResult();
  if (slip) return slip;
  if (index === 0)
    return "The first call returns nothing. From the value that pc starts with, it never reaches a return of “[”.";
  if (pieceAt(index + 1) === expected && expected !== "]")
    return "This call returns nothing, and its piece comes a call late. Where the body does not yield, jump on to the next case within the same call.";
  if (expected !== "]")
    return (
      pieceAt(index + 1) === "]" &&
      "It returns undefined in place of the item, so it reads past it: the index is stepped before the item is read."
    );
  return pieceAt(index + 1) === "]"
    ? "A call returns undefined before the “]”. The call after the last item should get all the way to “]”."
    : "It finishes without ever returning “]”. That is one more yield, after the loop.";
}

function explainComma({ index, expected }, slips, pieceAt) {
  const before = pieceAt(index - 1);
  if (before === "[")
    return "A comma comes before the first item. The body yields one only if index > 0.";
  if (before === ",")
    return "After a comma it resumes at the code that yields the comma. When the comma is returned, pc does not name the place of the item.";
  if (expected !== "]") return undefined;
  const after = pieceAt(index + 1);
  if (after === "]")
    return "A comma follows the last item. The test for the end comes before the comma.";
  return after === undefined
    ? "It begins a lap for an item past the end of the list. The loop goes on only while index < items.length."
    : explainSameItem(slips);
}

const explainSameItem = (slips) =>
  slips.changedLocal() ??
  "It comes back to the same item. The index is no further on than it was for that item.";

/** For lists of different letters. `pieceAt` gives what any call, even a later one, returns. */
export function explainPiece(difference, items, slips, pieceAt) {
  const { index, expected, yours } = difference;
  const slip = slips.inMachine();
  if (slip) return slip;
  if (yours instanceof Threw) return explainCrash({ message: `${yours.error}` });
  if (expected === undefined) return explainAfterTheEnd(yours, items);
  if (yours === undefined) return explainNothing(difference, slips, pieceAt);
  if (typeof yours !== "string") return "A call should return the piece itself, as a string.";
  if (yours.length > 1)
    return [...yours].every((character) => [..."[,]", ...items].includes(character))
      ? "Several pieces come joined in one string. Each yield is a call of its own."
      : "The piece has extra characters in it. Return just what the body yields, with no spaces or quotes.";
  if (yours === "")
    return "A call returns an empty string. Where the body yields nothing, jump on to the next case within the same call.";
  if (index === 0)
    return "The first yield is passed over. The first call should get no further than returning “[”.";
  if (yours === "[")
    return index === 1
      ? "It started again from the top: the case that returns “[” has to set pc to another before it returns."
      : "It started again from the top. After an item or a comma, pc has to name a place inside the loop.";
  if (yours === ",") return explainComma(difference, slips, pieceAt);
  if (yours === "]")
    return "It closes the list while an item is still to come. Compare the index with items.length at the moment that it goes to “]”.";
  if (items.indexOf(yours) < (index - 1) / 2) return explainSameItem(slips);
  return expected === ","
    ? "The comma is missing. Every item but the first has a comma before it, in a call of its own."
    : "An item is skipped: the index has already moved past it when the item is read.";
}

/** For a list whose items repeat, or look like something else, once plain lists have passed. */
export function explainOddItem({ index, expected }, items) {
  if (expected?.length > 1)
    return "An item is one piece, however long, and is returned just as it is.";
  if (expected === "" || items[index / 2] === "")
    return "An empty string is taken for the end of the list, because it is falsy. Compare the index with items.length.";
  return (
    new Set(items).size < items.length &&
    "Lists of different letters work, so it finds its place from what an item is. Only the index can say where it is."
  );
}
