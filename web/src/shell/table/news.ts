/** Announces what changes at a table, apart from its game. */
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../announcer";
import { t } from "../language";
import { seatName } from "./names";
import type { Place } from "./place";

/** Says what `tell` makes of each new value, but nothing of the first. */
function useChange<T>(value: T, tell: (before: T) => string | false): void {
  const last = useRef(value);
  useEffect(() => {
    if (last.current !== value) announce(tell(last.current) || "");
    last.current = value;
  }, [value]);
}

export function useTableNews({ table, connection }: Place): void {
  const isOffline = connection.health.value === "offline";
  const hasStandIn = Boolean(table.seats[table.seat ?? -1]?.bot);
  const names = table.seats.map((_, seat) => seatName(table, seat)).join(t("list-separator"));
  useChange(isOffline, () => (isOffline ? t("offline") : t("back-online")));
  useChange(table.paused, () => (table.paused ? t("paused") : t("resumed")));
  useChange(hasStandIn, () => hasStandIn && t("bot-has-your-seat"));
  useChange(table.status, (before) => before === "waiting" && t("game-started"));
  useChange(table.seats.map(({ name }) => name).join("\n"), () => t("now-seated", { names }));
}

export function useChatNews(unread: number): void {
  useChange(unread, (before) => unread > before && t("chat-unread", { count: unread }));
}
