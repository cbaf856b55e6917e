/** One seat's rounds, each with the solver's answer once that has come. */

import { useEffect, useRef, useState } from "preact/hooks";
import { mayMove } from "../best/moves";
import type { SolverState } from "../best/Progress";
import { type Asking, solve } from "../best/solver";
import type { Box } from "../box";
import type { Piece, SeatStory, Solution, Task } from "../types";
import { useBox } from "../useBox";
import { type Choice, type Judgement, judge } from "./judgement";

export interface Round extends Choice {
  number: number;
  /** Null in a round without a machine. */
  task: Task | null;
  /** The whole floor after. */
  pieces: Piece[];
  solution: Solution | undefined;
  judgement: Judgement | undefined;
  /** Builds that move machines are still to be searched. */
  isProvisional: boolean;
}

// Answers last as long as their story, so a second look asks nothing.
const solutions = new WeakMap<Task, Solution>();
/** The tasks whose answer has not yet tried moving machines. */
const provisional = new WeakSet<Task>();

/** Without moves an answer takes milliseconds, and with them seconds, so that one comes first. */
async function improve(box: Box, task: Task, asking: Asking): Promise<void> {
  const { position } = task;
  if (solutions.has(task) || !mayMove(box, position)) {
    solutions.set(task, await solve(box, position, asking));
    provisional.delete(task);
  } else {
    const unmoved = await solve(box, { ...position, moves: 0 }, asking);
    solutions.set(task, { ...unmoved, proven: false });
    provisional.add(task);
  }
}

/** Asks about one round at a time, the one being looked at first, and hangs up on leaving. */
export function useRounds(told: SeatStory, shown: number | undefined) {
  const box = useBox();
  const [state, setState] = useState<SolverState>(undefined);
  const [, setAnswers] = useState(0);
  const [attempt, setAttempt] = useState(0);
  const first = useRef<Task | null | undefined>(undefined);
  first.current = shown === undefined ? undefined : told.rounds[shown - 1]?.task;

  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    const tasks = told.rounds.map((chapter) => chapter.task);
    function next(): Task | undefined {
      const queue = [first.current, ...tasks].filter((task) => task != null);
      return (
        queue.find((task) => !solutions.has(task)) ?? queue.find((task) => provisional.has(task))
      );
    }
    async function askAll(): Promise<void> {
      for (let task = next(); task; task = next()) {
        setState(solutions.has(task) ? undefined : "thinking");
        await improve(box, task, { signal, onDelay: setState });
        setAnswers((count) => count + 1);
      }
      setState(undefined);
    }
    askAll().catch(() => signal.aborted || setState("failed"));
    return () => asking.abort();
  }, [told, attempt]);

  return { rounds: roundsOf(told), state, retry: () => setAttempt(attempt + 1) };
}

function roundsOf(told: SeatStory): Round[] {
  return told.rounds.map(({ line, pieces, task }, index) => {
    const { built: isBuilt = false, revenue = 0, cost = 0, bonus } = line;
    const abandonGain = task?.abandon_gain ?? 0;
    const chained = bonus - (told.rounds[index - 1]?.line.bonus ?? 0);
    const choice = { isBuilt, abandonGain, gain: isBuilt ? revenue - cost + chained : abandonGain };
    const solution = task ? solutions.get(task) : undefined;
    const judgement = solution && judge(choice, solution);
    const isProvisional = task !== null && provisional.has(task);
    return { ...choice, number: index + 1, task, pieces, solution, judgement, isProvisional };
  });
}
