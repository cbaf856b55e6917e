/** What has happened to me since my last turn. */
import { type Beat, beatsOf } from "./beats";
import { type Entry, touches } from "./log";

export interface Recap {
  /** The start of my turn, and my draw. */
  opening: Entry[];
  /** All that the projects did to me in the Boss's turn. */
  review: Entry[];
  /** In the first turn, the dealing of my hand. */
  deal: Entry[];
  news: Beat[];
}

/** Only until I have done something in this turn. */
export function recapOf(entries: Entry[], seat: number): Recap | undefined {
  const isMyTurn = ({ kind, who }: Entry) => kind === "turn" && who === seat;
  const start = entries.findLastIndex(isMyTurn);
  const turn = entries.slice(start);
  if (start < 0 || turn.some(({ kind }) => ["play", "run", "move", "stay"].includes(kind)))
    return undefined;
  const lastTurn = entries.slice(0, start).findLastIndex(isMyTurn);
  const lastEnd = entries.findIndex(({ kind }, at) => at > lastTurn && kind === "turn");
  const since = entries.slice(lastTurn < 0 ? 0 : lastEnd);

  const opening = turn.slice(0, turn[1]?.kind === "draw" && !turn[1].source ? 2 : 1);
  const isOwnReply = ({ kind }: Entry) => kind === "yes" || kind === "no";
  const mine = since.filter(
    (each) => touches(each, seat) && !opening.includes(each) && !isOwnReply(each),
  );
  const reviewed = new Set(
    since.flatMap((each) => (each.kind === "review" && each.turn === null ? each.what : [])),
  );
  const review = mine.filter(
    ({ kind, turn, source }) => kind === "happiness" && turn === null && reviewed.has(source),
  );
  // A memo that did something to me is named as the cause of that.
  const isImplied = ({ kind, what }: Entry) =>
    kind === "play" && mine.some(({ source }) => source === what);
  // One that was played on me and then stopped would be left hanging.
  const stops = since.filter(
    ({ kind, what }) =>
      kind === "cancel" && mine.some((each) => each.kind === "play" && each.what === what),
  );
  const deal = mine.filter(({ kind, source }) => kind === "draw" && !source);
  const news = since.filter(
    (each) =>
      (mine.includes(each) || stops.includes(each)) &&
      ![...review, ...deal].includes(each) &&
      !isImplied(each),
  );
  return { opening, review, deal, news: beatsOf(news) };
}
