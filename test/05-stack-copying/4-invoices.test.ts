import fc from "fast-check";
import { test } from "vitest";
import * as reference from "../../solutions/05-stack-copying/4-invoices.ts";
import { underRule } from "../support/advice.ts";
import { unlessFault, withFault } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { expectSame } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { explainBills, followJobs, RULES } from "./4-invoices.advice.ts";
import * as yours from "../../chapters/05-stack-copying/4-invoices.ts";
import syntax from "../../chapters/05-stack-copying/4-invoices.ts?syntax";

monitorMachines(syntax);

const billDirectly = (orders) =>
  [...orders.entries()]
    .sort(([, a], [, b]) => a.length - b.length)
    .map(([at, prices]) => `customer ${at} owes ${prices.reduce((sum, next) => sum + next, 0)}`);

const billed = ({ bill }, orders) => [unlessFault(() => bill(orders))].flat();
const describe = (orders) => `the orders ${JSON.stringify(orders)}`;

function expectBills(
  orders,
  rule,
  { bills = billDirectly(orders), given = describe(orders) } = {},
) {
  underRule(rule);
  const seen = followJobs();
  expectSame(billed(yours, orders), bills, {
    given,
    explain: withFault((difference) => explainBills(difference, seen)),
  });
}

const orderOf = (lines) => Array(lines).fill(1);

test("bills one customer", () => expectBills([[5, 7]], RULES.bills));

test("adds up two orders side by side", () => expectBills([[5, 7, 9], [2]], RULES.bills));

test("gives up on an order that takes too long", () => {
  expectBills([orderOf(10)], RULES.waits, { given: "an order of 10 lines" });
  for (const lines of [30, 22]) {
    const given = `an order of ${lines} lines`;
    expectBills([orderOf(lines)], RULES.waits, { given, bills: ["customer 0 timed out"] });
  }
});

test("bills a crowd of customers", () =>
  expectBills(
    orderOf(101).map((_, at) => [at]),
    RULES.bills,
    { given: "101 orders of one line" },
  ));

test("bills any orders", () =>
  agree({
    inputs: fc.array(fc.array(fc.nat(20), { maxLength: 10 }), { maxLength: 4 }),
    runs: 15,
    rule: RULES.bills,
    given: describe,
    yours: (orders) => billed(yours, orders),
    reference: (orders) => billed(reference, orders),
    oracle: billDirectly,
    explain: withFault(),
  }));
