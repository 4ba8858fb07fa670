/** What an answer is told, by what the tests have seen it do. */
export const TOLD = {
  namesAConstantDirectly:
    'The method uses a bare name, which the output does not have. Put `${runtime("NEXT")}`, or the like, in the template.',
  doesNotReturnTheRuntimesAnswer:
    "You call the runtime, but do not return what it returns. That is a whole result already.",
  returnsTheMethodAsAString:
    "That is no statement. Write the method's code between braces, in a `jsStatement` template.",
  doesNotMarkItselfBusy:
    "`_busy` is not true while `_resume` runs. It has to be `true` by the time of that call.",
  doesNotPassTheValueIn: "`_resume` is not given `sent`, so the reply to a yield is lost.",
  resetsBeforeItLooks:
    "You go to the runtime after an ordinary yield. Look at `_busy` before you reset it: if it is still true, no `yield*` has begun.",
  reusesTheResult:
    "You fill in one object again and again, which changes the results that a caller has kept. Make a new one, and leave it to V8 to optimise away.",
  staysBusy:
    "`_busy` is left true, so the next call would be refused. Set it back before you return.",
  returnsTheBareValue:
    "That is not a `{ value, done }`. `_resume` gives the bare value, and you build the result.",
  dropsTheValueOfAReturn:
    "The `value` is not what `_resume` returned, as it must be whether or not the body has ended.",
  takesUndefinedForTheEnd:
    'Your `done` does not say whether `_state` is `runtime("DONE")` once `_resume` has returned.',
  doesNotLookBeforeItResumes:
    "You resume a machine that is already running. While `_busy` is set, `_resume` should not be called.",
  takesOnlyTrueForBusy: "You take only `true` for busy. During a `yield*`, `_busy` is an object.",
  letsAnErrorEscape:
    "The error never reaches the runtime, which alone knows where the body's `catch` is. It should be handed to `_carryOn`.",
  resetsBeforeHandingOver:
    "You change `_busy` before you call the runtime. The runtime needs it as it was.",
  resetsAfterTheRuntimeHasAnswered:
    "You reset `_busy` after the runtime has answered, as a `finally` would. The runtime may have put a chain there.",
  doesNotNoticeADelegation:
    "You do not notice that `_resume` has put an object in `_busy`. Anything there but `true` itself, though it is truthy too, means a `yield*`.",
  carriesOnInsideTheTry:
    "You catch the runtime's own error, and hand it back. Only the call to `_resume` belongs in the `try`.",
};
