import { generate, t } from "../../kit/compiler/babel.ts";
import { nodesIn } from "../support/compiler/recorder.ts";
import { show } from "../support/steps.ts";

const textOf = (node): string => generate(node, { compact: true }).code;

const holds = (tree, part): boolean => nodesIn(tree).has(part);

/** What is wrong with the result of `undeclare`, which should assign `sets`, of `all`. */
export function explainAssignments(result, { kind, all, sets }): string | undefined {
  if (!Array.isArray(result)) return "That is not an array. Return one, even for one assignment.";
  if (result.some((one) => t.isStatement(one))) {
    return "These are statements. The kit wants expressions, which `js` builds.";
  }
  if (!result.every((one) => t.isNode(one))) {
    return "An item is not a node. Build each with `js`, and leave out any that is not needed.";
  }
  const assignments = [...nodesIn(result)].filter((node) => t.isAssignmentExpression(node));
  if (assignments.some(({ left }) => all.some(({ init }) => init === left))) {
    return "The two sides are swapped. The `id` is what is assigned to.";
  }
  if (assignments.some(({ left }) => !all.some(({ id }) => holds(left, id)))) {
    return "What you assign to is a new node, and not the `id` itself. The kit knows a local by its node, so this one would never reach its field.";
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
  if (missed && !t.isIdentifier(missed.id)) {
    return "You leave out an `id` that is a pattern. It can be assigned to, just as a name can.";
  }
  if (missed) {
    return all.length > 1
      ? "You leave out one of several `declarations`, though it has an `init`. Each that has one needs an assignment."
      : `You make no assignment for this \`${kind}\`, though it has an \`init\`.`;
  }
  const needed = assigned.filter((one) => sets.includes(one));
  if (needed.some((one, at) => one !== sets[at])) {
    return "The assignments are not one for each variable, in the order of the source.";
  }
  for (const [at, { right }] of assignments.entries()) {
    const { init } = assigned[at];
    if (init && !holds(right, init)) return "The value that you assign is not the `init` node.";
    if (!init && kind === "let" && !/^(void 0|undefined)$/.test(textOf(right))) {
      return `You start a \`let\` that has no \`init\` as ${textOf(right)}, and not as \`UNDEFINED\`.`;
    }
  }
}

function explainUse({ local, node, inClosure, isCallee, replacement }): string | undefined {
  if (inClosure) {
    if (!replacement || replacement === node) return undefined;
    return "You replace a use that is `inClosure`, where `this` may not be the frame. Return `undefined` for it, whether or not it is a callee.";
  }
  if (!replacement || replacement === node) {
    return "Your function gives nothing new for this use, which leaves it as it was. It must return the node that takes its place.";
  }
  if (!t.isNode(replacement)) return "That is not a node. A `js` template builds one.";
  if (isCallee) return undefined;
  const text = textOf(replacement).replace(/^this\["(.*)"\]$/, "this.$1");
  if (text === `this.${local.field}`) return undefined;
  if (text.startsWith("0,")) {
    return "You detach a use that is no callee. `(0, this.$x)` cannot be assigned to.";
  }
  if (text === "this.") {
    return "The `field` was still empty when this use was replaced. Choose all the fields first.";
  }
  if (text.startsWith("this[")) {
    return "A string in a `${}` becomes a name, so in square brackets it is read as a variable. Put it after a dot.";
  }
  return text.startsWith("this.")
    ? `This local's \`field\` is ${local.field}. Take the field from \`use.local\`, since a name may belong to several locals.`
    : "That is a plain variable. A field is reached through `this`.";
}

/** The first use that `moveToFrame` got wrong. */
export function explainUses(uses): { seen: string; diagnosis: string } | undefined {
  if (uses.length === 0) {
    return {
      seen: "No use of a local was replaced.",
      diagnosis: "You never call `coroutine.replaceUses`, so the body still uses the old names.",
    };
  }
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
