import fc from "fast-check";
import { test } from "vitest";
import * as reference from "../../solutions/03-generators/2-cleanup.ts";
import { underRule } from "../support/advice.ts";
import { OWN_FRAME } from "../support/flat.ts";
import { generatorCalls, NEXT, nexts } from "../support/generator-calls.ts";
import { expectSame } from "../support/mismatch.ts";
import { recording } from "../support/recording.ts";
import { forbidGenerators } from "../support/rules.ts";
import { Slips } from "../support/slips.ts";
import { outcome } from "../support/steps.ts";
import {
  CLOSES,
  DELIVERS,
  explainLines,
  explainMachine,
  NEVER_STARTS,
  READS,
  STAYS_FINISHED,
} from "./2-cleanup.advice.ts";
import { Judge } from "./native.ts";
import { probe, probeMachine, probeOf } from "./probe.ts";
import { FALSY_STOPS, REFUSES, STOPS } from "./protocol.advice.ts";
import * as yours from "../../chapters/03-generators/2-cleanup.ts";
import syntax from "../../chapters/03-generators/2-cleanup.ts?syntax";

const RETURN = ["return", "enough"];
const THROW = ["throw", "oops"];

const slips = { machine: new Slips(syntax, "Machine"), lines: new Slips(syntax, "Lines") };

const machines = new Judge<string | undefined>(yours, {
  machineOf: ({ Machine }, reenters) =>
    probeOf((...parts) => probeMachine(Machine, ...parts), reenters),
  nativeOf: (reenters) => probeOf((note, _spy, during) => probe(note, during), reenters),
  describe: (reenters) =>
    reenters
      ? `a body that calls its own machine ${reenters}`
      : "the body  try { yield 1; } finally { yield 2; } return 3;",
  explain: explainMachine,
  slips: () => slips.machine,
});

const expectProbe = (calls) => machines.expect(undefined, calls);

test("Machine passes each signal to the body", () => {
  underRule(DELIVERS);
  expectProbe([NEXT, ["next", 5], NEXT]);
  expectProbe([NEXT, RETURN, NEXT]);
  expectProbe([NEXT, THROW, NEXT]);
});

test("a body can yield undefined", () => {
  underRule(DELIVERS);
  const machine = new (class extends yours.Machine {
    resume() {
      return { value: undefined, done: false };
    }
  })();
  machine.next();
  expectSame(machine.next().done, false, {
    given: "`done` in the second result from  for (;;) yield undefined;",
    explain: () =>
      "Other yields work, so undefined is taken for the end. Only the result's `done` says that.",
  });
});

test("Machine never resumes a body that has returned or thrown", () => {
  underRule(STAYS_FINISHED);
  expectProbe([...nexts(4), RETURN, THROW, NEXT]);
  expectProbe([NEXT, THROW, NEXT, NEXT, RETURN]);
  expectProbe([...nexts(2), RETURN, NEXT]);
  expectProbe([...nexts(2), THROW, NEXT]);
  expectProbe([...nexts(2), ["throw", new TypeError("oops")], NEXT]);
});

test("Machine finishes without starting if a stop comes first", () => {
  underRule(NEVER_STARTS);
  expectProbe([RETURN, NEXT]);
  expectProbe([THROW, NEXT]);
});

test("Machine refuses every signal while it runs", () => {
  underRule(REFUSES);
  machines.expect("at its start", nexts(2));
  machines.expect("in its finally", nexts(3));
  machines.expect("in its finally", [NEXT, RETURN, NEXT]);
});

function* lines(file) {
  file.open();
  try {
    for (let line = file.read(); line !== undefined; line = file.read()) yield line;
    return "end of file";
  } finally {
    file.close();
  }
}

/** `breaks` names the methods that throw. A broken `read` throws once the lines have run out. */
function fileOf({ content, breaks }, note) {
  const left = [...content];
  const call = (method, isBroken = breaks?.includes(method)) => {
    note(method);
    if (isBroken) throw `${method} failed`;
  };
  return {
    open: () => call("open"),
    close: () => call("close"),
    read() {
      call("read", breaks?.includes("read") === true && left.length === 0);
      return left.shift();
    },
  };
}

const files = new Judge<{ content: string[]; breaks?: string }>(yours, {
  machineOf:
    ({ Lines }, file) =>
    (note) =>
      new Lines(fileOf(file, note)),
  nativeOf: (file) => (note) => lines(fileOf(file, note)),
  describe: ({ content, breaks }) =>
    `a file of ${JSON.stringify(content)}${breaks ? `, whose ${breaks.replace(" ", "() throws and whose ")}() throws` : ""}`,
  explain: (scene) => slips.lines.fieldSharedWith(slips.machine) ?? explainLines(scene),
  slips: () => slips.lines,
});

test("Lines opens on the first call, and closes at the end", () => {
  underRule(READS);
  files.expect({ content: ["a", "b"] }, nexts(4));
  files.expect({ content: ["", "a"] }, nexts(3));
  files.expect({ content: [] }, nexts(2));
});

test("Lines closes when it is told to return or throw", () => {
  underRule(CLOSES);
  files.expect({ content: ["a", "b"] }, [NEXT, RETURN, NEXT]);
  files.expect({ content: ["a", "b"] }, [NEXT, THROW, NEXT]);
});

test("Lines closes when a loop over it breaks, as the C version does", () => {
  underRule(CLOSES);
  const events = [];
  for (const line of new yours.Lines(
    fileOf({ content: ["a", "b"] }, (event) => events.push(event)),
  )) {
    events.push(line);
    break;
  }
  expectSame(events, recording("03-generators/witnesses/cleanup"), { expectedFrom: "C" });
});

test("Lines closes when read throws, but not when open does", () => {
  underRule(CLOSES);
  files.expect({ content: ["a"], breaks: "read" }, nexts(3));
  files.expect({ content: [], breaks: "read" }, nexts(2));
  files.expect({ content: ["a"], breaks: "open" }, nexts(2));
});

test("Lines closes only once, even if close throws", () => {
  underRule(CLOSES);
  files.expect({ content: [], breaks: "close" }, nexts(2));
  files.expect({ content: ["a"], breaks: "close" }, [NEXT, RETURN, NEXT]);
  files.expect({ content: ["a"], breaks: "close" }, [NEXT, THROW, NEXT]);
  files.expect({ content: [], breaks: "read close" }, nexts(2));
});

test("Lines carries out a stop, whatever it carries", () => {
  underRule(STOPS);
  for (const stop of FALSY_STOPS) files.expect({ content: ["a"] }, [NEXT, stop, stop]);
});

test("a line can be any text", () => {
  underRule(READS);
  files.expect({ content: ["end of file", " a ", " a "] }, nexts(4));
});

test("two files never disturb each other", () =>
  files.expectIndependent([{ content: ["a"] }, { content: ["b", "c"] }], [nexts(3), nexts(3)]));

test("one machine can run inside another", () => {
  const inner = new yours.Lines(fileOf({ content: ["a"] }, () => {}));
  const outer = new yours.Lines({ open() {}, read: () => inner.next().value, close() {} });
  expectSame(
    outcome(() => outer.next().value),
    "a",
    {
      given: "a file whose read() takes a line from another Lines",
      rule: OWN_FRAME,
      explain: () => slips.machine.sharedVariable(),
    },
  );
});

test("uses no generator", () => forbidGenerators(syntax));

test("Lines behaves as the native generator does under any calls", () =>
  files.agree(reference, {
    inputs: fc.record({
      input: fc.record({
        content: fc.array(fc.constantFrom("a", "", "end of file"), { maxLength: 3 }),
        breaks: fc.constantFrom(undefined, "read", "close", "open"),
      }),
      calls: generatorCalls("enough", 6),
    }),
    runs: 25,
    rule: READS,
  }));
