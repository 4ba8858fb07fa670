export default [
  {
    name: "yields from inside the comparator",
    edits: [
      [
        "    // A comparator must not yield, so fetch every score before sort is on the stack.\n    for (let at = 0; at < count; at++) scoreOf(players[at]);\n",
        "",
      ],
    ],
    caughtBy: "ranks two leagues",
    says: "returned to a TypeScript call",
  },
  {
    name: "blocks on the database",
    edits: [
      [
        "    // A comparator must not yield, so fetch every score before sort is on the stack.\n    for (let at = 0; at < count; at++) scoreOf(players[at]);\n",
        "",
      ],
      ["cache[player] = yield(player);", "cache[player] = database(player);"],
    ],
    caughtBy: "while one league waits for the database, the other goes on",
    says: "calls the database itself",
  },
  {
    name: "serves one league at a time",
    edits: [
      [
        "    // A comparator must not yield, so fetch every score before sort is on the stack.\n    for (let at = 0; at < count; at++) scoreOf(players[at]);\n",
        "",
      ],
      [
        "wanted[at] = resume(requests[at], at);",
        'wanted[at] = resume(requests[at], at);\nwhile (status(requests[at]) != "dead") wanted[at] = resume(requests[at], database(wanted[at]));',
      ],
    ],
    caughtBy: "while one league waits for the database, the other goes on",
    says: "to its end before",
  },
  {
    name: "lets one league sort at a time",
    edits: [
      [
        "    // A comparator must not yield, so fetch every score before sort is on the stack.\n    for (let at = 0; at < count; at++) scoreOf(players[at]);\n",
        "while (isSorting) yield(0);\nisSorting = 1;\n",
      ],
      ["sort(players, count, byScore);", "sort(players, count, byScore);\nisSorting = 0;"],
      ["let cache[10];", "let cache[10];\nlet isSorting = 0;"],
    ],
    caughtBy: "while one league waits for the database, the other goes on",
    says: "still one at a time",
  },
  {
    name: "fetches every score in main",
    edits: [
      [
        "    // A comparator must not yield, so fetch every score before sort is on the stack.\n    for (let at = 0; at < count; at++) scoreOf(players[at]);\n",
        "",
      ],
      [
        "let wanted[10];",
        "let wanted[10];\nfor (let at = 0; at < 10; at++) { cache[at] = database(at); isCached[at] = 1; }",
      ],
    ],
    caughtBy: "while one league waits for the database, the other goes on",
    says: "No request ever yields",
  },
  {
    name: "fetches by place, not by player",
    edits: [["scoreOf(players[at])", "scoreOf(at)"]],
    caughtBy: "ranks two leagues",
    says: "not a player's number",
  },
  {
    name: "fetches all but the last",
    edits: [
      ["at < count; at++) scoreOf(players[at]);", "at < count - 1; at++) scoreOf(players[at]);"],
    ],
    caughtBy: "ranks two leagues",
    says: "some scores early",
  },
  {
    name: "takes a score of 0 for none",
    edits: [["if (!isCached[player])", "if (!cache[player])"]],
    caughtBy: "ranks leagues with ties, shared players and scores of 0",
    says: "not found in the cache",
  },
  {
    name: "sorts by an empty cache",
    edits: [
      [
        "    // A comparator must not yield, so fetch every score before sort is on the stack.\n    for (let at = 0; at < count; at++) scoreOf(players[at]);\n",
        "",
      ],
      ["scoreOf(b) - scoreOf(a)", "cache[b] - cache[a]"],
    ],
    caughtBy: "ranks one league",
    says: "never asked about",
  },
  {
    name: "marks a score cached before it comes",
    edits: [
      ["      isCached[player] = 1;\n", ""],
      ["cache[player] = yield", "isCached[player] = 1; cache[player] = yield"],
    ],
    caughtBy: "ranks leagues with ties, shared players and scores of 0",
    says: "only once it has come",
  },
  {
    name: "drops the tie-break",
    edits: [[" || a - b", ""]],
    caughtBy: "ranks leagues with ties, shared players and scores of 0",
    says: "who tie",
  },
  {
    name: "sorts upwards",
    of: "answer",
    edits: [["> 0; j--", "< 0; j--"]],
    caughtBy: "ranks one league",
    says: "lowest score first",
  },
];
