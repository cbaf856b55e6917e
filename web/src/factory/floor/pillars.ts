import type { Grid } from "../grid";
import type { Cell } from "../types";

// A wider gap is a courtyard, and is left blank.
const LARGEST = 7;

/** The gaps that the floor surrounds. Several may stand side by side. */
export function pillars(grid: Grid, cells: Cell[]): Cell[] {
  const floor = new Set(cells);
  const found = new Set<Cell>();
  for (const start of cells.map((cell) => grid.neighbour(cell, "E"))) {
    if (floor.has(start) || found.has(start)) continue;
    const gap = new Set([start]);
    for (const cell of gap) {
      if (gap.size > LARGEST) break;
      for (const next of grid.neighbours(cell)) if (!floor.has(next)) gap.add(next);
    }
    if (gap.size <= LARGEST) for (const cell of gap) found.add(cell);
  }
  return [...found];
}
