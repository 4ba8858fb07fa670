import { test } from "vitest";
import { underRule } from "../support/advice.ts";
import { errorSays, machineHas, type Suspect, when } from "../support/compiler/evidence.ts";
import { wrongTurn } from "../support/compiler/wrong-turn.ts";
import { generatorOf, likeV8 } from "../support/like-v8.ts";
import { insist } from "../support/mismatch.ts";
import { TOLD } from "./4-expressions.advice.ts";
import { passes } from "../../chapters/17-compiler/4-expressions.ts";

/** No program here logs the same thing twice, until it has gone wrong. */
const evaluatedTwice: Suspect = ({ yours, story }) =>
  /^log\(/.test(yours) &&
  story.split("; ").filter((event) => event === yours).length > 1 &&
  TOLD.evaluatesTwice;

const { compiled, expectBody: expectWith, expectAny } = likeV8(passes);
const expectBody = (lines, ...suspects) => expectWith(lines, evaluatedTwice, ...suspects);
const valueIsLost = when(
  ({ yours, expected }) =>
    [yours, expected].every((event) => /^done(?!, with (true|false))/.test(event)),
  TOLD.savesEachBranchInATempOfItsOwn,
);
const IN_ORDER =
  "Operands are evaluated from left to right, so one with a pause anywhere after it is saved.";

test("operands before a pause are evaluated before it", () => {
  underRule(IN_ORDER);
  expectBody(
    "return [log(1), yield 2];",
    when(/^ → yields 2/, TOLD.leavesAloneTheOperandsThatDoNotPause),
  );
  expectBody("return [log(1), log(2), yield 3];");
  expectBody("return [a, yield (a = 5)];", when("done, with [ 5, 10 ]", TOLD.doesNotSaveVariables));
});

test("the reply to one pause survives the next", () => {
  underRule(IN_ORDER);
  expectBody(
    "return [yield 1, yield 2, yield 3];",
    when(/→ done, with \[ (\d+, 30, 30|30, \d+, 30) \]/, TOLD.stopsAtTheFirstPause),
  );
});

test("operands from the last pause on are not saved", () => {
  underRule("`inOrder` saves nothing that need not be saved.");
  const expectNoTemps = (source: string) =>
    insist(
      !/this\._t\d/.test(compiled(generatorOf(`return ${source};`))),
      `Given ${source}, something was put in a temp.`,
      { diagnosis: TOLD.savesTheLastPauseToo },
    );
  expectNoTemps("[yield 1]");
  expectNoTemps("[yield 1, log(2), log(3)]");
});

test("?: evaluates one branch, and gives its value", () => {
  underRule(
    "`test ? consequent : alternate` evaluates just one branch, and gives that one's value.",
  );
  const pausing = ['  ? yield "the consequent"', '  : yield "the alternate";'];
  for (const truth of [true, false]) {
    const heading = `return log(${truth}, "the test")`;
    expectBody([heading, ...pausing], wrongTurn, valueIsLost);
  }
  expectBody("return [a ? log(1) : yield 2, !a ? yield 3 : log(4)];", valueIsLost);
  expectBody("return (yield 0) ? log(1) : log(2);");
});

function expectLogical(operator: string, left: string, ...suspects): void {
  expectBody(
    `return log(${left}) ${operator} (yield "right");`,
    ...suspects,
    ({ before, yours, expected }) => {
      const [did, should] = [yours, expected].map((event) => event.startsWith("yields"));
      if (!before || did === should || !/^(yields|done)/.test(yours)) return;
      return `With ${left} on the left of ${operator}, your machine ${did ? "evaluates" : "skips"} the right side. The test for jumping past it is wrong for that value.`;
    },
    valueIsLost,
  );
}

test("&& and || skip their right side, and give one of their values", () => {
  underRule(
    "`&&` gives its left if that is falsy, and `||` if it is truthy. Otherwise they evaluate and give the right.",
  );
  for (const operator of ["&&", "||"]) {
    for (const left of ["0", "5"]) expectLogical(operator, left);
  }
  expectBody("return (yield 1) && (0 || (yield 2)) || log(3);");
});

test("?? goes on only for null and undefined", () => {
  underRule("`??` evaluates its right side only if the left is `null` or `undefined`.");
  for (const left of ["null", "undefined", "5"]) expectLogical("??", left);
  expectLogical("??", "0", when(/→ yields/, TOLD.treatsNullishAsOr));
});

const badOperator = when(errorSays(/Property operator expected value/), TOLD.takesAPlain);

test("an assignment finds its place first, and once", () => {
  underRule("The object and key of `left` are evaluated first, and only once.");
  expectBody(
    'return log(o)[log("n")] = yield 1;',
    badOperator,
    when(/^ → yields 1/, TOLD.doesNotSettleThePlace),
    when(/o\.n = 10 → read o\.n/, TOLD.readsThePlaceForTheResult),
    when(
      ({ story }) => story.includes("done") && !story.includes("o.n ="),
      TOLD.returnsTheValueWithoutAssigningIt,
    ),
  );
});

test("+= reads the old value before the pause", () => {
  underRule(
    "`left -= right` assigns `old - right`, and so on for any operator. The old value is read before `right` is evaluated.",
  );
  expectBody(
    ["a -= yield (a = 100);", "return a;"],
    when("done, with 90", TOLD.keepsTheOperatorAsCDoes),
    badOperator,
  );
  expectBody(
    "return log(o).k **= (yield 1) - 7;",
    when("done, with 3", TOLD.takesOneCharacterOfTheOperator),
    badOperator,
  );
});

test("a call finds its function before it evaluates its arguments", () => {
  underRule(
    "The function is looked up before the arguments, which are evaluated in order. A plain call has no `this`.",
  );
  expectBody(
    ["let f = log;", "return f(log(1), yield (f = null), log(2));"],
    when(/^ → yields null/, TOLD.doesNotPutTheArgumentsInOrder),
    when(/→ throws TypeError: .*(null|not a function)/, TOLD.readsAFunctionAfterItsArguments),
    when(
      /→ (log\((\[|\)|1\))|throws TypeError: CreateListFromArrayLike)/,
      TOLD.passesTheArgumentsOneByOne,
    ),
  );
});

test("a method keeps its this", () => {
  underRule("If the callee is a member, its `object` is evaluated once, and is the call's `this`.");
  expectBody(
    "return log(o).call(yield 1, 2);",
    when(/→ (\(something else\)\.)?call\(/, TOLD.losesAMethodsThis),
  );
  expectBody(
    ['const key = "call";', "return o[key](yield 1);"],
    when(
      errorSays(/Property property of|TypeError: .*(undefined|not a function)/),
      TOLD.rebuildsAComputedCalleeWithADot,
    ),
  );
});

test("a method is looked up before the arguments are evaluated", () => {
  underRule("The function is looked up before the arguments are evaluated.");
  expectBody(
    ['const p = { f: () => "old" };', "return p.f(yield, (p.f = log, 1), yield);"],
    when(/→ \(something else\)\.log/, TOLD.readsAMethodAfterItsArguments),
  );
});

test("a call does not depend on the function's own apply or call", () => {
  underRule(
    "A program may replace a function's own `apply` or `call`, so they are not to be used.",
  );
  expectBody(
    [
      "const p = { f: log };",
      "log.apply = log.call = log.bind = fail;",
      "return [p.f(yield 1), log(yield 2)];",
    ],
    when(machineHas(/\.(apply|call|bind)\(/), TOLD.callsTheFunctionsOwnApply),
  );
});

test("a callee may pause, and an argument may be a spread", () => {
  underRule("Any operand of a call may pause, the callee and its key included.");
  expectBody(['(yield 1, o).call("a method");', '(yield 2, o.call)("no method");']);
  expectBody('o[(yield 1, "call")](...[log(2)], yield 3);');
});

test("any generator with pauses in its expressions does what it does under V8", () =>
  expectAny("expressions"));
