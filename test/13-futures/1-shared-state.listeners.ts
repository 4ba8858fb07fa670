import { test } from "vitest";
import { FutureError } from "../../kit/runtime/errors.ts";
import { takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import { underRule } from "../support/advice.ts";
import { expectResults, expectSame, insist } from "../support/mismatch.ts";
import { Diary, quiet } from "../support/runtime/diary.ts";
import { attempt, phrase, type Step, step, threw } from "../support/steps.ts";
import * as advice from "./1-shared-state.advice.ts";
import { pairFrom } from "./listeners.ts";

export const LISTENERS =
  "Each listener is called once: by settle, or by onReady if the outcome is there already.";
const TAKING_BACK = "onReady returns a function that takes back that one request.";

/** The tests of onReady, and of how settle calls the listeners. */
export function testListeners(subject): void {
  const pair = () => pairFrom(subject);

  test("a listener is called when the outcome has been stored", async () => {
    underRule(LISTENERS);
    const { promise, future, state } = pair();
    const diary = new Diary();
    future.onReady(() =>
      diary.note(`called, and finds ${future.isReady() ? "the" : "no"} outcome`),
    );
    const wasListed = state.listeners.size > 0;
    diary.note("setValue(1)");
    promise.setValue(1);
    const atOnce = diary.lines.map(phrase);
    await Promise.resolve().then().then();
    expectSame(atOnce, ["setValue(1)", "called, and finds the outcome"].map(phrase), {
      explain: (difference) =>
        advice.whyNotCalled(difference, diary.lines.length > atOnce.length, wasListed),
    });
  });

  test("listeners are called oldest first", () => {
    underRule("settle calls every listener, oldest first.");
    const { promise, future } = pair();
    const diary = new Diary();
    for (const name of "abc") future.onReady(() => diary.note(name));
    promise.setValue(1);
    diary.expect(["a", "b", "c"], {
      explain: () =>
        diary.lines.length === 1 &&
        "Only one of the three listeners is called. The other two are lost between onReady and the end of settle.",
    });
  });

  test("a listener that comes late is called at once", async () => {
    underRule(LISTENERS);
    const { promise, future } = pair();
    let calls = 0;
    promise.setValue(1);
    const takeBack = future.onReady(() => calls++);
    const atOnce = calls;
    await quiet();
    insist(
      atOnce > 0,
      "onReady returned, on a future that is ready, and had not called its listener.",
      {
        diagnosis: calls
          ? "A late listener is put off to a callback. Call it before onReady returns."
          : "A late listener is left to wait for a settle that has already been. onReady must look whether the outcome is there.",
      },
    );
    insist(
      typeof takeBack === "function",
      "On a future that is ready, onReady returned no function.",
      {
        rule: TAKING_BACK,
        diagnosis:
          "Callers do not know which case they met, so this one must return a function too, even if it does nothing.",
      },
    );
    takeBack();
  });

  test("a listener that comes during settle is called once", () => {
    underRule(LISTENERS);
    const { promise, future } = pair();
    const diary = new Diary();
    future.onReady(() => future.onReady(() => diary.note("called")));
    promise.setValue(1);
    diary.expect(["called"], {
      given: "a listener that adds another",
      explain: ({ index }) =>
        index > 0 &&
        "onReady calls a late listener and adds it to the set as well, where settle finds it. Do one or the other.",
    });
  });

  test("a promise is settled already while its listeners run", () => {
    underRule(
      'settle stores the outcome before it calls anybody, and a second one is "promise_already_satisfied".',
    );
    const { promise, future } = pair();
    const steps: Step[] = [];
    let calls = 0;
    future.onReady(() => {
      if (++calls === 1) steps.push(attempt("setValue(2)", () => void promise.setValue(2)));
    });
    promise.setValue(1);
    expectResults(steps, [threw(new FutureError("promise_already_satisfied"))], {
      given: "setValue(1), and a listener that calls setValue(2)",
      explain: ({ yours }) =>
        yours === undefined &&
        "settle notes that it has been called only after the listeners have run. Ask the state whether it has an outcome.",
    });
  });

  test("taking back one request leaves any other", () => {
    underRule(TAKING_BACK);
    const heard = (names) => {
      const { promise, future } = pair();
      const diary = new Diary();
      const listeners = { a: () => diary.note("a"), b: () => diary.note("b") };
      const [takeBack] = names.map((name) => future.onReady(listeners[name]));
      insist(typeof takeBack === "function", "onReady returned no function.");
      takeBack();
      promise.setValue(1);
      return diary;
    };
    heard(["a", "b"]).expect(["b"], {
      given: "listeners a and b, of which a is taken back",
      explain: ({ yours }) =>
        yours.text === "a"
          ? "The function that onReady returns does not remove the request: what was added to the set is still there afterwards."
          : "Taking back one request removes the other too.",
    });
    heard(["a", "a"]).expect(["a"], {
      given: "one listener that is added twice, and taken back once",
      explain: ({ index }) =>
        index === 0 &&
        "The two requests have become one, since a Set holds each function once. Give each request a function of its own.",
    });
  });

  test("one listener can take back another's request", () => {
    underRule("A request can be taken back even while settle is calling the others.");
    const { promise, future, state } = pair();
    const diary = new Diary();
    let left = 0;
    future.onReady(() => {
      takeBack();
      left = state.listeners.size;
    });
    const takeBack = future.onReady(() => diary.note("called"));
    promise.setValue(1);
    diary.expect([], {
      given: "two listeners, of which the first takes back the second",
      explain: () =>
        left < 2 &&
        "settle goes through a copy of the listeners, which does not see the change. A loop over the Set itself does.",
    });
  });

  test("a listener that throws robs nobody, and its error is reported", () => {
    underRule("Each listener is called through reportErrors.");
    const { promise, future } = pair();
    let isCalled = false;
    future.onReady(() => {
      throw "oops";
    });
    future.onReady(() => {
      isCalled = true;
    });
    const steps = [
      attempt("setValue(1)", () => void promise.setValue(1)),
      step("the second is called", isCalled),
      step("errors reported", takeUnreadErrors()),
    ];
    expectResults(steps, [undefined, true, ["oops"]], {
      given: "two listeners, of which the first throws",
      explain: ({ index }) =>
        [
          "The listener is called outside reportErrors, so its error escapes from settle.",
          "The error is caught outside the loop, which ends there. Each listener needs a reportErrors of its own.",
          "The listener's error is caught and then lost. reportErrors would keep it.",
        ][index],
    });
  });
}
