/** The faint pieces that one tap adds. */
import { hasOutput, Layout, sharedColors } from "../layout";
import type { Piece } from "../types";
import type { Site } from "./site";
import { outputsLeft, SupplyStock } from "./stock";

/** The supply or reservoir that would close an open end, for each empty cell that has one. */
export function suggestions(site: Site, pieces: Piece[]): Piece[] {
  const layout = new Layout(site.box, pieces);
  const stock = new SupplyStock(site, pieces);
  const taken = new Set(pieces.flatMap((piece) => site.box.covered(piece)));
  return site.floor
    .filter((cell) => !taken.has(cell))
    .flatMap((at) =>
      layout
        .openEndsInto(at)
        .flatMap(({ part, side }): Piece[] => {
          const network = layout.network(part);
          const colors = sharedColors(network);
          if (hasOutput(network)) {
            if (colors.includes("black")) return [{ kind: "black", at, inlet: side }];
            return outputsLeft(site, pieces) > 0 ? [{ kind: "output", at, inlet: side }] : [];
          }
          const color = site.box.colors.find((each) => colors.includes(each) && stock.has(each));
          const isFed = network.some(({ piece }) => piece.kind === "supply");
          const isWanted = color && !isFed && network.some(({ port }) => port);
          return isWanted ? [{ kind: "supply", at, color }] : [];
        })
        .slice(0, 1),
    );
}
