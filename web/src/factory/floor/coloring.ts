import { pieceKey } from "../layout";
import type { Color, Edge, Paint, Piece } from "../types";

/** Colours by piece, so that they still fit after an edit that the server has not seen yet. */
export interface Coloring {
  colors: Map<string, Color>;
  chained: Edge[];
}

export function coloring(pieces: Piece[], paint: Paint): Coloring {
  const painted = pieces.flatMap((piece, index): [string, Color][] => {
    const color = paint.colors[index];
    return color ? [[pieceKey(piece), color]] : [];
  });
  return { colors: new Map(painted), chained: paint.chained };
}
