/** Which answer a change calls for, in the editor and at the table. */
import type { History } from "../editor/history";
import { edgeKey } from "../grid";
import { except, isPipe, machineIn } from "../layout";
import type { Edge, Machine, PlayerView, View } from "../types";
import type { Cue } from "./cues";

export function editCue(was: History, now: History): Cue | undefined {
  if (now.present === was.present) return undefined;
  if (now.present === was.past.at(-1) && now.future[0] === was.present) return "undo";
  if (now.present === was.future[0]) return "redo";
  const added = except(now.present, was.present);
  // Rubbing out a branch leaves a simpler pipe in the junction's place.
  if (!added.length || (added.every(isPipe) && extent(now) < extent(was))) return "erase";
  return added.some(isPipe) ? "join" : "settle";
}

const extent = ({ present }: History): number =>
  present.reduce((sum, piece) => sum + (isPipe(piece) ? piece.sides.length : 0), 0);

export function raceCue(was: View, view: View): Cue | undefined {
  if (view.phase === "grab" && was.phase !== "grab") return "reveal";
  const isTaken = view.players.some(
    ({ hand }, seat) => seat !== view.seat && hand && !was.players[seat]?.hand,
  );
  return was.phase === "grab" && isTaken ? "taken" : undefined;
}

export interface Progress {
  machine: Machine | undefined;
  /** The inputs that machines have begun to feed. */
  chained: Edge[];
}

/** What a seat has built between two views. Its own build counts from when it is handed in. */
export function progress(was: View, view: View, seat: number): Progress {
  const floorIn = (each: View) =>
    (seat === each.seat && each.handed_in) || (each.players[seat] as PlayerView);
  const [before, after] = [floorIn(was), floorIn(view)];
  const fed = new Set(before.paint.chained.map(edgeKey));
  return {
    machine: after.pieces.find(
      (piece): piece is Machine => piece.kind === "machine" && !machineIn(before.pieces, piece.id),
    ),
    // A chain that has only moved is not a new one.
    chained:
      after.bonus > before.bonus
        ? after.paint.chained.filter((edge) => !fed.has(edgeKey(edge)))
        : [],
  };
}
