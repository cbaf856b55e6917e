/** Asks the server's solver or its coach, and waits out a full queue. Hanging up frees the server's worker. */

import { ApiError, isUnanswered, request } from "../../shell/api";
import type { Box } from "../box";
import type { Advice, AdviceQuestion, Cell, Position, Solution } from "../types";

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

// The note after a round, the review and a second look all ask the same.
const ADVICE_KEPT = 80;
const advised = new Map<string, Advice>();
const keyOf = (box: Box, question: AdviceQuestion) =>
  JSON.stringify(Object.entries({ ...question, game: box.id }).sort());

export const solve = (box: Box, question: Question, asking: Asking): Promise<Solution> =>
  persist(() => askOnce<Solution>("solve")(box, question, asking), asking);

export const knownAdvice = (box: Box, question: AdviceQuestion): Advice | undefined =>
  advised.get(keyOf(box, question));

export async function advise(box: Box, question: AdviceQuestion, asking: Asking): Promise<Advice> {
  const ask = () => askOnce<Advice>("advise")(box, question, asking);
  const advice = knownAdvice(box, question) ?? (await persist(ask, asking));
  advised.set(keyOf(box, question), advice);
  for (const old of [...advised.keys()].slice(0, -ADVICE_KEPT)) advised.delete(old);
  return advice;
}

/** For a screen that says itself what went wrong, and offers to try again. */
export const askOnce =
  <T>(query: "solve" | "advise") =>
  (box: Box, body: unknown, { signal }: Asking): Promise<T> =>
    request<T>("POST", box.query(query), { body, seconds: PATIENCE_SECONDS, signal });

async function persist<T>(ask: () => Promise<T>, { signal, onDelay }: Asking): Promise<T> {
  for (let failures = 0; ; failures++) {
    signal.throwIfAborted();
    try {
      return await ask();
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
