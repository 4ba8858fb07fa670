import "./warm-fiber.ts";
import fc from "fast-check";
import { test } from "vitest";
import { countThreads } from "../../kit/threads.ts";
import { underRule } from "../support/advice.ts";
import { drive, generatorCalls, NEXT, nexts } from "../support/generator-calls.ts";
import { expectResults, expectSame, insist, NOTHING } from "../support/mismatch.ts";
import { forAll } from "../support/property.ts";
import { outcome, phrase, show, step, Threw, threw } from "../support/steps.ts";
import { THREAD_LIMIT_MS } from "../support/warm-thread.ts";
import { explainClose, explainResult, explainStuck, RULES } from "./6-thread-fiber.advice.ts";
import { BODIES } from "./bodies.ts";
import { UNCOPYABLE } from "./conversation.ts";
import { rehearseFiber, saying } from "./scripted-fiber.ts";
import { describeScript, nativeOf, scripts } from "./scripts.ts";
import * as yours from "../../chapters/08-function-colour/6-thread-fiber.ts";

const YIELD = { kind: "yield", value: 1 };
const RETURN = { kind: "return", value: 2 };
const THROW = { kind: "throw", error: "oops" };
const SILENCE = undefined;

const describe = (reports) =>
  reports.length
    ? `a fiber that reports ${reports.map((report) => report?.kind ?? "nothing").join(", then ")}`
    : "a fiber that never began";

const rehearse = (calls, reports) => rehearseFiber(yours, calls, reports);

async function expectClose(past, calls, reports, [closed, fate], rule) {
  underRule(rule);
  const { steps, beforeClose, close } = rehearse(calls, reports);
  insist(
    past === "stuck" || beforeClose.text === "kept",
    `Given ${describe(reports)}\n\nThe thread was ${beforeClose.text} before close was called.`,
    {
      diagnosis:
        "resume gets rid of the thread only when it is stuck. Otherwise it notes the state, and close decides.",
    },
  );
  const ending = await close();
  expectSame(
    [...steps, ...ending],
    [...steps, step("close()", closed), step("the thread", phrase(fate))],
    {
      given: describe(reports),
      explain: () => explainClose(past, ending[0].result, ending[1].result.text),
    },
  );
}

test("turns each report into a result", () => {
  underRule(RULES.reports);
  for (const [report, result] of [
    [YIELD, phrase("yields 1")],
    [RETURN, phrase("done, with 2")],
    [THROW, threw("oops")],
    [{ kind: "yield", value: undefined }, phrase("yields undefined")],
    [{ kind: "yield", value: 0 }, phrase("yields 0")],
    [{ kind: "return", value: 0 }, phrase("done, with 0")],
    [{ kind: "throw", error: 0 }, threw(0)],
  ]) {
    expectResults(rehearse([NEXT], [report]).steps, [result], {
      given: `a fiber that reports ${show(report)}`,
      explain: ({ yours }) => explainResult(report, yours),
    });
  }
});

test("gives every signal to the fiber", () => {
  underRule(RULES.resume);
  const calls = [NEXT, ["next", 5], ["throw", "oops"], ["return", 7]];
  const { sent } = rehearse(calls, Array(4).fill(YIELD));
  const signals = calls.map(([kind, value]) =>
    kind === "throw" ? { kind, error: value } : { kind, value },
  );
  expectSame(sent, signals, {
    given: "next(), next(5), throw('oops') and return(7), the signals that the fiber gets",
    explain: ({ yours }) =>
      yours === NOTHING
        ? "You answered a stop without telling the fiber. Only the body knows what it must catch or clean up."
        : "You gave the fiber something other than the signal. Pass it on as it is.",
  });
});

test("a fiber that does not answer is reported, and its thread is ended at once", () => {
  underRule(RULES.stuck);
  const { steps, beforeClose } = rehearse(nexts(2), [YIELD, SILENCE]);
  expectResults(
    [...steps, step("the thread", beforeClose)],
    [phrase("yields 1"), threw(saying("stuck")), phrase("ended")],
    { given: describe([YIELD, SILENCE]), explain: explainStuck },
  );
});

test("close releases a thread with no body on its stack", async () => {
  const released = [phrase("resolves"), "released"];
  await expectClose("returned", nexts(2), [YIELD, RETURN], released, RULES.release);
  await expectClose("threw", nexts(2), [YIELD, THROW], released, RULES.release);
  await expectClose("returned", [NEXT], [RETURN], released, RULES.release);
  await expectClose("threw", [NEXT], [THROW], released, RULES.release);
  await expectClose("unstarted", [], [], released, RULES.release);
});

test("close ends the thread of a suspended fiber, and reports it", async () => {
  const abandoned = [threw(saying("abandoned")), "ended"];
  await expectClose("suspended", [NEXT], [YIELD], abandoned, RULES.abandoned);
  for (const stop of [
    ["return", 7],
    ["throw", "oops"],
  ]) {
    await expectClose("refused", [NEXT, stop], [YIELD, YIELD], abandoned, RULES.abandoned);
  }
});

test("close does not report a stuck fiber again, nor release its thread", async () => {
  const ended = [phrase("resolves"), "ended"];
  await expectClose("stuck", nexts(2), [YIELD, SILENCE], ended, RULES.closeStuck);
  await expectClose("stuck", nexts(1), [SILENCE], ended, RULES.closeStuck);
});

test("each fiber has a state of its own", async () => {
  underRule(RULES.abandoned);
  const suspended = rehearse([NEXT], [YIELD]);
  rehearse([NEXT], [RETURN]);
  expectResults(await suspended.close(), [threw(saying("abandoned")), phrase("ended")], {
    given: "a fiber that is suspended, while another runs to its end",
    explain: () => "All your fibers share one state. Keep it in a field of the instance.",
  });
});

test("a signal that cannot be posted leaves the body on its thread", async () => {
  underRule(RULES.abandoned);
  const [, thread] = await rehearse([NEXT, ["next", UNCOPYABLE]], [YIELD]).close();
  expectResults([thread], [phrase("ended")], {
    given: "a suspended fiber, then next() with a value that cannot be copied, then close()",
    explain: ({ yours }) =>
      /released/.test(yours.text) &&
      "give threw, so the body never woke, but you no longer count it as suspended. Only a report says that it has ended.",
  });
});

const onRealThread = (name, args, use, limitMs = THREAD_LIMIT_MS) => {
  underRule(RULES.reports);
  return yours.withFiber({ module: BODIES, name, args }, use, limitMs);
};
const stepsOn = (name, args, calls) =>
  onRealThread(name, args, (fiber) => drive(() => fiber, calls));

test("on a real thread, a plain function suspends 1,000 calls deep", async () =>
  expectResults(await stepsOn("dig", [1000], [NEXT, ["next", 5]]), [
    phrase("yields 'the bottom'"),
    phrase("done, with 1005"),
  ]));

test("on a real thread, an exception crosses back to the resumer", async () =>
  expectResults(await stepsOn("fail", [], [NEXT]), [
    threw(new Error("thrown on the other thread")),
  ]));

test("on a real thread, a fiber that never begins leaves the thread fit to use", async () => {
  const errorFrom = (name, use) => onRealThread(name, [], use).catch((error) => error.name);
  const fail = () => JSON.parse("");
  const errors = [await errorFrom("noSuchBody", () => {}), await errorFrom("spin", fail)];
  expectSame(errors, ["TypeError", "SyntaxError"], {
    given: "a missing body, then a use that throws",
  });
  expectSame(countThreads(), { living: 1, spare: 1 }, { rule: RULES.release });
  expectResults(await stepsOn("echo", [], [NEXT]), [phrase("done, with []")]);
});

test("on a real thread, any plain function behaves as a generator would", () =>
  forAll(
    {
      inputs: fc.record({ script: scripts, calls: generatorCalls(7, 5) }),
      runs: 12,
      given: ({ script }) => describeScript(script),
    },
    async ({ script, calls }) => {
      const toTheEnd = [...calls, ...nexts(8)];
      expectSame(
        await stepsOn("runScript", [script], toTheEnd),
        drive(nativeOf(script), toTheEnd),
        {
          expectedFrom: "native",
        },
      );
    },
  ));

// Last, since it costs the thread. The limit can be short: this body will never answer.
test("on a real thread, an endless loop is stopped and leaves no thread", async () => {
  const result = await onRealThread("spin", [], (fiber) => outcome(() => fiber.next()), 5);
  insist(
    result instanceof Threw && /^FiberError: .*stuck/i.test(`${result.error}`),
    `Given a body that is for (;;);\n\nnext() should throw that it is stuck. It ${show(result)}.`,
    { rule: RULES.stuck },
  );
  expectSame(countThreads().living, 0, {
    given: "the number of threads that are left",
    rule: RULES.closeStuck,
  });
});
