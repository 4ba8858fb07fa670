import { type Call, drive, isWellFormed } from "../support/generator-calls.ts";
import { effectsOf, type Note, type Step, Threw } from "../support/steps.ts";

/** Builds a generator. What it tells `note` is compared and shown; what it tells `spy` is neither. */
export type Create = (note: Note, spy: (evidence: any) => void) => unknown;

/** How one call on a generator ended, in a form that a diagnosis can question. */
export interface Ending {
  /** A crash is an error of the engine's, and a runaway a call that the guard had to stop. */
  readonly kind: "yields" | "done" | "throws" | "crashes" | "runs away" | "malformed";
  /** The value that was yielded, returned or thrown, or the whole of a malformed result. */
  readonly value: any;
  readonly effects: string[];
  readonly spied: any[];
}

/** The first call on which a machine differs from the native generator. */
export interface Scene {
  readonly method: Call[0];
  readonly argument: unknown;
  readonly expected: Ending;
  readonly yours: Ending;
  /** Every call up to and including this one. */
  readonly calls: Call[];
  /** How the machine answered the calls before it, as the native generator did. */
  readonly earlier: Ending[];
  /** How the native generator answered every call. */
  readonly native: Ending[];
}

const ENGINE_WORDS =
  /^Cannot (read|set|access|destructure|use|assign|write)|is not (a function|a constructor|iterable|defined)/;

function classify(result): Pick<Ending, "kind" | "value"> {
  if (isWellFormed(result)) return { kind: result.done ? "done" : "yields", value: result.value };
  if (!(result instanceof Threw)) return { kind: "malformed", value: result };
  const value: any = result.error;
  if (value?.name === "Runaway") return { kind: "runs away", value };
  return { kind: ENGINE_WORDS.test(value?.message) ? "crashes" : "throws", value };
}

export interface Run {
  readonly steps: Step[];
  readonly endings: Ending[];
  /** The first effect, or spied evidence, that came of merely making the generator. */
  readonly premature: unknown;
}

export function observe(create: Create, calls: readonly Call[]): Run {
  const spied = [];
  const seen = [];
  let premature;
  const make = (note: Note) => {
    const effects = [];
    const generator = create(
      (effect) => {
        effects.push(effect);
        note(effect);
      },
      (evidence) => void spied.push(evidence),
    );
    premature = effects[0] ?? spied[0];
    return generator;
  };
  const steps = drive(make, calls, (result) =>
    seen.push({ ...classify(result), spied: spied.splice(0) }),
  );
  const endings = seen.map((ending, at) => ({ ...ending, effects: effectsOf(steps[at].result) }));
  return { steps, endings, premature };
}

export function sceneAt(index: number, calls: readonly Call[], yours: Run, native: Run): Scene {
  return {
    method: calls[index][0],
    argument: calls[index][1],
    expected: native.endings[index],
    yours: yours.endings[index],
    calls: calls.slice(0, index + 1),
    earlier: yours.endings.slice(0, index),
    native: native.endings,
  };
}

export const timesOf = ({ effects }: Ending, effect: string): number =>
  effects.filter((seen) => seen.startsWith(effect)).length;

export const hasEnded = ({ kind }: Ending): boolean => kind === "done" || kind === "throws";
