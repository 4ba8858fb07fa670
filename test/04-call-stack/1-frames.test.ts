import fc from "fast-check";
import { test } from "vitest";
import { drawStack, framesOf } from "../../kit/machine/frames.ts";
import { WORD } from "../../kit/machine/machine.ts";
import * as reference from "../../solutions/04-call-stack/1-frames.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { callsTo, stoppedAt, withGiven } from "../support/guest-spies.ts";
import { dedent, expectRegisters, pausing, registersOf, watchStack } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { forbid } from "../support/rules.ts";
import { show } from "../support/steps.ts";
import { explainOuterFrame, explainWalk, explainWords, RULES } from "./1-frames.advice.ts";
import * as yours from "../../chapters/04-call-stack/1-frames.ts";
import syntax from "../../chapters/04-call-stack/1-frames.ts?syntax";

monitorMachines();

/** Set while a walk is under way, for when it ends in an error and not in a list. */
let explainCrash: (() => string | false | undefined) | undefined;
adviseOn(() => {
  const diagnosis = explainCrash?.();
  explainCrash = undefined;
  return { diagnosis };
});

const plain = (call) => call && { name: call.name, args: call.args, locals: { ...call.locals } };

/** No two words near area's frame are alike. */
function inArea() {
  const machine = stoppedAt(`
    function area(width, height) { let half = 15; let whole = 30; here(); }
    function room(number) { let walls = 4; let doors = 2; area(5, 6); }
    function main() { room(9); }`);
  for (let at = 1; at <= 6; at++) machine.memory.write(machine.sp - WORD * at, 700 + at);
  return machine;
}

function expectInArea(part, expected) {
  underRule(RULES[part]);
  const machine = inArea();
  const call = yours.readFrame(machine, machine.ip, machine.bp);
  insist(call, `readFrame returned ${show(call)}.`, { diagnosis: "It does not return its Call." });
  expectSame(
    { [part]: plain(call)[part] },
    { [part]: expected },
    {
      given: drawStack(framesOf(machine).slice(0, 1)),
      explain: () =>
        part === "name"
          ? call.name?.name === expected && "That is all that functionAt gives. Take its name."
          : explainWords(machine, part, call[part], expected),
    },
  );
}

function backtraces({ backtrace }, source) {
  const seen = [];
  pausing(source, (machine) => seen.push(...backtrace(machine).map(plain)));
  return seen;
}

test("readFrame names the function", () => expectInArea("name", "area"));

test("readFrame finds the arguments", () => expectInArea("args", [5, 6]));

test("readFrame finds the locals", () => expectInArea("locals", { half: 15, whole: 30 }));

test("readFrame leaves the function's names as they were", () => {
  underRule(RULES.onlyLooks);
  const machine = inArea();
  const names = () => show(machine.functionAt(machine.ip));
  const before = names();
  yours.readFrame(machine, machine.ip, machine.bp);
  insist(names() === before, "After readFrame, functionAt describes area differently.", {
    diagnosis:
      "You changed a list that functionAt gave, as reverse, shift and pop do. It is the machine's own, so work on a copy.",
  });
});

test("readFrame reads a caller's frame too", () => {
  underRule(RULES.anyFrame);
  const machine = inArea();
  const [ip, bp] = [machine.read(machine.bp + WORD), machine.read(machine.bp)];
  const reads = callsTo(machine.memory, "read");
  const call = plain(yours.readFrame(machine, ip, bp));
  expectSame(
    call,
    { name: "room", args: [9], locals: { walls: 4, doors: 2 } },
    {
      given: "the ip and bp of room(9), which has called area",
      explain: () =>
        "half" in call.locals && "walls" in call.locals
          ? "An earlier frame's locals are in there too. Each Call needs an object of its own."
          : explainOuterFrame(machine, call, reads),
    },
  );
});

test("readFrame gives a word of 0 like any other", () => {
  underRule(RULES.everyWord);
  const source = `
    function idle(count) { let total = 0; here(); }
    function main() { idle(0); }`;
  const machine = stoppedAt(source);
  const call = plain(yours.readFrame(machine, machine.ip, machine.bp));
  expectSame(
    call,
    { name: "idle", args: [0], locals: { total: 0 } },
    {
      given: dedent(source),
      explain: () =>
        (call.args[0] !== 0 || call.locals.total !== 0) &&
        "You took a 0 for no word at all. It is a value like any other.",
    },
  );
});

test("backtrace lists the calls that C does, innermost first", () => {
  underRule(RULES.chain);
  const source = `
    function inner() { let a = 1; here(); }
    function middle() { let b = 2; inner(); }
    function outer() { let c = 3; middle(); }
    function main() { outer(); }`;
  const machine = stoppedAt(source);
  const frames = framesOf(machine).map(({ name, slots: [back, saved] }) => ({
    name,
    back: back.value,
    bp: saved.address,
  }));
  const [ips, reads] = [callsTo(machine, "functionAt"), callsTo(machine.memory, "read")];
  // A fault looks up functions too, for its own report.
  const { fail } = machine;
  let looked: number | undefined;
  machine.fail = (reason) => {
    looked ??= ips.length;
    return fail.call(machine, reason);
  };
  const explain = (names?) =>
    explainWalk({ frames, names, ips: ips.slice(0, looked).flat(), reads: reads.flat() });

  explainCrash = explain;
  const calls = withGiven(dedent(source), () => yours.backtrace(machine));
  explainCrash = undefined;
  insist(Array.isArray(calls), `backtrace returned ${show(calls)}, which is no array.`);
  const names = calls.map((call) => call?.name);
  expectSame(names, recording("04-call-stack/witnesses/frames"), {
    given: dedent(source),
    explain: () => explain(names),
  });
});

test("backtrace leaves the machine as it was", () => {
  underRule(RULES.onlyLooks);
  const machine = inArea();
  const [before, expectUnchanged] = [registersOf(machine), watchStack(machine)];
  yours.backtrace(machine);
  expectRegisters(machine, machine, before, {
    explain: ({ call }) =>
      `You changed machine.${call}, which the guest needs. Walk with variables of your own.`,
  });
  expectUnchanged("backtrace wrote to the stack:");
});

test("each call of a recursive function has its own frame", () => {
  underRule(RULES.chain);
  const source = `
    function down(n) { let twice = 2 * n; if (n > 1) down(n - 1); else here(); }
    function main() { down(3); }`;
  const down = (n) => ({ name: "down", args: [n], locals: { twice: 2 * n } });
  const main = { name: "main", args: [], locals: {} };
  const calls = yours.backtrace(stoppedAt(source)).map(plain);
  expectSame(calls, [down(1), down(2), down(3), main], {
    given: dedent(source),
    explain({ index, yours: call }) {
      if (calls.some(({ name }) => name === "area")) {
        return "The calls of an earlier backtrace are still in the list. Start a new one each time.";
      }
      if (calls.filter(({ name }) => name === "down").length < 3) {
        return "You left out a call that has the same name or ip as another. Only bp tells two calls apart.";
      }
      return (
        index > 0 &&
        show(call) === show(calls[index - 1]) &&
        "The caller has the words of the call inside it. Its own are at its own bp."
      );
    },
  });
});

test("only a saved bp of 0 ends the chain", () => {
  underRule(RULES.chain);
  const source = `
    let left = 120;
    function main() { left--; if (left) main(); else here(); }`;
  expectSame(yours.backtrace(stoppedAt(source)).length, 120, {
    given: `${dedent(source)}\n// the number of calls that backtrace finds`,
    explain: ({ yours: count }) =>
      count < 120 &&
      "You stopped at a frame whose saved bp is not 0. Neither a name nor a count says that a call is the outermost.",
  });
});

test("reads the stack for itself", () =>
  forbid(
    syntax,
    (node) => node.type === "Literal" && /machine\/(frames|fault)/.test(`${node.value}`),
    "This is the kit's own backtrace, which would do the exercise for you.",
    { rule: "Write readFrame and backtrace from machine.functionAt and machine.read." },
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
    rule: RULES.chain,
    given: sourceOf,
    yours: (chain) => backtraces(yours, sourceOf(chain)),
    reference: (chain) => backtraces(reference, sourceOf(chain)),
    oracle: (chain) => callNatively(chain, [{ name: "main", args: [], locals: {} }]),
  }));
