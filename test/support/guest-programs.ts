import fc from "fast-check";
import { type Equip, printedBy, withFault } from "./guests.ts";
import type { Wording } from "./mismatch.ts";
import { phrase } from "./steps.ts";

// Generated guest programs. The functions f0, f1 and f2 call one another and themselves, with
// values live in registers, locals and temporaries. The last digit of n bounds the depth, and the
// rest tells tasks apart.

const NAMES = ["f0", "f1", "f2"];
const DEEPER = "if (n % 10 > 0)";
const call = (name: string) => `${DEEPER} x = (a + ${name}(n - 1) + x) % 1000;`;

const COMMON = ["print(n, a, b, x);", "a += x;", "b = (b * 3 + a) % 100;", ...NAMES.map(call)];
const YIELDS = [
  "yield();",
  "print(n, x); yield();",
  "for (let i = 0; i < 2; i++) { x += i; yield(); }",
];
const SPAWNS = [`${DEEPER} spawn(f0, n - 1);`, `${DEEPER} spawn(f1, n - 1);`];
// Only x changes inside a try, since C does not say what a longjmp does to a changed register.
const THROWS = ["throw(x);", "if (n % 10 == 0) throw(0);"];
const TRIES = ["x += 1; throw(x);", ...NAMES.map(call)].flatMap((risky) =>
  ["", " throw(x + 1);"].map(
    (again) =>
      `if (try()) {\n    ${risky}\n    endTry();\n  } else { print(n, caught());${again} }`,
  ),
);

/** Each function has one of `essential`, so that no run is spent on a program that tests nothing. */
function functionsOf(essential: string[], others: string[] = []) {
  const any = fc.constantFrom(...COMMON, ...essential, ...others);
  const some = fc.array(any, { maxLength: 2 });
  const body = fc.record({
    kind: fc.constantFrom("register", "let"),
    statements: fc.tuple(some, fc.constantFrom(...essential), some).map((parts) => parts.flat()),
  });
  return fc.tuple(body, body, body);
}

/** The source of `main`, and of only the functions that it can reach. */
function render(functions, main: string): string {
  const definitions = functions.map(({ kind, statements }, at) =>
    [
      `function ${NAMES[at]}(n) {`,
      `  ${kind} a = n + 1; ${kind} b = n * 2; let x = n + 3;`,
      ...statements.map((statement) => `  ${statement}`),
      "  print(n, a, b, x); return a + b + x;",
      "}",
    ].join("\n"),
  );
  const reached = new Set([`function main() { ${main} }`]);
  for (const source of reached) {
    for (const [, at] of source.matchAll(/\bf(\d)\b/g)) reached.add(definitions[at]);
  }
  return [...reached].toReversed().join("\n");
}

/** 0 to 20 tasks of unequal length, for `spawn`, `yield` and `next`. They share no pointers. */
export function taskPrograms({ spawning = false, minTasks = 0, maxTasks = 20 } = {}) {
  const task = fc.record({ name: fc.constantFrom(...NAMES), depth: fc.constantFrom(0, 1, 2) });
  const tasks = fc.oneof(
    { weight: 4, arbitrary: fc.array(task, { minLength: 1, maxLength: Math.min(4, maxTasks) }) },
    {
      weight: 1,
      arbitrary: fc.array(task, { minLength: minTasks, maxLength: maxTasks, size: "max" }),
    },
  );
  return fc.tuple(functionsOf(YIELDS, spawning ? SPAWNS : []), tasks).map(([functions, all]) => {
    const spawns = all.map(({ name, depth }, at) => `spawn(${name}, ${10 * at + depth}); `);
    return render(functions, `${spawns.join("")}while (next()) {}`);
  });
}

export const exceptionPrograms = fc
  .tuple(functionsOf(TRIES, THROWS), fc.nat(3))
  .map(([functions, depth]) =>
    render(functions, `if (try()) { f0(${depth}); endTry(); } else { print(caught()); }`),
  );

/** The oracle: the same source, respelt as JavaScript, with every function a native generator. */
export function natively(source: string): unknown[] {
  const script = source
    .replace(/(?<!function )\bf\d\([^()]*\)/g, "(yield* $&)")
    .replaceAll("function ", "function* ")
    .replaceAll("register ", "let ")
    .replaceAll("yield()", "yield")
    .replaceAll("if (try())", "try")
    .replace(/endTry\(\);\s*\} else/g, "} catch (error)")
    .replaceAll("caught()", "error");
  const lines = [];
  const ready = [];
  const library = {
    print: (...values) => lines.push(phrase(values.join(" "))),
    spawn: (body, argument) => ready.push(body(argument)),
    next() {
      const task = ready.shift();
      if (task && !task.next().done) ready.push(task);
      return task;
    },
  };
  new Function(...Object.keys(library), `${script}\nmain().next();`)(...Object.values(library));
  return lines;
}

/** `spawn` and `next` in guest code, for runtimes that have `create`, `resume` and `finished`. */
export const GUEST_SCHEDULER = `
  let queue[32]; let firstValues[32]; let head = 0; let tail = 0;
  function spawn(body, n) { queue[tail] = create(body, n); firstValues[tail] = n; tail++; }
  function next() {
    if (head == tail) return 0;
    register task = queue[head % 32];
    register n = firstValues[head % 32];
    head++;
    resume(task, n);
    if (!finished(task)) { queue[tail % 32] = task; firstValues[tail % 32] = n; tail++; }
    return 1;
  }
`;

/** The same, for runtimes that have `status` in place of `finished`. */
export const ON_COROUTINES = `${GUEST_SCHEDULER}
  function finished(task) { return status(task) == "dead"; }
`;

/** The parts of an `agree` that run a generated program three ways. */
export function likeNative(
  yours: Equip,
  reference: Equip,
  library = "",
  { rule, explain }: Wording = {},
) {
  return {
    rule,
    runs: 15,
    given: (source: string) => source,
    yours: (source: string) => printedBy(yours, library + source),
    reference: (source: string) => printedBy(reference, library + source),
    oracle: natively,
    explain: withFault(explain),
  };
}
