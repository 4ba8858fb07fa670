import { test } from "vitest";
import { underRule } from "../support/advice.ts";
import { blame, type Suspect } from "../support/compiler/evidence.ts";
import { mentions } from "../support/compiler/recorder.ts";
import { wrongTurn } from "../support/compiler/wrong-turn.ts";
import { likeV8 } from "../support/like-v8.ts";
import { passes } from "../../chapters/17-compiler/2-loops.ts";

// 17.3 deals with labels. Here they need only be let through.
const withLabels = { ...passes, LabeledStatement: ({ body }, out) => out.statement(body) };

/** A test that is evaluated ahead of the label that each lap comes back to. */
const testedOnce: Suspect = blame(
  ({ calls }) =>
    calls.find((call) => {
      if (!/^(value|save|hold)$/.test(call.method) || !mentions(call, "the test")) return false;
      const { name, calls: own } = call.pass;
      const hasMarked = own.slice(0, own.indexOf(call)).some(({ method }) => method === "mark");
      return name !== "IfStatement" && !hasMarked && call.result !== call.args[0];
    }),
  "This emits the test ahead of all the loop's labels, so it runs only once. It belongs after the label that each lap comes back to.",
);

const routesAreShared: Suspect = blame(
  ({ calls }) =>
    calls.find(
      ({ method, args, around }) =>
        method === "within" && around.some((outer) => outer.args[0] === args[0]),
    ),
  "Both loops have the same object for their routes, so the inner one's labels overwrite the outer's. Make a new object for each loop.",
);

const { expectBody, expectAny } = likeV8(withLabels, testedOnce);
const expectFlow = (...lines: string[]) =>
  expectBody([...lines, 'yield "what follows";'], wrongTurn);

const BODY = 'yield "the body";';
const TWICE = 'log(a-- > 1, "the test")';
const NEVER = 'log(false, "the test")';
const UPDATE = 'log("the update")';
const loopsAround = (body: string, test: string): string[][] => [
  [`while (${test})`, `  ${body}`],
  [`do ${body}`, `while (${test});`],
  [`for (; ${test}; ${UPDATE})`, `  ${body}`],
];

test("an if with an else runs one branch and no more", () => {
  underRule("An `if` runs its `consequent` if the test is truthy, and otherwise its `alternate`.");
  for (const truth of [true, false]) {
    expectFlow(
      `if (log(${truth}, "the test")) yield "the consequent";`,
      'else yield "the alternate";',
    );
  }
});

test("an if may have no else", () => {
  underRule("An `if` may have no `alternate`. If its test is falsy, nothing in it runs.");
  for (const truth of [true, false]) {
    expectFlow(`if (log(${truth}, "the test")) yield "the consequent";`);
  }
});

test("a while tests before each lap", () => {
  underRule("A `while` evaluates its test before each lap, and ends when that is falsy.");
  expectFlow(`while (${TWICE}) ${BODY}`);
});

test("a do…while tests after each lap", () => {
  underRule("A `do…while` runs its body first, and again each time that its test is truthy.");
  expectFlow(`do ${BODY} while (${TWICE});`);
});

test("a for runs its four parts in order", () => {
  underRule("A `for` runs its init once. Then come the test, the body and the update, lap by lap.");
  expectFlow(`for (log("the init"); ${TWICE}; ${UPDATE})`, `  ${BODY}`);
});

test("a for may lack any of its first three parts", () => {
  underRule("Any of `init`, `test` and `update` may be missing. With no test, a `for` never ends.");
  expectFlow(`for (; ${TWICE}; ) ${BODY}`);
  expectFlow(`for (; ; ${UPDATE}) ${BODY}`);
  expectFlow(`for (log("the init"); ${NEVER}; ) ${BODY}`);
});

test("a test or an update may pause", () => {
  underRule("Any part of a statement may pause, and does so each time that it is evaluated.");
  expectBody('if (yield "the test") yield "the consequent";');
  for (const loop of loopsAround(BODY, 'yield "the test"').slice(0, 2)) expectBody(loop);
  expectBody('for (yield "the init"; yield "the test"; yield "the update") log(a);');
  expectBody("for (a = yield 1; a; a = yield a) log(a);");
});

test("break leaves the innermost loop", () => {
  underRule('In the body of a loop, "break" leads to whatever follows that loop.');
  for (const loop of loopsAround('{ yield "break"; break; }', TWICE)) expectFlow(...loop);
  expectBody(
    [
      "while (a--) {",
      "  while (true) { yield 1; break; }",
      "  yield 2;",
      "  if (a < 2) break;",
      "}",
    ],
    routesAreShared,
  );
});

test("continue goes to the test of a while or a do…while", () => {
  underRule("A `continue` skips the rest of the body, and nothing else.");
  const loops = loopsAround(`{ yield "continue"; continue; ${BODY} }`, TWICE);
  for (const loop of loops.slice(0, 2)) expectFlow(...loop);
});

test("continue goes to the update of a for", () => {
  underRule("A `continue` skips the rest of the body, and nothing else.");
  const body = `{ yield "continue"; continue; ${BODY} }`;
  expectFlow(`for (; ${TWICE}; ${UPDATE})`, `  ${body}`);
  expectFlow(`for (; ${TWICE}; )`, `  ${body}`);
});

test("a continue can name any label of an outer loop", () => {
  underRule('"continue outer" leads where "continue" does, for each name in `labelsOf(loop)`.');
  const inner = (name) => `{ for (;;) { yield "continue ${name}"; continue ${name}; } }`;
  for (const [first, second] of loopsAround(inner("rows"), TWICE)) {
    expectFlow(`rows: lines: ${first}`, second);
  }
  expectFlow(`rows: lines: while (${TWICE})`, `  ${inner("lines")}`);
});

test("any generator with branches and loops does what it does under V8", () => expectAny("loops"));
