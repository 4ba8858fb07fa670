import { taughtIn } from "./advice.ts";
import { insist } from "./mismatch.ts";
import { findAll, forbid, isLoop } from "./rules.ts";

export const FLAT = taughtIn(
  "1.2",
  "In flat code the only loop is a for (;;) around a switch, with a case for each place to jump to.",
);

export const OWN_FRAME = taughtIn(
  "2.2",
  "Each coroutine has a frame of its own, which no other touches.",
);

export const isEndless = (loop) =>
  "test" in loop && (loop.test === null || loop.test.value === true);

const switchesIn = (answer) =>
  findAll(answer, (node) => node.type === "SwitchStatement" && node.cases.length > 1);

/** Fails at any loop that has no switch in it, unless it is excused. */
export function forbidStructuredLoops(answer, isExcused = (_loop) => false) {
  const hasSwitch = ({ start, end }) =>
    switchesIn(answer).some(({ node }) => node.start > start && node.end <= end);
  forbid(
    answer,
    (node) => isLoop(node) && !hasSwitch(node) && !isExcused(node),
    "This loop has no switch in it.",
    {
      rule: FLAT,
      diagnosis:
        "It has not been flattened. Make its test and its body cases, and go round by setting pc.",
    },
  );
}

/** Fails unless an answer finds its way by jumping between the cases of a switch. */
export function expectFlat(answer, switches = 1) {
  forbidStructuredLoops(answer, isEndless);
  const found = switchesIn(answer).length;
  insist(
    found >= switches,
    `Switches with two or more cases: ${found} found, ${switches} needed.`,
    {
      rule: FLAT,
      diagnosis:
        "The results are right, but they do not come from a switch. Give each place in the body a case, and keep the current place in a variable.",
    },
  );
}
