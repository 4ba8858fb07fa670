import fc from "fast-check";
import { test } from "vitest";
import { coAwait, coReturn } from "../../kit/cpp/keywords.ts";
import * as reference from "../../solutions/14-tasks/6-errands.ts";
import { expectSame } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { forbidLeaks, tidily } from "../support/runtime/leaks.ts";
import { phrase } from "../support/steps.ts";
import { Delivery } from "../../chapters/09-awaiters/3-await.ts";
import * as yours from "../../chapters/14-tasks/6-errands.ts";

forbidLeaks();

const eventsWith =
  ({ dispatch }) =>
  ({ waits, fails }) =>
    tidily(() => {
      const events: string[] = [];
      const parcels = Array.from({ length: waits }, () => new Delivery<void>());
      function* errand() {
        try {
          for (const parcel of parcels) yield* coAwait(parcel);
          if (fails) throw "shut";
          return yield* coReturn("milk");
        } finally {
          events.push("clean up");
        }
      }
      dispatch(errand, (message) => events.push(`report ${message}`));
      for (const parcel of parcels) {
        events.push("deliver");
        parcel.deliver();
      }
      return events.map(phrase);
    });

const expected = ({ waits, fails }) =>
  [...Array(waits).fill("deliver"), "clean up", `report ${fails ? "failed: shut" : "milk"}`].map(
    phrase,
  );

const check = (errand) => expectSame(eventsWith(yours)(errand), expected(errand));

test("reports an errand that never waits", () => check({ waits: 0, fails: false }));

test("reports one that fails", () => check({ waits: 0, fails: true }));

test("reports an errand that waits", () => check({ waits: 1, fails: false }));

test("reports any errand once, after its clean-up", () =>
  agree({
    inputs: fc.record({ waits: fc.nat(3), fails: fc.boolean() }),
    runs: 15,
    yours: eventsWith(yours),
    reference: eventsWith(reference),
    oracle: expected,
  }));
