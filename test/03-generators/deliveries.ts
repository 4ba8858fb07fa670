import type { Ending } from "./scene.ts";

/** A signal that reached a generator, and how that answered. */
export interface Delivery {
  readonly to: unknown;
  readonly method: string;
  readonly argument: unknown;
  answer: "yields" | "delegates" | "done" | "throws";
}

/** Makes a generator report each signal that it gets. */
export function tapped(generator, to: unknown, spy: (delivery: Delivery) => void) {
  for (const method of ["next", "return", "throw"]) {
    const send = generator[method].bind(generator);
    generator[method] = (argument) => {
      const delivery: Delivery = { to, method, argument, answer: "throws" };
      spy(delivery);
      const result = send(argument);
      delivery.answer = result.done ? "done" : result.value?.inner ? "delegates" : "yields";
      return result;
    };
  }
  return generator;
}

/** Where the signals first went astray. That may be a call or two before it showed. */
export interface Divergence {
  /** Which call it was in. */
  readonly call: number;
  /** The last delivery of that call on which both sides agree. */
  readonly before?: Delivery;
  readonly expected?: Delivery;
  readonly yours?: Delivery;
  /** Whether yours went to a generator that had already finished or thrown. */
  readonly isTooLate: boolean;
}

const isSame = (one?: Delivery, other?: Delivery) =>
  ["to", "method", "argument"].every((key) => one?.[key] === other?.[key]);

export function divergenceOf(yours: Ending[], expected: Ending[]): Divergence | undefined {
  const ended = new Set();
  for (const [call, { spied }] of yours.entries()) {
    const wanted = expected[call].spied;
    for (let at = 0; at < Math.max(spied.length, wanted.length); at++) {
      if (!isSame(spied[at], wanted[at])) {
        const isTooLate = ended.has(spied[at]?.to);
        return { call, before: wanted[at - 1], expected: wanted[at], yours: spied[at], isTooLate };
      }
      if (["done", "throws"].includes(spied[at].answer)) ended.add(spied[at].to);
    }
  }
  return undefined;
}
