/** Any piece, drawn round the origin. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PITCH } from "../grid";
import type { Color, Edge, Piece, Side } from "../types";
import { useBox } from "../useBox";
import { MachineArt } from "./MachineArt";
import { PipeArt } from "./PipeArt";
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

/** An edit draws the floor several times, and leaves nearly every piece as it was. */
export function PieceArt(props: Props): JSX.Element {
  return useMemo(() => <Drawn {...props} />, [JSON.stringify(props)]);
}

function Drawn(props: Props): JSX.Element {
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
          <circle class="full" r={33} />
          <Shape color={piece.color} size={16} class="product" />
        </g>
      );
    case "output":
      return (
        <g class={`tank is-${color ?? "plain"}`}>
          <Stubs sides={[piece.inlet]} />
          <Bin />
          {color && color !== "black" && <Shape color={color} size={11} class="badge" />}
        </g>
      );
    case "black":
      return (
        <g class="tank is-black is-dark">
          <Stubs sides={[piece.inlet]} />
          <Bin />
          <text class="amount">★</text>
        </g>
      );
  }
}

function Stubs({ sides }: { sides: Side[] }): JSX.Element {
  const { grid } = useBox();
  const d = sides.map((side) => `M0 0L${grid.towards(side).x} ${grid.towards(side).y}`).join("");
  return (
    <>
      <path class="casing" d={d} />
      <path class="bore" d={d} />
    </>
  );
}

function Bin(): JSX.Element {
  return (
    <>
      <rect class="bin" x={-29} y={-29} width={58} height={58} rx={13} />
      <rect class="well" x={-20} y={-20} width={40} height={40} rx={7} />
    </>
  );
}

/** A piece on its own, for buttons and cards. */
export function PieceIcon({ piece }: { piece: Piece }): JSX.Element {
  const box = useBox();
  const [side] = piece.kind === "machine" ? box.reaches(piece.turn) : [];
  const { x, y } = side ? box.grid.towards(side, PITCH) : { x: 0, y: 0 };
  const reach = piece.kind === "supply" ? 44 : piece.kind === "machine" ? 61 : 52;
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
