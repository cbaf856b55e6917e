/**
 * A tap means what the finger saw. A control that has just appeared, been uncovered, changed its
 * words or moved takes none until there has been time to see it. Keys and screen readers are not held up.
 *
 * `data-occasion` on an ancestor tells apart two questions whose buttons have the same words.
 * `data-instant` exempts a control that is there to be raced for.
 */
import { activeLayer } from "./focus";

const CONTROLS = ":is(button, a[href], select, summary, dialog):not([data-instant])";
const FRESH = "data-fresh";
const FINGER_PIXELS = 24;

/** Longer than the gap in a double tap, and shorter than reading a button and aiming at it. */
export const SETTLING_MS = 400;

interface Seen {
  look: string;
  place: DOMRect;
  timer?: number;
}

export const isFresh = (control: Element | null): boolean => Boolean(control?.hasAttribute(FRESH));

function lookOf(control: Element, layer = activeLayer()): string {
  if (!layer.contains(control)) return "covered";
  if (control.matches("dialog")) return "";
  const occasion = control.closest("[data-occasion]")?.getAttribute("data-occasion");
  return `${occasion} ${control.textContent}`;
}

/** Whether the middle of where it is now lay outside it before. */
function hasMoved(before: DOMRect, now: DOMRect): boolean {
  const [x, y] = [now.x + now.width / 2, now.y + now.height / 2];
  return x < before.left || x > before.right || y < before.top || y > before.bottom;
}

export function guardTaps(settlingMs: number): void {
  const seen = new WeakMap<Element, Seen>();

  function survey(movesCount: boolean): void {
    const layer = activeLayer();
    const changed = [...document.querySelectorAll(CONTROLS)].filter((control) => {
      const before = seen.get(control);
      const now = {
        ...before,
        look: lookOf(control, layer),
        place: control.getBoundingClientRect(),
      };
      seen.set(control, now);
      return before?.look !== now.look || (movesCount && hasMoved(before.place, now.place));
    });
    for (const control of changed) {
      const known = seen.get(control) as Seen;
      control.setAttribute(FRESH, "");
      clearTimeout(known.timer);
      known.timer = window.setTimeout(() => control.removeAttribute(FRESH), settlingMs);
    }
  }

  new MutationObserver((changes) => {
    if (changes.some(({ attributeName }) => attributeName !== FRESH)) survey(true);
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  document.addEventListener("load", () => survey(true), true);
  // The player sees these moves coming.
  for (const type of ["scroll", "resize"]) addEventListener(type, () => survey(false), true);

  guardPresses(settlingMs);
}

/** For what no wait covers: a slow press, and a second tap that falls on a floor or a machine. */
function guardPresses(settlingMs: number): void {
  let press: { event: PointerEvent; control: Element; look: string } | undefined;
  let isStray = false;

  function onPress(event: PointerEvent): void {
    const control = (event.target as Element).closest?.(CONTROLS);
    const first = press?.event;
    isStray =
      first !== undefined &&
      !control &&
      event.timeStamp - first.timeStamp < settlingMs &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < FINGER_PIXELS;
    if (isStray) event.stopPropagation();
    else press = control ? { event, control, look: lookOf(control) } : undefined;
  }

  function onClick(event: MouseEvent): void {
    const hasChanged =
      press?.control.contains(event.target as Node) && press.look !== lookOf(press.control);
    // A click without a pointer comes from the keyboard.
    if (!event.detail || !(isStray || hasChanged)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
}
