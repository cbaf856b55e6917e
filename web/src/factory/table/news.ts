/** What has happened at a table between two views, for those who do not see it happen. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../../shell/announcer";
import type { TableView } from "../../shell/api";
import { t } from "../../shell/language";
import { seatName } from "../../shell/table/names";
import type { Box } from "../box";
import type { PlayerView, View } from "../types";
import { useBox } from "../useBox";
import {
  handNote,
  lastRound,
  listed,
  machineFacts,
  machineName,
  roundFor,
  sentences,
} from "../words";

/** `names` has none for the listener. */
function news(box: Box, was: View | undefined, view: View, names: string[]): string[] {
  const results = view.players.map((player, seat) => {
    const isNews = player.ledger.length > (was?.players[seat]?.ledger.length ?? Infinity);
    const args = { name: names[seat] ?? "", result: lastRound(box, player) };
    const score = t("news-score", { score: player.money + player.bonus });
    return isNews ? sentences([args.name ? t("news-result", args) : args.result, score]) : "";
  });
  const hands = view.players.map((player, seat) => {
    const isNews = player.hand?.machine !== was?.players[seat]?.hand?.machine;
    const name = names[seat];
    if (!player.hand || !isNews) return "";
    if (!name) return ownHand(box, player, view.players.length > 1);
    return was ? t("news-took", { name, machine: machineName(box, player.hand.machine) }) : "";
  });
  const round = roundFor(view, view.seat);
  const isNewRound = !was || round !== roundFor(was, was.seat);
  const heading = isNewRound ? t("news-round", { round, rounds: view.rounds }) : "";
  const offered = view.offer.flatMap((id) => (id === null ? [] : machineName(box, id)));
  const isNew = isChoosing(view) && !(was && isChoosing(was) && !isNewRound);
  const offer = isNew ? t("news-offer", { machines: listed(offered) }) : "";
  return [...results, heading, ...hands, offer].filter(Boolean);
}

/** A spectator follows every choice. */
function isChoosing({ phase, players, seat }: View): boolean {
  return phase === "grab" && (typeof seat !== "number" || players[seat]?.task === "grab");
}

function ownHand(box: Box, { hand }: PlayerView, hasRivals: boolean): string {
  if (!hand) return "";
  return sentences([
    t("pick-got", { name: machineName(box, hand.machine) }),
    ...machineFacts(box, hand.machine),
    hasRivals ? handNote(hand) : "",
  ]);
}

export function useNews(table: TableView): void {
  const box = useBox();
  const view = table.view as View;
  const last = useRef<View | undefined>(undefined);
  // Before the screens say what to do about it.
  useLayoutEffect(() => {
    const names = view.players.map((_, seat) => (seat === table.seat ? "" : seatName(table, seat)));
    announce(sentences(news(box, last.current, view, names)));
    last.current = view;
  }, [view]);
}
