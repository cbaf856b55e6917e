/** Picks up a half-made build. The draft comes from the table, and its undo steps from here. */

import { recall, remember } from "../../shell/storage";
import { begin, edit, type History } from "../editor/history";
import { floorKey } from "../layout";
import type { Piece, Position } from "../types";

/** `of` names the table and seat, and `prompt` the round. */
type Kept = History & { of?: string; prompt?: string };

const KEY = "factory-history";
const STEPS_KEPT = 30;
// With every step a whole floor, more could fill a browser's storage.
const SEATS_KEPT = 16;

/** Release 0.1 stored one history, without a list or a name. */
const histories = (): Kept[] => [recall<Kept | Kept[]>(KEY, [])].flat();

export function keepHistory(of: string, prompt: string, history: History): void {
  const past = history.past.filter((_, step, all) => step === 0 || step >= all.length - STEPS_KEPT);
  const own = { ...history, of, prompt, past, future: history.future.slice(0, STEPS_KEPT) };
  remember(KEY, [...histories().filter((each) => each.of !== of), own].slice(-SEATS_KEPT));
}

export function resume(of: string, prompt: string, position: Position, draft?: Piece[]): History {
  const fits = (kept: Kept): boolean =>
    kept.of
      ? kept.of === of && kept.prompt === prompt
      : floorKey(kept.present) === floorKey(draft ?? []);
  const { past, present, future } =
    histories().findLast(
      (kept) => fits(kept) && floorKey(kept.past[0] ?? kept.present) === floorKey(position.pieces),
    ) ?? begin(position.pieces);
  return edit({ past, present, future }, draft ?? present);
}
