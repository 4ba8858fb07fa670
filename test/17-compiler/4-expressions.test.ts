import { test } from "vitest";
import { underRule } from "../support/advice.ts";
import { errorSays, machineHas, when } from "../support/compiler/evidence.ts";
import { wrongTurn } from "../support/compiler/wrong-turn.ts";
import { generatorOf, likeV8 } from "../support/like-v8.ts";
import { insist } from "../support/mismatch.ts";
import { TOLD } from "./4-expressions.advice.ts";
import { passes } from "../../chapters/17-compiler/4-expressions.ts";

const { compiled, expectBody, expectAny } = likeV8(passes);
const IN_ORDER =
  "Operands are evaluated from left to right, so one with a pause after it is saved.";

const repeats =
  (event: string) =>
  ({ story }) =>
    story.split(event).length > 2;

test("operands before a pause are evaluated before it", () => {
  underRule(IN_ORDER);
  expectBody(
    "return [log(1), yield 2];",
    when(/^ → yields 2/, TOLD.leavesAloneTheOperandsThatDoNotPause),
    when(repeats("log(1)"), TOLD.savesAnOperandAndReturnsTheOriginal),
    when("done, with [ 10, 1 ]", "`inOrder` returns the operands in reverse."),
  );
  expectBody(
    "return [log(1), log(2), yield 3];",
    when(({ story }) => story.startsWith("log(2); yields 3"), TOLD.savesOnlyTheOperandNextToAPause),
    when(/^ → log\(2\)/, "`inOrder` emits its operands from right to left."),
  );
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
  const expectNoTemps = (source: string, diagnosis: string) =>
    insist(
      !/this\._t\d/.test(compiled(generatorOf(`return ${source};`))),
      `Given ${source}, something was put in a temp.`,
      { diagnosis },
    );
  expectNoTemps("[yield 1]", TOLD.savesTheLastPauseToo);
  expectNoTemps("[yield 1, log(2), log(3)]", TOLD.savesWhatFollowsTheLastPause);
});

test("?: evaluates one branch, and gives its value", () => {
  underRule(
    "`test ? consequent : alternate` evaluates just one branch, and gives that one's value.",
  );
  const bothRun = when(
    ({ story }) => story.startsWith("yields 'the consequent'; yields 'the alternate'"),
    TOLD.emitsBothBranchesBeforeTheTest,
  );
  const valueIsLost = when(
    ({ yours, expected }) => [yours, expected].every((event) => event.startsWith("done")),
    TOLD.savesEachBranchInATempOfItsOwn,
  );
  const pausing = ['  ? yield "the consequent"', '  : yield "the alternate";'];
  for (const truth of [true, false]) {
    const heading = `return log(${truth}, "the test")`;
    expectBody([heading, ...pausing], bothRun, wrongTurn, valueIsLost);
  }
  expectBody("return [a ? log(1) : yield 2, !a ? yield 3 : log(4)];", valueIsLost);
  expectBody("return (yield 0) ? log(1) : log(2);");
});

function expectLogical(operator: string, left: string, ...suspects): void {
  expectBody(
    `return log(${left}) ${operator} (yield "right");`,
    ...suspects,
    when(repeats("log("), TOLD.testsTheLeftAndNotItsTemp),
    when(/^ → yields 'right'/, TOLD.emitsTheRightSideFirst),
    ({ yours, expected }) => {
      const [did, should] = [yours, expected].map((event) => event.startsWith("yields"));
      if (did && !should) {
        return `With ${left} on the left of ${operator}, your machine evaluates the right side. That left decides the matter, so it should jump past.`;
      }
      if (should && yours.startsWith("done")) {
        return `With ${left} on the left of ${operator}, your machine skips the right side. That left does not decide the matter.`;
      }
    },
    when(/→ done, with (true|false)$/, TOLD.givesABoolean),
    when(/→ done/, TOLD.dropsTheRightSidesValue),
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
    when(repeats("log(o)"), TOLD.settlesThePlaceAndAssignsTheOriginal),
    when(/o\.n = 10 → read o\.n/, TOLD.readsThePlaceForTheResult),
    when("read o.n", TOLD.readsTheOldValueForAPlainAssignment),
    when(
      ({ story }) => story.includes("done") && !story.includes("o.n ="),
      TOLD.returnsTheValueWithoutAssigningIt,
    ),
  );
});

test("+= reads the old value before the pause", () => {
  underRule("With an operator, the old value is read before `right` is evaluated.");
  expectBody(
    ["a -= yield (a = 100);", "return a;"],
    when("done, with 90", TOLD.keepsTheOperatorAsCDoes),
    when("done, with 7", TOLD.swapsTheOperandsOfCompound),
    when("done, with 10", TOLD.ignoresTheOperator),
    when("done, with 13", TOLD.alwaysAdds),
    when("done, with 100", TOLD.worksOutCompoundWithoutAssigningIt),
    badOperator,
  );
  expectBody(
    "return log(o).k **= (yield 1) - 7;",
    when(repeats("log(o)"), TOLD.readsTheUnsettledPlace),
    when("done, with 3", TOLD.takesOneCharacterOfTheOperator),
    badOperator,
  );
});

test("a call finds its function before it evaluates its arguments", () => {
  underRule("The function is looked up before the arguments, which are evaluated in order.");
  expectBody(
    ["let f = log;", "return f(log(1), yield (f = null), log(2));"],
    when(/^ → yields null/, TOLD.doesNotPutTheArgumentsInOrder),
    when(/→ throws TypeError: .*(null|not a function)/, TOLD.readsAFunctionAfterItsArguments),
    when(/→ \(something else\)\.log/, TOLD.passesTheFrameAsThis),
    when(
      /→ (log\((\[|\)|1\))|throws TypeError: CreateListFromArrayLike)/,
      TOLD.passesTheArgumentsOneByOne,
    ),
  );
});

test("a method keeps its this", () => {
  underRule("If the callee is a member, its `object` is evaluated once, and is the call's `this`.");
  const suspects = [
    when(repeats("log(o)"), TOLD.evaluatesTheObjectAgainForThis),
    when(/→ (\(something else\)\.)?call\(/, TOLD.losesAMethodsThis),
    when(
      /^ → yields/,
      "The object is not evaluated until after the arguments' pause. Save it first.",
    ),
  ];
  expectBody("return log(o).call(yield 1, 2);", ...suspects);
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
