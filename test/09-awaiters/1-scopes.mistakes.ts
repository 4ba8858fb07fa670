const loop = "while (this.#locals.length > 0) this.#locals.pop()?.destroy();";

export default [
  {
    name: "destroys the oldest first",
    edits: [[".pop()", ".shift()"]],
    caughtBy: "a scope destroys its locals, newest first",
    says: "Your scope destroys the oldest local first",
  },
  {
    name: "never forgets a local",
    edits: [[loop, "for (const local of this.#locals.toReversed()) local.destroy();"]],
    caughtBy: "destroying a scope again does nothing",
    says: "Your scope still lists a local that it has destroyed",
  },
  {
    name: "forgets the locals only afterwards",
    edits: [
      [
        loop,
        "for (const local of this.#locals.toReversed()) local.destroy(); this.#locals.length = 0;",
      ],
    ],
    caughtBy: "a local is destroyed once, even if its destructor destroys the scope",
    says: "A local is still on the list while the destructors run",
  },
  {
    name: "gives up at a destructor that throws",
    edits: [["      this.destroy();\n", ""]],
    caughtBy: "a destructor that throws does not stop the rest",
    says: "b's error ends your loop, so a is never destroyed",
  },
  {
    name: "cleans up only after a return",
    edits: [
      ["return statements(scope);", "const r = statements(scope); scope.destroy(); return r;"],
      ["finally {\n    scope.destroy();", "finally {"],
    ],
    caughtBy: "a block that throws destroys its locals, and passes the error on",
    says: "When the statements throw, block skips destroying the scope",
  },
  {
    name: "returns the scope, for chaining",
    edits: [["return local;", "return this;"]],
    caughtBy: "own gives the local back, and the scope destroys it later",
    says: "own does not return the local that it was given",
  },
  {
    name: "keeps no local",
    edits: [["    this.#locals.push(local);\n", ""]],
    caughtBy: "own gives the local back, and the scope destroys it later",
    says: "The scope's only local was never destroyed",
  },
  {
    name: "keeps one list for all scopes",
    edits: [
      ["readonly #locals: Destructible[] = [];", "readonly #locals = all;"],
      ["/** The locals of one", "const all = [];\n/** The locals of one"],
    ],
    caughtBy: "each scope has locals of its own",
    says: "One scope destroyed another's local, so they share one list",
  },
  {
    name: "counts up through a list that shrinks",
    edits: [
      [loop, "for (let at = 0; at < this.#locals.length; at++) this.#locals.pop().destroy();"],
    ],
    caughtBy: "a scope destroys its locals, newest first",
    says: "Your scope skips some of its locals, such as a",
  },
  {
    name: "calls a destructor without its local",
    cause: "loses this",
    edits: [
      [
        loop,
        "while (this.#locals.length > 0) { const { destroy } = this.#locals.pop(); destroy(); }",
      ],
    ],
    caughtBy: "own gives the local back, and the scope destroys it later",
    says: "Your code takes the method off its object before calling it, which loses `this`",
  },
  {
    name: "swallows a destructor's error",
    edits: [["      throw error;\n", ""]],
    caughtBy: "a destructor that throws does not stop the rest",
    says: "Your scope catches the destructor's error and drops it",
  },
  {
    name: "wraps a destructor's error",
    edits: [["throw error;", "throw new Error(String(error));"]],
    caughtBy: "a destructor that throws does not stop the rest",
    says: "Your scope throws another error in place of the destructor's own",
  },
  {
    name: "throws only a truthy error",
    edits: [["throw error;", "if (error) throw error;"]],
    caughtBy: "a destructor that throws does not stop the rest",
    says: "Your scope takes an error of undefined for no error",
  },
  {
    name: "survives only one error",
    edits: [
      [
        "      this.destroy();\n      throw error;",
        "while (this.#locals.length > 0) this.#locals.pop().destroy(); throw error;",
      ],
    ],
    caughtBy: "nor does a second one that throws",
    says: "Your scope survives one error, but the second stops it",
  },
  {
    name: "keeps a local whose destructor threw",
    edits: [
      [
        loop,
        "while (this.#locals.length > 0) { const local = this.#locals.pop(); try { local.destroy(); } catch (error) { this.again = local; throw error; } }",
      ],
      ["    try {\n      // Taken", "    this.again?.destroy();\n    try {\n      // Taken"],
    ],
    caughtBy: "a destructor that throws does not stop the rest",
    says: "When a destructor throws, its local stays on the list, and is destroyed again",
  },
  {
    name: "gives the statements no scope",
    edits: [["return statements(scope);", "return statements();"]],
    caughtBy: "a block returns its result, once its locals are gone",
    says: "block calls the statements without their scope",
  },
  {
    name: "only names the statements",
    edits: [["return statements(scope);", "return statements;"]],
    caughtBy: "a block returns its result, once its locals are gone",
    says: "block never calls the statements",
  },
  {
    name: "runs the statements twice",
    edits: [["return statements(scope);", "statements(scope); return statements(scope);"]],
    caughtBy: "a block returns its result, once its locals are gone",
    says: "block calls the statements twice",
  },
  {
    name: "drops the block's result",
    edits: [["return statements(scope);", "statements(scope);"]],
    caughtBy: "a block returns its result, once its locals are gone",
    says: "block does not return what the statements returned",
  },
  {
    name: "cleans up only after an error",
    edits: [
      ["} finally {\n    scope.destroy();", "} catch (error) {\n    scope.destroy(); throw error;"],
    ],
    caughtBy: "a block returns its result, once its locals are gone",
    says: "When the statements return, block returns without destroying their scope",
  },
  {
    name: "swallows the block's error",
    edits: [["} finally {", "} catch {} finally {"]],
    caughtBy: "a block that throws destroys its locals, and passes the error on",
    says: "block swallows the statements' error",
  },
  {
    name: "silences the block's destructors",
    edits: [["    scope.destroy();", "try { scope.destroy(); } catch {}"]],
    caughtBy: "a destructor's error leaves the block too",
    says: "block catches the error from scope.destroy(), and drops it",
  },
  {
    name: "uses one scope for every block",
    edits: [
      [
        "  const scope = new Scope();",
        "  block.scope ??= new Scope();\n  const { scope } = block;",
      ],
    ],
    caughtBy: "blocks nest, as in C++",
    says: "The inner block destroyed the outer one's local, so they share a scope",
  },
  {
    name: "declares the list, and never makes it",
    edits: [["Destructible[] = [];", "Destructible[];"]],
    caughtBy: "own gives the local back, and the scope destroys it later",
    says: "The scope's list of locals is undefined",
  },
  {
    name: "rethrows only a truthy error from a block",
    edits: [
      [
        "return statements(scope);\n  } finally {",
        "return statements(scope);\n  } catch (error) { if (error) throw error; } finally {",
      ],
    ],
    caughtBy: "a block that throws destroys its locals, and passes the error on",
    says: "takes one of undefined for no error",
  },
];
