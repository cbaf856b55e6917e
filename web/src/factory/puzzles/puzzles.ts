/** The puzzles that scripts/find_puzzles.py wrote, easiest first, and which of them are solved. */
import { recall, remember } from "../../shell/storage";
import { pieces } from "../floor/notation";
import type { Piece, Position } from "../types";
import lines from "./puzzles.jsonl?raw";

export const GRADES = ["easy", "medium", "hard", "fiendish"] as const;

export interface Puzzle {
  id: string;
  grade: (typeof GRADES)[number];
  /** Its place in its grade, from 1. */
  number: number;
  gain: number;
  position: Position;
  answer: Piece[];
}

interface Entry extends Pick<Puzzle, "id" | "grade" | "gain"> {
  floor: string;
  money: number;
  machine: number;
  pieces: string;
  answer: string;
}

const ENTRIES = lines
  .trim()
  .split("\n")
  .map((line): Entry => JSON.parse(line));

export const PUZZLES = ENTRIES.map((entry): Puzzle => {
  const { id, grade, gain, floor, money, machine } = entry;
  return {
    id,
    grade,
    number: ENTRIES.filter((other) => other.grade === grade).indexOf(entry) + 1,
    gain,
    position: { format: 1, floor, money, machine, pieces: pieces(entry.pieces) },
    answer: pieces(entry.answer),
  };
});

const SOLVED = "factory-puzzles-solved";
const REVEALED = "factory-puzzles-revealed";

// Read afresh each time, since another tab may have solved more.
const solvedIds = (): string[] => recall(SOLVED, []);

const revealedIds = (): string[] => recall(REVEALED, []);

/** Whichever came first stands: solving it, or looking at its answer. */
export type Standing = "open" | "solved" | "revealed";

export function standingOf({ id }: Puzzle): Standing {
  if (solvedIds().includes(id)) return "solved";
  return revealedIds().includes(id) ? "revealed" : "open";
}

export function markSolved(puzzle: Puzzle): void {
  if (standingOf(puzzle) === "open") remember(SOLVED, [...solvedIds(), puzzle.id]);
}

export function markRevealed(puzzle: Puzzle): void {
  if (standingOf(puzzle) === "open") remember(REVEALED, [...revealedIds(), puzzle.id]);
}

/** The next that is still open, going round to the start. */
export function nextAfter(puzzle?: Puzzle): Puzzle | undefined {
  const start = puzzle ? PUZZLES.indexOf(puzzle) + 1 : 0;
  return [...PUZZLES.slice(start), ...PUZZLES.slice(0, start)].find(
    (other) => other !== puzzle && standingOf(other) === "open",
  );
}

/** For a plain link, since the router does not watch the fragment. Without a puzzle, the list. */
export const hrefOf = (puzzle?: Puzzle): string => `${location.pathname}#${puzzle?.id ?? ""}`;
