/** Each change of who held a seat, and the moves that bots made for people. */
import type { JSX } from "preact";
import type { TableView } from "../api";
import { t } from "../language";
import { seatEventWords, seatName } from "./names";

export function WhoPlayed({ table }: { table: TableView }): JSX.Element | null {
  if (!table.bot_help.length && !table.seat_events.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul class="who-played" aria-label={t("who-played")} tabIndex={0}>
      {table.bot_help.map(({ seat, bot_moves, moves }) => (
        <li key={seat}>
          <b>{t("bot-help", { name: seatName(table, seat), made: bot_moves, moves })}</b>
        </li>
      ))}
      {table.seat_events.map((event) => (
        <li key={JSON.stringify(event)}>
          {t("in-round", { round: event.round, text: seatEventWords(event) })}
        </li>
      ))}
    </ul>
  );
}
