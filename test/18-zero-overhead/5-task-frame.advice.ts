/** What an answer is told, by what the tests have seen it do. */
export const TOLD = {
  dropsTheAwaiterFirst:
    "`awaiter` is empty when you ask it for the result. `dropAwaiter` empties it, so that comes second.",
  takesUndefinedForTheEnd:
    "You finish a task whose body has only suspended. It is over only if the answer is `this`.",
  resumesTheBodyWithNoRunBody:
    "`moveNext` lets the body's error out. Run the body by `runBody`, and not by `_resume`.",
  resumesItsSuccessor:
    "You resume the next coroutine yourself, inside this one. Only the loop in `resume` should run it, once you have returned.",
  keepsOnlyAnAwaiterThatIsNotReady:
    "The awaiter is not kept in `this.awaiter`, where `endAwait` needs it even when it is ready.",
  suspendsAfterCallingAwaitSuspend:
    "The frame is still running when `awaitSuspend` gets it. Set `status` first, since the awaiter may resume it at once.",
  acceptsOnlyItsOwnKindOfHandle:
    "You accept only handles of this class. Part IV's frames are handles too, as is any object here.",
  setsRunningByHand:
    "You set `status` to running yourself. `markRunning` would refuse a frame that is no longer suspended.",
  recoversFromAHooksErrorItself:
    "You catch a hook's error. Let it pass: it reaches `recover` by way of the body's machine.",
  keepsTheAwaiterAfterAskingIt:
    "`this.awaiter` is set only after a hook has been called. If that throws, nobody can destroy the awaiter.",
};
