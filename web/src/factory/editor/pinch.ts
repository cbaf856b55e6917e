/** Two fingers magnify the floor and slide it about, which leaves one finger free to draw. */
import { allowedScale, type Zoom } from "../floor/zoom";
import { distance } from "../grid";
import { floorPoint } from "./pointer";

function span(touches: TouchList) {
  const [a, b] = [...touches].map(({ clientX: x, clientY: y }) => ({ x, y }));
  return a && b && { clientX: (a.x + b.x) / 2, clientY: (a.y + b.y) / 2, length: distance(a, b) };
}

export function followPinch(
  start: TouchEvent,
  svg: SVGSVGElement,
  startScale: number,
  onZoom: (zoom: Zoom) => void,
): void {
  const first = span(start.touches);
  if (!first || ![...start.touches].every(({ target }) => svg.contains(target as Node))) return;
  const pinched = floorPoint(svg, first);
  const startPixelsPerUnit = svg.getScreenCTM()?.a ?? 1;
  const { left, top, width, height } = svg.getBoundingClientRect();
  const listening = new AbortController();
  const { signal } = listening;

  function onMove({ touches }: TouchEvent): void {
    const now = span(touches);
    if (!now || !first) return;
    const scale = allowedScale((startScale * now.length) / (first.length || 1));
    const pixelsPerUnit = (startPixelsPerUnit * scale) / startScale;
    // The point that was pinched stays between the fingers.
    onZoom({
      scale,
      x: pinched.x - (now.clientX - left - width / 2) / pixelsPerUnit,
      y: pinched.y - (now.clientY - top - height / 2) / pixelsPerUnit,
    });
  }

  addEventListener("touchmove", onMove, { signal });
  for (const end of ["touchend", "touchcancel"]) {
    addEventListener(end, () => listening.abort(), { signal });
  }
}
