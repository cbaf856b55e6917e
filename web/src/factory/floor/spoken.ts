/** A floor in words, for those who cannot see it. */
import { t } from "../../shell/language";
import type { Box, Port } from "../box";
import { edgeKey } from "../grid";
import { except, type Layout, type Part, pieceKey } from "../layout";
import type { Cell, Fault, Machine, Piece, Side } from "../types";
import { colorWord, listed, machineName, sentences } from "../words";
import type { Coloring } from "./coloring";

export interface Scene {
  layout: Layout;
  cells: Cell[];
  coloring?: Coloring | undefined;
  /** The floor before this build. */
  before?: Piece[] | undefined;
  faults?: Fault[] | undefined;
  suggested?: Piece[] | undefined;
}

const sideWord = (side: Side): string => t(`drawing-side-${side}`);

function portWords({ role, colors, amount, side }: Port): string {
  const kind = colors.includes("black") ? "end-product" : role;
  return t(`drawing-${kind}`, { color: colorWord(colors), amount, side });
}

/** A piece by itself, with no word of what it meets. */
export function heldWords(box: Box, piece: Piece, name = pieceName): string {
  if (piece.kind === "pipe") return t("say-pipe", { sides: listed(piece.sides.map(sideWord)) });
  if (piece.kind !== "machine") return pieceName(box, piece);
  const ports = box.portsOf(piece.id, piece.turn).map(portWords);
  return sentences([name(box, piece), ...ports]);
}

export function pieceName(box: Box, piece: Piece): string {
  if (piece.kind === "machine") return machineName(box, piece.id);
  if (piece.kind === "supply") return t("drawing-supply", { color: piece.color });
  return t(`piece-${piece.kind}`);
}

/** Such as "Meltdown on d3". */
export const placeWords = (box: Box, piece: Piece): string =>
  t("say-place", { piece: pieceName(box, piece), cells: listed(box.covered(piece)) });

/** The cell that an opening faces, and whether anything meets it there. */
function opening({ layout, cells, coloring }: Scene, part: Part, side: Side): string {
  const cell = layout.grid.neighbour(part.at, side);
  const key = edgeKey({ at: part.at, side });
  const isChained = coloring?.chained.some((edge) => edgeKey(edge) === key);
  const closed = isChained ? "chained" : "joined";
  const open = cells.includes(cell) ? "open" : "walled";
  return t("say-opening", { cell, state: layout.joined(part, side) ? closed : open });
}

function colorOf({ coloring }: Scene, { piece, port }: Part): string | undefined {
  return port ? colorWord(port.colors) : coloring?.colors.get(pieceKey(piece));
}

function machineWords(scene: Scene, machine: Machine): string[] {
  const { layout } = scene;
  return layout
    .partsOf(machine)
    .map((part) => portWords(part.port as Port) + opening(scene, part, part.sides[0] as Side));
}

/** What a piece's openings are, and where they lead. */
export function openingsWords(scene: Scene, piece: Piece): string[] {
  if (piece.kind === "machine") return machineWords(scene, piece);
  const { layout } = scene;
  const [part] = layout.partsOf(piece) as [Part];
  const sides = piece.kind === "supply" ? layout.joinedSides(part) : part.sides;
  const color =
    piece.kind === "supply" || piece.kind === "black" ? undefined : colorOf(scene, part);
  return [
    color ? t(`color-${color}`) : "",
    ...sides.map((side) => sideWord(side) + opening(scene, part, side)),
  ];
}

function pieceWords(scene: Scene, piece: Piece): string[] {
  const { box } = scene.layout;
  const name = box.covered(piece).length > 1 ? placeWords(box, piece) : pieceName(box, piece);
  const isNew = scene.before && except([piece], scene.before).length > 0;
  return [isNew ? t("say-new", { piece: name }) : name, ...openingsWords(scene, piece)];
}

export const faultCells = ({ edge, cells }: Fault): Cell[] => (edge ? [edge.at] : cells);

export function cellWords(scene: Scene, cell: Cell): string {
  const { layout, before = [], faults = [], suggested = [] } = scene;
  const { box } = layout;
  const on = (pieces: Piece[]) => pieces.filter((piece) => box.covered(piece).includes(cell));
  const named = (key: string) => (piece: Piece) => t(key, { piece: pieceName(box, piece) });
  const here = on(layout.pieces);
  const ends = layout.openEndsInto(cell).map(({ part, side }) => {
    const color = colorOf(scene, part);
    return t("say-open-end", { side, color: color ?? "none" });
  });
  // The openings have already said which ends are open.
  const own = faults.filter((each) => each.code !== "open-end" && each.cells.includes(cell));
  return sentences([
    cell,
    here.length > 1 ? t("say-crossing") : "",
    ...(here.length ? here.flatMap((piece) => pieceWords(scene, piece)) : [t("say-empty")]),
    ...ends,
    ...on(suggested).map(named("say-suggested")),
    ...except(on(before), here).map(named("say-was")),
    ...own.map((fault) => t("say-fault", { fault: t(fault.reason, fault.args) })),
  ]);
}
