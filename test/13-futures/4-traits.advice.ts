import type { FutureError } from "../../kit/runtime/errors.ts";
import { isBox, PENDING } from "../support/runtime/diary.ts";
import { diagnoseBy } from "../support/runtime/messages.ts";
import { Threw, thrownBy } from "../support/steps.ts";

const isBroken = (result) => (thrownBy(result) as FutureError)?.code === "broken_promise";

export function whyNotFound({ expected, yours }, { promiseType }) {
  if (yours instanceof expected)
    return "promiseTypeFor makes a promise. It should return the class, and leave new to the frame.";
  if (expected === promiseType)
    return "The type's own promiseType is not used when the traits have no entry.";
  return promiseType
    ? yours === promiseType && "The type's own promiseType wins. Ask the traits first."
    : "The entry in coroutineTraits is not used. It counts even if the type has no promiseType.";
}

export function whyNotRefused({ yours }) {
  return yours instanceof Threw
    ? "The error is not the one that noPromiseType(type) makes."
    : "promiseTypeFor returns although it found nothing. Check before you return.";
}

export function whyNoEntry(found) {
  if (!found)
    return "There is no entry under that class. Add one by coroutineTraits.set, at the TODO below the promise classes.";
  return typeof found === "function"
    ? "That is the wrong promise class for this type: its getReturnObject makes something else."
    : "The entry is an instance. Each call needs a promise of its own, so the entry is the class.";
}

export function whyNoFuture(found) {
  if (found?.getFuture)
    return "That is the CppPromise, which writes. The caller gets its getFuture(Future).";
  return (
    found?.isReady && "Only a Future can be awaited by a coroutine. Give that class to getFuture."
  );
}

export function whyNoValue({ expected, yours }) {
  if (yours === PENDING)
    return "destroy() leaves the future pending. It is the place to settle this.result.";
  if (isBox(yours))
    return "The outcome is boxed twice. settle takes a box, and setValue takes a bare value.";
  if (thrownBy(yours) instanceof TypeError)
    return "settle is given something that is no outcome. success(value) makes the box.";
  return (
    isBroken(yours) &&
    (expected === undefined
      ? "A value of undefined is taken for no outcome. Keep it in a box, by success()."
      : "The promise is broken although there was a value. What returnValue was given does not reach the future.")
  );
}

export function whyNoError({ yours }) {
  if (isBroken(yours))
    return "The error is lost between unhandledException and destroy(), which breaks the promise as if there were none.";
  if (isBox(thrownBy(yours)))
    return "The failure is boxed twice. settle takes a box, and setException takes a bare error.";
  if (thrownBy(yours) instanceof TypeError)
    return "The error is kept bare. failure(error) makes its box.";
  return yours === "oops" && "The error is kept as a success. Its box is made by failure().";
}

export function whyNotBroken({ yours }) {
  if (yours === "another coroutine's value")
    return "The outcome is shared between coroutines. Keep it in a field of the instance.";
  if (isBox(yours) || isBox(thrownBy(yours)))
    return "brokenPromise() is already a box, so it goes to settle.";
  return (
    (yours === PENDING || yours === undefined) &&
    "destroy() does not allow for there being no outcome, as when a frame is destroyed half-way."
  );
}

export function whyMisreported({ index, yours }) {
  if (index === 0)
    return "The error's box is made by hand, so it is on no list. Make it by failure().";
  return /broken_promise/.test(yours)
    ? "The broken promise is made as an ordinary failure. brokenPromise() makes one that is not reported."
    : "One error is put in two failure boxes, and only one of them can ever be read.";
}

export function whyNotNative({ expected, yours }) {
  if (yours?.getFuture)
    return "The native promise is resolved with the CppPromise, which has no then. Its future has.";
  if (yours?.isReady)
    return "The native promise is resolved with a future that has no then. Ask getFuture for a Future.";
  if ((thrownBy(yours) as FutureError)?.code === "not_ready") {
    return "The result is read in getReturnObject, before the body has run. The native promise must wait for it.";
  }
  if (expected instanceof Threw) {
    return (
      !(yours instanceof Threw) &&
      "The native promise follows a value, but is not rejected with an error."
    );
  }
  return (
    yours === PENDING &&
    "The native promise is not tied to this.result. That has been settled, and the native promise has not heard."
  );
}

export const adviser = diagnoseBy([
  [
    /suspendNever\)? is not a function/,
    "suspendNever is an awaiter, and not a function. Return it as it is.",
  ],
  [
    /suspendAlways is not defined/,
    "This file does not import suspendAlways, since an eager coroutine waits at neither end.",
  ],
  [/^oops$/, "unhandledException throws the error on. Keep it, for the future."],
  [/Kind is not a constructor/, "getFuture needs the class of future to make."],
  [
    /^not_ready/,
    "get() is called before the body has run. The return object is made first, and must wait for the result.",
  ],
  [
    /^promise_already_satisfied/,
    "The result is settled twice. destroy() should settle it once, with one outcome or the other.",
  ],
  [
    /never unwrapped.*\n('oops'|42)/,
    "One error is put in two failure boxes, and only one is read. Hand the box that you kept to settle.",
  ],
]);
