// Memory cannot be counted exactly. But text that is kept either shows up when it is searched, or
// in the end passes the greatest length that a string can have.

import { costOf } from "../support/cost.ts";

/** V8's strings stop just short of this. */
const MAX_LENGTH = 2 ** 29;
const [SMALL, LARGE] = [2 ** 10, 2 ** 22];
/** An answer that really reads all that text is let off, since it would take a second or more. */
const BUDGET_MS = 300;

/** What each way of searching gives, for a text that has no line break. */
const FRUITLESS = {
  endsWith: () => false,
  includes: () => false,
  indexOf: () => -1,
  lastIndexOf: () => -1,
  split: (text) => [text],
};

const isLineBreak = (needle) => needle instanceof RegExp || /^[\r\n]+$/.test(needle);

/** Replaces a method wherever `replacement` gives a result. Returns a function that undoes that. */
function override(owner, name, replacement): () => void {
  const original = owner[name];
  owner[name] = function (...args) {
    return replacement(this, ...args) ?? original.apply(this, args);
  };
  return () => {
    owner[name] = original;
  };
}

/** Runs over packets that each decode to `size` letters, which can be searched at no cost. */
function keepsAny(run: Run, size: number, packets: number): boolean {
  const filler = "x".repeat(size);
  const deadline = performance.now() + BUDGET_MS;
  let isKept = false;
  const undos = [
    override(TextDecoder.prototype, "decode", (_, bytes) => (bytes?.length ? filler : undefined)),
    override(String.prototype, Symbol.iterator, (text) =>
      text === filler ? [text].values() : undefined,
    ),
    override(Array.prototype, "push", (pieces, piece) => {
      isKept ||= piece === filler && pieces.filter((kept) => kept === filler).length > 2;
    }),
    ...Object.entries(FRUITLESS).map(([name, result]) =>
      override(String.prototype, name, (text, needle) => {
        if (text.length < size || !isLineBreak(needle) || text[0] !== "x") return undefined;
        isKept ||= text.length > 3 * size;
        return result(text);
      }),
    ),
  ];
  let left = packets;
  try {
    run(() => {
      if (isKept || left-- === 0 || (size === LARGE && performance.now() > deadline)) throw ENOUGH;
      return Uint8Array.of(0x78);
    });
  } catch (error: any) {
    isKept ||= error?.message === "Invalid string length";
    if (!isKept && error !== ENOUGH) throw error;
  } finally {
    for (const undo of undos) undo();
  }
  return isKept;
}

/** Pulls all the lines from the packets that `nextPacket` gives, and throws what that throws. */
type Run = (nextPacket: () => Uint8Array) => void;

const ENOUGH = "enough";

/** Whether the text of a line that never ends is piling up. */
export function keepsEndlessLine(run: Run): boolean {
  let isKept = false;
  const { laps } = costOf(() => {
    isKept = keepsAny(run, SMALL, 6);
  });
  const readsEachLetter = laps > SMALL;
  return isKept || (!readsEachLetter && keepsAny(run, LARGE, MAX_LENGTH / LARGE + 2));
}
