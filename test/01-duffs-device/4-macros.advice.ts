import { outcome, Threw } from "../support/steps.ts";

// A wrong expansion comes from `define` or from `expand`. Expanding with their `define`
// alone tells which.

const LINE = 41;
const MACRO = /\b(BEGIN|YIELD|FINISH)(?:\((.*?)\))?;/g;
const SETS_PC = /\bpc\s*=(?!=)\s*([^;\n}]*)/;
const COMMENT = /\/\/.*|\/\*.*?\*\//g;
const NOT_TEXT = "expand should return the whole source as one string.";
const unclosed = (text) => text.split("{").length - text.split("}").length;

function explainBegin(text, finish) {
  if (/\b(let|var|const)\s+pc\b/.test(text))
    return "BEGIN declares a pc of its own, which is new on every call. Use the one that is given.";
  if (SETS_PC.test(text))
    return "BEGIN sets pc, so every call forgets where the last one left off.";
  if (!/switch\s*\(.*pc/.test(text))
    return "BEGIN does not switch on pc, so nothing jumps to where the last call left off.";
  if (unclosed(text) < 1)
    return "BEGIN has to open the switch's brace and leave it open. The whole body stands inside.";
  if (!/case\s*\(?0\)?\s*:|default\s*:/.test(text))
    return "BEGIN has no `case 0:`. pc is 0 at first, and the top of the body needs that label.";
  if ([text, finish].every((part) => /default\s*:/.test(part)))
    return "BEGIN and FINISH each have a `default:`, and a switch may have only one. The top of the body is `case 0:`.";
  return /default\s*:/.test(text) && !finish.includes("case")
    ? "BEGIN's `default:` also matches the finished state, so the body starts again. Only a pc of 0 means the top."
    : undefined;
}

function explainYield(text) {
  if (/\byield\b/.test(text))
    return "YIELD uses the yield keyword. This is a plain function, which pauses by returning.";
  if (/["'`]ARGUMENT/.test(text))
    return "YIELD puts its argument in quotes. The argument is source text, and goes into the code as it is.";
  const returnsAt = text.search(/return[ (]+ARGUMENT|ARGUMENT[\s\S]*return/);
  if (returnsAt < 0)
    return "YIELD does not return its argument. The text of the argument belongs just after a `return`.";
  if (text.replace(COMMENT, "").split("ARGUMENT").length > 2)
    return "YIELD writes its argument more than once, and each copy is code that runs. It belongs only after the `return`.";
  const [saves, labels] = [text.match(SETS_PC), text.match(/\bcase\s*([^:]*):/)];
  if (!saves) return "YIELD never sets pc, so the next call cannot find its way back.";
  if (/return[^;]*;/.test(text.slice(0, saves.index)))
    return "YIELD sets pc after its return, where nothing runs. Set it first.";
  if (!labels)
    return "YIELD leaves no case label behind it, so the next call has nowhere to jump to.";
  if (labels.index < returnsAt)
    return "YIELD's label stands before its return, so resuming there returns the same value again. The label marks the code after the yield.";
  if (text.trim().startsWith("{"))
    return "YIELD is wrapped in braces. JavaScript allows a case only directly inside its switch.";
  if (saves[1].trim() !== `${LINE}` || labels[1].trim() !== `${LINE}`)
    return `For a YIELD on line ${LINE}, define saves ${saves[1].trim()} and labels ${labels[1].trim()}. Both should be the line's number.`;
  return /ARGUMENT\)? *case/.test(text)
    ? "No semicolon ends YIELD's return. The macro's own semicolon is replaced along with it."
    : undefined;
}

function explainFinish(text, begin, source) {
  if (unclosed(begin + text) !== 0)
    return "FINISH does not close exactly the braces that BEGIN opened.";
  const saves = text.match(SETS_PC);
  if (!saves)
    return "FINISH leaves pc at the last YIELD's label, so every later call runs the tail of the body again. Set it to a number that no line has.";
  if (/^\s*(return|break)\b[^=]*;/.test(text.slice(0, saves.index)))
    return "FINISH leaves before it sets pc, so the finished state is never saved.";
  if (saves[1].trim() === "0")
    return "FINISH sets pc to 0, which means “not started”, so the next call runs the body again.";
  return text.includes(`${LINE}`) && /YIELD.*FINISH/.test(source)
    ? "FINISH takes its line number for the finished state, and a YIELD on the same line has that label. Use a number that no line has."
    : undefined;
}

function explainDefine(define, source) {
  const names = ["BEGIN", "YIELD", "FINISH"];
  const texts = names.map((name) =>
    outcome(() => define({ name, argument: name === "YIELD" ? "ARGUMENT" : "", line: LINE })),
  );
  const missing = names.find((_, at) => typeof texts[at] !== "string");
  if (missing) return `define returns no text for ${missing}.`;
  if (texts.some((text) => /\$\{|\b(line|argument)\b/.test(text.replace(COMMENT, ""))))
    return "define's text has the word line or argument in it, not the value. A value gets into a string only where backticks and ${…} are used together.";
  const [begin, pause, finish] = texts;
  return explainBegin(begin, finish) ?? explainYield(pause) ?? explainFinish(finish, begin, source);
}

function explainLabels(labels, lines, source) {
  const seen = `expand tells define that the YIELD${lines.length > 1 ? "s are on lines" : " is on line"} ${labels.join(", ")}, not ${lines.join(", ")}.`;
  const rows = source.split("\n");
  const follow = (label) => labels.every((given, at) => given === `${label(lines[at])}`);
  if (follow((line) => line - 1))
    return "expand counts lines from 0, which already means “not started”. The first line is line 1.";
  if (follow((line) => rows.indexOf(rows[line - 1]) + 1))
    return `${seen} It finds a macro's line by searching for its text, so two that look alike both get the first one's.`;
  if (follow((line) => rows.slice(0, line).filter(Boolean).length))
    return `${seen} Blank lines count too.`;
  return `${seen} A macro's line is one more than the number of line breaks before it.`;
}

function explainLeftover(expand, source) {
  if (["BEGIN;", "YIELD(1);"].every((alone) => outcome(() => expand(alone)) === alone))
    return "expand returns the source unchanged. replace gives a new string, and leaves the old one as it was.";
  return /;.*;|^ /m.test(source)
    ? "expand misses a macro that does not have its line to itself. Replace every match, wherever it stands."
    : "expand replaces some macros and misses others. One call of replace(MACRO, …) on the whole source finds them all.";
}

const macrosIn = (source) =>
  [...source.matchAll(MACRO)].map(({ 1: name, 2: argument = "", index }) => ({
    name,
    argument,
    line: source.slice(0, index).split("\n").length,
  }));

function expandRightly(define, source) {
  const macros = macrosIn(source);
  return outcome(() => source.replace(MACRO, () => define(macros.shift())));
}

const labelsIn = (text) =>
  [...text.matchAll(/\bcase\s*([^:]*):/g)].map(([, label]) => label.trim());

/** `ideal` is what a right expand would make of the source, with the same define. */
function explainExpand(expand, source, ideal) {
  const expanded = outcome(() => expand(source));
  if (expanded === ideal || expanded instanceof Threw) return undefined;
  if (typeof expanded !== "string") return NOT_TEXT;
  if (expanded.match(MACRO)) return explainLeftover(expand, source);
  const yields = macrosIn(source).filter(({ name }) => name === "YIELD");
  const lost = yields.find(
    ({ argument }) => ideal.includes(argument) && !expanded.includes(argument),
  );
  if (lost)
    return lost.argument.includes("$")
      ? "A $ in the argument was changed. In a replacement string $ is special; what a replacer function returns is taken as it is."
      : "expand does not hand define the argument. It is MACRO's second group, which comes after the whole match and the name.";
  const rest = source
    .replace(MACRO, "\n")
    .split("\n")
    .map((text) => text.trim());
  if (rest.some((text) => !expanded.includes(text)))
    return "expand drops code that is not a macro. Everything around a macro should come through as it is.";
  const lines = yields.map(({ line }) => line);
  const [given, right] = [expanded, ideal].map(labelsIn);
  const ofYields = (labels) => labels.slice(1, lines.length + 1);
  return `${ofYields(right)}` === `${lines}` &&
    given.length === right.length &&
    `${given}` !== `${right}`
    ? explainLabels(ofYields(given), lines, source)
    : undefined;
}

export function explainExpansion({ expand, define }, source) {
  const ideal = expandRightly(define, source);
  if (ideal instanceof Threw) return explainDefine(define, source);
  if (ideal !== expandRightly(define, source))
    return "define gives different text each time for the same macro, so it keeps a count of its own. The label is the `line` that it is given.";
  return explainExpand(expand, source, ideal) ?? explainDefine(define, source);
}

export function explainPlainText(expanded, source) {
  if (typeof expanded !== "string") return NOT_TEXT;
  const squeezed = (text) => text.replace(/[\s,]/g, "");
  if (squeezed(expanded) !== squeezed(source))
    return expanded.length < source.length && "expand drops lines that have no macro in them.";
  if (expanded === source.trim()) return "expand trims the source. Its blank lines count too.";
  const extraLines = expanded.split("\n").length - source.split("\n").length;
  if (extraLines > 0)
    return "expand adds line breaks. One goes between lines, and none after the last.";
  return extraLines === 0
    ? "expand changes the spaces in a line. Do not trim it."
    : "expand loses line breaks. The result should have as many as the source.";
}
