// Plays the resumer to a runBody. No thread is needed: when `take` is called, its answer is known.

import { drive, NEXT } from "../support/generator-calls.ts";
import { insist } from "../support/mismatch.ts";
import { outcome, phrase, show, Threw } from "../support/steps.ts";
import { RULES } from "./5-suspend.advice.ts";
import { demand } from "./demand.ts";

export const UNCOPYABLE = Symbol("cannot be copied");
export const REFUSAL = new TypeError("Only data can cross between threads");

/** Runs a body with a baton whose other side makes `calls`, and then plain nexts until it ends. */
export function converse({ runBody }, body, calls) {
  const [reports, signals] = [[], []];
  let stage: "before" | "body" | "after" = "before";
  let [isHeld, isOverdue] = [true, false];
  /** How many reports in a row could not be posted. */
  let refusals = 0;
  const hasEnded = () => reports.some((report) => ["return", "throw"].includes(report?.kind));
  const baton = {
    give(report) {
      demand(
        !isOverdue,
        "take's limit ran out, and the body went on with no signal.",
        RULES.suspend,
        "A fiber may stay suspended for any length of time, so take needs no limit here.",
      );
      demand(
        isHeld,
        "The baton was given twice, without being taken back in between.",
        hasEnded() ? RULES.ending : RULES.suspend,
        hasEnded()
          ? "You sent a second last report. A body has only one ending."
          : "suspend gave the baton away and returned at once. It must take it back, which is what pauses the body.",
      );
      demand(
        stage !== "body" || !["return", "throw"].includes(report?.kind),
        `A "${report?.kind}" report was given while the body was still running.`,
        RULES.suspend,
        "suspend reports only yields. The body may yet catch an error or run a finally, so the last report comes from runBody.",
      );
      refusals = [report?.value, report?.error].includes(UNCOPYABLE) ? refusals + 1 : 0;
      if (refusals > 0) throw REFUSAL;
      reports.push(report);
      isHeld = false;
    },
    take(limitMs = Number.POSITIVE_INFINITY) {
      demand(
        !isHeld,
        "take was called by the side that holds the baton.",
        RULES.suspend,
        stage === "before"
          ? "It is this thread's turn already when runBody starts: serve has taken the first signal."
          : "Each take needs a give before it. This one had none.",
      );
      demand(
        stage === "body",
        "take was called after the last report.",
        RULES.ending,
        "Nobody resumes a body that has ended, so the thread would sleep for ever. The last report needs no take.",
      );
      // A limit runs out once, and an answer that then takes again is none the worse.
      isOverdue = Number.isFinite(limitMs) && !isOverdue;
      if (isOverdue) return undefined;
      isHeld = true;
      const [kind, value] = calls[reports.length] ?? NEXT;
      signals.push(kind === "throw" ? { kind, error: value } : { kind, value });
      return signals.at(-1);
    },
  };
  const result = outcome(() =>
    runBody(baton, (suspend) => {
      demand(
        stage === "before",
        "The body was called a second time.",
        RULES.ending,
        "Call it once. It is no generator, and pauses inside suspend without returning.",
      );
      demand(
        typeof suspend === "function",
        `The body was given ${show(suspend)}.`,
        RULES.suspend,
        "Pass your suspend function as the body's argument.",
      );
      stage = "body";
      try {
        return body(suspend);
      } finally {
        stage = "after";
      }
    }),
  );

  const refused = refusals > 0 && {
    rule: RULES.uncopyable,
    diagnosis:
      refusals > 1
        ? "The last give threw, and so did the next, which held the same value. Report the error that give threw."
        : "The last give threw, and you did not report that. It can throw whichever way the body ended.",
  };
  if (result instanceof Threw) {
    const isCrash = result.error instanceof Error && result.error !== REFUSAL;
    if (isCrash) throw result.error;
    insist(
      false,
      `runBody ${show(result)}.`,
      refused || {
        rule: RULES.ending,
        diagnosis:
          "What the body threw came out of runBody. It can cross to the resumer only in a report.",
      },
    );
  }
  insist(stage !== "before", "runBody returned without calling the body.", { rule: RULES.ending });
  insist(
    !isHeld,
    "runBody returned with no last report, so the resumer would sleep for ever.",
    refused || {
      rule: RULES.ending,
      diagnosis:
        result instanceof Promise
          ? "runBody is async, and so reports too late. Nothing here needs an await."
          : "The baton had not been given when runBody returned. This way out of the body needs its report by then, as every other does.",
    },
  );
  return { reports, signals };
}

/** The reports as the resumer's caller would see them. */
export function stepsOf(reports, calls) {
  const left = [...reports];
  const replay = () => {
    const report = left.shift();
    if (report?.kind === "throw") throw report.error;
    if (!["yield", "return"].includes(report?.kind)) return phrase(show(report));
    return { value: report.value, done: report.kind === "return" };
  };
  const made = reports.map((_, at) => calls[at] ?? NEXT);
  return drive(() => ({ next: replay, return: replay, throw: replay }), made);
}
