/** What an answer is told, by what the tests have seen it do. */
export const TOLD = {
  dropsTheAwaiterFirst:
    "`awaiter` is empty when you ask it for the result. `dropAwaiter` empties it, so that comes second.",
  marksARunningFrameRunning:
    "`runBody` throws for a frame that is running. `step` has marked it so already.",
  dropsTheBodysAnswer: "You do not return what `_resume` returned.",
  letsTheBodysErrorOut: "The error never goes to `this.recover`, which finds the body's `catch`.",
  recoversWithoutTheError: "`recover` is not given the error.",
  dropsRecoversAnswer:
    "You call `recover`, but do not return its answer, which says who runs next.",
  runsTheBodyTwice: "`moveNext` must run the body just once, by `runBody`. Keep its answer.",
  takesUndefinedForTheEnd:
    "You finish a task whose body has only suspended. It is over only if the answer is `this`.",
  dropsTheSuccessor: "You do not pass on the answer of `runBody`, which says who runs next.",
  resumesTheBodyWithNoRunBody:
    "`moveNext` lets the body's error out. Run the body by `runBody`, and not by `_resume`.",
  setsTheStatusInPlaceOfMarkDone:
    "You never call `markDone`, which records the outcome as well as the status.",
  doesNotHandOver:
    "`handOver` must be called once, so that whoever is waiting hears that the task is over.",
  handsOverBeforeItIsDone:
    "You call `handOver` first, so whoever is waiting finds a task that is still running. `markDone` comes before it.",
  resumesItsSuccessor:
    "You resume the next coroutine yourself, inside this one. Return it, and the loop in `resume` will run it.",
  dropsHandOversAnswer:
    "You call `handOver`, but do not return its answer, which says who runs next.",
  doesNotCallAwaitReady: "You must ask `awaitReady()` just once, before anything is suspended.",
  hasAwaitReadyBackwards: "You call `awaitSuspend` though the awaiter is ready.",
  takesTheResultInTheFirstHalf:
    "You call `awaitResume` here. That is the second half, which `endAwait` does.",
  marksAReadyFrameRunning:
    "You call `markRunning` on a frame that never stopped running. With a ready awaiter there is nothing to undo.",
  keepsOnlyAnAwaiterThatIsNotReady:
    "The awaiter is not kept in `this.awaiter`, where `endAwait` needs it even when it is ready.",
  suspendsBeforeItAsks: "You suspend the frame before you know that the awaiter is not ready.",
  answersNothingForAReadyAwaiter:
    "Your answer is not `this`. Here that is how to say that the frame should carry on.",
  callsAwaitSuspendTwice: "You must call `awaitSuspend` just once. Keep its answer.",
  givesAwaitSuspendNoHandle: "`awaitSuspend` is not given the frame, which is its own handle.",
  suspendsAfterCallingAwaitSuspend:
    "The frame is still running when `awaitSuspend` gets it. Set `status` first, since the awaiter may resume it at once.",
  carriesOnForTrue:
    "You carry on for true. It is false that means carry on, and true that means stay suspended.",
  takesNoAnswerForFalse:
    "You take no answer for false, and carry on. Only `false` itself means that.",
  returnsTrueAsAHandle: "You return that answer as if it were a handle. Only an object is one.",
  marksItselfRunningWhateverTheAnswer:
    "You mark the frame running again, though it is to stay suspended.",
  resumesTheHandleThatItIsGiven:
    "You resume that coroutine yourself, inside this one. Return it, and the loop in `resume` will run it.",
  dropsTheHandle: "You drop the handle that `awaitSuspend` returned, so it never runs.",
  acceptsOnlyItsOwnKindOfHandle:
    "You accept only handles of this class. Part IV's frames are handles too, as is any object here.",
  staysSuspendedForFalse:
    "Your answer is not `this`, so the frame stays suspended with nobody to wake it.",
  carriesOnWithoutRunning: "You carry on, but leave the frame suspended. Call `markRunning` first.",
  passesItselfOnAsAnyHandle:
    "You pass this frame on as you would any handle. But `this` tells the machine to carry on, so it needs `markRunning` first.",
  suspendsAgainAfterAwaitSuspend:
    "You set `status` after `awaitSuspend` has returned, when the frame may be anywhere. Leave it alone.",
  setsRunningByHand:
    "You set `status` to running yourself. `markRunning` would refuse a frame that is no longer suspended.",
  findsTheAwaiterTwice:
    "You call `findAwaiter` twice, which may make two awaiters. Keep the first.",
  awaitsTheOperandItself:
    "You take the operand itself for the awaiter. `findAwaiter` says what serves it.",
  doesNotRefuseInADestructor:
    "You do not begin by `refuseInDestructor`, so a `finally` that is being run as a destructor could await.",
  marksItselfRunningInEndAwait:
    "`endAwait` throws for a frame that is running. Whoever resumed it has marked it so already.",
  doesNotCallAwaitResume: "You must call `awaitResume` just once, for the result.",
  keepsTheAwaiter:
    "The awaiter must be destroyed once and forgotten, which is what `dropAwaiter` does.",
  destroysTheAwaiterAndThenAsksIt: "You destroy the awaiter before you ask it for the result.",
  dropsTheResult: "You do not return what `awaitResume` gave.",
  recoversFromAHooksErrorItself:
    "You catch a hook's error. Let it pass: it reaches `recover` by way of the body's machine.",
  keepsTheAwaiterAfterAskingIt:
    "`this.awaiter` is set only after a hook has been called. If that throws, nobody can destroy the awaiter.",
};
