import { beforeEach, test } from "vitest";
import * as reference from "../../solutions/03-generators/3-pending.ts";
import { underRule } from "../support/advice.ts";
import { generatorCalls, NEXT, nexts } from "../support/generator-calls.ts";
import { forbidGenerators } from "../support/rules.ts";
import { Slips } from "../support/slips.ts";
import { explainTransaction } from "./3-pending.advice.ts";
import { Judge } from "./native.ts";
import { FALSY_STOPS } from "./protocol.advice.ts";
import * as yours from "../../chapters/03-generators/3-pending.ts";
import syntax from "../../chapters/03-generators/3-pending.ts?syntax";

const RETURN = ["return", "enough"];
const THROW = ["throw", "oops"];

function* transaction(statement) {
  yield "BEGIN";
  try {
    yield statement;
  } catch (error) {
    yield "ROLLBACK";
    throw error;
  } finally {
    yield "END";
  }
  return "saved";
}

beforeEach(() =>
  underRule("Transaction answers every call as the generator in its comment would."),
);

const slips = new Slips(syntax, "Transaction");
const judge = new Judge<string>(yours, {
  machineOf:
    ({ Transaction }, statement) =>
    () =>
      new Transaction(statement),
  nativeOf: (statement) => () => transaction(statement),
  describe: (statement) => (statement === "INSERT" ? "" : `the statement "${statement}"`),
  explain: (scene, statement) => explainTransaction(scene, statement, slips),
  slips: () => slips,
});
const expectCalls = (calls) => judge.expect("INSERT", calls);

test("runs to the end when nothing goes wrong", () => expectCalls(nexts(5)));

test("a stop before the try skips the finally", () => {
  expectCalls([NEXT, RETURN]);
  expectCalls([NEXT, THROW]);
});

test("a return skips the catch, and waits while the finally yields", () =>
  expectCalls([...nexts(2), RETURN, NEXT]));

test("an error waits through both the catch and the finally", () =>
  expectCalls([...nexts(2), THROW, NEXT, NEXT]));

test("a stop inside the catch still runs the finally", () => {
  expectCalls([...nexts(2), THROW, RETURN, NEXT]);
  expectCalls([...nexts(2), THROW, ["throw", "worse"], NEXT]);
});

test("a stop inside the finally replaces whatever was pending", () => {
  for (const wayIn of [[RETURN], [THROW, NEXT], [NEXT], [THROW, RETURN]]) {
    expectCalls([...nexts(2), ...wayIn, ["throw", "newer"]]);
    expectCalls([...nexts(2), ...wayIn, ["return", "newer"]]);
  }
});

test("undefined can be returned or thrown like any other value", () => {
  for (const wayIn of [[], [NEXT], [NEXT, THROW], [NEXT, NEXT], [NEXT, RETURN]])
    for (const stop of FALSY_STOPS) expectCalls([NEXT, ...wayIn, stop, NEXT, NEXT]);
});

test("the statement can be any text", () => {
  for (const statement of ["DELETE", "BEGIN", "ROLLBACK", "END", ""]) {
    judge.expect(statement, nexts(4));
    judge.expect(statement, [...nexts(2), THROW, NEXT, NEXT]);
  }
});

test("two transactions never disturb each other", () =>
  judge.expectIndependent(
    ["INSERT", "DELETE"],
    [
      [...nexts(2), THROW, NEXT, NEXT],
      [...nexts(2), ["throw", "other"], RETURN, NEXT],
    ],
  ));

test("uses no generator", () => forbidGenerators(syntax));

test("behaves as the native generator does under any calls", () =>
  judge.agree(reference, {
    inputs: generatorCalls("enough", 6).map((calls) => ({ input: "INSERT", calls })),
  }));
