const flush = "    if (this.#lines.length > 0) this.pages.push(this.#lines);\n";

export default [
  {
    name: "has no returnVoid",
    edits: [[`  returnVoid(): void {\n${flush}  }\n\n`, ""]],
    caughtBy: "stops at the end of the log, with no empty page",
  },
  {
    name: "has a returnVoid that does nothing",
    edits: [[flush, ""]],
    caughtBy: "puts the last lines on a short page",
    says: "The error is gone, but the lines of the unfinished page are still waiting",
  },
  {
    name: "ends with a page even when no lines are left",
    edits: [["if (this.#lines.length > 0) ", ""]],
    caughtBy: "stops at the end of the log, with no empty page",
    says: "An empty page is added when no lines are left over",
  },
  {
    name: "catches the undefined behaviour",
    edits: [
      ["returnVoid(): void {", "flush(): void {"],
      [
        "    while (pages.length < count && !handle.done()) handle.resume();",
        `    try {
      while (pages.length < count && !handle.done()) handle.resume();
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      handle.promise().flush();
    }`,
      ],
    ],
    caughtBy: "a coroutine makes the pages, and ends with no undefined behaviour",
    says: "Your firstPages catches the UndefinedBehaviour",
  },
  {
    name: "replaces the coroutine with a loop",
    edits: [
      [
        "  const handle = paginate(log);\n",
        `  const all: string[][] = [];
  if (count === 0) return all;
  for (const line of log) {
    if (!(all.at(-1)?.length < LINES_PER_PAGE)) all.push([]);
    if (all.at(-1).push(line) === LINES_PER_PAGE && all.length === count) break;
  }
  return all;
  const handle = paginate(log);
`,
      ],
    ],
    caughtBy: "a coroutine makes the pages, and ends with no undefined behaviour",
    says: "Your firstPages reads the log itself",
  },
  {
    name: "adds the last lines one by one",
    edits: [
      [
        "if (this.#lines.length > 0) this.pages.push(this.#lines);",
        "this.pages.push(...this.#lines);",
      ],
    ],
    caughtBy: "puts the last lines on a short page",
    says: "The last lines are added to `pages` one by one",
  },
  {
    name: "ends with a coReturn, and has no hook for it",
    edits: [
      ["returnVoid(): void {", "flush(): void {"],
      ["yield* coYield(line);", "yield* coYield(line); yield* coReturn();"],
      ["{ coYield }", "{ coReturn, coYield }"],
    ],
    caughtBy: "stops at the end of the log, with no empty page",
    says: "The body now ends with a coReturn, and the promise has no hook for that either",
  },
  {
    name: "frees the frame at the end",
    edits: [
      [
        "finalSuspend(): Awaiter {\n    return suspendAlways;",
        "finalSuspend(): Awaiter {\n    return suspendNever;",
      ],
    ],
    caughtBy: "stops at the end of the log, with no empty page",
    says: "The frame is gone while firstPages is still using it",
  },
  {
    name: "reads the whole log",
    edits: [
      ["pages.length < count && ", ""],
      ["return pages;", "return pages.slice(0, count);"],
    ],
    caughtBy: "takes full pages from a long log, and reads no further",
    says: "The body runs on after the pages are complete",
  },
  {
    name: "swallows the log's error",
    edits: [["    throw error;\n", ""]],
    caughtBy: "passes on an error from the log",
    says: "Your fix swallows the log's own error, so a broken log looks like a short one",
  },
  {
    name: "empties the page that it has added",
    edits: [
      ["this.pages.push(this.#lines);", "this.pages.push(this.#lines); this.#lines.length = 0;"],
    ],
    caughtBy: "puts the last lines on a short page",
    says: "The last page is added, and has no lines in it",
  },
  {
    name: "pads the last page",
    edits: [
      ["this.pages.push(this.#lines);", 'this.pages.push([...this.#lines, "", ""].slice(0, 3));'],
    ],
    caughtBy: "puts the last lines on a short page",
    says: "add nothing to fill it",
  },
  {
    name: "has the other return hook",
    edits: [["returnVoid(): void {", "returnValue(): void {"]],
    caughtBy: "stops at the end of the log, with no empty page",
    says: "Your promise has a returnValue",
  },
  {
    name: "adds the last page in finalSuspend",
    edits: [
      ["returnVoid(): void {", "flush(): void {"],
      ["finalSuspend(): Awaiter {", "finalSuspend(): Awaiter { this.flush();"],
    ],
    caughtBy: "stops at the end of the log, with no empty page",
    says: "The error comes before finalSuspend is called",
  },
  {
    name: "takes a blank line for none",
    edits: [["if (this.#lines.length > 0)", "if (this.#lines[0])"]],
    caughtBy: "a line may be blank, or the same as another",
    says: "goes by what these lines say",
  },
  {
    name: "keeps one of the last lines",
    edits: [["this.pages.push(this.#lines);", "this.pages.push([this.#lines[0]]);"]],
    caughtBy: "puts the last lines on a short page",
    says: "only some of the lines",
  },
];
