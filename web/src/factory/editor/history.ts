/** Undo and redo. */
import { floorKey } from "../layout";
import type { Piece } from "../types";

export interface History {
  past: Piece[][];
  present: Piece[];
  future: Piece[][];
}

export const begin = (present: Piece[]): History => ({ past: [], present, future: [] });

const STEPS_KEPT = 30;

/** Short enough to store. */
export function recent({ past, present, future }: History): History {
  return { past: past.slice(-STEPS_KEPT), present, future: future.slice(0, STEPS_KEPT) };
}

export function edit(history: History, pieces: Piece[]): History {
  if (floorKey(pieces) === floorKey(history.present)) return history;
  return { past: [...history.past, history.present], present: pieces, future: [] };
}

export function undo({ past, present, future }: History): History {
  const previous = past.at(-1);
  if (!previous) return { past, present, future };
  return { past: past.slice(0, -1), present: previous, future: [present, ...future] };
}

export function redo({ past, present, future }: History): History {
  const [next, ...later] = future;
  if (!next) return { past, present, future };
  return { past: [...past, present], present: next, future: later };
}
