// The TypeScript twin of test/09-awaiters/witnesses/protocol.cpp. It prints the same events,
// from a coroutine that runs on whichever pieces of the protocol a test supplies.

import { Census } from "../../../kit/cpp/census.ts";
import { coAwait, coReturn, coYield } from "../../../kit/cpp/keywords.ts";
import { phrase, Threw } from "../steps.ts";
import { keepShort } from "./events.ts";
import { handleThat, needingThis } from "./monitor.ts";
import { parseScenario, type Row, type Scenario } from "./scenario.ts";
import { cppOutcome } from "./undefined.ts";

export interface Subject {
  /** Calls a coroutine, and returns its return object. */
  call(promiseClass: any, body: (parameter: unknown) => Generator, argument: unknown): any;
  fromPromise(promise: any): any;
  /** What an awaiter returns for `noop_coroutine()`, where that is under test. */
  noopCoroutine?(): any;
}

class ScenarioError {
  constructor(readonly from: string) {}
}

/** Lets through anything that the scenario did not throw itself, such as a reader's TypeError. */
function sourceOfError(error: unknown): string {
  if (error instanceof ScenarioError) return error.from;
  throw error;
}

/** What a hook was given, which may be the whole request in place of its value. */
const nameOf = (value) => (value?.kind ? "the request" : `${value}`);

class Run {
  readonly events: string[] = [];
  /** The no-op handles, which may be frames, but which nobody has to destroy. */
  readonly noops = new Set();
  frameIsAlive = false;
  total = 0;

  constructor(
    readonly scenario: Scenario,
    readonly subject: Subject,
  ) {}

  say(event: string) {
    keepShort(this.events);
    this.events.push(event);
  }

  hook(name: string, args = "") {
    this.say(name + args);
    if (this.scenario.fault === name) throw new ScenarioError(name);
  }

  noop() {
    const handle = this.subject.noopCoroutine?.() ?? handleThat(() => undefined);
    this.noops.add(handle);
    return handle;
  }

  answer({ name, behaviour }: Row, handle) {
    if (behaviour === "true" || behaviour === "false") return behaviour === "true";
    if (behaviour === "self") return handle;
    if (behaviour === "noop") return this.noop();
    if (behaviour === "destroy") handle.destroy();
    if (behaviour === "inline") {
      handle.resume();
      this.say(`${name}.await_suspend returns`);
    }
    if (behaviour !== "other" && behaviour !== "back") return undefined;
    return handleThat(() => {
      this.say("another coroutine runs");
      return behaviour === "back" ? handle : undefined;
    });
  }

  awaiter(row: Row) {
    const step = (name: string, note = "") => {
      this.say(`${row.name}.await_${name}${note}`);
      if (row.fault === name) throw new ScenarioError(`${row.name}.await_${name}`);
    };
    return needingThis({
      awaitReady: () => {
        step("ready");
        return row.behaviour === "ready";
      },
      awaitSuspend: (handle) => {
        step("suspend", handle.done() ? ", done" : "");
        return this.answer(row, handle);
      },
      awaitResume: () => {
        step("resume");
        return row.number * 10;
      },
      destroy: () => {
        // The compilers disagree on this one case, so the witness leaves it out too.
        if (row.name !== "initial" || row.fault !== "resume") this.say(`~${row.name}`);
      },
    });
  }

  awaitable(row: Row) {
    if (row.kind !== "via") return this.awaiter(row);
    return needingThis({
      operatorCoAwait: () => {
        this.hook("operator co_await");
        return this.awaiter(row);
      },
    });
  }

  promiseClass() {
    const run = this;
    const { initial, final, fault, hasValue, hasTransform } = this.scenario;
    const members = needingThis({
      getReturnObject() {
        run.hook("get_return_object");
        return run.subject.fromPromise(this);
      },
      initialSuspend() {
        run.hook("initial_suspend");
        return run.awaiter(initial);
      },
      finalSuspend() {
        run.say("final_suspend");
        return run.awaiter(final);
      },
      yieldValue(row) {
        run.hook("yield_value", `(${row?.number ?? nameOf(row)})`);
        return run.awaiter(row);
      },
      unhandledException: (error) => run.hook("unhandled_exception", `(${sourceOfError(error)})`),
      destroy() {
        run.say("~promise");
        run.frameIsAlive = false;
      },
      ...(hasValue
        ? { returnValue: (value) => run.hook("return_value", `(${nameOf(value)})`) }
        : { returnVoid: () => run.hook("return_void") }),
      ...(hasTransform && {
        awaitTransform(row) {
          run.hook("await_transform");
          return run.awaitable(row);
        },
      }),
    });
    class ScenarioPromise {
      static operatorNew() {
        run.say("operator new");
        return fault === "new" ? null : {};
      }
      static operatorDelete = () => run.say("operator delete");
      static getReturnObjectOnAllocationFailure = () =>
        run.say("get_return_object_on_allocation_failure");

      constructor(parameter) {
        run.hook("promise", parameter?.passByValue ? "(the caller's argument)" : "()");
        run.frameIsAlive = true;
      }
    }
    // Inherited, as a class's methods are, so that code which sees only own properties fails.
    Object.setPrototypeOf(ScenarioPromise.prototype, members);
    return ScenarioPromise;
  }

  *statement(row: Row) {
    const { kind, name } = row;
    if (kind === "throw") throw new ScenarioError(name);
    if (kind === "return") yield* this.scenario.hasValue ? coReturn(row.number) : coReturn();
    else if (kind === "local") {
      this.say(`${name}()`);
      try {
        yield* this.block(row.children);
      } finally {
        this.say(`~${name}`);
      }
    } else if (kind === "try") {
      try {
        yield* this.block(row.children);
      } catch (error) {
        this.say(`${name} catches ${sourceOfError(error)}`);
      }
    } else {
      const isBare = kind === "yield" || this.scenario.hasTransform;
      const keyword = kind === "yield" ? coYield : coAwait;
      const value = yield* keyword(isBare ? row : this.awaitable(row));
      this.say(`${name} gives ${value}`);
      this.total += value;
    }
  }

  *block(rows: Row[]) {
    for (const row of rows) yield* this.statement(row);
  }

  *body() {
    this.say("the body starts");
    yield* this.block(this.scenario.body);
    if (this.scenario.hasValue) yield* coReturn(this.total);
  }

  main() {
    let handle;
    const isUsable = () => handle && this.frameIsAlive;
    const attempt = (what: string, action: () => unknown) => {
      this.say(`main: ${what}`);
      try {
        action();
      } catch (error) {
        this.say(`main catches ${sourceOfError(error)}`);
      }
      if (isUsable()) this.say(`main: it is ${handle.status}`);
    };
    const argument = needingThis({
      passByValue: () => {
        this.hook("parameter", "()");
        return needingThis({ destroy: () => this.say("~parameter") });
      },
    });
    attempt("f()", () => {
      handle = this.subject.call(this.promiseClass(), () => this.body(), argument);
    });
    // The cap ends a run in which resuming makes no progress.
    let resumes = Math.min(this.scenario.resumes, 100);
    while (isUsable() && !handle.done() && resumes-- > 0) {
      attempt("resume()", () => handle.resume());
    }
    if (isUsable()) attempt("destroy()", () => handle.destroy());
  }
}

export const LEAK = "(a frame is never destroyed)";

/** Runs a scenario. Its events are followed by any error that stopped it, or else by any leak. */
export function eventsOf(line: string, subject: Subject): unknown[] {
  const run = new Run(parseScenario(line), subject);
  const census = new Census();
  const ending = cppOutcome(() => run.main());
  const leaks = census
    .close()
    .filter((frame) => !run.noops.has(frame))
    .map(() => phrase(LEAK));
  return [...run.events.map(phrase), ...(ending instanceof Threw ? [ending] : leaks)];
}
