// Generated traffic on a channel, for any runtime that has the exports of solutions/index.ts.

import fc from "fast-check";
import { coAwait } from "../../../kit/cpp/keywords.ts";
import { destroyTask } from "../../../kit/runtime/tasks.ts";
import { phrase, step, Threw, threw } from "../steps.ts";
import { type Call, ChannelMonitor } from "./channel-monitor.ts";
import { FOR_EVER, newcomersOn } from "./newcomers.ts";
import { tidily } from "./tidy.ts";

/**
 * A send or a receive is a new task, which runs at once, ahead of any that has been woken. A number
 * cancels that task, and "run" runs one that has been woken.
 */
export type Move = "send" | "receive" | "close" | "run" | number;

export interface Traffic {
  readonly capacity: number;
  readonly moves: Move[];
}

export const traffic: fc.Arbitrary<Traffic> = fc.record({
  capacity: fc.integer({ min: 1, max: 2 }),
  moves: fc.array(
    fc.oneof(
      { weight: 10, arbitrary: fc.constantFrom<Move>("send", "receive", "run") },
      { weight: 2, arbitrary: fc.nat(4) },
      { weight: 1, arbitrary: fc.constant<Move>("close") },
    ),
    { maxLength: 20, size: "max" },
  ),
});

const nameOf = (move: Move) => (typeof move === "number" ? `cancel task ${move}` : move);

export function describeTraffic({ capacity, moves }: Traffic): string {
  let tasks = 0;
  const inWords = (move: Move) => {
    if (move === "send") return `task ${tasks} sends ${tasks++}`;
    if (move === "receive") return `task ${tasks++} receives`;
    if (move === "run") return "a woken task runs";
    return move === "close" ? "close()" : `task ${move} is cancelled`;
  };
  return `a capacity of ${capacity}, and in turn: ${moves.map(inWords).join(", ")}`;
}

function stateAfter({ kind }: Call, result): string {
  if (result instanceof Threw) return "refused";
  if (kind === "send") return "sent";
  return result.done ? "ended" : `got ${result.value}`;
}

/** A channel under its monitor, and the means to make moves on it. */
function stage(runtime, capacity: number) {
  const monitor = new ChannelMonitor(new runtime.Channel(capacity, "jobs"));
  const [calls, states] = [[] as Call[], [] as string[]];
  const { executor, roots, arrive, once, settle } = newcomersOn(runtime, (id) =>
    monitor.woken(calls[id]),
  );

  function* caller(call: Call) {
    let result: unknown;
    try {
      result = yield* coAwait(monitor.awaiterFor(call));
    } catch (error) {
      result = threw(error);
    }
    monitor.ended(call, result);
    states[call.id] = stateAfter(call, result);
    yield* coAwait(FOR_EVER);
  }

  function make(move: Move): void {
    once(() => {
      if (move === "run") executor.runNext();
      else if (move === "close") monitor.close();
      else if (typeof move === "string") {
        const call: Call = { id: calls.length, kind: move, phase: "new" };
        calls.push(call);
        states.push("waits");
        arrive(() => caller(call));
      } else if (states[move] === "waits") {
        states[move] = "cancelled";
        monitor.cancelled(calls[move]);
        destroyTask(roots[move]);
      }
    });
    if (executor.ready.size === 0) monitor.idle();
  }

  function rest(): void {
    settle();
    monitor.idle();
  }

  return { executor, states, make, rest };
}

/** Holds a channel to its rules, with tasks cancelled at any moment, even once they are woken. */
export function expectSoundChannel(runtime, { capacity, moves }: Traffic): void {
  tidily(() => {
    const { executor, make, rest } = stage(runtime, capacity);
    for (const move of moves) make(move);
    rest();
    executor.destroy();
  });
}

const row = (move: Move, states: string[]) => step(nameOf(move), phrase(states.join(", ")));

/** The state of every task after each move, if all that can run is run in between. */
export function statesOn(runtime, { capacity, moves }: Traffic) {
  return tidily(() => {
    const { executor, states, make, rest } = stage(runtime, capacity);
    const rows = moves.map((move) => {
      make(move);
      rest();
      return row(move, states);
    });
    executor.destroy();
    return rows;
  });
}

/** The oracle for `statesOn`: one array, in which the values beyond the capacity are still waiting. */
export function statesByArray({ capacity, moves }: Traffic) {
  const states: string[] = [];
  let [values, takers, isClosed] = [[] as number[], [] as number[], false];
  return moves.map((move) => {
    if (move === "send" && isClosed) states.push("refused");
    else if (move === "send") values.push(states.push("waits") - 1);
    else if (move === "receive") takers.push(states.push("waits") - 1);
    else if (move === "close") isClosed = true;
    else if (states[move] === "waits") states[move] = "cancelled";

    [values, takers] = [values, takers].map((ids) =>
      ids.filter((id) => states[id] !== "cancelled"),
    );
    const matched = values.splice(0, takers.length);
    for (const id of [...matched, ...values.slice(0, capacity)]) states[id] = "sent";
    for (const id of matched) states[takers.shift() as number] = `got ${id}`;
    if (isClosed) {
      for (const id of values.splice(capacity)) states[id] = "refused";
      for (const id of takers.splice(0)) states[id] = "ended";
    }
    return row(move, states);
  });
}
