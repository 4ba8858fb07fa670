import { expectEvents, said } from "../support/cpp/events.ts";
import { handleThat } from "../support/cpp/monitor.ts";
import { PAUSES } from "../support/cpp/promises.ts";
import { DROPPED } from "./frames.advice.ts";

/** For awaits that the witness cannot make transfer. `frameWith` puts its awaiter in `place`. */
export function expectSuccessor(place: string, frameWith): void {
  const events = said((say) => {
    const awaitSuspend = () => handleThat(() => say("another coroutine runs"));
    frameWith({ ...PAUSES, awaitSuspend }).resume();
  });
  expectEvents(events, ["another coroutine runs"], {
    given: `${place} that transfers to another coroutine`,
    explain: ({ yours }) => yours === "" && DROPPED,
  });
}
