/** What has happened to me since my last turn. */
import { type Beat, beatsOf } from "./beats";
import { type Entry, touches } from "./log";

export interface Recap {
  /** The start of my turn, and my draw. */
  opening: Entry[];
  /** In the first turn, the dealing of my hand. */
  deal: Entry[];
  /** In the order that it happened. */
  news: Beat[];
  /** The one of those that holds all that the projects did to me in the Boss's turn. */
  review: Beat | undefined;
}

/** Where room is short, the lowest goes first. */
export const RANKS = { aside: 0, signature: 1, burdens: 2, lesser: 3, major: 4 };
const MAJOR: Entry["kind"][] = ["happiness", "join", "token", "knock-down"];

export function rankOf([{ kind }]: Beat): number {
  if (kind === "sign" || kind === "unsign") return RANKS.signature;
  return MAJOR.includes(kind) ? RANKS.major : RANKS.lesser;
}

export const gainOf = (entries: Entry[], seat: number | null): number =>
  entries.reduce(
    (sum, { kind, who, amount = 0 }) => sum + (kind === "happiness" && who === seat ? amount : 0),
    0,
  );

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
    const [{ kind, what, source }] = beat;
    // Whoever stopped a memo that was aimed at me.
    if (kind === "cancel" && aimedAtMe.some((play) => play.what === what)) return true;
    if (!mine.includes(beat) || isReview(beat) || isDeal(beat)) return false;
    const endsIt = (each: Entry) => ["kill", "scrap"].includes(each.kind) && each.what === what;
    if (rankOf(beat) === RANKS.signature && since.some(endsIt)) return false;
    const isOwnDoing = ["play", "yes", "no"].includes(kind) || (kind === "discard" && !source);
    if (isOwnDoing && beat.some((each) => each.who === seat)) return false;
    // A memo is named by what it did, or by what stopped it.
    const namesIt = (each: Entry) =>
      each.source === what || (each.kind !== "play" && each.what === what);
    return (
      kind !== "play" ||
      !since.some((each) => namesIt(each) && (isMine(each) || each.kind === "cancel"))
    );
  }

  const reviewed = mine.filter(isReview).flat().filter(isMine);
  const review = reviewed.length ? (reviewed as Beat) : undefined;
  // What happened to several at once is told as it happened to me.
  const myPart = (beat: Beat): Beat => {
    const own = beat[0].kind === "cubicle" ? undefined : beat.find(isMine);
    return own && beat[0].kind !== "review" ? [own] : beat;
  };
  const news = [...beats.filter(isNews).map(myPart), ...(review ? [review] : [])];
  return {
    opening,
    review,
    deal: mine.filter(isDeal).flat(),
    news: news.sort(([a], [b]) => a.number - b.number),
  };
}
