// biome-ignore-all lint/suspicious/noFallthroughSwitchClause: falling through is the exercise

export interface Port {
  write(value: number): void;
}

/** The switch stands beside the loop, and sends only the remainder. */
export function send(port: Port, values: readonly number[], count: number): void {
  let sent = 0;
  const put = (): void => port.write(values[sent++]);
  switch (count % 8) {
    case 7:
      put();
    case 6:
      put();
    case 5:
      put();
    case 4:
      put();
    case 3:
      put();
    case 2:
      put();
    case 1:
      put();
  }
  while (sent < count) {
    put();
    put();
    put();
    put();
    put();
    put();
    put();
    put();
  }
}
