import type { Awaiter, CoroutineHandle, Successor } from "../../kit/cpp/protocol.ts";
import { BasicFrame } from "./2-handle.ts";

export abstract class Frame<P = void> extends BasicFrame<P> {
  override resume(): void {
    for (let next = this.step(); next !== undefined; ) next = next.step();
  }
}

/** A real frame, which suspends as soon as it is run, and outlives any `destroy()`. */
class NoopFrame extends Frame {
  protected moveNext(): Successor {
    this.markSuspended();
    return undefined;
  }

  protected dismantle(): void {}

  override destroy(): void {}
}

export function noopCoroutine(): CoroutineHandle<void> {
  return new NoopFrame();
}

export function switchTo(target: CoroutineHandle): Awaiter<void> {
  return { awaitReady: () => false, awaitSuspend: () => target, awaitResume() {} };
}
