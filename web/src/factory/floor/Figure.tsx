/** A small floor for the rules, coloured and judged by the real checker. */
import type { JSX } from "preact";
import { useVerdict } from "../editor/useVerdict";
import type { FloorSpec, Machine, Piece } from "../types";
import { coloring } from "./coloring";
import { rootFaults } from "./FaultMarks";
import { Floor } from "./Floor";

export interface Exhibit {
  floor: FloorSpec;
  pieces: Piece[];
}

export function Figure({ floor, pieces, label }: Exhibit & { label: string }): JSX.Element {
  const machine = pieces.find((piece) => piece.kind === "machine") as Machine;
  const before = pieces.filter((piece) => piece !== machine);
  const position = { format: 1, floor, money: 0, pieces: before, machine: machine.id };
  const { judged } = useVerdict(position, pieces);
  const faults = rootFaults(judged?.verdict.faults ?? []);
  return (
    <Floor
      floor={floor}
      pieces={pieces}
      coloring={judged && coloring(judged.pieces, judged.verdict.paint)}
      label={label}
      isRunning={!faults.length}
      faults={faults}
    />
  );
}
