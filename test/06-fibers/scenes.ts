import { Machine } from "../../kit/machine/machine.ts";
import { scene } from "../support/scene.ts";
import { outcome } from "../support/steps.ts";
import { withCoroutines } from "../../chapters/06-fibers/3-coroutines.ts";
import { withLua } from "../../chapters/06-fibers/4-lua.ts";
import { withFibers } from "../../chapters/06-fibers/5-php.ts";
import { rankLeagues } from "../../chapters/06-fibers/6-leaderboard.ts";

scene("6.1", "a switch to a second stack and back, with nothing copied", () => {
  const machine = new Machine(`
    function greet(name) {
      print(yield("hello"), name);
    }
    function main() {
      let greeter = create(greet);
      print(resume(greeter, "Ada"));
      resume(greeter, "goodbye");
    }
  `);
  withCoroutines(machine).run();
});

scene("6.2", "a stack that is used again, and then overflows into its guard zone", () => {
  const machine = new Machine(`
    function brief() {}
    function dive(depth) {
      dive(depth + 1);
    }
    function main() {
      resume(create(brief));
      resume(create(dive), 0);
    }
  `);
  outcome(() => withCoroutines(machine, 64).run());
});

scene("6.3", "a coroutine that resumes another, and each yields to its own resumer", () => {
  const machine = new Machine(`
    function inner(n) {
      yield(n + 1);
    }
    function outer(n) {
      yield(10 * resume(create(inner), n));
    }
    function main() {
      let co = create(outer);
      print(resume(co, 1));
      resume(co);
      print(status(co));
    }
  `);
  withCoroutines(machine).run();
});

scene("6.4", "a yield, an error, and a resume of the dead, all reported as results", () => {
  const machine = new Machine(`
    let result[1];
    function fragile(n) {
      yield(n + 1);
      error("oops");
    }
    function main() {
      let co = create(fragile);
      for (let i = 0; i < 3; i++) print(resume(co, 1, result), result[0]);
    }
  `);
  withLua(machine).run();
});

scene("6.5", "a fiber that is started, has an error thrown into it, and returns", () => {
  const machine = new Machine(`
    function patient(n) {
      if (try()) { suspend(n + 1); endTry(); }
      else return caught();
    }
    function main() {
      let fiber = newFiber(patient);
      print(start(fiber, 1));
      throwInto(fiber, "oops");
      print(getReturn(fiber));
    }
  `);
  withFibers(machine).run();
});

scene("6.6", "a league of two, whose scores must be waited for", () =>
  rankLeagues([[0, 1]], (player) => 5 + player),
);
