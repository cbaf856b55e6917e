/** Each game's solo ladder, and which games move a player on it. */
import type { GameRecord } from "../../shell/api";
import { haveSameCells } from "../own/ground";
import type { Cell, FloorSpec, GameId } from "../types";

export interface Ladder {
  /** From the bottom. A floor is on the rung with which its name begins. */
  rungs: [string, ...string[]];
  /** The least score that goes up, and the most that goes down. */
  up: number;
  down: number;
}

/** Factory Funner's is published. Factory Fun's is ours. */
export const LADDERS: Record<GameId, Ladder> = {
  "factory-funner": { rungs: ["A", "B1", "B2", "B3", "B4", "B5", "B6"], up: 50, down: 45 },
  "factory-fun": {
    rungs: ["classic", "expert-A", "expert-B", "expert-C", "expert-D", "expert-E"],
    up: 65,
    down: 57,
  },
};

export type Outcome = "up" | "down" | "stay" | "top" | "bottom";
export type Excuse = "known-deal" | "hints" | "bot" | "other-floor";

export interface Move {
  what: Outcome | Excuse;
  /** Where the game left the player. */
  rung: string;
}

/** `own` is the player's floor on that rung, which takes the place of ours. */
export const isOnRung = (floor: FloorSpec, rung: string, own?: Cell[]): boolean =>
  typeof floor === "string" ? !own && floor.startsWith(rung) : !!own && haveSameCells(floor, own);

function excuse(record: GameRecord, isOnItsRung: boolean): Excuse | undefined {
  if (record.options.deal) return "known-deal";
  if (record.result?.hinted?.length) return "hints";
  if (record.log.some((entry) => entry.bot)) return "bot";
  return isOnItsRung ? undefined : "other-floor";
}

export function moveAfter(
  { rungs, up, down }: Ladder,
  record: GameRecord,
  floor: FloorSpec,
  rung: string,
  own?: Cell[],
): Move {
  const excused = excuse(record, isOnRung(floor, rung, own));
  if (excused) return { what: excused, rung };
  const score = record.result?.scores[0] ?? 0;
  const step = score >= up ? 1 : score <= down ? -1 : 0;
  if (!step) return { what: "stay", rung };
  const next = rungs[rungs.indexOf(rung) + step];
  if (!next) return { what: step > 0 ? "top" : "bottom", rung };
  return { what: step > 0 ? "up" : "down", rung: next };
}
