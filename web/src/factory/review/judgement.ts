/** What a round's choice cost. Abandoning is one of the choices, and only proof makes a best. */
import type { Solution } from "../types";

export interface Choice {
  isBuilt: boolean;
  /** Of the build, or of abandoning. */
  gain: number;
  abandonGain: number;
}

export interface Judgement {
  kind: "matched" | "ahead" | "missed" | "better-abandoned" | "rightly-abandoned" | "no-fit";
  /** The gain of the best choice known, the player's own included. */
  best: number;
  loss: number;
  proven: boolean;
}

export function judge(choice: Choice, solution: Pick<Solution, "gain" | "proven">): Judgement {
  const found = solution.gain ?? Number.NEGATIVE_INFINITY;
  const best = Math.max(found, choice.abandonGain, choice.gain);
  const loss = best - choice.gain;
  function kind(): Judgement["kind"] {
    if (loss) return found === best ? "missed" : "better-abandoned";
    if (choice.isBuilt) return choice.gain > found ? "ahead" : "matched";
    return solution.gain === null ? "no-fit" : "rightly-abandoned";
  }
  return { kind: kind(), best, loss, proven: solution.proven };
}
