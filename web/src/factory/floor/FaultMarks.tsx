/** Marks each fault where it is, with its letter in the list. Numbers would look like outputs. */

import type { JSX } from "preact";
import { KITS } from "../art/kit";
import { lowest, translate } from "../grid";
import { Layout } from "../layout";
import type { Fault, Piece } from "../types";
import { useBox } from "../useBox";
import { Outline } from "./Outline";

/** The faults worth a player's attention: not those that an open end already explains. */
export const rootFaults = (faults: Fault[]): Fault[] => faults.filter((fault) => !fault.follows);

interface Props {
  faults: Fault[];
  pieces: Piece[];
}

export function FaultMarks({ faults, pieces }: Props): JSX.Element {
  const box = useBox();
  const { grid } = box;
  const layout = new Layout(box, pieces);
  const pinsAt = new Map<string, number>();
  return (
    <g class="fault-marks">
      {faults.map((fault, index) => {
        // The price tags already show what `funds` is about.
        const named = fault.edge || fault.code === "funds" ? [] : fault.cells;
        const cells = [...new Set(named.map((cell) => layout.solidAt(cell)?.at ?? cell))];
        const pinned = lowest(cells, (cell) => pinsAt.get(cell) ?? 0);
        return (
          <g key={`${fault.reason} ${index}`} data-fault={fault.code}>
            {fault.edge && (
              <Pin index={index} transform={translate(grid.edgePoint(fault.edge, 78))} />
            )}
            {cells.map((cell) => {
              const earlier = pinsAt.get(cell) ?? 0;
              if (cell === pinned) pinsAt.set(cell, earlier + 1);
              return (
                <g key={cell}>
                  <Outline class="fault-ring" of={layout.solidAt(cell) ?? cell} />
                  {cell === pinned && (
                    <Pin
                      index={index}
                      transform={`${translate(grid.centre(cell))} translate(${earlier * 44} -50)`}
                    />
                  )}
                </g>
              );
            })}
          </g>
        );
      })}
    </g>
  );
}

function Pin({ index, transform }: { index: number; transform: string }): JSX.Element {
  // As large as the game's ports, since a larger floor is drawn smaller.
  const scale = KITS[useBox().id].port_scale;
  return (
    <g class="pin" transform={`${transform} scale(${scale})`}>
      <rect x={-19} y={-19} width={38} height={38} rx={9} />
      <text>{String.fromCharCode(65 + (index % 26))}</text>
    </g>
  );
}
