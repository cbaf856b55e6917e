/** Asks the server's solver, and waits out a full queue. Hanging up frees the server's worker. */

import { ApiError, isUnanswered, request } from "../../shell/api";
import type { Box } from "../box";
import type { Cell, Position, Solution } from "../types";

export type Question = Position & { at?: Cell; turn?: number; moves?: number };

/** Why an answer is late. */
export type Delay = "busy" | "offline";

export interface Asking {
  signal: AbortSignal;
  onDelay?: (delay: Delay) => void;
}

// It may wait behind others' searches.
const PATIENCE_SECONDS = 90;
const RETRIES_MS = [1000, 3000, 10_000, 30_000];

export async function solve(
  box: Box,
  body: Question,
  { signal, onDelay }: Asking,
): Promise<Solution> {
  for (let failures = 0; ; failures++) {
    signal.throwIfAborted();
    try {
      const extras = { body, seconds: PATIENCE_SECONDS, signal };
      return await request<Solution>("POST", box.query("solve"), extras);
    } catch (error) {
      const [pause, delay] = [RETRIES_MS[failures], delayOf(error)];
      if (signal.aborted || !pause || !delay) throw error;
      onDelay?.(delay);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

function delayOf(error: unknown): Delay | undefined {
  if (isUnanswered(error)) return "offline";
  const isBusy = error instanceof ApiError && ["busy", "too-fast"].includes(error.code);
  return isBusy ? "busy" : undefined;
}
