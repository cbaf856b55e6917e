/** Which puzzle comes next. The player's own costly rounds take turns with the others. */
import type { Box } from "../box";
import { type Mistake, mistakesOf, OWN } from "./mistakes";
import { type Puzzle, puzzlesOf, standingOf } from "./puzzles";

/** Those after the one named, going round to the start. */
function after<T extends { id: string }>(all: T[], id: string | undefined): T[] {
  const start = all.findIndex((each) => each.id === id) + 1;
  return [...all.slice(start), ...all.slice(0, start)];
}

/** `trail` has the ids of those opened since the list, the present one last. */
export function nextIn(box: Box, trail: string[]): Puzzle | Mistake | undefined {
  const present = trail.at(-1);
  const lastOwn = trail.filter((id) => id.startsWith(OWN)).at(-1);
  const lastOther = trail.filter((id) => !id.startsWith(OWN)).at(-1);
  const own = after(mistakesOf(box), lastOwn).find(({ id }) => id !== present);
  const other = after(puzzlesOf(box), lastOther).find(
    (puzzle) => puzzle.id !== present && standingOf(box, puzzle) === "open",
  );
  // Whoever came for their own rounds stays with them, while there is another.
  return lastOther && present === lastOwn ? (other ?? own) : (own ?? other);
}
