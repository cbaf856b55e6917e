/** A floor to look at, in the colours that the checker gives it. */
import type { JSX } from "preact";
import { useVerdict } from "../editor/useVerdict";
import { coloring } from "../floor/coloring";
import { Floor } from "../floor/Floor";
import type { Piece, Position } from "../types";

interface Props {
  position: Position;
  pieces: Piece[];
  label: string;
}

export function PaintedFloor({ position, pieces, label }: Props): JSX.Element {
  const { judged } = useVerdict(position, pieces);
  const colors = judged && coloring(judged.pieces, judged.verdict.paint);
  return <Floor floor={position.floor} pieces={pieces} coloring={colors} label={label} />;
}
