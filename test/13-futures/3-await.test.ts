import fc from "fast-check";
import { test } from "vitest";
import { coAwait } from "../../kit/cpp/keywords.ts";
import { takeUnreadErrors } from "../../kit/runtime/outcome.ts";
import * as referenceState from "../../solutions/13-futures/1-shared-state.ts";
import * as reference from "../../solutions/13-futures/3-await.ts";
import { adviseOn, taughtIn, underRule } from "../support/advice.ts";
import { expectResults, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { Diary, quiet } from "../support/runtime/diary.ts";
import { forbidLeaks, tidily } from "../support/runtime/leaks.ts";
import { forbidTimers } from "../support/runtime/timers.ts";
import { attempt, outcome, phrase, show, step, threw, thrownBy } from "../support/steps.ts";
import * as advice from "./3-await.advice.ts";
import { Detached } from "./detached.ts";
import { Handle, watch } from "./watched.ts";
import { coroutine } from "../../chapters/11-frame-lifetime/4-awaitables.ts";
import * as state from "../../chapters/13-futures/1-shared-state.ts";
import * as yours from "../../chapters/13-futures/3-await.ts";

const RESUMED =
  "A suspended coroutine runs inside whoever calls its handle's resume(), which is to be when the result arrives.";

forbidLeaks();
forbidTimers(/chapters\/13-futures\/3-/, {
  rule: RESUMED,
  diagnosis:
    "This awaiter needs no event loop. The future calls its listener at the right moment, and that can resume the handle directly.",
});
adviseOn(advice.adviser);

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

const watched = () => watch(pair(), yours.FutureAwaiter);

/** An await that has got as far as suspending. */
function suspended() {
  const parts = { ...watched(), handle: new Handle() };
  parts.awaiter.awaitReady();
  parts.awaiter.awaitSuspend(parts.handle);
  return parts;
}

test("the awaiter is ready when its future is", () => {
  underRule("awaitReady is true if the result has arrived, and false if it has not.");
  const { promise, awaiter } = watched();
  const before = attempt("with no result", () => awaiter.awaitReady());
  promise.setValue(0);
  const after = attempt("with a result", () => awaiter.awaitReady());
  expectResults([before, after], [false, true], {
    given: "awaitReady()",
    explain: () => advice.whyMisjudged(before.result, after.result),
  });
});

test("the coroutine is resumed when the result arrives, and not before", async () => {
  underRule(RESUMED);
  const { promise, listeners, awaiter } = watched();
  const handle: any = new Handle();
  awaiter.awaitReady();
  const answer: unknown = awaiter.awaitSuspend(handle);
  const [before, requests] = [handle.calls, listeners.size];
  promise.setValue(6);
  const [after, [error]] = [handle.calls, takeUnreadErrors()];
  await quiet();
  expectResults(
    [step("awaitSuspend(handle)", phrase(before)), step("the result arrives", phrase(after))],
    ["nothing", "resume()"].map(phrase),
    {
      given: "what is done to the handle",
      explain: () => advice.whyNotResumed({ before, after, atLast: handle.calls, requests, error }),
    },
  );
  insist(
    answer !== false && answer !== handle,
    `awaitSuspend returned ${answer && "the handle"}.`,
    {
      rule: taughtIn("9.3", "A coroutine stays suspended if awaitSuspend returns nothing or true."),
      diagnosis: "That makes the coroutine carry straight on, with no result yet. Return nothing.",
    },
  );
});

test("the coroutine is resumed for an error too", () => {
  underRule(RESUMED);
  const { promise, handle } = suspended();
  promise.setException("oops");
  const errors = takeUnreadErrors();
  insist(handle.calls === "resume()", "The future failed, and the handle was not resumed.", {
    diagnosis:
      errors.includes("oops") &&
      "For an error, the listener does not get as far as resume(). It needs no get(): awaitResume is where the error is thrown.",
  });
});

test("the await gives the value, or throws the error", () => {
  underRule(
    "What awaitResume returns or throws is what the co_await does, whether or not it suspended.",
  );
  for (const hasSuspended of [false, true]) {
    const resultAfter = (method, result) => {
      const { promise, awaiter } = hasSuspended ? suspended() : watched();
      promise[method](result);
      if (!hasSuspended) awaiter.awaitReady();
      const given = outcome(() => awaiter.awaitResume());
      insist(!(given instanceof Promise), "awaitResume returned a native promise.", {
        diagnosis:
          "The co_await would give that promise, and not the result. The result is there by now, so this method needs no async.",
      });
      return step(`after ${method}(${show(result)})`, given);
    };
    expectResults(
      [resultAfter("setValue", 6), resultAfter("setException", "oops")],
      [6, threw("oops")],
      {
        given: `awaitResume(), on a future that ${hasSuspended ? "was waited for" : "was ready from the start"}`,
        explain: advice.whyNotGiven,
      },
    );
  }
});

test("an await that never suspended has no request to take back", () => {
  underRule("destroy is called at the end of every await, even one that skipped awaitSuspend.");
  const { promise, awaiter } = watched();
  promise.setValue(6);
  awaiter.awaitReady();
  awaiter.awaitResume();
  expectResults([attempt("destroy()", () => void awaiter.destroy())], [undefined], {
    explain: ({ yours }) =>
      thrownBy(yours) instanceof TypeError &&
      "destroy uses something that only awaitSuspend sets. For a future that is ready, that is never called.",
  });
});

test("destroy takes back its own request, and does nothing else", () => {
  underRule("Whatever awaitSuspend sets up, destroy must take down.");
  const [first, second] = [suspended(), suspended()];
  const { handle } = first;
  first.awaiter.destroy();
  const [mine, others] = [first.listeners.size, second.listeners.size];
  insist(handle.calls === "nothing", `destroy() called the handle's ${handle.calls}.`, {
    diagnosis:
      "The frame calls this method, and looks after itself. Only the request is the awaiter's to undo.",
  });
  insist(others > 0, "Destroying one awaiter took back another's request.", {
    diagnosis: "The awaiters share one variable. Each needs a field of its own.",
  });
  first.promise.setValue(6);
  insist(mine === 0, "After destroy(), the future still had the awaiter's listener.", {
    diagnosis:
      handle.calls === "nothing"
        ? "The listener is silenced, but the future still holds it, and the frame with it. Call the function that onReady returned."
        : "The request is never taken back, so a destroyed coroutine would be resumed. The function that onReady returned has not been called.",
  });
});

test("a coroutine can be destroyed between the result and its turn", () => {
  underRule("A coroutine that is destroyed while it waits must never be resumed.");
  const { promise, awaiter } = watched();
  const handle: any = new Handle();
  awaiter.future.onReady(() => awaiter.destroy());
  awaiter.awaitReady();
  awaiter.awaitSuspend(handle);
  promise.setValue(6);
  insist(
    handle.calls === "nothing",
    "An earlier listener of the future destroyed the awaiter, and its handle was resumed all the same.",
    {
      diagnosis:
        "destroy does not take the request back once the future is ready. The listener may still be waiting its turn, so take it back either way.",
    },
  );
});

test("a coroutine awaits 6, awaits 7, and has 42", () => {
  underRule(RESUMED);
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

test("things happen in the order that they do in C++", () => {
  underRule(RESUMED);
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
    rule: RESUMED,
    runs: 25,
    yours: heardWith(state, yours),
    reference: heardWith(referenceState, reference),
    oracle: heardNatively,
  }));
