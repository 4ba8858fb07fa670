import { test } from "vitest";
import { coAwait } from "../../kit/cpp/keywords.ts";
import { underRule } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import * as advice from "./4-event-loop.advice.ts";
import { hostedOn } from "./hosted.ts";

export const A_TURN =
  "A turn fires the timers that are due, and runs as many tasks as are then ready, stopping if the task has finished.";
export const ONE_REQUEST =
  "Between turns there is exactly one request: soon if a task is ready, otherwise after for the first timer, otherwise whenDrained.";

/** The tests of what a turn does, and of what it asks for at its end. */
export function testTurns(runtime): void {
  const { giveWay, sleep, task } = runtime;
  const hosted = (make) => hostedOn(runtime, make);

  test("the executor's clock carries on from where it was, at the host's pace", () => {
    underRule(
      "The executor's realTime carries its clock on from where it was, at the host's pace.",
    );
    let times: number[] = [];
    const { host, executor } = hosted(({ executor, actor }) => {
      executor.advanceTo(100);
      return actor("a", function* () {
        const before = executor.now;
        host.clock.now += 7;
        times = [before, executor.now];
        yield* [];
      });
    });
    host.serve();
    executor.destroy();
    expectSame(times, [100, 107], {
      given: "a clock at 100 and a host's at 1000, the clock before and after 7 ms of work",
      explain: () => advice.whyWrongTime(times),
    });
  });

  test("a task that keeps giving way cannot keep the host out", () => {
    underRule(A_TURN);
    let laps = 0;
    const { host, executor, expectAsked } = hosted(({ actor }) =>
      actor("a", function* () {
        while (++laps < 5) yield* coAwait(giveWay());
      }),
    );
    host.serve();
    insist(
      laps === 1,
      `One task was ready when the turn began, and the turn ran it ${laps} times.`,
      {
        diagnosis:
          "The turn runs tasks that become ready during it. Only as many as were ready when it began belong to it.",
      },
    );
    underRule(ONE_REQUEST);
    expectAsked("After a turn that leaves a task ready", "soon", advice.WITH_A_TASK_READY);
    executor.destroy();
  });

  test("a turn runs every task that was ready, until the main one has finished", () => {
    underRule(A_TURN);
    const { executor, host, diary, job } = hosted(({ executor, job, note }) => {
      for (const name of "ab") executor.spawn(job(name, 1));
      return task(function* () {
        note("main starts");
        yield* [];
      })();
    });
    executor.spawn(job("c", 1));
    host.serve();
    const started = diary.lines.flatMap((line) => line.match(/\w+(?= starts)/) ?? []);
    executor.destroy();
    expectSame(started, ["a", "b", "main"], {
      given: "a, b, main and c in the ready queue, the tasks that one turn runs",
      explain: ({ index }) =>
        index < 3
          ? "The turn stops too soon. Every task that was ready when it began belongs to it, though ready.size shrinks as they run."
          : "The turn goes on after the main task has finished. Look at its future before each runNext.",
    });
  });

  test("a sleep asks the host for the time that is left, and again if woken early", () => {
    underRule(ONE_REQUEST);
    const { host, executor, diary, expectAsked } = hosted(({ executor, job }) => {
      // Ahead of the host's clock, so that no Math.max hides a delay that is taken from that one.
      executor.advanceTo(5000);
      return job("a", 50);
    });
    host.serve();
    expectAsked("With the clock at 5000 and a timer for 5050", "after 50", advice.WITH_A_TIMER);
    host.clock.now += 20;
    host.serve();
    insist(diary.lines.length === 1, "The host called back 30 ms early, and the sleep ended.", {
      rule: A_TURN,
      diagnosis:
        "Your code takes it that the timer is due whenever after calls back. Fire only those that the clock has reached.",
    });
    expectAsked("After a turn that came 30 ms early", "after 30");
    executor.destroy();
  });

  test("the time that a turn takes is not waited for again", () => {
    underRule(ONE_REQUEST);
    const { host, executor, expectAsked } = hosted(({ executor, actor, job }) => {
      executor.spawn(job("sleeper", 50));
      return actor("a", function* () {
        host.clock.now += 7;
        yield* coAwait(sleep(90));
      });
    });
    host.serve();
    expectAsked(
      "After a turn that sets a timer for 50 ms, and then works for 7",
      "after 43",
      advice.AFTER_A_SLOW_TURN,
    );
    executor.destroy();
  });

  test("a ready task does not wait for another's timer", () => {
    underRule(ONE_REQUEST);
    const { host, executor, expectAsked } = hosted(({ executor, actor, job }) => {
      executor.spawn(job("sleeper", 50));
      return actor("a", () => coAwait(giveWay()));
    });
    host.serve();
    expectAsked(
      "After a turn that leaves a task ready and a timer set",
      "soon",
      advice.WITH_A_TASK_READY,
    );
    executor.destroy();
  });

  test("a turn fires the timers that are due, and runs their tasks", () => {
    underRule(A_TURN);
    const { host, executor, diary, expectAsked } = hosted(({ actor, note }) =>
      actor("a", function* () {
        yield* coAwait(sleep(5));
        note("awake");
        yield* coAwait(sleep(8));
      }),
    );
    host.serve();
    host.clock.tick();
    insist(
      diary.lines.length > 0,
      "A turn came when the timer was due, and its task did not run.",
      {
        diagnosis:
          executor.ready.size > 0
            ? "The timer fires too late for its task to be counted. The count must come after the firing."
            : "Nothing fires the timers. realTime only moves the clock: begin each turn with advanceTo(executor.now).",
      },
    );
    underRule(ONE_REQUEST);
    expectAsked(
      "After a turn that fired a timer, and set one for 8 ms",
      "after 8",
      advice.AFTER_A_TIMER,
    );
    executor.destroy();
  });

  test("a timer fires while other tasks are busy", () => {
    underRule(A_TURN);
    const { host, executor, diary } = hosted(({ executor, actor, job }) => {
      executor.spawn(job("sleeper", 5));
      return actor("a", function* () {
        for (;;) yield* coAwait(giveWay());
      });
    });
    host.serve();
    host.clock.now += 5;
    host.serve();
    insist(
      diary.lines.includes("5 ms: sleeper returns"),
      "A turn began with one task ready and another's timer due, and the sleeper did not run.",
      {
        diagnosis:
          executor.timers.size > 0 &&
          "Only some turns fire the timers, so a busy task keeps a sleeper waiting. Every turn must, whichever request led to it.",
      },
    );
    executor.destroy();
  });
}
