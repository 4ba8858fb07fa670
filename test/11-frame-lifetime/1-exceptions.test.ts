import { test } from "vitest";
import { misuse, Terminated } from "../../kit/cpp/fatal.ts";
import { coAwait } from "../../kit/cpp/keywords.ts";
import * as referenceRamp from "../../solutions/10-promise-type/2-ramp.ts";
import * as reference from "../../solutions/11-frame-lifetime/1-exceptions.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectEvents, said } from "../support/cpp/events.ts";
import { withoutLeaks } from "../support/cpp/leaks.ts";
import { watchFrames } from "../support/cpp/monitor.ts";
import { PAUSES, promiseWith, READY, thrower } from "../support/cpp/promises.ts";
import { scenarios } from "../support/cpp/scenarios.ts";
import { frameSubject } from "../support/cpp/subjects.ts";
import { Trial } from "../support/cpp/traces.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { stackDepth } from "../support/stack-depth.ts";
import { outcome, show, threw, thrownBy } from "../support/steps.ts";
import * as advice from "./1-exceptions.advice.ts";
import { overridesIn } from "./overrides.advice.ts";
import { BasicFrame } from "../../chapters/09-awaiters/2-handle.ts";
import * as ramp from "../../chapters/10-promise-type/2-ramp.ts";
import * as yours from "../../chapters/11-frame-lifetime/1-exceptions.ts";
import syntax from "../../chapters/11-frame-lifetime/1-exceptions.ts?syntax";

const trial = new Trial(frameSubject(yours.CatchingFrame, yours, ramp), "exceptions");
watchFrames(BasicFrame);
adviseOn(overridesIn(syntax));

const TO_THE_BODY =
  "An error is thrown into the body, at the keyword where it is paused. If the body catches it, its next request is served, and may throw in its turn.";
const TO_THE_PROMISE =
  "An error that the body does not catch goes to the promise's unhandledException. Then the coroutine carries on to the final await.";
const TO_THE_CALLER =
  "If the ramp throws, the caller gets the error, and the frame is destroyed, unless it has been already.";
const MARKING =
  'If awaitSuspend threw, the status may be anything. Unless it is "running", markRunning comes first.';

const frameOf = (members, body = function* () {}) =>
  new yours.CatchingFrame(promiseWith({ returnVoid() {}, ...members }), body());

function expectRecorded(explain, ...lines) {
  for (const line of lines) trial.expectRecorded(line, explain);
}

/** A body that awaits `awaiter`, and gives any error to `onError`. */
const catching = (awaiter, onError) =>
  function* () {
    try {
      yield* coAwait(awaiter);
    } catch (error) {
      onError(error);
    }
  };

const failing = (error) => ({ ...READY, awaitResume: thrower(error) });

test("with no errors, nothing changes", () => {
  underRule("When nothing throws, each method does just what the inherited one or ramp does.");
  expectRecorded(advice.calm, "{ await void await ready }", "{ await other await void }");
  expectRecorded(advice.calm, "start=ready final=ready { }");
});

test("an error from the body goes to unhandledException, and then to the final await", () => {
  underRule(TO_THE_PROMISE);
  expectRecorded(advice.routing, "{ local { throw } }", "start=ready final=ready { throw }");
});

test("the body can catch an error from any method of an awaiter", () => {
  underRule(TO_THE_BODY);
  for (const method of ["ready", "resume", "suspend"]) {
    expectRecorded(advice.routing, `{ try { await void!${method} } await void }`);
  }
});

test("the body is running when it catches an error from awaitSuspend", () => {
  underRule(MARKING);
  let status = "never run";
  const look = () => {
    status = frame.status;
  };
  const frame = frameOf({}, catching({ ...PAUSES, awaitSuspend: thrower("oops") }, look));
  frame.resume();
  expectSame(status, "running", {
    given: "frame.status, in a catch block",
    explain: ({ yours }) =>
      yours === "suspended" &&
      "suspendOn had marked the frame suspended before awaitSuspend threw, and the body ran like that. Undo it before you call body.throw.",
  });
});

test("the request after a catch may throw in its turn", () => {
  underRule(TO_THE_BODY);
  expectRecorded(advice.routing, "{ try { await void!suspend } try { await void!suspend } }");
  expectRecorded(advice.routing, "{ try { await void!ready } await void!ready }");
});

test("the body is running when it catches the second error too", () => {
  underRule(MARKING);
  const events = said((say) => {
    const attempt = catching({ ...PAUSES, awaitSuspend: thrower("oops") }, () => say(frame.status));
    const frame = frameOf({}, function* () {
      yield* attempt();
      yield* attempt();
    });
    frame.resume();
  });
  expectEvents(events, ["running", "running"], {
    given: "frame.status, in the catch blocks of two awaits whose awaitSuspend throws",
    explain: advice.markingOnce,
  });
});

test("the promise gets whatever the body throws last", () => {
  underRule(TO_THE_PROMISE);
  for (const [first, second] of [
    ["first", "second"],
    [undefined, undefined],
  ]) {
    const events = said((say) => {
      const unhandledException = (error) => say(`the promise gets ${show(error)}`);
      const onError = (error) => {
        say(`the body catches ${show(error)}`);
        throw second;
      };
      frameOf({ unhandledException }, catching(failing(first), onError)).resume();
    });
    expectEvents(events, [`the body catches ${show(first)}`, `the promise gets ${show(second)}`], {
      given: `an await that throws ${show(first)}, and a catch that throws ${show(second)}`,
      explain: advice.replacing,
    });
  }
});

test("a body can catch any number of errors in a row", () => {
  underRule("The stack does not grow, however often the body catches an error.");
  const depths = [];
  const awaitReady = () => {
    depths.push(stackDepth());
    throw "oops";
  };
  const attempt = catching({ ...READY, awaitReady }, () => {});
  const frame = frameOf({}, function* () {
    for (let tries = 0; tries < 6; tries++) yield* attempt();
  });
  outcome(() => frame.resume());
  insist(depths.length === 6, `The body got to ${depths.length} of its six awaits that throw.`, {
    rule: TO_THE_BODY,
    diagnosis: "runBody copes with a fixed number of errors. It needs a loop, with no limit.",
  });
  insist(depths[5] <= depths[2], `Six awaits that threw were ${depths.join(", ")} calls deep.`, {
    diagnosis: "Each error is handled by a call inside the one before. Go round in a loop instead.",
  });
});

test("an awaiter's error that the body does not catch unwinds it", () => {
  underRule(TO_THE_BODY);
  expectRecorded(advice.routing, "{ local { await void!suspend } }");
});

test("errors from yieldValue, returnValue and returnVoid count as the body's", () => {
  underRule(TO_THE_BODY);
  expectRecorded(advice.routing, "fault=yield_value { try { yield void } }");
  expectRecorded(advice.routing, "returns=value fault=return_value { try { return } }");
  expectRecorded(advice.routing, "fault=return_void { try { } }");
});

test("so does one from the initial awaitResume", () => {
  underRule("From the initial awaitResume on, an error goes to the body or the promise.");
  expectRecorded(advice.routing, "start=void!resume { }");
});

test("if unhandledException throws, the resumer gets the error and the frame is done", () => {
  underRule(
    "An error from unhandledException goes on to the resumer. The coroutine is left done, without any final await.",
  );
  expectRecorded(advice.rethrowing, "fault=unhandled_exception { local { throw } }");
});

test("an error before the body starts goes to the caller, and the frame is freed", () => {
  underRule(TO_THE_CALLER);
  expectRecorded(advice.starting, "fault=get_return_object { }", "fault=initial_suspend { }");
  expectRecorded(advice.starting, "start=void!ready { }", "start=void!suspend { }");
});

test("a frame that has been destroyed is not destroyed again", () => {
  underRule(TO_THE_CALLER);
  const events = said((say) => {
    const awaitSuspend = (handle) => {
      handle.destroy();
      throw "oops";
    };
    const initialSuspend = () => ({ ...PAUSES, awaitSuspend });
    yours.safeRamp(frameOf({ initialSuspend, destroy: () => say("~promise") }));
  });
  expectEvents(events, ["~promise", threw("oops")], {
    given: "an initial awaitSuspend that destroys the frame, and then throws",
    explain: advice.destroyedAlready,
  });
});

test("a fatal error reaches neither the body's catch nor the promise", () => {
  underRule("An error that isFatal is thrown on, to neither body nor promise.");
  const fatals = [misuse("resume", "done"), new Terminated("The program has ended.")];
  for (const [at, fatal] of fatals.entries()) {
    for (const place of ["an awaiter", "a catch block"]) {
      const events = said((say) => {
        const body =
          place === "an awaiter"
            ? catching(failing(fatal), () => say("the body catches it"))
            : catching(failing("oops"), thrower(fatal));
        const frame = frameOf({ unhandledException: () => say("the promise gets it") }, body);
        if (thrownBy(outcome(() => frame.resume())) === fatal) say("the resumer gets it");
      });
      expectEvents(events, ["the resumer gets it"], {
        given: `${fatal.name}, thrown in ${place}`,
        explain: (clue) =>
          at === 0
            ? advice.swallowingFatal(clue, place)
            : "runBody knows UndefinedBehaviour, but not the other fatal errors. Ask isFatal.",
      });
    }
  }
});

test("a frame that finished inside awaitSuspend is not run again when that throws", () => {
  underRule(MARKING);
  const events = said((say) => {
    const unhandledException = (error) => {
      say("unhandled_exception");
      throw error;
    };
    const frame = frameOf({ unhandledException }, function* () {
      yield* coAwait({ ...PAUSES, awaitSuspend: (handle) => handle.resume() });
      throw "oops";
    });
    say(thrownBy(outcome(() => frame.resume()))?.name ?? "an ordinary error");
  });
  expectEvents(events, ["unhandled_exception", "UndefinedBehaviour"], {
    given: "an inline resume, in which the body throws and unhandledException rethrows",
    explain: ({ isRepeat }) =>
      isRepeat &&
      'The frame was done, and your runBody went on without markRunning, which would have refused. Call it for every status but "running".',
  });
});

test("an error from the final await ends the program", () => {
  underRule("The final await is noexcept: an error from it ends the program, as a Terminated.");
  for (const method of ["awaitReady", "awaitResume"]) {
    const frame = () => frameOf({ finalSuspend: () => ({ ...READY, [method]: thrower("oops") }) });
    const result = withoutLeaks(() => outcome(() => yours.safeRamp(frame())), advice.leakingFatal);
    const error = thrownBy(result);
    insist(
      error instanceof Terminated && /^\w.* threw oops/.test(error.message),
      `When the final ${method} throws, the call gives: ${show(result)}`,
    );
  }
});

test("sends every error where C++ does", () => {
  underRule("Each error goes where the lesson's table sends it.");
  return trial.expectLike(
    frameSubject(reference.CatchingFrame, reference, referenceRamp),
    scenarios("exceptions"),
  );
});
