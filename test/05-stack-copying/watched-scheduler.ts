// Follows who is waiting, and holds each call that a scheduler makes to its switcher to that.
import { insist } from "../support/mismatch.ts";

export const RULES = {
  spawn:
    "spawn only queues a new task, behind those that are waiting. Its caller keeps the machine.",
  yield:
    "A task that yields goes to the back of the queue, and the switcher takes the guest to main.",
  next: "next gives one turn, to the task that has waited longest.",
  turn: "The switcher makes main's call to next() return 1 when the turn ends.",
  none: "If no task is waiting, next() returns 0. A guest finds the result of a call in machine.ax.",
  stage: "switcher.resume only sets the stage. The task runs after your method has returned.",
};

const checker = (rule) => (holds, seen, diagnosis?) => insist(holds, seen, { rule, diagnosis });

/**
 * As `withScheduler`, with every turn checked. No two tasks may have the same call. `inAnyOrder`
 * lets any waiting task go next, so that a task that is lost can be told from one that is late.
 */
export const withWatchedScheduler =
  ({ Scheduler }, Switcher, { inAnyOrder = false } = {}) =>
  (machine) => {
    /** Each has its `entry` and `argument`, and its `task` once that has been resumed. */
    const [spawned, waiting] = [[], []];
    let running: any;
    let method: string;
    /** Whether this call to the method has used the switcher. */
    let hasSwitched = false;
    /** What the scheduler's yield has found in `switcher.running`. */
    const looks = [];
    const nameOf = ({ entry, argument }) => `${machine.show(entry)}(${machine.show(argument)})`;

    const isLookingLate = () => looks.length > 0 && !looks.at(-1);

    function explainChoice(task, chosen) {
      const [first] = waiting;
      if (!chosen) {
        if (task.entry === first?.argument)
          return "You gave Task its entry and argument the wrong way round.";
        return task.entry === first?.entry
          ? "The task was not made with spawn's argument."
          : undefined;
      }
      if (task.finished) {
        return "This task has finished, but is still in your queue. A task belongs there only while it is waiting for a turn.";
      }
      if (chosen.task && chosen.task !== task) {
        return "That is a new Task, which starts from the top. Queue the one that was running: it holds the snapshot.";
      }
      if (chosen === running) {
        return "The task that yielded came straight back. It was at the front of your queue, ahead of one that had waited longer.";
      }
      if (chosen === waiting.at(-1) && !spawned.some((other) => other.task))
        return "You took the newest task. Tasks join at one end of the queue, and leave from the other.";
      if (!first.task && chosen.task) {
        return "A task that yielded got ahead of one that was spawned before that. Each joins the one queue when it starts to wait.";
      }
      return (
        first.task &&
        !chosen.task &&
        "A new task got ahead of one that had yielded earlier. Each joins the one queue at the back."
      );
    }

    function checkResume(task) {
      checker(RULES[method])(
        method === "next",
        `${method} called switcher.resume.`,
        `Only next starts a turn. main calls it when it is ready, so ${method} has no need to.`,
      );
      checker(RULES.stage)(
        !hasSwitched,
        "One call to next resumed two tasks.",
        "next does not loop. The first task has not run yet, and main will call next again.",
      );
      const [first] = waiting;
      checker(first ? RULES.yield : RULES.none)(
        task?.entry !== undefined,
        `next passed ${typeof task === "object" ? "something that is no Task" : task} to switcher.resume.`,
        task === undefined
          ? first
            ? isLookingLate() &&
              "The task that yielded is not what you queued. After switcher.yield(), nobody is `running`, so look before."
            : "The queue was empty, and next resumed what it got from it all the same."
          : "The queue must hold Tasks, made with new Task(entry, argument).",
      );
      const chosen = spawned.find((one) => nameOf(one) === nameOf(task));
      const place = waiting.indexOf(chosen);
      checker(RULES.next)(
        (inAnyOrder ? place >= 0 : place === 0) && (chosen.task ?? task) === task,
        `next resumed ${nameOf(task)}, when ${first ? `${nameOf(first)} had waited longest` : "no task was waiting"}.`,
        explainChoice(task, chosen),
      );
      running = Object.assign(waiting.splice(place, 1)[0], { task });
    }

    class Watched extends Switcher {
      resume(task) {
        checkResume(task);
        super.resume(task);
        hasSwitched = true;
      }

      yield() {
        checker(RULES[method])(
          method === "yield" && !hasSwitched,
          `${method} called switcher.yield${hasSwitched ? " twice" : ""}.`,
          "A turn ends once, and only when the task itself yields.",
        );
        super.yield();
        hasSwitched = true;
      }
    }
    const switcher = new Watched(machine);
    const spied = new Proxy(switcher, {
      get(_, key) {
        if (key === "running" && method === "yield") looks.push(switcher.running);
        return typeof switcher[key] === "function" ? switcher[key].bind(switcher) : switcher[key];
      },
    });
    const scheduler = new Scheduler(machine, spied);

    function call(name, ...args) {
      [method, hasSwitched] = [name, false];
      return scheduler[name](...args);
    }

    function explainIdle(first, result) {
      if (result instanceof Promise) {
        return "next is async, and the guest does not wait for a promise. Resume the task before any await.";
      }
      if (first.task) {
        return isLookingLate()
          ? "The task that yielded is not in your queue. You read switcher.running after switcher.yield(), which clears it."
          : "The task was lost between its yield and this next, which did not find it in the queue.";
      }
      return spawned.some(({ task }) => task)
        ? "Another task had its turn, and this one was lost. Every task that is spawned must stay in the queue until next takes it."
        : "The task was spawned, but had not reached switcher.resume when next returned.";
    }

    return machine.define({
      spawn(entry, argument = 0) {
        spawned.push({ entry, argument });
        waiting.push(spawned.at(-1));
        call("spawn", entry, argument);
      },
      yield() {
        waiting.push(running);
        const result = call("yield");
        checker(RULES.yield)(
          hasSwitched,
          "The task's yield() came straight back.",
          "Your yield returned without calling switcher.yield(), so the task kept the machine. Every yield goes back to main, even if nobody else is waiting.",
        );
        const ax = ["number", "boolean"].includes(typeof result) ? Number(result) : machine.ax;
        checker(RULES.turn)(
          ax === 1,
          `The switcher left 1 in ax, and yield changed it to ${ax}.`,
          "After the switch the guest is in main, so ax is the result of next(). Leave it as it is.",
        );
      },
      next() {
        const [first] = waiting;
        const result = call("next");
        if (first) {
          checker(first.task ? RULES.yield : RULES.next)(
            hasSwitched,
            `next resumed nobody, though ${nameOf(first)} was waiting.`,
            explainIdle(first, result),
          );
        }
        return result;
      },
    });
  };
