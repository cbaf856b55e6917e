/** Follows one mouse button, pen or finger from press to release, in the floor's own units. */
import type { Point } from "../grid";
import type { Gesture } from "./gestures";

const TAP_SLACK_PIXELS = 8;
const HOLD_MS = 500;

let busy = false;

export function floorPoint(
  svg: SVGSVGElement,
  event: Pick<MouseEvent, "clientX" | "clientY">,
): Point {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
}

export function follow(
  press: PointerEvent,
  svg: SVGSVGElement,
  gesture: Gesture,
  onCancel: () => void,
): void {
  if (busy || press.button !== 0) return;
  busy = true;
  let dragging = false;
  const listening = new AbortController();
  const holding = setTimeout(() => gesture.hold && end(gesture.hold), HOLD_MS);

  function end(outcome: () => void): void {
    clearTimeout(holding);
    listening.abort();
    busy = false;
    outcome();
  }

  function on(type: `pointer${"move" | "up" | "cancel"}`, handle: (e: PointerEvent) => void): void {
    const ours = (event: PointerEvent) => event.pointerId === press.pointerId && handle(event);
    addEventListener(type, ours, { signal: listening.signal });
  }

  on("pointermove", (event) => {
    const moved = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    dragging ||= moved > TAP_SLACK_PIXELS;
    if (!dragging) return;
    clearTimeout(holding);
    gesture.drag(floorPoint(svg, event));
  });
  on("pointerup", () => end(dragging ? gesture.drop : gesture.tap));
  on("pointercancel", () => end(onCancel));
  // A second finger on the floor begins a pinch.
  const onSecond = ({ pointerId }: PointerEvent) => pointerId !== press.pointerId && end(onCancel);
  svg.addEventListener("pointerdown", onSecond, { signal: listening.signal });
  addEventListener("blur", () => end(onCancel), { signal: listening.signal });
}

/** Even with `touch-action: none`, Chrome takes a quick drag for a fling, and eats the next tap. */
export const preventFling = (event: TouchEvent): void => event.preventDefault();
