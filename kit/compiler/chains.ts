import type { CallExpression, Expression, MemberExpression, Node } from "@babel/types";
import { js, t } from "./babel.ts";
import type { Emitter, Label } from "./emitter.ts";
import { UNDEFINED } from "./syntax.ts";

// Optional chains. A `?.` that finds nothing skips the whole of the rest, pauses included.

/** Emits a chain as far as `node`, and returns that link as a plain member or call. */
function link(node: Expression, skip: Label, out: Emitter): Expression {
  const check = (value: Expression, isOptional: boolean): void => {
    if (isOptional) out.jumpIf(js`${value} === null || ${value} === void 0`, skip);
  };
  if (t.isOptionalMemberExpression(node)) {
    const object = out.hold(link(node.object, skip, out));
    check(object, node.optional);
    return t.memberExpression(object, node.property, node.computed);
  }
  if (!t.isOptionalCallExpression(node)) return node;

  const isMethod = t.isMemberExpression(node.callee) || t.isOptionalMemberExpression(node.callee);
  let callee = link(node.callee, skip, out);
  let receiver = UNDEFINED;
  if (isMethod) {
    receiver = out.hold((callee as MemberExpression).object);
    callee = { ...(callee as MemberExpression), object: receiver };
  }
  const saved = out.hold(callee);
  check(saved, node.optional);
  return apply(saved, receiver, node.arguments, out);
}

function apply(callee: Node, receiver: Node, operands: Node[], out: Emitter): Expression {
  const list = out.value(t.arrayExpression(operands as Expression[]));
  return js`${out.runtime("apply")}(${callee}, ${receiver}, ${list})`;
}

/** The chain's value: `finish` of its last link, or `otherwise` if it was cut short. */
export function lowerChain(
  node: Expression,
  out: Emitter,
  finish: (last: Expression) => Expression = (last) => last,
  otherwise: Expression = UNDEFINED,
): Expression {
  const [result, end] = [out.temp(), out.label("after the chain")];
  out.run(js`${result} = ${otherwise}`);
  out.run(js`${result} = ${finish(link(node, end, out))}`);
  out.mark(end);
  return result;
}

/** `(a?.b)()`, in which the brackets end the chain and yet `a` is still the `this`. */
export function callChain(node: CallExpression, out: Emitter): Expression {
  const receiver = out.temp();
  const callee = lowerChain(node.callee as Expression, out, (member) => {
    out.run(js`${receiver} = ${(member as MemberExpression).object}`);
    return member;
  });
  return apply(callee, receiver, node.arguments, out);
}
