export default [
  {
    name: "loops over the source",
    edits: [
      [
        "let times: number | undefined;",
        "for (const character of source) yield* coYield(character);",
      ],
    ],
    caughtBy: "decode passes plain characters on",
    says: "You loop over the source with for…of, which cannot wait",
  },
  {
    name: "yields nothing without a count",
    edits: [["times ?? 1", "times ?? 0"]],
    caughtBy: "decode passes plain characters on",
    says: "Nothing is yielded for a character that has",
  },
  {
    name: "has no loop",
    edits: [["        times = undefined;", "return;"]],
    caughtBy: "decode passes plain characters on",
    says: "Your body ends after one character",
  },
  {
    name: "pulls twice for each character",
    edits: [["        times = undefined;", "yield* coAwait(source.next());"]],
    caughtBy: "decode passes plain characters on",
    says: "You pull twice for each character, and lose",
  },
  {
    name: "tests for a digit by isNaN",
    edits: [["isDigit(character)", "!Number.isNaN(Number(character))"]],
    caughtBy: "decode passes plain characters on",
    says: "You take a space for a digit, as",
  },
  {
    name: "drops spaces in decode",
    edits: [
      [
        "for (let left = times ?? 1; left > 0; left--) yield* coYield(character);",
        'if (character !== " ") for (let left = times ?? 1; left > 0; left--) yield* coYield(character);',
      ],
    ],
    caughtBy: "decode passes plain characters on",
    says: "You drop spaces",
  },
  {
    name: "yields the whole text",
    edits: [
      [
        "if (done) return;\n      if (times",
        "if (done) return yield* coYield(text);\n      if (times",
      ],
      [
        "for (let left = times ?? 1; left > 0; left--) yield* coYield(character);",
        "text += character.repeat(times ?? 1);",
      ],
      ["let times: number | undefined;", 'let times; let text = "";'],
    ],
    caughtBy: "decode passes plain characters on",
    says: "You gather the whole text and yield it at once",
  },
  {
    name: "yields the box",
    edits: [
      [
        "yield* coYield(character);\n        times",
        "yield* coYield({ done, value: character });\n        times",
      ],
    ],
    caughtBy: "decode passes plain characters on",
    says: "You yield the whole { done, value }",
  },
  {
    name: "never looks at done",
    edits: [["if (done) return;\n      if (times", "if (times"]],
    caughtBy: "decode passes plain characters on",
    says: "You use the value of a pull that",
  },
  {
    name: "yields a run as one string",
    edits: [
      [
        "for (let left = times ?? 1; left > 0; left--) yield* coYield(character);",
        "yield* coYield(character.repeat(times ?? 1));",
      ],
    ],
    caughtBy: "a digit repeats the character after it",
    says: "You yield a run as one string",
  },
  {
    name: "yields one too few",
    edits: [["times = Number(character);", "times = Number(character) - 1;"]],
    caughtBy: "a digit repeats the character after it",
    says: "Your loop yields one copy too few",
  },
  {
    name: "yields one too many",
    edits: [["times = Number(character);", "times = Number(character) + 1;"]],
    caughtBy: "a digit repeats the character after it",
    says: "You yield one copy too many",
  },
  {
    name: "keeps the count",
    edits: [["        times = undefined;", ""]],
    caughtBy: "a digit repeats the character after it",
    says: "The count stays in force after its character",
  },
  {
    name: "drops the count",
    edits: [["times = Number(character);", "times = 1;"]],
    caughtBy: "a digit repeats the character after it",
    says: "You drop the digit and never use it",
  },
  {
    name: "yields the digit too",
    edits: [
      [
        "if (times === undefined && isDigit(character)) times = Number(character);",
        "if (times === undefined && isDigit(character)) { times = Number(character); yield* coYield(character); }",
      ],
    ],
    caughtBy: "a digit repeats the character after it",
    says: "You yield the digit too",
  },
  {
    name: "repeats the character before",
    edits: [
      [
        "if (times === undefined && isDigit(character)) times = Number(character);",
        "if (isDigit(character)) for (let left = Number(character); left > 1; left--) yield* coYield(last);",
      ],
      ["        times = undefined;", "last = character;"],
      ["let times: number | undefined;", "let times, last;"],
    ],
    caughtBy: "a digit repeats the character after it",
    says: "You repeat the character before the digit",
  },
  {
    name: "takes a count of 0 for no count",
    edits: [["times ?? 1", "times || 1"]],
    caughtBy: "a count may be 0",
    says: "You take a count of 0 for no",
  },
  {
    name: "does not take 0 for a digit",
    edits: [["isDigit(character)", "Number(character)"]],
    caughtBy: "a count may be 0",
    says: "You do not take 0 for a digit",
  },
  {
    name: "takes every digit for a count",
    edits: [["times === undefined && ", ""]],
    caughtBy: "the character after a digit may be a digit, or a space",
    says: "You take the second digit for a new count",
  },
  {
    name: "reads counts of several digits",
    edits: [
      [
        "if (times === undefined && isDigit(character)) times = Number(character);",
        "if (isDigit(character)) times = (times ?? 0) * 10 + Number(character);",
      ],
    ],
    caughtBy: "the character after a digit may be a digit, or a space",
    says: "You read two digits as one number",
  },
  {
    name: "takes a count of 1 for no count",
    edits: [["times === undefined &&", "(times ?? 1) === 1 &&"]],
    caughtBy: "the character after a digit may be a digit, or a space",
    says: "You take a count of 1 for no",
  },
  {
    name: "yields a count that is left over",
    edits: [
      [
        "if (done) return;\n      if (times",
        "if (done && times) yield* coYield(`${times}`);\nif (done) return;\n      if (times",
      ],
    ],
    caughtBy: "a digit with nothing after it is dropped",
    says: "You yield a count that is left over",
  },
  {
    name: "decodes only at the end",
    edits: [
      [
        "if (done) return;\n      if (times",
        "if (done) { for (const one of all) yield* coYield(one); return; }\n      if (times",
      ],
      [
        "for (let left = times ?? 1; left > 0; left--) yield* coYield(character);",
        "all.push(...character.repeat(times ?? 1));",
      ],
      ["let times: number | undefined;", "let times; const all = [];"],
    ],
    caughtBy: "decode yields each character as soon as it can",
    says: "You read the whole source before you yield anything",
  },
  {
    name: "looks one character ahead",
    edits: [
      [
        "const { done, value: character } = yield* coAwait(source.next());\n      if (done) return;\n      if (times",
        "const { done, value: character } = ahead;\n if (done) return;\n ahead = yield* coAwait(source.next());\n if (times",
      ],
      ["let times: number | undefined;", "let times; let ahead = yield* coAwait(source.next());"],
    ],
    caughtBy: "decode yields each character as soon as it can",
    says: "You pull the next character before you yield this one",
  },
  {
    name: "never ends",
    edits: [["      }\n      if (done) return;", "      }"]],
    caughtBy: "split gathers characters into words",
    says: "Your loop does not stop when a pull is done",
  },
  {
    name: "never yields a word",
    edits: [["yield* coYield(word);", ""]],
    caughtBy: "split gathers characters into words",
    says: "No word is ever yielded",
  },
  {
    name: "returns the word",
    edits: [
      ["import { coAwait, coYield }", "import { coAwait, coReturn, coYield }"],
      ["yield* coYield(word);", "return yield* coReturn(word);"],
    ],
    caughtBy: "split gathers characters into words",
    says: "A stream's body returns a value",
  },
  {
    name: "ends after one word",
    edits: [["yield* coYield(word);", "return yield* coYield(word);"]],
    caughtBy: "split gathers characters into words",
    says: "Your body ends after one word",
  },
  {
    name: "keeps the word",
    edits: [['        word = "";\n', ""]],
    caughtBy: "split gathers characters into words",
    says: "The word is not emptied after it is",
  },
  {
    name: "yields the space with the word",
    edits: [["yield* coYield(word);", "yield* coYield(word + character);"]],
    caughtBy: "split gathers characters into words",
    says: "You add the space to a word",
  },
  {
    name: "yields an array",
    edits: [["yield* coYield(word);", "yield* coYield([...word]);"]],
    caughtBy: "split gathers characters into words",
    says: "You yield an array",
  },
  {
    name: "yields an empty last word",
    edits: [['word !== ""', 'word !== "" || done']],
    caughtBy: "split gathers characters into words",
    says: "At the end of the source you yield",
  },
  {
    name: "yields at every space",
    edits: [['word !== ""', 'word !== "" || !done']],
    caughtBy: "split never yields an empty word",
    says: "Every space makes you yield, even when there",
  },
  {
    name: "adds a spare space to a word",
    edits: [['character !== " ")', '(character !== " " || word === ""))']],
    caughtBy: "split never yields an empty word",
    says: "A space that has no word before it",
  },
  {
    name: "drops the last word",
    edits: [['if (!done && character !== " ")', 'if (done) return;\nif (character !== " ")']],
    caughtBy: "split yields a last word that no space follows",
    says: "When the source ends, you return with a",
  },
  {
    name: "parts words at any white space",
    edits: [['character !== " "', "character.trim()"]],
    caughtBy: "only a space parts words",
    says: "You take any white space for a space",
  },
  {
    name: "splits only at the end",
    edits: [
      ['character !== " ") word', "true) word"],
      ["yield* coYield(word);", 'for (const one of word.split(" ")) if (one) yield* coYield(one);'],
    ],
    caughtBy: "split yields each word as soon as it is whole",
    says: "You read the whole source before you yield a word",
  },
  {
    name: "yields a word when the next begins",
    edits: [
      [
        'if (!done && character !== " ") word += character;',
        'if (!done && character !== " ") { if (isWhole && word) { yield* coYield(`${word}`); word = ""; } isWhole = false; word += character; } else if (!done) isWhole = true;',
      ],
      ['let word = "";', 'let word = "", isWhole = false;'],
    ],
    caughtBy: "split yields each word as soon as it is whole",
    says: "You read on past the space before you",
  },
  {
    name: "keeps the count outside",
    edits: [
      ["    let times: number | undefined;\n", "times = undefined;"],
      ["export const decode", "let times;\n\nexport const decode"],
    ],
    caughtBy: "two pipelines never disturb each other",
    says: "The count or the word is kept outside",
  },
  {
    name: "catches the source's error",
    edits: [
      [
        'const { done, value: character } = yield* coAwait(source.next());\n      if (!done && character !== " ") word += character;',
        'let done = true, character;\n try { ({ done, value: character } = yield* coAwait(source.next())); } catch {}\nif (!done && character !== " ") word += character;',
      ],
    ],
    caughtBy: "an error from the source comes out of the pipeline",
    says: "A stage catches its source's error, so it",
  },
  {
    name: "cuts a run into halves of characters",
    edits: [
      [
        "for (let left = times ?? 1; left > 0; left--) yield* coYield(character);",
        'for (const half of character.repeat(times ?? 1).split("")) yield* coYield(half);',
      ],
    ],
    caughtBy: "a digit repeats the character after it",
    says: "You cut a character in half",
  },
  {
    name: "does not await the pull",
    edits: [
      [
        "const { done, value: character } = yield* coAwait(source.next());\n      if (done) return;",
        "const { done, value: character } = source.next();\n      if (done) return;",
      ],
    ],
    caughtBy: "decode passes plain characters on",
    says: "You never get at a pull's value",
  },
  {
    name: "tests the word trimmed",
    edits: [['else if (word !== "")', 'else if (word.trim() !== "")']],
    caughtBy: "only a space parts words",
    says: "You trim a word",
  },
  {
    name: "yields the word in hand after an error",
    edits: [
      [
        "const { done, value: character } = yield* coAwait(source.next());\n      if (!done",
        "let pulled;\n      try { pulled = yield* coAwait(source.next()); } catch (error) { if (word) yield* coYield(word); throw error; }\n      const { done, value: character } = pulled;\n      if (!done",
      ],
    ],
    caughtBy: "a word that an error cuts short is not yielded",
    says: "when the source throws",
  },
];
