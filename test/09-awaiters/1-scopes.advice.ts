// One function for each test of 1-scopes.test.ts, which is given the clue to its failure.

export function owning({ expected, yours, crash }) {
  if (/undefined \(reading '(push|unshift|add)'/.test(crash)) {
    return "The scope's list of locals is undefined. A type alone makes nothing: give the field an empty list to start with.";
  }
  if (yours.startsWith("own gives")) {
    return "own does not return the local that it was given, so `const a = scope.own(…)` is not that local.";
  }
  return (
    expected === "destroy a" &&
    yours === "" &&
    "The scope's only local was never destroyed: the scope's destroy() returned without calling the local's."
  );
}

export const sharing = ({ yours }) =>
  yours === "destroy a" &&
  "One scope destroyed another's local, so they share one list. Make the list a field of each Scope.";

export function order({ yours, expected, isLate, isRepeat, crash }) {
  if (crash || isRepeat) return false;
  if (yours === "destroy a" && expected === "destroy c") {
    return "Your scope destroys the oldest local first. Work through them from the other end.";
  }
  return !isLate && `Your scope skips some of its locals, such as ${expected.at(-1)}.`;
}

export const again = ({ yours }) =>
  yours === "destroy a" &&
  "Your scope still lists a local that it has destroyed, so the second call destroys it again.";

export const reentry = ({ isRepeat }) =>
  isRepeat &&
  "A local is still on the list while the destructors run, so the inner destroy() finds it too. Take each off before you call its destructor.";

export function throwing({ expected, yours, isRepeat }) {
  if (isRepeat) return againAfterThrow({ isRepeat });
  if (expected === "destroy a") {
    return "b's error ends your loop, so a is never destroyed.";
  }
  if (yours !== "") return "Your scope throws another error in place of the destructor's own.";
  return expected === "throws undefined"
    ? "Your scope takes an error of undefined for no error. Anything can be thrown, so keep a separate note of whether something was."
    : "Your scope catches the destructor's error and drops it. Throw it again once the rest have run.";
}

export const secondThrow = ({ expected }) =>
  expected === "destroy a" &&
  "Your scope survives one error, but the second stops it. Every destructor needs the same protection as the first.";

export const againAfterThrow = ({ isRepeat }) =>
  isRepeat &&
  "When a destructor throws, its local stays on the list, and is destroyed again. Take each off before you call its destructor.";

export function blockReturning({ expected, yours, isRepeat, crash }) {
  if (crash) return false;
  if (isRepeat) return "block calls the statements twice, so all that they do happens twice.";
  if (expected === "make a") return "block never calls the statements.";
  if (expected === "destroy a") {
    return "When the statements return, block returns without destroying their scope.";
  }
  return (
    yours.startsWith("the block gives") && "block does not return what the statements returned."
  );
}

export function blockThrowing({ expected, yours }) {
  if (expected === "destroy a") {
    return "When the statements throw, block skips destroying the scope. A `finally` runs either way.";
  }
  if (!yours.startsWith("the block gives")) return false;
  return expected === "throws undefined"
    ? "block passes other errors on, but takes one of undefined for no error. A `finally` has no need to look at the error."
    : "block swallows the statements' error, and returns as if they had succeeded.";
}

export const blockDestructor = ({ yours }) =>
  yours.startsWith("the block gives") &&
  "block catches the error from scope.destroy(), and drops it. Let it go on to the caller.";

export const nesting = ({ expected, yours }) =>
  expected === "make c" &&
  yours === "destroy a" &&
  "The inner block destroyed the outer one's local, so they share a scope. Make a new one in each call of block.";
