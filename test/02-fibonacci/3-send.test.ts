import fc from "fast-check";
import { beforeEach, test } from "vitest";
import * as reference from "../../solutions/02-fibonacci/3-send.ts";
import { adviseOn, underRule } from "../support/advice.ts";
import { costOf } from "../support/cost.ts";
import { OWN_FRAME } from "../support/flat.ts";
import { expectResults, expectSame, insist } from "../support/mismatch.ts";
import { agree } from "../support/property.ts";
import { recording } from "../support/recording.ts";
import { forbidGenerators } from "../support/rules.ts";
import { Slips } from "../support/slips.ts";
import { attempt, narrator, outcome, Story, show, step } from "../support/steps.ts";
import { explainGreeter, explainOdds } from "./3-send.advice.ts";
import * as yours from "../../chapters/02-fibonacci/3-send.ts";
import syntax from "../../chapters/02-fibonacci/3-send.ts?syntax";

function converse(create, replies) {
  const { note, tell } = narrator();
  const coroutine = create((value) => note(`logs ${value}`));
  return replies.map((reply) =>
    tell(
      `resume(${reply === undefined ? "" : show(reply)})`,
      outcome(() => coroutine.resume(reply)),
    ),
  );
}

const greet = ({ Greeter }, replies) => converse(() => new Greeter(), replies);
const count = ({ Odds }, last, replies) => converse((log) => new Odds(last, log), replies);

const slips = { greeter: new Slips(syntax, "Greeter"), odds: new Slips(syntax, "Odds") };

beforeEach(() =>
  underRule(
    "resume runs the body in the comment to its next yield, with `sent` as the value of the yield that it was paused at.",
  ),
);

for (const { adviser } of Object.values(slips)) adviseOn(adviser);

const expectGreeting = (replies, results) =>
  expectResults(greet(yours, replies), results, {
    given: "new Greeter()",
    explain: (difference) => explainGreeter(difference, replies, slips.greeter),
  });

const expectCount = (last, replies, expected = nativeCount(last, replies)) =>
  expectSame(count(yours, last, replies), expected, {
    given: `new Odds(${last}, log)`,
    explain: (difference) => explainOdds(difference, { last, replies }, slips.odds),
  });

const nativeCount = (last, replies) => converse((log) => resumable(odds(last, log)), replies);

test("Greeter says hello and greets the reply", () =>
  expectGreeting([undefined, "world"], ["hello", "hello, world"]));

test("Greeter ignores what is sent first, and stays finished", () =>
  expectGreeting(
    ["too early", "world", "too late", undefined],
    ["hello", "hello, world", undefined, undefined],
  ));

test("Greeter takes any reply, even none", () => {
  expectGreeting([undefined, " Ada "], ["hello", "hello,  Ada "]);
  expectGreeting([undefined, ""], ["hello", "hello, "]);
  expectGreeting([undefined, undefined], ["hello", "hello, undefined"]);
});

test("Odds yields 1, 3, 5, and logs each reply", () => expectCount(99, [undefined, 20, 40]));

test("Odds and its caller count 1 2 3 4 5 between them, as in C", () => {
  const [one, two, three, four, five] = recording("02-fibonacci/witnesses/send").map(Number);
  expectCount(
    5,
    [undefined, 2, 4],
    [
      step("resume()", one),
      step("resume(2)", new Story([`logs ${two}`], three)),
      step("resume(4)", new Story([`logs ${four}`], five)),
    ],
  );
});

test("Odds does not log the reply to its last yield", () => {
  expectCount(3, [undefined, 20, 40, 60]);
  expectCount(1, [undefined, 20, 40]);
});

test("Odds ends on the first odd number that is not below last", () => {
  expectCount(4, [undefined, 20, 40, 60]);
  expectCount(0, [undefined, 20]);
});

test("Odds drops what is sent first, and logs any reply", () =>
  expectCount(99, [20, 0, undefined, 40]));

test("each instance has a frame of its own", () => {
  underRule(OWN_FRAME);
  const [a, b] = [new yours.Odds(9, () => {}), new yours.Odds(9, () => {})];
  const [c, d] = [new yours.Greeter(), new yours.Greeter()];
  const steps = [..."aabbacdcdb"].map((name) =>
    attempt(`${name}.resume()`, () => ({ a, b, c, d })[name].resume()),
  );
  const greetings = ["hello", "hello", "hello, undefined", "hello, undefined"];
  expectResults(steps, [1, 3, 1, 3, 5, ...greetings, 5], {
    given: "two Odds, a and b, and two Greeters, c and d",
    explain: () => slips.odds.sharedVariable() ?? slips.greeter.sharedVariable(),
  });
});

test("uses no generator", () => forbidGenerators(syntax));

test("Odds runs only as far as its next yield", () => {
  const { steps } = costOf(() => new yours.Odds(1001, () => {}).resume());
  insist(steps < 30, `The first resume of new Odds(1001, log) took ${steps} steps.`, {
    diagnosis: "It lists the numbers in advance. Keep only `odd` in the frame.",
  });
});

function resumable(generator) {
  return { resume: (sent) => generator.next(sent).value };
}

function* greeter() {
  return `hello, ${yield "hello"}`;
}

function* odds(last, log) {
  let odd = 1;
  for (; odd < last; odd += 2) log(yield odd);
  yield odd;
}

test("Greeter behaves as the native generator does", () =>
  agree({
    inputs: fc.array(fc.constantFrom(undefined, "", "world", "hello"), { maxLength: 4 }),
    runs: 15,
    given: () => "new Greeter()",
    yours: (replies) => greet(yours, replies),
    reference: (replies) => greet(reference, replies),
    oracle: (replies) => converse(() => resumable(greeter()), replies),
    explain: (difference, replies) => explainGreeter(difference, replies, slips.greeter),
  }));

test("Odds behaves as the native generator does, whatever is sent", () =>
  agree({
    inputs: fc.record({
      last: fc.nat(12),
      replies: fc.array(fc.option(fc.nat(9), { nil: undefined }), { maxLength: 9 }),
    }),
    given: ({ last }) => `new Odds(${last}, log)`,
    yours: ({ last, replies }) => count(yours, last, replies),
    reference: ({ last, replies }) => count(reference, last, replies),
    oracle: ({ last, replies }) => nativeCount(last, replies),
    explain: (difference, input) => explainOdds(difference, input, slips.odds),
  }));
