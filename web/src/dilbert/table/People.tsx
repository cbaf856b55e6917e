/** Every employee's sheet, nearest to the Boss first. */
import type { JSX } from "preact";
import { numeral, signed, t } from "../../shell/language";
import { Figure, Pictogram } from "../art/Figure";
import { nameOf, otherThanMe, type Scene } from "../book";

export const TRAITS = ["motivation", "apathy", "incompetence", "offensiveness"] as const;

export function People({ scene }: { scene: Scene }): JSX.Element {
  const { book, view, names } = scene;
  const seated = view.employees
    .map((employee, who) => ({ ...employee, who }))
    .sort((a, b) => a.cubicle - b.cubicle);
  return (
    <div class="people">
      <ol class="ranking" aria-label={t("cubicle-row")}>
        <li>
          <Figure character="boss" /> {t("cubicle")}
        </li>
        {seated.slice(0, names.length).map(({ character, cubicle, who }) => (
          <li key={character}>
            <Figure character={character} /> <span class="spoken">{nameOf(scene, who)}</span>{" "}
            {signed(book.pack.cubicles[cubicle] ?? 0)}
          </li>
        ))}
      </ol>
      {seated.map(({ who, character, ...each }) => {
        const busy = view.projects.filter(({ team }) =>
          team.some((member) => member.who === who),
        ).length;
        const cubicle = signed(book.pack.cubicles[each.cubicle] ?? 0);
        return (
          <article key={character} class={`project${who === view.seat ? " is-mine" : ""}`}>
            <h3>
              <Figure character={character} /> <bdi>{nameOf(scene, who)}</bdi>
              {who < names.length && <small>{book.name(character)}</small>}
              {who < names.length && <b class="score">{numeral(each.score)}</b>}
            </h3>
            {who < names.length && (
              <p>
                {t("sheet", {
                  happiness: numeral(each.happiness),
                  cubicle,
                  memos: each.memos,
                  busy,
                  tokens: each.work_tokens,
                })}
              </p>
            )}
            <p class="quiet">
              {TRAITS.map((trait) => `${t(`trait-${trait}`)} ${each[trait]}`).join(" · ")}
            </p>
            <p>{book.lineFor(character, otherThanMe(scene, who))}</p>
            {each.tokens.map((id) => (
              <p key={id}>
                <Pictogram name={book.pack.tokens?.find((token) => token.id === id)?.icon} />{" "}
                <b>{book.name(id)}</b> {book.lineFor(id, otherThanMe(scene, who))}
              </p>
            ))}
            {each.lasting.map(({ card }) => (
              <p key={card}>
                <Pictogram name="memo" /> <b>{book.name(card)}</b> {book.line(card)}
              </p>
            ))}
            {who < names.length && !each.can_win && (
              <p class="is-loss">
                <span aria-hidden="true">⊘</span> {t("barred")}
              </p>
            )}
            {each.is_down && <p class="is-loss">{t("is-down")}</p>}
          </article>
        );
      })}
    </div>
  );
}
