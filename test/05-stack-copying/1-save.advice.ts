import { STACK_TOP, WORD } from "../../kit/machine/machine.ts";

export const RULES = {
  context: "A snapshot has a copy of the five registers, and save changes nothing in the machine.",
  slice: "The slice runs from sp up to but not including base, lowest address first.",
  buffer:
    "A slice larger than bufferBytes is a machine.fail, whose reason gives both sizes in bytes.",
  restore: "restore puts the slice back exactly where it was, and writes to no other address.",
  resumes:
    "After restore, the guest carries on as if the call that saved it had returned `result`.",
  everyWord: "A snapshot has every word of the slice, and restore puts every one back.",
  again: "A snapshot can be restored again.",
};

const same = (one, other) => `${one}` === `${other}`;

/** `reads` are the addresses that save read. */
export function explainSlice({ words, expected, reads, sp, bp, base }) {
  if (same(words, expected.toReversed())) {
    return "Your words are highest address first. words[0] is the one at sp.";
  }
  if (reads.length === 0) {
    return words.includes(sp)
      ? "You kept the addresses. machine.read gives the word that is at one."
      : "You read no words. The stack grows down, so the slice goes up from sp to base.";
  }
  const [low, high] = [Math.min(...reads), Math.max(...reads)];
  if (low === high && reads.length > 1) return "You read the same address every time.";
  if (low === sp && high === base - WORD) {
    return (
      words.length > expected.length &&
      "You read the right words, but the array is longer than the slice. It needs one entry for each word."
    );
  }
  if (low < sp) return "You read below sp, where nothing is in use. The slice is above it.";
  if (low === bp) return "You began at bp, and lost the locals below it. The slice begins at sp.";
  if (low >= base)
    return "You read from base upwards, which is the scheduler's. The slice is below it.";
  if (low > sp)
    return "You left out the word at sp. That is the last word pushed, so it is in use.";
  if (high === base) return "You took the word at base too, which belongs to the scheduler.";
  return high > base
    ? "You read on past base, into the scheduler's frames."
    : "You stopped short. The slice ends with the word just below base.";
}

/** For a slice that was let through, though it is larger than its buffer. */
export function explainOverrun(accepts, bytes, buffer) {
  if (accepts(20_000, 16))
    return "No slice is large enough to make your save fail. Even one of 20,000 bytes gets into a buffer of 16.";
  if (accepts(1024, 16))
    return "You compare with BUFFER_BYTES, and not with the bufferBytes that was passed.";
  return accepts(WORD * buffer, buffer)
    ? "You compare a number of words with bufferBytes, which counts bytes."
    : `Your size is too small. From sp up to base is ${bytes} bytes.`;
}

/** For a slice that was refused, though it fits. */
export function explainRefusal(accepts, bytes, buffer) {
  if (buffer > 1024 && !accepts(1028, buffer)) {
    return "You hold the slice to BUFFER_BYTES, though a larger buffer was passed.";
  }
  if (bytes === 0) return undefined;
  if (accepts(bytes, buffer, STACK_TOP)) {
    return "You measure up to the top of the stack, and so count the scheduler's frames. The slice ends at base.";
  }
  if (accepts(bytes - WORD, buffer)) return "You refuse a slice that fills the buffer exactly.";
  return (
    accepts(bytes / WORD - WORD, buffer) &&
    "Your size is four times too large. base - sp is in bytes already."
  );
}

/** For a restore that faulted, at the last of its `writes`. */
export function explainBadWrite(writes, words, sp) {
  const [address, word] = writes.at(-1) ?? [];
  if (typeof address === "string") {
    return "That address is a string, so + joined the digits and did not add. for…in gives indexes as strings.";
  }
  return (
    word in words &&
    address === sp + WORD * words[word] &&
    "You worked the address out from the word, and wrote the index. The two are the wrong way round."
  );
}

/** `writes` are restore's pairs of an address and a word. `present` is where sp was beforehand. */
export function explainWrites({ writes, words, sp, present }) {
  if (writes.length === 0) return "restore wrote no words. A jump brings back only the registers.";
  const addresses = writes.map(([address]) => address);
  const [low, high] = [Math.min(...addresses), Math.max(...addresses)];
  if (addresses.every((address) => Math.abs(address - present) < 400)) {
    return "You wrote where the machine's sp is now. The slice's own address is context.sp.";
  }
  if (low === high) return "You wrote every word at the same address.";
  if (high <= sp) return "You wrote downwards from sp, as a push does. The words go up from it.";
  if (low !== sp) return `You began at ${low}, and words[0] belongs at context.sp, which is ${sp}.`;
  if (writes.length < words.length)
    return `You wrote ${writes.length} of the ${words.length} words.`;
  const written = writes.toSorted(([a], [b]) => a - b).map(([, word]) => word);
  return (
    same(written, words.toReversed()) && "You put the words back upside down. words[0] goes lowest."
  );
}
