import type { Guard } from "../harness/guard.ts";
import { type Call, type Definition, isObject, type Phase, read, type Scope } from "./call.ts";
import { delegateThrough } from "./delegation.ts";
import { Describer, withoutRoot } from "./describe.ts";
import { type Comparison, Evidence } from "./evidence.ts";
import type { Recording } from "./format.ts";
import { lensFor } from "./lenses/index.ts";
import { type Lens, OUTSIDE } from "./lenses/lens.ts";
import { markFailure } from "./mark.ts";
import { Names } from "./names.ts";
import type { TraceRequest } from "./request.ts";
import { type Moment, Tape } from "./tape.ts";

type How = Call["exit"]["how"];
type Happening = Pick<Moment, "event" | "actor" | "began" | "isProvisional">;

/** Stand for lists, among those that the evidence keeps. */
const [ROWS, VARIABLES] = ["rows", "variables"];

/** Rows that name a coroutine: "a.next()" or "next(a)" once it has run, and "a runs" as it does. */
const ABOUT_A_RESUME = /^(\w+)\.(?:next|resume)\(|^next\(([a-z]\w*)\)/;
const ABOUT_ITSELF = /^(?:\d+ ms: )?([a-z]|task \d+)(?::| (?:runs|starts|gets)\b)/;

declare global {
  /** Set only while tracing. */
  var __trace: Recorder | undefined;
}

/** What traced code reports to, as `__trace`. probe.ts inserts the calls. */
export class Recorder {
  readonly #names = new Names();
  readonly #evidence = new Evidence();
  readonly #tape: Tape;
  readonly #words: Describer;
  #lens: Lens;
  readonly #stack: Call[] = [];
  /** The step at which each call was shown to begin. */
  readonly #openings = new WeakMap<Call, Moment>();
  /** The innermost call into the exercise or, if there is none, the last. */
  #subject: Call | undefined;
  /** Its fields are more worth leaving on show than the variables of a function that wraps it. */
  #lastMethod: Call | undefined;
  #latest: Moment | undefined;
  /** Whether any code but the test's has run since then. */
  #hasMovedOn = false;
  #fault: Error | undefined;
  /** Set while we look at values, which can run traced code of theirs, and once it is over. */
  #isDeaf = false;

  constructor(
    readonly request: TraceRequest,
    readonly guard: Guard,
  ) {
    this.#tape = new Tape(!request.failure);
    this.#words = new Describer(this.#names, request.source, request.isReference);
    this.#lens = lensFor(request, this.#words);
  }

  enter(definition: Definition, self?: () => unknown, args: unknown[] = [], scope?: Scope): Call {
    const { file, line } = definition;
    const call: Call = {
      definition,
      role: this.#roleOf(file),
      self: read(self)?.value,
      args,
      isOnStack: false,
      line,
      scope,
      exit: { how: "returns", value: undefined },
    };
    this.#look(() => this.#arrive(call, "entry"));
    return call;
  }

  at(call: Call, line: number, scope: Scope): void {
    if (call.role !== "subject") return;
    this.wake(call, undefined);
    Object.assign(call, { line, scope });
    this.#look(() => this.#record());
  }

  /** A state machine's `switch` is about to go to this case. */
  jump<State>(call: Call, state: State): State {
    this.#look(() => {
      if (call.role === "subject" && this.#latest)
        this.#latest.event ??= this.#lens.describeJump(state);
    });
    return state;
  }

  exit<Value>(call: Call, how: How, value: Value): Value {
    call.exit = { how, value };
    if (how === "throws") this.caught(call, value);
    return value;
  }

  /** Where an error is first caught is as near as can be seen to where it was thrown. */
  caught(call: Call, error: unknown): void {
    this.#look(() => {
      if (!(error instanceof Error) || this.#evidence.knows(error)) return;
      if (call.role === "client") this.#evidence.threw("check", error, this.#here());
      else this.#evidence.threw("error", error, this.#aside(`throws ${this.#words.brief(error)}`));
    });
  }

  pause<Value>(call: Call, how: How, value: Value): Value {
    call.exit = { how, value };
    this.#look(() => this.#depart(call, "pause"));
    call.exit = { how: "returns", value: undefined };
    return value;
  }

  wake<Value>(call: Call, value: Value): Value {
    if (!call.isOnStack) this.#look(() => this.#arrive(call, "wake"));
    return value;
  }

  /** Stands in for the operand of a `yield*`, whose pauses are its caller's too. */
  delegate(call: Call, iterable: Iterable<unknown>): Iterable<unknown> {
    return delegateThrough(
      iterable,
      () => this.wake(call, undefined),
      (value) => this.pause(call, "yields", value),
    );
  }

  leave(call: Call): void {
    this.wake(call, undefined);
    this.#look(() => this.#depart(call, "exit"));
  }

  /** Stands in for something that is about to be pushed onto. */
  listen(list: unknown): unknown {
    if (this.#isDeaf || !Array.isArray(list)) return list;
    const push = (...values: unknown[]): number => {
      for (const value of values) this.saw(value, list);
      return list.push(...values);
    };
    return { push };
  }

  /** Something has been seen that may become a row of a failure's table. */
  saw(value: unknown, list: unknown = ROWS): void {
    if (!this.request.failure || this.#evidence.isFull) return;
    this.#look(() => {
      const isTheTest = (this.#stack.at(-1)?.role ?? "client") === "client";
      // Two rows with no step between them come of code that is not traced, and get a step each.
      if (isTheTest && this.#evidence.lastIn(list) === this.#latest) this.#hasMovedOn = true;
      const moment = isTheTest ? this.#here() : this.#latest;
      if (moment) this.#evidence.saw(list, value, moment);
      if (typeof value === "string") this.#adoptName(moment?.lane, value.match(ABOUT_ITSELF));
    });
  }

  /** The test is putting a value in a variable, perhaps to judge it later. */
  keep<Value>(value: Value): Value {
    this.saw(value, VARIABLES);
    return value;
  }

  /** The test has made a row of a table, about this call. */
  sawRow(row: object, call: string): void {
    this.#look(() => {
      const { actor, lane } = this.#latest ?? {};
      this.#adoptName(actor === lane ? undefined : actor, `${call}`.match(ABOUT_A_RESUME));
      this.#adoptName(this.#lens.running(this.#stack), `${call}`.match(ABOUT_ITSELF));
    });
    this.saw(row);
  }

  compared(comparison: Comparison): void {
    this.#look(() => this.#evidence.compared(comparison, this.#here()));
  }

  declare(variables: Record<string, unknown>): void {
    this.#look(() => {
      for (const [name, value] of Object.entries(variables)) {
        // A generator has its function's prototype, which is all that leads from it to a name.
        if (typeof value === "function" && isObject(value.prototype))
          this.#names.suggest(value.prototype, name, "body");
        if (!isObject(value)) continue;
        this.#names.suggest(value, name, "variable");
        this.#lens.notice(value);
      }
    });
  }

  printed(text: () => string): void {
    this.#look(() => this.#record({ event: `prints ${withoutRoot(text())}` }));
  }

  /** Stops listening, and gives what was heard. */
  finish(): Omit<Recording, "title"> {
    let end: Moment | undefined;
    this.#look(() => {
      end = this.#here();
    });
    this.#isDeaf = true;
    const { failure } = this.request;
    const mark = failure && markFailure(failure, this.#evidence, this.#tape, this.#lens, end);
    return this.#tape.finish(OUTSIDE, this.#names, mark);
  }

  /** Calls a coroutine what the failure will call it. */
  #adoptName(coroutine: object | undefined, match: RegExpMatchArray | null): void {
    const name = match?.findLast(Boolean);
    if (name && coroutine && coroutine !== OUTSIDE) this.#names.suggest(coroutine, name, "failure");
  }

  #roleOf(file: string): Call["role"] {
    if (file === this.request.file) return "subject";
    if (file === this.request.solution) return "reference";
    return file.startsWith("test/") ? "client" : "system";
  }

  #look(action: () => void): void {
    if (this.#isDeaf) return;
    const { guard } = this;
    if (this.#tape.isFull) {
      guard.stop("The trace is full.");
      return;
    }
    // Tests count the steps of the code under test, so looking must seem to cost none.
    const { steps, laps, fault } = guard;
    this.#isDeaf = true;
    try {
      if (fault && fault !== this.#fault) this.#evidence.threw("fault", fault, this.#aside());
      this.#fault = fault;
      action();
    } finally {
      this.#isDeaf = false;
      Object.assign(guard, { steps, laps });
    }
  }

  #arrive(call: Call, phase: "entry" | "wake"): void {
    const below = this.#stack.at(-1);
    call.caller = below?.definition.isMonitor && call.role !== "client" ? below.caller : below;
    call.isOnStack = true;
    this.#stack.push(call);
    if (call.role === "subject") this.#subject = call;
    if (call.role === "subject" || call.role === "reference") this.#tape.turnTo(call.role);
    if (call.role === "subject" && call.caller?.role === "client") this.#words.given(call.args);
    if (phase === "entry") call.lane = this.#lens.laneOf(call);
    this.#report(call, phase);
  }

  #depart(call: Call, phase: "pause" | "exit"): void {
    for (const ended of this.#stack.splice(Math.max(this.#stack.lastIndexOf(call), 0)))
      ended.isOnStack = false;
    if (call.role === "subject") this.#subject = call;
    if (call.role === "subject" && isObject(call.self)) this.#lastMethod = call;
    this.#report(call, phase);
    if (call.role === "subject" || call.role === "reference") {
      const outer = this.#stack.findLast(({ role }) => role === "subject");
      const isOnlyGlue = this.#lastMethod?.caller === call;
      this.#subject = outer ?? (isOnlyGlue ? this.#lastMethod : this.#subject);
      if (outer) this.#tape.turnTo("subject");
    }
    const isBackInTest = (): boolean => this.#stack.every(({ role }) => role === "client");
    if (this.#tape.isOnReference && call.role !== "client" && isBackInTest()) {
      this.#tape.forgetLeadUp();
      this.#lens = lensFor(this.request, this.#words);
    }
  }

  #report(call: Call, phase: Phase): void {
    const [lens, before] = [this.#lens, this.#latest?.lane ?? OUTSIDE];
    const isLeaving = phase === "exit" || phase === "pause";
    if (call.role !== "client") this.#hasMovedOn = true;
    const news = lens.follow(call, phase);
    if (news) this.#record({ event: news }, before);

    const isSwitch = lens.running(this.#stack) !== before;
    const began = this.#openings.get(call);
    const words = lens.describe(call, phase, { isSwitch, wasShown: began !== undefined });
    if (words || isSwitch || lens.isWorthAStep(call, phase)) {
      const happening = isLeaving ? { actor: before, began } : {};
      const isOwnEnd = isLeaving && call === this.#subject;
      const moment = this.#record({ ...happening, event: words || undefined }, undefined, isOwnEnd);
      if (words && !isLeaving) this.#openings.set(call, moment);
    }
    const isResult = isLeaving && call.role === "subject" && call.caller?.role !== "subject";
    if (isResult && this.#latest) this.#evidence.returned(call.exit.value, this.#latest);
    if (lens.isInExercise()) this.#tape.turnTo("subject");
  }

  /** The step for something that the test sees now: the latest, if nothing has happened since. */
  #here(): Moment {
    const latest = this.#latest;
    return latest?.event && !this.#hasMovedOn ? latest : this.#aside();
  }

  #aside(event?: string): Moment {
    return this.#record({ event, isProvisional: true });
  }

  #record(happening: Happening = {}, lane?: object, isOwnEnd: boolean = false): Moment {
    const [lens, subject] = [this.#lens, this.#subject];
    const isLive = subject !== undefined && (subject.isOnStack || isOwnEnd);
    const moment: Moment = {
      ...happening,
      ...lens.placeOf(subject, isLive),
      lane: lane ?? lens.running(this.#stack),
      time: lens.time(),
      views: lens.views(subject, isLive),
    };
    this.#tape.add(moment);
    if (!moment.isProvisional) {
      this.#latest = moment;
      this.#hasMovedOn = false;
      lens.recorded(moment);
    }
    return moment;
  }
}
