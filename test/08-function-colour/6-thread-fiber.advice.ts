import { show, thrownBy } from "../support/steps.ts";

export const RULES = {
  resume: "resume gives the signal to the fiber and sleeps until it reports, for limitMs at most.",
  reports: "resume yields, returns or throws, as the report says.",
  stuck:
    'If no report comes, resume ends the thread there and then, and throws a FiberError that says "stuck".',
  release: "If the body has ended or never began, close releases the thread.",
  abandoned:
    'If the body is suspended, close ends the thread, waits until it has gone, and throws a FiberError that says "abandoned".',
  closeStuck:
    "close ends the thread of a stuck fiber, and waits until it has gone. Only a suspended one is reported.",
};

export function explainResult(report, yours) {
  if (yours instanceof Promise)
    return "resume returned a promise. It must not be async: take sleeps, and then gives the report itself.";
  if (yours === report)
    return "You returned the report as it is. A generator's caller wants { value, done }.";
  const error = thrownBy(yours);
  if (report.kind === "throw") {
    if (!(yours instanceof Object && "error" in yours))
      return "For a throw report, resume returned. It must throw the report's error, here on this thread.";
    if (error === report) return "You threw the whole report, and not its error.";
    return error === undefined
      ? "You threw undefined. A throw report carries its content as `error`."
      : "You wrapped or replaced the body's error. Throw it as it is.";
  }
  if (error)
    return (
      !report.value &&
      `You took a ${report.kind} of ${show(report.value)} for silence. Only a missing report means that.`
    );
  const [, verb] = show(yours).match(/^(yields|done)/) ?? [];
  if (!verb) return "Your result does not have both a `value` and a boolean `done`.";
  if ((verb === "done") === (report.kind === "yield"))
    return `For a ${report.kind} report, your \`done\` is ${verb === "done"}.`;
  return `Your result does not carry the value of the ${report.kind} report.`;
}

/** For an error that should have been a FiberError with `word` in it. */
export function explainError(error, word) {
  if (error?.name === "FiberError")
    return `Your FiberError does not have the word "${word}" in its message.`;
  return error?.name === "Error" && "You threw a plain Error. Callers look for a FiberError.";
}

export function explainStuck({ call, yours }) {
  if (call === "the thread") {
    return /released/.test(yours.text)
      ? "You released a thread that is still running the body. Its next borrower would wait for ever."
      : "resume threw, but left the thread spinning. Start lease.end() first: it need not be awaited.";
  }
  const error = thrownBy(yours);
  if (error instanceof TypeError)
    return "take returns undefined when its time runs out, and you used that as a report.";
  return error
    ? explainError(error, "stuck")
    : "No report came, and resume returned as if one had.";
}

/** `past` is what had become of the body: unstarted, returned, threw, suspended, refused or stuck. */
export function explainClose(past, closed, fate) {
  const error = thrownBy(closed);
  const isAbandoned = /abandoned/.test(show(closed));
  if (past === "suspended" || past === "refused") {
    if (past === "refused" && !error)
      return "You took the stop to have ended the body, but it suspended again. Go by the report, not the signal.";
    if (/released/.test(fate))
      return "You released a thread that is asleep inside the body. After a yield report, it can only be ended.";
    if (fate === "kept") return error && "close threw before it had ended the thread.";
    return error
      ? explainError(error, "abandoned")
      : "close ended the thread, but did not report that the body was abandoned.";
  }
  if (past === "stuck") {
    if (/released/.test(fate))
      return "You released the thread of a stuck fiber, whose body never ended. close must be able to tell that from one that did.";
    return isAbandoned
      ? "A stuck fiber still counts as suspended. It is a third state, and resume has reported it already."
      : error && "close threw for a stuck fiber, which resume has reported already.";
  }
  if (fate === "kept")
    return `close neither released nor ended the thread${past === "unstarted" ? " of a fiber that never began" : ""}.`;
  if (/released/.test(fate))
    return (
      (/ended/.test(fate) || error) &&
      "close released the thread, and then went on. Return once you have."
    );
  if (past === "threw")
    return "After a throw report, your fiber does not count as ended, as it does after a return. A body that has thrown is off the stack too.";
  if (past === "unstarted")
    return "A fiber that never began has no body on its stack, so its thread is fit to use again.";
  return isAbandoned
    ? "After a return report, your fiber still counts as suspended."
    : "You ended a thread whose body had returned. It is fit to use again, and a new one is slow to start.";
}
