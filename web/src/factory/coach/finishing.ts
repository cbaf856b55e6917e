/** "Finish the pipes": the advice with the player's machines as they stand, on their own lines if as good. */

import { request } from "../../shell/api";
import { movesIn } from "../best/moves";
import { type Asking, advise, solve } from "../best/solver";
import type { Box } from "../box";
import { under } from "../editor/machines";
import type { Workbench } from "../editor/workbench";
import { except } from "../layout";
import type { AdviceQuestion, Inspection, Piece, Position } from "../types";

/** What the player knows of the rest of the game. */
export type Terms = Pick<AdviceQuestion, "rounds_left" | "seen" | "abandon_gain">;

export interface Plan {
  build: Piece[] | null;
  gain: number;
}

// The player's own lines are worth keeping if they are expected to cost less than this.
const NEGLIGIBLE = 0.5;

/** A build's gain by the checker, or null if it is not legal. */
async function checkedGain(
  box: Box,
  position: Position,
  build: Piece[],
  { signal }: Asking,
): Promise<number | null> {
  const body = { ...position, build };
  const { faults, gain } = await request<Inspection>("POST", box.query("inspect"), {
    body,
    signal,
  });
  return faults.length ? null : gain;
}

/** The position as if the draft's moves had been made and paid for in an earlier round. */
function afterMoves({ site, edition, position, pieces }: Workbench): Position {
  const moves = movesIn(position.pieces, pieces);
  const gone = moves.flatMap(({ from, to }) => [from, ...under(site, position.pieces, to)]);
  return {
    ...position,
    money: position.money - moves.length * edition.move_cost,
    pieces: [...except(position.pieces, gone), ...moves.map(({ to }) => to)],
  };
}

export async function finishPipes(bench: Workbench, terms: Terms, asking: Asking): Promise<Plan> {
  const { box, position, pieces: draft, machine } = bench;
  const placed = { ...afterMoves(bench), at: machine.at, turn: machine.turn };
  const question = { ...placed, ...terms };

  // The coach is told of another floor before, so its gain is not the round's.
  async function priced(build: Piece[] | null): Promise<Plan | undefined> {
    const gain = build && (await checkedGain(box, position, build, asking));
    return gain === null ? undefined : { build, gain };
  }

  async function ifAsGood(build: Piece[] | null): Promise<Plan | undefined> {
    const plan = await priced(build);
    if (!plan) return undefined;
    const judged = await advise(box, { ...question, build }, asking);
    return !judged.build || (judged.loss ?? 0) < NEGLIGIBLE ? plan : undefined;
  }

  // Given the draft as the floor before, the solver takes what is drawn to be free, and so uses it.
  async function continued(): Promise<Plan | undefined> {
    const drawn = except(draft, [machine]);
    if (!except(drawn, placed.pieces).length) return undefined;
    return ifAsGood((await solve(box, { ...placed, pieces: drawn, moves: 0 }, asking)).build);
  }

  return (
    (await ifAsGood(draft)) ??
    (await continued()) ??
    (await priced((await advise(box, question, asking)).build)) ?? { build: null, gain: 0 }
  );
}
