import { test } from "vitest";
import * as reference from "../../solutions/05-stack-copying/3-scheduler.ts";
import { underRule } from "../support/advice.ts";
import { likeNative, taskPrograms } from "../support/guest-programs.ts";
import { withGiven } from "../support/guest-spies.ts";
import { dedent, expectPrints, printedBy } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { RULES, withWatchedScheduler } from "./watched-scheduler.ts";
import { Switcher } from "../../chapters/05-stack-copying/2-switch.ts";
import * as yours from "../../chapters/05-stack-copying/3-scheduler.ts";

monitorMachines();

function expectRun(source, lines, rule, { inAnyOrder = false, ...wording } = {}) {
  underRule(rule);
  const equip = withWatchedScheduler(yours, Switcher, { inAnyOrder });
  withGiven(dedent(source), () => expectPrints(equip, source, lines, wording));
}

const explainIdle = ({ yours }) =>
  yours.text === "next"
    ? "With no task waiting, next left ax alone, so the guest got what it last worked out."
    : yours.text &&
      `With no task waiting, next put ${yours.text} in ax, so main would loop for ever.`;

test("with no tasks, next returns 0", () =>
  expectRun("function main() { print(next()); }", ["0"], RULES.none, { explain: explainIdle }));

test("a task runs when next is called, and not before", () =>
  expectRun(
    `
    function greet(name) { print("hello", name); }
    function main() {
      spawn(greet, "foo"); print("spawned");
      print(next());
      print(next());
    }`,
    ["spawned", "hello foo", "1", "0"],
    RULES.next,
    { explain: (difference) => difference.index === 3 && explainIdle(difference) },
  ));

test("every task that is spawned gets a turn", () =>
  expectRun(
    `
    function work(n) { print("a turn"); }
    function rest(n) { print("a turn"); }
    function main() {
      spawn(work, 1); spawn(work, 2); spawn(rest, 1);
      while (next()) {}
    }`,
    Array(3).fill("a turn"),
    RULES.spawn,
    { inAnyOrder: true },
  ));

test("a task that yields gets another turn", () =>
  expectRun(
    `
    function task() { print("first"); yield(); print("second"); }
    function main() { spawn(task); next(); print("between"); next(); }`,
    ["first", "between", "second"],
    RULES.yield,
  ));

test("foo and bar take turns, as they do in C", () =>
  expectRun(
    `
    function count(name) {
      for (let i = 0; i < 3; i++) { print(name, i); yield(); }
    }
    function main() {
      spawn(count, "foo"); spawn(count, "bar");
      while (next()) {}
    }`,
    recording("05-stack-copying/witnesses/round-robin"),
    RULES.next,
    { expectedFrom: "C" },
  ));

test("a task that finishes early leaves the others in order", () =>
  expectRun(
    `
    function count(to) {
      for (let i = 1; i <= to; i++) { print(i, "of", to); yield(); }
    }
    function main() {
      spawn(count, 2); spawn(count, 0); spawn(count, 3);
      while (next()) {}
    }`,
    ["1 of 2", "1 of 3", "2 of 2", "2 of 3", "3 of 3"],
    RULES.next,
  ));

test("a task can spawn another, which waits its turn", () =>
  expectRun(
    `
    function say(word) { print(word); }
    function parent() {
      spawn(say, "child"); print("parent");
      yield(); print("parent again");
    }
    function main() {
      spawn(parent); spawn(say, "other");
      while (next()) {}
    }`,
    ["parent", "other", "child", "parent again"],
    RULES.spawn,
  ));

test("a new task waits behind one that has yielded", () =>
  expectRun(
    `
    function twice(name) { print(name); yield(); print(name); }
    function main() {
      spawn(twice, "old"); next(); spawn(twice, "new");
      while (next()) {}
    }`,
    ["old", "old", "new", "new"],
    RULES.spawn,
  ));

test("a task can be spawned after the queue has run dry", () =>
  expectRun(
    `
    function say(word) { print(word); }
    function main() {
      spawn(say, "early"); while (next()) {}
      spawn(say, "late"); while (next()) {}
    }`,
    ["early", "late"],
    RULES.spawn,
  ));

test("two spawns of the very same call are two tasks", () =>
  expectPrints(
    yours.withScheduler,
    `
    function say(word) { print(word); }
    function main() { spawn(say, "hi"); spawn(say, "hi"); while (next()) {} }`,
    ["hi", "hi"],
    {
      rule: RULES.spawn,
      explain: ({ index }) =>
        index === 1 &&
        "You tell tasks apart by their entry and argument, which two can share. Each spawn makes a new one.",
    },
  ));

test("each Scheduler has a queue of its own", () => {
  underRule(RULES.none);
  const task = 'function task() { print("a task from another machine"); }\n';
  printedBy(yours.withScheduler, `${task}function main() { spawn(task); }`);
  expectPrints(yours.withScheduler, `${task}function main() { print(next()); }`, ["0"], {
    given: "a task that is spawned on one machine, and next() on another",
    explain: () => "All your Schedulers share one queue. Keep it in a field of the instance.",
  });
});

test("tasks take turns as native generators do, in any program", () =>
  agree({
    inputs: taskPrograms({ spawning: true }),
    ...likeNative(yours.withScheduler, reference.withScheduler, "", { rule: RULES.next }),
  }));
