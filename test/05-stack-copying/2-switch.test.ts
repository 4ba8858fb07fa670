import { test } from "vitest";
import * as reference from "../../solutions/05-stack-copying/2-switch.ts";
import { GUEST_SCHEDULER, likeNative, taskPrograms } from "../support/guest-programs.ts";
import { expectFault, expectPrints } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { agree } from "../support/property.ts";
import * as yours from "../../chapters/05-stack-copying/2-switch.ts";

monitorMachines();

const expectRun = (source, lines, explain?) =>
  expectPrints(yours.withTasks, source, lines, { explain });

test("a new task runs with its argument, and then the scheduler carries on", () =>
  expectRun(
    `
    function greet(name) { print("hello", name); }
    function main() {
      let t = create(greet, "foo");
      print(resume(t), finished(t));
    }`,
    ["hello foo", "1 1"],
    ({ index }) =>
      index === 0
        ? "A function starts with sp at its return address, and its argument just above."
        : "It returns to #exit, and #finish must mark it and make resume(t) return 1.",
  ));

test("a yield goes back to the scheduler", () =>
  expectRun(
    `
    function task() { print("before"); yield(); print("after"); }
    function main() {
      let t = create(task);
      print(resume(t), finished(t));
    }`,
    ["before", "1 0"],
    "Capture the scheduler's registers before you change any of them.",
  ));

test("a task carries on where it yielded, at any depth", () =>
  expectRun(
    `
    function dive(n) { if (n) return n + dive(n - 1); return yield(); }
    function task(n) { print(dive(n)); }
    function main() {
      let t = create(task, 3);
      resume(t); print("between"); resume(t);
    }`,
    ["between", "6"],
    "The yield returns 0. Is `running` up to date, and does the slice reach the argument?",
  ));

test("a task's base stays where it began, wherever it is resumed from", () =>
  expectRun(
    `
    function task() { yield(); yield(); print("done"); }
    function deep(t) { resume(t); }
    function main() { let t = create(task); deep(t); resume(t); deep(t); }`,
    ["done"],
    "A slice never moves, so set `base` only when the task starts.",
  ));

test("the scheduler's variables are not part of a task", () =>
  expectRun(
    `
    function task() { yield(); yield(); }
    function main() {
      let t = create(task); register turns = 0; let total = 0;
      while (!finished(t)) { turns++; total += 10; resume(t); }
      print(turns, total);
    }`,
    ["3 30"],
    "The slice ends at the task's base, and the scheduler's place is new at every resume.",
  ));

test("two tasks share the stack without meeting", () =>
  expectRun(
    `
    function task(n) { register m = 2 * n; yield(); print(n, m); }
    function main() {
      let a = create(task, 1); let b = create(task, 5);
      resume(a); resume(b); resume(a); resume(b);
    }`,
    ["1 2", "5 10"],
    "Each task keeps its own snapshot, and `running` is empty whenever the scheduler runs.",
  ));

test("a task that outgrows the switcher's buffer is a fault", () =>
  expectFault(
    (machine) => yours.withTasks(machine, 40),
    `
    function task() { let big[20]; yield(); }
    function main() { resume(create(task)); }`,
    /(?<!\d)40(?!\d)/,
    "This switcher's bufferBytes is 40.",
  ));

test("a task's base is the scheduler's sp when it starts", () => {
  const source = `
    function task() { yield(); }
    function helper(t) { resume(t); }
    function main() { let t = create(task); resume(t); helper(t); }`;
  expectFault(yours.withTasks, source, /would overwrite/, "Set task.base when you start it.");
});

test("only a task can yield, only the scheduler can resume, and no task runs twice", () => {
  const explain = "Are `running` and `finished` up to date after every switch?";
  const expectRefusal = (task, main, reason) => {
    const source = `function task(self) { ${task} }\nfunction main() { ${main} }`;
    expectFault(yours.withTasks, source, reason, explain);
  };
  expectRefusal("", "resume(create(task)); yield();", /only a task/);
  expectRefusal("resume(create(task));", "resume(create(task));", /only the scheduler/);
  expectRefusal("", "let t = create(task); resume(t); resume(t);", /finished/);
});

test("tasks behave as native generators do, in any program", () =>
  agree({
    inputs: taskPrograms(),
    ...likeNative(yours.withTasks, reference.withTasks, GUEST_SCHEDULER),
  }));
