/** The whole game's events. A view holds only the latest, so the rest are fetched, once. */
import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { request, type TableView } from "../../shell/api";
import { useLoaded } from "../../shell/Loading";
import type { GameEvent, View } from "../types";
import { cardsMoved } from "./hands";

/** An event, with what the earlier ones say about it. */
export interface Entry extends GameEvent {
  /** Whose turn it was; null for the Boss's. */
  turn: number | null;
  /** Who played the memo that caused it. */
  by?: number | undefined;
  /** Who was on the project that it is about. */
  team: number[];
  /** For a new project, the one whose slot it takes. */
  replaces?: string | undefined;
  /** The kind of the event after it, if that is known yet. */
  next?: GameEvent["kind"] | undefined;
  /** By seat, the memos that it gained or lost, where this page saw that seat's hand change. */
  cards?: Record<number, string[]> | undefined;
}

export const lastNumber = ({ events }: Pick<View, "events">): number => events.at(-1)?.number ?? 0;

export class Log {
  /** From the first, with no gap, so event `n` is at `n - 1`. */
  readonly entries = signal<Entry[]>([]);

  private seen: View | undefined;

  see(view: View): void {
    const before = this.seen;
    this.seen = view;
    this.add(view.events);
    const entries = this.entries.peek();
    if (
      !before ||
      view.seat === null ||
      before.seat !== view.seat ||
      entries.length < lastNumber(view)
    )
      return;
    const news = entries.slice(lastNumber(before), lastNumber(view));
    const moved = cardsMoved(before, view, news);
    for (const entry of news) {
      const cards = moved.get(entry.number);
      if (cards) entry.cards = { [view.seat]: cards };
    }
  }

  /** Takes what follows on from those that it has, and whatever is newer about those. */
  add(events: GameEvent[]): void {
    const known: GameEvent[] = this.entries.peek();
    const start = (events[0]?.number ?? 0) - 1;
    if (start < 0 || start > known.length) return;
    // After a backup has been restored, a number can come again with another event.
    const isSame = ({ number, kind, who }: GameEvent) =>
      known[number - 1]?.kind === kind && known[number - 1]?.who === who;
    if (!events.every(isSame))
      this.entries.value = annotated([
        ...known.slice(0, start),
        ...events.map((event) => (isSame(event) && known[event.number - 1]) || event),
      ]);
  }
}

export function annotated(events: GameEvent[]): Entry[] {
  const [teams, players] = [new Map<string, number[]>(), new Map<string, number>()];
  let turn: number | null = null;
  let ended: string | undefined;
  return events.map((event, index) => {
    const { kind, what = "", source = "" } = event;
    const who = event.who ?? null;
    const team = kind === "project" ? [] : (teams.get(what) ?? []);
    if (kind === "turn") turn = who;
    if ((kind === "play" || kind === "reflect") && who !== null) players.set(what, who);
    if (kind === "kill" || kind === "scrap") ended = what;
    if (kind === "project") teams.set(what, []);
    if (kind === "join" && who !== null) teams.set(what, [...team, who]);
    if (kind === "leave")
      teams.set(
        what,
        team.filter((each) => each !== who),
      );
    const next = events[index + 1]?.kind;
    return { ...event, turn, team, by: players.get(source), replaces: ended, next };
  });
}

const TO_A_PROJECT: GameEvent["kind"][] = ["sign", "unsign", "kill", "scrap"];

export const touches = (entry: Entry, seat: number | null): boolean =>
  seat !== null &&
  (entry.who === seat ||
    entry.other === seat ||
    (TO_A_PROJECT.includes(entry.kind) && entry.team.includes(seat)));

// Kept when a device is passed on, so that the next player need not fetch it again.
const logs = new Map<string, Log>();

export function useLog(table: TableView): Log {
  const view = table.view as View;
  const log = logs.get(table.id) ?? new Log();
  logs.set(table.id, log);
  useMemo(() => log.see(view), [log, view]);
  const known = log.entries.value.length;
  const hasGap = known < lastNumber(view);
  useLoaded(async () => {
    const path = `api/tables/${table.id}/events?after=${known}`;
    if (hasGap) log.add(await request<GameEvent[]>("GET", path));
  }, [hasGap && known, hasGap && table.version]);
  return log;
}
