import { test } from "vitest";
import * as referenceSum from "../../solutions/10-promise-type/1-by-hand.ts";
import * as reference from "../../solutions/10-promise-type/2-ramp.ts";
import { underRule } from "../support/advice.ts";
import { expectEvents, said } from "../support/cpp/events.ts";
import { needingThis, watchFrames } from "../support/cpp/monitor.ts";
import { PAUSES, promiseClassWith, promiseWith, thrower } from "../support/cpp/promises.ts";
import { sumScenario, sumScenarios } from "../support/cpp/scenarios.ts";
import { cppOutcome, expectUndefined } from "../support/cpp/undefined.ts";
import { expectSame } from "../support/mismatch.ts";
import { show, Threw, threw } from "../support/steps.ts";
import * as advice from "./2-ramp.advice.ts";
import { sumSubject, sumTrial } from "./sums.ts";
import { BasicFrame } from "../../chapters/09-awaiters/2-handle.ts";
import { Frame } from "../../chapters/09-awaiters/4-transfer.ts";
import { SumFrame } from "../../chapters/10-promise-type/1-by-hand.ts";
import * as yours from "../../chapters/10-promise-type/2-ramp.ts";

const trial = sumTrial(sumSubject(SumFrame, yours));
watchFrames(BasicFrame);

const RAMPING =
  "The ramp gets the return object from the promise, resumes the frame once, and returns that object when control comes back.";
const FINDING =
  "fromPromise gives the frame that holds a promise, from the moment that getReturnObject is called.";

/** A frame that suspends whenever it is run, and then calls `then`. */
const frameOf = (promise, then = (_frame) => {}) =>
  Object.assign(new Frame(promise), {
    moveNext() {
      this.markSuspended();
      return then(this);
    },
    dismantle: () => promise.destroy?.(),
  });

function expectRamp(given, then, expected) {
  const events = said((say) => {
    const object = {};
    const hook = (name, result) => () => {
      say(name);
      return result;
    };
    const promise = needingThis({
      getReturnObject: hook("getReturnObject()", object),
      initialSuspend: hook("initialSuspend()", PAUSES),
      destroy: hook("the frame is destroyed"),
    });
    const frame = frameOf(promise, (me) => {
      say("the coroutine runs");
      return then(me, say);
    });
    const names = new Map([
      [object, "the return object"],
      [promise, "the promise"],
      [frame, "the frame"],
    ]);
    const result = yours.ramp(frame);
    say(`ramp returns ${names.get(result) ?? show(result)}`);
  });
  expectEvents(events, ["getReturnObject()", "the coroutine runs", ...expected], {
    given: `a coroutine that ${given}`,
    explain: advice.ramping,
  });
}

const RETURNS = "ramp returns the return object";

test("the caller gets the return object, once the coroutine has suspended", () => {
  underRule(RAMPING);
  expectRamp("suspends", () => {}, [RETURNS]);
  expectRamp("finishes, and keeps its frame", (me) => me.markSuspended("done"), [RETURNS]);
});

test("the return object may be anything", () => {
  underRule(RAMPING);
  for (const object of [undefined, 0]) {
    const events = said((say) => {
      const getReturnObject = () => say("getReturnObject()") ?? object;
      const result = yours.ramp(frameOf(promiseWith({ getReturnObject })));
      say(`ramp returns ${result?.step ? "the frame" : show(result)}`);
    });
    expectEvents(events, ["getReturnObject()", `ramp returns ${object}`], {
      given: `a getReturnObject that returns ${object}`,
      explain: () =>
        `ramp takes a return object of ${object} for none. Return whatever the promise gave, without testing it.`,
    });
  }
});

test("a coroutine may call another", () => {
  underRule(RAMPING);
  const start = (name, then?) =>
    yours.ramp(frameOf(promiseWith({ getReturnObject: () => name }), then));
  expectSame(
    start("outer", () => void start("inner")),
    "outer",
    {
      given: "the return object of outer(), whose body calls inner()",
      explain: ({ yours }) =>
        yours === "inner" &&
        "The two calls of ramp keep their return objects in one place. Make it a local.",
    },
  );
});

test("the return object outlives a frame that frees itself", () => {
  underRule("The whole coroutine may come and go inside the call, and its promise with it.");
  expectRamp("frees its own frame", (me) => me.destroy(), ["the frame is destroyed", RETURNS]);
});

test("the call lasts until control comes back, through any transfers", () => {
  underRule(RAMPING);
  const handOver = (_me, say) => frameOf({}, () => say("its successor runs"));
  expectRamp("hands over to another", handOver, ["its successor runs", RETURNS]);
});

test("an error from the coroutine goes to the caller", () => {
  underRule("The ramp is an ordinary function, and its caller is the first resumer.");
  expectRamp("throws", thrower("oops"), [threw("oops")]);
});

function lookUp(promise, frames) {
  const result = cppOutcome(() => yours.fromPromise(promise));
  if (result instanceof Threw) return "throws";
  const frame = frames.find((each) => each === result);
  if (!frame) return "gives no frame";
  return frame.promise() === promise ? "gives its frame" : "gives another's frame";
}

test("fromPromise works in getReturnObject, in the body and afterwards", () => {
  underRule(FINDING);
  const moments = ["in getReturnObject", "in the body", "after the call"];
  const events = said((say) => {
    const look = (at) => say(`${moments[at]}, it ${lookUp(promise, [frame])}`);
    const promise = promiseWith({ getReturnObject: () => look(0) });
    const frame = frameOf(promise, () => look(1));
    yours.ramp(frame);
    look(2);
  });
  expectEvents(
    events,
    moments.map((moment) => `${moment}, it gives its frame`),
    { given: "fromPromise(promise)", explain: advice.finding },
  );
});

test("fromPromise still finds a coroutine that has finished", () => {
  underRule(FINDING);
  const frame = frameOf(promiseWith(), (me) => me.markSuspended("done"));
  yours.ramp(frame);
  expectEvents([lookUp(frame.promise(), [frame])], ["gives its frame"], {
    given: "fromPromise(promise), for a coroutine that is done",
    explain: () =>
      "Your code loses or refuses a frame once it is done. That frame is still there, and its owner has yet to destroy it.",
  });
});

test("fromPromise finds each promise's own frame", () => {
  underRule(FINDING);
  const events = said((say) => {
    const promiseClass = promiseClassWith();
    const frames = [0, 1].map(() => frameOf(new promiseClass()));
    for (const frame of frames) yours.ramp(frame);
    for (const frame of frames) say(`fromPromise ${lookUp(frame.promise(), frames)}`);
  });
  expectEvents(events, Array(2).fill("fromPromise gives its frame"), {
    given: "two coroutines whose promises have the same class",
    explain: advice.mixing,
  });
});

test("fromPromise on a promise that is in no frame is undefined", () => {
  underRule("For a promise that has not been through ramp, fromPromise throws homeless().");
  expectUndefined(
    "fromPromise on a lone promise",
    () => yours.fromPromise(promiseWith()),
    advice.homeless,
  );
});

test("starts a sum as C++ does under any awaiters", () => {
  underRule(RAMPING);
  trial.expectRecorded(sumScenario({ start: "void", fetches: ["void"] }));
  trial.expectRecorded(sumScenario({ fetches: ["back", "other"] }));
  return trial.expectLike(sumSubject(referenceSum.SumFrame, reference), sumScenarios, 10);
});
