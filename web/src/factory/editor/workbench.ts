/** The editor's state, and what each command does to it. No pointer or screen is known here. */

import { batch, computed, signal } from "@preact/signals";
import type { Box } from "../box";
import type { Point } from "../grid";
import { isPipe, pieceKey } from "../layout";
import type { Cell, Fault, Machine, Piece, Position } from "../types";
import { pieceAt, rubOut, runOf } from "./erasing";
import { edit, type History, redo, undo } from "./history";
import { isMovable, place, type Site, suggestions, turn, turnedBy } from "./placing";

const DOUBLE_TAP_MS = 400;

export class Workbench {
  readonly site: Site;
  readonly history;
  /** The floor as it would be if the present drag ended now. */
  readonly preview = signal<Piece[] | undefined>(undefined);
  /** A piece from the tray that the next tap will put down. */
  readonly armed = signal<Piece | undefined>(undefined);
  readonly erasing = signal(false);
  /** Why the last attempt came to nothing. */
  readonly snag = signal<"blocked" | "no-stock" | undefined>(undefined);
  private readonly selectedKey = signal<string | undefined>(undefined);
  private readonly machineInTray;
  private suggestionTakenAt = 0;

  constructor(
    readonly box: Box,
    readonly position: Position,
    history: History,
    private readonly onEdit: (history: History) => void,
    /** What a reset goes back to. */
    readonly start = position.pieces,
  ) {
    this.site = { box, floor: box.cellsOf(position.floor), machine: position.machine };
    this.history = signal(history);
    this.machineInTray = signal<Machine>({
      kind: "machine",
      at: "",
      id: position.machine,
      turn: 0,
    });
  }

  get pieces(): Piece[] {
    return this.history.value.present;
  }

  readonly shown = computed(() => this.preview.value ?? this.pieces);
  readonly suggested = computed(() => suggestions(this.site, this.shown.value));

  get selected(): Piece | undefined {
    return this.pieces.find((piece) => pieceKey(piece) === this.selectedKey.value);
  }

  /** This round's machine: on the floor, or still in the tray. */
  get machine(): Machine {
    const placed = this.pieces.find((p) => p.kind === "machine" && p.id === this.site.machine);
    return (placed as Machine | undefined) ?? this.machineInTray.value;
  }

  get isMachinePlaced(): boolean {
    return this.machine.at !== "";
  }

  /** The faults that matter to what is being edited. */
  concerns(faults: Fault[]): Fault[] {
    return faults;
  }

  commit(pieces: Piece[], select?: Piece): void {
    this.change(edit(this.history.value, pieces), select);
  }

  undo = (): void => this.change(undo(this.history.value));
  redo = (): void => this.change(redo(this.history.value));
  reset = (): void => this.commit(this.start);

  arm(item: Piece | undefined): void {
    batch(() => {
      this.armed.value = item;
      this.erasing.value = false;
      this.snag.value = undefined;
      this.selectedKey.value = undefined;
    });
  }

  toggleEraser = (): void => {
    const erasing = !this.erasing.value;
    this.arm(undefined);
    this.erasing.value = erasing;
  };

  /** Turn the selected piece, or else this round's machine. */
  turn(direction: 1 | -1): void {
    const selected = this.selected;
    const turnable = selected && selected.kind !== "supply" && isMovable(this.site, selected);
    const piece = turnable ? selected : this.machine;
    if (piece.at) {
      const result = turn(this.site, this.pieces, piece, direction);
      this.commit(result.pieces, result.piece);
    } else {
      this.machineInTray.value = turnedBy(this.box, piece, direction) as Machine;
    }
  }

  remove(piece: Piece, wholeRun = false): void {
    if (!isMovable(this.site, piece)) {
      this.snag.value = "blocked";
      return;
    }
    const gone = wholeRun && isPipe(piece) ? runOf(this.box, this.pieces, piece) : [piece];
    this.commit(rubOut(this.box, this.pieces, gone));
  }

  /** What the keyboard does to a cell. */
  press(cell: Cell): void {
    const piece = pieceAt(this.site, this.pieces, this.box.grid.centre(cell));
    if (!this.erasing.value) this.tap(this.box.grid.centre(cell));
    else if (piece) this.remove(piece);
  }

  tap(point: Point): void {
    const cell = this.box.grid.cellAt(this.site.floor, point);
    const piece = pieceAt(this.site, this.pieces, point);
    const suggested = this.suggested.value.find((each) => each.at === cell);
    const waitingMachine = this.isMachinePlaced || piece ? undefined : this.machine;
    const item = this.armed.value ?? waitingMachine ?? suggested;
    if (cell && item) {
      const placed = place(this.site, this.pieces, item, cell);
      if (placed)
        this.commit(item === suggested ? [...this.pieces, item] : placed.pieces, placed.piece);
      else this.snag.value = "blocked";
      this.suggestionTakenAt = item === suggested ? performance.now() : 0;
      return;
    }
    const isSecondTap = piece === this.selected;
    if (isSecondTap && performance.now() - this.suggestionTakenAt < DOUBLE_TAP_MS) return;
    this.snag.value = undefined;
    this.selectedKey.value = piece && pieceKey(piece);
    const turnsOnTap = piece && piece.kind !== "supply" && (isSecondTap || this.turnsAtOnce(piece));
    if (turnsOnTap && isMovable(this.site, piece)) this.turn(1);
  }

  /** Whether the first tap turns a piece. Others are selected first. */
  protected turnsAtOnce(piece: Piece): boolean {
    return piece === this.machine;
  }

  private change(history: History, select?: Piece): void {
    const changed = history.present !== this.pieces;
    batch(() => {
      this.history.value = history;
      this.preview.value = this.armed.value = undefined;
      this.snag.value = undefined;
      this.selectedKey.value = select && pieceKey(select);
    });
    if (changed) this.onEdit(history);
  }
}
