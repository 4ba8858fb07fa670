import { test } from "vitest";
import { generate, t } from "../../kit/compiler/babel.ts";
import { underRule } from "../support/advice.ts";
import { blame, type Evidence, when } from "../support/compiler/evidence.ts";
import { callsBy, mentions } from "../support/compiler/recorder.ts";
import { wrongTurn } from "../support/compiler/wrong-turn.ts";
import { likeV8 } from "../support/like-v8.ts";
import { passes } from "../../chapters/17-compiler/3-switch.ts";

const { expectBody, expectAny } = likeV8(passes);
const FOLLOWS = 'yield "what follows";';
const expectSwitch = (subject, clauses, ...suspects) =>
  expectBody(
    [`switch (${subject}) {`, ...clauses.map((line) => `  ${line}`), "}", FOLLOWS],
    ...suspects,
    wrongTurn,
  );

const FIRST = 'case 1: yield "the first body";';
const SECOND = 'case 2: yield "the second body";';
const DEFAULT = 'default: yield "the default body";';

const routing = (pass: string, exit: string) => (evidence: Evidence) =>
  callsBy(evidence, pass, "within").find(({ args }) => args[0][exit]);

/** The operators and functions by which the machine compares. */
const comparisonsIn = ({ calls }: Evidence): string[] =>
  calls
    .flatMap(({ nodes }) => [...nodes])
    .filter((node) => t.isBinaryExpression(node) || t.isCallExpression(node))
    .map((node) => node.operator ?? generate(node.callee).code);

test("a labelled block runs once, and a break can leave it", () => {
  underRule('Inside `job: body`, the exit "break job" leads to just after the body.');
  expectBody(['job: { yield "the body"; }', FOLLOWS], wrongTurn);
  expectBody(['job: { yield "break job"; break job; yield "the rest"; }', FOLLOWS], wrongTurn);
});

test("a break can leave two loops at once", () => {
  underRule('Inside `both: body`, the exit "break both" leads to just after the body.');
  expectBody(
    ["both: while (true) {", '  while (true) { yield "break both"; break both; }', "}", FOLLOWS],
    wrongTurn,
  );
});

test("a plain break or continue ignores a label that it passes", () => {
  underRule('"break job", "break" and "continue" are different exits, each with its own route.');
  for (const exit of ["break", "continue"]) {
    expectBody(
      ["while (a--) {", `  job: { yield 1; ${exit}; }`, "  yield 2;", "}"],
      blame(
        routing("LabeledStatement", exit),
        "Your label has a route for an exit that does not name it. That one belongs to the loop.",
      ),
    );
  }
});

test("a switch starts at the case that matches", () => {
  underRule("The tests are evaluated in order, until one is `===` to the discriminant.");
  const doesNotCompare = when(
    (evidence) => evidence.machine && comparisonsIn(evidence).length === 0,
    "You emit no comparison. A `test` is only the value after `case`, so the machine must compare it with the discriminant.",
  );
  expectSwitch("a", [FIRST, SECOND, 'case 3: yield "the third body";'], doesNotCompare);
});

test("a case falls through into the next", () => {
  underRule("A case runs all of its statements, and then falls through into the next body.");
  const interleaved = when(({ calls }) => {
    const methods = calls.map(({ method }) => method);
    const lastTest = methods.findLastIndex((method) => /^jump(If|Unless)$/.test(method));
    const firstBody = calls.findIndex((call) => mentions(call, "the first body"));
    const fallsToTest = methods.slice(firstBody, lastTest).every((method) => method !== "jump");
    return firstBody < lastTest && fallsToTest;
  }, "You emit each test next to its body, so one body falls into the next test. All the tests belong ahead of the first body.");
  expectSwitch("1", [`${FIRST} yield "the rest of it";`, "case 5:", SECOND], interleaved);

  const skipsEmptyCase = when(({ passes, calls, machine }) => {
    const [{ test }] = passes.find(({ name }) => name === "SwitchStatement").subject.cases;
    return machine && !calls.some(({ nodes }) => nodes.has(test));
  }, "You emit no test for a case that has no statements. It can still match, and then falls into the next body.");
  expectSwitch("0", ["case 0:", FIRST], skipsEmptyCase);
});

test("break leaves the switch", () => {
  underRule('In any case of a `switch`, "break" leads to the end of the `switch`.');
  expectSwitch("1", ['case 1: yield "break"; break;', SECOND]);
});

test("with no match and no default, nothing runs", () => {
  underRule("If no test matches and there is no default, none of the bodies runs.");
  expectSwitch(
    "3",
    [FIRST, SECOND],
    when(
      /^ → yields 'the \w+ body'/,
      "When every test has failed, your machine goes into a body all the same. With no default, it needs a jump to the end there.",
    ),
  );
});

test("a case matches only by ===", () => {
  underRule("A case matches if its test is `===` to the discriminant.");
  const clauses = ['case "0": yield "the first body";', 'case -0: yield "the second body";'];
  expectSwitch("0", clauses, (evidence) => {
    const other = comparisonsIn(evidence).find((one) => !/^[=!]==$/.test(one));
    return (
      other && `You compare by \`${other}\`, which does not agree with \`===\` on these values.`
    );
  });
});

test("the default is the last resort, wherever it stands", () => {
  underRule(
    "The default is taken only when every test has failed. Its body stays in its place, and falls through.",
  );
  expectSwitch(
    "2",
    [FIRST, DEFAULT, SECOND],
    when(
      /^ → yields 'the default body'/,
      "Your machine takes the default before it has tried the test below it. Jump there only after all the tests.",
    ),
  );
  const isMissed = when(
    /^ → yields '(what follows|the (first|second) body)'/,
    "When every test has failed, your machine does not go to the default's body. That can stand anywhere in `cases`, even at index 0.",
  );
  expectSwitch("3", [FIRST, DEFAULT, SECOND], isMissed);
  expectSwitch("3", [DEFAULT, FIRST], isMissed);
  expectSwitch("1", [FIRST, 'default: yield "break"; break;', SECOND]);
});

test("the discriminant is evaluated once, and the tests only until one matches", () => {
  underRule("The discriminant is evaluated once, and then the tests in order, until one matches.");
  expectSwitch(
    'log(2, "subject")',
    ["case log(1): yield 1;", "case log(2): yield 2;", "case log(3): yield 3;"],
    when(
      ({ story }) => story.split("'subject'").length > 2,
      "The discriminant is evaluated again for each test. `out.save` evaluates it once, and gives you a temp to compare with.",
    ),
  );
});

test("the discriminant and the tests may pause", () => {
  underRule(
    "The discriminant and the tests may pause, so the subject has to be kept in the frame.",
  );
  expectSwitch(
    'yield "subject"',
    [
      'case yield "first test": yield 1;',
      'case yield "second test": yield 2;',
      "case 10: yield 3;",
    ],
    blame(
      (evidence) => callsBy(evidence, "SwitchStatement", "variable")[0],
      "A real variable does not survive a pause. The subject needs a temp.",
    ),
  );
});

test("a continue in a switch belongs to the loop around it", () => {
  underRule('A `switch` has a route for "break", and for no other exit.');
  expectBody(
    ["while (a--) {", "  switch (a) { case 1: yield 1; continue; }", "  yield 2;", "}"],
    blame(
      routing("SwitchStatement", "continue"),
      'Your `switch` has a route for "continue", and so takes it from the loop.',
    ),
  );
});

test("any generator with labels and switches does what it does under V8", () =>
  expectAny("switch"));
