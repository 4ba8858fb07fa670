import { WORD } from "../../kit/machine/machine.ts";
import { taughtIn } from "../support/advice.ts";
import { isAt, isRoutine } from "../support/guest-spies.ts";
import { show } from "../support/steps.ts";

export const RULES = {
  start:
    "The first resume gets a stack, and calls the function there with `value`, to return to #exit.",
  carryOn: "A later resume carries on where the coroutine yielded, and that yield returns `value`.",
  back: "leave goes back to the latest resumer, whose call returns the outcome's value.",
  statuses:
    "Exactly one coroutine is running, and it is `current`. Those that wait for it are normal.",
  alive: "A yield leaves a coroutine suspended, with its stack. Any other outcome kills it.",
  onBack:
    "resume leaves onBack with the coroutine. leave calls it with the outcome, as the last thing that it does.",
  atOnce:
    "resume changes the registers and returns at once, before the coroutine has run an instruction.",
  noCopies: taughtIn("6.1", "A switch moves registers only. Every frame stays where it is."),
};

export type Problem = [seen: string, rule: any, diagnosis?: string | false];

/** What the monitor knows of a coroutine, apart from the reader's own fields. */
interface Known {
  /** Where it last stopped running, and whether its `context` then said so. */
  place?: any;
  wasSaved?: boolean;
  stack?: any;
  resumer?: any;
  /** Whether its `resumer` field was filled in at the latest resume. */
  wasNoted?: boolean;
  onBack?: unknown;
  /** Whether that field then held the new onBack, or else was as an earlier resume had left it. */
  wasKept?: boolean;
  isStale?: boolean;
}

const records = new WeakMap<object, Known>();
export const known = (coroutine): Known =>
  records.get(coroutine) ?? records.set(coroutine, {}).get(coroutine);

/** Why a switch from one coroutine did not get to the other, as far as the two contexts show. */
function whyNoSwitch(method: string, machine, from, to): string | undefined {
  const { place } = known(from);
  const isSaved = isAt(from.context, place);
  if (isAt(to.context, place))
    return isAt(machine, place)
      ? `${method} swaps a context with itself. If you change this.current first, keep the old one in a variable.`
      : `${method} gives swapContext its two contexts the wrong way round. The one that is stopping comes first.`;
  if (isAt(machine, place) && !isSaved)
    return `${method} never changes the registers, so the guest stays where it was. swapContext makes the switch.`;
}

export function problemInStart(core, coroutine, from, value, stacks): Problem | undefined {
  const { machine } = core;
  const { stack, entry } = coroutine;
  if (stacks.length === 0)
    return [
      "The first resume took no stack from this.stacks.",
      RULES.start,
      "A new coroutine has no stack, and a context of zeros. It cannot start until it has a stack from this.stacks.",
    ];
  if (!stack)
    return [
      "After the first resume, the coroutine's `stack` is missing.",
      RULES.start,
      "You allocate a stack, but do not keep it in coroutine.stack, which is where kill looks for it.",
    ];
  if (machine.ip !== entry)
    return [
      `After the first resume, ip is ${machine.show(machine.ip)}, not ${machine.show(entry)}.`,
      RULES.start,
      whyNoSwitch("resume", machine, from, coroutine) ??
        (machine.ip === 0
          ? "You switched to the coroutine's context while it was still all zeros. The one to start from is the new one that makeContext returns."
          : "The new context does not start at coroutine.entry. makeContext takes the entry, the argument and the exit, in that order."),
    ];
  const [exit, argument] = [0, WORD].map((offset) => machine.memory.peek(machine.sp + offset));
  if (!isRoutine(exit))
    return [
      `The new coroutine would return to ${machine.show(exit)}.`,
      RULES.start,
      "makeContext's last argument must be this.#exit, which is how you hear that the function has returned.",
    ];
  if (argument !== value)
    return [
      `Resumed with ${machine.show(value)}, the function got ${machine.show(argument)}.`,
      RULES.start,
      "The first value has no yield to come out of. Give it to makeContext, as the argument.",
    ];
}

export function problemInArrival(
  method: string,
  { machine },
  from,
  to,
  value,
): Problem | undefined {
  const { place, wasSaved } = known(to);
  const [rule, who] = method === "resume" ? [RULES.carryOn, "coroutine"] : [RULES.back, "resumer"];
  if (!isAt(machine, place)) {
    const seen = `The ${who} paused at ${machine.show(place.ip)}, but ${method} went to ${machine.show(machine.ip)}.`;
    if (!wasSaved) {
      const other = method === "resume" ? "leave" : "resume";
      return [
        seen,
        rule,
        `${other} did not save the ${who}'s place in its own \`context\`. That very object must be swapContext's \`from\`.`,
      ];
    }
    if (method === "resume" && machine.ip === to.entry)
      return [
        seen,
        rule,
        "resume started the function again. Make a stack and a context only when the coroutine has none.",
      ];
    return [seen, rule, whyNoSwitch(method, machine, from, to)];
  }
  if (machine.ax !== value)
    return [
      `The ${who}'s call should return ${machine.show(value)}, but ax is ${show(machine.ax)}.`,
      rule,
      `${method} goes to the right place, but without ${method === "resume" ? "`value`" : "outcome.value"}. That is swapContext's last argument.`,
    ];
}

export function problemInStatus(method: string, core, to): Problem | undefined {
  const who = method === "resume" ? "the coroutine" : "the resumer";
  if (core.current !== to)
    return [
      `After ${method}, \`current\` is not ${who}.`,
      RULES.statuses,
      `${method} does not make ${who} this.current, so the next switch would start from the wrong one.`,
    ];
  if (to.status !== "running")
    return [
      `After ${method}, ${who} has the machine, but its status is ${show(to.status)}.`,
      RULES.statuses,
      to.status === (method === "resume" ? "suspended" : "normal")
        ? `When ${method} ends, ${who} is not marked as running. It has the status that it had while it waited.`
        : `${method} ${to.status === "dead" ? "kills" : "pauses"} ${who}, in place of the one that is stopping. Once this.current has changed, it names the other: keep the old one in a variable.`,
    ];
}

export function problemInWaiting({ status }): Problem | undefined {
  if (status === "normal") return undefined;
  return [
    `After resume, the resumer's status is ${show(status)}.`,
    RULES.statuses,
    status === "suspended"
      ? "resume marks the resumer as suspended, so anybody could resume it. It has not yielded: it is normal."
      : "resume does not mark the resumer as normal. That goes for main too.",
  ];
}

export function problemInResumer(core, from): Problem | undefined {
  const { resumer } = known(from);
  const other = core.current;
  if (other === resumer || other === from || !isAt(core.machine, other?.context ?? {}))
    return undefined;
  const who = other === core.main ? "main" : "another coroutine";
  return [
    `leave went to ${who}, which did not make the latest resume.`,
    RULES.back,
    whyNotLatest(from),
  ];
}

export function whyNotLatest(from): string {
  return known(from).wasNoted
    ? "resume notes the right resumer, but leave does not use it. Go to the one in the current coroutine's `resumer`."
    : "resume did not note this resumer in coroutine.resumer. It is whoever was current, and can differ at every resume.";
}

export function problemInLeaver(from, { kind }): Problem | undefined {
  const seen = `After its ${kind}, the coroutine is ${from.status}`;
  if (kind === "yield") {
    if (from.status === "suspended" && from.stack === known(from).stack) return undefined;
    return from.stack
      ? [`${seen}.`, RULES.alive, "leave does not mark a coroutine that yields as suspended."]
      : [
          `${seen}, and has no stack.`,
          RULES.alive,
          "leave gives up the stack after a yield too, though the coroutine's frames are still on it.",
        ];
  }
  if (from.status === "dead" && known(from).stack === undefined) return undefined;
  if (from.status === "dead")
    return [
      `${seen}, but its stack was not released.`,
      RULES.alive,
      "You mark it dead by hand. this.kill does that, and takes back the stack as well.",
    ];
  if (!from.stack)
    return [
      `${seen}.`,
      RULES.alive,
      "leave kills the coroutine, and then sets its status to something else.",
    ];
  return [
    `${seen}.`,
    RULES.alive,
    kind === "error"
      ? "leave kills a coroutine that returns, but not one whose outcome is an error."
      : "leave does not kill a coroutine whose function has returned.",
  ];
}

/** From what was still wrong at the call to onBack, though leave went on to put it right. */
export function whyTooEarly([, rule]: Problem): string {
  if (rule === RULES.back)
    return "You call onBack before the swap, which then overwrites whatever onBack did to the registers.";
  return rule === RULES.alive
    ? "You call onBack before the status and stack of the coroutine that leaves are up to date. onBack may look at it, or resume it."
    : "You call onBack before the resumer has fully taken over. onBack may look at `current`, and at its status.";
}
