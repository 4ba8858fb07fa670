import fc from "fast-check";
import type { Machine } from "../../kit/machine/machine.ts";
import { type Equip, Faulted, printedBy } from "./guests.ts";
import { phrase, type Step, step } from "./steps.ts";

// A script is a list of moves, such as "resume a, yield, status a". Whichever coroutine is running
// makes the next one, so every move is made, and each has one visible result: a line that begins
// with the name of whoever is running afterwards. The nth move passes the value 10 * n.

const NAMES = ["a", "b", "c", "v", "w", "main"];
const CARRY_A_VALUE = /^(resume|yield|error|start|suspend|throw|throwInto|transfer)$/;

export const movesOf = (script: string): string[][] =>
  script ? script.split(", ").map((move) => move.split(" ")) : [];

export const valueAt = (index: number): number => 10 * (index + 1);

/** Scripts of the given moves, each as likely as its weight. A `*` stands for a, b or c. */
export function scriptsOf(weights: Record<string, number>, maxLength: number) {
  const moves = Object.entries(weights).flatMap(([move, weight]) =>
    [..."abc"].flatMap((name) => Array(weight).fill(move.replace("*", name))),
  );
  // fast-check favours small numbers and short arrays, which would favour the first move.
  return fc
    .array(fc.noBias(fc.constantFrom(...moves)), { minLength: 1, maxLength, size: "max" })
    .map((script) => script.join(", "));
}

function spell([verb, name]: string[], value: number): string {
  if (verb === "try") return verb;
  if (verb === "return") return `return ${value}`;
  if (verb === "call") return `${name}(${value})`;
  return `${verb}(${[name, CARRY_A_VALUE.test(verb) && value].filter(Boolean).join(", ")})`;
}

/** The rows of a failure's table: who made each move, and what came of it. */
export function stepsOf(script: string, results: unknown[]): Step[] {
  const moves = movesOf(script);
  return results.map((result, at) => {
    const [mover] = at === 0 ? ["main"] : `${results[at - 1]}`.split(" ");
    const call = moves[at] ? `${mover}: ${spell(moves[at], valueAt(at))}` : "(all return)";
    return step(call, result instanceof Faulted ? result : phrase(`${result}`));
  });
}

/**
 * A guest that can play any script. `moves` has a statement for each verb but "return", in which
 * `*it` is the coroutine that the move names. `setUp` and then `inMain` are the body of `main`.
 */
export function playerOf(moves: Record<string, string>, setUp: string, inMain = 'play("main");') {
  const bodies = NAMES.slice(0, -1).map(
    (name) => `function ${name}(value) { return begin("${name}", value); }`,
  );
  return `
    let slots[${NAMES.length}];
    ${bodies.join("\n")}
    function begin(who, value) { tell(who, "starts with", value); return play(who); }
    function play(who) {
      let got = 0;
      for (let move = nextMove(); move != "return"; move = nextMove()) {
        let it = &slots[slot()];
        ${Object.entries(moves)
          .map(([verb, statement]) => `if (move == "${verb}")\n${statement}`)
          .join("\n")}
      }
      return value();
    }
    function main() {
      ${setUp}
      ${inMain}
    }`;
}

/**
 * Runs a script on a guest from `playerOf`. When the moves run out, every function returns.
 * `onMove` is called before each, and can stop the machine.
 */
export function play(
  equip: Equip,
  player: string,
  script: string,
  onMove?: (machine: Machine) => void,
): Step[] {
  const moves = movesOf(script);
  let at = -1;
  const isOver = () => at >= moves.length;
  const printed = printedBy(
    (machine) =>
      equip(machine).define({
        isOver,
        nextMove() {
          onMove?.(machine);
          return moves[++at]?.[0] ?? "return";
        },
        slot: () => Math.max(NAMES.indexOf(moves[at][1]), 0),
        body: () => machine.addressOf(moves[at][1]),
        value: () => valueAt(at),
        tell(...words) {
          if (!isOver()) machine.output.push(words.map((word) => machine.show(word)).join(" "));
        },
      }),
    player,
  );
  return stepsOf(
    script,
    printed.map((line: any) => (line instanceof Faulted ? line : line.text)),
  );
}
