import { setImmediate } from "node:timers/promises";
import { beforeEach, test } from "vitest";
import * as reference from "../../solutions/08-function-colour/1-driver.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { findAll, forbid, isFunction } from "../support/rules.ts";
import { outcome, phrase, show, step, Threw } from "../support/steps.ts";
import {
  explainMoments,
  explainResumes,
  explainTimer,
  outcomes,
  type Resume,
  RULES,
} from "./1-driver.advice.ts";
import {
  describeTasks,
  drivenBy,
  flatTasks,
  momentsOf,
  natively,
  storyOf,
  thenable,
} from "./tasks.ts";
import * as yours from "../../chapters/08-function-colour/1-driver.ts";
import syntax from "../../chapters/08-function-colour/1-driver.ts?syntax";

const PENDING = phrase("never settles");
const resolves = (value) => phrase(`resolves to ${show(value)}`);
const rejects = (error) => phrase(`rejects with ${error instanceof Error ? error : show(error)}`);

/** Of the test's failed run. An unhandled rejection or a runaway is reported ahead of its table. */
let explainRun: (() => string | false | undefined) | undefined;
beforeEach(() => {
  explainRun = undefined;
});
adviseOn(({ name }) => ["Stray", "Runaway"].includes(name) && { diagnosis: explainRun?.() });

function settling(operand, value, isRejection = false) {
  outcomes.set(operand, { value, isRejection });
  return operand;
}

const OPERANDS = {
  resolved: (value) => settling(Promise.resolve(value), value),
  rejected: (error) => settling(Promise.reject(error), error, true),
  thenable: (value) => settling(thenable(value), value),
  // biome-ignore lint/suspicious/noThenProperty: it is meant to pass for a promise
  failingThenable: (error) => settling({ then: (_, reject) => reject(error) }, error, true),
};

/** Notes each resume of the task. */
function spyOn(task, isEarly): Resume[] {
  const resumes = [];
  for (const method of ["next", "throw", "return"] as const) {
    const original = task[method].bind(task);
    task[method] = (argument) => {
      const resume: Resume = { method, argument, isEarly: isEarly() };
      resumes.push(resume);
      try {
        resume.result = original(argument);
        return resume.result;
      } catch (error) {
        resume.escaped = { error };
        throw error;
      }
    };
  }
  return resumes;
}

/** Nothing here waits for a timer, so a promise that outlasts the microtasks will never settle. */
function fateOf(task, fate = {}) {
  const promise = outcome(() => yours.drive(task));
  if (promise instanceof Threw) {
    Object.assign(fate, { isThrown: true, error: promise.error });
    return promise;
  }
  insist(promise instanceof Promise, `drive returned ${show(promise)}.`, {
    rule: RULES.result,
    diagnosis:
      "That is no promise. drive must return one however the task goes, even if it ends at once.",
  });
  const settled = promise.then(
    (value) => resolves(Object.assign(fate, { value }).value),
    (error) => rejects(Object.assign(fate, { isRejected: true, error }).error),
  );
  return Promise.race([settled, setImmediate(PENDING)]);
}

const GeneratorFunction = function* () {}.constructor;

async function expectFate(body, expected, rule) {
  underRule(rule);
  const task = GeneratorFunction(...Object.keys(OPERANDS), body)(...Object.values(OPERANDS));
  const fate = {};
  let isEarly = true;
  const resumes = spyOn(task, () => isEarly);
  explainRun = () => explainResumes(resumes, fate);
  const pending = fateOf(task, fate);
  isEarly = false;
  const result = await pending;
  expectSame(result, expected, {
    given: `function* () { ${body} }`,
    explain: () => (result === PENDING && explainTimer(syntax)) || explainRun(),
  });
}

test("resolves to what the task returns", async () => {
  for (const value of [42, 0, undefined])
    await expectFate(`return ${value};`, resolves(value), RULES.result);
});

test("uses neither async nor await", () => {
  forbid(syntax, (node) => isFunction(node) && node.async, "This is an async function.", {
    rule: "Use neither async nor await.",
    diagnosis: "That has the engine do the exercise for you. Wait with then() instead.",
  });
});

test("sends each promise's value back in", () =>
  expectFate("return (yield resolved(6)) * (yield resolved(7));", resolves(42), RULES.waits));

test("waits for plain values and thenables too", async () => {
  await expectFate(
    "return [yield 6, yield null, yield];",
    resolves([6, null, undefined]),
    RULES.waits,
  );
  await expectFate("return [yield thenable(7)];", resolves([7]), RULES.waits);
});

test("an array, a function or an Error is a plain value too", async () => {
  for (const value of ["[resolved(1)]", "() => 1", "new Error()", "{ then: 1 }"]) {
    await expectFate(`const v = ${value}; return (yield v) === v;`, resolves(true), RULES.waits);
  }
});

test("throws a rejection into the task", async () => {
  const catching = (error, result) =>
    `try { yield rejected(${error}); } catch (e) { return ${result}; }`;
  await expectFate(catching(1, "-e"), resolves(-1), RULES.rejection);
  await expectFate(catching(1, "e + (yield 2)"), resolves(3), RULES.rejection);
  await expectFate(catching("", "'caught'"), resolves("caught"), RULES.rejection);
  await expectFate(
    "try { yield failingThenable(1); } catch (e) { return -e; }",
    resolves(-1),
    RULES.rejection,
  );
  await expectFate(
    `try { yield rejected(2); } catch { ${catching(1, "-e")} }`,
    resolves(-1),
    RULES.rejection,
  );
});

test("rejects with an error that escapes, whenever it is thrown", async () => {
  await expectFate("throw 'early';", rejects("early"), RULES.escapes);
  await expectFate("yield resolved(1); throw 'late';", rejects("late"), RULES.escapes);
  await expectFate("yield 1; throw 'late';", rejects("late"), RULES.escapes);
  await expectFate("yield rejected('uncaught');", rejects("uncaught"), RULES.escapes);
  await expectFate("try { yield rejected(1); } catch { throw 2; }", rejects(2), RULES.escapes);
  await expectFate("yield 1; throw undefined;", rejects(undefined), RULES.escapes);
});

test("runs to the first yield at once, and no further", async () => {
  underRule(RULES.start);
  for (const operand of [1, thenable(1)]) {
    const story: string[] = [];
    function* task() {
      story.push("before the yield");
      yield operand;
      story.push("after the yield");
    }
    const fate = fateOf(task());
    story.push("drive returns");
    await fate;
    expectSame(story, ["before the yield", "drive returns", "after the yield"], {
      given: `a task that yields ${operand === 1 ? 1 : "a thenable that answers at once"}`,
      explain({ index }) {
        if (index === 0) return "You put the first step off until later. Take it inside the call.";
        return operand === 1
          ? "You resume at once for a plain value. await suspends even then, for one microtask."
          : "You call a thenable's then yourself, and it may answer at once. Leave that to Promise.resolve.";
      },
    });
  }
});

test("takes as many microtasks as await does, for each kind of wait", async () => {
  underRule(RULES.moments);
  const [expected, moments] = [await momentsOf(natively), await momentsOf(drivenBy(yours.drive))];
  const steps = (all) => Object.values<any>(all).map(({ what, ticks }) => step(what, ticks));
  const lateness = Object.fromEntries(
    Object.keys(expected).map((kind) => [kind, moments[kind].ticks - expected[kind].ticks]),
  );
  expectSame(steps(moments), steps(expected), {
    given: "one task at a time, the number of microtasks until",
    expectedFrom: "await",
    explain: () =>
      findAll(syntax, ({ name }: any) => name === "nextTick").length > 0
        ? "process.nextTick has a queue of its own, which waits for all the microtasks. Use then()."
        : explainTimer(syntax) || explainMoments(lateness),
  });
});

test("tasks take turns as they do under Python's asyncio", async () => {
  underRule(RULES.moments);
  const printed: string[] = [];
  function* count(name, times) {
    for (let number = 0; number < times; number++) {
      printed.push(`${name} ${number}`);
      yield;
    }
    return name;
  }
  const fates = await Promise.all(
    [count("foo", 3), count("bar", 1), count("baz", 2)].map((task) => fateOf(task)),
  );
  const wording = {
    given: "three tasks at once",
    explain: () =>
      "Each task is right when it is alone, but not beside others. Keep what a run needs inside its own call to drive.",
  };
  expectSame(printed, recording("08-function-colour/witnesses/turns"), {
    ...wording,
    expectedFrom: "Python",
  });
  expectSame(fates, ["foo", "bar", "baz"].map(resolves), { ...wording, rule: RULES.result });
});

test("resumes when await would, for any mix of tasks", () => {
  underRule(RULES.moments);
  return agree({
    inputs: flatTasks,
    examples: [["resolved(2)", "1"].map((on) => [{ on, isCaught: false }])],
    runs: 30,
    given: describeTasks,
    yours: (tasks) => storyOf(tasks, drivenBy(yours.drive)),
    reference: (tasks) => storyOf(tasks, drivenBy(reference.drive)),
    oracle: (tasks) => storyOf(tasks, natively),
    expectedFrom: "await",
  });
});
