export default [
  {
    name: "begins before the first value, as a JavaScript iterator does",
    edits: [["    iterator.increment();\n", ""]],
    caughtBy: "begin moves to the first value",
    says: "Nothing advances the source in begin",
  },
  {
    name: "is not at the end after an error",
    edits: [["    this.#isAtEnd = true;\n", ""]],
    caughtBy: "an error leaves the iterator at the end",
    says: "When advance throws, the line that records the end is skipped",
  },
  {
    name: "reads one value ahead of the loop",
    edits: [
      [
        "it.increment()) yield it.dereference();",
        ") { const value = it.dereference(); it.increment(); yield value; }",
      ],
    ],
    caughtBy: "for…of pulls each value when it needs it, and destroys the range at the end",
    says: "The bridge pulls the next value before the loop has had this one",
  },
  {
    name: "destroys the range only when the values run out",
    edits: [["} finally {\n      this.destroy();\n    }", "} finally {}\n    this.destroy();"]],
    caughtBy: "for…of destroys the range if it breaks, or the source throws",
    says: "A loop that leaves early makes the bridge return from its `yield`",
  },
  {
    name: "advances twice",
    edits: [
      [
        "this.#isAtEnd = !this.source.advance();",
        "this.source.advance(); this.#isAtEnd = !this.source.advance();",
      ],
    ],
    caughtBy: "begin moves to the first value",
    says: "begin advances the source 2 times, which skips values",
  },
  {
    name: "starts at the end",
    edits: [["#isAtEnd = false", "#isAtEnd = true"]],
    caughtBy: "begin moves to the first value",
    says: "Your iterator counts as at the end before the source has run out",
  },
  {
    name: "reads advance backwards",
    edits: [["!this.source.advance()", "this.source.advance()"]],
    caughtBy: "begin moves to the first value",
    says: "advance returned true, and equals does not say false",
  },
  {
    name: "never notes the end",
    edits: [
      ["this.#isAtEnd = !this.source.advance();", "this.source.advance(); this.#isAtEnd = false;"],
    ],
    caughtBy: "only increment moves on",
    says: "advance returned false, and equals does not say true",
  },
  {
    name: "advances in equals",
    edits: [["return this.#isAtEnd;", "return !this.source.advance();"]],
    caughtBy: "begin moves to the first value",
    says: "equals advances the source, so looking moves the iterator",
  },
  {
    name: "takes undefined for the end",
    edits: [
      ["return this.#isAtEnd;", "return this.#isAtEnd || this.source.value() === undefined;"],
    ],
    caughtBy: "any value may come from the source",
    says: "Your iterator takes a value of undefined for the end",
  },
  {
    name: "only names value",
    edits: [["return this.source.value();", "return this.source.value;"]],
    caughtBy: "begin moves to the first value",
    says: "dereference gives [Function",
  },
  {
    name: "swallows the source's error",
    edits: [
      [
        "this.#isAtEnd = !this.source.advance();",
        "try { this.#isAtEnd = !this.source.advance(); } catch {}",
      ],
    ],
    caughtBy: "an error leaves the iterator at the end",
    says: "increment catches the source's error, and drops it",
  },
  {
    name: "destroys the source at the end",
    edits: [
      [
        "this.#isAtEnd = !this.source.advance();",
        "this.#isAtEnd = !this.source.advance(); if (this.#isAtEnd) this.source.destroy();",
      ],
    ],
    caughtBy: "only increment moves on",
    says: "Your iterator destroys the source",
  },
  {
    name: "reads past the end",
    edits: [
      [
        "if (this.#isAtEnd) throw pastTheEnd();\n    return this.source.value();",
        "return this.source.value();",
      ],
    ],
    caughtBy: "using an iterator at the end is undefined",
    says: "dereference does not check whether the iterator is at the end",
  },
  {
    name: "pulls before it checks for the end",
    edits: [
      [
        "if (this.#isAtEnd) throw pastTheEnd();\n    // In case advance throws.\n    this.#isAtEnd = true;\n    this.#isAtEnd = !this.source.advance();",
        "const wasAtEnd = this.#isAtEnd; this.#isAtEnd = true; this.#isAtEnd = !this.source.advance(); if (wasAtEnd) throw pastTheEnd();",
      ],
    ],
    caughtBy: "using an iterator at the end is undefined",
    says: "increment pulls from the source before it checks for the end",
  },
  {
    name: "reads before it compares",
    edits: [
      [
        "for (const it = this.begin(); !it.equals(this.end()); it.increment()) yield it.dereference();",
        "const it = this.begin(); do { yield it.dereference(); it.increment(); } while (!it.equals(END));",
      ],
    ],
    caughtBy: "for…of pulls each value when it needs it, and destroys the range at the end",
    says: "The bridge uses the iterator at the end",
  },
  {
    name: "increments first, as next() does",
    edits: [
      [
        "for (const it = this.begin(); !it.equals(this.end()); it.increment()) yield it.dereference();",
        "for (const it = this.begin(); it.increment(), !it.equals(END); ) yield it.dereference();",
      ],
    ],
    caughtBy: "for…of pulls each value when it needs it, and destroys the range at the end",
    says: "The bridge moves on without yielding the first value",
  },
  {
    name: "never increments",
    edits: [["; it.increment())", "; )"]],
    caughtBy: "for…of pulls each value when it needs it, and destroys the range at the end",
    says: "The bridge yields the same value again, since it never increments",
  },
  {
    name: "yields the iterator",
    edits: [["yield it.dereference()", "yield it"]],
    caughtBy: "for…of pulls each value when it needs it, and destroys the range at the end",
    says: "The bridge yields something other than the value",
  },
  {
    name: "loops while it is at the end",
    edits: [["!it.equals", "it.equals"]],
    caughtBy: "for…of pulls each value when it needs it, and destroys the range at the end",
    says: "The bridge destroys the range before the loop is over",
  },
  {
    name: "stops at undefined",
    edits: [["!it.equals(this.end())", "!it.equals(END) && it.dereference() !== undefined"]],
    caughtBy: "for…of pulls each value when it needs it, and destroys the range at the end",
    says: "The bridge stops at a value of undefined",
  },
  {
    name: "never destroys the range",
    edits: [["} finally {\n      this.destroy();", "} finally {"]],
    caughtBy: "for…of pulls each value when it needs it, and destroys the range at the end",
    says: "The values ran out, and the bridge does not destroy the range",
  },
  {
    name: "destroys the range twice",
    edits: [
      [
        "for (const it = this.begin(); !it.equals(this.end()); it.increment()) yield it.dereference();",
        "for (const it = this.begin(); !it.equals(this.end()); it.increment()) yield it.dereference(); this.destroy();",
      ],
    ],
    caughtBy: "for…of pulls each value when it needs it, and destroys the range at the end",
    says: "The bridge destroys the range twice",
  },
  {
    name: "begins outside the try",
    edits: [
      ["try {\n      for (const it = this.begin();", "const it = this.begin(); try { for (;"],
    ],
    caughtBy: "for…of destroys the range if it breaks, or the source throws",
    says: "The error came from the very first advance, in begin()",
  },
  {
    name: "swallows the source's error in the bridge",
    edits: [["} finally {\n      this.destroy();", "} catch {} finally {\n      this.destroy();"]],
    caughtBy: "for…of destroys the range if it breaks, or the source throws",
    says: "The bridge swallows the source's error",
  },
  {
    name: "destroys the range on a break, but not on an error",
    edits: [
      [
        "} finally {\n      this.destroy();",
        "} catch (error) { this.hasFailed = true; throw error; } finally { if (!this.hasFailed) this.destroy();",
      ],
    ],
    caughtBy: "for…of destroys the range if it breaks, or the source throws",
    says: "When the source throws, the bridge does not destroy the range",
  },
  {
    name: "advances the source in begin",
    edits: [["iterator.increment();", "this.source.advance();"]],
    caughtBy: "an empty source begins at the end",
    says: "begin advances the source itself",
  },
  {
    name: "returns what increment returns",
    edits: [["iterator.increment();", "return iterator.increment();"]],
    caughtBy: "begin moves to the first value",
    says: "begin does not return the iterator",
  },
  {
    name: "reads before it advances",
    edits: [
      ["// In case advance throws.", "this.current = this.source.value();"],
      ["return this.source.value();", "return this.current;"],
    ],
    caughtBy: "begin moves to the first value",
    says: "value() is read before its advance()",
  },
  {
    name: "refuses to arrive at the end",
    edits: [
      [
        "this.#isAtEnd = !this.source.advance();",
        "if (!this.source.advance()) throw pastTheEnd(); this.#isAtEnd = false;",
      ],
    ],
    caughtBy: "only increment moves on",
    says: "increment throws when the source runs out",
  },
  {
    name: "compares the iterator by !==",
    edits: [["!it.equals(this.end())", "it !== this.end()"]],
    caughtBy: "for…of pulls each value when it needs it, and destroys the range at the end",
    says: "never calls the iterator's equals",
  },
  {
    name: "gives the last value again at the end",
    edits: [
      [
        "if (this.#isAtEnd) throw pastTheEnd();\n    return this.source.value();",
        "if (this.#isAtEnd && this.last === undefined) throw pastTheEnd();\n    return (this.last = this.source.value());",
      ],
    ],
    caughtBy: "using an iterator at the end is undefined",
    says: "but not after the last value",
  },
];
