/** What an answer is told, by what the tests have seen it do. */
export const TOLD = {
  leavesAloneTheOperandsThatDoNotPause:
    "`inOrder` does not save the operand ahead of the pause, which is then evaluated after it. An operand needs saving if a later one pauses, even if it has no pause itself.",
  savesAnOperandAndReturnsTheOriginal:
    "You save the operand, and then return the original and not its temp.",
  savesOnlyTheOperandNextToAPause:
    "`inOrder` saves only the operand next to the pause. Every earlier one is disturbed by it too.",
  doesNotSaveVariables:
    "`inOrder` does not save a plain variable. That can change before the pause is over, so it needs a temp too.",
  stopsAtTheFirstPause:
    "A reply is left in `sent`, where the next one overwrites it. Save every operand that comes before the last pause.",
  savesTheLastPauseToo:
    "You save the last operand that pauses. No later pause can disturb it, so `out.value` is enough.",
  savesWhatFollowsTheLastPause:
    "You save an operand that has no pause after it. Only a later pause can disturb one.",
  emitsBothBranchesBeforeTheTest:
    "Both branches pause before the test is looked at. A branch's pause is emitted when you give that branch to `out`, so do that after the jump.",
  savesEachBranchInATempOfItsOwn:
    "The right branch ran, but its value is not the result. Both branches must assign the one temp that you return.",
  testsTheLeftAndNotItsTemp:
    "The left side is evaluated twice. Put it in a temp, and test and return that.",
  emitsTheRightSideFirst:
    "The right side pauses before the left is evaluated. Emit the left and its jump first.",
  givesABoolean:
    "Your result is a boolean. These operators give one of their two values, unchanged.",
  dropsTheRightSidesValue:
    "The right things ran, but the result is another value. Each side must assign the one temp that you return.",
  treatsNullishAsOr: "You treat `??` as `||`, by asking whether the left is truthy. 0 is not null.",
  takesAPlain:
    'That is no binary operator. The one in an assignment is everything before its last "=", and a plain `=` has none.',
  doesNotSettleThePlace:
    "The right side pauses before the place is evaluated. Call `settle` before you give `right` to `out`.",
  settlesThePlaceAndAssignsTheOriginal:
    "The place is evaluated twice. Use what `settle` returns, and not `left` again.",
  readsThePlaceForTheResult:
    "You read the place again to get the result. The value of an assignment is the value that was assigned.",
  readsTheOldValueForAPlainAssignment:
    "You read the old value for a plain `=`, which has no use for it.",
  returnsTheValueWithoutAssigningIt:
    "Nothing is assigned to the place. What you return, or emit, must be the assignment itself.",
  keepsTheOperatorAsCDoes:
    "The old value is read after the pause, when it has changed. Save it before you emit `right`.",
  swapsTheOperandsOfCompound: "The operands are swapped. The old value goes on the left.",
  ignoresTheOperator: "You ignore the operator, and assign the right side alone.",
  alwaysAdds: "You always add. The operator is in `node.operator`.",
  worksOutCompoundWithoutAssigningIt:
    "The new value is worked out, but never assigned to the place.",
  readsTheUnsettledPlace:
    "The place is evaluated once to read it, and again to assign it. Use what `settle` returns for both.",
  takesOneCharacterOfTheOperator:
    "You take one character of the operator, so `**=` has become `*`.",
  doesNotPutTheArgumentsInOrder:
    "The arguments do not go through `inOrder`, so one ahead of the pause is evaluated after it.",
  readsAFunctionAfterItsArguments:
    "The callee is read after the pause, when it has changed. It is an operand too, and comes before the arguments.",
  passesTheFrameAsThis:
    "You pass a `this` to a plain call. With no object in the callee, it is `UNDEFINED`.",
  passesTheArgumentsOneByOne:
    "The function does not get its arguments. The helper takes them as one array, in third place.",
  evaluatesTheObjectAgainForThis:
    "The object is evaluated once to find the method, and again for `this`. Save it, and use that temp for both.",
  losesAMethodsThis: "The method is called without its object as `this`.",
  rebuildsAComputedCalleeWithADot:
    "You rebuild `o[key]` as if it were `o.key`. `settle` keeps a computed member computed.",
  readsAMethodAfterItsArguments:
    "You save the object, but read the method from it only after the arguments. The function needs saving too.",
  callsTheFunctionsOwnApply:
    'You call the function through a method of its own. `out.runtime("apply")` cannot be replaced.',
};
