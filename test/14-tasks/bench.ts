import { insist } from "../support/mismatch.ts";
import { insistOnAwaiter } from "../support/runtime/awaiter-spy.ts";
import { show } from "../support/steps.ts";
import { suspendAlways } from "../../chapters/09-awaiters/3-await.ts";

/** An executor after one call. The lists are of names. */
export interface State {
  now: number;
  ran: string;
  ready: string;
  timers: string;
  returns?: unknown;
}

const nameOf = (task) => task?.name ?? (typeof task === "number" ? `${task}` : "something else");

function describe({ now, ran, ready, timers, ...rest }: State): string {
  return [
    ran && `ran ${ran}`,
    `now ${now}`,
    `ready [${ready}]`,
    `timers [${timers}]`,
    "returns" in rest &&
      (typeof rest.returns === "string" ? rest.returns : `returns ${show(rest.returns)}`),
  ]
    .filter(Boolean)
    .join(", ");
}

/** Tries an executor's methods one call at a time, on stand-ins for tasks. */
export class Bench {
  readonly #ran: string[] = [];

  constructor(readonly executor: any) {}

  readonly task = (name: string, body = () => {}): any => ({
    name,
    status: "suspended",
    promise: () => ({ name, executor: this.executor }),
    done: () => false,
    resume: () => {
      this.#ran.push(name);
      body();
    },
    step: () => void this.#ran.push(`${name} by step()`),
    destroy: () => void this.#ran.push(`${name}'s destroy()`),
  });

  /** The first half of an await. */
  readonly suspend = (task, awaiter): string => {
    insistOnAwaiter(awaiter);
    insist(awaiter !== suspendAlways, "The awaiter is suspendAlways itself.", {
      diagnosis:
        "That one object is shared by every coroutine, so it cannot serve this one. Spread it into a new one, with an awaitSuspend of your own.",
    });
    if (awaiter.awaitReady()) return "does not suspend";
    const answer = awaiter.awaitSuspend(task);
    return answer === false || answer === task ? "carries on" : "suspends";
  };

  /** Whatever `wanted` leaves out should be empty, except for what the call returns. */
  readonly expect = (
    call: string,
    action: () => unknown,
    wanted: Partial<State>,
    explain: (seen: State, wanted: State) => string | false | undefined,
  ): void => {
    const before = this.#state();
    const returns = action();
    const seen = { ...this.#state(), ...("returns" in wanted && { returns }) };
    const expected = { now: 0, ran: "", ready: "", timers: "", ...wanted };
    if (describe(seen) === describe(expected)) return;
    const rows = [
      `before    ${describe(before)}`,
      `call      ${call}`,
      `expected  ${describe(expected)}`,
      `yours     ${describe(seen)}`,
    ];
    insist(false, rows.join("\n"), { diagnosis: explain(seen, expected) });
  };

  #state(): State {
    const { now, ready, timers } = this.executor;
    return {
      now,
      ran: this.#ran.splice(0).join(" "),
      ready: [...ready].map(nameOf).join(" "),
      timers: [...timers].map(({ item, due }) => `${nameOf(item)} at ${nameOf(due)}`).join(", "),
    };
  }
}
