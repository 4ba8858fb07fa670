import { findAll } from "../support/rules.ts";

/** Advises on the stack overflow of an override that calls itself in place of the inherited method. */
export const overridesIn = (syntax) => (error) => {
  if (!error.message.startsWith("Maximum call stack")) return false;
  const usesOf = (receiver, { key, start, end }) =>
    findAll(
      syntax,
      (node) =>
        node.object?.type === receiver &&
        node.property?.name === key.name &&
        node.start > start &&
        node.end < end,
    ).length;
  const [culprit] = findAll(
    syntax,
    (node) =>
      node.type === "MethodDefinition" && usesOf("ThisExpression", node) && !usesOf("Super", node),
  );
  const name = culprit?.node.key.name;
  return (
    name && {
      diagnosis: `Your ${name} calls this.${name}, which is itself. The inherited method is super.${name}.`,
    }
  );
};
