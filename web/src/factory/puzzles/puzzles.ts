/** The puzzles that the scripts found, easiest first, and which of them are solved. */
import { recall, remember } from "../../shell/storage";
import type { Box } from "../box";
import { pieces } from "../floor/notation";
import type { Choice, Piece, Position } from "../types";

export const GRADES = ["easy", "medium", "hard", "fiendish", "judgement"] as const;

interface Listed {
  id: string;
  /** Its place in its grade, from 1. */
  number: number;
  position: Position;
}

/** From scripts/find_puzzles.py: reach the proven best gain. */
export interface Graded extends Listed {
  grade: Exclude<(typeof GRADES)[number], "judgement">;
  gain: number;
  answer: Piece[];
}

/** From scripts/find_pairs.py: which of two builds leaves the better floor? */
export interface Pair extends Listed {
  grade: "judgement";
  answer: "A" | "B";
  better: { gain: number; build: string };
  worse: Pair["better"];
  rounds_left: number;
  /** What the worse floor loses later by the coach's estimate, and what it lost when played out. */
  later: number;
  played: number;
  reasons: Choice["reasons"];
}

export type Puzzle = Graded | Pair;

type Stored<T> = T & { floor: string; money: number; machine: number; pieces: string };

const FILES = import.meta.glob<string>("./data/*.jsonl", {
  query: "?raw",
  import: "default",
  eager: true,
});

function entries<T>(name: string): Stored<T>[] {
  const lines = FILES[`./data/${name}.jsonl`]?.trim().split("\n") ?? [];
  return lines.map((line) => JSON.parse(line));
}

function read({ id: game }: Box): Puzzle[] {
  const graded = entries<Omit<Graded, "answer"> & { answer: string }>(game);
  const all = [
    ...graded.map((entry) => ({ ...entry, answer: pieces(entry.answer) })),
    ...entries<Pair>(`${game}-pairs`).map((entry) => ({ ...entry, grade: "judgement" as const })),
  ];
  return all.map((entry) => {
    const { floor, money, machine } = entry;
    return {
      ...entry,
      number: all.filter((other) => other.grade === entry.grade).indexOf(entry) + 1,
      position: { format: 1, game, floor, money, machine, pieces: pieces(entry.pieces) },
    };
  });
}

const known: Record<string, Puzzle[]> = {};

export const puzzlesOf = (box: Box): Puzzle[] => (known[box.id] ??= read(box));

/** Whichever came first stands: solving it, or seeing its answer. */
export type Standing = "open" | "solved" | "revealed";

const keyOf = (box: Box, standing: Standing): string => `${box.storagePrefix}puzzles-${standing}`;

// Read afresh each time, since another tab may have solved more.
const idsOf = (box: Box, standing: Standing): string[] => recall(keyOf(box, standing), []);

export function standingOf(box: Box, { id }: Puzzle): Standing {
  if (idsOf(box, "solved").includes(id)) return "solved";
  return idsOf(box, "revealed").includes(id) ? "revealed" : "open";
}

export function mark(box: Box, puzzle: Puzzle, standing: "solved" | "revealed"): void {
  if (standingOf(box, puzzle) === "open")
    remember(keyOf(box, standing), [...idsOf(box, standing), puzzle.id]);
}

/** For a plain link, since the router does not watch the fragment. Without a puzzle, the list. */
export const hrefOf = (puzzle?: { id: string }): string =>
  `${location.pathname}#${puzzle?.id ?? ""}`;
