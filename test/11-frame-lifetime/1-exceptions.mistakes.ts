export default [
  {
    name: "goes straight to the promise",
    edits: [["const next = this.body.throw(error);", "const next = undefined; throw error;"]],
    caughtBy: "the body can catch an error from any method of an awaiter",
    says: "The error goes to the promise without being thrown into the body",
  },
  {
    name: "runs the catch block in a suspended frame",
    edits: [['        if (this.status !== "running") this.markRunning();\n', ""]],
    caughtBy: "the body is running when it catches an error from awaitSuspend",
    says: "suspendOn had marked the frame suspended before awaitSuspend threw",
  },
  {
    name: "gives the body only one error",
    edits: [["attempt = (): Outcome => this.serve(next);", "return this.serve(next);"]],
    caughtBy: "the request after a catch may throw in its turn",
    says: "The body caught one error, and the next skips it and goes to the promise",
  },
  {
    name: "is left running when unhandledException throws",
    edits: [['      if (this.status === "running") this.markSuspended("done");\n', ""]],
    caughtBy: "if unhandledException throws, the resumer gets the error and the frame is done",
    says: "The error leaves the frame running, so its owner can never destroy it",
  },
  {
    name: "leaks the frame of a call that throws",
    edits: [['    if (frame.status !== "destroyed") frame.destroy();\n', ""]],
    caughtBy: "an error before the body starts goes to the caller, and the frame is freed",
    says: "safeRamp lets the error go without destroying the frame, which then has no owner",
  },
  {
    name: "takes it that a frame which threw is at worst suspended",
    edits: [
      [
        'if (this.status !== "running") this.markRunning',
        'if (this.status === "suspended") this.markRunning',
      ],
    ],
    caughtBy: "a frame that finished inside awaitSuspend is not run again when that throws",
    says: "The frame was done, and your runBody went on without markRunning",
  },
  {
    name: "drops the outcome of the inherited state",
    edits: [["return attempt();", "attempt(); return undefined;"]],
    caughtBy: "with no errors, nothing changes",
    says: "Your runBody does not return what super.runBody() returned",
  },
  {
    name: "goes round again after a success",
    edits: [["return attempt();", "attempt();"]],
    caughtBy: "with no errors, nothing changes",
    says: "Your runBody goes round again though super.runBody() threw nothing",
  },
  {
    name: "drops the successor",
    edits: [["return super.moveNext();", "super.moveNext();"]],
    caughtBy: "with no errors, nothing changes",
    says: "Your override drops the successor",
  },
  {
    name: "drops the return object",
    edits: [["return ramp(frame);", "ramp(frame);"]],
    caughtBy: "with no errors, nothing changes",
    says: "safeRamp does not return what ramp returned, so the caller has no return object",
  },
  {
    name: "never starts the coroutine",
    edits: [["return ramp(frame);", "return frame;"]],
    caughtBy: "with no errors, nothing changes",
    says: "The coroutine never starts",
  },
  {
    name: "destroys the frame in a finally",
    edits: [
      [
        '} catch (error) {\n    if (frame.status !== "destroyed") frame.destroy();\n    throw error;',
        '} finally {\n    if (frame.status !== "destroyed") frame.destroy();',
      ],
    ],
    caughtBy: "with no errors, nothing changes",
    says: "safeRamp destroys the frame though nothing was thrown",
  },
  {
    name: "marks the frame done in a finally",
    edits: [
      [
        '} catch (error) {\n      if (this.status === "running") this.markSuspended("done");\n      throw error;',
        '} finally {\n      if (this.status !== "destroyed") this.markSuspended("done");',
      ],
    ],
    caughtBy: "with no errors, nothing changes",
    says: 'Your moveNext marks the frame "done" though nothing was thrown',
  },
  {
    name: "lets out what the body throws back",
    edits: [["if (isFatal(uncaught)) throw uncaught;", "throw uncaught;"]],
    caughtBy: "an error from the body goes to unhandledException, and then to the final await",
    says: "The body's error escapes from runBody, and never gets to the promise",
  },
  {
    name: "catches only what the body throws",
    edits: [
      [
        "if (isFatal(error)) throw error;",
        'if (isFatal(error) || error.from?.includes("await")) throw error;',
      ],
    ],
    caughtBy: "the body can catch an error from any method of an awaiter",
    says: "The error leaves runBody, and the body never sees it",
  },
  {
    name: "always marks the frame running",
    edits: [['if (this.status !== "running") this.markRunning();', "this.markRunning();"]],
    caughtBy: "an error from the body goes to unhandledException, and then to the final await",
    says: "runBody calls markRunning on a frame that is already running, which is refused",
  },
  {
    name: "sends the error in as a result",
    edits: [["const next = this.body.throw(error);", "const next = this.body.next(error);"]],
    caughtBy: "an error from the body goes to unhandledException, and then to the final await",
    says: "After the error, the body is taken to have ended normally",
  },
  {
    name: "never tells the promise",
    edits: [["this.promise().unhandledException(uncaught);", ""]],
    caughtBy: "an error from the body goes to unhandledException, and then to the final await",
    says: "The body did not catch the error, and your runBody drops it",
  },
  {
    name: "tells the promise twice",
    edits: [
      [
        "this.promise().unhandledException(uncaught);",
        "this.promise().unhandledException(uncaught);this.promise().unhandledException(uncaught);",
      ],
    ],
    caughtBy: "an error from the body goes to unhandledException, and then to the final await",
    says: "unhandledException is called twice for one error",
  },
  {
    name: "throws the error on as well",
    edits: [
      [
        "this.promise().unhandledException(uncaught);",
        "this.promise().unhandledException(uncaught); throw uncaught;",
      ],
    ],
    caughtBy: "an error from the body goes to unhandledException, and then to the final await",
    says: "runBody gives the error to the promise, and throws it on as well",
  },
  {
    name: "stops after unhandledException",
    edits: [["return CARRY_ON;", "return undefined;"]],
    caughtBy: "an error from the body goes to unhandledException, and then to the final await",
    says: "After unhandledException, runBody returns to the resumer",
  },
  {
    name: "goes back to the body after unhandledException",
    edits: [['this.resumePoint = "finalSuspend";', ""]],
    caughtBy: "an error from the body goes to unhandledException, and then to the final await",
    says: "After unhandledException, the frame goes back to the body, which is over",
  },
  {
    name: "does not serve the next request",
    edits: [["attempt = (): Outcome => this.serve(next);", ""]],
    caughtBy: "the body can catch an error from any method of an awaiter",
    says: "The body caught the error and made its next request, which was never served",
  },
  {
    name: "ends the coroutine though the body caught the error",
    edits: [["attempt = (): Outcome => this.serve(next);", "throw error;"]],
    caughtBy: "the body can catch an error from any method of an awaiter",
    says: "The body caught the error, but your runBody ends the coroutine all the same",
  },
  {
    name: "gives the promise the first error",
    edits: [
      ["this.promise().unhandledException(uncaught);", "this.promise().unhandledException(error);"],
    ],
    caughtBy: "the promise gets whatever the body throws last",
    says: "The promise is given the error that was thrown into the body",
  },
  {
    name: "tells the promise only of a truthy error",
    edits: [
      [
        "this.promise().unhandledException(uncaught);",
        "if (uncaught) this.promise().unhandledException(uncaught);",
      ],
    ],
    caughtBy: "the promise gets whatever the body throws last",
    says: "Your runBody takes an error of undefined for no error",
  },
  {
    name: "handles each error by recursion",
    edits: [
      ["attempt = (): Outcome => this.serve(next);", "this.next = next;"],
      [
        "let attempt = (): Outcome => super.runBody();",
        "const pending = this.next; this.next = undefined; const attempt = () => (pending ? this.serve(pending) : super.runBody());",
      ],
      [
        "          return CARRY_ON;\n        }",
        "          return CARRY_ON;\n        }\n        return this.runBody();",
      ],
    ],
    caughtBy: "a body can catch any number of errors in a row",
    says: "Each error is handled by a call inside the one before",
  },
  {
    name: "copes with two errors only",
    edits: [["for (;;) {", "for (let tries = 0; tries < 3; tries++) {"]],
    caughtBy: "a body can catch any number of errors in a row",
    says: "runBody copes with a fixed number of errors",
  },
  {
    name: "leaves the frame suspended",
    edits: [['this.markSuspended("done")', "this.markSuspended()"]],
    caughtBy: "if unhandledException throws, the resumer gets the error and the frame is done",
    says: 'moveNext leaves the frame "suspended", so it looks fit to resume',
  },
  {
    name: "swallows unhandledException's error",
    edits: [
      [
        'if (this.status === "running") this.markSuspended("done");\n      throw error;',
        'if (this.status === "running") this.markSuspended("done");',
      ],
    ],
    caughtBy: "if unhandledException throws, the resumer gets the error and the frame is done",
    says: "unhandledException threw, and your frame swallows that error",
  },
  {
    name: "destroys the frame when unhandledException throws",
    edits: [
      [
        'if (this.status === "running") this.markSuspended("done");',
        'if (this.status === "running") this.markSuspended("done"); this.destroy();',
      ],
    ],
    caughtBy: "if unhandledException throws, the resumer gets the error and the frame is done",
    says: "Your moveNext destroys the frame",
  },
  {
    name: "awaits the end though unhandledException threw",
    edits: [
      [
        "this.promise().unhandledException(uncaught);",
        "try { this.promise().unhandledException(uncaught); } catch {}",
      ],
    ],
    caughtBy: "if unhandledException throws, the resumer gets the error and the frame is done",
    says: "unhandledException threw, and your frame goes on to the final await",
  },
  {
    name: "swallows the ramp's error",
    edits: [
      [
        'if (frame.status !== "destroyed") frame.destroy();\n    throw error;',
        'if (frame.status !== "destroyed") frame.destroy();',
      ],
    ],
    caughtBy: "an error before the body starts goes to the caller, and the frame is freed",
    says: "safeRamp swallows the error",
  },
  {
    name: "destroys only a frame that is not done",
    edits: [['frame.status !== "destroyed"', "!frame.done()"]],
    caughtBy: "an error before the body starts goes to the caller, and the frame is freed",
    says: "safeRamp passes over this frame, though it has not been destroyed",
  },
  {
    name: "always destroys the frame",
    edits: [['if (frame.status !== "destroyed") frame.destroy();', "frame.destroy();"]],
    caughtBy: "a frame that has been destroyed is not destroyed again",
    says: "safeRamp destroys a frame that has been destroyed already",
  },
  {
    name: "throws a fatal error into the body",
    edits: [["if (isFatal(error)) throw error;", ""]],
    caughtBy: "a fatal error reaches neither the body's catch nor the promise",
    says: "runBody throws a fatal error into the body",
  },
  {
    name: "gives the promise a fatal error from the body",
    edits: [["if (isFatal(uncaught)) throw uncaught;", ""]],
    caughtBy: "a fatal error reaches neither the body's catch nor the promise",
    says: "A fatal error can come out of body.throw too, and yours goes to the promise",
  },
  {
    name: "swallows a fatal error",
    edits: [["if (isFatal(error)) throw error;", "if (isFatal(error)) return undefined;"]],
    caughtBy: "a fatal error reaches neither the body's catch nor the promise",
    says: "Your frame swallows a fatal error",
  },
  {
    name: "knows only one kind of fatal error",
    edits: [
      [
        "if (isFatal(error)) throw error;",
        'if (error?.name === "UndefinedBehaviour") throw error;',
      ],
    ],
    caughtBy: "a fatal error reaches neither the body's catch nor the promise",
    says: "runBody knows UndefinedBehaviour, but not the other fatal errors",
  },
  {
    name: "serves the next request outside the try",
    edits: [
      ["attempt = (): Outcome => this.serve(next);", "this.next = next;"],
      [
        "          return CARRY_ON;\n        }",
        "          return CARRY_ON;\n        }\n        return this.serve(this.next);",
      ],
    ],
    caughtBy: "the request after a catch may throw in its turn",
    says: "The body caught one error, and the next escapes to the resumer",
  },
  {
    name: "gives the promise the start's error",
    edits: [
      [
        'if (this.status === "running") this.markSuspended("done");',
        'if (this.resumePoint === "runBody" && !this.awaiter) this.promise().unhandledException(error); if (this.status === "running") this.markSuspended("done");',
      ],
    ],
    caughtBy: "an error before the body starts goes to the caller, and the frame is freed",
    says: "An error from before the body goes to the promise",
  },
  {
    name: "asks a destroyed frame whether it is done",
    edits: [
      ['if (frame.status !== "destroyed") frame.destroy();', "frame.done(); frame.destroy();"],
    ],
    caughtBy: "a frame that has been destroyed is not destroyed again",
    says: "safeRamp asks done(), which a destroyed frame refuses",
  },
  {
    name: "gives the promise every fatal error",
    edits: [
      [
        "if (isFatal(error)) throw error;",
        "if (isFatal(error)) { this.promise().unhandledException(error); throw error; }",
      ],
    ],
    caughtBy: "a fatal error reaches neither the body's catch nor the promise",
    says: "runBody gives a fatal error to the promise",
  },
  {
    name: "wraps the error",
    edits: [["this.body.throw(error)", "this.body.throw(new Error(`${error}`))"]],
    caughtBy: "an error from the body goes to unhandledException, and then to the final await",
    says: "something other than the error that it caught",
  },
  {
    name: "does not serve the end of the body",
    edits: [
      [
        "attempt = (): Outcome => this.serve(next);",
        'if (next.done) { this.resumePoint = "finalSuspend"; return CARRY_ON; } attempt = () => this.serve(next);',
      ],
    ],
    caughtBy: "errors from yieldValue, returnValue and returnVoid count as the body's",
    says: "ran to its end, and the promise was never told",
  },
  {
    name: "tells the promise again in moveNext",
    edits: [
      [
        'if (this.status === "running") this.markSuspended("done");',
        "this.promise().unhandledException(error);",
      ],
    ],
    caughtBy: "if unhandledException throws, the resumer gets the error and the frame is done",
    says: "gives it its own error",
  },
  {
    name: "marks the frame running once only",
    edits: [
      [
        'if (this.status !== "running") this.markRunning();',
        'if (this.status !== "running" && tries++ === 0) this.markRunning();',
      ],
      ["    for (;;) {", "    for (let tries = 0; ; ) {"],
    ],
    caughtBy: "the body is running when it catches the second error too",
    says: "but not after the second",
  },
  {
    name: "leaks the frame after a fatal error",
    edits: [
      ['if (frame.status !== "destroyed")', 'if (!isFatal(error) && frame.status !== "destroyed")'],
    ],
    caughtBy: "an error from the final await ends the program",
    says: "but not after this fatal one",
  },
  {
    name: "leaves the frame running after a fatal error",
    edits: [
      ['if (this.status === "running")', 'if (!isFatal(error) && this.status === "running")'],
    ],
    caughtBy: "an error from the final await ends the program",
    says: "After a fatal error the frame is left running",
  },
];
