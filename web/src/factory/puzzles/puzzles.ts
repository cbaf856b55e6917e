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

// Read afresh each time, since another tab may have solved more.
export const solvedIds = (): string[] => recall(SOLVED, []);

export function markSolved({ id }: Puzzle): void {
  remember(SOLVED, [...new Set([...solvedIds(), id])]);
}

/** The next that is not solved, going round to the start. */
export function nextAfter(puzzle?: Puzzle): Puzzle | undefined {
  const start = puzzle ? PUZZLES.indexOf(puzzle) + 1 : 0;
  const solved = solvedIds();
  return [...PUZZLES.slice(start), ...PUZZLES.slice(0, start)].find(
    (other) => other !== puzzle && !solved.includes(other.id),
  );
}

/** For a plain link, since the router does not watch the fragment. Without a puzzle, the list. */
export const hrefOf = (puzzle?: Puzzle): string => `${location.pathname}#${puzzle?.id ?? ""}`;
