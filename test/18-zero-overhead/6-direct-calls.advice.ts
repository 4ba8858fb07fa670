/** What an answer is told, by what the tests have seen it do. */
export const TOLD = {
  forgetsTheChildBeforeMakingTheAwaiter:
    "`super.endAwait` finds no awaiter. `makeAwaiter` builds one from `this.child`, so call it first, while that is still set.",
  stepsTheChild:
    "You run the child by `step` or `resume`, which is the trampoline's way. A direct call is to its `runBody`.",
  neverCallsDirectly:
    "You do not run the child, though the stack is empty. Return it only when the count has reached `MAX_DEPTH`.",
  runsTheChildTwice: "You run the child's body twice. Keep the answer of `runBody`.",
  doesNotBecomeTheOwner:
    "The child's `owner` is not this frame when its body runs. Link them first, in case it suspends.",
  doesNotKeepTheChild:
    "This frame's `child` is not set when the child's body runs. Link them first, in case it suspends.",
  keepsTheExecutor:
    "The child runs without this frame's `executor`, and so could not wait for anything.",
  staysRunningUnderItsChild:
    "This frame is still running while its child runs. Suspend it first, so that the child can wake it later.",
  doesNotSetTheChildRunning:
    "The child's body runs while its `status` says suspended. `runBody` does not set that for you.",
  callsMoveNext:
    "You take the child through its final suspension, as `moveNext` does, which names the parent without setting it running. Call just `runBody`, and `markDone`.",
  setsTheStatusInPlaceOfMarkDone:
    "You do not call the child's `markDone`, which records its outcome as well as its status.",
  forgetsTheChildBeforeItIsCollected:
    "You let go of the child here. `endAwait` looks for it in `child`, and has `collect` do that.",
  answersNothingWhenTheChildHasEnded:
    "Your answer is not `this`, which is how to say that the parent should carry on.",
  carriesOnWhileSuspended: "You carry on, but leave this frame suspended. Set it running again.",
  resumesTheChildsBodyWithNoRunBody:
    "The child's error comes out of `call`. Its `runBody` would have kept that as its outcome, where `_resume` does not.",
  takesUndefinedForTheEnd:
    "You finish a child that has only suspended. Its body is over only if `runBody` returns the child itself.",
  dropsTheChildsSuccessor:
    "You do not return what the child's `runBody` did, which says who runs next.",
  runsAgainWhateverTheChildDid:
    "You set this frame running, though its child has not finished. It must stay suspended until then.",
  neverCountsDown:
    "The count does not come down when a child ends, so it counts every call that was ever made.",
  countsDownOnlyWhenTheChildEnds:
    "The count does not come down when a child suspends. That call has left the stack too.",
  countsDownOnlyOnTheWayThatDoesNotThrow:
    "The count does not come down when an error passes through `call`. Lower it in a `finally`.",
  swallowsAFatalError:
    "You catch an error from the child's `runBody`. Only a fatal one gets that far, and it must pass.",
  resetsTheCountAtTheLimit:
    "Reaching the limit has changed the count. A child that is handed back was never called, so it neither adds to it nor takes from it.",
  neverCountsUp:
    "The count never reaches the limit. It must be one variable for all frames, which is one higher while `runBody` runs and then as it was.",
  allowsOneCallTooMany:
    "Your limit is off by one. A child is handed back when `MAX_DEPTH` calls are on the stack, not counting its own.",
  answersNothingAtTheLimit: "Nobody else knows of the child, so it would never run. Return it.",
  setsTheChildRunningAheadOfTheLimit:
    "You set the child running before you look at the count. The loop in `resume` needs it suspended.",
  looksAtTheLimitBeforeItLinks:
    "You return the child too early. Link the frames, pass on the executor and suspend this one before you look at the count.",
  alwaysMakesAnAwaiter:
    "You make an awaiter for a child that needs none. Go by its `phase` and its `storage` alone.",
  doesNotMarkTheChildDestroyed:
    'The child is not marked "destroyed", so it looks like a frame that has leaked.',
  keepsAChildThatItHasCollected:
    "You leave the child in `this.child`, so the next await would be taken for this one. Forget it.",
  givesTheOutcome: "You do not return the child's `result`, which is the value of the await.",
  collectsAChildThatHasFailed:
    "You collect a child that has failed by yourself. Look at its `phase`: the awaiter is what throws its error and destroys it.",
  doesNotEndTheAwait: "You make the awaiter, but do not end the await by `super.endAwait`.",
  skipsTheDestructorsOfAChildsParameters:
    "The child's parameters are never destroyed. One that has `storage` must go the general way, even if it has returned.",
  dropsTheAwaitersResult: "You do not return what `super.endAwait` gives.",
};
