import { lineAt } from "../../tools/workbook/lines.ts";
import { isFunction, isLoop, walk } from "../../tools/workbook/walk.ts";

// Faults of hand-written state machines that can be read off the source. They only ever explain a
// failure that was seen in behaviour: no test fails because of them.

const isExit = (node) => /^(Break|Continue|Return|Throw)Statement$/.test(node?.type);
const statementsOf = (node) => (node.type === "BlockStatement" ? node.body : [node]);
const unwrap = (node) => (node?.type.startsWith("TS") ? unwrap(node.expression) : node);
const isLiteral = (node) => unwrap(node)?.type === "Literal";

function nodesIn(root, matches): any[] {
  const found = [];
  walk(root, (node) => void (matches(node) && found.push(node)));
  return found;
}

const ofType = (root, type) => nodesIn(root, (node) => node.type === type);

/** The variables or fields that an assignment, `++` or `--` changes. */
function targetsOf(node) {
  if (node.type === "UpdateExpression") return [node.argument];
  if (node.type !== "AssignmentExpression") return [];
  return node.left.type === "ArrayPattern" ? node.left.elements.filter(Boolean) : [node.left];
}

/** Reads one function or class of an answer. Each finding is a diagnosis, or undefined. */
export class Slips {
  readonly #source: string;
  readonly #program: any;
  readonly #root: any;

  constructor(
    answer,
    readonly owner: string,
  ) {
    const named = ({ program }) => nodesIn(program, (node) => node.id?.name === owner)[0];
    const file = answer.find(named) ?? answer[0];
    this.#source = file.source;
    this.#program = file.program;
    this.#root = named(file) ?? file.program;
  }

  /** What is wrong with any flat code. */
  inJumps() {
    return this.#afterExit() ?? this.#fallThrough() ?? this.#overwrittenJump();
  }

  /** What is wrong with any machine that must carry on in a later call. */
  inMachine() {
    return this.inJumps() ?? this.#localState() ?? this.resetOnEntry();
  }

  /** What is wrong with any machine of which there can be several. */
  inFrame() {
    return this.inMachine() ?? this.sharedVariable();
  }

  /** A local that starts from a constant and is then changed. It may well be meant to. */
  changedLocal(): string | undefined {
    const changed = this.#changed();
    const local = this.#locals().find(({ id, init }) => isLiteral(init) && changed.has(id.name));
    return local && this.#diesWithTheCall(local);
  }

  /** A local that is assigned to, and whose name says that it holds what has just been lost. */
  localNamed(pattern: RegExp): string | undefined {
    const changed = this.#changed();
    const local = this.#locals().find(
      ({ id, init }) =>
        pattern.test(id.name ?? "") && changed.has(id.name) && !/this\./.test(this.#text(init)),
    );
    return local && this.#diesWithTheCall(local);
  }

  /** A variable of the file, or a static field, that this code changes. */
  sharedVariable(): string | undefined {
    const changed = [...this.#changed()];
    const shared = [
      ...this.#program.body
        .flatMap((statement) => statement.declarations ?? [])
        .filter(({ id }) => changed.some((target) => target.split(".")[0] === id.name)),
      ...ofType(this.#root, "PropertyDefinition").filter(
        (field) => field.static && changed.includes(`${this.owner}.${this.#text(field.key)}`),
      ),
    ][0];
    if (!shared) return undefined;
    const name = this.#text(shared.key ?? shared.id).split(/[:!]/)[0];
    return `There is only one \`${name}\` (line ${this.#line(shared)}) for the whole program, so each user of ${this.owner} finds what another left in it. Each needs its own.`;
  }

  /** A state or a counter that outlives the call, but is set afresh at the top of every call. */
  resetOnEntry(): string | undefined {
    const kept = [
      ...this.#switches().map(({ discriminant }) => this.#text(discriminant)),
      ...ofType(this.#root, "UpdateExpression").map(({ argument }) => this.#text(argument)),
    ];
    for (const body of nodesIn(this.#root, isFunction).map((node) => node.body)) {
      const [first] = ofType(body, "SwitchStatement");
      const reset = statementsOf(body).find(
        ({ start, expression }) =>
          start < first?.start &&
          expression?.operator === "=" &&
          isLiteral(expression.right) &&
          kept.includes(this.#text(expression.left)),
      );
      if (reset)
        return `Line ${this.#line(reset)} sets \`${this.#text(reset.expression.left)}\` afresh at the top of every call, which wipes out what the last call left there.`;
    }
    return undefined;
  }

  /** Why the loop round a switch might never end. */
  inEndlessLoop(): string | undefined {
    return this.inJumps() ?? this.#declaredInLoop() ?? this.#missingCase();
  }

  /** Why a machine might return nothing, part-way through. */
  inEmptyResult(): string | undefined {
    const [leaves] = this.#switches().flatMap((node) => ofType(node, "BreakStatement"));
    if (leaves && nodesIn(this.#root, isLoop).length === 0)
      return `The break on line ${this.#line(leaves)} leaves the switch, and no for (;;) leads back to it, so the call ends without reaching the next case.`;
    return this.#missingCase();
  }

  #afterExit() {
    const lists = nodesIn(this.#root, ({ type }) => /^(SwitchCase|BlockStatement)$/.test(type));
    const dead = lists
      .map((node) => node.consequent ?? node.body)
      .flatMap((list) => list.filter((_, at) => isExit(list[at - 1])))
      .find(({ expression }) => expression && targetsOf(expression).length > 0);
    return (
      dead &&
      `\`${this.#text(dead.expression)}\` on line ${this.#line(dead)} never runs, because the statement before it leaves. Whatever must be remembered has to be set first.`
    );
  }

  #fallThrough() {
    for (const { discriminant, cases } of this.#switches()) {
      for (const [at, { consequent }] of cases.slice(0, -1).entries()) {
        const last = consequent.flatMap(statementsOf).at(-1);
        if (!last || nodesIn(last, isExit).length > 0) continue;
        const below = this.#text(cases[at + 1].test);
        if (this.#labelsSetIn(last, discriminant).some((label) => this.#text(label) !== below))
          return `Line ${this.#line(last)} sets \`${this.#text(discriminant)}\`, but that alone jumps nowhere. With no continue or return after it, the code falls through into the case below.`;
      }
    }
    return undefined;
  }

  #overwrittenJump() {
    for (const { discriminant, cases } of this.#switches()) {
      const sets = (node) => this.#labelsSetIn(node, discriminant).length > 0;
      const isJump = (node) => node.expression && sets(node);
      const mayLeave = (node) => !sets(node) && nodesIn(node, isExit).length > 0;
      const reachesJump = (rest) =>
        isJump(rest.find((node) => isJump(node) || mayLeave(node)) ?? {});
      for (const list of cases.map(({ consequent }) => consequent.flatMap(statementsOf))) {
        const lost = list.find(
          (node, at) =>
            node.type === "IfStatement" &&
            sets(node) &&
            nodesIn(node, isExit).length === 0 &&
            reachesJump(list.slice(at + 1)),
        );
        if (lost)
          return `The if on line ${this.#line(lost)} sets \`${this.#text(discriminant)}\` but has no continue, so the rest of the case runs anyway, and sets it again.`;
      }
    }
    return undefined;
  }

  #localState() {
    const states = this.#switches().map(({ discriminant }) => discriminant.name);
    const local = this.#locals().find(
      ({ id, init }) => isLiteral(init) && states.includes(id.name),
    );
    return local && this.#diesWithTheCall(local);
  }

  #declaredInLoop() {
    const changed = this.#changed();
    const inner = nodesIn(this.#root, isLoop)
      .flatMap((loop) => statementsOf(loop.body))
      .flatMap((statement) => statement.declarations ?? [])
      .find(({ id, init }) => isLiteral(init) && changed.has(id.name));
    return (
      inner &&
      `\`${inner.id.name}\` is declared inside the loop, on line ${this.#line(inner)}, so every jump starts it again. Declare it above the for (;;).`
    );
  }

  #missingCase() {
    const compared = ofType(this.#root, "BinaryExpression").map(({ right }) => this.#text(right));
    for (const { discriminant, cases } of this.#switches()) {
      if (cases.some(({ test }) => !test || !isLiteral(test))) continue;
      const known = [...compared, ...cases.map(({ test }) => this.#text(test))];
      const lost = this.#labelsSetIn(this.#root, discriminant).find(
        (label) => !known.some((other) => unquoted(other) === unquoted(this.#text(label))),
      );
      if (lost)
        return `Line ${this.#line(lost)} sets \`${this.#text(discriminant)}\` to ${this.#text(lost)}, and the switch has no case for that.`;
    }
    return undefined;
  }

  #diesWithTheCall(local) {
    return `\`${local.id.name}\` is a local (line ${this.#line(local)}), so every call starts with a new one. It has to live across a yield, and so must outlive the call.`;
  }

  #labelsSetIn(root, state) {
    const outcomes = (node) =>
      node.type === "ConditionalExpression"
        ? [node.consequent, node.alternate].flatMap(outcomes)
        : [node];
    return ofType(root, "AssignmentExpression")
      .filter(({ left, operator }) => operator === "=" && this.#text(left) === this.#text(state))
      .flatMap(({ right }) => outcomes(right))
      .filter(isLiteral);
  }

  #changed(): Set<string> {
    const targets = nodesIn(this.#root, () => true).flatMap(targetsOf);
    return new Set(targets.map((target) => this.#text(target)));
  }

  #locals() {
    return ofType(this.#root, "VariableDeclarator");
  }

  #switches() {
    return ofType(this.#root, "SwitchStatement");
  }

  #text(node): string {
    return node ? this.#source.slice(node.start, node.end) : "";
  }

  #line(node): number {
    return lineAt(this.#source, node.start);
  }
}

const unquoted = (text: string) => text.replace(/["']/g, "");

/** The cause of an engine's error that flattening a body by hand tends to provoke. */
export function explainCrash({ message }: { message: string }): string | undefined {
  const [, early] = message.match(/Cannot access '(\w+)' before init/) ?? [];
  if (early)
    return `\`${early}\` is used where its declaration has not run. A variable that is declared in one case is gone by the next jump or call, so declare it outside the switch.`;
  if (/Cannot mix BigInt/.test(message))
    return "This line does arithmetic on a bigint and a number together. Write both as bigints, as in 1n.";
  return undefined;
}
