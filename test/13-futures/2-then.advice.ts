import { isBox, PENDING } from "../support/runtime/diary.ts";
import { diagnoseBy } from "../support/runtime/messages.ts";
import { phrase, Threw, thrownBy } from "../support/steps.ts";

export const STORED = phrase("the thenable itself");

export function whyNotStored({ expected, yours }) {
  if (thrownBy(yours) instanceof TypeError && expected instanceof Object) {
    return "resolve calls a then that is no function. Check its typeof first.";
  }
  if (isBox(yours)) return "The result is boxed twice. setValue makes the box for you.";
  return (
    yours === PENDING &&
    (expected instanceof Object
      ? "An object whose then is no function is left pending. It is a plain value, so store it."
      : "resolve leaves the promise pending. A plain value should be stored, by setValue.")
  );
}

export function whyNotFollowed({ yours }) {
  if (yours === STORED) {
    return "resolve stores the thenable itself. Any object with a then must be followed, whatever its class.";
  }
  if (thrownBy(yours) === 6) return "The two callbacks are the wrong way round.";
  return yours === PENDING && "The thenable's first callback does not settle the promise.";
}

export const whyNotAwaited = ({ yours }) =>
  yours === PENDING
    ? "This thenable's first word is ignored, as if it had spoken already."
    : yours === STORED &&
      "After calling then, resolve goes on and stores the thenable too. Stop there.";

export function whyNotFailed({ yours }) {
  if (thrownBy(yours) instanceof TypeError) return "then is not given a second callback.";
  if (yours === PENDING) return "The second callback does not fail the promise.";
  return (
    !(yours instanceof Threw) &&
    "The second callback treats the error as a result. An error is never followed: fail the promise with it."
  );
}

export function whyHeardTwice(first: string, second: string) {
  if (first.includes("pending")) {
    return "The second word counts, because the promise is still pending after the first. Being ready does not say whether the thenable has spoken.";
  }
  if (first.startsWith("throws")) return "A throw is a word too, and your catch does not note it.";
  return second.startsWith("throws")
    ? "Your catch fails the promise although the thenable has spoken already. It needs the callbacks' flag."
    : "A callback acts although the thenable has spoken already. Nothing that the first word did stops the second.";
}

export function whyNoSelfResolution({ yours }) {
  return (
    yours === PENDING &&
    "resolve lets the future wait for itself. It follows that future as it would any other thenable."
  );
}

export function whyNoThenable(next) {
  if (next?.getFuture) return "That is the end that writes. Return its future.";
  return next?.isReady && "That class has no then. Ask getFuture for a ThenableFuture.";
}

export function whyMistimed(lines: string[], moment: string) {
  if (lines.includes("onError") || !lines.includes("onValue")) {
    if (moment === "before then") return undefined;
    return "then does not wait for the result. Ask onReady to say when it is there.";
  }
  if (lines[0] !== "onValue") return undefined;
  return moment === "before then"
    ? "The handler runs inside then. Put it in a microtask."
    : "The handler runs inside whoever settles the promise. No microtask comes between the result and the call.";
}

export function whyMiscalled({ index, expected, yours }, input) {
  if (index > 0) return "A second handler is called after the first. Stop after the one that fits.";
  if (yours.name !== expected.name) {
    return input === undefined
      ? "Your code tells a value from an error by looking at it, and either may be undefined. Go by whether get() threw."
      : "The handler that fits is not called. get() returns for a value, and throws for an error.";
  }
  return yours.given === input
    ? "The handler is called as a method, so it is given a this. A call through a plain variable gives none."
    : "The handler is not given what get() returned or threw.";
}

export const whyNoResult = ({ yours }) =>
  (yours === PENDING || yours === 6 || yours === undefined) &&
  "What the handler returns never reaches the new future.";

export const whyNoRecovery = ({ yours }) =>
  yours instanceof Threw
    ? "The new future fails although onError returned. An onError that returns has dealt with the error, so its result is a value."
    : whyNoResult({ yours });

export function whyFalsyLost({ expected, yours }) {
  if (expected instanceof Threw)
    return (
      !(yours instanceof Threw) &&
      "A falsy error is taken for no error. Go by whether the handler threw, and not by what."
    );
  return (
    (yours === 6 || thrownBy(yours) === 6) &&
    "A falsy result is replaced by the old outcome. That passes on only if there is no handler."
  );
}

export const whyErrorAstray = ({ yours }) =>
  yours === "onError was called"
    ? "onValue is called inside the try whose catch calls onError. Only get() belongs in that one."
    : yours === PENDING && "A handler's error is caught, but the new future is not failed with it.";

export function whyNotPassedOn({ expected, yours }, handler) {
  if (thrownBy(yours) instanceof TypeError) {
    return handler === undefined
      ? "then calls a handler that was not given."
      : `then takes ${handler} for a handler. Ask whether its typeof is "function".`;
  }
  if (yours === "oops")
    return "With no onError, the error is passed on as a value. It must stay an error.";
  return (
    (yours === PENDING || yours === undefined) &&
    `With no handler, the ${expected === 6 ? "value" : "error"} is dropped. Settle the new future with it.`
  );
}

export const adviser = diagnoseBy([
  [
    /of null \(reading 'then'\)|'then' in null/,
    'typeof null is "object", but null has no properties to read. Rule it out first.',
  ],
  [
    /of undefined \(reading 'then'\)|'in' operator/,
    "resolve looks for then on something that is no object. Ask typeof first.",
  ],
  [/^from the getter/, "then is read outside the try, and a getter can throw."],
  [
    /^from then/,
    "An error from calling then escapes from resolve, when it should fail the promise.",
  ],
  [
    /^A future cannot be resolved with itself/,
    "resolve throws selfResolution(). Fail the promise with it.",
  ],
  [
    /nobody to catch it: from a handler/,
    "A handler is called outside any try, so its error escapes from the microtask.",
  ],
  [/not_ready/, "get() is called before the future is ready. Wait for onReady first."],
  [
    /nobody to catch it: 6$/,
    "get() throws for a future that has failed, and nothing catches that.",
  ],
  [
    /promise_already_satisfied|never unwrapped.*\n.*resolved with itself/,
    "Your code settles one promise twice. After it has settled or followed, it must go no further.",
  ],
]);
