/** Putting pieces down, and turning them. */
import type { Box } from "../box";
import { lowest } from "../grid";
import { hasOutput, isPipe, isReservoir, Layout, sharedColors } from "../layout";
import type { Cell, Piece, Pipe, Side } from "../types";

/** Where the editor works: the floor's cells, and the machine of this round. */
export interface Site {
  box: Box;
  floor: Cell[];
  machine: number;
  /** The floor before is being set up, so every machine may move. */
  isSetup?: boolean;
}

export interface Placed {
  pieces: Piece[];
  piece: Piece;
}

export const isMovable = (site: Site, piece: Piece): boolean =>
  piece.kind !== "machine" || piece.id === site.machine || site.isSetup === true;

export function outputsLeft(box: Box, pieces: Piece[]): number {
  return box.outputReservoirs - pieces.filter((piece) => piece.kind === "output").length;
}

export function turnedBy(box: Box, piece: Piece, turn: number): Piece {
  if (piece.kind === "machine") {
    return { ...piece, turn: (piece.turn + turn + box.grid.sides.length) % box.grid.sides.length };
  }
  if (isPipe(piece))
    return { ...piece, sides: piece.sides.map((side) => box.grid.turned(side, turn)) };
  return isReservoir(piece) ? { ...piece, inlet: box.grid.turned(piece.inlet, turn) } : piece;
}

const clashes = (pipe: Pipe, other: Piece): boolean =>
  other.at === pipe.at && (!isPipe(other) || other.sides.some((s) => pipe.sides.includes(s)));

const isTwin = (piece: Piece, other: Piece): boolean =>
  (piece.kind === "machine" && other.kind === "machine" && piece.id === other.id) ||
  (piece.kind === "supply" && other.kind === "supply" && piece.color === other.color);

/**
 * Put a piece on a cell, in place of what is there. `lifted` is the piece as it stood on the floor,
 * if it is being moved. Nothing can be put on a machine.
 */
export function place(
  site: Site,
  before: Piece[],
  item: Piece,
  at: Cell,
  lifted?: Piece,
): Placed | undefined {
  const rest = before.filter((other) => other !== lifted && !isTwin(item, other));
  if (rest.some((other) => other.at === at && other.kind === "machine")) return undefined;
  const cleared = rest.filter((other) => other.at !== at || (isPipe(item) && isPipe(other)));
  const piece = lifted?.at === at ? lifted : bestTurn(site, cleared, { ...item, at }, !lifted);
  const kept = cleared.filter((other) => !(isPipe(piece) && clashes(piece, other)));
  return { pieces: [...kept, piece], piece };
}

/** The least turn that meets open ends, or that keeps a fresh machine's ports on the floor. */
function bestTurn(site: Site, pieces: Piece[], piece: Piece, fresh: boolean): Piece {
  const { box } = site;
  const layout = new Layout(box, pieces);
  const ends = layout.openEndsInto(piece.at);
  const isBlocked = (side: Side) => !site.floor.includes(box.grid.neighbour(piece.at, side));
  const trouble = (each: Piece): number => {
    if (each.kind === "machine") {
      return fresh
        ? box.portsOf(each.id, each.turn).filter(({ side }) => isBlocked(side)).length
        : 0;
    }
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

/** Turn a piece where it stands. A pipe skips the turns that another pipe is in the way of. */
export function turn({ box }: Site, pieces: Piece[], piece: Piece, direction: 1 | -1): Placed {
  const rest = pieces.filter((other) => other !== piece);
  const next = box.grid.sides
    .map((_, steps) => turnedBy(box, piece, direction * (steps + 1)))
    .find((each) => !isPipe(each) || !rest.some((other) => clashes(each, other)));
  return { pieces: [...rest, next ?? piece], piece: next ?? piece };
}

/** The supply or reservoir that would close an open end, for each empty cell that has one. */
export function suggestions(site: Site, pieces: Piece[]): Piece[] {
  const { box } = site;
  const layout = new Layout(box, pieces);
  const isFree = (color: string) => !pieces.some((p) => p.kind === "supply" && p.color === color);
  return site.floor
    .filter((cell) => !pieces.some((piece) => piece.at === cell))
    .flatMap((at) =>
      layout
        .openEndsInto(at)
        .flatMap(({ part, side }): Piece[] => {
          const network = layout.network(part);
          const colors = sharedColors(network);
          if (hasOutput(network)) {
            if (colors.includes("black")) return [{ kind: "black", at, inlet: side }];
            return outputsLeft(box, pieces) > 0 ? [{ kind: "output", at, inlet: side }] : [];
          }
          const color = colors.find(isFree);
          const isFed = network.some(({ piece }) => piece.kind === "supply");
          const isWanted = color && color !== "black" && !isFed && network.some(({ port }) => port);
          return isWanted ? [{ kind: "supply", at, color }] : [];
        })
        .slice(0, 1),
    );
}
