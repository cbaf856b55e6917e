/**
 * Brief animations over a page that already shows the truth. None takes a tap, holds any text or
 * changes a control, so a quick player and a screen reader pass through them.
 */
import { numeral, signed } from "../../shell/language";
import { prefersStillness } from "../../shell/motion";
import type { Point } from "../grid";
import { pieceKey } from "../layout";
import type { Piece } from "../types";

const FLIGHT_MS = 700;
const COUNT_MS = 450;
const MOST_COUNTS = 12;
const SPARKS = 8;

function animate(
  element: Element | null | undefined,
  frames: PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions,
): Animation | undefined {
  return prefersStillness()
    ? undefined
    : element?.animate(frames, { easing: "ease-out", ...timing });
}

/** Adds an element for the length of its animation. */
function flash(parent: Element, look: string, run: (it: HTMLElement) => Animation | undefined) {
  if (prefersStillness()) return;
  const it = Object.assign(document.createElement("span"), { className: look });
  it.setAttribute("aria-hidden", "true");
  const animation = run(parent.appendChild(it));
  if (animation) animation.onfinish = animation.oncancel = () => it.remove();
}

const artOf = (floor: Element, piece: Piece) =>
  floor.querySelector(`[data-piece="${pieceKey(piece)}"] > g`);

const pixels = ({ x, y }: Point): string => `${x}px ${y}px`;

export function settle(floor: Element, piece: Piece): void {
  animate(artOf(floor, piece), { scale: ["1.14", "0.97", "1"] }, { duration: 160 });
}

/** A machine shudders, and then runs. */
export function startUp(floor: Element, machine: Piece, delay = 0): void {
  const frames = {
    scale: ["1", "0.92", "1.16", "1.08", "1.1", "1"],
    rotate: ["0deg", "0deg", "-4deg", "4deg", "-2deg", "0deg"],
  };
  animate(artOf(floor, machine), frames, { duration: 650, delay });
}

/** Sparks round a point of the screen. */
export function sparkle(at: Point, delay = 0): void {
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (2 * Math.PI * spark) / SPARKS;
    const end = { x: at.x + 48 * Math.cos(angle), y: at.y + 48 * Math.sin(angle) };
    const frames = { translate: [at, end].map(pixels), opacity: [1, 1, 0], scale: ["1.3", "0.6"] };
    flash(document.body, "spark", (it) => animate(it, frames, { duration: 600, delay }));
  }
}

/** A gain flies from its cause, if it has one, to a total, which then counts up to what it says. */
export function pay(
  total: Element,
  before: number,
  after: number,
  cause: Point | undefined,
  delay = 0,
): void {
  const gain = after - before;
  if (cause) {
    const { x, y, width, height } = total.getBoundingClientRect();
    const path = [cause, { x: cause.x, y: cause.y - 24 }, { x: x + width / 2, y: y + height / 2 }];
    const frames = {
      translate: path.map(pixels),
      scale: ["0.6", "1.2", "0.6"],
      opacity: [1, 1],
      offset: [0, 0.5, 1],
      easing: ["ease-out", "ease-in"],
    };
    flash(document.body, `gain${gain < 0 ? " is-loss" : ""}`, (it) => {
      it.dataset.shows = signed(gain);
      return animate(it, frames, { duration: FLIGHT_MS, delay, easing: "linear" });
    });
  }
  const steps = Math.min(Math.abs(gain), MOST_COUNTS);
  const counts = Array.from({ length: steps + 1 }, (_, step) => before + (gain * step) / steps);
  const timing = {
    duration: COUNT_MS,
    delay: cause ? delay + FLIGHT_MS : 0,
    fill: "backwards",
  } as const;
  // A column of numbers moves past a window, and the true one is unseen meanwhile.
  animate(total, { color: ["transparent", "transparent"] }, timing);
  flash(total, "counter", (it) => {
    it.dataset.shows = counts.map((count) => numeral(Math.round(count))).join("\n");
    const easing = `steps(${steps + 1})`;
    return animate(
      it,
      { translate: ["0", "0 -100%"] },
      { ...timing, easing, pseudoElement: "::before" },
    );
  });
}

export function onScreen(floor: SVGSVGElement, { x, y }: Point): Point {
  return new DOMPoint(x, y).matrixTransform(floor.getScreenCTM() ?? undefined);
}
