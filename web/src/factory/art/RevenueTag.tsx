/** What a machine pays, hung on the rim of its picture where it hides no port. */
import type { JSX } from "preact";
import { distance, lowest, type Point, translate } from "../grid";
import type { Machine } from "../types";
import { useBox } from "../useBox";

const CORNERS = [49, -49].flatMap((y) => [34, -34].map((x) => ({ x, y })));
const UNDER_A_LONG_ONE = { x: 50, y: 46 };

/** For a machine that is not turned. */
export function RevenueTag({ id }: Pick<Machine, "id">): JSX.Element {
  const box = useBox();
  const ports = box.portsOf(id, 0).map(({ side }) => box.grid.towards(side));
  const crowding = (at: Point) => -Math.min(...ports.map((port) => Math.round(distance(port, at))));
  const spots = [...CORNERS, { x: 0, y: 50 }];
  const at = box.reaches(0).length ? UNDER_A_LONG_ONE : (lowest(spots, crowding) as Point);
  return (
    <g class="revenue" transform={translate(at)}>
      <rect x={-28} y={-14} width={56} height={28} rx={9} />
      <text>${box.blueprint(id).revenue}</text>
    </g>
  );
}
