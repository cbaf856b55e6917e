/** The log, and its telling one event at a time. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Die, Figure } from "../art/Figure";
import type { Scene } from "../book";
import type { GameEvent, View } from "../types";
import { useNews } from "./news";
import { sentence } from "./sentence";

const TOLD_MS = 600;
// Each is shared among the events that wait to be told.
const CATCH_UP_MS = 2000;
const RUSH_MS = 900;
const LONGEST_BACKLOG = 30;
const ROLLS = ["run", "roll", "table"];

function Line({ scene, event }: { scene: Scene; event: GameEvent }): JSX.Element {
  const isBosses = ["turn", "review", "boss", "pace"].includes(event.kind);
  const character =
    scene.view.employees[event.who ?? -1]?.character ?? (isBosses ? "boss" : undefined);
  return (
    <li class={`is-${event.kind}`}>
      {ROLLS.includes(event.kind) ? (
        <Die value={event.amount ?? 0} />
      ) : character ? (
        <Figure character={character} />
      ) : (
        <i />
      )}
      <span>{sentence(scene, event)}</span>
    </li>
  );
}

export function Log({
  scene,
  newestFirst = true,
}: {
  scene: Scene;
  newestFirst?: boolean;
}): JSX.Element {
  const { events } = scene.view;
  return (
    <ol class="log">
      {(newestFirst ? events.toReversed() : events).map((event) => (
        <Line key={event.number} scene={scene} event={event} />
      ))}
    </ol>
  );
}

/** Tells new events one at a time: faster when they pile up, and in a rush when it is my move. */
export function usePlayback(events: GameEvent[], isMyMove = false): GameEvent | undefined {
  const newest = events.at(-1)?.number ?? 0;
  const [told, setTold] = useState(newest);
  const backlog = newest - told;
  useEffect(() => {
    if (backlog <= 0) return;
    const next = () => setTold(Math.max(told + 1, newest - LONGEST_BACKLOG));
    const timer = setTimeout(next, Math.min(TOLD_MS, (isMyMove ? RUSH_MS : CATCH_UP_MS) / backlog));
    return () => clearTimeout(timer);
  }, [told, backlog > 0, isMyMove]);
  return events.find(({ number }) => number >= told) ?? events.at(-1);
}

/** What the Boss's turn did to this seat, if the seat has not moved since. */
export function lastReview({ events, seat }: View): number | undefined {
  const start = events.findLastIndex(({ kind, who }) => kind === "turn" && who === undefined);
  const since = events.slice(start);
  const end = since.findIndex(({ kind }) => kind === "boss");
  if (
    start < 0 ||
    end < 0 ||
    since.some(({ kind, who }) => who === seat && ["move", "stay", "run"].includes(kind))
  )
    return undefined;
  return since
    .slice(0, end)
    .reduce(
      (sum, { kind, who, amount = 0 }) => sum + (kind === "happiness" && who === seat ? amount : 0),
      0,
    );
}

/** The event being told, under the one before it. A screen reader gets the news instead. */
export function Ticker({
  scene,
  event,
}: {
  scene: Scene;
  event: GameEvent | undefined;
}): JSX.Element {
  useNews(scene);
  const recent = scene.view.events.filter(({ number }) => number <= (event?.number ?? 0)).slice(-2);
  return (
    <ol class="log ticker" aria-hidden="true">
      {recent.map((each) => (
        <Line key={each.number} scene={scene} event={each} />
      ))}
    </ol>
  );
}

/** The project whose review is being told. */
export function reviewedNow(events: GameEvent[], now: GameEvent | undefined): string | undefined {
  const last = events.findLast(
    ({ number, kind }) => number <= (now?.number ?? 0) && kind !== "happiness",
  );
  return last?.kind === "review" ? last.what : undefined;
}
