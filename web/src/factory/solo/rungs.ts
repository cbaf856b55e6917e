/** The solo ladder of the rules, and which games move a player on it. */
import type { GameRecord } from "../../shell/api";
import type { FloorSpec } from "../types";

export const RUNGS = ["A", "B1", "B2", "B3", "B4", "B5", "B6"];
export const THRESHOLDS = { up: 50, down: 45 };

export type Outcome = "up" | "down" | "stay" | "top" | "bottom";
export type Excuse = "known-deal" | "hints" | "bot" | "other-floor";

export interface Move {
  what: Outcome | Excuse;
  /** Where the game left the player. */
  rung: string;
}

const rungOf = (floor: FloorSpec): string | undefined =>
  typeof floor === "string" ? floor.replace(/^A\d$/, "A") : undefined;

function excuse(record: GameRecord, floor: FloorSpec, rung: string): Excuse | undefined {
  if (record.options.deal) return "known-deal";
  if (record.result?.hinted?.length) return "hints";
  if (record.log.some((entry) => entry.bot)) return "bot";
  return rungOf(floor) === rung ? undefined : "other-floor";
}

export function moveAfter(record: GameRecord, floor: FloorSpec, rung: string): Move {
  const excused = excuse(record, floor, rung);
  if (excused) return { what: excused, rung };
  const score = record.result?.scores[0] ?? 0;
  const step = score >= THRESHOLDS.up ? 1 : score <= THRESHOLDS.down ? -1 : 0;
  if (!step) return { what: "stay", rung };
  const next = RUNGS[RUNGS.indexOf(rung) + step];
  if (!next) return { what: step > 0 ? "top" : "bottom", rung };
  return { what: step > 0 ? "up" : "down", rung: next };
}
