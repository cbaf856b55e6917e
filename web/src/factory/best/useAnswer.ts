/** Asks in the background, and hangs up on leaving. Nothing waits for the answer. */

import { useEffect, useState } from "preact/hooks";
import type { Box } from "../box";
import { useBox } from "../useBox";
import type { Asking } from "./solver";

/** It asks again when the question changes, or on `retry`. */
export function useAnswer<Q, A>(
  ask: (box: Box, question: Q, asking: Asking) => Promise<A>,
  question: Q,
): { answer?: A; error?: unknown; retry: () => void } {
  const box = useBox();
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<{ to?: string; answer?: A; error?: unknown }>({});
  const to = `${attempt} ${JSON.stringify(question)}`;
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    ask(box, question, { signal }).then(
      (answer) => signal.aborted || setLast({ to, answer }),
      (error) => signal.aborted || setLast({ to, error }),
    );
    return () => asking.abort();
  }, [to]);
  return { ...(last.to === to && last), retry: () => setAttempt(attempt + 1) };
}
