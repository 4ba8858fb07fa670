import { fateOf } from "./protocol.advice.ts";

/** A body that yields, yields again in its finally, and returns. */
export function* probe(note, during) {
  note("the body starts");
  during("at its start");
  try {
    note(`it is sent ${yield 1}`);
  } finally {
    note("its finally runs");
    during("in its finally");
    yield 2;
  }
  return 3;
}

/** The probe behind the reader's Machine. Only Machine keeps it from being resumed wrongly. */
export function probeMachine(Machine, note, spy, during, onReentry) {
  let body;
  let status = "paused";
  return new (class extends Machine {
    resume(signal) {
      if (status === "running") return onReentry();
      spy(signal);
      const { kind = "next", value, error } = signal ?? {};
      if (status === "ended") note("resume is called again");
      if (!body && kind !== "next") note(`resume is called with a ${kind}`);
      body ??= probe(note, during);
      status = "running";
      let result;
      try {
        result = body[kind](kind === "throw" ? error : value);
        return result;
      } finally {
        status = result?.done === false ? "paused" : "ended";
      }
    }
  })();
}

/** At the place named by `reenters`, if any, the body calls its own three methods. */
export const probeOf = (build, reenters) => (note, spy) => {
  let hasEntered = false;
  const during = (place) => {
    for (const method of place === reenters ? ["next", "next", "return", "throw"] : []) {
      hasEntered = false;
      note(
        `${method}(): ${fateOf(
          () => machine[method]("again"),
          () => hasEntered,
        )}`,
      );
    }
  };
  const onReentry = () => {
    hasEntered = true;
    return { value: undefined, done: false };
  };
  const machine = build(note, spy, during, onReentry);
  return machine;
};
