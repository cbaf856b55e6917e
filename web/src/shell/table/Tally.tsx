import type { JSX } from "preact";
import type { TableView } from "../api";
import { t } from "../language";
import { shownName } from "./names";

/** The evening's wins, from the second game on. */
export function Tally({ table }: { table: TableView }): JSX.Element | null {
  const earlier = table.result ? 1 : 0;
  if (table.tally.every(({ games }) => games <= earlier)) return null;
  return (
    <div class="tally">
      <h2>{t("tally")}</h2>
      {table.tally
        .toSorted((a, b) => b.wins - a.wins)
        .map(({ name, wins, games }, index) => (
          <p key={index}>
            <bdi>{shownName(name, true)}</bdi> <b>{t("tally-wins", { wins, games })}</b>
          </p>
        ))}
    </div>
  );
}
