import { runToEnd, start } from "../support/compiled-scene.ts";
import { scene } from "../support/scene.ts";
import { passes as frame } from "../../chapters/17-compiler/1-frame.ts";
import { passes as loops } from "../../chapters/17-compiler/2-loops.ts";
import { passes as labels } from "../../chapters/17-compiler/3-switch.ts";
import { passes as expressions } from "../../chapters/17-compiler/4-expressions.ts";
import { passes as closures } from "../../chapters/17-compiler/5-closures.ts";
import { passes as tries } from "../../chapters/17-compiler/6-try.ts";
import { passes as iteration } from "../../chapters/17-compiler/7-iteration.ts";

const program = (...lines) => `function* program(a) {\n  ${lines.join("\n  ")}\n}`;

scene("17.1", "a local that lives across a yield", () => {
  const source = program("let b = a + 1;", "yield b;", "b *= 10;", "yield b;");
  runToEnd(start(frame, source, 1));
});

scene("17.2", "a loop with an if in it", () => {
  const source = program("for (let i = 0; i < a; i++) {", "  if (i !== 1) yield i;", "}");
  runToEnd(start(loops, source, 3));
});

scene("17.3", "a switch that falls through, and breaks to a label", () => {
  const cases = ['  case 1: yield "one";', '  case 2: yield "two"; break all;'];
  const source = program("all: switch (a) {", ...cases, '  default: yield "other";', "}");
  runToEnd(start(labels, source, 1));
});

scene("17.4", "a sum with a yield on each side", () => {
  runToEnd(start(expressions, program('return (yield "left") + (yield "right");')), 6, 7);
});

scene("17.5", "a closure that shares a local with its coroutine", () => {
  const source = program("let n = a;", "const bump = () => ++n;", "yield bump();", "yield n;");
  runToEnd(start(closures, source, 1));
});

scene("17.6", "a return that waits while a finally yields", () => {
  const source = program("try {", '  return yield "work";', "} finally {", '  yield "tidy";', "}");
  runToEnd(start(tries, source), 42);
});

scene("17.7", "a for…of loop, and a yield*", () => {
  const source = program("for (const word of a) {", "  yield* word;", "}");
  runToEnd(start(iteration, source, ["hi"]));
});
