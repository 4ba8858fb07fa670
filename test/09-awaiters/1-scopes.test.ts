import fc from "fast-check";
import { test } from "vitest";
import * as reference from "../../solutions/09-awaiters/1-scopes.ts";
import { underRule } from "../support/advice.ts";
import { expectEvents, said } from "../support/cpp/events.ts";
import { needingThis } from "../support/cpp/monitor.ts";
import { thrower } from "../support/cpp/promises.ts";
import { insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { outcome, show, threw } from "../support/steps.ts";
import * as advice from "./1-scopes.advice.ts";
import * as yours from "../../chapters/09-awaiters/1-scopes.ts";

const OWN_LOCALS = "A scope destroys the locals that it owns, at its closing brace.";
const ONCE = "Each local is destroyed once only, even if destroy() is called again.";
const THROWING = "If a destructor throws, the rest still run, and then the error goes on.";
const BLOCKS =
  "block gives its statements a new scope, and destroys it when they end, however they do. Their result or error then goes on.";

/** The events of `action`, which is given a maker of noisy locals and a way to add events. */
const eventsOf = (action) =>
  said((say) => {
    const noisy = (name, inDestructor = () => {}) => {
      say(`make ${name}`);
      return needingThis({
        destroy() {
          say(`destroy ${name}`);
          inDestructor();
        },
      });
    };
    action(noisy, say);
  });

/** Destroys a scope of locals. Each is given by its name, and what else its destructor does. */
const closing = (destructors) =>
  eventsOf((noisy) => {
    const scope = new yours.Scope();
    for (const name in destructors) scope.own(noisy(name, () => destructors[name]?.(scope)));
    scope.destroy();
  });

test("own gives the local back, and the scope destroys it later", () => {
  underRule("own remembers a local, and returns it alive. It dies when its scope is destroyed.");
  const events = eventsOf((noisy, say) => {
    const [scope, local] = [new yours.Scope(), noisy("a")];
    const result = scope.own(local);
    say(`own gives ${result === local ? "a" : result === scope ? "the scope" : show(result)}`);
    scope.destroy();
  });
  expectEvents(events, ["make a", "own gives a", "destroy a"], {
    given: "scope.own(a), and then scope.destroy()",
    explain: advice.owning,
  });
});

test("each scope has locals of its own", () => {
  underRule(OWN_LOCALS);
  const events = eventsOf((noisy) => {
    const [outer, inner] = [new yours.Scope(), new yours.Scope()];
    outer.own(noisy("a"));
    inner.destroy();
  });
  expectEvents(events, ["make a"], {
    given: "outer.own(a), and then inner.destroy()",
    explain: advice.sharing,
  });
});

test("a scope destroys its locals, newest first", () => {
  underRule("All the locals die, newest first, since a later one may be using an earlier one.");
  expectEvents(
    closing({ a: null, b: null, c: null }),
    ["make a", "make b", "make c", "destroy c", "destroy b", "destroy a"],
    { given: '{ Noisy a("a"), b("b"), c("c"); }', explain: advice.order },
  );
});

test("destroying a scope again does nothing", () => {
  underRule(ONCE);
  const events = eventsOf((noisy) => {
    const scope = new yours.Scope();
    scope.own(noisy("a"));
    scope.destroy();
    scope.destroy();
  });
  expectEvents(events, ["make a", "destroy a"], {
    given: "scope.destroy(), twice",
    explain: advice.again,
  });
});

test("a local is destroyed once, even if its destructor destroys the scope", () => {
  underRule(ONCE);
  let calls = 0;
  expectEvents(
    closing({ a: null, b: (scope) => calls++ === 0 && scope.destroy() }),
    ["make a", "make b", "destroy b", "destroy a"],
    { given: "a local b whose destructor calls scope.destroy()", explain: advice.reentry },
  );
});

test("a destructor that throws does not stop the rest", () => {
  underRule(THROWING);
  for (const error of ["oops", undefined]) {
    expectEvents(
      closing({ a: null, b: thrower(error) }),
      ["make a", "make b", "destroy b", "destroy a", threw(error)],
      { given: `a destructor for b that throws ${show(error)}`, explain: advice.throwing },
    );
  }
});

test("nor does a second one that throws", () => {
  underRule(THROWING);
  const events = closing({ a: null, b: thrower("oops"), c: thrower("oops") });
  // Which error goes on, or whether they are bundled, is left open.
  const ending = events.length === 7 ? events[6] : threw("oops");
  expectEvents(
    events,
    ["make a", "make b", "make c", "destroy c", "destroy b", "destroy a", ending],
    { given: "destructors for b and c that both throw", explain: advice.secondThrow },
  );
});

test("a local whose destructor threw is not destroyed again", () => {
  underRule(ONCE);
  const events = eventsOf((noisy) => {
    const scope = new yours.Scope();
    scope.own(noisy("a", thrower("oops")));
    outcome(() => scope.destroy());
    scope.destroy();
  });
  expectEvents(events, ["make a", "destroy a"], {
    given: "a destructor that throws, and scope.destroy(), twice",
    explain: advice.againAfterThrow,
  });
});

const blockThat = (end, inDestructor?) =>
  eventsOf((noisy, say) => {
    const result = yours.block((scope) => {
      insist(scope instanceof yours.Scope, "The statements were not given a Scope.", {
        diagnosis: "block calls the statements without their scope. Pass it as the argument.",
      });
      scope.own(noisy("a", inDestructor));
      return end(noisy, say);
    });
    say(`the block gives ${show(result)}`);
  });

test("a block returns its result, once its locals are gone", () => {
  underRule(BLOCKS);
  expectEvents(
    blockThat(() => 7),
    ["make a", "destroy a", "the block gives 7"],
    { given: '{ Noisy a("a"); return 7; }', explain: advice.blockReturning },
  );
});

test("a block that throws destroys its locals, and passes the error on", () => {
  underRule(BLOCKS);
  for (const error of ["oops", undefined]) {
    expectEvents(blockThat(thrower(error)), ["make a", "destroy a", threw(error)], {
      given: `{ Noisy a("a"); throw ${show(error)}; }`,
      explain: advice.blockThrowing,
    });
  }
});

test("a destructor's error leaves the block too", () => {
  underRule(THROWING);
  expectEvents(
    blockThat(() => 7, thrower("oops")),
    ["make a", "destroy a", threw("oops")],
    { given: "a block whose local's destructor throws", explain: advice.blockDestructor },
  );
});

test("blocks nest, as in C++", () => {
  underRule(BLOCKS);
  const events = eventsOf((noisy, say) => {
    const work = (scope) => {
      scope.own(noisy("a"));
      yours.block((inner) => inner.own(noisy("b")));
      scope.own(noisy("c"));
      throw "oops";
    };
    say(`caught ${outcome(() => yours.block(work))?.error}`);
  });
  expectEvents(events, recording("09-awaiters/witnesses/scopes"), {
    given: '{ Noisy a("a"); { Noisy b("b"); } Noisy c("c"); throw "oops"; }',
    expectedFrom: "g++, clang",
    explain: advice.nesting,
  });
});

const { statements } = fc.letrec((tie) => ({
  statements: fc.array(
    fc.oneof({ maxDepth: 3 }, fc.constantFrom(..."abc"), fc.constant("throw"), tie("statements")),
    { maxLength: 4 },
  ),
}));

function sourceOf(statement) {
  if (Array.isArray(statement)) return ["{", ...statement.map(sourceOf), "}"].join(" ");
  return statement === "throw" ? "throw;" : `Noisy ${statement};`;
}

function withScopes({ block }, list, noisy) {
  block((scope) => {
    for (const statement of list) {
      if (statement === "throw") throw "oops";
      if (Array.isArray(statement)) withScopes({ block }, statement, noisy);
      else scope.own(noisy(statement));
    }
  });
}

/** The oracle: each local wraps the rest of its block in a `try`/`finally`. */
function withFinally([statement, ...rest], noisy) {
  if (statement === undefined) return;
  if (statement === "throw") throw "oops";
  const local = Array.isArray(statement) ? withFinally(statement, noisy) : noisy(statement);
  try {
    withFinally(rest, noisy);
  } finally {
    local?.destroy();
  }
}

const traced = (run) =>
  eventsOf((noisy, say) => say(outcome(() => run(noisy)) ? "it throws" : "it returns"));

test("any nest of blocks behaves as nested finally blocks do", () =>
  agree({
    inputs: statements,
    runs: 30,
    rule: BLOCKS,
    given: sourceOf,
    yours: (list) => traced((noisy) => withScopes(yours, list, noisy)),
    reference: (list) => traced((noisy) => withScopes(reference, list, noisy)),
    oracle: (list) => traced((noisy) => withFinally(list, noisy)),
  }));
