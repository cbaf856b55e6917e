/** A solo round that is over: what the player faced, and what they made of it. */
import { recall, remember } from "../../shell/storage";
import type { Piece, PlayerView, Position, SeatStory } from "../types";
import { gainOf } from "../words";

export interface PlayedRound {
  number: number;
  position: Position;
  /** The whole floor after the build. Absent if the machine was abandoned. */
  own: Piece[] | undefined;
  gain: number;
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
export function lastPlayed(table: string, { ledger, pieces }: PlayerView): PlayedRound | undefined {
  const line = ledger.at(-1);
  const kept = recall<Kept[]>(KEY, []).find(
    (each) => each.table === table && each.round === ledger.length,
  );
  if (!line || kept?.position.machine !== line.machine) return undefined;
  return {
    number: ledger.length,
    position: kept.position,
    own: line.built ? pieces : undefined,
    gain: gainOf(line, ledger.at(-2)?.bonus ?? 0),
  };
}

/** Any round of a solo story. */
export function playedIn(told: SeatStory, number: number): PlayedRound | undefined {
  const [before, after] = [told.rounds[number - 2], told.rounds[number - 1]];
  if (!after?.task) return undefined;
  return {
    number,
    position: after.task.position,
    own: after.line.built ? after.pieces : undefined,
    gain: gainOf(after.line, before?.line.bonus ?? 0),
  };
}
