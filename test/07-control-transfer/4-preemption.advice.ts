export const RULES = {
  queue: "Threads take turns from the front of a queue. A new or interrupted one joins the back.",
  slice: "A turn lasts `slice` steps, unless the thread finishes sooner.",
  main: "main's call to run returns 0 when every thread has finished, and main is never interrupted.",
  intact:
    "An interrupt can come between any two instructions, and the thread must carry on as if it had not.",
  masked: "A thread is not interrupted between mask and unmask. Pairs of the two can nest.",
  unmask:
    "At the outermost unmask, the turn ends if the thread's time ran out meanwhile, and only then.",
};

export type Problem = [seen: string, rule: string, diagnosis?: string | false];

/** What has happened in the turn that is running. */
export interface Turn {
  readonly began: number;
  /** The `steps` of each call to setTimer in this turn, and whether the thread had masked by then. */
  readonly timers: { steps: number; isAfterMask: boolean }[];
  masks: number;
  hasMasked?: boolean;
  hasFired?: boolean;
  wasCleared?: boolean;
  /** What the thread has done since its timer went off, while it was masked. */
  sinceFiring?: "mask" | "unmask";
  hadInnerUnmask?: boolean;
}

/** The reader's code has just run, for this reason. */
export type Occasion = "spawn" | "run" | "mask" | "unmask" | "exit" | "timer";

export function problemInSwitching(
  occasion: Occasion,
  turn: Turn | undefined,
  used: number,
  slice: number,
  { hasEverRunOut, wasSetBySpawn },
): Problem {
  if (occasion === "spawn")
    return [
      "spawn switched to another thread.",
      RULES.queue,
      "spawn must only queue the new thread. Its caller keeps the machine.",
    ];
  if (!turn)
    return [
      "The timer went off in main, and main lost the machine.",
      RULES.main,
      wasSetBySpawn
        ? "spawn sets the timer, though main may be its caller. Only the start of a turn needs one."
        : "A timer was still set when you went back to main. A thread that finishes early leaves its timer ticking: call it off.",
    ];
  if (occasion === "unmask" && turn.masks > 0)
    return [
      "A thread lost the machine at an inner unmask.",
      RULES.masked,
      "Any unmask lets the interrupt through, though an outer mask is still open. Only the outermost one may.",
    ];
  if (turn.masks > 0)
    return [
      "A thread lost the machine while it was masked.",
      RULES.masked,
      turn.hadInnerUnmask
        ? "One unmask undid two masks. After an inner unmask, the outer mask is still open."
        : "#interrupt switches even though mask has been called, and that mask is still open.",
    ];
  const seen = `A thread lost the machine after ${used} steps, of a slice of ${slice}.`;
  if (occasion === "unmask")
    return [
      seen,
      RULES.unmask,
      hasEverRunOut
        ? "unmask acted on your note that the time had run out, which was made in an earlier turn. Clear it when a new turn begins."
        : "unmask ends the turn though the timer has not gone off. It must do so only if an interrupt was put off.",
    ];
  return [seen, RULES.slice, occasion === "timer" && whyWrongTimer(turn, slice)];
}

function whyWrongTimer({ timers, hasFired }: Turn, slice: number): string | undefined {
  const [first] = timers;
  if (!first)
    return hasFired
      ? "No timer was set for this turn, so it got what was left of the last one. Every turn starts a whole slice."
      : "No timer was set for this turn. It goes off only once, so every turn needs a new one, even that of a thread that is alone.";
  if (first.steps !== slice)
    return `You set the timer for ${first.steps} steps. It counts from now, so give it just this.slice.`;
}

export function problemInStaying(
  occasion: Occasion | undefined,
  turn: Turn | undefined,
  used: number,
  slice: number,
  hasEverMasked: boolean,
): Problem {
  if (occasion === "run" || occasion === "exit")
    return [
      `${occasion === "run" ? "main called run" : "A thread finished"}, and the machine did not go to whoever is next.`,
      RULES.queue,
      "#next leaves the registers as they were. It must jump: to the thread at the front, or to #main if there is none.",
    ];
  const seen = `A thread kept the machine after ${used} steps, though the slice is ${slice}.`;
  if (occasion === "unmask") {
    if (!turn.hasFired && turn.wasCleared)
      return [
        seen,
        RULES.unmask,
        "mask calls the timer off, so you never learn that the time ran out. Let it go off, and put off only the switch.",
      ];
    if (turn.sinceFiring)
      return [
        seen,
        RULES.unmask,
        `The timer went off while masked, but a nested ${turn.sinceFiring} lost your note of that. It must last until the turn ends.`,
      ];
    return [
      seen,
      RULES.unmask,
      turn.hasFired &&
        "The timer went off while the thread was masked, and unmask did not make up for it. The interrupt that was put off never happened.",
    ];
  }
  if (occasion === "timer")
    return [
      seen,
      RULES.slice,
      turn.timers.length > 1
        ? "The same thread got the next turn too, ahead of one that was waiting in the queue."
        : hasEverMasked
          ? "#interrupt takes the thread for masked, though every mask has had its unmask."
          : "The timer went off with no mask open, but no switch came of it. Somewhere between the handler and #next, a call is missing or is skipped.",
    ];
  if (turn.hasMasked && (turn.wasCleared || turn.timers.some(({ isAfterMask }) => isAfterMask)))
    return [
      seen,
      RULES.slice,
      "mask or unmask changes the timer, so the turn no longer ends when it should. Masking must not buy a thread more time.",
    ];
  return [seen, RULES.slice, whyWrongTimer(turn, slice)];
}

/** `skipped` is how the thread that should have run came to be waiting. */
export function problemInChoice(
  went: "main" | "newest" | "other" | "start" | "past" | "nowhere",
  skipped: Occasion | undefined,
): Problem {
  if (went === "start")
    return [
      "A thread that had already begun was started again.",
      RULES.queue,
      "The context that spawn made is used a second time. It is good only for the thread's first turn.",
    ];
  if (went === "past")
    return [
      "A thread went back to where an earlier interrupt had found it.",
      RULES.queue,
      "#interrupt queued the thread, which then ran on without being taken off again. Every interrupt must end with #next.",
    ];
  if (went === "nowhere")
    return ["The machine went to a place where no thread had stopped.", RULES.intact];
  if (went === "main")
    return [
      "run returned to main while a thread was still unfinished.",
      RULES.main,
      {
        spawn: "That thread never had a turn. It was lost between spawn and #next.",
        timer:
          "The thread that was interrupted never had another turn. It was lost between #interrupt and #next.",
        unmask:
          "unmask ends the turn without putting the thread back in the queue. #interrupt does both.",
      }[skipped],
    ];
  return [
    "A thread had its turn ahead of one that had waited longer.",
    RULES.queue,
    went === "newest" &&
      "The newest thread in the queue went first, so threads join and leave at the same end.",
  ];
}

export function problemInRegisters(wrong: string[], isMain: boolean, wasAxRead: boolean): Problem {
  if (isMain)
    return [
      "main's call to run did not return 0.",
      RULES.main,
      `${wrong}` === "ax" && "The jump back to main must leave 0 in ax.",
    ];
  return [
    `A thread came back from an interrupt with ${wrong.join(" and ")} changed.`,
    RULES.intact,
    `${wrong}` === "ax" &&
      (wasAxRead
        ? "You read ax at the interrupt, but the thread does not get it back. Its next turn begins with whatever jump was given as its last argument, which sets ax."
        : "#interrupt does not save ax. A context leaves it out, but a thread can be stopped half-way through an expression, with a value there."),
  ];
}

export function adviseOnCrash({ name, message }) {
  if (name !== "TypeError") return undefined;
  if (/undefined \(reading 'context'\)|property 'context' of/.test(message))
    return {
      rule: RULES.main,
      diagnosis:
        "#next uses a thread though the queue was empty. In that case there is no thread, and so no context to read.",
    };
}
