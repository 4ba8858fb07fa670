export const READY = { awaitReady: () => true, awaitSuspend() {}, awaitResume() {} };
export const PAUSES = { ...READY, awaitReady: () => false };

/** An eager promise with only the members that every promise needs, and then `extras`. */
export const promiseWith = (extras = {}) => ({
  getReturnObject: () => "the return object",
  initialSuspend: () => READY,
  finalSuspend: () => PAUSES,
  unhandledException() {},
  ...extras,
});

/** The class of such promises. Its static members are `statics`. */
export const promiseClassWith = (extras = {}, statics = {}) =>
  Object.assign(
    class {
      constructor() {
        Object.assign(this, promiseWith(extras));
      }
    },
    statics,
  );

export const thrower = (error: unknown) => () => {
  throw error;
};
