/** How a round compares with the solver's answer. It claims no more than was proven. */
import type { Solution } from "../types";

export type Appraisal =
  | "matched"
  | "matched-found"
  | "beat-found"
  | "missed"
  | "missed-found"
  | "no-fit"
  | "only-loss"
  | "none-found";

/** `own` is the gain of the player's build, and absent if they abandoned. */
export function appraise(
  own: number | undefined,
  { gain, proven }: Pick<Solution, "gain" | "proven">,
): Appraisal {
  if (proven) {
    if (gain === null) return "no-fit";
    // Abandoning is free, so even the best of the losing builds earns no praise.
    if (gain < 0) return "only-loss";
    return own === gain ? "matched" : "missed";
  }
  if (gain === null) return own !== undefined && own >= 0 ? "beat-found" : "none-found";
  if (own === undefined || own < 0 || own < gain) return "missed-found";
  return own === gain ? "matched-found" : "beat-found";
}
