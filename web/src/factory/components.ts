/** What is in the box, from the same data files as the rules. */
import floors from "../../../src/dayjob/factory/data/factory-funner/floors.json";
import machines from "../../../src/dayjob/factory/data/factory-funner/machines.json";
import { turned } from "./grid";
import type { Cell, Color, FloorSpec, Side, Supply } from "./types";

export interface Port {
  role: "input" | "output";
  side: Side;
  colors: Color[];
  amount: number;
}

interface Blueprint {
  id: number;
  revenue: number;
  inputs: Omit<Port, "role">[];
  outputs: Omit<Port, "role">[];
}

export const SUPPLY_COLORS: Supply["color"][] = ["red", "yellow", "green", "blue"];
export const OUTPUT_RESERVOIRS = 3;
const FLOORS: Record<string, Cell[]> = floors;
export const FLOOR_NAMES = Object.keys(FLOORS);

export function blueprint(id: number): Blueprint {
  return machines.find((machine) => machine.id === id) as Blueprint;
}

export function portsOf(id: number, turn: number): Port[] {
  const { inputs, outputs } = blueprint(id);
  const ports: Port[] = [
    ...inputs.map((port) => ({ ...port, role: "input" as const })),
    ...outputs.map((port) => ({ ...port, role: "output" as const })),
  ];
  return ports.map((port) => ({ ...port, side: turned(port.side, turn) }));
}

export function cellsOf(floor: FloorSpec): Cell[] {
  return typeof floor === "string" ? (FLOORS[floor] ?? []) : [...new Set(floor)];
}
