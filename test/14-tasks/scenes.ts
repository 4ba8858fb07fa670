import { coAwait, coReturn } from "../../kit/cpp/keywords.ts";
import { ManualClock } from "../../kit/runtime/clock.ts";
import { narrate, scene } from "../support/scene.ts";
import { outcome } from "../support/steps.ts";
import { Delivery } from "../../chapters/09-awaiters/3-await.ts";
import { lazy } from "../../chapters/14-tasks/1-lazy.ts";
import { Executor, sleep } from "../../chapters/14-tasks/2-executor.ts";
import { syncWait } from "../../chapters/14-tasks/3-sync-wait.ts";
import { runToPromise, task } from "../../chapters/14-tasks/4-event-loop.ts";
import { totalOf } from "../../chapters/14-tasks/5-prices.ts";
import { dispatch } from "../../chapters/14-tasks/6-errands.ts";

const nap = task(function* nap(milliseconds) {
  yield* coAwait(sleep(milliseconds));
  return yield* coReturn("awake");
});

const child = lazy(function* child() {
  return yield* coReturn(42);
});

const parent = lazy(function* parent() {
  console.log(yield* coAwait(child()));
});

scene("14.1", "a parent that starts its child by awaiting it, and is handed back to", () => {
  const handle = parent().release();
  narrate("has made the parent, and none of its body has run");
  handle.resume();
  handle.destroy();
});

// Set up beforehand, which leaves room on the first screen for the clock to move.
const dormitory = new Executor();
for (const root of [nap(30).named("slow"), nap(10).named("quick")]) dormitory.spawn(root);

scene("14.2", "two sleepers, and a clock that jumps when nothing is ready", () => {
  const executor = dormitory;
  while (executor.step());
});

scene("14.3", "a wait that ends, and one that never could", () => {
  syncWait(nap(10));
  const porter = task(function* porter() {
    yield* coAwait(Object.assign(new Delivery(), { reason: "a parcel" }));
  });
  narrate(
    `reads on: ${outcome(() => syncWait(porter()))
      .error.message.split("\n")[1]
      .trim()}`,
  );
});

scene("14.4", "a sleep, on a pretend event loop that calls back when it is asked to", async () => {
  const loop = new ManualClock();
  const host = {
    now: Reflect.get.bind(Reflect, loop, "now"),
    soon: (callback) => loop.after(0, callback),
    after: (milliseconds, callback) => loop.after(milliseconds, callback),
    whenDrained: () => () => {},
  };
  const executor = new Executor();
  const result = runToPromise(nap(20), executor, host);
  loop.run();
  console.log(await result);
});

scene("14.5", "a price from the cache, and one that comes later", () => {
  let reply;
  const cached = (done) => done(2);
  const fetched = (done) => {
    reply = done;
  };
  const total = totalOf([cached, fetched]);
  reply(3);
  console.log(total.get());
});

scene("14.6", "an errand that is over before anyone can listen for its end", () => {
  function* errand() {
    return yield* coReturn("milk");
  }
  dispatch(errand, console.log);
});
