export default [
  {
    name: "is never ready",
    edits: [["line.size === 0 && canAct()", "false"]],
    caughtBy: "a send adds its value, with no suspension while there is room",
    says: "Your sender is not ready, though there is room",
  },
  {
    name: "never lets a receiver go ahead",
    edits: [
      ["line.size === 0 && canAct()", "line === this.#senders && line.size === 0 && canAct()"],
    ],
    caughtBy: "values come out in order, with no suspension while there are any",
    says: "Your receiver is not ready, though there is a value",
  },
  {
    name: "adds the value when send is called",
    edits: [
      [
        "    return this.#inTurn(this.#senders",
        "    this.#buffer.add({ done: false, value });\n    return this.#inTurn(this.#senders",
      ],
    ],
    caughtBy: "a send adds its value, with no suspension while there is room",
    says: "You move a value in send()",
  },
  {
    name: "never adds the value",
    edits: [["this.#buffer.add({ done: false, value });", ""]],
    caughtBy: "a send adds its value, with no suspension while there is room",
    says: "The value does not reach #buffer",
  },
  {
    name: "uses this in a method",
    edits: [
      [
        "awaitReady: (): boolean => line.size === 0 && canAct()",
        "awaitReady() { return line.size === 0 && (this.#isClosed || canAct()); }",
      ],
    ],
    caughtBy: "a send adds its value, with no suspension while there is room",
    says: "Inside a method or getter of your awaiter",
  },
  {
    name: "returns the line from awaitSuspend",
    edits: [["line.add(waiter);", "line.add(waiter); return line;"]],
    caughtBy: "a receiver waits for a value",
    says: "You return an object that is no handle",
  },
  {
    name: "wakes an empty line",
    edits: [
      [
        "if (this.#receivers.first && this.#canReceive()) wake(this.#receivers.first);",
        "if (this.#canReceive()) wake(this.#receivers.first);",
      ],
    ],
    caughtBy: "a send adds its value, with no suspension while there is room",
    says: "You wake a task that is not there",
  },
  {
    name: "buffers bare values",
    edits: [["this.#buffer.add({ done: false, value });", "this.#buffer.add(value);"]],
    caughtBy: "values come out in order, with no suspension while there are any",
    says: "You give the bare value",
  },
  {
    name: "boxes a value only on the way out",
    edits: [
      ["this.#buffer.add({ done: false, value });", "this.#buffer.add(value);"],
      [
        "this.#buffer.shift() ?? { done: true, value: undefined }",
        "this.size > 0 ? { done: false, value: this.#buffer.shift() } : { done: true, value: undefined }",
      ],
    ],
    caughtBy: "a value may be anything, and may come twice",
    says: "You put bare values in #buffer, and a",
  },
  {
    name: "leaves done out of the box",
    edits: [["this.#buffer.add({ done: false, value });", "this.#buffer.add({ value });"]],
    caughtBy: "values come out in order, with no suspension while there are any",
    says: "Your box has no done",
  },
  {
    name: "boxes the box",
    edits: [
      [
        "this.#buffer.shift() ?? { done: true, value: undefined }",
        "({ done: false, value: this.#buffer.shift() })",
      ],
    ],
    caughtBy: "values come out in order, with no suspension while there are any",
    says: "You put the box inside another",
  },
  {
    name: "returns nothing from a receive",
    edits: [
      ["this.#buffer.shift() ?? { done: true, value: undefined }", "{ this.#buffer.shift(); }"],
    ],
    caughtBy: "values come out in order, with no suspension while there are any",
    says: "Your awaitResume returns nothing",
  },
  {
    name: "only looks at the oldest value",
    edits: [["this.#buffer.shift()", "this.#buffer.first"]],
    caughtBy: "values come out in order, with no suspension while there are any",
    says: "You read the oldest value and leave it in #buffer",
  },
  {
    name: "takes the newest value",
    edits: [["this.#buffer.shift()", "[...this.#buffer].at(-1)"]],
    caughtBy: "values come out in order, with no suspension while there are any",
    says: "You take a newer value, and not the oldest",
  },
  {
    name: "takes 0 for the end",
    edits: [
      [
        "this.#buffer.shift() ?? { done: true, value: undefined }",
        "{ const value = this.#buffer.shift()?.value; return { done: !value, value: value || undefined }; }",
      ],
    ],
    caughtBy: "values come out in order, with no suspension while there are any",
    says: "You report the end of a channel that",
  },
  {
    name: "takes undefined for the end",
    edits: [
      [
        "this.#buffer.shift() ?? { done: true, value: undefined }",
        "{ const value = this.#buffer.shift()?.value; return { done: value === undefined, value }; }",
      ],
    ],
    caughtBy: "a value may be anything, and may come twice",
    says: "You take a value of undefined for the end",
  },
  {
    name: "never makes a receiver wait",
    edits: [["this.#isClosed || this.size > 0", "true"]],
    caughtBy: "a receiver waits for a value",
    says: "Your receiver is ready when there is nothing to take",
  },
  {
    name: "overfills the buffer",
    edits: [["this.size < this.capacity", "this.size <= this.capacity"]],
    caughtBy: "a sender waits for room",
    says: "Your sender is ready when the buffer is full",
  },
  {
    name: "refuses a send to a full channel",
    edits: [
      [
        "if (this.#isClosed) throw new ChannelClosed(this.name);",
        "if (this.#isClosed || this.size === this.capacity - 1) throw new ChannelClosed(this.name);",
      ],
    ],
    caughtBy: "a send adds its value, with no suspension while there is room",
    says: "Your send throws on a channel that is open",
  },
  {
    name: "has one line for both",
    edits: [
      ["readonly #receivers = new Queue<TaskHandle>();", "readonly #receivers = this.#senders;"],
    ],
    caughtBy: "a receiver waits for a value",
    says: "It is held up by a task that",
  },
  {
    name: "wakes no receiver",
    edits: [["if (this.#receivers.first && this.#canReceive()) wake(this.#receivers.first);", ""]],
    caughtBy: "a receiver waits for a value",
    says: "A send added a value, and woke no receiver",
  },
  {
    name: "wakes no sender",
    edits: [["if (this.#senders.first && this.#canSend()) wake(this.#senders.first);", ""]],
    caughtBy: "a sender waits for room",
    says: "A receive made room, and woke no sender",
  },
  {
    name: "hands the value to a waiter",
    edits: [
      [
        "this.#buffer.add({ done: false, value });",
        "if (this.#receivers.size === 0) this.#buffer.add({ done: false, value });",
      ],
    ],
    caughtBy: "a receiver waits for a value",
    says: "You move a value on behalf of a",
  },
  {
    name: "wakes before it leaves the line",
    edits: [
      [
        "        line.delete(waiter);\n        this.#wakeHeads();",
        "this.#wakeHeads(); line.delete(waiter);",
      ],
    ],
    caughtBy: "waiters are served in the order in which they came",
    says: "You wake the head of the line while",
  },
  {
    name: "never leaves the line",
    edits: [["        line.delete(waiter);\n        this.#wakeHeads();", "this.#wakeHeads();"]],
    caughtBy: "a waiter leaves the line when it has been served",
    says: "A task that waited, and has been served",
  },
  {
    name: "sends to a closed channel",
    edits: [["if (this.#isClosed) throw new ChannelClosed(this.name);", ""]],
    caughtBy: "a closed channel refuses senders, and lets receivers finish what is there",
    says: "Your send does not refuse a closed channel",
  },
  {
    name: "adds the value and then refuses",
    edits: [
      [
        "if (this.#isClosed) throw new ChannelClosed(this.name);\n      this.#buffer.add({ done: false, value });",
        "this.#buffer.add({ done: false, value });if (this.#isClosed) throw new ChannelClosed(this.name);",
      ],
    ],
    caughtBy: "a closed channel refuses senders, and lets receivers finish what is there",
    says: "You add the value and then throw",
  },
  {
    name: "refuses with no name",
    edits: [["new ChannelClosed(this.name)", "new ChannelClosed()"]],
    caughtBy: "a closed channel refuses senders, and lets receivers finish what is there",
    says: "That is not the error that is wanted",
  },
  {
    name: "waits on a closed channel",
    edits: [["this.#isClosed || this.size > 0", "this.size > 0"]],
    caughtBy: "a closed channel refuses senders, and lets receivers finish what is there",
    says: "Your receive waits on a closed channel, where",
  },
  {
    name: "gives undefined at the end",
    edits: [["this.#buffer.shift() ?? { done: true, value: undefined }", "this.#buffer.shift()"]],
    caughtBy: "a closed channel refuses senders, and lets receivers finish what is there",
    says: "With nothing left to take, you must make",
  },
  {
    name: "refuses a receive at the end",
    edits: [
      [
        "this.#buffer.shift() ?? { done: true, value: undefined }",
        "{ if (this.size === 0) throw new ChannelClosed(this.name); return this.#buffer.shift(); }",
      ],
    ],
    caughtBy: "a closed channel refuses senders, and lets receivers finish what is there",
    says: "Your receive throws",
  },
  {
    name: "ends as soon as it is closed",
    edits: [["this.#buffer.shift() ??", "(this.#isClosed ? undefined : this.#buffer.shift()) ??"]],
    caughtBy: "a closed channel refuses senders, and lets receivers finish what is there",
    says: "You report the end as soon as the",
  },
  {
    name: "empties the buffer when it closes",
    edits: [["this.#isClosed = true;", "this.#isClosed = true; while (this.#buffer.shift());"]],
    caughtBy: "a closed channel refuses senders, and lets receivers finish what is there",
    says: "close() changes the buffer",
  },
  {
    name: "wakes every receiver",
    edits: [
      [
        "if (this.#receivers.first && this.#canReceive()) wake(this.#receivers.first);",
        "if (this.#canReceive()) for (const task of this.#receivers) wake(task);",
      ],
    ],
    caughtBy: "waiters are served in the order in which they came",
    says: "You woke it while another task was ahead",
  },
  {
    name: "wakes a head that cannot act",
    edits: [[" && this.#canReceive())", ")"]],
    caughtBy: "waiters are served in the order in which they came",
    says: "You wake the head of the line without",
  },
  {
    name: "serves the newest first",
    of: "answer",
    edits: [["this.#receivers.push(task);", "this.#receivers.unshift(task);"]],
    caughtBy: "waiters are served in the order in which they came",
    says: "Your line is not first in, first out",
  },
  {
    name: "tells only the receivers of the close",
    of: "answer",
    edits: [["[...this.#senders, ...this.#receivers]", "this.#receivers"]],
    caughtBy: "everyone who is waiting hears of the close",
    says: "close() does not wake the senders",
  },
  {
    name: "checks for the close only before waiting",
    of: "answer",
    edits: [
      [
        "        if (this.#isClosed) throw new ChannelClosed(this.name);\n",
        "if (this.#isClosed && !me) throw new ChannelClosed(this.name);\n",
      ],
    ],
    caughtBy: "everyone who is waiting hears of the close",
    says: "You check for the close only before the",
  },
  {
    name: "lets a newcomer act whenever it can",
    edits: [["line.size === 0 && canAct()", "canAct()"]],
    caughtBy: "a newcomer cannot take what a waiter was woken for",
    says: "A new receiver takes the value that a",
  },
  {
    name: "takes out the head, whoever leaves",
    of: "answer",
    edits: [
      [
        "this.#receivers = this.#receivers.filter((task) => task !== me);",
        "if (me) this.#receivers.shift();",
      ],
    ],
    caughtBy: "a task that is cancelled while it waits leaves no trace",
    says: "A task that was cancelled is still in your line",
  },
  {
    name: "wakes the next only after acting",
    edits: [
      ["        line.delete(waiter);\n        this.#wakeHeads();", "line.delete(waiter);"],
      [
        "awaitResume: act,",
        "awaitResume: () => { line.delete(waiter); try { return act(); } finally { this.#wakeHeads(); } },",
      ],
    ],
    caughtBy: "a task that is woken and then cancelled passes its chance on",
    says: "The task ahead of it was woken and",
  },
  {
    name: "tells only the heads of the close",
    of: "answer",
    edits: [
      [
        "[...this.#senders, ...this.#receivers]",
        "[...this.#senders.slice(0, 1), ...this.#receivers.slice(0, 1)]",
      ],
      ["(this.#isClosed || this.size > 0)", "this.size > 0"],
    ],
    caughtBy: "everyone who is waiting hears of the close",
    says: "The news of the close stops",
  },
  {
    name: "leaves a cancelled head in the way",
    of: "answer",
    edits: [
      ["if (receiver && ", 'if (receiver?.status === "suspended" && '],
      [
        "this.#receivers = this.#receivers.filter((task) => task !== me);",
        "if (this.#isClosed || this.size > 0 || this.#receivers.length < 2 || this.#receivers[0] === me) this.#receivers = this.#receivers.filter((task) => task !== me); else this.#receivers.shift();",
      ],
    ],
    caughtBy: "a task that is cancelled while it waits leaves no trace",
    says: "A task that was cancelled earlier has upset the line",
  },
  {
    name: "decides when it is made",
    edits: [
      [
        "    let waiter: TaskHandle;",
        "    let waiter: TaskHandle;\n    const isReady = line.size === 0 && canAct();",
      ],
      ["boolean => line.size === 0 && canAct()", "boolean => isReady"],
    ],
    caughtBy: "an awaiter does nothing until it is awaited",
    says: "as it was when the awaiter was made",
  },
  {
    name: "checks for the close in send",
    edits: [
      [
        "if (this.#isClosed) throw new ChannelClosed(this.name);",
        "if (wasClosed || (this.#isClosed && this.#senders.size > 0)) throw new ChannelClosed(this.name);",
      ],
      [
        "    return this.#inTurn(this.#senders",
        "    const wasClosed = this.#isClosed;\n    return this.#inTurn(this.#senders",
      ],
    ],
    caughtBy: "an awaiter does nothing until it is awaited",
    says: "You check for the close when send is called",
  },
  {
    name: "lets a new sender barge",
    of: "answer",
    edits: [
      ["(this.#senders.length === 0 && this.size < this.capacity)", "this.size < this.capacity"],
    ],
    caughtBy: "a newcomer cannot take what a waiter was woken for",
    says: "A new sender takes the room that a",
  },
  {
    name: "gives no reason",
    edits: [["      reason,\n      awaitReady", "      awaitReady"]],
    caughtBy: "a snapshot says which channel a task is waiting on, and for what",
    says: "Your awaiter has no reason property",
  },
  {
    name: "words the reason otherwise",
    edits: [["`room in ${this.name}`,", '"room",']],
    caughtBy: "a snapshot says which channel a task is waiting on, and for what",
    says: "Your awaiter's reason is worded otherwise",
  },
  {
    name: "lets a stray wait",
    edits: [["        executorOf(task);\n", ""]],
    caughtBy: "only a task on an executor can wait",
    says: "Nothing could ever wake it",
  },
  {
    name: "splices at -1",
    of: "answer",
    edits: [
      [
        "this.#receivers = this.#receivers.filter((task) => task !== me);",
        "this.#receivers.splice(this.#receivers.indexOf(me), 1);",
      ],
    ],
    caughtBy: "a coroutine that is refused leaves the line as it was",
    says: "A task that never joined the line",
  },
  {
    name: "wakes only the other line when it is served",
    edits: [
      [
        "        line.delete(waiter);\n        this.#wakeHeads();",
        "        line.delete(waiter);\n        const other = line === this.#senders ? this.#receivers : this.#senders;\n        if (other.first) this.#wakeHeads();\n        else if (!waiter) this.#wakeHeads();",
      ],
    ],
    caughtBy: "waiters are served in the order in which they came",
    says: "The task ahead of it was served, and",
  },
  {
    name: "shares the receivers between channels",
    edits: [
      ["#receivers = new Queue<TaskHandle>();", "#receivers = RECEIVERS;"],
      ["export type Received", "const RECEIVERS = new Queue();\nexport type Received"],
    ],
    caughtBy: "two channels never disturb each other",
    says: "every channel shares it",
  },
  {
    name: "copies the value",
    edits: [["add({ done: false, value })", "add({ done: false, value: structuredClone(value) })"]],
    caughtBy: "a receiver gets the very value that was sent",
    says: "You copy or convert",
  },
  {
    name: "throws from the call too",
    edits: [
      [
        "return this.#inTurn(this.#senders",
        "if (this.#isClosed) throw new ChannelClosed(this.name);\n    return this.#inTurn(this.#senders",
      ],
    ],
    caughtBy: "a send to a closed channel throws when it is awaited, and not before",
    says: "You throw in send itself",
  },
];
