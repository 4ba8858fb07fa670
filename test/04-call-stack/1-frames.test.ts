import fc from "fast-check";
import { test } from "vitest";
import { drawStack, framesOf } from "../../kit/machine/frames.ts";
import * as reference from "../../solutions/04-call-stack/1-frames.ts";
import { dedent, expectRegisters, pausing, registersOf, watchStack } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { expectSame } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { forbid } from "../support/rules.ts";
import * as yours from "../../chapters/04-call-stack/1-frames.ts";
import syntax from "../../chapters/04-call-stack/1-frames.ts?syntax";

monitorMachines();

const plain = (call) => call && { name: call.name, args: call.args, locals: { ...call.locals } };

const AREA = `
  function area(width, height) { let half = 15; let whole = 30; here(); }
  function main() { area(5, 6); }`;

function expectInArea(part, expected, explain) {
  pausing(AREA, (machine) => {
    const call = plain(yours.readFrame(machine, machine.ip, machine.bp));
    const given = drawStack(framesOf(machine).slice(0, 1));
    expectSame({ [part]: call?.[part] }, { [part]: expected }, { given, explain });
  });
}

function backtraces({ backtrace }, source) {
  const seen = [];
  pausing(source, (machine) => seen.push(...backtrace(machine).map(plain)));
  return seen;
}

test("readFrame names the function", () => expectInArea("name", "area"));

test("readFrame finds the arguments", () =>
  expectInArea("args", [5, 6], "Addresses count bytes. How far above bp is the first argument?"));

test("readFrame finds the locals", () =>
  expectInArea(
    "locals",
    { half: 15, whole: 30 },
    "The word at bp itself is taken. How far below it is the first local?",
  ));

test("backtrace lists the calls that C does, innermost first", () => {
  const source = `
    function inner() { here(); }
    function middle() { inner(); }
    function outer() { middle(); }
    function main() { outer(); }`;
  const names = backtraces(yours, source).map(({ name }) => name);
  expectSame(names, recording("04-call-stack/witnesses/frames"), {
    given: dedent(source),
    explain: ({ index }) =>
      index === 3
        ? "The frame whose saved bp is 0 is a call too."
        : "Each step outwards needs a new ip as well as a new bp, both from the same frame.",
  });
});

test("each call of a recursive function has its own frame", () => {
  const source = `
    function down(n) { let twice = 2 * n; if (n > 1) down(n - 1); else here(); }
    function main() { down(2); }`;
  const down = (n) => ({ name: "down", args: [n], locals: { twice: 2 * n } });
  const main = { name: "main", args: [], locals: {} };
  expectSame(backtraces(yours, source), [down(1), down(2), main], { given: dedent(source) });
});

test("backtrace leaves the machine as it was", () => {
  pausing(AREA, (machine) => {
    const [before, expectUnchanged] = [registersOf(machine), watchStack(machine)];
    yours.backtrace(machine);
    const explain = "The guest needs its registers. Walk the chain with variables of your own.";
    expectRegisters(machine, machine, before, { explain });
    expectUnchanged("A backtrace only reads.");
  });
});

test("reads the stack for itself", () =>
  forbid(
    syntax,
    (node) => node.type === "Literal" && /machine\/(frames|fault)/.test(`${node.value}`),
    "This is the kit's own backtrace, which would do the exercise for you.",
  ));

const words = fc.array(fc.integer({ min: -9, max: 99 }), { maxLength: 3 });
const chains = fc.array(fc.record({ args: words, locals: words }), { minLength: 1, maxLength: 5 });

/** Each function looks before and after it calls the next, with a temporary under that call. */
function sourceOf(chain) {
  const callTo = (at) => (chain[at] ? `1 + f${at}(${chain[at].args.join(", ")}); ` : "");
  const definitions = chain.map(({ args, locals }, at) => {
    const lets = locals.map((value, index) => `let v${index} = ${value}; `).join("");
    const parameters = args.map((_, index) => `p${index}`).join(", ");
    return `function f${at}(${parameters}) { ${lets}here(); ${callTo(at + 1)}here(); }`;
  });
  return [...definitions, `function main() { ${callTo(0)}}`].join("\n");
}

/** The same calls on JavaScript's own stack, each of which tells the next who is waiting. */
function callNatively([first, ...rest], waiting) {
  if (!first) return [];
  const locals = Object.fromEntries(first.locals.map((value, at) => [`v${at}`, value]));
  const calls = [{ name: `f${waiting.length - 1}`, args: first.args, locals }, ...waiting];
  return [...calls, ...callNatively(rest, calls), ...calls];
}

test("finds every call in progress, and none that has returned", () =>
  agree({
    inputs: chains,
    runs: 25,
    given: sourceOf,
    yours: (chain) => backtraces(yours, sourceOf(chain)),
    reference: (chain) => backtraces(reference, sourceOf(chain)),
    oracle: (chain) => callNatively(chain, [{ name: "main", args: [], locals: {} }]),
  }));
