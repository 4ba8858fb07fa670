import { framesOf } from "../../kit/machine/frames.ts";
import { STACK_TOP, WORD } from "../../kit/machine/machine.ts";
import { STACK_BOTTOM } from "../../kit/machine/program.ts";

export const RULES = {
  name: "A frame belongs to the function that ip is in, and a Call has that function's name.",
  args: "Just above the saved bp is the return address, and then the arguments, first lowest.",
  locals: "The locals go down from the word just below bp. A Call has each one's word, by name.",
  everyWord: "A Call has the word in each of the function's arguments and locals.",
  anyFrame: "readFrame reads the frame at the bp that it is given, for the ip that it is given.",
  chain:
    "A frame holds its caller's bp at bp, and an ip inside its caller just above. The list is " +
    "innermost first, and ends with the frame whose saved bp is 0.",
  onlyLooks: "backtrace only looks: the guest must be able to carry on afterwards.",
};

const isStackAddress = (word) => word > STACK_TOP - 400 && word <= STACK_TOP;

/** Every word near the frame is different, so a wrong one shows where it was read from. */
export function explainWords(machine, part, yours, expected) {
  if (typeof yours !== "object" || yours === null) return `Your Call has no \`${part}\`.`;
  if (part === "locals" && (yours instanceof Map || Array.isArray(yours))) {
    return `Your locals are in a ${yours instanceof Map ? "Map" : "list"}. Use a plain object.`;
  }
  const words = Object.values<any>(yours);
  const count = Object.keys(expected).length;
  if (words.length !== count) {
    return `The function has ${count} ${part}, and you gave ${words.length}. Read one word for each name.`;
  }
  if (`${Object.keys(yours).sort()}` !== `${Object.keys(expected).sort()}`) {
    return `Your ${part} are keyed by ${Object.keys(yours).join(" and ")}, not by the locals' names.`;
  }
  if (words.every((word) => typeof word === "string")) {
    return "Those are the names that functionAt gives. The values are in memory.";
  }
  if (words.every(isStackAddress)) {
    return "Those are addresses. machine.read gives the word that is at one.";
  }
  const slots = framesOf(machine).flatMap((frame) => frame.slots);
  const offsets = Array.from({ length: 17 }, (_, at) => WORD * (at - 8));
  const origins = words.map((word) => {
    const offset = offsets.find((at) => machine.memory.peek(machine.bp + at) === word);
    const label = slots.find(({ address }) => address === machine.bp + offset)?.label ?? "unused";
    const place = offset ? `bp ${offset < 0 ? "-" : "+"} ${Math.abs(offset)}` : "bp";
    return offset !== undefined && `${place} (${label})`;
  });
  return origins.every(Boolean) && `You read the ${part} from ${origins.join(" and ")}.`;
}

/** For a caller's frame, once the innermost has been read rightly. */
export function explainOuterFrame(machine, call, reads) {
  if (call.name === machine.functionAt(machine.ip).name) {
    return "You named the function that machine.ip is in. Use the ip that readFrame was passed.";
  }
  const top = machine.bp + 3 * WORD;
  return (
    reads.some(([address]) => address <= top) &&
    "You read words of the innermost frame, where the machine's own sp and bp point. Count from " +
      "the bp that readFrame was passed."
  );
}

/**
 * `names` are those that backtrace gave, if it returned. `ips` are those that it looked up, and
 * `reads` the addresses that it read.
 */
export function explainWalk({ frames, names, ips, reads }) {
  const expected = frames.map(({ name }) => name);
  const is = (others) => `${names}` === `${others}`;
  if (is(expected.toReversed())) return "Your list is outermost first. Turn it round.";
  if (is(expected.slice(1))) {
    return "You stepped outwards before reading a frame, so the call that is running is left out.";
  }
  if (is(expected.slice(0, -1))) {
    return "You stopped on seeing a saved bp of 0, but the frame that holds it is a call too.";
  }
  if (names?.length === 1) return "You read one frame, and did not go on to its caller's.";

  const [first, second] = frames;
  const next = ips.find((ip) => ip !== ips[0]);
  if (next === first.bp + WORD) {
    return "You took the address of the return address for the caller's ip. Read the word there.";
  }
  if (next === second.bp) {
    return "You took the saved bp for the caller's ip. The return address is one word above it.";
  }
  if (next === second.back) {
    return "You moved bp before reading the return address, and so got the next frame's.";
  }
  const hasMoved = reads.some((address) => address >= second.bp);
  if (next === undefined && ips.length > 1) {
    return hasMoved
      ? "You moved bp outwards but kept the same ip, so every frame gets the innermost name."
      : "You read the same frame again and again. Nothing moves bp on to the saved bp.";
  }
  if (next === undefined) return undefined;
  if (next !== first.back) return "The caller's ip did not come from the word just above bp.";
  if (!reads.includes(first.bp)) {
    return "You never read the saved bp. Frames differ in size, so only that finds the next one.";
  }
  const outermost = frames.at(-1);
  return (
    ips.includes(frames.at(-2).back) &&
    (ips.includes(outermost.back) || reads.some((address) => address < STACK_BOTTOM)) &&
    "You went on past main. Its saved bp is 0, and there is no frame at 0 to read."
  );
}
