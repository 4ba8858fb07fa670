import { test } from "vitest";
import { compiled } from "../../kit/fast/ticket.ts";
import { passes } from "../../solutions/compiler.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { Probe } from "./probes.ts";
import { expectAnyTask, likePartIV, taskOf } from "./tasks.ts";
import { Executor } from "../../chapters/14-tasks/2-executor.ts";
import { Task, task } from "../../chapters/14-tasks/4-event-loop.ts";
import { TaskFrame } from "../../chapters/18-zero-overhead/5-task-frame.ts";

// Until 18.6, a compiled task is an ordinary `Task` around the new kind of frame.
const asTask =
  (ramp) =>
  (...args) =>
    new Task(compiled(ramp)(...args).release());
const yours = { Executor, task: { Frame: TaskFrame, compiled: asTask } };
const expectLikePartIV = likePartIV(passes, yours, { Executor, task });
const expectBody = (lines) => expectLikePartIV(taskOf(lines));

adviseOn(({ message }) => ({
  diagnosis:
    /undefined \(reading 'awaitResume'\)/.test(message) &&
    "`awaiter` is empty when you ask it for the result. `dropAwaiter` empties it, so that comes second.",
}));

const fails = () => {
  throw "oops";
};

/** Calls `beginAwait` with an awaiter whose hooks are made by `hooksFor`. */
function begin(given: string, hooksFor: (frame, probe: Probe) => object) {
  const probe = new Probe(TaskFrame);
  const frame = probe.frame("this");
  const awaiter = probe.awaiter(hooksFor(frame, probe));
  return {
    probe,
    frame,
    awaiter,
    ...probe.run(given, "beginAwait", () => frame.beginAwait(awaiter)),
  };
}

test("runBody answers as _resume does, or else as recover does", () => {
  underRule(
    "`runBody` calls `_resume` and returns its answer. If it throws, `recover(error)` answers in its place.",
  );
  const probe = new Probe(TaskFrame);
  const other = probe.suspended("other");
  const frame = probe.frame("this", () => other);
  const plain = probe.run("a body that names another frame", "runBody", () => frame.runBody());
  plain.check(
    !plain.error,
    "`runBody` throws for a frame that is running. `step` has marked it so already.",
  );
  plain.check(
    probe.count("this._resume()") === 1,
    "You must call `this._resume` just once. It runs the body as far as it can go.",
  );
  plain.check(plain.result === other, "You do not return what `_resume` returned.");

  const failing = probe.frame("failing", fails);
  const { result, check } = probe.run("a body that throws", "runBody", () => failing.runBody());
  check(
    probe.count("failing.recover()") > 0,
    "The error never goes to `this.recover`, which finds the body's `catch`.",
  );
  check(failing.outcome?.error === "oops", "`recover` is not given the error.");
  check(
    result === failing,
    "You call `recover`, but do not return its answer, which says who runs next.",
  );
});

test("a body that has only suspended is not finished", () => {
  underRule(
    "`moveNext` returns who runs next. Only an answer of `this` means that the body is over.",
  );
  for (const transfers of [false, true]) {
    const probe = new Probe(TaskFrame);
    const next = transfers ? probe.suspended("other") : undefined;
    const frame = probe.frame("this", (me) => Object.assign(me, { status: "suspended" }) && next);
    const given = `a body that returns ${transfers ? "another frame" : "undefined"}`;
    const { result, check } = probe.run(given, "moveNext", () => frame.moveNext());
    check(
      probe.count("this._resume()") === 1,
      "`moveNext` must run the body just once, by `runBody`. Keep its answer.",
    );
    check(
      frame.status === "suspended" && probe.count("this.handOver()") === 0,
      "You finish a task whose body has only suspended. It is over only if the answer is `this`.",
    );
    check(result === next, "You do not pass on the answer of `runBody`, which says who runs next.");
  }
});

test("a body that is over is marked done, and then hands over", () => {
  underRule(
    "When the body is over, the task is marked by `markDone`, and then `handOver` says who runs next.",
  );
  for (const body of [undefined, fails]) {
    const probe = new Probe(TaskFrame);
    const [frame, parent] = [probe.frame("this", body), probe.suspended("parent")];
    frame.continuation = () => parent;
    const { result, error, check } = probe.run(
      `a body that ${body ? "throws" : "ends"}`,
      "moveNext",
      () => frame.moveNext(),
    );
    check(
      !error,
      "`moveNext` lets the body's error out. Run the body by `runBody`, and not by `_resume`.",
    );
    check(
      probe.count("this._resume()") === 1,
      "`moveNext` must run the body just once, by `runBody`. Keep its answer.",
    );
    check(
      probe.count("this.markDone()") > 0,
      "You never call `markDone`, which records the outcome as well as the status.",
    );
    check(
      probe.count("this.handOver()") === 1,
      "`handOver` must be called once, so that whoever is waiting hears that the task is over.",
    );
    check(
      probe.isInOrder("this.markDone()", "this.handOver()"),
      "You call `handOver` first, so whoever is waiting finds a task that is still running. `markDone` comes before it.",
    );
    check(
      parent.status === "suspended",
      "You resume the next coroutine yourself, inside this one. Return it, and the loop in `resume` will run it.",
    );
    check(
      result === parent,
      "You call `handOver`, but do not return its answer, which says who runs next.",
    );
  }
});

test("an awaiter that is ready is kept, and the frame carries on", () => {
  underRule(
    "`beginAwait` keeps the awaiter in `awaiter`. If that is ready, the frame stays running, and the answer is `this`.",
  );
  const { probe, frame, awaiter, result, error, check } = begin("an awaiter that is ready", () => ({
    awaitReady: () => true,
  }));
  check(
    probe.count("awaitReady()") === 1,
    "You must ask `awaitReady()` just once, before anything is suspended.",
  );
  check(
    probe.count("awaitSuspend()") === 0,
    "You call `awaitSuspend` though the awaiter is ready.",
  );
  check(
    probe.count("awaitResume()") === 0,
    "You call `awaitResume` here. That is the second half, which `endAwait` does.",
  );
  check(
    !error,
    "You call `markRunning` on a frame that never stopped running. With a ready awaiter there is nothing to undo.",
  );
  check(
    frame.awaiter === awaiter,
    "The awaiter is not kept in `this.awaiter`, where `endAwait` needs it even when it is ready.",
  );
  check(
    frame.status === "running",
    "You suspend the frame before you know that the awaiter is not ready.",
  );
  check(
    result === frame,
    "Your answer is not `this`. Here that is how to say that the frame should carry on.",
  );
});

test("nothing or true from awaitSuspend goes back to the resumer", () => {
  underRule(
    "The frame is suspended, and handed to `awaitSuspend`. Nothing or true from that means that nobody runs next.",
  );
  for (const answer of [undefined, true]) {
    let seen = {};
    const { probe, frame, result, check } = begin(
      `an awaitSuspend that returns ${answer}`,
      (me) => ({
        awaitSuspend(handle) {
          seen = { handle, status: me.status };
          return answer;
        },
      }),
    );
    check(
      probe.count("awaitSuspend()") === 1,
      "You must call `awaitSuspend` just once. Keep its answer.",
    );
    check(seen.handle === frame, "`awaitSuspend` is not given the frame, which is its own handle.");
    check(
      seen.status === "suspended",
      "The frame is still running when `awaitSuspend` gets it. Set `status` first, since the awaiter may resume it at once.",
    );
    check(
      result !== frame,
      answer
        ? "You carry on for true. It is false that means carry on, and true that means stay suspended."
        : "You take no answer for false, and carry on. Only `false` itself means that.",
    );
    check(
      result === undefined,
      "You return that answer as if it were a handle. Only an object is one.",
    );
    check(
      frame.status === "suspended",
      "You mark the frame running again, though it is to stay suspended.",
    );
  }
});

test("a handle from awaitSuspend runs next", () => {
  underRule(
    "If `awaitSuspend` returns another handle, this frame stays suspended, and that one is the answer.",
  );
  let other;
  const { frame, result, check } = begin(
    "an awaitSuspend that returns another frame",
    (_, probe) => {
      other = probe.suspended("other");
      return { awaitSuspend: () => other };
    },
  );
  check(
    other.status === "suspended",
    "You resume that coroutine yourself, inside this one. Return it, and the loop in `resume` will run it.",
  );
  check(
    result === other && frame.status === "suspended",
    "You drop the handle that `awaitSuspend` returned, so it never runs.",
  );
  const foreign = { step() {}, resume() {}, status: "suspended" };
  const second = begin("an awaitSuspend that returns a handle of another class", () => ({
    awaitSuspend: () => foreign,
  }));
  second.check(
    second.result === foreign,
    "You accept only handles of this class. Part IV's frames are handles too, as is any object here.",
  );
});

test("false from awaitSuspend, or the frame itself, carries on", () => {
  underRule(
    "The answer is `this` if and only if the frame is running and should carry on, as after false or a transfer to itself.",
  );
  for (const isFalse of [true, false]) {
    const given = `an awaitSuspend that returns ${isFalse ? "false" : "this very frame"}`;
    const { frame, result, check } = begin(given, (me) => ({ awaitSuspend: () => !isFalse && me }));
    check(
      result === frame,
      "Your answer is not `this`, so the frame stays suspended with nobody to wake it.",
    );
    check(
      frame.status === "running",
      isFalse
        ? "You carry on, but leave the frame suspended. Call `markRunning` first."
        : "You pass this frame on as you would any handle. But `this` tells the machine to carry on, so it needs `markRunning` first.",
    );
  }
});

test("an awaiter may resume the frame before it returns", () => {
  underRule(
    "An awaiter may resume the frame inline. `markRunning` then refuses to carry it on a second time.",
  );
  const resuming = (answer) => (me) => ({
    awaitSuspend: () => Object.assign(me, { status: "done" }) && answer,
  });
  const first = begin("an awaitSuspend that runs the frame to its end", resuming(undefined));
  first.check(
    first.frame.status === "done",
    "You set `status` after `awaitSuspend` has returned, when the frame may be anywhere. Leave it alone.",
  );
  const { error, check } = begin(
    "an awaitSuspend that does that and returns false",
    resuming(false),
  );
  check(
    error,
    "You set `status` to running yourself. `markRunning` would refuse a frame that is no longer suspended.",
  );
});

test("an awaiter is found by findAwaiter, unless this is a destructor", () => {
  underRule(
    "`beginAwait` calls `refuseInDestructor`, and then keeps `findAwaiter(operand)` in `awaiter`.",
  );
  const probe = new Probe(TaskFrame);
  const [frame, awaiter] = [probe.frame("this"), probe.awaiter()];
  const operatorCoAwait = () => probe.events.push("operatorCoAwait()") && awaiter;
  const operand = { operatorCoAwait, ...probe.awaiter() };
  const { check } = probe.run("an operand with an operatorCoAwait", "beginAwait", () =>
    frame.beginAwait(operand),
  );
  check(
    probe.count("operatorCoAwait()") < 2,
    "You call `findAwaiter` twice, which may make two awaiters. Keep the first.",
  );
  check(
    frame.awaiter === awaiter,
    "You take the operand itself for the awaiter. `findAwaiter` says what serves it.",
  );
  check(
    probe.isInOrder("this.refuseInDestructor()", "operatorCoAwait()"),
    "You do not begin by `refuseInDestructor`, so a `finally` that is being run as a destructor could await.",
  );
});

test("endAwait takes the result, and then drops the awaiter", () => {
  underRule("`endAwait` takes the awaiter's result, calls `dropAwaiter`, and returns that result.");
  const probe = new Probe(TaskFrame);
  const frame = Object.assign(probe.frame("this"), { awaiter: probe.awaiter({ destroy() {} }) });
  const { result, error, check } = probe.run("an awaiter that gives 7", "endAwait", () =>
    frame.endAwait(),
  );
  check(
    !error,
    "`endAwait` throws for a frame that is running. Whoever resumed it has marked it so already.",
  );
  check(
    probe.count("awaitResume()") === 1,
    "You must call `awaitResume` just once, for the result.",
  );
  check(
    probe.count("destroy()") === 1 && !frame.awaiter,
    "The awaiter must be destroyed once and forgotten, which is what `dropAwaiter` does.",
  );
  check(
    probe.isInOrder("awaitResume()", "destroy()"),
    "You destroy the awaiter before you ask it for the result.",
  );
  check(result === 7, "You do not return what `awaitResume` gave.");
});

test("errors from the hooks pass straight through", () => {
  underRule(
    "Errors pass through `beginAwait` and `endAwait`. The given `recover` destroys the awaiter, and finds the `catch`.",
  );
  const CAUGHT =
    "You catch a hook's error. Let it pass: it reaches `recover` by way of the body's machine.";
  for (const hook of ["awaitReady", "awaitSuspend"]) {
    const { probe, frame, awaiter, error, check } = begin(`an ${hook} that throws`, () => ({
      [hook]: fails,
    }));
    check(error === "oops", CAUGHT);
    check(
      frame.awaiter === awaiter || probe.count("this.dropAwaiter()") > 0,
      "`this.awaiter` is set only after a hook has been called. If that throws, nobody can destroy the awaiter.",
    );
  }
  const probe = new Probe(TaskFrame);
  const frame = Object.assign(probe.frame("this"), {
    awaiter: probe.awaiter({ awaitResume: fails }),
  });
  const { error, check } = probe.run("an awaitResume that throws", "endAwait", () =>
    frame.endAwait(),
  );
  check(error === "oops", CAUGHT);
});

test("compiled tasks do on this frame what they do on Part IV's", () => {
  underRule(
    "From outside, the frame is still a handle with a task's promise, and behaves as Part IV's does.",
  );
  expectBody("try { fail(); yield* coReturn(1); } catch { yield* coReturn(2); }");
  expectBody([
    "for (const kind of ['resumes inline', 'says false', 'transfers back'])",
    "  log(yield* coAwait(noisy(kind, 7)));",
  ]);
  expectBody([
    "for (const hook of ['ready', 'suspend', 'resume', 'destroy']) {",
    "  try { yield* coAwait(noisy(`throws in ${hook}`)); } catch (error) { log(error); }",
    "}",
  ]);
  expectBody([
    "const via = (inner) => ({ operatorCoAwait: () => inner });",
    "log(yield* coAwait(via(via(noisy()))));",
  ]);
  expectBody("try { yield* coReturn(1); } finally { yield* coAwait(noisy()); }");
  expectLikePartIV(
    taskOf(
      "log(yield* coAwait(child()));",
      "const child = task(function* () { yield* coReturn(5); });",
    ),
  );
});

test("any task does what it does on Part IV's frame", () => expectAnyTask(expectLikePartIV));
