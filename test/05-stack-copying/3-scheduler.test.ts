import { test } from "vitest";
import * as reference from "../../solutions/05-stack-copying/3-scheduler.ts";
import { likeNative, taskPrograms } from "../support/guest-programs.ts";
import { expectPrints } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import * as yours from "../../chapters/05-stack-copying/3-scheduler.ts";

monitorMachines();

const expectRun = (source, lines, explain?, expectedFrom?) =>
  expectPrints(yours.withScheduler, source, lines, { explain, expectedFrom });

test("with no tasks, next returns 0", () =>
  expectRun(
    "function main() { print(next()); }",
    ["0"],
    "The guest takes whatever is in machine.ax as the result, so set it.",
  ));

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
    ({ index }) =>
      index < 3
        ? "spawn only queues the task. next takes it off the queue, and resumes it."
        : "A task that has finished must not be in the queue.",
  ));

test("a task that yields gets another turn", () =>
  expectRun(
    `
    function task() { print("first"); yield(); print("second"); }
    function main() { spawn(task); next(); print("between"); next(); }`,
    ["first", "between", "second"],
    "yield must queue the task and switch away. After the switch, nobody is `running`.",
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
    "Tasks join at one end of the queue, and leave from the other.",
    "C",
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
    "The child joins the queue when it is spawned, and the parent only when it yields.",
  ));

test("tasks take turns as native generators do, in any program", () =>
  agree({
    inputs: taskPrograms({ spawning: true }),
    ...likeNative(yours.withScheduler, reference.withScheduler),
  }));
