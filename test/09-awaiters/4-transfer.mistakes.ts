const loop = "let next: Successor = this;\n    while (next) next = next.step();";

export default [
  {
    name: "resumes each successor by a nested call",
    edits: [[loop, "this.step()?.resume();"]],
    caughtBy: "a million hand-overs do not grow the stack",
    says: "Each successor is run from inside the call that ran the one before",
  },
  {
    name: "runs only the first successor",
    edits: [[loop, "this.step()?.step();"]],
    caughtBy: "a successor may have a successor of its own",
    says: "resume stops after 2 coroutines, and drops the next successor",
  },
  {
    name: "resumes the target from inside the awaiter",
    edits: [["(): CoroutineHandle => target,", "(): void => target.resume(),"]],
    caughtBy: "switchTo names its target, and does not resume it",
    says: "switchTo runs the target by a nested call",
  },
  {
    name: "takes doing nothing for being done",
    edits: [["done: (): boolean => false", "done: (): boolean => true"]],
    caughtBy: "noopCoroutine is always suspended, whatever is done to it",
    says: "done() gives true",
  },
  {
    name: "drops every successor",
    edits: [[loop, "this.step();"]],
    caughtBy: "a successor runs before the resumer gets control",
    says: "resume drops what step() returns",
  },
  {
    name: "starts with nobody",
    edits: [[loop, "let next; while (next) next = next.step();"]],
    caughtBy: "with no successor, control goes back to the resumer",
    says: "resume never runs the coroutine that it was called on",
  },
  {
    name: "steps itself each time",
    edits: [["next.step()", "this.step()"]],
    caughtBy: "a successor runs before the resumer gets control",
    says: "resume steps the first coroutine again, and not the handle that step() returned",
  },
  {
    name: "runs until it is done",
    edits: [[loop, "while (!this.done()) this.step();"]],
    caughtBy: "with no successor, control goes back to the resumer",
    says: "resume runs a coroutine again after step() has said that nobody is next",
  },
  {
    name: "expects a successor",
    edits: [[loop, "this.step().resume();"]],
    caughtBy: "with no successor, control goes back to the resumer",
    says: "resume uses the successor when there is none",
  },
  {
    name: "goes round step",
    edits: [["next.step()", "next.moveNext()"]],
    caughtBy: "with no successor, control goes back to the resumer",
    says: "resume calls moveNext directly, so the coroutine runs unchecked and unmarked",
  },
  {
    name: "stops when it is named again",
    edits: [[loop, "let next = this.step(); while (next && next !== this) next = next.step();"]],
    caughtBy: "a successor may have a successor of its own",
    says: "resume stops at a successor that has run before",
  },
  {
    name: "runs only frames",
    edits: [["while (next)", "while (next instanceof Frame)"]],
    caughtBy: "a successor may be any handle",
    says: "resume expects its successor to be a Frame",
  },
  {
    name: "passes over a finished coroutine",
    edits: [["while (next)", 'while (next && next.status !== "done")']],
    caughtBy: "resuming a finished coroutine is still undefined",
    says: "resume quietly passes over a coroutine that has finished",
  },
  {
    name: "shares one queue between calls",
    edits: [
      [
        loop,
        "Frame.queue ??= []; if (Frame.queue.push(this) > 1) return; for (; Frame.queue.length > 0; Frame.queue.shift()) { let next = Frame.queue[0]; while (next) next = next.step(); }",
      ],
    ],
    caughtBy: "a resume inside another is an ordinary call",
    says: "The inner resume() returns before its coroutine has run",
  },
  {
    name: "catches what a coroutine throws",
    edits: [
      ["while (next) next = next.step();", "try { while (next) next = next.step(); } catch {}"],
    ],
    caughtBy: "an error from a successor goes to the resumer",
    says: "resume catches the coroutine's error, and drops it",
  },
  {
    name: "leaves step out of the handle",
    edits: [["    step: (): Successor => undefined,\n", ""]],
    caughtBy: "noopCoroutine is always suspended, whatever is done to it",
    says: "Your handle has no step method",
  },
  {
    name: "gives the handle the wrong status",
    edits: [['status: "suspended"', 'status: "done"']],
    caughtBy: "noopCoroutine is always suspended, whatever is done to it",
    says: 'Your handle\'s status is not "suspended"',
  },
  {
    name: "lets the handle be destroyed",
    edits: [["destroy(): void {},", 'destroy() { this.status = "destroyed"; },']],
    caughtBy: "noopCoroutine is always suspended, whatever is done to it",
    says: "destroy() changes your handle's status, as it would a real frame's",
  },
  {
    name: "has the handle name itself",
    edits: [["step: (): Successor => undefined,", "step() { return this; },"]],
    caughtBy: "noopCoroutine is always suspended, whatever is done to it",
    says: "Your handle's step() names a successor, so resume() would go on running it",
  },
  {
    name: "is ready to switch",
    edits: [["awaitReady: (): boolean => false", "awaitReady: (): boolean => true"]],
    caughtBy: "switchTo names its target, and does not resume it",
    says: "Your awaiter's awaitReady does not say false",
  },
  {
    name: "switches to its own handle",
    edits: [["(): CoroutineHandle => target,", "(handle) => handle,"]],
    caughtBy: "switchTo names its target, and does not resume it",
    says: "Your awaitSuspend returns its own handle",
  },
  {
    name: "leaves awaitResume out",
    edits: [["    awaitResume(): void {},\n", ""]],
    caughtBy: "switchTo names its target, and does not resume it",
    says: "What switchTo returns has no awaitResume",
  },
  {
    name: "is ready if the target has finished",
    edits: [["awaitReady: (): boolean => false", "awaitReady: () => target.done()"]],
    caughtBy: "switching to a finished coroutine is undefined",
    says: "passes over a target that has finished",
  },
  {
    name: "stops when the first coroutine is done",
    edits: [
      [
        "while (next) next = next.step();",
        'do next = next.step(); while (next && this.status !== "done");',
      ],
    ],
    caughtBy: "a coroutine may hand over as it ends",
    says: "goes by the status of a coroutine that has already had its turn",
  },
  {
    name: "keeps one target for every awaiter",
    edits: [
      ["Awaiter<void> {\n  return {", "Awaiter<void> {\n  switchTo.target = target;\n  return {"],
      ["CoroutineHandle => target,", "CoroutineHandle => switchTo.target,"],
    ],
    caughtBy: "switchTo names its target, and does not resume it",
    says: "share one target",
  },
];
