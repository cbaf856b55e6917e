/** Where the editor works, and what it lets a player take hold of. The server judges the result. */
import type { Box } from "../box";
import type { Cell, Piece } from "../types";

export interface Site {
  box: Box;
  floor: Cell[];
  /** That of this round. */
  machine: number;
  /** Whether the edition lets a build move earlier machines. */
  allowsMoves?: boolean;
  /** The floor before is being set up, so no machine is an earlier one. */
  isSetup?: boolean;
}

export const isEarlierMachine = (site: Site, piece: Piece): boolean =>
  piece.kind === "machine" && piece.id !== site.machine && !site.isSetup;

export const isMovable = (site: Site, piece: Piece): boolean =>
  !isEarlierMachine(site, piece) || site.allowsMoves === true;
