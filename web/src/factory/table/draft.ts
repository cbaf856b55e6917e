/** A stored draft may have been written by any program, so it is looked over before it is drawn. */
import { cellsOf, SUPPLY_COLORS } from "../components";
import { SIDES } from "../grid";
import { except } from "../layout";
import type { Piece, Position } from "../types";

export function draftPieces(draft: unknown, position: Position): Piece[] | undefined {
  const pieces = (draft as { pieces?: Piece[] } | null)?.pieces;
  if (!Array.isArray(pieces)) return undefined;
  const floor = cellsOf(position.floor);
  const oldMachines = position.pieces.filter((piece) => piece.kind === "machine");
  const isSound = (piece: Piece | null): boolean => {
    if (!piece || !floor.includes(piece.at)) return false;
    switch (piece.kind) {
      case "machine":
        return piece.id === position.machine
          ? SIDES[piece.turn] !== undefined
          : !except([piece], oldMachines).length;
      case "supply":
        return SUPPLY_COLORS.includes(piece.color);
      case "pipe":
        return (
          SIDES.filter((side) => piece.sides?.includes?.(side)).length ===
          Math.max(2, piece.sides?.length)
        );
      case "output":
      case "black":
        return SIDES.includes(piece.inlet);
      default:
        return false;
    }
  };
  return pieces.every(isSound) && !except(oldMachines, pieces).length ? pieces : undefined;
}
