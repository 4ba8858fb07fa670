import { Machine } from "../../kit/machine/machine.ts";
import { scene } from "../support/scene.ts";
import { withCoroutines } from "../../chapters/06-fibers/3-coroutines.ts";
import { symmetricLibrary } from "../../chapters/07-control-transfer/1-symmetric.ts";
import {
  asymmetricLibrary,
  withTransfer,
} from "../../chapters/07-control-transfer/2-asymmetric.ts";
import { withContinuations } from "../../chapters/07-control-transfer/3-callcc.ts";
import { withThreads } from "../../chapters/07-control-transfer/4-preemption.ts";
import { sellOut } from "../../chapters/07-control-transfer/5-box-office.ts";

scene("7.1", "three catchers, each of whom names the next", () => {
  const machine = new Machine(`
    let catchers[3];
    function catcher(passes) {
      while (passes < 5) passes = transfer(catchers[(passes + 1) % 3], passes + 1);
    }
    function main() {
      for (let at = 0; at < 3; at++) catchers[at] = spawn(catcher);
      transfer(catchers[0], 0);
    }
    ${symmetricLibrary()}
  `);
  withCoroutines(machine).run();
});

scene("7.2", "a resume and a yield, each made of a transfer", () => {
  const machine = new Machine(`
    function greeter() {
      print(yield("hello"));
    }
    function main() {
      let co = create(greeter);
      print(resume(co, 0));
      resume(co, "world");
    }
    ${asymmetricLibrary()}
  `);
  withTransfer(machine).run();
});

scene("7.3", "one call to callcc that returns three times", () => {
  const machine = new Machine(`
    let again = 0;
    function keep(k) {
      again = k;
      return 1;
    }
    function main() {
      let count = callcc(keep);
      print("callcc gave", count);
      if (count < 3) again(count + 1);
    }
  `);
  withContinuations(machine).run();
});

scene("7.4", "two threads that never yield", () => {
  const machine = new Machine(`
    function chant(letter) {
      for (let i = 0; i < 3; i++) print(letter);
    }
    function main() {
      spawn(chant, "a");
      spawn(chant, "b");
      run();
    }
  `);
  withThreads(machine, 25).run();
});

scene("7.5", "two clerks and two seats", () => sellOut(2, 2, 20));
