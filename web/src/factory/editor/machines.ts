/** Finding room for a machine, which may cover more than the one cell under the finger. */
import { lowest } from "../grid";
import { Layout } from "../layout";
import type { Cell, Machine, Piece } from "../types";
import type { Site } from "./site";

interface Stance {
  machine: Machine;
  /** How far it was turned from the way that was asked for. */
  steps: number;
  /** Whether another of its cells than the one that is held lies under the finger. */
  isShifted: boolean;
}

const change = ({ steps, isShifted }: Stance): number => 2 * steps + Number(isShifted);

/** The pieces that a machine would push off the floor. */
export function under({ box }: Site, pieces: Piece[], machine: Machine): Piece[] {
  const cells = box.covered(machine);
  return pieces.filter((piece) => box.covered(piece).some((cell) => cells.includes(cell)));
}

export function fits(site: Site, others: Piece[], machine: Machine): boolean {
  return (
    site.box.covered(machine).every((cell) => site.floor.includes(cell)) &&
    under(site, others, machine).every((piece) => piece.kind !== "machine")
  );
}

/** Every way in which a machine fits over `cell`, turning in `direction` from the way it faces. */
function stances(
  site: Site,
  others: Piece[],
  item: Machine,
  cell: Cell,
  held: number,
  direction = 1,
): Stance[] {
  const { grid } = site.box;
  const turns = grid.sides.length;
  return grid.sides
    .flatMap((_, steps) => {
      const turn = (item.turn + direction * steps + turns) % turns;
      const behind = site.box
        .reaches(turn)
        .map((side) => grid.neighbour(cell, grid.opposite(side)));
      return [cell, ...behind].map((at, index) => ({
        machine: { ...item, at, turn },
        steps,
        isShifted: index !== held,
      }));
    })
    .filter(({ machine }) => fits(site, others, machine));
}

/** From the tray: so that it spares what is built, and its ports face the floor. */
export function putDown(
  site: Site,
  others: Piece[],
  item: Machine,
  cell: Cell,
): Machine | undefined {
  const trouble = (stance: Stance): number => {
    const { machine } = stance;
    const { grid, parts } = new Layout(site.box, [machine]);
    const fronts = parts.flatMap(({ at, sides }) => sides.map((side) => grid.neighbour(at, side)));
    const walled = fronts.filter((front) => !site.floor.includes(front));
    return 100 * under(site, others, machine).length + 20 * walled.length + change(stance);
  };
  return lowest(stances(site, others, item, cell, 0), trouble)?.machine;
}

/** From elsewhere on the floor, by its cell number `held`. It turns only if it must. */
export function carryTo(
  site: Site,
  others: Piece[],
  item: Machine,
  cell: Cell,
  held: number,
): Machine | undefined {
  return lowest(stances(site, others, item, cell, held), change)?.machine;
}

/** The next turn at which it fits over `pivot`, with its cell number `held` there if it can. */
export function swing(
  site: Site,
  others: Piece[],
  item: Machine,
  pivot: Cell,
  held: number,
  direction: 1 | -1,
): Machine {
  const turned = stances(site, others, item, pivot, held, direction).filter(({ steps }) => steps);
  return lowest(turned, change)?.machine ?? item;
}
