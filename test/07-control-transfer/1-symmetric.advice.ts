import { callsOf, type Diagnose, type RoutineCall } from "./library-runs.ts";

export const RULES = {
  spawn: "spawn returns a new coroutine, which is any word but 0, and has not started.",
  self: "self() is the coroutine that is running, or 0 in main.",
  first:
    "The first transfer to a coroutine calls body(value). When a body returns, its result is transferred to main.",
  transfer:
    "transfer pauses its caller and runs `to`, whose own paused transfer returns `value`. `to` may be main, or the caller.",
  nobodyWaits: "After a transfer nobody is left waiting, so there can be any number of them.",
};

export const whyFault: Diagnose = ({ reason, calls }) => {
  const last = calls.at(-1);
  if (reason.includes("resume a dead")) return whyResumedDead(calls);
  if (/resume a (normal|running)/.test(reason)) return RESUMES_DIRECTLY;
  if (reason.includes("yield from outside"))
    return callsOf(calls, "resume").length === 0
      ? "transfer yields even when main calls it, and main has nobody to yield to. In main it has to be the dispatcher."
      : "Control is back in main, but transfer takes its caller for a coroutine. Your note of who is running is out of date.";
  if (reason.startsWith("0 is not the number"))
    return `Your code calls ${last.name}(0). That stands for main, which is no coroutine, so it has no status and cannot be resumed.`;
  if (reason.includes("is not the number"))
    return `Your code gives ${last.name} a word that create did not return. Keep the coroutine that is named apart from the value.`;
};

function whyResumedDead(calls: RoutineCall[]): string {
  const sinceReturn = calls.slice(calls.findLastIndex(({ name }) => name === "exit"));
  const [dead] = calls.at(-1).args;
  return callsOf(sinceReturn, "status").some(({ args }) => args[0] === dead)
    ? 'status told you that the coroutine is "dead", but you resumed it again. That very string must end the dispatching, with main next to run.'
    : "A body returned, and so named nobody, but your code resumed it again. Since it returned, you have not asked for that coroutine's status.";
}

const RESUMES_DIRECTLY =
  "A coroutine resumes its successor itself, and so is left waiting for it. Only the dispatcher in main may resume.";

export const whyBadSpawn: Diagnose = ({ line }) =>
  line === "started"
    ? "spawn runs the body. That must wait for the first transfer, which brings its argument."
    : line.startsWith("0")
      ? "spawn returned 0, which stands for main. A guest function with no `return` gives 0, and so may a count that starts there."
      : "Two calls to spawn returned the same word, so transfer could not tell the coroutines apart.";

export const whyNotCalled: Diagnose = ({ index, line, calls }) => {
  if (index === 0 && line.startsWith("given"))
    return "The body starts, but without the transfer's value. The first resume is what passes the argument.";
  if (index === 0)
    return (
      callsOf(calls, "resume").length === 0 &&
      "main's transfer returned without running the coroutine. In main, it has to resume the one that is named."
    );
  if (line.startsWith("got"))
    return "main's transfer does not return the body's result, which is what the last resume gave back.";
};

export const whyWrongSelf: Diagnose = ({ line }) => {
  if (line === "in body 0")
    return "While a coroutine's body runs, self() does not give what spawn returned for it.";
  if (line.startsWith("in main"))
    return "main is running, but self() names a coroutine. Your note of who is running did not go back to 0 when the dispatcher stopped this time.";
};

export const whyNoExchange: Diagnose = ({ index, line, calls }) => {
  const yields = callsOf(calls, "yield");
  if (index === 0 && line.startsWith("greet"))
    return yields.at(-1)?.args[0] === undefined
      ? "The coroutine's transfer did not pause it. Inside a coroutine, the only way to give up control is to yield."
      : "The coroutine named main, but the dispatcher resumed it again. Word of who is next was lost between transfer and the dispatcher.";
  if (index === 0)
    return yields.at(-1)?.args[0] === "hello"
      ? "The coroutine yields the value, but main's transfer does not return what resume gave back."
      : "Control gets back to main, but the value does not. It is not the one word that the yield carried, and it did not arrive any other way.";
  if (line.startsWith("greet"))
    return callsOf(calls, "resume").at(-1).args[1] === "world"
      ? "resume brings the right value, but the coroutine's transfer does not return what its yield gave back."
      : "The coroutine carries on, but not with the value of the transfer that woke it.";
};

export const whyNotPassedOn: Diagnose = ({ index, line, calls }) => {
  const { isInMain } = callsOf(calls, "resume").at(-1);
  if (line === "first again" && index > 0)
    return isInMain || callsOf(calls, "yield").length > 0
      ? "A body returned, and control went back to whoever had transferred to it. Nobody remembers that: it goes to main."
      : RESUMES_DIRECTLY;
  if (index > 0) return undefined;
  if (line.startsWith("main"))
    return "main carried on after one yield, though the coroutine had named another. The dispatcher stopped too soon.";
  if (line === "first again")
    return "The dispatcher resumed the same coroutine again, and not the one that it had named.";
  return line === "second gets 1"
    ? "The dispatcher passes main's value to everybody. Each resume must pass on the value of the latest transfer."
    : line &&
        "The right coroutine runs, but the value that was transferred to it is lost on the way.";
};

export const whyNoCarryOn: Diagnose = ({ line }) =>
  line &&
  "A transfer to oneself does not return `value`. It is a transfer like any other, only with nothing in between.";
