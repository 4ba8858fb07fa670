import { coAwait, coYield } from "../../kit/cpp/keywords.ts";
import type { StreamBody } from "../../kit/runtime/bodies.ts";
import { isDigit } from "../03-generators/6-pipeline.ts";
import { type Stream, stream } from "./3-streams.ts";

export const decode = stream(
  /**
   * Expands runs: a digit repeats the character after it, whatever that is, so "2o" becomes "oo".
   * A digit with nothing after it is dropped. It pulls no more than its next value needs.
   * @exercise yield the decoded characters
   */
  function* decode(source: Stream<string>): StreamBody<string> {
    let times: number | undefined;
    for (;;) {
      const { done, value: character } = yield* coAwait(source.next());
      if (done) return;
      if (times === undefined && isDigit(character)) times = Number(character);
      else {
        for (let left = times ?? 1; left > 0; left--) yield* coYield(character);
        times = undefined;
      }
    }
  },
);

export const split = stream(
  /**
   * Gathers characters into words, which spaces (" " alone) part. No word is empty. Each is yielded
   * as soon as a space or the end of the source shows that it is whole.
   * @exercise yield the words
   */
  function* split(source: Stream<string>): StreamBody<string> {
    let word = "";
    for (;;) {
      const { done, value: character } = yield* coAwait(source.next());
      if (!done && character !== " ") word += character;
      else if (word !== "") {
        yield* coYield(word);
        word = "";
      }
      if (done) return;
    }
  },
);

/** The characters of a text that has arrived already. */
export const charactersOf = stream(function* charactersOf(text: string): StreamBody<string> {
  for (const character of text) yield* coYield(character);
});
