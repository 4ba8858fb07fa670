import type fc from "fast-check";
import { insist } from "../mismatch.ts";
import { forAll } from "../property.ts";
import { recording } from "../recording.ts";
import { Phrase, phrase, show } from "../steps.ts";
import { type Explanation, expectEvents } from "./events.ts";
import { eventsOf, LEAK, type Subject } from "./model.ts";
import { sourceOf } from "./scenario.ts";
import type { Level } from "./scenarios.ts";

export const WITNESS = "09-awaiters/witnesses/protocol";

const ALLOCATION = /^(operator (new|delete)|~?parameter)/;
const AWAITER_DESTRUCTORS = /^~(a\d|initial|final)/;

/** The events that belong to exercises after each level, and so are not compared at it. */
const NOT_YET: Record<Level, RegExp[]> = {
  keywords: [ALLOCATION, AWAITER_DESTRUCTORS],
  exceptions: [ALLOCATION, AWAITER_DESTRUCTORS],
  destroy: [ALLOCATION],
  allocation: [],
  awaitables: [],
};

/** Splits what the witness printed into the events of each scenario. */
export function tracesIn(printed: string[]): Map<string, unknown[]> {
  const traces = new Map();
  let events = [];
  for (const line of printed.filter((text) => text !== "" && !text.startsWith("#"))) {
    if (line.endsWith("}")) {
      events = [];
      traces.set(line, events);
    } else events.push(phrase(line));
  }
  return traces;
}

const RECORDED = tracesIn(recording(WITNESS));

/** Holds some pieces of the protocol to what the compilers did. */
export class Trial {
  readonly #hidden: RegExp[];

  constructor(
    readonly subject: Subject,
    levelOrHidden: Level | RegExp[],
    readonly source: (line: string) => string = sourceOf,
  ) {
    this.#hidden = Array.isArray(levelOrHidden) ? levelOrHidden : NOT_YET[levelOrHidden];
  }

  visible(events: unknown[]): unknown[] {
    const isHidden = (event) =>
      event instanceof Phrase && this.#hidden.some((pattern) => pattern.test(event.text));
    return events.filter((event) => !isHidden(event));
  }

  events(line: string): unknown[] {
    return this.visible(eventsOf(line, this.subject));
  }

  /** `line` must be one of the scenarios in protocol.in. */
  expectRecorded(line: string, explain?: Explanation): void {
    const recorded = RECORDED.get(line);
    if (!recorded) throw new Error(`Add this scenario to ${WITNESS}.in and record it: ${line}`);
    expectEvents(this.events(line), this.visible(recorded), {
      given: this.source(line),
      expectedFrom: "g++, clang",
      explain,
    });
  }

  /**
   * A reader has no compiler to ask about a new scenario, so the reference answers for it.
   * protocol.check.ts holds that same reference to the compilers, on these same kinds of input.
   */
  expectLike(reference: Subject, inputs: fc.Arbitrary<string>, runs = 30): Promise<void> {
    return forAll({ inputs, runs, given: this.source }, (line) => {
      const expected = this.visible(eventsOf(line, reference));
      const ending = expected.at(-1);
      insist(
        ending instanceof Phrase && ending.text !== LEAK,
        `The reference ends with ${show(ending)}, as no C++ run does: please report this.`,
      );
      expectEvents(this.events(line), expected);
    });
  }
}
