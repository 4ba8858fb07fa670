import { test } from "vitest";
import { coAwait } from "../../kit/cpp/keywords.ts";
import * as referenceChannels from "../../solutions/16-channels/1-channel.ts";
import * as referenceTasks from "../14-tasks/reference.ts";
import { underRule } from "../support/advice.ts";
import { expectResults, expectSame, insist } from "../support/mismatch.ts";
import { agree, forAll } from "../support/property.ts";
import { adviseOnRawErrors, forbidQuietSlips } from "../support/runtime/body-slips.ts";
import { GHOSTS, RULES } from "../support/runtime/channel-advice.ts";
import { EVICTS } from "../support/runtime/channel-monitor.ts";
import { expectStrayRefused } from "../support/runtime/newcomers.ts";
import { STUCK, sceneOf } from "../support/runtime/scene.ts";
import { keepTidy } from "../support/runtime/tidy.ts";
import {
  describeTraffic,
  expectSoundChannel,
  type Move,
  statesByArray,
  statesOn,
  type Traffic,
  traffic,
} from "../support/runtime/traffic.ts";
import { attempt, outcome, Threw, threw } from "../support/steps.ts";
import * as executors from "../../chapters/14-tasks/2-executor.ts";
import { task, taskOf } from "../../chapters/14-tasks/4-event-loop.ts";
import { Channel } from "../../chapters/16-channels/1-channel.ts";
import syntax from "../../chapters/16-channels/1-channel.ts?syntax";

keepTidy();
forbidQuietSlips(syntax);
adviseOnRawErrors([
  [
    /^Used the promise of a coroutine that has been destroyed/,
    { rule: RULES.line, diagnosis: GHOSTS.cancelled },
  ],
  [
    /of undefined \(reading 'promise'\)/,
    {
      rule: RULES.wake,
      diagnosis:
        "You wake a task that is not there. A line may be empty, and an awaiter has no task until awaitSuspend.",
    },
  ],
]);

const reference = { ...referenceTasks, ...referenceChannels };
const runtime = { ...executors, task, taskOf, Channel };

/** Each example is a capacity and some moves. The channel's monitor does the judging. */
const expectSound = (rule: string, ...examples: [number, ...Move[]][]) =>
  forAll<Traffic>(
    {
      inputs: traffic,
      examples: examples.map(([capacity, ...moves]) => ({ capacity, moves })),
      runs: 0,
      given: describeTraffic,
      rule,
    },
    (input) => expectSoundChannel(runtime, input),
  );

test("a send adds its value, with no suspension while there is room", () =>
  expectSound(RULES.send, [2, "send", "send"]));

test("values come out in order, with no suspension while there are any", () =>
  expectSound(RULES.receive, [3, "send", "send", "receive", "send", "receive", "receive"]));

test("a value may be anything, and may come twice", () => {
  underRule(RULES.receive);
  const { actor, note, run } = sceneOf(runtime);
  const [channel, values] = [new Channel(3), [1, 1, undefined]];
  const both = actor("a", function* () {
    for (const value of values) yield* coAwait(channel.send(value));
    note(`size is ${channel.size}`);
    for (const _ of values) {
      const { done, value } = yield* coAwait(channel.receive());
      note(`done is ${done}, value is ${value}`);
    }
  });
  run(both).expectOnly(
    / is /,
    ["0 ms: size is 3", ...values.map((value) => `0 ms: done is false, value is ${value}`)],
    {
      given: "sends of 1, 1 and undefined, and then three receives",
      causes: {
        "size is 2":
          "You put bare values in #buffer, and a Queue holds each item once. Give every value a box of its own.",
        "done is true":
          "You take a value of undefined for the end. Test whether there is a box, and not what is in it.",
      },
    },
  );
});

test("a receiver waits for a value", () => expectSound(RULES.receive, [1, "receive", "send"]));

test("a sender waits for room", () =>
  expectSound(RULES.send, [2, "send", "send", "send", "receive"]));

test("a receiver gets the very value that was sent", () => {
  underRule(RULES.receive);
  const { executor, finish } = sceneOf(runtime);
  const [channel, value] = [new Channel(1), {}];
  executor.spawn(taskOf(channel.send(value)));
  finish();
  const received = executor.spawn(taskOf(channel.receive()));
  finish();
  insist(received.get().value === value, "An object was sent, and something else was received.", {
    diagnosis: "You copy or convert the value on its way. Put it in its box just as it is.",
  });
});

test("two channels never disturb each other", () => {
  underRule("Each channel has its own buffer and its own lines, and is closed by itself.");
  const { executor, watch, settle, expect } = sceneOf(runtime);
  const [full, empty, closed, used] = [1, 1, 1, 1].map((capacity) => new Channel(capacity));
  const begin = (wait, name: string) => {
    watch(taskOf(wait), name);
    settle();
  };
  executor.spawn(taskOf(full.send(1)));
  settle();
  begin(full.send(2), "another channel's sender");
  begin(empty.receive(), "another channel's receiver");
  closed.close();
  begin(used.send(3), "send");
  begin(used.receive(), "receive");
  expect(["0 ms: send: undefined", "0 ms: receive: { done: false, value: 3 }"], {
    given: "a send and a receive, while tasks wait on other channels, and another is closed",
    causes: {
      "": "A line, or the flag that says closed, is static or outside the class, so every channel shares it. Make it a field.",
    },
  });
  executor.destroy();
});

test("a closed channel refuses senders, and lets receivers finish what is there", () =>
  expectSound(
    RULES.refusal,
    [1, "close", "send"],
    [1, "close", "close", "receive", "receive"],
    [1, "send", "close", "send", "receive", "receive"],
  ));

test("a waiter leaves the line when it has been served", () =>
  expectSound(
    RULES.line,
    [1, "receive", "send", "run", "send", "receive"],
    [1, "send", "send", "receive", "run", "receive", "send"],
  ));

test("waiters are served in the order in which they came", () =>
  expectSound(
    RULES.line,
    [1, "receive", "receive", "send", "run", "run", "send"],
    [1, "send", "send", "send", "receive", "run", "run", "receive"],
    [2, "receive", "receive", "send", "send"],
    [2, "send", "send", "send", "send", "receive", "receive"],
  ));

test("everyone who is waiting hears of the close", () =>
  expectSound(
    RULES.wake,
    [1, "receive", "receive", "close"],
    [1, "send", "send", "send", "close"],
    [1, "receive", "receive", "send", "close"],
    [1, "send", "send", "receive", "close"],
  ));

test("a newcomer cannot take what a waiter was woken for", () =>
  expectSound(
    RULES.line,
    [1, "receive", "send", "receive"],
    [1, "send", "send", "receive", "send"],
    [1, "receive", "send", "close", "receive"],
    [1, "receive", "send", "send", "run", "run", "receive"],
  ));

test("a task that is cancelled while it waits leaves no trace", () =>
  expectSound(
    RULES.line,
    [1, "receive", 0, "send", "receive"],
    [1, "send", "send", 1, "receive", "send"],
    [1, "receive", "receive", 0],
    [1, "send", "send", "send", 1],
    [1, "receive", "receive", 1, "send"],
    [1, "send", "send", "send", 2, "receive"],
  ));

test("a task that is woken and then cancelled passes its chance on", () =>
  expectSound(
    RULES.wake,
    [1, "receive", "receive", "send", 0],
    [1, "send", "send", "send", "receive", 1],
    [1, "receive", "receive", "close", 0],
  ));

test("a task that never waited leaves the line as it was", () =>
  expectSound(
    RULES.line,
    [1, "send", "send", "send", "close", "send"],
    [1, "receive", "receive", "close", "receive"],
  ));

test("an awaiter does nothing until it is awaited", () => {
  underRule(
    "A task comes to the channel when its await begins, and finds the channel as it is then.",
  );
  const { watch, finish, expect } = sceneOf(runtime);
  const channel = new Channel(1);
  for (const unused of [channel.send(0), channel.receive()]) taskOf(unused).destroy();
  const [receive, send, late] = [channel.receive(), channel.send(1), channel.send(2)];
  watch(taskOf(send), "send");
  watch(taskOf(receive), "receive");
  finish();
  channel.close();
  watch(taskOf(late), "late send");
  finish();
  expect(
    [
      "0 ms: send: undefined",
      "0 ms: receive: { done: false, value: 1 }",
      "0 ms: late send: throws ChannelClosed",
    ],
    {
      given:
        "awaiters that are all made first, two of them never awaited, and a close before the last",
      causes: {
        [STUCK]:
          "Your awaiter acts on the channel as it was when the awaiter was made. By the time that it is awaited, the channel may have changed.",
        "late send":
          "You check for the close when send is called. Check in awaitResume, since it may come in between.",
      },
    },
  );
});

test("a send to a closed channel throws when it is awaited, and not before", () => {
  underRule("send gives an awaiter, and it is the awaiter that throws if the channel is closed.");
  const channel = new Channel(1);
  channel.close();
  const send = outcome(() => channel.send(1));
  insist(!(send instanceof Threw), "The call of send threw, before anything had awaited it.", {
    diagnosis:
      "You throw in send itself, so the error misses the task that awaits. Leave it to awaitResume.",
  });
});

test("a snapshot says which channel a task is waiting on, and for what", () => {
  underRule(
    "A sender waits with the reason `room in ${name}`, and a receiver with `a value from ${name}`.",
  );
  const { executor, settle } = sceneOf(runtime);
  const [full, empty] = [new Channel(1, "jobs"), new Channel(1)];
  for (const wait of [full.send(1), full.send(2), empty.receive()]) executor.spawn(taskOf(wait));
  settle();
  const reasons = executor.snapshot().waiting.map(({ reason }) => reason);
  executor.destroy();
  expectSame(reasons, ["room in jobs", "a value from a channel"], {
    given: 'a sender to "jobs", and a receiver from a channel with no name of its own',
    explain: ({ yours }) =>
      `${yours}`.includes("no reason")
        ? "Your awaiter has no reason property."
        : "Your awaiter's reason is worded otherwise. It is built from the channel's name.",
  });
});

test("only a task on an executor can wait", () => {
  underRule("A coroutine that would have to wait and has no executor is refused, by executorOf.");
  const full = new Channel(1);
  sceneOf(runtime).run(taskOf(full.send(1)));
  expectStrayRefused(runtime, new Channel(1).receive());
  expectStrayRefused(runtime, full.send(2));
});

test("a coroutine that is refused leaves the line as it was", () => {
  underRule(RULES.line);
  const { watch, settle, finish, expectOnly } = sceneOf(runtime);
  const channel = new Channel(1);
  watch(taskOf(channel.receive()), "receive");
  settle();
  expectStrayRefused(runtime, channel.receive());
  watch(taskOf(channel.send(1)), "send");
  finish();
  expectOnly(/receive/, ["0 ms: receive: { done: false, value: 1 }"], {
    given: "a task that waits to receive, another that has no executor, and then a send",
    causes: { [STUCK]: EVICTS },
  });
});

test("a channel needs room for something", () =>
  expectResults([attempt("new Channel(0)", () => new Channel(0))], [threw(new RangeError())], {
    rule: "The given constructor checks the capacity, by requireCount.",
  }));

test("nothing is lost, repeated or reordered, whenever tasks are cancelled", () =>
  forAll({ inputs: traffic, runs: 25, given: describeTraffic, rule: RULES.line }, (input) =>
    expectSoundChannel(runtime, input),
  ));

test("any traffic goes as it would through an array", () =>
  agree({
    inputs: traffic,
    runs: 10,
    given: describeTraffic,
    rule: RULES.line,
    yours: (input) => statesOn(runtime, input),
    reference: (input) => statesOn(reference, input),
    oracle: statesByArray,
  }));
