import fc from "fast-check";
import { test } from "vitest";
import { Census } from "../../kit/cpp/census.ts";
import { misuse } from "../../kit/cpp/fatal.ts";
import * as reference from "../../solutions/09-awaiters/2-handle.ts";
import { underRule } from "../support/advice.ts";
import { expectEvents, said } from "../support/cpp/events.ts";
import { thrower } from "../support/cpp/promises.ts";
import { cppAttempt, cppOutcome, expectUndefined } from "../support/cpp/undefined.ts";
import { expectSame } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { outcome, show, step, Threw, threw } from "../support/steps.ts";
import * as advice from "./2-handle.advice.ts";
import * as yours from "../../chapters/09-awaiters/2-handle.ts";

const REFUSALS =
  "A call with no arrow in the lesson's picture is refused: it throws misuse(method, status), and changes nothing.";
const STEPPING =
  "step marks the frame running, calls moveNext once, and returns its result. The status after that is up to moveNext.";
const DESTROYING =
  "destroy dismantles a frame that is suspended or done. It is running meanwhile, and then destroyed, even if a destructor threw.";

/** A frame that runs one of `stages` on each resume, and is done after the last. */
function frameOf(stages, destructors = (_frame) => {}, { BasicFrame } = yours) {
  const left = [...stages];
  return new (class extends BasicFrame {
    moveNext() {
      const successor = left.shift()?.(this);
      if (left.length > 0) this.markSuspended();
      else this.markSuspended("done");
      return successor;
    }
    dismantle() {
      destructors(this);
    }
  })("the promise");
}

const nothing = () => {};
const refusal = (method, status) => cppOutcome(thrower(misuse(method, status)));

/** Makes a call, and gives the status after it, unless it throws. */
const statusAfter = (frame, method, ...args) =>
  cppAttempt(`${method}(${args.map((pause) => `"${pause}"`)})`, () => {
    frame[method](...args);
    return frame.status;
  });

const REACH = {
  suspended: nothing,
  done: (frame) => frame.markSuspended("done"),
  running: (frame) => frame.markRunning(),
  destroyed: (frame) => frame.destroy(),
};

/** Calls a method of a frame that has `status`, and tells all that came of it. */
function callOn(status, method, { args = [], inside = nothing } = {}) {
  return said((say) => {
    let isReady = false;
    const watch = (name) =>
      function () {
        if (!isReady) return undefined;
        say(`${name} runs, as ${this.status}`);
        return inside(this);
      };
    const frame = Object.assign(new yours.BasicFrame(), {
      moveNext: watch("moveNext"),
      dismantle: watch("dismantle"),
    });
    REACH[status](frame);
    isReady = true;
    const result = cppOutcome(() => frame[method](...args));
    const hasResult = method === "step" || method === "done" || result instanceof Error;
    if (result instanceof Threw) say(result);
    else say(hasResult ? `returns ${advice.nameOf(result)}` : "returns");
    say(`status: ${frame.status}`);
  });
}

function expectCall(status, method, expected, explain, options = {}) {
  const { args = [], remark = "" } = options;
  expectEvents(callOn(status, method, options), expected, {
    given: `${method}(${args.map(show)}) on a frame that is ${status}${remark}`,
    explain: (clue) => explain(clue, { status, method, args }),
  });
}

function expectRefusal(status, method, as = method, args = []) {
  const expected = [refusal(as, status), `status: ${status}`];
  expectCall(status, method, expected, advice.refusing, { args });
}

test("markRunning undoes the matching markSuspended", () => {
  underRule("markRunning(pause) makes a frame whose status is `pause` running again.");
  const expected = ["returns", "status: running"];
  expectCall("suspended", "markRunning", expected, advice.marking);
  expectCall("done", "markRunning", expected, advice.marking, { args: ["done"] });
});

test("markRunning refuses any other status", () => {
  underRule('If the status is anything but `pause`, markRunning throws misuse("resume", status).');
  expectRefusal("running", "markRunning", "resume");
  expectRefusal("done", "markRunning", "resume");
  expectRefusal("suspended", "markRunning", "resume", ["done"]);
});

test("a coroutine is running during moveNext, which sets the status after that", () => {
  underRule(STEPPING);
  for (const pause of ["suspended", "done", "running"]) {
    const expected = ["moveNext runs, as running", "returns undefined", `status: ${pause}`];
    expectCall("suspended", "step", expected, advice.stepping, {
      inside: (frame) => void (pause !== "running" && frame.markSuspended(pause)),
      remark: `, whose moveNext leaves it ${pause}`,
    });
  }
});

test("step returns the successor, and resume runs it", () => {
  underRule(STEPPING);
  const events = said((say) => {
    const successor = frameOf([() => say("the successor runs")]);
    const frame = frameOf([() => successor, () => successor]);
    const result = frame.step();
    say(`step() gives ${result === successor ? "the successor" : advice.nameOf(result)}`);
    frame.resume();
  });
  expectEvents(events, ["step() gives the successor", "the successor runs"], {
    given: "a moveNext that returns a handle: step(), and then resume()",
    explain: advice.succeeding,
  });
});

test("an error from moveNext passes through step, and changes no status", () => {
  underRule(STEPPING);
  const expected = ["moveNext runs, as running", threw("oops"), "status: running"];
  expectCall("suspended", "step", expected, advice.stepping, {
    inside: thrower("oops"),
    remark: ", whose moveNext throws",
  });
});

test("done() says whether a paused coroutine has finished", () => {
  underRule('done() is true if the status is "done", and false if it is "suspended".');
  for (const status of ["suspended", "done"]) {
    expectCall(
      status,
      "done",
      [`returns ${status === "done"}`, `status: ${status}`],
      advice.asking,
    );
  }
});

test("a loop on done() runs the lesson's coroutine as C++ does", () => {
  underRule("Each resume() runs the coroutine to its next suspension, until it is done.");
  const events = said((say) => {
    const frame = frameOf(["first", "second"].map((word) => () => say(word)));
    while (!frame.done()) {
      say("resume");
      frame.resume();
    }
  });
  expectEvents(events, recording("09-awaiters/witnesses/handle"), {
    given: "while (!handle.done()) handle.resume();",
    expectedFrom: "g++, clang",
  });
});

test("destroy dismantles a frame that is suspended or done", () => {
  underRule(DESTROYING);
  const census = new Census();
  for (const status of ["suspended", "done"]) {
    const expected = ["dismantle runs, as running", "returns", "status: destroyed"];
    expectCall(status, "destroy", expected, advice.destroying);
  }
  expectSame([census.frames.length, census.close().length], [2, 0], {
    given: "a count of the frames made, and of those left",
  });
});

test("a frame is destroyed even if a destructor throws", () => {
  underRule(DESTROYING);
  const expected = ["dismantle runs, as running", threw("oops"), "status: destroyed"];
  expectCall("suspended", "destroy", expected, advice.destructorThrowing, {
    inside: thrower("oops"),
    remark: ", whose dismantle throws",
  });
});

test("resuming a coroutine that is finished, destroyed or running is undefined", () => {
  underRule(REFUSALS);
  expectRefusal("destroyed", "markRunning", "resume");
  for (const status of ["done", "destroyed", "running"]) expectRefusal(status, "step", "resume");
});

test("destroying a coroutine twice, or while it runs, is undefined", () => {
  underRule(REFUSALS);
  for (const status of ["destroyed", "running"]) expectRefusal(status, "destroy");
});

test("done() on a running or destroyed frame is undefined, as is a destroyed one's promise", () => {
  underRule("done() refuses a frame that is running or destroyed, with misuse(method, status).");
  for (const status of ["destroyed", "running"]) expectRefusal(status, "done");
  underRule("A frame keeps its promise until it is destroyed, and asking after that is undefined.");
  const frame = frameOf([]);
  frame.resume();
  expectSame(
    outcome(() => frame.promise()),
    "the promise",
  );
  frame.destroy();
  expectUndefined("promise() on a destroyed coroutine", () => frame.promise());
});

function drive(module, { pauses, calls }) {
  const frame = frameOf(Array(pauses + 1).fill(nothing), nothing, module);
  return calls.map((call) =>
    call === "done" ? cppAttempt("done()", () => frame.done()) : statusAfter(frame, call),
  );
}

/** The oracle: the standard's preconditions, on a count of the resumes that are left. */
function preconditions({ pauses, calls }) {
  let left = pauses + 1;
  const status = () => (left < 0 ? "destroyed" : left === 0 ? "done" : "suspended");
  return calls.map((call) => {
    if (left < (call === "resume" ? 1 : 0)) return step(`${call}()`, refusal(call, status()));
    if (call === "done") return step("done()", left === 0);
    left = call === "resume" ? left - 1 : -1;
    return step(`${call}()`, status());
  });
}

test("any calls are allowed or refused as the standard says", () =>
  agree({
    inputs: fc.record({
      pauses: fc.nat(2),
      calls: fc.array(fc.constantFrom("resume", "resume", "done", "destroy"), { maxLength: 6 }),
    }),
    runs: 25,
    rule: REFUSALS,
    given: ({ pauses }) => `a frame that suspends ${pauses} times before it is done`,
    yours: (input) => drive(yours, input),
    reference: (input) => drive(reference, input),
    oracle: preconditions,
  }));
