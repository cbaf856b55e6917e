/** A machine's tile: its emblem, and its ports with dots for inputs and numbers for outputs. */

import type { JSX } from "preact";
import type { Port } from "../box";
import { edgeKey, type Point, plus, translate } from "../grid";
import type { Color, Edge, Machine, Supply } from "../types";
import { useBox } from "../useBox";
import { EMBLEMS } from "./emblems";
import { faceOf, type Spot } from "./face";
import { Shape } from "./Shape";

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
  machine: Machine;
  /** The inputs that machines feed. */
  chained?: Edge[] | undefined;
}

const onto = (spot: Spot): string => `${translate(spot)} scale(${spot.scale})`;

export function MachineArt({ machine, chained = [] }: Props): JSX.Element {
  const box = useBox();
  const { revenue, bonus_supply } = box.blueprint(machine.id);
  const emblem = EMBLEMS[box.id][machine.id];
  const face = faceOf(box, machine);
  const fed = new Set(chained.map(edgeKey));
  const ports = box.portsOf(machine.id, machine.turn).map((port) => {
    // A larger port grows inwards, so that its nozzle still ends at the edge.
    const inset = box.grid.towards(port.side, (1 - face.portScale) * (PORT_REACH + PORT_SIZE));
    const spot = { ...plus(face.cells[port.cell] as Point, inset), scale: face.portScale };
    const key = edgeKey({ at: box.covered(machine)[port.cell] ?? "", side: port.side });
    return { port, key, transform: onto(spot) };
  });
  return (
    <g class="machine">
      <path class="housing" d={face.housing} fill={emblem?.tint} />
      {ports
        .filter(({ key }) => fed.has(key))
        .map(({ port, key, transform }) => (
          <circle
            key={key}
            class="chain-glow"
            r={PORT_SIZE + 5.5}
            transform={`${transform} ${translate(box.grid.towards(port.side, PORT_REACH))}`}
          />
        ))}
      <g class="emblem" transform={`${onto(face.emblem)} translate(-12 -12)`} fill-rule="evenodd">
        {emblem?.light && <path d={emblem.light} fill="#fff" />}
        <path d={emblem?.ink} fill="#232a35" />
      </g>
      <text class="revenue" transform={onto(face.revenue)}>
        ${revenue}
      </text>
      {bonus_supply && <BonusSupply color={bonus_supply} transform={onto(face.bonus)} />}
      {ports.map(({ key, ...rest }) => (
        <PortArt key={key} {...rest} />
      ))}
    </g>
  );
}

/** A plus and a little supply, on a label so that it is not taken for a port. */
function BonusSupply(props: { color: Supply["color"] | "any"; transform: string }): JSX.Element {
  const { color, transform } = props;
  const { colors } = useBox();
  return (
    <g class="bonus-supply is-several" transform={transform}>
      <rect x={-19} y={-11} width={38} height={22} rx={7} />
      <path class="plus" d="M-15 0h9m-4.5-4.5v9" />
      <g transform="translate(7 0) scale(.55)">
        {color === "any" ? (
          <Rosette colors={colors} />
        ) : (
          <Shape color={color} size={14} class="badge" />
        )}
      </g>
    </g>
  );
}

function PortArt({ port, transform }: { port: Port; transform: string }): JSX.Element {
  const { grid } = useBox();
  const [color, ...others] = port.colors as [Color, ...Color[]];
  const look = others.length ? "is-several" : `is-${color}`;
  const nozzle = port.role === "output" ? "M36-11H48L60 0L48 11H36Z" : "M36-9H51V9H36Z";
  return (
    <g class={`port ${look}`} transform={transform}>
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
