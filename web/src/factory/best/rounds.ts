/** A round that is over: what the player faced, and what they made of it. */
import { recall, remember } from "../../shell/storage";
import type { AdviceQuestion, PlayerView, Position, SeatStory } from "../types";

export interface PlayedRound {
  number: number;
  position: Position;
  /** Asks what the choice cost, knowing only what the player knew. */
  question: AdviceQuestion;
}

interface Kept {
  table: string;
  round: number;
  position: Position;
}

const KEY = "factory-positions";
// Enough for a few games side by side.
const POSITIONS_KEPT = 12;

/** A view has only the present floor, so each position is kept for the round after it. */
export function keepPosition(table: string, round: number, position: Position): void {
  const others = recall<Kept[]>(KEY, []).filter(
    (kept) => kept.table !== table || kept.round === round - 1,
  );
  remember(KEY, [...others, { table, round, position }].slice(-POSITIONS_KEPT));
}

/** The round last entered in the ledger, if this browser saw it. Never the one being played. */
export function lastPlayed(
  table: string,
  { ledger, pieces }: PlayerView,
  rounds: number,
): PlayedRound | undefined {
  const kept = recall<Kept[]>(KEY, []).find(
    (each) => each.table === table && each.round === ledger.length,
  );
  if (!kept || kept.position.machine !== ledger.at(-1)?.machine) return undefined;
  const { position, round: number } = kept;
  // To the letter as the review asks, so that it finds the answer kept.
  const seen = ledger.flatMap(({ machine }) => machine ?? []).sort((a, b) => a - b);
  const terms = { rounds_left: rounds - number, seen, abandon_gain: 0, passed_over: [] };
  return { number, position, question: { ...position, ...terms, build: pieces } };
}

/** Any round of a story in which the seat had a machine. */
export function playedIn(told: SeatStory, number: number): PlayedRound | undefined {
  const chapter = told.rounds[number - 1];
  if (!chapter?.task) return undefined;
  const { position, rounds_left, seen, abandon_gain, passed_over } = chapter.task;
  const terms = { rounds_left, seen, abandon_gain, passed_over };
  return { number, position, question: { ...position, ...terms, build: chapter.pieces } };
}
