import { coAwait } from "../../kit/cpp/keywords.ts";
import { narrate, scene } from "../support/scene.ts";
import { Delivery, suspendAlways, suspendNever } from "../../chapters/09-awaiters/3-await.ts";
import { fromPromise } from "../../chapters/10-promise-type/2-ramp.ts";
import { coBlock } from "../../chapters/11-frame-lifetime/2-destroy.ts";
import { coroutine } from "../../chapters/11-frame-lifetime/4-awaitables.ts";
import { post } from "../../chapters/11-frame-lifetime/5-outbox.ts";

class Job {
  getReturnObject() {
    return fromPromise(this);
  }
  initialSuspend() {
    return suspendNever;
  }
  returnVoid() {}
  unhandledException(_error) {}
  finalSuspend() {
    return suspendAlways;
  }
}

/** Something that says when it is destroyed. */
const noisy = (name) => ({ destroy: console.log.bind(console, `~${name}`) });

scene(
  "11.1",
  "an awaiter's error that the body catches, and one of its own that it does not",
  () => {
    const broken = {
      ...suspendAlways,
      awaitSuspend() {
        throw "no signal";
      },
    };
    function* clumsy() {
      try {
        yield* coAwait(broken);
      } catch (error) {
        console.log("caught", error);
      }
      throw "oops";
    }
    coroutine(Job, clumsy)().destroy();
  },
);

scene("11.2", "a coroutine that is destroyed while it waits, from the inside out", () => {
  class Owned extends Job {
    destroy = console.log.bind(console, "~promise");
  }
  function* waiter(scope) {
    scope.own(noisy("file"));
    scope.own(noisy("lock"));
    yield* coAwait({ ...suspendAlways, ...noisy("timer") });
  }
  coroutine(Owned, () => coBlock(waiter))().destroy();
});

scene(
  "11.3",
  "a frame's memory, parameter and promise, made in order and destroyed in reverse",
  () => {
    class Housed extends Job {
      static operatorNew() {
        return { bytes: 64 };
      }
      static operatorDelete(_memory) {}
      destroy = console.log.bind(console, "~promise");
      constructor() {
        super();
        narrate("constructs the promise");
      }
    }
    function* idle(_letter) {}
    coroutine(Housed, idle)({ passByValue: () => noisy("copy") }).destroy();
  },
);

scene("11.4", "a number that becomes an awaitable, and then an awaiter", () => {
  const alarm = new Delivery();
  class Timed extends Job {
    awaitTransform(_milliseconds) {
      return { operatorCoAwait: () => alarm };
    }
  }
  function* sleeper() {
    console.log(yield* coAwait(100));
  }
  const handle = coroutine(Timed, sleeper)();
  alarm.deliver("ring");
  handle.destroy();
});

scene("11.5", "a letter that is sent again after its writer's copy has gone", () => {
  class Letter {
    read() {
      return "hello";
    }
    passByValue() {
      return new Letter();
    }
    destroy() {}
  }
  const [original, lost, arrived] = [new Letter(), new Delivery(), new Delivery()];
  const attempts = [lost, arrived];
  post({ send: (_text) => attempts.shift() }, original);
  narrate("destroys the original");
  lost.deliver(false);
  arrived.deliver(true);
});
