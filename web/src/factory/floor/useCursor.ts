/** The keyboard's place on a floor: the arrows move it, and Enter or Space taps there. */

import type { SVGAttributes } from "preact";
import { useId, useState } from "preact/hooks";
import type { Grid } from "../grid";
import { distance, lowest, PITCH, type Point } from "../grid";
import type { Cell, Side } from "../types";
import { useBox } from "../useBox";

export interface Cursor {
  cells: Cell[];
  /** Absent until the keyboard is used, so that a pointer never brings it up. */
  at: Cell | undefined;
  moveTo: (cell: Cell) => void;
  idOf: (cell: Cell) => string;
  /** In place of what stands on a cell, where it gives a name. */
  nameOf: Handlers["nameOf"];
  onKeyDown: (event: KeyboardEvent) => void;
  controls: SVGAttributes<SVGSVGElement> & { "data-focus-home": true };
}

interface Handlers {
  onPress: (cell: Cell) => void;
  onMove?: (cell: Cell) => void;
  /** Any key that is not the cursor's own. */
  onKey?: (event: KeyboardEvent, cell: Cell) => void;
  onLeave?: () => void;
  nameOf?: (cell: Cell) => string | undefined;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Four keys in a square, for the four sides of a hex that no arrow points at. */
const SLANTS: Record<string, Side> = { q: "NW", w: "NE", a: "SW", s: "SE" };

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

/** Where a key leads. Undefined if it is not one that moves the cursor. */
function led(grid: Grid, cells: Cell[], from: Cell, key: string): Cell | undefined {
  const [way, side] = [ARROWS[key], SLANTS[key.toLowerCase()]];
  if (way) return stepFrom(grid, cells, from, way);
  if (!side || !grid.sides.includes(side)) return undefined;
  const next = grid.neighbour(from, side);
  return cells.includes(next) ? next : from;
}

// After Enter on a phone's own keyboard, `:focus-visible` can outlast the taps that follow.
let isTouching = false;
for (const type of ["pointerdown", "keydown"]) {
  const note = (event: Event) => (isTouching = (event as PointerEvent).pointerType === "touch");
  globalThis.addEventListener?.(type, note, true);
}

export function useCursor(cells: Cell[], handlers: Handlers): Cursor {
  const { grid } = useBox();
  const id = useId();
  const [last, setLast] = useState<Cell | undefined>(undefined);
  const [isShown, setShown] = useState(false);
  const at = last && cells.includes(last) ? last : cells[Math.floor(cells.length / 2)];
  const idOf = (cell: Cell) => `${id}-${cell}`;

  function onKeyDown(event: KeyboardEvent): void {
    if (!at || event.altKey) return;
    const next = event.ctrlKey || event.metaKey ? undefined : led(grid, cells, at, event.key);
    if (!next && event.key !== "Enter" && event.key !== " ") {
      if (isShown) handlers.onKey?.(event, at);
      return;
    }
    event.preventDefault();
    if (!isShown) setShown(true);
    else if (!next) handlers.onPress(at);
    else {
      setLast(next);
      handlers.onMove?.(next);
    }
  }

  return {
    cells,
    at: isShown ? at : undefined,
    moveTo: setLast,
    idOf,
    nameOf: handlers.nameOf,
    onKeyDown,
    controls: {
      tabindex: 0,
      "data-focus-home": true,
      "aria-activedescendant": at && idOf(at),
      "aria-describedby": idOf("keys"),
      onFocus: (event) => setShown(!isTouching && event.currentTarget.matches(":focus-visible")),
      onBlur: () => {
        setShown(false);
        handlers.onLeave?.();
      },
    },
  };
}
