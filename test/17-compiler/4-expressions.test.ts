import { test } from "vitest";
import { underRule } from "../support/advice.ts";
import { errorSays, machineHas, when } from "../support/compiler/evidence.ts";
import { wrongTurn } from "../support/compiler/wrong-turn.ts";
import { generatorOf, likeV8 } from "../support/like-v8.ts";
import { insist } from "../support/mismatch.ts";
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
    when(
      /^ → yields 2/,
      "`inOrder` does not save the operand ahead of the pause, which is then evaluated after it. An operand needs saving if a later one pauses, even if it has no pause itself.",
    ),
    when(repeats("log(1)"), "You save the operand, and then return the original and not its temp."),
    when("done, with [ 10, 1 ]", "`inOrder` returns the operands in reverse."),
  );
  expectBody(
    "return [log(1), log(2), yield 3];",
    when(
      ({ story }) => story.startsWith("log(2); yields 3"),
      "`inOrder` saves only the operand next to the pause. Every earlier one is disturbed by it too.",
    ),
    when(/^ → log\(2\)/, "`inOrder` emits its operands from right to left."),
  );
  expectBody(
    "return [a, yield (a = 5)];",
    when(
      "done, with [ 5, 10 ]",
      "`inOrder` does not save a plain variable. That can change before the pause is over, so it needs a temp too.",
    ),
  );
});

test("the reply to one pause survives the next", () => {
  underRule(IN_ORDER);
  expectBody(
    "return [yield 1, yield 2, yield 3];",
    when(
      /→ done, with \[ (\d+, 30, 30|30, \d+, 30) \]/,
      "A reply is left in `sent`, where the next one overwrites it. Save every operand that comes before the last pause.",
    ),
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
  expectNoTemps(
    "[yield 1]",
    "You save the last operand that pauses. No later pause can disturb it, so `out.value` is enough.",
  );
  expectNoTemps(
    "[yield 1, log(2), log(3)]",
    "You save an operand that has no pause after it. Only a later pause can disturb one.",
  );
});

test("?: evaluates one branch, and gives its value", () => {
  underRule(
    "`test ? consequent : alternate` evaluates just one branch, and gives that one's value.",
  );
  const bothRun = when(
    ({ story }) => story.startsWith("yields 'the consequent'; yields 'the alternate'"),
    "Both branches pause before the test is looked at. A branch's pause is emitted when you give that branch to `out`, so do that after the jump.",
  );
  const valueIsLost = when(
    ({ yours, expected }) => [yours, expected].every((event) => event.startsWith("done")),
    "The right branch ran, but its value is not the result. Both branches must assign the one temp that you return.",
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
    when(
      repeats("log("),
      "The left side is evaluated twice. Put it in a temp, and test and return that.",
    ),
    when(
      /^ → yields 'right'/,
      "The right side pauses before the left is evaluated. Emit the left and its jump first.",
    ),
    ({ yours, expected }) => {
      const [did, should] = [yours, expected].map((event) => event.startsWith("yields"));
      if (did && !should) {
        return `With ${left} on the left of ${operator}, your machine evaluates the right side. That left decides the matter, so it should jump past.`;
      }
      if (should && yours.startsWith("done")) {
        return `With ${left} on the left of ${operator}, your machine skips the right side. That left does not decide the matter.`;
      }
    },
    when(
      /→ done, with (true|false)$/,
      "Your result is a boolean. These operators give one of their two values, unchanged.",
    ),
    when(
      /→ done/,
      "The right things ran, but the result is another value. Each side must assign the one temp that you return.",
    ),
  );
}

test("&& and || skip their right side, and give one of their values", () => {
  underRule(
    "`&&` gives its left if that is falsy, and `||` if it is truthy. Otherwise they evaluate and give the right.",
  );
  for (const operator of ["&&", "||"]) {
    for (const left of ["0", "5"]) expectLogical(operator, left);
  }
  expectBody("return (yield 1) && (yield 2) || log(3);");
});

test("?? goes on only for null and undefined", () => {
  underRule("`??` evaluates its right side only if the left is `null` or `undefined`.");
  for (const left of ["null", "undefined", "5"]) expectLogical("??", left);
  expectLogical(
    "??",
    "0",
    when(
      /→ yields/,
      "You treat `??` as `||`, by asking whether the left is truthy. 0 is not null.",
    ),
  );
});

const badOperator = when(
  errorSays(/Property operator expected value/),
  'That is no binary operator. The one in an assignment is everything before its last "=", and a plain `=` has none.',
);

test("an assignment finds its place first, and once", () => {
  underRule("The object and key of `left` are evaluated first, and only once.");
  expectBody(
    'return log(o)[log("n")] = yield 1;',
    badOperator,
    when(
      /^ → yields 1/,
      "The right side pauses before the place is evaluated. Call `settle` before you give `right` to `out`.",
    ),
    when(
      repeats("log(o)"),
      "The place is evaluated twice. Use what `settle` returns, and not `left` again.",
    ),
    when(
      /o\.n = 10 → read o\.n/,
      "You read the place again to get the result. The value of an assignment is the value that was assigned.",
    ),
    when("read o.n", "You read the old value for a plain `=`, which has no use for it."),
    when(
      ({ story }) => story.includes("done") && !story.includes("o.n ="),
      "Nothing is assigned to the place. What you return, or emit, must be the assignment itself.",
    ),
  );
});

test("+= reads the old value before the pause", () => {
  underRule("With an operator, the old value is read before `right` is evaluated.");
  expectBody(
    ["a -= yield (a = 100);", "return a;"],
    when(
      "done, with 90",
      "The old value is read after the pause, when it has changed. Save it before you emit `right`.",
    ),
    when("done, with 7", "The operands are swapped. The old value goes on the left."),
    when("done, with 10", "You ignore the operator, and assign the right side alone."),
    when("done, with 13", "You always add. The operator is in `node.operator`."),
    when("done, with 100", "The new value is worked out, but never assigned to the place."),
    badOperator,
  );
  expectBody(
    "return log(o).k **= (yield 1) - 7;",
    when(
      repeats("log(o)"),
      "The place is evaluated once to read it, and again to assign it. Use what `settle` returns for both.",
    ),
    when("done, with 3", "You take one character of the operator, so `**=` has become `*`."),
    badOperator,
  );
});

test("a call finds its function before it evaluates its arguments", () => {
  underRule("The function is looked up before the arguments, which are evaluated in order.");
  expectBody(
    ["let f = log;", "return f(log(1), yield (f = null), log(2));"],
    when(
      /^ → yields null/,
      "The arguments do not go through `inOrder`, so one ahead of the pause is evaluated after it.",
    ),
    when(
      /→ throws TypeError: .*(null|not a function)/,
      "The callee is read after the pause, when it has changed. It is an operand too, and comes before the arguments.",
    ),
    when(
      /→ \(something else\)\.log/,
      "You pass a `this` to a plain call. With no object in the callee, it is `UNDEFINED`.",
    ),
    when(
      /→ (log\((\[|\)|1\))|throws TypeError: CreateListFromArrayLike)/,
      "The function does not get its arguments. The helper takes them as one array, in third place.",
    ),
  );
});

test("a method keeps its this", () => {
  underRule("If the callee is a member, its `object` is evaluated once, and is the call's `this`.");
  const suspects = [
    when(
      repeats("log(o)"),
      "The object is evaluated once to find the method, and again for `this`. Save it, and use that temp for both.",
    ),
    when(/→ (\(something else\)\.)?call\(/, "The method is called without its object as `this`."),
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
      "You rebuild `o[key]` as if it were `o.key`. `settle` keeps a computed member computed.",
    ),
  );
});

test("a method is looked up before the arguments are evaluated", () => {
  underRule("The function is looked up before the arguments are evaluated.");
  expectBody(
    ['const p = { f: () => "old" };', "return p.f(yield, (p.f = log, 1), yield);"],
    when(
      /→ \(something else\)\.log/,
      "You save the object, but read the method from it only after the arguments. The function needs saving too.",
    ),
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
    when(
      machineHas(/\.(apply|call|bind)\(/),
      'You call the function through a method of its own. `out.runtime("apply")` cannot be replaced.',
    ),
  );
});

test("a callee may pause, and an argument may be a spread", () => {
  underRule("Any operand of a call may pause, the callee and its key included.");
  expectBody(['(yield 1, o).call("a method");', '(yield 2, o.call)("no method");']);
  expectBody('o[(yield 1, "call")](...[log(2)], yield 3);');
});

test("any generator with pauses in its expressions does what it does under V8", () =>
  expectAny("expressions"));
