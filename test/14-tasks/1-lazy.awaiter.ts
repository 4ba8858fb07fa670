import { test } from "vitest";
import { coAwait } from "../../kit/cpp/keywords.ts";
import { underRule } from "../support/advice.ts";
import { expectResults, insist } from "../support/mismatch.ts";
import { attempt, threw } from "../support/steps.ts";
import * as advice from "./1-lazy.advice.ts";

const STARTS =
  "awaitSuspend gives the child's promise the parent's executor, and a continuation that returns the parent. Then the child runs.";

/** The tests of TaskAwaiter, a method at a time. `just` makes a task that returns its argument. */
export function testAwaiter({ lazy, TaskAwaiter, Delivery }, just): void {
  const fails = lazy(function* (error) {
    yield* [];
    throw error;
  });

  /** Begins an await of `task`, and runs that until it suspends. The parent is left suspended. */
  function beginAwait(task, executor?) {
    const [parent, child] = [just(0).release(), task.release()];
    parent.promise().executor = executor;
    const awaiter = new TaskAwaiter(child);
    awaiter.awaitSuspend(parent);
    child.step();
    const tidyUp = () => {
      for (const frame of [child, parent]) if (frame.status !== "destroyed") frame.destroy();
    };
    return { awaiter, child, tidyUp };
  }

  const resume = (title, task) => {
    const { awaiter, tidyUp } = beginAwait(task);
    const result = attempt(title, () => awaiter.awaitResume());
    tidyUp();
    return result;
  };

  test("awaitSuspend links the child to its parent, and hands over to it", () => {
    underRule(STARTS);
    for (const executor of [{ withdraw() {} }, undefined]) {
      const [parent, child]: any[] = [
        just(1).named("parent").release(),
        just(2).named("child").release(),
      ];
      parent.promise().executor = executor;
      const next = new TaskAwaiter(child).awaitSuspend(parent);
      insist(
        child.status === "suspended",
        "The child had run by the time that awaitSuspend returned.",
        {
          diagnosis:
            "Your code resumes the child itself, so the stack grows with each await. Return its handle.",
        },
      );
      insist(next === child, "awaitSuspend did not return the child.", {
        diagnosis: "Nothing starts the child. A handle that awaitSuspend returns is run next.",
      });
      insist(
        child.promise().executor === executor,
        "The child's promise does not have the parent's executor.",
        {
          diagnosis: advice.whyNoExecutor(child),
        },
      );
      const { continuation } = child.promise();
      insist(
        typeof continuation === "function",
        "The child's promise has no function for its continuation.",
        {
          diagnosis: advice.whyNoContinuation(child, parent),
        },
      );
      const named = continuation();
      insist(named === parent, "The child's continuation did not return the parent.", {
        diagnosis:
          parent.status === "suspended"
            ? "The continuation's job is to name who runs next. Have it return the handle that awaitSuspend was given."
            : "The continuation resumes the parent itself, so the stack grows with each return. Have it return the handle.",
      });
      for (const frame of [child, parent]) frame.destroy();
    }
  });

  test("awaitResume gives the child's value, or throws its error", () => {
    underRule("The await of a task unwraps the child's outcome.");
    expectResults(
      [resume("it returned 6", just(6)), resume("it threw", fails("oops"))],
      [6, threw("oops")],
      {
        given: "awaitResume(), for a child that has finished",
        explain: advice.whyNotGiven,
      },
    );
  });

  test("a child may return or throw something falsy", () => {
    underRule("The await of a task unwraps the child's outcome, whatever is in the box.");
    expectResults(
      [resume("it returned 0", just(0)), resume("it threw undefined", fails(undefined))],
      [0, threw(undefined)],
      {
        given: "awaitResume(), for a child that has finished",
        explain: () =>
          "This works for other values and errors, but a falsy one is lost. Box it and unwrap it without looking at it.",
      },
    );
  });

  test("the awaiter destroys its child, finished or not", () => {
    underRule(
      "When the await is over, or the parent is destroyed, the child goes, by destroyTask().",
    );
    const withdrawn = new Set();
    const executor = { withdraw: (task) => withdrawn.add(task) };
    const waits = lazy(() => coAwait(new Delivery()));
    const [finished, waiting] = [just(6), waits()].map((task) => {
      const { awaiter, child, tidyUp } = beginAwait(task, executor);
      awaiter.destroy();
      const fate = { isGone: child.status === "destroyed", isWithdrawn: withdrawn.has(child) };
      tidyUp();
      return fate;
    });
    insist(
      finished.isGone && waiting.isGone,
      `After the awaiter's destroy(), a ${finished.isGone ? "waiting" : "finished"} child was still there.`,
      { diagnosis: advice.whyNotDestroyed(finished.isGone, waiting.isGone) },
    );
    insist(waiting.isWithdrawn, "The child was destroyed, and its executor was not told.", {
      diagnosis:
        "Your code calls the handle's own destroy(). destroyTask() also tells the executor, and needs no stack for a long chain.",
    });
  });
}
