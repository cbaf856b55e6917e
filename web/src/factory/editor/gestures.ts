/** What a press on the floor or the tray turns into: a tap, a stroke, a carry or a rub. */

import { distance, PITCH, type Point, plus } from "../grid";
import { except, isPipe, Layout } from "../layout";
import type { Cell, Piece } from "../types";
import { pieceAt, rubOut, swiped } from "./erasing";
import { type Placed, place } from "./placing";
import { isEarlierMachine, isMovable } from "./site";
import { drawPipes } from "./stroke";
import { tow } from "./towing";
import { Trail } from "./trail";
import type { Workbench } from "./workbench";

export interface Gesture {
  /** Called once the pointer has moved far enough for this not to be a tap. */
  drag(point: Point): void;
  drop(): void;
  tap(): void;
  hold?(): void;
}

export type Drag = Pick<Gesture, "drag" | "drop">;

// A cell counts as entered only well inside, so that clipping its corner draws nothing there.
const ENTERED = PITCH * 0.44;
const MIDDLE = PITCH * 0.24;

export function pressFloor(bench: Workbench, point: Point): Gesture {
  const cell = bench.box.grid.cellAt(bench.site.floor, point);
  const tap = () => bench.tap(point);
  if (bench.erasing.value) return rub(bench, point);
  if (bench.armed.value) return { ...carry(bench, bench.armed.value), tap };
  if (!cell) return { drag() {}, drop() {}, tap };

  const pen = new Pen(bench, cell, point);
  const solid = pen.layout.solidAt(cell);
  if (solid && isTakenUp(bench, pen.layout, solid, point)) {
    return { ...carry(bench, solid, pen), tap };
  }
  if (solid && distance(bench.box.middle(solid), point) < MIDDLE) {
    // It was meant to be moved, and may not be.
    return { drag: () => (bench.snag.value = "fixed"), drop() {}, tap };
  }
  return { ...drawFrom(bench, cell, point), tap };
}

export function drawFrom(bench: Workbench, cell: Cell, point: Point): Drag {
  const pen = new Pen(bench, cell, point);
  return {
    drag(to) {
      bench.preview.value = pen.moveTo(to);
    },
    drop: () => bench.commit(bench.shown.value),
  };
}

export function pressTray(bench: Workbench, item: Piece, tap: () => void): Gesture {
  return { ...carry(bench, item), tap };
}

/** A piece is moved by its middle, and drawn from by its openings. */
function isTakenUp(bench: Workbench, layout: Layout, piece: Piece, point: Point): boolean {
  if (!isMovable(bench.site, piece)) return false;
  if (distance(bench.box.middle(piece), point) < MIDDLE) return true;
  // Moving an earlier machine costs money, so a near miss of a port must not do it.
  if (isEarlierMachine(bench.site, piece) && piece !== bench.selected) return false;
  return layout.openingPoints(piece).every((at) => distance(at, point) > 30);
}

function enteredCell({ box, site }: Workbench, point: Point): Cell | undefined {
  const cell = box.grid.cellAt(site.floor, point);
  return cell && distance(box.grid.centre(cell), point) <= ENTERED ? cell : undefined;
}

class Pen {
  readonly layout: Layout;
  private readonly trail: Trail;
  private last: Point;
  /** The latest cell that the pointer has touched beside the trail, however lightly. */
  private brushed: Cell | undefined;

  constructor(
    private readonly bench: Workbench,
    readonly start: Cell,
    readonly pressed: Point,
  ) {
    this.layout = new Layout(bench.box, bench.pieces);
    this.trail = new Trail(bench.site.floor, this.layout, start, pressed);
    this.last = pressed;
  }

  get cells(): Cell[] {
    return this.trail.cells;
  }

  moveTo(point: Point): Piece[] {
    for (const each of between(this.last, point)) this.pass(each);
    this.last = point;
    return drawPipes(this.bench.box, this.layout.pieces, this.cells, this.pressed, point);
  }

  private pass(point: Point): void {
    const { grid } = this.layout;
    const [end = this.start, cell] = [this.cells.at(-1), enteredCell(this.bench, point)];
    const touched = grid.cellAt(this.bench.site.floor, point);
    if (touched && grid.sideTowards(end, touched)) this.brushed = touched;
    if (!cell || cell === end) return;
    // A finger that cuts a corner means the cell that it brushed on the way.
    const via = this.brushed;
    const isCorner = via && !grid.sideTowards(end, cell) && grid.sideTowards(via, cell);
    if (isCorner && !this.layout.solidAt(via) && !this.cells.includes(cell))
      this.trail.enter(via, point);
    this.trail.enter(cell, point);
    this.brushed = undefined;
  }
}

/** Points along a pointer's jump, close enough together that no cell is skipped. */
function between(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.ceil(distance(from, to) / 15));
  return Array.from({ length: steps }, (_, step) => ({
    x: from.x + ((to.x - from.x) * (step + 1)) / steps,
    y: from.y + ((to.y - from.y) * (step + 1)) / steps,
  }));
}

/** Carry a piece from the tray or, given the `pen` that was set down on it, from the floor. */
function carry(bench: Workbench, item: Piece, pen?: Pen): Drag {
  const before = bench.pieces;
  const mustStay = isEarlierMachine(bench.site, item);
  const held = pen ? bench.box.covered(item).indexOf(pen.start) : 0;
  let outcome: Partial<Placed> = {};
  return {
    drag(point) {
      const cell = bench.box.grid.cellAt(bench.site.floor, point);
      const drawn = pen?.moveTo(point);
      if (!cell) {
        outcome = { pieces: before.filter((piece) => !pen || mustStay || piece !== item) };
      } else if (pen && drawn && !mustStay && meantAsPipe(pen, item, cell, except(drawn, before))) {
        outcome = { pieces: drawn };
      } else {
        const towed = pen?.cells.at(-1) === cell && tow(bench.site, before, item, pen.cells);
        const goal = (pen && heldCell(bench, pen, item, point)) ?? cell;
        outcome = towed || (place(bench.site, before, item, goal, pen && item, held) ?? {});
      }
      bench.preview.value = outcome.pieces;
    },
    drop() {
      bench.commit(outcome.pieces ?? before, outcome.piece);
      if (!outcome.pieces) bench.snag.value = "blocked";
    },
  };
}

/** A long machine is often held near its seam, where the least slip would shift it by a cell. */
function heldCell({ box, site }: Workbench, pen: Pen, item: Piece, point: Point): Cell | undefined {
  if (box.covered(item).length === 1) return undefined;
  const { x, y } = box.grid.centre(pen.start);
  return box.grid.cellAt(site.floor, plus(point, { x: x - pen.pressed.x, y: y - pen.pressed.y }));
}

/** Dragging a supply onto a machine, or the machine onto a supply or pipe, means "join these". */
function meantAsPipe(pen: Pen, item: Piece, cell: Cell, added: Piece[]): boolean {
  const solid = pen.layout.solidAt(cell);
  const target = solid?.kind;
  const reached = solid ? pen.layout.box.covered(solid) : [cell];
  const isTapped =
    added.some((piece) => piece.at === cell) &&
    pen.layout.partsAt(cell).some((part) => isPipe(part.piece));
  const isPartner =
    target === "machine" || (item.kind === "machine" && (target === "supply" || isTapped));
  return isPartner && reached.includes(pen.cells.at(-1) ?? "") && added.some(isPipe);
}

function rub(bench: Workbench, pressed: Point): Gesture {
  const { floor } = bench.site;
  const before = bench.pieces;
  const touched = pieceAt(bench.site, before, pressed);
  const gone = touched ? [touched] : [];
  let last = pressed;
  let lastCell = bench.box.grid.cellAt(floor, pressed);
  return {
    drag(point) {
      for (const each of between(last, point)) {
        const cell = enteredCell(bench, each);
        if (!cell || cell === lastCell) continue;
        gone.push(...swiped(bench.box, before, cell, lastCell));
        lastCell = cell;
      }
      last = point;
      // A swipe that brushes this round's machine should not cost the player its place.
      const loose = gone.filter((piece) => piece.kind !== "machine");
      bench.preview.value = rubOut(bench.box, before, loose);
    },
    drop: () => bench.commit(bench.shown.value),
    tap: () => touched && bench.remove(touched),
    hold: () => touched && bench.remove(touched, true),
  };
}
