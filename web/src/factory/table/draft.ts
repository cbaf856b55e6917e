/** A stored draft may have been written by any program, so it is looked over before it is drawn. */
import type { Box } from "../box";
import { except } from "../layout";
import type { Piece, Position } from "../types";

export function draftPieces(box: Box, draft: unknown, position: Position): Piece[] | undefined {
  const pieces = (draft as { pieces?: Piece[] } | null)?.pieces;
  if (!Array.isArray(pieces)) return undefined;
  const floor = box.cellsOf(position.floor);
  const oldMachines = position.pieces.filter((piece) => piece.kind === "machine");
  const isSound = (piece: Piece | null): boolean => {
    if (!piece || !floor.includes(piece.at)) return false;
    switch (piece.kind) {
      case "machine":
        return piece.id === position.machine
          ? box.grid.sides[piece.turn] !== undefined
          : !except([piece], oldMachines).length;
      case "supply":
        return box.colors.includes(piece.color);
      case "pipe":
        return (
          box.grid.sides.filter((side) => piece.sides?.includes?.(side)).length ===
          Math.max(2, piece.sides?.length)
        );
      case "output":
      case "black":
        return box.grid.sides.includes(piece.inlet);
      default:
        return false;
    }
  };
  return pieces.every(isSound) && !except(oldMachines, pieces).length ? pieces : undefined;
}
