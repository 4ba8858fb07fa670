import fc from "fast-check";
import { beforeEach, test } from "vitest";
import * as reference from "../../solutions/03-generators/5-trampoline.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { costOf } from "../support/cost.ts";
import { generatorCalls, NEXT, nexts } from "../support/generator-calls.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { forbidGenerators } from "../support/rules.ts";
import { Slips } from "../support/slips.ts";
import { explainTrampoline } from "./5-trampoline.advice.ts";
import { tapped } from "./deliveries.ts";
import { leafKind, leafMaker, yielding } from "./leaves.ts";
import { Judge } from "./native.ts";
import { FALSY_STOPS } from "./protocol.advice.ts";
import { observe } from "./scene.ts";
import * as yours from "../../chapters/03-generators/5-trampoline.ts";
import syntax from "../../chapters/03-generators/5-trampoline.ts?syntax";

const RETURN = ["return", 7];
const THROW = ["throw", "oops"];

/** A shape is a leaf's kind, or `[first, joint, second]`: a generator that delegates to two shapes. */
function body(shape, note, spy, Delegate, leaf = leafMaker(note, spy), path = "/") {
  if (!Array.isArray(shape)) return leaf(shape);
  const joint = shape[1];
  function* run(at) {
    const inner = body(shape[at], note, spy, Delegate, leaf, `${path}${at}`);
    note(`gets ${Delegate ? yield new Delegate(inner) : yield* inner}`);
  }
  function* both() {
    try {
      yield* run(0);
    } catch (error) {
      if (joint !== "catch") throw error;
      yield* run(2);
    } finally {
      if (joint === "finally") yield* run(2);
    }
    if (joint === "then") yield* run(2);
    return 0;
  }
  return tapped(both(), path, spy);
}

const machineOf =
  ({ Trampoline, Delegate }, shape) =>
  (note, spy) =>
    new Trampoline(body(shape, note, spy, Delegate));

function sketch(shape) {
  if (!Array.isArray(shape)) return shape;
  const [first, joint, second] = [sketch(shape[0]), shape[1], sketch(shape[2])];
  return joint === "then" ? `[${first}; ${second}]` : `[try ${first} ${joint} ${second}]`;
}

const judge = new Judge<any>(yours, {
  machineOf,
  nativeOf: (shape) => (note, spy) => body(shape, note, spy),
  describe: sketch,
  // yield* sends each signal through the whole chain, so only a trampoline shows where it should go.
  explain: (scene, shape) =>
    explainTrampoline(scene, observe(machineOf(reference, shape), scene.calls).endings),
  slips: () => new Slips(syntax, "Trampoline"),
});

const ANY_DEPTH =
  "One loop resumes only the innermost generator, so depth costs neither time for each value nor call stack.";

beforeEach(() => underRule("A Trampoline answers every call just as its body would with yield*."));

adviseOn(
  ({ message }) =>
    message.includes("Maximum call stack") && {
      rule: ANY_DEPTH,
      diagnosis:
        "It goes on to the next generator by calling itself, so the calls pile up after all. Go round a loop.",
    },
);

test("runs a body that never delegates", () => {
  judge.expect("plain", [NEXT, ["next", 5]]);
});

test("hands an inner generator's result to the one that delegated", () =>
  judge.expect(["plain", "then", "empty"], [NEXT, ["next", 5], NEXT, NEXT]));

test("an error climbs until something catches it", () => {
  judge.expect(["catches", "then", "plain"], [NEXT, THROW, NEXT]);
  judge.expect(["plain", "catch", "plain"], [NEXT, THROW, ...nexts(2)]);
  judge.expect([["plain", "then", "plain"], "catch", "plain"], [NEXT, THROW, ...nexts(2)]);
});

test("ends as the outermost generator does", () => {
  judge.expect("plain", nexts(4));
  judge.expect("cleansUp", [NEXT, THROW]);
  judge.expect(["plain", "then", "plain"], [NEXT, THROW, NEXT]);
});

test("a new delegate starts with a plain next", () =>
  judge.expect(["plain", "finally", "plain"], [NEXT, THROW]));

test("a return unwinds every generator, innermost first", () => {
  judge.expect([["cleansUp", "then", "plain"], "then", "plain"], [NEXT, RETURN]);
  judge.expect(["returnsInFinally", "then", "plain"], [NEXT, RETURN]);
});

test("a return that a yield holds up is not remembered", () =>
  judge.expect(["yieldsInFinally", "then", "plain"], [NEXT, RETURN, NEXT]));

test("a generator started during a return finishes normally", () =>
  judge.expect(
    [["plain", "finally", ["empty", "then", "empty"]], "then", "plain"],
    [NEXT, RETURN],
  ));

test("a return outlasts an error that is caught on the way out", () =>
  judge.expect([["failsInFinally", "catch", "empty"], "then", "plain"], [NEXT, RETURN]));

test("a generator started after such an error finishes normally", () =>
  judge.expect(["failsInFinally", "catch", "empty"], [NEXT, RETURN]));

test("a signal can carry any value", () => {
  judge.expect("plain", [NEXT, ["next", 0]]);
  for (const stop of FALSY_STOPS)
    for (const joint of ["catch", "then"]) judge.expect(["plain", joint, "plain"], [NEXT, stop]);
});

test("a generator that returns nothing has the result undefined", () => {
  function* listen() {
    yield 1;
  }
  function* root() {
    return [yield new yours.Delegate(listen())];
  }
  const machine = new yours.Trampoline(root());
  machine.next();
  const { value } = machine.next(5);
  insist(
    value?.[0] === undefined && value?.length === 1,
    "An inner generator was sent 5 and returned nothing, but its parent did not get undefined.",
    {
      diagnosis:
        "Other results get through, so undefined is taken for none. Every finished generator makes a new signal.",
    },
  );
});

test("a Delegate that is returned is a result like any other", () => {
  underRule(
    "Only a Delegate that is yielded is a request. What a generator returns is its result.",
  );
  const result = new yours.Delegate(yielding([1]));
  const machine = new yours.Trampoline({ next: () => ({ value: result, done: true }) });
  const { value, done } = machine.next();
  insist(done && value === result, "A body returned a Delegate, and the caller did not get it.", {
    diagnosis: "The Delegate is taken for a request. Look at `done` before looking at the value.",
  });
});

test("only a Delegate is a request", () => {
  underRule(
    "The top generator's Delegates are pushed, and anything else that it yields goes to the caller.",
  );
  const values = [undefined, 0, null, { inner: [].values() }];
  const machine = new yours.Trampoline(yielding(values));
  expectSame(
    values.map(() => machine.next()),
    values.map((value) => ({ value, done: false })),
    {
      given: "a body that yields undefined, 0, null and an object that is no Delegate",
      explain: ({ index }) =>
        index < 3
          ? "A falsy value is not passed on. Only `done` says that a generator has finished."
          : "An ordinary object is taken for a request. Ask whether it is an instanceof Delegate.",
    },
  );
});

function* chain(depth) {
  if (depth > 0) return yield new yours.Delegate(chain(depth - 1));
  for (let value = 0; value < 20; value++) yield value;
  return "bottom";
}

test("a value costs the same at depth 500 as at depth 1", () => {
  underRule(ANY_DEPTH);
  const [shallow, deep] = [1, 500].map((depth) => {
    const machine = new yours.Trampoline(chain(depth));
    machine.next();
    return costOf(() => machine.next()).steps;
  });
  insist(deep <= shallow, `One value took ${shallow} steps at depth 1, and ${deep} at depth 500.`, {
    diagnosis: "Each resume goes through the whole stack. Only its last member is needed.",
  });
});

/** The array onto which `action` pushes a 500th generator, if there is one. */
function deepArrayIn(action) {
  const { push } = Array.prototype;
  let found;
  Array.prototype.push = function (...items) {
    if (this.length === 499 && (items[0]?.inner ?? items[0])?.throw) found = this;
    return push.apply(this, items);
  };
  try {
    action();
  } finally {
    Array.prototype.push = push;
  }
  return found;
}

// Steps are not counted inside a spread, a slice or a new Set.
test("a value does not touch the middle of the stack", () => {
  underRule(ANY_DEPTH);
  const machine = new yours.Trampoline(chain(500));
  const stack = deepArrayIn(() => machine.next()) ?? [];
  const middle = stack[250];
  let isRead = false;
  Object.defineProperty(stack, 250, {
    get() {
      isRead = true;
      return middle;
    },
    set() {},
  });
  machine.next();
  insist(!isRead, "At depth 500, one next() read the generator at depth 250.", {
    diagnosis:
      "The whole stack is copied or searched on every call. A next needs only the top, and only a return needs to know who else is there.",
  });
});

test("goes deeper than the call stack could", () => {
  underRule(ANY_DEPTH);
  const machine = new yours.Trampoline(chain(12_000));
  expectSame(machine.next(), { value: 0, done: false });
  expectSame(machine.return(7), { value: 7, done: true });
});

test("uses no generator", () => forbidGenerators(syntax));

const joined = (part) => fc.tuple(part, fc.constantFrom("then", "catch", "finally"), part);

test("behaves as yield* does, for any nesting and any calls", () =>
  judge.agree(reference, {
    inputs: fc.record({
      input: joined(fc.oneof(leafKind, joined(fc.oneof(leafKind, joined(leafKind))))),
      calls: generatorCalls(7, 7),
    }),
    runs: 30,
  }));
