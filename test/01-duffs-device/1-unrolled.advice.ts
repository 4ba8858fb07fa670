import { NOTHING } from "../support/mismatch.ts";

// One count says little about the cause. How the number of writes varies with the count says a lot.

const COUNTS = Array.from({ length: 26 }, (_, count) => count);
const REMAINDERS = [1, 2, 3, 4, 5, 6, 7];
const laps = (count) => Math.ceil(count / 8);

/** How many writes a fault leads to, and what to say of it. */
const MISCOUNTS: [writes: (count: number) => number, diagnosis: string][] = [
  [() => 0, "Nothing reaches the port, whatever the count. Each value goes to port.write."],
  [
    (count) => (count < 8 ? count + 8 : count),
    "A count under 8 gets a full lap as well. The loop runs once before it is tested, as a do…while does.",
  ],
  [
    (count) => (count % 8 ? count : count + 8),
    "A multiple of 8 gets eight writes too many. With no remainder, case 0 makes a whole lap on top of the laps that you counted.",
  ],
  [
    (count) => (count % 8 ? count : count + 1),
    "A multiple of 8 gets one write too many. With no remainder the switch has nothing to send, but a `default` or a `case 0` makes a write.",
  ],
  [
    (count) => (count % 8 ? count + 8 : count),
    "Any count with a remainder gets a full lap too many, as happens when count / 8 is not rounded down.",
  ],
  [
    (count) => (count % 8 < 4 ? count : count + 8),
    "A remainder of 4 or more gets a lap too many, as happens with Math.round. The number of full laps always rounds down.",
  ],
  [
    (count) => (count % 8 === 1 ? count : count + 8),
    "Most counts get a lap too many, as happens with (count + 7) / 8. C drops the fraction there, and JavaScript keeps it.",
  ],
  [
    (count) => count + 8,
    "Every count gets eight writes too many: the loop goes round once too often.",
  ],
  [
    (count) => (count % 8 ? Math.max(count - 8, 0) : count),
    "Any count with a remainder is a lap short. The short lap is a lap too, so the number of laps rounds up.",
  ],
  [
    (count) => Math.max(count - 8, 0),
    "Every count is a lap short: the loop goes round once too seldom.",
  ],
  [
    (count) => (count % 8 ? count : count - 8),
    "A multiple of 8 is a lap short. When exactly eight values are left, they are a full lap.",
  ],
  [
    (count) => laps(count) * (count % 8 || 8),
    "Every lap jumps in at the remainder's case, so every lap is short. After the first, laps start at the top.",
  ],
  [
    (count) => count - (count % 8),
    "The full laps are sent, but never the remainder. The last count % 8 values never reach the port.",
  ],
  [
    (count) => laps(count) * 8,
    "The count is rounded up to whole laps: the first lap starts at the top, where it should jump in at count % 8.",
  ],
  [
    (count) => (count % 8 ? count : 0),
    "A multiple of 8 sends nothing. Its remainder is 0, and no write follows a case 0.",
  ],
];

function explainValue({ index, yours }, writes) {
  if (yours === index && writes[1] !== 10)
    return "It writes the position, not the value at that position.";
  if (Array.isArray(yours)) return "It writes a whole array. The port takes one value at a time.";
  if (yours === undefined)
    return `Write ${index + 1} reads from a position that is not in the array, so it sends undefined.`;
  if (typeof yours !== "number" || yours % 10 !== 0 || yours === 0)
    return `Write ${index + 1} sends something that is not in the array. Each value goes out as it is.`;
  if (writes[index + 1] === yours - 10)
    return "The values go out backwards. The case labels count down, but the position in values has to count up.";
  if (yours === writes[index - 1])
    return `Writes ${index} and ${index + 1} send the same value: the position does not move on between them.`;
  if (index === 0)
    return yours === 20
      ? "The first value is skipped: the position is already 1 when the first write reads it."
      : `It starts at values[${yours / 10 - 1}]. Whichever case it jumps to, the first write sends values[0].`;
  return yours < writes[index - 1]
    ? `After ${index} writes the position goes back to ${yours / 10 - 1}. One position has to run on through the short lap and all the full ones.`
    : `After ${index} writes the position jumps ahead. It should move on by one for each write, and at no other time.`;
}

function explainCount(written) {
  if (COUNTS.some((count) => written(count, 40).length !== written(count, 43).length))
    return "The number of writes depends on values.length. The array may hold more than is wanted, and only count says how many to send.";
  const made = COUNTS.map((count) => written(count, 40).length);
  if (made.every((writes, count) => writes === (count || 8)))
    return "Only a count of 0 goes wrong: a whole lap of writes runs before anything has tested the count, as in Duff's original.";
  // Many answers deal with a count of 0 apart, so that need not fit.
  const known = MISCOUNTS.find(([writes]) =>
    COUNTS.every((count) => made[count] === writes(count) || count + made[count] === 0),
  );
  if (known) return known[1];
  if (made[3] - made[2] >= 8 && made[4] - made[3] >= 8)
    return "Each 1 added to the count brings a whole lap more. The loop has to count laps of eight, not values.";
  const endless = COUNTS.filter((count) => made[count] > count + 100);
  if (endless.includes(1) && made[8] === 8)
    return "The loop ends for a multiple of 8, but not for a count of 1. Its test has to fail even when the laps, or the values left, step past 0 without landing on it.";
  if (endless.length > 0)
    return `For a count of ${endless[0]} the loop was still going after a hundred extra writes. Follow its test by hand for that count.`;
  if (REMAINDERS.every((count) => made[count] === 0 && made[count + 8] > 8))
    return "A count under 8 sends nothing: the switch is reached only when there is a full lap. It has to run once, however many laps there are.";
  if (REMAINDERS.every((count) => made[count] === 1))
    return "Every remainder makes just one write, so the cases do not fall through. Take out the breaks.";
  if (made[1] >= 7 && made[2] === made[1] - 1)
    return "The larger the remainder, the fewer the writes: the cases are upside down. Case 7 has seven writes to fall through, so it stands above case 6.";
  if (REMAINDERS.every((count) => made[count] === count && made[count + 8] % 8 === 0))
    return "The remainder is right only while the count is under 8. The switch needs count % 8, not the count itself.";
  if (made[9] === made[17] && made[17] === made[25])
    return "No count gets more than one pass through the writes. They have to be repeated, once for each lap.";
  const perLap = made[24] - made[16];
  if (perLap !== 8)
    return (
      perLap === made[16] - made[8] &&
      `Each 8 added to the count brings ${perLap} more writes. It should bring one more lap, of eight.`
    );
  const odd = REMAINDERS.find((count) => made[count] !== count);
  if (!odd || made[odd + 8] !== made[odd] + 8) return undefined;
  return made[odd] === 0
    ? `A remainder of ${odd} makes no writes. From \`case ${odd}\` on, there should be ${odd}.`
    : `From \`case ${odd}\` to the end of the switch, or to a break, the writes number ${made[odd]}. They should number ${odd}.`;
}

/** `written(count, length)` is what the answer sends from that many of 10, 20, 30, … */
export function explainWrites(difference, count, written) {
  return difference.expected === NOTHING || difference.yours === NOTHING
    ? explainCount(written)
    : explainValue(difference, written(count, 40));
}
