/** Where things go on a machine's tile, round the centre of its first cell. All stay upright. */
import type { Box } from "../box";
import { lowest, PITCH, type Point, plus } from "../grid";
import type { Machine, Side } from "../types";

export interface Spot extends Point {
  scale: number;
}

export interface Face {
  /** Path data. */
  housing: string;
  emblem: Spot;
  revenue: Spot;
  bonus: Spot;
  /** The centre of each of the machine's cells. */
  cells: Point[];
  portScale: number;
}

const ORIGIN = { x: 0, y: 0 };
const HOUSING_REACH = 46;

export function faceOf(box: Box, machine: Machine): Face {
  const [reach] = box.reaches(machine.turn);
  return reach ? longFace(box, machine, reach) : compactFace(box, machine);
}

function blankSides(box: Box, { id, turn }: Machine, cell: number): Side[] {
  const ports = box.portsOf(id, turn).filter((port) => port.cell === cell);
  return box.grid.sides.filter((side) => ports.every((port) => port.side !== side));
}

/** The picture fills the middle, and the rest goes by sides that have no port. */
function compactFace(box: Box, machine: Machine): Face {
  const spots = blankSides(box, machine, 0).map((side) => box.grid.towards(side, 33));
  return {
    housing: `M${box.grid.outline(HOUSING_REACH)}Z`,
    emblem: { ...ORIGIN, scale: 1.75 },
    revenue: { ...(lowest(spots, ({ x, y }) => x - 2 * y) ?? ORIGIN), scale: 1 },
    bonus: { ...(lowest(spots, ({ x, y }) => 2 * y - x) ?? ORIGIN), scale: 0.7 },
    cells: [ORIGIN],
    portScale: 1,
  };
}

/** Picture and revenue stand in a row. Its floors are drawn smaller, so everything is larger. */
function longFace(box: Box, machine: Machine, reach: Side): Face {
  const { grid } = box;
  const far = grid.towards(reach, PITCH);
  const flanks = [grid.turned(reach, 1), grid.turned(reach, -1)];
  const flank = flanks.find((side) => blankSides(box, machine, 1).includes(side)) ?? reach;
  const aside = grid.towards(flank, 29);
  return {
    housing: rounded(grid.corners(HOUSING_REACH, [reach])),
    emblem: { ...grid.towards(reach, 38), scale: 2.35 },
    revenue: { ...grid.towards(reach, 90), scale: 1.4 },
    bonus: { ...plus(far, aside), scale: 1 },
    cells: [ORIGIN, far],
    portScale: 1.25,
  };
}

function rounded(corners: Point[], radius = 15): string {
  const near = (corner: Point, other: Point) => {
    const share = radius / Math.hypot(other.x - corner.x, other.y - corner.y);
    return [corner.x + (other.x - corner.x) * share, corner.y + (other.y - corner.y) * share];
  };
  const bends = corners.map((corner, index) => {
    const [last, next] = [corners.at(index - 1), corners.at(index + 1 - corners.length)];
    return `${near(corner, last as Point)}Q${corner.x},${corner.y} ${near(corner, next as Point)}`;
  });
  return `M${bends.join("L")}Z`;
}
