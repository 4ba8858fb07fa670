/** What an answer is told, by what the tests have seen it do. */
export const TOLD = {
  returnsNothingAtTheEnd:
    "That is not a boolean. Every way out of `needsField` must return true or false.",
  recurses:
    "Your search calls itself once for each point of the path. A long path needs a loop instead.",
  doesNotRememberWhereItHasBeen:
    "Your search goes round the cycle for ever. It goes on from a point that it has already visited.",
  looksOnlyAtTheReaders:
    "You do not find the entry just before the reader. It is in the reader's `before`, and `isEntry` there means that the field is needed.",
  looksOnlyOneStepBack:
    "You find an entry one step back, but not three. The search must go on from each point that it reaches.",
  neverStopsAtAnAssignment:
    "Your search does not stop at the assignment. A point whose `assigns` is this very `field` ends that path, and is no reason for a field.",
  stopsAtAnyAssignment:
    "You stop at any assignment. `assigns` names a field, and only this `field` counts.",
  letsAReadersOwnAssignmentCount:
    "You stop at the reader, because it assigns the field. It has read the old value by then, so go on to the points before it.",
  followsOnlyOneWayBack:
    "One path is safe, and you answer without trying the other. The field is needed if any one way back reaches an entry.",
  triesOnlyTheFirstReader:
    "One reader is safe, and you answer for that one. If any of the `readers` may see an old value, the field is needed.",
  takesOnlyTheStartForAnEntry:
    "You search on past an entry that has points before it. A call may begin there, so reaching it settles the matter.",
  remembersPointsBetweenCalls:
    "You remember visited points from an earlier call. Make that record inside `needsField`.",
  answersOnMeetingAPointAgain:
    "You answer as soon as you meet a point for the second time. That ends only one path, and says nothing either way.",
};
