import fc from "fast-check";
import { test } from "vitest";
import { ManualClock } from "../../kit/runtime/clock.ts";
import * as reference from "../../solutions/14-tasks/5-prices.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { failIfCrash } from "../support/runtime/crashes.ts";
import { PENDING, stateOf } from "../support/runtime/diary.ts";
import { forbidLeaks } from "../support/runtime/leaks.ts";
import { diagnoseBy } from "../support/runtime/messages.ts";
import { forbidTimers } from "../support/runtime/timers.ts";
import { stackDepth } from "../support/stack-depth.ts";
import { thrownBy } from "../support/steps.ts";
import * as yours from "../../chapters/14-tasks/5-prices.ts";

const ON_TIME = "The total is the sum of the prices, and is ready as soon as the last job is done.";
const SHARED =
  "The awaiters share a variable. Each await needs its own record of how far its job has got.";

forbidLeaks();
forbidTimers(/chapters\/14-tasks\/5-/, {
  rule: ON_TIME,
  diagnosis:
    "That empties the stack, but only by making the total late. The fix needs no event loop.",
});
adviseOn(
  diagnoseBy([
    [
      /Resumed a coroutine that/,
      "The coroutine is carried on twice: by handle.resume(), and by what awaitSuspend returns. For each job, only one of them may.",
    ],
  ]),
);

const totalWith =
  ({ totalOf }) =>
  (items) => {
    const clock = new ManualClock();
    const jobOf = ([price, source]) =>
      source === "cache" ? (done) => done(price) : (done) => clock.after(1, () => done(price));
    const total = totalOf(items.map(jobOf));
    clock.run();
    return stateOf(total);
  };

/** Totals one job from `source`, and tells what became of it. */
async function expectOne(price: number, source: "cache" | "server") {
  let [starts, finish] = [0, () => {}];
  const total = yours.totalOf([
    (done) => {
      starts++;
      if (source === "cache") done(price);
      else finish = () => done(price);
    },
  ]);
  insist(starts === 1, `The job was started ${starts} times.`, {
    rule: "Each job is run once.",
    diagnosis:
      starts > 1 &&
      "Your code calls the job in more than one place. One start is all that it may have.",
  });
  failIfCrash("The total failed", thrownBy(stateOf(total)));
  insist(
    source === "cache" || !total.isReady(),
    "The total was ready while its job was still running.",
    {
      diagnosis:
        "The coroutine carries on with no price. Your awaiter skips the wait, which suits only a job that has answered.",
    },
  );
  finish();
  const atOnce = stateOf(total);
  await Promise.resolve().then().then();
  expectSame(atOnce, price, {
    given: `one price of ${price}, from the ${source}`,
    explain: ({ yours }) => {
      if (yours === PENDING && total.isReady())
        return "The coroutine is resumed from a later callback, so the total is late. The fix needs no promise.";
      if (yours !== PENDING)
        return (
          Number.isNaN(yours) &&
          "The await gives no number: the job's price does not come out of awaitResume."
        );
      if (price === 0)
        return "A price of 0 is taken for no price, so the coroutine waits for ever.";
      return source === "server"
        ? "A job that answers later never resumes the coroutine: its call of done does not lead to handle.resume()."
        : "The job has answered already, and the coroutine is left suspended, with nobody to resume it.";
    },
  });
}

test("adds up a job that takes time", () => {
  underRule(ON_TIME);
  return expectOne(6, "server");
});

test("has the total at once, if the job finishes at once", async () => {
  underRule(ON_TIME);
  await expectOne(6, "cache");
  await expectOne(0, "cache");
});

test("runs the jobs one after another", () => {
  underRule("totalOf runs its jobs one after another.");
  const running: ((price: number) => void)[] = [];
  const total = yours.totalOf(Array(3).fill((done) => running.push(done)));
  for (const price of [1, 2, 3]) {
    insist(running.length === 1, `${running.length} jobs were running at once.`, {
      diagnosis:
        running.length > 1 &&
        "A job is started before the one ahead of it has answered. Keep each start inside its own await.",
    });
    running.pop()?.(price);
  }
  expectSame(stateOf(total), 6);
});

test("takes any number of jobs that finish at once", () => {
  underRule("totalOf runs any number of jobs, even if each calls done before it returns.");
  const depths: number[] = [];
  const job = (done) => {
    depths.push(stackDepth());
    done(1);
  };
  yours.totalOf(Array(5).fill(job));
  insist(
    depths[4] === depths[0],
    `Five jobs began with ${depths.join(", ")} calls on the stack.\nA million would overflow it.`,
  );
});

test("two totals do not disturb each other", () => {
  underRule(ON_TIME);
  let finish = (_price: number) => {};
  const slow = yours.totalOf([
    (done) => {
      finish = done;
    },
  ]);
  const quick = yours.totalOf([(done) => done(2)]);
  finish(1);
  expectSame([slow, quick].map(stateOf), [1, 2], {
    given: "a total that waits for 1, and meanwhile one that has 2 at once",
    explain: () => SHARED,
  });
});

test("a job may finish the job of another total", () => {
  underRule(ON_TIME);
  const waiting: ((price: number) => void)[] = [];
  const first = yours.totalOf([(done) => waiting.push(done)]);
  const second = yours.totalOf([
    (done) => {
      waiting.pop()?.(1);
      done(2);
    },
  ]);
  expectSame([first, second].map(stateOf), [1, 2], {
    given: "a total that waits for 1, and another whose job supplies that and then its own 2",
    explain: () => SHARED,
  });
});

test("takes its jobs from any iterable", () => {
  underRule("totalOf's jobs are an Iterable, which need not be an array.");
  const jobs = [1, 2].map((price) => (done) => done(price));
  expectSame(stateOf(yours.totalOf(jobs.values())), 3, {
    given: "an iterator of jobs for 1 and 2",
  });
});

test("adds up any mixture", () =>
  agree({
    rule: ON_TIME,
    examples: [
      [[0, "server"]],
      [[-1, "cache"]],
      [
        [1, "server"],
        [2, "cache"],
        [3, "server"],
      ],
    ],
    inputs: fc.array(fc.tuple(fc.nat(3), fc.constantFrom("cache", "server"))),
    yours: totalWith(yours),
    reference: totalWith(reference),
    oracle: (items) => items.reduce((sum, [price]) => sum + price, 0),
  }));
