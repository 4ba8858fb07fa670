import fc from "fast-check";
import { beforeEach, test } from "vitest";
import { coYield } from "../../kit/cpp/keywords.ts";
import * as referenceProtocol from "../../solutions/11-frame-lifetime/4-awaitables.ts";
import * as reference from "../../solutions/12-cpp-generator/3-recursive.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { costOf } from "../support/cost.ts";
import { expectEvents, said } from "../support/cpp/events.ts";
import { withoutLeaks } from "../support/cpp/leaks.ts";
import { watchFrames } from "../support/cpp/monitor.ts";
import { expectUndefined } from "../support/cpp/undefined.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { stackDepth } from "../support/stack-depth.ts";
import { outcome, show, threw, thrownBy } from "../support/steps.ts";
import {
  explainAsking,
  explainDestroying,
  explainMarkedLate,
  explainThrowing,
  explainUnmarked,
  watchChain,
} from "./3-recursive.advice.ts";
import { explainOwner } from "./owners.advice.ts";
import { bodyOf, CALLS, drive, NativeGenerator, sourceOf } from "./scripts.ts";
import { BasicFrame } from "../../chapters/09-awaiters/2-handle.ts";
import { fromPromise } from "../../chapters/10-promise-type/2-ramp.ts";
import * as protocol from "../../chapters/11-frame-lifetime/4-awaitables.ts";
import * as yours from "../../chapters/12-cpp-generator/3-recursive.ts";

watchFrames(BasicFrame);

const NESTING =
  "A plain value goes to the root. A child becomes the leaf and runs at once. When it ends, its parent is the leaf again, and destroys it.";
const ADVANCING =
  "advance resumes the leaf, and reports on the root as 12.1's does: true for a value, or the error, and false from the end on.";
const FAILING =
  "When a child has finished, its frame is destroyed, and its failure, if any, is thrown from its parent's co_yield.";
const STARTING =
  "advance sets the root's hasStarted, by which elementsOf refuses a used generator.";
const DESTROYING =
  "destroyChain destroys every frame in the chain, leaf first, in constant stack. If one throws, the rest still go, and then the error goes on.";

/** The first thing in this test that looked wrong with the chain. */
let suspicion: string | false;
beforeEach(() => {
  suspicion = false;
});
adviseOn(() => ({ diagnosis: suspicion }));

const WatchedPromise = watchChain(yours, fromPromise, (fault) => {
  suspicion ||= fault;
});
const watched = { RecursivePromise: WatchedPromise, elementsOf: yours.elementsOf };

const makerOf =
  ({ coroutine }, { RecursivePromise, elementsOf }, script) =>
  (note) => {
    const start = (body) => coroutine(RecursivePromise, body)();
    return start(bodyOf(script, note, coYield, (body) => coYield(elementsOf(start(body)))));
  };
const nativeOf = (script) => (note) => new NativeGenerator(bodyOf(script, note)());

const recursive = (body) => protocol.coroutine(WatchedPromise, body);
const pulls = (count) => Array(count).fill(["advance", "value"]).flat();

function expectCalls(rule, script, calls, explain = explainOwner) {
  underRule(rule);
  const steps = drive(makerOf(protocol, watched, script), calls);
  const dueSteps = drive(nativeOf(script), calls);
  expectSame(steps, dueSteps, {
    given: sourceOf(script),
    explain: (difference) => {
      if (suspicion) return suspicion;
      if (difference.call === "frames leaked") {
        return {
          rule: DESTROYING,
          diagnosis:
            "destroyChain leaves the root's frame. That has to go too, even if its body has ended.",
        };
      }
      return difference.call === "g.destroy()"
        ? { rule: DESTROYING, diagnosis: explainDestroying(difference) }
        : explain(difference, steps, dueSteps);
    },
  });
}

test("with no children, it is an ordinary generator", () => {
  expectCalls(ADVANCING, [1, 2], pulls(4));
  expectCalls(ADVANCING, [1, 0, undefined, 2], pulls(4));
  expectCalls(ADVANCING, [1, { throws: "oops" }], pulls(3));
  expectCalls(ADVANCING, [{ throws: undefined }], pulls(2));
});

test("an object that is no ElementsOf is a plain value", () => {
  underRule("Only an ElementsOf stands for a child. Any other value goes to the root as it is.");
  for (const value of [{ child: "a tree's node" }, null]) {
    const generator = recursive(() => coYield(value))();
    const result = outcome(() => generator.advance() && generator.value());
    generator.destroy();
    insist(result === value, `After co_yield ${show(value)}, the consumer gets: ${show(result)}`, {
      diagnosis:
        thrownBy(result) instanceof TypeError &&
        "yieldValue looks inside a plain value, to see whether it is a child. Ask `instanceof ElementsOf`, since a value may have any shape.",
    });
  }
});

test("a child's values come in place of its co_yield", () =>
  expectCalls(NESTING, [[1, 2], 3], pulls(4), explainAsking));

test("a grandchild knows the root, and goes back to its own parent", () =>
  expectCalls(NESTING, [[[1, 2], 3, 4], 5], pulls(6), explainAsking));

test("an empty child is passed over within one advance", () =>
  expectCalls(NESTING, [[], [], 1], pulls(2), explainAsking));

test("a child's error is thrown from its parent's co_yield", () => {
  expectCalls(FAILING, [{ tries: [{ throws: "oops" }] }, 1], pulls(2), explainAsking);
  expectCalls(FAILING, [{ tries: [1, { throws: "oops" }] }, 2], pulls(3), explainAsking);
  expectCalls(FAILING, [[1, { throws: "oops" }]], pulls(3), explainAsking);
  expectCalls(FAILING, [[{ throws: undefined }], 1], pulls(2), explainAsking);
});

test("destroying the root destroys the chain, leaf first", () => {
  expectCalls(DESTROYING, [[[1]]], ["advance", "destroy", "destroy", "advance"]);
  expectCalls(DESTROYING, [1], []);
});

test("a finally that throws does not save the rest of the chain", () => {
  underRule(DESTROYING);
  for (const error of ["oops", undefined]) {
    const events = said((say) => {
      const nest = recursive(function* (depth) {
        try {
          yield* coYield(depth > 0 ? yours.elementsOf(nest(depth - 1)) : "the bottom");
        } finally {
          say(`leave ${depth}`);
          // biome-ignore lint/correctness/noUnsafeFinally: it stands for a destructor that throws
          if (depth === 0) throw error;
        }
      });
      const generator = nest(2);
      generator.advance();
      generator.destroy();
    });
    expectEvents(events, ["leave 0", "leave 1", "leave 2", threw(error)], {
      given: `a chain of depths 2, 1 and 0 that is destroyed, where 0's finally throws ${show(error)}`,
      explain: explainThrowing,
    });
  }
});

test("the chain can be moved, which leaves the old owner empty", () => {
  const rule = "A generator that owns nothing returns false from advance, and throws from value.";
  expectCalls(rule, [[1, 2]], ["advance", "move", "old.advance", "old.destroy", ...pulls(2)]);
  const error = thrownBy(outcome(() => new yours.RecursiveGenerator(undefined).value()));
  insist(
    error?.name === "Error" && error.message,
    "With nothing owned, value() threw no error that says so.",
  );
});

test("the lesson's ruler goes as it does in C++", () => {
  underRule(NESTING);
  const events = said((say) => {
    const ruler = recursive(function* (height) {
      try {
        if (height > 1) yield* coYield(yours.elementsOf(ruler(height - 1)));
        yield* coYield(height);
        if (height > 1) yield* coYield(yours.elementsOf(ruler(height - 1)));
      } finally {
        say(`leave ${height}`);
      }
    });
    const marks = ruler(3);
    for (let taken = 0; taken < 3 && marks.advance(); taken++) say(`${marks.value()}`);
    marks.destroy();
  });
  expectEvents(events, recording("12-cpp-generator/witnesses/ruler"), {
    expectedFrom: "g++, clang",
  });
});

const dig = recursive(function* (depth) {
  if (depth > 0) yield* coYield(yours.elementsOf(dig(depth - 1)));
  else for (const value of ["a", "b"]) yield* coYield(value);
});

test("nesting a generator that has been used is undefined", () =>
  withoutLeaks(() => {
    underRule(STARTING);
    const used = dig(1);
    used.advance();
    expectUndefined(
      "elementsOf an advanced generator",
      () => yours.elementsOf(used),
      explainUnmarked,
    );
    expectUndefined("elementsOf an empty generator", () => yours.elementsOf(used));
  }));

test("so is nesting one that has ended without a value", () =>
  withoutLeaks(() => {
    underRule(STARTING);
    for (const script of [[], [{ throws: "oops" }]]) {
      const ended = makerOf(protocol, watched, script)(() => {});
      outcome(() => ended.advance());
      expectUndefined(
        "elementsOf a generator that has ended",
        () => yours.elementsOf(ended),
        explainMarkedLate,
      );
    }
  }));

test("a value costs the same at any depth", () => {
  underRule("advance costs the same however long the chain is.");
  const [shallow, deep] = [1, 100].map((depth) => {
    const generator = dig(depth);
    generator.advance();
    const { steps } = costOf(() => generator.advance());
    generator.destroy();
    return steps;
  });
  insist(deep <= shallow, `A value took ${shallow} steps at depth 1, and ${deep} at depth 100.`, {
    diagnosis:
      "advance or yieldValue walks along the chain for each value. The links are there so that nothing is searched for.",
  });
});

test("a deep chain is entered, left and destroyed in constant stack", () => {
  underRule(
    "The chain is entered and left by symmetric transfer, and destroyed in constant stack.",
  );
  const growthOf = (depths) => Math.max(...depths) - Math.min(...depths);
  const [entering, leaving] = [[], []];
  const deepen = recursive(function* (depth) {
    try {
      if (depth % 100 === 0) entering.push(stackDepth());
      yield* coYield(depth > 0 ? yours.elementsOf(deepen(depth - 1)) : "the bottom");
    } finally {
      if (depth % 100 === 0) leaving.push(stackDepth());
    }
  });
  const finished = deepen(200);
  finished.advance();
  finished.advance();
  finished.destroy();
  insist(
    growthOf([...entering, ...leaving.splice(0)]) < 100,
    "The call stack grew with the chain.",
  );
  const abandoned = deepen(200);
  abandoned.advance();
  abandoned.destroy();
  insist(growthOf(leaving) < 100, "The call stack grew while the chain was being destroyed.", {
    diagnosis: "Each frame is destroyed by a call inside the one for its neighbour. Use a loop.",
  });
});

const { script } = fc.letrec((tie) => ({
  script: fc.array(
    fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(1, 2, 3, { throws: "oops" }),
      tie("script"),
      tie("script").map((tries) => ({ tries })),
    ),
    { maxLength: 3 },
  ),
}));

test("behaves as native yield* does under any calls", () =>
  agree({
    inputs: fc.record({ script, calls: CALLS }),
    runs: 30,
    rule: NESTING,
    given: ({ script }) => sourceOf(script),
    yours: ({ script, calls }) => drive(makerOf(protocol, watched, script), calls),
    reference: ({ script, calls }) => drive(makerOf(referenceProtocol, reference, script), calls),
    oracle: ({ script, calls }) => drive(nativeOf(script), calls),
  }));
