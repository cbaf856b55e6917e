/** Everyone's score, and what it is made of, in the order of their turns. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { numeral, signed, t } from "../../shell/language";
import { Pictogram } from "../art/Pictogram";
import { isMe, labelOf, leaders, type Office } from "../cast";
import { Change } from "../story/Line";
import type { Scene } from "../story/teller";
import type { EmployeeView } from "../types";
import { Face } from "./Face";
import { People } from "./People";

interface Props {
  office: Office;
  /** What it has changed stays beside each number. */
  scene?: Scene | undefined;
}

export function Scores({ office, scene }: Props): JSX.Element {
  const { book, view, players } = office;
  const [isOpen, setOpen] = useState(false);
  const starred = leaders(office);
  const changes = scene?.lines.flat().filter(({ kind }) => kind === "happiness") ?? [];
  return (
    <>
      <section class="scores" style={{ "--seats": players.length }} aria-label={t("standings")}>
        <p aria-hidden="true">{t("scores-heading")}</p>
        <ol>
          {players.map((_, who) => {
            const { happiness, cubicle, score, can_win } = view.employees[who] as EmployeeView;
            const desk = book.pack.cubicles[cubicle] ?? 0;
            const bonus = score - happiness - desk;
            const change = changes.reduce(
              (sum, each) => sum + (each.who === who ? (each.amount ?? 0) : 0),
              0,
            );
            const looks = [isMe(office, who) && "is-me", who === view.turn && "is-moving"];
            return (
              <li key={who} class={looks.filter(Boolean).join(" ")}>
                <bdi>{labelOf(office, who)}</bdi>
                <Face office={office} who={who} />
                <span class="spoken">{t("scores-heading")}</span>
                <b data-score-of={who}>{numeral(score)}</b>
                <small>
                  <span>
                    <span class="spoken">{t("happiness")}</span>
                    <Pictogram name="smile" />
                    <span data-happiness-of={who}>{numeral(happiness)}</span>
                  </span>
                  <span>
                    <span class="spoken">{t("cubicle")}</span>
                    <Pictogram name="desk" />
                    {signed(desk)}
                  </span>
                  {bonus !== 0 && <span>{t("score-bonus", { bonus: signed(bonus) })}</span>}
                </small>
                {(!can_win || starred.includes(who)) && (
                  <i
                    role="img"
                    class={can_win ? "is-leader" : "is-barred"}
                    aria-label={can_win ? t("leading") : t("barred")}
                  />
                )}
                {change !== 0 && (
                  <span key={change} class="lately" aria-hidden="true">
                    <Change amount={change} />
                  </span>
                )}
              </li>
            );
          })}
        </ol>
        <button
          type="button"
          aria-haspopup="dialog"
          aria-label={t("tab-people")}
          onClick={() => setOpen(true)}
        />
      </section>
      {isOpen && (
        <Dialog title={t("tab-people")} onClose={() => setOpen(false)}>
          <People office={office} />
        </Dialog>
      )}
    </>
  );
}
