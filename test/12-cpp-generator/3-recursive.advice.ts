// Watches the promises of a chain, to say where a failure began. It demands nothing: an answer that
// keeps its links in some other way is judged by its behaviour alone.

import { nesting } from "../support/cpp/monitor.ts";
import { effectsOf, outcome, Threw, thrownBy } from "../support/steps.ts";

const isAwaiter = (value) => typeof value?.awaitReady === "function";

function explainPlain(promise, root, value, awaiter) {
  if (awaiter.awaitReady()) {
    return "For a plain value, yieldValue does not pause the body, so the consumer never gets control.";
  }
  if (Object.is(root.value, value)) return false;
  return Object.is(promise.value, value)
    ? "yieldValue keeps a child's value in the child's own promise. The consumer reads only the root's."
    : "yieldValue does not leave a plain value in the root's `value`, where value() reads it.";
}

function explainLinks(parent, child, root) {
  if (child.parent !== parent) {
    return "yieldValue does not make this promise the child's `parent`, so the child has nobody to go back to.";
  }
  if (child.root !== root) {
    return child.root === parent
      ? "yieldValue makes the parent the child's `root`. Deeper down they differ: hand on this.root."
      : "yieldValue does not set the child's `root`, so the child takes itself for the root.";
  }
  if (root.leaf === child) return false;
  return parent.leaf === child
    ? "yieldValue sets `leaf` on the parent. Only the root's `leaf` is ever read, and deeper down they differ."
    : "yieldValue does not make the child the root's `leaf`, so advance will resume the wrong frame.";
}

/** `threw` holds what the parent's awaitResume threw, if it did. */
function explainReturn(handle, { failure }, threw) {
  if (threw?.error?.message?.startsWith("Used the promise")) {
    return "Your awaiter asks for the child's promise after destroying its frame. Read the failure first.";
  }
  if (handle.status !== "destroyed") {
    return threw
      ? "Your awaiter throws before it has destroyed the child, which then leaks. Destroy it first."
      : "A child that has finished is not destroyed when its parent wakes. That falls to the awaitResume of the parent's awaiter.";
  }
  if (!failure || (threw && threw.error === failure.error)) return false;
  if (threw)
    return "Your awaiter throws something other than the child's error, which is `failure.error`.";
  return failure.error === undefined
    ? "Your awaiter takes a child's error of undefined for none. Test `failure`, which is a box, and not the error."
    : "The child failed, and the parent's awaiter throws nothing. Its awaitResume has to throw the child's `failure.error`.";
}

function explainFinalCrash(error, parent) {
  if (error?.message?.startsWith("Destroyed a coroutine that is running")) {
    return "finalSuspend destroys its own frame, which is still running. A child is destroyed by its parent's awaiter, and the root by its generator.";
  }
  return (
    !parent &&
    "finalSuspend fails for the root, which has no parent to hand over to. The root only pauses, and control goes back to the consumer."
  );
}

function explainLeaving(parent, root, successor, parentHandle) {
  if (successor !== parentHandle) {
    return "A child that ends does not hand over to its parent. Its final awaiter has to return the parent's handle, as switchTo's does.";
  }
  return (
    root.leaf !== parent &&
    "When a child ends, the root's `leaf` is not moved back to its parent, so it is left on a frame that is about to be destroyed."
  );
}

/** Gives a class to use in place of `RecursivePromise`. It tells `suspect` of each likely fault. */
export function watchChain({ RecursivePromise, ElementsOf }, fromPromise, suspect) {
  const parents = new WeakMap();
  const roots = new WeakMap();
  const rootOf = (promise) => roots.get(promise) ?? promise;

  /** The same awaiter, but for some of its methods. */
  const overriding = (awaiter, methods) => ({
    awaitReady: () => awaiter.awaitReady(),
    awaitSuspend: (handle) => awaiter.awaitSuspend(handle),
    awaitResume: () => awaiter.awaitResume(),
    destroy: () => awaiter.destroy?.(),
    ...methods,
  });

  // A frame that is run by resume()'s own loop is as deep as the one that handed over to it.
  const depths = new WeakMap();
  function checkDepth(promise) {
    if (nesting() > depths.get(parents.get(promise)) || nesting() > depths.get(promise)) {
      suspect(
        "One frame of the chain runs another by a nested resume(). A handle that awaitSuspend returns is run with no such call.",
      );
    }
    depths.set(promise, nesting());
  }

  function watchNesting(parent, handle, child, awaiter) {
    if (awaiter.awaitReady())
      suspect(
        "For an ElementsOf, yieldValue's awaiter is ready, so the child never gets its turn.",
      );
    return overriding(awaiter, {
      awaitSuspend(me) {
        const successor = awaiter.awaitSuspend(me);
        if (successor !== handle) {
          suspect(
            "For an ElementsOf, yieldValue does not hand over to the child. Its awaiter has to return the child's handle, as switchTo's does.",
          );
        }
        suspect(explainLinks(parent, child, rootOf(parent)));
        return successor;
      },
      awaitResume() {
        checkDepth(parent);
        if (handle.status === "suspended") {
          suspect(
            "A parent is resumed while its child is still in progress. advance has to resume the root's `leaf`, not the root.",
          );
        }
        const state = { failure: child.failure };
        try {
          awaiter.awaitResume();
        } catch (error) {
          suspect(explainReturn(handle, state, { error }));
          throw error;
        }
        suspect(explainReturn(handle, state));
      },
    });
  }

  function checkAwaiter(hook, awaiter) {
    if (!isAwaiter(awaiter)) suspect(`On one of its paths, ${hook} returns no awaiter.`);
    return isAwaiter(awaiter);
  }

  return class extends RecursivePromise {
    yieldValue(value) {
      checkDepth(this);
      if (value instanceof ElementsOf) {
        const child = value.child.promise();
        parents.set(child, this);
        roots.set(child, rootOf(this));
        const awaiter = super.yieldValue(value);
        if (rootOf(this).value === value) {
          suspect(
            "yieldValue treats an ElementsOf as a plain value. Tell them apart with instanceof.",
          );
        }
        return checkAwaiter("yieldValue", awaiter)
          ? watchNesting(this, value.child, child, awaiter)
          : awaiter;
      }
      const awaiter = super.yieldValue(value);
      if (checkAwaiter("yieldValue", awaiter))
        suspect(explainPlain(this, rootOf(this), value, awaiter));
      return awaiter;
    }

    finalSuspend() {
      checkDepth(this);
      const parent = parents.get(this);
      const awaiter = outcome(() => super.finalSuspend());
      if (awaiter instanceof Threw) {
        suspect(explainFinalCrash(awaiter.error, parent));
        throw awaiter.error;
      }
      if (!checkAwaiter("finalSuspend", awaiter)) return awaiter;
      if (awaiter.awaitReady()) {
        suspect(
          `finalSuspend's awaiter is ready, so the frame frees itself. ${parent ? "A child" : "The root"} has to pause there.`,
        );
      }
      if (!parent) return awaiter;
      const [root, parentHandle] = [rootOf(this), fromPromise(parent)];
      return overriding(awaiter, {
        awaitSuspend(me) {
          const successor = awaiter.awaitSuspend(me);
          suspect(explainLeaving(parent, root, successor, parentHandle));
          return successor;
        },
      });
    }
  };
}

/** For the call that destroys a chain of several frames. */
export function explainDestroying({ expected, yours }) {
  const [due, done] = [expected, yours].map(effectsOf);
  const crash = thrownBy(yours)?.message ?? "";
  if (crash.startsWith("Destroyed a coroutine twice")) {
    return "A frame of the chain is destroyed twice. It was already gone when destroy() was called on it.";
  }
  if (crash.includes("destroy is not a function")) {
    return "destroyChain calls destroy on a promise. It is the frame that has to go, and fromPromise gives its handle.";
  }
  if (crash) return false;
  if (done.length === due.length && done[0] === due.at(-1)) {
    return "destroyChain destroys the root first, while its children may still need it. The leaf goes first.";
  }
  const missed = due.find((effect) => !done.includes(effect))?.split(" ")[0];
  return (
    missed &&
    `destroyChain misses the frame of ${missed}. That frame is in the chain, and its clean-up never runs.`
  );
}

/** For a chain of three whose leaf throws as it is destroyed. */
export function explainThrowing({ expected, yours }) {
  if (expected === "throws undefined" && yours === "") {
    return "destroyChain takes an error of undefined for none. Anything can be thrown, so keep a separate note of whether something was.";
  }
  if (expected.startsWith("leave")) {
    return "When one frame's `finally` throws, destroyChain stops, and the rest leak. A Scope that owns them goes on after an error.";
  }
  return (
    yours === "" &&
    "destroyChain swallows the error from a `finally`. It should go on, once the rest are destroyed."
  );
}

/** For a chain whose links and hand-overs all looked right, which leaves advance. */
export function explainAsking({ call, expected, yours }) {
  const [due, done] = [expected, yours].map(effectsOf);
  const crash = thrownBy(yours)?.message ?? "";
  if (call !== "g.advance()") return false;
  if (due.join() !== done.join()) {
    return (
      !crash &&
      due[done.length]?.endsWith("starts") &&
      "The parent hands over to its child, and the child is never run. advance needs the leaf's resume(), which runs successors: step() only returns them."
    );
  }
  if (crash.includes("has been destroyed")) {
    return "advance consults the frame that it resumed, which has ended and been destroyed since. Only the root can say what happened.";
  }
  return (
    !crash &&
    (thrownBy(expected) === undefined) !== (thrownBy(yours) === undefined) &&
    "advance reports a failure other than the root's own. A child's goes to its parent, and reaches the root only if nobody catches it."
  );
}

export const explainUnmarked = (result) =>
  !thrownBy(result) && "advance does not set the root's `hasStarted`, so elementsOf cannot tell.";

export const explainMarkedLate = (result) =>
  !thrownBy(result) &&
  "advance sets `hasStarted` when a value comes, but not when the body ends or throws first. Set it before you resume.";
