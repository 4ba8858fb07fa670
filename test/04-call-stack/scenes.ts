import { Machine } from "../../kit/machine/machine.ts";
import { scene } from "../support/scene.ts";
import { backtrace } from "../../chapters/04-call-stack/1-frames.ts";
import { withJumps } from "../../chapters/04-call-stack/2-setjmp.ts";
import { withExceptions } from "../../chapters/04-call-stack/3-exceptions.ts";
import { logger } from "../../chapters/04-call-stack/4-thermometer.ts";

scene("4.1", "a backtrace from two calls down", () => {
  const machine = new Machine(`
    function area(wide, tall) {
      let result = wide * tall;
      look();
    }
    function square(side) {
      area(side, side);
    }
    function main() {
      square(3);
    }
  `);
  function look() {
    for (const { name, args, locals } of backtrace(machine))
      console.log(`${name}(${args})`, locals);
  }
  machine.define({ look }).run();
});

scene("4.2", "a setjmp that returns twice", () => {
  const machine = new Machine(`
    let place[5];
    function deep(depth) {
      if (depth == 0) longjmp(place, 7);
      deep(depth - 1);
    }
    function main() {
      let result = setjmp(place);
      print("setjmp gave", result);
      if (result == 0) deep(1);
    }
  `);
  withJumps(machine).run();
});

scene("4.3", "an error that is caught, and thrown on to an outer try", () => {
  const machine = new Machine(`
    function risky() {
      throw("oops");
    }
    function careful() {
      if (try()) { risky(); endTry(); }
      else throw(caught());
    }
    function main() {
      if (try()) { careful(); endTry(); }
      else print("main caught", caught());
    }
  `);
  withExceptions(machine).run();
});

scene("4.4", "a good reading, and one that is too hot", () => logger([50, 451]));
