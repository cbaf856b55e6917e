/** Turns a drawn path into pipes: junctions within its network, and crossings over others. */
import type { Box } from "../box";
import { distance, lowest, type Point } from "../grid";
import { hasOutput, isPipe, isReservoir, Layout, type Part, sharedColors } from "../layout";
import type { Cell, Piece, Side } from "../types";

/** What one end of a stroke holds on to. */
interface Grip {
  part?: Part;
  /** Set when the part is in a neighbouring cell: the side on which its open end comes in. */
  openEnd?: Side;
}

export function drawPipes(
  box: Box,
  pieces: Piece[],
  drawn: Cell[],
  from?: Point,
  to?: Point,
): Piece[] {
  const before = new Layout(box, pieces);
  const path = pastReservoir(before, pastReservoir(before, drawn).toReversed()).toReversed();
  const [first, second, beforeLast, last] = [path[0], path[1], path.at(-2), path.at(-1)];
  if (!first || !second || !beforeLast || !last) return pieces;
  const [firstSide, lastSide] = [side(before, first, second), side(before, last, beforeLast)];

  const layout = new Layout(box, withoutOverdrawn(before, path));
  const start = grip(layout, first, firstSide, from ?? layout.grid.centre(first), []);
  const network = start.part ? layout.network(start.part) : [];
  const end = grip(layout, last, lastSide, to ?? layout.grid.centre(last), network);

  const sheet = new Sheet(layout);
  sheet.finish(first, firstSide, start);
  path.slice(1, -1).forEach((cell, index) => {
    if (layout.solidAt(cell)) return;
    const sides = [
      side(layout, cell, path[index] as Cell),
      side(layout, cell, path[index + 2] as Cell),
    ];
    sheet.lay(cell, sides, network);
  });
  sheet.finish(last, lastSide, end);
  return sheet.pieces;
}

const side = ({ grid }: Layout, from: Cell, to: Cell): Side => grid.sideTowards(from, to) as Side;

/** From an input to a reservoir in use means "feed me what goes in there", so the path goes on. */
function pastReservoir(layout: Layout, path: Cell[]): Cell[] {
  const [first, second, last] = [path[0], path[1], path.at(-1)];
  if (!first || !second || !last || !isReservoir(layout.solidAt(last))) return path;
  const [end] = layout.partsAt(last) as [Part];
  const feeder = layout.joined(end, end.sides[0] as Side)?.at;
  const isFromInput =
    layout.partAt({ at: first, side: side(layout, first, second) })?.port?.role === "input";
  return isFromInput && feeder && !path.includes(feeder) ? [...path, feeder] : path;
}

/** A reservoir under the stroke gives way. So does a supply, unless the stroke can use it. */
function withoutOverdrawn(layout: Layout, path: Cell[]): Piece[] {
  const ends = [path, path.toReversed()].flatMap(([cell, next]) => {
    const part = cell && next && layout.partAt({ at: cell, side: side(layout, cell, next) });
    return part ? layout.network(part) : [];
  });
  const inner = path.slice(1, -1);
  return layout.pieces.filter((piece) => {
    if (isPipe(piece) || !inner.includes(piece.at)) return true;
    return piece.kind === "supply" && !hasOutput(ends) && sharedColors(ends).includes(piece.color);
  });
}

function grip(layout: Layout, cell: Cell, side: Side, pointer: Point, partner: Part[]): Grip {
  const holder = layout.partAt({ at: cell, side });
  if (holder) return { part: holder };
  if (layout.solidAt(cell)) return { part: layout.partsAt(cell)[0] };

  const reach = (sides: Side[], length: number) =>
    Math.min(
      ...sides.map((each) =>
        distance(layout.grid.edgePoint({ at: cell, side: each }, length), pointer),
      ),
    );
  const pipes = layout.partsAt(cell).map((part) => ({ part, away: reach(part.sides, 25) }));
  const openEnds = layout
    .openEndsInto(cell)
    .filter((end) => end.side !== side)
    .map((end) => ({ part: end.part, openEnd: end.side, away: reach([end.side], 25) - 10 }));
  const fitting = [...pipes, ...openEnds].filter(
    ({ part }) => !partner.length || sharedColors([...partner, ...layout.network(part)]).length,
  );
  return lowest(fitting, ({ away }) => away) ?? {};
}

/** The floor being drawn on. `layout` stays as it was before the stroke. */
class Sheet {
  pieces: Piece[];

  constructor(private readonly layout: Layout) {
    this.pieces = layout.pieces;
  }

  finish(cell: Cell, side: Side, { part, openEnd }: Grip): void {
    const solid = this.layout.solidAt(cell);
    if (isReservoir(solid)) {
      this.pieces = this.pieces.map((each) => (each === solid ? { ...solid, inlet: side } : each));
    } else if (openEnd) {
      this.lay(cell, [side, openEnd], []);
    } else if (part && !solid && !part.sides.includes(side)) {
      this.lay(cell, [side], [part]);
    }
  }

  /** Lay one pipe. It absorbs the pipes there that share a side with it, or are in `network`. */
  lay(cell: Cell, sides: Side[], network: Part[]): void {
    const absorbed = this.layout
      .partsAt(cell)
      .filter((part) => network.includes(part) || part.sides.some((each) => sides.includes(each)));
    const wanted = (theirs: Side[]) =>
      this.layout.grid.sides.filter((each) => sides.includes(each) || theirs.includes(each));
    // An arm that led nowhere is bent to the stroke, not left dangling beside it.
    const tidy = wanted(absorbed.flatMap((part) => this.layout.joinedSides(part)));
    const all = tidy.length > 1 ? tidy : wanted(absorbed.flatMap((part) => part.sides));
    const kept = this.pieces.filter((piece) => absorbed.every((part) => part.piece !== piece));
    this.pieces = [...kept, { kind: "pipe", at: cell, sides: all }];
  }
}
