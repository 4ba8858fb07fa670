import { compileWith } from "../../kit/compiler/compile.ts";
import { inLane } from "./scene.ts";
import { show } from "./steps.ts";

const MAX_CALLS = 10;

/** Compiles the source of something called `program`, and calls that. */
export function start(passes, source: string, ...args: unknown[]): any {
  const { code } = compileWith(passes, source, { sourceType: "module" });
  return new Function(`"use strict";${code}\nreturn program;`)()(...args);
}

/** Runs a compiled generator to its end, sending it any replies, and says what its frame holds. */
export function runToEnd(generator, ...replies: unknown[]): void {
  for (let call = 0, isOver = false; !isOver && call < MAX_CALLS; call++) {
    const reply = replies[call - 1];
    inLane("program", `next(${reply ?? ""})`, () => {
      const { value, done } = generator.next(reply);
      isOver = done;
      const fields = Object.entries(generator).filter(([name]) => /^(\$|_t\d)/.test(name));
      const frame = fields.map(([name, field]) => `, ${name} = ${show(field)}`).join("");
      const state = `state ${generator._state}${frame}`;
      return done ? `returns ${show(value)}` : `yields ${show(value)}; ${state}`;
    });
  }
}
