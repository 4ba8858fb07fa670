export default [
  {
    name: "starts the body in order to stop it",
    edits: [
      [
        '    if (this.#status === "unstarted" && signal.kind !== "next") this.#status = "finished";\n',
        "",
      ],
    ],
    caughtBy: "Machine finishes without starting if a stop comes first",
    says: "A stop is passed to a body that has not started",
  },
  {
    name: "takes a return signal to mean finished",
    edits: [['result.done ? "finished"', 'result.done || signal.kind === "return" ? "finished"']],
    caughtBy: "Machine passes each signal to the body",
    says: "The stop before this call marked the machine finished",
  },
  {
    name: "is left running by an error",
    edits: [['      this.#status = "finished";\n      throw error;', "      throw error;"]],
    caughtBy: "Machine never resumes a body that has returned or thrown",
    says: "It still counts as running after an error",
  },
  {
    name: "leaves at once when stopped",
    edits: [["pending = signal;", "return leave(signal);"]],
    caughtBy: "Lines closes when it is told to return or throw",
    says: "A return signal leaves without closing the file",
  },
  {
    name: "lets an error from read escape",
    edits: [['pending = { kind: "throw", error };', "throw error;"]],
    caughtBy: "Lines closes when read throws, but not when open does",
    says: "An error from read() leaves without closing the file",
  },
  {
    name: "closes in a real finally, which runs at every yield",
    edits: [["error };\n          }\n", "error };\n          } finally { this.file.close(); }\n"]],
    caughtBy: "Lines opens on the first call, and closes at the end",
    says: "A real finally runs at every return",
  },
  {
    name: "answers every stop itself",
    edits: [['this.#status === "unstarted" && ', ""]],
    caughtBy: "Machine passes each signal to the body",
    says: "so the body never sees it and its finally cannot run",
  },
  {
    name: "is not finished by an early stop",
    edits: [['!== "next") this.#status = "finished";', '!== "next") return leave(signal);']],
    caughtBy: "Machine finishes without starting if a stop comes first",
    says: "but the machine was not marked finished",
  },
  {
    name: "gives ENDED for a late stop",
    edits: [['signal.kind === "next" ? ENDED : leave(signal)', "ENDED"]],
    caughtBy: "Machine never resumes a body that has returned or thrown",
    says: "A finished machine gives ENDED for a stop too",
  },
  {
    name: "resumes a body that has returned",
    edits: [['result.done ? "finished" : "suspended"', '"suspended"']],
    caughtBy: "Machine never resumes a body that has returned or thrown",
    says: "and is resumed again",
  },
  {
    name: "resumes a body that has thrown",
    edits: [['"finished";\n      throw', '"suspended";\n      throw']],
    caughtBy: "Machine never resumes a body that has returned or thrown",
    says: "and is resumed again",
  },
  {
    name: "finishes at a yield",
    edits: [['result.done ? "finished" : "suspended"', '"finished"']],
    caughtBy: "Machine passes each signal to the body",
    says: "The machine counts as finished after a yield",
  },
  {
    name: "swallows the body's error",
    edits: [['"finished";\n      throw error;', '"finished";\nreturn ENDED;']],
    caughtBy: "Machine passes each signal to the body",
    says: "The body's error is swallowed",
  },
  {
    name: "drops the body's result",
    edits: [["return result;", "return result.done ? ENDED : result;"]],
    caughtBy: "Machine passes each signal to the body",
    says: "but #send answers with something else",
  },
  {
    name: "refuses only a next",
    edits: [['this.#status === "running"', 'this.#status === "running" && signal.kind === "next"']],
    caughtBy: "Machine refuses every signal while it runs",
    says: "An inner next() is refused",
  },
  {
    name: "opens in the constructor",
    edits: [["super();", "super(); file.open();"]],
    caughtBy: "Lines opens on the first call, and closes at the end",
    says: "or a field's first value",
  },
  {
    name: "never opens",
    edits: [["this.file.open();", ""]],
    caughtBy: "Lines opens on the first call, and closes at the end",
    says: "The body begins with file.open()",
  },
  {
    name: "opens on every lap",
    edits: [['? "read" :', '? "start" :']],
    caughtBy: "Lines opens on the first call, and closes at the end",
    says: "The frame has to remember that the body is past open()",
  },
  {
    name: "takes an empty line for the end",
    edits: [["line !== undefined", "line"]],
    caughtBy: "Lines opens on the first call, and closes at the end",
    says: "An empty line is taken for the end of the file",
  },
  {
    name: "reads twice",
    edits: [["value: line,", "value: this.file.read(),"]],
    caughtBy: "Lines opens on the first call, and closes at the end",
    says: "It reads more than one line in a call",
  },
  {
    name: "ignores a stop",
    edits: [['signal.kind === "next" ? "read" : "finally"', '"read"']],
    caughtBy: "Lines closes when it is told to return or throw",
    says: "It reads on after a stop",
  },
  {
    name: "forgets the stop",
    edits: [['if (signal.kind !== "next") pending = signal;', ""]],
    caughtBy: "Lines closes when it is told to return or throw",
    says: "but the stop is forgotten",
  },
  {
    name: "swallows an error from read",
    edits: [['pending = { kind: "throw", error };', ""]],
    caughtBy: "Lines closes when read throws, but not when open does",
    says: "A finally only delays an error",
  },
  {
    name: "returns at the end without closing",
    edits: [["if (line !== undefined) {", "if (line === undefined) return leave(pending);\n{"]],
    caughtBy: "Lines opens on the first call, and closes at the end",
    says: "The end of the file is reached without closing it",
  },
  {
    name: "opens inside the try",
    edits: [
      [
        "this.file.open();",
        "try { this.file.open(); } catch (error) { this.file.close(); throw error; }",
      ],
    ],
    caughtBy: "Lines closes when read throws, but not when open does",
    says: "It closes a file that failed to open",
  },
  {
    name: "drops the result of leave",
    edits: [["return leave(pending);", "leave(pending);\nreturn;"]],
    caughtBy: "Lines opens on the first call, and closes at the end",
    says: "ends without returning a result",
  },
  {
    name: "returns the pending signal",
    edits: [["return leave(pending);", "return pending;"]],
    caughtBy: "Lines opens on the first call, and closes at the end",
    says: "It returns a signal as if it were a result",
  },
  {
    name: "has nothing pending at the end",
    edits: [[' = { kind: "return", value: "end of file" };', ";"]],
    caughtBy: "Lines opens on the first call, and closes at the end",
    says: "The finally is reached with nothing pending",
  },
  {
    name: "declares one field in both classes",
    edits: [
      ["  #status:", "  private isOpen = false;\n  #status:"],
      ['    this.#status = "running";', '    this.#status = "running";\nthis.isOpen = true;'],
      ["  constructor(readonly file", "  private isOpen = false;\n  constructor(readonly file"],
      ["this.file.open();", "if (!this.isOpen) this.file.open();"],
    ],
    caughtBy: "Lines opens on the first call, and closes at the end",
    says: "both declare `isOpen`",
  },
  {
    name: "lets a TypeError leave the machine paused",
    edits: [
      [
        '    } catch (error) {\n      this.#status = "finished";',
        '    } catch (error) {\n      this.#status = error instanceof TypeError ? "suspended" : "finished";',
      ],
    ],
    caughtBy: "Machine never resumes a body that has returned or thrown",
    says: "a TypeError from the body does not",
  },
  {
    name: "takes a falsy return for none",
    cause: "takes a falsy value for none",
    edits: [
      [
        'if (signal.kind !== "next") pending = signal;',
        'if (signal.kind === "throw" || signal.value) pending = signal;',
      ],
    ],
    caughtBy: "Lines carries out a stop, whatever it carries",
    says: "a falsy one is taken for none",
  },
  {
    name: "knows the end by its text",
    edits: [["if (line !== undefined) {", 'if ((line ?? "end of file") !== "end of file") {']],
    caughtBy: "a line can be any text",
    says: "is taken for the end. Only undefined",
  },
  {
    name: "reads again after an error",
    edits: [
      [
        'pending = { kind: "throw", error };',
        'if (pending.kind !== "throw") {\npending = { kind: "throw", error };\ncontinue;\n}',
      ],
    ],
    caughtBy: "Lines closes when read throws, but not when open does",
    says: "It reads again after read() has thrown",
  },
  {
    name: "takes a yielded undefined for the end",
    edits: [["result.done ?", "result.done || result.value === undefined ?"]],
    caughtBy: "a body can yield undefined",
    says: "undefined is taken for the end. Only the result",
  },
];
