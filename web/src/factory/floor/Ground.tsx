/** The hall: its tiles, walls and pillars. */
import type { JSX } from "preact";
import { KITS, MEASURES, stamp } from "../art/kit";
import { coordinates, PITCH, translate } from "../grid";
import type { Cell, Edge } from "../types";
import { useBox } from "../useBox";
import { Outline } from "./Outline";
import { pillars } from "./pillars";

export function Ground({ cells }: { cells: Cell[] }): JSX.Element {
  const { grid, id } = useBox();
  const gaps = pillars(grid, cells);
  const inside = new Set([...cells, ...gaps]);
  const outer = [...inside]
    .flatMap((at) => grid.sides.map((side) => ({ at, side })))
    .filter((edge) => !inside.has(grid.across(edge).at));
  const halfSide = (PITCH / 2) * Math.tan(Math.PI / grid.sides.length);

  function along(edge: Edge, reach: number, half: number): string {
    const [{ x, y }, way] = [grid.edgePoint(edge, reach), grid.towards(edge.side, half)];
    return `M${x + way.y} ${y - way.x}L${x - way.y} ${y + way.x}`;
  }

  /** Whether a tile has the second shade. No two such tiles touch. */
  function isOther(cell: Cell): boolean {
    const [letter, row] = coordinates(cell);
    return (letter - row) % (grid.sides.length / 2) === 0;
  }

  const walls = outer.map((edge) => along(edge, PITCH / 2, halfSide)).join("");
  const windows = outer
    .filter(({ at }) => isOther(at))
    .map((edge) => along(edge, PITCH / 2 + MEASURES.wall / 4, halfSide / 2));
  const slabs = [...inside].flatMap((cell) => {
    const { x, y } = grid.centre(cell);
    return `M${grid.corners(PITCH / 2 + 0.5).map((corner) => [x + corner.x, y + corner.y])}Z`;
  });
  return (
    <g class="ground">
      <path class="wall" d={walls} stroke-width={MEASURES.wall} />
      <path class="windows" d={windows.join("")} stroke-width={MEASURES.window} />
      <path class="slab" d={slabs.join("")} />
      {cells.map((cell) => (
        <Outline
          key={cell}
          class={isOther(cell) ? "tile is-other" : "tile"}
          of={cell}
          data-cell={cell}
        />
      ))}
      {gaps.map((cell) => (
        <g key={cell} class="pillar" transform={translate(grid.centre(cell))}>
          {stamp(KITS[id].stencils.pillar)}
        </g>
      ))}
      <path
        class="wall-shadow"
        d={walls}
        stroke-width={MEASURES.shadow}
        transform={`translate(0 ${MEASURES.shadow_drop})`}
      />
    </g>
  );
}
