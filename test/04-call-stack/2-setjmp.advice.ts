import { WORD } from "../../kit/machine/machine.ts";
import { CONTEXT } from "../support/guest-spies.ts";

export const RULES = {
  capture: "A context is a copy of ip, sp, bp, r1 and r2, just as they are while the routine runs.",
  jump: "jump puts all five registers back. It touches no memory, and the context can be used again.",
  result: "jump makes the guest's call return `result`, and a guest finds a result in ax.",
  buffer: "setjmp keeps the five registers in the five words of memory from `buffer` up.",
  longjmp: "longjmp puts back the five registers that setjmp left in that buffer.",
  value: "longjmp makes setjmp return again, with `value`, or with 1 if `value` is 0.",
};

// No two of these words are alike, so a wrong one shows where it came from.
export const PLACE = { ip: 11, sp: 2000, bp: 2020, r1: 44, r2: 55 };
export const ELSEWHERE = { ip: 22, sp: 3000, bp: 3020, r1: 77, r2: 88 };
/** Where a return from the frame at `PLACE.bp` would go. */
export const FRAME = { ip: 33, sp: PLACE.bp + 2 * WORD, bp: 2100 };

const holderOf = (word) => CONTEXT.find((name) => PLACE[name] === word);

const explainShift = (who, { call, expected, yours }) =>
  Math.abs(yours - expected) <= 2 * WORD &&
  `${who} moves ${call} by ${yours - expected}. It needs no adjusting: a routine has no frame, and ip is already past the call.`;

export function explainCapture(difference, context) {
  const { call, yours } = difference;
  if (typeof context !== "object") return "capture does not return its context.";
  if (yours === undefined) {
    const missing = CONTEXT.filter((name) => context?.[name] === undefined);
    return `Your context has no ${missing.join(" or ")}. A caller expects a call to leave all five alone.`;
  }
  if (yours === FRAME[call]) {
    return `You took ${call} from the frame, as bail does, which is the place of the caller's caller. Copy the register itself.`;
  }
  if (holderOf(yours)) return `Your context's ${call} is the machine's ${holderOf(yours)}.`;
  return explainShift("capture", difference);
}

export function explainJump(difference) {
  const { call, yours } = difference;
  if (yours === ELSEWHERE[call]) return `jump never sets machine.${call}.`;
  if (yours === 66) return `jump put the result in ${call}. A result goes in ax.`;
  if (holderOf(yours)) return `jump put the context's ${holderOf(yours)} in ${call}.`;
  if (yours === FRAME[call]) {
    return `jump takes ${call} from the frame, as bail does. The context has the very value to use.`;
  }
  return explainShift("jump", difference);
}

export function explainResult({ expected, yours }) {
  if (expected === 0) return "jump treats a result of 0 as special. Only longjmp does that.";
  return yours === 99
    ? "jump never sets machine.ax, so the result does not reach the guest."
    : "jump sets ax, but not to `result`. A context has no ax of its own.";
}

/** `offsets` say how far from the buffer each word was written. */
export function explainBuffer(words, offsets) {
  if (offsets.length === 0) {
    return "You kept the place on the TypeScript side, or not at all. `buffer` is an address in the guest's memory, for machine.write.";
  }
  if (offsets.some((offset) => offset < 0)) {
    return "You wrote below `buffer`. Only the stack grows down: the buffer goes up from its address.";
  }
  if (offsets.length > 5) return "You wrote more than five words. ax is no part of a context.";
  if (offsets.some((offset) => offset >= 5 * WORD)) {
    return `You wrote at buffer + ${offsets.join(", ")}. Its words are at buffer + 0, 4, 8, 12 and 16.`;
  }
  if (new Set(offsets).size < offsets.length) {
    return "You wrote twice at one address, so one register replaced another.";
  }
  const missing = CONTEXT.filter((name) => !words.includes(PLACE[name]));
  if (missing.length === CONTEXT.length) {
    return "None of those words is a register. The buffer is for the registers' own values.";
  }
  return words.includes(FRAME.ip)
    ? "setjmp took its place from the frame, as bail does. Write the registers as they are."
    : `You left ${missing.join(" and ")} out of the buffer.`;
}

/** `offsets` say how far from the buffer each word was read. */
export function explainLongjmp({ call, yours }, offsets) {
  if (offsets.length === 0) {
    return "longjmp never read the buffer. What TypeScript remembers may be from another setjmp.";
  }
  if (offsets.some((offset) => offset < 0 || offset >= 5 * WORD)) {
    return `longjmp read at ${offsets.join(", ")} bytes from the buffer, and setjmp wrote at 0 to 16.`;
  }
  if (holderOf(yours)) {
    return `longjmp put the saved ${holderOf(yours)} in ${call}. Read the words in the order that setjmp wrote them.`;
  }
  return (
    (yours === ELSEWHERE[call] || !yours) &&
    `longjmp does not put the saved ${call} back in the machine.`
  );
}

/** For a guest that printed `text`, where setjmp should have returned after `longjmp(…, value)`. */
export function explainValue(value, text) {
  if (value === 0) {
    return (
      text === "0" &&
      "longjmp passed a 0 on, which looks like the first return. Only 0 becomes 1, and `??` does not catch it."
    );
  }
  if (text === "1") return `longjmp turned ${value} into 1. Any value but 0 goes through as it is.`;
  return (text === "0" || text === "longjmp") && `The ${value} given to longjmp never reached ax.`;
}
