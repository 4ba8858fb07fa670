import type {
  ArrayPattern,
  AssignmentExpression,
  Expression,
  Node,
  ObjectPattern,
} from "@babel/types";
import { js, jsStatement, t } from "./babel.ts";
import type { Emitter } from "./emitter.ts";
import { keyOf, named, pauses, treatAsPausing } from "./syntax.ts";

// Destructuring with a pause in a default, a key or a target, as a series of plain assignments.

/** An assignment evaluates its target before its value, and so does each part of a pattern. */
function assignPart(target: Node, value: Expression, out: Emitter): Expression {
  if (!t.isAssignmentPattern(target)) return js`${target} = ${value}`;
  const { left, right } = target;
  const found = out.temp();
  const fallback = t.isIdentifier(left) ? named(left.name, right) : right;
  return js`${left} = (${found} = ${value}) === void 0 ? ${fallback} : ${found}`;
}

function assignElements({ elements }: ArrayPattern, source: Expression, out: Emitter): void {
  const cursor = out.temp();
  const steps = elements.map((element) => {
    if (!element) return js`${cursor}.skip()`;
    if (t.isRestElement(element)) return js`${element.argument} = ${cursor}.rest()`;
    return assignPart(element, js`${cursor}.take()`, out);
  });
  // A pattern closes its iterator just as a loop does, so it is run as a loop with one lap.
  out.run(js`${cursor} = new ${out.runtime("Unpacker")}(${source})`);
  const body = [...steps.map((step) => t.expressionStatement(step)), t.breakStatement()];
  out.statement(treatAsPausing(jsStatement`for (${out.sent} of ${cursor}) { ${body} }`));
}

function assignProperties({ properties }: ObjectPattern, source: Expression, out: Emitter): void {
  // The standard always checks for null first. V8 does only before a computed key.
  if (t.isObjectProperty(properties[0], { computed: true })) out.run(js`({} = ${source})`);
  const keys: Expression[] = [];
  for (const property of properties) {
    if (t.isRestElement(property)) {
      out.run(
        js`${property.argument} = ${out.runtime("rest")}(${source}, ${t.arrayExpression(keys)})`,
      );
      continue;
    }
    const key = out.save(js`${out.runtime("key")}(${out.value(keyOf(property))})`);
    keys.push(key);
    out.run(assignPart(property.value, js`${source}[${key}]`, out));
  }
}

export function assignPattern({ left, right }: AssignmentExpression, out: Emitter): Expression {
  if (!pauses(left)) return js`${left} = ${out.value(right)}`;
  const source = out.hold(right);
  if (t.isArrayPattern(left)) assignElements(left, source, out);
  else assignProperties(left as ObjectPattern, source, out);
  return source;
}
