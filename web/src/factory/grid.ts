/** Cells, sides and their places on the screen, worked out from the rules' own grid table. */
import box from "../../../src/dayjob/factory/data/factory-funner/box.json";
import type { Cell, Edge, Side } from "./types";

export interface Point {
  x: number;
  y: number;
}

type Pair = [number, number];

/** The distance between the centres of neighbouring cells, in SVG units. */
export const PITCH = 100;
export const SIDES = box.grid.sides as Side[];
const STEPS = box.grid.steps as Pair[];
const [LETTER_AXIS, ROW_AXIS] = box.grid.axes as [Pair, Pair];
const A = "a".charCodeAt(0);

function project([letter, row]: Pair): Point {
  return {
    x: PITCH * (letter * LETTER_AXIS[0] + row * ROW_AXIS[0]),
    y: PITCH * (letter * LETTER_AXIS[1] + row * ROW_AXIS[1]),
  };
}

const coordinates = (cell: Cell): Pair => [cell.charCodeAt(0) - A, Number(cell.slice(1))];
const step = (side: Side): Pair => STEPS[SIDES.indexOf(side)] as Pair;

/** Whether a position file could name it. A neighbour of `a0` may not be a cell. */
export const isCell = (cell: string): boolean => /^[a-z](0|[1-9]\d{0,2})$/.test(cell);

export const centre = (cell: Cell): Point => project(coordinates(cell));
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function turned(side: Side, turn: number): Side {
  return SIDES.at((SIDES.indexOf(side) + turn) % SIDES.length) as Side;
}

export const opposite = (side: Side): Side => turned(side, SIDES.length / 2);

export function neighbour(cell: Cell, side: Side): Cell {
  const [letter, row] = coordinates(cell);
  const [letters, rows] = step(side);
  return `${String.fromCharCode(A + letter + letters)}${row + rows}`;
}

export const neighbours = (cell: Cell): Cell[] => SIDES.map((side) => neighbour(cell, side));

/** The same edge, seen from the next cell. */
export function across({ at, side }: Edge): Edge {
  return { at: neighbour(at, side), side: opposite(side) };
}

export function sideTowards(from: Cell, to: Cell): Side | undefined {
  return SIDES.find((side) => neighbour(from, side) === to);
}

export const edgeKey = (edge: Edge): string => `${edge.at}:${edge.side}`;

/** From a cell's centre, `length` towards a side. The side itself is half a pitch away. */
export function towards(side: Side, length = PITCH / 2): Point {
  const { x, y } = project(step(side));
  return { x: (x * length) / PITCH, y: (y * length) / PITCH };
}

export function edgePoint(edge: Edge, length = PITCH / 2): Point {
  const [from, by] = [centre(edge.at), towards(edge.side, length)];
  return { x: from.x + by.x, y: from.y + by.y };
}

export function degrees(side: Side): number {
  const { x, y } = towards(side);
  return (Math.atan2(y, x) * 180) / Math.PI;
}

/** A cell's outline round the origin, with its sides `reach` from the centre. */
export function outline(reach: number): string {
  const half = Math.PI / SIDES.length;
  const radius = reach / Math.cos(half);
  return SIDES.map((side) => {
    const angle = (degrees(side) * Math.PI) / 180 + half;
    return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
  }).join(" ");
}

export function lowest<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  return [...items].sort((a, b) => score(a) - score(b))[0];
}

/** The cell whose centre is nearest to a point, if that is within `reach`. */
export function cellAt(cells: Iterable<Cell>, point: Point, reach = PITCH * 0.6): Cell | undefined {
  const nearest = lowest(cells, (cell) => distance(centre(cell), point));
  return nearest && distance(centre(nearest), point) <= reach ? nearest : undefined;
}

export const translate = ({ x, y }: Point): string => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
