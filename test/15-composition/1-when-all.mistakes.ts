export default [
  {
    name: "never calls release",
    cause: "task as handle",
    edits: [["const child = task.release();", "const child = task;"]],
    caughtBy: "add takes a task's frame, and does not start it",
    says: "Your code uses a task where the handle",
  },
  {
    name: "releases the task twice",
    edits: [["this.subtasks.add(child);", "this.subtasks.add(task.release());"]],
    caughtBy: "add takes a task's frame, and does not start it",
    says: "Your code uses one task twice",
  },
  {
    name: "lists the task and not its frame",
    edits: [["this.subtasks.add(child);", "this.subtasks.add(task);"]],
    caughtBy: "add takes a task's frame, and does not start it",
    says: "You put something else there",
  },
  {
    name: "lists no child",
    edits: [["this.subtasks.add(child);", ""]],
    caughtBy: "add takes a task's frame, and does not start it",
    says: "add puts nothing in subtasks, and that is",
  },
  {
    name: "starts a child with no parent",
    edits: [["if (this.#parent) start", "start"]],
    caughtBy: "add takes a task's frame, and does not start it",
    says: "A child was started with no parent",
  },
  {
    name: "asks for the outcome in add",
    edits: [
      ["      const outcome = outcomeOf(child);\n", ""],
      [
        "const child = task.release();",
        "const child = task.release(); const outcome = outcomeOf(child);",
      ],
    ],
    caughtBy: "add takes a task's frame, and does not start it",
    says: "You ask for the outcome of a task",
  },
  {
    name: "wakes children that have no executor",
    edits: [["start(child, parent);", "wake(child);"]],
    caughtBy: "the await puts the children in the ready queue, oldest first",
    says: "You asked for a child's executor, and it",
  },
  {
    name: "starts no child",
    edits: [["for (const child of this.subtasks) start(child, parent);", ""]],
    caughtBy: "the await puts the children in the ready queue, oldest first",
    says: "awaitSuspend started no child",
  },
  {
    name: "starts only the first child",
    edits: [
      [
        "for (const child of this.subtasks) start(child, parent);",
        "start([...this.subtasks][0], parent);",
      ],
    ],
    caughtBy: "the await puts the children in the ready queue, oldest first",
    says: "awaitSuspend stops after the first child",
  },
  {
    name: "transfers to the first child",
    edits: [
      [
        "for (const child of this.subtasks) start(child, parent);",
        "for (const child of this.subtasks) start(child, parent); const [first] = this.subtasks; executorOf(parent).withdraw(first); return first;",
      ],
    ],
    caughtBy: "the await puts the children in the ready queue, oldest first",
    says: "awaitSuspend ran a child itself, by returning or resuming it",
  },
  {
    name: "puts the continuation on the frame",
    edits: [["child.promise().continuation =", "child.continuation ="]],
    caughtBy: "a child that finishes is taken out and destroyed, and then the judge is asked",
    says: "Nothing will tell the group when it finishes",
  },
  {
    name: "asks the judge only at the end",
    edits: [
      [
        "this.#verdict = this.judge(outcome, index);",
        "if (this.subtasks.size === 0) this.#verdict = this.judge(outcome, index);",
      ],
    ],
    caughtBy: "a child that finishes is taken out and destroyed, and then the judge is asked",
    says: "The continuation must ask the judge about every",
  },
  {
    name: "asks the judge twice",
    edits: [
      [
        "this.#verdict = this.judge(outcome, index);",
        "this.judge(outcome, index); this.#verdict = this.judge(outcome, index);",
      ],
    ],
    caughtBy: "a child that finishes is taken out and destroyed, and then the judge is asked",
    says: "You call the judge again for its answer",
  },
  {
    name: "unwraps for the judge",
    edits: [["= outcomeOf(child);", "= unwrap(outcomeOf(child));"]],
    caughtBy: "a child that finishes is taken out and destroyed, and then the judge is asked",
    says: "You unwrap the outcome for the judge",
  },
  {
    name: "reads the outcome after destroying",
    edits: [["this.judge(outcome, index)", "this.judge(outcomeOf(child), index)"]],
    caughtBy: "a child that finishes is taken out and destroyed, and then the judge is asked",
    says: "You look inside a child after destroying it",
  },
  {
    name: "asks the judge before the child has left",
    edits: [
      ["      this.subtasks.delete(child);\n", ""],
      [
        "this.#verdict = this.judge(outcome, index);",
        "this.#verdict = this.judge(outcome, index); this.subtasks.delete(child);",
      ],
    ],
    caughtBy: "a child that finishes is taken out and destroyed, and then the judge is asked",
    says: "A judge counts subtasks to see who is",
  },
  {
    name: "never destroys a finished child",
    edits: [["      destroyTask(child);\n      this", "      this"]],
    caughtBy: "a child that finishes is taken out and destroyed, and then the judge is asked",
    says: "A finished child stays suspended until its owner frees it",
  },
  {
    name: "always returns the parent",
    edits: [["return this.#verdict && this.#parent;", "return this.#parent;"]],
    caughtBy: "until the judge gives an outcome, nobody runs next",
    says: "You hand back to the parent after every child",
  },
  {
    name: "schedules the parent",
    edits: [["return this.#verdict && this.#parent;", "if (this.#verdict) wake(this.#parent);"]],
    caughtBy: "when the judge gives an outcome, the parent runs next",
    says: "You schedule the parent, which lets every ready",
  },
  {
    name: "resumes the parent",
    cause: "nested resume",
    edits: [["return this.#verdict && this.#parent;", "if (this.#verdict) this.#parent.resume();"]],
    caughtBy: "when the judge gives an outcome, the parent runs next",
    says: "Your code resumes one task inside another, so",
  },
  {
    name: "reads the parent in add",
    edits: [
      [
        "const child = task.release();",
        "const child = task.release(); const parent = this.#parent;",
      ],
      ["return this.#verdict && this.#parent;", "return this.#verdict && parent;"],
    ],
    caughtBy: "when the judge gives an outcome, the parent runs next",
    says: "The continuation returns nothing, though the judge was satisfied",
  },
  {
    name: "returns the verdict from the continuation",
    edits: [["return this.#verdict && this.#parent;", "return this.#verdict;"]],
    caughtBy: "when the judge gives an outcome, the parent runs next",
    says: "The continuation returns something other than the parent's",
  },
  {
    name: "does not keep the verdict",
    edits: [
      [
        "this.#verdict = this.judge(outcome, index);",
        "const verdict = this.judge(outcome, index);",
      ],
      ["return this.#verdict && this.#parent;", "return verdict && this.#parent;"],
    ],
    caughtBy: "the await gives the judge's value, or throws its error",
    says: "unwrap or isFailure was given no outcome",
  },
  {
    name: "takes an empty verdict for none",
    edits: [
      [
        "return this.#verdict && this.#parent;",
        "return this.#verdict?.value || this.#verdict?.error ? this.#parent : undefined;",
      ],
    ],
    caughtBy: "the await gives the judge's value, or throws its error",
    says: "The group took that verdict for none",
  },
  {
    name: "does not unwrap",
    edits: [["return unwrap(this.#verdict as Outcome<Result>);", "return this.#verdict;"]],
    caughtBy: "the await gives the judge's value, or throws its error",
    says: "awaitResume returns the outcome, still in its box",
  },
  {
    name: "unwraps and returns nothing",
    edits: [["return unwrap(this.#verdict as Outcome<Result>);", "unwrap(this.#verdict);"]],
    caughtBy: "the await gives the judge's value, or throws its error",
    says: "awaitResume returns nothing",
  },
  {
    name: "reads the value of a failure",
    edits: [["return unwrap(this.#verdict as Outcome<Result>);", "return this.#verdict.value;"]],
    caughtBy: "the await gives the judge's value, or throws its error",
    says: "awaitResume does not throw when the verdict is a failure",
  },
  {
    name: "keeps the child's outcome",
    edits: [
      [
        "this.#verdict = this.judge(outcome, index);",
        "this.#verdict = this.judge(outcome, index) && outcome;",
      ],
    ],
    caughtBy: "the await gives the judge's value, or throws its error",
    says: "The await gives the child's own outcome",
  },
  {
    name: "only forgets the children",
    edits: [["for (const child of this.subtasks) destroyTask(child);", "this.subtasks.clear();"]],
    caughtBy: "destroying a group cancels the children that are left",
    says: "Your destroy does not destroy every child",
  },
  {
    name: "destroys frames without withdrawing them",
    edits: [
      [
        "for (const child of this.subtasks) destroyTask(child);",
        "for (const child of this.subtasks) child.destroy();",
      ],
    ],
    caughtBy: "the await puts the children in the ready queue, oldest first",
    says: "You call a child's own destroy(), and that",
  },
  {
    name: "numbers from 1",
    edits: [["this.#added++", "++this.#added"]],
    caughtBy: "the judge is told each child's index",
    says: "Your indexes start at 1. The first child",
  },
  {
    name: "numbers children as they finish",
    edits: [
      ["    const index = this.#added++;\n", ""],
      ["this.judge(outcome, index)", "this.judge(outcome, this.#added++)"],
    ],
    caughtBy: "the judge is told each child's index",
    says: "You number the children as they finish",
  },
  {
    name: "reads the counter late",
    edits: [["this.judge(outcome, index)", "this.judge(outcome, this.#added - 1)"]],
    caughtBy: "the judge is told each child's index",
    says: "The continuation reads the counter when the child",
  },
  {
    name: "never counts",
    edits: [["this.#added++", "this.#added"]],
    caughtBy: "the judge is told each child's index",
    says: "Every child has the index 0. The count",
  },
  {
    name: "searches subtasks for the index",
    edits: [
      [
        "const outcome = outcomeOf(child);",
        "const outcome = outcomeOf(child); const index = [...this.subtasks].indexOf(child);",
      ],
    ],
    caughtBy: "the judge is told each child's index",
    says: "You take the index from subtasks when the",
  },
  {
    name: "numbers a child by how many are left",
    edits: [["this.#added++", "this.subtasks.size"]],
    caughtBy: "the judge is told each child's index",
    says: "You number a child by how many are still running",
  },
  {
    name: "does not start a late child",
    edits: [["if (this.#parent) start(child, this.#parent);", ""]],
    caughtBy: "the judge is told each child's index",
    says: "awaitSuspend has come and gone, so add must",
  },
  {
    name: "returns the group",
    edits: [
      [
        'return taskOf(tasks.length > 0 ? group : atOnce(values)).named("whenAll");',
        "return group;",
      ],
    ],
    caughtBy: "whenAll gives all the values, when the last task has finished",
    says: "That is an awaiter",
  },
  {
    name: "returns a native promise",
    edits: [
      [
        'return taskOf(tasks.length > 0 ? group : atOnce(values)).named("whenAll");',
        "return Promise.all(tasks);",
      ],
      ["for (const task of tasks) group.add(task);", ""],
    ],
    caughtBy: "whenAll gives all the values, when the last task has finished",
    says: "That is a native promise, which cannot be",
  },
  {
    name: "returns nothing",
    edits: [
      [
        'return taskOf(tasks.length > 0 ? group : atOnce(values)).named("whenAll");',
        "taskOf(group);",
      ],
    ],
    caughtBy: "whenAll gives all the values, when the last task has finished",
    says: "Some path through your function returns nothing",
  },
  {
    name: "never gives a verdict",
    edits: [["? success(values) : undefined", "? undefined : undefined"]],
    caughtBy: "whenAll gives all the values, when the last task has finished",
    says: "Every child has finished, and your judge never",
  },
  {
    name: "collects outcomes",
    edits: [["= outcome.value;", "= outcome;"]],
    caughtBy: "whenAll gives all the values, when the last task has finished",
    says: "Your array holds the children's outcomes, still in their boxes",
  },
  {
    name: "returns bare values",
    edits: [["success(values)", "values"]],
    caughtBy: "whenAll gives all the values, when the last task has finished",
    says: "Your verdict has no value in it",
  },
  {
    name: "returns the last child's outcome",
    edits: [["success(values)", "outcome"]],
    caughtBy: "whenAll gives all the values, when the last task has finished",
    says: "Your judge returns the last child's own outcome",
  },
  {
    name: "is satisfied by the first child",
    edits: [["group.subtasks.size === 0", "true"]],
    caughtBy: "whenAll gives all the values, when the last task has finished",
    says: "Your judge is satisfied by the first child",
  },
  {
    name: "counts the child that has left",
    edits: [["group.subtasks.size === 0", "group.subtasks.size <= 1"]],
    caughtBy: "whenAll gives all the values, when the last task has finished",
    says: "Your judge is satisfied one child too soon",
  },
  {
    name: "awaits the tasks in turn",
    edits: [
      [
        "import { type Task, taskOf }",
        'import { coAwait, coReturn } from "../../kit/cpp/keywords.ts";\nimport { type Task, task as coroutine, taskOf }',
      ],
      [
        "for (const task of tasks) group.add(task);",
        "return coroutine(function* () { for (const [at, task] of tasks.entries()) values[at] = yield* coAwait(task); return yield* coReturn(values); })();",
      ],
    ],
    caughtBy: "whenAll gives all the values, when the last task has finished",
    says: "Your tasks run one after another",
  },
  {
    name: "collects the values as they come",
    edits: [
      ["new Array<T>(tasks.length)", "[]"],
      ["values[index] = outcome.value;", "values.push(outcome.value);"],
    ],
    caughtBy: "whenAll gives the values in the order of its tasks, however they finish",
    says: "You collect the values in the order in",
  },
  {
    name: "goes by the length of the array",
    edits: [
      ["new Array<T>(tasks.length)", "[]"],
      ["group.subtasks.size === 0", "values.length === tasks.length"],
    ],
    caughtBy: "whenAll gives the values in the order of its tasks, however they finish",
    says: "Your judge is satisfied once the last place",
  },
  {
    name: "looks for gaps among the values",
    edits: [["group.subtasks.size === 0", "!values.includes(undefined)"]],
    caughtBy: "whenAll counts a value of undefined",
    says: "You tell who has finished by looking at",
  },
  {
    name: "waits for a judge who will never be asked",
    edits: [["tasks.length > 0 ? group : atOnce(values)", "group"]],
    caughtBy: "whenAll of nothing is an empty array",
    says: "With no children the judge is never asked",
  },
  {
    name: "unwraps in the judge",
    edits: [["if (isFailure(outcome)) return outcome;", "unwrap(outcome);"]],
    caughtBy: "the first failure cancels the rest, before the parent hears of it",
    says: "A child's error was thrown, by unwrap or",
  },
  {
    name: "returns the bare error",
    edits: [
      ["if (isFailure(outcome)) return outcome;", "if (isFailure(outcome)) return outcome.error;"],
    ],
    caughtBy: "the first failure cancels the rest, before the parent hears of it",
    says: "A bare value or error stands where an outcome should",
  },
  {
    name: "wraps a failure in another",
    edits: [
      [
        "if (isFailure(outcome)) return outcome;",
        "if (isFailure(outcome)) return { error: outcome };",
      ],
    ],
    caughtBy: "the first failure cancels the rest, before the parent hears of it",
    says: "You wrap the child's failure in another",
  },
  {
    name: "copies a failure",
    edits: [
      [
        "if (isFailure(outcome)) return outcome;",
        "if (isFailure(outcome)) return { error: outcome.error };",
      ],
    ],
    caughtBy: "the first failure cancels the rest, before the parent hears of it",
    says: "You pass on a copy of the child's",
  },
  {
    name: "does not look for a failure",
    edits: [["if (isFailure(outcome)) return outcome;", ""]],
    caughtBy: "the first failure cancels the rest, before the parent hears of it",
    says: "Your judge goes on waiting after a child has failed",
  },
  {
    name: "gives what it has after a failure",
    edits: [
      [
        "if (isFailure(outcome)) return outcome;",
        "if (isFailure(outcome)) return success(values);",
      ],
    ],
    caughtBy: "the first failure cancels the rest, before the parent hears of it",
    says: "Your judge turns a child's failure into a success",
  },
  {
    name: "adds the tasks when it starts",
    edits: [
      [
        "for (const task of tasks) group.add(task);",
        "const adding = { operatorCoAwait() { for (const task of tasks) group.add(task); return group; } };",
      ],
      ["0 ? group :", "0 ? adding :"],
    ],
    caughtBy: "a whenAll that is never awaited starts nothing, and takes its tasks with it",
    says: "You hand that task on only once your",
  },
  {
    name: "has no name",
    edits: [['.named("whenAll")', ""]],
    caughtBy: "a snapshot shows which children are wanted",
    says: "Your task still has the name of its body",
  },
  {
    name: "has another reason",
    edits: [['new Group("all of"', 'new Group("whenAll"']],
    caughtBy: "a snapshot shows which children are wanted",
    says: "The group has another reason",
  },
  {
    name: "awaits a task of the group",
    edits: [["0 ? group :", "0 ? taskOf(group) :"]],
    caughtBy: "a snapshot shows which children are wanted",
    says: "The task with that name only awaits another task",
  },
  {
    name: "leaves the empty case unnamed",
    edits: [
      [
        'return taskOf(tasks.length > 0 ? group : atOnce(values)).named("whenAll");',
        'return tasks.length > 0 ? taskOf(group).named("whenAll") : taskOf(atOnce(values));',
      ],
    ],
    caughtBy: "a snapshot shows which children are wanted",
    says: "The task for the empty case misses the",
  },
  {
    name: "destroys only when it has a parent",
    edits: [
      [
        "for (const child of this.subtasks) destroyTask",
        "if (this.#parent) for (const child of this.subtasks) destroyTask",
      ],
    ],
    caughtBy: "a group that was never awaited destroys its children too",
    says: "only once the await has begun",
  },
  {
    name: "goes by whether the error is truthy",
    edits: [["if (isFailure(outcome))", "if (outcome.error)"]],
    caughtBy: "any value can be a result, and any can be thrown",
    says: "Other errors come through",
  },
  {
    name: "gives one array for every empty call",
    edits: [
      ["atOnce(values)", "atOnce(NONE)"],
      ["/** Puts a child", "const NONE = [];\n/** Puts a child"],
    ],
    caughtBy: "each whenAll has an array of its own",
    says: "every call shares it",
  },
];
