/** Draws a floor and its pieces. It is given everything, and decides nothing. */

import type { ComponentChildren, JSX, Ref, SVGAttributes } from "preact";
import { useMemo } from "preact/hooks";
import { prefersStillness } from "../../shell/motion";
import { PieceArt } from "../art/PieceArt";
import { MovingProduct } from "../art/PipeArt";
import type { Grid } from "../grid";
import { translate } from "../grid";
import { except, isPipe, Layout, pieceKey } from "../layout";
import type { Cell, Color, Edge, FloorSpec, Paint, Piece } from "../types";
import { useBox } from "../useBox";
import { machineName } from "../words";
import { inflows } from "./flow";
import { Outline, SLAB } from "./Outline";
import { pillars } from "./pillars";
import type { Cursor } from "./useCursor";

const MARGIN = { x: 58, y: 68 };

/** Colours by piece, so that they still fit after an edit that the server has not seen yet. */
export interface Coloring {
  colors: Map<string, Color>;
  chained: Edge[];
}

export function coloring(pieces: Piece[], paint: Paint): Coloring {
  const painted = pieces.flatMap((piece, index): [string, Color][] => {
    const color = paint.colors[index];
    return color ? [[pieceKey(piece), color]] : [];
  });
  return { colors: new Map(painted), chained: paint.chained };
}

interface Props
  extends Pick<SVGAttributes<SVGSVGElement>, "onPointerDown" | "onContextMenu" | "onClick"> {
  floor: FloorSpec;
  pieces: Piece[];
  coloring: Coloring | undefined;
  label: string;
  /** The floor before this build. With it, new and removed pieces are marked. */
  before?: Piece[] | undefined;
  selected?: Cell | undefined;
  isRunning?: boolean;
  /** Cells to keep in view, besides the floor's own. */
  frame?: Cell[];
  /** Lets the keyboard move about the floor. */
  cursor?: Cursor;
  svgRef?: Ref<SVGSVGElement>;
  children?: ComponentChildren;
}

export function Floor(props: Props): JSX.Element {
  const box = useBox();
  const { grid } = box;
  const { pieces, before = pieces, coloring, frame = [], cursor } = props;
  const cells = box.cellsOf(props.floor);
  const ground = useMemo(() => <Ground cells={cells} />, [box, cells.join()]);
  const layout = new Layout(box, pieces);
  const added = except(pieces, before);
  const removed = except(before, pieces).filter((piece) => !layout.solidAt(piece.at));
  const inflow = props.isRunning && !prefersStillness() ? inflows(layout) : undefined;

  // Junctions lie under the pipes that cross them, and machines over everything.
  const pipes = pieces.filter(isPipe).sort((a, b) => b.sides.length - a.sides.length);
  const solids = except(pieces, pipes).sort(
    (a, b) => +(a.kind === "machine") - +(b.kind === "machine"),
  );
  const colorOf = (piece: Piece) => coloring?.colors.get(pieceKey(piece));
  const isCrossed = (piece: Piece) => pipes.some((pipe) => pipe !== piece && pipe.at === piece.at);

  function draw(piece: Piece): JSX.Element {
    return (
      <g
        key={pieceKey(piece)}
        transform={translate(grid.centre(piece.at))}
        data-piece={pieceKey(piece)}
      >
        {piece.kind === "machine" && <title>{machineName(box, piece.id)}</title>}
        <PieceArt
          piece={piece}
          color={colorOf(piece)}
          sides={sidesToShow(piece)}
          isCrossed={isCrossed(piece)}
          isRunning={inflow?.has(piece)}
        />
      </g>
    );
  }

  function sidesToShow(piece: Piece) {
    if (piece.kind === "supply")
      return layout.partsAt(piece.at).flatMap((p) => layout.joinedSides(p));
    return coloring?.chained.filter((edge) => edge.at === piece.at).map((edge) => edge.side);
  }

  return (
    <svg
      class={`floor${inflow ? " is-running" : ""}`}
      viewBox={viewBox(grid, [...cells, ...frame, ...before.map((piece) => piece.at)])}
      role={cursor ? "application" : "img"}
      aria-label={props.label}
      {...cursor?.controls}
      ref={props.svgRef}
      onPointerDown={props.onPointerDown}
      onContextMenu={props.onContextMenu}
      onClick={props.onClick}
      onKeyDown={cursor?.onKeyDown}
    >
      {ground}
      {[...new Set(added.map((piece) => piece.at))].map((cell) => (
        <Outline key={cell} class="tile is-new" of={cell} data-new={cell} />
      ))}
      {props.selected && (
        <Outline
          class="selection"
          of={layout.solidAt(props.selected) ?? props.selected}
          reach={SLAB}
        />
      )}
      {removed.map((piece) => (
        <g
          key={`gone ${pieceKey(piece)}`}
          class="removed"
          transform={translate(grid.centre(piece.at))}
        >
          <PieceArt piece={piece} />
        </g>
      ))}
      {pipes.map(draw)}
      {pipes.map((pipe) => {
        const [color, side] = [colorOf(pipe), inflow?.get(pipe)];
        return (
          color &&
          side && (
            <g key={`product ${pieceKey(pipe)}`} transform={translate(grid.centre(pipe.at))}>
              <MovingProduct
                sides={pipe.sides}
                isCrossed={isCrossed(pipe)}
                color={color}
                inflow={side}
              />
            </g>
          )
        );
      })}
      {solids.map(draw)}
      <PriceTags pieces={added} />
      {props.children}
      {cursor?.at && <Outline class="cursor" of={cursor.at} reach={SLAB} />}
    </svg>
  );
}

function Ground({ cells }: { cells: Cell[] }): JSX.Element {
  const { grid } = useBox();
  const gaps = pillars(grid, cells);
  return (
    <g>
      {[...cells, ...gaps].map((cell) => (
        <Outline key={`slab ${cell}`} class="slab" of={cell} reach={SLAB} />
      ))}
      {cells.map((cell) => (
        <Outline key={cell} class="tile" of={cell} data-cell={cell} />
      ))}
      {gaps.map((cell) => (
        <g key={cell} class="pillar" transform={translate(grid.centre(cell))}>
          <circle r={33} />
          <path d="M-14-17H14M0-17V17M-14 17H14" />
        </g>
      ))}
    </g>
  );
}

function PriceTags({ pieces }: { pieces: Piece[] }): JSX.Element {
  const { grid } = useBox();
  const bought = pieces.filter((piece) => piece.kind !== "machine").map((piece) => piece.at);
  return (
    <>
      {[...new Set(bought)].map((cell) => (
        <g key={cell} class="price" transform={`${translate(grid.centre(cell))} translate(0 40)`}>
          <rect x={-15} y={-10} width={30} height={20} rx={10} />
          <text>−{bought.filter((each) => each === cell).length}</text>
        </g>
      ))}
    </>
  );
}

function viewBox(grid: Grid, cells: Cell[]): string {
  const [xs, ys] = [
    cells.map((cell) => grid.centre(cell).x),
    cells.map((cell) => grid.centre(cell).y),
  ];
  const [left, top] = [Math.min(...xs) - MARGIN.x, Math.min(...ys) - MARGIN.y];
  const [right, bottom] = [Math.max(...xs) + MARGIN.x, Math.max(...ys) + MARGIN.y];
  return [left, top, right - left, bottom - top].map(Math.round).join(" ");
}
