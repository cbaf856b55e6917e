/** A floor to play on, ours or a player's own, and how a table's options hold it. */
import type { Cell, FloorSpec, Options } from "../types";

export interface Ground {
  floor: FloorSpec;
  /** Of a player's own floor. It is their text, and is only ever shown as text. */
  name?: string | undefined;
}

/** Begins the role of a player's own floor. */
export const OWN = "own:";

export const haveSameCells = (one: Cell[], other: Cell[]): boolean =>
  `${[...new Set(one)].sort()}` === `${[...new Set(other)].sort()}`;

export function optionsFor({ floor, name }: Ground) {
  return name && typeof floor !== "string"
    ? { floor: OWN + name, own_floors: [{ name, cells: floor }] }
    : { floor, own_floors: undefined };
}

export function groundIn({ own_floors = [] }: Options, floor: FloorSpec): Ground {
  const own = own_floors.find(({ name }) => OWN + name === floor);
  return own ? { floor: own.cells, name: own.name } : { floor };
}

export const isSameGround = (one: Ground, other: Ground): boolean =>
  one.name === other.name && haveSameCells([one.floor].flat(), [other.floor].flat());
