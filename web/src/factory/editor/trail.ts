/** The cells that a finger has been dragged through, tidied into a path that pipes can follow. */
import { distance, lowest, type Point } from "../grid";
import { type Layout, sharedColors } from "../layout";
import type { Cell, Side } from "../types";

export class Trail {
  private path: Cell[];

  /** `pressed` is where the drag began; on a machine, it chooses the port. */
  constructor(
    private readonly floor: Cell[],
    private readonly layout: Layout,
    private readonly start: Cell,
    private readonly pressed: Point,
  ) {
    this.path = [start];
  }

  get cells(): Cell[] {
    return this.path;
  }

  /** The pointer has come into `cell`. Going back along the trail takes it back. */
  enter(cell: Cell, pointer: Point): void {
    const earlier = this.path.indexOf(cell);
    if (earlier >= 0) {
      this.path = this.path.slice(0, earlier + 1);
      return;
    }
    let path = this.path.filter((each, index) => index === 0 || !this.isMachine(each));
    if (path.length === 1 && this.isMachine(this.start)) {
      const front = this.frontOfChosenPort(pointer);
      if (!front || this.isMachine(front)) return;
      path = [this.start, front];
    }
    this.path = this.isMachine(cell) ? this.toPort(path, cell) : (this.route(path, cell) ?? path);
  }

  private isMachine(cell: Cell): boolean {
    return this.layout.solidAt(cell)?.kind === "machine";
  }

  private fronts(machine: Cell) {
    return this.layout
      .partsAt(machine)
      .flatMap((part) =>
        part.sides.map((side) => ({ part, side, cell: this.layout.grid.neighbour(machine, side) })),
      )
      .filter(({ cell }) => this.floor.includes(cell));
  }

  private frontOfChosenPort(pointer: Point): Cell | undefined {
    const nearness = ({ side }: { side: Side }) => {
      const port = this.layout.grid.edgePoint({ at: this.start, side });
      return 2 * distance(port, this.pressed) + distance(port, pointer);
    };
    return lowest(this.fronts(this.start), nearness)?.cell;
  }

  /** Drawing into a machine's blank wall bends the trail round to a port of the right colour. */
  private toPort(path: Cell[], machine: Cell): Cell[] {
    const fronts = this.fronts(machine);
    if (fronts.some(({ cell }) => cell === path.at(-1))) return [...path, machine];
    const side = path[1] && this.layout.grid.sideTowards(this.start, path[1]);
    const source = side ? this.layout.partAt({ at: this.start, side }) : undefined;
    const network = source ? this.layout.network(source) : [];
    const detours = fronts
      .filter(({ part, cell }) => !this.isMachine(cell) && sharedColors([...network, part]).length)
      .flatMap(({ cell }) => {
        const passed = path.indexOf(cell);
        const detour = passed >= 0 ? path.slice(0, passed + 1) : this.route(path, cell);
        return detour && detour.length <= path.length + 2 ? [[...detour, machine]] : [];
      });
    return lowest(detours, (detour) => Math.abs(detour.length - path.length)) ?? path;
  }

  /** Extend a path to `goal` by the shortest clear way, since a quick finger skips cells. */
  private route(path: Cell[], goal: Cell): Cell[] | undefined {
    const last = path.at(-1) as Cell;
    if (last === goal) return path;
    if (this.layout.grid.sideTowards(last, goal)) return [...path, goal];
    const ways = new Map([[last, path]]);
    for (const [cell, way] of ways) {
      for (const side of this.layout.grid.sides) {
        const next = this.layout.grid.neighbour(cell, side);
        if (this.layout.partAt({ at: cell, side })?.piece.kind === "pipe") continue;
        if (next === goal) return [...way, next];
        const isClear = this.floor.includes(next) && !this.layout.solidAt(next);
        if (isClear && !ways.has(next) && !path.includes(next)) ways.set(next, [...way, next]);
      }
    }
    return undefined;
  }
}
