import type { Evidence } from "./evidence.ts";
import { findSecondLap } from "./laps.ts";
import type { Lens } from "./lenses/lens.ts";
import type { TraceRequest } from "./request.ts";
import type { Mark, Moment, Tape } from "./tape.ts";

const SUMMARY_LINES = 2;
/** For a failure that is about no one step, such as something that never happened. */
const NOTHING_LATER = "This is the last that your code does before the test looks.";

/** The start of what a failure says, after its input. */
function summaryOf(message: string): string {
  const seen = message.split(/\n\n(?=\S)/).find((paragraph) => !paragraph.startsWith("Given"));
  const [opening] = (seen ?? message).split("\n\n");
  return opening.split("\n", SUMMARY_LINES).join("\n").replace(/:$/, " …");
}

/** Makes a provisional moment a step, unless the very next step says the same. */
function confirm(moment: Moment, moments: readonly Moment[]): Moment {
  if (!moment.isProvisional) return moment;
  const next = moments.slice(moments.indexOf(moment)).find(({ isProvisional }) => !isProvisional);
  if (next?.event && next.event === moment.event) return next;
  return Object.assign(moment, { isProvisional: false, event: moment.event ?? "the test sees it" });
}

/** The event that ends the last stretch of the reader's code. */
function lastDeed(moments: readonly Moment[]): Moment | undefined {
  const steps = moments.filter(({ isProvisional }) => !isProvisional);
  const last = steps.findLastIndex(({ isElsewhere }) => !isElsewhere);
  return last < 0 ? undefined : (steps.slice(last).find(({ event }) => event) ?? steps[last]);
}

/** Chooses the step to mark. `end` is the end of the test, unless the tape ran out before it. */
export function markFailure(
  { message, isEndless }: NonNullable<TraceRequest["failure"]>,
  evidence: Evidence,
  { moments }: Tape,
  lens: Lens,
  end: Moment | undefined,
): Mark | undefined {
  const lap = isEndless ? findSecondLap(moments) : undefined;
  if (lap) return { moment: lap, summary: "From here the same steps come round again and again." };

  const { seen, judged, comparison } = evidence.locate(message, moments) ?? { judged: end };
  // What comes after the test's own verdict is only its tidying up.
  const isJudged = judged !== undefined && moments.includes(judged);
  if (isJudged) moments.length = moments.findLastIndex((one) => one === judged || one === seen) + 1;
  const moment = seen ?? (isJudged && (lastDeed(moments) ?? judged));
  if (!moment) return undefined;
  const mark = {
    moment: confirm(moment, moments),
    summary: comparison?.summary ?? summaryOf(message),
    values: comparison?.values,
    remark: seen ? undefined : NOTHING_LATER,
  };
  return lens.originOf(mark, moments);
}
