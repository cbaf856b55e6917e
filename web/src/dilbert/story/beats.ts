/** Events that are told in one breath, and how long each such beat takes. */
import { type Entry, touches } from "./log";

/** The first says what kind it is. */
export type Beat = [Entry, ...Entry[]];

function belongs([first]: Beat, next: Entry): boolean {
  if (first.kind === "review") return next.kind === "happiness" && next.source === first.what;
  const isAlike = next.kind === first.kind && next.source === first.source;
  if (first.kind === "cubicle")
    return isAlike && next.who === first.who && next.amount === first.amount;
  const forMany = ["happiness", "trait", "send", "yes", "no"].includes(first.kind);
  return forMany && isAlike && next.amount === first.amount && next.what === first.what;
}

export function beatsOf(entries: Entry[]): Beat[] {
  const beats: Beat[] = [];
  for (const entry of entries) {
    const last = beats.at(-1);
    const isRepeat = entry.kind !== "cubicle" && last?.some(({ who }) => who === entry.who);
    if (last && belongs(last, entry) && !isRepeat) last.push(entry);
    else beats.push([entry]);
  }
  return beats;
}

export const beatTouches = (beat: Beat, seat: number | null): boolean =>
  beat.some((entry) => touches(entry, seat));

/** Routine that the board shows well enough. My own draw opens my turn instead. */
export function isQuiet([{ kind, who, source }]: Beat, seat: number | null): boolean {
  if (kind === "turn") return who !== undefined;
  return !source && (kind === "draw" || (who !== seat && ["discard", "stand-up"].includes(kind)));
}

/** In milliseconds, at the usual speed. */
export interface Timing {
  /** Until the next line may join it. */
  step: number;
  /** Until it may leave the stage. */
  read: number;
}

export const MS_A_STEP = 50;
const MINE = 1800;

/** Tuned so that three bots and the Boss take under twenty seconds: see benchmarks/dilbert_stage.py. */
export function timingOf(beat: Beat, seat: number | null, words: string): Timing {
  const [{ kind, who, path = [] }] = beat;
  const isMine = beatTouches(beat, seat);
  const timing = (step: number, read: number, mine = read) => ({
    step,
    read: isMine ? Math.max(MINE, mine) : read,
  });
  const cardMs = Math.min(3000, Math.max(1100, 700 + 11 * lettersIn(words)));
  const jokeMs = Math.min(4000, Math.max(1550, 750 + 25 * lettersIn(words)));
  switch (kind) {
    case "play":
      return who === seat ? timing(500, 0) : timing(400, cardMs, Math.max(2400, 1.3 * cardMs));
    case "move":
      return timing(MS_A_STEP * path.length, MS_A_STEP * path.length + 100);
    case "run":
    case "roll":
      return timing(300, 650);
    case "table":
      return timing(600, jokeMs, jokeMs + 1000);
    case "project":
      return timing(250, 1300);
    case "consultant":
      return timing(800, 1600 + cardMs);
    case "sign":
      return timing(50, 500);
    case "boss":
      return timing(200, 750);
    case "end":
      return timing(0, 5000);
    default:
      return timing(120, 500);
  }
}

/** A Chinese character says as much as three letters. */
const lettersIn = (words: string): number =>
  words.length + 2 * (words.match(/\p{Script=Han}/gu)?.length ?? 0);
