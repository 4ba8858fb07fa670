import { resolve } from "node:path";
import { closest } from "fastest-levenshtein";
import { CHAPTERS, EXERCISES, type Exercise } from "./catalog.ts";
import { ROOT, typedFromRoot, typedIn } from "./paths.ts";
import { findTrack, type Track, trackNames } from "./tracks.ts";
import { UsageError } from "./usage.ts";

const withoutNumber = (name: string): string => name.replace(/^\d+-/, "");

/** Every way to spell every place, in lower case. Chapters come last, so they win a tie. */
function spellings(): Map<string, readonly Exercise[]> {
  const places = new Map<string, readonly Exercise[]>([["chapters", EXERCISES]]);
  for (const exercise of EXERCISES) {
    const { id, name, chapter, file, solution, test } = exercise;
    const inChapter = `${chapter.folder}/${name}`;
    for (const spelling of [id, inChapter, `${inChapter}.ts`, file, solution, test]) {
      places.set(spelling, [exercise]);
    }
    places.set(file.replace(/\.ts$/, ""), [exercise]);
  }
  for (const { number, folder, exercises } of CHAPTERS) {
    const paths = ["chapters", "solutions", "test"].map((top) => `${top}/${folder}`);
    const pages = ["readme.md", "hints.md", "demo.ts"].map((page) => `chapters/${folder}/${page}`);
    for (const spelling of [`${number}`, withoutNumber(folder), folder, ...paths, ...pages]) {
      places.set(spelling, exercises);
    }
  }
  return places;
}

function nearest(word: string, known: string[]): string {
  if (!/^[\d.]+$/.test(word)) {
    const names = known.filter((spelling) => !/^[\d.]+$/.test(spelling));
    const containing = word.length > 2 && names.findLast((name) => name.endsWith(word));
    const starting = word.length > 2 && names.find((name) => name.startsWith(word));
    return starting || containing || closest(word, names);
  }
  const [chapterNumber, position] = word.split(".").map(Number);
  const chapter = CHAPTERS.findLast(({ number }) => number <= chapterNumber) ?? CHAPTERS[0];
  if (!word.includes(".")) return `${chapter.number}`;
  const index = Math.min(Math.max(position || 1, 1), chapter.exercises.length) - 1;
  return chapter.exercises[index].id;
}

const normalise = (word: string): string =>
  word
    .replaceAll("\\", "/")
    .toLowerCase()
    .replace(/^0(?=\d+(\.|$))|\/$/g, "");

function lookUp(word: string, from: string): readonly Exercise[] | undefined {
  const places = spellings();
  const path = typedFromRoot(resolve(from, word.replaceAll("\\", "/")));
  return places.get(normalise(word)) ?? places.get(path.toLowerCase());
}

function unknown(word: string, alsoKnown: string[]): string {
  const suggestion = nearest(normalise(word), [...alsoKnown, ...spellings().keys()]);
  return `"${word}". Did you mean ${suggestion}?\nnpm run list shows them all.`;
}

function exercisesOf({ file, places }: Track): Exercise[] {
  if (places.length === 0) {
    throw new UsageError(`${file} lists no exercises. Give each a line, such as "- 2.2".`);
  }
  return places.flatMap((place) => {
    const found = lookUp(place, ROOT);
    if (!found) throw new UsageError(`${file} lists an unknown place, ${unknown(place, [])}`);
    return found;
  });
}

export function isPlace(word: string, from: string = typedIn()): boolean {
  return Boolean(lookUp(word, from) ?? findTrack(word));
}

function findPlace(word: string, from: string): readonly Exercise[] {
  const found = lookUp(word, from);
  if (found?.length) return found;
  const track = findTrack(word);
  if (track) return exercisesOf(track);
  throw new UsageError(`There is no chapter, exercise or track ${unknown(word, trackNames())}`);
}

/** The exercises that the words name, in the workbook's order. */
export function findPlaces(words: string[], from: string = typedIn()): Exercise[] {
  const named = new Set(words.flatMap((word) => findPlace(word, from)));
  return EXERCISES.filter((exercise) => named.has(exercise));
}

/** As `findPlaces`, but no words means the chapter whose folder we are in, if there is one. */
export function findPlacesOrHere(
  words: string[],
  from: string = typedIn(),
): Exercise[] | undefined {
  if (words.length > 0) return findPlaces(words, from);
  const [, folder] = typedFromRoot(from).toLowerCase().split("/");
  return CHAPTERS.find((chapter) => chapter.folder === folder)?.exercises;
}
