import { test } from "vitest";
import { adviseOn, underRule } from "../support/advice.ts";
import { asyncOf, likeV8 } from "../support/like-v8.ts";
import { insist } from "../support/mismatch.ts";
import * as suspects from "./1-async.advice.ts";
import { asyncDriver, passes } from "../../chapters/18-zero-overhead/1-async.ts";

const { expectAsync, expectAnyAsync } = likeV8(passes, ...suspects.USUAL);
const expectBody = (lines, suspects?) => expectAsync(asyncOf(lines), suspects);
const ONE_TICK =
  "Each awaited value goes through `Promise.resolve`, and the machine resumes in the microtask that reacts to that.";
const AS_IT_ENDS =
  "The promise is resolved with the body's result, or rejected with its error, as the body ends.";

adviseOn(suspects.explainStray);

test("the driver is source text, with no await of its own", () => {
  underRule("`asyncDriver` returns JavaScript source, for a helper that does the work of `await`.");
  const source = asyncDriver();
  insist(typeof source === "string", `\`asyncDriver\` returned a value of type ${typeof source}.`);
  const code = source.replace(/\/\*[\s\S]*?\*\/|\/\/.*|"[^"\n]*"|'[^'\n]*'/g, "");
  insist(!/\bawait\b/.test(code), "The driver has an `await` in it.");
});

test("the body runs at once, and its result fulfils the promise", () => {
  underRule(
    "The body runs at once, and the call returns a promise that is resolved as the body ends.",
  );
  return expectBody(["log(1);", "return [a, this.id, arguments[1]];"], suspects.ON_START);
});

test("an await takes one tick, for a value or for a promise that is ready", async () => {
  underRule(ONE_TICK);
  await expectBody("log(await 1);", suspects.ON_A_VALUE);
  await expectBody(["log(await 1);", "log(await soon(2));"], suspects.ON_A_PROMISE);
});

test("an await's operand may have awaits in it", () => {
  underRule("`await argument` pauses with the value of `argument`, which may itself pause.");
  return expectBody("return await soon(await 1);");
});

test("a thenable is adopted", () => {
  underRule(ONE_TICK);
  return expectBody("log(await thenable(1));");
});

test("a rejection is thrown at the await", async () => {
  underRule(
    "The driver resumes the machine by `next` with a value, and by `throw` with a rejection.",
  );
  const catching = (reason) => [
    `try { log("gave", await refused(${reason})); }`,
    'catch (error) { log("caught", error); }',
    "log(await 2);",
  ];
  await expectBody(catching('"no"'), suspects.ON_A_REJECTION);
  await expectBody(catching(""), suspects.ON_AN_EMPTY_REJECTION);
});

test("an error rejects the promise, before the first await or after it", async () => {
  underRule(AS_IT_ENDS);
  for (const lines of ["fail();", ["await 1;", "fail();"], 'await refused("uncaught");']) {
    await expectBody(lines, suspects.ON_AN_ERROR);
  }
});

test("an error in the parameters rejects it too", () => {
  underRule("If `start` throws, the caller gets a rejected promise.");
  return expectAsync("async function program(a, b, c = fail()) {}", suspects.ON_BAD_PARAMETERS);
});

test("a promise that is returned is adopted", () => {
  underRule(AS_IT_ENDS);
  return expectBody("return soon(1);", suspects.ON_A_RETURNED_PROMISE);
});

test("two calls may be under way at once", () => {
  underRule("Each call to an async function has a machine and a promise of its own.");
  const source = asyncOf(
    "log(await Promise.all([count(1), count(10)]));",
    "async function count(n) { log(await n); return log(await (n + 1)); }",
  );
  return expectAsync(source, suspects.ON_TWO_CALLS);
});

test("a promise's own then is not called", () => {
  underRule("A program can replace `promise.then`, and an await takes no notice.");
  const lines = ["const promise = soon(1);", "promise.then = fail;", "log(await promise);"];
  return expectBody(lines, suspects.ON_A_REPLACED_THEN);
});

test("if Promise.resolve throws, the await does at once", () => {
  underRule("If `Promise.resolve` throws, the await does, with no delay.");
  const lines = [
    "const trap = soon(1);",
    'Object.defineProperty(trap, "constructor", { get: fail });',
    "try { await trap; } catch (error) { log(error); }",
  ];
  return expectBody(lines, suspects.ON_A_TRAP);
});

test("any async function does what it does under V8, at the same ticks", () => expectAnyAsync());
