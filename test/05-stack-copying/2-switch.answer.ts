import { Handles } from "../../kit/machine/handles.ts";
import { type Context, type Machine, WORD } from "../../kit/machine/machine.ts";
import { capture, jump } from "../04-call-stack/2-setjmp.ts";
import { BUFFER_BYTES, restore, type Snapshot, save } from "./1-save.ts";

/** A call to the guest function at `entry`, which can pause. */
export class Task {
  finished = false;
  /** Where the task's part of the stack ends: the scheduler's `sp` when it started the task. */
  base = 0;
  /** Missing until the task first yields. */
  snapshot: Snapshot | undefined;

  constructor(
    readonly entry: number,
    readonly argument: number,
  ) {}
}

/** Moves the machine between a scheduler and its tasks, which all share the one stack. */
export class Switcher {
  /** The task that has the machine, or nothing while the scheduler has it. */
  running: Task | undefined;
  /** A return address that leads to `#finish`. */
  readonly #exit: number;
  #home: Context | undefined;

  constructor(
    readonly machine: Machine,
    readonly bufferBytes: number = BUFFER_BYTES,
  ) {
    this.#exit = machine.addressFor("finish", () => this.#finish());
  }

  /**
   * Called by the scheduler: hands the machine to a task. The scheduler's call returns 1, later,
   * when the task yields or finishes.
   *
   * A new task begins as a call to `entry(argument)`, just below the scheduler's `sp`, that will
   * return to `#exit`, and its `bp` does not matter. A paused one carries on, and its `yield()`
   * returns 0.
   */
  resume(task: Task): void {
    const { machine } = this;
    if (this.running) machine.fail("only the scheduler can resume a task");
    if (task.finished) machine.fail("cannot resume a finished task");
    if (machine.sp < task.base) machine.fail("the task's stack would overwrite the scheduler's");
    this.#home = capture(machine);
    this.running = task;
    task.base ||= machine.sp;
    // A new task is a snapshot of a call that has just been made.
    const context = { ip: task.entry, sp: task.base - 2 * WORD, bp: 0, r1: 0, r2: 0 };
    restore(machine, task.snapshot ?? { context, words: [this.#exit, task.argument] }, 0);
  }

  /** Called by the running task: saves it in `bufferBytes` at most, and goes to the scheduler. */
  yield(): void {
    const task = this.running ?? this.machine.fail("only a task can yield");
    task.snapshot = save(this.machine, task.base, this.bufferBytes);
    this.#goHome();
  }

  /** Runs when a task's function returns: marks it finished, and goes to the scheduler. */
  #finish(): void {
    const task = this.running as Task;
    task.finished = true;
    this.#goHome();
  }

  #goHome(): void {
    this.running = undefined;
    jump(this.machine, this.#home as Context, 1);
  }
}

/** Gives a guest `create(function, argument)`, `resume(task)`, `finished(task)` and `yield()`. */
export function withTasks(machine: Machine, bufferBytes?: number): Machine {
  const switcher = new Switcher(machine, bufferBytes);
  const tasks = new Handles<Task>(machine);
  return machine.define({
    create: (entry, argument = 0) => tasks.add(new Task(entry, argument)),
    resume: (task) => switcher.resume(tasks.get(task)),
    finished: (task) => tasks.get(task).finished,
    yield: () => switcher.yield(),
  });
}
