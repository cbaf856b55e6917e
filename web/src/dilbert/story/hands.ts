/** Events are public, so they name no card that changes hands. My own hand does, from view to view. */
import type { GameEvent, View } from "../types";

function less(cards: string[], taken: string[]): string[] {
  const left = [...cards];
  for (const card of taken) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}

/** By event number, the memos that I gained or lost. Where that is in doubt, it says nothing. */
export function cardsMoved(before: View, now: View, events: GameEvent[]): Map<number, string[]> {
  const { seat } = now;
  const mine = (kinds: string[], side: "who" | "other" = "who") =>
    events.filter((event) => kinds.includes(event.kind) && event[side] === seat);
  const played = mine(["play"]).map(({ what = "" }) => what);
  const held = less(
    before.hand.map(({ card }) => card),
    played,
  );
  const hand = now.hand.map(({ card }) => card);
  const [gained, lost] = [less(hand, held), less(held, hand)];
  const gains = mine(["draw", "steal", "salvage"]);
  const losses = [...mine(["discard"]), ...mine(["steal"], "other")];
  const isSwapped = mine(["swap-hands"]).length + mine(["swap-hands"], "other").length > 0;
  const size = ({ amount = 1 }: GameEvent) => amount;
  const moved = new Map<number, string[]>();
  if (isSwapped || gains.reduce((sum, each) => sum + size(each), 0) !== gained.length) return moved;
  for (const gain of gains) moved.set(gain.number, gained.splice(0, size(gain)));
  if (losses[0] && losses.length === 1 && lost.length === 1) moved.set(losses[0].number, lost);
  return moved;
}
