/** "Finish the pipes": the best build round the player's machine, on their own lines if as good. */

import { request } from "../../shell/api";
import { type Asking, solve } from "../best/solver";
import type { Box } from "../box";
import { except } from "../layout";
import type { Inspection, Machine, Piece, Position, Solution } from "../types";

export async function finishPipes(
  box: Box,
  position: Position,
  draft: Piece[],
  machine: Machine,
  asking: Asking,
): Promise<Solution> {
  const question = { ...position, at: machine.at, turn: machine.turn };
  const best = await solve(box, question, asking);
  const drawn = except(draft, [machine]);

  async function ifAsGood(build: Piece[] | null): Promise<Solution | undefined> {
    if (!build) return undefined;
    const { faults, gain } = await request<Inspection>("POST", box.query("inspect"), {
      body: { ...position, build },
      signal: asking.signal,
    });
    return faults.length || gain < (best.gain ?? gain) ? undefined : { ...best, build, gain };
  }

  const unchanged = await ifAsGood(draft);
  if (unchanged || !best.build || !except(drawn, position.pieces).length) return unchanged ?? best;
  // Given the draft as the floor before, the solver takes what is drawn to be free, and so uses it.
  const continued = await solve(box, { ...question, pieces: drawn }, asking);
  return (await ifAsGood(continued.build)) ?? best;
}
