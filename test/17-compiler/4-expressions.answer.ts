import type {
  AssignmentExpression,
  BinaryExpression,
  CallExpression,
  ConditionalExpression,
  Expression,
  LogicalExpression,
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
 */
export function inOrder(operands: Expression[], out: Emitter): Expression[] {
  const result: Expression[] = [];
  operands.forEach((operand, i) => {
    const laterPause = operands.slice(i + 1).some((o) => pauses(o));
    result.push(laterPause ? out.save(operand) : out.value(operand));
  });
  return result;
}

/** `left + right` and the like. Arrays and `new` are given rules that use `inOrder` in this way. */
export function splitBinary(node: BinaryExpression, out: Emitter): Expression {
  const [left, right] = inOrder([node.left as Expression, node.right], out);
  return t.binaryExpression(node.operator, left, right);
}

/**
 * `test ? consequent : alternate`, of which only one branch is evaluated.
 */
export function splitConditional(node: ConditionalExpression, out: Emitter): Expression {
  const result = out.save(UNDEFINED);
  const [no, end] = [out.label("no"), out.label("end")];
  out.jumpUnless(node.test, no);
  out.run(js`${result} = ${out.value(node.consequent)}`);
  out.jump(end);
  out.mark(no);
  out.run(js`${result} = ${out.value(node.alternate)}`);
  out.mark(end);
  return result;
}

/**
 * `left && right`, `left || right` or `left ?? right`. The right is evaluated only if the left
 * does not decide the matter, and the result is one of the two values.
 */
export function splitLogical(
  { operator, left, right }: LogicalExpression,
  out: Emitter,
): Expression {
  // This assigns to what `save` returns, which must be a temp even if `left` is a literal.
  const kept = out.save(left);
  const skip = out.label("skip");
  const tests = {
    "&&": js`!${kept}`,
    "||": kept,
    "??": js`${kept} !== null && ${kept} !== undefined`,
  };
  out.jumpIf(tests[operator], skip);
  out.run(js`${kept} = ${out.value(right)}`);
  out.mark(skip);
  return kept;
}

/**
 * `left = right`, or `left += right` with any binary operator. (`&&=`, patterns and a plain `=` to
 * a variable have given rules.) The object and key of `left` are evaluated first, and only once:
 * `settle(left, out)` does that, and returns a place that you can both read and assign.
 * With an operator, the old value is read before `right` is evaluated.
 */
export function splitAssignment(node: AssignmentExpression, out: Emitter): Expression {
  const place = settle(node.left, out);
  if (node.operator === "=") return js`${place} = ${out.value(node.right)}`;
  const old = out.save(place);
  const op = node.operator.replace("=", "") as any;
  return js`${place} = ${t.binaryExpression(op, old, out.value(node.right))}`;
}

/**
 * `callee(...arguments)`. The function is looked up before the arguments are evaluated. If
 * `t.isMemberExpression(callee)`, its `object` is the call's `this`, and otherwise there is none.
 * `out.runtime("apply")` names a helper that takes a function, a `this` and an array of arguments.
 * Do not use the function's own `apply` or `call`, which the program may have replaced.
 */
export function splitCall(node: CallExpression, out: Emitter): Expression {
  let self = UNDEFINED;
  let callee = node.callee as any;
  if (t.isMemberExpression(callee)) {
    callee = settle(callee, out);
    self = callee.object;
  }
  const fn = out.save(callee);
  const args = inOrder(node.arguments as Expression[], out);
  return js`${out.runtime("apply")}(${fn}, ${self}, ${t.arrayExpression(args)})`;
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
