/** Cells, sides and their places on the screen, worked out from the rules' own grid table. */
import type { Cell, Edge, Side } from "./types";

export interface Point {
  x: number;
  y: number;
}

type Pair = [number, number];

export interface GridTable {
  /** Clockwise. */
  sides: Side[];
  /** The (letter, row) step across each side. */
  steps: Pair[];
  /** How far right and down a picture goes for one letter, and for one row. */
  axes: [Pair, Pair];
}

/** The distance between the centres of neighbouring cells, in SVG units. */
export const PITCH = 100;
const A = "a".charCodeAt(0);

export const coordinates = (cell: Cell): Pair => [cell.charCodeAt(0) - A, Number(cell.slice(1))];

/** Whether a position file could name it. A neighbour of `a0` may not be a cell. */
export const isCell = (cell: string): boolean => /^[a-z](0|[1-9]\d{0,2})$/.test(cell);

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const edgeKey = (edge: Edge): string => `${edge.at}:${edge.side}`;
export const translate = ({ x, y }: Point): string => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

export function lowest<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  const scored = [...items].map((item) => ({ item, score: score(item) }));
  return scored.sort((a, b) => a.score - b.score)[0]?.item;
}

export class Grid {
  readonly sides: Side[];

  constructor(private readonly table: GridTable) {
    this.sides = table.sides;
  }

  centre(cell: Cell): Point {
    return this.project(coordinates(cell));
  }

  turned(side: Side, turn: number): Side {
    return this.sides.at((this.sides.indexOf(side) + turn) % this.sides.length) as Side;
  }

  opposite(side: Side): Side {
    return this.turned(side, this.sides.length / 2);
  }

  neighbour(cell: Cell, side: Side): Cell {
    const [letter, row] = coordinates(cell);
    const [letters, rows] = this.step(side);
    return `${String.fromCharCode(A + letter + letters)}${row + rows}`;
  }

  neighbours(cell: Cell): Cell[] {
    return this.sides.map((side) => this.neighbour(cell, side));
  }

  /** The same edge, seen from the next cell. */
  across({ at, side }: Edge): Edge {
    return { at: this.neighbour(at, side), side: this.opposite(side) };
  }

  sideTowards(from: Cell, to: Cell): Side | undefined {
    return this.sides.find((side) => this.neighbour(from, side) === to);
  }

  /** From a cell's centre, `length` towards a side. The side itself is half a pitch away. */
  towards(side: Side, length = PITCH / 2): Point {
    const { x, y } = this.project(this.step(side));
    return { x: (x * length) / PITCH, y: (y * length) / PITCH };
  }

  edgePoint(edge: Edge, length = PITCH / 2): Point {
    return plus(this.centre(edge.at), this.towards(edge.side, length));
  }

  degrees(side: Side): number {
    const { x, y } = this.towards(side);
    return (Math.atan2(y, x) * 180) / Math.PI;
  }

  /** The corner at a side's clockwise end, on an outline whose sides are `reach` from the centre. */
  cornerAfter(side: Side, reach: number): Point {
    const half = Math.PI / this.sides.length;
    const [radius, angle] = [reach / Math.cos(half), (this.degrees(side) * Math.PI) / 180 + half];
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  }

  /** Those of a cell round the origin, stretched over the cells beyond the sides `over`. */
  corners(reach: number, over: Side[] = []): Point[] {
    return this.sides.map((side) => {
      const corner = this.cornerAfter(side, reach);
      const stretch = over.find((each) => each === side || each === this.turned(side, 1));
      return stretch ? plus(corner, this.towards(stretch, PITCH)) : corner;
    });
  }

  /** The same, as the points of an SVG polygon. */
  outline(reach: number, over: Side[] = []): string {
    return this.corners(reach, over)
      .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
      .join(" ");
  }

  /** The cell whose centre is nearest to a point, unless the point is well outside it. */
  cellAt(cells: Iterable<Cell>, point: Point): Cell | undefined {
    const nearest = lowest(cells, (cell) => distance(this.centre(cell), point));
    if (!nearest) return undefined;
    const { x, y } = this.centre(nearest);
    const isWithin = this.sides
      .map((side) => this.towards(side, 1))
      .every((way) => (point.x - x) * way.x + (point.y - y) * way.y <= PITCH * 0.6);
    return isWithin ? nearest : undefined;
  }

  private step(side: Side): Pair {
    return this.table.steps[this.sides.indexOf(side)] as Pair;
  }

  private project([letter, row]: Pair): Point {
    const [letterAxis, rowAxis] = this.table.axes;
    return {
      x: PITCH * (letter * letterAxis[0] + row * rowAxis[0]),
      y: PITCH * (letter * letterAxis[1] + row * rowAxis[1]),
    };
  }
}
