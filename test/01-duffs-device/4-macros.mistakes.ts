export default [
  {
    name: "has no finished state",
    edits: [['"pc = -1; }"', '"}"']],
    caughtBy: "runs the code after the last YIELD only once",
    says: "so every later call runs the tail of the body again",
  },
  {
    name: "counts lines from 0",
    edits: [["line: index + 1", "line: index"]],
    caughtBy: "numbers each label by its line, from 1",
    says: "which already means “not started”",
  },
  {
    name: "saves its place after the return",
    edits: [["`pc = ${line}; return ${argument};", "`return ${argument}; pc = ${line};"]],
    caughtBy: "carries on after each YIELD",
    says: "YIELD sets pc after its return",
  },
  {
    name: "forgets the first label",
    edits: [["switch (pc) { case 0:", "switch (pc) {"]],
    caughtBy: "returns the value of a YIELD",
    says: "BEGIN has no `case 0:`",
  },
  {
    name: "declares pc in BEGIN",
    edits: [['"switch (pc)', '"let pc = 0; switch (pc)']],
    caughtBy: "carries on after each YIELD",
    says: "BEGIN declares a pc of its own",
  },
  {
    name: "closes the switch in BEGIN",
    edits: [['case 0:"', 'case 0: }"']],
    caughtBy: "returns the value of a YIELD",
    says: "BEGIN has to open the switch's brace and leave it open",
  },
  {
    name: "uses the yield keyword",
    edits: [["return ${argument}", "yield ${argument}"]],
    caughtBy: "returns the value of a YIELD",
    says: "YIELD uses the yield keyword",
  },
  {
    name: "quotes the argument",
    edits: [["return ${argument}", 'return "${argument}"']],
    caughtBy: "returns the value of a YIELD",
    says: "YIELD puts its argument in quotes",
  },
  {
    name: "writes a template in plain quotes",
    edits: [
      [
        "`pc = ${line}; return ${argument}; case ${line}:`",
        '"pc = ${line}; return ${argument}; case ${line}:"',
      ],
    ],
    caughtBy: "returns the value of a YIELD",
    says: "define's text has the word line or argument in it",
  },
  {
    name: "never saves its place",
    edits: [["`pc = ${line}; ", "`"]],
    caughtBy: "carries on after each YIELD",
    says: "so the next call cannot find its way back",
  },
  {
    name: "leaves no label",
    edits: [[" case ${line}:`", "`"]],
    caughtBy: "carries on after each YIELD",
    says: "so the next call has nowhere to jump to",
  },
  {
    name: "puts the label first",
    edits: [
      [
        "`pc = ${line}; return ${argument}; case ${line}:`",
        "`pc = ${line}; case ${line}: return ${argument};`",
      ],
    ],
    caughtBy: "carries on after each YIELD",
    says: "so resuming there returns the same value again",
  },
  {
    name: "wraps YIELD in braces",
    edits: [
      [
        "`pc = ${line}; return ${argument}; case ${line}:`",
        "`{ pc = ${line}; return ${argument}; case ${line}: }`",
      ],
    ],
    caughtBy: "returns the value of a YIELD",
    says: "JavaScript allows a case only directly inside its switch",
  },
  {
    name: "saves the next line",
    edits: [["`pc = ${line};", "`pc = ${line + 1};"]],
    caughtBy: "carries on after each YIELD",
    says: "define saves 42 and labels 41",
  },
  {
    name: "leaves out a semicolon",
    edits: [["${argument}; case", "${argument} case"]],
    caughtBy: "returns the value of a YIELD",
    says: "The macro's own semicolon is replaced along with it",
  },
  {
    name: "never closes the switch",
    edits: [['"pc = -1; }"', '"pc = -1;"']],
    caughtBy: "returns the value of a YIELD",
    says: "FINISH does not close exactly the braces that BEGIN opened",
  },
  {
    name: "rewinds at FINISH",
    edits: [["pc = -1", "pc = 0"]],
    caughtBy: "runs the code after the last YIELD only once",
    says: "which means “not started”",
  },
  {
    name: "finishes at FINISH's own line",
    edits: [['"pc = -1; }"', "`pc = ${line}; }`"]],
    caughtBy: "runs the code after the last YIELD only once",
    says: "FINISH takes its line number for the finished state",
  },
  {
    name: "expands only a whole line",
    edits: [["text.replace(MACRO,", "text.replace(new RegExp(`^${MACRO.source}$`),"]],
    caughtBy: "finds a macro wherever it stands in a line",
    says: "expand misses a macro that does not have its line to itself",
  },
  {
    name: "skips blank lines in counting",
    edits: [
      ["line: index + 1", 'line: source.split("\\n").slice(0, index + 1).filter(Boolean).length'],
    ],
    caughtBy: "numbers each label by its line, from 1",
    says: "expand tells define that the YIELDs are on lines 1",
  },
  {
    name: "drops the argument",
    edits: [["argument, line: index", 'argument: "", line: index']],
    caughtBy: "returns the value of a YIELD",
    says: "expand does not hand define the argument",
  },
  {
    name: "throws the replaced text away",
    edits: [
      [
        'return source.split("\\n").map(expandLine).join("\\n");',
        'source.split("\\n").forEach(expandLine);\nreturn source;',
      ],
    ],
    caughtBy: "returns the value of a YIELD",
    says: "expand returns the source unchanged",
  },
  {
    name: "joins without line breaks",
    edits: [['.join("\\n")', '.join("")']],
    caughtBy: "leaves source without macros alone",
    says: "expand loses line breaks",
  },
  {
    name: "finds a line by its text",
    edits: [["line: index + 1", 'line: source.split("\\n").indexOf(text) + 1']],
    caughtBy: "numbers each label by its line, from 1",
    says: "by searching for its text",
  },
  {
    name: "labels the top with default",
    edits: [['case 0:"', 'default:"']],
    caughtBy: "runs the code after the last YIELD only once",
    says: "also matches the finished state",
  },
  {
    name: "takes 999 for the finished state",
    edits: [["pc = -1;", "pc = 999;"]],
    caughtBy: "no line has the number of the finished state",
    says: "which is also the label of a YIELD",
  },
  {
    name: "finds macros inside longer names",
    edits: [["/\\b(BEGIN", "/(BEGIN"]],
    caughtBy: "leaves a name alone that only contains a macro's",
    says: "only looks like a macro",
  },
  {
    name: "trims the source",
    edits: [["source.split(", "source.trim().split("]],
    caughtBy: "leaves source without macros alone",
    says: "expand trims the source",
  },
  {
    name: "works the argument out twice",
    edits: [["pc = ${line}; return", "pc = ${line}; ${argument}; return"]],
    caughtBy: "works an argument out once, whatever its value",
    says: "more than once",
  },
  {
    name: "has two defaults",
    edits: [
      ["{ case 0:", "{ default:"],
      ['"pc = -1; }"', '"default: pc = -1; }"'],
    ],
    caughtBy: "returns the value of a YIELD",
    says: "a switch may have only one",
  },
];
