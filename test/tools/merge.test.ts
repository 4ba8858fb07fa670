import { expect, test } from "vitest";
import { merge } from "../../tools/editions/merge.ts";
import { changeFrom } from "../../tools/workbook/change.ts";

const STUB = `import { todo } from "./todo.ts";
import { a } from "./a.ts";

/** Adds. */
export function add(n: number) {
  todo("add");
}

export const given = { name: "one" };
`;
const ANSWER = STUB.replace(/.*\n/, "").replace('todo("add");', "return n + a;");
const merged = (yours, from, to) => merge("a.ts", STUB, yours, STUB.replace(from, to));

test.each([
  ["further down", '"one"', '"two"'],
  ["next to the deleted import", "{ a }", "{ a, b }"],
  ["just above the answer", "(n: number)", "(n: number = 0)"],
  ["just below the answer", "}\n\nexport", "}\nlet more;\n\nexport"],
])("takes in a change %s", (_title, from, to) =>
  expect(merged(ANSWER, from, to)).toBe(ANSWER.replace(from, to)),
);

test("a reworded task is no conflict with its answer", () =>
  expect(merged(ANSWER, 'todo("add")', 'todo("add a")')).toBe(ANSWER));

test("takes a change into a file that a formatter has been through", () => {
  const formatted = ANSWER.replaceAll('"', "'").replaceAll(";", "").replaceAll("  ", "\t");
  expect(merged(formatted, '"one"', '"two"')).toBe(formatted.replace("'one' }", '"two" };'));
});

test("a change that both sides made is made once", () => {
  const yours = ANSWER.replace('"one"', '"two"');
  expect(merged(yours, '"one"', '"two"')).toBe(yours);
});

test.each([
  ["one line", ANSWER.replace("};", "}; // mine"), '"one"', '"two"'],
  ["one name", `${ANSWER}const more = 1;\n`, "/** Adds", "const more = 2;\n/** Adds"],
])("two changes to %s conflict", (_title, yours, from, to) =>
  expect(merged(yours, from, to)).toBeUndefined(),
);

test.each([
  ["layout", STUB.replaceAll('"', "'").replaceAll(";", "").replace("name", "\n'name'")],
  ["layout", STUB.replace('import { a } from "./a.ts";\n', "")],
  ["notes", `${STUB}// Ask about this.`],
  ["code", STUB.replace("one", "one ")],
  ["code", STUB.replace("{ a }", "{ b as a }")],
  ["code", STUB.replace("}\n", "\n")],
  ["code", ""],
])("tells a change of %s (%#)", (kind, source) => expect(changeFrom(STUB, source)).toBe(kind));
