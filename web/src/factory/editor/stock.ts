/** What is left in the tray. */
import type { Box } from "../box";
import type { Piece, Supply } from "../types";
import type { Site } from "./site";

/** The supplies and reservoirs, in the tray's order. */
export const loosePieces = (box: Box): Piece[] => [
  ...box.colors.map((color): Piece => ({ kind: "supply", at: "", color })),
  { kind: "output", at: "", inlet: "W" },
  { kind: "black", at: "", inlet: "W" },
];

export function outputsLeft({ box }: Site, pieces: Piece[]): number {
  return box.outputReservoirs - pieces.filter((piece) => piece.kind === "output").length;
}

export class SupplyStock {
  /** This round's machine brings its own along, even before it is put down. */
  readonly bonuses: string[];

  constructor(
    private readonly site: Site,
    private readonly pieces: Piece[],
  ) {
    const machines = new Set(pieces.flatMap((piece) => (piece.kind === "machine" ? piece.id : [])));
    if (!site.isSetup) machines.add(site.machine);
    this.bonuses = [...machines].flatMap((id) => site.box.blueprint(id).bonus_supply ?? []);
  }

  ofColor(color: Supply["color"]): number {
    return Math.max(0, this.balance(color));
  }

  get ofAnyColor(): number {
    const borrowed = this.site.box.colors.map((color) => Math.min(0, this.balance(color)));
    const owned = this.bonuses.filter((bonus) => bonus === "any").length;
    return Math.max(
      0,
      borrowed.reduce((sum, each) => sum + each, owned),
    );
  }

  has(color: Supply["color"]): boolean {
    return this.ofColor(color) + this.ofAnyColor > 0;
  }

  private balance(color: Supply["color"]): number {
    const used = this.pieces.filter((piece) => piece.kind === "supply" && piece.color === color);
    return 1 + this.bonuses.filter((bonus) => bonus === color).length - used.length;
  }
}
