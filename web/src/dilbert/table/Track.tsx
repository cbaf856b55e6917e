/** The happiness track with the Boss closing in, and the standings with cubicles counted. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { numeral, t } from "../../shell/language";
import { Figure } from "../art/Figure";
import { nameOf, type Scene } from "../book";
import { People } from "./People";

const END = 27;
const along = (value: number): string => `${(100 * (Math.max(-END, value) + END)) / (2 * END)}%`;

export function Track({ scene }: { scene: Scene }): JSX.Element {
  const { book, view, names } = scene;
  const [isOpen, setOpen] = useState(false);
  const players = view.employees
    .slice(0, names.length)
    .map((employee, who) => ({ ...employee, who }));
  const gap = view.boss - Math.max(...players.map(({ happiness }) => happiness));
  const ranked = players.toSorted((a, b) => b.score - a.score || b.cubicle - a.cubicle);
  return (
    <section class="desk-track">
      <p>
        <strong>{t("office-round", { round: view.round })}</strong>
        <span class={gap <= view.pace ? "is-close" : "quiet"} hidden={!view.pending}>
          {gap <= view.pace ? t("boss-close") : t("boss-gap", { gap, pace: view.pace })}
        </span>
      </p>
      <div class="track" aria-hidden="true">
        <i
          class="track-next"
          style={{ left: along(view.boss - view.pace), right: `calc(100% - ${along(view.boss)})` }}
        />
        <i class="track-zero" />
        {players.map(({ character, happiness, who }) => (
          <span
            key={character}
            style={{ left: along(happiness), top: `${(who % 3) * 5 - 13}px` }}
            title={`${nameOf(scene, who)}: ${happiness}`}
          >
            <Figure character={character} />
          </span>
        ))}
        <span
          class="is-boss"
          style={{ left: along(view.boss) }}
          title={`${t("the-boss")}: ${view.boss}`}
        >
          <Figure character="boss" />
        </span>
      </div>
      <ol class="ranking" aria-label={t("standings")}>
        {ranked.map(({ character, score, can_win, who }) => (
          <li key={character} class={who === view.seat ? "is-me" : ""}>
            <Figure character={character} />
            <span class="spoken">{nameOf(scene, who)} </span>
            <b>{numeral(score)}</b>
            {!can_win && (
              <span class="is-loss" role="img" aria-label={t("barred")}>
                ⊘
              </span>
            )}
          </li>
        ))}
      </ol>
      {view.consultant && (
        <p class="track-consultant">{t("consultant-here", { name: book.name(view.consultant) })}</p>
      )}
      <button
        type="button"
        class="track-cover"
        aria-haspopup="dialog"
        aria-label={t("standings")}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={t("standings")} onClose={() => setOpen(false)}>
          <People scene={scene} />
        </Dialog>
      )}
    </section>
  );
}
