import fc from "fast-check";
import { test } from "vitest";
import * as reference from "../../solutions/04-call-stack/4-thermometer.ts";
import { underRule } from "../support/advice.ts";
import { unlessFault, withFault } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { explainLog, explainStale, followJumps, RULES } from "./4-thermometer.advice.ts";
import * as yours from "../../chapters/04-call-stack/4-thermometer.ts";
import syntax from "../../chapters/04-call-stack/4-thermometer.ts?syntax";

monitorMachines(syntax);

function logNatively(readings) {
  const lines = readings.map((reading) => {
    const degrees = Math.trunc(((reading - 32) * 5) / 9);
    if (degrees < -90) return `${reading} is too cold`;
    return degrees > 60 ? `${reading} is too hot` : `${reading} F is ${degrees} C`;
  });
  return [...lines, `${lines.filter((line) => line.endsWith("C")).length} good readings`];
}

const logged = ({ logger }, readings) => [unlessFault(() => logger(readings))].flat();
const describe = (readings) => `the readings ${JSON.stringify(readings)}`;

/** Returns what became of the guest's jumps. */
function expectLog(readings) {
  underRule(RULES.log);
  const seen = followJumps();
  expectSame(logged(yours, readings), logNatively(readings), {
    given: describe(readings),
    explain: withFault((difference) => explainLog(difference, seen)),
  });
  return seen;
}

test("converts good readings", () => void expectLog([50, 14]));

test("complains of a bad reading, and carries on", () => void expectLog([50, 451, 68]));

test("complains of each bad reading, wherever it comes", () =>
  void expectLog([-200, 451, 50, -300]));

test("a bad reading still bails out by longjmp, to a call that is still going on", () => {
  for (const reading of [451, -200]) {
    const [jump] = expectLog([reading]).jumps;
    insist(jump, `A reading of ${reading} never reached longjmp.`, {
      rule: RULES.jumps,
      diagnosis:
        "You did without the jump, which hides the fault. Why did it land in the wrong place?",
    });
    insist(jump.isLive, `The log of ${reading} is right, but only by luck.`, explainStale(jump));
  }
});

test("logs any readings", () =>
  agree({
    inputs: fc.array(fc.integer({ min: -300, max: 300 }), { maxLength: 5 }),
    examples: [[141, 142, -131, -132]],
    runs: 20,
    rule: RULES.log,
    given: describe,
    yours: (readings) => logged(yours, readings),
    reference: (readings) => logged(reference, readings),
    oracle: logNatively,
    explain: withFault(),
  }));
