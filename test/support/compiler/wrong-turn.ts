import type { Evidence, Finding } from "./evidence.ts";
import { type EmitterCall, mentions } from "./recorder.ts";

// For programs whose parts say their own names, as in `yield "the body"`, and whose exits do too,
// as in `yield "break"; break;`. The first wrong event is then one wrong arrow between two parts.

const EXIT = /^(break|continue|throw)\b/;

function placeOf(event: string): string | undefined {
  if (event.startsWith("done, with")) return "the end of the generator";
  if (event === "never stops") return "a loop that never ends";
  const name = event.match(/^(?:yields |log\(.*?)'([^']+)'\)?$/)?.[1];
  return name && EXIT.test(name) ? `the code ahead of the ${name}` : name;
}

const namesPart = ({ nodes }: EmitterCall): boolean =>
  [...nodes].some((node) => node.type === "StringLiteral" && /^(the|what) /.test(node.value));

/** The next call of the same pass that moves control: a jump, or another part of the program. */
function moveAfter(call: EmitterCall): EmitterCall | undefined {
  const { calls } = call.pass;
  const isMove = (later) => later.method.startsWith("jump") || namesPart(later);
  return calls.slice(calls.indexOf(call) + 1).find(isMove);
}

/** Says which arrow is wrong, and which jump, route or missing jump drew it. */
export function wrongTurn({ before, yours, expected, calls }: Evidence): Finding | undefined {
  const [from, to, wanted] = [before, yours, expected].map(placeOf);
  if (!to || !wanted || to === wanted) return;
  const arrow = `${to}, where it should go to ${wanted}`;
  if (!before) {
    return { diagnosis: `Your machine goes first to ${arrow}. It runs what you emit in order.` };
  }
  const name = before.match(/'([^']+)'\)?$/)?.[1];
  const call = name && calls.findLast((call) => mentions(call, name));
  if (!from || !call) return;

  if (EXIT.test(name)) {
    const route = call.around.findLast(({ method, args }) => method === "within" && args[0][name]);
    const note = route?.args[0][name].note;
    const diagnosis = `Your route sends "${name}" to the label "${note}". From there the machine goes to ${arrow}.`;
    return route && { call: route, diagnosis };
  }
  const truth = before.match(/^log\((true|false)/)?.[1];
  if (truth) {
    const diagnosis = `When ${from} is ${truth}, your machine goes to ${arrow}. \`jumpIf\` jumps on true and \`jumpUnless\` on false. Otherwise it runs on.`;
    return { call, diagnosis };
  }
  if (/^jump/.test(call.method)) return;
  const move = moveAfter(call);
  if (move?.method === "jump") {
    const diagnosis = `After ${from} you jump to the label "${move.args[0].note}". From there the machine goes to ${arrow}.`;
    return { call: move, diagnosis };
  }
  if (move && !namesPart(move)) return;
  return {
    call,
    diagnosis: `You emit no jump after ${from}, so the machine runs on into ${arrow}.`,
  };
}
