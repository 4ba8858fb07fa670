import {
  explainReentry,
  explainStop,
  explainStuck,
  explainWrongError,
  REFUSED,
  REFUSES,
} from "./protocol.advice.ts";
import { hasEnded, type Scene, timesOf } from "./scene.ts";

export const DELIVERS =
  "While the body is paused, #send passes every signal to resume, and answers as resume does.";
export const STAYS_FINISHED =
  "A body that returns or throws is never resumed again. After that a stop is simply carried out, and a next gives ENDED.";
export const NEVER_STARTS =
  "A stop that arrives before the start finishes the machine without running the body.";
export const CLOSES =
  "However the try is left, the file is closed exactly once. open() stands outside the try.";
export const READS =
  "Each call runs the body in the comment only as far as its next yield, or its end.";

// For Machine, `spied` holds the signals that `resume` was called with.

function explainPaused({ method, argument, expected, yours, calls, earlier }: Scene) {
  const [signal, another] = yours.spied;
  if (another)
    return "resume is called more than once for one signal. Each call runs the body further.";
  if (yours.spied.length === 0) {
    if (method !== "next")
      return "#send answers this stop itself, so the body never sees it and its finally cannot run. Once the body has started, a stop goes to resume too.";
    if (earlier.length === 0)
      return "The first next never reaches resume. A machine that has not started is not finished.";
    return calls.at(-2)[0] === "next"
      ? "The machine counts as finished after a yield. Only a result with done: true, or an error, finishes it."
      : "The stop before this call marked the machine finished, but the body answered it by yielding. Go by the result's `done`, not by the kind of signal.";
  }
  if (signal?.kind !== method || (method === "throw" ? signal.error : signal.value) !== argument)
    return "resume is not given the signal that #send got. Pass it on as it is.";
  if (expected.kind === "throws")
    return yours.kind === "throws"
      ? explainWrongError(yours.value)
      : "The body's error is swallowed. It should be thrown on to the caller.";
  return "resume is called rightly, but #send answers with something else. Return its result as it is, even the last one.";
}

function explainFinished(scene: Scene) {
  const { method, yours, earlier, calls } = scene;
  const end = earlier.findIndex(hasEnded);
  if (yours.spied.length > 0) {
    if (end === 0 && calls[0][0] !== "next")
      return {
        rule: NEVER_STARTS,
        diagnosis:
          "The early stop was carried out, but the machine was not marked finished, so this call starts the body.",
      };
    if (method !== "next")
      return "A stop is passed to a body that has ended. Once finished, #send carries it out itself, with leave.";
    if (earlier[end].value instanceof TypeError)
      return "Other errors finish the machine, but a TypeError from the body does not. An error from inside should finish it, whatever its type.";
    return earlier[end].kind === "throws"
      ? "The body threw, and is resumed again. After an error from resume, no call should reach it."
      : "The body returned, and is resumed again. After a result with done: true, no call should reach resume.";
  }
  if (method === "next") return "A finished machine answers a next with ENDED, and nothing else.";
  return yours.kind === "done" && yours.value === undefined
    ? "A finished machine gives ENDED for a stop too. Only a next gets that: a stop is carried out, with leave."
    : explainStop(scene);
}

export function explainMachine(scene: Scene) {
  const { method, yours, earlier } = scene;
  if (yours.kind === "crashes" || yours.kind === "runs away") return undefined;
  const fates = yours.effects.flatMap((effect) => effect.match(/^\w+\(\): (.*)/)?.[1] ?? []);
  if (fates.some((fate) => fate !== REFUSED))
    return { rule: REFUSES, diagnosis: explainReentry(fates) };
  if (yours.value instanceof Error && yours.spied.length === 0 && method === "next")
    return explainStuck(earlier.at(-1));
  if (yours.value instanceof TypeError && yours.spied.length === 0)
    return explainStuck(earlier.at(-1));
  if (earlier.some(hasEnded)) return explainFinished(scene);
  if (earlier.length === 0 && method !== "next")
    return yours.spied.length > 0
      ? "A stop is passed to a body that has not started. Before the start, a stop should never reach resume."
      : explainStop(scene);
  if (
    earlier.at(-1)?.effects.some((effect) => effect.endsWith(REFUSED)) &&
    yours.spied.length === 0
  )
    return "Refusing the inner calls finished the machine. A refusal should leave its state just as it was.";
  return explainPaused(scene);
}

function explainMissedClose({ method, expected }: Scene) {
  if (method !== "next")
    return `A ${method} signal leaves without closing the file. The yield is inside the try, so every stop goes through the finally.`;
  return expected.value === "read failed"
    ? "An error from read() leaves without closing the file. It should reach the caller only after the finally has run."
    : "The end of the file is reached without closing it. That return is inside the try, so it goes through the finally too.";
}

function explainExtraClose({ expected, yours }: Scene) {
  if (expected.value === "open failed")
    return "It closes a file that failed to open. open() comes before the try, so its error skips the finally.";
  if (timesOf(yours, "close") > 1)
    return expected.value === "close failed"
      ? "When close() throws, it is called again. The finally is not inside the try, so your catch must not cover it."
      : "The file is closed twice on one way out. Close it in one place only.";
  if (yours.kind === "yields")
    return "The file is closed at a yield. A real finally runs at every return, and a yield is a return. This cleanup should run only when the body leaves its try.";
  return "It closes and ends while there is still a line to yield. After a line, a next goes round to read again.";
}

function explainFileCalls(scene: Scene) {
  const { method, expected, yours, earlier } = scene;
  const extra = (effect) => timesOf(yours, effect) - timesOf(expected, effect);
  if (expected.kind === "yields" && expected.value === "end of file")
    return "A line that reads “end of file” is taken for the end. Only undefined means that.";
  if (extra("open") < 0) return "The file is never opened. The body begins with file.open().";
  if (extra("open") > 0)
    return earlier.length > 0
      ? "The file is opened again on a later call. The frame has to remember that the body is past open()."
      : "open() is called twice in the first call. It happens once, before the loop.";
  if (extra("read") > 0) {
    if (method !== "next")
      return "It reads on after a stop. A stop that wakes the yield should never get to file.read().";
    if (yours.kind === "runs away")
      return "It keeps reading and never returns. One read should be enough to end the call.";
    if (expected.value === "open failed")
      return "It reads a file that failed to open. That error leaves the body at once.";
    if (expected.value === "read failed")
      return "It reads again after read() has thrown. That error leads to the finally.";
    return expected.value === ""
      ? "An empty line is skipped. It is a line like any other."
      : "It reads more than one line in a call. The first line that it reads is the one to yield.";
  }
  if (extra("read") < 0)
    return "This call reads nothing. After a yield, a next goes round the loop to file.read().";
  if (yours.kind === "yields" && expected.kind === "done" && method === "next")
    return yours.value === undefined
      ? "The undefined that marks the end of the file is yielded as if it were a line."
      : "“end of file” is yielded. The body returns it, so it comes with done: true.";
  if (expected.value === "" && yours.kind === "done")
    return "An empty line is taken for the end of the file. Only undefined means that.";
  if (extra("close") !== 0)
    return {
      rule: CLOSES,
      diagnosis: extra("close") < 0 ? explainMissedClose(scene) : explainExtraClose(scene),
    };
  return undefined;
}

export function explainLines(scene: Scene) {
  const { method, expected, yours } = scene;
  if (yours.kind === "crashes")
    return (
      /reading 'kind'/.test(yours.value.message) &&
      "The finally is reached with nothing pending. Every route to it, the end of the file included, first notes what it was about to do."
    );
  const found = explainFileCalls(scene);
  if (found || yours.kind === "runs away") return found;
  if (expected.value === "close failed")
    return "An error from close() is lost. It replaces whatever was pending.";
  if (method !== "next")
    return yours.value === "end of file"
      ? "The file is closed, but the stop is forgotten, and it ends as if the file had. The signal is what should be pending."
      : explainStop(scene);
  if (expected.kind === "throws")
    return yours.kind === "throws"
      ? explainWrongError(yours.value)
      : "The file's error is swallowed. A finally only delays an error: it has to be thrown to the caller in the end.";
  if (expected.kind === "done")
    return (
      yours.kind === "done" &&
      "The body's return value is lost. At the end of the file it returns “end of file”."
    );
  return yours.kind === "done" && "A line is reported with done: true. A yield has done: false.";
}
