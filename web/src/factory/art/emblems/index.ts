/** Each machine's picture, by game and number. */
import type { GameId } from "../../types";
import type { Emblem } from "./emblem";
import { FUN_EMBLEMS } from "./fun";
import { FUNNER_EMBLEMS } from "./funner";

export const EMBLEMS: Record<GameId, Record<number, Emblem>> = {
  "factory-funner": FUNNER_EMBLEMS,
  "factory-fun": FUN_EMBLEMS,
};
