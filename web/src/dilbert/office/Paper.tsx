/** The part of the floor plan that never changes: floors, furniture, walls and doors. */
import type { JSX } from "preact";
import { placed } from "../art/drawing";
import { furnish, suiteName, UNIT } from "../art/furnishing";
import { CUBICLE, PLANT } from "../art/furniture";
import { Shapes } from "../art/Shapes";
import type { Book } from "../book";
import "./paper.css";

const FIXED: Record<string, string> = { ".": "hallway", "#": "wall", "=": "partition" };

export function Paper({ book }: { book: Book }): JSX.Element {
  const { plan, pack } = book;
  const { walls, doors } = plan.outlines();
  const roomAt = (mark: string) => pack.rooms.find(({ letter }) => letter === mark);
  const floor = (mark: string): string => {
    const room = roomAt(mark);
    if (!room) return `cell-${FIXED[mark]}`;
    return `cell-${room.signature ? "signing" : (room.kind ?? "office")} floor-${suiteName(room)}`;
  };
  const oddments = plan.cells.flatMap(({ x, y, mark }) => {
    if (mark === "=") return [placed(x, y, UNIT, CUBICLE)];
    const room = roomAt(mark);
    if (!room || (x + y) % 2) return [];
    // A room that is no rectangle has plants in its alcoves.
    const main = plan.box(room.id);
    const isAlcove = x < main.x || x >= main.x + main.width || y >= main.y + main.height;
    return isAlcove ? [placed(x + 0.25, y + 0.15, 0.7 * UNIT, PLANT)] : [];
  });
  const furniture = pack.rooms.flatMap((room) => furnish(room, plan.box(room.id)));
  return (
    <svg class="paper" fill="none" viewBox={`0 0 ${plan.width} ${plan.height}`} aria-hidden="true">
      {plan.cells.map(({ x, y, mark, space }) => (
        <rect key={space} class={floor(mark)} x={x} y={y} width={1} height={1} />
      ))}
      <g opacity={0.75}>
        <Shapes drawing={[...furniture, ...oddments]} ink="#6f6a6b" pen={0.8} />
      </g>
      <path class="doors" d={doors} />
      <path class="walls" d={walls} />
      <rect class="dimmer" width={plan.width} height={plan.height} />
    </svg>
  );
}
