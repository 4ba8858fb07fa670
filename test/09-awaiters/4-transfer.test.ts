import { test } from "vitest";
import * as referenceAwait from "../../solutions/09-awaiters/3-await.ts";
import * as reference from "../../solutions/09-awaiters/4-transfer.ts";
import { adviseOn, taughtIn, underRule } from "../support/advice.ts";
import { allowSteps } from "../support/cost.ts";
import { expectEvents, said } from "../support/cpp/events.ts";
import { watchFrames } from "../support/cpp/monitor.ts";
import { thrower } from "../support/cpp/promises.ts";
import { awaitScenarios } from "../support/cpp/scenarios.ts";
import { cppAttempt, expectUndefined } from "../support/cpp/undefined.ts";
import { expectResults, expectSame, insist } from "../support/mismatch.ts";
import { recording } from "../support/recording.ts";
import { phrase, show, step, threw } from "../support/steps.ts";
import * as advice from "./4-transfer.advice.ts";
import { subjectOf, trialOf } from "./scripted.ts";
import { BasicFrame } from "../../chapters/09-awaiters/2-handle.ts";
import * as awaiting from "../../chapters/09-awaiters/3-await.ts";
import * as yours from "../../chapters/09-awaiters/4-transfer.ts";

const trial = trialOf(subjectOf(yours.Frame, awaiting, yours.noopCoroutine));
watchFrames(BasicFrame);
adviseOn(advice.overflowing);

const CHAIN =
  "resume runs this coroutine, then its successor, then that one's, until there is none.";
const FLAT = "However long the chain of successors is, the call stack does not grow.";
const NOOP =
  "noopCoroutine is always suspended and never done. Resuming or destroying it does nothing, and it has no successor.";
const SWITCH =
  "switchTo suspends its coroutine, and returns the target as the successor. The await gives nothing.";

class Player extends yours.Frame {
  constructor(readonly turn) {
    super();
  }

  moveNext() {
    return this.turn(this);
  }

  dismantle() {}
}

const saying = (say, event) => (me) => {
  say(event);
  me.markSuspended();
};

/** Resumes the first of some coroutines, which are letters. Each turn names the next in `order`. */
function expectChain(order: string) {
  const events = said((say) => {
    let turns = 0;
    const players = {};
    for (const name of new Set(order)) {
      players[name] = new Player((me) => {
        say(`${name} runs${me.status === "running" ? "" : `, while ${me.status}`}`);
        me.markSuspended();
        return players[order[++turns]];
      });
    }
    players[order[0]].resume();
    say("resume() returns");
  });
  const handOvers = [...order].map((name, at) => `${name} names ${order[at + 1] ?? "nobody"}`);
  expectEvents(events, [...[...order].map((name) => `${name} runs`), "resume() returns"], {
    given: `${order[0]}.resume(), where ${handOvers.join(", then ")}`,
    explain: (clue) => advice.chaining(clue, order),
  });
}

test("with no successor, control goes back to the resumer", () => {
  underRule(CHAIN);
  expectChain("a");
  trial.expectRecorded("{ await void }");
});

test("a successor runs before the resumer gets control", () => {
  underRule(CHAIN);
  expectChain("ab");
});

test("a successor may have a successor of its own", () => {
  underRule(CHAIN);
  for (const order of ["abcd", "aba", "abb"]) expectChain(order);
});

test("a successor may be any handle", () => {
  underRule(CHAIN);
  trial.expectRecorded("{ await other await void }", advice.anyHandle);
  trial.expectRecorded("{ await back await void }", advice.anyHandle);
});

test("a coroutine may hand over as it ends", () => {
  underRule(CHAIN);
  for (const ending of ["finishes", "destroys itself"]) {
    const events = said((say) => {
      const b = new Player(saying(say, "b runs"));
      new Player((me) => {
        me.markSuspended("done");
        if (ending === "destroys itself") me.destroy();
        return b;
      }).resume();
    });
    expectEvents(events, ["b runs"], {
      given: `a.resume(), where a ${ending} and names b`,
      explain: advice.lookingBack,
    });
  }
});

test("a resume inside another is an ordinary call", () => {
  underRule(taughtIn("9.2", "resume() is an ordinary call: it returns when control comes back."));
  const events = said((say) => {
    const inner = new Player(saying(say, "b runs"));
    new Player((me) => {
      inner.resume();
      say("b.resume() returns");
      me.markSuspended();
    }).resume();
  });
  expectEvents(events, ["b runs", "b.resume() returns"], {
    given: "a coroutine that calls b.resume()",
    explain: advice.queueing,
  });
});

test("an error from a successor goes to the resumer", () => {
  underRule(taughtIn("9.2", "resume() is an ordinary call, so an error passes out through it."));
  const first = new Player((me) => {
    me.markSuspended();
    return new Player(thrower("oops"));
  });
  expectEvents(
    said(() => first.resume()),
    [threw("oops")],
    { given: "a successor that throws", explain: advice.swallowing },
  );
});

test("resuming a finished coroutine is still undefined", () => {
  underRule(taughtIn("9.2", "Resuming a coroutine that has finished is undefined, and throws."));
  const finished = new Player((me) => me.markSuspended("done"));
  finished.resume();
  expectUndefined("Resuming a finished coroutine", () => finished.resume(), advice.skipping);
  const namer = new Player((me) => {
    me.markSuspended();
    return finished;
  });
  expectUndefined("Handing over to a finished coroutine", () => namer.resume(), advice.skipping);
  finished.destroy();
  expectUndefined("Resuming a destroyed coroutine", () => finished.resume(), advice.skipping);
  expectUndefined("Handing over to a destroyed coroutine", () => namer.resume(), advice.skipping);
});

test("a million hand-overs do not grow the stack", () => {
  underRule(FLAT);
  allowSteps(10_000_000);
  let turns = 0;
  const passTo = (other) => (me) => {
    me.markSuspended();
    return ++turns < 1_000_000 ? players[other] : undefined;
  };
  const players = [new Player(passTo(1)), new Player(passTo(0))];
  players[0].resume();
  expectSame(turns, 1_000_000, { given: "two coroutines that take a million turns", rule: CHAIN });
});

test("noopCoroutine is always suspended, whatever is done to it", () => {
  underRule(NOOP);
  const noop = yours.noopCoroutine();
  const calls = ["done", "step", "resume", "resume", "destroy", "destroy", "resume", "done"];
  const resultOf = (call) => {
    const result = noop[call]();
    return result?.step ? phrase("a handle") : result;
  };
  for (const call of calls) {
    expectResults(
      [cppAttempt(`${call}()`, () => resultOf(call)), step("status", noop.status)],
      [call === "done" ? false : undefined, "suspended"],
      { given: "noopCoroutine()", explain: (difference) => advice.idling(difference, call) },
    );
  }
  insist(typeof noop.promise === "function", "noopCoroutine().promise is no function.", {
    rule: "The no-op handle has the members of CoroutineHandle.",
    diagnosis: advice.lacking("promise"),
  });
});

test("a transfer to noopCoroutine goes back to the resumer", () => {
  underRule(NOOP);
  trial.expectRecorded("{ await noop await self }");
});

test("switchTo names its target, and does not resume it", () => {
  underRule(SWITCH);
  const events = said((say) => {
    const from = new Player(saying(say, "the awaiting coroutine runs"));
    const target = new Player(saying(say, "the target runs"));
    const another = new Player(() => {});
    const names = new Map([
      [target, "the target"],
      [from, "its own handle"],
      [another, "a later call's target"],
    ]);
    const awaiter = yours.switchTo(target);
    yours.switchTo(another);
    const tell = (method, result) => say(`${method} gives ${names.get(result) ?? show(result)}`);
    tell("awaitReady", awaiter.awaitReady());
    tell("awaitSuspend", awaiter.awaitSuspend(from));
    tell("awaitResume", awaiter.awaitResume());
  });
  expectEvents(
    events,
    ["awaitReady gives false", "awaitSuspend gives the target", "awaitResume gives undefined"],
    { given: "switchTo(target), and then another call of switchTo", explain: advice.switching },
  );
});

test("switching to a finished coroutine is undefined", () => {
  underRule(taughtIn("9.2", "Resuming a coroutine that has finished is undefined, and throws."));
  const finished = new Player(() => {});
  finished.markSuspended("done");
  const switcher = new Player((me) => {
    const outcome = awaiting.suspendOn(yours.switchTo(finished), me);
    return outcome === awaiting.CARRY_ON ? me.markSuspended() : outcome;
  });
  expectUndefined("Switching to a finished coroutine", () => switcher.resume(), advice.avoiding);
});

test("the lesson's rally goes as it does in C++", () => {
  underRule(SWITCH);
  const events = said((say) => {
    const players = ["ping", "pong"].map((sound, at) => {
      let shots = 0;
      return new Player((me) => {
        if (shots++ === 2) return me.markSuspended("done");
        say(sound);
        return awaiting.suspendOn(yours.switchTo(players[1 - at]), me);
      });
    });
    players[0].resume();
    say("back in main");
  });
  expectEvents(events, recording("09-awaiters/witnesses/transfer"), { expectedFrom: "g++, clang" });
});

test("any run of awaits and transfers follows the protocol", () => {
  underRule(CHAIN);
  return trial.expectLike(
    subjectOf(reference.Frame, referenceAwait, reference.noopCoroutine),
    awaitScenarios,
    25,
  );
});
