/** Which way the product runs, for the animation. */
import type { Layout, Part } from "../layout";
import type { Piece, Side } from "../types";

/** For each piece that a supply or an output reaches, the side at which the product comes in. */
export function inflows(layout: Layout): Map<Piece, Side> {
  const isSource = ({ piece, port }: Part) => piece.kind === "supply" || port?.role === "output";
  const reached = new Set(layout.parts.filter(isSource));
  const inflow = new Map<Piece, Side>();
  for (const part of reached) {
    for (const side of part.sides) {
      const next = layout.joined(part, side);
      if (next && !reached.has(next)) {
        reached.add(next);
        inflow.set(next.piece, layout.grid.opposite(side));
      }
    }
  }
  return inflow;
}
