import { explainStop, explainWrongError } from "./protocol.advice.ts";
import type { Scene } from "./scene.ts";

// The value that was yielded last says which row of the lesson's table a call is in.

const RULES = {
  BEGIN: "At a yield that no try encloses, a next carries on, and a stop leaves at once.",
  INSERT:
    "At a yield in the try, a next or a return goes on to the finally, and a throw goes to the catch.",
  ROLLBACK:
    "From a yield in the catch, every signal goes on to the finally: a stop replaces the `throw error`.",
  END: "At a yield in the finally, a stop leaves at once. A next carries out what is pending, or else goes on after the try.",
};

function atBegin(scene: Scene) {
  const { method, yours } = scene;
  if (method === "next")
    return (
      yours.kind === "yields" &&
      yours.value !== "END" &&
      "After “BEGIN” it should yield this.statement, and it yields something else."
    );
  return ["END", "ROLLBACK"].includes(yours.value)
    ? "A stop at “BEGIN” is handled as if it were inside the try. That yield comes before it, so neither catch nor finally runs."
    : explainStop(scene)?.diagnosis;
}

function atStatement({ method, yours }: Scene) {
  if (yours.value === "ROLLBACK")
    return method === "next"
      ? "The catch runs although nothing was thrown. When the try ends normally, jump past it to the finally."
      : "A return is sent to the catch. A catch takes throws only, so a return goes straight to the finally.";
  if (method === "throw")
    return yours.value === "END"
      ? "A throw goes past the catch. At this yield it should lead to “ROLLBACK”, and only then to “END”."
      : "A throw leaves at once, although this yield is inside the try. It has to go to the catch.";
  return method === "next"
    ? "The finally is skipped when the try ends normally. It runs on every way out."
    : "A return leaves at once, although this yield is inside the try. It has to wait in the frame while the finally yields.";
}

const atRollback = ({ method }: Scene) =>
  method === "next"
    ? "The catch ends without running the finally. Its `throw error` should take effect only after “END” has been yielded."
    : "A stop in the catch leaves at once. The finally encloses the catch too, so the stop has to become pending.";

function afterEnd({ expected, yours, calls }: Scene, slips) {
  if (yours.kind === "yields" && yours.value === "saved")
    return "“saved” is reported with done: false. The body returns it, so it is no yield.";
  if (yours.kind === "yields")
    return 'After “END” it yields again. What follows is the pending stop or `return "saved"`, with done: true.';
  const stops = calls.filter(([method]) => method !== "next");
  if (stops.length === 0)
    return 'With nothing pending, the finally goes on to the statement after it, `return "saved"`. Yours ends in some other way.';
  const [method] = stops.at(-1);
  const isSame = (stop) =>
    yours.value === stop[1] && (yours.kind === "throws") === (stop[0] === "throw");
  if (stops.length > 1 && isSame(stops[0]))
    return "The caught error wins over the stop that came at “ROLLBACK”. That stop means `throw error` is never reached, so it is what is pending.";
  if (yours.value === "saved" && yours.kind === "done") {
    const local = slips.localNamed(/pending|error|caught|stop/i);
    if (local) return local;
    if (stops.length > 1)
      return "The stop that came at “ROLLBACK” is forgotten. After “END” the body goes on as if nothing were pending.";
    return method === "return"
      ? "The return is forgotten while the finally yields. After “END” the body goes on as if nothing were pending."
      : "The error is never thrown again. The catch ends in `throw error`, but after “END” the body goes on as if nothing were pending.";
  }
  if (yours.kind === "done" && yours.value === undefined)
    return "It ends with undefined, so the stop that was pending has been lost. After “END” it should end as that stop says.";
  if (expected.kind !== yours.kind)
    return `What was pending is a ${method}, but it is carried out as a ${method === "throw" ? "return" : "throw"}. Its kind is lost on the way.`;
  if (method === "return")
    return "It returns, but not with the value of the pending return. That value is lost on the way.";
  return (
    (yours.value === undefined && slips.localNamed(/error|caught/i)) ||
    explainWrongError(yours.value)
  );
}

function atEnd(scene: Scene, slips) {
  const { method, yours, calls } = scene;
  if (method === "next") return afterEnd(scene, slips);
  if (yours.kind === "yields")
    return "A stop at “END” runs more of the body. That yield is already in the finally, so the stop leaves at once.";
  const older = calls.slice(0, -1).filter(([kind]) => kind !== "next");
  if (older.some(([, argument]) => argument === yours.value))
    return "The older, pending stop wins. A stop that lands in the finally replaces it.";
  return yours.value === "saved"
    ? "A stop at “END” is ignored. It should leave at once, as that stop says."
    : explainStop(scene)?.diagnosis;
}

const AT = { BEGIN: atBegin, INSERT: atStatement, ROLLBACK: atRollback, END: atEnd };

/** For a statement other than "INSERT", once that one works. */
function explainOddStatement({ yours }: Scene, statement) {
  return yours.value === "INSERT"
    ? "It yields “INSERT” whatever it was given. The statement is this.statement."
    : `Other statements work, so it tells where it is from the text that it yields, and "${statement}" misleads it. Keep a state of its own.`;
}

export function explainTransaction(scene: Scene, statement, slips) {
  if (statement !== "INSERT") return explainOddStatement(scene, statement);
  const { expected, yours, earlier, method } = scene;
  const place = earlier.at(-1)?.value;
  const diagnose = () => {
    if (yours.kind === "runs away") return undefined;
    if (yours.kind === "crashes")
      return (
        /reading 'kind'/.test(yours.value.message) &&
        (expected.value === "saved"
          ? 'It treats what is pending as a stop when there is none. With nothing pending, go on to `return "saved"`.'
          : (slips.localNamed(/pending|stop/i) ??
            "Nothing is pending here, although a stop came earlier. It has to be kept in the frame."))
      );
    if (yours.kind === "done" && expected.kind === "yields" && yours.value === expected.value)
      return `“${expected.value}” is reported with done: true. It is a yield, so the body is not finished.`;
    if (yours.kind === "yields" && yours.value === place && method === "next")
      return "It yields the same command again. The state has to move on before the value is returned.";
    if (yours.kind === "yields" && yours.value === place && place !== "END")
      return "A stop runs the same yield again. It wakes up in the code before that yield, not after it.";
    if (
      yours.kind === "yields" &&
      expected.kind === "yields" &&
      !(yours.value in AT) &&
      yours.value !== "saved" &&
      place !== "BEGIN"
    )
      return `It yields something that the body never does. The text here is “${expected.value}”, exactly.`;
    if (yours.kind === "yields" && yours.value === "BEGIN" && place)
      return "It goes back to “BEGIN”. Nothing in the body leads there a second time.";
    return AT[place]?.(scene, slips);
  };
  return { rule: RULES[place], diagnosis: diagnose() };
}
