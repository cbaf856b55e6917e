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
  const beats = beatsOf(since.filter((each) => !opening.includes(each)));
  const isReview = ([{ kind, turn }]: Beat) => kind === "review" && turn === null;
  const isDeal = ([{ kind, source }]: Beat) => kind === "draw" && !source;
  const isMine = (entry: Entry) => touches(entry, seat);
  const mine = beats.filter((beat) => beat.some(isMine));
  const aimedAtMe = since.filter((each) => each.kind === "play" && each.other === seat);

  function isNews(beat: Beat): boolean {
    const [{ kind, who, what, source }] = beat;
    // Whoever stopped a memo that was aimed at me.
    if (kind === "cancel" && aimedAtMe.some((play) => play.what === what)) return true;
    if (!mine.includes(beat) || isReview(beat) || isDeal(beat)) return false;
    const isOwnDoing = ["play", "yes", "no"].includes(kind) || (kind === "discard" && !source);
    if (who === seat && isOwnDoing) return false;
    // A memo is named by what it did, or by what stopped it.
    const namesIt = (each: Entry) =>
      each.source === what || (each.kind !== "play" && each.what === what);
    return (
      kind !== "play" ||
      !since.some((each) => namesIt(each) && (isMine(each) || each.kind === "cancel"))
    );
  }

  return {
    opening,
    review: mine.filter(isReview).flat().filter(isMine),
    deal: mine.filter(isDeal).flat(),
    news: beats.filter(isNews),
  };
}
