/** The things that a lesson can ask for, where it points for each, and what each would do. */
import type { Box } from "../box";
import { pressFloor } from "../editor/gestures";
import { begin } from "../editor/history";
import { Workbench } from "../editor/workbench";
import type { Point } from "../grid";
import { isPipe } from "../layout";
import type { Cell, Piece, Position } from "../types";

export type Move =
  | { kind: "tap"; at: Cell }
  | { kind: "draw"; path: Cell[] }
  /** The piece as it stands, and as it should. */
  | { kind: "carry"; piece: Piece; to: Piece }
  | { kind: "erase"; piece: Piece };

/** Where the finger goes. A pipe is drawn from a port, and a piece is carried by its middle. */
export function pathOf(box: Box, move: Move): Point[] {
  const { grid } = box;
  switch (move.kind) {
    case "tap":
      return [grid.centre(move.at)];
    case "carry":
      return [box.middle(move.piece), box.middle(move.to)];
    case "erase": {
      // By an arm, since another pipe may cross it in the middle.
      const { at } = move.piece;
      const side = isPipe(move.piece) && move.piece.sides[0];
      return [side ? grid.edgePoint({ at, side }, 30) : grid.centre(at)];
    }
    case "draw":
      return move.path.map((at, index) => {
        const side = index === 0 && grid.sideTowards(at, move.path[1] ?? at);
        return side ? grid.edgePoint({ at, side }, 35) : grid.centre(at);
      });
  }
}

/** Tries a move on a workbench of its own, by the editor's real gestures. */
export function floorAfter(box: Box, position: Position, floor: Piece[], move: Move): Piece[] {
  const bench = new Workbench(box, position, begin(floor), () => {});
  if (move.kind === "erase") bench.toggleEraser();
  const [start, ...rest] = pathOf(box, move);
  const gesture = pressFloor(bench, start as Point);
  for (const point of rest) gesture.drag(point);
  if (rest.length) gesture.drop();
  else gesture.tap();
  return bench.pieces;
}
