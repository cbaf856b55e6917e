/** What a build takes away, and what it pays for. */
import type { JSX } from "preact";
import { PieceArt } from "../art/PieceArt";
import { translate } from "../grid";
import { except, type Layout, machineIn, pieceKey } from "../layout";
import type { Piece, Side } from "../types";
import { useBox } from "../useBox";

interface Props {
  before: Piece[];
  after: Layout;
}

const TAG_REACH = 36;
const COIN_STEP = 19;

/** Drawn under the pieces. A machine that has moved is tied to its ghost by a dotted line. */
export function Ghosts({ before, after }: Props): JSX.Element {
  const box = useBox();
  const gone = except(before, after.pieces).filter((piece) =>
    box.covered(piece).some((cell) => !after.solidAt(cell)),
  );
  return (
    <>
      {gone.map((piece) => {
        const moved = piece.kind === "machine" && machineIn(after.pieces, piece.id);
        const ends = moved && [piece, moved].map((each) => box.middle(each));
        return (
          <g key={pieceKey(piece)} class="removed" data-ghost={pieceKey(piece)}>
            {ends && <polyline points={ends.map(({ x, y }) => `${x},${y}`).join(" ")} />}
            <g transform={translate(box.grid.centre(piece.at))}>
              <PieceArt piece={piece} />
            </g>
          </g>
        );
      })}
    </>
  );
}

/** A coin for each dollar, since a number would be too small to read on a phone. */
export function PriceTags({ before, after }: Props): JSX.Element {
  const box = useBox();
  const { grid } = box;
  const prices = new Map<string, number>();
  for (const piece of except(after.pieces, before)) {
    const isMachine = piece.kind === "machine";
    const price = isMachine ? machineIn(before, piece.id) && box.edition().move_cost : 1;
    if (price) prices.set(piece.at, price + (prices.get(piece.at) ?? 0));
  }
  // No pipe runs through a corner.
  const corner = translate(grid.cornerAfter(grid.sides[1] as Side, TAG_REACH));
  return (
    <>
      {[...prices].map(([cell, price]) => (
        <g key={cell} class="price" transform={`${translate(grid.centre(cell))} ${corner}`}>
          <title>−{price}</title>
          {Array.from({ length: price }, (_, coin) => (
            <g key={coin} transform={`translate(${(coin - (price - 1) / 2) * COIN_STEP} 0)`}>
              <circle r={12} />
              <path d="M-6 0H6" />
            </g>
          ))}
        </g>
      ))}
    </>
  );
}
