/** Each game's primer, and the figures that its sentences quote. */
import type { Box } from "../box";
import { ladderFacts } from "../solo/words";
import type { GameId } from "../types";
import { FUN_PRIMER } from "./fun";
import { FUNNER_PRIMER } from "./funner";
import type { Primer } from "./primer";

export const PRIMERS: Record<GameId, Primer> = {
  "factory-funner": FUNNER_PRIMER,
  "factory-fun": FUN_PRIMER,
};

export function facts(box: Box): Record<string, string | number> {
  const edition = box.edition();
  return {
    ...ladderFacts(box),
    sides: box.grid.sides.length,
    rounds: edition.rounds,
    dot: edition.bonus_per_dot,
    pair: 2 * edition.bonus_per_dot,
  };
}
