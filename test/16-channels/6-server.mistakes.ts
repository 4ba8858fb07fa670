export default [
  {
    name: "forgets the newline",
    edits: [["`${reply}\\n`", "reply"]],
    caughtBy: "a reply is OK, and the decoded words",
    says: "The reply has no newline at its end",
  },
  {
    name: "pulls one word",
    edits: [["reply += ` ${word}`;", "return yield* coReturn(`${reply} ${word}\\n`);"]],
    caughtBy: "a reply is OK, and the decoded words",
    says: "You pull only one word",
  },
  {
    name: "does not decode",
    edits: [["split(decode(charactersOf(line)))", "split(charactersOf(line))"]],
    caughtBy: "a reply is OK, and the decoded words",
    says: "The words are not decoded",
  },
  {
    name: "does not split",
    edits: [["split(decode(charactersOf(line)))", "decode(charactersOf(line))"]],
    caughtBy: "a reply is OK, and the decoded words",
    says: "You reply with characters",
  },
  {
    name: "decodes a bare string",
    edits: [["split(decode(charactersOf(line)))", "split(decode(line))"]],
    caughtBy: "a reply is OK, and the decoded words",
    says: "A string and a stream are mixed up here",
  },
  {
    name: "adds the word before looking at done",
    edits: [
      [
        "        if (done) return yield* coReturn(`${reply}\\n`);\n        reply += ` ${word}`;",
        "reply += ` ${word}`; if (done) return yield* coReturn(`${reply}\\n`);",
      ],
    ],
    caughtBy: "a reply is OK, and the decoded words",
    says: "You add the value of the pull that",
  },
  {
    name: "adds the box",
    edits: [["reply += ` ${word}`;", "reply += ` ${{ done, word }}`;"]],
    caughtBy: "a reply is OK, and the decoded words",
    says: "You add the whole { done, value }",
  },
  {
    name: "gives no reply",
    edits: [["return yield* coReturn(`${reply}\\n`);", "return;"]],
    caughtBy: "a reply is OK, and the decoded words",
    says: "replyTo gives nothing",
  },
  {
    name: "forgets the OK",
    edits: [['let reply = "OK";', 'let reply = "";']],
    caughtBy: "a reply is OK, and the decoded words",
    says: 'The reply does not begin with "OK"',
  },
  {
    name: "puts the space after each word",
    edits: [["reply += ` ${word}`;", "reply += `${word} `;"]],
    caughtBy: "a reply is OK, and the decoded words",
    says: "The words are decoded, but what stands around",
  },
  {
    name: "always puts a space after OK",
    edits: [["`${reply}\\n`", "`OK ${reply.slice(3)}\\n`"]],
    caughtBy: "a reply is OK, and the decoded words",
    says: 'You always put a space after "OK"',
  },
  {
    name: "never destroys the pipeline",
    edits: [["      words.destroy();\n", ""]],
    caughtBy: "a reply is OK, and the decoded words",
    says: "leaves stages of its pipeline undestroyed",
  },
  {
    name: "decodes with a regular expression",
    edits: [
      [
        "    const words: Stream<string> = split(decode(charactersOf(line)));\n",
        '    const text = line.replace(/(\\d)(.?)/gs, (_, times, next) => next.repeat(times));\n    return yield* coReturn(["OK", ...text.split(" ").filter(Boolean)].join(" ") + "\\n");\n    const words: Stream<string> = split(decode(charactersOf(line)));\n',
      ],
    ],
    caughtBy: "the words come through the pipeline of streams",
    says: "You work the words out some other way",
  },
  {
    name: "decodes TOO_LONG",
    edits: [["if (line === TOO_LONG) return yield* coReturn(REFUSAL);", ""]],
    caughtBy: "a line that is too long is refused, with the limit",
    says: "You put something that is not text through the pipeline",
  },
  {
    name: "adds a newline to the refusal",
    edits: [["coReturn(REFUSAL)", "coReturn(`${REFUSAL}\\n`)"]],
    caughtBy: "a line that is too long is refused, with the limit",
    says: "You add to REFUSAL, which is a whole",
  },
  {
    name: "passes read unbound",
    edits: [["() => connection.read()", "connection.read"]],
    caughtBy: "a session answers each line, until there are no more",
    says: "You pass a method of the connection by",
  },
  {
    name: "passes one read",
    edits: [["() => connection.read()", "connection.read()"]],
    caughtBy: "a session answers each line, until there are no more",
    says: "You give linesOf one read, or the connection",
  },
  {
    name: "does not await the write",
    edits: [
      [
        "yield* coAwait(withTimeout(taskOf(connection.write(reply)), patience));",
        "connection.write(reply);",
      ],
    ],
    caughtBy: "a session answers each line, until there are no more",
    says: "Nothing was written",
  },
  {
    name: "does not await the reply",
    edits: [["yield* coAwait(replyTo(line))", "replyTo(line)"]],
    caughtBy: "a session answers each line, until there are no more",
    says: "You write the task that replyTo returns",
  },
  {
    name: "adds a newline to the reply",
    edits: [["write(reply)", "write(`${reply}\\n`)"]],
    caughtBy: "a session answers each line, until there are no more",
    says: "The reply ends in two newlines",
  },
  {
    name: "echoes the line",
    edits: [["write(reply)", "write(line)"]],
    caughtBy: "a session answers each line, until there are no more",
    says: "You write the line itself",
  },
  {
    name: "answers one line",
    edits: [
      [
        "withTimeout(taskOf(connection.write(reply)), patience));",
        "withTimeout(taskOf(connection.write(reply)), patience)); return;",
      ],
    ],
    caughtBy: "a session answers each line, until there are no more",
    says: "Your session ends after one line",
  },
  {
    name: "makes a stream for each line",
    edits: [
      [
        "withTimeout(taskOf(lines.next()), patience)",
        "withTimeout(task(function* (own) { return yield* coReturn(yield* coAwait(own.next())); })(linesOf(() => connection.read(), MAX_LINE)), patience)",
      ],
    ],
    caughtBy: "a session answers each line, until there are no more",
    says: "The start of the second line is lost",
  },
  {
    name: "never destroys the lines",
    edits: [["      lines.destroy();\n", ""]],
    caughtBy: "a session answers each line, until there are no more",
    says: "session does not destroy its stream of lines",
  },
  {
    name: "takes the patience for the limit",
    edits: [["() => connection.read(), MAX_LINE", "() => connection.read(), patience"]],
    caughtBy: "a line may have MAX_LINE characters, and a session carries on after a longer one",
    says: "You hold lines to some other limit",
  },
  {
    name: "skips a long line",
    edits: [
      ["        const reply =", "        if (line === TOO_LONG) continue;\n        const reply ="],
    ],
    caughtBy: "a line may have MAX_LINE characters, and a session carries on after a longer one",
    says: "You skip a long line, or end, with no reply",
  },
  {
    name: "hangs up after a refusal",
    edits: [
      [
        "withTimeout(taskOf(connection.write(reply)), patience));",
        "withTimeout(taskOf(connection.write(reply)), patience)); if (line === TOO_LONG) return;",
      ],
    ],
    caughtBy: "a line may have MAX_LINE characters, and a session carries on after a longer one",
    says: "Your session ends after a refusal",
  },
  {
    name: "puts no limit on a line",
    edits: [["withTimeout(taskOf(lines.next()), patience)", "lines.next()"]],
    caughtBy: "a client that sends nothing is dropped",
    says: "Nothing limits the wait for a line",
  },
  {
    name: "lets a timeout out",
    edits: [[" || error instanceof TimedOut", ""]],
    caughtBy: "a client that sends nothing is dropped",
    says: "The timeout comes out of the session, and",
  },
  {
    name: "takes the patience for seconds",
    edits: [
      [
        "withTimeout(taskOf(lines.next()), patience)",
        "withTimeout(taskOf(lines.next()), patience * 1000)",
      ],
    ],
    caughtBy: "a client that sends nothing is dropped",
    says: "The client is dropped at the wrong time",
  },
  {
    name: "times each read",
    edits: [
      ["withTimeout(taskOf(lines.next()), patience)", "lines.next()"],
      ["() => connection.read()", "() => withTimeout(taskOf(connection.read()), patience)"],
    ],
    caughtBy: "a client that never finishes a line is dropped",
    says: "You time each read, so a client can",
  },
  {
    name: "times a line and its reply together",
    edits: [
      [
        "withTimeout(taskOf(lines.next()), patience)",
        "(yield* coAwait(now), withTimeout(taskOf(lines.next()), patience))",
      ],
      [
        "withTimeout(taskOf(connection.write(reply)), patience)",
        "withTimeout(taskOf(connection.write(reply)), patience - (clock.now - began))",
      ],
      [
        "    const lines =",
        "    let clock, began;\n    const now = { awaitReady: () => false, awaitSuspend(self) { clock = self.promise().executor; began = clock.now; return false; }, awaitResume() {} };\n    const lines =",
      ],
    ],
    caughtBy: "a slow client is served for as long as each wait is in time",
    says: "One timeout covers more than one wait",
  },
  {
    name: "puts no limit on a write",
    edits: [["withTimeout(taskOf(connection.write(reply)), patience)", "connection.write(reply)"]],
    caughtBy: "a client that never reads is dropped",
    says: "Nothing limits the wait for a write, and",
  },
  {
    name: "carries on after a write has timed out",
    edits: [
      [
        "yield* coAwait(withTimeout(taskOf(connection.write(reply)), patience));",
        "try { yield* coAwait(withTimeout(taskOf(connection.write(reply)), patience)); } catch (error) { if (!(error instanceof Disconnected || error instanceof TimedOut)) throw error; }",
      ],
    ],
    caughtBy: "a client that never reads is dropped",
    says: "After a write has timed out, you go",
  },
  {
    name: "catches only what a read throws",
    edits: [
      [
        "yield* coAwait(withTimeout(taskOf(connection.write(reply)), patience));",
        "isWriting = true; yield* coAwait(withTimeout(taskOf(connection.write(reply)), patience)); isWriting = false;",
      ],
      ["if (!(error", "if (isWriting || !(error"],
      ["    const lines =", "    let isWriting = false;\n    const lines ="],
    ],
    caughtBy: "a client that never reads is dropped",
    says: "A write's timeout comes out of the session",
  },
  {
    name: "lets a disconnection out",
    edits: [["error instanceof Disconnected || ", ""]],
    caughtBy: "a client that disconnects is no error, and a bug is",
    says: "Disconnected comes out of the session, and would",
  },
  {
    name: "catches everything",
    edits: [
      ["if (!(error instanceof Disconnected || error instanceof TimedOut)) throw error;", ""],
    ],
    caughtBy: "a client that disconnects is no error, and a bug is",
    says: "You catch every error, and so hide faults",
  },
  {
    name: "does not await the accept",
    edits: [
      [
        "yield* coAwait(listener.accept()), patience));",
        "listener.accept(), patience)), yield* coAwait(listener.accept());",
      ],
    ],
    caughtBy: "a silent client holds up nobody",
    says: "You give session the awaiter that accept() returns",
  },
  {
    name: "serves one client at a time",
    edits: [["scope.spawn(session(", "yield* coAwait(session("]],
    caughtBy: "a silent client holds up nobody",
    says: "b had to wait until a's session was over",
  },
  {
    name: "accepts one client",
    edits: [["for (;;) scope.spawn", "scope.spawn"]],
    caughtBy: "a silent client holds up nobody",
    says: "A client was never served",
  },
  {
    name: "gives sessions another patience",
    edits: [["accept()), patience)", "accept()), MAX_LINE)"]],
    caughtBy: "a silent client holds up nobody",
    says: "Its session has some other patience",
  },
  {
    name: "polls the signal",
    edits: [
      [
        "yield* coAwait(whenAny([taskOf(untilAborted(signal)), withScope(accept)]));",
        "yield* coAwait(withScope(accept));",
      ],
      ["for (;;) scope.spawn", "while (!signal.aborted) scope.spawn"],
    ],
    caughtBy: "the signal closes everything",
    says: "The signal does not stop the server",
  },
  {
    name: "stops by cancellable",
    edits: [
      ["import { untilAborted }", "import { cancellable }"],
      [
        "yield* coAwait(whenAny([taskOf(untilAborted(signal)), withScope(accept)]));",
        "yield* coAwait(cancellable(withScope(accept), signal));",
      ],
    ],
    caughtBy: "the signal closes everything",
    says: "The abort comes out of serve as an",
  },
  {
    name: "races only the accepting",
    edits: [
      [
        "yield* coAwait(whenAny([taskOf(untilAborted(signal)), withScope(accept)]));",
        "yield* coAwait(withScope((scope) => whenAny([taskOf(untilAborted(signal)), accept(scope)])));",
      ],
    ],
    caughtBy: "the signal closes everything",
    says: "You stop accepting, and then wait for the sessions",
  },
  {
    name: "catches what a session throws",
    edits: [
      [
        "yield* coAwait(whenAny([taskOf(untilAborted(signal)), withScope(accept)]));",
        "try { yield* coAwait(whenAny([taskOf(untilAborted(signal)), withScope(accept)])); } catch {}",
      ],
    ],
    caughtBy: "a bug in a session stops the server",
    says: "failure never comes out of serve",
  },
  {
    name: "keeps the connection in a closure",
    edits: [
      [
        "for (;;) scope.spawn(session(yield* coAwait(listener.accept()), patience));",
        "for (;;) { const client = yield* coAwait(listener.accept()); scope.spawn(task(function* () { yield* coAwait(session(client, patience)); })()); }",
      ],
    ],
    caughtBy: "a client that comes just as the server stops is closed too",
    says: "A task of yours was to hand it to session",
  },
  {
    name: "says goodbye",
    edits: [
      [
        "    } catch (error) {\n",
        '    } catch (error) {\n      if (error instanceof TimedOut) yield* coAwait(connection.write("BYE\\n"));\n',
      ],
    ],
    caughtBy: "a client that sends nothing is dropped",
    says: "You write to a client that has sent no line",
  },
  {
    name: "stops at the first line",
    edits: [["if (done) return;", "if (!done) return;"]],
    caughtBy: "a session answers each line, until there are no more",
    says: "Your session ended before it called write()",
  },
  {
    name: "takes an empty line for the end",
    edits: [["if (done) return;", "if (!line) return;"]],
    caughtBy: "an empty line has a reply too",
    says: "You skip an empty line",
  },
  {
    name: "throws if the signal is aborted already",
    edits: [["    const accept = task(", "    signal.throwIfAborted();\n    const accept = task("]],
    caughtBy: "a signal that is aborted already stops the server at once",
    says: "You throw when the signal is aborted at the start",
  },
  {
    name: "trims the line",
    edits: [["charactersOf(line)", "charactersOf(line.trim())"]],
    caughtBy: "the line goes through the pipeline just as it is, and so do its words",
    says: "A tab is lost",
  },
  {
    name: "trims in the session",
    edits: [["coAwait(replyTo(line))", "coAwait(replyTo(line.trim?.() ?? line))"]],
    caughtBy: "a session passes each line on just as it is, even one that has come before",
    says: "Your session changes the line",
  },
];
