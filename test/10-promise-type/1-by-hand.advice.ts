import { explainFrame, explainInline, INLINE } from "./frames.advice.ts";

export const SUMMING =
  "The body awaits fetch(0) to fetch(9), once each, and gives returnValue the total of their results.";
export const LOCALS = "The locals live in the frame, which outlasts each call of moveNext.";

/** `fetched` holds the index that each call of fetch was given. */
export function explainIndices(fetched) {
  const [first, second] = fetched;
  if (fetched.length === 0) return "Your frame never calls fetch. The loop runs while index < 10.";
  if (first !== 0) return `Your first call is fetch(${first}). The loop begins with fetch(0).`;
  if (fetched.length === 1)
    return "Your frame fetches once only. After each await it has to go back to the test.";
  if (second === 0)
    return "Your frame calls fetch(0) again and again. The index has to go up after each await.";
  if (second !== 1)
    return `After fetch(0) comes fetch(${second}). The index goes up by one in each lap.`;
  return (
    fetched.length !== 10 &&
    `Your loop goes as far as fetch(${Math.min(fetched.length - 1, 10)}). Its test is index < 10.`
  );
}

function explainTotal(total) {
  if (total === "100") return "returnValue is given the last result alone. Add each to the total.";
  if (total === "NaN" || total === "undefined") {
    return `returnValue is given ${total}, where the sum of the ten results is due.`;
  }
  return `returnValue is given ${total}, which is not the total of what the ten calls of awaitResume returned.`;
}

const isFetchEvent = (event) => /^a\d+\./.test(event);

function explainLoop({ expected, yours, previous, crash, isRepeat }, fetched) {
  const isFreshAwaiter =
    isFetchEvent(yours) && !isRepeat && yours.split(".")[0] !== expected.split(".")[0];
  if (isFetchEvent(expected) && isFreshAwaiter) {
    if (expected.endsWith("ready") || yours.endsWith("resume")) {
      return "Your frame calls fetch twice for one await, and the second call makes another awaiter. Both halves belong to the first.";
    }
    return (
      expected.endsWith("resume") &&
      fetched[1] === 0 &&
      "Your frame fetches the same index again, without ending the await that it began. Move the resume point on before suspendOn."
    );
  }
  const total = yours.match(/^return_value\((.*)\)/)?.[1];
  if (expected.startsWith("return_value")) {
    if (total !== undefined) return explainTotal(total);
    return fetched.length > 10 && explainIndices(fetched);
  }
  const stopsShort = total !== undefined && expected.endsWith("ready") && isFetchEvent(expected);
  return stopsShort && !crash && previous.endsWith("resume") && explainIndices(fetched);
}

export function explainSum(clue, fetched) {
  const diagnosis = explainLoop(clue, fetched);
  return diagnosis ? { rule: SUMMING, diagnosis } : explainFrame(clue);
}

/** For a sum that suspends, once one that does not has come out right. */
export function explainSuspendedSum(clue, fetched) {
  const forgets = (what) => ({
    rule: LOCALS,
    diagnosis: `Your ${what} goes wrong when the frame suspends, though it is right when nothing does. The next call of moveNext does not find it as it should be.`,
  });
  if (clue.previous === "main: resume()" && clue.crash.includes("undefined"))
    return forgets("awaiter");
  if (clue.previous === "main: resume()" && clue.yours === "initial_suspend")
    return forgets("resume point");
  if (clue.expected.startsWith("return_value")) {
    return forgets(clue.yours.startsWith("return_value") ? "total" : "index");
  }
  return explainFrame(clue) ?? explainSum(clue, fetched);
}

/** For several sums, once a single one has come out right. */
export const explainSharing = ({ expected, yours }) =>
  `A sum that is right by itself gives ${yours}, not ${expected}, beside another. Some of its state is static or outside the class: make it a field of the frame.`;

export function explainInlineSum(clue, fetched) {
  if (fetched[1] !== 0 || !clue.expected.startsWith("return_value")) return explainInline(clue);
  return {
    rule: INLINE,
    diagnosis:
      "The index goes up only after suspendOn has returned, so an inline resume still finds the old one. Change it in the state that ends the await.",
  };
}

export const explainFetching = ({ expected, yours }) =>
  expected === "await_resume" &&
  yours.startsWith("fetch") &&
  "Your frame starts the next fetch before this one has given its value, as Promise.all would. The loop awaits them one at a time.";
