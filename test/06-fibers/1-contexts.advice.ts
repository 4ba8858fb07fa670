import { WORD } from "../../kit/machine/machine.ts";
import { isAt } from "../support/guest-spies.ts";
import { differingRegisters } from "../support/machine-spies.ts";

export const RULES = {
  loads: "swapContext carries on from all five registers of `to`, with `value` in ax.",
  saves: "swapContext overwrites the object `from` with the guest's place, and leaves `to` alone.",
  same: "`from` and `to` may be the same object. The guest then carries on, with `value` in ax.",
  noMemory: "A switch moves five registers each way, and touches no memory.",
  onlyItsStack:
    "makeContext writes only from `bottom` up to but not including `top`, and changes no register.",
  call: "A new context has ip at `entry`, sp at the return address, and the argument in the word above.",
  fixedEnds:
    "A Stack's `bottom` and `top` are readonly. They say where its memory is, and never move.",
  growsDown: "A stack grows down, so an empty one starts at its top.",
  outermost: "The first frame on a stack is the outermost, so the bp that it saves must be 0.",
  eachItsOwn: "Each fiber has a stack and a context of its own, which nobody else changes.",
};

/** One call to swapContext: the three sets of registers before it, and the same objects after. */
export interface Swap {
  readonly was: { machine: any; from: any; to: any };
  readonly machine: any;
  readonly from: any;
  readonly to: any;
  readonly value: number;
  readonly returned: unknown;
}

export function whyNotLoaded({ was, machine, value, returned }: Swap): string | undefined {
  if (isAt(machine, was.from))
    return "The machine was loaded from `from`. That is where to save: `to` is the one to load.";
  if (isAt(machine, was.machine))
    return "The machine's registers are as they were, so the guest has gone nowhere. 4.2's jump loads a context.";
  const wrong = differingRegisters(machine, was.to);
  if (wrong.length > 0) {
    const isSkipped = wrong.every((name) => machine[name] === was.machine[name]);
    return isSkipped
      ? `Your swap loads only part of \`to\`. It leaves out ${wrong.join(" and ")}.`
      : `Your swap does not load ${wrong.join(" and ")} just as \`to\` has it. A saved register needs no adjusting.`;
  }
  if (returned === value)
    return "swapContext returns `value` to its TypeScript caller. The guest looks for a result in machine.ax.";
  if (value === 0)
    return `Other values reach ax, but 0 does not. ${machine.ax === 1 ? "To make it 1 is longjmp's rule, but a" : "A"} swap passes any word on unchanged.`;
  return "The five registers are right, but `value` never reaches ax, where the paused call finds its result.";
}

export function whyNotSaved({ was, from }: Swap): string {
  if (isAt(from, was.from))
    return "The caller's object was never changed. Only setting its fields does that, since the name `from` is just your own variable.";
  if (isAt(from, was.to))
    return "`from` ended up with the registers of `to`. Capture the machine's registers before you load new ones over them.";
  const wrong = differingRegisters(from, was.machine);
  return wrong.every((name) => from[name] === was.from[name])
    ? `Your swap saves only part of the place. It leaves out ${wrong.join(" and ")}.`
    : `Your swap does not save ${wrong.join(" and ")} just as the machine has it. The registers already say where to carry on.`;
}

export function whyNotCarriedOn({ was, machine, from, value }: Swap): string | undefined {
  if (isAt(machine, was.to))
    return "The guest went to the place that the object held before. Read `to` only after you have written `from`.";
  if (machine.ax !== value || isAt(from, was.from))
    return "Your swap skips some of its work when the two are one object. That case needs no code of its own.";
}

/** `holding(word)` is the address in the new stack at which makeContext left that word. */
export function whyNotACall(context, { argument, exit, holding }): string | undefined {
  const [argumentAt, exitAt] = [holding(argument), holding(exit)];
  if (argumentAt === undefined)
    return "The argument is nowhere on the new stack. A guest function finds its arguments in memory, not in a register.";
  if (exitAt === undefined)
    return "`exit` is nowhere on the new stack, so the function has no return address to pop.";
  if (argumentAt < exitAt)
    return "The two words are the wrong way round. A caller pushes the argument first, so it has the higher address.";
  if (argumentAt !== exitAt + WORD)
    return `The argument is ${argumentAt - exitAt} bytes above the return address. Neighbouring words are ${WORD} apart.`;
  if (context.sp > exitAt)
    return "Both words are in place, but sp is above the return address. It must point at the last word pushed.";
  if (context.sp < exitAt)
    return "sp is below the return address. Push nothing after that: the function saves bp and makes the rest of its frame itself.";
}
