/** The happiness track, with the Boss closing in. */
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../shell/language";
import { Figure } from "../art/Figure";
import type { Office } from "../cast";
import { Face } from "./Face";

const END = 27;
// Games seldom go lower, and a phone needs the room.
const START = -9;
const along = (value: number): string =>
  `${(100 * (Math.max(START, value) - START)) / (END - START)}%`;

export function Track({
  office,
  children,
}: {
  office: Office;
  children?: ComponentChildren;
}): JSX.Element {
  const { view, players } = office;
  const happiness = players.map((_, who) => view.employees[who]?.happiness ?? 0);
  const gap = view.boss - Math.max(...happiness);
  return (
    <div class="desk-track">
      <strong>{t("office-round", { round: view.round })}</strong>
      <div class="track" aria-hidden="true">
        <i
          class="track-next"
          style={{ left: along(view.boss - view.pace), right: `calc(100% - ${along(view.boss)})` }}
        />
        {happiness.map((value, who) => (
          <span key={who} style={{ left: along(value), top: `${(who % 3) * 4 - 10}px` }}>
            <Face office={office} who={who} />
          </span>
        ))}
        <span class="is-boss" style={{ left: along(view.boss) }}>
          <Figure character="boss" />
        </span>
      </div>
      <span class={gap <= view.pace ? "is-close" : "quiet"}>
        {t("boss-gap", { gap, state: gap <= 0 ? "here" : gap <= view.pace ? "close" : "far" })}
      </span>
      {children}
    </div>
  );
}
