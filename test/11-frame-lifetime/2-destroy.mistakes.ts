export default [
  {
    name: "destroys an awaiter twice",
    edits: [["    this.awaiter = undefined;\n", ""]],
    caughtBy: "an awaiter dies as soon as its await is over",
    says: "An awaiter is destroyed a second time, because this.awaiter still holds it",
  },
  {
    name: "keeps an awaiter whose suspend threw",
    edits: [["      this.#destroyAwaiter();\n      throw error;", "      throw error;"]],
    caughtBy: "it dies before the catch block, whichever method throws",
    says: "When the first half of an await throws, your beginAwait leaves the awaiter alive",
  },
  {
    name: "destroys the locals before the awaiter",
    edits: [
      [
        "this.#destroyAwaiter();\n      } finally {\n        unwind(this.body);",
        "unwind(this.body);\n      } finally {\n        this.#destroyAwaiter();",
      ],
    ],
    caughtBy: "destroy takes the awaiter, the locals from the inside out, and then the promise",
    says: "dismantle destroys the awaiter after local2. The awaiter is the newest thing",
  },
  {
    name: "cancels by throwing into the body",
    edits: [["unwind(this.body);", "try { this.body.throw(new Error()); } catch {}"]],
    caughtBy: "destroy runs no catch block",
    says: "dismantle throws an error into the body, which the body can catch",
  },
  {
    name: "destroys a block's scope only when it returns",
    edits: [
      [
        "return yield* statements(scope);",
        "const r = yield* statements(scope); scope.destroy(); return r;",
      ],
      ["finally {\n    scope.destroy();", "finally {"],
    ],
    caughtBy: "coBlock destroys its locals on an error, and passes that on",
    says: "When the statements throw, coBlock skips destroying their scope",
  },
  {
    name: "destroys the awaiter before awaitResume",
    edits: [["return super.endAwait();", "this.awaiter.destroy?.(); return super.endAwait();"]],
    caughtBy: "an awaiter dies as soon as its await is over",
    says: "The awaiter is destroyed before its awaitResume is called",
  },
  {
    name: "forgets the awaiter before awaitResume",
    edits: [
      [
        "return super.endAwait();",
        "const { awaiter } = this; this.awaiter = undefined; super.endAwait(); this.awaiter = awaiter;",
      ],
    ],
    caughtBy: "an awaiter dies as soon as its await is over",
    says: "The awaiter is destroyed, and its awaitResume is never called",
  },
  {
    name: "never destroys an awaiter that has ended",
    edits: [
      [
        "return super.endAwait();\n    } finally {\n      this.#destroyAwaiter();",
        "return super.endAwait(); } finally {",
      ],
    ],
    caughtBy: "an awaiter dies as soon as its await is over",
    says: "endAwait does not destroy the awaiter after its awaitResume",
  },
  {
    name: "destroys it only if awaitResume returns",
    edits: [
      [
        "return super.endAwait();\n    } finally {\n      this.#destroyAwaiter();",
        "const result = super.endAwait(); this.#destroyAwaiter(); return result; } finally {",
      ],
    ],
    caughtBy: "it dies before the catch block, whichever method throws",
    says: "When awaitResume throws, your endAwait skips destroying the awaiter",
  },
  {
    name: "drops the await's result",
    edits: [["return super.endAwait();", "super.endAwait();"]],
    caughtBy: "an awaiter dies as soon as its await is over",
    says: "Your endAwait does not return what super.endAwait() returned",
  },
  {
    name: "drops beginAwait's outcome",
    edits: [["return super.beginAwait(awaitable, pause);", "super.beginAwait(awaitable, pause);"]],
    caughtBy: "an awaiter dies as soon as its await is over",
    says: "Your beginAwait does not return what super.beginAwait returned",
  },
  {
    name: "drops the pause",
    cause: "drops the pause",
    edits: [["return super.beginAwait(awaitable, pause);", "return super.beginAwait(awaitable);"]],
    caughtBy: "an awaiter dies as soon as its await is over",
    says: "Your beginAwait does not pass `pause` on",
  },
  {
    name: "destroys an awaiter that has only begun",
    edits: [
      [
        "} catch (error) {\n      this.#destroyAwaiter();\n      throw error;",
        "} finally {\n      this.#destroyAwaiter();",
      ],
    ],
    caughtBy: "an awaiter dies as soon as its await is over",
    says: "beginAwait destroys the awaiter though nothing was thrown",
  },
  {
    name: "swallows an awaiter's error",
    edits: [
      [
        "      this.#destroyAwaiter();\n      throw error;",
        'this.#destroyAwaiter(); return "carry on";',
      ],
    ],
    caughtBy: "it dies before the catch block, whichever method throws",
    says: "Your override destroys the awaiter, and swallows its error",
  },
  {
    name: "destroys the operand",
    edits: [
      [
        "      this.#destroyAwaiter();\n      throw error;",
        "this.awaiter = undefined; awaitable?.destroy?.(); throw error;",
      ],
    ],
    caughtBy: "an operand that is no awaiter is not destroyed",
    says: "beginAwait destroys its operand, which was refused and never became an awaiter",
  },
  {
    name: "expects a destructor",
    edits: [["awaiter?.destroy?.();", "awaiter?.destroy();"]],
    caughtBy: "destroy runs no catch block",
    says: "Your frame calls the destructor of an awaiter that has none",
  },
  {
    name: "expects storage",
    edits: [["this.storage?.destroy();", "this.storage.destroy();"]],
    caughtBy: "an awaiter dies as soon as its await is over",
    says: "Your frame calls destroy on something that is not there",
  },
  {
    name: "forgets the awaiter only afterwards",
    edits: [
      [
        "this.awaiter = undefined;\n    awaiter?.destroy?.();",
        "awaiter?.destroy?.(); this.awaiter = undefined;",
      ],
    ],
    caughtBy: "an awaiter whose destructor throws is not destroyed again",
    says: "When an awaiter's destructor throws, this.awaiter is never cleared",
  },
  {
    name: "leaves the awaiter that it is suspended on",
    edits: [["        this.#destroyAwaiter();\n      } finally", "      } finally"]],
    caughtBy: "an awaiter dies as soon as its await is over",
    says: "dismantle never destroys the awaiter that the frame is suspended on",
  },
  {
    name: "leaves the locals",
    edits: [["unwind(this.body);", ""]],
    caughtBy: "destroy takes the awaiter, the locals from the inside out, and then the promise",
    says: "dismantle never destroys the locals",
  },
  {
    name: "resumes the body to end it",
    edits: [
      [
        "unwind(this.body);",
        'if (this.resumePoint === "runBody" && this.hasRun) this.body.next();',
      ],
      ["return super.endAwait();", "this.hasRun = true; return super.endAwait();"],
    ],
    caughtBy: "destroy runs no catch block",
    says: "dismantle resumes the body",
  },
  {
    name: "leaves the storage",
    edits: [["this.storage?.destroy();", ""]],
    caughtBy: "the storage goes last",
    says: "dismantle never destroys the storage",
  },
  {
    name: "destroys the promise itself as well",
    edits: [["super.dismantle();", "this.promise().destroy?.(); super.dismantle();"]],
    caughtBy: "an awaiter dies as soon as its await is over",
    says: "The promise is destroyed twice",
  },
  {
    name: "destroys the storage before the promise",
    edits: [
      [
        "super.dismantle();\n      } finally {\n        this.storage?.destroy();",
        "this.storage?.destroy(); } finally { super.dismantle();",
      ],
    ],
    caughtBy: "the storage goes last",
    says: "dismantle destroys the storage before the promise",
  },
  {
    name: "gives up at a destructor that throws",
    edits: [
      [
        "super.dismantle();\n      } finally {\n        this.storage?.destroy();",
        "super.dismantle(); this.storage?.destroy(); } finally {",
      ],
    ],
    caughtBy: "a destructor that throws leaks nothing else",
    says: "When ~promise throws, dismantle skips ~storage",
  },
  {
    name: "swallows a destructor's error",
    edits: [
      ["      }\n    } finally {\n      try {", "      }\n    } catch {} finally {\n      try {"],
    ],
    caughtBy: "a destructor that throws leaks nothing else",
    says: "dismantle swallows a destructor's error",
  },
  {
    name: "returns the statements without running them",
    edits: [["return yield* statements(scope);", "return statements(scope);"]],
    caughtBy: "coBlock passes on requests, replies and its result",
    says: "coBlock never runs its statements",
  },
  {
    name: "yields each request in a loop",
    edits: [
      [
        "return yield* statements(scope);",
        "for (const request of statements(scope)) yield request;",
      ],
    ],
    caughtBy: "coBlock passes on requests, replies and its result",
    says: "The frame's reply does not reach the statements",
  },
  {
    name: "drops the block's result",
    edits: [["return yield* statements(scope);", "yield* statements(scope);"]],
    caughtBy: "coBlock passes on requests, replies and its result",
    says: "coBlock does not return what its statements returned",
  },
  {
    name: "never destroys the block's scope",
    edits: [["    scope.destroy();\n", ""]],
    caughtBy: "coBlock passes on requests, replies and its result",
    says: "When the statements end, coBlock does not destroy their scope",
  },
  {
    name: "destroys the block's scope on a return or an error",
    edits: [
      [
        "return yield* statements(scope);",
        "const result = yield* statements(scope); scope.destroy(); return result;",
      ],
      ["} finally {\n    scope.destroy();", "} catch (error) { scope.destroy(); throw error;"],
    ],
    caughtBy: "coBlock's locals live across a suspension, and die with the frame as in C++",
    says: "When the frame is destroyed, coBlock does not destroy its scope",
  },
  {
    name: "swallows the block's error",
    edits: [["} finally {\n    scope", "} catch {} finally {\n    scope"]],
    caughtBy: "coBlock destroys its locals on an error, and passes that on",
    says: "coBlock swallows the statements' error",
  },
  {
    name: "uses one scope for every block",
    edits: [
      ["const scope = new Scope();", "coBlock.scope ??= new Scope(); const { scope } = coBlock;"],
    ],
    caughtBy: "each coBlock has a scope of its own",
    says: "coBlock shares one Scope between its calls",
  },
  {
    name: "gives the statements to block",
    edits: [
      ["return yield* statements(scope);", "return yield* block(statements);"],
      ["import { Scope }", "import { block, Scope }"],
    ],
    caughtBy: "coBlock passes on requests, replies and its result",
    says: "The scope is destroyed before the statements start",
  },
  {
    name: "gives the statements no scope",
    edits: [["yield* statements(scope);", "yield* statements();"]],
    caughtBy: "coBlock passes on requests, replies and its result",
    says: "coBlock calls the statements without their scope",
  },
  {
    name: "notes for good that the awaiter has gone",
    edits: [["this.awaiter = undefined;", "if (this.hasGone) return; this.hasGone = true;"]],
    caughtBy: "an awaiter dies as soon as its await is over",
    says: "The first awaiter is destroyed, and a later one is not",
  },
  {
    name: "keeps the storage of a finished frame",
    edits: [
      [
        "this.storage?.destroy();",
        'if (this.resumePoint !== "selfDestruct") this.storage?.destroy();',
      ],
    ],
    caughtBy: "a frame that has finished still has its storage to destroy",
    says: "skips it once the body has ended",
  },
  {
    name: "rethrows only a truthy error",
    edits: [
      [
        "        unwind(this.body);\n      }\n    } finally {",
        "        unwind(this.body);\n      }\n    } catch (error) { if (error) throw error; } finally {",
      ],
    ],
    caughtBy: "nor do several, whatever they throw",
    says: "takes an error of undefined for none",
  },
  {
    name: "destroys its own note of the awaiter",
    edits: [
      [
        "      this.#destroyAwaiter();\n      throw error;",
        "      this.awaiter = undefined;\n      if (awaitable.awaitReady) awaitable.destroy?.();\n      throw error;",
      ],
    ],
    caughtBy: "an awaiter that has died with its frame is not destroyed again",
    says: "had already destroyed the awaiter",
  },
  {
    name: "drives the statements by next alone",
    edits: [
      [
        "return yield* statements(scope);",
        "const inner = statements(scope); let next = inner.next(); while (!next.done) next = inner.next(yield next.value); return next.value;",
      ],
    ],
    caughtBy: "the statements can catch an error from their own await",
    says: "does not reach its statements",
  },
  {
    name: "calls the statements before the try",
    edits: [
      ["const scope = new Scope();", "const scope = new Scope(); const inner = statements(scope);"],
      ["yield* statements(scope);", "yield* inner;"],
    ],
    caughtBy: "coBlock's scope dies even if the statements throw as they are called",
    says: "before its `try`",
  },
  {
    name: "catches the scope's error",
    edits: [["    scope.destroy();", "    try { scope.destroy(); } catch {}"]],
    caughtBy: "a destructor's error leaves coBlock too",
    says: "coBlock catches the error from scope.destroy()",
  },
];
