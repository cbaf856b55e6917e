/** The ladder, in the player's language. */
import { hasMessage, t } from "../../shell/language";
import type { Box } from "../box";
import { floorName, ownName } from "../words";
import { ownOnRung } from "./memory";
import { LADDERS } from "./rungs";

export const rungName = (rung: string): string =>
  hasMessage(`rung-${rung}`) ? t(`rung-${rung}`) : floorName(rung);

/** With the name of the player's own floor, where one is on it. */
export function rungFor(box: Box, rung: string): string {
  const own = ownOnRung(box, rung);
  return own ? `${rungName(rung)} ${ownName(own.name)}` : rungName(rung);
}

/** What the messages about a ladder may quote. */
export function ladderFacts(box: Box): Record<string, string | number> {
  const { rungs, up, down } = LADDERS[box.id];
  return { game: box.id, lowest: rungName(rungs[0]), up, down };
}
