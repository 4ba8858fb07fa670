import fc from "fast-check";
import { coAwait } from "../../kit/cpp/keywords.ts";
import { insist } from "../support/mismatch.ts";
import { castOf } from "../support/runtime/cast.ts";
import { failIfCrash } from "../support/runtime/crashes.ts";
import { PENDING, quiet } from "../support/runtime/diary.ts";
import { PretendHost } from "../support/runtime/host.ts";
import { tidily } from "../support/runtime/leaks.ts";
import { diagnoseBy } from "../support/runtime/messages.ts";
import { show, step, threw, thrownBy } from "../support/steps.ts";

/** Hands the task that `make` returns to runToPromise, on a host that does only as it is told. */
export function hostedOn(runtime, make) {
  const cast = castOf(runtime);
  const host = new PretendHost();
  let state: unknown = PENDING;
  const promise = runtime.runToPromise(make(cast), cast.executor, host);
  insist(promise instanceof Promise, `runToPromise returned ${show(promise)}.`, {
    rule: "runToPromise returns a native promise of the task's result.",
    diagnosis: "Return a new Promise, and settle it from the turn in which the task finishes.",
  });
  promise.catch(threw).then((result) => {
    failIfCrash("runToPromise's promise was rejected", thrownBy(result));
    state = result;
  });

  /** Fails unless this is all that is being asked of the host. `causes` are for other requests. */
  function expectAsked(when: string, wanted: string, causes: [RegExp, string][] = []): void {
    const { requests } = host;
    const seen = `${when}, the request of the host\nexpected  ${wanted}\nyours     ${requests}`;
    insist(requests === wanted, seen, diagnoseBy(causes)({ name: "", message: requests }) || {});
  }

  return { ...cast, host, expectAsked, result: () => quiet().then(() => state) };
}

export const moves = fc.array(fc.tuple(fc.constantFrom("sleep", "event"), fc.nat(9)), {
  maxLength: 5,
});

export const timesWith = (using) => (script) =>
  tidily(async () => {
    const times: unknown[] = [];
    const { host, result } = hostedOn(using, ({ actor }) =>
      actor("a", function* () {
        for (const [kind, delay] of script) {
          const promise = new using.CppPromise();
          if (kind === "event") host.clock.after(delay, () => promise.setValue());
          yield* coAwait(kind === "event" ? promise.getFuture(using.Future) : using.sleep(delay));
          times.push(step(`${kind} ${delay}`, host.clock.now - 1000));
        }
      }),
    );
    host.clock.run();
    return [...times, step("result", await result()), step("requests", host.requests)];
  });
