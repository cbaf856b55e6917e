/** The product on its way: out of supplies, along pipes, and into reservoirs. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Motion } from "../art/Motion";
import { MovingProduct } from "../art/PipeArt";
import { Shape } from "../art/Shape";
import type { Coloring } from "../floor/coloring";
import type { Flow } from "../floor/flow";
import { translate } from "../grid";
import { type Layout, pieceKey } from "../layout";
import type { Color, Side } from "../types";
import { useBox } from "../useBox";

const DROP_SIZE = 5.5;
/** Nearer a tank's middle, a drop would hide the sign of its colour. */
const RIM = 26;

export function Flowing(props: { layout: Layout; flow: Flow; coloring: Coloring }): JSX.Element {
  const { layout, flow, coloring } = props;
  return (
    <g class="flowing">
      {layout.parts.map((part) => {
        const key = pieceKey(part.piece);
        const color = coloring.colors.get(key);
        if (!color || !flow.filled.has(key)) return null;
        const isPipe = part.piece.kind === "pipe";
        return (
          <g key={key} transform={translate(layout.grid.centre(part.at))} data-flowing={key}>
            <Stream
              color={color}
              sides={isPipe ? part.sides : layout.joinedSides(part)}
              inflow={flow.inflows.get(key)}
              isPipe={isPipe}
              isCrossed={layout.partsAt(part.at).length > 1}
            />
          </g>
        );
      })}
    </g>
  );
}

interface StreamProps {
  color: Color;
  sides: Side[];
  /** A supply has none. */
  inflow: Side | undefined;
  isPipe: boolean;
  isCrossed: boolean;
}

function Stream(props: StreamProps): JSX.Element[] | JSX.Element {
  const { grid } = useBox();
  const { color, sides, inflow, isPipe, isCrossed } = props;
  return useMemo(() => {
    if (isPipe && inflow) return <MovingProduct {...{ color, sides, inflow, isCrossed }} />;
    return sides.map((side) => {
      const ends = [grid.towards(side, RIM), grid.towards(side)].map(({ x, y }) => `${x} ${y}`);
      return (
        <g key={side}>
          <Shape color={color} size={DROP_SIZE} class="product drop" />
          <Motion path={`M${(inflow ? ends.toReversed() : ends).join("L")}`} dur="0.8s" />
        </g>
      );
    });
  }, [JSON.stringify(props)]);
}
