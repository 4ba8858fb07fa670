import { coYield } from "../../kit/cpp/keywords.ts";
import { scene } from "../support/scene.ts";
import { coroutine } from "../../chapters/11-frame-lifetime/4-awaitables.ts";
import { GeneratorPromise } from "../../chapters/12-cpp-generator/1-promise.ts";
import { generator } from "../../chapters/12-cpp-generator/2-iterator.ts";
import { elementsOf, RecursivePromise } from "../../chapters/12-cpp-generator/3-recursive.ts";
import { firstPages } from "../../chapters/12-cpp-generator/4-pager.ts";

function* count(last) {
  for (let n = 1; n <= last; n++) yield* coYield(n);
}

scene("12.1", "a generator of one value, which passes through its promise", () => {
  const numbers = coroutine(GeneratorPromise, count)(1);
  while (numbers.advance()) numbers.value();
  numbers.destroy();
});

scene("12.2", "a loop as C++ writes it, and then a for…of that breaks", () => {
  const range = generator(count)(1);
  const it = range.begin();
  for (; !it.equals(range.end()); it.increment()) it.dereference();
  range.destroy();
  for (const _ of generator(count)(9)) break;
});

scene("12.3", "a child that is resumed directly, and hands back to its parent", () => {
  const child = coroutine(RecursivePromise, count)(2);
  function* parent() {
    yield* coYield(elementsOf(child));
    yield* coYield("last");
  }
  const values = coroutine(RecursivePromise, parent)();
  while (values.advance());
  values.destroy();
});

scene("12.4", "four lines, in pages of three", () => firstPages([..."abcd"], 5));
