import fc from "fast-check";
import { test } from "vitest";
import * as reference from "../../solutions/09-awaiters/5-translator.ts";
import { underRule } from "../support/advice.ts";
import { expectEvents, said } from "../support/cpp/events.ts";
import { nesting, watchFrames } from "../support/cpp/monitor.ts";
import { cppOutcome } from "../support/cpp/undefined.ts";
import { expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { findAll } from "../support/rules.ts";
import { phrase, show, Threw } from "../support/steps.ts";
import { BasicFrame } from "../../chapters/09-awaiters/2-handle.ts";
import * as yours from "../../chapters/09-awaiters/5-translator.ts";
import syntax from "../../chapters/09-awaiters/5-translator.ts?syntax";

watchFrames(BasicFrame);

const LATE_REPLY = "For a word that is not cached, the coroutine waits, and the reply resumes it.";
const ONCE = "A coroutine carries on from each await exactly once, when its result is there.";

const FRENCH = { cat: "chat", dog: "chien", sun: "soleil", um: "", er: "" };
const isCached = (word) => word === "cat" || word === "um";
const translate = (word) => FRENCH[word];

function run({ Translator }, words) {
  const events = [];
  const replies = [];
  const find = (word, reply) => {
    events.push(phrase(`find("${word}")`));
    if (isCached(word)) reply(translate(word));
    else replies.push(() => reply(translate(word)));
  };
  const print = (text) => events.push(phrase(`print(${show(text)})`));
  const translator = new Translator({ find }, words, print);
  const ending = cppOutcome(() => {
    translator.resume();
    for (const reply of replies) {
      events.push(phrase("the server replies"));
      reply();
    }
  });
  return [...events, ending instanceof Threw ? ending : phrase(`it is ${translator.status}`)];
}

/** The oracle: the loop, with no coroutine. */
const plainLoop = (words) =>
  words
    .flatMap((word) => [
      `find("${word}")`,
      ...(isCached(word) ? [] : ["the server replies"]),
      `print(${show(translate(word))})`,
    ])
    .concat("it is done")
    .map(phrase);

const given = (words) => `${JSON.stringify(words)}, where only "cat" and "um" are cached`;
const expectWords = (words) =>
  expectEvents(run(yours, words), plainLoop(words), { given: given(words), explain: explainFix });

const has = (matches) => findAll(syntax, matches).length > 0;
const asksStatus = ({ property }) => ["status", "done"].includes(property?.name);
const returnsHandle = ({ type, argument }) =>
  type === "ReturnStatement" &&
  [argument, argument?.consequent, argument?.alternate].some((node) => node?.name === "handle");

/** Running on after a cached word is the fault being hunted, so only a fix for it is explained. */
function explainRunningOn(yours) {
  if (has(asksStatus)) {
    return "Your fix asks the handle for its state, which cannot tell a cached reply from a late one. The coroutine is suspended before awaitSuspend is even called.";
  }
  if (has(({ type }) => type === "CatchClause")) {
    return "Catching the error leaves its cause, and in C++ there would be nothing to catch. The coroutine has already gone wrong by the time that it is thrown.";
  }
  if (has(returnsHandle)) {
    return "Returning the coroutine's own handle runs it, just as returning false does. If the cached reply has resumed it too, it carries on twice from one await.";
  }
  return (
    yours !== "print(undefined)" &&
    "The undefined no longer shows, but it was only a symptom. After a cached word, the coroutine still goes past its next await before that reply has come."
  );
}

/** What a wrong fix does that the translator did not do to begin with. */
function explainFix({ expected, yours, previous, before, crash }) {
  if (yours === previous && yours.startsWith("find")) {
    return "Your awaiter asks the dictionary twice for one word, and so gets two replies.";
  }
  const isEarly = expected === "the server replies" && yours.startsWith("print");
  if (before[0] === 'find("cat")' && (isEarly || crash.includes("has finished"))) {
    return explainRunningOn(yours);
  }
  if (isEarly) {
    return "The coroutine carried on before the reply came. Your awaiter let it go on with no translation yet.";
  }
  if (previous === "the server replies" && yours === "it is suspended") {
    return before.at(-2) === 'find("er")'
      ? 'A late reply resumes the coroutine, unless it is "". Resume it whatever the translation is.'
      : "The reply came after the coroutine had suspended, and nothing resumed it. A late reply still has to.";
  }
  if (expected.startsWith("print") && yours.startsWith("print")) {
    return "The coroutine ran on before the translation was stored. Store it first.";
  }
  const isStuck = previous.startsWith("find") && expected.startsWith("print");
  if (!isStuck || yours.startsWith("print") || crash) return false;
  return previous === 'find("um")'
    ? 'Your awaiter takes the translation "" for no reply, and waits for one that has come. An empty string is falsy, but it is a reply all the same.'
    : "The cached reply came during find, yet the coroutine stays suspended with nobody to resume it. That case has to carry on.";
}

test("waits for each word that is not cached", () => {
  underRule(LATE_REPLY);
  expectWords(["dog", "sun"]);
});

test("prints each translation once, whichever words are cached", () => {
  underRule(ONCE);
  for (const words of [["cat", "dog"], ["cat"], ["dog", "cat", "sun"]]) expectWords(words);
});

test("a translation may be empty", () => {
  underRule("The dictionary replies once to each request, with any string.");
  expectWords(["um", "dog"]);
  expectWords(["er", "dog"]);
});

test("two translators may share a dictionary", () => {
  underRule(LATE_REPLY);
  for (const moment of ["after", "during"]) {
    const events = said((say) => {
      let replyToDog;
      const find = (word, reply) => {
        if (word === "dog") replyToDog = () => reply("chien");
        else {
          if (moment === "during") replyToDog();
          reply("chat");
        }
      };
      for (const word of ["dog", "cat"]) {
        new yours.Translator({ find }, [word], (text) => say(`print(${show(text)})`)).resume();
      }
      if (moment === "after") replyToDog();
    });
    const prints = ["print('chat')", "print('chien')"];
    expectEvents(events, moment === "after" ? prints : prints.reverse(), {
      given: `one translator that waits for "dog", whose reply comes ${moment} another's find("cat")`,
      explain: ({ crash }) =>
        !crash &&
        "Each translator works alone, but one's lookup disturbs the other's. Some of your awaiter's state is shared: keep it in each Lookup.",
    });
  }
});

test("a long run of cached words does not grow the stack", () => {
  underRule("Any number of cached words in a row must leave the stack as it was.");
  const dictionary = { find: (word, reply) => reply(word) };
  const depthsFor = (count) => {
    const depths = [];
    new yours.Translator(dictionary, Array(count).fill("cat"), () =>
      depths.push(nesting()),
    ).resume();
    return depths;
  };
  const depths = depthsFor(4);
  insist(
    depths[3] <= depths[0],
    `Four cached words were printed ${depths.join(", ")} resumes deep.`,
    {
      diagnosis:
        "A cached reply carries on by an inline resume, and none of those calls return until the run ends. Returning false carries on with no call.",
    },
  );
  expectSame(depthsFor(20_000).length, 20_000, { given: "the number of words printed" });
});

test("any text is translated as by a plain loop", () =>
  agree({
    inputs: fc.array(fc.constantFrom("cat", "dog", "um"), { maxLength: 5 }),
    examples: [["um", "dog"]],
    runs: 25,
    given,
    rule: ONCE,
    yours: (words) => run(yours, words),
    reference: (words) => run(reference, words),
    oracle: plainLoop,
  }));
