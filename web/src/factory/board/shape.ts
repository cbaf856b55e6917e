/** A floor of any shape, and the cells round it that can be tapped in. */
import { cellsOf, FLOOR_NAMES } from "../components";
import { isCell, neighbours } from "../grid";
import type { Cell, FloorSpec } from "../types";
import { MAX_CELLS } from "./readLink";

const inReadingOrder = (cells: Cell[]): Cell[] =>
  [...new Set(cells)].sort((a, b) => Number(a.slice(1)) - Number(b.slice(1)) || (a < b ? -1 : 1));

// Between them, the A sides cover the printed board. The pillar may be elsewhere on a B side.
const PRINTED = [...FLOOR_NAMES.filter((name) => name.startsWith("A")).flatMap(cellsOf), "e4"];

export const frameOf = (cells: Cell[]): Cell[] => inReadingOrder([...PRINTED, ...cells]);

export const widened = (frame: Cell[]): Cell[] =>
  inReadingOrder([...frame, ...frame.flatMap(neighbours).filter(isCell)]);

/** Takes a cell in or out. A shape that is one of ours gets its name back. */
export function toggled(cells: Cell[], cell: Cell): FloorSpec {
  const others = cells.filter((each) => each !== cell);
  const shape = inReadingOrder(cells.includes(cell) ? others : [...cells, cell]);
  if (!shape.length || shape.length > MAX_CELLS) return cells;
  return FLOOR_NAMES.find((name) => `${inReadingOrder(cellsOf(name))}` === `${shape}`) ?? shape;
}
