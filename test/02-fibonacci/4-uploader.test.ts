import fc from "fast-check";
import { beforeEach, test } from "vitest";
import * as reference from "../../solutions/02-fibonacci/4-uploader.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { OWN_FRAME } from "../support/flat.ts";
import { expectResults } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { findAll, forbidGenerators } from "../support/rules.ts";
import { Slips } from "../support/slips.ts";
import { attempt, thrownBy } from "../support/steps.ts";
import * as yours from "../../chapters/02-fibonacci/4-uploader.ts";
import syntax from "../../chapters/02-fibonacci/4-uploader.ts?syntax";

const PACKETS = ["A", "B"];
const given = `new Uploader(${JSON.stringify(PACKETS)})`;

function upload(uploader, arrivals) {
  return [undefined, ...arrivals].map((arrived) =>
    attempt(`resume(${arrived ?? ""})`, () => uploader.resume(arrived)),
  );
}

const slips = new Slips(syntax, "Uploader");

beforeEach(() =>
  underRule(
    "Each packet is sent until it arrives, and the third failed try at one packet ends the upload.",
  ),
);

adviseOn(slips.adviser);

/** How many failed tries at the first packet it takes to give up, or -1 if twenty are not enough. */
const triesAllowed = () =>
  upload(new yours.Uploader([...PACKETS]), Array(20).fill(false)).findIndex(
    ({ result }) => result === "gave up",
  );

function explainStubborn() {
  if (triesAllowed() > 0)
    return `It does give up, but after ${triesAllowed()} failed tries, not three.`;
  const local = slips.changedLocal();
  if (!local)
    return "Twenty failed tries in a row do not end it. The count of failures never gets to the point where it gives up.";
  // With no new field, this is the fault that the reader is hunting.
  const fields = findAll(syntax, ({ type }) => type === "PropertyDefinition");
  return fields.length > 2 && `You added a field, but the code still uses the local. ${local}`;
}

function explain({ index, expected, yours }, arrivals, packets) {
  const slip = slips.sharedVariable() ?? slips.resetOnEntry() ?? slips.inJumps();
  if (slip) return slip;
  const error = thrownBy(yours);
  if (error)
    return /is not defined/.test(error)
      ? "This line uses a variable that is no longer declared. A field is always reached through `this`."
      : undefined;
  if (arrivals.includes(undefined))
    return "Only `false` counts as a failed try. The body tests `!(yield packet)`, so no reply at all is one too.";
  if (expected === undefined)
    return "It carries on after its result. This ending does not leave it finished.";
  if (expected === "gave up" && yours === packets[arrivals.filter(Boolean).length + 1])
    return "After the third failed try it goes on to the next packet. That ends the whole upload.";
  if (expected === "gave up")
    return triesAllowed() === 3
      ? "The first packet gets three tries, but a later one gets more. The count goes back to 0 for each packet."
      : explainStubborn();
  if (yours !== "gave up") return undefined;
  if (packets[0] === packets[1])
    return "Tries are counted by a packet's text, so two equal packets share a count. Each place in the list gets its own three.";
  const allowed = triesAllowed();
  if (allowed === 3)
    return (
      arrivals.slice(0, index).includes(true) &&
      "Tries at one packet are held against the next. The count goes back to 0 for each packet."
    );
  return allowed === index
    ? `It gives up after ${allowed} failed tries, not three. Follow the count by hand, from the first try to the test that gives up.`
    : "Two new uploaders, sent the same replies, give up at different times. The count is kept somewhere that they share.";
}

function expectUpload(arrivals, results, packets = PACKETS) {
  expectResults(upload(new yours.Uploader([...packets]), arrivals), results, {
    given: `new Uploader(${JSON.stringify(packets)})`,
    explain: (difference) => explain(difference, arrivals, packets),
  });
}

test("sends each packet once when all arrive", () =>
  expectUpload([true, true], ["A", "B", "all sent"]));

test("sends a lost packet again", () =>
  expectUpload([false, true, true], ["A", "A", "B", "all sent"]));

test("gives up after three tries, as the C version does", () =>
  expectUpload([false, false, false], recording("02-fibonacci/witnesses/uploader")));

test("each packet gets three tries of its own", () => {
  const twiceLost = [false, false, true];
  expectUpload([...twiceLost, ...twiceLost], [..."AAABBB", "all sent"]);
  expectUpload([...twiceLost, false, false, false], [..."AAABBB", "gave up"]);
  expectUpload([...twiceLost, ...twiceLost], [..."AAAAAA", "all sent"], ["A", "A"]);
});

test("takes no reply for a failed try", () =>
  expectUpload(Array(3).fill(undefined), [..."AAA", "gave up"]));

test("stays finished", () => {
  expectUpload([false, false, false, true], [..."AAA", "gave up", undefined]);
  expectUpload([true], ["all sent", undefined], []);
});

test("uses no generator", () => forbidGenerators(syntax));

function* native(packets) {
  for (const packet of packets) {
    let tries = 0;
    while (!(yield packet)) if (++tries === 3) return "gave up";
  }
  return "all sent";
}

function nativeUploader() {
  const generator = native(PACKETS);
  return { resume: (arrived) => generator.next(arrived).value };
}

function interleave(create, turns) {
  const uploaders = { a: create(), b: create() };
  return turns.map(([name, arrived]) =>
    attempt(`${name}.resume(${arrived})`, () => uploaders[name].resume(arrived)),
  );
}

test("two uploads at once each behave as the native generator does", () =>
  agree({
    inputs: fc.array(fc.tuple(fc.constantFrom("a", "b"), fc.constantFrom(false, false, true)), {
      maxLength: 16,
      size: "max",
    }),
    examples: [
      [..."ababab"].map((name) => [name, false]),
      [false, false, false, true, false].map((arrived) => ["a", arrived]),
    ],
    given: () => `a and b, each a ${given}`,
    yours(turns) {
      const packets = [...PACKETS];
      return interleave(() => new yours.Uploader(packets), turns);
    },
    reference: (turns) => interleave(() => new reference.Uploader(PACKETS), turns),
    oracle: (turns) => interleave(nativeUploader, turns),
    rule: OWN_FRAME,
    explain: () => slips.sharedVariable(),
  }));
