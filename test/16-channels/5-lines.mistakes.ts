export default [
  {
    name: "keeps the newline",
    edits: [
      [
        "if (line !== undefined) yield* coYield(withoutReturn(line));",
        "if (line !== undefined) yield* coYield(`${line}\\n`);",
      ],
    ],
    caughtBy: "a line ends at a newline, and is yielded at once",
    says: "You keep the newline in the line",
  },
  {
    name: "takes the bytes for text",
    edits: [["decoder.decode(packet, { stream: packet !== undefined })", '`${packet ?? ""}`']],
    caughtBy: "a line ends at a newline, and is yielded at once",
    says: "You turn the packet's bytes into text as numbers",
  },
  {
    name: "reads everything first",
    edits: [
      ["const packet = yield* coAwait(read());", "const packet = all.shift();"],
      [
        "    for (;;) {",
        "    const all = [];\n    do all.push(yield* coAwait(read())); while (all.at(-1));\n    for (;;) {",
      ],
    ],
    caughtBy: "a line ends at a newline, and is yielded at once",
    says: "You read again while you have a whole",
  },
  {
    name: "never stops reading",
    edits: [["if (!packet) break;", "if (packet === null) break;"]],
    caughtBy: "a line ends at a newline, and is yielded at once",
    says: "Your loop does not stop when the await",
  },
  {
    name: "yields an empty last line",
    edits: [
      [
        "if (line && withoutReturn(line)) yield* coYield(withoutReturn(line));",
        "if (line !== undefined) yield* coYield(withoutReturn(line));",
      ],
    ],
    caughtBy: "a line ends at a newline, and is yielded at once",
    says: "You yield an empty line after the last newline",
  },
  {
    name: "takes one line from a packet",
    edits: [['.split("\\n")', '.split("\\n", 2)']],
    caughtBy: "a packet may hold several lines",
    says: "You take one line from a packet, and",
  },
  {
    name: "drops empty lines",
    edits: [
      [
        "if (line !== undefined) yield* coYield(withoutReturn(line));",
        "if (line) yield* coYield(withoutReturn(line));",
      ],
    ],
    caughtBy: "a packet may hold several lines",
    says: "You drop an empty line",
  },
  {
    name: "keeps the line that it has yielded",
    edits: [
      ['          line = "";\n', ""],
      ["if (line && withoutReturn(line)) yield* coYield(withoutReturn(line));", ""],
    ],
    caughtBy: "a packet may hold several lines",
    says: "The line so far is not emptied once",
  },
  {
    name: "holds the packet to the limit",
    edits: [["withoutReturn(line).length > limit", "(packet?.length ?? 0) > limit"]],
    caughtBy: "a packet may hold several lines",
    says: "You hold the whole packet or buffer to the limit",
  },
  {
    name: "takes a packet for a line",
    edits: [
      ["if (!packet) break;", 'if (!packet) break; if (line) yield* coYield(line); line = "";'],
    ],
    caughtBy: "a line may come in several packets",
    says: "You take the end of a packet for",
  },
  {
    name: "reads only one packet",
    edits: [["if (!packet) break;", "if (!packet || pieces.length === 1) return;"]],
    caughtBy: "a line may come in several packets",
    says: "You stop after the first packet",
  },
  {
    name: "forgets the start of the line",
    edits: [["line += piece;", "line = piece;"]],
    caughtBy: "a line may come in several packets",
    says: "The start of the line is lost when",
  },
  {
    name: "empties the line only after a piece with text",
    edits: [['          line = "";\n', 'if (index > 1 || pieces[0]) line = "";\n']],
    caughtBy: "a line may come in several packets",
    says: "The start of a line that came in",
  },
  {
    name: "drops the piece after a newline",
    edits: [["if (!packet) break;", 'if (!packet) break; if (pieces.length > 1) line = "";']],
    caughtBy: "a line may come in several packets",
    says: "The piece after a packet's last newline is lost",
  },
  {
    name: "takes an empty packet for the end",
    edits: [["if (!packet) break;", "if (!packet?.length) break;"]],
    caughtBy: "a line may come in several packets",
    says: "You take a packet with no text for",
  },
  {
    name: "drops the last line",
    edits: [["if (line && withoutReturn(line)) yield* coYield(withoutReturn(line));", ""]],
    caughtBy: "a last line needs no newline",
    says: "When the packets run out, you drop the",
  },
  {
    name: "reads again after the end",
    edits: [
      [
        "if (!packet) break;",
        'if (!packet && !line) break; if (!packet) { yield* coYield(line); line = ""; }',
      ],
    ],
    caughtBy: "a last line needs no newline",
    says: "You call read() again after it has given undefined",
  },
  {
    name: "keeps the return",
    edits: [
      [
        "if (line !== undefined) yield* coYield(withoutReturn(line));",
        "if (line !== undefined) yield* coYield(line);",
      ],
    ],
    caughtBy: "one return is dropped from the end of a line",
    says: 'You keep the "\\r" before the newline',
  },
  {
    name: "trims each line",
    edits: [
      [
        "if (line !== undefined) yield* coYield(withoutReturn(line));",
        "if (line !== undefined) yield* coYield(line.trim());",
      ],
    ],
    caughtBy: "one return is dropped from the end of a line",
    says: "You take more from the line than one",
  },
  {
    name: "splits each packet at returns too",
    edits: [
      ['.split("\\n")', ".split(/\\r?\\n/)"],
      [
        "if (line !== undefined) yield* coYield(withoutReturn(line));",
        "if (line !== undefined) yield* coYield(line);",
      ],
    ],
    caughtBy: "one return is dropped from the end of a line",
    says: 'You look for "\\r\\n" within one packet, and',
  },
  {
    name: "drops a return from each piece",
    edits: [
      ["line += piece;", "line += withoutReturn(piece);"],
      [
        "if (line !== undefined) yield* coYield(withoutReturn(line));",
        "if (line !== undefined) yield* coYield(line);",
      ],
    ],
    caughtBy: "one return is dropped from the end of a line",
    says: 'You drop a "\\r" at the end of',
  },
  {
    name: "keeps the last line's return",
    edits: [
      [
        "if (line && withoutReturn(line)) yield* coYield(withoutReturn(line));",
        "if (line) yield* coYield(line);",
      ],
    ],
    caughtBy: "one return is dropped from the end of a line",
    says: 'You keep the "\\r" of a last line',
  },
  {
    name: "yields a last line that is only a return",
    edits: [["line && withoutReturn(line))", "line)"]],
    caughtBy: "one return is dropped from the end of a line",
    says: "You test the last line for emptiness before",
  },
  {
    name: "decodes each packet alone",
    edits: [["{ stream: packet !== undefined }", "{}"]],
    caughtBy: "a character may come in several packets",
    says: "You decode each packet by itself",
  },
  {
    name: "takes each byte for a character",
    edits: [
      [
        "decoder.decode(packet, { stream: packet !== undefined })",
        "String.fromCharCode(...(packet ?? []))",
      ],
    ],
    caughtBy: "a character may come in several packets",
    says: "You take each byte for a character",
  },
  {
    name: "takes no text for the end",
    edits: [
      ["if (!packet) break;", 'if (!packet || (packet.length > 0 && pieces.join() === "")) break;'],
    ],
    caughtBy: "a character may come in several packets",
    says: "Half a character decodes to no text, and",
  },
  {
    name: "never flushes the decoder",
    edits: [["packet !== undefined }", "true }"]],
    caughtBy: "half a character at the very end is not lost in silence",
    says: "The decoder still holds half a character when",
  },
  {
    name: "keeps the byte-order mark",
    edits: [["new TextDecoder()", 'new TextDecoder("utf-8", { ignoreBOM: true })']],
    caughtBy: "a byte-order mark is dropped at the start of the text, and nowhere else",
    says: "You keep the byte-order mark",
  },
  {
    name: "drops a mark from every packet",
    edits: [
      [
        "decoder.decode(packet, { stream: packet !== undefined })",
        'decoder.decode(packet, { stream: packet !== undefined }).replace(/^\\ufeff/, "")',
      ],
    ],
    caughtBy: "a byte-order mark is dropped at the start of the text, and nowhere else",
    says: "You drop a byte-order mark from a later line",
  },
  {
    name: "drops the mark again",
    edits: [
      [
        "decoder.decode(packet, { stream: packet !== undefined })",
        'decoder.decode(packet, { stream: packet !== undefined }).replace(isFirst ? /^\\ufeff/ : "", "")',
      ],
      ["if (!packet) break;", "if (!packet) break; isFirst = false;"],
      ["    for (;;) {", "    let isFirst = true;\n    for (;;) {"],
    ],
    caughtBy: "a byte-order mark is dropped at the start of the text, and nowhere else",
    says: "You drop a byte-order mark yourself, after the",
  },
  {
    name: "refuses a line of just the limit",
    edits: [["length > limit", "length >= limit"]],
    caughtBy: "a line of just the limit is not too long",
    says: "You refuse a line of just the limit's length",
  },
  {
    name: "counts the return",
    edits: [["withoutReturn(line).length > limit", "line.length > limit"]],
    caughtBy: "a line of just the limit is not too long",
    says: 'You count a "\\r" at the end of',
  },
  {
    name: "counts bytes",
    edits: [
      [
        "withoutReturn(line).length > limit",
        "new TextEncoder().encode(withoutReturn(line)).length > limit",
      ],
    ],
    caughtBy: "a line of just the limit is not too long",
    says: "You count bytes",
  },
  {
    name: "checks only the unfinished piece",
    edits: [
      [
        "withoutReturn(line).length > limit",
        "index === pieces.length - 1 && withoutReturn(line).length > limit",
      ],
    ],
    caughtBy: "a long line is refused, and the next is not",
    says: "A line that is one over the limit",
  },
  {
    name: "says nothing of a long line",
    edits: [["yield* coYield(TOO_LONG);", ""]],
    caughtBy: "a long line is refused, and the next is not",
    says: "You drop a long line without a word",
  },
  {
    name: "cuts a long line short",
    edits: [
      [
        "line = undefined;\n          yield* coYield(TOO_LONG);",
        "yield* coYield(line.slice(0, limit)); line = undefined;",
      ],
    ],
    caughtBy: "a long line is refused, and the next is not",
    says: "You cut a long line short",
  },
  {
    name: "never stops skipping",
    edits: [['          line = "";\n', 'if (line !== undefined) line = "";\n']],
    caughtBy: "a long line is refused, and the next is not",
    says: "After a long line that had already ended",
  },
  {
    name: "ends at a long line",
    edits: [["yield* coYield(TOO_LONG);", "return yield* coYield(TOO_LONG);"]],
    caughtBy: "a long line is refused, and the next is not",
    says: "Your stream ends at a long line",
  },
  {
    name: "refuses again at the newline",
    edits: [
      [
        "if (line !== undefined) yield* coYield(withoutReturn(line));",
        "yield* coYield(line === undefined ? TOO_LONG : withoutReturn(line));",
      ],
    ],
    caughtBy: "a long line is refused, and the next is not",
    says: "You yield TOO_LONG twice",
  },
  {
    name: "holds each piece to the limit",
    edits: [["withoutReturn(line).length > limit", "withoutReturn(piece).length > limit"]],
    caughtBy: "a long line is refused, and the next is not",
    says: "You hold each piece to the limit by itself",
  },
  {
    name: "counts code points",
    edits: [["withoutReturn(line).length > limit", "[...withoutReturn(line)].length > limit"]],
    caughtBy: "a long line is refused, and the next is not",
    says: "You count characters one by one, and an",
  },
  {
    name: "checks only finished lines",
    edits: [
      [
        "withoutReturn(line).length > limit",
        "index < pieces.length - 1 && withoutReturn(line).length > limit",
      ],
    ],
    caughtBy: "a long line is refused as soon as it is long",
    says: "You read on while the line so far",
  },
  {
    name: "discounts every return",
    edits: [["withoutReturn(line).length > limit", 'line.replace(/\\r+$/, "").length > limit']],
    caughtBy: "a long line is refused as soon as it is long",
    says: 'Only one "\\r" is dropped, so a second',
  },
  {
    name: "checks the unfinished piece first",
    edits: [
      [
        "      for (const [index",
        "      if (pieces.length > 1 && withoutReturn(pieces.at(-1)).length > limit) yield* coYield(TOO_LONG);\n      for (const [index",
      ],
    ],
    caughtBy: "a long line is refused as soon as it is long",
    says: "You yield TOO_LONG before the lines that came",
  },
  {
    name: "does not check what follows a newline",
    edits: [
      [
        "withoutReturn(line).length > limit",
        "(pieces.length === 1 || index < pieces.length - 1) && withoutReturn(line).length > limit",
      ],
    ],
    caughtBy: "a long line is refused as soon as it is long",
    says: "You check the unfinished piece only in a",
  },
  {
    name: "takes the rest of a long line for a new one",
    edits: [["line = undefined;", 'line = index < pieces.length - 1 ? undefined : "";']],
    caughtBy: "a long line is refused only once, and skipped up to its newline",
    says: "You yield TOO_LONG again for more of the same line",
  },
  {
    name: "ends when a line grows too long",
    edits: [["if (!packet) break;", "if (!packet || line === undefined) break;"]],
    caughtBy: "a long line is refused only once, and skipped up to its newline",
    says: "Your stream ends when a line grows too long",
  },
  {
    name: "yields the end of a long line",
    edits: [
      [
        "if (line === undefined) continue;",
        "if (line === undefined) { if (index < pieces.length - 1) line = piece; continue; }",
      ],
    ],
    caughtBy: "a long line is refused only once, and skipped up to its newline",
    says: "You yield the rest of a long line",
  },
  {
    name: "skips the whole packet that ends a long line",
    edits: [
      [
        "      for (const [index",
        '      if (line === undefined && pieces.length > 1) { line = ""; continue; }\n      for (const [index',
      ],
    ],
    caughtBy: "a long line is refused only once, and skipped up to its newline",
    says: "The line after the long one is lost",
  },
  {
    name: "refuses again at the end",
    edits: [
      [
        "if (line && withoutReturn(line)) yield* coYield(withoutReturn(line));",
        "if (line === undefined) yield* coYield(TOO_LONG); if (line && withoutReturn(line)) yield* coYield(withoutReturn(line));",
      ],
    ],
    caughtBy: "a long line is refused only once, and skipped up to its newline",
    says: "When the input ends in the middle of",
  },
  {
    name: "does not decode what it skips",
    edits: [
      [
        "      const pieces",
        '      if (line === undefined && packet?.includes(10)) { line = decoder.decode(packet.subarray(packet.indexOf(10) + 1), { stream: true }); const [done, ...rest] = line.split("\\n"); if (rest.length) { yield* coYield(done); line = ""; } continue; }\n      const pieces',
      ],
    ],
    caughtBy: "a long line is refused only once, and skipped up to its newline",
    says: "While you skip, the decoder misses some bytes",
  },
  {
    name: "does not check what the decoder had left",
    edits: [["withoutReturn(line).length > limit", "packet && withoutReturn(line).length > limit"]],
    caughtBy: "a long line is refused only once, and skipped up to its newline",
    says: "The decoder's last character takes the line over",
  },
  {
    name: "refuses a long line, and goes on collecting it",
    edits: [
      ['let line: string | undefined = "";', 'let line = "";\n    let isRefused = false;'],
      [
        "if (line !== undefined) yield* coYield(withoutReturn(line));",
        "if (!isRefused) yield* coYield(withoutReturn(line));\n          isRefused = false;",
      ],
      ["if (line && withoutReturn(line))", "if (!isRefused && withoutReturn(line))"],
      ["line = undefined;", "isRefused = true;"],
      ["withoutReturn(line).length > limit", "withoutReturn(line).length > limit && !isRefused"],
    ],
    caughtBy: "the rest of a long line is not kept",
    says: "While you skip, you still add each packet",
  },
  {
    name: "keeps the skipped pieces in a list",
    cause: "refuses a long line, and goes on collecting it",
    edits: [
      [
        "if (line === undefined) continue;",
        "if (line === undefined) { skipped.push(piece); continue; }",
      ],
      ["    for (;;) {", "    const skipped = [];\n    for (;;) {"],
    ],
    caughtBy: "the rest of a long line is not kept",
    says: "While you skip, you still add each packet",
  },
  {
    name: "shares one decoder",
    edits: [
      ["    const decoder = new TextDecoder();\n", ""],
      ["export const linesOf", "const decoder = new TextDecoder();\nexport const linesOf"],
    ],
    caughtBy: "two streams never share half a character",
    says: "Every stream uses one TextDecoder",
  },
  {
    name: "shares the line so far",
    edits: [
      ['    let line: string | undefined = "";\n', ""],
      ["export const linesOf", 'let line: string | undefined = "";\nexport const linesOf'],
    ],
    caughtBy: "two streams never share a line",
    says: "The line so far is kept outside the body",
  },
  {
    name: "does not await the read",
    edits: [["yield* coAwait(read())", "read()"]],
    caughtBy: "a line ends at a newline, and is yielded at once",
    says: "You give the decoder something other than bytes",
  },
  {
    name: "drops a last line of white space",
    edits: [["if (line && withoutReturn(line))", "if (line?.trim())"]],
    caughtBy: "white space is text like any other",
    says: "as trim() does",
  },
  {
    name: "takes an error for the end",
    edits: [
      [
        "const packet = yield* coAwait(read());",
        "let packet;\n      try { packet = yield* coAwait(read()); } catch {}",
      ],
    ],
    caughtBy: "an error from read is not the end of the text",
    says: "You catch the error from read()",
  },
  {
    name: "refuses only the first long line",
    edits: [
      [
        "yield* coYield(TOO_LONG);",
        "if (!hasRefused) yield* coYield(TOO_LONG);\n          hasRefused = true;",
      ],
      ["    for (;;) {", "    let hasRefused = false;\n    for (;;) {"],
    ],
    caughtBy: "every long line has its own refusal",
    says: "A long line that follows another",
  },
];
