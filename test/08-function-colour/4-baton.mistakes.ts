export default [
  {
    name: "wakes nobody",
    edits: [["    Atomics.notify(this.turn, 0);\n", ""]],
    caughtBy: "give posts the message, hands over the turn and wakes the other side",
    says: "give never calls Atomics.notify. Changing",
  },
  {
    name: "hands over the turn before posting",
    edits: [
      [
        "    this.mailbox.post(message);\n    Atomics.store(this.turn, 0, this.other);\n",
        "    Atomics.store(this.turn, 0, this.other);\n    this.mailbox.post(message);\n",
      ],
    ],
    caughtBy: "give posts the message, hands over the turn and wakes the other side",
    says: "You hand over the turn",
  },
  {
    name: "notifies before handing over",
    edits: [
      [
        "    Atomics.store(this.turn, 0, this.other);\n    Atomics.notify(this.turn, 0);\n",
        "    Atomics.notify(this.turn, 0);\n    Atomics.store(this.turn, 0, this.other);\n",
      ],
    ],
    caughtBy: "give posts the message, hands over the turn and wakes the other side",
    says: "You notify before the turn",
  },
  {
    name: "sleeps on the value that it is waiting for",
    edits: [["this.other, limitMs", "this.me, limitMs"]],
    caughtBy: "take sleeps until the other side gives",
    says: "You gave wait the wrong",
  },
  {
    name: "trusts the first wake-up",
    edits: [["while (Atomics", "if (Atomics"]],
    caughtBy: "take goes back to sleep if it is woken too soon",
    says: "take trusted a wake-up, though",
  },
  {
    name: "takes not-equal for a time-out",
    edits: [['=== "timed-out"', '!== "ok"']],
    caughtBy: "take is not caught out by a turn that comes as it goes to sleep",
    says: 'You gave up on "not-equal"',
  },
  {
    name: "forgets the limit",
    edits: [["this.other, limitMs", "this.other"]],
    caughtBy: "take gives up when nobody wakes it, and no sooner",
    says: "limitMs does not reach Atomics.wait",
  },
  {
    name: "writes the cell directly",
    edits: [["    Atomics.store(this.turn, 0, this.other);\n", "this.turn[0] = this.other;\n"]],
    caughtBy: "touches the turn only through Atomics",
    says: "The engine may reorder or",
  },
  {
    name: "posts nothing",
    edits: [["    this.mailbox.post(message);\n", ""]],
    caughtBy: "give posts the message, hands over the turn and wakes the other side",
    says: "give never posts the message",
  },
  {
    name: "stores its own side",
    edits: [
      [
        "    Atomics.store(this.turn, 0, this.other);\n",
        "    Atomics.store(this.turn, 0, this.me);\n",
      ],
    ],
    caughtBy: "give posts the message, hands over the turn and wakes the other side",
    says: "The cell still holds this side",
  },
  {
    name: "takes the side for the index",
    edits: [
      [
        "    Atomics.store(this.turn, 0, this.other);\n",
        "Atomics.store(this.turn, this.other, 1);\n",
      ],
    ],
    caughtBy: "give posts the message, hands over the turn and wakes the other side",
    says: "The array has one cell",
  },
  {
    name: "notifies the cell of the other side",
    edits: [["Atomics.notify(this.turn, 0);", "Atomics.notify(this.turn, this.other);"]],
    caughtBy: "give posts the message, hands over the turn and wakes the other side",
    says: "The second argument is the cell's",
  },
  {
    name: "passes the side as the count",
    edits: [["Atomics.notify(this.turn, 0);", "Atomics.notify(this.turn, 0, this.other);"]],
    caughtBy: "give posts the message, hands over the turn and wakes the other side",
    says: "Its third argument is how",
  },
  {
    name: "sleeps in give",
    edits: [
      [
        "Atomics.notify(this.turn, 0);",
        "Atomics.notify(this.turn, 0); Atomics.wait(this.turn, 0, this.other);",
      ],
    ],
    caughtBy: "give posts the message, hands over the turn and wakes the other side",
    says: "Leave the sleeping to take",
  },
  {
    name: "swallows a failed post",
    edits: [
      [
        "    this.mailbox.post(message);\n",
        "try { this.mailbox.post(message); } catch { return; }\n",
      ],
    ],
    caughtBy: "give keeps the turn if the message cannot be posted",
    says: "You caught the error, so the caller",
  },
  {
    name: "hands over the turn in a finally",
    edits: [
      [
        "    this.mailbox.post(message);\n    Atomics.store(this.turn, 0, this.other);\n",
        "try { this.mailbox.post(message); } finally { Atomics.store(this.turn, 0, this.other); }\n",
      ],
    ],
    caughtBy: "give keeps the turn if the message cannot be posted",
    says: "You handed over the turn",
  },
  {
    name: "spins",
    edits: [
      [
        'if (Atomics.wait(this.turn, 0, this.other, limitMs) === "timed-out") return undefined;',
        "",
      ],
    ],
    caughtBy: "take sleeps until the other side gives",
    says: "A loop that only looks",
  },
  {
    name: "never sleeps",
    edits: [["while (Atomics.load(this.turn, 0) !== this.me)", "while (false)"]],
    caughtBy: "take sleeps until the other side gives",
    says: "take did not sleep, though",
  },
  {
    name: "makes take async",
    edits: [["  take(limitMs", "  async take(limitMs"]],
    caughtBy: "take sleeps until the other side gives",
    says: "take returned a promise. It must",
  },
  {
    name: "claims the turn",
    edits: [
      [
        "while (Atomics.load(this.turn, 0) !== this.me)",
        "Atomics.store(this.turn, 0, this.me);\nwhile (Atomics.load(this.turn, 0) !== this.me)",
      ],
    ],
    caughtBy: "take sleeps until the other side gives",
    says: "take changed the cell. Only",
  },
  {
    name: "gives the turn back",
    edits: [
      [
        "return this.mailbox.collect();",
        "Atomics.store(this.turn, 0, this.other);\nreturn this.mailbox.collect();",
      ],
    ],
    caughtBy: "take sleeps until the other side gives",
    says: "take gave the turn back",
  },
  {
    name: "collects first",
    edits: [
      [
        "while (Atomics.load(this.turn, 0) !== this.me)",
        "const message = this.mailbox.collect();\nwhile (Atomics.load(this.turn, 0) !== this.me)",
      ],
      ["return this.mailbox.collect();", "return message;"],
    ],
    caughtBy: "take sleeps until the other side gives",
    says: "You looked in the mailbox",
  },
  {
    name: "collects twice",
    edits: [
      [
        "return this.mailbox.collect();",
        "return this.mailbox.collect() && this.mailbox.collect();",
      ],
    ],
    caughtBy: "take sleeps until the other side gives",
    says: "take collected the message, and then",
  },
  {
    name: "never collects",
    edits: [["return this.mailbox.collect();", "return undefined;"]],
    caughtBy: "take sleeps until the other side gives",
    says: "take was woken on its turn",
  },
  {
    name: "collects only after a sleep",
    edits: [
      [
        "while (Atomics.load(this.turn, 0) !== this.me)",
        "if (Atomics.load(this.turn, 0) === this.me) return undefined;\nwhile (Atomics.load(this.turn, 0) !== this.me)",
      ],
    ],
    caughtBy: "take returns at once if the turn has come already",
    says: "It was this side's turn",
  },
  {
    name: "reads the cell again to sleep on it",
    edits: [["this.other, limitMs", "Atomics.load(this.turn, 0), limitMs"]],
    caughtBy: "take is not caught out by a turn that comes as it goes to sleep",
    says: "You read the cell again",
  },
  {
    name: "ignores a time-out",
    edits: [
      [
        'if (Atomics.wait(this.turn, 0, this.other, limitMs) === "timed-out") return undefined;',
        "Atomics.wait(this.turn, 0, this.other, limitMs);",
      ],
    ],
    caughtBy: "take gives up when nobody wakes it, and no sooner",
    says: "spelt just so, and take carried on",
  },
  {
    name: "collects after a time-out",
    edits: [["return undefined;", "break;"]],
    caughtBy: "take gives up when nobody wakes it, and no sooner",
    says: "After a time-out you returned",
  },
  {
    name: "takes the limit for seconds",
    edits: [["this.other, limitMs", "this.other, limitMs / 1000"]],
    caughtBy: "take goes back to sleep if it is woken too soon",
    says: "You gave up after a sleep",
  },
  {
    name: "drops a falsy message",
    edits: [["return this.mailbox.collect();", "return this.mailbox.collect() || undefined;"]],
    caughtBy: "any value can be a message",
    says: "You took a falsy message",
  },
  {
    name: "never leaves its loop",
    of: "answer",
    edits: [['if (r === "not-equal") return this.mailbox.collect();', ""]],
    caughtBy: "take sleeps until the other side gives",
    says: "It is this side's turn",
  },
  {
    name: "stores a flag",
    edits: [
      ["Atomics.store(this.turn, 0, this.other)", "Atomics.store(this.turn, 0, this.me + 1)"],
    ],
    caughtBy: "give posts the message, hands over the turn and wakes the other side",
    says: "The cell is for the side",
  },
  {
    name: "takes a limit of 0 for none",
    edits: [[", limitMs)", ", limitMs || Infinity)"]],
    caughtBy: "a limit of 0 is a limit too",
    says: "You took a limit of 0",
  },
  {
    name: "makes the limit longer",
    edits: [[", limitMs)", ", limitMs * 1000)"]],
    caughtBy: "take gives up when nobody wakes it, and no sooner",
    says: "That is longer than limitMs",
  },
];
