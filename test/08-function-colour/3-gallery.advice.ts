import { onTestFinished } from "vitest";
import { DARKROOM } from "../../kit/darkroom.ts";
import { Thread } from "../../kit/threads.ts";
import { findAll } from "../support/rules.ts";
import { show, thrownBy } from "../support/steps.ts";

export const RULES = {
  publishes:
    "publish saves a thumbnail of the photo as small-<name>, and then returns its caption.",
  threads:
    "For a thread, you name a module and one of its exports. The arguments and the result are copied across.",
  errors: "If any step fails, the promise is rejected with that error.",
  turns: "Other tasks must get a turn before this thread has read four rows of pixels.",
};

/** Until the test ends, notes each call on another thread. With a `failure`, each fails at once. */
export function followThreads(failure?: string) {
  const orders = [];
  const { call } = Thread.prototype;
  Thread.prototype.call = function (module, name, args) {
    orders.push({ module, name, args });
    return failure ? Promise.reject(failure) : call.call(this, module, name, args);
  };
  onTestFinished(() => void Object.assign(Thread.prototype, { call }));
  return orders;
}

function explainOrder({ module, name, args }) {
  if (
    [module, name, ...args].some((part) => typeof part === "function" || part instanceof Promise)
  ) {
    return "You handed the thread a function, or the promise from calling one here. Neither can be copied across, which is why the export goes by its name.";
  }
  const url = typeof module === "string" || module instanceof URL ? `${module}` : "";
  if (url !== DARKROOM) {
    // It may be a module of the reader's own, with a function that calls the library.
    if (url.startsWith("file:") && name !== "shrink") return undefined;
    return "The thread was not given the library's URL. It cannot use a path from your file, or the module itself, so the library exports DARKROOM.";
  }
  if (!["shrink", "brightness", "hasBorder"].includes(name))
    return `The library exports no function called ${show(name)}.`;
  if (Array.isArray(args[0]))
    return "You passed the arguments as one array. onThread takes them one by one, after the name.";
  if (!args[0]?.pixels)
    return `The first argument to ${name} is not the photo. They go in the order of its parameters.`;
  return (
    name === "shrink" &&
    args[1] !== 4 &&
    "shrink was not given THUMBNAIL_SIZE as its second argument."
  );
}

export function explainPublished({ call, yourCall, yours }, { orders, saved, photo }) {
  const diagnosis = orders.map(explainOrder).find(Boolean);
  if (diagnosis) return { rule: RULES.threads, diagnosis };
  if (saved[0] instanceof Promise) return "You saved the promise of a thumbnail. Await it first.";
  if (saved[0]?.size === photo.size && photo.size > 4) {
    return "You saved the photo at its full size. The thumbnail is what the call gives back: a thread changes only its own copy.";
  }
  if (call?.startsWith("save") && yourCall === "the caption") {
    return (
      !thrownBy(yours) &&
      "publish returned its caption before the thumbnail had been saved, so it does not wait for the save."
    );
  }
  return undefined;
}

export const explainBorder = ({ yours }) =>
  yours === "cat (light)" &&
  "You missed a border that is one row deep. It shows in the photo, and not in the thumbnail.";

export const explainTone = ({ yours }) =>
  yours === "cat (light)" &&
  "Only the thumbnail is light, because its pixels are rounded. The caption describes the photo itself.";

/** For a dark photo with no border, once a light one with a border has come out right. */
export function explainConstantRemark({ yours }) {
  const caption = `${yours}`;
  if (caption.includes("light"))
    return "Every photo comes out light. Await what brightness gives before comparing it: a promise is never less than 128.";
  return (
    caption.includes("cropping") &&
    "Every photo needs cropping. Await what hasBorder gives before testing it: a promise is always truthy."
  );
}

export function explainError({ yours, yourCall }, step) {
  if (thrownBy(yours))
    return `${step} failed, and publish rejected with a different error. Let the first one pass as it is.`;
  return yourCall === "the caption"
    ? `${step} failed, and publish resolved all the same. That step's error never reached publish's promise.`
    : `${step} failed, and you went on to save something.`;
}

const DELAYS = /^(setTimeout|setImmediate|queueMicrotask|nextTick|Promise)$/;
const isDelay = ({ callee }) =>
  [callee, callee?.object, callee?.property].some((part) => DELAYS.test(part?.name));

/** Says nothing of the file as it is given, which would end the hunt. */
export function explainStall({ orders, isInLibrary }, syntax) {
  const moved = orders.map(({ name }) => name);
  if (!isInLibrary) {
    return "Your own code goes through too many pixels between real events. Awaiting a promise that is already settled lets no event in.";
  }
  if (moved.includes("shrink")) return "You run shrink on a thread, but also call it on this one.";
  if (findAll(syntax, isDelay).length > 0)
    return "The call that holds the thread is still on it. A timer or a promise around a call changes only when it starts.";
  return (
    moved.length > 0 &&
    `You moved ${moved.join(" and ")}, which never held the thread for long. The call that does is still here.`
  );
}
