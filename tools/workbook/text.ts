import { existsSync, readFileSync, statSync } from "node:fs";
import { absolute } from "./paths.ts";

/** The same text whether or not the file has CRLF or a byte-order mark. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
}

export function readText(path: string): string {
  return decode(readFileSync(absolute(path)));
}

/** Saved as UTF-16, plain text is full of zero bytes. */
export function describeBadEncoding(file: string, text: string): string | undefined {
  if (!text.includes("\0")) return undefined;
  return `${file} is not UTF-8 text; it may be UTF-16. Save it as UTF-8.`;
}

/** For the reader's files, which may have been deleted or renamed. */
export function readTextIfPresent(path: string): string | undefined {
  return existsSync(absolute(path)) && statSync(absolute(path)).isFile()
    ? readText(path)
    : undefined;
}
