import { test } from "vitest";
import { adviseOn, underRule } from "../support/advice.ts";
import { insist } from "../support/mismatch.ts";
import * as advice from "./2-executor.advice.ts";
import type { Bench } from "./bench.ts";

const ADVANCES =
  "advanceTo moves the clock on to that time, unless it is later already, and then schedules each task whose timer is due, soonest first.";
const STEPS =
  "A step runs one task or, only if none is ready, advances to the first timer. It returns whether there was anything to do.";

/** The tests of the executor's methods, a call at a time. */
export function testMethods(bench: () => Bench): void {
  test("scheduleAt sets a timer, for a time on the clock", () => {
    underRule("scheduleAt(task, due) puts the task on the timers, until the clock reaches due.");
    const { executor, task, expect } = bench();
    executor.now = 10;
    expect(
      "scheduleAt(a, 15)",
      () => executor.scheduleAt(task("a"), 15),
      { now: 10, timers: "a at 15" },
      advice.whyNoTimer,
    );
  });

  test("runNext runs one ready task, the oldest", () => {
    underRule(
      "runNext takes the first task out of the ready queue, resumes it, and returns whether there was one.",
    );
    const { executor, task, expect } = bench();
    for (const name of "ab") executor.schedule(task(name));
    const runNext = () => executor.runNext();
    expect("runNext()", runNext, { ran: "a", ready: "b", returns: true }, advice.whyNotRun);
    expect("runNext()", runNext, { ran: "b", returns: true }, advice.whyNotRun);
    expect("runNext()", runNext, { returns: false }, advice.whyNotRun);
  });

  test("a task has left the ready queue by the time that it runs", () => {
    underRule("runNext takes the task from the ready queue, and then resumes it.");
    const { executor, task, expect } = bench();
    const again = task("a", () => executor.schedule(again));
    executor.schedule(again);
    expect(
      "runNext(), in which a schedules itself",
      () => executor.runNext(),
      { ran: "a", ready: "a" },
      ({ ready }) =>
        ready === "" &&
        "runNext removes the task after resuming it, which undoes its request to run again. Remove it first.",
    );
  });

  test("advanceTo moves the clock on, and never back", () => {
    underRule(ADVANCES);
    const { executor, expect } = bench();
    for (const [time, now] of [
      [4, 4],
      [9, 9],
      [2, 9],
    ]) {
      expect(
        `advanceTo(${time})`,
        () => executor.advanceTo(time),
        { now },
        (seen) => advice.whyWrongTime(seen.now, time),
      );
    }
  });

  test("advanceTo schedules every timer that is due, and runs none", () => {
    underRule(ADVANCES);
    const { executor, task, expect } = bench();
    for (const [name, due] of Object.entries({ c: 9, a: 5, b: 6, d: 10 }))
      executor.scheduleAt(task(name), due);
    adviseOn(({ name }) => name === "Runaway" && { diagnosis: advice.whyEndless(executor) });
    let changes = 0;
    executor.onChange = () => changes++;
    expect(
      "advanceTo(9)",
      () => executor.advanceTo(9),
      { now: 9, ready: "a b c", timers: "d at 10" },
      advice.whyNotFired,
    );
    insist(changes > 0, "Three timers fired, and onChange was not called.", {
      rule: "onChange is called whenever a task is scheduled.",
      diagnosis:
        "advanceTo adds to the ready queue by hand. schedule() does that, and tells onChange too.",
    });
  });

  test("a timer that is due fires, even if the clock does not move", () => {
    underRule(ADVANCES);
    for (const time of [9, 2]) {
      const { executor, task, expect } = bench();
      executor.now = 9;
      executor.scheduleAt(task("a"), 9);
      expect(
        `advanceTo(${time})`,
        () => executor.advanceTo(time),
        { now: 9, ready: "a" },
        ({ ready }) =>
          ready === "" &&
          (time === 9
            ? "advanceTo gives up when the clock has no need to move. A timer may be due all the same, as sleep(0)'s is."
            : "advanceTo goes by the time that it was given. When the clock is later than that, the clock says what is due."),
      );
    }
  });

  test("timers fire on real time too", () => {
    underRule("The clock is the executor's now, which reads realTime if that is set.");
    const { executor, task, expect } = bench();
    executor.realTime = () => 9;
    executor.scheduleAt(task("a"), 5);
    expect(
      "advanceTo(9), while realTime gives 9",
      () => executor.advanceTo(9),
      { now: 9, ready: "a" },
      ({ ready }) =>
        ready === "" &&
        "advanceTo goes by the field #now, which stands still on real time. Read the clock as this.now.",
    );
  });

  test("the clock jumps only when nothing is ready", () => {
    underRule(STEPS);
    const { executor, task, expect } = bench();
    executor.now = 10;
    executor.scheduleAt(task("sleeper"), 15);
    for (const name of "ab") executor.schedule(task(name));
    const expectStep = (state) =>
      expect("step()", () => executor.step(), state, advice.whyMisstepped);
    expectStep({ now: 10, ran: "a", ready: "b", timers: "sleeper at 15", returns: true });
    expectStep({ now: 10, ran: "b", timers: "sleeper at 15", returns: true });
    expectStep({ now: 15, ready: "sleeper", returns: true });
    expectStep({ now: 15, ran: "sleeper", returns: true });
    expectStep({ now: 15, returns: false });
  });

  test("a timer that is due at 0 is a timer", () => {
    underRule(STEPS);
    const { executor, task, expect } = bench();
    executor.scheduleAt(task("a"), 0);
    expect(
      "step()",
      () => executor.step(),
      { ready: "a", returns: true },
      ({ timers }) =>
        timers !== "" &&
        "A timer that is due at 0, where the clock is already, is passed over. Ask only whether there is a first timer.",
    );
  });

  test("a task that is withdrawn never runs, whether it was ready or asleep", () => {
    underRule("withdraw forgets one task, whether it is ready, asleep or neither.");
    const { executor, task, expect } = bench();
    const [a, b, c, d] = [..."abcd"].map((name) => task(name));
    for (const ready of [a, b]) executor.schedule(ready);
    for (const asleep of [c, d]) executor.scheduleAt(asleep, 5);
    const expectWithdrawn = (leaver, timers) =>
      expect(
        `withdraw(${leaver.name})`,
        () => executor.withdraw(leaver),
        { ready: "a", timers },
        (seen) => advice.whyNotWithdrawn(seen, leaver.name),
      );
    expectWithdrawn(b, "c at 5, d at 5");
    expectWithdrawn(d, "c at 5");
    expectWithdrawn(b, "c at 5");
  });
}
