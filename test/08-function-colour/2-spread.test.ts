import { test } from "vitest";
import * as reference from "../../solutions/08-function-colour/2-spread.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { phrase, show } from "../support/steps.ts";
import {
  BYSTANDER,
  explainTurned,
  INHERITED,
  LEFT_OVER,
  PART_OF_A_NAME,
  RULES,
  TWO_ROUTES,
} from "./2-spread.advice.ts";
import { changes, describeChange, programOf, turnedByTheEngine } from "./call-graphs.ts";
import * as yours from "../../chapters/08-function-colour/2-spread.ts";

let isOnCycle = false;
adviseOn(({ name, message }) => {
  const isEndless = name === "Runaway" || message.startsWith("Maximum call stack");
  const diagnosis =
    "You take up a function each time that it is reached, so a cycle never ends. Skip any that has turned already.";
  return isEndless && isOnCycle && { diagnosis };
});

const listed = (names) => phrase(names.join(", ") || "(none)");

/** Every Set so far, the latest last. */
const returned = [];
const isReused = () => returned.indexOf(returned.at(-1)) < returned.length - 1;

function turnedBy({ mustTurnAsync }, { program, changed }) {
  const copy = structuredClone(program);
  const turned = mustTurnAsync(copy, changed);
  const rule = RULES.result;
  insist(turned instanceof Set, `mustTurnAsync returned ${show(turned)}.`, {
    rule,
    diagnosis: Array.isArray(turned) && "That is an array. Make a Set of it.",
  });
  returned.push(turned);
  insist(
    [...turned].every((name) => typeof name === "string"),
    `Your Set is ${show(turned)}.`,
    {
      rule,
      diagnosis: "It holds something other than names. Add each function's `name`.",
    },
  );
  insist(show(copy) === show(program), "mustTurnAsync changed the program that it was given.", {
    rule,
    diagnosis: copy.some(({ name, isAsync }) => isAsync && turned.has(name))
      ? "You set isAsync on the functions themselves. Keep track of them in your Set."
      : "You reordered or emptied one of its lists. Work on a copy.",
  });
  return [...turned].sort();
}

/** `cause` is given only to an answer that is right for the `simpler` lines. */
function expectTurned(lines, changed, names, rule, { cause, simpler }: any = {}) {
  underRule(rule);
  const change = { program: programOf(...lines), changed };
  const turned = turnedBy(yours, change);
  expectSame(listed(turned), listed(names), {
    given: describeChange(change),
    explain() {
      if (isReused()) return LEFT_OVER;
      if (!cause) return explainTurned(change, turned, names);
      const other = { program: programOf(...simpler), changed };
      return `${turnedBy(yours, other)}` === `${turnedByTheEngine(other)}` && cause;
    },
  });
}

test("the changed function turns, and what it calls does not", () =>
  expectTurned(["load needs parse", "parse"], "load", ["load"], RULES.callers));

test("so does every function that needs it", () => {
  expectTurned(
    ["read", "edit needs read", "view needs read", "quit"],
    "read",
    ["edit", "read", "view"],
    RULES.callers,
  );
  expectTurned(["load", "log", "edit needs log load"], "load", ["edit", "load"], RULES.callers);
});

test("colour climbs any number of calls, in any order of declaration", () => {
  const lines = ["load", "row needs load", "page needs row", "main needs page", "start needs main"];
  const names = ["load", "main", "page", "row", "start"];
  expectTurned(lines, "load", names, RULES.callers);
  expectTurned(lines.toReversed(), "load", names, RULES.recursion);
});

test("a function that has no part in it changes nothing", () => {
  const chain = ["main needs page", "page needs row", "row needs load", "load"];
  const names = ["load", "main", "page", "row"];
  for (const lines of [
    [...chain, "quit"],
    ["quit", ...chain],
  ]) {
    expectTurned(lines, "load", names, RULES.callers, { cause: BYSTANDER, simpler: chain });
  }
});

test("a caller that is reached twice does not hide the next", () => {
  const lines = [
    "load",
    "row needs load",
    "page needs load row",
    "menu needs load",
    "tab needs row",
  ];
  expectTurned(lines, "load", ["load", "menu", "page", "row", "tab"], RULES.callers, {
    cause: TWO_ROUTES,
    simpler: lines.with(2, "page needs load"),
  });
});

test("a call whose result is not needed stops it", () => {
  expectTurned(["main needs click", "click starts save", "save"], "save", ["save"], RULES.starts);
  expectTurned(["save", "click needs save starts save"], "save", ["click", "save"], RULES.callers);
});

test("a function that is async already is left out", () => {
  const lines = ["load", "async main needs load", "view needs load", "hover starts main"];
  expectTurned(lines, "load", ["load", "view"], RULES.already);
  expectTurned(lines, "main", [], RULES.already);
});

test("copes with recursion", () => {
  isOnCycle = true;
  const lines = ["value needs list token", "list needs value list", "token"];
  expectTurned(lines, "token", ["list", "token", "value"], RULES.recursion);
  isOnCycle = false;
});

test("a function can have any name", () => {
  const calling = (name) => ["load", `${name} needs load`, `main needs ${name}`];
  expectTurned(calling("toString"), "load", ["load", "main", "toString"], RULES.callers, {
    cause: INHERITED,
    simpler: calling("format"),
  });
  const beside = (name) => ["load", name, `main needs ${name}`];
  expectTurned(beside("loadAll"), "load", ["load"], RULES.callers, {
    cause: PART_OF_A_NAME,
    simpler: beside("format"),
  });
});

test("turns just the functions that the engine would reject, in any program", () =>
  agree({
    inputs: changes,
    runs: 30,
    rule: RULES.callers,
    given: describeChange,
    yours: (change) => listed(turnedBy(yours, change)),
    reference: (change) => listed(turnedBy(reference, change)),
    oracle: (change) => listed(turnedByTheEngine(change)),
  }));
