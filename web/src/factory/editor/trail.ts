/** The cells that a finger has been dragged through, tidied into a path that pipes can follow. */
import { distance, lowest, type Point } from "../grid";
import { type Layout, type Part, sharedColors } from "../layout";
import type { Cell, Piece, Side } from "../types";

interface Front {
  part: Part;
  side: Side;
  cell: Cell;
}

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
    const isHome =
      this.isMachine(cell) && this.layout.solidAt(cell) === this.layout.solidAt(this.start);
    const earlier = isHome ? 0 : this.path.indexOf(cell);
    if (earlier >= 0) {
      this.path = this.path.slice(0, earlier + 1);
      return;
    }
    let path = this.path.filter((each, index) => index === 0 || !this.isMachine(each));
    if (path.length === 1 && this.isMachine(this.start)) {
      const port = this.chosenPort(pointer);
      if (!port || this.isMachine(port.cell)) return;
      path = [port.part.at, port.cell];
    }
    this.path = this.isMachine(cell) ? this.toPort(path, cell) : (this.route(path, cell) ?? path);
  }

  private isMachine(cell: Cell): boolean {
    return this.layout.solidAt(cell)?.kind === "machine";
  }

  /** The ports of the machine on a cell, each with the cell in front of it. */
  private fronts(machine: Cell): Front[] {
    const { grid } = this.layout;
    return this.layout
      .partsOf(this.layout.solidAt(machine) as Piece)
      .flatMap((part) =>
        part.sides.map((side) => ({ part, side, cell: grid.neighbour(part.at, side) })),
      )
      .filter(({ cell }) => this.floor.includes(cell));
  }

  private chosenPort(pointer: Point): Front | undefined {
    const nearness = ({ part, side }: Front) => {
      const port = this.layout.grid.edgePoint({ at: part.at, side });
      return 2 * distance(port, this.pressed) + distance(port, pointer);
    };
    return lowest(this.fronts(this.start), nearness);
  }

  /** Drawing into a machine's blank wall bends the trail round to a port of the right colour. */
  private toPort(path: Cell[], machine: Cell): Cell[] {
    const fronts = this.fronts(machine);
    const faced = fronts.find(({ cell }) => cell === path.at(-1));
    if (faced) return [...path, faced.part.at];
    const [at = this.start, next] = path;
    const side = next && this.layout.grid.sideTowards(at, next);
    const source = side ? this.layout.partAt({ at, side }) : undefined;
    const network = source ? this.layout.network(source) : [];
    const detours = fronts
      .filter(({ part, cell }) => !this.isMachine(cell) && sharedColors([...network, part]).length)
      .flatMap(({ part, cell }) => {
        const passed = path.indexOf(cell);
        const detour = passed >= 0 ? path.slice(0, passed + 1) : this.route(path, cell);
        return detour && detour.length <= path.length + 2 ? [[...detour, part.at]] : [];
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
