/** A joined supply or reservoir takes its pipe along when it is moved. */
import { hasOutput, isPipe, isReservoir, Layout, type Part } from "../layout";
import type { Cell, Piece, Side } from "../types";
import { type Placed, place } from "./placing";
import type { Site } from "./site";
import { drawPipes } from "./stroke";

/** Move `tank` along `path`. Undefined if no pipe should follow it. */
export function tow(site: Site, pieces: Piece[], tank: Piece, path: Cell[]): Placed | undefined {
  const layout = new Layout(site.box, pieces);
  const [part] = layout.partsAt(tank.at);
  const [next, goal] = [path[1], path.at(-1)];
  if (!part || !next || !goal || tank.kind === "machine") return undefined;
  const joined = layout.joinedSides(part);
  const exit = layout.grid.sideTowards(tank.at, next) as Side;
  if (!joined.length) return undefined;

  if (joined.length === 1 && joined[0] === exit) {
    const retraced = pipesAlong(layout, part, path);
    const shortened = pieces.filter((piece) => !retraced.includes(piece));
    return place(site, shortened, tank, goal, tank);
  }
  const isWantedThere = layout
    .openEndsInto(goal)
    .some((end) => hasOutput(layout.network(end.part)));
  if ((isReservoir(tank) && isWantedThere) || layout.partsAt(goal).length) return undefined;

  const stub: Piece = { kind: "pipe", at: tank.at, sides: [...new Set([...joined, exit])] };
  const moved = place(site, [...pieces, stub], tank, goal, tank);
  const longer = moved && drawPipes(site.box, moved.pieces, path);
  const piece = longer?.find((each) => each.at === goal);
  return longer && piece && { pieces: longer, piece };
}

/** The plain pipes that a path follows from its start. */
function pipesAlong(layout: Layout, start: Part, path: Cell[]): Piece[] {
  const followed: Piece[] = [];
  let part = start;
  for (const cell of path.slice(1)) {
    const side = layout.grid.sideTowards(part.piece.at, cell) as Side;
    const next = part.sides.includes(side) ? layout.joined(part, side) : undefined;
    if (!next || !isPipe(next.piece) || next.sides.length > 2) break;
    followed.push(next.piece);
    part = next;
  }
  return followed;
}
