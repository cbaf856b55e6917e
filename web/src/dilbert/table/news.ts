/** Announces the game to those who cannot watch it: each turn in brief, and all that touches them. */
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../shell/announcer";
import { asSentences } from "../../shell/language";
import type { Scene } from "../book";
import type { GameEvent } from "../types";
import { sentence } from "./sentence";

// The rest, such as what a rival draws or gains, is in the log.
const FOR_EVERYONE: GameEvent["kind"][] = [
  "turn",
  "move",
  "stay",
  "play",
  "cancel",
  "reflect",
  "kill",
  "project",
  "consultant",
  "close",
  "pace",
  "boss",
];

export function useNews(scene: Scene): void {
  const { events, seat } = scene.view;
  const newest = events.at(-1)?.number ?? 0;
  const told = useRef(newest);
  useEffect(() => {
    const isMine = ({ who, other }: GameEvent) => seat !== null && (who === seat || other === seat);
    const news = events.filter(
      (event) =>
        event.number > told.current && (FOR_EVERYONE.includes(event.kind) || isMine(event)),
    );
    told.current = newest;
    announce(asSentences(news.map((event) => sentence(scene, event))));
  }, [newest]);
}
