import { test } from "vitest";
import { coAwait } from "../../kit/cpp/keywords.ts";
import * as referenceMutexes from "../../solutions/16-channels/2-mutex.ts";
import * as referenceTasks from "../14-tasks/reference.ts";
import { underRule } from "../support/advice.ts";
import { expectSame } from "../support/mismatch.ts";
import { agree, forAll } from "../support/property.ts";
import { adviseOnRawErrors, forbidQuietSlips } from "../support/runtime/body-slips.ts";
import { expectStrayRefused } from "../support/runtime/newcomers.ts";
import { STUCK, sceneOf } from "../support/runtime/scene.ts";
import { keepTidy } from "../support/runtime/tidy.ts";
import { GHOST, RULES, UNDOES_TOO_MUCH } from "./2-mutex.advice.ts";
import { describeScript, playByNumbers, playOn, scripts } from "./mutex-scripts.ts";
import * as executors from "../../chapters/14-tasks/2-executor.ts";
import { task, taskOf } from "../../chapters/14-tasks/4-event-loop.ts";
import { Mutex } from "../../chapters/16-channels/2-mutex.ts";
import syntax from "../../chapters/16-channels/2-mutex.ts?syntax";

keepTidy();
forbidQuietSlips(syntax);
adviseOnRawErrors([
  [
    /^Used the promise of a coroutine that has been destroyed/,
    { rule: RULES.cancel, diagnosis: GHOST },
  ],
  [
    /of undefined \(reading '(promise|task)'\)/,
    {
      diagnosis:
        "You wake or look at a task that is not there. When the holder leaves, the line may be empty.",
    },
  ],
]);

const reference = { ...referenceTasks, ...referenceMutexes };
const runtime = { ...executors, task, taskOf, Mutex };

/** Each example is a script, with commas between its moves. */
const expectPlay = (rule: string, examples: string[], options = {}) =>
  forAll(
    {
      inputs: scripts,
      examples: examples.map((moves) => moves.split(", ")),
      runs: 0,
      given: describeScript,
      rule,
    },
    (script) => expectSame(playOn(runtime, options)(script), playByNumbers(script)),
  );

test("a free mutex is taken with no suspension", () => expectPlay(RULES.free, ["ask"]));

test("two mutexes never disturb each other", () => {
  underRule(RULES.free);
  const { executor, actor, note, settle, expectOnly } = sceneOf(runtime);
  for (const name of ["a", "b"]) {
    const holder = actor(name, function* () {
      yield* coAwait(new Mutex().lock());
      note(`${name} has its mutex`);
    });
    executor.spawn(holder);
  }
  settle();
  expectOnly(/has its/, ["0 ms: a has its mutex", "0 ms: b has its mutex"], {
    given: "two tasks, each of which locks a new mutex",
    causes: {
      "(nothing more)":
        "The line or the holder is static, or outside the class, so every mutex shares it. Make it a field.",
    },
  });
});

// With its awaiter spared, the holder cannot have let go by mistake, which is the next test's fault.
test("a task waits while another holds the mutex", () =>
  expectPlay(RULES.turn, ["ask, ask"], { sparesAwaiters: true }));

test("the holder keeps the mutex when its await is over", () =>
  expectPlay(RULES.turn, ["ask, ask"]));

test("destroying the guard frees the mutex, or passes it on", () =>
  expectPlay(RULES.guard, ["ask, unlock 0, ask", "ask, ask, unlock 0"]));

test("tasks have the mutex one at a time, in the order in which they asked", () =>
  expectPlay(RULES.turn, ["ask, ask, ask, unlock 0, run, unlock 1, run, unlock 2, ask"]));

test("nobody can barge in between one holder and the next", () =>
  expectPlay(RULES.turn, ["ask, ask, unlock 0, ask, run, ask, unlock 1"]));

test("a cancelled waiter gives up its place", () =>
  expectPlay(RULES.cancel, [
    "ask, ask, ask, cancel 1, run, unlock 0",
    "ask, ask, ask, cancel 2, run, unlock 0, run, unlock 1, ask",
    "ask, ask, cancel 1, ask",
  ]));

test("a waiter that is cancelled when its turn has come passes the turn on", () =>
  expectPlay(RULES.cancel, [
    "ask, ask, ask, ask, unlock 0, cancel 1",
    "ask, ask, unlock 0, cancel 1, ask",
  ]));

test("destroying a guard again does nothing", () =>
  expectPlay(RULES.guard, [
    "ask, ask, ask, unlock 0, run, unlock 0",
    "ask, unlock 0, ask, unlock 0, ask",
  ]));

test("a waiter's holder is the task whose turn it is", () =>
  expectPlay(RULES.holder, ["ask, ask, ask, ask, unlock 0, run, unlock 1, cancel 2"], {
    checksHolders: true,
  }));

test("a task's old guard does not free its new turn", () => {
  underRule(RULES.guard);
  const { actor, note, watch, finish, expectOnly } = sceneOf(runtime);
  const mutex = new Mutex();
  const twice = actor("a", function* () {
    const old: any = yield* coAwait(mutex.lock());
    old.destroy();
    const guard: any = yield* coAwait(mutex.lock());
    old.destroy();
    yield* coAwait(executors.sleep(10));
    guard.destroy();
  });
  const other = actor("b", function* () {
    yield* coAwait(mutex.lock());
    note("b has it");
  });
  watch(twice);
  watch(other);
  finish();
  expectOnly(/has it/, ["10 ms: b has it"], {
    given: "a task that locks, unlocks, locks for 10 ms, and destroys its first guard again",
    causes: {
      "0 ms: b":
        "Your guard goes by which task holds the mutex, and this task holds it again. Give each call of lock a place or a flag of its own.",
    },
  });
});

/** Holds the mutex for 10 ms. */
const user = task(function* (lock) {
  const guard: any = yield* coAwait(lock);
  yield* coAwait(executors.sleep(10));
  guard.destroy();
});

test("a lock does nothing until it is awaited", () => {
  underRule("A task asks for the mutex when its await begins, and finds the mutex as it is then.");
  const { executor, watch, settle, finish, expectOnly } = sceneOf(runtime);
  const mutex = new Mutex();
  const [, second, first] = [mutex.lock(), mutex.lock(), mutex.lock()];
  watch(user(first), "first");
  watch(user(second), "second");
  settle();
  finish();
  const early =
    "You take the mutex, join its line or decide whether to wait when lock() is called. Do that in awaitSuspend, since the await may come later, or never.";
  expectOnly(/first|second/, ["10 ms: first: undefined", "20 ms: second: undefined"], {
    given: "three calls of lock(), of which the third is awaited, and then the second",
    causes: { [STUCK]: early, "10 ms: second": early },
  });
  executor.destroy();
});

test("a task that locks twice waits for itself, and a snapshot says so", () => {
  underRule("Any task that finds the mutex held waits, with the reason `${name}, held by`.");
  const { executor, actor, settle } = sceneOf(runtime);
  const mutex = new Mutex("the door");
  const twice = actor("a", function* () {
    yield* coAwait(mutex.lock());
    yield* coAwait(mutex.lock());
  });
  executor.spawn(twice);
  settle();
  const [waiting] = executor.snapshot().waiting;
  executor.destroy();
  expectSame(
    waiting,
    { task: "a", reason: "the door, held by", tasks: ["a"] },
    {
      explain: ({ yours }) => {
        if (!yours)
          return "You go by which task is asking, and so take its second lock for its first. Each call of lock needs a turn of its own.";
        return (
          yours.reason !== "the door, held by" &&
          "Your awaiter's reason should be the mutex's name and \", held by\". The report adds who."
        );
      },
    },
  );
});

test("only a task on an executor can lock", () => {
  underRule(
    "A coroutine that has no executor is refused, by executorOf, even if the mutex is free.",
  );
  const mutex = new Mutex();
  expectStrayRefused(runtime, mutex.lock());
  sceneOf(runtime)
    .run(
      task(function* () {
        yield* coAwait(mutex.lock());
      })(),
    )
    .expect(["0 ms: the result: undefined"], {
      given: "a task that locks after another has been refused",
      causes: {
        [STUCK]:
          "The coroutine that you refused has kept the mutex. It had joined the line by the time that executorOf threw.",
      },
    });
});

test("a coroutine that is refused frees nothing", () => {
  underRule(RULES.turn);
  const { watch, settle, finish, expect } = sceneOf(runtime);
  const mutex = new Mutex();
  watch(user(mutex.lock()), "first");
  watch(user(mutex.lock()), "second");
  settle();
  expectStrayRefused(runtime, mutex.lock());
  finish();
  expect(["10 ms: first: undefined", "20 ms: second: undefined"], {
    given: "two tasks that each lock for 10 ms, and at 0 ms a third that has no executor",
    causes: { "10 ms: second": UNDOES_TOO_MUCH, [STUCK]: UNDOES_TOO_MUCH },
  });
});

test("any askers are served in order, whoever unlocks or is cancelled", () =>
  agree({
    inputs: scripts,
    runs: 25,
    given: describeScript,
    rule: RULES.turn,
    yours: playOn(runtime, { checksHolders: true }),
    reference: playOn(reference),
    oracle: playByNumbers,
  }));
