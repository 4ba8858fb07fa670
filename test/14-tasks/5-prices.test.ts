import fc from "fast-check";
import { test } from "vitest";
import { ManualClock } from "../../kit/runtime/clock.ts";
import * as reference from "../../solutions/14-tasks/5-prices.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { stateOf } from "../support/runtime/diary.ts";
import { forbidLeaks } from "../support/runtime/leaks.ts";
import { stackDepth } from "../support/stack-depth.ts";
import * as yours from "../../chapters/14-tasks/5-prices.ts";

forbidLeaks();

const totalWith =
  ({ totalOf }) =>
  (items) => {
    const clock = new ManualClock();
    const jobOf = ([price, source]) =>
      source === "cache" ? (done) => done(price) : (done) => clock.after(1, () => done(price));
    const total = totalOf(items.map(jobOf));
    clock.run();
    return stateOf(total);
  };

const ON_TIME = { explain: "The total must be ready as soon as the last job is done." };

const threeFrom = (source) => [1, 2, 3].map((price) => [price, source]);

test("adds up jobs that take time", () =>
  expectSame(totalWith(yours)(threeFrom("server")), 6, ON_TIME));

test("has the total at once, if every job finishes at once", () =>
  expectSame(totalWith(yours)(threeFrom("cache")), 6, ON_TIME));

test("takes any number of jobs that finish at once", () => {
  const depths: number[] = [];
  const job = (done) => {
    depths.push(stackDepth());
    done(1);
  };
  yours.totalOf(Array(5).fill(job));
  insist(
    depths[4] === depths[0],
    `Five jobs began with ${depths.join(", ")} calls on the stack.\nA million would overflow it.`,
  );
});

test("adds up any mixture", () =>
  agree({
    examples: [[[0, "cache"]]],
    inputs: fc.array(fc.tuple(fc.nat(3), fc.constantFrom("cache", "server"))),
    yours: totalWith(yours),
    reference: totalWith(reference),
    oracle: (items) => items.reduce((sum, [price]) => sum + price, 0),
  }));
