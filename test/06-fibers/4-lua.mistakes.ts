export default [
  {
    name: "fails in main before it asks the handlers",
    edits: [
      ["if (current.handlers.throw(word)) return;", ""],
      [
        "if (current === core.main) machine.fail(`uncaught error: ${machine.show(word)}`);",
        "if (current === core.main) machine.fail(`uncaught error: ${machine.show(word)}`);if (current.handlers.throw(word)) return;",
      ],
    ],
    caughtBy: "an error in main goes to its innermost try",
    says: "without asking main's",
  },
  {
    name: "asks no handlers but main's",
    edits: [
      [
        "if (current.handlers.throw(word)) return;",
        "if (current === core.main && current.handlers.throw(word)) return;",
      ],
    ],
    caughtBy: "an error goes to the innermost try of the current coroutine",
    says: "does not offer",
  },
  {
    name: "lets an error reach main's handlers from inside a coroutine",
    edits: [["if (current.handlers.throw", "if (core.main.handlers.throw"]],
    caughtBy: "an error goes to the innermost try of the current coroutine",
    says: "handlers of another",
  },
  {
    name: "fails though a try took the error",
    edits: [["if (current.handlers.throw(word)) return;", "current.handlers.throw(word);"]],
    caughtBy: "an error in main goes to its innermost try",
    says: "stopped the machine all the same",
  },
  {
    name: "leaves though a try took the error",
    edits: [
      [
        "if (current.handlers.throw(word)) return;",
        "if (current.handlers.throw(word) && current === core.main) return;",
      ],
    ],
    caughtBy: "an error goes to the innermost try of the current coroutine",
    says: "leave as well",
  },
  {
    name: "fails wherever no try is open",
    edits: [["if (current === core.main) machine", "machine"]],
    caughtBy: "an error that a coroutine does not catch kills it, and resume answers 0",
    says: "is not main",
  },
  {
    name: "lets main leave",
    edits: [
      ["if (current === core.main) machine.fail(`uncaught error: ${machine.show(word)}`);", ""],
    ],
    caughtBy: "an error that main does not catch stops the machine",
    says: "no resumer to leave to",
  },
  {
    name: "lets main carry on",
    edits: [
      [
        "if (current === core.main) machine.fail(`uncaught error: ${machine.show(word)}`);",
        "if (current === core.main) return;",
      ],
    ],
    caughtBy: "an error that main does not catch stops the machine",
    says: "let main carry on",
  },
  {
    name: "reports the word of a message",
    edits: [["${machine.show(word)}`);", "${word}`);"]],
    caughtBy: "an error that main does not catch stops the machine",
    says: "another reason",
  },
  {
    name: "throws in TypeScript",
    edits: [
      ['core.leave({ kind: "error", value: word });', "throw new Error(machine.show(word));"],
    ],
    caughtBy: "an error that a coroutine does not catch kills it, and resume answers 0",
    says: "ends the whole run",
  },
  {
    name: "kills and does not leave",
    edits: [['core.leave({ kind: "error", value: word });', "core.kill(current);"]],
    caughtBy: "an error that a coroutine does not catch kills it, and resume answers 0",
    says: "did not call core.leave",
  },
  {
    name: "leaves as if it had returned",
    edits: [['kind: "error", value', 'kind: "return", value']],
    caughtBy: "an error that a coroutine does not catch kills it, and resume answers 0",
    says: 'with the kind "return"',
  },
  {
    name: "leaves without the error",
    edits: [["value: word }", "value: 0 }"]],
    caughtBy: "an error that a coroutine does not catch kills it, and resume answers 0",
    says: "value is not the error",
  },
  {
    name: "answers before the coroutine has run",
    edits: [
      [
        'this.#answer(outcome.kind !== "error", outcome.value, result);\n    });',
        "});\nthis.#answer(true, value, result);",
      ],
    ],
    caughtBy: "resume answers 1, and the value that was yielded or returned",
    says: "as soon as core.resume returns",
  },
  {
    name: "answers only for a yield",
    edits: [
      [
        'this.#answer(outcome.kind !== "error", outcome.value, result);',
        'if (outcome.kind === "yield") this.#answer(outcome.kind !== "error", outcome.value, result);',
      ],
    ],
    caughtBy: "resume answers 1, and the value that was yielded or returned",
    says: "does not answer when",
  },
  {
    name: "answers with the value that went in",
    edits: [
      [
        'this.#answer(outcome.kind !== "error", outcome.value, result);',
        'this.#answer(outcome.kind !== "error", value, result);',
      ],
    ],
    caughtBy: "resume answers 1, and the value that was yielded or returned",
    says: "other than outcome.value",
  },
  {
    name: "answers 1 for an error",
    edits: [
      [
        'this.#answer(outcome.kind !== "error", outcome.value, result);',
        "this.#answer(true, outcome.value, result);",
      ],
    ],
    caughtBy: "an error that a coroutine does not catch kills it, and resume answers 0",
    says: "answers 1 even",
  },
  {
    name: "answers 0 for a return",
    edits: [
      [
        'this.#answer(outcome.kind !== "error", outcome.value, result);',
        'this.#answer(outcome.kind === "yield", outcome.value, result);',
      ],
    ],
    caughtBy: "resume answers 1, and the value that was yielded or returned",
    says: "answers 0 for a return",
  },
  {
    name: "writes the result and no flag",
    edits: [
      [
        'this.#answer(outcome.kind !== "error", outcome.value, result);',
        "this.core.machine.write(result, outcome.value);",
      ],
    ],
    caughtBy: "resume answers 1, and the value that was yielded or returned",
    says: "does not hold the flag",
  },
  {
    name: "keeps the address in a field",
    edits: [
      [
        'if (coroutine.status !== "suspended") {',
        'this.result = result;\nif (coroutine.status !== "suspended") {',
      ],
      [
        'this.#answer(outcome.kind !== "error", outcome.value, result);',
        'this.#answer(outcome.kind !== "error", outcome.value, this.result);',
      ],
    ],
    caughtBy: "each of several nested resumes gets its own answer",
    says: "wrong address",
  },
  {
    name: "raises a coroutine's error from resume",
    edits: [
      [
        'if (outcome.kind === "error") this.#errors.set(coroutine, outcome.value);',
        'if (outcome.kind === "error") return raise(this.core, outcome.value);',
      ],
    ],
    caughtBy: "an error that a coroutine does not catch kills it, and resume answers 0",
    says: "wrap's way",
  },
  {
    name: "resumes with no value",
    edits: [["this.core.resume(coroutine, value,", "this.core.resume(coroutine, 0,"]],
    caughtBy: "resume answers 1, and the value that was yielded or returned",
    says: "not given the value",
  },
  {
    name: "answers on the way in as well",
    edits: [
      [
        'this.#answer(outcome.kind !== "error", outcome.value, result);\n    });',
        'this.#answer(outcome.kind !== "error", outcome.value, result);\n});\nthis.#answer(true, 0, result);',
      ],
    ],
    caughtBy: "resume answers 1, and the value that was yielded or returned",
    says: "ax belongs to the coroutine",
  },
  {
    name: "returns before it resumes",
    edits: [
      ["this.core.resume(coroutine, value,", "if (!value) this.core.resume(coroutine, value,"],
    ],
    caughtBy: "resume answers 1, and the value that was yielded or returned",
    says: "did not call core.resume",
  },
  {
    name: "refuses only the dead",
    edits: [['if (coroutine.status !== "suspended") {', 'if (coroutine.status === "dead") {']],
    caughtBy: "resume answers 0 for a coroutine that is dead, running or normal",
    says: "turns away a running",
  },
  {
    name: "resumes after refusing",
    edits: [
      [
        "this.#answer(false, CANNOT_RESUME[coroutine.status], result);\n      return;",
        "this.#answer(false, CANNOT_RESUME[coroutine.status], result);",
      ],
    ],
    caughtBy: "resume answers 0 for a coroutine that is dead, running or normal",
    says: "Return after answering",
  },
  {
    name: "raises the refusal",
    edits: [
      [
        "this.#answer(false, CANNOT_RESUME[coroutine.status], result);",
        "raise(this.core, CANNOT_RESUME[coroutine.status]);",
      ],
    ],
    caughtBy: "resume answers 0 for a coroutine that is dead, running or normal",
    says: "raises the refusal",
  },
  {
    name: "fails with the refusal",
    cause: "fails the machine",
    edits: [
      [
        "this.#answer(false, CANNOT_RESUME[coroutine.status], result);",
        "this.core.machine.fail(CANNOT_RESUME[coroutine.status]);",
      ],
    ],
    caughtBy: "resume answers 0 for a coroutine that is dead, running or normal",
    says: "stops the whole machine",
  },
  {
    name: "refuses in silence",
    edits: [["this.#answer(false, CANNOT_RESUME[coroutine.status], result);", ""]],
    caughtBy: "resume answers 0 for a coroutine that is dead, running or normal",
    says: "gives the guest no answer",
  },
  {
    name: "refuses with a flag of 1",
    edits: [
      [
        "this.#answer(false, CANNOT_RESUME[coroutine.status], result);",
        "this.#answer(true, CANNOT_RESUME[coroutine.status], result);",
      ],
    ],
    caughtBy: "resume answers 0 for a coroutine that is dead, running or normal",
    says: "wrong flag",
  },
  {
    name: "has one message for every refusal",
    edits: [
      [
        "this.#answer(false, CANNOT_RESUME[coroutine.status], result);",
        "this.#answer(false, CANNOT_RESUME.dead, result);",
      ],
    ],
    caughtBy: "resume answers 0 for a coroutine that is dead, running or normal",
    says: "that CANNOT_RESUME has",
  },
  {
    name: "makes a coroutine at every call",
    edits: [
      ["const coroutine = core.create(entry);", ""],
      [
        "return (value: number = 0): void => {",
        "return (value: number = 0): void => {const coroutine = core.create(entry);",
      ],
    ],
    caughtBy: "a wrapped coroutine is called like a function, and gives bare values",
    says: "at every call",
  },
  {
    name: "starts again when the coroutine is dead",
    edits: [
      ["const coroutine = core.create(entry);", "let coroutine = core.create(entry);"],
      [
        "return (value: number = 0): void => {",
        'return (value: number = 0): void => {if (coroutine.status === "dead") coroutine = core.create(entry);',
      ],
    ],
    caughtBy: "to call a wrapped coroutine that cannot be resumed is an error",
    says: "makes another coroutine",
  },
  {
    name: "keeps the wrapped coroutine in a field",
    edits: [
      ["const coroutine = core.create(entry);", "this.wrapped = core.create(entry);"],
      [
        "return (value: number = 0): void => {",
        "return (value: number = 0): void => {const coroutine = this.wrapped;",
      ],
    ],
    caughtBy: "a wrapped coroutine is called like a function, and gives bare values",
    says: "another wrap",
  },
  {
    name: "starts the coroutine in wrap",
    edits: [
      [
        "const coroutine = core.create(entry);",
        "const coroutine = core.create(entry);core.resume(coroutine, 0, () => {});",
      ],
    ],
    caughtBy: "an error in main goes to its innermost try",
    says: "resumes the coroutine itself",
  },
  {
    name: "has no default for the argument",
    edits: [["value: number = 0): void => {", "value: number): void => {"]],
    caughtBy: "a wrapped coroutine that is called with no argument gets 0",
    says: "needs a default",
  },
  {
    name: "builds wrap on resume",
    edits: [
      [
        "return (value: number = 0): void => {",
        "return (value: number = 0): void => {return this.resume(coroutine, value, core.machine.memory.allocate(4));",
      ],
    ],
    caughtBy: "a wrapped coroutine is called like a function, and gives bare values",
    says: "answers with a flag",
  },
  {
    name: "sets a flag for a wrapped call",
    edits: [
      [
        'if (outcome.kind === "error") raise(core, outcome.value);',
        'if (outcome.kind === "error") raise(core, outcome.value);else core.machine.ax = 1;',
      ],
    ],
    caughtBy: "a wrapped coroutine is called like a function, and gives bare values",
    says: "overwrites ax",
  },
  {
    name: "returns a wrapped coroutine's error as if it were a value",
    edits: [['if (outcome.kind === "error") raise(core, outcome.value);', ""]],
    caughtBy: "a wrapped coroutine's error is raised in its caller",
    says: "did not raise its error",
  },
  {
    name: "raises a wrapped coroutine's result",
    edits: [
      [
        'if (outcome.kind === "error") raise(core, outcome.value);',
        'if (outcome.kind !== "yield") raise(core, outcome.value);',
      ],
    ],
    caughtBy: "a wrapped coroutine is called like a function, and gives bare values",
    says: "Only an error is raised",
  },
  {
    name: "sets ax after raising",
    edits: [
      [
        'if (outcome.kind === "error") raise(core, outcome.value);',
        'if (outcome.kind === "error") raise(core, outcome.value);core.machine.ax = outcome.value;',
      ],
    ],
    caughtBy: "a wrapped coroutine's error is raised in its caller",
    says: "and then changes ax",
  },
  {
    name: "ignores a call to a dead coroutine",
    edits: [
      [
        'if (coroutine.status !== "suspended") raise(core, CANNOT_RESUME[coroutine.status]);',
        'if (coroutine.status !== "suspended") return;',
      ],
    ],
    caughtBy: "to call a wrapped coroutine that cannot be resumed is an error",
    says: "does not raise",
  },
  {
    name: "carries on closing after it has raised",
    cause: "carries on after raise",
    edits: [
      [
        "raise(this.core, `cannot close a ${coroutine.status} coroutine`);\n      return;",
        "raise(this.core, `cannot close a ${coroutine.status} coroutine`);",
      ],
    ],
    caughtBy: "to close a running or normal coroutine is an error",
    says: "Return straight after",
  },
  {
    name: "closes a normal coroutine",
    edits: [
      [
        'coroutine.status === "running" || coroutine.status === "normal"',
        'coroutine.status === "running"',
      ],
    ],
    caughtBy: "to close a running or normal coroutine is an error",
    says: "does not refuse a normal",
  },
  {
    name: "refuses to close a dead coroutine",
    edits: [
      [
        'coroutine.status === "running" || coroutine.status === "normal"',
        'coroutine.status !== "suspended"',
      ],
    ],
    caughtBy: "close kills a coroutine, whether or not it has started",
    says: "Only the other two",
  },
  {
    name: "answers a bad close",
    edits: [
      [
        "raise(this.core, `cannot close a ${coroutine.status} coroutine`);",
        "this.#answer(false, `cannot close a ${coroutine.status} coroutine`, result);",
      ],
    ],
    caughtBy: "to close a running or normal coroutine is an error",
    says: "This one must be raised",
  },
  {
    name: "refuses a close in resume's words",
    edits: [
      [
        "raise(this.core, `cannot close a ${coroutine.status} coroutine`);",
        "raise(this.core, CANNOT_RESUME[coroutine.status]);",
      ],
    ],
    caughtBy: "to close a running or normal coroutine is an error",
    says: "other words",
  },
  {
    name: "kills before it refuses",
    edits: [
      [
        "raise(this.core, `cannot close a ${coroutine.status} coroutine`);",
        "const { status } = coroutine;\nthis.core.kill(coroutine);raise(this.core, `cannot close a ${status} coroutine`);",
      ],
    ],
    caughtBy: "to close a running or normal coroutine is an error",
    says: "had to refuse",
  },
  {
    name: "closes without killing",
    edits: [["this.core.kill(coroutine);", ""]],
    caughtBy: "close kills a coroutine, whether or not it has started",
    says: "left the coroutine alive",
  },
  {
    name: "closes by setting the status",
    cause: "marks a coroutine dead and keeps its stack",
    edits: [["this.core.kill(coroutine);", 'coroutine.status = "dead";']],
    caughtBy: "close gives the stack back",
    says: "dead by hand",
  },
  {
    name: "closes without answering",
    edits: [["this.#answer(error === undefined, error ?? 0, result);", ""]],
    caughtBy: "close kills a coroutine, whether or not it has started",
    says: "close gives the guest no answer",
  },
  {
    name: "answers 0 for every close",
    edits: [
      [
        "this.#answer(error === undefined, error ?? 0, result);",
        "this.#answer(false, error ?? 0, result);",
      ],
    ],
    caughtBy: "close kills a coroutine, whether or not it has started",
    says: "must be 1 and 0",
  },
  {
    name: "answers 1 with the error",
    edits: [
      [
        "this.#answer(error === undefined, error ?? 0, result);",
        "this.#answer(true, error ?? 0, result);",
      ],
    ],
    caughtBy: "close reports the error that a coroutine died of, once",
    says: "answers 1 with it",
  },
  {
    name: "does not keep the error",
    edits: [['if (outcome.kind === "error") this.#errors.set(coroutine, outcome.value);', ""]],
    caughtBy: "close reports the error that a coroutine died of, once",
    says: "close does not know the error",
  },
  {
    name: "keeps a return value as an error",
    edits: [
      [
        'if (outcome.kind === "error") this.#errors.set(coroutine, outcome.value);',
        'if (outcome.kind !== "yield") this.#errors.set(coroutine, outcome.value);',
      ],
    ],
    caughtBy: "close reports the error that a coroutine died of, once",
    says: "came from a return",
  },
  {
    name: "keeps a refusal as the error",
    edits: [
      [
        "this.#answer(false, CANNOT_RESUME[coroutine.status], result);",
        "this.#answer(false, CANNOT_RESUME[coroutine.status], result);this.#errors.set(coroutine, CANNOT_RESUME[coroutine.status]);",
      ],
    ],
    caughtBy: "close kills a coroutine, whether or not it has started",
    says: "refusal of an earlier",
  },
  {
    name: "reports the error at every close",
    edits: [["this.#errors.delete(coroutine);", ""]],
    caughtBy: "close reports the error that a coroutine died of, once",
    says: "reports the error again",
  },
  {
    name: "keeps one error for all",
    edits: [
      ["set(coroutine,", "set(this,"],
      ["get(coroutine)", "get(this)"],
      ["delete(coroutine)", "delete(this)"],
    ],
    caughtBy: "close reports the error that a coroutine died of, once",
    says: "a different coroutine",
  },
  {
    name: "keeps only the latest error",
    edits: [
      [
        'if (outcome.kind === "error") this.#errors.set(coroutine, outcome.value);',
        'if (outcome.kind === "error") this.last = { coroutine, error: outcome.value };',
      ],
      [
        "const error = this.#errors.get(coroutine);",
        "const error = this.last?.coroutine === coroutine ? this.last.error : undefined;",
      ],
      ["this.#errors.delete(coroutine);", "if (error !== undefined) this.last = undefined;"],
    ],
    caughtBy: "close reports the error that a coroutine died of, once",
    says: "was lost when another",
  },
  {
    name: "takes an error of 0 for none",
    edits: [["error === undefined, error ?? 0", "!error, error ?? 0"]],
    caughtBy: "0 can be the error that a coroutine dies of",
    says: "0 is falsy",
  },
  {
    name: "keeps one coroutine for each function",
    edits: [
      [
        "const coroutine = core.create(entry);",
        "this.wrapped ??= {};\nconst coroutine = (this.wrapped[entry] ??= core.create(entry));",
      ],
    ],
    caughtBy: "two wraps of one function are two coroutines",
    says: "same coroutine",
  },
  {
    name: "keeps errors by function",
    edits: [
      ["new WeakMap<Coroutine, number>", "new Map"],
      ["set(coroutine,", "set(coroutine.entry,"],
      ["get(coroutine)", "get(coroutine.entry)"],
      ["delete(coroutine)", "delete(coroutine.entry)"],
    ],
    caughtBy: "an error belongs to a coroutine, and not to its function",
    says: "same function",
  },
  {
    name: "forgets the error at any resume",
    edits: [
      ["this.#answer(false, CANNOT", "this.#errors.delete(coroutine);\nthis.#answer(false, CANNOT"],
    ],
    caughtBy: "close reports the error that a coroutine died of, once",
    says: "resume that was refused",
  },
];
