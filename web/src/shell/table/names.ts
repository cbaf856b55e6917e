import type { TableView } from "../api";
import { t } from "../language";

export function seatName(table: TableView, seat: number): string {
  const { name = "", person = true } = table.seats[seat] ?? {};
  const botNumber = person ? undefined : /^Bot (\d+)$/.exec(name)?.[1];
  return botNumber ? t("bot-name", { number: botNumber }) : name;
}

export function waitingFor(table: TableView): string {
  const names = table.seats.flatMap((seat, index) =>
    seat.awaited ? [seatName(table, index)] : [],
  );
  return names.length ? t("waiting-for", { names: names.join(t("list-separator")) }) : "";
}
