import { taughtIn } from "../support/advice.ts";

export const RULES = {
  once: "The seats numbered 1 to `seats` are sold once each, however many desks there are and wherever their turns end.",
  paired: taughtIn("7.4", "Every mask has its unmask, before the thread finishes."),
  shared:
    "The desks sell at the same time. One can be interrupted while it takes the money, and the others need not wait.",
  slice: "A desk's turn lasts `slice` steps.",
};

/** An instruction that a desk ran. */
export interface Deed {
  readonly ip: number;
  /** Tells the desks apart, since each has its own stack. */
  readonly bp: number;
  /** Which stretch between a mask and its unmask it is in, counting from 1, or else 0. */
  readonly stretch: number;
  readonly op: string;
  /** The address of the global that it names, if any. */
  readonly global?: number;
}

/**
 * From what one desk does to sell one seat. Silent about an answer that masks just what it did at
 * first, so as not to give the fault away.
 */
export function whyRace(deeds: Deed[]): string | undefined {
  const accesses = deeds.filter(({ op, global }) => global && /^(load|store)$/.test(op));
  const at = accesses.findIndex(({ op }) => op === "store");
  const [write, before, after] = [accesses[at], accesses.slice(0, at), accesses.slice(at + 1)];
  if (!write) return undefined;
  if (accesses.some(({ op, global }) => op === "store" && global !== write.global))
    return whyRaceAmongSeveral(write, after);
  if (!write.stretch)
    return "A desk now changes the shared count with the timer unmasked, so a turn can end in the middle of that.";
  if (before.some(({ stretch }) => stretch && stretch !== write.stretch))
    return "A desk reads the count under one mask, and changes it under another. Its turn can end between the two.";
  const stretches = new Set(deeds.map(({ stretch }) => stretch).filter(Boolean));
  const isAsAtFirst = before.length === 2 && after.length === 1 && stretches.size === 1;
  if (isAsAtFirst && !before[0].stretch) return undefined;
  if (after.length > 1 && !after[0].stretch && before.at(-1)?.stretch)
    return "A desk reads the count again after it unmasks, by when another may have changed it. Only what it read while masked is safe to use.";
  if (before.some(({ stretch }) => !stretch))
    return "A desk still reads the count before it masks. Another can read the same number before this one acts on it.";
}

/** Desks that change two globals, so that there is no telling which is the count. */
function whyRaceAmongSeveral(write: Deed, after: Deed[]): string | undefined {
  const writes = [write, ...after].filter(({ op }) => op === "store");
  if (!write.stretch) {
    const isFlag = writes.filter(({ global }) => global === write.global).length > 2;
    return isFlag
      ? "A desk sets your flag with the timer unmasked. A flag races as the count does: two desks can both find it clear."
      : undefined;
  }
  const next = after.find(({ stretch }) => !stretch);
  const isReadBack = writes.some(
    ({ stretch, global }) => stretch === write.stretch && global === next?.global,
  );
  if (isReadBack && next.op === "load")
    return "A desk sets a global while masked, and reads it after it unmasks. Every desk shares that: keep the seat in a local.";
}
