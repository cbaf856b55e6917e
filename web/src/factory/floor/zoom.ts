/** The part of a floor that is in view. */
import type { Grid, Point } from "../grid";
import type { Cell } from "../types";

export interface Bounds extends Point {
  width: number;
  height: number;
}

/** How much a floor is magnified, and which of its points is in the middle. */
export interface Zoom extends Point {
  scale: number;
}

export const WHOLE: Zoom = { scale: 1, x: 0, y: 0 };
const MARGIN = { x: 62, y: 70 };
const LARGEST_SCALE = 3;

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

export const allowedScale = (scale: number): number => clamp(scale, 1, LARGEST_SCALE);

export function boundsOf(grid: Grid, cells: Cell[]): Bounds {
  const centres = cells.map((cell) => grid.centre(cell));
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - MARGIN.x, Math.min(...ys) - MARGIN.y];
  return { x, y, width: Math.max(...xs) + MARGIN.x - x, height: Math.max(...ys) + MARGIN.y - y };
}

/** The view never leaves the whole, so the floor cannot be lost. */
export function viewBox(whole: Bounds, zoom: Zoom): string {
  const [width, height] = [whole.width / zoom.scale, whole.height / zoom.scale];
  const x = clamp(zoom.x - width / 2, whole.x, whole.x + whole.width - width);
  const y = clamp(zoom.y - height / 2, whole.y, whole.y + whole.height - height);
  return [x, y, width, height].map(Math.round).join(" ");
}
