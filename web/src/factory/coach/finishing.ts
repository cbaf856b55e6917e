/** "Finish the pipes": the best build round the player's machines, on their own lines if as good. */

import { request } from "../../shell/api";
import { movesIn } from "../best/moves";
import { type Asking, solve } from "../best/solver";
import type { Box } from "../box";
import { under } from "../editor/machines";
import type { Workbench } from "../editor/workbench";
import { except } from "../layout";
import type { Inspection, Piece, Position, Solution } from "../types";

/** A build's gain by the checker, or null if it is not legal. */
export async function checkedGain(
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

export async function finishPipes(bench: Workbench, asking: Asking): Promise<Solution> {
  const { box, position, pieces: draft, machine } = bench;
  const question = { ...afterMoves(bench), at: machine.at, turn: machine.turn, moves: 0 };
  const found = await solve(box, question, asking);
  const drawn = except(draft, [machine]);

  // The solver was told of another floor before, so its gain is not the round's.
  async function priced(build: Piece[] | null): Promise<Solution> {
    const gain = build && (await checkedGain(box, position, build, asking));
    return { ...found, build: gain === null ? null : build, gain };
  }

  const [best, own] = await Promise.all([priced(found.build), priced(draft)]);
  const isAsGood = ({ gain }: Solution) => gain !== null && gain >= (best.gain ?? gain);
  if (isAsGood(own)) return own;
  if (!best.build || !except(drawn, question.pieces).length) return best;
  // Given the draft as the floor before, the solver takes what is drawn to be free, and so uses it.
  const continued = await priced((await solve(box, { ...question, pieces: drawn }, asking)).build);
  return isAsGood(continued) ? continued : best;
}
