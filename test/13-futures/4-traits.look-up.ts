import { test } from "vitest";
import { noPromiseType } from "../../kit/runtime/errors.ts";
import { underRule } from "../support/advice.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { outcome, show, threw, thrownBy } from "../support/steps.ts";
import * as advice from "./4-traits.advice.ts";
import { Detached } from "./detached.ts";

/** The tests of promiseTypeFor and of the two specialisations. */
export function testLookUp(yours, Future): void {
  test("a type can name its own promise, and a specialisation overrules it", () => {
    underRule(
      "The promise class is the type's entry in coroutineTraits or, failing that, its own promiseType.",
    );
    class Special extends Detached {}
    const expectFound = (type, wanted, given) =>
      expectSame(
        outcome(() => yours.promiseTypeFor(type)),
        wanted,
        { given, explain: (difference) => advice.whyNotFound(difference, type) },
      );
    const [own, bare] = [{ name: "Own", promiseType: Detached }, { name: "Bare" }];
    expectFound(own, Detached, "a type whose promiseType is Detached");
    for (const type of [own, bare]) yours.coroutineTraits.set(type, Special);
    expectFound(bare, Special, "a type whose entry in the traits is Special");
    expectFound(own, Special, "a type with both: the promiseType Detached, and the entry Special");
  });

  test("a type with neither is refused", () => {
    underRule(
      "With no specialisation and no promiseType, promiseTypeFor throws noPromiseType(type).",
    );
    const found = outcome(() => yours.promiseTypeFor(Date));
    insist(!(found instanceof Error), "promiseTypeFor(Date) returned an error.", {
      diagnosis: "noPromiseType only makes the error. It needs to be thrown.",
    });
    expectSame(found, threw(new TypeError()), { given: "Date", explain: advice.whyNotRefused });
    expectSame((thrownBy(found) as Error).message, noPromiseType(Date).message, {
      given: "Date, the error's message",
    });
  });

  test("a look-up goes by how things stand now", () => {
    underRule("With no specialisation, the promise class is the type's own promiseType.");
    const type = { name: "Own", promiseType: Detached };
    yours.promiseTypeFor(type);
    type.promiseType = class Later extends Detached {};
    expectSame(yours.promiseTypeFor(type), type.promiseType, {
      given:
        "a type whose promiseType has changed from Detached to Later since it was last looked up",
      explain: ({ yours }) =>
        yours === Detached &&
        "promiseTypeFor remembers its first answer. It should only look, and store nothing.",
    });
  });

  test("two types may have one name", () => {
    underRule("An entry in coroutineTraits is for that very type, and not for others of its name.");
    yours.coroutineTraits.set({ name: "Twin" }, class Special extends Detached {});
    expectSame(yours.promiseTypeFor({ name: "Twin", promiseType: Detached }), Detached, {
      given: "a type whose promiseType is Detached, and a namesake whose entry is Special",
    });
  });

  test("the traits know Future and Promise, which are as they were", () => {
    underRule(
      "The traits map Future to FuturePromise and Promise to NativePromise, and neither class is changed.",
    );
    const isChanged = "promiseType" in Future || "promiseType" in Promise;
    // Promise outlives this file.
    Reflect.deleteProperty(Promise, "promiseType");
    insist(!isChanged, "One of the classes has been given a promiseType.", {
      diagnosis: "A specialisation stays outside its class. Add entries to coroutineTraits.",
    });
    for (const [type, wanted] of [
      [Future, yours.FuturePromise],
      [Promise, yours.NativePromise],
    ]) {
      const found = yours.coroutineTraits.get(type);
      insist(found === wanted, `The entry for ${type.name} is ${found?.name ?? show(found)}.`, {
        diagnosis: advice.whyNoEntry(found),
      });
    }
  });
}
