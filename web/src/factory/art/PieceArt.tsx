/** Any piece, drawn round the origin. */

import type { JSX } from "preact";
import { PITCH } from "../grid";
import type { Color, Edge, Piece, Side } from "../types";
import { useBox } from "../useBox";
import { MEASURES, STENCILS, stamp } from "./kit";
import { MachineArt } from "./MachineArt";
import { Flanges, PipeArt } from "./PipeArt";
import { Shape } from "./Shape";

interface Props {
  piece: Piece;
  color?: Color | undefined;
  /** Those of a supply that are in use. */
  sides?: Side[];
  chained?: Edge[] | undefined;
  isCrossed?: boolean;
  isRunning?: boolean | undefined;
}

export function PieceArt(props: Props): JSX.Element {
  const { piece, color, sides = [], chained, isCrossed, isRunning } = props;
  switch (piece.kind) {
    case "machine":
      return <MachineArt machine={piece} chained={chained} />;
    case "pipe":
      return (
        <PipeArt sides={piece.sides} color={color} isCrossed={isCrossed} isRunning={isRunning} />
      );
    case "supply":
      return (
        <g class={`tank is-${piece.color}`}>
          <Stubs sides={sides} />
          {stamp(STENCILS.supply)}
          <Shape color={piece.color} size={MEASURES.supply_shape} class="product" />
        </g>
      );
    case "output":
      return (
        <g class={`tank is-${color ?? "plain"}`}>
          <Stubs sides={[piece.inlet]} />
          {stamp(STENCILS.reservoir)}
          {color && color !== "black" && (
            <Shape color={color} size={MEASURES.held_shape} class="badge" />
          )}
        </g>
      );
    case "black":
      return (
        <g class="tank is-black">
          <Stubs sides={[piece.inlet]} />
          {stamp(STENCILS["black-reservoir"])}
        </g>
      );
  }
}

function Stubs({ sides }: { sides: Side[] }): JSX.Element {
  const { grid } = useBox();
  const d = (reach: number) =>
    sides.map((side) => `M0 0L${Object.values(grid.towards(side, reach))}`).join("");
  return (
    <>
      <Flanges sides={sides} />
      <path class="casing" d={d(PITCH / 2)} stroke-width={MEASURES.casing} />
      <path class="bore" d={d(PITCH / 2 + 1)} stroke-width={MEASURES.bore} />
    </>
  );
}

/** A piece on its own, for buttons and cards. */
export function PieceIcon({ piece }: { piece: Piece }): JSX.Element {
  const box = useBox();
  const [side] = piece.kind === "machine" ? box.reaches(piece.turn) : [];
  const { x, y } = side ? box.grid.towards(side, PITCH) : { x: 0, y: 0 };
  const reach = piece.kind === "supply" ? 46 : side ? 72 : piece.kind === "machine" ? 66 : 52;
  return (
    <svg
      class="piece-icon"
      viewBox={`${Math.min(0, x) - reach} ${Math.min(0, y) - reach} ${Math.abs(x) + 2 * reach} ${Math.abs(y) + 2 * reach}`}
      aria-hidden="true"
    >
      <PieceArt piece={piece} />
    </svg>
  );
}
