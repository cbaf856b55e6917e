/** Picks up a half-made build. The draft comes from the table, and its undo steps from here. */

import { recall, remember } from "../../shell/storage";
import type { Box } from "../box";
import { begin, edit, type History } from "../editor/history";
import { floorKey } from "../layout";
import type { Position } from "../types";
import { draftPieces } from "./draft";

const KEY = "factory-history";

const STEPS_KEPT = 30;

export function keepHistory({ past, present, future }: History): void {
  const recent = past.filter((_, step) => step === 0 || step >= past.length - STEPS_KEPT);
  remember(KEY, { past: recent, present, future: future.slice(0, STEPS_KEPT) });
}

export function resume(box: Box, draft: unknown, position: Position): History {
  const pieces = draftPieces(box, draft, position);
  const kept = recall<History | undefined>(KEY, undefined);
  const start = kept?.past[0];
  const fits =
    pieces &&
    start &&
    floorKey(kept.present) === floorKey(pieces) &&
    floorKey(start) === floorKey(position.pieces);
  return fits ? kept : edit(begin(position.pieces), pieces ?? position.pieces);
}
