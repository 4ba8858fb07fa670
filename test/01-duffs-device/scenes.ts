import { inLane, scene } from "../support/scene.ts";
import { show } from "../support/steps.ts";
import { send } from "../../chapters/01-duffs-device/1-unrolled.ts";
import { sumBelow } from "../../chapters/01-duffs-device/2-goto.ts";
import { nextPiece } from "../../chapters/01-duffs-device/3-statics.ts";
import { expand, load } from "../../chapters/01-duffs-device/4-macros.ts";
import { windUp } from "../../chapters/01-duffs-device/5-music-box.ts";

scene("1.1", "a send of 11 values: a short lap of 3, and then a whole one", () => {
  const values = Array.from({ length: 11 }, (_, at) => at + 1);
  send({ write(_value) {} }, values, 11);
});

scene("1.2", "a loop of three laps, made of jumps", () => sumBelow(3));

scene("1.3", "a list of two, a piece at a time", () => {
  while (nextPiece(["a", "b"]) !== undefined);
});

scene("1.4", "two yields, expanded and then resumed", () => {
  const greeter = load(expand('BEGIN;\nYIELD("hello");\nYIELD("again");\nFINISH;'), console.log);
  for (let call = 0; call < 3; call++) {
    const resume = () => `returns ${show(greeter.resume())}, with pc = ${greeter.pc}`;
    inLane("greeter", `resume(), with pc = ${greeter.pc}`, resume);
  }
});

scene("1.5", "a tune of two bars", () => {
  const play = windUp("C D\nC");
  for (let call = 0; call < 4; call++) play();
});
