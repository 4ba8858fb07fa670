import fc from "fast-check";
import { beforeEach, test } from "vitest";
import * as reference from "../../solutions/03-generators/7-report.ts";
import { underRule } from "../support/advice.ts";
import { generatorCalls, nexts } from "../support/generator-calls.ts";
import { forbidGenerators } from "../support/rules.ts";
import { Slips } from "../support/slips.ts";
import { Judge } from "./native.ts";
import { explainStop } from "./protocol.advice.ts";
import { type Scene, timesOf } from "./scene.ts";
import * as yours from "../../chapters/03-generators/7-report.ts";
import syntax from "../../chapters/03-generators/7-report.ts?syntax";

function* report(pool, rows) {
  yield "Sales";
  pool.acquire();
  try {
    yield "item";
    for (const row of rows) yield row;
  } finally {
    pool.release();
  }
  yield `${rows.length} in all`;
}

/** `fails` is what the pool does and then throws. */
function poolOf(note, fails) {
  const method = (effect) => () => {
    note(effect);
    if (effect === fails) throw "no database";
  };
  return { acquire: method("acquires"), release: method("releases") };
}

beforeEach(() =>
  underRule("Report acquires and releases its connection just when the body in its comment would."),
);

function explainExtraRelease({ method, yours, earlier }: Scene) {
  if (timesOf(yours, "releases") > 1) return "One call releases the connection twice.";
  if (!earlier.some((call) => timesOf(call, "acquires")) && !timesOf(yours, "acquires"))
    return "It releases a connection that it has not acquired. The title is yielded before the try.";
  if (earlier.some((call) => timesOf(call, "releases")))
    return "It releases the connection a second time. The total is yielded after the finally has run.";
  return (
    method === "next" &&
    "It releases the connection while the body is only paused inside the try, and the rows still need it."
  );
}

function explainLeak({ method, earlier }: Scene) {
  if (method === "next")
    return "A report that is read to the end no longer releases its connection before the total.";
  // A return is always tried first, so it has worked here.
  if (method === "throw")
    return "A return here releases the connection, but a throw does not. A finally runs for both.";
  // A leak at the headings is the fault that the reader is hunting.
  return (
    earlier.length > 2 &&
    "A stop among the rows no longer releases the connection. The fix has to keep that, as well."
  );
}

function explain(scene: Scene) {
  const { expected, yours, method } = scene;
  if (yours.kind === "crashes" || yours.kind === "runs away") return undefined;
  const extra = (effect) => timesOf(yours, effect) - timesOf(expected, effect);
  if (expected.value === "no database")
    return extra("releases") > 0
      ? "An error from the pool leads to a release. Neither acquire() nor the finally is inside the try."
      : yours.kind !== "throws" && "The pool's error is swallowed. Nothing in the body catches it.";
  if (extra("acquires") !== 0)
    return "The connection is now acquired at another point than in the body. That was not the fault: it belongs just after the title.";
  if (extra("releases") > 0) return explainExtraRelease(scene);
  if (method !== "next" && yours.kind === "yields") return explainStop(scene);
  return extra("releases") < 0 ? explainLeak(scene) : explainStop(scene);
}

const judgeOf = (fails?: string) =>
  new Judge<string[]>(yours, {
    machineOf:
      ({ Report }, rows) =>
      (note) =>
        new Report(poolOf(note, fails), rows),
    nativeOf: (rows) => (note) => report(poolOf(note, fails), rows),
    describe: (rows) =>
      `the rows ${JSON.stringify(rows)}${fails ? `, and a pool that throws as it ${fails}` : ""}`,
    explain,
    slips: () => new Slips(syntax, "Report"),
  });

const judge = judgeOf();

const ROWS = ["tea", "jam"];

function expectStopsAfter(rows, lines) {
  for (const stop of [["return"], ["throw", "oops"]]) judge.expect(rows, [...nexts(lines), stop]);
}

test("releases the connection when read to the end", () => {
  judge.expect(ROWS, nexts(7));
  judge.expect([], nexts(4));
});

test("releases the connection when stopped among the rows", () => {
  expectStopsAfter(ROWS, 3);
  expectStopsAfter(ROWS, 4);
});

test("releases nothing when it holds nothing", () => {
  expectStopsAfter(ROWS, 1);
  expectStopsAfter(ROWS, 5);
  expectStopsAfter([], 3);
});

test("releases what it acquired, wherever it is stopped", () => {
  expectStopsAfter(ROWS, 2);
  expectStopsAfter([], 2);
});

test("an error from the pool releases nothing more", () => {
  judgeOf("acquires").expect(ROWS, [...nexts(2), ["return"]]);
  judgeOf("releases").expect([], [...nexts(3), ["return"]]);
  judgeOf("releases").expect(ROWS, [...nexts(2), ["return"]]);
});

test("two reports never disturb each other", () =>
  judge.expectIndependent([ROWS, ROWS], Array(2).fill([...nexts(2), ["return"]])));

test("uses no generator", () => forbidGenerators(syntax));

test("behaves as the native generator does under any calls", () =>
  judge.agree(reference, {
    inputs: fc.record({ input: fc.subarray(ROWS), calls: generatorCalls(undefined, 7) }),
    runs: 25,
  }));
