/** What this browser remembers of solo play: its ladder, and the scores that friends sent. */

import type { GameRecord } from "../../shell/api";
import { recall, remember } from "../../shell/storage";
import type { Box } from "../box";
import type { FloorSpec, Options } from "../types";
import { type Deal, dealKey } from "./deal";
import { type Move, moveAfter, RUNGS } from "./rungs";

const LADDER = "factory-ladder";
const FRIENDS = "factory-friend-scores";
const FRIENDS_KEPT = 30;

const optionsKey = (box: Box): string => `options/${box.id}`;

interface Ladder {
  rung: string;
  highest: string;
  /** By table. Games that did not count are here too, or they might on another rung. */
  moves: Record<string, Move>;
}

export function ladder(): Ladder {
  const { rung, highest, moves = {} } = recall<Partial<Ladder>>(LADDER, {});
  const known = (name = "") => (RUNGS.includes(name) ? name : "A");
  return { rung: known(rung), highest: known(highest), moves };
}

/** Moves the player the first time that a table's ending is seen, and later only says how. */
export function climb(table: string, record: GameRecord, floor: FloorSpec): Move {
  const { rung, highest, moves } = ladder();
  const move = moves[table] ?? moveAfter(record, floor, rung);
  if (!moves[table])
    remember(LADDER, {
      rung: move.rung,
      highest: RUNGS.findLast((each) => each === highest || each === move.rung),
      moves: { ...moves, [table]: move },
    });
  return move;
}

/** With the defaults that the front page shows. */
export function frontPageChoices(box: Box): Omit<Deal, "deal"> & { hints: boolean } {
  const { edition, floor, hints } = recall<Options>(optionsKey(box), {});
  return { edition: edition ?? "classic", floor: floor ?? box.floorNames[0], hints: hints ?? true };
}

/** On the lowest rung, the A floors take turns. The rest is as chosen on the front page. */
export function nextGame(box: Box): {
  edition: Deal["edition"];
  floor: string;
  hints: boolean | null;
} {
  const { rung, moves } = ladder();
  const floors = box.floorNames.filter((name) => name.startsWith(rung));
  const floor = floors[Object.keys(moves).length % floors.length] ?? rung;
  const { edition = "classic", hints = null } = recall<Options>(optionsKey(box), {});
  return { edition, floor, hints };
}

export function chooseEdition(box: Box, edition: Deal["edition"]): void {
  remember(optionsKey(box), { ...recall<Options>(optionsKey(box), {}), edition });
}

const friendScores = (): [string, number][] => recall(FRIENDS, []);

export function keepFriendScore(deal: Deal, score: number): void {
  remember(FRIENDS, [...friendScores(), [dealKey(deal), score]].slice(-FRIENDS_KEPT));
}

export const friendScore = (deal: Deal): number | undefined =>
  new Map(friendScores()).get(dealKey(deal));
