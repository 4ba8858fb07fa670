/** An awaiter of a future that has no more than it needs, and shows who is listening. */
export function watch({ promise, future }, FutureAwaiter) {
  const listeners = new Set<() => void>();
  const eventual = {
    isReady: () => future.isReady(),
    get: () => future.get(),
    onReady(listener) {
      const takeBack = future.onReady(listener);
      listeners.add(listener);
      return () => {
        listeners.delete(listener);
        takeBack();
      };
    },
  };
  return { promise, listeners, awaiter: new FutureAwaiter(eventual) };
}

/** A handle that notes what is done to it. Like a real one, it needs its `this`. */
export class Handle {
  #calls: string[] = [];
  get calls() {
    return this.#calls.join(", ") || "nothing";
  }
  resume() {
    this.#calls.push("resume()");
  }
  step() {
    this.#calls.push("step()");
  }
  destroy() {
    this.#calls.push("destroy()");
  }
}
