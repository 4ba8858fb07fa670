export default [
  {
    name: "marks the frame suspended too late",
    edits: [
      [
        "  frame.markSuspended(pause);\n  const answer = awaiter.awaitSuspend(frame);",
        "  const answer = awaiter.awaitSuspend(frame);\n  frame.markSuspended(pause);",
      ],
    ],
    caughtBy: "a suspend that returns nothing or true goes back to the resumer",
    says: "The frame is still running when awaitSuspend gets it",
  },
  {
    name: "takes nothing for false",
    edits: [["answer === false", "!answer"]],
    caughtBy: "a suspend that returns nothing or true goes back to the resumer",
    says: "suspendOn carries on when awaitSuspend returns nothing",
  },
  {
    name: "carries on while still suspended",
    edits: [["    frame.markRunning(pause);\n", ""]],
    caughtBy: "a suspend that returns false carries on",
    says: "suspendOn says CARRY_ON, but leaves the frame suspended",
  },
  {
    name: "wakes the waiter before storing the value",
    edits: [
      [
        "this.#parcel = { value };\n    this.#waiter?.resume();",
        "this.#waiter?.resume();\n    this.#parcel = { value };",
      ],
    ],
    caughtBy: "a Delivery resumes its waiter, with the value in place",
    says: "The waiter runs inside resume(), and the delivery is not yet recorded then",
  },
  {
    name: "takes undefined for no delivery",
    edits: [["this.#parcel !== undefined", "this.#parcel?.value !== undefined"]],
    caughtBy: "a Delivery that has arrived is ready, whatever its value",
    says: "awaitReady takes a delivered undefined for no delivery",
  },
  {
    name: "only names awaitReady",
    edits: [["awaiter.awaitReady()", "awaiter.awaitReady"]],
    caughtBy: "a ready awaiter is never asked to suspend",
    says: "suspendOn never calls the method awaitReady()",
  },
  {
    name: "never asks whether it is ready",
    edits: [["if (awaiter.awaitReady()) return CARRY_ON;", ""]],
    caughtBy: "a ready awaiter is never asked to suspend",
    says: "suspendOn goes to awaitSuspend without asking awaitReady() first",
  },
  {
    name: "suspends before it asks",
    edits: [
      [
        "if (awaiter.awaitReady()) return CARRY_ON;",
        "frame.markSuspended(pause); if (awaiter.awaitReady()) return CARRY_ON;",
      ],
    ],
    caughtBy: "a ready awaiter is never asked to suspend",
    says: "suspendOn marks the frame suspended before it asks awaitReady",
  },
  {
    name: "reads awaitReady backwards",
    edits: [["(awaiter.awaitReady())", "(!awaiter.awaitReady())"]],
    caughtBy: "a ready awaiter is never asked to suspend",
    says: "awaitReady() said true, and suspendOn suspended all the same",
  },
  {
    name: "ends the await too",
    edits: [
      [
        "if (awaiter.awaitReady()) return CARRY_ON;",
        "if (awaiter.awaitReady()) { awaiter.awaitResume(); return CARRY_ON; }",
      ],
    ],
    caughtBy: "a ready awaiter is never asked to suspend",
    says: "suspendOn calls awaitResume",
  },
  {
    name: "returns nothing when ready",
    edits: [
      ["if (awaiter.awaitReady()) return CARRY_ON;", "if (awaiter.awaitReady()) return undefined;"],
    ],
    caughtBy: "a ready awaiter is never asked to suspend",
    says: "For a ready awaiter, suspendOn returns undefined",
  },
  {
    name: "marks a ready frame running",
    edits: [
      [
        "if (awaiter.awaitReady()) return CARRY_ON;",
        "if (awaiter.awaitReady()) { frame.markRunning(); return CARRY_ON; }",
      ],
    ],
    caughtBy: "a ready awaiter is never asked to suspend",
    says: "suspendOn calls markRunning, or resumes, while the frame is running",
  },
  {
    name: "calls awaitSuspend twice",
    edits: [["answer === false", "awaiter.awaitSuspend(frame) === false"]],
    caughtBy: "a suspend that returns nothing or true goes back to the resumer",
    says: "suspendOn calls awaitSuspend twice",
  },
  {
    name: "gives awaitSuspend a callback",
    edits: [["awaitSuspend(frame)", "awaitSuspend(() => frame.resume())"]],
    caughtBy: "a suspend that returns nothing or true goes back to the resumer",
    says: "awaitSuspend is not given the frame",
  },
  {
    name: "never calls awaitSuspend",
    edits: [["const answer = awaiter.awaitSuspend(frame);", "const answer = undefined;"]],
    caughtBy: "a suspend that returns nothing or true goes back to the resumer",
    says: "awaitReady() said false, but suspendOn returns without calling awaitSuspend",
  },
  {
    name: "passes true on as a successor",
    edits: [['return typeof answer === "object" ? answer : undefined;', "return answer;"]],
    caughtBy: "a suspend that returns nothing or true goes back to the resumer",
    says: "suspendOn returns true as the successor",
  },
  {
    name: "reads the boolean backwards",
    edits: [["answer === false", "answer === true"]],
    caughtBy: "a suspend that returns nothing or true goes back to the resumer",
    says: "suspendOn carries on when awaitSuspend returns true",
  },
  {
    name: "drops the successor",
    edits: [['return typeof answer === "object" ? answer : undefined;', "return undefined;"]],
    caughtBy: "a handle that a suspend returns is the successor",
    says: "suspendOn drops the handle that awaitSuspend returned, and returns undefined",
  },
  {
    name: "resumes the successor",
    edits: [['return typeof answer === "object" ? answer : undefined;', "answer?.resume?.();"]],
    caughtBy: "a handle that a suspend returns is the successor",
    says: "suspendOn runs the successor itself",
  },
  {
    name: "will not hand over to itself",
    edits: [
      [
        'return typeof answer === "object" ? answer : undefined;',
        'return typeof answer === "object" && answer !== frame ? answer : undefined;',
      ],
    ],
    caughtBy: "a handle that a suspend returns is the successor",
    says: "suspendOn drops a successor that is the frame itself",
  },
  {
    name: "goes back to the resumer after false",
    edits: [
      [
        "frame.markRunning(pause);\n    return CARRY_ON;",
        "frame.markRunning(pause); return undefined;",
      ],
    ],
    caughtBy: "a suspend that returns false carries on",
    says: "After false, suspendOn returns undefined",
  },
  {
    name: "resumes the frame after false",
    edits: [["frame.markRunning(pause);", "frame.resume();"]],
    caughtBy: "a suspend that returns false carries on",
    says: "suspendOn resumes the frame, by a nested call",
  },
  {
    name: "marks the frame running whatever the answer",
    edits: [
      ["frame.markRunning(pause);", ""],
      [
        "const answer = awaiter.awaitSuspend(frame);",
        "const answer = awaiter.awaitSuspend(frame); frame.markRunning(pause);",
      ],
    ],
    caughtBy: "a suspend that returns nothing or true goes back to the resumer",
    says: "suspendOn marks the frame running again, though it is to stay suspended",
  },
  {
    name: "suspends without the pause",
    edits: [
      ["frame.markSuspended(pause);", "frame.markSuspended();"],
      ["frame.markRunning(pause);", "frame.markRunning();"],
    ],
    caughtBy: "the pause says which kind of suspension it is",
    says: 'suspendOn marks the frame "suspended" whatever the pause is',
  },
  {
    name: "undoes the wrong pause",
    edits: [["frame.markRunning(pause);", "frame.markRunning();"]],
    caughtBy: "the pause says which kind of suspension it is",
    says: 'After false, markRunning expects "suspended", and the frame is "done"',
  },
  {
    name: "marks the frame suspended again afterwards",
    edits: [
      [
        'return typeof answer === "object" ? answer : undefined;',
        'frame.markSuspended(pause); return typeof answer === "object" ? answer : undefined;',
      ],
    ],
    caughtBy: "a suspend may resume or destroy the coroutine before it returns",
    says: "The frame was already destroyed when this line set its status",
  },
  {
    name: "asks the frame whether it is done",
    edits: [
      [
        'return typeof answer === "object" ? answer : undefined;',
        'if (frame.done()) return undefined; return typeof answer === "object" ? answer : undefined;',
      ],
    ],
    caughtBy: "a suspend may resume or destroy the coroutine before it returns",
    says: "suspendOn consults the frame after awaitSuspend, when it may be gone",
  },
  {
    name: "catches the awaiter's error",
    edits: [
      [
        "const answer = awaiter.awaitSuspend(frame);",
        "let answer; try { answer = awaiter.awaitSuspend(frame); } catch {}",
      ],
    ],
    caughtBy: "an error from the awaiter passes straight through",
    says: "suspendOn catches the awaiter's error",
  },
  {
    name: "is ready when the value is not here",
    edits: [["this.#parcel !== undefined", "this.#parcel === undefined"]],
    caughtBy: "a Delivery that has arrived is ready, whatever its value",
    says: "awaitReady() does not say false before anything has been delivered",
  },
  {
    name: "keeps one value for all deliveries",
    edits: [
      ["this.#parcel = { value };", "Delivery.last = { value }; this.#parcel = { value };"],
      ["#parcel: { readonly value: T } | undefined;", "#parcel = Delivery.last;"],
    ],
    caughtBy: "a Delivery that has arrived is ready, whatever its value",
    says: "A new Delivery already has an earlier one's value",
  },
  {
    name: "expects a waiter",
    edits: [["this.#waiter?.resume();", "this.#waiter.resume();"]],
    caughtBy: "a Delivery that has arrived is ready, whatever its value",
    says: "deliver uses a waiter when there is none",
  },
  {
    name: "keeps the value only for a waiter",
    edits: [["this.#parcel = { value };", "if (this.#waiter) this.#parcel = { value };"]],
    caughtBy: "a Delivery that has arrived is ready, whatever its value",
    says: "The value came with nobody waiting, and awaitReady() does not know",
  },
  {
    name: "returns the box",
    edits: [["return this.#parcel.value;", "return this.#parcel;"]],
    caughtBy: "a Delivery that has arrived is ready, whatever its value",
    says: "The value has arrived, but awaitResume does not give it back",
  },
  {
    name: "resumes from awaitSuspend",
    edits: [["this.#waiter = handle;", "handle.resume();"]],
    caughtBy: "a Delivery resumes its waiter, with the value in place",
    says: "awaitSuspend resumes the coroutine at once, with no value here",
  },
  {
    name: "returns the handle that it keeps",
    edits: [["this.#waiter = handle;", "this.#waiter = handle; return handle;"]],
    caughtBy: "a Delivery resumes its waiter, with the value in place",
    says: "awaitSuspend returns false or a handle",
  },
  {
    name: "never wakes the waiter",
    edits: [["this.#waiter?.resume();", ""]],
    caughtBy: "a Delivery resumes its waiter, with the value in place",
    says: "The waiter is never resumed",
  },
  {
    name: "wakes the waiter by one step",
    edits: [["this.#waiter?.resume();", "this.#waiter?.step();"]],
    caughtBy: "a Delivery resumes its waiter, with the value in place",
    says: "deliver takes one step(), and drops the successor that it returns",
  },
  {
    name: "wakes the waiter from a timer",
    cause: "puts a resume off",
    edits: [["this.#waiter?.resume();", "setTimeout(() => this.#waiter?.resume());"]],
    caughtBy: "a Delivery resumes its waiter, with the value in place",
    says: "Your code puts the resume off until later",
  },
  {
    name: "keeps one waiter for all deliveries",
    edits: [
      ["this.#waiter?.resume();", "Delivery.waiter?.resume();"],
      ["this.#waiter = handle;", "Delivery.waiter = handle;"],
    ],
    caughtBy: "each Delivery has a waiter of its own",
    says: "Another Delivery woke this one's waiter, so they share it",
  },
  {
    name: "gives undefined before the delivery",
    edits: [
      [
        'if (!this.#parcel) throw new Error("Resumed before the delivery");',
        "if (!this.#parcel) return undefined;",
      ],
    ],
    caughtBy: "a Delivery has no result before it arrives",
    says: "awaitResume returns undefined as if that had been delivered",
  },
  {
    name: "knows only frames as handles",
    edits: [
      ['typeof answer === "object"', "answer instanceof BasicFrame"],
      ["import type { BasicFrame, Pause }", "import { BasicFrame, type Pause }"],
    ],
    caughtBy: "a handle that a suspend returns is the successor",
    says: "suspendOn passes on a successor only if it is a BasicFrame",
  },
  {
    name: "keeps resume as a callback",
    edits: [
      ["this.#waiter = handle;", "this.#waiter = handle.resume;"],
      ["this.#waiter?.resume();", "this.#waiter?.();"],
    ],
    caughtBy: "a Delivery resumes its waiter, with the value in place",
    says: "apart from the handle, which loses `this`",
  },
  {
    name: "destroys the waiter",
    edits: [["this.#waiter?.resume();", "this.#waiter?.resume(); this.#waiter?.destroy();"]],
    caughtBy: "a Delivery resumes its waiter, with the value in place",
    says: "Your Delivery destroys the coroutine",
  },
  {
    name: "undoes the suspension after an error",
    edits: [
      [
        "const answer = awaiter.awaitSuspend(frame);",
        "let answer; try { answer = awaiter.awaitSuspend(frame); } catch (error) { frame.markRunning(pause); throw error; }",
      ],
    ],
    caughtBy: "an error from the awaiter passes straight through",
    says: "When awaitSuspend throws, suspendOn touches the frame",
  },
  {
    name: "marks the frame running only if it can",
    edits: [["frame.markRunning(pause);", "if (frame.status === pause) frame.markRunning(pause);"]],
    caughtBy: "returning false after destroying the coroutine is undefined",
    says: "skips markRunning if the status has changed",
  },
  {
    name: "names no successor from the final await",
    edits: [
      [
        'return typeof answer === "object" ? answer : undefined;',
        'return typeof answer === "object" && pause !== "done" ? answer : undefined;',
      ],
    ],
    caughtBy: "the pause changes nothing else",
    says: 'treats "done" differently',
  },
  {
    name: "drops a successor that has finished",
    edits: [
      [
        'return typeof answer === "object" ? answer : undefined;',
        'return typeof answer === "object" && !answer.done() ? answer : undefined;',
      ],
    ],
    caughtBy: "a handle that a suspend returns is the successor",
    says: "passes over a successor that has finished",
  },
  {
    name: "catches the waiter's error",
    edits: [["this.#waiter?.resume();", "try { this.#waiter?.resume(); } catch {}"]],
    caughtBy: "an error from the waiter goes to whoever delivers",
    says: "deliver catches the error",
  },
];
