import { test } from "vitest";
import { generate, jsStatement, t } from "../../kit/compiler/babel.ts";
import { underRule } from "../support/advice.ts";
import { building, machineHas, when } from "../support/compiler/evidence.ts";
import { generatorOf, likeV8 } from "../support/like-v8.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { phrase, show } from "../support/steps.ts";
import { explainAssignments, explainUses } from "./1-frame.advice.ts";
import { moveToFrame, passes, undeclare } from "../../chapters/17-compiler/1-frame.ts";

const { expectBody, expectAny } = likeV8(passes);

/** `sets` is the declarators that must each become an assignment. */
function expectAssignments(declaration, sets = declaration.declarations): void {
  const given = generate(declaration).code.replace(/\s+/g, " ");
  const original = { all: [...declaration.declarations], sets: [...sets] };
  const result = building(given, () => undeclare(declaration));
  const diagnosis = explainAssignments(result, original);
  const inWords = (one) => (t.isNode(one) ? generate(one).code.replace(/\s+/g, " ") : show(one));
  const seen = Array.isArray(result) ? `[${result.map(inWords).join(", ")}]` : inWords(result);
  insist(!diagnosis, `Given ${given}\n\n\`undeclare\` returned ${seen}`, { diagnosis });
}

/** What `moveToFrame` does to a body: the locals with their fields, and what it makes of each use. */
function move(lines) {
  const moved = { locals: [], uses: [] };
  const spy = (coroutine) => {
    const replaceUses = coroutine.replaceUses.bind(coroutine);
    coroutine.replaceUses = (replace) =>
      replaceUses((use) => {
        const replacement = replace(use);
        moved.uses.push({ ...use, replacement });
        // Anything but a node would stop the compiler before it could be explained.
        return t.isNode(replacement) ? replacement : undefined;
      });
    moveToFrame(coroutine);
    moved.locals = coroutine.locals;
    // The later passes would trip over a mistake before it could be explained.
    throw moved;
  };
  try {
    likeV8({ ...passes, moveToFrame: spy }).compiled(generatorOf(lines));
  } catch (error) {
    if (error !== moved) throw error;
  }
  return moved;
}

const fieldsOf = ({ locals }): string[] => locals.map(({ field }) => field);

function expectUses(lines): void {
  const found = explainUses(move(lines).uses);
  insist(!found, `Given ${[lines].flat().join(" ")}\n\n${found?.seen}`, found);
}

test("a declaration becomes an assignment to its own id", () => {
  underRule("`undeclare` returns an array of assignments, each with the `id` node itself in it.");
  expectAssignments(jsStatement`let n = 1;`);
  expectAssignments(jsStatement`const c = 2;`);
  expectAssignments(jsStatement`var v = 3;`);
});

test("one declaration sets its variables in order, and may have patterns", () => {
  underRule("Each of the `declarations` is assigned, in order. Its `id` is a name or a pattern.");
  expectAssignments(jsStatement`const x = 1, y = x;`);
  expectAssignments(jsStatement`const [x, y] = pair, { z } = point;`);
});

test("a let with no value starts as undefined", () => {
  underRule("With no `init`, a `let` starts afresh as `UNDEFINED`.");
  expectAssignments(jsStatement`let x;`);
  expectAssignments(jsStatement`let x = 1, y, z = 2;`);
});

test("a var with no value keeps what it had", () => {
  underRule("With no `init`, a `var` keeps what it had.");
  expectAssignments(jsStatement`var v;`, []);
  const mixed = jsStatement`var u = 1, v, w = 2;`;
  expectAssignments(mixed, [mixed.declarations[0], mixed.declarations[2]]);
});

test("a field is named after its local", () => {
  underRule('A local\'s `field` is "$" and its `name`, unless two locals have that name.');
  const expectPlainFields = (explain) =>
    expectSame(phrase(`${fieldsOf(move("let next = yield a;")).sort()}`), phrase("$a,$next"), {
      given: "locals called a and next",
      explain: ({ yours }) => explain(yours.text.split(",")),
    });
  expectPlainFields((fields) => {
    if (fields.includes("")) return "A local's `field` is still empty. Assign the name to it.";
    if (fields.some((field) => !field.startsWith("$"))) {
      return "A field has no `$` in front, so a local called `next` could hide the machine's own.";
    }
    return "You add to a name that no other local has. Only namesakes need telling apart.";
  });
  expectPlainFields(
    () =>
      "The same locals got the right fields the first time. Your record of names outlives the call, so make it inside `moveToFrame`.",
  );
});

test("two variables with one name get two fields", () => {
  underRule('Each local has a field that begins with "$", and that no other local has.');
  const expectApart = (lines, given: string) => {
    const { locals } = move(lines);
    for (const [at, { name, field }] of locals.entries()) {
      const seen = `Given ${given}, one was put in "${field}"`;
      insist(field.startsWith("$"), `${seen}, which does not begin with "$".`);
      insist(t.isValidIdentifier(field), `${seen}, which cannot follow \`this.\` as a name.`);
      const rival = locals.slice(0, at).find((other) => other.field === field);
      insist(!rival, `Given ${given}, two were put in ${field}.`, {
        diagnosis:
          rival?.name === name
            ? `Two locals called ${name} share a field. Each one after the first needs a new name, however many there are.`
            : "The name that you made up for a namesake is also the field of a local that is really called that. Check that a field is free before you take it.",
      });
    }
  };
  const namesakes = "{ let x; { let x; { let x; yield; } } }";
  expectApart(["let x;", namesakes], "four locals called x");
  const others = "x0, x1, x2, x_1, x_2, x$1, x$2, x_, x$, _x, $x";
  const given = "several locals called x, and others called x1, x2 and so on";
  expectApart([`let x, ${others};`, namesakes], given);
  expectApart([namesakes, `{ let ${others}; yield; }`], given);
});

test("each use goes to the field of its own local", () => {
  underRule("`coroutine.replaceUses` turns each use of a local into `this.<field>`.");
  expectUses(["let x = a;", "{ let x = 2; yield x; }"]);
});

test("calling a local does not pass it the frame", () => {
  underRule("A use that `isCallee` must not pass the frame to the function as its `this`.");
  expectBody(
    [
      "const f = log;",
      "f.bind = f.call = f.apply = null;",
      "yield;",
      "f(1);",
      "yield { f }.f === log;",
    ],
    when(
      machineHas(/this\.\$f\(/),
      "The call became `this.$f(1)`, which is a method call. `detached` makes a plain call of it.",
    ),
    when(
      machineHas(/\$f\.(bind|call|apply)\(/),
      "You call the function through a method of its own, which a program may replace. `detached` needs none.",
    ),
  );
});

test("a use in a closure is left as it is", () => {
  underRule("A use that is `inClosure` stays as it is, until exercise 17.5.");
  expectUses(["const f = log;", "yield () => f(a);"]);
});

test("locals, parameters, this and arguments keep their values across a yield", () => {
  underRule("Every local lives in the frame. `this` and `arguments` are locals like any other.");
  expectBody(["let n = 1, x;", "yield [n++, a++, x];", "yield [n, a, this.id, arguments.length];"]);
  expectBody([
    "const [x, { y }] = [1, { y: 2 }], z = yield x;",
    "var v = y;",
    "var v;",
    "yield [v, z];",
  ]);
  expectBody(["let x = 1;", "{ let x = 2; yield x; }", "yield x;"]);
});

test("any straight-line generator does what it does under V8", () => expectAny("frame"));
