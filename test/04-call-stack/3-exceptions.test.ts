import { test } from "vitest";
import * as reference from "../../solutions/04-call-stack/3-exceptions.ts";
import { exceptionPrograms, likeNative } from "../support/guest-programs.ts";
import { expectFault, expectPrints } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import * as yours from "../../chapters/04-call-stack/3-exceptions.ts";

monitorMachines();

const expectRun = (source, lines, explain?) =>
  expectPrints(yours.withExceptions, source, lines, { explain });

test("try returns 1, and a block that does not throw skips its handler", () =>
  expectRun('function main() { print(try()); endTry(); print("after"); }', ["1", "after"]));

test("a throw lands in the handler, from any depth", () =>
  expectRun(
    `
    function risky(n) { if (n == 0) throw("oops"); risky(n - 1); }
    function main() {
      if (try()) { risky(3); print("not reached"); endTry(); }
      else print("caught", caught());
    }`,
    ["caught oops"],
    "The second time, try() must return 0, with the error already in `caught`.",
  ));

test("0 can be thrown", () =>
  expectRun(
    `
    function main() {
      if (try()) throw(5); else print(caught());
      if (try()) throw(0); else print(caught());
    }`,
    ["5", "0"],
  ));

test("a throw from a handler goes to the next block out, as in C", () =>
  expectRun(
    `
    function main() {
      if (try()) {
        if (try()) { throw(1); endTry(); }
        else { print("inner", caught()); throw(2); }
        endTry();
      } else print("outer", caught());
    }`,
    recording("04-call-stack/witnesses/rethrow"),
    "A throw goes to the innermost block, and by the time its handler runs it is closed.",
  ));

test("a block that has ended catches nothing", () =>
  expectRun(
    `
    function main() {
      if (try()) {
        if (try()) endTry(); else print("inner");
        throw(1);
      } else print("outer");
    }`,
    ["outer"],
    "endTry closes the innermost block, and only that one.",
  ));

test("throw reports that no block is open", () =>
  expectFault(
    yours.withExceptions,
    'function main() { if (try()) endTry(); throw("oops"); }',
    /uncaught error: oops/,
    "With nowhere to jump to, throw returns false.",
  ));

test("each Handlers has blocks of its own", () =>
  expectPrints(
    (machine) => {
      const [first, second] = [new yours.Handlers(machine), new yours.Handlers(machine)];
      return machine.define({ tryFirst: () => first.try(), throwSecond: () => second.throw(1) });
    },
    "function main() { if (tryFirst()) print(throwSecond()); }",
    ["0"],
    { explain: "Chapter 6 will have one for each stack, so keep the blocks in a field." },
  ));

test("behaves as a native try and catch do, in any program", () =>
  agree({
    inputs: exceptionPrograms,
    ...likeNative(yours.withExceptions, reference.withExceptions),
  }));
