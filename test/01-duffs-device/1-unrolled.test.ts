import fc from "fast-check";
import { beforeEach, test } from "vitest";
import * as reference from "../../solutions/01-duffs-device/1-unrolled.ts";
import { underRule } from "../support/advice.ts";
import { costOf } from "../support/cost.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { findAll, forbid } from "../support/rules.ts";
import { Slips } from "../support/slips.ts";
import { nodesIn } from "../support/tree-queries.ts";
import { explainWrites } from "./1-unrolled.advice.ts";
import { expectLeftAlone } from "./readonly.ts";
import * as yours from "../../chapters/01-duffs-device/1-unrolled.ts";
import syntax from "../../chapters/01-duffs-device/1-unrolled.ts?syntax";

const SENDS = "send writes the first `count` of `values` to the port, in order, and nothing else.";
const UNROLLED =
  "Each full lap makes eight writes, and the remainder comes from falling through a switch.";

const slips = new Slips(syntax, "send");

beforeEach(() => underRule(SENDS));

const tens = (length) => Array.from({ length }, (_, at) => (at + 1) * 10);
const PORT_IS_FULL = Symbol("the port is full");

/** The port cuts an endless loop short, since its writes show more than its line would. */
function written({ send }, values, count) {
  const writes = [];
  const write = (value) => {
    if (writes.push(value) > count + 100) throw PORT_IS_FULL;
  };
  try {
    send({ write }, [...values], count);
  } catch (error) {
    if (error !== PORT_IS_FULL) throw error;
  }
  return writes;
}

const writtenTens = (count, length) => written(yours, tens(length), count);

function expectSends(count, expected = tens(count), expectedFrom = "expected") {
  expectSame(writtenTens(count, 40), expected, {
    given: `a count of ${count}, and the 40 values 10, 20, 30, …`,
    expectedFrom,
    explain: (difference) =>
      slips.asynchrony() ?? slips.leftOver() ?? explainWrites(difference, count, writtenTens),
  });
}

test("sends eight values in order", () => expectSends(8));

test("sends fewer than eight", () => expectSends(3));

test("sends a short lap and full laps together", () => expectSends(19));

test("sends nothing for a count of 0", () => expectSends(0));

test("sends what the C version sends, for every remainder", () => {
  for (const line of recording("01-duffs-device/witnesses/duff")) {
    const [count, ...sent] = line.match(/\d+/g).map(Number);
    expectSends(count, sent, "C");
  }
});

test("calls write as a method of the port", () => {
  const receivers = new Set();
  const port = {
    write() {
      receivers.add(this);
    },
  };
  yours.send(port, tens(15), 15);
  receivers.delete(port);
  insist(receivers.size === 0, "write was called without the port as its `this`.", {
    diagnosis:
      "The method was taken off its object, which breaks any port that is a class. Call it as port.write(…).",
  });
});

test("leaves the array as it was", () =>
  expectLeftAlone("values", tens(9), (values) => yours.send({ write() {} }, values, 9)));

test("makes eight writes per lap", () => {
  const { laps } = costOf(() => writtenTens(800, 800));
  insist(laps >= 99 && laps <= 102, `800 values took ${laps} laps, not about 100.`, {
    rule: UNROLLED,
    diagnosis:
      laps >= 800
        ? "Some loop goes round once for every value. Write the eight writes out, one below another."
        : laps >= 25
          ? `A lap makes about ${Math.round(800 / laps)} writes. It should spell out eight.`
          : "Something other than a loop of yours goes through the values, such as recursion or an array method.",
  });
});

test("spells out the writes of a lap", () =>
  forbid(
    syntax,
    ({ callee, arguments: given }) =>
      /^(forEach|map)$/.test(callee?.property?.name) &&
      nodesIn(given[0], (node) => node.name === "write").length > 0,
    "This array method makes the writes.",
    {
      rule: UNROLLED,
      diagnosis:
        "It is a loop too, with one write to a lap. Write the eight out, one below another.",
    },
  ));

test("falls through the cases of a switch", () => {
  const leaves = (statement) =>
    statement.type === "BlockStatement"
      ? statement.body.some(leaves)
      : /^(Break|Continue|Return)Statement$/.test(statement.type);
  const fallsThrough = ({ consequent }) => consequent.length > 0 && !consequent.some(leaves);
  const switches = findAll(syntax, ({ type }) => type === "SwitchStatement");
  insist(
    switches.some(({ node }) => node.cases.filter(fallsThrough).length >= 6),
    "The right values are sent, but no switch has a run of cases that fall through.",
    {
      rule: UNROLLED,
      diagnosis:
        switches.length === 0
          ? "The remainder is sent without a switch. It should jump in among the writes, at a case of its own."
          : "Your cases do not run on into one another. Each should fall through to the writes of those below it.",
    },
  );
});

test("sends what a plain loop would, for any values and count", () =>
  agree({
    inputs: fc.record({
      wanted: fc.array(fc.integer({ min: -99, max: 99 }), { maxLength: 40, size: "max" }),
      spare: fc.array(fc.nat(99), { maxLength: 9 }),
    }),
    examples: [{ wanted: Array(9).fill(0), spare: [] }],
    given: ({ wanted, spare }) => `a count of ${wanted.length}, and [${[...wanted, ...spare]}]`,
    yours: ({ wanted, spare }) => written(yours, [...wanted, ...spare], wanted.length),
    reference: ({ wanted, spare }) => written(reference, [...wanted, ...spare], wanted.length),
    oracle: ({ wanted }) => [...wanted],
    explain: ({ expected }) =>
      expected === 0 && "A value of 0 is not sent. It is falsy, but it is a value like any other.",
  }));
