import { Machine } from "../../kit/machine/machine.ts";
import { scene } from "../support/scene.ts";
import { withTasks } from "../../chapters/05-stack-copying/2-switch.ts";
import { withScheduler } from "../../chapters/05-stack-copying/3-scheduler.ts";
import { bill } from "../../chapters/05-stack-copying/4-invoices.ts";

const COUNT = `
  function count(name) {
    let i = 1;
    yield();
    print(name, i);
  }`;

scene("5.1", "two tasks whose slices go out of one stack and come back", () => {
  const machine = new Machine(`${COUNT}
    function main() {
      let foo = create(count, "foo");
      let bar = create(count, "bar");
      resume(foo);
      resume(bar);
      resume(foo);
      resume(bar);
    }
  `);
  withTasks(machine).run();
});

scene("5.2", "a task that starts, yields, carries on and finishes", () => {
  const machine = new Machine(`${COUNT}
    function main() {
      let foo = create(count, "foo");
      resume(foo);
      print("main again");
      resume(foo);
      print("finished:", finished(foo));
    }
  `);
  withTasks(machine).run();
});

scene("5.3", "two tasks that take turns", () => {
  const machine = new Machine(`${COUNT}
    function main() {
      spawn(count, "foo");
      spawn(count, "bar");
      while (next()) {}
    }
  `);
  withScheduler(machine).run();
});

scene("5.4", "two invoices that are added up in turns", () => bill([[5, 7], [2]]));
