/** Finding the piece under a finger, and rubbing out pieces and runs. */

import type { Box } from "../box";
import { distance, lowest, type Point } from "../grid";
import { isPipe, Layout, type Part } from "../layout";
import type { Cell, Piece, Pipe } from "../types";
import type { Site } from "./site";

/** In a cell with several pipes, the one that passes nearest. */
export function pieceAt({ box, floor }: Site, pieces: Piece[], point: Point): Piece | undefined {
  const cell = box.grid.cellAt(floor, point);
  const away = (piece: Piece) =>
    isPipe(piece)
      ? Math.min(
          ...piece.sides.map((s) =>
            distance(box.grid.edgePoint({ at: piece.at, side: s }, 30), point),
          ),
        )
      : 0;
  return lowest(
    pieces.filter((piece) => cell && box.covered(piece).includes(cell)),
    away,
  );
}

/** The pipes from one junction, machine or reservoir to the next. From a junction, all its arms. */
export function runOf(box: Box, pieces: Piece[], pipe: Pipe): Piece[] {
  const layout = new Layout(box, pieces);
  const run = new Set<Part>(layout.parts.filter((part) => part.piece === pipe));
  for (const part of run) {
    for (const side of part.sides) {
      const next = layout.joined(part, side);
      if (next && isPipe(next.piece) && next.sides.length === 2) run.add(next);
    }
  }
  return [...run].map((part) => part.piece);
}

/** Remove pieces. A junction loses the arms that led to removed pipes. */
export function rubOut(box: Box, pieces: Piece[], gone: Piece[]): Piece[] {
  const layout = new Layout(box, pieces);
  return layout.pieces.flatMap((piece): Piece[] => {
    if (gone.includes(piece)) return [];
    const part = layout.parts.find((each) => each.piece === piece);
    if (!part || !isPipe(piece) || piece.sides.length < 3) return [piece];
    const sides = piece.sides.filter((side) => {
      const next = layout.joined(part, side)?.piece;
      return !(next && isPipe(next) && gone.includes(next));
    });
    return sides.length < 2 ? [piece] : [{ ...piece, sides }];
  });
}

/** What a swipe takes in a cell: at a crossing, only the pipe that it is following. */
export function swiped(box: Box, pieces: Piece[], cell: Cell, from: Cell | undefined): Piece[] {
  const here = pieces.filter((piece) => piece.at === cell);
  const followed = here.filter(
    (piece) => isPipe(piece) && piece.sides.some((side) => box.grid.neighbour(cell, side) === from),
  );
  return followed.length ? followed : here;
}
