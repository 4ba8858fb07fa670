// A table of values is keyed by all that a stage yields, with commas between. A table of times is
// keyed by a piece of the first line that differs.

const REPEATS_PREVIOUS = "You repeat the character before the digit. It is the one after it.";
const KEEPS_WORD = "The word is not emptied after it is yielded, so the next is added to it.";
const KEEPS_SPACE = "You add the space to a word. It only parts them.";

export function whyNotText(values: any[]): string | false {
  if (values.some((value) => value?.done !== undefined))
    return "You yield the whole { done, value } that a pull gives. Take its value.";
  if (values.some(Array.isArray))
    return "You yield an array. Each value is one string, so join it.";
  if (values.length > 0 && values.every((value) => value === undefined))
    return "You never get at a pull's value. next() only makes an awaiter: yield* coAwait(source.next()) gives { done, value }.";
  if (values.includes("😀"[0]))
    return 'You cut a character in half, as split("") or an index does to an emoji. Yield the very value that you pulled.';
  return (
    values.some((value) => `${value}`.includes("undefined")) &&
    "You use the value of a pull that was done, which is undefined. Look at done after every pull."
  );
}

export const PLAIN_TEXT = {
  "(none)": "Nothing is yielded for a character that has no digit before it. It comes out once.",
  a: "Your body ends after one character. It must loop until the source is done.",
  "a, ":
    "You pull twice for each character, and lose every other one. Pull again only after a digit.",
  "a,b": "You take a space for a digit, as Number and isNaN do. Use isDigit.",
  "a,b,c": "You drop spaces. decode passes them on, for split to use.",
  "ab c": "You gather the whole text and yield it at once. Yield each character as it comes.",
};

export const RUNS = {
  "a,bbb,c": "You yield a run as one string. Yield the character once for each time.",
  "a,b,b,c": "Your loop yields one copy too few. The digit is the whole count.",
  "a,b,b,b,b,c":
    "You yield one copy too many. The digit is the whole count, so the character is not passed on again afterwards.",
  "a,b,b,b,c,c,c": "The count stays in force after its character. Forget it once it has been used.",
  "a,b,c": "You drop the digit and never use it. Keep it for the next character.",
  "a,3,b,b,b,c": "You yield the digit too. It is only a count.",
  "a,a,a,b,c": REPEATS_PREVIOUS,
  "a,a,a,a,b,c": REPEATS_PREVIOUS,
};

export const NINE = {
  "9,a": "You do not take 9 for a digit. It is one, and isDigit says so.",
};

export const ZERO = {
  "a,b":
    "You take a count of 0 for no count, as || and if (count) do. It means that the character comes out no times.",
  "0,a,b": "You do not take 0 for a digit. It is one, and isDigit says so.",
};

export const TWO_DIGITS = {
  "a,a,a":
    "You take the second digit for a new count. While a count is waiting, whatever comes is its character.",
  [Array(12).fill("a").join()]:
    "You read two digits as one number. A count is one digit, and whatever comes next is its character.",
};

export const COUNT_OF_ONE = {
  "a,a, , ":
    "You take a count of 1 for no count, so the digit after it starts a new one. Keep no count apart from 1.",
};

export const DECODE_TIMES = {
  "5 ms: a": "You read the whole source before you yield anything. Yield from inside the loop.",
  ms: "You pull the next character before you yield this one. Yield first.",
};

export const TWO_WORDS = {
  "(none)": "No word is ever yielded. A space shows that the word so far is whole.",
  ab: "Your body ends after one word. It must loop until the source is done.",
  "ab,abcd": KEEPS_WORD,
  "ab,abcd,abcd": KEEPS_WORD,
  "ab ,cd ": KEEPS_SPACE,
  "ab, cd": KEEPS_SPACE,
  "ab, cd, ": KEEPS_SPACE,
  "ab,cd,":
    "At the end of the source you yield the word in hand, even if it is empty. Check first.",
};

export const SPARE_SPACES = {
  ",a,,b": "Every space makes you yield, even when there is no word in hand. Check first.",
  " a, b": "A space that has no word before it is added to the next word. It belongs to none.",
};

export const LAST_WORD = {
  a: "When the source ends, you return with a word still in hand. Yield it first.",
};

export const TAB = {
  "a,b,0": 'You take any white space for a space. Compare with " ".',
};

export const NEWLINE = {
  "a,b": 'You take a newline for a space. Compare with " ".',
};

const TRIMS = 'You trim a word, or test it trimmed. A tab is part of a word, and only "" is empty.';

export const TRIMMED = {
  "a,\ta\t": TRIMS,
  "a,a": TRIMS,
  "\ta\t,a": TRIMS,
  "": TRIMS,
  "(none)": TRIMS,
};

export const SPLIT_TIMES = {
  "6 ms: ab": "You read the whole source before you yield a word. Yield from inside the loop.",
  "ms: ab":
    "You read on past the space before you yield the word. The first space shows that it is whole.",
};
