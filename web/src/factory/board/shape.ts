/** A floor of any shape, and the cells round it that can be tapped in. */
import type { Box } from "../box";
import { isCell } from "../grid";
import type { Cell, FloorSpec, Piece } from "../types";
import { MAX_CELLS } from "./readLink";

const inReadingOrder = (cells: Cell[]): Cell[] =>
  [...new Set(cells)].sort((a, b) => Number(a.slice(1)) - Number(b.slice(1)) || (a < b ? -1 : 1));

// Between them, a game's floors cover its printed board.
const printed = (box: Box): Cell[] => box.floorNames.flatMap((name) => box.cellsOf(name));

export const frameOf = (box: Box, cells: Cell[]): Cell[] =>
  inReadingOrder([...printed(box), ...cells]);

export const widened = (box: Box, frame: Cell[]): Cell[] =>
  inReadingOrder([...frame, ...frame.flatMap((cell) => box.grid.neighbours(cell)).filter(isCell)]);

/** Takes a cell in or out. A shape that is one of ours gets its name back. */
export function toggled(box: Box, cells: Cell[], cell: Cell): FloorSpec {
  const others = cells.filter((each) => each !== cell);
  const shape = inReadingOrder(cells.includes(cell) ? others : [...cells, cell]);
  if (!shape.length || shape.length > MAX_CELLS) return cells;
  return (
    box.floorNames.find((name) => `${inReadingOrder(box.cellsOf(name))}` === `${shape}`) ?? shape
  );
}

/** The pieces that a change of shape has left wholly or partly off the floor. */
export function strays(box: Box, floor: FloorSpec, pieces: Piece[]): Piece[] {
  const cells = box.cellsOf(floor);
  return pieces.filter((piece) => box.covered(piece).some((cell) => !cells.includes(cell)));
}
