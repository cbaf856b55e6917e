/** Asks the solver in the background. Nothing waits for it, and a failure is only silence. */
import { useEffect, useState } from "preact/hooks";
import { ApiError, isUnanswered, request } from "../../shell/api";
import type { Position, Solution } from "../types";

// A server's first start compiles the solver, which takes far longer than a search.
const PATIENCE_SECONDS = 90;
const RETRIES_MS = [1000, 3000, 10_000, 30_000];

const mayPass = (error: unknown): boolean =>
  isUnanswered(error) || (error instanceof ApiError && error.code === "busy");

/** `position` must stay the same for the life of the component. */
export function useSolution(position: Position): Solution | undefined {
  const [solution, setSolution] = useState<Solution | undefined>(undefined);
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    async function ask(failures: number): Promise<void> {
      if (signal.aborted) return;
      try {
        const extras = { body: position, seconds: PATIENCE_SECONDS, signal };
        setSolution(await request<Solution>("POST", "api/games/factory-funner/solve", extras));
      } catch (error) {
        const pause = RETRIES_MS[failures];
        if (pause && mayPass(error)) setTimeout(() => ask(failures + 1), pause);
      }
    }
    void ask(0);
    // Hanging up frees the server's worker.
    return () => asking.abort();
  }, []);
  return solution;
}
