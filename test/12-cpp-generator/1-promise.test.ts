import fc from "fast-check";
import { test } from "vitest";
import { coYield } from "../../kit/cpp/keywords.ts";
import * as referenceProtocol from "../../solutions/11-frame-lifetime/4-awaitables.ts";
import * as reference from "../../solutions/12-cpp-generator/1-promise.ts";
import { breach, underRule } from "../support/advice.ts";
import { expectEvents, said } from "../support/cpp/events.ts";
import { watchFrames } from "../support/cpp/monitor.ts";
import { cppOutcome } from "../support/cpp/undefined.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { outcome, show, Threw, thrownBy } from "../support/steps.ts";
import { explainOwner } from "./owners.advice.ts";
import { bodyOf, CALLS, drive, NativeGenerator, sourceOf } from "./scripts.ts";
import { BasicFrame } from "../../chapters/09-awaiters/2-handle.ts";
import * as protocol from "../../chapters/11-frame-lifetime/4-awaitables.ts";
import * as yours from "../../chapters/12-cpp-generator/1-promise.ts";

watchFrames(BasicFrame);

const ADVANCING =
  "advance runs the body to its next co_yield and returns true, or to its end and returns false, as it does ever after.";
const ERRORS = "If the body throws, so does that call of advance. From then on it returns false.";
const OWNING =
  "destroy destroys the frame, if this generator owns one. It then owns nothing, and advance returns false.";
const NO_VALUE = "If the generator owns nothing, value() throws an error.";
const MOVING = "move returns a new generator that owns the frame, and leaves this one empty.";

/** The hooks that have to pause: the rule, and what comes of not pausing. */
const PAUSES = {
  initialSuspend: [
    "None of the body may run until a value is asked for.",
    "the body starts inside the call",
  ],
  yieldValue: [
    "Each co_yield keeps its value, and pauses the body.",
    "the body runs on before anyone has seen the value",
  ],
  finalSuspend: [
    "The frame must last until its generator destroys it.",
    "the frame frees itself when the body ends",
  ],
};

function checkPause(hook, awaiter) {
  const [rule, consequence] = PAUSES[hook];
  if (typeof awaiter?.awaitReady !== "function") {
    throw breach(`${hook} returned ${show(awaiter)}, which is no awaiter.`, {
      rule,
      diagnosis: `${hook} has to return an awaiter, which says whether to pause: suspendAlways for yes.`,
    });
  }
  if (!awaiter.awaitReady()) return awaiter;
  throw breach(`${hook} returned an awaiter that is ready.`, {
    rule,
    diagnosis: `${hook} does not pause, so ${consequence}. suspendAlways is the awaiter that pauses.`,
  });
}

class WatchedPromise extends yours.GeneratorPromise {
  constructor() {
    super();
    for (const hook of Object.keys(PAUSES)) {
      const inherited = this[hook];
      this[hook] = (...args) => checkPause(hook, inherited.apply(this, args));
    }
  }
}

const makerOf =
  ({ coroutine }, promiseClass, script) =>
  (note) =>
    coroutine(promiseClass, bodyOf(script, note, coYield))();
const yoursOf = (script) => makerOf(protocol, WatchedPromise, script);
const nativeOf = (script) => (note) => new NativeGenerator(bodyOf(script, note)());

function expectCalls(rule, script, calls) {
  underRule(rule);
  const steps = drive(yoursOf(script), calls);
  const dueSteps = drive(nativeOf(script), calls);
  expectSame(steps, dueSteps, {
    given: sourceOf(script),
    explain: (difference) => ({
      ...(difference.index >= calls.length && { rule: OWNING }),
      diagnosis: explainOwner(difference, steps, dueSteps),
    }),
  });
}

test("the caller gets a generator, which owns the new frame", () => {
  underRule("getReturnObject returns a generator that owns this promise's frame.");
  const generator = yoursOf([1])(() => {});
  insist(generator instanceof yours.CppGenerator, "The coroutine's caller got no CppGenerator.", {
    diagnosis:
      "The caller gets whatever getReturnObject returns, and yours returns no CppGenerator.",
  });
  const { message = "" } = thrownBy(outcome(() => generator.advance())) ?? {};
  insist(!/(done|resume|promise) is not a function/.test(message), `advance() threw: ${message}`, {
    diagnosis:
      "advance calls a handle's method on something that is no handle. The generator needs fromPromise(this), not the promise itself.",
  });
});

test("none of the body runs until a value is asked for", () => {
  underRule(PAUSES.initialSuspend[0]);
  expectEvents(said(yoursOf([1])), [], { given: `a call of ${sourceOf([1])}` });
});

test("each advance runs the body to its next co_yield", () =>
  expectCalls(ADVANCING, [1, 2], ["advance", "value", "value", "advance", "value"]));

test("any value can be yielded", () => {
  for (const value of [0, undefined]) {
    expectCalls(ADVANCING, [1, value, 2], ["advance", "advance", "value", "advance", "value"]);
  }
});

test("advance returns false at the end, and ever after", () => {
  expectCalls(ADVANCING, [1], ["advance", "advance", "advance"]);
  expectCalls(ADVANCING, [], ["advance", "advance"]);
});

test("an error in the body is thrown by advance, once", () => {
  expectCalls(ERRORS, [1, { throws: "oops" }], ["advance", "advance", "advance"]);
  expectCalls(ERRORS, [{ throws: undefined }], ["advance", "advance"]);
});

test("destroy frees the frame, wherever the body is", () => {
  for (const calls of [["advance"], [], ["advance", "advance"]]) expectCalls(OWNING, [1], calls);
});

test("a destroyed generator owns nothing", () => {
  expectCalls(OWNING, [1, 2], ["advance", "destroy", "destroy", "advance"]);
  const result = outcome(() => new yours.CppGenerator(undefined).value());
  insist(result instanceof Threw, `value() of an empty generator gave ${show(result)}.`, {
    rule: NO_VALUE,
    diagnosis: "value() returns quietly when there is no handle. That calls for an error.",
  });
});

test("move hands the frame to a new owner, and leaves the old one empty", () => {
  underRule(MOVING);
  const old = yoursOf([1])(() => {});
  const owner = old.move();
  insist(owner instanceof yours.CppGenerator && owner !== old, "move() gave no new generator.", {
    diagnosis: `move returns ${owner === old ? "the same generator" : "something that is no generator"}. The caller needs the new owner.`,
  });
  const result = cppOutcome(() => owner.advance());
  insist(result === true, `After move(), the new owner's advance() gave: ${show(result)}`, {
    diagnosis:
      result === false
        ? "The new generator is empty. The handle that this one had did not reach it."
        : /destroyed/.test(show(result)) &&
          "move destroys the frame. It should only change who owns it.",
  });
  const calls = ["advance", "move", "old.advance", "old.destroy", "value", "advance", "value"];
  expectCalls(MOVING, [1, 2], calls);
});

test("a generator can be moved when it has ended", () => {
  for (const script of [[], [{ throws: "oops" }]]) {
    expectCalls(MOVING, script, ["advance", "move", "advance"]);
  }
});

test("an emptied generator has no value, though it had one", () => {
  underRule(NO_VALUE);
  for (const method of ["destroy", "move"]) {
    const generator = yoursOf([1])(() => {});
    generator.advance();
    generator[method]();
    const result = outcome(() => generator.value());
    insist(result instanceof Threw, `After ${method}(), value() gave ${show(result)}.`, {
      diagnosis:
        "value() answers from something that the generator still remembers. It has to check for the handle, which is gone.",
    });
  }
});

test("two generators never disturb each other", () => {
  underRule("The promise is its own frame's letter box, for a value or an error.");
  const events = said((say) => {
    const scripts = [["a"], ["b"], [{ throws: "oops" }], ["c"]];
    const [a, b, failing, c] = scripts.map((script) => yoursOf(script)(() => {}));
    for (const generator of [a, b, failing]) outcome(() => generator.advance());
    say(`a's value is ${a.value()}`);
    say(`c.advance() is ${c.advance()}`);
  });
  expectEvents(events, ["a's value is a", "c.advance() is true"], {
    given: "a, b and one that throws, each advanced once, and a new c",
    explain: ({ yours }) =>
      (yours === "a's value is b" || yours === "throws 'oops'") &&
      "One generator got another's value or error, so they share the place where it is kept. Make it a field of each promise.",
  });
});

test("the lesson's countdown goes as it does in C++", () => {
  underRule("The body waits to be asked, and is cleaned up though it never finishes.");
  const events = said((say) => {
    const numbers = protocol.coroutine(yours.GeneratorPromise, function* (from) {
      say("make clock");
      try {
        while (from > 0) yield* coYield(from--);
      } finally {
        say("destroy clock");
      }
    })(10);
    say("called");
    for (let taken = 0; taken < 2 && numbers.advance(); taken++) say(`${numbers.value()}`);
    numbers.destroy();
  });
  expectEvents(events, recording("12-cpp-generator/witnesses/countdown"), {
    expectedFrom: "g++, clang",
  });
});

test("behaves as a native generator does under any calls", () =>
  agree({
    inputs: fc.record({
      script: fc.array(fc.constantFrom(1, 2, undefined, { throws: "oops" }), { maxLength: 3 }),
      calls: CALLS,
    }),
    runs: 30,
    rule: `${ADVANCING} ${ERRORS}`,
    given: ({ script }) => sourceOf(script),
    yours: ({ script, calls }) => drive(yoursOf(script), calls),
    reference: ({ script, calls }) =>
      drive(makerOf(referenceProtocol, reference.GeneratorPromise, script), calls),
    oracle: ({ script, calls }) => drive(nativeOf(script), calls),
  }));
