/** A stored draft may have been written by any program, so it is looked over before it is drawn. */
import type { Box } from "../box";
import { except, machineIn } from "../layout";
import type { Piece, Position } from "../types";

export function draftPieces(box: Box, draft: unknown, position: Position): Piece[] | undefined {
  const pieces = (draft as { pieces?: Piece[] } | null)?.pieces;
  if (!Array.isArray(pieces)) return undefined;
  const floor = box.cellsOf(position.floor);
  const oldMachines = position.pieces.filter((piece) => piece.kind === "machine");
  const allowsMoves = box.edition(position.edition).movable_machines > 0;
  const isSound = (piece: Piece | null): boolean => {
    if (!piece || !floor.includes(piece.at)) return false;
    switch (piece.kind) {
      case "machine":
        return (
          box.grid.sides[piece.turn] !== undefined &&
          (piece.id === position.machine || Boolean(machineIn(oldMachines, piece.id)))
        );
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
  if (!pieces.every(isSound)) return undefined;
  const lost = except(oldMachines, pieces).filter(
    (old) => !(allowsMoves && old.kind === "machine" && machineIn(pieces, old.id)),
  );
  return lost.length ? undefined : pieces;
}
