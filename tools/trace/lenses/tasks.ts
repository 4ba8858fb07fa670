import type { Appointment } from "../../../kit/runtime/agenda.ts";
import type { TaskHandle, TaskState } from "../../../kit/runtime/tasks.ts";
import { type Call, isObject, type Phase, read } from "../call.ts";
import { classOf, type Describer } from "../describe.ts";
import { FIRST_COMPILER_CHAPTER, type Row, type View } from "../format.ts";
import type { TraceRequest } from "../request.ts";
import type { Mark, Moment } from "../tape.ts";
import { type Circumstances, isHelper } from "./lens.ts";
import { type Frame, isFrame, ProtocolLens, statusOf, table } from "./protocol.ts";

const ROWS_SHOWN = 8;
const MAX_VISITED = 100;
/** What a compiled body calls in place of an await. */
const LOWERED = /^(beginAwait|endAwait)$/;
const AGENDA_FILE = "kit/runtime/agenda.ts";
const QUEUE_FILE = /^kit\/(runtime\/queue|fast\/ready-queue)\.ts$/;

type Sized<Item> = Iterable<Item> & { readonly size: number };

/** An executor, or a `ManualClock`, which has only the time and the timers. */
interface Clock {
  readonly now: number;
  readonly realTime?: unknown;
  readonly timers: Sized<Appointment<object>>;
  readonly ready?: Sized<object>;
  readonly roots?: ReadonlyMap<Frame, unknown>;
}

const isClock = (value: unknown): value is Clock =>
  isObject(value) && /(Executor|ManualClock)$/.test(classOf(value));

/** A destroyed frame has no promise to give, and a test's stand-in may never have had one. */
const stateOf = (task: object): Partial<TaskState> | undefined =>
  read(() => (task as TaskHandle).promise())?.value;

function firstOf<Item>(items: Iterable<Item>): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) === ROWS_SHOWN) break;
  return first;
}

function isRamp({ caller, self }: Call): boolean {
  let outer = caller;
  while (outer && outer.self === self) outer = outer.caller;
  return outer?.definition.name === "ramp";
}

const more = (count: number): string =>
  count > ROWS_SHOWN ? `and ${count - ROWS_SHOWN} more` : "";

/**
 * Part IV, where what matters is who can run, and who waits for whom. It reads the executor's
 * queues for itself: `snapshot()` refuses a state that makes no sense, which is when it is needed.
 */
export class TaskLens extends ProtocolLens {
  #clock: Clock | undefined;
  #time = 0;
  /** The names of the only tasks to be shown, if a scene has given any. */
  #cast: readonly unknown[] | undefined;
  #readyBefore = 0;
  /** What each stream has just yielded, until it next awaits. */
  readonly #yielded = new WeakMap<object, string>();
  /** The timer that the call in progress sets, and the steps at which the reader's code set any. */
  #timer: Appointment<object> | undefined;
  readonly #timers = new Map<Moment, Appointment<object>>();

  constructor(request: TraceRequest, words: Describer) {
    super(request, words, "outside");
  }

  override notice(value: unknown): void {
    super.notice(value);
    if (isFrame(value)) this.#nameOf(value);
    // A pretend host keeps a clock of its own beside the executor's.
    else if (isClock(value) && value !== this.#clock && (value.ready || !this.#clock?.ready)) {
      this.#clock = value;
      this.#time = value.realTime ? 0 : value.now;
    }
  }

  override laneOf(call: Call): object | undefined {
    const lane = super.laneOf(call);
    if (!isFrame(lane)) return lane;
    // Making a lazy task runs it as far as its initial suspend, and a finished one has no locals
    // left to destroy. Neither is a turn of its own.
    const isLazy = "executor" in (stateOf(lane) ?? {});
    const isIdle = call.definition.name === "destroy" ? statusOf(lane) === "done" : isRamp(call);
    return isLazy && isIdle ? undefined : lane;
  }

  override follow(call: Call, phase: Phase): string | undefined {
    super.follow(call, phase);
    const { definition, self, args } = call;
    if (phase === "entry" && isObject(self)) {
      if (definition.name === "yieldValue") this.#yielded.set(self, this.words.brief(args[0]));
      if (definition.name === "awaitTransform") this.#yielded.delete(self);
      if (definition.name === "named") this.names.rename(self, `${args[0]}`);
      if (definition.name === "add") this.#readyBefore = this.#clock?.ready?.size ?? 0;
    }
    if (isHelper(call, "showOnly")) this.#cast = args;
    const clock = this.#clock;
    if (!clock) return undefined;
    const before = this.#time;
    // Real time moves whenever it is looked at, so only the executor's own readings are shown.
    if (!clock.realTime) this.#time = Math.round(read(() => clock.now)?.value ?? before);
    else if (phase === "entry" && definition.name === "advanceTo")
      this.#time = Math.round(Number(args[0]));
    const hasMoved = !Object.is(this.#time, before) && !clock.realTime;
    return hasMoved ? `the clock moves to ${this.#time}` : undefined;
  }

  override describe(call: Call, phase: Phase, circumstances: Circumstances): string | undefined {
    const { definition, self, args, exit, role, caller } = call;
    const clock = this.#clock;
    const isQueueing =
      definition.name === "add" && phase === "exit" && this.hasLane(Object(args[0]));
    if (isQueueing && definition.file === AGENDA_FILE && self === clock?.timers) {
      this.#timer = { item: args[0] as object, due: Number(args[1]) };
      return `sets a timer for ${Math.round(this.#timer.due)}`;
    }
    if (isQueueing && QUEUE_FILE.test(definition.file) && self === clock?.ready) {
      const isNew = clock?.ready?.size !== this.#readyBefore;
      return isNew ? `schedules ${this.#nameOf(Object(args[0]))}` : undefined;
    }
    const isFromBody = caller?.role !== "subject" || caller.definition.name === "runBody";
    const isLowered =
      LOWERED.test(definition.name) && this.request.chapter > FIRST_COMPILER_CHAPTER;
    if (isLowered && isFromBody && role === "subject" && phase === "entry")
      return this.words.entry({ ...call, self: undefined });
    // Once there is an executor, the protocol is old news, but for what an await gives.
    const isResult = caller?.definition.name === "endAwait" && !isFrame(self);
    if (clock?.ready && !circumstances.isSwitch && (isResult || this.#isPlumbing(call))) {
      if (!isResult || role !== "subject" || exit.value === undefined) return undefined;
      return `${exit.how === "throws" ? "is thrown" : "is given"} ${this.words.brief(exit.value)}`;
    }
    return super.describe(call, phase, circumstances);
  }

  override recorded(moment: Moment): void {
    if (this.#timer && !moment.isElsewhere) this.#timers.set(moment, this.#timer);
    this.#timer = undefined;
  }

  /** A task that runs at the wrong time, and on its timer's dot, was given the wrong timer. */
  override originOf(mark: Mark, moments: readonly Moment[]): Mark {
    const { moment, values = [] } = mark;
    const [expected, yours] = values.map(([, value]) => value.split(/(\d+)/));
    const differing = yours?.filter((part, at) => part !== expected[at]);
    if (differing?.length !== 1 || differing[0] !== `${moment.time}`) return mark;
    const origin = moments
      .slice(0, moments.indexOf(moment))
      .findLast((earlier) => this.#timers.get(earlier)?.item === moment.lane);
    const due = origin && this.#timers.get(origin)?.due;
    const wanted = expected[yours.indexOf(differing[0])];
    if (!origin || `${due}` === wanted) return mark;
    const remark = `That happens at ${moment.time} because of the timer that is set here.`;
    return { ...mark, moment: origin, remark };
  }

  override time(): number | undefined {
    return this.#clock && this.#time;
  }

  override views(subject: Call | undefined, isLive: boolean): View[] {
    const { ready, timers, roots } = this.#clock ?? {};
    if (!ready || !timers) return super.views(subject, isLive);
    const queued = firstOf(ready).map((task, at) => ({
      label: `${at + 1}`,
      value: this.#nameOf(task),
    }));
    const asleep = firstOf(timers).map(({ item, due }) => ({
      label: this.#nameOf(item),
      value: `at ${Math.round(due)}`,
    }));
    const waiting = this.#waiting(roots?.keys() ?? [], new Set(ready));
    return [
      table("Ready queue", queued, more(ready.size)),
      table("Timers", asleep, more(timers.size)),
      table(
        "Who waits for whom",
        waiting.slice(0, ROWS_SHOWN),
        waiting[ROWS_SHOWN] ? "and more" : "",
      ),
      ...this.asides(subject, isLive),
    ];
  }

  protected override hasLane(task: object): boolean {
    return this.#cast?.includes(stateOf(task)?.name) ?? true;
  }

  protected override describeStop(frame: Frame, successor: unknown): string {
    const status = statusOf(frame);
    const state = stateOf(frame);
    // A compiled body that reaches its end gives its own frame.
    if (status === "running" && successor === frame) return "finishes";
    if (!state || !("executor" in state) || status === "running")
      return super.describeStop(frame, successor);
    const handOver = this.describeHandOver(successor);
    if (status === "done") return `finishes${handOver}`;
    if (this.#yielded.has(state)) return `yields ${this.#yielded.get(state)}${handOver}`;
    if (new Set(this.#clock?.ready).has(frame)) return `gives way${handOver}`;
    const wait = `waits for ${this.#reasonOf(frame)}`;
    return isFrame(successor) && wait.includes(this.names.of(successor)) ? wait : wait + handOver;
  }

  #isPlumbing(call: Call): boolean {
    return (
      this.isHook(call) || (call.definition.name === "destroy" && call.caller?.role === "system")
    );
  }

  #nameOf(task: object): string {
    const name = stateOf(task)?.name ?? Object.getOwnPropertyDescriptor(task, "name")?.value;
    this.names.enrol(task, "task");
    if (name === "task") this.names.suggest(task, name, "runtime");
    else if (typeof name === "string") this.names.rename(task, name);
    return this.names.of(task);
  }

  #subtasksOf(task: object): object[] {
    return read(() => firstOf(stateOf(task)?.awaiting?.subtasks ?? []))?.value ?? [];
  }

  #reasonOf(task: object): string {
    const awaiting = stateOf(task)?.awaiting;
    const others = [...this.#subtasksOf(task), read(() => awaiting?.holder)?.value];
    const names = others.filter(isFrame).map((other) => this.#nameOf(other));
    const reason = read(() => awaiting?.reason)?.value ?? "";
    return `${reason} ${names.join(", ")}`.trim() || "an awaiter that gives no reason";
  }

  /** One more row than can be shown, at most. */
  #waiting(roots: Iterable<object>, ready: ReadonlySet<object>): Row[] {
    const [rows, visited] = [[] as Row[], new Set<object>()];
    const visit = (task: object): void => {
      if (rows.length > ROWS_SHOWN || !isFrame(task) || statusOf(task) !== "suspended") return;
      if (visited.has(task)) return;
      visited.add(task);
      if (!ready.has(task) && stateOf(task)?.awaiting)
        rows.push({ label: this.#nameOf(task), value: `→ ${this.#reasonOf(task)}` });
      for (const subtask of this.#subtasksOf(task)) visit(subtask);
    };
    for (const root of roots) if (visited.size < MAX_VISITED) visit(root);
    return rows;
  }
}
