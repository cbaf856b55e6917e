/** One seat's rounds, each with the coach's answer once that has come. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { SolverState } from "../best/Progress";
import { playedIn } from "../best/rounds";
import { advise, knownAdvice } from "../best/solver";
import type { Advice, SeatStory } from "../types";
import { useBox } from "../useBox";

/** Asks about one round at a time, the one being looked at first, and hangs up on leaving. */
export function useAdvice(told: SeatStory, shown: number) {
  const box = useBox();
  const [state, setState] = useState<SolverState>(undefined);
  const [, setAnswers] = useState(0);
  const [attempt, setAttempt] = useState(0);
  const first = useRef(shown);
  first.current = shown;
  const questions = told.rounds.map((_, index) => playedIn(told, index + 1)?.question);

  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    const next = () =>
      [questions[first.current - 1], ...questions].find((each) => each && !knownAdvice(box, each));
    async function askAll(): Promise<void> {
      for (let question = next(); question; question = next()) {
        setState("thinking");
        await advise(box, question, { signal, onDelay: setState });
        setAnswers((count) => count + 1);
      }
      setState(undefined);
    }
    askAll().catch(() => signal.aborted || setState("failed"));
    return () => asking.abort();
  }, [told, attempt]);

  const advice: (Advice | undefined)[] = questions.map((each) => each && knownAdvice(box, each));
  return { advice, state, retry: () => setAttempt(attempt + 1) };
}
