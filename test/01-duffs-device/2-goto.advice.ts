import { costOf } from "../support/cost.ts";

const STEPS_EARLY =
  "It adds 1 to 10: each n is one too high by the time that it is added. The body adds the very n that passed the test, and the update comes after it.";
const OVERWRITES = "The total is only the last number. The body should add to it, with +=.";
const ENDS_EARLY = "The last lap is missing: the test fails one lap too soon.";
const STEPS_TWICE = "Every other lap is missing: the counter is stepped twice on the way round.";

/** What each wrong result of sumBelow(10) comes from. */
export const causesBelowTen = (yours) => ({
  // Only 0 passes the test for a limit of 0.5, with < or with <=.
  55: () =>
    yours.sumBelow(0.5) === 0
      ? "10 was added too: your test lets n through when it equals the limit."
      : STEPS_EARLY,
  36: () => ENDS_EARLY,
  20: () => STEPS_TWICE,
  10: () => "The result is the number of laps. It should be the total of n over those laps.",
  9: () => OVERWRITES,
  0: () =>
    costOf(() => yours.sumBelow(10)).laps < 10
      ? "It reaches the exit before it has added anything but 0. Follow pc by hand from the first case, and see which jump leads out."
      : "It makes its laps, but returns 0: nothing from those laps is in the total that it returns.",
  NaN: () =>
    "Something that is undefined was added, which makes the total NaN. Look at what each side of the addition holds on the first lap.",
});

function explainNoTotal(yours) {
  let reading = 10;
  let isRead = false;
  const readings = Object.defineProperty([], 0, {
    get() {
      isRead = true;
      return reading;
    },
    set(value) {
      reading = value;
    },
  });
  yours.sumReadings(readings);
  if (reading !== 10) return "A reading is overwritten. To compare it, write ===, not =.";
  return isRead
    ? "It looks at positive readings, and still returns 0: none of them is in the total that it returns."
    : "The body never runs: the test jumps to the exit when it should carry on.";
}

function explainNotANumber(yours) {
  const total = yours.sumReadings(Object.setPrototypeOf([10], Object.assign([], { 1: 0 })));
  // Here the place past the end holds a number, which only an answer that reads it can notice.
  return Number.isNaN(total)
    ? "Something that is undefined was added, which makes the total NaN. Look at what each side of the addition holds on the first lap."
    : "It adds undefined, from past the end of the readings. The body may run only just after the test i < readings.length has passed.";
}

/** What each wrong result of sumReadings([10, 200, 4000]) comes from. */
export const causesOfThree = (yours) => ({
  0: () => explainNoTotal(yours),
  3: () => "It adds the positions, 0, 1 and 2. The body adds the reading at each position.",
  10: () =>
    "It leaves after a single lap. The way from the body back round to the second reading is broken.",
  30: () =>
    "The first reading is added on every lap. What is added does not move on with the laps.",
  210: () => ENDS_EARLY,
  4000: () => OVERWRITES,
  4010: () => STEPS_TWICE,
  4200: () => "The first reading is left out: i is already 1 when the body first runs.",
  NaN: () => explainNotANumber(yours),
});
