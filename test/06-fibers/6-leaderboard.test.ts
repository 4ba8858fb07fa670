import fc from "fast-check";
import { beforeEach, test } from "vitest";
import { Machine } from "../../kit/machine/machine.ts";
import * as reference from "../../solutions/06-fibers/6-leaderboard.ts";
import { underRule } from "../support/advice.ts";
import { Faulted, reasonOf, unlessFault, withFault } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { intercept } from "../support/machine-spies.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import {
  type Event,
  RULES,
  whyMisranked,
  whyOthersWait,
  whyStillFaults,
} from "./6-leaderboard.advice.ts";
import { Coroutines } from "../../chapters/06-fibers/3-coroutines.ts";
import * as yours from "../../chapters/06-fibers/6-leaderboard.ts";
import syntax from "../../chapters/06-fibers/6-leaderboard.ts?syntax";

monitorMachines(syntax);
beforeEach(() => underRule(RULES.ranks));

const SCORES = [5, 9, 7, 1, 2, 7, 0, 3, 8, 4];
const RED = [4, 2, 8];
const BLUE = [7, 5, 3];
const EVERYBODY = [...SCORES.keys()];

/** What the latest run did. */
let events: Event[] = [];
let started: unknown[] = [];
let running: number | undefined;
/** The leagues whose requests are inside a call from TypeScript. */
const sorting = new Set<number>();

intercept(Machine.prototype, "call", (proceed, args) => {
  const league = running;
  sorting.add(league);
  const result = proceed(...args);
  sorting.delete(league);
  return result;
});
intercept(Coroutines.prototype, "resume", (proceed, [request, ...rest]) => {
  if (!started.includes(request)) started.push(request);
  running = started.indexOf(request);
  events.push({ kind: "resume", league: running });
  proceed(request, ...rest);
});
intercept(Coroutines.prototype, "leave", (proceed, [outcome]) => {
  const { kind, value: player } = outcome;
  events.push({ kind, league: running, player, isInSort: sorting.has(running) });
  running = undefined;
  proceed(outcome);
});

const rankDirectly = ({ leagues, scores }) =>
  leagues.map((league) => league.toSorted((a, b) => scores[b] - scores[a] || a - b));

function ranked({ rankLeagues }, { leagues, scores }) {
  [events, started, running] = [[], [], undefined];
  sorting.clear();
  const tables = unlessFault(() =>
    rankLeagues(leagues, (player) => {
      events.push({ kind: "ask", league: running, player });
      return scores[player];
    }),
  );
  return tables instanceof Faulted ? [tables] : tables;
}

const describe = ({ leagues, scores }) =>
  `the leagues ${JSON.stringify(leagues)}, and the scores ${JSON.stringify(scores)}`;

const explain = withFault(({ index, yours, expected }, { leagues, scores }) =>
  reasonOf(yours)
    ? reasonOf(yours).includes("TypeScript call") && whyStillFaults(events, leagues)
    : Array.isArray(expected) && whyMisranked(yours, expected, scores, events, index),
);

function expectTables(leagues, scores = SCORES) {
  const input = { leagues, scores };
  expectSame(ranked(yours, input), rankDirectly(input), {
    given: describe(input),
    explain: (difference) => explain(difference, input),
  });
}

test("ranks one league", () => expectTables([RED]));

test("ranks two leagues", () => expectTables([RED, BLUE]));

test("while one league waits for the database, the other goes on", () => {
  underRule(RULES.others);
  ranked(yours, { leagues: [RED, BLUE], scores: SCORES });
  const asked = events.filter(({ kind }) => kind === "ask").map(({ player }) => player);
  const overlaps = (one, other) =>
    asked.findIndex((player) => one.includes(player)) <
    asked.findLastIndex((player) => other.includes(player));
  const yielders = new Set(
    events.filter(({ kind }) => kind === "yield").map(({ league }) => league),
  );
  insist(
    overlaps(RED, BLUE) && overlaps(BLUE, RED) && yielders.size >= 2,
    `Given the leagues [${RED}] and [${BLUE}]\n\nThe database was asked for ${asked.join(", ")}, and ${yielders.size} requests yielded.`,
    { diagnosis: whyOthersWait(events) },
  );
});

test("ranks leagues with ties, shared players and scores of 0", () => {
  expectTables([[5, 2, 1]]);
  expectTables([
    [3, 2],
    [2, 4],
  ]);
  expectTables([RED, BLUE], Array(10).fill(0));
  expectTables([[0, 1, 2], [2, 3, 4], [], [9]]);
});

test("ranks ten players, and ten leagues", () => {
  expectTables([EVERYBODY, EVERYBODY.toReversed()]);
  expectTables(EVERYBODY.map((player) => [player, (player + 3) % 10]));
});

test("ranks any leagues", () =>
  agree({
    inputs: fc.record({
      leagues: fc.array(fc.uniqueArray(fc.nat(9)), { maxLength: 4 }),
      scores: fc.array(fc.nat(5), { minLength: 10, maxLength: 10 }),
    }),
    runs: 15,
    given: describe,
    yours: (input) => ranked(yours, input),
    reference: (input) => ranked(reference, input),
    oracle: rankDirectly,
    explain,
  }));
