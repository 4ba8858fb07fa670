import type { Node } from "@babel/types";
import { t } from "../../../kit/compiler/babel.ts";
import { Emitter } from "../../../kit/compiler/emitter.ts";
import type { Passes } from "../../../kit/compiler/passes.ts";
import { childrenOf } from "../../../kit/compiler/syntax.ts";

// Notes what the passes do during one compilation, so that a failure needs no second one.

/** One call that a pass made to `out`. */
export interface EmitterCall {
  readonly method: string;
  readonly args: any[];
  /** Every node in the arguments, as they were before the emitter took them apart. */
  readonly nodes: Set<Node>;
  /** The calls to `within` and `intercept` that were under way, outermost first. */
  readonly around: EmitterCall[];
  /** Its stack has the line that made the call. */
  readonly origin: Error;
  readonly pass: PassCall;
  result?: any;
  resultNodes?: Set<Node>;
  hasReturned?: boolean;
}

/** One call that the kit made to a pass. */
export interface PassCall {
  /** Its key in the table, such as "IfStatement". */
  readonly name: string;
  readonly subject: any;
  readonly calls: EmitterCall[];
  result?: any;
  resultNodes?: Set<Node>;
  hasReturned?: boolean;
}

export interface Recording {
  /** The table to compile with. */
  readonly table: Passes;
  readonly passes: PassCall[];
  readonly calls: EmitterCall[];
}

/** The nodes in a tree, or in a list of trees. Anything else has none. */
export function nodesIn(tree: unknown, nodes = new Set<Node>()): Set<Node> {
  const children = Array.isArray(tree) ? tree : t.isNode(tree) ? childrenOf(tree) : [];
  if (t.isNode(tree)) nodes.add(tree);
  for (const child of children) nodesIn(child, nodes);
  return nodes;
}

export function record(original: Passes): Recording {
  const passes: PassCall[] = [];
  const calls: EmitterCall[] = [];
  const activePasses: PassCall[] = [];
  const activeCalls: EmitterCall[] = [];
  const spies = new Map<Emitter, Emitter>();

  function during<Call extends PassCall | EmitterCall>(stack: Call[], call: Call, action) {
    stack.push(call);
    try {
      const result = action();
      Object.assign(call, { result, resultNodes: nodesIn(result), hasReturned: true });
      return result;
    } finally {
      stack.pop();
    }
  }

  function spyOnMethod(out: Emitter, method: string) {
    return (...args) => {
      const pass = activePasses.at(-1);
      const around = activeCalls.filter(({ method }) => /^(within|intercept)$/.test(method));
      const call = { method, args, nodes: nodesIn(args), around, origin: new Error(), pass };
      calls.push(call);
      pass.calls.push(call);
      return during(activeCalls, call, () => out[method](...args));
    };
  }

  function spyOn(out: Emitter): Emitter {
    if (!spies.has(out)) {
      const isMethod = (key) => key !== "constructor" && typeof out[key] === "function";
      const get = (_out, key) => (isMethod(key) ? spyOnMethod(out, key) : out[key]);
      const spy = new Proxy(out, { get });
      spies.set(out, spy).set(spy, spy);
    }
    return spies.get(out);
  }

  const entries = Object.entries(original).map(([name, pass]) => {
    const recorded = (...args) => {
      const call = { name, subject: args[0], calls: [] };
      passes.push(call);
      const spied = args.map((one) => (one instanceof Emitter ? spyOn(one) : one));
      return during(activePasses, call, () => pass(...spied));
    };
    // It runs for every field, and needs nothing but its arguments to be judged.
    return [name, name === "needsField" ? pass : recorded];
  });
  return { table: Object.fromEntries(entries), passes, calls };
}

/** The calls to one method of `out` that were made by the pass with this name. */
export const callsBy = ({ calls }: Recording, pass: string, method: string): EmitterCall[] =>
  calls.filter((call) => call.pass.name === pass && call.method === method);

/** Whether a name or a string with this text is among the call's arguments. */
export const mentions = ({ nodes }: EmitterCall, text: string): boolean =>
  [...nodes].some(
    (node) => t.isIdentifier(node, { name: text }) || t.isStringLiteral(node, { value: text }),
  );
