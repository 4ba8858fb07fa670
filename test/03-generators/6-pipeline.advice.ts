import { explainStop } from "./protocol.advice.ts";
import { type Scene, timesOf } from "./scene.ts";

export const LAZY =
  "Each stage yields what the generator in its comment would, and reads no more of its source than that value needs.";
export const CLOSES =
  "A for…of that is left early closes its source, by any route. A source that has said done, or has thrown, is left alone.";

const END = "reads the end";
const isDigit = (character) => /^\d$/.test(character);
const readsIn = ({ effects }) =>
  effects.flatMap((effect) => effect.match(/^reads '(.*)'$/s)?.[1] ?? []);

function explainClosing({ method, expected, yours, earlier }: Scene, quirk) {
  const extra = timesOf(yours, "closes") - timesOf(expected, "closes");
  if (extra === 0) return undefined;
  const diagnose = () => {
    if (extra < 0)
      return method === "throw"
        ? "A throw signal leaves without closing the source. A for…of calls its return() for both kinds of stop."
        : "A return signal leaves without closing the source. This yield is inside the for…of, so call the source's return() first.";
    if (timesOf(yours, "closes") > 1) return "The source is closed twice in one call.";
    if (earlier.some((call) => timesOf(call, END)))
      return "It closes a source that said done in an earlier call. The last word is yielded after the loop, so a stop there has nothing to close.";
    if (!timesOf(yours, END))
      return "It closes the source although nothing has stopped it. Only a stop does that, not a yield.";
    return quirk === "then throws"
      ? "It closes a source that has just thrown. Unlike a finally, a for…of does not close then."
      : "It closes a source that has just said done. Unlike a finally, a for…of does not close at its normal end.";
  };
  return { rule: CLOSES, diagnosis: diagnose() };
}

/** What both stages owe their source. */
function explainLoop(scene: Scene, { quirk, text }) {
  const { method, expected, yours, earlier } = scene;
  if (timesOf(yours, "throws into"))
    return {
      rule: CLOSES,
      diagnosis:
        "It forwards the throw to its source, as yield* would. A for…of only ever calls return(), and then throws the error itself.",
    };
  if (yours.kind === "crashes") {
    const { message } = yours.value;
    return (
      /return is not a function/.test(message) &&
      "This source has no return method. Call it only if it is there, with ?.()."
    );
  }
  if (method !== "next" && (timesOf(yours, "reads") || yours.kind === "yields"))
    return "After a stop it carries on, reading or yielding. At this yield, the stop is treated as a plain next.";
  if ([...earlier, yours].reduce((ends, call) => ends + timesOf(call, END), 0) > 1)
    return "It reads a source that has already said done. After that answer, no call should read it again.";
  const closing = explainClosing(scene, quirk);
  if (closing) return closing;
  if (method !== "next") return explainStop(scene);
  if (expected.kind === "throws")
    return "The source's error does not reach the caller. It should pass straight through.";
  if (quirk === "then returns 'z'")
    return yours.kind === "done" && yours.value === "z"
      ? "The source's last result is passed on, with its value. The body returns nothing, so end with ENDED."
      : "The value that comes with done: true is taken for a character. Look at `done`, not at `value`, to find the end.";
  if (yours.value?.done !== undefined || `${yours.value}`.includes("[object"))
    return "It uses the source's whole result as the character. That is a { value, done }.";
  if (
    earlier.length === 0 &&
    timesOf(yours, END) &&
    !timesOf(expected, END) &&
    text.length > 2 &&
    yours.value === expected.value
  )
    return "It reads the whole source for its first value. The call should end as soon as there is something to yield.";
  if (yours.kind === "done" && expected.kind === "yields" && yours.value === expected.value)
    return "A value is reported with done: true, so a loop would never see it. Even the last one is a yield.";
  return undefined;
}

function explainDecoder({ expected, yours, earlier }: Scene, slips) {
  const [wanted, read] = [readsIn(expected), readsIn(yours)];
  const isInRun = expected.effects.length === 0;
  if (yours.kind === "yields" && yours.value === undefined && timesOf(yours, END))
    return "The source ends, and it yields undefined. One of its reads takes a result that is `done` for a character.";
  if (isInRun) {
    if (yours.effects.length === 0)
      return (
        yours.kind === "yields" &&
        "It repeats the wrong thing. Every copy is the character that followed the count."
      );
    const hasRepeated = earlier.at(-1).effects.length === 0;
    return hasRepeated
      ? "A run is a copy short. A count of n gives n copies in all."
      : // With two fields that change, the frame has room for a run, and a local may well be right.
        (slips.fieldsChanged() < 2 && slips.changedLocal()) ||
          "It reads on after one copy of a run. The copies that are left should come before any more reading.";
  }
  if (yours.effects.length === 0 && yours.kind === "yields")
    return "A character is yielded too often. A count of n gives n copies in all, and a character with no count gives one.";
  if (read.length < wanted.length) {
    const last = read.at(-1);
    if (read.at(-2) === "0" && yours.value === last)
      return "A count of 0 still yields its character. It should yield nothing, and go on reading.";
    if (read.includes("0"))
      return "The call stops at a count of 0. That is a count like any other: it uses up the next character, and reading goes on.";
    return (
      isDigit(last) &&
      "The call ends at a count. A count yields nothing, so go on to read the character that it applies to."
    );
  }
  if (read.length > wanted.length || timesOf(yours, END) > timesOf(expected, END)) {
    if (yours.value === expected.value)
      return "It reads a character ahead. Read only when there is nothing left to yield.";
    if (isDigit(expected.value))
      return "A digit after a count is taken for another count. It is the character to repeat: a count is one digit.";
    if (expected.value === " ")
      return 'A space is not yielded. Only "0" to "9" are counts, as isDigit says, though Number(" ") is 0.';
    if (wanted[0] === "0")
      return "A count of 0 swallows more than its own character. A count is used up by the one character after it.";
    return (
      !isDigit(wanted[0]) &&
      "A character is read and never yielded. With no count before it, it is yielded once."
    );
  }
  if (expected.kind === "done" && yours.kind === "yields")
    return "The source has ended, and it still yields. Once it says done, there is nothing more to give, even after a count.";
  return (
    yours.kind === "yields" &&
    `${yours.value}`.length > 1 &&
    "A whole run is yielded as one string. Each copy is a yield of its own."
  );
}

function explainSplitter({ expected, yours, earlier }: Scene) {
  if (yours.value === "")
    return "It yields an empty word. A space, or the end, finishes a word only if that has something in it.";
  if (yours.kind === "done" && expected.kind === "yields")
    return timesOf(yours, END)
      ? timesOf(expected, END) > 0 &&
          "The last word is dropped. When the source ends, a word that has been gathered is still yielded."
      : "It finishes at a space, though the source has not ended. With no word yet, skip the space and keep reading.";
  if (yours.kind !== "yields") return undefined;
  const previous = earlier.at(-1)?.value;
  if (previous && yours.value === `${previous}${expected.value ?? ""}`)
    return "The word before is still there. It has to be emptied once it has been yielded.";
  if (yours.value === expected.value)
    return "It reads on past the space that ends the word. Yield the word as soon as that space is read.";
  if (`${yours.value}`.includes(" "))
    return "A space ends up in a word. Spaces only separate words.";
  if (readsIn(yours).at(-1) === "\t")
    return 'It splits at a tab. Only a space, " ", separates words.';
  return (
    yours.value?.length === 1 &&
    "It yields a single character. A word is everything up to a space or the end."
  );
}

export function explainStage(scene: Scene, input, slips) {
  const found = explainLoop(scene, input);
  if (found !== undefined || scene.yours.kind === "runs away") return found;
  return input.stages[0] === "Decoder" ? explainDecoder(scene, slips) : explainSplitter(scene);
}
