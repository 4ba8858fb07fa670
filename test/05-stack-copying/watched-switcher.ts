// Holds each switch to its contract as it happens, while the evidence is still to be had.
import { STACK_TOP, WORD } from "../../kit/machine/machine.ts";
import { taughtIn } from "../support/advice.ts";
import { isAt, wordsIn } from "../support/guest-spies.ts";
import { registersOf, scribble } from "../support/guests.ts";
import { insist } from "../support/mismatch.ts";

export const RULES = {
  start:
    "A new task starts with ip at its entry, sp at the return address #exit, and its argument in the word above.",
  below: "The scheduler's frames are from its sp up, where no task writes.",
  base: "A task's base is the scheduler's sp when it started the task.",
  running: "`running` is the task that has the machine, or nothing while the scheduler has it.",
  finished: "A task is marked finished when its function returns, and not before.",
  back: "When a task yields or finishes, the scheduler's latest call to resume returns 1.",
  carriesOn:
    "A paused task carries on from its latest yield(), with its slice as it left it, and the call returns 0.",
  stage: taughtIn(
    "4.2",
    "The guest carries on from whatever the registers say when a routine ends.",
  ),
};

const checker = (rule) => (holds, seen, diagnosis?) => insist(holds, seen, { rule, diagnosis });
const same = (one, other) => `${one}` === `${other}`;

function explainReturnAddress(machine, task, exit, scheduler) {
  const wordAt = (words) => machine.memory.peek(machine.sp + WORD * words);
  if (machine.sp >= scheduler.sp)
    return "sp is no lower than the scheduler left it. Each push moves it down a word.";
  if (wordAt(1) === exit) {
    return wordAt(0) === task.argument
      ? "You pushed the return address first. The argument goes first, so that it ends up higher."
      : "sp is a word below the return address. The function pushes its own bp, so push nothing more.";
  }
  if (wordAt(-1) === exit)
    return "The return address is just below sp. Lower sp for that word too.";
  if (wordAt(0) === scheduler.ip)
    return "You pushed the scheduler's ip, so the task would return without going through #finish.";
  return (
    !wordsIn(machine, scheduler.sp - 8 * WORD, scheduler.sp).includes(exit) &&
    "You never pushed #exit, so the task has nowhere to return to."
  );
}

const explainArgument = ({ argument }) =>
  argument === 0
    ? "An argument of 0 is an argument all the same, and needs its word."
    : "The argument was not pushed just before the return address, which is where a function looks for it.";

function checkStart(machine, task, exit, scheduler) {
  const check = checker(RULES.start);
  const shown = (address) => machine.show(machine.memory.peek(address));
  check(
    machine.ip === task.entry,
    `resume started a task, and left ip at ${machine.show(machine.ip)}.`,
    machine.ip === scheduler.ip && "ip is still in the scheduler, so the task never begins.",
  );
  check(
    machine.memory.peek(machine.sp) === exit,
    `resume started a task, and the word at sp is ${shown(machine.sp)}.`,
    explainReturnAddress(machine, task, exit, scheduler),
  );
  check(
    machine.sp + WORD < scheduler.sp,
    "resume started a task, and pushed only its return address.",
    explainArgument(task),
  );
  check(
    machine.memory.peek(machine.sp + WORD) === task.argument,
    `resume started a task with the argument ${machine.show(task.argument)}, and the word above sp is ${shown(machine.sp + WORD)}.`,
    explainArgument(task),
  );
}

function explainPlace(machine, task, pauses, scheduler) {
  if (machine.ip === task.entry) {
    return task.snapshot
      ? "resume started the task afresh, though it has a snapshot. Do one or the other."
      : "yield did not keep what save returned in task.snapshot, so the task looks new.";
  }
  const pause = pauses.find(({ registers }) => isAt(machine, registers));
  if (pause) {
    return pause.task === task
      ? "That is an earlier yield of this task. Each yield needs a new snapshot."
      : "That is another task's place. Each task keeps a snapshot of its own.";
  }
  if (task.snapshot && !pauses.some(({ registers }) => isAt(task.snapshot.context, registers))) {
    return "The snapshot does not have the task's registers. Save before you jump, while the machine is still in the task.";
  }
  return isAt(machine, scheduler) && "resume left the registers alone. It never restored the task.";
}

function explainExtent(task) {
  const { context, words } = task.snapshot ?? {};
  const end = context?.sp + WORD * words?.length;
  if (!task.snapshot || end === task.base) return undefined;
  return `You saved the stack ${end > task.base ? "beyond" : "short of"} the task's base. Pass save task.base.`;
}

function checkContinuation(machine, task, pauses, scheduler, hasCopied) {
  const check = checker(RULES.carriesOn);
  const { registers, words } = pauses.findLast((pause) => pause.task === task);
  check(
    isAt(machine, registers),
    `The task yielded at ${machine.show(registers.ip)}, and was resumed at ${machine.show(machine.ip)} with sp = ${machine.sp}.`,
    explainPlace(machine, task, pauses, scheduler),
  );
  check(
    same(wordsIn(machine, machine.sp, machine.sp + WORD * words.length), words),
    "The task was resumed with its registers, but not with the words that it left on the stack.",
    explainExtent(task) ??
      (!hasCopied && "A jump brings back only the registers. restore copies the slice back too."),
  );
  check(
    machine.ax === 0,
    `The task's yield() returned ${machine.show(machine.ax)}.`,
    "What resume leaves in ax goes to the task, as the result of its yield(). The scheduler gets its 1 later, with the jump back.",
  );
}

function explainReturn(machine, way, left, resumes) {
  if (isAt(machine, left))
    return `${way} left the registers in the task. It must jump to the scheduler's context.`;
  if (resumes.some((earlier) => isAt(machine, earlier))) {
    return "That is where an earlier resume was called. Capture the scheduler's place at every resume.";
  }
  const latest = resumes.at(-1);
  if (machine.ip !== latest.ip) {
    return (
      machine.functionAt(machine.ip) &&
      machine.sp < latest.sp &&
      "That place is in the task. Capture the scheduler's registers before you change any of them."
    );
  }
  if (machine.sp < latest.sp && machine.bp === latest.bp) {
    return "The scheduler's sp is too low. Capture its registers before you push anything.";
  }
  const lost = Object.keys(latest).filter((name) => machine[name] !== latest[name]);
  return `The scheduler did not get back its ${lost.join(" or ")}. A place is all five registers.`;
}

function explainBase(task, base, isFirst) {
  if (task.base === 0) return "You never set task.base, so save is told that the slice ends at 0.";
  if (!isFirst) return "You set task.base again at a later resume. A slice never moves.";
  return task.base < base
    ? "That is too low, so the slice misses the argument or the return address. Note sp before you push anything."
    : "That is above the scheduler's sp, so the slice takes in words of the scheduler's.";
}

/** As `withTasks`, with every switch checked. */
export const withWatchedTasks =
  ({ Switcher, Task }) =>
  (machine) => {
    const tasks = [];
    const bases = new Map();
    const pauses = [];
    /** The scheduler's registers, at each resume. */
    const resumes = [];
    let current: any;
    let exit: number;

    function leave(way, action) {
      const [task, left, scheduler] = [current, registersOf(machine), resumes.at(-1)];
      const base = bases.get(task);
      const isFirst = !pauses.some((pause) => pause.task === task);
      if (way === "yield")
        pauses.push({ task, registers: left, words: wordsIn(machine, left.sp, base) });
      action();
      const check = checker(RULES.back);
      check(
        isAt(machine, scheduler),
        `resume was called at ${machine.show(scheduler.ip)} with sp = ${scheduler.sp}. ${way} went to ${machine.show(machine.ip)} with sp = ${machine.sp}.`,
        explainReturn(machine, way, left, resumes),
      );
      check(
        machine.ax === 1,
        `After ${way}, resume returned ${machine.show(machine.ax)}.`,
        `${way} jumps to the scheduler with the wrong result.`,
      );
      checker(RULES.running)(
        !switcher.running,
        `After ${way}, \`running\` is still set.`,
        `${way} does not clear \`running\`, so the next resume would be refused.`,
      );
      checker(RULES.finished)(
        task.finished === (way === "#finish"),
        `After ${way}, task.finished is ${task.finished}.`,
        way === "yield"
          ? "You marked a task finished that has only paused."
          : "#finish does not mark the task.",
      );
      if (way !== "yield") return;
      checker(RULES.base)(
        task.base === base,
        `The task was started with sp at ${base}, and its base is ${task.base}.`,
        explainBase(task, base, isFirst),
      );
    }

    function resume(task) {
      const scheduler = registersOf(machine);
      const frames = wordsIn(machine, scheduler.sp, STACK_TOP);
      const isNew = !bases.has(task);
      if (isNew) {
        bases.set(task, scheduler.sp);
        // Free stack holds junk, so a word that is never written must not be right by luck.
        scribble(machine, scheduler.sp - 8 * WORD, scheduler.sp);
      }
      resumes.push(scheduler);
      current = task;
      machine.call = () =>
        checker(RULES.stage)(
          false,
          "resume used machine.call.",
          "That runs the task to its end inside your method, so it could never pause. Fake the call, and return.",
        );
      const { wordsMoved } = machine;
      switcher.resume(task);
      // The machine's monitor will name the line that set such a register.
      if (!Number.isInteger(machine.ip) || machine.sp % WORD !== 0) return;
      checker(RULES.below)(
        same(wordsIn(machine, scheduler.sp, STACK_TOP), frames),
        `resume changed the scheduler's own words, at or above ${scheduler.sp}.`,
        isNew
          ? "You wrote at the scheduler's sp or above, which is in use. The first free word is the one below it."
          : explainExtent(task),
      );
      if (isNew) checkStart(machine, task, exit, scheduler);
      else checkContinuation(machine, task, pauses, scheduler, machine.wordsMoved > wordsMoved);
      checker(RULES.running)(
        switcher.running === task,
        "After resume, `running` is not the task.",
        `resume ${isNew ? "starts" : "restores"} the task, but does not leave it in \`running\`. The task runs only after resume has returned.`,
      );
    }

    // #finish is private, and can be reached only through the address that it is given.
    const { addressFor } = machine;
    machine.addressFor = (name, run) => {
      exit = addressFor.call(machine, name, () => leave("#finish", run));
      return exit;
    };
    const switcher = new Switcher(machine);
    machine.addressFor = addressFor;
    return machine.define({
      create: (entry, argument = 0) => tasks.push(new Task(entry, argument)) - 1,
      resume: (task) => resume(tasks[task]),
      finished: (task) => tasks[task].finished,
      yield: () => leave("yield", () => switcher.yield()),
    });
  };
