// A promise to listen to, generated orders of listening and settling, and what a native promise
// makes of them.

import fc from "fast-check";
import { PENDING } from "../support/runtime/diary.ts";
import { step, threw } from "../support/steps.ts";

/** A promise, its future, and the state that the future was given. */
export function pairFrom({ CppPromise, BasicFuture }) {
  let state;
  class Watched extends BasicFuture {
    constructor(given) {
      super(given);
      state = given;
    }
  }
  const promise = new CppPromise();
  return { promise, future: promise.getFuture(Watched), state };
}

/** "listen" adds a listener, a number takes that one back, and the rest settle if it is not too late. */
export const scripts = fc.array(fc.constantFrom("listen", "listen", 0, 1, "value", "error"), {
  maxLength: 8,
});

export function play(script, { listen, settle }) {
  const cancels: (() => void)[] = [];
  let isSettled = false;
  for (const move of script) {
    if (move === "listen") cancels.push(listen(cancels.length));
    else if (isSettled) continue;
    else if (typeof move === "number") cancels[move]?.();
    else {
      isSettled = true;
      settle(move);
    }
  }
}

export async function heardNatively(script) {
  const heard: unknown[] = [];
  let [last, settle]: any[] = [PENDING];
  const promise = new Promise((resolve, reject) => {
    settle = (how) => (how === "value" ? resolve(1) : reject(2));
  }).catch(threw);
  promise.then((state) => {
    last = state;
  });
  const listen = (id) => {
    const wanted = new Set([id]);
    promise.then((state) => wanted.has(id) && heard.push(step(`listener ${id}`, state)));
    return () => wanted.clear();
  };
  play(script, { listen, settle });
  await Promise.resolve().then().then();
  return [...heard, step("at the end", last)];
}
