import fc from "fast-check";
import { tapped } from "./deliveries.ts";

// Generators that answer the three signals in different ways, to be delegated to.
export const LEAVES = {
  /** Yields two values, and reports each reply. */
  *plain(name, note) {
    for (const value of [`${name}1`, `${name}2`]) {
      const reply = yield value;
      if (reply !== undefined) note(`${name} is sent ${reply}`);
    }
    return 1;
  },
  // biome-ignore lint/correctness/useYield: it is meant to finish at once
  *empty() {
    return 10;
  },
  *catches(name, note) {
    try {
      yield name;
    } catch {
      note(`${name} catches`);
    }
    return 100;
  },
  *cleansUp(name, note) {
    try {
      yield name;
    } finally {
      note(`${name} cleans up`);
    }
    return 1000;
  },
  *yieldsInFinally(name) {
    try {
      yield name;
    } finally {
      yield `${name} in finally`;
    }
    return 10_000;
  },
  *returnsInFinally(name) {
    try {
      yield name;
    } finally {
      // biome-ignore lint/correctness/noUnsafeFinally: it is meant to replace a return
      return 99;
    }
  },
  *failsInFinally(name) {
    try {
      yield name;
    } finally {
      // biome-ignore lint/correctness/noUnsafeFinally: it is meant to replace a return
      throw `${name} failed`;
    }
  },
};

export function* yielding(values) {
  yield* values;
  return 0;
}

export const leafKind = fc.constantFrom(...Object.keys(LEAVES));

/** Returns a function that makes leaves, named a, b, c, … in the order in which they are made. */
export function leafMaker(note, spy) {
  let made = 0;
  return (kind) => {
    const name = String.fromCharCode(97 + made++);
    return tapped(LEAVES[kind](name, note), name, spy);
  };
}
