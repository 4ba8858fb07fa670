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

const isEndless = (loop) => "test" in loop && (loop.test === null || loop.test.value === true);

/** Fails unless all the looping in an answer is done by jumping between the cases of a switch. */
export function expectFlat(answer, switches = 1, rule = FLAT) {
  forbid(answer, (node) => isLoop(node) && !isEndless(node), "This loop is not a for (;;).", {
    rule,
    diagnosis:
      "The loop decides for itself when to stop. Make that test a case, and leave by returning from a case.",
  });
  forbid(
    answer,
    (node) => node.type === "ForStatement" && node.update,
    "This loop has an update in its header.",
    { rule, diagnosis: "The header's update runs at every jump. Make the update a case." },
  );
  const found = findAll(answer, (node) => node.type === "SwitchStatement" && node.cases.length > 1);
  insist(
    found.length >= switches,
    `Switches with two or more cases: ${found.length} found, ${switches} needed.`,
    {
      rule,
      diagnosis:
        "The results are right, but they do not come from a switch. Give each place in the body a case, and keep the current place in a variable.",
    },
  );
}
