// Gives a ThreadFiber a script of reports in place of a thread.
import { setImmediate } from "node:timers/promises";
import { drive } from "../support/generator-calls.ts";
import { insist } from "../support/mismatch.ts";
import { phrase, step, threw } from "../support/steps.ts";
import { RULES } from "./6-thread-fiber.advice.ts";
import { REFUSAL, UNCOPYABLE } from "./conversation.ts";
import { demand } from "./demand.ts";

const LIMIT_MS = 250;

export const saying = (word) => phrase(`FiberError: … ${word} …`);

/** Makes the calls, and gives a `close` to follow them with. A missing report is a silence. */
export function rehearseFiber({ ThreadFiber, FiberError }, calls, reports) {
  const script = [...reports];
  const sent = [];
  const fates: string[] = [];
  let [isHeld, isGone, isClosing] = [true, false, false];
  const baton = {
    give(signal) {
      demand(
        !isClosing,
        "close sent the fiber a signal.",
        RULES.abandoned,
        "close does not resume the body, even to stop it. The lease is all that it needs.",
      );
      demand(
        isHeld,
        "The baton was given twice, without being taken back in between.",
        RULES.resume,
      );
      if (signal?.value === UNCOPYABLE) throw REFUSAL;
      sent.push(signal);
      isHeld = false;
    },
    take(limitMs) {
      demand(
        !isHeld,
        "take was called by the side that holds the baton.",
        RULES.resume,
        "The fiber is asleep until you give it the signal. This take had no give before it.",
      );
      demand(
        limitMs === LIMIT_MS,
        `take was given a limit of ${limitMs}, and the fiber's limitMs is ${LIMIT_MS}.`,
        RULES.resume,
        "Pass this.limitMs to take. That is how a stuck fiber is noticed.",
      );
      isHeld = script[0] !== undefined;
      return script.shift();
    },
  };
  const lease = {
    release: () => void fates.push("released"),
    async end() {
      if (!fates.includes("ended")) fates.push("ended");
      await setImmediate();
      isGone = true;
    },
  };

  /** A FiberError is known by its key word, since the rest of the message is the reader's. */
  const inBrief = (error, word) =>
    error instanceof FiberError && error.message.toLowerCase().includes(word)
      ? saying(word)
      : error;
  const fiber = new ThreadFiber(baton, lease, LIMIT_MS);
  const call = (method) => (argument) => {
    try {
      return fiber[method](argument);
    } catch (error) {
      throw inBrief(error, "stuck");
    }
  };
  const steps = drive(
    () => ({ next: call("next"), return: call("return"), throw: call("throw") }),
    calls,
  );
  const fate = () => phrase(fates.join(" and ") || "kept");

  async function close() {
    isClosing = true;
    const wasEnded = fates.includes("ended");
    const closed = await fiber.close().then(
      () => phrase("resolves"),
      (error) => threw(inBrief(error, "abandoned")),
    );
    insist(isGone || fate().text !== "ended", "close settled before the thread had gone.", {
      diagnosis: wasEnded
        ? "resume began to end this thread, but could not wait. close must await lease.end(), which can be called again."
        : "You call lease.end(), but do not await it.",
    });
    return [step("close()", closed), step("the thread", fate())];
  }
  return { steps, sent, beforeClose: fate(), close };
}
