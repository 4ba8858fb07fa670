export const RULES = {
  free: "If the mutex is free, the task carries on at once, and its await gives a guard.",
  turn: "Tasks hold the mutex one at a time, strictly in the order in which they asked. It is never free while anyone is waiting.",
  guard:
    "Destroying the guard passes the mutex to the next task, and schedules it. Destroying the guard again does nothing.",
  cancel: "A task that is cancelled before it has its guard gives up its place, or its turn.",
  holder: "While a task waits, its awaiter's holder is the task whose turn it is.",
};

/** The last thing that was done to the mutex. */
export type Event =
  "ask" | "await ends" | "unlock" | "unlock again" | "cancel waiter" | "cancel next";

export const GHOST =
  "A task that was cancelled is still in your line. Only its awaiter's destroy runs then, and it left that task's place there.";

export const UNDOES_TOO_MUCH =
  "The refused awaiter gave up a turn or a place that it never had. destroy runs even when awaitSuspend has thrown, so check that it joined the line.";

const LETS_GO =
  "Your awaiter's destroy lets go of the mutex, but an awaiter is destroyed after a successful await too. Once it has handed out its guard, destroy must do nothing.";
const OLD_GUARD =
  "A guard that has been destroyed once acts again, and by then the mutex is somebody else's. Each guard must free only its own turn.";

/** Why a task suspended on a free mutex, by how the last task before it left. */
export const NOT_FREE: Partial<Record<Event | "never used", string>> = {
  "never used":
    "Your awaitSuspend suspends when the mutex is free. It must return false then: unlike awaitReady's, its false means to carry on.",
  unlock:
    "The last holder's guard was destroyed with nobody waiting, and your mutex is still held. Destroying a guard must take its holder out.",
  "cancel waiter": GHOST,
  "cancel next":
    "A task was given its turn and cancelled before it had its guard, and your mutex is still held. Its awaiter's destroy must let go for it.",
};

/** Why a task got in, or was woken, out of turn, by what was last done. */
export const OUT_OF_TURN: Record<Event, string> = {
  ask: "Your mutex lets a task in while another holds it. The newcomer does not suspend.",
  "await ends": LETS_GO,
  unlock:
    "Destroying the guard wakes a task that is not next. The turn belongs to the one that has waited longest.",
  "unlock again": OLD_GUARD,
  "cancel waiter":
    "You wake a task, or free the mutex, when a place that is not the first is given up. Only when the head of the line leaves does the turn pass.",
  "cancel next":
    "When the next holder is cancelled, you wake a task that is not next after it. The turn belongs to the one that has waited longest.",
};

export const BARGES =
  "Your mutex is free between the unlock and the next task's running, so a newcomer barges in. It must belong to that task from the moment of unlocking.";

/** Why the task whose turn it is was not woken, by what made it its turn. */
export const ASLEEP: Partial<Record<Event, string>> = {
  unlock: "Destroying the guard wakes nobody. The task that has waited longest is left asleep.",
  "cancel next":
    "The task before it was given the mutex, and cancelled before it had its guard. Its awaiter's destroy must pass the turn on, as the guard would have.",
};

export function whyNoGuard(guard): string {
  return typeof guard === "function"
    ? "awaitResume returns a function. A guard is an object, with that function as its destroy method."
    : "awaitResume must return the guard: an object whose destroy method lets go of the mutex.";
}

export function whyNotHolder(awaiter, roots: unknown[], isFirstHolder: boolean): string {
  if (!("holder" in awaiter)) return "Your awaiter has no holder property.";
  if (awaiter.holder && !roots.includes(awaiter.holder))
    return "Your holder is not a task. It should be the handle that awaitSuspend was given.";
  if ("value" in (Object.getOwnPropertyDescriptor(awaiter, "holder") ?? {})) {
    return "Your holder is a plain property, which is set once, and the turn changes while a task waits. Make it a getter: get holder() { … }.";
  }
  return isFirstHolder
    ? "You do not record the task that takes a free mutex. Only awaitSuspend is told which task that is."
    : "Your holder is not brought up to date when the mutex is passed on. It is the next task from that moment, before it has run.";
}
