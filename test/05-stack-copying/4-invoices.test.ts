import fc from "fast-check";
import { test } from "vitest";
import * as reference from "../../solutions/05-stack-copying/4-invoices.ts";
import { unlessFault, withFault } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { expectSame } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import * as yours from "../../chapters/05-stack-copying/4-invoices.ts";

monitorMachines();

const billDirectly = (orders) =>
  [...orders.entries()]
    .sort(([, a], [, b]) => a.length - b.length)
    .map(([at, prices]) => `customer ${at} owes ${prices.reduce((sum, next) => sum + next, 0)}`);

const billed = ({ bill }, orders) => [unlessFault(() => bill(orders))].flat();
const describe = (orders) => `the orders ${JSON.stringify(orders)}`;
const expectBills = (orders, explain?) =>
  expectSame(billed(yours, orders), billDirectly(orders), {
    given: describe(orders),
    explain: withFault(explain),
  });

test("bills one customer", () => expectBills([[5, 7]]));

test("adds up two orders side by side", () =>
  expectBills([[5, 7, 9], [2]], "Each order needs a job of its own, added up in its own task."));

test("gives up on an order that takes too long", () =>
  expectSame(billed(yours, [Array(30).fill(1)]), ["customer 0 timed out"], {
    given: "an order of thirty lines",
    explain: withFault("The customer can give up only if another task does the adding."),
  }));

test("bills any orders", () =>
  agree({
    inputs: fc.array(fc.array(fc.nat(20), { maxLength: 10 }), { maxLength: 4 }),
    runs: 15,
    given: describe,
    yours: (orders) => billed(yours, orders),
    reference: (orders) => billed(reference, orders),
    oracle: billDirectly,
    explain: withFault(),
  }));
