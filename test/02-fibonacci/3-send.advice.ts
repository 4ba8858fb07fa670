import { explainCrash } from "../support/slips.ts";
import { effectsOf, Story, Threw } from "../support/steps.ts";

const returnedBy = (result) => (result instanceof Story ? result.result : result);

function explainAny(yours, slips) {
  const value = returnedBy(yours);
  if (value instanceof Threw) return explainCrash({ message: `${value.error}` });
  if (typeof value === "object" && value !== null)
    return "resume returns an object. It should return the value itself, or undefined once the body has ended.";
  return slips.inFrame();
}

export function explainGreeter({ index, expected, yours }, replies, slips) {
  const general = explainAny(yours, slips);
  if (general || yours instanceof Threw) return general;
  const sent = replies[index];
  if (index > 1) {
    if (yours === "hello")
      return "After its return the body starts again. Nothing of the body should run once it has returned.";
    return `${yours}`.startsWith("hello, ")
      ? "It greets again after the body has returned. The return has to move it to a finished state."
      : "Once the body has ended, resume should return undefined.";
  }
  if (index === 0) {
    if (`${yours}`.startsWith("hello, "))
      return "The first resume already greets. It only starts the body, and stops at the yield, whatever is sent.";
    if (sent !== undefined)
      return "The first resume says hello only if nothing is sent. The state, not `sent`, says where the body is.";
    return yours === undefined && slips.inEmptyResult();
  }
  if (yours === "hello" && sent === "world")
    return "It yields “hello” again. The state has to move on before that value is returned.";
  if (yours === `hello, ${replies[0]}` && replies[0] !== sent)
    return "It greets what the first resume sent. The reply to a yield arrives with the call after it.";
  if (!sent)
    return "It treats an empty or missing reply specially. Only the state decides what runs next, and any reply is used as it is.";
  if (yours === undefined)
    return "The body's return value is lost. resume returns that too, and undefined only afterwards.";
  if (yours === "hello, undefined") return "The reply is lost. It is the `sent` of this very call.";
  return `It reaches the return, but builds another text than \`hello, \${reply}\`, which here is '${expected}'.`;
}

function explainLogs({ index, expected, yours }, { last, replies }) {
  const [wanted, logged] = [effectsOf(expected), effectsOf(yours)];
  const odd = 2 * index - 1;
  if (logged.length > 1)
    return "It logs more than once in a call. It should stop at the next yield, by returning.";
  if (logged.length > wanted.length) {
    if (index === 0)
      return replies[0] === undefined
        ? "It logs in the first resume, which only starts the body. No yield is waiting for that value."
        : "It logs in the first resume if something is sent. Only the state, not `sent`, says whether a yield is waiting.";
    if (returnedBy(yours) === undefined)
      return "It logs the reply to the last yield. That yield stands after the loop, with no log around it.";
    if (index === 1)
      return "It makes its first lap without testing. The test odd < last comes before every lap, the first included.";
    return odd === last
      ? "It makes another lap when odd equals last. The loop goes on only while odd < last."
      : "It makes another lap after odd has stepped over last without equalling it. The loop goes on only while odd < last.";
  }
  if (logged.length < wanted.length) {
    if (!replies[index])
      return "A reply of 0 or undefined is not logged. The state, not `sent`, says whether a yield was waiting.";
    if (returnedBy(yours) === undefined)
      return "It ends while odd is still below last, with a reply still to log.";
    if (returnedBy(yours) === odd)
      return "It yields the same number again, and logs nothing, as if it had never paused. The state has to move on before the value is returned.";
    return odd + 2 >= last
      ? "The reply to the loop's last lap is not logged. Log it before testing whether to go round again."
      : "It moves on without calling this.log. The reply to the loop's yield, `sent`, is never logged.";
  }
  if (logged[0] === wanted[0]) return undefined;
  if (logged[0] === `logs ${replies[index - 1]}`)
    return "It logs what the call before sent. The reply to a yield is the `sent` of the call that resumes it.";
  return (
    [odd, odd + 2].some((own) => logged[0] === `logs ${own}`) &&
    "It logs its own number. `log(yield odd)` logs the value of the yield, which is what the caller sends."
  );
}

export function explainOdds(difference, input, slips) {
  const { index } = difference;
  const general = explainAny(difference.yours, slips);
  const [expected, yours] = [difference.expected, difference.yours].map(returnedBy);
  if (general || yours instanceof Threw) return general;
  const logs = explainLogs(difference, input);
  if (logs || expected === yours) return logs;
  if (expected === undefined)
    return "It yields again after its last yield. That one has to lead to a finished state.";
  if (yours === undefined)
    return expected >= input.last
      ? "It ends as soon as the loop does. One more `yield odd` stands after the loop."
      : slips.inEmptyResult();
  if (index === 0)
    return (
      yours === 3 &&
      "It adds 2 before the first yield. `odd += 2` comes after the yield, in the next call."
    );
  if (yours === expected - 2)
    return (
      slips.changedLocal() ??
      "It yields the same number again. `odd += 2` has to run after the log, before the next yield."
    );
  if (yours === input.last)
    return "The last yield gives `last`. It should give `odd`, which may have passed it.";
  const sent = input.replies[index];
  if (yours === expected - 1 && yours !== sent) return "It counts up by 1. The body adds 2.";
  return (
    (Number.isNaN(yours) ||
      [sent, (sent ?? 0) + 1, sent + 2, sent + expected - 2].includes(yours)) &&
    "The next number is worked out from the reply. The reply is only logged, and odd goes up by 2 whatever it is."
  );
}
