import "./warm-jobs.ts";
import { getEventListeners } from "node:events";
import { onTestFinished, test, vi } from "vitest";
import { countThreads, Thread } from "../../kit/threads.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { recording } from "../support/recording.ts";
import { Diary, quiet, stateOf } from "../support/runtime/diary.ts";
import { forbidLeaks } from "../support/runtime/leaks.ts";
import { threw } from "../support/steps.ts";
import { JOBS } from "./jobs.ts";
import { CppPromise } from "../../chapters/13-futures/1-shared-state.ts";
import { Future } from "../../chapters/13-futures/3-await.ts";
import { ask, multiply, stdAsync } from "../../chapters/13-futures/5-async.ts";

forbidLeaks();

const job = (name, ...args) => ({ module: JOBS, name, args });

/** What `look` sees at the very moment when the future becomes ready. */
const whenReady = (future, look) =>
  new Promise<any[]>((resolve) => future.onReady(() => resolve([stateOf(future), look()])));

const spareThreads = () => countThreads().spare;

test("multiply asks for 7 only when it has its 6", () => {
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
  diary.note(`returns ${stateOf(product)}`);
  diary.expect(["asks for 6", "is given 3", "asks for 7", "is given 5", "returns 15"]);
});

test("stdAsync runs its job on a worker, and gives the thread back", async () => {
  const future = stdAsync(job("whereAmI", 1, 2));
  insist(future instanceof Future, "stdAsync must return a Future. futureOf makes one.");
  const [result, spare] = await whenReady(future, spareThreads);
  expectSame(result, ["a worker", 1, 2]);
  insist(spare === 1, "The future became ready before the thread had been released.");
});

test("an error in the job fails the future, and the thread still goes back", async () => {
  const [result, spare] = await whenReady(stdAsync(job("fail")), spareThreads);
  expectSame(result, threw(new Error("oops")));
  insist(spare === 1, "The thread was not released. Is that in a finally?");
});

test("await 6, await 7, return 42, as in C++", async () =>
  expectSame([`${await multiply(ask)}`], recording("13-futures/witnesses/async")));

test("a job that ends leaves nothing listening to its signal", async () => {
  const { signal } = new AbortController();
  const count = () => getEventListeners(signal, "abort").length;
  const [, listeners] = await whenReady(stdAsync(job("whereAmI"), signal), count);
  insist(listeners === 0, "A listener was left, which would end the thread under its next job.");
});

test("a signal that is aborted already stops the job from starting", async () => {
  const future = stdAsync(job("whereAmI"), AbortSignal.abort("too late"));
  insist(spareThreads() === 1, "A thread was borrowed, for a job that nobody wants.");
  expectSame(await future.then(undefined, threw), threw("too late"));
});

test("aborting ends the thread, and fails the future with the reason", async () => {
  const end = vi.spyOn(Thread.prototype, "end");
  onTestFinished(() => end.mockRestore());
  const controller = new AbortController();
  const future = stdAsync(job("spin"), controller.signal);
  controller.abort("enough");
  // Read at once, or the failure would be reported as one that nobody has heard of.
  future.onReady(() => stateOf(future));
  await quiet();
  // An answer may wait until the thread has gone.
  await Promise.all(end.mock.results.map(({ value }) => value));
  await quiet();
  expectSame(stateOf(future), threw("enough"), {
    explain: "thread.end() makes the call fail. The future wants the signal's reason in its place.",
  });
  while (countThreads().living > 0) await quiet();
});
