import fc from "fast-check";
import { test } from "vitest";
import { Census } from "../../kit/cpp/census.ts";
import { coAwait, coReturn } from "../../kit/cpp/keywords.ts";
import * as reference from "../../solutions/14-tasks/6-errands.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { forbidLeaks, tidily } from "../support/runtime/leaks.ts";
import { diagnoseBy } from "../support/runtime/messages.ts";
import { forbidTimers } from "../support/runtime/timers.ts";
import { phrase } from "../support/steps.ts";
import { callsOnResume, looksOnAwaiter, WRONG_THIS } from "./final-awaiter.ts";
import { Delivery } from "../../chapters/09-awaiters/3-await.ts";
import * as yours from "../../chapters/14-tasks/6-errands.ts";

const COLLECTED = "As soon as an errand has ended, its frame is destroyed and report is told how.";

forbidLeaks();
forbidTimers(/chapters\/14-tasks\/6-/, {
  rule: COLLECTED,
  diagnosis:
    "Waiting avoids the error, but the errand is then collected late. The protocol has a safe moment of its own.",
});
adviseOn(
  diagnoseBy([
    [
      /done\(\) on a coroutine that has been destroyed/,
      "The frame now frees itself, so dispatch is left with a handle to nothing. A final await that does not suspend does that.",
    ],
    [
      /Destroyed a coroutine twice|promise of a coroutine that has been destroyed/,
      "The frame is used after it has been destroyed. Nothing may touch it once destroy() has been called.",
    ],
    [
      /onFinished is not a function/,
      "Your code calls an onFinished that is not there. An errand that never waits ends before onFinished is set, which ?.() allows for.",
    ],
    [
      /final await threw TypeError.*(cannot be awaited|awaitSuspend is not)/,
      "What finalSuspend returns lacks some of an awaiter's three methods.",
    ],
  ]),
);

/** Sends out an errand, and delivers all that it waits for. */
function send({ dispatch }, { waits, fails, message = "milk" }): string[] {
  const events: string[] = [];
  const parcels = Array.from({ length: waits }, () => new Delivery<void>());
  function* errand() {
    try {
      for (const parcel of parcels) yield* coAwait(parcel);
      if (fails) throw "shut";
      return yield* coReturn(message);
    } finally {
      events.push("clean up");
    }
  }
  dispatch(errand, (message) => events.push(`report ${message}`));
  for (const parcel of parcels) {
    events.push("deliver");
    parcel.deliver();
  }
  return events;
}

const eventsWith = (module) => (errand) => tidily(() => send(module, errand).map(phrase));

const expected = ({ waits, fails, message = "milk" }) =>
  [...Array(waits).fill("deliver"), "clean up", `report ${fails ? "failed: shut" : message}`].map(
    phrase,
  );

function whyNotCollected(): string {
  const promise = new yours.ErrandPromise();
  if (looksOnAwaiter(promise, "onFinished")) return WRONG_THIS;
  return callsOnResume(promise, "onFinished")
    ? "You call onFinished in the final awaitResume, which never runs: nobody resumes a coroutine that has finished."
    : "The errand is never collected. Nothing that runs as it ends leads to the report.";
}

function whyMisreported(atOnce: string[], atLast: string[]) {
  const reports = atOnce.filter((event) => event.startsWith("report"));
  if (atLast.length > atOnce.length)
    return "The report is put off to a promise's callback, so it comes late. The fix needs no promise.";
  if (reports.length === 0) {
    if (!atOnce.includes("deliver"))
      return "An errand that never waits has ended by the time that dispatch has its handle, so it is too late then to set onFinished.";
    return whyNotCollected();
  }
  if (reports.length > 1) return "The errand is collected in two places.";
  return (
    atOnce.at(-1) === "clean up" &&
    "The report comes before the errand's finally has run. returnValue is too soon."
  );
}

async function check(errand) {
  underRule(COLLECTED);
  const census = new Census();
  const events = send(yours, errand);
  const [atOnce, frames] = [[...events], census.close()];
  await Promise.resolve().then().then();
  const isLate = census.close().length < frames.length;
  expectSame(atOnce.map(phrase), expected(errand), {
    explain: () => whyMisreported(atOnce, events),
  });
  insist(frames.length === 0, "The errand had been reported, and its frame was still there.", {
    diagnosis: isLate
      ? "The frame is freed from a later callback. The fix needs no waiting."
      : "The frame is never destroyed. That hides the error and leaks the frame: it still has to go, at a moment when that is allowed.",
  });
}

test("reports an errand that never waits", () => check({ waits: 0, fails: false }));

test("reports one that fails", () => check({ waits: 0, fails: true }));

test("reports an errand that waits", () => check({ waits: 1, fails: false }));

test("reports one that waits, and then fails", () => check({ waits: 1, fails: true }));

test("reports an empty message", () => {
  underRule(COLLECTED);
  for (const waits of [0, 1]) {
    const errand = { waits, fails: false, message: "" };
    const events = send(yours, errand);
    expectSame(events.map(phrase), expected(errand), {
      given: "an errand that returns an empty string",
      explain: () =>
        events.at(-1) === "clean up" &&
        "An empty message is taken to mean that the errand has not ended. The handle's done() says whether it has.",
    });
  }
});

test("two errands can be out at once", () => {
  underRule(COLLECTED);
  const parcels = [new Delivery<string>(), new Delivery<string>()];
  const reports: string[] = [];
  for (const [at, parcel] of parcels.entries()) {
    function* errand() {
      return yield* coReturn(yield* coAwait(parcel));
    }
    yours.dispatch(errand, (message) => reports.push(`${at}: ${message}`));
  }
  parcels[0].deliver("milk");
  parcels[1].deliver("eggs");
  expectSame(reports, ["0: milk", "1: eggs"]);
});

test("reports any errand once, after its clean-up", () =>
  agree({
    inputs: fc.record({ waits: fc.nat(3), fails: fc.boolean() }),
    rule: COLLECTED,
    runs: 15,
    yours: eventsWith(yours),
    reference: eventsWith(reference),
    oracle: expected,
  }));
