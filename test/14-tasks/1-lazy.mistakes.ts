export default [
  {
    name: "starts at once",
    edits: [["    return suspendAlways;", "return { ...suspendAlways, awaitReady: () => true };"]],
    caughtBy: "a call runs none of the body",
    says: "starts the body at once",
  },
  {
    name: "calls suspendAlways",
    edits: [["    return suspendAlways;", "return (suspendAlways as any)();"]],
    caughtBy: "a call runs none of the body",
    says: "do not call it",
  },
  {
    name: "drops the box",
    edits: [["this.outcome = success(value);", "success(value);"]],
    caughtBy: "the promise keeps the outcome",
    says: "Nothing is stored",
  },
  {
    name: "stores the bare value",
    edits: [["this.outcome = success(value);", "this.outcome = value as never;"]],
    caughtBy: "the promise keeps the outcome",
    says: "stored bare",
  },
  {
    name: "rethrows",
    edits: [["this.outcome = failure(error);", "throw error;"]],
    caughtBy: "the promise keeps the outcome",
    says: "Keep it as the outcome",
  },
  {
    name: "keeps the first outcome",
    edits: [["this.outcome = failure(error);", "this.outcome ??= failure(error);"]],
    caughtBy: "the promise keeps the outcome",
    says: "leaves the old outcome",
  },
  {
    name: "boxes the error as a value",
    edits: [["this.outcome = failure(error);", "this.outcome = success(error as T);"]],
    caughtBy: "the promise keeps the outcome",
    says: "as if it were a value",
  },
  {
    name: "makes the error's box by hand",
    edits: [["this.outcome = failure(error);", "this.outcome = { error };"]],
    caughtBy: "the promise keeps the outcome",
    says: "lost in silence",
  },
  {
    name: "frees itself when nobody is waiting",
    edits: [
      [
        "...suspendAlways, awaitSuspend",
        "...suspendAlways, awaitReady: () => !this.continuation, awaitSuspend",
      ],
    ],
    caughtBy: "a task that nobody awaits stays suspended at its end",
    says: "even with nobody waiting",
  },
  {
    name: "takes it that there is a continuation",
    edits: [["this.continuation?.()", "this.continuation!()"]],
    caughtBy: "a task that nobody awaits stays suspended at its end",
    says: "a continuation that is not there",
  },
  {
    name: "returns half an awaiter",
    edits: [["...suspendAlways, awaitSuspend", "awaitSuspend"]],
    caughtBy: "a task that nobody awaits stays suspended at its end",
    says: "whole awaiter",
  },
  {
    name: "calls the continuation before suspending",
    edits: [
      [
        "return { ...suspendAlways, awaitSuspend: (): Successor => this.continuation?.() };",
        "const next = this.continuation?.();\nreturn { ...suspendAlways, awaitSuspend: () => next };",
      ],
    ],
    caughtBy: "the continuation is called once the task has suspended, and says who runs next",
    says: "before the suspension",
  },
  {
    name: "loses this in the final awaiter",
    edits: [
      [
        "return { ...suspendAlways, awaitSuspend: (): Successor => this.continuation?.() };",
        "return { ...suspendAlways, awaitSuspend() { return this.continuation?.(); } };",
      ],
    ],
    caughtBy: "the continuation is called once the task has suspended, and says who runs next",
    says: "`this` is the awaiter",
  },
  {
    name: "drops what the continuation gives",
    edits: [["this.continuation?.()", "void this.continuation?.()"]],
    caughtBy: "the continuation is called once the task has suspended, and says who runs next",
    says: "drops what it gives",
  },
  {
    name: "resumes the parent itself",
    cause: "nested resume",
    edits: [["this.continuation?.() }", "this.continuation?.()?.resume() }"]],
    caughtBy: "the continuation is called once the task has suspended, and says who runs next",
    says: "inside another",
  },
  {
    name: "resumes the child itself",
    edits: [["    return this.child;\n", "    this.child.resume();\n"]],
    caughtBy: "awaitSuspend links the child to its parent, and hands over to it",
    says: "resumes the child itself",
  },
  {
    name: "never starts the child",
    edits: [["    return this.child;\n", ""]],
    caughtBy: "awaitSuspend links the child to its parent, and hands over to it",
    says: "Nothing starts",
  },
  {
    name: "does not pass the executor on",
    edits: [["promise.executor = parent.promise().executor;", ""]],
    caughtBy: "awaitSuspend links the child to its parent, and hands over to it",
    says: "not passed on",
  },
  {
    name: "puts the executor on the handle",
    edits: [
      [
        "promise.executor = parent.promise().executor;",
        "(this.child as any).executor = parent.promise().executor;",
      ],
    ],
    caughtBy: "awaitSuspend links the child to its parent, and hands over to it",
    says: "child's handle",
  },
  {
    name: "demands an executor",
    edits: [
      ["promise.executor = parent.promise().executor;", "promise.executor = executorOf(parent);"],
      ["  outcomeOf,\n", "executorOf,\noutcomeOf,\n"],
    ],
    caughtBy: "awaitSuspend links the child to its parent, and hands over to it",
    says: "Copy the field",
  },
  {
    name: "makes the handle the continuation",
    edits: [
      [
        "promise.continuation = (): Successor => parent;",
        "promise.continuation = parent as never;",
      ],
    ],
    caughtBy: "awaitSuspend links the child to its parent, and hands over to it",
    says: "as in C++",
  },
  {
    name: "has the continuation resume the parent",
    edits: [
      [
        "promise.continuation = (): Successor => parent;",
        "promise.continuation = () => void parent.resume();",
      ],
    ],
    caughtBy: "awaitSuspend links the child to its parent, and hands over to it",
    says: "continuation resumes the parent",
  },
  {
    name: "has the continuation name the child",
    edits: [
      [
        "promise.continuation = (): Successor => parent;",
        "promise.continuation = () => this.child;",
      ],
    ],
    caughtBy: "awaitSuspend links the child to its parent, and hands over to it",
    says: "name who runs next",
  },
  {
    name: "returns the box",
    edits: [["return unwrap(outcomeOf(this.child));", "return outcomeOf(this.child) as T;"]],
    caughtBy: "awaitResume gives the child's value, or throws its error",
    says: "returns the box",
  },
  {
    name: "reads only the value",
    edits: [
      ["return unwrap(outcomeOf(this.child));", "return (outcomeOf(this.child) as any).value;"],
    ],
    caughtBy: "awaitResume gives the child's value, or throws its error",
    says: "an error is lost",
  },
  {
    name: "opens the box by hand",
    edits: [
      [
        "return unwrap(outcomeOf(this.child));",
        'const outcome = outcomeOf(this.child);\nif ("error" in outcome) throw outcome.error;\nreturn outcome.value;',
      ],
    ],
    caughtBy: "awaitResume gives the child's value, or throws its error",
    says: "still reported",
  },
  {
    name: "never destroys the child",
    edits: [["    destroyTask(this.child);\n", ""]],
    caughtBy: "the awaiter destroys its child, finished or not",
    says: "does not get rid",
  },
  {
    name: "destroys only a finished child",
    edits: [
      ["    destroyTask(this.child);\n", "if (this.child.done()) destroyTask(this.child);\n"],
    ],
    caughtBy: "the awaiter destroys its child, finished or not",
    says: "cancelled half-way",
  },
  {
    name: "destroys the handle directly",
    edits: [["    destroyTask(this.child);\n", "this.child.destroy();\n"]],
    caughtBy: "the awaiter destroys its child, finished or not",
    says: "handle's own destroy()",
  },
  {
    name: "takes a finished child to be gone",
    edits: [
      ["    destroyTask(this.child);\n", "if (!this.child.done()) destroyTask(this.child);\n"],
    ],
    caughtBy: "the awaiter destroys its child, finished or not",
    says: "Only an unfinished",
  },
  {
    name: "gives the parent the continuation",
    edits: [["promise.continuation = ", "parent.promise().continuation = "]],
    caughtBy: "awaitSuspend links the child to its parent, and hands over to it",
    says: "in the parent's promise",
  },
  {
    name: "keeps only a truthy error",
    edits: [["failure(error)", "error ? failure(error) : success(undefined as T)"]],
    caughtBy: "a child may return or throw something falsy",
    says: "a falsy one is lost",
  },
];
