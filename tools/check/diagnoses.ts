export interface Diagnosed {
  readonly title: string;
  readonly cause: string;
  readonly diagnosis: string;
}

/** If mistakes with different causes get one diagnosis, it is false of at least one of them. */
export function findSharedDiagnoses(mistakes: readonly Diagnosed[]): string[] {
  // Numbers come from the run, so sentences that differ only in those are one sentence.
  const sentenceOf = ({ diagnosis }: Diagnosed): string => diagnosis.replace(/\d+/g, "0");
  return [...new Set(mistakes.map(sentenceOf))]
    .map((sentence) => mistakes.filter((mistake) => sentenceOf(mistake) === sentence))
    .filter((sharers) => new Set(sharers.map(({ cause }) => cause)).size > 1)
    .map((sharers) =>
      [
        `Mistakes with different causes are all told: ${sharers[0].diagnosis}`,
        ...sharers.map(({ title, cause }) => `  ${title} (${cause})`),
      ].join("\n"),
    );
}
