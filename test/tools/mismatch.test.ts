import { expect, test, vi } from "vitest";
import { expectSame } from "../support/mismatch.ts";
import { attempt, step, threw } from "../support/steps.ts";

function messageOf(...given) {
  try {
    expectSame(...given);
  } catch (error) {
    return error.message;
  }
}

test("shows the steps up to the first difference, and none after it", () => {
  const steps = (...results) => results.map((result) => step("a.next()", result));
  expect(messageOf(steps(1, 3, 4), steps(1, 2, 3), { given: "a" })).toBe(`Given a

step  call      expected  yours
1     a.next()  1         1
2     a.next()  2         3      ← first difference`);
});

test("shows both calls when something else happened altogether", () =>
  expect(messageOf([step("log", 1)], [step("next()", 1)])).toMatch(
    /expected +next\(\): 1\n +yours +log: 1/,
  ));

test("tells a trace of the difference before a diagnosis can run anything more", () => {
  const order = [];
  vi.stubGlobal("__trace", { compared: ({ index }) => order.push(`row ${index}`) });
  messageOf([1, 3], [1, 2], { explain: () => void order.push("diagnosis") });
  vi.unstubAllGlobals();
  expect(order).toEqual(["row 1", "diagnosis"]);
});

test("tells a missing step from an undefined one", () =>
  expect(messageOf([], [undefined])).toMatch(/undefined +\(nothing more\)/));

test("matches the engine's errors by class, and others by message too", () => {
  const failing = (error) => [
    attempt("f()", () => {
      throw error;
    }),
  ];
  expect(
    messageOf(failing(new TypeError("a")), [step("f()", threw(new TypeError("b")))]),
  ).toBeUndefined();
  expect(messageOf(failing(new Error("a")), failing(new Error("b")))).toContain("throws Error: a");
});

test("shows an error that is a value without its stack", () =>
  expect(messageOf(new Error("a"), 1)).toMatch(/yours +Error: a$/));
