import fc from "fast-check";
import { onTestFinished, test, vi } from "vitest";
import { Machine } from "../../kit/machine/machine.ts";
import * as reference from "../../solutions/04-call-stack/4-thermometer.ts";
import { unlessFault, withFault } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import * as yours from "../../chapters/04-call-stack/4-thermometer.ts";

monitorMachines();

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
const expectLog = (readings) =>
  expectSame(logged(yours, readings), logNatively(readings), {
    given: describe(readings),
    explain: withFault(),
  });

test("converts good readings", () => expectLog([50, 14]));

test("complains of a bad reading, and carries on", () => expectLog([50, 451, 68]));

test("a bad reading still bails out by longjmp", () => {
  let hasJumped = false;
  const { addressFor } = Machine.prototype;
  vi.spyOn(Machine.prototype, "addressFor").mockImplementation(function (name, run) {
    return addressFor.call(this, name, (...args) => {
      hasJumped ||= name === "longjmp";
      return run(...args);
    });
  });
  onTestFinished(() => void vi.restoreAllMocks());
  logged(yours, [451]);
  insist(
    hasJumped,
    "A reading of 451 never reached longjmp. Doing without the jump hides the fault.\n" +
      "Why did it land in the wrong place?",
  );
});

test("logs any readings", () =>
  agree({
    inputs: fc.array(fc.integer({ min: -300, max: 300 }), { maxLength: 5 }),
    examples: [[141, 142, -131, -132]],
    runs: 20,
    given: describe,
    yours: (readings) => logged(yours, readings),
    reference: (readings) => logged(reference, readings),
    oracle: logNatively,
    explain: withFault(),
  }));
