/** Every employee's sheet, from the best score down. */
import type { JSX } from "preact";
import { numeral, signed, t } from "../../shell/language";
import { Pictogram } from "../art/Pictogram";
import { fullName, isMe, lineFor, lineInPlay, type Office, ranking } from "../cast";
import type { EmployeeView } from "../types";
import { Face } from "./Face";

export const TRAITS = ["motivation", "apathy", "incompetence", "offensiveness"] as const;

export function People({ office }: { office: Office }): JSX.Element {
  const { view, players } = office;
  const standIns = view.employees.slice(players.length).map((_, index) => players.length + index);
  return (
    <div class="people">
      <p class="quiet">{t("how-scored")}</p>
      {[...ranking(office), ...standIns].map((who) => (
        <Sheet key={who} office={office} who={who} />
      ))}
    </div>
  );
}

function Sheet({ office, who }: { office: Office; who: number }): JSX.Element {
  const { book, view, players } = office;
  const each = view.employees[who] as EmployeeView;
  const isPlayer = who < players.length;
  const busy = view.projects.filter(({ team }) => team.some((member) => member.who === who)).length;
  return (
    <article class={`project${isMe(office, who) ? " is-mine" : ""}`}>
      <Face office={office} who={who} />
      <div>
        <h3>
          <bdi>{fullName(office, who)}</bdi>
          {isPlayer && <b class="score">{numeral(each.score)}</b>}
        </h3>
        {isPlayer && (
          <p>
            {t("sheet", {
              happiness: numeral(each.happiness),
              cubicle: signed(book.pack.cubicles[each.cubicle] ?? 0),
              place: each.cubicle + 1,
              memos: each.memos,
              busy,
              tokens: each.work_tokens,
            })}
          </p>
        )}
        <p class="quiet">
          {TRAITS.map((trait) => `${t(`trait-${trait}`)} ${each[trait]}`).join(" · ")}
        </p>
        <p>{lineFor(office, each.character, who)}</p>
        {each.tokens.map((id) => (
          <p key={id}>
            <Pictogram name={book.token(id)?.icon} /> <b>{book.name(id)}</b>{" "}
            {lineFor(office, id, who)}
          </p>
        ))}
        {each.lasting.map(({ card }) => {
          const aim = book.memo(card)?.holder === "target" ? { who: null, whom: who } : { who };
          const isStillAtWork = book.memo(card)?.perks?.length || book.memo(card)?.triggers?.length;
          return (
            <p key={card}>
              <Pictogram name="memo" /> <b>{book.name(card)}</b>{" "}
              {isStillAtWork ? lineInPlay(office, card, aim) : ""}
            </p>
          );
        })}
        {isPlayer && !each.can_win && (
          <p class="is-loss">
            <span aria-hidden="true">⊘</span> {t("barred")}
          </p>
        )}
        {each.is_down && <p class="is-loss">{t("is-down")}</p>}
      </div>
    </article>
  );
}
