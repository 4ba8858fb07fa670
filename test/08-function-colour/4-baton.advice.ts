import { RULES } from "./understudy.ts";

export function explainGive(seen: string[], me) {
  const [posted, turned, woken] = [/posted/, /turn/, /woken/].map((act) =>
    seen.findIndex((event) => act.test(event)),
  );
  if (posted < 0) return "give never posts the message.";
  if (turned < 0) return "The cell still holds this side. give must store this.other there.";
  if (!seen[turned].endsWith(` ${1 - me}`))
    return "The cell is for the side whose turn it is, so store this.other.";
  if (woken < 0)
    return "give never calls Atomics.notify. Changing the cell does not wake a thread that sleeps on it.";
  if (turned < posted)
    return "You hand over the turn before posting. The other side may run that instant, and find no message.";
  return (
    woken < turned &&
    "You notify before the turn changes. A sleeper that wakes to no change goes back to sleep, for good."
  );
}

export const explainRefusal = (seen: string[]) =>
  seen.some((event) => /turn/.test(event))
    ? "You handed over the turn though nothing was posted. A failed post must skip the rest."
    : !seen.some((event) => /throws/.test(event)) &&
      "You caught the error, so the caller believes that the message went.";

export function explainTake({ returns, onItsTurn, did, isUnanswered }, events, isSilent) {
  const sleeps = did.filter((act) => act === "ok" || act === "not-equal");
  if (returns instanceof Promise)
    return "take returned a promise. It must be a plain call, which sleeps in Atomics.wait.";
  if (did.includes("cut short")) {
    return {
      rule: RULES.limit,
      diagnosis:
        "You gave up after a sleep much shorter than limitMs. Atomics.wait counts milliseconds too.",
    };
  }
  if (onItsTurn && (isSilent || isUnanswered))
    return "take changed the cell. Only give does that: take waits for the other side to.";
  if (isSilent) {
    return {
      rule: RULES.limit,
      diagnosis:
        returns !== undefined &&
        "After a time-out you returned something other than undefined. The turn has not come, so nothing in the mailbox is yours.",
    };
  }
  if (isUnanswered) {
    return sleeps.length === 0
      ? "take did not sleep, though it was the other side's turn. collect never waits: Atomics.wait does."
      : {
          rule: RULES.cell,
          diagnosis:
            "take trusted a wake-up, though the turn had not come. Look at the cell again after every sleep.",
        };
  }
  if (!onItsTurn) return "take gave the turn back. It stays with this side until the next give.";
  if (did.includes("collects"))
    return "take collected the message, and then returned something else. Each message can be collected only once.";
  if (did.includes("finds nothing"))
    return "You looked in the mailbox before the turn had come. Collect afterwards.";
  if (sleeps.at(-1) === "not-equal")
    return 'You gave up on "not-equal", which means that the turn has come. Only "timed-out" is a reason to.';
  return events.length === 0
    ? "It was this side's turn already, and take returned without collecting the message."
    : "take was woken on its turn, and returned without collecting the message.";
}
