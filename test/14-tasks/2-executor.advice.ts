import { diagnoseBy } from "../support/runtime/messages.ts";
import type { State } from "./bench.ts";

export function whyNoTimer({ ready, timers }: State) {
  if (timers === "a at 25") return "scheduleAt adds the clock to due, which is a time already.";
  if (timers === "a at 5") return "scheduleAt turns due into a delay. The agenda holds times.";
  if (ready)
    return "The task is made ready at once. Until its time comes, it belongs only on the timers.";
  return timers === "" && "The task itself must go on this.timers, by add(item, due).";
}

export function whyNotRun(seen: State, wanted: State) {
  if (seen.ran.includes("step()"))
    return "A handle's step() does not run its successor, so a child would never start. Use resume().";
  if (seen.ran === "a b") return "runNext runs every ready task. One call runs one.";
  if (seen.ran !== wanted.ran) {
    return seen.ran
      ? seen.ready === "" &&
          "runNext takes one task out and resumes another. Each shift() removes one, so call it once."
      : "runNext resumes nothing. A task was ready, and its resume() was not called.";
  }
  if (seen.ready !== wanted.ready) {
    return seen.ready.includes(seen.ran)
      ? "The task is still in the queue after it has run. first only looks, and shift() takes."
      : "runNext takes out a task that it does not run. Each shift() removes one.";
  }
  return "runNext must return true if it ran a task and false if it did not, whatever is left in the queue.";
}

export function whyWrongTime(now: number, time: number) {
  if (now === 0)
    return "advanceTo does not move the clock. Set this.now, whether or not there are timers.";
  if (now === 13) return "advanceTo adds its argument to the clock. It is a time, and not a delay.";
  return (
    time === 2 && now === 2 && "advanceTo turns the clock back. Keep the later of the two times."
  );
}

export function whyNotFired({ now, ran, ready, timers }: State) {
  if (ran) return "advanceTo runs the tasks. Leave that to runNext.";
  if (ready.includes("something else"))
    return "What is scheduled is the agenda's { item, due }. The task is its item.";
  if (ready === "a") return "Only the first timer fires. Several may be due, so this needs a loop.";
  if (ready === "a b")
    return "A timer that is due at exactly the clock's time does not fire. Use <=.";
  if (ready === "c")
    return "Only a timer that is due at exactly the clock's time fires. Those that the clock has passed are due too.";
  if (ready.includes("d"))
    return "A timer fires before its time. Stop at the first that is not due.";
  if (ready === "") {
    return timers.includes("a at")
      ? "No timer fires. Those that are due by the new time are still in the agenda."
      : "The timers are deleted, but their tasks are not scheduled.";
  }
  if (ready.includes("a") && timers.includes("a at"))
    return "A timer that has fired is still set. Delete it from the agenda, by its item.";
  return now !== 9 && "The clock should end at the time that was asked for.";
}

export function whyMisstepped(seen: State, wanted: State) {
  if (wanted.ran && seen.now !== wanted.now) {
    return "The clock jumps in a step that had a task to run. Look at the timers only if no task was ready when the step began.";
  }
  if (seen.ran !== wanted.ran) {
    if (!wanted.ran)
      return "step jumps the clock and runs a task too. The jump is a step of its own.";
    return seen.ran
      ? "step runs more than one task. Each call of runNext runs one, even in a condition."
      : "step does not run the task that is ready.";
  }
  if (seen.now !== wanted.now) {
    return seen.now === 10
      ? "With nothing ready, step leaves the clock alone. It should advance to the first timer's due."
      : "step moves the clock to the wrong time. The first timer's due is the very time to advance to.";
  }
  if (seen.ready !== wanted.ready || seen.timers !== wanted.timers)
    return "step moves the clock, but does not fire the timer. advanceTo does both.";
  if (!wanted.returns)
    return "With no task and no timer, step must return false, or a loop over it would never end.";
  return wanted.ran
    ? "step must return true when it has run a task."
    : "A jump of the clock is something done, so step must return true for it too.";
}

export function whyNotWithdrawn({ ran, ready, timers }: State, name: string) {
  if (ran)
    return "withdraw does something to the task. It is destroyTask that calls withdraw, which has only to forget.";
  if (!ready.includes("a") || !timers.includes("c at"))
    return "withdraw removes some other task. Both containers have a delete that takes the one to remove.";
  return ready.includes(name)
    ? "The task is left in the ready queue. Delete it from there."
    : "The task's timer is left set. Delete it from the agenda.";
}

export function whyNoSleep({ now, ran, ready, timers, returns }: State, delay: number) {
  if (returns === "does not suspend") {
    return delay === 0
      ? "awaitReady is true for a delay of 0. It should always be false."
      : "sleep's awaitReady is true, so the task never waits.";
  }
  if (returns === "carries on")
    return "awaitSuspend returns false or the task, as the lesson's time() does, so the task never sleeps. Return nothing.";
  if (now !== 10) return "sleep moves the clock itself. Leave the clock to step.";
  if (ran || ready)
    return "The task is woken at once. Even a delay of 0 goes by way of scheduleAt.";
  if (timers === `a at ${delay}`)
    return "A timer is set for a time, and sleep is given a delay. Add the executor's now.";
  return timers
    ? "The timer's time is wrong. It is the executor's own now, plus the delay in milliseconds."
    : "No timer is set. awaitSuspend is given the task, and executorOf(task) has a scheduleAt.";
}

export function whyNoWayGiven({ ready, timers, returns }: State) {
  if (timers)
    return "A timer, even of 0, waits until nothing is ready. giveWay joins the ready queue.";
  if (returns !== "suspends")
    return "giveWay's awaiter lets the task carry on. It never suspends, so nobody else gets a turn.";
  return (
    ready === "b" &&
    "awaitSuspend returns without having scheduled the task. Do that there and then, on executorOf(task)."
  );
}

/** For a loop that never ends, over timers of which the first was a's. */
export const whyEndless = ({ timers }) =>
  timers.first?.item.name === "a" &&
  "The first timer stays in the agenda, so the loop meets it again and again. Delete it, by its item.";

export const adviser = diagnoseBy([
  [
    /undefined \(reading '(due|item)'\)|destructure property '(due|item)'/,
    "An agenda's first is undefined when there are no timers. Check for that.",
  ],
  [
    /undefined \(reading 'resume'\)/,
    "An empty queue gives undefined. Check for that before resuming.",
  ],
  [/\.first is not a function/, "first is a property, and not a method."],
  [
    /timers\.(shift|push|remove|pop) is not a function/,
    "An Agenda has add, delete and first. To take the soonest out, delete its item.",
  ],
  [
    /this\.(schedule|scheduleAt) is not a function|undefined \(reading '(promise|schedule|scheduleAt|now)'\)/,
    "The executor is found by executorOf(task), with the task that awaitSuspend is given.",
  ],
]);
