import type { GameRecord, TableView } from "../api";
import { t } from "../language";

/** The server names bots in English. */
export function shownName(name = "", isBot = false): string {
  const letter = isBot ? /^Bot ([A-Z])$/.exec(name)?.[1] : undefined;
  return letter ? t("bot-name", { letter }) : name;
}

export const seatName = (table: TableView, seat: number): string =>
  shownName(table.seats[seat]?.name, !table.seats[seat]?.person);

export const recordNames = (record: GameRecord): string[] =>
  record.seats.map(({ name, bot }) => shownName(name, Boolean(bot)));

export function waitingFor(table: TableView): string {
  const names = table.seats.flatMap((seat, index) =>
    seat.awaited ? [seatName(table, index)] : [],
  );
  return names.length ? t("waiting-for", { names: names.join(t("list-separator")) }) : "";
}
