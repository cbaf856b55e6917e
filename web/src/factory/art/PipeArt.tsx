/** A pipe in one cell, and the product that moves along it. */
import type { JSX } from "preact";
import { type Point, towards, translate } from "../grid";
import type { Color, Side } from "../types";
import { Motion } from "./Motion";
import { Shape } from "./Shape";

const ORIGIN = { x: 0, y: 0 };
const pair = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

interface Props {
  sides: Side[];
  color?: Color | undefined;
  /** Whether other pipes share the cell. */
  isCrossed?: boolean;
  /** Set to show the product moving, in at this side. */
  inflow?: Side | undefined;
}

export function PipeArt({ sides, color, isCrossed = false, inflow }: Props): JSX.Element {
  const isJunction = sides.length > 2;
  const hub = isJunction && isCrossed ? asideFromCentre(sides) : ORIGIN;
  const way = (from: Side, to: Side) =>
    `M${pair(towards(from))}${isJunction ? "L" : "Q"}${pair(hub)} ${pair(towards(to))}`;
  const [first, second] = sides as [Side, Side];
  const d = isJunction
    ? sides.map((side) => `M${pair(towards(side))}L${pair(hub)}`).join("")
    : way(first, second);
  const mark = isJunction ? hub : alongCurve(first, second, isCrossed ? 0.2 : 0.5);
  return (
    <g class={`pipe is-${color ?? "plain"}`}>
      <path class="casing" d={d} />
      {isJunction && <circle class="hub-casing" transform={translate(hub)} r={17} />}
      <path class="bore" d={d} />
      {isJunction && <circle class="hub" transform={translate(hub)} r={13.5} />}
      {color && !inflow && (
        <g transform={translate(mark)}>
          <Shape color={color} size={isJunction ? 7 : 5.2} class="product" />
        </g>
      )}
      {color &&
        inflow &&
        sides
          .filter((side) => side !== inflow)
          .flatMap((side) =>
            ["0s", "-0.8s"].map((begin) => (
              <g key={side + begin}>
                <Shape color={color} size={5.2} class="product" />
                <Motion path={way(inflow, side)} dur="1.6s" begin={begin} />
              </g>
            )),
          )}
    </g>
  );
}

/** A junction makes room for the pipe that crosses it, so that they do not seem to join. */
function asideFromCentre(sides: Side[]): Point {
  const sum = sides.map((side) => towards(side)).reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }));
  const length = Math.hypot(sum.x, sum.y);
  if (length < 1) return towards(sides[0] as Side, 22);
  return { x: (22 * sum.x) / length, y: (22 * sum.y) / length };
}

function alongCurve(from: Side, to: Side, t: number): Point {
  const [a, b] = [towards(from), towards(to)];
  return { x: (1 - t) ** 2 * a.x + t ** 2 * b.x, y: (1 - t) ** 2 * a.y + t ** 2 * b.y };
}
