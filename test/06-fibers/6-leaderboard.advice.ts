export const RULES = {
  ranks:
    "Each league is ranked by score, highest first and then lowest number, however many leagues ask at once.",
  others:
    "A request yields when it needs a score. While one league waits for the database, the others go on.",
};

/** Something that the server did. `league` is that of the running request, if it is not main. */
export interface Event {
  readonly kind: "resume" | "yield" | "return" | "ask";
  readonly league: number | undefined;
  /** The player who was yielded or asked about. */
  readonly player?: number;
  readonly isInSort?: boolean;
}

/** Silent about an answer that has not begun to mend the fault, so as not to give that away. */
export function whyStillFaults(events: Event[], leagues: number[][]): string | undefined {
  const yields = events.filter(({ kind }) => kind === "yield");
  const late = yields.find(({ isInSort }) => isInSort);
  const early = yields.filter(({ isInSort }) => !isInSort);
  if (!late || early.length === 0) return undefined;
  const own = early.filter(({ league }) => league === late.league);
  if (
    early.some(({ player }) => player === late.player) &&
    own.length > 0 &&
    own.every(({ player }) => leagues[late.league].includes(player))
  )
    return `Player ${late.player}'s score was fetched early, but not found in the cache, so the request yielded for it again inside sort.`;
  const stranger = own.find(({ player }) => !leagues[late.league].includes(player));
  return stranger && own.every(({ player }) => player < leagues[late.league].length)
    ? `You fetch early for ${stranger.player}, who is not in that league, and miss its player ${late.player}. A place in \`players\` is not a player's number.`
    : `You fetch some scores early, but not player ${late.player}'s, so the request still yields inside sort.`;
}

export function whyMisranked(
  table: unknown,
  right: number[],
  scores: number[],
  events: Event[],
  league: number,
) {
  if (!Array.isArray(table) || `${table.toSorted()}` !== `${right.toSorted()}`) return undefined;
  const firstAsk = (player: number) =>
    events.findIndex((event) => event.kind === "ask" && event.player === player);
  const unasked = right.find((player) => firstAsk(player) < 0);
  if (unasked !== undefined)
    return `The database was never asked about player ${unasked}, so that score cannot have counted.`;
  const ended = events.findIndex((event) => event.kind === "return" && event.league === league);
  const late = right.find((player) => firstAsk(player) > ended);
  if (ended >= 0 && late !== undefined)
    return `The league was ranked while another was still waiting for player ${late}. A score counts as cached only once it has come.`;
  const ranked = table.map((player) => scores[player]);
  if (`${ranked}` === `${right.map((player) => scores[player])}`)
    return "The scores are in order, but players who tie are not. The lower number comes first.";
  if (`${ranked}` === `${ranked.toSorted((a, b) => a - b)}`)
    return "Your table has the lowest score first.";
}

export function whyOthersWait(events: Event[]): string {
  if (events.some(({ kind, league }) => kind === "ask" && league !== undefined))
    return "A request calls the database itself, and nothing else can run until that answers. Only main may ask it.";
  if (!events.some(({ kind }) => kind === "yield"))
    return "No request ever yields for a score, so every league waits until all the scores are in.";
  const started = events.findIndex(({ kind, league }) => kind === "resume" && league === 1);
  return started > events.findIndex(({ kind }) => kind === "return")
    ? "main runs one request to its end before it starts the next. That hides the fault, by never having two at once."
    : "Both requests start, but one fetches nothing until the other has all its scores. That is still one at a time.";
}
