/** The palette and the few strokes from which every drawing is made. */

export const INK = "#232a35";
export const WHITE = "#fff";
export const RED = "#ee5d50";
export const ORANGE = "#f79a3e";
export const YELLOW = "#ffd84d";
export const GREEN = "#5dbb75";
export const BLUE = "#4a90dd";
export const SKY = "#b5e0fa";
export const PURPLE = "#8d6be0";
export const PINK = "#ff9db5";
export const BROWN = "#96603a";
export const TAN = "#e6bb80";
export const GREY = "#c3cad6";
export const SLATE = "#5b667a";

/** The attributes of an SVG path. */
interface Shape {
  d: string;
  fill: string;
  stroke?: string;
  "stroke-width"?: number;
}
/** Back to front. */
export type Drawing = (Shape | { transform: string; parts: Drawing })[];

export const outlined = (fill: string, d: string): Shape => ({ d, fill });
export const flat = (fill: string, d: string): Shape => ({ d, fill, stroke: "none" });
export const line = (d: string): Shape => ({ d, fill: "none" });
export const stripe = (stroke: string, width: number, d: string): Shape => ({
  ...line(d),
  stroke,
  "stroke-width": width,
});

export const placed = (x: number, y: number, scale: number, parts: Drawing, turn = 0) => ({
  transform: `translate(${x} ${y}) scale(${scale}) rotate(${turn})`,
  parts,
});

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

export function box(x: number, y: number, width: number, height: number, r = 0): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number) => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  return `M${x + r} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}
