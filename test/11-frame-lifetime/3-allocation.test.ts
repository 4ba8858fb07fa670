import { test } from "vitest";
import * as referenceRamp from "../../solutions/10-promise-type/2-ramp.ts";
import * as referenceFrames from "../../solutions/11-frame-lifetime/2-destroy.ts";
import * as reference from "../../solutions/11-frame-lifetime/3-allocation.ts";
import { underRule } from "../support/advice.ts";
import { expectEvents, said } from "../support/cpp/events.ts";
import { needingThis, watchFrames } from "../support/cpp/monitor.ts";
import { promiseClassWith, READY, thrower } from "../support/cpp/promises.ts";
import { sourceOf } from "../support/cpp/scenario.ts";
import { scenarios } from "../support/cpp/scenarios.ts";
import { callSubject } from "../support/cpp/subjects.ts";
import { Trial } from "../support/cpp/traces.ts";
import { expectUndefined } from "../support/cpp/undefined.ts";
import { show, threw } from "../support/steps.ts";
import * as advice from "./3-allocation.advice.ts";
import { BasicFrame } from "../../chapters/09-awaiters/2-handle.ts";
import * as ramp from "../../chapters/10-promise-type/2-ramp.ts";
import * as frames from "../../chapters/11-frame-lifetime/2-destroy.ts";
import * as yours from "../../chapters/11-frame-lifetime/3-allocation.ts";

const trial = new Trial(callSubject(yours, frames, ramp), "allocation", (line) =>
  sourceOf(line, "task f(Parameter parameter)"),
);
watchFrames(BasicFrame);

const IN_ORDER =
  "A call makes the memory, the copies and the promise, in that order. The frame destroys them in reverse, once each.";
const OPTIONAL =
  "operatorNew and operatorDelete are optional. Where there was an operatorNew, its result goes to any operatorDelete.";
const NO_ROOM =
  "If operatorNew returns null, the result is allocationFailed(promiseClass), and nothing else happens.";
const UNDOING =
  "If a step throws before there is a frame, what has been made so far is destroyed, newest first, and the error goes on.";

const emptyFrame = (promise, _parameters, storage) =>
  new frames.OwningFrame(promise, (function* () {})(), storage);

/** The class of an eager promise whose frame frees itself. */
const detached = (statics = {}, members = {}) =>
  needingThis(
    promiseClassWith({ returnVoid() {}, finalSuspend: () => READY, ...members }, statics),
  );

const call = (promiseClass, args = [], makeFrame = emptyFrame) =>
  yours.call(promiseClass, args, makeFrame);

function copyable(name, say) {
  const passByValue = () => {
    say(`copy ${name}`);
    return { name: `${name}'s copy`, destroy: () => say(`destroy ${name}'s copy`) };
  };
  return { name, passByValue, destroy: () => say(`destroy the caller's ${name}`) };
}

test("a plain promise needs no allocator, and a plain argument no copy", () => {
  underRule("A call returns its frame's safeRamp. It need have no allocator, and nothing to copy.");
  for (const args of [[], [7, null]]) {
    const events = said((say) => say(`call returns ${show(call(detached(), args))}`));
    expectEvents(events, ["call returns 'the return object'"], {
      given: `f(${args.map(show).join(", ")}), under a promise with no operatorNew`,
      explain: advice.plain,
    });
  }
});

test("memory, parameters and promise are made in order, and destroyed in reverse", () => {
  underRule(IN_ORDER);
  trial.expectRecorded("{ }", advice.lifetime);
  trial.expectRecorded("start=ready final=ready { }");
});

test("operatorNew sees the arguments, and the promise and the frame see the parameters", () => {
  underRule(
    "operatorNew sees the arguments. The promise and the frame see the parameters: a copy of each that isByValue, and any other itself.",
  );
  const nameOf = (value) => (Array.isArray(value) ? "[…]" : (value?.name ?? value));
  const events = said((say) => {
    const sees = (who, values) => say(`${who} sees ${values.map(nameOf).join(", ")}`);
    const operatorNew = (...args) => {
      sees("operatorNew", args);
      return {};
    };
    class Watchful extends detached({ operatorNew, operatorDelete() {} }) {
      constructor(...parameters) {
        super();
        sees("The promise", parameters);
      }
    }
    const byReference = { name: "r", destroy: () => say("destroy r") };
    call(Watchful, [copyable("v", say), byReference, 7], (promise, parameters, storage) => {
      sees("makeFrame", parameters);
      return emptyFrame(promise, parameters, storage);
    });
  });
  const sights = ["The promise", "makeFrame"].map((who) => `${who} sees v's copy, r, 7`);
  expectEvents(events, ["operatorNew sees v, r, 7", "copy v", ...sights, "destroy v's copy"], {
    given: "f(v, r, 7), where only v is passed by value",
    explain: advice.seeing,
  });
});

test("operatorDelete is given what operatorNew returned, and nothing otherwise", () => {
  underRule(OPTIONAL);
  const memory = {};
  const cases = [
    ["both", true, true],
    ["operatorDelete alone", false, true],
    ["operatorNew alone", true, false],
  ];
  for (const [members, hasNew, hasDelete] of cases) {
    const events = said((say) => {
      const operatorDelete = (what) =>
        say(`operatorDelete(${what === memory ? "the memory" : "something else"})`);
      call(
        detached({
          ...(hasNew && { operatorNew: () => memory }),
          ...(hasDelete && { operatorDelete }),
        }),
      );
    });
    expectEvents(events, members === "both" ? ["operatorDelete(the memory)"] : [], {
      given: `a class with ${members}`,
      explain: (clue) => advice.plain(clue) || advice.freeing(clue),
    });
  }
});

test("every copy is destroyed, and each call has its own", () => {
  underRule("Each frame's storage destroys that call's own copies.");
  const events = said((say) => {
    const keepsItsFrame = promiseClassWith({ returnVoid() {} });
    call(keepsItsFrame, [copyable("u", say)]);
    call(detached(), [copyable("v", say), copyable("w", say)]);
  });
  // C++ leaves the order among the parameters open.
  const deaths = events.map(show).filter((event) => !event.startsWith("copy"));
  expectEvents(deaths.sort(), ["destroy v's copy", "destroy w's copy"], {
    given: "f(u), whose frame stays, and g(v, w), which frees its own",
    explain: advice.owning,
  });
});

test("each frame gives back its own memory", () => {
  underRule(OPTIONAL);
  const events = said((say) => {
    const promiseClass = promiseClassWith(
      { returnVoid() {} },
      { operatorNew: (name) => ({ name }), operatorDelete: ({ name }) => say(`free ${name}`) },
    );
    const made = [];
    const keep = (...parts) => made[made.push(emptyFrame(...parts)) - 1];
    for (const name of ["f's memory", "g's memory"]) call(promiseClass, [name], keep);
    for (const frame of made) frame.destroy();
  });
  expectEvents(events, ["free f's memory", "free g's memory"], {
    given: "calls of f and g, whose frames are then destroyed in that order",
    explain: advice.sharingMemory,
  });
});

test("a failed allocation gives the fallback, and makes nothing", () => {
  underRule(NO_ROOM);
  trial.expectRecorded("fault=new { }", advice.failing);
  const statics = { operatorNew: () => null, getReturnObjectOnAllocationFailure: () => "no room" };
  const events = said((say) => say(`call returns ${show(call(detached(statics)))}`));
  expectEvents(events, ["call returns 'no room'"], {
    given: 'a fallback that returns "no room"',
    explain: ({ crash }) => !crash && "call does not return what allocationFailed gave it.",
  });
});

test("a failed allocation with no fallback is undefined", () => {
  underRule(NO_ROOM);
  expectUndefined("A null from operatorNew with no fallback", () =>
    call(detached({ operatorNew: () => null })),
  );
});

test("if operatorNew throws, there is nothing to undo", () => {
  underRule(UNDOING);
  const events = said((say) => {
    const statics = { operatorNew: thrower("oops"), operatorDelete: () => say("operatorDelete") };
    call(detached(statics), [copyable("v", say)]);
  });
  expectEvents(events, [threw("oops")], {
    given: "an operatorNew that throws",
    explain: advice.allocatorThrowing,
  });
});

test("if a copy or the promise's constructor throws, what came before is destroyed", () => {
  underRule(UNDOING);
  trial.expectRecorded("fault=promise { }", advice.undoing);
  trial.expectRecorded("fault=parameter { }", advice.undoing);
});

test("that includes the copies before the one that throws", () => {
  underRule(UNDOING);
  const events = said((say) => {
    // Named by when they are made, since C++ leaves the order among the parameters open.
    const copies = ["first", "second"].map((name) => copyable(`the ${name}`, say).passByValue);
    const argument = () => ({ passByValue: () => (copies.shift() ?? thrower("oops"))() });
    call(detached(), [argument(), argument(), argument()]);
  });
  const deaths = ["destroy the second's copy", "destroy the first's copy"];
  expectEvents(events, ["copy the first", "copy the second", ...deaths, threw("oops")], {
    given: "three arguments by value, where the third copy throws",
    explain: advice.severalCopies,
  });
});

test("if making the frame throws, the promise is destroyed too", () => {
  underRule(UNDOING);
  for (const hasDestructor of [true, false]) {
    const events = said((say) => {
      const promiseClass = detached({}, hasDestructor && { destroy: () => say("~promise") });
      call(promiseClass, [copyable("v", say)], thrower("oops"));
    });
    const expected = ["copy v", hasDestructor && "~promise", "destroy v's copy", threw("oops")];
    expectEvents(events, expected.filter(Boolean), {
      given: `a makeFrame that throws, and a promise with ${hasDestructor ? "a" : "no"} destructor`,
      explain: advice.undoing,
    });
  }
});

test("once there is a frame, it alone cleans up", () => {
  underRule(
    "Once there is a frame, it destroys the promise and the storage. safeRamp destroys it.",
  );
  trial.expectRecorded("fault=get_return_object { }", advice.handingOver);
  trial.expectRecorded("fault=initial_suspend { }", advice.handingOver);
});

test("makes and frees everything when C++ does", () => {
  underRule(IN_ORDER);
  return trial.expectLike(
    callSubject(reference, referenceFrames, referenceRamp),
    scenarios("allocation"),
  );
});
