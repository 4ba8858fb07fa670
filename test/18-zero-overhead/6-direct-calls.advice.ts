/** What an answer is told, by what the tests have seen it do. */
export const TOLD = {
  forgetsTheChildBeforeMakingTheAwaiter:
    "`super.endAwait` finds no awaiter. `makeAwaiter` builds one from `this.child`, so call it first, while that is still set.",
  stepsTheChild:
    "You run the child by `step` or `resume`, which is the trampoline's way. A direct call is to its `runBody`.",
  callsMoveNext:
    "You take the child through its final suspension, as `moveNext` does, which names the parent without setting it running. A direct call leaves that suspension out.",
  resumesTheChildsBodyWithNoRunBody:
    "The child's error comes out of `call`. Its `runBody` would have kept that as its outcome, where `_resume` does not.",
  takesUndefinedForTheEnd:
    "You finish a child that has only suspended. Its body is over only if `runBody` returns the child itself.",
  neverCountsDown:
    "The count does not come down when a child ends, so it counts every call that was ever made.",
  countsDownOnlyOnOneWayOut:
    "The count comes down when a child ends, but not on this way out of `call`. Lower it in a `finally`.",
  resetsTheCountAtTheLimit:
    "Reaching the limit has changed the count. A child that is handed back was never called, so it neither adds to it nor takes from it.",
  resetsTheCountAfterACall:
    "You set the count back to nothing when a call ends, though the calls around it are still on the stack. Take one off.",
  neverCountsUp:
    "The count never reaches the limit. A call made inside a child's `runBody` does not find it one higher.",
  allowsOneCallTooMany:
    "Your limit is off by one. A child is handed back when `MAX_DEPTH` calls are on the stack, not counting its own.",
  looksAtTheLimitBeforeItLinks:
    "You return the child too early. A child that is handed back at the limit needs the same setting up as one that is called.",
  alwaysMakesAnAwaiter:
    "You make an awaiter for a child that needs none. One that has returned, and has no `storage`, can be collected directly.",
  keepsAChildThatItHasCollected:
    "You leave the child in `this.child`, so the next await would be taken for this one. Forget it.",
  collectsAChildThatHasFailed:
    "You collect a child that has failed by yourself. Look at its `phase`: the awaiter is what throws its error and destroys it.",
  skipsTheDestructorsOfAChildsParameters:
    "The child's parameters are never destroyed. One that has `storage` must go the general way, even if it has returned.",
};
