/** A machine: its body, its emblem, and its ports with dots for inputs and numbers for outputs. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Port } from "../box";
import { edgeKey, PITCH, type Point, plus, translate } from "../grid";
import type { Color, Edge, Machine, Supply } from "../types";
import { useBox } from "../useBox";
import { KITS, type Look, MEASURES, STENCILS, stamp } from "./kit";
import { Shape } from "./Shape";

const EMBLEM_BOX = 24;

interface Props {
  machine: Machine;
  /** The inputs that machines feed. */
  chained?: Edge[] | undefined;
}

export function MachineArt({ machine, chained = [] }: Props): JSX.Element {
  const box = useBox();
  const { id, turn } = machine;
  const fed = new Set(chained.map(edgeKey));
  const ports = box.portsOf(id, turn);
  const links = ports.map(({ role, cell, side }) => {
    const edge = { at: box.covered(machine)[cell] ?? "", side };
    return fed.has(edgeKey(role === "input" ? edge : box.grid.across(edge)));
  });
  // Most edits leave a machine as it was.
  return useMemo(
    () => (
      <g class="machine">
        <Body id={id} turn={turn} />
        {ports.map((port, index) => (
          <PortArt key={index} port={port} turn={turn} isChained={Boolean(links[index])} />
        ))}
      </g>
    ),
    [box, id, turn, links.join()],
  );
}

/** `machine-body` and `machine-emblem` have no transform of their own, so CSS can give them one. */
function Body({ id, turn }: Pick<Machine, "id" | "turn">): JSX.Element {
  const box = useBox();
  const kit = KITS[box.id];
  const look = kit.machines[id] as Look;
  const { bonus_supply } = box.blueprint(id);
  const degrees = (360 * turn) / box.grid.sides.length;
  const [low, high] = [1, -1].map((way) => `translate(0 ${way * MEASURES.lip}) rotate(${degrees})`);
  const body = kit.bodies[look.body];
  const emblem = plus(turned(look.at, degrees), { x: 0, y: -MEASURES.lip });
  return (
    <g class={`is-${look.paint}`}>
      <g class="machine-body">
        {[low, high].map((each) => (
          <path
            key={each}
            class="housing"
            d={body}
            transform={each}
            stroke-width={2 * MEASURES.body_rim}
          />
        ))}
        <path class="base" d={body} transform={low} />
        <path class="lid" d={body} transform={high} />
        {stamp(kit.stencils.trim, high)}
      </g>
      <g
        transform={`${translate(emblem)} scale(${(look.size / EMBLEM_BOX).toFixed(2)}) translate(-12 -12)`}
      >
        <g class="machine-emblem">
          {look.backing && <path class="backing" d={look.backing} />}
          <path d={look.figure} />
        </g>
      </g>
      {bonus_supply && <BonusSupply color={bonus_supply} at={turned(look.bonus, degrees)} />}
    </g>
  );
}

function turned([x = 0, y = 0]: number[] = [], degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** A plus and a little supply, on a label so that it is not taken for a port. */
function BonusSupply({ color, at }: { color: Supply["color"] | "any"; at: Point }): JSX.Element {
  const { colors } = useBox();
  return (
    <g class="bonus-supply" transform={translate(at)}>
      {stamp(STENCILS.bonus)}
      <g transform={`translate(${MEASURES.bonus_shift} 0) scale(${MEASURES.bonus_scale})`}>
        <Badge colors={color === "any" ? colors : [color]} />
      </g>
    </g>
  );
}

function PortArt(props: { port: Port; turn: number; isChained: boolean }): JSX.Element {
  const { port, turn, isChained } = props;
  const box = useBox();
  const { grid } = box;
  const scale = KITS[box.id].port_scale;
  const look = port.colors.length > 1 ? "several" : port.colors[0];
  const reach = box.reaches(turn)[port.cell - 1];
  const inCell = grid.towards(port.side, PITCH / 2 - MEASURES.port_inset * scale);
  const at = reach ? plus(grid.towards(reach, PITCH), inCell) : inCell;
  // An arrow would hide the dots of an input that it touches.
  const nozzle = port.role === "output" && !isChained ? STENCILS.arrow : STENCILS.collar;
  return (
    <g class={`port is-${look}`} transform={`${translate(at)} scale(${scale})`}>
      {port.role === "input" && isChained && stamp(STENCILS.chain)}
      {stamp(nozzle, `rotate(${grid.degrees(port.side)})`)}
      <Badge colors={port.colors} />
      {stamp(STENCILS[look === "black" ? "end-product" : `${port.role}-${port.amount}`])}
    </g>
  );
}

/** A port that takes any of several colours wears a little shape of each. */
function Badge({ colors }: { colors: Color[] }): JSX.Element {
  if (colors.length === 1)
    return <Shape color={colors[0] as Color} size={MEASURES.badge} class="badge" />;
  return (
    <>
      {[...colors].sort().map((color, index) => (
        <g
          key={color}
          transform={translate(turned([MEASURES.petal_reach], (360 * index) / colors.length - 135))}
        >
          <Shape color={color} size={MEASURES.petal} class="badge" />
        </g>
      ))}
      {stamp(STENCILS.hub)}
    </>
  );
}
