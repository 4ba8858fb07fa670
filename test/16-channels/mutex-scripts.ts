// Scripts of moves on a mutex, which are checked at every call, and an oracle for them.

import fc from "fast-check";
import { coAwait } from "../../kit/cpp/keywords.ts";
import { destroyTask } from "../../kit/runtime/tasks.ts";
import { breach } from "../support/advice.ts";
import { insist } from "../support/mismatch.ts";
import { spyOnAwaiter } from "../support/runtime/awaiter-spy.ts";
import { FOR_EVER, newcomersOn } from "../support/runtime/newcomers.ts";
import { tidily } from "../support/runtime/tidy.ts";
import { phrase, step } from "../support/steps.ts";
import * as advice from "./2-mutex.advice.ts";

const { RULES } = advice;

/**
 * "ask" is a new task, which runs at once, and "run" runs those that have been woken. The others
 * are done to the task of that number.
 */
export const scripts = fc.array(
  fc.oneof(
    fc.constantFrom("ask", "ask", "run"),
    fc.constantFrom(
      ...[0, 1, 2, 3].flatMap((id) => [`unlock ${id}`, `unlock ${id}`, `cancel ${id}`]),
    ),
  ),
  { maxLength: 16, size: "max" },
);

export function describeScript(script: string[]): string {
  let tasks = 0;
  const inWords = (move: string) => {
    if (move === "ask") return `task ${tasks++} asks`;
    if (move === "run") return "woken tasks run";
    return move
      .replace(/unlock (\d)/, "guard $1 is destroyed")
      .replace(/cancel (\d)/, "task $1 is cancelled");
  };
  return `in turn: ${script.map(inWords).join(", ")}`;
}

/** Plays a script, and shows at each "run" which tasks have been given a guard so far. */
function play(script: string[], moves) {
  return [...script, "run"].map((move) => {
    const [verb, id] = move.split(" ");
    const admitted = moves[verb](Number(id));
    return step(
      move,
      phrase(verb === "run" ? `guards given: ${admitted.join(" ") || "none"}` : ""),
    );
  });
}

/** Keeps a model of the line beside the real mutex, and objects at the very call where they part. */
class MutexMonitor {
  /** The first has the turn. */
  readonly line: number[] = [];
  readonly guards = new Map<number, any>();
  readonly awaiters: any[] = [];
  event: advice.Event = "ask";
  /** What last took a task out of the line. */
  #departure: advice.Event | undefined;
  /** What was last done that should have changed nothing for the holder. */
  #suspect: advice.Event = "ask";
  #hasGhost = false;

  /** With `sparesAwaiters`, no awaiter is destroyed after a successful await. */
  constructor(
    readonly mutex,
    readonly sparesAwaiters: boolean,
  ) {}

  awaiterFor(id: number) {
    this.awaiters[id] = this.mutex.lock();
    this.line.push(id);
    this.event = "ask";
    return spyOnAwaiter(this.awaiters[id], (method, real) => {
      if (method === "destroy" && this.guards.has(id)) {
        if (this.sparesAwaiters) return;
        this.happens("await ends");
      }
      const answer = real();
      if (method === "awaitResume") this.#admit(id, answer);
      else if (method === "awaitSuspend" && answer !== false) this.#waits(id);
      return answer;
    });
  }

  happens(event: advice.Event): void {
    this.event = this.#suspect = event;
  }

  leaves(id: number, event: advice.Event): void {
    this.line.splice(this.line.indexOf(id), 1);
    this.happens(event);
    this.#departure = event;
    this.#hasGhost ||= event === "cancel waiter";
  }

  woken(id: number): void {
    if (id === this.line[0] && !this.guards.has(id)) return;
    // An old guard that only wakes the holder has freed nothing: it is a place that is not the first.
    const isIdleWake = id === this.line[0] && this.event === "unlock again";
    throw breach(`Task ${id} was woken, and it is not waiting at the head of the line.`, {
      rule: RULES.turn,
      diagnosis: advice.OUT_OF_TURN[isIdleWake ? "cancel waiter" : this.event],
    });
  }

  /** No task is ready. */
  idle(): void {
    const [head] = this.line;
    insist(
      head === undefined || this.guards.has(head),
      `It is task ${head}'s turn, and nobody has woken it.`,
      {
        rule: this.#departure === "unlock" ? RULES.guard : RULES.cancel,
        diagnosis: this.#hasGhost ? advice.GHOST : advice.ASLEEP[this.#departure as advice.Event],
      },
    );
  }

  #waits(id: number): void {
    if (id !== this.line[0]) return;
    throw breach(`The mutex is free, and task ${id} suspended.`, {
      rule: RULES.free,
      diagnosis:
        advice.NOT_FREE[this.#hasGhost ? "cancel waiter" : (this.#departure ?? "never used")],
    });
  }

  #admit(id: number, guard): void {
    const [head] = this.line;
    if (id !== head) {
      const isInGap = !this.guards.has(head) && this.#suspect !== "unlock again";
      throw breach(`Task ${id} got the mutex, and it is task ${head}'s turn.`, {
        rule: RULES.turn,
        diagnosis: isInGap ? advice.BARGES : advice.OUT_OF_TURN[this.#suspect],
      });
    }
    if (typeof guard?.destroy !== "function") {
      throw breach("What the await gave has no destroy method.", {
        rule: RULES.free,
        diagnosis: advice.whyNoGuard(guard),
      });
    }
    this.guards.set(id, guard);
  }
}

function expectHolders({ line: [head, ...waiters], awaiters }: MutexMonitor, roots): void {
  for (const id of waiters) {
    insist(
      awaiters[id].holder === roots[head],
      `It is task ${head}'s turn, and that is not the holder of task ${id}'s awaiter.`,
      {
        rule: RULES.holder,
        diagnosis: advice.whyNotHolder(awaiters[id], roots, head === 0),
      },
    );
  }
}

export const playOn =
  (runtime, { sparesAwaiters = false, checksHolders = false } = {}) =>
  (script: string[]) =>
    tidily(() => {
      const monitor = new MutexMonitor(new runtime.Mutex(), sparesAwaiters);
      const { line, guards } = monitor;
      const { executor, roots, arrive, once, settle } = newcomersOn(runtime, (id) =>
        monitor.woken(id),
      );
      const checked = (move) => (id) => {
        once(() => move(id));
        if (executor.ready.size === 0) monitor.idle();
        if (checksHolders) expectHolders(monitor, roots);
        return [...guards.keys()];
      };
      function* asker() {
        yield* coAwait(monitor.awaiterFor(roots.length - 1));
        yield* coAwait(FOR_EVER);
      }
      function unlock(id: number): void {
        if (!guards.has(id)) return;
        if (line.includes(id)) monitor.leaves(id, "unlock");
        else monitor.happens("unlock again");
        guards.get(id).destroy();
      }
      function cancel(id: number): void {
        if (!line.includes(id) || guards.has(id)) return;
        monitor.leaves(id, id === line[0] ? "cancel next" : "cancel waiter");
        destroyTask(roots[id]);
      }
      const steps = play(script, {
        ask: checked(() => arrive(asker)),
        run: checked(settle),
        unlock: checked(unlock),
        cancel: checked(cancel),
      });
      // The script is over, so whatever the clearing away wakes is no part of it.
      executor.schedule = () => {};
      for (const root of roots.toReversed()) destroyTask(root);
      executor.destroy();
      return steps;
    });

/** The mutex goes to the lowest number that is not finished with it, whenever that task runs. */
export function playByNumbers(script: string[]) {
  const [admitted, finished] = [new Set<number>(), new Set<number>()];
  const askers: number[] = [];
  const next = () => askers.find((id) => !finished.has(id));
  return play(script, {
    ask() {
      const id = askers.push(askers.length) - 1;
      if (next() === id) admitted.add(id);
    },
    run: () => [...(next() === undefined ? admitted : admitted.add(next() as number))],
    unlock: (id) => admitted.has(id) && finished.add(id),
    cancel: (id) => id < askers.length && !admitted.has(id) && finished.add(id),
  });
}
