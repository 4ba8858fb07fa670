import fc from "fast-check";
import { test } from "vitest";
import * as reference from "../../solutions/01-duffs-device/4-macros.ts";
import { underRule } from "../support/advice.ts";
import { expectResults, expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { effectsOf, narrator, outcome, Story, show, step, Threw, threw } from "../support/steps.ts";
import { explainExpansion, explainPlainText } from "./4-macros.advice.ts";
import * as yours from "../../chapters/01-duffs-device/4-macros.ts";

const RESUMES =
  "BEGIN jumps to where the last call left off. YIELD saves its line in pc, returns its argument, and labels the way back in.";
const FINISHES = "Once FINISH is reached, calls run none of the body again.";
const REPLACES = "expand replaces every macro with its definition, and leaves the rest as it is.";

function build(subject, source, log) {
  const expanded = subject.expand(source);
  const coroutine = outcome(() => subject.load(expanded, log));
  if (coroutine instanceof Threw) {
    const listing = String(expanded).replace(/^/gm, "    ");
    insist(false, `The expansion is not valid JavaScript.\n\n${listing}\n\n${coroutine.error}`, {
      rule: "With every macro replaced, a body with no loop in it is one valid switch.",
      diagnosis: explainExpansion(subject, source),
    });
  }
  return coroutine;
}

function drive(start, calls) {
  const { note, tell } = narrator();
  const resume = start((value) => note(`logs ${value}`));
  return Array.from({ length: calls }, () => tell("resume()", outcome(resume)));
}

function run(subject, source, calls) {
  // Nothing says what a finished body returns, and the lesson's C returns 0.
  const finished = show(outcome(() => subject.load(subject.expand("BEGIN;\nFINISH;")).resume()));
  let yieldsLeft = source.split("YIELD").length - 1;
  return drive((log) => {
    const { resume } = build(subject, source, log);
    return () => {
      const result = resume();
      return yieldsLeft-- <= 0 && show(result) === finished ? undefined : result;
    };
  }, calls);
}

function expectRun(source, expected, rule) {
  underRule(rule);
  expectSame(run(yours, source, expected.length), expected, {
    given: `${source}\n\nwhich you expand to\n\n${yours.expand(source)}`,
    explain: () => explainExpansion(yours, source),
  });
}

const returns = (value, logged) =>
  step("resume()", logged ? new Story([`logs ${logged}`], value) : value);

test("leaves source without macros alone", () => {
  underRule(REPLACES);
  const source = "\nconst price = '$&';\n\n  log(price); \n";
  expectSame(yours.expand(source), source, {
    explain: ({ yours }) => explainPlainText(yours, source),
  });
});

test("returns the value of a YIELD", () =>
  expectRun("BEGIN;\nYIELD(3 + 4);\nFINISH;", [returns(7)], RESUMES));

test("carries on after each YIELD", () =>
  expectRun(
    "BEGIN;\nYIELD(1);\nlog('between');\nYIELD(2);\nFINISH;",
    [returns(1), returns(2, "between"), returns(undefined)],
    RESUMES,
  ));

test("finds a macro wherever it stands in a line", () =>
  expectRun(
    "BEGIN; log('a');\n  YIELD(1); log('b');\nlog('c'); FINISH;",
    [returns(1, "a"), step("resume()", new Story(["logs b", "logs c"], undefined))],
    REPLACES,
  ));

test("numbers each label by its line, from 1", () => {
  underRule("A YIELD leaves its own line number in pc, and the first line is 1.");
  const source = "BEGIN; YIELD('a');\n\nYIELD('b');\nYIELD('b');\nFINISH;";
  const coroutine = build(yours, source, () => {});
  const positions = [1, 2, 3].map(() => {
    const result = outcome(coroutine.resume);
    return step("resume(), then pc", result instanceof Threw ? result : coroutine.pc);
  });
  expectResults(positions, [1, 3, 4], {
    given: source,
    explain: () => explainExpansion(yours, source),
  });
});

const ENDS_ONCE = [returns(1), returns(undefined, "end"), returns(undefined), returns(undefined)];

test("runs the code after the last YIELD only once", () => {
  expectRun("BEGIN;\nYIELD(1);\nlog('end');\nFINISH;", ENDS_ONCE, FINISHES);
  expectRun("BEGIN; YIELD(1); log('end'); FINISH;", ENDS_ONCE, FINISHES);
});

test("no line has the number of the finished state", () => {
  underRule(FINISHES);
  const finished = build(yours, "BEGIN; FINISH;", () => {});
  finished.resume();
  // If the finished state is a number that a line could have, a YIELD is put on that line.
  const line =
    Number.isInteger(finished.pc) && finished.pc > 1 && finished.pc < 10_000 ? finished.pc : 12;
  const source = `BEGIN;${"\n".repeat(line - 1)}YIELD(1);\nlog('end');\nFINISH;`;
  expectSame(run(yours, source, ENDS_ONCE.length), ENDS_ONCE, {
    given: `a body with YIELD(1); on line ${line}, and then log('end');`,
    explain: () =>
      line === finished.pc &&
      `FINISH sets pc to ${line}, which is also the label of a YIELD on that line. Use a number that no line can have.`,
  });
});

test("leaves a name alone that only contains a macro's", () => {
  underRule(REPLACES);
  const source = "log(NO_YIELD(1)); NO_YIELD(2); BEGINNER; log('FINISH');";
  expectSame(yours.expand(source), source, {
    explain: () =>
      "Text that only looks like a macro is changed. MACRO finds the real ones: a whole word, with its semicolon.",
  });
});

test("copies an argument exactly", () =>
  expectRun(
    "BEGIN;\nYIELD(Math.max(1, (2)) + '$$');\nFINISH;",
    [returns("2$$")],
    "A YIELD's argument is the source text between its brackets.",
  ));

test("works an argument out once, whatever its value", () =>
  expectRun(
    "BEGIN;\nYIELD(log('once'));\nYIELD(0);\nFINISH;",
    [returns(undefined, "once"), returns(0)],
    RESUMES,
  ));

test("behaves as the same body does under the C macros", () => {
  underRule(RESUMES);
  const source = "BEGIN;\nlog('start');\nYIELD(10);\nYIELD(20);\nlog('end');\nFINISH;";
  const lines = run(yours, source, 4).flatMap(({ result }) => [
    ...effectsOf(result).map((effect) => effect.replace("logs ", "")),
    `${(result instanceof Story ? result.result : result) ?? "finished"}`,
  ]);
  expectSame(lines, recording("01-duffs-device/witnesses/macros"), {
    given: source,
    expectedFrom: "C",
    explain: () => explainExpansion(yours, source),
  });
});

test("meets JavaScript's limit: a YIELD inside a loop is a syntax error", () => {
  underRule(
    "Each YIELD leaves a case label just where it stood, even where JavaScript forbids one.",
  );
  const source = "BEGIN;\nfor (let i = 0; i < 3; i++) {\nYIELD(i);\n}\nFINISH;";
  const expanded = yours.expand(source);
  expectSame(
    outcome(() => yours.load(expanded, () => {})),
    threw(new SyntaxError("Unexpected token 'case'")),
    { given: source, explain: () => explainExpansion(yours, source) },
  );
});

const lines = fc.array(
  fc.oneof(
    fc.nat(9).map((n) => `YIELD(${n});`),
    fc.nat(9).map((n) => `log(${n});`),
    fc.nat(9).map((n) => `log(${n}); YIELD(${n} + 1); log(-1);`),
    fc.constant(""),
  ),
  { maxLength: 7 },
);
const sourceOf = (body) => `BEGIN; ${body.join("\n")}\nFINISH;`;

test("runs any straight-line body as a native generator would", () =>
  agree({
    inputs: lines,
    runs: 25,
    given: sourceOf,
    rule: RESUMES,
    explain: (_, body) => explainExpansion(yours, sourceOf(body)),
    yours: (body) => run(yours, sourceOf(body), body.length + 2),
    reference: (body) => run(reference, sourceOf(body), body.length + 2),
    oracle(body) {
      const native = `return (function* () { ${body.join("\n").replaceAll("YIELD", "yield ")} })()`;
      return drive((log) => {
        const generator = new Function("log", native)(log);
        return () => generator.next().value;
      }, body.length + 2);
    },
  }));
