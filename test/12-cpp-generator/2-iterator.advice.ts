// Each function is given the evidence of a failure in 2-iterator.test.ts.

import { effectsOf, show, Threw, thrownBy } from "../support/steps.ts";

const advancesIn = (told) => effectsOf(told).filter((effect) => effect === "advance").length;

function explainMoving(call, result, story) {
  const advances = advancesIn(result);
  const method = call === "++it" ? "increment" : "begin";
  if (advances > 1)
    return `${method} advances the source ${advances} times, which skips values. One move is one call of advance.`;
  if (advances === 1 && thrownBy(result)?.name === "UndefinedBehaviour") {
    return "increment throws when the source runs out. Arriving at the end is allowed: only using an iterator that is already there is not.";
  }
  if (advances === 1) {
    return (
      story.includes("throws") &&
      !thrownBy(result) &&
      "increment catches the source's error, and drops it. It has to go on to the caller."
    );
  }
  if (thrownBy(result)?.name === "UndefinedBehaviour") {
    return "Your iterator counts as at the end before the source has run out, so increment refuses. Only advance can tell it that.";
  }
  if (thrownBy(result)) return false;
  return (
    method === "begin" &&
    "Nothing advances the source in begin, so the iterator is before the first value, as JavaScript's would be. begin has to increment it once."
  );
}

/** For the first look at a new iterator, given what was seen of `begin`. */
function explainBeginning({ gaveIterator, incremented, readTooSoon }) {
  if (!gaveIterator) return "begin does not return the iterator that it has made.";
  if (readTooSoon) {
    return "The source's value() is read before its advance(), when there is none yet. Advance first.";
  }
  return (
    !incremented &&
    "begin advances the source itself, so the iterator never learns what came of that. Go through the iterator's increment()."
  );
}

/** `told` is each call that was made and its result, and `expected` each call and its story. */
export function iterating(told, expected, index, beginning) {
  const [{ call, result }, [, story]] = [told[index], expected[index]];
  if (effectsOf(result).includes("destroy")) {
    return "Your iterator destroys the source. The range owns that, and the iterator only borrows it.";
  }
  if (call === "++it" || call === "it = begin()") return explainMoving(call, result, story);
  const method = call === "*it" ? "dereference" : "equals";
  if (advancesIn(result) > 0) {
    return `${method} advances the source, so looking moves the iterator. Only increment may.`;
  }
  if (expected.at(-1)[1] === "undefined") {
    return "Your iterator takes a value of undefined for the end. Only advance's answer says whether there is a value.";
  }
  const isNew = told.slice(0, index).every((each) => each.call !== "++it");
  const fromBeginning = isNew && explainBeginning(beginning);
  if (fromBeginning) return fromBeginning;
  if (thrownBy(result)) return false;
  if (method === "dereference")
    return `dereference gives ${show(result)}, and not the source's value().`;
  if (told[index - 1].result.text?.includes("throws")) {
    return "When advance throws, the line that records the end is skipped. Record it before the call, or in a `catch`.";
  }
  return story === "true"
    ? "advance returned false, and equals does not say true. False from advance means that this is the end."
    : "advance returned true, and equals does not say false. True from advance means that there is a value, so this is not the end.";
}

export const passingTheEnd = (result, method) =>
  !(result instanceof Threw) && `${method} does not check whether the iterator is at the end.`;

function explainDestroying({ yours, before }, values) {
  if (values.includes("break")) {
    return "A loop that leaves early makes the bridge return from its `yield`, and your destroy() is skipped. Only a `finally` runs then.";
  }
  if (!values.includes("oops"))
    return yours === "" && "The values ran out, and the bridge does not destroy the range.";
  return before.length === 1
    ? "The error came from the very first advance, in begin(), which is outside your `try`. Move that call inside."
    : "When the source throws, the bridge does not destroy the range. A `finally` runs however it is left.";
}

export function looping(clue, values, hasCompared) {
  const { expected, yours, previous, crash, isRepeat, isLate } = clue;
  if (crash.startsWith("Used an iterator")) {
    return hasCompared
      ? "The bridge uses the iterator at the end. It does call equals, but that does not guard this use."
      : "The bridge never calls the iterator's equals, and so runs past the end. C++'s `it == end()` is it.equals(end()) here: JavaScript's `===` cannot tell.";
  }
  if (crash) return false;
  if (yours === "destroy") {
    if (isRepeat) return "The bridge destroys the range twice. One `finally` covers every way out.";
    if (values.includes(undefined))
      return "The bridge stops at a value of undefined. Only equals(end()) says when to stop.";
    return "The bridge destroys the range before the loop is over. The iterator had not reached end().";
  }
  if (expected === "destroy") return explainDestroying(clue, values);
  if (expected.startsWith("throws"))
    return "The bridge swallows the source's error. It has to reach the loop.";
  if (yours === previous && yours.startsWith("the loop"))
    return "The bridge yields the same value again, since it never increments.";
  if (!expected.startsWith("the loop")) return false;
  if (yours.startsWith("the loop"))
    return "The bridge yields something other than the value. That is what dereference() gives.";
  return (
    yours === "advance" &&
    (isLate
      ? "The bridge pulls the next value before the loop has had this one. Yield first, and increment when the loop comes back."
      : "The bridge moves on without yielding the first value. begin() is already at it.")
  );
}

export const missingThisEnd = (result, method, moment) =>
  !(result instanceof Threw) &&
  `${method} refuses at the end of an empty source, but not after ${moment}. It has to go by the same test as equals.`;
