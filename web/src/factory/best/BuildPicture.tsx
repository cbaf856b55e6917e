/** A finished build: what is new, what has gone, and an arrow for each machine that has moved. */
import type { ComponentChildren, JSX } from "preact";
import type { Coloring } from "../floor/coloring";
import { Floor } from "../floor/Floor";
import { Outline } from "../floor/Outline";
import { distance, translate } from "../grid";
import { machineIn, pieceKey } from "../layout";
import type { FloorSpec, Machine, Piece } from "../types";
import { useBox } from "../useBox";
import { movesIn } from "./moves";

interface Props {
  floor: FloorSpec;
  before: Piece[];
  pieces: Piece[];
  /** That of this round. */
  machine: number;
  coloring: Coloring | undefined;
  label: string;
  children?: ComponentChildren;
}

// An arrow stops short of the machine's middle, where its emblem is.
const CLEARANCE = 22;

export function BuildPicture({ machine, children, ...props }: Props): JSX.Element {
  return (
    // A machine hides the tint of its cells, so the new one gets an outline.
    <Floor {...props} selected={machineIn(props.pieces, machine)?.at} isRunning>
      {movesIn(props.before, props.pieces).map((move) => (
        <MoveArrow key={move.to.id} {...move} />
      ))}
      {children}
    </Floor>
  );
}

/** Over the pieces, since the new machine often stands where the moved one stood. */
export function MoveArrow({ from, to }: { from: Machine; to: Machine }): JSX.Element {
  const box = useBox();
  const [start, end] = [box.middle(from), box.middle(to)];
  const tip = distance(start, end) - CLEARANCE;
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const d = `M0 0H${tip}m-22-18l22 18l-22 18`;
  return (
    <g class="move-arrow" data-move={`${pieceKey(from)} > ${pieceKey(to)}`}>
      <Outline of={from} />
      {tip > 0 && (
        <g transform={`${translate(start)} rotate(${degrees})`}>
          <path class="halo" d={d} />
          <path d={d} />
          <circle r={12} />
        </g>
      )}
    </g>
  );
}
