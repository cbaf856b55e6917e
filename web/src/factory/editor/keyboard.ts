/** Building by keys: what each does at the cursor, and the pen that the cursor leads. */
import { signal } from "@preact/signals";
import { Layout } from "../layout";
import type { Cell, Piece, Side } from "../types";
import { type Drag, drawFrom } from "./gestures";
import { loosePieces } from "./stock";
import type { Workbench } from "./workbench";

type Key = Pick<KeyboardEvent, "key" | "shiftKey" | "ctrlKey" | "metaKey">;

/** These act on the piece under the cursor. */
const AIMED = ["r", "m"];
const REMOVING = ["delete", "backspace"];
// Screen readers use the last two as their own modifiers.
const MODIFIERS = ["shift", "control", "meta", "capslock", "insert"];

export class Keyboard {
  /** Where the pen was put down, while it is down. */
  readonly penAt = signal<Cell | undefined>(undefined);
  private stroke: Drag | undefined;

  constructor(private readonly bench: Workbench) {}

  /** Enter or Space. */
  press = (cell: Cell): void => {
    if (this.penAt.value) this.liftPen();
    else this.bench.press(cell);
  };

  move = (cell: Cell): void => {
    const { bench } = this;
    const start = this.penAt.value;
    if (!start) return;
    const layout = new Layout(bench.box, bench.pieces);
    const solid = layout.solidAt(start);
    // Back on the piece where it began, the next step chooses a port afresh.
    if (cell === start || (solid && solid === layout.solidAt(cell))) {
      this.penAt.value = cell;
      this.stroke = bench.preview.value = undefined;
      return;
    }
    this.stroke ??= drawFrom(bench, start, this.grip(start, cell));
    this.stroke.drag(bench.box.grid.centre(cell));
  };

  /** What was drawn is kept. */
  liftPen = (): void => {
    this.stroke?.drop();
    this.stroke = this.penAt.value = undefined;
  };

  /** A key on the floor. Returns whether it was used up, or is left for `shortcut`. */
  pressAt(event: Key, cell: Cell): boolean {
    const { bench } = this;
    const key = event.key.toLowerCase();
    const wasDrawing = this.penAt.value !== undefined;
    if (MODIFIERS.includes(key)) return false;
    if (key === "escape") this.stroke = bench.preview.value = undefined;
    this.liftPen();
    if (event.ctrlKey || event.metaKey) return false;
    if (key === "d") {
      if (!wasDrawing) this.lowerPen(cell);
      return true;
    }
    const item = this.trayPiece(key);
    if (item && bench.take(item)) bench.press(cell);
    // Delete on an empty cell must not take what was selected elsewhere.
    const isAimed = REMOVING.includes(key) || (AIMED.includes(key) && bench.pieceOn(cell));
    if (isAimed && !bench.armed.value) bench.select(bench.pieceOn(cell));
    return item !== undefined;
  }

  private trayPiece(key: string): Piece | undefined {
    const { site, machine, box } = this.bench;
    const tray = [site.isSetup ? undefined : machine, ...loosePieces(box)];
    return /^\d$/.test(key) ? tray[Number(key) - 1] : undefined;
  }

  private lowerPen(cell: Cell): void {
    if (this.bench.armed.value || this.bench.erasing.value) this.bench.arm(undefined);
    this.penAt.value = cell;
  }

  /** As a finger would take hold: of the selected pipe at a crossing, or else on the way out. */
  private grip(start: Cell, next: Cell) {
    const { selected, box } = this.bench;
    const chosen = selected?.kind === "pipe" && selected.at === start && selected.sides[0];
    const side: Side | undefined = chosen || box.grid.sideTowards(start, next);
    return side ? box.grid.edgePoint({ at: start, side }, 25) : box.grid.centre(start);
  }
}

/** The keys that work wherever the focus is. Returns whether this is one. */
export function shortcut(bench: Workbench, event: Key): boolean {
  const { selected } = bench;
  const remove = () => selected && bench.remove(selected, event.shiftKey);
  const commands: Record<string, () => void> =
    event.ctrlKey || event.metaKey
      ? { z: event.shiftKey ? bench.redo : bench.undo, y: bench.redo }
      : {
          r: () => bench.turn(event.shiftKey ? -1 : 1),
          m: bench.liftSelected,
          e: bench.toggleEraser,
          escape: () => bench.arm(undefined),
          delete: remove,
          backspace: remove,
        };
  const command = commands[event.key.toLowerCase()];
  command?.();
  return command !== undefined;
}
