import "./warm-jobs.ts";
import { getEventListeners } from "node:events";
import { test, vi } from "vitest";
import { countThreads } from "../../kit/threads.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { recording } from "../support/recording.ts";
import { Diary, PENDING, quiet, stateOf } from "../support/runtime/diary.ts";
import { forbidLeaks } from "../support/runtime/leaks.ts";
import { show, Threw, threw } from "../support/steps.ts";
import * as advice from "./5-async.advice.ts";
import { JOBS } from "./jobs.ts";
import { pretendThreads } from "./pretend-threads.ts";
import { CppPromise } from "../../chapters/13-futures/1-shared-state.ts";
import { Future } from "../../chapters/13-futures/3-await.ts";
import { ask, multiply, stdAsync } from "../../chapters/13-futures/5-async.ts";

const RUNS = "stdAsync starts the job on a borrowed thread, and returns the future of its result.";
const RELEASED =
  "The thread is the job's until it ends, and has been released by the time that the future is ready.";
const ABORTED =
  "If the signal is aborted first, the thread is ended, and the future fails with the signal's reason.";

forbidLeaks();
adviseOn(advice.adviser);

const job = (name, ...args) => ({ module: JOBS, name, args });

/** Calls stdAsync, and notes how things stand at the very moment when its future becomes ready. */
function start(work, signal?, look: () => unknown = () => {}) {
  const future: unknown = stdAsync(work, signal);
  insist(
    future instanceof Future,
    `stdAsync returned ${future instanceof Promise ? "a native promise" : show(future)}.`,
    {
      rule: RUNS,
      diagnosis:
        future instanceof Promise &&
        "An async function's promise is no Future. futureOf makes one of it.",
    },
  );
  const run = { future, result: PENDING as unknown, seen: undefined as unknown };
  future.onReady(() => Object.assign(run, { result: stateOf(future), seen: look() }));
  return run;
}

test("multiply asks for 7 only when it has its 6", () => {
  underRule(
    "multiply awaits source(6), and only then source(7), and returns the product of what they gave.",
  );
  const threads = pretendThreads();
  const diary = new Diary();
  const promises: CppPromise<number>[] = [];
  const product = multiply((number) => {
    diary.note(`asks for ${number}`);
    promises.push(new CppPromise());
    return promises[promises.length - 1].getFuture(Future);
  });
  for (const value of [3, 5]) {
    diary.note(`is given ${value}`);
    promises.shift()?.setValue(value);
  }
  const result = stateOf(product);
  diary.note(`result: ${show(result)}`);
  diary.expect(["asks for 6", "is given 3", "asks for 7", "is given 5", "result: 15"], {
    explain: () => advice.whyNoProduct(diary.lines, result, threads.length),
  });
});

test("stdAsync gives its job to a thread, and the thread's reply to the future", async () => {
  underRule(RUNS);
  const threads = pretendThreads();
  const run = start(job("add", 1, 2));
  await quiet();
  expectSame(run.result, PENDING, {
    given: "a job that is still running, and no signal",
    explain: advice.whyEarly,
  });
  insist(threads.length === 1, `${threads.length} threads were borrowed, for one job.`, {
    diagnosis:
      threads.length > 1 && "Each Thread.borrow() gives another thread. One job needs only one.",
  });
  expectSame(threads[0].calls, [["add", [1, 2]]], {
    given: "the job add(1, 2), the calls that the thread was given",
    explain: advice.whyMiscalled,
  });
  await threads[0].reply({ value: 3 });
  expectSame(run.result, 3, { given: "a reply of 3, and no signal", explain: advice.whyNoReply });
});

test("the thread goes back when the job has ended, however it ends", async () => {
  underRule(RELEASED);
  const threads = pretendThreads();
  for (const reply of [{ value: 3 }, { error: "oops" }]) {
    const run = start(job("add"), undefined, () => threads.at(-1)?.state);
    await quiet();
    const [thread] = threads.slice(-1);
    insist(
      thread.state === "borrowed",
      `The thread was ${thread.state} while its job was running.`,
      {
        diagnosis:
          "Your clean-up does not wait for the call. A finally runs at once unless the promise is awaited inside its try.",
      },
    );
    await thread.reply(reply);
    if ("error" in reply) {
      expectSame(run.result, threw("oops"), {
        given: "a job that throws",
        rule: RUNS,
        explain: advice.whyNoError,
      });
    }
    insist(run.seen === "released", `When the future became ready, the thread was ${run.seen}.`, {
      diagnosis: advice.whyNotReleased(thread.state, "error" in reply),
    });
  }
});

test("a job that ends leaves nothing listening to its signal", async () => {
  underRule("By the time that the future is ready, nothing is left listening to the signal.");
  const threads = pretendThreads();
  for (const reply of [{ value: 3 }, { error: "oops" }]) {
    const { signal } = new AbortController();
    const onabort = vi.spyOn(signal, "onabort", "set");
    const count = () => getEventListeners(signal, "abort").length;
    const run = start(job("add"), signal, count);
    await quiet();
    insist(threads.at(-1)?.state !== "ended", "The thread was ended, though nobody had aborted.", {
      rule: RELEASED,
      diagnosis:
        "end() is called as soon as there is a signal. Give addEventListener a function that will call it later.",
    });
    await threads.at(-1)?.reply(reply);
    expectSame(run.result, "error" in reply ? threw("oops") : 3, {
      given: "a signal that is never aborted",
      rule: RUNS,
      explain: ({ yours }) =>
        yours instanceof Threw &&
        yours.error === signal.reason &&
        "The future fails with the reason of a signal that was never aborted. That counts only if aborted is true.",
    });
    insist(run.seen === 0, "When the future became ready, the signal still had a listener.", {
      diagnosis:
        onabort.mock.calls.length > 0
          ? "A signal has only one onabort, so a second job would replace the first's. Use addEventListener."
          : advice.whyStillListening(count(), "error" in reply),
    });
  }
});

test("a signal that is aborted already stops the job from starting", async () => {
  underRule(
    "If the signal has been aborted already, the future fails with its reason, and the job is never started.",
  );
  const threads = pretendThreads();
  const run = start(job("add"), AbortSignal.abort("too late"));
  await quiet();
  insist(
    threads.every(({ calls }) => calls.length === 0),
    "The job was started.",
    {
      diagnosis:
        run.result === PENDING
          ? "A listener that comes late is never called. Look at the signal's aborted flag first."
          : "Your code fails the future, and then goes on to start the job. Stop there.",
    },
  );
  insist(
    threads.every(({ state }) => state !== "borrowed"),
    "A thread was borrowed, and not given back.",
    {
      diagnosis:
        "The thread is borrowed before the signal is looked at. Do those the other way round.",
    },
  );
  expectSame(run.result, threw("too late"), { explain: advice.whyNotTheReason });
});

test("aborting ends the thread, and fails the future with the reason", async () => {
  underRule(ABORTED);
  const threads = pretendThreads();
  for (const isAtOnce of [false, true]) {
    const controller = new AbortController();
    const run = start(job("spin"), controller.signal);
    if (!isAtOnce) await quiet();
    controller.abort("enough");
    await quiet();
    insist(
      !threads.some(({ isBusy }) => isBusy),
      "The signal was aborted, and the job is still running.",
      {
        diagnosis: isAtOnce
          ? "An abort just after the call is missed. Between looking at the flag and adding the listener, there must be no await."
          : 'Nothing ends the thread. A busy one reads no messages, so a listener for "abort" must call its end().',
      },
    );
    expectSame(run.result, threw("enough"), { explain: advice.whyNotTheReason });
  }
});

test("a reason, a result or an error may be falsy", async () => {
  underRule(ABORTED);
  const threads = pretendThreads();
  const controller = new AbortController();
  const aborted = [start(job("spin"), controller.signal)];
  await quiet();
  controller.abort(0);
  aborted.push(start(job("spin"), controller.signal));
  await quiet();
  expectSame(
    aborted.map(({ result }) => result),
    [threw(0), threw(0)],
    {
      given: "a job that is started before abort(0), and one after",
      explain: () =>
        "This works for other reasons, but a falsy one is passed over. The signal's aborted flag says whether there is a reason.",
    },
  );
  for (const [reply, expected] of [
    [{ value: 0 }, 0],
    [{ error: 0 }, threw(0)],
  ] as const) {
    const run = start(job("add"));
    await quiet();
    await threads.at(-1)?.reply(reply);
    expectSame(run.result, expected, {
      given: `a job that ${"error" in reply ? "throws" : "returns"} 0`,
      rule: RUNS,
      explain: () =>
        "A falsy result or error is taken for none. Go by whether the call returned or threw.",
    });
  }
});

test("two jobs can share a signal", async () => {
  underRule(ABORTED);
  const threads = pretendThreads();
  const controller = new AbortController();
  const runs = [1, 2].map(() => start(job("spin"), controller.signal));
  await quiet();
  controller.abort("enough");
  await quiet();
  insist(
    !threads.some(({ isBusy }) => isBusy),
    "After the abort, one of the two jobs is still running.",
    {
      diagnosis: "The two calls share a variable. What one keeps there, the other overwrites.",
    },
  );
  expectSame(
    runs.map(({ result }) => result),
    [threw("enough"), threw("enough")],
  );
});

test("on a real thread, a job returns or throws", async () => {
  underRule(RUNS);
  expectSame(await stdAsync(job("whereAmI", 1, 2)), ["a worker", 1, 2]);
  expectSame(await stdAsync(job("fail")).then(undefined, threw), threw(new Error("oops")));
  expectSame(countThreads(), { living: 1, spare: 1 }, { rule: RELEASED });
});

test("await 6, await 7, return 42, as in C++", async () => {
  underRule(RUNS);
  expectSame([`${await multiply(ask)}`], recording("13-futures/witnesses/async"));
});

test("on a real thread, an abort stops a job that would never end", async () => {
  underRule(ABORTED);
  const controller = new AbortController();
  const future = stdAsync(job("spin"), controller.signal);
  controller.abort("enough");
  expectSame(await future.then(undefined, threw), threw("enough"));
  while (countThreads().living > 0) await quiet();
});
