import { test } from "vitest";
import { underRule } from "../support/advice.ts";
import { wrongTurn } from "../support/compiler/wrong-turn.ts";
import { NEXT, nexts } from "../support/generator-calls.ts";
import { generatorOf, likeV8 } from "../support/like-v8.ts";
import { insist } from "../support/mismatch.ts";
import * as suspects from "./6-try.advice.ts";
import { passes } from "../../chapters/17-compiler/6-try.ts";

const { compiled, expectAny, expectBody, generator } = likeV8(passes);
const bodyOf = (lines, ...suspects) => generator(generatorOf(lines), suspects);
const RETURN = ["return", "stop"];
const THROW = ["throw", "oops"];
const FOLLOWS = 'yield "what follows";';
const CATCH = ['try { yield "the block"; }', 'catch { yield "the handler"; }', FOLLOWS];
const FINALLY = ['try { yield "the block"; }', 'finally { yield "the finalizer"; }', FOLLOWS];

test("with no error, a catch is skipped", () => {
  underRule("The handler runs only if the block throws.");
  expectBody(CATCH, wrongTurn);
});

test("a catch takes an error from a call, a throw or the caller", () => {
  underRule("An error in `block` leads to `handler`, after which the body carries on.");
  const usual = [suspects.blockHasNoRoute, wrongTurn];
  expectBody(
    ['try { yield "throw"; fail(); }', 'catch { yield "the handler"; }', FOLLOWS],
    ...usual,
  );
  bodyOf("try { throw yield 1; } catch (error) { yield error; }", ...usual)();
  bodyOf(CATCH, ...usual)([NEXT, THROW, NEXT, NEXT]);
});

test("a catch takes no error from itself, or from after it", () => {
  underRule("An error in `handler`, or after it, does not lead to `handler`.");
  const expectCalls = bodyOf(CATCH, suspects.handlerInsideRoute);
  expectCalls([NEXT, THROW, THROW, NEXT]);
  expectCalls([NEXT, NEXT, THROW, NEXT]);
});

test("a catch takes no other exit", () => {
  underRule("Only an error leads to `handler`. Every other exit passes it by.");
  const lines = [
    "while (a--)",
    '  try { yield 1; if (a) continue; return 2; } catch { yield "caught"; }',
  ];
  const expectCalls = bodyOf(lines);
  expectCalls();
  expectCalls([NEXT, RETURN, NEXT]);
});

test("a finally runs when its block ends, and the body carries on", () => {
  underRule("When the block simply ends, the finalizer runs, and then whatever follows.");
  expectBody(FINALLY, ...suspects.ON_ENDING, wrongTurn);
});

test("a return or an error goes through the finally, and then goes on", () => {
  underRule("After the finalizer, the machine takes the exit that it was about to take.");
  const quick = ['try { yield "the block"; }', 'finally { log("the finalizer"); }', FOLLOWS];
  const expectCalls = bodyOf(quick, ...suspects.ON_EXIT);
  expectCalls([NEXT, RETURN, NEXT]);
  expectCalls([NEXT, THROW, NEXT]);
});

test("a return or an error waits while the finally pauses", () => {
  underRule(
    "The finalizer may pause. Afterwards the machine takes the same exit, with the same value.",
  );
  const expectCalls = bodyOf(FINALLY, suspects.valueLeftInSent, suspects.pendingInVariable);
  expectCalls([NEXT, RETURN, ["next", 5], NEXT]);
  expectCalls([NEXT, THROW, ["next", 5], NEXT]);
  expectBody('try { return "result"; } finally { yield 1; }');
});

test("break and continue go through the finally", () => {
  underRule(
    "Every way out of the block goes through the finalizer, and then on to where it was going.",
  );
  const around = (block: string) => [
    "while (a--) {",
    `  try { ${block} }`,
    '  finally { yield "the finalizer"; }',
    '  log("what follows");',
    "}",
  ];
  expectBody(around("if (a) continue; break;"), suspects.exitIsDropped);
  expectBody(around("if (a === 2) continue;"), suspects.stalePending);
});

test("an exit from the finally replaces the one that was pending", () => {
  underRule("An exit from the finalizer itself replaces whatever was pending.");
  const { finalizerIntercepted } = suspects;
  expectBody('try { fail(); } finally { yield 1; return "calm"; }', finalizerIntercepted);
  bodyOf(FINALLY, finalizerIntercepted)([NEXT, THROW, RETURN, NEXT]);
});

test("each finally remembers its own pending exit", () => {
  underRule("What is pending outlasts the finalizer, whatever that does meanwhile.");
  const { tempTakenLate } = suspects;
  expectBody(["try {", "  try { return 0; } finally { yield 1; }", "} finally { yield 2; }"]);
  expectBody(
    ["try { return 0; } finally {", "  log(log(1), log(2), log(3), yield 4);", "}"],
    tempTakenLate,
  );
  expectBody(
    ["try { return 0; } finally {", "  try { yield 1; } finally { yield 2; }", "}"],
    tempTakenLate,
  );
  expectBody(
    [
      "try { return 0; } finally {",
      "  try { try { throw yield 1; } finally { yield 2; } } catch {}",
      "}",
    ],
    tempTakenLate,
  );
});

test("a try may have both a catch and a finally", () => {
  underRule("A `try` with both parts is a `try` and `catch` inside a `try` and `finally`.");
  const expectCalls = bodyOf("try { yield 1; } catch { yield 2; } finally { yield 3; }");
  expectCalls([NEXT, THROW, ...nexts(2)]);
  expectCalls([NEXT, THROW, THROW, NEXT]);
  expectBody("try { fail(); } catch (error) { return error; } finally { yield 3; }");
});

test("there is only one copy of the finalizer", () => {
  underRule("There is only one copy of the finalizer, since nested copies would multiply.");
  const source = "try { yield 1; } finally { cleanUp(); }";
  const copies = compiled(generatorOf(source)).split("cleanUp").length - 1;
  insist(copies === 1, `Given ${source}\n\nThe machine has ${copies} calls to cleanUp.`);
});

test("any generator with try statements does what it does under V8", () => expectAny("try"));
