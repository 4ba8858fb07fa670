import fc from "fast-check";
import { test } from "vitest";
import { Census } from "../../kit/cpp/census.ts";
import { coAwait } from "../../kit/cpp/keywords.ts";
import { takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import * as referenceState from "../../solutions/13-futures/1-shared-state.ts";
import * as reference from "../../solutions/13-futures/3-await.ts";
import { expectResults, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { Diary, quiet } from "../support/runtime/diary.ts";
import { forbidLeaks, tidily } from "../support/runtime/leaks.ts";
import { attempt, step, threw } from "../support/steps.ts";
import { Detached } from "./detached.ts";
import { coroutine } from "../../chapters/11-frame-lifetime/4-awaitables.ts";
import * as state from "../../chapters/13-futures/1-shared-state.ts";
import * as yours from "../../chapters/13-futures/3-await.ts";

forbidLeaks();

function pair({ CppPromise } = state, { Future } = yours) {
  const promise = new CppPromise<any>();
  return { promise, future: promise.getFuture(Future) };
}

const report = coroutine(Detached, function* (future, note) {
  try {
    note(`got ${yield* coAwait(future)}`);
  } catch (error) {
    note(`caught ${error}`);
  }
});

test("the awaiter is ready when its future is", () => {
  const { promise, future } = pair();
  const awaiter = new yours.FutureAwaiter(future);
  const before = step("awaitReady(), with no result", awaiter.awaitReady());
  promise.setValue(6);
  expectResults([before, step("awaitReady(), with one", awaiter.awaitReady())], [false, true]);
});

test("the coroutine is resumed when the result arrives, and not before", () => {
  const { promise, future } = pair();
  const diary = new Diary();
  const handle: any = new (class {
    #note = diary.note;
    resume() {
      this.#note("handle.resume()");
    }
  })();
  new yours.FutureAwaiter(future).awaitSuspend(handle);
  diary.note("the result arrives");
  promise.setValue(6);
  const isUnbound = takeUnreadErrors().some((error) => error instanceof TypeError);
  diary.expect(["the result arrives", "handle.resume()"], {
    explain: isUnbound
      ? "The listener threw a TypeError. A method that is passed alone loses its `this`."
      : "Give onReady a function that resumes the handle when it is called.",
  });
});

test("the await gives the value, or throws the error", () => {
  const [kept, failed] = [pair(), pair()];
  kept.promise.setValue(6);
  failed.promise.setException("oops");
  const resume = ({ future }) => new yours.FutureAwaiter(future).awaitResume();
  expectResults(
    [attempt("for 6", () => resume(kept)), attempt("for an error", () => resume(failed))],
    [6, threw("oops")],
  );
});

test("an await that never suspended has no request to take back", () => {
  const { promise, future } = pair();
  promise.setValue(6);
  const awaiter = new yours.FutureAwaiter(future);
  expectResults([attempt("destroy()", () => void awaiter.destroy())], [undefined], {
    explain: () => "For a future that is ready, awaitSuspend is never called.",
  });
});

test("a coroutine awaits 6, awaits 7, and has 42", () => {
  const [six, seven] = [pair(), pair()];
  const diary = new Diary();
  coroutine(Detached, function* () {
    const first = yield* coAwait(six.future);
    diary.note(`has ${first}`);
    diary.note(`has ${first * (yield* coAwait(seven.future))}`);
  })();
  diary.note("6 arrives");
  six.promise.setValue(6);
  diary.note("7 arrives");
  seven.promise.setValue(7);
  diary.expect(["6 arrives", "has 6", "7 arrives", "has 42"]);
});

test("a coroutine that is destroyed while it waits is never resumed", () => {
  const { promise, future } = pair();
  const census = new Census();
  report(future, () => {});
  census.close()[0].destroy();
  insist(
    attempt("", () => promise.setValue(6)).result === undefined,
    "The result arrived, and the listener resumed a coroutine that no longer exists.\n" +
      "Keep what onReady returns, and call it in destroy().",
  );
});

test("things happen in the order that they do in C++", () => {
  for (const line of recording("13-futures/witnesses/await")) {
    const [given, ...events] = line.split(", ");
    const { promise, future } = pair();
    const diary = new Diary();
    const settle = () => {
      diary.note("settle");
      given.endsWith("error") ? promise.setException(13) : promise.setValue(6);
      diary.note("settled");
    };
    if (given.startsWith("early")) settle();
    diary.note("call");
    report(future, diary.note);
    diary.note("called");
    if (given.startsWith("late")) settle();
    diary.expect(events, { given: `this case: ${given}`, expectedFrom: "C++" });
  }
});

const FUTURES = [0, 1, 2];

const heardWith =
  (...modules) =>
  ({ readers, order }) =>
    tidily(() => {
      const pairs = FUTURES.map(() => pair(...modules));
      const read = coroutine(Detached, function* (wanted, heard) {
        for (const id of wanted) heard.push(`${yield* coAwait(pairs[id].future)} at ${time}`);
      });
      let time = 0;
      const heard = readers.map(() => []);
      for (const [at, wanted] of readers.entries()) read(wanted, heard[at]);
      for (const id of order) {
        time++;
        pairs[id].promise.setValue(id);
      }
      return heard;
    });

async function heardNatively({ readers, order }) {
  const keepers: any[] = [];
  const promises = FUTURES.map(() => new Promise((keep) => keepers.push(keep)));
  let time = 0;
  const reading = readers.map(async (wanted) => {
    const heard: string[] = [];
    for (const id of wanted) heard.push(`${await promises[id]} at ${time}`);
    return heard;
  });
  for (const id of order) {
    time++;
    keepers[id](id);
    await quiet();
  }
  return Promise.all(reading);
}

test("every waiter is resumed once, in whatever order the results come", () =>
  agree({
    inputs: fc.record({
      readers: fc.array(fc.array(fc.constantFrom(...FUTURES), { maxLength: 3 }), { maxLength: 3 }),
      order: fc.shuffledSubarray(FUTURES, { minLength: 3 }),
    }),
    runs: 25,
    yours: heardWith(state, yours),
    reference: heardWith(referenceState, reference),
    oracle: heardNatively,
  }));
