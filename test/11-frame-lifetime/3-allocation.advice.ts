// Each function is given the clue to a failure in 3-allocation.test.ts.

import { LEAK } from "../support/cpp/model.ts";

export function plain({ yours, crash }) {
  if (crash.includes("operatorNew returned null")) {
    return "call takes a missing operatorNew for one that failed. Only null means failure: undefined means that there is none.";
  }
  if (/operator(New|Delete) is not a function/.test(crash)) {
    return `call uses ${crash.match(/operator\w+/)[0]} on a class that has none. It is optional, so check first.`;
  }
  if (crash.includes("reading 'passByValue'") || crash.includes("passByValue is not a function")) {
    return "call tries to copy an argument that cannot be copied. Only one that passes isByValue has a passByValue().";
  }
  if (crash.includes("destroy is not a function") || crash.includes("reading 'destroy'")) {
    return "Something with no destructor is being destroyed. A Scope calls destroy() on all that it is given.";
  }
  return (
    yours.startsWith("call returns") &&
    "call does not return what safeRamp returns, which is the return object."
  );
}

function making({ expected, yours, isLate, isRepeat }) {
  if (isRepeat) return false;
  if (expected === "operator new") {
    return isLate
      ? "call asks operatorNew too late. The memory comes first, since everything else lives in it."
      : "call never asks the class's operatorNew for memory.";
  }
  if (expected === "parameter()") {
    return isLate
      ? "call constructs the promise before it has made the copies, which the promise has to see."
      : "call never copies an argument that isByValue. Its passByValue() makes the copy.";
  }
  return (
    yours === "promise(the caller's argument)" &&
    "The promise is constructed from the caller's arguments. It has to be given the parameters, which hold the copies."
  );
}

const TWICE =
  "The promise is destroyed twice. The frame destroys it, so it must not be in the storage as well.";

export function lifetime(clue) {
  const { expected, yours, before, isLate, isRepeat, crash } = clue;
  if (crash) return plain(clue);
  const isDeath = (event) => /^(~parameter|operator delete)/.test(event);
  if (yours === "operator delete" && before.at(-1) === "operator new") {
    return "call frees the memory as soon as it has it. operatorDelete has to wait until the storage is destroyed.";
  }
  if (yours === "~promise" && isRepeat) return TWICE;
  if ((isDeath(yours) || yours === "~promise") && !before.includes("main: destroy()")) {
    return "call cleans up though nothing was thrown, while the frame is still alive. Once there is a frame, the clean-up is the frame's.";
  }
  if (expected === "~parameter") {
    return isLate
      ? "The memory is freed before the copies that live in it are destroyed. A Scope goes newest first, so it has to own the memory first."
      : "The copy is never destroyed. The frame has gone, and what passByValue() returned did not go with it.";
  }
  if (expected === "operator delete") {
    return "The memory is never freed. The frame has gone, and operatorDelete was not called.";
  }
  if (expected === "get_return_object")
    return "call makes the frame, but never starts it with safeRamp.";
  return making(clue);
}

export function seeing({ expected, yours }) {
  if (yours.startsWith("destroy") && yours !== "destroy v's copy") {
    return "call has the storage destroy something of the caller's. It owns only the copies that passByValue() made.";
  }
  const who = expected.split(" sees ")[0];
  if (!yours.startsWith(`${who} sees`)) return false;
  if (yours.includes("[")) {
    return `${who} is given one array. Spread it, so that each is an argument of its own.`;
  }
  if (who === "operatorNew")
    return "operatorNew is not given the caller's arguments, all of them and as they are.";
  return yours.includes("sees v,")
    ? `${who} is given the caller's arguments. It has to get the parameters, which hold the copies.`
    : `${who} is not given every parameter. An argument that is not copied keeps its place, as it is.`;
}

export function freeing({ expected, yours }) {
  if (!yours.startsWith("operatorDelete")) return false;
  return expected === ""
    ? "call uses operatorDelete though there was no operatorNew, and so no memory to give back."
    : "operatorDelete is not given the object that operatorNew returned.";
}

export function failing({ expected, yours, crash }) {
  if (crash) return false;
  if (expected === "get_return_object_on_allocation_failure") {
    return "operatorNew returned null, and call does not turn to allocationFailed. It has to, before it makes anything.";
  }
  return (
    !yours.startsWith("throws") &&
    "call goes on after allocationFailed. The call ends there, with that hook's result."
  );
}

const isCleanUp = (event) => /^(~|destroy|operator delete)/.test(event);

export function undoing({ expected, yours, isLate, isRepeat, crash }) {
  if (crash) {
    if (crash.includes("destroy is not a function")) {
      return "The clean-up calls the destructor of something that has none.";
    }
    return (
      crash.includes("reading 'destroy'") &&
      "The clean-up destroys something that was never made, and so is still undefined."
    );
  }
  if (isRepeat) return false;
  if (/^(main catches|throws)/.test(expected)) {
    if (isCleanUp(yours)) return false;
    return /^(main catches|throws)/.test(yours)
      ? "call cleans up, and then throws something else. The caller has to get the very error that stopped the step."
      : "call cleans up, and swallows the error. The caller has to get it.";
  }
  if (!isCleanUp(expected)) return false;
  if (isLate) return `The clean-up runs ${yours} before ${expected}. It has to go newest first.`;
  if (expected === "~promise") {
    return "When makeFrame throws, the promise is never destroyed. There is no frame to do it, so call has to.";
  }
  return `A step threw before there was a frame, and what had been made was left: ${expected} never runs. With no frame to do that, it falls to call.`;
}

export function severalCopies({ expected, isLate, crash }) {
  if (crash || !expected.startsWith("destroy")) return false;
  return isLate
    ? "The copies are destroyed oldest first. A Scope that owns each as it is made goes newest first."
    : "When one copy throws, those made before it are never destroyed. Each needs an owner from the moment that it is made.";
}

export function handingOver({ expected, yours, isRepeat }) {
  if (isRepeat) {
    return "safeRamp had already destroyed the frame, and all in it, when your clean-up ran too. Keep safeRamp outside the `try`.";
  }
  return (
    (expected === "~promise" || yours === LEAK) &&
    "The frame is not destroyed when its start throws. Start it with safeRamp, which sees to that."
  );
}

export function owning({ expected, yours }) {
  if (yours === "destroy u's copy") {
    return "One frame destroyed another's copy, so calls share their storage. Make a new Scope in each.";
  }
  return (
    expected.startsWith("destroy") &&
    "With two arguments by value, a copy is missing from those that the frame destroys."
  );
}

export const sharingMemory = ({ yours }) =>
  yours === "free g's memory" &&
  "One frame freed another's memory, so calls keep it in one place. Make it a local of call.";

export function allocatorThrowing({ yours, crash }) {
  if (yours === "operatorDelete") {
    return "call uses operatorDelete though operatorNew threw, and so gave no memory. Undo only the steps that succeeded.";
  }
  return (
    crash.includes("operatorNew returned null") &&
    "call takes an error from operatorNew for a null. Only null leads to allocationFailed: an error goes to the caller."
  );
}
