import { WORD } from "../../kit/machine/machine.ts";

export const RULES = {
  size: "A stack is `bytes` of usable memory, from `bottom` up to but not including `top`. Its guard zone is extra.",
  guarded: "A stack grows down, and the guard zone lies just past the end that it grows towards.",
  wide: "No function may be able to step over the guard, which may be at most 64 bytes wider than that requires.",
  reuse:
    "allocate gives a stack that nobody is using: a released one if there is any, or else a new one.",
};

export function whyWrongSize({ bottom, top }, bytes: number, blocks): string | undefined {
  const size = top - bottom;
  if (size < 0) return "`bottom` and `top` are the wrong way round. `bottom` is the lower address.";
  if (size === bytes - WORD || size === bytes - 1)
    return "`top` is the stack's last address. It should be the first address past the stack.";
  if (size === 1024) return "The size is STACK_BYTES, whatever was asked for. Use this.bytes.";
  if (size === bytes * WORD) return "`bytes` is in bytes already, and you multiplied it by WORD.";
  if (size < bytes && blocks.some(([allocated]) => allocated === bytes))
    return "The guard zone was cut out of the stack's own bytes. Allocate room for both.";
  if (size < bytes && blocks.some(([allocated]) => allocated - bytes === bytes - size))
    return "The block has room for both, but the stack is short by the width of its guard. `top` is `bytes` above `bottom`, not above the block's start.";
  if (size > bytes && size === blocks.at(-1)?.[0])
    return "The stack that you return is the whole block, guard zone and all. It starts where the guard ends.";
}

export function whyUnusable(address: number, { bottom }, memory): string {
  if (address >= memory.end)
    return "The stack runs past the end of what you allocated. The block must hold the guard and all of the stack's bytes.";
  return address === bottom
    ? "The guard zone lies over the stack's lowest words. `bottom` must be the first address above it."
    : "The guard zone lies over the stack's upper words. It belongs outside, below `bottom`.";
}

/** For a call to `guard` that reaches outside the reader's blocks, which begin at `start`. */
export function whyNotItsOwn(address: number, width: number, start: number): string {
  if (width >= start)
    return address < start
      ? "The arguments of guard are the wrong way round. The address comes first, and then the number of bytes."
      : "The second argument of guard is a number of bytes, not the address at which to stop.";
  return address < start
    ? "That zone begins below your block, in memory that is somebody else's. The guard must lie within what you allocate."
    : "That zone has not all been allocated. Ask for a block with room for the guard too.";
}

export function whyUnguarded({ top }, guards): string | false {
  const zones = guards.filter(([, bytes]) => bytes > 0);
  if (guards.length === 0) return "memory.guard is never called, so nothing is forbidden.";
  if (zones.length === 0)
    return (
      guards[0][1] === 0 &&
      "Your guard has no width when no function has locals. Even then, the next push needs catching."
    );
  return zones.every(([address]) => address >= top)
    ? "Your guard is above the stack. Pushes lower sp, so an overflow leaves by the bottom."
    : "There is a gap between your guard and the stack, where an overflow would go unnoticed.";
}

/** `widthFor(counts)` is the reader's guard for a program whose functions have so many locals. */
export function whyWrongWidth(counts: number[], widthFor, isAboveToo: boolean): string | undefined {
  if (isAboveToo)
    return "You guard both ends. A stack overflows only downwards, so the zone above it is wasted.";
  const [most, width] = [Math.max(...counts), widthFor(counts)];
  const byPlace = [0, 1, 2].map((at) => widthFor([0, 0, 0].with(at, 200)));
  if (new Set(byPlace).size > 1)
    return "Your guard depends on which function has the most locals, so some are left out. Look at them all, main included.";
  const perLocal = (widthFor([200]) - widthFor([40])) / 160;
  if (perLocal === 0)
    return `Your guard is ${width} bytes for every program, whatever the functions' locals. The more locals a function has, the further it can step.`;
  if (perLocal < WORD / 2)
    return `Your guard grows by about a byte for each local. A local is a word, and sizes are in bytes: ${WORD} to a word.`;
  if (perLocal >= WORD * 1.5)
    return `Your guard grows by ${perLocal} bytes for each local, though a local takes only ${WORD}.`;
  const alone = widthFor([most]);
  if (width < alone)
    return "Your guard suits the widest function when that is alone, but shrinks when there are others. So the count that it follows is not the largest.";
  if (width > alone)
    return "Your guard adds the functions together. Only one frame steps over at a time, so the largest is enough.";
  if (width === WORD * most)
    return "Your guard is just as wide as the locals. The function's next push lands one word below them.";
  if (width > WORD * (most + 1) + 64)
    return "Your guard has too wide a margin. Beyond the locals, it needs only one word.";
}

export function adviseOnFault({ message }) {
  if (/^NaN bytes/.test(message))
    return {
      diagnosis:
        "The size that you worked out is NaN, so something that went into it is not a number.",
    };
}
