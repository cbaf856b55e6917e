/**
 * A tap means what the finger saw. A control that has just appeared, changed its words or moved
 * takes none until there has been time to see it. Keys and screen readers are not held up.
 *
 * `data-occasion` on an ancestor tells apart two questions whose buttons have the same words.
 * `data-instant` exempts a control that is there to be raced for.
 */
const CONTROLS = ":is(button, a[href], summary, dialog):not([data-instant])";
const FRESH = "data-fresh";

/** Longer than the gap in a double tap, and shorter than reading a button and aiming at it. */
export const SETTLING_MS = 400;

interface Seen {
  look: string;
  place: DOMRect;
  timer?: number;
}

export const isFresh = (control: Element | null): boolean => Boolean(control?.hasAttribute(FRESH));

function lookOf(control: Element): string {
  if (control.matches("dialog")) return "";
  return `${control.closest("[data-occasion]")?.getAttribute("data-occasion")} ${control.textContent}`;
}

/** Whether the middle of where it is now lay outside it before. */
function hasMoved(before: DOMRect, now: DOMRect): boolean {
  const [x, y] = [now.x + now.width / 2, now.y + now.height / 2];
  return x < before.left || x > before.right || y < before.top || y > before.bottom;
}

export function guardTaps(settlingMs: number): void {
  const seen = new WeakMap<Element, Seen>();

  function survey(movesCount: boolean): void {
    const changed = [...document.querySelectorAll(CONTROLS)].filter((control) => {
      const before = seen.get(control);
      const now = { ...before, look: lookOf(control), place: control.getBoundingClientRect() };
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

  // A slow press can outlast the wait, so what it began on is compared too.
  let pressed: { control: Element; look: string } | undefined;
  const controlAt = ({ target }: Event) => (target as Element).closest?.(CONTROLS);
  addEventListener(
    "pointerdown",
    (event) => {
      const control = controlAt(event);
      pressed = control ? { control, look: lookOf(control) } : undefined;
    },
    true,
  );
  addEventListener(
    "click",
    (event) => {
      const began = pressed;
      pressed = undefined;
      if (event.detail && began && began.look !== lookOf(began.control)) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    true,
  );
}
