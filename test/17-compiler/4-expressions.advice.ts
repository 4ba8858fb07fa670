/** What an answer is told, by what the tests have seen it do. */
export const TOLD = {
  leavesAloneTheOperandsThatDoNotPause:
    "`inOrder` does not save the operand ahead of the pause, which is then evaluated after it. An operand needs saving if a later one pauses, even if it has no pause itself.",
  doesNotSaveVariables:
    "`inOrder` does not save a plain variable. That can change before the pause is over, so it needs a temp too.",
  stopsAtTheFirstPause:
    "A reply is left in `sent`, where the next one overwrites it. Save every operand that comes before the last pause.",
  savesTheLastPauseToo:
    "You save an operand that has no pause after it. From the last one that pauses onwards, `out.value` is enough.",
  savesEachBranchInATempOfItsOwn:
    "The right things ran, but the result is another value. Whichever part runs last must leave its value in the temp that you return.",
  evaluatesTwice:
    "A part of the source is evaluated twice, once for each place that you put it in. After `out.save` or `settle`, use only what that returns.",
  treatsNullishAsOr: "You treat `??` as `||`, by asking whether the left is truthy. 0 is not null.",
  takesAPlain:
    'That is no binary operator. The one in an assignment is everything before its last "=", and a plain `=` has none.',
  doesNotSettleThePlace:
    "The right side pauses before the place is evaluated. Call `settle` before you give `right` to `out`.",
  readsThePlaceForTheResult:
    "You read the place again to get the result. The value of an assignment is the value that was assigned.",
  returnsTheValueWithoutAssigningIt:
    "Nothing is assigned to the place. What you return, or emit, must be the assignment itself.",
  keepsTheOperatorAsCDoes:
    "The old value is read after the pause, when it has changed. It has to be in a temp by the time that `right` pauses.",
  takesOneCharacterOfTheOperator:
    "You take one character of the operator, so `**=` has become `*`.",
  doesNotPutTheArgumentsInOrder:
    "The arguments do not go through `inOrder`, so one ahead of the pause is evaluated after it.",
  readsAFunctionAfterItsArguments:
    "The callee is read after the pause, when it has changed. It is an operand too, and comes before the arguments.",
  passesTheArgumentsOneByOne:
    "The function does not get its arguments. The helper takes them as one array, in third place.",
  losesAMethodsThis: "The method is called without its object as `this`.",
  rebuildsAComputedCalleeWithADot:
    "You rebuild `o[key]` as if it were `o.key`. `settle` keeps a computed member computed.",
  readsAMethodAfterItsArguments:
    "You save the object, but read the method from it only after the arguments. The function needs saving too.",
  callsTheFunctionsOwnApply:
    'You call the function through a method of its own. `out.runtime("apply")` cannot be replaced.',
};
