export default [
  {
    name: "returns nothing at the end",
    edits: [["  return false;\n", ""]],
    caughtBy: "an assignment on the way makes that path safe",
    says: "not a boolean",
  },
  {
    name: "looks only at the readers",
    edits: [["const point of exposed", "const point of readers"]],
    caughtBy: "a reader that is reached from an entry needs a field",
    says: "just before the reader",
  },
  {
    name: "looks only one step back",
    edits: [
      [
        "const point of exposed",
        "const point of readers.flatMap(({ before }) => before).filter(({ assigns }) => assigns !== field)",
      ],
    ],
    caughtBy: "a reader that is reached from an entry needs a field",
    says: "one step back, but not three",
  },
  {
    name: "never stops at an assignment",
    edits: [["if (earlierPoint.assigns !== field) ", ""]],
    caughtBy: "an assignment on the way makes that path safe",
    says: "does not stop at the assignment",
  },
  {
    name: "stops at any assignment",
    edits: [["earlierPoint.assigns !== field", "!earlierPoint.assigns"]],
    caughtBy: "an assignment to another local does not stop the search",
    says: "You stop at any assignment",
  },
  {
    name: "lets a reader's own assignment count",
    edits: [["new Set(readers)", "new Set(readers.filter(({ assigns }) => assigns !== field))"]],
    caughtBy: "a statement reads before it assigns",
    says: "You stop at the reader",
  },
  {
    name: "answers at the first assignment",
    edits: [["exposed.add(earlierPoint);", "exposed.add(earlierPoint);\n      else return false;"]],
    caughtBy: "one path without an assignment is enough",
    says: "without trying the other",
  },
  {
    name: "tries only the first reader",
    edits: [["new Set(readers)", "new Set(readers.slice(0, 1))"]],
    caughtBy: "one reader is enough",
    says: "One reader is safe",
  },
  {
    name: "takes only the start for an entry",
    edits: [["if (point.isEntry)", "if (point.isEntry && point.before.length === 0)"]],
    caughtBy: "an entry is a point that says so",
    says: "on past an entry",
  },
  {
    name: "remembers points between calls",
    edits: [
      [
        "if (earlierPoint.assigns !== field) exposed.add(earlierPoint);",
        "if (earlierPoint.assigns !== field && !visited.has(earlierPoint)) exposed.add(earlierPoint);\n      visited.add(earlierPoint);",
      ],
      ["export const passes", "const visited = new Set();\nexport const passes"],
    ],
    caughtBy: "each question is answered afresh",
    says: "from an earlier call",
  },
  {
    name: "does not remember where it has been",
    edits: [
      ["new Set(readers)", "[...readers]"],
      ["exposed.add(", "exposed.push("],
    ],
    caughtBy: "the search ends, though the graph has cycles",
    says: "round the cycle for ever",
  },
  {
    name: "answers on meeting a point again",
    edits: [
      [
        "      if (earlierPoint.assigns",
        "      if (exposed.has(earlierPoint)) return false;\n      if (earlierPoint.assigns",
      ],
    ],
    caughtBy: "the search ends, though the graph has cycles",
    says: "for the second time",
  },
  {
    name: "recurses",
    edits: [
      [
        "  for (const point of exposed) {",
        "  const search = (at) => at.isEntry || at.before.some((one) => one.assigns !== field && !exposed.has(one) && exposed.add(one) && search(one));\n  if (readers) return readers.some(search);\n  for (const point of exposed) {",
      ],
    ],
    caughtBy: "a path may be longer than the stack is deep",
    says: "calls itself once for each point",
  },
];
