/** What an answer is told, by what the tests have seen it do. */
export const TOLD = {
  namesAConstantDirectly:
    'The method uses a bare name, which the output does not have. Put `${runtime("NEXT")}`, or the like, in the template.',
  carriesOnWithABusyMachine:
    "That is the runtime's other method. `_send` begins a call, and `_carryOn` takes over one that has begun.",
  throwsWithTheWrongSignal:
    'The first argument is not the signal for this case, which `runtime("NEXT")` or `runtime("THROW")` gives.',
  doesNotSendTheValueToTheRuntime:
    "The second argument is not the value that the runtime needs for this case.",
  doesNotReturnTheRuntimesAnswer:
    "You call the runtime, but do not return what it returns. That is a whole result already.",
  returnsTheMethodAsAString:
    "That is no statement. Write the method's code between braces, in a `jsStatement` template.",
  asksForAConstantWithItsUnderscore:
    'There is no such constant. They are "NEXT", "THROW" and "DONE", with no underscore.',
  returnsAWholeFunction:
    "That is a whole function. The kit writes the heading, and wants only the body.",
  sendsEveryCallToTheRuntime:
    "You hand the call to `_send` though `_busy` is false. That is only for a machine that is busy.",
  doesNotMarkItselfBusy: "`_busy` is not true while `_resume` runs. Set it just before the call.",
  doesNotPassTheValueIn: "`_resume` is not given `sent`, so the reply to a yield is lost.",
  resumesTwice:
    "You call `_resume` twice, which runs the body on to a second yield. Keep its result.",
  resetsBeforeItLooks:
    "You go to the runtime after an ordinary yield. Look at `_busy` before you reset it: if it is still true, no `yield*` has begun.",
  staysBusy:
    "`_busy` is left true, so the next call would be refused. Set it back before you return.",
  returnsTheBareValue:
    "That is not a `{ value, done }`. `_resume` gives the bare value, and you build the result.",
  dropsTheValueOfAReturn:
    "The `value` is not what `_resume` returned, as it must be whether or not the body has ended.",
  takesUndefinedForTheEnd:
    'Your `done` does not say whether `_state` is `runtime("DONE")` once `_resume` has returned.',
  staysBusyAtTheEnd:
    "`_busy` is left true on this way out. It is false again after every usual call.",
  doesNotLookBeforeItResumes:
    "You resume a machine that is already running. Look at `_busy` first of all.",
  takesOnlyTrueForBusy: "You take only `true` for busy. During a `yield*`, `_busy` is an object.",
  answersForABusyMachine:
    "You answer for a busy machine yourself. Only the runtime knows what to do with one.",
  letsAnErrorEscape:
    "The error never reaches the runtime, which alone knows where the body's `catch` is. Catch it, and hand it over.",
  resetsBeforeHandingAnErrorOver:
    "You reset `_busy` before you hand the error over. The runtime needs it as it was.",
  resetsAfterTheRuntimeHasAnswered:
    "You reset `_busy` after the runtime has answered, as a `finally` would. The runtime may have put a chain there.",
  doesNotNoticeADelegation:
    "You do not notice that `_resume` has put an object in `_busy`. That is truthy too, so compare it with `true` itself.",
  resetsBeforeCarryingOnADelegation:
    "You overwrite `_busy`, where the runtime has just put its chain of generators.",
  carriesOnInsideTheTry:
    "You catch the runtime's own error, and hand it back. Only the call to `_resume` belongs in the `try`.",
};
