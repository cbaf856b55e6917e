/** A number flies from its cause, on the stage, to the score that it changes. */
import { prefersStillness } from "../../shell/motion";
import type { Beat } from "./beats";

const FLIGHT_MS = 520;
const LARGEST = 1.3;

export function flyNumbers(beat: Beat, stage: HTMLElement | null): void {
  const changes = beat.filter(({ kind }) => kind === "happiness");
  const numbers = stage?.querySelectorAll<HTMLElement>(".line:last-child .change") ?? [];
  for (const [index, { who }] of prefersStillness() ? [] : changes.entries()) {
    const number = numbers[index] ?? numbers[0];
    const to = document.querySelector(`[data-score-of="${who}"]`)?.getBoundingClientRect();
    if (!number || !to) continue;
    const from = number.getBoundingClientRect();
    const flier = number.cloneNode(true) as HTMLElement;
    flier.classList.add("is-flying");
    flier.ariaHidden = "true";
    document.body.append(flier);
    const farthest = document.documentElement.clientWidth - LARGEST * from.width;
    const at = ({ left, top }: DOMRect) => `${Math.min(left, farthest)}px ${top}px`;
    const way = [{ translate: at(from) }, { scale: LARGEST, offset: 0.6 }, { translate: at(to) }];
    flier.animate(way, { duration: FLIGHT_MS, easing: "ease-in-out" }).onfinish = () =>
      flier.remove();
  }
}
