export default [
  {
    name: "adds only the first task",
    edits: [["for (const task of tasks) group.add(task);", "group.add(tasks[0]);"]],
    caughtBy: "whenAny gives the first value, and cancels the losers",
    says: "Not every task reaches the group",
  },
  {
    name: "has a judge that returns nothing",
    edits: [["(outcome: Outcome<T>) => outcome", "(outcome) => { outcome; }"]],
    caughtBy: "whenAny gives the first value, and cancels the losers",
    says: "Your judge never gives a verdict",
  },
  {
    name: "waits for the first in the list",
    edits: [
      [
        "(outcome: Outcome<T>) => outcome",
        "(outcome, index) => (index === 0 ? outcome : undefined)",
      ],
    ],
    caughtBy: "whenAny gives the first value, and cancels the losers",
    says: "Your judge waits on after the first task has finished",
  },
  {
    name: "wraps the outcome in another",
    edits: [["(outcome: Outcome<T>) => outcome", "(outcome) => ({ value: outcome })"]],
    caughtBy: "whenAny gives the first value, and cancels the losers",
    says: "Your judge wraps the outcome in another",
  },
  {
    name: "waits for the first value, and drops errors",
    edits: [
      [
        "(outcome: Outcome<T>) => outcome",
        '(outcome) => ("value" in outcome ? outcome : undefined)',
      ],
    ],
    caughtBy: "an error can win",
    says: "Your judge passes over a failure and waits",
  },
  {
    name: "makes a failure of a failure",
    edits: [
      [
        "(outcome: Outcome<T>) => outcome",
        '(outcome) => ("error" in outcome ? { error: outcome } : outcome)',
      ],
    ],
    caughtBy: "an error can win",
    says: "You wrap the winner's failure in another",
  },
  {
    name: "passes on only the value",
    edits: [["(outcome: Outcome<T>) => outcome", "(outcome) => ({ value: outcome.value })"]],
    caughtBy: "an error can win",
    says: "Your judge turns the winner's failure into a success",
  },
  {
    name: "takes undefined for no result",
    edits: [
      [
        "(outcome: Outcome<T>) => outcome",
        "(outcome) => (outcome.value ?? outcome.error ? outcome : undefined)",
      ],
    ],
    caughtBy: "a task that gives nothing can win, before the next has started",
    says: "Your judge takes a value of undefined for no result",
  },
  {
    name: "lets an empty race hang",
    edits: [["if (tasks.length === 0) throw nothingToRace();", ""]],
    caughtBy: "a race with no runners is refused",
    says: "No check in the call catches this",
  },
  {
    name: "returns the refusal",
    edits: [["throw nothingToRace();", "return nothingToRace();"]],
    caughtBy: "a race with no runners is refused",
    says: "You return the error",
  },
  {
    name: "throws an error of its own",
    edits: [["throw nothingToRace();", 'throw new Error("no tasks");']],
    caughtBy: "a race with no runners is refused",
    says: "You throw something else",
  },
  {
    name: "does not call the timer",
    edits: [["return whenAny([work, timeout(milliseconds)]);", "return whenAny([work, timeout]);"]],
    caughtBy: "work that is in time gives its result, and leaves no timer",
    says: "You passed something that is not a task",
  },
  {
    name: "returns a coroutine",
    edits: [
      [
        "return whenAny([work, timeout(milliseconds)]);",
        "return task(function* () { yield* coAwait(whenAny([work, timeout(milliseconds)])); });",
      ],
    ],
    caughtBy: "work that is in time gives its result, and leaves no timer",
    says: "That is a coroutine which has not been called",
  },
  {
    name: "drops the race's value",
    edits: [
      [
        "return whenAny([work, timeout(milliseconds)]);",
        "return task(function* (race) { yield* coAwait(race); })(whenAny([work, timeout(milliseconds)]));",
      ],
    ],
    caughtBy: "work that is in time gives its result, and leaves no timer",
    says: "The work's value is lost on the way",
  },
  {
    name: "returns the race's value plainly",
    edits: [
      [
        "return whenAny([work, timeout(milliseconds)]);",
        "return task(function* (race) { return yield* coAwait(race); })(whenAny([work, timeout(milliseconds)]));",
      ],
    ],
    caughtBy: "work that is in time gives its result, and leaves no timer",
    says: "One of your bodies ends with a plain",
  },
  {
    name: "waits for both",
    edits: [
      ["import { Group }", "import { Group, whenAll }"],
      [
        "return whenAny([work, timeout(milliseconds)]);",
        "return whenAll([work, timeout(milliseconds)]);",
      ],
    ],
    caughtBy: "work that is in time gives its result, and leaves no timer",
    says: "You wait for the timer even when the",
  },
  {
    name: "only makes the sleep",
    edits: [["yield* coAwait(sleep(milliseconds));", "sleep(milliseconds);"]],
    caughtBy: "work that is in time gives its result, and leaves no timer",
    says: "Your timer ends without waiting",
  },
  {
    name: "forgets yield*",
    edits: [["yield* coAwait(sleep(milliseconds));", "coAwait(sleep(milliseconds));"]],
    caughtBy: "whenAny gives the first value, and cancels the losers",
    says: "By itself the call only makes a generator",
  },
  {
    name: "forgets the star",
    edits: [["yield* coAwait(sleep(milliseconds));", "yield coAwait(sleep(milliseconds));"]],
    caughtBy: "whenAny gives the first value, and cancels the losers",
    says: "A plain yield hands the frame the keyword's",
  },
  {
    name: "yields the sleep",
    edits: [["yield* coAwait(sleep(milliseconds));", "yield sleep(milliseconds);"]],
    caughtBy: "whenAny gives the first value, and cancels the losers",
    says: "The frame understands only the requests that coAwait",
  },
  {
    name: "forgets coAwait",
    edits: [["yield* coAwait(sleep(milliseconds));", "yield* sleep(milliseconds);"]],
    caughtBy: "work that is in time gives its result, and leaves no timer",
    says: "This yield* is applied straight to a task",
  },
  {
    name: "awaits the function sleep",
    edits: [["yield* coAwait(sleep(milliseconds));", "yield* coAwait(sleep);"]],
    caughtBy: "work that is in time gives its result, and leaves no timer",
    says: "coAwait was given something else",
  },
  {
    name: "uses Node's timer",
    cause: "real timer",
    edits: [
      [
        "yield* coAwait(sleep(milliseconds));",
        "yield* coAwait(new Promise((resolve) => setTimeout(resolve, milliseconds)));",
      ],
    ],
    caughtBy: "work that is in time gives its result, and leaves no timer",
    says: "That puts the work off to a callback",
  },
  {
    name: "sleeps for seconds",
    edits: [["sleep(milliseconds)", "sleep(milliseconds * 1000)"]],
    caughtBy: "work that is late is cancelled, and the timeout is thrown",
    says: "No timer went off in time",
  },
  {
    name: "sleeps a little longer",
    edits: [["sleep(milliseconds)", "sleep(milliseconds + 1)"]],
    caughtBy: "work that is late is cancelled, and the timeout is thrown",
    says: "Your timer sleeps for the wrong time",
  },
  {
    name: "swallows the work's error",
    edits: [
      ["import { coAwait }", "import { coAwait, coReturn }"],
      [
        "return whenAny([work, timeout(milliseconds)]);",
        "return task(function* (race) { try { return yield* coReturn(yield* coAwait(race)); } catch { throw new TimedOut(milliseconds); } })(whenAny([work, timeout(milliseconds)]));",
      ],
    ],
    caughtBy: "work that is in time gives its result, and leaves no timer",
    says: "You catch the work's own error, and it is lost",
  },
  {
    name: "only makes the error",
    edits: [["throw new TimedOut(milliseconds);", "new TimedOut(milliseconds);"]],
    caughtBy: "work that is late is cancelled, and the timeout is thrown",
    says: "Your timer wins the race by returning",
  },
  {
    name: "words the message itself",
    edits: [["throw new TimedOut(milliseconds);", 'throw new TimedOut("too slow");']],
    caughtBy: "work that is late is cancelled, and the timeout is thrown",
    says: "TimedOut takes the limit itself, as a number",
  },
  {
    name: "throws a plain error",
    edits: [["throw new TimedOut(milliseconds);", 'throw new Error("timed out");']],
    caughtBy: "work that is late is cancelled, and the timeout is thrown",
    says: "Your timer throws something that is not a",
  },
  {
    name: "takes 0 for no limit",
    edits: [
      [
        "return whenAny([work, timeout(milliseconds)]);",
        "if (!milliseconds) return work; return whenAny([work, timeout(milliseconds)]);",
      ],
    ],
    caughtBy: "a limit of 0 is a limit",
    says: "You take a limit of 0 to mean",
  },
  {
    name: "sets the timer first",
    edits: [["[work, timeout(milliseconds)]", "[timeout(milliseconds), work]"]],
    caughtBy: "a sleep of just that length is in time",
    says: "Your timer gets going before the work",
  },
  {
    name: "keeps the work in a closure",
    cause: "adds the tasks when it starts",
    edits: [
      ["import { coAwait }", "import { coAwait, coReturn }"],
      [
        "return whenAny([work, timeout(milliseconds)]);",
        "return task(function* () { return yield* coReturn(yield* coAwait(whenAny([work, timeout(milliseconds)]))); })();",
      ],
    ],
    caughtBy: "work that never gets to start is destroyed all the same",
    says: "You hand that task on only once your",
  },
  {
    name: "gives back a lone task",
    edits: [["  const group =", "  if (tasks.length === 1) return tasks[0];\n  const group ="]],
    caughtBy: "a race with one runner is still a race",
    says: "Your short cut for one task",
  },
  {
    name: "returns the race from a task",
    edits: [
      ["{ coAwait }", "{ coAwait, coReturn }"],
      [
        "return whenAny([work, timeout(milliseconds)]);",
        "return task(function* () { return yield* coReturn(whenAny([work, timeout(milliseconds)])); })();",
      ],
    ],
    caughtBy: "work that is in time gives its result, and leaves no timer",
    says: "Your task gives the race itself",
  },
  {
    name: "never awaits the race",
    edits: [
      [
        "return whenAny([work, timeout(milliseconds)]);",
        "return task(function* () { whenAny([work, timeout(milliseconds)]); })();",
      ],
    ],
    caughtBy: "work that is in time gives its result, and leaves no timer",
    says: "Your task ends at once, with no value",
  },
  {
    name: "takes the tasks out of the array",
    edits: [
      [
        "for (const task of tasks) group.add(task);",
        "while (tasks.length) group.add(tasks.shift());",
      ],
    ],
    caughtBy: "the caller's array is left as it was",
    says: "You add to the array or take from it",
  },
  {
    name: "keeps the limit at module level",
    edits: [
      ["return whenAny([work,", "limit = milliseconds;\n  return whenAny([work,"],
      ["sleep(milliseconds)", "sleep(limit)"],
      ["const timeout =", "let limit;\nconst timeout ="],
    ],
    caughtBy: "each timeout has a limit of its own",
    says: "Both timeouts use one limit",
  },
];
