/** Who has won, and on what. */
import type { JSX } from "preact";
import { capitalised, t } from "../../shell/language";
import { Figure } from "../art/Figure";
import { fullName, isMe, nameOf, type Office, ranking } from "../cast";

const BEAMING = 27;

export function headline(office: Office): string {
  const [winner = 0] = ranking(office);
  return isMe(office, winner)
    ? t("you-win")
    : t("ending-winners", { names: fullName(office, winner), count: 1 });
}

/** Where the scores alone do not explain it. */
export function whyWon(office: Office): string {
  const { employees } = office.view;
  const [winner = 0, ...rest] = ranking(office);
  const lead = (who: number) => (employees[who]?.score ?? 0) - (employees[winner]?.score ?? 0);
  const barred = rest.find((who) => lead(who) > 0);
  const tied = rest.find((who) => lead(who) === 0);
  const loser = barred ?? tied;
  if (loser === undefined) return "";
  const isBarred = !employees[loser]?.can_win && employees[winner]?.can_win;
  return capitalised(
    t(isBarred ? "won-as-barred" : "won-by-cubicle", { other: nameOf(office, loser) }),
  );
}

export function Outcome({ office }: { office: Office }): JSX.Element {
  const [winner = 0] = ranking(office);
  return (
    <div class="outcome">
      <p>
        <Figure character="boss" /> {t("event-end")}
      </p>
      <div>
        <Figure character={office.view.employees[winner]?.character} happiness={BEAMING} />
        <h2>{headline(office)}</h2>
      </div>
      <p>{whyWon(office)}</p>
    </div>
  );
}
