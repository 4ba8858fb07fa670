import { expectSame, Mismatch, type Wording } from "../mismatch.ts";
import { phrase, show, Threw, thrownBy } from "../steps.ts";
import { cppOutcome } from "./undefined.ts";

/** Where two lists of events part, as text. A side that has run out gives "". */
export interface Clue {
  readonly expected: string;
  readonly yours: string;
  /** The events that agreed, and the last of them. */
  readonly before: string[];
  readonly previous: string;
  /** What the reader's run went on to do. */
  readonly later: string[];
  /** The message of the error that stopped the run here, or "". */
  readonly crash: string;
  /** The reader's event has happened before. */
  readonly isRepeat: boolean;
  /** The expected event does happen, further on. */
  readonly isLate: boolean;
}

export type Explanation = (clue: Clue) => ReturnType<NonNullable<Wording["explain"]>>;

const asEvent = (event: unknown) => (typeof event === "string" ? phrase(event) : event);

const MAX_EVENTS = 1000;

/** Ends a run that goes round for ever, while its first difference can still be shown. */
export function keepShort(events: unknown[]): void {
  if (events.length > MAX_EVENTS) throw new Error("This run was stopped, since it never ends.");
}

/** The events that `action` reports through its argument, and then any error that stopped it. */
export function said(action: (say: (event: unknown) => void) => void): unknown[] {
  const events = [];
  const ending = cppOutcome(() =>
    action((event) => {
      keepShort(events);
      events.push(asEvent(event));
    }),
  );
  if (thrownBy(ending) instanceof Mismatch) throw thrownBy(ending);
  return ending instanceof Threw ? [...events, ending] : events;
}

function clueAt(index: number, events: unknown[], expectedEvents: unknown[]): Clue {
  const texts = events.map(show);
  const [before, later] = [texts.slice(0, index), texts.slice(index + 1)];
  const [yours = "", expected = ""] = [texts[index], expectedEvents.map(show)[index]];
  return {
    expected,
    yours,
    before,
    previous: before.at(-1) ?? "",
    later,
    crash: thrownBy(events[index])?.message ?? "",
    isRepeat: before.includes(yours),
    isLate: later.includes(expected),
  };
}

/** A slip such as a TypeError says more than the destructors that ran as it left. */
function hoistCrash(events: unknown[], expected: unknown[]): unknown[] {
  const error = thrownBy(events.at(-1));
  if (!(error instanceof TypeError || error instanceof ReferenceError)) return events;
  const index = events.findIndex((event, at) => show(event) !== show(expected[at]));
  const isCleanUp = (event) => /^(~|operator delete)/.test(show(event));
  return index >= 0 && events.slice(index, -1).every(isCleanUp)
    ? [...events.slice(0, index), events.at(-1)]
    : events;
}

/** As `expectSame`, for events. A string is an event in words, and `explain` is given a `Clue`. */
export function expectEvents(
  yours: unknown[],
  expected: unknown[],
  { explain, ...wording }: Omit<Wording, "explain"> & { explain?: Explanation } = {},
): void {
  const expectedEvents = expected.map(asEvent);
  const events = hoistCrash(yours.map(asEvent), expectedEvents);
  expectSame(events, expectedEvents, {
    ...wording,
    explain: ({ index }) => explain?.(clueAt(index, events, expectedEvents)),
  });
}
