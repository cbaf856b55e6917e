/** Asks the solver in the background. Nothing waits for it, and a failure is only silence. */

import { useEffect, useState } from "preact/hooks";
import type { Position, Solution } from "../types";
import { useBox } from "../useBox";
import { solve } from "./solver";

/** `position` must stay the same for the life of the component. */
export function useSolution(position: Position): Solution | undefined {
  const box = useBox();
  const [solution, setSolution] = useState<Solution | undefined>(undefined);
  useEffect(() => {
    const asking = new AbortController();
    solve(box, position, { signal: asking.signal }).then(setSolution, () => {});
    return () => asking.abort();
  }, []);
  return solution;
}
