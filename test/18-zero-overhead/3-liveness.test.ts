import fc from "fast-check";
import { test } from "vitest";
import { adviseOn, underRule } from "../support/advice.ts";
import { generatorOf, likeV8 } from "../support/like-v8.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { forAll } from "../support/property.ts";
import { TOLD } from "./3-liveness.advice.ts";
import { needsField, passes } from "../../chapters/18-zero-overhead/3-liveness.ts";

const { compiled, expectAny, generator } = likeV8(passes);
const EXACTLY =
  "A field is needed exactly when some path leads from an entry to a reader, with no point on the way that assigns it.";

/** A point, and those that come before it. As in the kit's graphs, one that assigns nothing says "". */
const point = (assigns: string, ...before) => ({ before, isEntry: false, assigns });
const entry = (...before) => ({ before, isEntry: true });
const plain = (...before) => point("", ...before);
const assignment = (...before) => point("$x", ...before);

/** `diagnosis` is for the opposite answer, on a graph that differs little from the last. */
function expectNeed(given: string, readers, expected: boolean, diagnosis?: string): void {
  expectSame(needsField("$x", readers), expected, {
    given: `the field $x, and ${given}`,
    explain: ({ yours }) => (yours === !expected ? diagnosis : TOLD.returnsNothingAtTheEnd),
  });
}

let graph: "has a cycle" | "is deep" | undefined;

adviseOn(({ name, message }) => {
  const overflows = message.startsWith("Maximum call stack");
  if (graph === "is deep" && overflows) {
    return {
      diagnosis: TOLD.recurses,
    };
  }
  if (graph === "has a cycle" && (overflows || name === "Runaway")) {
    return {
      diagnosis: TOLD.doesNotRememberWhereItHasBeen,
    };
  }
});

function onGraphThat(shape: typeof graph, check: () => void): void {
  graph = shape;
  check();
  graph = undefined;
}

test("a reader that is reached from an entry needs a field", () => {
  underRule(EXACTLY);
  expectNeed("entry → reads $x", [plain(entry())], true, TOLD.looksOnlyAtTheReaders);
  expectNeed(
    "entry → log() → log() → reads $x",
    [plain(plain(plain(entry())))],
    true,
    TOLD.looksOnlyOneStepBack,
  );
});

test("an assignment on the way makes that path safe", () => {
  underRule(EXACTLY);
  expectNeed(
    "entry → assigns $x → reads $x",
    [plain(assignment(entry()))],
    false,
    TOLD.neverStopsAtAnAssignment,
  );
  expectNeed("no readers", [], false);
});

test("an assignment to another local does not stop the search", () => {
  underRule(EXACTLY);
  expectNeed(
    "entry → assigns $y → reads $x",
    [plain(point("$y", entry()))],
    true,
    TOLD.stopsAtAnyAssignment,
  );
});

test("a statement reads before it assigns", () => {
  underRule("The reader's own assignment comes too late to count.");
  expectNeed(
    "entry → $x = $x + 1",
    [assignment(entry())],
    true,
    TOLD.letsAReadersOwnAssignmentCount,
  );
});

test("one path without an assignment is enough", () => {
  underRule(EXACTLY);
  const paths = () => [assignment(entry()), plain(entry())];
  const diagnosis = TOLD.followsOnlyOneWayBack;
  for (const before of [paths(), paths().reverse()]) {
    expectNeed(
      "two ways to the reader, of which one assigns $x",
      [plain(...before)],
      true,
      diagnosis,
    );
  }
  for (const before of [paths(), paths().reverse()]) {
    expectNeed(
      "two ways that join ahead of the reader, of which one assigns $x",
      [plain(plain(...before))],
      true,
      diagnosis,
    );
  }
});

test("one reader is enough", () => {
  underRule(EXACTLY);
  const readers = () => [plain(assignment(entry())), plain(entry())];
  for (const all of [readers(), readers().reverse()]) {
    expectNeed(
      "two readers, of which one follows an assignment",
      all,
      true,
      TOLD.triesOnlyTheFirstReader,
    );
  }
});

test("an entry is a point that says so", () => {
  underRule("An entry is a point that `isEntry`, whatever comes before it.");
  expectNeed(
    "assigns $x → entry → reads $x",
    [plain(entry(assignment(entry())))],
    true,
    TOLD.takesOnlyTheStartForAnEntry,
  );
  expectNeed("a reader that nothing leads to", [plain(plain())], false);
});

test("each question is answered afresh", () => {
  underRule("The kit asks about each field in turn, on the same graph.");
  const start = plain(plain(entry()));
  const first = needsField("$y", [plain(start)]);
  insist(start.before.length === 1, "After one search, a point's `before` has changed.");
  expectNeed(
    `a graph on which you have just said ${first} for $y`,
    [plain(start)],
    true,
    TOLD.remembersPointsBetweenCalls,
  );
});

test("the search ends, though the graph has cycles", () => {
  underRule("The graph has cycles, and a point may lie on many paths.");
  onGraphThat("has a cycle", () => {
    for (const [way, expected] of [
      [assignment(entry()), false],
      [plain(entry()), true],
    ] as const) {
      const top = plain();
      top.before.push(plain(top), way, plain(top));
      expectNeed(
        `a loop ahead of the reader, ${expected ? "with no" : "after an"} assignment`,
        [plain(top)],
        expected,
        TOLD.answersOnMeetingAPointAgain,
      );
    }
  });
  underRule("A point may lie on very many paths, so a search can afford to visit it only once.");
  let last = assignment(entry());
  for (let at = 0; at < 40; at++) last = plain(plain(last), plain(last));
  expectSame(needsField("$x", [last]), false, { given: "an assignment, and then forty ifs" });
});

test("a path may be longer than the stack is deep", () => {
  underRule("The graph has paths of any length.");
  onGraphThat("is deep", () => {
    let last: object = entry();
    for (let at = 0; at < 30_000; at++) last = plain(last);
    expectNeed("30,000 points in a row", [last], true);
  });
});

test("any graph gets the answer that going forwards gives", () => {
  const kinds = fc.constantFrom("entry", "assigns", "reads", "reads and assigns", "other");
  const inputs = fc.array(fc.tuple(kinds, fc.array(fc.nat(6), { maxLength: 2 })), {
    minLength: 1,
    maxLength: 7,
  });
  const given = (rows) =>
    rows
      .map(([kind, before], at) => `${at}: ${kind}, after [${before.map((n) => n % rows.length)}]`)
      .join("\n");
  return forAll({ inputs, given, runs: 60, rule: EXACTLY }, (rows) => {
    const points = rows.map(([kind]) =>
      kind === "entry" ? entry() : point(kind.endsWith("assigns") ? "$x" : ""),
    );
    for (const [at, [, before]] of rows.entries())
      points[at].before.push(...before.map((n) => points[n % rows.length]));
    const readers = points.filter((_, at) => rows[at][0].startsWith("reads"));
    const stale = new Set(points.filter(({ isEntry }) => isEntry));
    for (const from of stale) {
      for (const to of from.assigns ? [] : points) if (to.before.includes(from)) stale.add(to);
    }
    const expected = readers.some((reader) => stale.has(reader));
    expectSame(needsField("$x", readers), expected);
  });
});

test("a frame has only the locals that cross a pause", () => {
  underRule("A frame needs only the variables that are live where the machine is entered.");
  for (const [lines, expected] of [
    [["const x = 1, y = 2;", "yield y;", "log(x);"], "x"],
    [["for (let i = 0; i < 2; i++) { const x = i; yield x; }"], "i"],
    [["yield 0;", "yield (() => a)();"], "a"],
  ] as const) {
    const source = generatorOf([...lines]);
    const fields = new Set(compiled(source).match(/(?<=this\.\$)\w+/g));
    expectSame([...fields].sort().join(", "), expected, {
      given: `${source}\n// Which locals are in the frame?`,
    });
    generator(source)();
  }
});

test("any generator still does what it does under V8", () => expectAny("iteration"));
