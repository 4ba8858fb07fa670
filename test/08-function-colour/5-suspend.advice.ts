import { show } from "../support/steps.ts";

export const RULES = {
  ending:
    'When the body ends, the baton is given away for good, with a "return" or a "throw" report. runBody itself never throws.',
  suspend:
    'suspend(value) gives the baton away with a "yield" report, and sleeps until it comes back with a signal.',
  signals:
    "For a next, suspend returns the signal's value. For a throw it throws the signal's error, and for a return an Unwind.",
  unwind:
    "An Unwind makes the body return its value, running each finally on the way. One that escapes counts as a return.",
  uncopyable:
    "If the last report cannot be posted, the error that says so is reported in its place, as a throw.",
  late: "Once the body has ended, suspend throws an Error and touches nothing.",
};

const isRejection = (report) => report?.kind === "throw";

/** For a report that should have said that the body did `kind` with `content`. */
export function explainReport(report, kind, content) {
  if (!["yield", "return", "throw"].includes(report?.kind)) {
    return "That is no Report. One has a `kind`, and then a `value` or an `error`.";
  }
  if (report.kind !== kind) return `You reported a ${kind} with the kind "${report.kind}".`;
  const field = isRejection(report) ? "error" : "value";
  if (!(field in report))
    return `A "${kind}" report carries its content as \`${field}\`, and yours has none.`;
  if (report[field] === content) return undefined;
  return isRejection(report)
    ? "You changed the error on the way. Report just what was thrown."
    : `The report does not carry what the body ${kind === "yield" ? "passed to suspend" : "returned"}.`;
}

/** `did` is what the body saw its call to suspend do: `{ returned }` or `{ threw }`. */
export function explainSignal(signal, did, Unwind) {
  const { returned, threw } = did;
  if ("returned" in did) {
    if (signal.kind === "throw")
      return "For a throw signal, suspend returned. It must throw, so that the body's catch sees the error.";
    if (signal.kind === "return") {
      return returned instanceof Unwind
        ? "suspend returned the Unwind. Only throwing it leaves the body's calls."
        : "For a return signal, suspend returned, so the body just carries on. It cannot return for its callers, and must throw.";
    }
    if (returned === signal) return "suspend returned the whole signal. The body wants its value.";
    return !signal.value
      ? `suspend replaced a reply of ${show(signal.value)}. Any value can be one.`
      : "suspend does not return the value of the signal that it took.";
  }
  if (threw === signal)
    return `suspend threw the whole signal, and not ${signal.kind === "throw" ? "its error" : "an Unwind"}.`;
  if (signal.kind === "next") return undefined;
  if (signal.kind === "throw") {
    return threw === undefined
      ? "suspend threw undefined. A throw signal carries its content as `error`."
      : "suspend wrapped or replaced the signal's error. Throw it as it is.";
  }
  return threw instanceof Unwind
    ? "Your Unwind does not hold the signal's value."
    : "For a return signal, suspend threw something that is no Unwind, so it will pass for an error.";
}

export function explainUnwound(report, Unwind, value) {
  if (report?.error instanceof Unwind) {
    return value
      ? "You reported the Unwind as an error. Look for one where you catch what the body throws."
      : `You missed an Unwind because its value is ${show(value)}. Know one by its class.`;
  }
  if (report?.value instanceof Unwind)
    return "You reported the Unwind itself. The body's result is the value inside it.";
  return report?.kind === "return" && "The return report does not carry the Unwind's value.";
}
