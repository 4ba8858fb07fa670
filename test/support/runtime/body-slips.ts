// The slips that anyone makes in the body of a task or a stream, whatever the exercise.

import { beforeEach } from "vitest";
import type { Advice } from "../../../tools/harness/advice.ts";
import { adviseOn, taughtIn } from "../advice.ts";
import { findAll, forbid } from "../rules.ts";
import { ONE_OWNER } from "./rules.ts";

const SPELLING = taughtIn(
  "10.3",
  "A body spells its keywords yield* coAwait(x), yield* coYield(x) and return yield* coReturn(x).",
);
const TASK_IS_A_VALUE = taughtIn("14.1", "A task is what the call of a coroutine returns.");

/** Patterns of an error's message, each with what it implies. The first that fits is used. */
export type RawErrors = [pattern: RegExp, advice: Advice][];

const RAW_ERRORS: RawErrors = [
  [
    /^A coroutine returns a value by/,
    {
      rule: SPELLING,
      diagnosis:
        "One of your bodies ends with a plain return of a value, which its promise never hears of. The value must go through coReturn.",
    },
  ],
  [
    /^yield\*.* is not iterable|^\(intermediate value\)\S* is not iterable/,
    {
      rule: SPELLING,
      diagnosis:
        "This yield* is applied straight to a task or an awaiter. Wrap that in coAwait(…).",
    },
  ],
  [
    /^This cannot be awaited|reading 'awaitReady'/,
    {
      rule: taughtIn("14.4", "A task can await an awaiter, a task, a future or a promise."),
      diagnosis:
        "coAwait was given something else: a function that was not called, a stream in place of its next(), or a plain value.",
    },
  ],
  [
    /^\w+\.release is not a function/,
    {
      rule: TASK_IS_A_VALUE,
      diagnosis:
        "You passed something that is not a task where one is needed. An awaiter needs taskOf(…) round it, and a coroutine must be called.",
    },
  ],
  [
    /^This task has been awaited, passed on/,
    {
      rule: ONE_OWNER,
      diagnosis:
        "Your code uses one task twice. Once it has been awaited, released or passed on, it is empty.",
    },
  ],
  [
    /^next\.step is not a function/,
    {
      rule: taughtIn(
        "9.4",
        "An object that awaitSuspend or a continuation returns is the handle to run next.",
      ),
      diagnosis:
        "You return an object that is no handle. An arrow function with no braces returns whatever its one call does.",
    },
  ],
  [
    /^Cannot (read|write) private member/,
    {
      diagnosis:
        "Inside a method or getter of your awaiter, this is the awaiter. Use an arrow function, or keep what you need in a constant first.",
    },
  ],
  [
    /a method called returnValue/,
    {
      rule: SPELLING,
      diagnosis:
        "A stream's body calls coReturn with a value. A stream gives every value by coYield, even its last.",
    },
  ],
];

/** Advises on the errors that the reader's code runs into. The exercise's own come first. */
export function adviseOnRawErrors(errors: RawErrors = []): void {
  adviseOn(({ message }) => {
    const words = message.replace(/^The task .* crashed: \w+: /, "");
    return [...errors, ...RAW_ERRORS].find(([pattern]) => pattern.test(words))?.[1];
  });
}

const isKeyword = (node) =>
  node?.type === "CallExpression" && /^co(Await|Yield|Return)$/.test(node.callee.name);

/** Whether nothing will ever step the generator that a keyword's function returns here. */
const dropsKeyword = (node) =>
  isKeyword(node.type === "ExpressionStatement" && node.expression) ||
  (node.type === "VariableDeclarator" && isKeyword(node.init)) ||
  (node.type === "AssignmentExpression" && isKeyword(node.right));

/** The `function*` bodies that are handed straight to `task` or `stream`. */
const bodiesIn = (answer) =>
  findAll(answer, (node: any) => /^(task|stream)$/.test(node.callee?.name))
    .map(({ node }) => node.arguments[0])
    .filter((body) => body?.generator);

function checkKeywords(answer): void {
  const functions = findAll(answer, (node) => /Function/.test(node.type)).map(({ node }) => node);
  const bodies = bodiesIn(answer);
  const isInBody = ({ start }) =>
    bodies.includes(functions.findLast((outer) => outer.start < start && start < outer.end));
  const refuse = (matches, seen: string, diagnosis: string) =>
    forbid(answer, (node) => matches(node) && isInBody(node), seen, { rule: SPELLING, diagnosis });

  refuse(
    (node) => dropsKeyword(node) || (node.type === "ReturnStatement" && isKeyword(node.argument)),
    "This call has no yield* in front of it.",
    "By itself the call only makes a generator, so nothing is awaited, yielded or returned. Put yield* before it.",
  );
  const isPlainYield = (node) => node.type === "YieldExpression" && !node.delegate;
  refuse(
    (node) => isPlainYield(node) && isKeyword(node.argument),
    "This yield has no star.",
    "A plain yield hands the frame the keyword's generator, and not its request. Write yield*.",
  );
  refuse(
    isPlainYield,
    "This is a plain yield.",
    "The frame understands only the requests that coAwait, coYield and coReturn make. Use yield* with one of those.",
  );
}

/**
 * A misspelt keyword does nothing, and the failures that follow would point elsewhere. So every
 * test in the file fails on that first. `answer` is the exercise, imported with `?syntax`.
 */
export function requireSpeltKeywords(answer): void {
  let isChecked = false;
  beforeEach(() => {
    if (!isChecked) checkKeywords(answer);
    isChecked = true;
  });
}
