import type { RawErrors } from "../support/runtime/body-slips.ts";
import { type Causes, STUCK } from "../support/runtime/scene.ts";
import { JUDGE_ERRORS } from "./combinators.ts";

export const RULES = {
  add: "add takes the frame from a task, by release(), and keeps it in subtasks. It is not started until the group is awaited.",
  start:
    "When the await begins, every child is put in the ready queue, oldest first, and control goes back to the executor.",
  finish:
    "When a child finishes, it leaves subtasks and is destroyed, and then the judge is asked.",
  next: "A child's continuation says who runs next: the parent if the judge gave an outcome, and otherwise nobody.",
  result: "The result of the await is the outcome that the judge gave, unwrapped.",
  index: "A child's index is the number of tasks that were added before it.",
  late: "A task that is added while the group is awaited is started there and then.",
  destroy: "Destroying a group cancels the children that are left.",
  values:
    "whenAll gives a task. That runs its tasks at once, and gives their values in the same order.",
  empty: 'With no tasks, whenAll gives a task, named "whenAll", whose value is [].',
  failure: "The first task to fail makes whenAll fail, there and then, and the rest are cancelled.",
  frames: "whenAll takes the tasks' frames when it is called.",
};

export const RAW_ERRORS: RawErrors = [
  [
    /of (undefined|null) \(reading 'promise'\)/,
    {
      diagnosis:
        "A child was started with no parent. A group has none until awaitSuspend is called and keeps its argument, so add must check first.",
    },
  ],
  [
    /^Only a task that is running on an executor/,
    {
      rule: RULES.start,
      diagnosis:
        "You asked for a child's executor, and it has none yet. The given start(child, parent), in that order, passes on the parent's.",
    },
  ],
  [
    /^Used the promise of a coroutine that has been destroyed/,
    {
      diagnosis:
        "You look inside a child after destroying it. Its outcome is in its frame, so read that first.",
    },
  ],
  [
    /^The outcome of \S+ was wanted/,
    {
      diagnosis:
        "You ask for the outcome of a task that has not finished. A child has one only by the time that its continuation is called.",
    },
  ],
  [
    /'error' in (undefined|null)/,
    {
      diagnosis:
        "unwrap or isFailure was given no outcome. The group has to keep what the judge returned, for awaitResume to find.",
    },
  ],
  [
    /^Destroyed a coroutine twice/,
    {
      diagnosis:
        "You call a child's own destroy(), and that child has gone already. Use destroyTask(child), which is safe to repeat, and takes the child off the executor too.",
    },
  ],
  ...JUDGE_ERRORS,
];

export function whyNotQueued(ready: string[], hasRun: boolean): string | false {
  if (hasRun)
    return "awaitSuspend ran a child itself, by returning or resuming it. A child runs only when the executor takes it from the ready queue.";
  if (ready.length === 0)
    return "awaitSuspend started no child. The given start(child, parent) puts one in the ready queue.";
  return ready.join() === "a" && "awaitSuspend stops after the first child. All of them start now.";
}

export function whyNotParent(successor: unknown, isParentReady: boolean): string {
  if (isParentReady) {
    return "You schedule the parent, which lets every ready sibling go first. Return the parent from the continuation.";
  }
  return successor === undefined
    ? "The continuation returns nothing, though the judge was satisfied. The parent that awaitSuspend was given does not come out of it."
    : "The continuation returns something other than the parent's handle, which awaitSuspend was given.";
}

const READS_LATE =
  "The continuation reads the counter when the child finishes, and by then it has moved on. Keep each child's index in a constant, in add.";

/** The children were added as a, b, c, and finish as b, c, a. */
export const INDEXES: Record<string, string> = {
  "2,3,1": "Your indexes start at 1. The first child has no task before it, so it is 0.",
  "0,1,2": "You number the children as they finish. A child gets its index when it is added.",
  "3,3,3": READS_LATE,
  "2,2,2": READS_LATE,
  "0,0,0": "Every child has the index 0. The count must go up with each add.",
  "1,1,0":
    "You take the index from subtasks when the child finishes, and that shrinks. A child's index is fixed when it is added.",
};

export const VERDICT: Causes = {
  [STUCK]:
    "The group took that verdict for none. Any outcome is one, whatever is in it, and only undefined means to wait on.",
  "{ value:":
    "awaitResume returns the outcome, still in its box. unwrap gives its value, or throws its error.",
  "'a'": "The await gives the child's own outcome. It should give the one that the judge returned.",
  undefined: "awaitResume returns nothing, and not the value in the verdict.",
};

export const FAILED_VERDICT: Causes = {
  [STUCK]: VERDICT[STUCK],
  "result: throws": false,
  "result: ": "awaitResume does not throw when the verdict is a failure. unwrap does that for you.",
};

export const ALL_VALUES: Causes = {
  [STUCK]:
    "Every child has finished, and your judge never gave an outcome. It does not know the last child for the last.",
  "{ value:":
    "Your array holds the children's outcomes, still in their boxes. It should hold each one's value.",
  "30 ms: the result: undefined":
    "Your verdict has no value in it. The judge must return an outcome, so wrap the array in success(…).",
  "30 ms: the result: 'c'":
    "Your judge returns the last child's own outcome. The verdict should be a success that holds all the values.",
  "10 ms":
    "Your judge is satisfied by the first child. It must return undefined until it has heard from all of them.",
  "20 ms":
    "Your judge is satisfied one child too soon. The child that it is hearing of has left subtasks already.",
  "60 ms": "Your tasks run one after another. Only the children of one group run at once.",
};

export const ORDERED_VALUES: Causes = {
  "'b', 'c', 'a'":
    "You collect the values in the order in which they arrive. Put each at its child's index.",
  "20 ms":
    "Your judge is satisfied once the last place is filled, though an earlier one is still empty. Neither the index nor the array's length says how many have finished.",
};

export const FAILURE: Causes = {
  "throws { error":
    "You wrap the child's failure in another. It is an outcome already, so return it as it is.",
  "30 ms":
    "Your judge goes on waiting after a child has failed. A failure is the verdict, at once.",
  "10 ms: the result: [":
    "Your judge turns a child's failure into a success. Return the failure itself.",
};

/** The diagnoses that one observation each is enough for, by the mistake behind it. */
export const WHY = {
  putsContinuationOnFrame:
    "Nothing will tell the group when it finishes. add must put a function in child.promise().continuation.",
  listsTaskAndNotItsFrame:
    "You put something else there. A task only owns a frame, and its release() gives that up to you.",
  listsNoChild:
    "add puts nothing in subtasks, and that is where the runtime looks for a group's children.",
  asksJudgeOnlyAtEnd:
    "The continuation must ask the judge about every child, even while others are running.",
  asksJudgeTwice: "You call the judge again for its answer. It is asked once for each child.",
  unwrapsForJudge:
    "You unwrap the outcome for the judge. It needs the box, to tell a value from an error.",
  asksJudgeBeforeChildHasLeft:
    "A judge counts subtasks to see who is left, so delete the child from it before you ask.",
  neverDestroysFinishedChild:
    "A finished child stays suspended until its owner frees it. destroyTask has not been called for this one when the judge is asked.",
  alwaysReturnsParent:
    "You hand back to the parent after every child. Do so only when the judge has returned an outcome.",
  onlyForgetsChildren:
    "Your destroy does not destroy every child. Forgetting one does not stop it: each needs destroyTask.",
  destroysOnlyStartedChildren:
    "Your destroy cancels the children only once the await has begun. The group owns each from when it is added.",
  sharesValues: "The array is kept outside whenAll, so every call shares it. Make it a local.",
  doesNotStartLateChild:
    "awaitSuspend has come and gone, so add must start this child itself, whenever the group has a parent.",
  numbersChildByHowManyAreLeft:
    "You number a child by how many are still running. Those that have finished count too.",
  looksForGapsAmongValues:
    "You tell who has finished by looking at the values, and undefined is a value too. Count the children instead.",
  waitsForJudgeWhoWillNeverBeAsked:
    "With no children the judge is never asked, so the group waits for ever. That case needs another awaiter, such as the given atOnce.",
  leavesEmptyCaseUnnamed: "The task for the empty case misses the call to named(…).",
};
