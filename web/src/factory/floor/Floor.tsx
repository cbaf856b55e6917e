/** Draws a floor and its pieces. It is given everything, and decides nothing. */

import type { ComponentChildren, JSX, Ref, SVGAttributes } from "preact";
import { useMemo } from "preact/hooks";
import { prefersStillness } from "../../shell/motion";
import { PieceArt } from "../art/PieceArt";
import { MovingProduct } from "../art/PipeArt";
import { translate } from "../grid";
import { except, isPipe, Layout, pieceKey } from "../layout";
import type { Cell, Fault, FloorSpec, Piece } from "../types";
import { useBox } from "../useBox";
import { machineName } from "../words";
import { CellNames } from "./CellNames";
import { Ghosts, PriceTags } from "./Changes";
import type { Coloring } from "./coloring";
import { FaultMarks } from "./FaultMarks";
import { inflows } from "./flow";
import { Ground } from "./Ground";
import { Outline, SLAB } from "./Outline";
import type { Cursor } from "./useCursor";
import { boundsOf, viewBox, WHOLE, type Zoom } from "./zoom";

interface Props
  extends Pick<SVGAttributes<SVGSVGElement>, "onPointerDown" | "onContextMenu" | "onClick"> {
  floor: FloorSpec;
  pieces: Piece[];
  coloring: Coloring | undefined;
  /** Empty for a mere decoration. */
  label: string;
  /** Told with the cells that they are about. */
  faults?: Fault[] | undefined;
  suggested?: Piece[];
  /** The floor before this build. With it, new and removed pieces are marked. */
  before?: Piece[] | undefined;
  selected?: Cell | undefined;
  isRunning?: boolean;
  /** Cells to keep in view, besides the floor's own. */
  frame?: Cell[];
  zoom?: Zoom;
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
  const bounds = boundsOf(grid, [
    ...cells,
    ...frame,
    ...before.flatMap((piece) => box.covered(piece)),
  ]);
  const added = except(pieces, before);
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
          sides={layout.partsOf(piece).flatMap((part) => layout.joinedSides(part))}
          chained={coloring?.chained}
          isCrossed={isCrossed(piece)}
          isRunning={inflow?.has(piece)}
        />
      </g>
    );
  }

  return (
    <svg
      class={`floor${inflow ? " is-running" : ""}`}
      viewBox={viewBox(bounds, props.zoom ?? WHOLE)}
      role={cursor ? "grid" : pieces.length ? "group" : "img"}
      aria-hidden={!props.label || undefined}
      aria-label={props.label}
      {...cursor?.controls}
      ref={props.svgRef}
      onPointerDown={props.onPointerDown}
      onContextMenu={props.onContextMenu}
      onClick={props.onClick}
      onKeyDown={cursor?.onKeyDown}
    >
      {props.label && <CellNames scene={{ ...props, layout, cells }} cursor={cursor} />}
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group takes no focus */}
      <g aria-hidden="true">
        {ground}
        {[...new Set(added.flatMap((piece) => box.covered(piece)))].map((cell) => (
          <Outline key={cell} class="tile is-new" of={cell} data-new={cell} />
        ))}
        {props.selected && (
          <Outline
            class="selection"
            of={layout.solidAt(props.selected) ?? props.selected}
            reach={SLAB}
          />
        )}
        <Ghosts before={before} after={layout} />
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
        <PriceTags before={before} after={layout} />
        {props.suggested?.map((piece) => (
          <g
            key={piece.at}
            class="suggested"
            data-suggested={piece.at}
            transform={`${translate(grid.centre(piece.at))} scale(.8)`}
          >
            <PieceArt piece={piece} />
          </g>
        ))}
        {props.faults && <FaultMarks faults={props.faults} pieces={pieces} />}
        {props.children}
        {cursor?.at && (
          <g class="cursor" data-focus-ring={cursor.at}>
            <Outline class="halo" of={cursor.at} reach={SLAB} />
            <Outline of={cursor.at} reach={SLAB} />
          </g>
        )}
      </g>
    </svg>
  );
}
