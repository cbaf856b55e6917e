/** The keyboard's place on a floor: the arrows move it, and Enter or Space taps there. */

import type { SVGAttributes } from "preact";
import { useState } from "preact/hooks";
import type { Grid } from "../grid";
import { distance, lowest, PITCH, type Point } from "../grid";
import type { Cell } from "../types";
import { useBox } from "../useBox";

export interface Cursor {
  /** Absent until the keyboard is used, so that a pointer never brings it up. */
  at: Cell | undefined;
  controls: Pick<SVGAttributes<SVGSVGElement>, "tabindex" | "onFocus" | "onBlur">;
  onKeyDown: (event: KeyboardEvent) => void;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest cell that way, over any gap. Up and down zigzag, to stay in one column. */
export function stepFrom(grid: Grid, cells: Cell[], from: Cell, way: Point): Cell {
  const here = grid.centre(from);
  const ahead = cells.filter((cell) => {
    const [x, y] = [grid.centre(cell).x - here.x, grid.centre(cell).y - here.y];
    return way.x ? x * way.x > 1 && Math.abs(y) < 1 : y * way.y > 1;
  });
  const column = { x: Math.floor(here.x / PITCH + 0.01) * PITCH + PITCH / 4, y: here.y };
  return lowest(ahead, (cell) => distance(grid.centre(cell), column)) ?? from;
}

export function useCursor(cells: Cell[], onPress: (cell: Cell) => void): Cursor {
  const { grid } = useBox();
  const [last, setLast] = useState<Cell | undefined>(undefined);
  const [isShown, setShown] = useState(false);
  const at = last && cells.includes(last) ? last : cells[Math.floor(cells.length / 2)];

  function onKeyDown(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (!at || event.altKey || !(way || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!isShown) setShown(true);
    else if (way) setLast(stepFrom(grid, cells, at, way));
    else onPress(at);
  }

  return {
    at: isShown ? at : undefined,
    controls: {
      tabindex: 0,
      onFocus: (event) => setShown(event.currentTarget.matches(":focus-visible")),
      onBlur: () => setShown(false),
    },
    onKeyDown,
  };
}
