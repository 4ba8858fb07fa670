import wrapAnsi from "wrap-ansi";

/** Breaks a long line, and indents the pieces as it was indented. */
function wrapLine(line: string, width: number): string[] {
  if (line.length <= width) return [line];
  const margin = " ".repeat(Math.min(line.length - line.trimStart().length, width >> 1));
  const pieces = wrapAnsi(line, width - margin.length, { hard: true }).split("\n");
  return pieces.map((piece) => margin + piece);
}

/** The rows that some text takes up on a screen of this width. */
export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((line) => wrapLine(line, width));
}
