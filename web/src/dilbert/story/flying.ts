/** A number flies from its cause, on the stage, to the score that it changes. */
import { prefersStillness } from "../../shell/motion";
import type { Beat } from "./beats";

const FLIGHT_MS = 520;

export function flyNumbers(beat: Beat, stage: HTMLElement | null): void {
  const changes = beat.filter(({ kind }) => kind === "happiness");
  const numbers = stage?.querySelectorAll<HTMLElement>(".line:last-child .change") ?? [];
  for (const [index, { who }] of prefersStillness() ? [] : changes.entries()) {
    const number = numbers[index] ?? numbers[0];
    const to = document.querySelector(`[data-happiness-of="${who}"]`)?.getBoundingClientRect();
    if (!number || !to) continue;
    const from = number.getBoundingClientRect();
    const flier = number.cloneNode(true) as HTMLElement;
    flier.classList.add("is-flying");
    flier.ariaHidden = "true";
    document.body.append(flier);
    const at = ({ left, top }: DOMRect) => `${left}px ${top}px`;
    const way = [
      { translate: at(from) },
      { scale: 1.9, offset: 0.4 },
      { translate: at(to), scale: 1.1 },
    ];
    flier.animate(way, { duration: FLIGHT_MS, easing: "ease-in-out" }).onfinish = () =>
      flier.remove();
  }
}
