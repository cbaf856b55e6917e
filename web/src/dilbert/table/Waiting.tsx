/** Whom the table waits for. */
import type { JSX } from "preact";
import type { TableView } from "../../shell/api";
import { asList, t } from "../../shell/language";
import { Clock } from "../../shell/table/Clock";
import { isAway, waitingFor } from "../../shell/table/names";
import { characterName, fullName, type Office } from "../cast";

export function Waiting({ office, table }: { office: Office; table: TableView }): JSX.Element {
  const names = table.seats.flatMap((seat, who) => {
    const name = seat.person ? fullName(office, who) : characterName(office, who);
    return seat.awaited ? [isAway(seat) ? t("name-away", { name }) : name] : [];
  });
  const words = names.length ? t("waiting-for-cast", { names: asList(names) }) : "";
  return (
    <p class="awaiting">
      <span>{table.secret_wait ? waitingFor(table) : words}</span>
      {!table.secret_wait && <Clock table={table} />}
    </p>
  );
}
