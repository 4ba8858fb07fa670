import type {
  AssignmentExpression,
  BinaryExpression,
  CallExpression,
  ConditionalExpression,
  Expression,
  LogicalExpression,
  MemberExpression,
} from "@babel/types";
import { js, t } from "../../kit/compiler/babel.ts";
import { settle } from "../../kit/compiler/corners.ts";
import type { Emitter } from "../../kit/compiler/emitter.ts";
import type { Passes } from "../../kit/compiler/passes.ts";
import { pauses, UNDEFINED } from "../../kit/compiler/syntax.ts";
import { passes as earlier } from "./3-switch.ts";

// Each rule emits an expression as far as its last pause, and returns what is left of it.

/**
 * Emits some operands from left to right, and returns an expression for each. None of those has a
 * pause in it, and evaluating them next, in order, gives what the originals would have given.
 * Nothing is saved that need not be. `pauses(node)` says whether there is a pause anywhere in a node.
 * @exercise save each operand that a later pause could disturb
 */
export function inOrder(operands: Expression[], out: Emitter): Expression[] {
  const last = operands.findLastIndex(pauses);
  return operands.map((operand, at) => (at < last ? out.hold(operand) : out.value(operand)));
}

/** `left + right` and the like. Arrays and `new` are given rules that use `inOrder` in this way. */
export function splitBinary(node: BinaryExpression, out: Emitter): Expression {
  const [left, right] = inOrder([node.left as Expression, node.right], out);
  return t.binaryExpression(node.operator, left, right);
}

/**
 * `test ? consequent : alternate`, of which only one branch is evaluated.
 * @exercise emit an if whose two branches leave their values in the same temp
 */
export function splitConditional(node: ConditionalExpression, out: Emitter): Expression {
  const [result, otherwise, end] = [out.temp(), out.label("else"), out.label("after the ?:")];
  out.jumpUnless(node.test, otherwise);
  out.run(js`${result} = ${node.consequent}`);
  out.jump(end);
  out.mark(otherwise);
  out.run(js`${result} = ${node.alternate}`);
  out.mark(end);
  return result;
}

/**
 * `left && right`, `left || right` or `left ?? right`. The right is evaluated only if the left
 * does not decide the matter, and the result is one of the two values.
 * @exercise emit the left, and jump past the right if it is not needed
 */
export function splitLogical(
  { operator, left, right }: LogicalExpression,
  out: Emitter,
): Expression {
  const [result, end] = [out.temp(), out.label(`after the ${operator}`)];
  out.run(js`${result} = ${left}`);
  if (operator === "&&") out.jumpUnless(result, end);
  else out.jumpIf(operator === "||" ? result : js`${result} !== null && ${result} !== void 0`, end);
  out.run(js`${result} = ${right}`);
  out.mark(end);
  return result;
}

/**
 * `left = right`, or `left += right` with any binary operator. (`&&=`, patterns and a plain `=` to
 * a variable have given rules.) The object and key of `left` are evaluated first, and only once:
 * `settle(left, out)` does that, and returns a place that you can both read and assign.
 * With an operator, the old value is read before `right` is evaluated.
 * @exercise settle the place, read it if need be, and only then emit the right
 */
export function splitAssignment(node: AssignmentExpression, out: Emitter): Expression {
  const place = settle(node.left, out);
  const operator = node.operator.slice(0, -1) as BinaryExpression["operator"] | "";
  const value = operator ? t.binaryExpression(operator, place, node.right) : node.right;
  return js`${place} = ${out.value(value)}`;
}

/**
 * `callee(...arguments)`. The function is looked up before the arguments are evaluated. If
 * `t.isMemberExpression(callee)`, its `object` is the call's `this`, and otherwise there is none.
 * `out.runtime("apply")` names a helper that takes a function, a `this` and an array of arguments.
 * Do not use the function's own `apply` or `call`, which the program may have replaced.
 * @exercise keep hold of the function and its this while the arguments are evaluated
 */
export function splitCall(node: CallExpression, out: Emitter): Expression {
  const isMethod = t.isMemberExpression(node.callee);
  const callee = isMethod ? settle(node.callee, out) : (node.callee as Expression);
  const receiver = isMethod ? (callee as MemberExpression).object : UNDEFINED;
  const [target, ...operands] = inOrder([callee, ...(node.arguments as Expression[])], out);
  return js`${out.runtime("apply")}(${target}, ${receiver}, ${t.arrayExpression(operands)})`;
}

export const passes: Passes = {
  ...earlier,
  inOrder,
  BinaryExpression: splitBinary,
  ConditionalExpression: splitConditional,
  LogicalExpression: splitLogical,
  AssignmentExpression: splitAssignment,
  CallExpression: splitCall,
};
