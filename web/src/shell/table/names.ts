import type { GameRecord, TableView } from "../api";
import { hasMessage, t } from "../language";

// The server names bots in English.
const BOT_NAME = /^Bot ([A-Z])$/;

export function shownName(name = "", isBot = false): string {
  const letter = isBot ? BOT_NAME.exec(name)?.[1] : undefined;
  return letter ? t("bot-name", { letter }) : name;
}

export const seatName = (table: TableView, seat: number): string =>
  shownName(table.seats[seat]?.name, !table.seats[seat]?.person);

/** For a result, in which it matters how strong a bot was. */
export const recordNames = (record: GameRecord): string[] =>
  record.seats.map(({ name, bot }) =>
    bot && BOT_NAME.test(name ?? "")
      ? t("bot-of-strength", {
          name: shownName(name, true),
          strength: hasMessage(`bot-${bot}`) ? t(`bot-${bot}`) : bot,
        })
      : (name ?? ""),
  );

export function waitingFor(table: TableView): string {
  const names = table.seats.flatMap((seat, index) =>
    seat.awaited ? [seatName(table, index)] : [],
  );
  return names.length ? t("waiting-for", { names: names.join(t("list-separator")) }) : "";
}
