/** A machine's tile: its emblem, and its ports with dots for inputs and numbers for outputs. */

import type { JSX } from "preact";
import type { Port } from "../box";
import { lowest, translate } from "../grid";
import type { Color, Side } from "../types";
import { useBox } from "../useBox";
import { EMBLEMS } from "./emblems";
import { FUN_EMBLEMS } from "./funEmblems";
import { Shape } from "./Shape";

const EMBLEMS_OF = { "factory-funner": EMBLEMS, "factory-fun": FUN_EMBLEMS };
const PORT_SIZE = 13.5;
const PORT_REACH = 36;
const DOTS: Record<number, [number, number][]> = {
  1: [[0, 0]],
  2: [
    [-4.6, 0],
    [4.6, 0],
  ],
  3: [
    [0, -4.8],
    [-4.6, 3.2],
    [4.6, 3.2],
  ],
};

interface Props {
  id: number;
  turn: number;
  /** The sides of the inputs that machines feed. */
  chained?: Side[];
}

export function MachineArt({ id, turn, chained = [] }: Props): JSX.Element {
  const box = useBox();
  const { grid } = box;
  const emblem = EMBLEMS_OF[box.id][id];
  const ports = box.portsOf(id, turn);
  const blank = grid.sides.filter((side) => ports.every((port) => port.side !== side));
  const revenueSide =
    lowest(blank, (side) => grid.towards(side).x - 2 * grid.towards(side).y) ?? "E";
  return (
    <g class="machine">
      <polygon class="housing" points={grid.outline(46, box.reaches(turn))} fill={emblem?.tint} />
      {chained.map((side) => (
        <circle
          key={side}
          class="chain-glow"
          r={PORT_SIZE + 5.5}
          transform={translate(grid.towards(side, PORT_REACH))}
        />
      ))}
      <g transform="scale(1.75) translate(-12 -12)" fill-rule="evenodd">
        {emblem?.light && <path d={emblem.light} fill="#fff" />}
        <path d={emblem?.ink} fill="#232a35" />
      </g>
      <text class="revenue" transform={translate(grid.towards(revenueSide, 33))}>
        ${box.blueprint(id).revenue}
      </text>
      {ports.map((port) => (
        <PortArt key={port.side} port={port} />
      ))}
    </g>
  );
}

function PortArt({ port }: { port: Port }): JSX.Element {
  const { grid } = useBox();
  const [color, ...others] = port.colors as [Color, ...Color[]];
  const look = others.length ? "is-several" : `is-${color}`;
  const nozzle = port.role === "output" ? "M36-11H48L60 0L48 11H36Z" : "M36-9H51V9H36Z";
  return (
    <g class={`port ${look}`}>
      <path class="nozzle" d={nozzle} transform={`rotate(${grid.degrees(port.side)})`} />
      <g transform={translate(grid.towards(port.side, PORT_REACH))}>
        {others.length ? (
          <Rosette colors={port.colors} />
        ) : (
          <Shape color={color} size={PORT_SIZE} class="badge" />
        )}
        {port.role === "input" ? (
          DOTS[port.amount]?.map(([x, y]) => <circle key={x} class="dot" cx={x} cy={y} r={3.5} />)
        ) : (
          <text class="amount">{color === "black" ? "★" : port.amount}</text>
        )}
      </g>
    </g>
  );
}

/** A port that takes any of several colours wears a little shape of each. */
function Rosette({ colors }: { colors: Color[] }): JSX.Element {
  return (
    <>
      {colors.map((color, index) => {
        const angle = Math.PI * ((2 * index) / colors.length - 0.75);
        return (
          <g
            key={color}
            transform={translate({ x: 10 * Math.cos(angle), y: 10 * Math.sin(angle) })}
          >
            <Shape color={color} size={8.5} class="badge" />
          </g>
        );
      })}
      <circle class="badge" r={9.5} />
    </>
  );
}
