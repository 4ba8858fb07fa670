import { test } from "vitest";
import * as referenceHandle from "../../solutions/09-awaiters/2-handle.ts";
import * as reference from "../../solutions/09-awaiters/3-await.ts";
import { taughtIn, underRule } from "../support/advice.ts";
import { expectEvents, said } from "../support/cpp/events.ts";
import { needingThis, watchFrames } from "../support/cpp/monitor.ts";
import { thrower } from "../support/cpp/promises.ts";
import { awaitScenarios } from "../support/cpp/scenarios.ts";
import { expectUndefined } from "../support/cpp/undefined.ts";
import { expectResults, insist } from "../support/mismatch.ts";
import { outcome, show, step, Threw, threw } from "../support/steps.ts";
import * as advice from "./3-await.advice.ts";
import { runningFrame, subjectOf, trialOf } from "./scripted.ts";
import { BasicFrame } from "../../chapters/09-awaiters/2-handle.ts";
import * as yours from "../../chapters/09-awaiters/3-await.ts";

const { suspendOn, CARRY_ON, Delivery } = yours;
const trial = trialOf(subjectOf(BasicFrame, yours));
watchFrames(BasicFrame);

const DELIVERING =
  "deliver keeps the value, which may be anything, and resumes a coroutine that is waiting for it.";

function nameOf(result, frame, other?) {
  if (result === CARRY_ON) return "CARRY_ON";
  if (result === frame) return "the frame";
  return result && result === other ? "the handle" : show(result);
}

/** One call of suspendOn. `suspend` is the awaiter's awaitSuspend, and is given another handle. */
function expectAwait(
  given,
  { isReady = false, suspend = () => {}, pause, explain = advice.suspending },
  expected,
) {
  const events = said((say) => {
    const frame = runningFrame(BasicFrame, () => say("the coroutine is resumed"));
    const other = runningFrame(BasicFrame, () => say("the other coroutine runs"));
    other.markSuspended();
    const awaiter = needingThis({
      awaitReady() {
        say(`awaitReady, while ${frame.status}`);
        return isReady;
      },
      awaitSuspend(handle) {
        say(handle === frame ? `awaitSuspend, while ${frame.status}` : "awaitSuspend, no frame");
        return suspend(other);
      },
      awaitResume: () => say("awaitResume"),
    });
    say(`returns ${nameOf(suspendOn(awaiter, frame, pause), frame, other)}`);
    say(`status: ${frame.status}`);
  });
  expectEvents(events, ["awaitReady, while running", ...expected], {
    given: pause ? `${given}, and the pause "${pause}"` : given,
    explain: (clue) => explain(clue, { isReady, given }),
  });
}

const SUSPENDS = "awaitSuspend, while suspended";

test("a ready awaiter is never asked to suspend", () => {
  underRule("If the awaiter is ready, the frame carries on. awaitResume is left to the frame.");
  expectAwait("an awaiter that is ready", { isReady: true }, [
    "returns CARRY_ON",
    "status: running",
  ]);
  trial.expectRecorded("{ await ready }");
});

test("a suspend that returns nothing or true goes back to the resumer", () => {
  underRule(
    "The frame is suspended, and then handed to awaitSuspend. If that returns true or nothing, it stays so, with no successor.",
  );
  for (const answer of [undefined, true]) {
    expectAwait(`an awaitSuspend that returns ${answer}`, { suspend: () => answer }, [
      SUSPENDS,
      "returns undefined",
      "status: suspended",
    ]);
  }
  trial.expectRecorded("{ await void }");
  trial.expectRecorded("{ await true }");
});

test("a suspend that returns false carries on", () => {
  underRule("If awaitSuspend returns false, the frame is running again, and carries on.");
  expectAwait("an awaitSuspend that returns false", { suspend: () => false }, [
    SUSPENDS,
    "returns CARRY_ON",
    "status: running",
  ]);
  trial.expectRecorded("{ await false await void }");
});

test("a handle that a suspend returns is the successor", () => {
  underRule("If awaitSuspend returns a handle, the frame stays suspended, and that is returned.");
  expectAwait("an awaitSuspend that returns a handle", { suspend: (other) => other }, [
    SUSPENDS,
    "returns the handle",
    "status: suspended",
  ]);
  trial.expectRecorded("{ await other await void }", advice.anyHandle);
  trial.expectRecorded("{ await noop await self }", advice.anyHandle);
  const finish = (other) => other.markSuspended("done") ?? other;
  expectAwait(
    "an awaitSuspend that returns a finished coroutine",
    { suspend: finish, explain: advice.vetting },
    [SUSPENDS, "returns the handle", "status: suspended"],
  );
});

test("the pause says which kind of suspension it is", () => {
  underRule("The frame is suspended with the status `pause`, and false undoes that same pause.");
  expectAwait("an awaitSuspend that returns false", { suspend: () => false, pause: "done" }, [
    "awaitSuspend, while done",
    "returns CARRY_ON",
    "status: running",
  ]);
});

test("a suspend may resume or destroy the coroutine before it returns", () => {
  underRule("Unless awaitSuspend returns false, nothing may touch the frame afterwards.");
  trial.expectRecorded("{ await inline await void }");
  for (const answer of [undefined, true]) {
    const events = said((say) => {
      const frame = runningFrame(BasicFrame);
      say(
        `returns ${nameOf(
          suspendOn(
            destroyer(() => answer),
            frame,
          ),
          frame,
        )}`,
      );
    });
    expectEvents(events, ["returns undefined"], {
      given: `an awaitSuspend that destroys the frame, and returns ${answer}`,
      explain: advice.touching,
    });
  }
});

const destroyer = (then) => ({
  awaitReady: () => false,
  awaitSuspend(handle) {
    handle.destroy();
    return then();
  },
});

test("an error from the awaiter passes straight through", () => {
  underRule("Errors pass straight through suspendOn.");
  expectAwait("an awaitSuspend that throws", { suspend: thrower("oops") }, [
    SUSPENDS,
    threw("oops"),
  ]);
  const events = said(() => suspendOn(destroyer(thrower("oops")), runningFrame(BasicFrame)));
  expectEvents(events, [threw("oops")], {
    given: "an awaitSuspend that destroys the frame, and then throws",
    explain: advice.touchingAfterError,
  });
});

test("returning false after destroying the coroutine is undefined", () => {
  underRule("After false the frame is running again, and markRunning refuses a destroyed one.");
  expectUndefined(
    "Carrying on in a destroyed frame",
    () =>
      suspendOn(
        destroyer(() => false),
        runningFrame(BasicFrame),
      ),
    (result) =>
      !(result instanceof Threw) &&
      "After false, suspendOn skips markRunning if the status has changed. Call it regardless, and let it refuse.",
  );
});

test("the pause changes nothing else", () => {
  underRule("`pause` is only the status that the frame has if it suspends.");
  const DONE = "awaitSuspend, while done";
  const options = { pause: "done", explain: advice.pausing };
  expectAwait("an awaiter that is ready", { ...options, isReady: true }, [
    "returns CARRY_ON",
    "status: running",
  ]);
  expectAwait("an awaitSuspend that returns nothing", options, [
    DONE,
    "returns undefined",
    "status: done",
  ]);
  expectAwait("an awaitSuspend that returns a handle", { ...options, suspend: (other) => other }, [
    DONE,
    "returns the handle",
    "status: done",
  ]);
});

test("suspendAlways suspends, and suspendNever does not", () => {
  underRule("suspendAlways is never ready and tells nobody. suspendNever is always ready.");
  const { suspendAlways, suspendNever } = yours;
  expectResults(
    [
      step("suspendAlways.awaitReady()", suspendAlways.awaitReady()),
      step("suspendOn(suspendAlways)", suspendOn(suspendAlways, runningFrame(BasicFrame))),
      step("suspendOn(suspendNever)", suspendOn(suspendNever, runningFrame(BasicFrame))),
    ],
    [false, undefined, CARRY_ON],
  );
});

test("any run of awaits follows the protocol", () => {
  underRule("Every await follows the lesson's picture, from awaitReady to the suspension.");
  return trial.expectLike(subjectOf(referenceHandle.BasicFrame, reference), awaitScenarios, 25);
});

test("a Delivery that has arrived is ready, whatever its value", () => {
  underRule("A Delivery is ready once its value has arrived, and that value may be anything.");
  for (const [at, value] of ["parcel", 0, undefined, null].entries()) {
    const events = said((say) => {
      const delivery = new Delivery();
      say(`awaitReady() is ${delivery.awaitReady()}`);
      delivery.deliver(value);
      say("the value is delivered");
      say(`awaitReady() is ${delivery.awaitReady()}`);
      say(`awaitResume() is ${show(delivery.awaitResume())}`);
    });
    const [before, after] = [false, true].map((isReady) => `awaitReady() is ${isReady}`);
    expectEvents(
      events,
      [before, "the value is delivered", after, `awaitResume() is ${show(value)}`],
      {
        given: `a new Delivery, and deliver(${show(value)}) with nobody waiting`,
        explain: (clue) => advice.arriving(clue, { value, isFirst: at === 0 }),
      },
    );
  }
});

/** A coroutine awaits a delivery, and then hands over to another. */
const waitingFor = (value, meanwhile = () => {}) =>
  said((say) => {
    const delivery = new Delivery();
    const next = runningFrame(BasicFrame, () => say("its successor runs"));
    const frame = runningFrame(BasicFrame, () => {
      say("the coroutine is resumed");
      say(`co_await gives ${show(delivery.awaitResume())}`);
      return next;
    });
    frame.dismantle = () => say("the coroutine is destroyed");
    next.markSuspended();
    say(`suspendOn returns ${nameOf(suspendOn(delivery, frame), frame)}`);
    meanwhile();
    say("deliver is called");
    delivery.deliver(value);
  });

const wakesWith = (value) => [
  "suspendOn returns undefined",
  "deliver is called",
  "the coroutine is resumed",
  `co_await gives ${show(value)}`,
  "its successor runs",
];

test("a Delivery resumes its waiter, with the value in place", () => {
  underRule(DELIVERING);
  for (const value of ["parcel", undefined]) {
    expectEvents(waitingFor(value), wakesWith(value), {
      given: `a coroutine that awaits a delivery, and then deliver(${show(value)})`,
      explain: advice.waking,
    });
  }
});

test("an error from the waiter goes to whoever delivers", () => {
  underRule(taughtIn("9.2", "resume() is an ordinary call, so an error passes out through it."));
  const delivery = new Delivery();
  suspendOn(delivery, runningFrame(BasicFrame, thrower("oops")));
  expectEvents(
    said(() => delivery.deliver("parcel")),
    [threw("oops")],
    {
      given: "a waiter that throws when it is resumed",
      explain: advice.swallowing,
    },
  );
});

test("each Delivery has a waiter of its own", () => {
  underRule(DELIVERING);
  const events = waitingFor("parcel", () => new Delivery().deliver("for someone else"));
  expectEvents(events, wakesWith("parcel"), {
    given: "a coroutine that awaits one delivery, while another is made",
    explain: advice.sharing,
  });
});

test("a Delivery has no result before it arrives", () => {
  underRule("awaitResume throws an error if the coroutine was resumed with no value here.");
  const awaited = new Delivery();
  suspendOn(awaited, runningFrame(BasicFrame));
  for (const delivery of [new Delivery(), awaited]) {
    const result = outcome(() => delivery.awaitResume());
    insist(result instanceof Threw, "With nothing delivered, awaitResume() threw nothing.", {
      diagnosis: `awaitResume returns ${result instanceof Error ? "an error" : show(result)} as if that had been delivered. With no value yet, it has to throw.`,
    });
  }
});
