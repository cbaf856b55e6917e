/** A shape that follows the edge of a cell, or of all the cells under a piece. */
import type { JSX, SVGAttributes } from "preact";
import { MEASURES } from "../art/kit";
import { translate } from "../grid";
import type { Cell, Piece } from "../types";
import { useBox } from "../useBox";

/** How far the sides are from the centre: a little inside the cell's edge, or a little outside. */
export const TILE = MEASURES.tile;
export const SLAB = 52;

interface Props extends Pick<SVGAttributes<SVGPolygonElement>, "id" | "role" | "aria-label"> {
  of: Cell | Piece;
  reach?: number;
  class?: string;
}

export function Outline({ of, reach = TILE, ...attributes }: Props): JSX.Element {
  const box = useBox();
  const at = typeof of === "string" ? of : of.at;
  const over = typeof of !== "string" && of.kind === "machine" ? box.reaches(of.turn) : [];
  return (
    <polygon
      {...attributes}
      points={box.grid.outline(reach, over)}
      transform={translate(box.grid.centre(at))}
    />
  );
}
