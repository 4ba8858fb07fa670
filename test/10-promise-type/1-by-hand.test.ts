import { test } from "vitest";
import * as reference from "../../solutions/10-promise-type/1-by-hand.ts";
import { underRule } from "../support/advice.ts";
import { expectEvents, said } from "../support/cpp/events.ts";
import { withoutLeaks } from "../support/cpp/leaks.ts";
import { watchFrames } from "../support/cpp/monitor.ts";
import { sumScenario, sumScenarios } from "../support/cpp/scenarios.ts";
import { expectSame } from "../support/mismatch.ts";
import { forbidGenerators } from "../support/rules.ts";
import {
  explainFetching,
  explainIndices,
  explainInlineSum,
  explainSharing,
  explainSum,
  explainSuspendedSum,
  LOCALS,
  SUMMING,
} from "./1-by-hand.advice.ts";
import { ENDING, explainInline, INLINE, OUTCOMES, WRAPPING } from "./frames.advice.ts";
import { expectSuccessor } from "./successors.ts";
import { plainPromise, STAND_IN, sumSubject, sumTrial } from "./sums.ts";
import { BasicFrame } from "../../chapters/09-awaiters/2-handle.ts";
import { suspendAlways, suspendNever } from "../../chapters/09-awaiters/3-await.ts";
import * as yours from "../../chapters/10-promise-type/1-by-hand.ts";
import syntax from "../../chapters/10-promise-type/1-by-hand.ts?syntax";

const fetched = [];
const trial = sumTrial(sumSubject(yours.SumFrame, STAND_IN, fetched), /^get_return_object/);
watchFrames(BasicFrame);

const expectSum = (plan, explain = explainSum) =>
  trial.expectRecorded(sumScenario(plan), (clue) => explain(clue, fetched));

const readyValue = (value) => ({ ...suspendNever, awaitResume: () => value });

test("an eager sum of ready values runs straight through", () => {
  underRule(WRAPPING);
  expectSum({});
  expectSame(fetched, [...Array(10).keys()], {
    given: "the index in each call of fetch",
    rule: SUMMING,
    explain: () => explainIndices(fetched),
  });
});

test("a new frame does nothing until it is resumed", () => {
  underRule("The initial await and the body are both in moveNext, which only a resume runs.");
  const events = said((say) => {
    const initialSuspend = () => say("initialSuspend()") ?? suspendNever;
    const fetch = (index) => say(`fetch(${index})`) ?? readyValue(index);
    new yours.SumFrame({ ...plainPromise(suspendNever, suspendAlways), initialSuspend }, fetch);
  });
  expectEvents(events, [], {
    given: "new SumFrame(promise, fetch)",
    explain: ({ yours, crash }) =>
      !crash &&
      `Your frame calls ${yours} as it is made, in a field or the constructor. That call belongs in one of the states.`,
  });
});

test("a second sum starts afresh", () => {
  underRule("Each frame has its own resume point, locals and awaiter.");
  const promises = [0, 1].map(() => plainPromise(suspendNever, suspendAlways));
  for (const promise of promises) new yours.SumFrame(promise, readyValue).resume();
  expectSame(
    promises.map(({ total }) => total),
    [45, 45],
    { given: "two sums of 0 to 9, one after the other", explain: explainSharing },
  );
});

test("each fetch comes after the last has given its value", () => {
  underRule(SUMMING);
  const events = said((say) => {
    const fetch = (index) => {
      say(`fetch(${index})`);
      return { ...suspendNever, awaitResume: () => say("await_resume") };
    };
    new yours.SumFrame(plainPromise(suspendNever, suspendAlways), fetch).resume();
  });
  const pairs = Array.from({ length: 10 }, (_, index) => [`fetch(${index})`, "await_resume"]);
  expectEvents(events, pairs.flat(), { explain: explainFetching });
});

test("the frame leaves the return object alone", () => {
  underRule(WRAPPING);
  const events = said((say) => {
    const getReturnObject = () => say("get_return_object");
    const promise = { ...plainPromise(suspendNever, suspendAlways), getReturnObject };
    new yours.SumFrame(promise, readyValue).resume();
  });
  expectEvents(events, [], {
    given: "a frame that is resumed until it is done",
    explain: ({ yours }) =>
      yours === "get_return_object" &&
      "Your frame calls getReturnObject. That is done before the frame first runs, by code that you will write in 10.2.",
  });
});

test("a lazy sum waits to be started, and for each value", () => {
  underRule(LOCALS);
  expectSum({ start: "void", fetches: ["void"] }, explainSuspendedSum);
});

test("carries on when a suspend returns false", () => {
  underRule(OUTCOMES);
  expectSum({ start: "void", fetches: ["false", "true"] });
});

test("passes on a successor", () => {
  underRule(OUTCOMES);
  expectSum({ fetches: ["back", "other"] });
  expectSuccessor(
    "an initial await",
    (awaiter) => new yours.SumFrame(plainPromise(awaiter, suspendAlways), readyValue),
  );
  expectSum({ final: "other" });
});

test("survives being resumed from inside a suspend", () => {
  underRule(INLINE);
  expectSum({ start: "inline" }, explainInline);
  expectSum({ fetches: ["inline"] }, explainInlineSum);
});

test("frees itself if the final await does not suspend", () => {
  underRule(ENDING);
  expectSum({ final: "ready" });
  expectSum({ final: "false" });
  const frame = () => new yours.SumFrame(plainPromise(suspendNever, suspendNever), readyValue);
  withoutLeaks(() => frame().resume());
});

test("is not touched after the final awaiter destroys it", () => {
  underRule(INLINE);
  expectSum({ final: "destroy" });
});

test("two sums never disturb each other", () => {
  underRule("Each frame has its own resume point, locals and awaiter.");
  const promises = [1, 100].map(() => plainPromise(suspendNever, suspendAlways));
  const frames = [1, 100].map((scale, at) => {
    const fetch = (index) => ({ ...suspendAlways, awaitResume: () => index * scale });
    return new yours.SumFrame(promises[at], fetch);
  });
  for (let turn = 0; turn <= 10; turn++) {
    for (const frame of frames) if (!frame.done()) frame.resume();
  }
  expectSame(
    promises.map(({ total }) => total),
    [45, 4500],
    { given: "two frames, resumed in turn", explain: explainSharing },
  );
});

test("uses no generator", () => forbidGenerators(syntax));

test("follows the protocol under any awaiters", () => {
  underRule(WRAPPING);
  return trial.expectLike(sumSubject(reference.SumFrame, STAND_IN), sumScenarios, 12);
});
