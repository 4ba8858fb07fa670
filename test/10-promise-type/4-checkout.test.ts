import fc from "fast-check";
import { test } from "vitest";
import * as reference from "../../solutions/10-promise-type/4-checkout.ts";
import { taughtIn, underRule } from "../support/advice.ts";
import { expectEvents, keepShort } from "../support/cpp/events.ts";
import { watchFrames } from "../support/cpp/monitor.ts";
import { cppOutcome } from "../support/cpp/undefined.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { phrase, Threw } from "../support/steps.ts";
import { DROPPED } from "./frames.advice.ts";
import { BasicFrame } from "../../chapters/09-awaiters/2-handle.ts";
import * as yours from "../../chapters/10-promise-type/4-checkout.ts";

watchFrames(BasicFrame);

const EACH_ONCE = taughtIn(
  "10.1",
  "A frame does what its coroutine says: it begins and ends each await once, in order, under any awaiter that keeps the rules.",
);

const SERVICES = recording("10-promise-type/witnesses/checkout");

const MANNERS = {
  later: "resumes it later",
  ready: "is ready",
  false: "returns false from awaitSuspend",
  inline: "resumes it from inside awaitSuspend",
  self: "returns its handle from awaitSuspend",
};

/** `manners` says how each service's awaiter behaves, the first time that it is called. */
function run({ Checkout }, manners) {
  const events = [];
  const waiting = [];
  const unused = [...manners];
  const service = (name, at) => () => {
    const manner = unused[at];
    unused[at] = "later";
    keepShort(events);
    events.push(phrase(`${name}()`));
    let suspensions = 0;
    return {
      awaitReady: () => manner === "ready",
      awaitSuspend(handle) {
        if (++suspensions > 1) return void events.push(phrase(`${name} is awaited again`));
        if (manner === "inline") handle.resume();
        if (manner === "later") waiting.push(handle);
        return manner === "self" ? handle : manner !== "false";
      },
      awaitResume: () => void events.push(phrase(`${name}.await_resume`)),
    };
  };
  const frame = new Checkout(Object.fromEntries(SERVICES.map((s, at) => [s, service(s, at)])));
  waiting.push(frame);
  const ending = cppOutcome(() => {
    while (waiting.length > 0 && events.length < 20) waiting.shift().resume();
  });
  return [...events, ending instanceof Threw ? ending : phrase(`it is ${frame.status}`)];
}

const IN_ORDER = SERVICES.flatMap((name) => [`${name}()`, `${name}.await_resume`])
  .concat("it is done")
  .map(phrase);

const given = (manners) =>
  SERVICES.map((name, at) => `${name}: ${MANNERS[manners[at]]}`).join("\n");

/** What a wrong fix does. The fault itself, which only the bank shows, is left for the reader. */
function explainFix({ expected, yours, previous, isRepeat, crash }, manners) {
  const mannerOf = (event) => manners[SERVICES.indexOf(event.split(/[.(]/)[0])];
  if (crash) return false;
  if (yours.endsWith("awaited again")) {
    return "The service is called only once now, but the frame still goes back to an await that is over. Ask why it returns to that state at all.";
  }
  if (mannerOf(previous) === "self" && yours === "it is suspended") return DROPPED;
  if (!manners.includes("inline")) {
    if (isRepeat && yours.endsWith("()")) {
      return `Your frame calls ${yours} again, with nothing unusual going on. The resume point has to move on whether or not the await suspends.`;
    }
    if (expected.endsWith("resume") && !yours.startsWith("it is")) {
      return "Your frame no longer ends every await. awaitResume is owed to each awaiter, suspended or not.";
    }
    return (
      mannerOf(previous) !== "later" &&
      yours.startsWith("it is") &&
      "Your frame stops at an await that did not suspend. On CARRY_ON it has to go straight on."
    );
  }
  if (expected.endsWith("resume") && yours.startsWith("it is")) {
    return "Your frame ignores the inline resume, and no other will come. That resume is allowed, so the frame has to be ready to carry on from it.";
  }
  if (expected.endsWith("resume") && mannerOf(expected) === "inline") {
    return "The inline resume ends the wrong await, or none, because the frame does not hold the new awaiter yet. Store that before suspendOn too.";
  }
  if (!isRepeat || !yours.endsWith("()")) return false;
  if (mannerOf(yours) !== "inline") {
    return "After the inline resume had moved the frame on, the outer call came back from suspendOn and set the resume point back. Write nothing after that call.";
  }
  return (
    yours !== "charge()" &&
    `Your fix covers the bank alone, and ${yours} is repeated in just the same way. Any awaiter may resume inline, so mend every await at once.`
  );
}

function expectOrder(...manners) {
  underRule(EACH_ONCE);
  expectEvents(run(yours, manners), IN_ORDER, {
    given: given(manners),
    explain: (clue) => explainFix(clue, manners),
  });
}

test("takes each step once when the services answer later", () =>
  expectOrder("later", "later", "later"));

test("takes each step once when they need no waiting", () =>
  expectOrder("ready", "false", "ready"));

test("takes each step once when they name a successor", () => expectOrder("self", "self", "self"));

test("takes each step once when the bank answers on the spot", () =>
  expectOrder("later", "inline", "later"));

test("takes each step once when another service does", () => {
  expectOrder("inline", "later", "later");
  expectOrder("later", "later", "inline");
});

test("takes each step once, as C++ does, however the services answer", () =>
  agree({
    inputs: fc.array(fc.constantFrom(...Object.keys(MANNERS)), { minLength: 3, maxLength: 3 }),
    examples: [["inline", "inline", "inline"]],
    runs: 25,
    given,
    rule: EACH_ONCE,
    yours: (manners) => run(yours, manners),
    reference: (manners) => run(reference, manners),
    oracle: () => IN_ORDER,
  }));
