import { framesOf } from "../../kit/machine/frames.ts";
import { taughtIn } from "../support/advice.ts";
import { listenToRoutines } from "../support/guest-spies.ts";

export const RULES = {
  log: "Each reading gets one line: its temperature, or the complaint. Then the good ones are counted.",
  jumps: "A bad reading leaves the conversion by longjmp.",
  frames: taughtIn(
    "4.2",
    "A context holds no memory, and a frame is gone once sp moves up past it.",
  ),
  registers: taughtIn(
    "4.2",
    "After a jump, a variable in a register has gone back to what it was.",
  ),
};

/** A call is known by its function, and by the return addresses that lead out from it. */
const callsOf = (machine) =>
  framesOf(machine).map(({ name }, at, frames) => {
    const backs = frames
      .slice(at)
      .flatMap(({ slots }) => slots.filter(({ label }) => label === "return address"));
    return { name, key: `${name} ${backs.map(({ address, value }) => [address, value])}` };
  });

/** Notes what the guest reads and prints, and where each of its jumps is aimed. */
export function followJumps() {
  const places = new Map();
  const seen = { jumps: [], readings: [], output: [] };
  listenToRoutines({
    setjmp: (machine, buffer) => void places.set(buffer, callsOf(machine)[0]),
    longjmp(machine, buffer) {
      const place = places.get(buffer);
      const isLive = callsOf(machine).some(({ key }) => key === place?.key);
      seen.jumps.push({ into: place?.name, isLive });
    },
    sensor: (_, at) => void seen.readings.push(at),
    print: (machine) => void Object.assign(seen, { output: machine.output }),
  });
  return seen;
}

export const explainStale = ({ into }) => ({
  rule: RULES.frames,
  diagnosis: `setjmp was called in ${into}, which has returned by the time of the jump. Nothing done afterwards makes that frame safe.`,
});

export function explainLog({ expected, yours }, { jumps, readings, output }) {
  const astray = jumps.find(({ isLive }) => !isLive);
  const isComplaintConverted = output.some((line) => /F is too (hot|cold) C/.test(line));
  if (astray && !astray.into) {
    const diagnosis =
      "longjmp was given a buffer that no setjmp had filled. It has no place to go back to.";
    return { rule: RULES.jumps, diagnosis };
  }
  if (astray) {
    // As the hunt begins. To say more would end it.
    const isAsGiven = astray.into === "checkpoint" && isComplaintConverted;
    return isAsGiven
      ? "The fault that the hunt began with is still there. It is in where the jump lands, not in what it carries."
      : explainStale(astray);
  }
  if (jumps.length > 0 && new Set(readings).size < readings.length) {
    const diagnosis = `The jump lands in ${jumps[0].into}, where the loop starts over or its counter goes back, so a reading is taken again.`;
    return { rule: RULES.registers, diagnosis };
  }
  if (isComplaintConverted) {
    return jumps.length > 0
      ? `The jump lands in ${jumps[0].into}, and the complaint is then passed on as if it were a temperature.`
      : {
          rule: RULES.jumps,
          diagnosis:
            "The complaint is returned in place of a jump, so log takes it for a temperature.",
        };
  }
  if (jumps.length > 0 && /good readings/.test(yours) && /F is/.test(expected)) {
    return `The jump lands in ${jumps[0].into}, which then leaves the loop, so the later readings are never taken.`;
  }
  if (/good readings/.test(expected) && /good readings/.test(yours)) {
    return "The lines are right, but not the count. Each good reading adds 1, and a bad one nothing.";
  }
  if (!/is too/.test(expected) || typeof yours !== "string") return undefined;
  if (jumps.length === 0)
    return { rule: RULES.jumps, diagnosis: "This bad reading never reached longjmp." };
  if (/good readings/.test(yours) || jumps[0].into === "main") {
    return `The jump lands in ${jumps[0].into}, which does not go on to print this reading with its complaint.`;
  }
  return (
    !/too (hot|cold)/.test(yours) &&
    "The jump lands, but the complaint is lost on the way from longjmp to the line that is printed."
  );
}
