/** The server says how long is left; the page only counts on from there. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAnnouncement } from "../announcer";
import type { ClockView, TableView } from "../api";
import { t } from "../language";
import { receivedAt } from "./connection";

const URGENT_SECONDS = 10;

export function useSecondsLeft(table: TableView, clock: ClockView | undefined): number {
  const [, redraw] = useState(0);
  const isRunning = clock !== undefined && !clock.waiting && !table.paused;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => redraw(performance.now()), 100) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  const passed = isRunning ? (performance.now() - (receivedAt.get(table) ?? 0)) / 1000 : 0;
  return Math.max(0, (clock?.left ?? 0) - passed);
}

/** This seat's own clock, or else the one that runs out first. */
export function Clock({ table }: { table: TableView }): JSX.Element | null {
  const own = table.clocks.find(({ seats }) => seats.includes(table.seat ?? -1));
  const clock =
    own ?? table.clocks.filter(({ waiting }) => !waiting).toSorted((a, b) => a.left - b.left)[0];
  const left = Math.ceil(useSecondsLeft(table, clock));
  const isUrgent = own !== undefined && left <= URGENT_SECONDS;
  // A clock that is short from the start would only talk over its question.
  useAnnouncement(isUrgent && own.seconds > 2 * URGENT_SECONDS && t("time-short"));
  if (!clock) return null;
  const digits = (value: number) => `${Math.floor(value)}`.padStart(2, "0");
  const minutes =
    left < 3600 ? Math.floor(left / 60) : `${Math.floor(left / 3600)}:${digits((left / 60) % 60)}`;
  return (
    <span class={`clock${isUrgent ? " is-urgent" : ""}`} role="timer" aria-label={t("time-left")}>
      {minutes}:{digits(left % 60)}
    </span>
  );
}
