/** The editor's state, and what each command does to it. No pointer or screen is known here. */

import { batch, computed, signal } from "@preact/signals";
import type { Box, Edition } from "../box";
import type { Point } from "../grid";
import { except, isPipe, machineIn, pieceKey } from "../layout";
import type { Cell, Fault, Machine, Piece, Position } from "../types";
import { pieceAt, rubOut, runOf } from "./erasing";
import { edit, type History, redo, undo } from "./history";
import { fits, swing } from "./machines";
import { place, stand, turn, turnedBy } from "./placing";
import { isEarlierMachine, isMovable, type Site } from "./site";
import { outputsLeft } from "./stock";
import { suggestions } from "./suggestions";

const DOUBLE_TAP_MS = 400;

/** A run of turns of one machine. What it sweeps over on its way round comes back. */
interface Spin {
  machine: Machine;
  /** The cell that it turns about, and which of its own cells lay there at first. */
  pivot: Cell;
  held: number;
  /** The other pieces as they were before the first turn, and the floor after the latest. */
  others: Piece[];
  latest: Piece[];
}

export class Workbench {
  readonly edition: Edition;
  readonly site: Site;
  readonly history;
  /** The floor as it would be if the present drag ended now. */
  readonly preview = signal<Piece[] | undefined>(undefined);
  /** A piece from the tray that the next tap will put down. */
  readonly armed = signal<Piece | undefined>(undefined);
  readonly erasing = signal(false);
  /** Why the last attempt came to nothing. */
  readonly snag = signal<"blocked" | "fixed" | "must-stay" | "no-stock" | undefined>(undefined);
  private readonly selectedKey = signal<string | undefined>(undefined);
  private readonly machineInTray;
  /** While a build is on its way to the server, an edit would not be part of it. */
  readonly isLocked = signal(false);
  private suggestionTakenAt: number | undefined;
  private spin: Spin | undefined;

  constructor(
    readonly box: Box,
    readonly position: Position,
    history: History,
    private readonly onEdit: (history: History) => void,
    /** What a reset goes back to. */
    readonly start = position.pieces,
    private readonly now = () => performance.now(),
  ) {
    this.edition = box.edition(position.edition);
    this.site = {
      box,
      floor: box.cellsOf(position.floor),
      machine: position.machine,
      allowsMoves: this.edition.movable_machines > 0,
    };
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
    return machineIn(this.pieces, this.site.machine) ?? this.machineInTray.value;
  }

  get isMachinePlaced(): boolean {
    return this.machine.at !== "";
  }

  get canMoveSelected(): boolean {
    const { selected, site } = this;
    return selected !== undefined && isEarlierMachine(site, selected) && isMovable(site, selected);
  }

  isMoved(machine: Machine): boolean {
    return except([machine], this.position.pieces).length > 0;
  }

  /** The faults that matter to what is being edited. */
  concerns(faults: Fault[]): Fault[] {
    return faults;
  }

  commit(pieces: Piece[], select?: Piece): void {
    this.change(edit(this.history.value, pieces), select);
  }

  /** Take over a floor that was drawn elsewhere. The one that it replaces is an Undo away. */
  adopt(pieces: Piece[]): void {
    this.show(edit(this.history.value, pieces));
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

  /** Take a piece from the tray. Returns whether there was one. */
  take(item: Piece): boolean {
    const isSpent = item.kind === "output" && outputsLeft(this.site, this.pieces) <= 0;
    this.arm(isSpent ? undefined : item);
    if (isSpent) this.snag.value = "no-stock";
    return !isSpent;
  }

  select(piece: Piece | undefined): void {
    this.snag.value = undefined;
    this.selectedKey.value = piece && pieceKey(piece);
  }

  /** Of several pipes, the selected one. */
  pieceOn(cell: Cell): Piece | undefined {
    const here = this.piecesOn(cell);
    return here.find((piece) => piece === this.selected) ?? here[0];
  }

  /** The next tap moves the selected piece. */
  liftSelected = (): void => {
    const { selected } = this;
    if (!selected || isPipe(selected)) return;
    if (isMovable(this.site, selected)) this.armed.value = selected;
    else this.snag.value = "blocked";
  };

  putBack(machine: Machine): void {
    const home = machineIn(this.position.pieces, machine.id) ?? machine;
    const others = except(this.pieces, [machine]);
    if (fits(this.site, others, home)) this.commit(stand(this.site, others, home).pieces, home);
    else this.snag.value = "blocked";
  }

  /** Turn the selected piece, or else this round's machine. A machine keeps covering `pivot`. */
  turn(direction: 1 | -1, pivot?: Cell): void {
    const selected = this.selected;
    const turnable = selected && selected.kind !== "supply" && isMovable(this.site, selected);
    const piece = turnable ? selected : this.machine;
    if (!piece.at) {
      this.machineInTray.value = turnedBy(this.box, piece, direction) as Machine;
    } else if (piece.kind === "machine") {
      this.turnMachine(piece, direction, pivot);
    } else {
      const result = turn(this.site, this.pieces, piece, direction);
      this.commit(result.pieces, result.piece);
    }
  }

  remove(piece: Piece, wholeRun = false): void {
    if (isEarlierMachine(this.site, piece)) {
      this.snag.value = "must-stay";
      return;
    }
    const gone = wholeRun && isPipe(piece) ? runOf(this.box, this.pieces, piece) : [piece];
    this.commit(rubOut(this.box, this.pieces, gone));
  }

  /** What the keyboard does to a cell. It cannot point at one of several pipes, so takes each in turn. */
  press(cell: Cell): void {
    const [here, piece] = [this.piecesOn(cell), this.pieceOn(cell)];
    if (this.erasing.value) {
      if (piece) this.remove(piece);
    } else if (here.length > 1 && !this.armed.value) {
      this.select(here[(here.indexOf(this.selected as Piece) + 1) % here.length]);
    } else {
      this.tap(this.box.grid.centre(cell));
    }
  }

  tap(point: Point): void {
    const cell = this.box.grid.cellAt(this.site.floor, point);
    const piece = pieceAt(this.site, this.pieces, point);
    const suggested = this.suggested.value.find((each) => each.at === cell);
    const waitingMachine = this.isMachinePlaced || piece ? undefined : this.machine;
    const item = this.armed.value ?? waitingMachine ?? suggested;
    if (cell && item) {
      const lifted =
        item === suggested || item.kind === "machine" ? undefined : this.pieceOn(item.at);
      const placed = place(this.site, this.pieces, item, cell, lifted);
      if (placed)
        this.commit(item === suggested ? [...this.pieces, item] : placed.pieces, placed.piece);
      else this.snag.value = "blocked";
      this.suggestionTakenAt = item === suggested ? this.now() : undefined;
      return;
    }
    const isSecondTap = piece === this.selected;
    if (isSecondTap && this.now() - (this.suggestionTakenAt ?? -Infinity) < DOUBLE_TAP_MS) return;
    this.select(piece);
    const turnsOnTap = piece && piece.kind !== "supply" && (isSecondTap || this.turnsAtOnce(piece));
    if (turnsOnTap && isMovable(this.site, piece)) this.turn(1, cell);
  }

  /** Whether the first tap turns a piece. Others are selected first. */
  protected turnsAtOnce(piece: Piece): boolean {
    return piece === this.machine;
  }

  private piecesOn(cell: Cell): Piece[] {
    return this.pieces.filter((piece) => this.box.covered(piece).includes(cell));
  }

  private turnMachine(from: Machine, direction: 1 | -1, tapped: Cell | undefined): void {
    const spin =
      this.spin?.latest === this.pieces && this.spin.machine === from ? this.spin : undefined;
    const others = spin?.others ?? except(this.pieces, [from]);
    const pivot = tapped ?? spin?.pivot ?? from.at;
    const held = spin?.pivot === pivot ? spin.held : this.box.covered(from).indexOf(pivot);
    const machine = swing(this.site, others, from, pivot, held, direction);
    this.commit(stand(this.site, others, machine).pieces, machine);
    this.spin = { machine, pivot, held, others, latest: this.pieces };
  }

  private change(history: History, select?: Piece): void {
    if (this.isLocked.value) return;
    const changed = history.present !== this.pieces;
    this.show(history, select);
    if (changed) this.onEdit(history);
  }

  private show(history: History, select?: Piece): void {
    batch(() => {
      this.history.value = history;
      this.preview.value = this.armed.value = undefined;
      this.snag.value = undefined;
      this.selectedKey.value = select && pieceKey(select);
    });
  }
}
