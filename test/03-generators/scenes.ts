import { scene } from "../support/scene.ts";
import { outcome } from "../support/steps.ts";
import { Tabulate } from "../../chapters/03-generators/1-iterator.ts";
import { Lines } from "../../chapters/03-generators/2-cleanup.ts";
import { Transaction } from "../../chapters/03-generators/3-pending.ts";
import { Walk } from "../../chapters/03-generators/4-delegation.ts";
import { Delegate, Trampoline } from "../../chapters/03-generators/5-trampoline.ts";
import { Decoder, Splitter } from "../../chapters/03-generators/6-pipeline.ts";
import { Report } from "../../chapters/03-generators/7-report.ts";

scene("3.1", "a for…of loop over three squares", () => {
  const square = (n) => n * n;
  const squares = new Tabulate(3, square);
  for (const _ of squares);
});

scene("3.2", "a loop that breaks after two lines, and so closes the file", () => {
  const unread = ["one", "two", "three"];
  const lines = new Lines({ open() {}, read: () => unread.shift(), close() {} });
  for (const line of lines) if (line === "two") break;
});

scene("3.3", "an error that waits while a catch and a finally yield", () => {
  const transaction = new Transaction("INSERT");
  transaction.next();
  transaction.next();
  transaction.throw("oops");
  transaction.next();
  outcome(() => transaction.next());
});

scene("3.4", "a walk that passes each call on to a child", () => {
  function* left() {
    yield "a";
    return 1;
  }
  function* right() {
    yield "b";
    return 2;
  }
  const walk = new Walk([left(), [right()]]);
  for (const _ of walk);
});

scene("3.5", "delegation two deep and back up, with no call inside another", () => {
  function* inner() {
    yield "the bottom";
    return 1;
  }
  function* middle() {
    return 1 + (yield new Delegate(inner()));
  }
  function* outer() {
    return 1 + (yield new Delegate(middle()));
  }
  const trampoline = new Trampoline(outer());
  for (const _ of trampoline);
});

scene("3.6", "a pipeline that reads only as far as the next word", () => {
  function* source() {
    yield* "2o k";
  }
  const decoder = new Decoder(source());
  const splitter = new Splitter(decoder);
  for (const _ of splitter);
});

scene("3.7", "a preview that stops while the report holds a connection", () => {
  const report = new Report({ acquire() {}, release() {} }, ["tea", "jam"]);
  for (const line of report) if (line === "item") break;
});
