/** Putting pieces down, and turning them. */
import type { Box } from "../box";
import { lowest } from "../grid";
import { except, hasOutput, isPipe, isReservoir, Layout, machineIn } from "../layout";
import type { Cell, Machine, Piece, Pipe, Side } from "../types";
import { carryTo, putDown, under } from "./machines";
import { isEarlierMachine, type Site } from "./site";
import { SupplyStock } from "./stock";

export interface Placed {
  pieces: Piece[];
  piece: Piece;
}

export function turnedBy({ grid }: Box, piece: Piece, turn: number): Piece {
  if (piece.kind === "machine") {
    return { ...piece, turn: (piece.turn + turn + grid.sides.length) % grid.sides.length };
  }
  if (isPipe(piece)) return { ...piece, sides: piece.sides.map((side) => grid.turned(side, turn)) };
  return isReservoir(piece) ? { ...piece, inlet: grid.turned(piece.inlet, turn) } : piece;
}

const clashes = (pipe: Pipe, other: Piece): boolean =>
  other.at === pipe.at && (!isPipe(other) || other.sides.some((s) => pipe.sides.includes(s)));

/** The piece on the floor that must be fetched, since the tray has no other like `item`. */
function fetched(site: Site, pieces: Piece[], item: Piece): Piece | undefined {
  if (item.kind === "machine") return machineIn(pieces, item.id);
  if (item.kind !== "supply" || new SupplyStock(site, pieces).has(item.color)) return undefined;
  return pieces.findLast((other) => other.kind === "supply" && other.color === item.color);
}

/** A machine joins the other pieces, in place of those under it. */
export function stand(site: Site, others: Piece[], machine: Machine): Placed {
  return { pieces: [...except(others, under(site, others, machine)), machine], piece: machine };
}

/**
 * Put a piece on a cell, in place of what is there. `lifted` is the piece as it stood on the floor,
 * if it is being moved, and `held` says by which of its cells. Nothing can be put on a machine.
 */
export function place(
  site: Site,
  before: Piece[],
  item: Piece,
  at: Cell,
  lifted?: Piece,
  held = 0,
): Placed | undefined {
  const gone = lifted ?? fetched(site, before, item);
  const rest = before.filter((other) => other !== gone);
  if (item.kind === "machine") {
    const isMoved = lifted || isEarlierMachine(site, item);
    const machine = isMoved ? carryTo(site, rest, item, at, held) : putDown(site, rest, item, at);
    return machine && stand(site, rest, machine);
  }
  if (new Layout(site.box, rest).solidAt(at)?.kind === "machine") return undefined;
  const cleared = rest.filter((other) => other.at !== at || (isPipe(item) && isPipe(other)));
  const piece = lifted?.at === at ? lifted : bestTurn(site, cleared, { ...item, at });
  const kept = cleared.filter((other) => !(isPipe(piece) && clashes(piece, other)));
  return { pieces: [...kept, piece], piece };
}

/** The least turn that meets open ends. */
function bestTurn({ box, floor }: Site, pieces: Piece[], piece: Piece): Piece {
  const layout = new Layout(box, pieces);
  const ends = layout.openEndsInto(piece.at);
  const isBlocked = (side: Side) => !floor.includes(box.grid.neighbour(piece.at, side));
  const trouble = (each: Piece): number => {
    if (isPipe(each)) {
      const met = ends.filter(({ side }) => each.sides.includes(side)).length;
      return 10 * pieces.filter((other) => clashes(each, other)).length - met;
    }
    if (!isReservoir(each)) return 0;
    const end = ends.find(({ side }) => side === each.inlet);
    return end ? -1 - Number(hasOutput(layout.network(end.part))) : Number(isBlocked(each.inlet));
  };
  const turns = box.grid.sides.map((_, turn) => turnedBy(box, piece, turn));
  return lowest(turns, trouble) ?? piece;
}

/** Turn a pipe or a reservoir. A pipe skips the turns that another pipe is in the way of. */
export function turn({ box }: Site, pieces: Piece[], piece: Piece, direction: 1 | -1): Placed {
  const rest = pieces.filter((other) => other !== piece);
  const next = box.grid.sides
    .map((_, steps) => turnedBy(box, piece, direction * (steps + 1)))
    .find((each) => !isPipe(each) || !rest.some((other) => clashes(each, other)));
  return { pieces: [...rest, next ?? piece], piece: next ?? piece };
}
