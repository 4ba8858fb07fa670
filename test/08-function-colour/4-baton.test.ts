import "./warm-echo.ts";
import fc from "fast-check";
import { test } from "vitest";
import { Thread } from "../../kit/threads.ts";
import * as reference from "../../solutions/08-function-colour/4-baton.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectSame } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { forbid } from "../support/rules.ts";
import { THREAD_LIMIT_MS } from "../support/warm-thread.ts";
import { explainGive, explainRefusal, explainTake } from "./4-baton.advice.ts";
import { startEcho } from "./echo.ts";
import {
  ANSWER,
  HALF,
  JUST_AFTER,
  JUST_BEFORE,
  RULES,
  rehearseTake,
  SILENCE,
  STRAY,
  watchGive,
} from "./understudy.ts";
import * as yours from "../../chapters/08-function-colour/4-baton.ts";
import syntax from "../../chapters/08-function-colour/4-baton.ts?syntax";

const SIDES = [reference.RESUMER, reference.FIBER];
const TAKEN = { returns: "hello", onItsTurn: true };
const GAVE_UP = { returns: undefined, onItsTurn: false };

const describe = ({ me, events, limitMs = "" }) =>
  `take(${limitMs}) on side ${me}:\n${events.join(",\nthen ") || "it is that side's turn already"}`;
const rehearse = ({ Baton }, { me, events, limitMs = events.includes(SILENCE) ? 1 : undefined }) =>
  rehearseTake(Baton, me, events, limitMs);
const resultOf = ({ returns, onItsTurn }) => ({ returns, onItsTurn });

function expectTake(events, expected, rule, limitMs?) {
  underRule(rule);
  for (const me of SIDES) {
    const seen = rehearse(yours, { me, events, limitMs });
    expectSame(resultOf(seen), expected, {
      given: describe({ me, events, limitMs }),
      explain: () => explainTake(seen, events, events.includes(SILENCE)),
    });
  }
}

adviseOn(
  ({ message }) =>
    /Invalid atomic access index/.test(message) && {
      diagnosis:
        "The array has one cell. Each Atomics call takes the array, then the index 0, and then any value.",
    },
);

test("give posts the message, hands over the turn and wakes the other side", () => {
  underRule(RULES.give);
  for (const me of SIDES) {
    const seen = watchGive(yours.Baton, me, "hello");
    expectSame(seen, ["hello is posted", `the turn becomes ${1 - me}`, "the sleeper is woken"], {
      given: `give('hello') on side ${me}`,
      explain: () => explainGive(seen, me),
    });
  }
});

test("give keeps the turn if the message cannot be posted", () => {
  underRule(RULES.refusal);
  const refuse = () => {
    throw "a refusal";
  };
  const seen = watchGive(yours.Baton, 0, "hello", refuse);
  expectSame(seen, ["give throws a refusal"], { explain: () => explainRefusal(seen) });
});

test("take sleeps until the other side gives", () => expectTake([ANSWER], TAKEN, RULES.take));

test("take returns at once if the turn has come already", () => expectTake([], TAKEN, RULES.take));

test("take is not caught out by a turn that comes as it goes to sleep", () => {
  expectTake([JUST_BEFORE], TAKEN, RULES.wait);
  expectTake([JUST_AFTER], TAKEN, RULES.wait);
});

test("take goes back to sleep if it is woken too soon", () => {
  expectTake([STRAY, ANSWER], TAKEN, RULES.cell);
  expectTake([HALF, ANSWER], TAKEN, RULES.cell);
  expectTake([STRAY, STRAY, STRAY, ANSWER], TAKEN, RULES.cell);
  expectTake([STRAY, ANSWER], TAKEN, RULES.cell, 60_000);
});

test("take gives up when nobody wakes it, and no sooner", () => {
  expectTake([SILENCE], GAVE_UP, RULES.limit);
  expectTake([HALF, SILENCE], GAVE_UP, RULES.limit);
  expectTake([ANSWER], TAKEN, RULES.limit, 60_000);
});

test("a limit of 0 is a limit too", () => {
  expectTake([SILENCE], GAVE_UP, RULES.limit, 0);
  expectTake([], TAKEN, RULES.take, 0);
});

test("any value can be a message", () => {
  for (const message of [0, null]) {
    expectSame(watchGive(yours.Baton, 0, message)[0], `${message} is posted`, {
      given: `give(${message})`,
      rule: RULES.give,
    });
    expectSame(rehearseTake(yours.Baton, 0, [ANSWER], undefined, message).returns, message, {
      given: `a message of ${message}`,
      rule: RULES.take,
      explain: () => "You took a falsy message for none. The cell says whether one has come.",
    });
  }
});

test("touches the turn only through Atomics", () =>
  forbid(
    syntax,
    ({ computed, object }) => computed && (object?.property ?? object)?.name === "turn",
    "This is a plain access to shared memory.",
    {
      rule: "Touch turn[0] only through Atomics.",
      diagnosis:
        "The engine may reorder or skip a plain read or write. Use Atomics.load and Atomics.store.",
    },
  ));

test("take is right however the wake-ups fall", () =>
  agree({
    inputs: fc.record({
      me: fc.constantFrom(...SIDES),
      events: fc
        .tuple(
          fc.array(fc.constantFrom(STRAY, HALF), { maxLength: 4 }),
          fc.constantFrom(ANSWER, JUST_BEFORE, SILENCE),
        )
        .map((events) => events.flat()),
    }),
    runs: 20,
    rule: RULES.cell,
    given: describe,
    yours: (input) => resultOf(rehearse(yours, input)),
    reference: (input) => resultOf(rehearse(reference, input)),
    oracle: ({ events }) => (events.includes(SILENCE) ? GAVE_UP : TAKEN),
  }));

test("takes turns with a real thread", () => {
  underRule(RULES.take);
  const rounds = 20;
  const baton = startEcho(Thread.borrow(), yours, rounds);
  for (let number = 0; number < rounds; number++) {
    baton.give(number);
    expectSame(baton.take(THREAD_LIMIT_MS), 2 * number, {
      given: `give(${number}) and take(), with a thread that doubles what it is given`,
    });
  }
});
