import { taughtIn } from "../support/advice.ts";
import type { RawErrors } from "../support/runtime/body-slips.ts";
import { type Causes, STUCK } from "../support/runtime/scene.ts";

export const RULES = {
  reply:
    'A reply is "OK", then a space and a word for each of the line\'s decoded words, then "\\n".',
  streams: "The words of a reply come from 16.4's streams.",
  refusal: "The reply to TOO_LONG is REFUSAL.",
  session:
    "A session writes the reply to each line, of up to MAX_LINE, before it asks for the next. It ends when the lines run out.",
  patience:
    "A session ends without an error when one line, or one write, takes more than patience milliseconds.",
  errors:
    "A session ends without an error when the client is Disconnected. Any other error is let through.",
  serve: "serve gives every client a session, all at once, until the signal is aborted.",
  stop: "When the signal is aborted, serve cancels the sessions, and ends without an error.",
  owned:
    "A frame owns the connection that is its parameter, and closes it even if its task is cancelled before it has started.",
  fault: "If a session fails, so does serve.",
};

export const RAW_ERRORS: RawErrors = [
  [
    /of undefined \(reading '#(packets|client)'\)/,
    {
      diagnosis:
        "You pass a method of the connection by itself, so it is called with no this. Wrap it: () => connection.read().",
    },
  ],
  [
    /^read is not a function/,
    {
      rule: taughtIn("16.5", "linesOf takes a function, which it calls for each packet."),
      diagnosis:
        "You give linesOf one read, or the connection. It needs a function that makes a new read each time.",
    },
  ],
  [
    /^connection\.read is not a function/,
    {
      diagnosis:
        "You give session the awaiter that accept() returns. Await that, to get the connection.",
    },
  ],
  [
    /^text is not iterable/,
    {
      rule: RULES.refusal,
      diagnosis:
        "You put something that is not text through the pipeline. Only a line that is a string can go through it.",
    },
  ],
  [
    /^(source\.next is not a function|\S+ is not iterable)/,
    {
      diagnosis:
        "A string and a stream are mixed up here. charactersOf makes a stream of a line, and you pull from a stream by awaiting its next().",
    },
  ],
  [
    /^Frames were left behind.*(charactersOf|decode|split) /,
    {
      diagnosis:
        "replyTo leaves stages of its pipeline undestroyed, and even one that has ended has a frame. The last stage, when it is destroyed, takes the rest with it.",
    },
  ],
  [
    /^Frames were left behind.*linesOf /,
    {
      diagnosis:
        "session does not destroy its stream of lines on every way out. Even a stream that has ended has a frame.",
    },
  ],
];

const NO_OK = 'The reply does not begin with "OK".';
const SPACING = "The words are decoded, but what stands around them is wrong.";

export const REPLY: Causes = {
  "'OK hello boo'": "The reply has no newline at its end.",
  "'OK hello\\n'": "You pull only one word. Loop until the stream is done.",
  he2lo: "The words are not decoded. What reaches the reply has not been through decode.",
  "h e l": "You reply with characters. Put them through split, after decode.",
  "boo undefined":
    "You add the value of the pull that was done, which is undefined. Look at done first.",
  "[object": "You add the whole { done, value } that a pull gives. Take its value.",
  "'undefined": false,
  " undefined": "What you add for each word is undefined. The word is the value of the pull.",
  undefined: "replyTo gives nothing. The reply never reaches its coReturn.",
  "' hello": NO_OK,
  "'hello": NO_OK,
  hello: SPACING,
};

export const EMPTY_REPLY: Causes = {
  "'OK \\n'":
    'You always put a space after "OK". The space belongs to each word, so with no words there is none.',
};

export const ONE_LINE: Causes = {
  "gets a Task":
    "You write the task that replyTo returns. The text is what awaiting that task gives.",
  "\\n\\n": "The reply ends in two newlines. The one that replyTo adds is all that it should have.",
  'gets "2a': "You write the line itself. Write what replyTo gives for it.",
  "1 ms: a is closed": "Your session ends after one line. It must loop until the lines are done.",
};

export const TWO_LINES: Causes = {
  'gets "OK c':
    "The start of the second line is lost. It came in the same packet as the first, and only the stream of lines that read that packet has it.",
};

/** The replies were to a line of just the limit, one that is over it, and a short one. */
export function whyNotRefused(index: number, replies: unknown[]): string | false {
  if (index === 0 || replies[1] === "OK")
    return "You hold lines to some other limit. The limit is exactly MAX_LINE.";
  if (index === 1)
    return "You skip a long line, or end, with no reply. replyTo has one for TOO_LONG too.";
  return replies.length === 2 && "Your session ends after a refusal. The client may carry on.";
}

export const SILENT: Causes = {
  "a gets":
    "You write to a client that has sent no line. A session writes only replies, and when its patience runs out it just ends.",
  [STUCK]: "Nothing limits the wait for a line. No withTimeout is round the pull.",
  "throws TimedOut":
    "The timeout comes out of the session, and would fail the whole server. A TimedOut should only end the session.",
  "is closed":
    "The client is dropped at the wrong time. Give withTimeout just the patience, which is in milliseconds.",
};

export const DRIBBLE: Causes = {
  "110 ms":
    "You time each read, so a client can hold a session for ever by sending a byte now and then. Time the pull of the whole line.",
};

export const STEADY: Causes = {
  "is closed":
    "One timeout covers more than one wait. Each line, and each write, needs a withTimeout of its own.",
};

export const DEAF: Causes = {
  "a gets":
    "Nothing limits the wait for a write, and a client that never reads would hold its session for ever. Put the write under withTimeout too.",
  "throws TimedOut":
    "A write's timeout comes out of the session. The try that catches TimedOut must be round the write too.",
  "105 ms":
    "After a write has timed out, you go on to the next line. Catch outside the loop, so that the session ends.",
};

export const RESET: Causes = {
  "throws Disconnected":
    "Disconnected comes out of the session, and would fail the whole server. Here too, it should only end the session.",
};

export const BUG: Causes = {
  "result: undefined":
    "You catch every error, and so hide faults in the server. Rethrow any that is not Disconnected or TimedOut.",
};

export const CROWD: Causes = {
  "50 ms: b gets":
    "b had to wait until a's session was over. Your accepting stops for as long as a session runs.",
  "(nothing more)": "A client was never served. No session ran for it.",
};

export const STOP: Causes = {
  [STUCK]:
    "The signal does not stop the server. A task that waits in accept() cannot look at it, so race the whole scope against untilAborted.",
  "9 ms: the result: throws":
    "The abort comes out of serve as an error, as it does from cancellable. Race against untilAborted, which only ends.",
  "50 ms": "You stop accepting, and then wait for the sessions. The abort has to cancel them too.",
};

export const EARLY_STOP: Causes = {
  "result: throws":
    "You throw when the signal is aborted at the start. That is an ordinary end too, and the race against untilAborted sees to it.",
};

export const FAULT: Causes = {
  "result: undefined":
    "A session's failure never comes out of serve, which ends as if all were well.",
};

/** The diagnoses that one observation each is enough for, by the mistake behind it. */
export const WHY = {
  decodesWithRegularExpression:
    "You work the words out some other way. Join up charactersOf, decode and split.",
  trims:
    "A tab is lost from the line, a word or the reply, as by trim(). Only spaces part words, and split sees to those.",
  changesWords: "You change a word, or leave one out. The reply has each just as split yields it.",
  touchesSpaces:
    "You cut the line at its spaces, or tidy them, before it is decoded. A space may follow a count, so decode needs the whole line.",
  sessionChangesLine:
    "Your session changes the line or its reply, as trim() does. Pass each on just as you get it.",
  addsNewlineToRefusal: "You add to REFUSAL, which is a whole reply already, newline and all.",
  doesNotAwaitWrite:
    "Nothing was written. write() only makes an awaiter, and taskOf and withTimeout only make tasks: nothing happens until you await them.",
  passesOverEmptyLine:
    'You skip an empty line, or take it for the end. "" is a line like any other, and only done ends them.',
  neverWrites:
    "Your session ended before it called write(). It leaves its loop too soon, or a catch hides an error on the way.",
  keepsConnectionInClosure:
    "A task of yours was to hand it to session, and was cancelled before it started. Pass the connection as an argument as soon as you have it.",
  givesSessionsAnotherPatience:
    "Its session has some other patience. Pass on the one that serve was given.",
};
