import { test, vi } from "vitest";
import { coAwait, coReturn, coYield } from "../../kit/cpp/keywords.ts";
import * as referenceRamp from "../../solutions/10-promise-type/2-ramp.ts";
import * as reference from "../../solutions/10-promise-type/3-any-body.ts";
import { underRule } from "../support/advice.ts";
import { expectEvents, said } from "../support/cpp/events.ts";
import { withoutLeaks } from "../support/cpp/leaks.ts";
import { watchFrames } from "../support/cpp/monitor.ts";
import { promiseClassWith, promiseWith, READY } from "../support/cpp/promises.ts";
import { scenarios, sumScenario } from "../support/cpp/scenarios.ts";
import { bodySubject } from "../support/cpp/subjects.ts";
import { Trial } from "../support/cpp/traces.ts";
import { cppOutcome, expectUndefined } from "../support/cpp/undefined.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { show, Threw, thrownBy } from "../support/steps.ts";
import * as advice from "./3-any-body.advice.ts";
import { ENDING, explainInline, INLINE, OUTCOMES, WRAPPING } from "./frames.advice.ts";
import { expectSuccessor } from "./successors.ts";
import { sumSubject, sumTrial } from "./sums.ts";
import { BasicFrame } from "../../chapters/09-awaiters/2-handle.ts";
import { CARRY_ON } from "../../chapters/09-awaiters/3-await.ts";
import { SumFrame } from "../../chapters/10-promise-type/1-by-hand.ts";
import * as ramp from "../../chapters/10-promise-type/2-ramp.ts";
import * as yours from "../../chapters/10-promise-type/3-any-body.ts";

const subject = bodySubject(yours, ramp);
const trial = new Trial(subject, "keywords");
watchFrames(BasicFrame);

function expectRecorded(...lines) {
  for (const line of lines) {
    const spy = vi.spyOn(yours.BodyFrame.prototype, "beginAwait");
    try {
      trial.expectRecorded(line, (clue) => advice.explainBody(clue, spy.mock.calls.length));
    } finally {
      spy.mockRestore();
    }
  }
}

test("an empty body starts, returns and waits to be destroyed", () => {
  underRule(WRAPPING);
  expectRecorded("start=ready { }", "{ }");
});

test("each co_await gives what its awaiter's awaitResume returns", () => {
  underRule(advice.REPLIES);
  expectRecorded("{ await ready }", "{ await void await ready }");
});

test("co_yield awaits what yieldValue returns", () => {
  underRule(advice.YIELDING);
  expectRecorded("{ yield void yield ready }");
});

test("co_return calls the promise, and skips the rest of the body", () => {
  underRule(advice.RETURNING);
  expectRecorded("returns=value { return }", "{ return await void }");
});

test("co_return tells the promise before the locals die", () => {
  underRule(advice.RETURNING);
  expectRecorded("returns=value { local { local { return } } }", "{ try { local { return } } }");
});

test("flowing off the end tells the promise after the locals die", () => {
  underRule(advice.FLOWING);
  expectRecorded("{ local { } }");
});

test("any value can be yielded, returned or given by an await", () => {
  underRule("A request's `kind` says what the body has asked for. Its value may be anything.");
  for (const value of [0, undefined, null]) {
    const events = said((say) => {
      const yieldValue = (yielded) => {
        say(`yieldValue(${yielded})`);
        return { ...READY, awaitResume: () => yielded };
      };
      const returnValue = (result) => say(`returnValue(${result})`);
      const start = yours.basicCoroutine(
        promiseClassWith({ yieldValue, returnValue }),
        function* (given) {
          yield* coReturn(yield* coYield(given));
        },
      );
      start(value);
    });
    expectEvents(events, [`yieldValue(${value})`, `returnValue(${value})`], {
      given: `co_return co_yield ${value};`,
      explain: (clue) => advice.explainFalsy(clue, value),
    });
  }
});

test("the frame frees itself if the final await does not suspend", () => {
  underRule(ENDING);
  let outcome;
  class Watched extends yours.BodyFrame {
    selfDestruct() {
      outcome = super.selfDestruct();
    }
  }
  const frameOf = (Frame, finalSuspend = () => READY) =>
    new Frame(promiseWith({ returnVoid() {}, finalSuspend }), (function* () {})());
  // Any error or endless run will show in the scenarios, which can say more about it.
  said((say) => frameOf(Watched, () => say("final_suspend") ?? READY).resume());
  insist(outcome !== CARRY_ON, "selfDestruct returned CARRY_ON.", {
    diagnosis:
      "CARRY_ON makes moveNext run another state, and the coroutine is over. Return undefined: nobody runs next.",
  });
  expectRecorded("final=ready { }", "final=false { }");
  withoutLeaks(() => frameOf(yours.BodyFrame).resume());
});

test("any await may hand over to a successor", () => {
  underRule(OUTCOMES);
  expectRecorded("{ await back await void }", "final=other { }");
  for (const hook of ["initialSuspend", "yieldValue"]) {
    expectSuccessor(
      `an awaiter from ${hook}`,
      (awaiter) => new yours.BodyFrame(promiseWith({ [hook]: () => awaiter }), coYield(1)),
    );
  }
});

test("any await may resume or destroy the frame from inside its suspend", () => {
  underRule(INLINE);
  trial.expectRecorded("start=inline { await void }", explainInline);
  trial.expectRecorded("{ await inline await void }", explainInline);
  expectRecorded("final=destroy { }");
});

test("flowing off the end with no returnVoid is undefined", () => {
  underRule(advice.FLOWING);
  const start = yours.basicCoroutine(promiseClassWith({ returnValue() {} }), function* () {});
  expectUndefined("Flowing off the end with no returnVoid", start, (result) =>
    result instanceof Threw
      ? "When the body has simply ended, serve does not throw flowedOffTheEnd() for the missing returnVoid. That case differs from an explicit co_return."
      : "serve lets a body end though the promise has no returnVoid. That calls for an error.",
  );
});

test("a keyword that the promise cannot serve is refused, by the member's name", () => {
  underRule("If a keyword needs a method that the promise does not have, serve calls lacks(name).");
  const keywords = { yieldValue: coYield(1), returnValue: coReturn(1), returnVoid: coReturn() };
  for (const [member, body] of Object.entries(keywords)) {
    const result = cppOutcome(yours.basicCoroutine(promiseClassWith(), () => body));
    const { message = "" } = thrownBy(result) ?? {};
    const what = result instanceof Threw ? show(result) : "throws nothing";
    insist(
      message.includes(member) && !/not a function|^A body ended/.test(message),
      `With no ${member} in the promise, the call\n${what}`,
      { diagnosis: advice.explainLack(member, message) },
    );
  }
});

test("every await uses beginAwait and endAwait, and only co_await is transformed", () => {
  underRule(
    "Every await, the promise's included, goes through beginAwait and endAwait. Only a co_await's operand goes through transform.",
  );
  const TRANSFORMED = "the transformed operand is awaited";
  const events = said((say) => {
    class Spy extends yours.BodyFrame {
      transform() {
        say("transform");
        return { ...READY, awaitResume: () => say(TRANSFORMED) };
      }
    }
    for (const method of ["beginAwait", "endAwait"]) {
      Spy.prototype[method] = function (...args) {
        say(method);
        return yours.BodyFrame.prototype[method].apply(this, args);
      };
    }
    const members = { returnVoid() {}, yieldValue: () => READY, finalSuspend: () => READY };
    const body = (function* () {
      yield* coAwait(READY);
      yield* coYield(1);
    })();
    new Spy(promiseWith(members), body).resume();
  });
  const pair = ["beginAwait", "endAwait"];
  expectEvents(events, [...pair, "transform", ...pair, TRANSFORMED, ...pair, ...pair], {
    given: "the initial await, a co_await, a co_yield and the final await",
    explain: advice.explainBypass,
  });
});

test("the sum as a body gives the same events as the hand-made frame", () => {
  underRule(WRAPPING);
  const [body, byHand] = [sumTrial(subject), sumTrial(sumSubject(SumFrame, ramp))];
  const line = sumScenario({ start: "void", fetches: ["false", "true"] });
  body.expectRecorded(line);
  expectSame(body.events(line), byHand.events(line), { expectedFrom: "SumFrame" });
});

test("follows the protocol for any body", () => {
  underRule(WRAPPING);
  return trial.expectLike(bodySubject(reference, referenceRamp), scenarios("keywords"));
});
