const alwaysResumes = [
  ["    let isWaiting = false;\n", ""],
  ["if (isWaiting) handle.resume();", "handle.resume();"],
];
const answer = "isWaiting = this.#translation === undefined;\n    return isWaiting;";

export default [
  {
    name: "both resumes and returns false",
    edits: [...alwaysResumes, [answer, "return this.#translation === undefined;"]],
    caughtBy: "prints each translation once, whichever words are cached",
  },
  {
    name: "drops the fast path, and resumes from inside every cached lookup",
    edits: [...alwaysResumes, [answer, "return true;"]],
    caughtBy: "a long run of cached words does not grow the stack",
    says: "A cached reply carries on by an inline resume",
  },
  {
    name: "never resumes",
    edits: [["if (isWaiting) handle.resume();", ""]],
    caughtBy: "waits for each word that is not cached",
    says: "The reply came after the coroutine had suspended, and nothing resumed it",
  },
  {
    name: "takes an empty translation for none",
    edits: [["this.#translation === undefined;", "!this.#translation;"]],
    caughtBy: "a translation may be empty",
    says: 'Your awaiter takes the translation "" for no reply',
  },
  {
    name: "never waits",
    edits: [["return isWaiting;", "return false;"]],
    caughtBy: "waits for each word that is not cached",
    says: "The coroutine carried on before the reply came",
  },
  {
    name: "always waits",
    edits: [["return isWaiting;", "return true;"]],
    caughtBy: "prints each translation once, whichever words are cached",
    says: "The cached reply came during find",
  },
  {
    name: "resumes in a microtask",
    cause: "puts a resume off",
    edits: [
      ["if (isWaiting) handle.resume();", "queueMicrotask(() => handle.resume());"],
      ["return isWaiting;", "return true;"],
    ],
    caughtBy: "waits for each word that is not cached",
    says: "Your code puts the resume off until later",
  },
  {
    name: "asks in awaitReady as well",
    edits: [
      [
        "    return false;",
        "this.dictionary.find(this.word, (text) => { this.#translation = text; }); return this.#translation !== undefined;",
      ],
    ],
    caughtBy: "waits for each word that is not cached",
    says: "Your awaiter asks the dictionary twice for one word, and so gets two replies",
  },
  {
    name: "resumes before it stores the translation",
    edits: [
      [
        "this.#translation = translation;\n      if (isWaiting) handle.resume();",
        "if (isWaiting) handle.resume(); this.#translation = translation;",
      ],
    ],
    caughtBy: "waits for each word that is not cached",
    says: "The coroutine ran on before the translation was stored",
  },
  {
    name: "resumes unless it is done",
    edits: [["if (isWaiting) handle.resume();", "if (!handle.done()) handle.resume();"]],
    caughtBy: "prints each translation once, whichever words are cached",
    says: "asks the handle for its state",
  },
  {
    name: "catches the error from resume",
    edits: [["if (isWaiting) handle.resume();", "try { handle.resume(); } catch {}"]],
    caughtBy: "prints each translation once, whichever words are cached",
    says: "Catching the error leaves its cause",
  },
  {
    name: "resumes, and hands over to itself too",
    edits: [
      ["if (isWaiting) handle.resume();", "handle.resume();"],
      ["return isWaiting;", "return isWaiting ? true : handle;"],
    ],
    caughtBy: "prints each translation once, whichever words are cached",
    says: "Returning the coroutine's own handle runs it",
  },
  {
    name: "falls back on the word",
    edits: [
      ["if (isWaiting) handle.resume();", "handle.resume();"],
      ["return this.#translation;", "return this.#translation ?? this.word;"],
    ],
    caughtBy: "prints each translation once, whichever words are cached",
    says: "The undefined no longer shows",
  },
  {
    name: "shares the flag between lookups",
    edits: [
      ["    let isWaiting = false;", "    isWaiting = false;"],
      ["/** Awaits one", "let isWaiting;\n/** Awaits one"],
    ],
    caughtBy: "two translators may share a dictionary",
    says: "Some of your awaiter's state is shared",
  },
  {
    name: "wakes only for a translation that is not empty",
    edits: [["if (isWaiting) handle", "if (isWaiting && translation) handle"]],
    caughtBy: "a translation may be empty",
    says: 'unless it is ""',
  },
];
