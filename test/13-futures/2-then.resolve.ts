// biome-ignore-all lint/suspicious/noThenProperty: odd thenables are the subject
import { test } from "vitest";
import { selfResolution } from "../../kit/runtime/errors.ts";
import { underRule } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { PENDING, stateOf } from "../support/runtime/diary.ts";
import { show, threw, thrownBy } from "../support/steps.ts";
import * as advice from "./2-then.advice.ts";
import { later, throwing } from "./deferred.ts";

const FOLLOWS =
  "A thenable's then is called with two callbacks: one resolves the promise again, and the other fails it.";

const thenable = (then) => ({ then });

/** The tests of resolve. */
export function testResolve(resolve, deferred): void {
  /** The state that a future comes to, if it is resolved with what `make` makes of it. */
  function resolvedBy(make) {
    const { promise, future } = deferred();
    resolve(promise, future, make(future));
    return later(future);
  }

  const resolvedWith = (result) => resolvedBy(() => result);

  test("resolve stores anything that is no thenable", async () => {
    underRule(
      "A result that is not an object or a function with a method called then is the promise's value.",
    );
    for (const value of [6, undefined, null, 0, "", false, {}, thenable(5), () => {}]) {
      expectSame(await resolvedWith(value), value, {
        given: show(value),
        explain: advice.whyNotStored,
      });
    }
  });

  test("resolve does not look for then on a number", async () => {
    underRule("Only an object or a function has its then read.");
    Object.defineProperty(Number.prototype, "then", { value: () => {}, configurable: true });
    let result: unknown;
    try {
      result = resolvedWith(6);
    } finally {
      Reflect.deleteProperty(Number.prototype, "then");
    }
    expectSame(await result, 6, {
      given: "6, while Number.prototype has a then",
      explain: ({ yours }) =>
        yours === PENDING && "resolve takes a number for a thenable. Ask typeof first.",
    });
  });

  test("resolve follows a thenable", async () => {
    underRule(FOLLOWS);
    const six = thenable((keep) => keep(6));
    expectSame(await resolvedWith(six), 6, {
      given: "a thenable of 6",
      explain: advice.whyNotFollowed,
    });
    const slow = thenable((keep) => queueMicrotask(() => keep(6)));
    expectSame(await resolvedWith(slow), 6, {
      given: "a thenable that gives 6 later",
      explain: advice.whyNotAwaited,
    });
    const failing = thenable((_, fail) => fail(six));
    expectSame(await resolvedWith(failing), threw(six), {
      given: "a thenable that fails, with a thenable of 6 for its error",
      explain: advice.whyNotFailed,
    });
  });

  test("resolve follows as many thenables as it takes", async () => {
    underRule(FOLLOWS);
    const inner = thenable((keep) => keep(6));
    expectSame(await resolvedWith(thenable((keep) => keep(inner))), 6, {
      given: "a thenable of a thenable of 6",
      explain: ({ yours }) =>
        yours === advice.STORED
          ? "What a thenable gives is stored as it is. It may be another thenable, so resolve with it."
          : yours === PENDING &&
            "The second thenable's word is ignored. Each call of resolve needs a flag of its own.",
    });
  });

  test("a function can be a thenable", async () => {
    underRule("An object or a function has its then read.");
    const callable = Object.assign(
      () => {},
      thenable((keep) => keep(6)),
    );
    expectSame(await resolvedWith(callable), 6, {
      explain: ({ yours }) =>
        yours === advice.STORED &&
        'resolve looks for then only where typeof says "object". It can say "function" too.',
    });
  });

  test("a thenable need not be an instance of Object", async () => {
    underRule(
      'Anything but null whose typeof is "object" has its then read, whatever instanceof says.',
    );
    const bare = Object.setPrototypeOf(
      thenable((keep) => keep(6)),
      null,
    );
    expectSame(await resolvedWith(bare), 6, { given: "a thenable of 6 that has no prototype" });
  });

  test("resolve finds then by reading it", async () => {
    underRule("An object has its then read. What that gives is all that makes it a thenable.");
    const proxy = new Proxy(
      {},
      { get: (_, key) => (key === "then" ? (keep) => keep(6) : undefined) },
    );
    expectSame(await resolvedWith(proxy), 6, {
      given: "a Proxy that makes up its then when that is read",
      explain: ({ yours }) =>
        (yours === advice.STORED || yours === proxy) &&
        "resolve asks whether the object has a then, and this one denies it. Just read the property.",
    });
  });

  test("resolve reads then once, and calls it as a method", async () => {
    underRule("then is read once, and is called as a method of the thenable.");
    let [reads, self] = [0, undefined];
    function method(keep) {
      self = this;
      keep(6);
    }
    const result = Object.defineProperty({}, "then", { get: () => ++reads && method });
    await resolvedWith(result);
    insist(reads === 1, `then was read ${reads} times.`, {
      diagnosis:
        "Each result.then runs a getter, which may answer differently. Only the first answer counts, both for the test and for the call.",
    });
    insist(self === result, `Inside then, this was ${show(self)}.`, {
      diagnosis: "then is called without its object. Its call() method takes the this to use.",
    });
  });

  test("resolve turns a throw into a failure", async () => {
    underRule("If reading or calling then throws, the promise fails. resolve itself never throws.");
    const trap = Object.defineProperty({}, "then", { get: throwing(new Error("from the getter")) });
    for (const [result, message] of [
      [thenable(throwing(new Error("from then"))), "from then"],
      [trap, "from the getter"],
    ]) {
      expectSame(await resolvedWith(result), threw(new Error(`${message}`)), {
        explain: ({ yours }) =>
          yours === PENDING && "The error is caught, but the promise is not failed with it.",
      });
    }
  });

  test("a thenable's word counts even if it is undefined", async () => {
    underRule(FOLLOWS);
    const explain = () =>
      "This works for other values and errors, but undefined is taken for nothing having been said. Go by which callback was called.";
    expectSame(await resolvedWith(thenable((keep) => keep())), undefined, {
      given: "a thenable of undefined",
      explain,
    });
    expectSame(await resolvedWith(thenable((_, fail) => fail())), threw(undefined), {
      given: "a thenable that fails with undefined",
      explain,
    });
  });

  test("only a thenable's first word counts", async () => {
    underRule("Of a thenable's two callbacks and its throw, only the first to happen counts.");
    const never = thenable(() => {});
    const words = {
      "gives 1": (keep) => keep(1),
      "fails with 2": (_, fail) => fail(2),
      "throws 3": throwing(3),
      "gives a pending thenable": (keep) => keep(never),
    };
    const results = [1, threw(2), threw(3), PENDING];
    for (const [at, [first, sayFirst]] of Object.entries(words).entries()) {
      for (const [second, saySecond] of Object.entries(words).slice(0, 3)) {
        let speakAgain: (() => void) | undefined;
        const fickle = thenable((...callbacks) => {
          // Nothing can follow a throw within the call, and no throw can come after the call.
          const isThrow = saySecond === words["throws 3"];
          if (!isThrow) speakAgain = () => saySecond(...callbacks);
          sayFirst(...callbacks);
          if (isThrow) saySecond();
        });
        const { promise, future } = deferred();
        future.onReady(() => stateOf(future));
        const result = await (async () => {
          resolve(promise, future, fickle);
          await Promise.resolve();
          speakAgain?.();
          return later(future);
        })().catch(threw);
        expectSame(result, results[at], {
          given: `a thenable that ${first}, and then ${second}`,
          explain: () => advice.whyHeardTwice(first, second),
        });
      }
    }
  });

  test("a future that is resolved with itself fails", async () => {
    underRule(
      "If the result is the promise's own future, the promise fails with selfResolution().",
    );
    const result = await resolvedBy((future) => future);
    expectSame(result, threw(selfResolution()), { explain: advice.whyNoSelfResolution });
    expectSame((thrownBy(result) as Error).message, selfResolution().message, {
      given: "the future itself, the error's message",
    });
    expectSame(
      await resolvedBy((future) => thenable((keep) => keep(future))),
      threw(selfResolution()),
      {
        given: "a thenable that gives the future itself",
        explain: ({ yours }) =>
          yours === PENDING &&
          "Only the first result is compared with the future. What a thenable gives needs the same check.",
      },
    );
  });
}
