export default [
  {
    name: "takes the parent for the root",
    edits: [["promise.root = this.root;", "promise.root = this;"]],
    caughtBy: "a grandchild knows the root, and goes back to its own parent",
    says: "yieldValue makes the parent the child's `root`",
  },
  {
    name: "leaks each child that finishes",
    edits: [["        child.destroy();\n", ""]],
    caughtBy: "a child's values come in place of its co_yield",
    says: "A child that has finished is not destroyed when its parent wakes",
  },
  {
    name: "loses a child's error",
    edits: [["        if (failure) throw failure.error;\n", ""]],
    caughtBy: "a child's error is thrown from its parent's co_yield",
    says: "The child failed, and the parent's awaiter throws nothing",
  },
  {
    name: "leaves the root's leaf on a child that has ended",
    edits: [["    this.root.leaf = this.parent;\n", ""]],
    caughtBy: "a child's values come in place of its co_yield",
    says: "When a child ends, the root's `leaf` is not moved back to its parent",
  },
  {
    name: "stops destroying at a finally that throws",
    edits: [
      [
        "for (const frame of frames.reverse()) chain.own(frame);",
        "for (const frame of frames) frame.destroy();",
      ],
    ],
    caughtBy: "a finally that throws does not save the rest of the chain",
    says: "When one frame's `finally` throws, destroyChain stops, and the rest leak",
  },
  {
    name: "resumes the child by a nested call",
    edits: [["...switchTo(child),", "...suspendAlways, awaitSuspend: () => child.resume(),"]],
    caughtBy: "a deep chain is entered, left and destroyed in constant stack",
    says: "One frame of the chain runs another by a nested resume()",
  },
  {
    name: "searches for the root on every yield",
    edits: [
      [
        "this.root.value = value;",
        "let root = this; while (root.parent) root = root.parent; root.value = value;",
      ],
    ],
    caughtBy: "a value costs the same at any depth",
    says: "advance or yieldValue walks along the chain for each value",
  },
  {
    name: "keeps a child's value in the child",
    edits: [["this.root.value = value;", "this.value = value;"]],
    caughtBy: "a child's values come in place of its co_yield",
    says: "yieldValue keeps a child's value in the child's own promise",
  },
  {
    name: "keeps no value",
    edits: [["this.root.value = value;", ""]],
    caughtBy: "with no children, it is an ordinary generator",
    says: "yieldValue does not leave a plain value in the root's `value`",
  },
  {
    name: "returns no awaiter for a value",
    edits: [
      ["this.root.value = value;\n      return suspendAlways;", "this.root.value = value; return;"],
    ],
    caughtBy: "with no children, it is an ordinary generator",
    says: "On one of its paths, yieldValue returns no awaiter",
  },
  {
    name: "does not pause for a value",
    edits: [
      [
        "this.root.value = value;\n      return suspendAlways;",
        "this.root.value = value; return { ...suspendAlways, awaitReady: () => true };",
      ],
    ],
    caughtBy: "with no children, it is an ordinary generator",
    says: "For a plain value, yieldValue does not pause the body",
  },
  {
    name: "yields an ElementsOf as a value",
    edits: [["!(value instanceof ElementsOf)", "true"]],
    caughtBy: "a child's values come in place of its co_yield",
    says: "yieldValue treats an ElementsOf as a plain value",
  },
  {
    name: "does not set the child's root",
    edits: [["promise.root = this.root;", ""]],
    caughtBy: "a child's values come in place of its co_yield",
    says: "yieldValue does not set the child's `root`",
  },
  {
    name: "does not set the child's parent",
    edits: [["promise.parent = this;", ""]],
    caughtBy: "a child's values come in place of its co_yield",
    says: "yieldValue does not make this promise the child's `parent`",
  },
  {
    name: "does not move the leaf down",
    edits: [["this.root.leaf = promise;", ""]],
    caughtBy: "a child's values come in place of its co_yield",
    says: "yieldValue does not make the child the root's `leaf`",
  },
  {
    name: "sets the parent's leaf",
    edits: [["this.root.leaf = promise;", "this.leaf = promise;"]],
    caughtBy: "a grandchild knows the root, and goes back to its own parent",
    says: "yieldValue sets `leaf` on the parent",
  },
  {
    name: "goes back to the consumer for a child",
    edits: [["...switchTo(child),", "...suspendAlways,"]],
    caughtBy: "a child's values come in place of its co_yield",
    says: "For an ElementsOf, yieldValue does not hand over to the child",
  },
  {
    name: "is ready for a child",
    edits: [["...switchTo(child),", "...switchTo(child), awaitReady: () => true,"]],
    caughtBy: "a child's values come in place of its co_yield",
    says: "For an ElementsOf, yieldValue's awaiter is ready",
  },
  {
    name: "reads the promise of a destroyed child",
    edits: [
      [
        "const { failure } = promise;\n        child.destroy();",
        "child.destroy(); const { failure } = child.promise();",
      ],
    ],
    caughtBy: "a child's values come in place of its co_yield",
    says: "Your awaiter asks for the child's promise after destroying its frame",
  },
  {
    name: "throws before it destroys the child",
    edits: [
      [
        "child.destroy();\n        if (failure) throw failure.error;",
        "if (failure) throw failure.error; child.destroy();",
      ],
    ],
    caughtBy: "a child's error is thrown from its parent's co_yield",
    says: "Your awaiter throws before it has destroyed the child, which then leaks",
  },
  {
    name: "throws the child's box",
    edits: [["if (failure) throw failure.error;", "if (failure) throw failure;"]],
    caughtBy: "a child's error is thrown from its parent's co_yield",
    says: "Your awaiter throws something other than the child's error",
  },
  {
    name: "throws only a truthy error",
    edits: [["if (failure) throw failure.error;", "if (failure?.error) throw failure.error;"]],
    caughtBy: "a child's error is thrown from its parent's co_yield",
    says: "Your awaiter takes a child's error of undefined for none",
  },
  {
    name: "goes back to the consumer when a child ends",
    edits: [["return switchTo(fromPromise(this.parent));", "return suspendAlways;"]],
    caughtBy: "a child's values come in place of its co_yield",
    says: "A child that ends does not hand over to its parent",
  },
  {
    name: "lets the root free itself",
    edits: [
      [
        "if (!this.parent) return suspendAlways;",
        "if (!this.parent) return { ...suspendAlways, awaitReady: () => true };",
      ],
    ],
    caughtBy: "with no children, it is an ordinary generator",
    says: "finalSuspend's awaiter is ready, so the frame frees itself",
  },
  {
    name: "resumes the root",
    edits: [["fromPromise(promise.leaf).resume();", "root.resume();"]],
    caughtBy: "a child's values come in place of its co_yield",
    says: "A parent is resumed while its child is still in progress",
  },
  {
    name: "asks the frame that it resumed",
    edits: [
      [
        "fromPromise(promise.leaf).resume();",
        "const leaf = fromPromise(promise.leaf); leaf.resume();",
      ],
      ["return !root.done();", "return !leaf.done();"],
    ],
    caughtBy: "a child's values come in place of its co_yield",
    says: "advance consults the frame that it resumed",
  },
  {
    name: "reports the leaf's failure",
    edits: [
      [
        "fromPromise(promise.leaf).resume();",
        "const { leaf } = promise; fromPromise(promise.leaf).resume();",
      ],
      [
        "if (promise.failure) throw promise.failure.error;",
        "if (leaf.failure) throw leaf.failure.error;",
      ],
    ],
    caughtBy: "a child's error is thrown from its parent's co_yield",
    says: "advance reports a failure other than the root's own",
  },
  {
    name: "does not note that it has started",
    edits: [["promise.hasStarted = true;", ""]],
    caughtBy: "nesting a generator that has been used is undefined",
    says: "advance does not set the root's `hasStarted`, so elementsOf cannot tell",
  },
  {
    name: "destroys the root first",
    edits: [["frames.reverse()", "frames"]],
    caughtBy: "destroying the root destroys the chain, leaf first",
    says: "destroyChain destroys the root first, while its children may still need it",
  },
  {
    name: "destroys from the root, which has no parent",
    edits: [["= this.leaf; at;", "= this; at;"]],
    caughtBy: "destroying the root destroys the chain, leaf first",
    says: "destroyChain misses the frame of f.1.1. That frame is in the chain",
  },
  {
    name: "stops short of the root",
    edits: [["; at; at = at.parent", "; at.parent; at = at.parent"]],
    caughtBy: "with no children, it is an ordinary generator",
    says: "destroyChain leaves the root's frame",
  },
  {
    name: "destroys the root twice",
    edits: [["chain.destroy();", "chain.destroy(); frames.at(0).destroy();"]],
    caughtBy: "with no children, it is an ordinary generator",
    says: "A frame of the chain is destroyed twice",
  },
  {
    name: "destroys the promises",
    edits: [["frames.push(fromPromise(at));", "frames.push(at);"]],
    caughtBy: "with no children, it is an ordinary generator",
    says: "destroyChain calls destroy on a promise",
  },
  {
    name: "swallows the error from a finally",
    edits: [["chain.destroy();", "try { chain.destroy(); } catch {}"]],
    caughtBy: "a finally that throws does not save the rest of the chain",
    says: "destroyChain swallows the error from a `finally`",
  },
  {
    name: "destroys the chain by recursion",
    edits: [
      [
        "for (const frame of frames.reverse()) chain.own(frame);",
        "const destroyFrom = (at) => { try { frames[at].destroy(); } finally { if (at + 1 < frames.length) destroyFrom(at + 1); } }; destroyFrom(0);",
      ],
    ],
    caughtBy: "a deep chain is entered, left and destroyed in constant stack",
    says: "Each frame is destroyed by a call inside the one for its neighbour",
  },
  {
    name: "takes the root for a child",
    edits: [["if (!this.parent) return suspendAlways;", ""]],
    caughtBy: "with no children, it is an ordinary generator",
    says: "finalSuspend fails for the root, which has no parent to hand over to",
  },
  {
    name: "destroys a child in its finalSuspend",
    edits: [
      [
        "this.root.leaf = this.parent;",
        "this.root.leaf = this.parent; fromPromise(this).destroy();",
      ],
    ],
    caughtBy: "a child's values come in place of its co_yield",
    says: "finalSuspend destroys its own frame, which is still running",
  },
  {
    name: "knows a child by its shape",
    edits: [["!(value instanceof ElementsOf)", "!value?.child"]],
    caughtBy: "an object that is no ElementsOf is a plain value",
    says: "looks inside a plain value",
  },
  {
    name: "advances by one step",
    edits: [["fromPromise(promise.leaf).resume();", "fromPromise(promise.leaf).step();"]],
    caughtBy: "a child's values come in place of its co_yield",
    says: "the child is never run",
  },
  {
    name: "throws only a truthy error from a finally",
    edits: [
      ["chain.destroy();", "try { chain.destroy(); } catch (error) { if (error) throw error; }"],
    ],
    caughtBy: "a finally that throws does not save the rest of the chain",
    says: "destroyChain takes an error of undefined for none",
  },
  {
    name: "counts as started only after a value",
    edits: [
      ["    promise.hasStarted = true;\n", ""],
      ["return !root.done();", "return (promise.hasStarted = !root.done());"],
    ],
    caughtBy: "so is nesting one that has ended without a value",
    says: "but not when the body ends or throws first",
  },
];
