export const RULES = {
  callers:
    "A plain function must turn async if it needs one that turns. An async function can still call a plain one.",
  starts: "A function that only starts another has nothing to wait for.",
  already:
    "The result has only functions that are not async now. Their callers are the ones that notice.",
  recursion: "Functions come in any order, and may be recursive.",
  result: "mustTurnAsync returns a Set of names, and leaves `program` as it found it.",
};

export const BYSTANDER =
  "Without quit you get this right, so a function that does not turn ends your search. Stop only after a whole pass in which nothing turned.";

export const TWO_ROUTES =
  "page is reached by two routes, and your search stops short there. Meeting a function for the second time is no reason to give up on the rest.";

export const INHERITED =
  "With another name for toString you get this right. Every plain object inherits that key, so look names up in a Map or a Set.";

export const PART_OF_A_NAME =
  "With another name for loadAll you get this right. You match part of a name, as a string's includes does. Compare whole names.";

export const LEFT_OVER = {
  rule: RULES.result,
  diagnosis:
    "You kept something from an earlier call, which had another program. Start afresh each time.",
};

function explainExtra(extra, { program, changed }, turned) {
  const declared = program.find(({ name }) => name === extra);
  if (!declared) return LEFT_OVER;
  if (declared.isAsync) {
    const diagnosis =
      extra === changed
        ? `You always include the changed function, and ${extra} is async already.`
        : `You include ${extra}, a caller that is async already. It only gains an await.`;
    return { rule: RULES.already, diagnosis };
  }
  if (declared.starts.some((callee) => turned.includes(callee))) {
    return {
      rule: RULES.starts,
      diagnosis: `You turned ${extra}, which only starts the function that turns. Follow \`needs\` alone.`,
    };
  }
  return (
    program.some(({ name, needs }) => turned.includes(name) && needs.includes(extra)) &&
    `You turned ${extra}, which is called by a function that turns. Colour goes the other way, to callers.`
  );
}

function explainMissing(missing, { program, changed }, turned) {
  if (missing.includes(changed)) return `You left out ${changed} itself, which gains the await.`;
  const at = (wanted) => program.findIndex(({ name }) => name === wanted);
  const caller = program.find(
    ({ name, needs }) => missing.includes(name) && needs.some((callee) => turned.includes(callee)),
  );
  const callee = caller.needs.find((name) => turned.includes(name));
  const gap = `${caller.name} needs ${callee}, which you turned.`;
  if (caller.starts.includes(callee)) return `${gap} That it also starts it changes nothing.`;
  // Too many faults lose their way on a cycle to say which this is.
  if (program[at(callee)].needs.includes(caller.name)) return undefined;
  if (caller.needs.some((name) => !turned.includes(name) && !missing.includes(name)))
    return `${gap} Any one of its needs is enough, wherever it is in the list.`;
  const others = program.filter(
    ({ name, needs }) => name !== caller.name && needs.includes(callee),
  );
  if (others.some(({ isAsync }) => isAsync))
    return `${gap} You stopped at an async caller, and missed those after it.`;
  if (others.length > 0 && others.some(({ name }) => turned.includes(name)))
    return `${gap} You followed only one of its callers.`;
  if (callee === changed) {
    return at(caller.name) < at(callee) && turned.length > 1
      ? undefined
      : `${gap} But none of the functions that have it in their \`needs\` is in your Set.`;
  }
  return at(caller.name) < at(callee)
    ? `${gap} It is declared earlier, so one pass misses it. Go on until nothing more turns.`
    : `${gap} You stop too soon: each function that turns is a new reason for its own callers to.`;
}

export function explainTurned(change, turned: string[], expected: string[]) {
  const extras = turned.filter((name) => !expected.includes(name));
  if (extras.length === 0) {
    return explainMissing(
      expected.filter((name) => !turned.includes(name)),
      change,
      turned,
    );
  }
  // One wrong turn brings others after it, so look for the one that is next to a right one.
  const sources = [...expected, change.changed];
  return extras.map((extra) => explainExtra(extra, change, sources)).find(Boolean);
}
