/** What a screen reader finds on a floor: unseen shapes over the cells, each with its name. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { language } from "../../shell/language";
import type { Grid } from "../grid";
import { floorKey } from "../layout";
import type { Cell } from "../types";
import { Outline } from "./Outline";
import { cellWords, type Scene } from "./spoken";
import type { Cursor } from "./useCursor";

function inRows(grid: Grid, cells: Cell[]): Cell[][] {
  const heights = [...new Set(cells.map((cell) => grid.centre(cell).y))].sort((a, b) => a - b);
  return heights.map((y) => cells.filter((cell) => grid.centre(cell).y === y).sort());
}

/** With a cursor, every cell that it can reach, as a grid. Without, those that hold something. */
export function CellNames(props: { scene: Scene; cursor: Cursor | undefined }): JSX.Element {
  const { scene, cursor } = props;
  const { layout, cells, before = [], faults = [], coloring } = scene;
  const { box } = layout;
  // A drag redraws the floor far more often than it changes it.
  const inputs = [
    ...[floorKey(layout.pieces), floorKey(before), cells.join(), cursor?.cells.join()],
    ...[JSON.stringify([faults, coloring?.chained, [...(coloring?.colors ?? [])]]), language.value],
  ];
  return useMemo(() => {
    const taken = new Set(layout.pieces.map(({ at }) => at));
    const rows = inRows(box.grid, cursor?.cells ?? [...taken]);
    const name = (cell: Cell) => (
      <Outline
        key={cell}
        of={cell}
        id={cursor?.idOf(cell)}
        role={cursor ? "gridcell" : "img"}
        aria-label={cursor?.nameOf?.(cell) ?? cellWords(scene, cell)}
      />
    );
    return (
      <g class="cell-names">
        {rows.map((row, index) => (
          // Unnamed, a row would be read out whole on the way to its cell.
          <g key={index} {...(cursor && { role: "row", "aria-label": row[0]?.slice(1) })}>
            {row.map(name)}
          </g>
        ))}
      </g>
    );
  }, inputs);
}
