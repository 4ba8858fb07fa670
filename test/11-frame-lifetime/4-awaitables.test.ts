import { test } from "vitest";
import { coAwait, coYield } from "../../kit/cpp/keywords.ts";
import * as referenceTransfer from "../../solutions/09-awaiters/4-transfer.ts";
import * as referenceRamp from "../../solutions/10-promise-type/2-ramp.ts";
import * as reference from "../../solutions/11-frame-lifetime/4-awaitables.ts";
import { adviseOn, taughtIn, underRule } from "../support/advice.ts";
import { expectEvents, said } from "../support/cpp/events.ts";
import { withoutLeaks } from "../support/cpp/leaks.ts";
import { watchFrames } from "../support/cpp/monitor.ts";
import { PAUSES, promiseClassWith, READY } from "../support/cpp/promises.ts";
import { scenarios } from "../support/cpp/scenarios.ts";
import { wholeSubject } from "../support/cpp/subjects.ts";
import { Trial } from "../support/cpp/traces.ts";
import { recording } from "../support/recording.ts";
import * as advice from "./4-awaitables.advice.ts";
import { overridesIn } from "./overrides.advice.ts";
import { BasicFrame } from "../../chapters/09-awaiters/2-handle.ts";
import * as transfer from "../../chapters/09-awaiters/4-transfer.ts";
import * as ramp from "../../chapters/10-promise-type/2-ramp.ts";
import * as yours from "../../chapters/11-frame-lifetime/4-awaitables.ts";
import syntax from "../../chapters/11-frame-lifetime/4-awaitables.ts?syntax";

const trial = new Trial(wholeSubject(yours, ramp, transfer), "awaitables");
watchFrames(BasicFrame);
adviseOn(overridesIn(syntax));

const OPERATOR =
  "In every kind of await, if the awaitable has an operatorCoAwait, the awaiter is what that returns. It is applied once only.";
const TRANSFORM =
  "If the promise has an awaitTransform, it replaces the operand of every co_await in the body, and of nothing else.";

/** Runs `body` to its end, under a promise that has `members` and frees its own frame. */
function run(say, members, body) {
  const unhandledException = (error) => say(`unhandled_exception(${error.name})`);
  const usual = { returnVoid() {}, finalSuspend: () => READY, unhandledException };
  withoutLeaks(yours.coroutine(promiseClassWith({ ...usual, ...members }), body));
}

const announcing = (say, name) => ({ ...READY, awaitResume: () => say(`awaits ${name}`) });

test("a plain awaiter is awaited as it is", () => {
  underRule(
    "An await finds its awaiter in two steps, and each is skipped if there is no such method.",
  );
  trial.expectRecorded("{ await void }", advice.plain);
  trial.expectRecorded("{ await other await void }", advice.plain);
});

test("operatorCoAwait supplies the awaiter", () => {
  underRule(OPERATOR);
  trial.expectRecorded("{ via void }", advice.operating);
  trial.expectRecorded("resumes=1 { via void }");
});

test("the operator wins over the operand's own methods, and is applied once", () => {
  underRule(OPERATOR);
  const events = said((say) => {
    const chain = (depth) => ({
      ...announcing(say, depth === 0 ? "the operand" : `the operator's result, ${depth} deep`),
      ...(depth < 2 && { operatorCoAwait: () => chain(depth + 1) }),
    });
    run(say, {}, () => coAwait(chain(0)));
  });
  expectEvents(events, ["awaits the operator's result, 1 deep"], {
    explain: advice.winning,
    given: "an awaiter with an operatorCoAwait, whose result has one too",
  });
});

test("the operator makes a fresh awaiter for each await", () => {
  underRule(
    "An awaiter holds the state of one await, so the operator makes a fresh one each time.",
  );
  const events = said((say) => {
    let count = 0;
    const operand = { operatorCoAwait: () => announcing(say, `awaiter ${++count}`) };
    run(say, {}, function* () {
      yield* coAwait(operand);
      yield* coAwait(operand);
    });
  });
  expectEvents(events, ["awaits awaiter 1", "awaits awaiter 2"], {
    given: "two awaits of one operand",
    explain: advice.caching,
  });
});

test("the operator applies to the promise's awaits too", () => {
  underRule(OPERATOR);
  const events = said((say) => {
    const hooks = ["initialSuspend", "yieldValue", "finalSuspend"].map((hook) => [
      hook,
      () => ({ operatorCoAwait: () => announcing(say, hook) }),
    ]);
    run(say, Object.fromEntries(hooks), () => coYield(1));
  });
  expectEvents(events, ["awaits initialSuspend", "awaits yieldValue", "awaits finalSuspend"], {
    given: "hooks whose results have only an operatorCoAwait",
    explain: advice.everywhere,
  });
});

test("an awaiter from the operator gets the same pause", () => {
  underRule("The operator only finds the awaiter. The final await still counts as done.");
  const events = said((say) => {
    const awaitSuspend = (handle) => {
      say(`the frame is ${handle.status}`);
      return false;
    };
    const finalSuspend = () => ({ operatorCoAwait: () => ({ ...PAUSES, awaitSuspend }) });
    run(say, { finalSuspend }, function* () {});
  });
  expectEvents(events, ["the frame is done"], {
    given: "a finalSuspend whose result has an operatorCoAwait",
    explain: ({ yours }) =>
      yours === "the frame is suspended" &&
      "Where there is an operator, your beginAwait does not pass `pause` on to the inherited method.",
  });
});

test("awaitTransform replaces the operand of a co_await, and of nothing else", () => {
  underRule(TRANSFORM);
  trial.expectRecorded("transform=yes { await void }", advice.transforming);
  trial.expectRecorded("transform=yes { yield void }", advice.transforming);
});

test("no operand escapes awaitTransform", () => {
  underRule(TRANSFORM);
  for (const kind of ["an awaiter", "an object with an operatorCoAwait"]) {
    const events = said((say) => {
      const awaiter = announcing(say, "the operand");
      const operand = kind === "an awaiter" ? awaiter : { operatorCoAwait: () => awaiter };
      const awaitTransform = (given) =>
        announcing(say, given === operand ? "its replacement" : "another's replacement");
      run(say, { awaitTransform }, () => coAwait(operand));
    });
    expectEvents(events, ["awaits its replacement"], {
      given: `co_await of ${kind}, under a promise with an awaitTransform`,
      explain: advice.exempting,
    });
  }
});

test("not even one that is no object", () => {
  underRule(TRANSFORM);
  for (const operand of [5, 0, undefined, null]) {
    const events = said((say) => {
      const awaitTransform = (given) => announcing(say, `the replacement for ${given}`);
      run(say, { awaitTransform }, () => coAwait(operand));
    });
    expectEvents(events, [`awaits the replacement for ${operand}`], {
      given: `co_await ${operand}, under a promise with an awaitTransform`,
      explain: (clue) => advice.screening(clue, operand),
    });
  }
});

test("the promise has its turn before the operand", () => {
  underRule("The operator is applied to what awaitTransform returns.");
  trial.expectRecorded("transform=yes { via void }");
});

test("both are called as methods, as in the lesson's nap", () => {
  underRule("awaitTransform is a method of the promise, and operatorCoAwait one of the operand.");
  const events = said((say) => {
    const seconds = (count) => ({
      count,
      operatorCoAwait() {
        return { ...READY, awaitResume: () => say(`slept for ${this.count}`) };
      },
    });
    const members = {
      cap: 5,
      awaitTransform({ count }) {
        return seconds(Math.min(count, this.cap));
      },
    };
    run(say, members, function* () {
      for (const count of [3, 60]) yield* coAwait(seconds(count));
    });
  });
  expectEvents(events, recording("11-frame-lifetime/witnesses/awaitables"), {
    expectedFrom: "g++, clang",
  });
});

test("the body can catch an error from either", () => {
  underRule(taughtIn("11.1", "An error from any part of an await is thrown into the body."));
  trial.expectRecorded("fault=operator { try { via void } }");
  trial.expectRecorded("transform=yes fault=await_transform { try { await void } }");
});

test("follows the whole protocol", () => {
  underRule("Every await finds its awaiter as the lesson's picture shows.");
  return trial.expectLike(
    wholeSubject(reference, referenceRamp, referenceTransfer),
    scenarios("awaitables"),
  );
});

test("a plain return of a value is an error in the body", () => {
  underRule(taughtIn("10.3", "A body returns a value by `return yield* coReturn(value)`."));
  const events = said((say) => {
    const unhandledException = (error) => say(`${error}`.match(/coReturn/)?.[0]);
    const members = { returnVoid() {}, unhandledException, finalSuspend: () => READY };
    yours.coroutine(promiseClassWith(members), function* () {
      yield* coAwait(READY);
      return 5;
    })();
  });
  expectEvents(events, ["coReturn"]);
});
