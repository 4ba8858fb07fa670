import fc from "fast-check";
import { outcome, show } from "../support/steps.ts";

// Little programs of several tasks, each of which can be run as async functions or as generators.

const WAITS = {
  "1": () => 1,
  "resolved(2)": () => Promise.resolve(2),
  "rejected('oops')": () => Promise.reject("oops"),
  "slow(3)": () => Promise.resolve(3).then().then(),
  "thenable(4)": () => thenable(4),
};

// biome-ignore lint/suspicious/noThenProperty: it is meant to pass for a promise
export const thenable = (value) => ({ then: (resolve) => resolve(value) });

const wait = fc.record({ on: fc.constantFrom(...Object.keys(WAITS)), isCaught: fc.boolean() });
const listOf = (item) => fc.array(item, { maxLength: 3 });

/** Tasks that wait only for values. */
export const flatTasks = fc.array(listOf(wait), { minLength: 1, maxLength: 3 });

/** Tasks that may also wait for tasks of their own. */
export const nestedTasks = listOf(
  listOf(fc.oneof(wait, fc.record({ on: listOf(wait), isCaught: fc.boolean() }))),
);

const nameOf = (index) => "abc"[index];
const operand = (on, start) => (Array.isArray(on) ? start(on) : WAITS[on]());

export function natively(waits, note) {
  return (async () => {
    note("starts");
    for (const { on, isCaught } of waits) {
      try {
        note(`gets ${await operand(on, (inner) => natively(inner, note))}`);
      } catch (error) {
        if (!isCaught) throw error;
        note(`catches ${error}`);
      }
    }
    return waits.length;
  })();
}

export const drivenBy = (drive) =>
  function start(waits, note) {
    function* body() {
      note("starts");
      for (const { on, isCaught } of waits) {
        try {
          note(`gets ${yield operand(on, (inner) => start(inner, note))}`);
        } catch (error) {
          if (!isCaught) throw error;
          note(`catches ${error}`);
        }
      }
      return waits.length;
    }
    return drive(body());
  };

/** Starts every task, and gives what they did in the order in which it happened, then their ends. */
export async function storyOf(tasks, start) {
  const story: string[] = [];
  const promises = tasks.map((waits, at) =>
    outcome(() => start(waits, (event) => story.push(`${nameOf(at)} ${event}`))),
  );
  story.push("the caller goes on");
  const ends = await Promise.allSettled(promises);
  const endOf = (end) =>
    end.status === "fulfilled" ? `resolves to ${show(end.value)}` : `rejects with ${end.reason}`;
  return [...story, ...ends.map((end, at) => `${nameOf(at)} ${endOf(end)}`)];
}

export function describeTasks(tasks) {
  const statement = ({ on, isCaught }) => (isCaught ? `try { yield ${on} }` : `yield ${on}`);
  const lines = tasks.map((waits, at) => `${nameOf(at)}: ${waits.map(statement).join("; ")}`);
  return lines.join("\n");
}

const MAX_TICKS = 40;
const waitingFor = (...operands) => operands.map((on) => ({ on, isCaught: true }));
const MOMENTS = {
  value: { what: "yield 1 gives", waits: waitingFor("1") },
  promise: { what: "yield resolved(2) gives", waits: waitingFor("resolved(2)") },
  rejection: { what: "yield rejected('oops') throws", waits: waitingFor("rejected('oops')") },
  thenable: { what: "yield thenable(4) gives", waits: waitingFor("thenable(4)") },
  result: { what: "a result with no yield is seen", waits: [], isEnd: true },
  longResult: {
    what: "a result after 3 yields is seen",
    waits: waitingFor("1", "1", "1"),
    isEnd: true,
  },
  error: { what: "an escaped error is seen", waits: [{ on: "rejected('oops')" }], isEnd: true },
};

/** Runs a task of each kind alone, and counts the microtasks until its last resume or its end. */
export async function momentsOf(start) {
  const moments = {};
  for (const [kind, { what, waits, isEnd }] of Object.entries<any>(MOMENTS)) {
    let [now, ticks] = [0, 0];
    const note = () => {
      ticks = now;
    };
    const clock = (async () => {
      while (now < MAX_TICKS) now = (await now) + 1;
    })();
    const onEnd = () => isEnd && note();
    await Promise.all([start(waits, note).then(onEnd, onEnd), clock]);
    moments[kind] = { what, ticks };
  }
  return moments;
}
