/** Marks each fault where it is, with the number that it has in the list. */
import type { JSX } from "preact";
import { centre, edgePoint, translate } from "../grid";
import type { Fault } from "../types";
import { TILE } from "./Floor";

/** The faults worth a player's attention: not those that an open end already explains. */
export const rootFaults = (faults: Fault[]): Fault[] => faults.filter((fault) => !fault.follows);

export function FaultMarks({ faults }: { faults: Fault[] }): JSX.Element {
  const pinsAt = new Map<string, number>();
  return (
    <g class="fault-marks">
      {faults.map((fault, index) => {
        // The price tags already show what `funds` is about.
        const cells = fault.edge || fault.code === "funds" ? [] : fault.cells;
        return (
          <g key={`${fault.reason} ${index}`} data-fault={fault.code}>
            {fault.edge && (
              <Pin number={index + 1} transform={translate(edgePoint(fault.edge, 63))} />
            )}
            {cells.map((cell) => {
              const earlier = pinsAt.get(cell) ?? 0;
              pinsAt.set(cell, earlier + 1);
              return (
                <g key={cell} transform={translate(centre(cell))}>
                  <polygon class="fault-ring" points={TILE} />
                  <Pin number={index + 1} transform={`translate(${earlier * 22} -46)`} />
                </g>
              );
            })}
          </g>
        );
      })}
    </g>
  );
}

function Pin({ number, transform }: { number: number; transform: string }): JSX.Element {
  return (
    <g class="pin" transform={transform}>
      <circle r={12} />
      <text>{number}</text>
    </g>
  );
}
