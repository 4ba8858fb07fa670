import { scene } from "../support/scene.ts";
import { outcome } from "../support/steps.ts";
import { block } from "../../chapters/09-awaiters/1-scopes.ts";
import { BasicFrame } from "../../chapters/09-awaiters/2-handle.ts";
import { CARRY_ON, Delivery, suspendOn } from "../../chapters/09-awaiters/3-await.ts";
import { Frame, switchTo } from "../../chapters/09-awaiters/4-transfer.ts";
import { Translator } from "../../chapters/09-awaiters/5-translator.ts";

/** The frame of: `while (auto awaiter = next()) co_await awaiter;` */
class Loop extends Frame {
  constructor(readonly awaiters) {
    super();
  }

  moveNext() {
    for (;;) {
      this.awaiter?.awaitResume();
      this.awaiter = this.awaiters.shift();
      if (!this.awaiter) return void this.markSuspended("done");
      const next = suspendOn(this.awaiter, this);
      if (next !== CARRY_ON) return next;
    }
  }

  dismantle() {}
}

scene("9.1", "a block that throws, and destroys its locals in reverse", () => {
  class Local {
    destroy() {}
  }
  const [file, lock] = [new Local(), new Local()];
  function statements(scope) {
    scope.own(file);
    scope.own(lock);
    throw "oops";
  }
  outcome(() => block(statements));
});

scene("9.2", "a frame from its first resume to a resume too many", () => {
  const pauses = ["suspended", "done"];
  class Twice extends BasicFrame {
    moveNext() {
      this.markSuspended(pauses.shift());
    }
    dismantle() {}
  }
  const frame = new Twice();
  while (!frame.done()) frame.step();
  outcome(() => frame.step());
  frame.destroy();
});

scene("9.3", "two awaits, of which only the second has to suspend", () => {
  const [early, late] = [new Delivery(), new Delivery()];
  const customer = new Loop([early, late]);
  early.deliver("a letter");
  customer.resume();
  late.deliver("a parcel");
});

scene("9.4", "a rally, all within one call to resume()", () => {
  const [ping, pong] = [new Loop([]), new Loop([])];
  const [toPing, toPong] = [switchTo(ping), switchTo(pong)];
  ping.awaiters.push(toPong, toPong);
  pong.awaiters.push(toPing);
  ping.resume();
});

scene("9.5", "a reply that comes at once, and one that comes later", () => {
  let replyLater;
  function find(word, reply) {
    if (word === "cat") reply("chat");
    else replyLater = reply;
  }
  const translator = new Translator({ find }, ["cat", "dog"], console.log);
  translator.resume();
  replyLater("chien");
});
