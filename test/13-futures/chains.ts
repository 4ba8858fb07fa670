// Generated chains of `then`, for futures and for native promises.

import fc from "fast-check";
import { quiet } from "../support/runtime/diary.ts";
import { step, threw } from "../support/steps.ts";

export function nativeDeferred() {
  const pair: any = {};
  pair.future = new Promise((keep, fail) => Object.assign(pair, { keep, fail }));
  return pair;
}

const handlers = fc.constantFrom("none", "returns", "throws", "waits", "waits and fails");

export const chains = fc.record({
  first: fc.constantFrom("keep", "fail"),
  links: fc.array(fc.tuple(handlers, handlers), { maxLength: 4 }),
});

export const chainWith =
  (defer) =>
  async ({ first, links }) => {
    const calls: unknown[] = [];
    const handler = (name, kind) => (input) => {
      calls.push(step(`${name} ${kind}`, input));
      if (kind === "throws") throw name;
      if (kind === "returns") return name;
      const { future, keep, fail } = defer();
      queueMicrotask(() => (kind === "waits" ? keep(name) : fail(name)));
      return future;
    };
    const start = defer();
    const handlerOr = (name, kind) => (kind === "none" ? undefined : handler(name, kind));
    links
      .reduce(
        (future, [onValue, onError], at) =>
          future.then(handlerOr(`onValue${at}`, onValue), handlerOr(`onError${at}`, onError)),
        start.future,
      )
      .then(handler("the end", "returns"), (error) => calls.push(step("the end", threw(error))));
    start[first]("start");
    await quiet();
    return calls;
  };
