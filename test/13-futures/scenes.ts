import { coAwait, coReturn } from "../../kit/cpp/keywords.ts";
import { ManualClock } from "../../kit/runtime/clock.ts";
import { quiet } from "../support/runtime/diary.ts";
import { narrate, scene } from "../support/scene.ts";
import { outcome } from "../support/steps.ts";
import { BasicFuture, CppPromise } from "../../chapters/13-futures/1-shared-state.ts";
import { ThenableFuture } from "../../chapters/13-futures/2-then.ts";
import { Future } from "../../chapters/13-futures/3-await.ts";
import { returning } from "../../chapters/13-futures/4-traits.ts";
import { ask, multiply } from "../../chapters/13-futures/5-async.ts";

function after(clock, milliseconds, value) {
  const promise = new CppPromise();
  clock.after(milliseconds, () => promise.setValue(value));
  return promise.getFuture(Future);
}

scene(
  "13.1",
  "a value that crosses from a promise to its future, and a promise that is broken",
  () => {
    const promise = new CppPromise();
    const future = promise.getFuture(BasicFuture);
    const listener = () => void future.get();
    future.onReady(listener);
    promise.setValue(42);

    const careless = new CppPromise();
    const orphan = careless.getFuture(BasicFuture);
    careless.destroy();
    outcome(() => orphan.get());
  },
);

scene("13.2", "two handlers in a chain, which run only once the stack is empty", async () => {
  const promise = new CppPromise();
  const first = promise.getFuture(ThenableFuture);
  const double = (n) => 2 * n;
  const report = (n) => console.log(n);
  const second = first.then(double);
  second.then(report);
  promise.setValue(21);
  narrate("sets the value to 21, and no handler runs yet");
  await quiet();
});

scene("13.3", "a coroutine that awaits a future, and is resumed when it is ready", () => {
  const clock = new ManualClock();
  const page = after(clock, 100, "the text");
  function* reader() {
    console.log(yield* coAwait(page));
  }
  returning(Future, reader)();
  clock.run();
});

scene("13.4", "a coroutine that starts at once, and publishes its result as its frame goes", () => {
  const clock = new ManualClock();
  const page = after(clock, 100, "the text");
  function* measure() {
    return yield* coReturn((yield* coAwait(page)).length);
  }
  const length = returning(Future, measure)();
  length.onReady(() => console.log("the future holds", length.get()));
  clock.run();
});

scene("13.5", "a coroutine that awaits two answers from another thread", async () => {
  const think = (number) => ask(number);
  console.log(await multiply(think));
});
