/** A pipe in one cell, and the product that moves along it. */

import type { JSX } from "preact";
import type { Grid } from "../grid";
import { PITCH, type Point, translate } from "../grid";
import type { Color, Side } from "../types";
import { useBox } from "../useBox";
import { MEASURES } from "./kit";
import { Motion } from "./Motion";
import { Shape } from "./Shape";

const PRODUCT_SIZE = MEASURES.product;

interface Course {
  sides: Side[];
  /** Whether other pipes share the cell. */
  isCrossed?: boolean | undefined;
}

/** Where a pipe is bolted to the next piece. */
export function Flanges({ sides }: { sides: Side[] }): JSX.Element {
  const { grid } = useBox();
  const ends = [PITCH / 2 - MEASURES.flange_length, PITCH / 2];
  const d = sides.map((side) => `M${ends.map((end) => Object.values(grid.towards(side, end)))}`);
  return <path class="flanges" d={d.join("")} stroke-width={MEASURES.flange} />;
}

export function PipeArt(
  props: Course & { color: Color | undefined; isRunning?: boolean | undefined },
): JSX.Element {
  const { grid } = useBox();
  const { sides, color, isCrossed, isRunning } = props;
  const [first, ...others] = sides as [Side, Side, ...Side[]];
  const isJunction = others.length > 1;
  const shape = (reach: number) =>
    others.map((side) => way(grid, props, first, side, reach)).join("");
  const hub = translate(hubOf(grid, props));
  const mark = isJunction
    ? hub
    : translate(alongCurve(grid, first, others[0], isCrossed ? 0.2 : 0.5));
  return (
    <g class={`pipe is-${color ?? "plain"}`}>
      <Flanges sides={sides} />
      <path class="casing" d={shape(PITCH / 2)} stroke-width={MEASURES.casing} />
      {isJunction && (
        <circle
          class="hub-casing"
          transform={hub}
          r={MEASURES.hub + (MEASURES.casing - MEASURES.bore) / 2}
        />
      )}
      {/* A little longer than its casing, so that no seam shows between cells. */}
      <path class="bore" d={shape(PITCH / 2 + 1)} stroke-width={MEASURES.bore} />
      {isJunction && <circle class="hub" transform={hub} r={MEASURES.hub} />}
      {color && !isRunning && (
        <g transform={mark}>
          <Shape color={color} size={PRODUCT_SIZE} class="product" />
        </g>
      )}
    </g>
  );
}

/** Drawn over all pipes, so that a piece of product is whole as it passes from cell to cell. */
export function MovingProduct(props: Course & { color: Color; inflow: Side }): JSX.Element {
  const { grid } = useBox();
  const { sides, color, inflow } = props;
  const outflows = sides.filter((side) => side !== inflow);
  return (
    <>
      {outflows.flatMap((side) =>
        ["0s", "-0.8s"].map((begin) => (
          <g key={side + begin}>
            <Shape color={color} size={PRODUCT_SIZE} class="product" />
            <Motion path={way(grid, props, inflow, side, PITCH / 2)} dur="1.6s" begin={begin} />
          </g>
        )),
      )}
    </>
  );
}

function way(grid: Grid, course: Course, from: Side, to: Side, reach: number): string {
  const pair = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const bend = course.sides.length > 2 ? "L" : "Q";
  return `M${pair(grid.towards(from, reach))}${bend}${pair(hubOf(grid, course))} ${pair(grid.towards(to, reach))}`;
}

/** A junction makes room for the pipe that crosses it, so that they do not seem to join. */
function hubOf(grid: Grid, { sides, isCrossed }: Course): Point {
  if (sides.length === 2 || !isCrossed) return { x: 0, y: 0 };
  const sum = sides
    .map((side) => grid.towards(side))
    .reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }));
  const length = Math.hypot(sum.x, sum.y);
  if (length < 1) return grid.towards(sides[0] as Side, MEASURES.hub_shift);
  return { x: (MEASURES.hub_shift * sum.x) / length, y: (MEASURES.hub_shift * sum.y) / length };
}

function alongCurve(grid: Grid, from: Side, to: Side, t: number): Point {
  const [a, b] = [grid.towards(from), grid.towards(to)];
  return { x: (1 - t) ** 2 * a.x + t ** 2 * b.x, y: (1 - t) ** 2 * a.y + t ** 2 * b.y };
}
