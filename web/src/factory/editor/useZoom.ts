/** The editor's magnifier, for floors whose cells are smaller than a fingertip on a phone. */
import { useEffect, useState } from "preact/hooks";
import { WHOLE } from "../floor/zoom";
import type { Cell } from "../types";
import { followPinch } from "./pinch";
import type { Workbench } from "./workbench";

const MOST_CELLS_UNAIDED = 60;
const BUTTON_SCALE = 1.6;

/** `cursor` is the keyboard's cell, which is kept in view. */
export function useZoom(bench: Workbench, cursor: Cell | undefined) {
  const [view, setView] = useState(WHOLE);
  const { box, site } = bench;
  const isIn = view.scale > 1;
  useEffect(() => {
    if (cursor && isIn) setView({ ...view, ...box.grid.centre(cursor) });
  }, [cursor]);

  /** Closes in on what is being worked on. */
  function toggle(): void {
    const piece = bench.selected ?? bench.machine;
    const central = site.floor[Math.floor(site.floor.length / 2)] as Cell;
    const middle = piece.at ? box.middle(piece) : box.grid.centre(central);
    setView(isIn ? WHOLE : { ...middle, scale: BUTTON_SCALE });
  }

  return {
    view,
    button: isIn || site.floor.length > MOST_CELLS_UNAIDED ? { isIn, toggle } : undefined,
    onTouch: (event: TouchEvent, svg: SVGSVGElement) =>
      followPinch(event, svg, view.scale, setView),
  };
}
