import { afterAll } from "vitest";
import { demand } from "./demand.ts";

// Plays the other thread, so that a rare ordering happens every time and a sleep that would never
// end can be explained. Atomics is patched on import, in case an answer keeps a copy of a function.

export const RULES = {
  give: "give posts the message, hands the turn to the other side and wakes it. The other thread may run in any gap.",
  noWait: "give returns without waiting.",
  refusal: "If the message cannot be posted, the error passes through and the turn stays here.",
  take: "take sleeps until it is this side's turn, which it may be already, and returns the message that came with it.",
  wait: "Atomics.wait sleeps only if the cell still holds the value given. That is the value to sleep on, not one to wait for.",
  cell: "Being woken is only a reason to look. The cell is the truth.",
  limit: "If a sleep lasts limitMs and nobody wakes it, take returns undefined.",
};

const real = { wait: Atomics.wait, notify: Atomics.notify, load: Atomics.load };
let standIn: Partial<typeof real> | undefined;
for (const name of Object.keys(real)) {
  Atomics[name] = (...args) => (standIn?.[name] ?? real[name])(...args);
}
afterAll(() => void Object.assign(Atomics, real));

function withStandIn(atomics, action) {
  standIn = atomics;
  try {
    return action();
  } finally {
    standIn = undefined;
  }
}

function expectTheCell(name, turn, cells, index) {
  demand(
    cells.buffer === turn.buffer && !index,
    `Atomics.${name} was called on a cell that is not turn[0].`,
    "The turn is one cell of memory that both threads share: turn[0].",
    index ? "The second argument is the cell's index, which is 0 for both sides." : undefined,
  );
}

/** What the other side could see of a call to `give`. */
export function watchGive(Baton, me, message, post = (_message) => {}) {
  const turn = new Int32Array(new SharedArrayBuffer(4)).fill(me);
  const seen: string[] = [];
  let holder = me;
  const look = () => {
    if (turn[0] !== holder) seen.push(`the turn becomes ${turn[0]}`);
    holder = turn[0];
  };
  const see = (event) => {
    look();
    seen.push(event);
  };
  const mailbox = {
    post(posted) {
      post(posted);
      see(`${posted} is posted`);
    },
  };
  const atomics = {
    notify(cells, index, count = 1) {
      expectTheCell("notify", turn, cells, index);
      demand(
        count > 0,
        `Atomics.notify was asked to wake ${count} sleepers.`,
        RULES.give,
        "Its third argument is how many to wake, and not a side. Leave it out.",
      );
      see("the sleeper is woken");
    },
    wait: () =>
      demand(
        false,
        "give went to sleep.",
        RULES.noWait,
        "Leave the sleeping to take, which the caller will call next if it wants a reply.",
      ),
  };
  try {
    withStandIn(atomics, () => new Baton(me, turn, mailbox).give(message));
  } catch (error) {
    if (typeof error !== "string") throw error;
    see(`give throws ${error}`);
  }
  look();
  return seen;
}

/** Things that can happen when `take` goes to sleep. */
export const STRAY = "a late notify wakes it";
export const HALF = "it wakes with the message posted, but the turn not yet handed over";
export const ANSWER = "the other side gives";
export const JUST_BEFORE = "the other side gives just before it falls asleep";
export const JUST_AFTER = "the other side gives just after it has looked at the cell";
export const SILENCE = "nobody wakes it";

function explainLongSleep(limitMs, timeout) {
  if (limitMs === 0)
    return "You took a limit of 0 for no limit. It means that take must not wait at all.";
  return Number.isFinite(timeout)
    ? "That is longer than limitMs. Atomics.wait counts milliseconds too, so pass the limit as it is."
    : "limitMs does not reach Atomics.wait, whose fourth argument is the limit.";
}

/** More looks at the cell or the mailbox than this, with no sleep, is a busy loop. */
const MAX_LOOKS = 500;

/**
 * Calls `take`. With no events, the other side has given already. `did` is what take did, in order:
 * the answer to each of its waits, and "collects" or "finds nothing" for each look in the mailbox.
 */
export function rehearseTake(
  Baton,
  me,
  events,
  limitMs = Number.POSITIVE_INFINITY,
  message: unknown = "hello",
) {
  const turn = new Int32Array(new SharedArrayBuffer(4)).fill(1 - me);
  const script = [...events];
  const did: string[] = [];
  let [isPosted, isCollected, looks, sleptMs] = [false, false, 0, 0];
  const answer = () => {
    isPosted = true;
    turn[0] = me;
  };
  const look = () =>
    demand(
      ++looks < MAX_LOOKS,
      "take looks again and again, and never sleeps.",
      RULES.take,
      turn[0] === me
        ? "It is this side's turn, and your loop goes on. It should last only while the turn is the other side's."
        : "A loop that only looks keeps a processor busy. Atomics.wait sleeps until there is news.",
    );
  const mailbox = {
    collect() {
      look();
      const isThere = isPosted && !isCollected;
      isCollected ||= isThere;
      did.push(isThere ? "collects" : "finds nothing");
      return isThere ? message : undefined;
    },
  };

  function load(cells, index) {
    expectTheCell("load", turn, cells, index);
    look();
    const value = turn[0];
    if (script[0] === JUST_AFTER) {
      script.shift();
      answer();
    }
    return value;
  }

  function wait(cells, index, value, timeout = Number.POSITIVE_INFINITY) {
    expectTheCell("wait", turn, cells, index);
    demand(
      value === 1 - me,
      `On side ${me}, take asks to sleep while the turn is ${value}.`,
      RULES.wait,
      events.includes(JUST_AFTER)
        ? "You read the cell again for that value, and the turn had just come, so nobody will ever wake it. Sleep on this.other."
        : "You gave wait the wrong value. It should sleep while the turn is still this.other.",
    );
    if (turn[0] === me) {
      look();
      did.push("not-equal");
      return "not-equal";
    }
    // A sleep that is much shorter than the limit runs out first, once.
    if (timeout < limitMs / 2 && !events.includes(SILENCE) && !did.includes("cut short")) {
      did.push("cut short");
      return "timed-out";
    }
    const event = script.shift() ?? SILENCE;
    if (event === SILENCE) {
      demand(
        timeout <= limitMs,
        `take(${limitMs}) slept with a time limit of ${timeout}.`,
        RULES.limit,
        explainLongSleep(limitMs, timeout),
      );
      // Really slept, for an answer that goes by the clock.
      real.wait(turn, 0, value, timeout);
      sleptMs += timeout;
      demand(
        sleptMs <= 5 * limitMs,
        `take(${limitMs}) timed out, and went back to sleep.`,
        RULES.limit,
        'Atomics.wait answered "timed-out", spelt just so, and take carried on. That is the one answer that means give up.',
      );
      return "timed-out";
    }
    if (event === HALF) isPosted = true;
    else if (event !== STRAY) answer();
    did.push(event === JUST_BEFORE || event === JUST_AFTER ? "not-equal" : "ok");
    return did.at(-1);
  }

  if (events.length === 0) answer();
  const taken = withStandIn({ wait, load, notify: () => 0 }, () =>
    new Baton(me, turn, mailbox).take(limitMs === Number.POSITIVE_INFINITY ? undefined : limitMs),
  );
  return { returns: taken, onItsTurn: turn[0] === me, did, isUnanswered: script.length > 0 };
}
