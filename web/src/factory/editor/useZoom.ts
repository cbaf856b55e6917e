/** The editor's magnifier, for cells that are too small to touch or to see. */
import { useEffect, useState } from "preact/hooks";
import { WHOLE } from "../floor/zoom";
import type { Cell } from "../types";
import { followPinch } from "./pinch";
import type { Workbench } from "./workbench";

const BUTTON_SCALE = 1.8;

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
    const middle = piece.at && !cursor ? box.middle(piece) : box.grid.centre(cursor ?? central);
    setView(isIn ? WHOLE : { ...middle, scale: BUTTON_SCALE });
  }

  function slide(event: WheelEvent, svg: SVGSVGElement): void {
    if (!isIn || event.ctrlKey) return;
    event.preventDefault();
    const { x, y, width, height } = svg.viewBox.baseVal;
    setView({ ...view, x: x + width / 2 + event.deltaX, y: y + height / 2 + event.deltaY });
  }

  return {
    view,
    button: { isIn, toggle },
    onWheel: slide,
    onTouch: (event: TouchEvent, svg: SVGSVGElement) =>
      followPinch(event, svg, view.scale, setView),
  };
}
