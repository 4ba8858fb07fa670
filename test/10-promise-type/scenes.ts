import { coAwait, coReturn } from "../../kit/cpp/keywords.ts";
import { scene } from "../support/scene.ts";
import { Delivery, suspendAlways, suspendNever } from "../../chapters/09-awaiters/3-await.ts";
import { SumFrame } from "../../chapters/10-promise-type/1-by-hand.ts";
import { fromPromise, ramp } from "../../chapters/10-promise-type/2-ramp.ts";
import { basicCoroutine } from "../../chapters/10-promise-type/3-any-body.ts";
import { Checkout } from "../../chapters/10-promise-type/4-checkout.ts";

class Eager {
  getReturnObject() {
    return fromPromise(this);
  }
  initialSuspend() {
    return suspendNever;
  }
  returnValue(_value) {}
  finalSuspend() {
    return suspendAlways;
  }
}

scene("10.1", "a sum that has to wait for its first number", () => {
  const [promise, first] = [new Eager(), new Delivery()];
  const others = Array.from({ length: 9 }, () => new Delivery());
  for (const [at, other] of others.entries()) other.deliver(at + 1);
  const numbers = [first, ...others];
  // A built-in makes no events, which leaves room on the screen for the end of the run.
  const sum = new SumFrame(promise, numbers.at.bind(numbers));
  sum.resume();
  first.deliver(100);
});

scene("10.2", "a call that makes its return object, starts the body, and returns", () => {
  const promise = new Eager();
  const sum = new SumFrame(promise, () => suspendAlways);
  ramp(sum).destroy();
});

scene("10.3", "a body that awaits a delivery and returns it doubled", () => {
  const delivery = new Delivery();
  function* double() {
    return yield* coReturn(2 * (yield* coAwait(delivery)));
  }
  const handle = basicCoroutine(Eager, double)();
  delivery.deliver(21);
  handle.destroy();
});

scene("10.4", "a checkout whose bank answers before awaitSuspend has returned", () => {
  const prompt = { ...suspendAlways, awaitSuspend: (handle) => handle.resume() };
  const shop = { reserve: () => suspendNever, charge: () => prompt, ship: () => suspendNever };
  const checkout = new Checkout(shop);
  checkout.resume();
});
