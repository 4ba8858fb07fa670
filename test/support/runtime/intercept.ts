import { afterAll, beforeAll } from "vitest";

type Method = (this: any, ...args: any[]) => any;

/** For the tests of one file, replaces a method with what `wrap` makes of it. */
export function intercept(owner: any, name: string, wrap: (original: Method) => Method): void {
  let before: PropertyDescriptor | undefined;
  beforeAll(() => {
    before = Object.getOwnPropertyDescriptor(owner, name);
    const value = wrap(owner[name]);
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  });
  afterAll(() => {
    if (before) Object.defineProperty(owner, name, before);
    else delete owner[name];
  });
}
