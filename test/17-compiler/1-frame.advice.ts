import { generate, t } from "../../kit/compiler/babel.ts";
import { nodesIn } from "../support/compiler/recorder.ts";
import { show } from "../support/steps.ts";

const textOf = (node): string => generate(node, { compact: true }).code;

const holds = (tree, part): boolean => nodesIn(tree).has(part);

/** What is wrong with the result of `undeclare`, which should assign `sets`, of `all`. */
export function explainAssignments(result, { all, sets }): string | undefined {
  if (!Array.isArray(result) || !result.every((one) => t.isExpression(one))) {
    return "That is not an array of expressions. Every item has to be an expression node, as `js` builds.";
  }
  const assignments = [...nodesIn(result)].filter((node) => t.isAssignmentExpression(node));
  if (assignments.some(({ left }) => !all.some(({ id }) => holds(left, id)))) {
    return "What you assign to is not the `id` node itself. The kit knows a local by that node, so no other would reach its field.";
  }
  const assigned = assignments.map(({ left }) => all.find(({ id }) => holds(left, id)));
  const extra = assignments.find((_, at) => !sets.includes(assigned[at]));
  if (extra && textOf(extra.left) !== textOf(extra.right)) {
    return "You assign a `var` that has no `init`, which wipes the value that it had. Leave it out.";
  }
  const missed = sets.find((one) => !assigned.includes(one));
  if (missed && !missed.init) {
    return "You leave out a `let` that has no `init`. Its field would keep the value from the last lap, so it needs an assignment too.";
  }
  if (missed) {
    return `You make no assignment to \`${textOf(missed.id)}\`. Each of the \`declarations\` that has an \`init\` needs one, whatever its kind or its \`id\`.`;
  }
  const needed = assignments.filter((_, at) => sets.includes(assigned[at]));
  for (const [at, { left, right }] of needed.entries()) {
    const { id, init } = sets[at] ?? {};
    const hasValue = init ? holds(right, init) : /^(void 0|undefined)$/.test(textOf(right));
    if (id && !(holds(left, id) && hasValue)) {
      return `Assignment ${at + 1} should set \`${textOf(id)}\` to ${init ? "its `init` node" : "`UNDEFINED`"}.`;
    }
  }
  if (needed.length > sets.length) return "A variable is assigned more than once.";
}

function explainUse({ local, node, inClosure, isCallee, replacement }): string | undefined {
  if (inClosure) {
    if (!replacement || replacement === node) return undefined;
    return "You replace a use that is `inClosure`, where `this` may not be the frame. Return `undefined` for it, whether or not it is a callee.";
  }
  if (!replacement || replacement === node) {
    return "Your function gives nothing new for this use, which leaves it as it was. It must return the node that takes its place.";
  }
  if (isCallee && t.isNode(replacement)) return undefined;
  const text = (t.isNode(replacement) ? textOf(replacement) : "").replace(
    /^this\["(.*)"\]$/,
    "this.$1",
  );
  if (text === `this.${local.field}`) return undefined;
  if (text.startsWith("this[")) {
    return "A string in a `${}` becomes a name, so in square brackets it is read as a variable. Put it after a dot.";
  }
  return `This use should become the node for \`this.${local.field}\`, and nothing more. That name is the \`field\` of \`use.local\`.`;
}

/** The first use that `moveToFrame` got wrong. */
export function explainUses(uses): { seen: string; diagnosis?: string } | undefined {
  if (uses.length === 0) return { seen: "`coroutine.replaceUses` was never called." };
  // A pass may go over the uses more than once, and deal with some of them each time.
  const settled = uses.filter(
    (use) => use.replacement || !uses.some((other) => other.node === use.node && other.replacement),
  );
  for (const use of settled) {
    const diagnosis = explainUse(use);
    const became = t.isNode(use.replacement) ? textOf(use.replacement) : show(use.replacement);
    if (diagnosis) return { seen: `For a use of ${use.local.name}, you gave ${became}`, diagnosis };
  }
}
