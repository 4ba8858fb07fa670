import { inLane, narrate, scene } from "../support/scene.ts";
import { drive } from "../../chapters/08-function-colour/1-driver.ts";
import { mustTurnAsync } from "../../chapters/08-function-colour/2-spread.ts";
import { publish } from "../../chapters/08-function-colour/3-gallery.ts";
import { Baton, FIBER, newTurn, RESUMER } from "../../chapters/08-function-colour/4-baton.ts";
import { runBody } from "../../chapters/08-function-colour/5-suspend.ts";
import { ThreadFiber } from "../../chapters/08-function-colour/6-thread-fiber.ts";

scene("8.1", "a generator that awaits two promises", async () => {
  function* product() {
    return (yield Promise.resolve(6)) * (yield Promise.resolve(7));
  }
  console.log(await drive(product()));
});

scene("8.2", "a shop in which one function after another has to wait", () => {
  const needs = { checkout: ["total"], total: ["priceOf"], priceOf: [], format: [] };
  const shop = Object.keys(needs).map((name) => ({
    name,
    isAsync: false,
    needs: needs[name],
    starts: [],
  }));
  narrate("declares that checkout needs total, and total needs priceOf");
  for (const changed of ["format", "total", "priceOf"])
    narrate(`learns that these turn async: ${[...mustTurnAsync(shop, changed)].join(", ")}`);
});

scene("8.3", "the publishing of a small photo", () => {
  const photo = { size: 4, pixels: new Uint8Array(16).fill(200) };
  return publish(
    {
      async load(_name) {
        return photo;
      },
      async save(_name) {},
    },
    "cat",
  );
});

// The last three have a stand-in for the other thread, whose code could not be traced.

scene("8.4", "a baton that goes over and comes back", () => {
  const [turn, letters] = [newTurn(), []];
  const mailbox = { post: (message) => void letters.push(message), collect: () => letters.shift() };
  const ours = new Baton(RESUMER, turn, mailbox);
  const theirs = new Baton(FIBER, turn, mailbox);
  inLane("fiber", "looks before its turn", () => theirs.take(0) ?? "gets nothing");
  ours.give("ping");
  inLane("fiber", "looks again", () => theirs.give(`${theirs.take()} pong`));
  ours.take();
});

scene("8.5", "a body that suspends from inside forEach", () => {
  const answers = ["yes", "no"];
  const baton = {
    give(_report) {},
    take: () =>
      inLane("resumer", "has the turn, while the fiber sleeps", () => ({
        kind: "next",
        value: answers.shift(),
      })),
  };
  const body = (suspend) => ["tea?", "jam?"].map((question) => suspend(question));
  inLane("fiber", "starts", () => runBody(baton, body));
});

scene("8.6", "a fiber that yields, returns, and gives its thread back", async () => {
  const reports = [
    { kind: "yield", value: "tea?" },
    { kind: "return", value: "tea" },
  ];
  const baton = {
    give(_signal) {},
    take: () => inLane("its thread", "has the turn", () => reports.shift()),
  };
  const fiber = new ThreadFiber(baton, { release() {}, async end() {} }, 1000);
  fiber.next();
  fiber.next("yes");
  await fiber.close();
});
