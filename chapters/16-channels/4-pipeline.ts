import { todo } from "../../kit/todo.ts";
import { coAwait, coYield } from "../../kit/cpp/keywords.ts";
import type { StreamBody } from "../../kit/runtime/bodies.ts";
import { isDigit } from "../03-generators/6-pipeline.ts";
import { type Stream, stream } from "./3-streams.ts";

export const decode = stream(
  /**
   * Expands runs: a digit repeats the character after it, whatever that is, so "2o" becomes "oo".
   * A digit with nothing after it is dropped. It pulls no more than its next value needs.
   */
  function* decode(source: Stream<string>): StreamBody<string> {
    todo("yield the decoded characters");
  },
);

export const split = stream(
  /**
   * Gathers characters into words, which spaces (" " alone) part. No word is empty. Each is yielded
   * as soon as a space or the end of the source shows that it is whole.
   */
  function* split(source: Stream<string>): StreamBody<string> {
    todo("yield the words");
  },
);

/** The characters of a text that has arrived already. */
export const charactersOf = stream(function* charactersOf(text: string): StreamBody<string> {
  for (const character of text) yield* coYield(character);
});
