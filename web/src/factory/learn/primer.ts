/** What teaches one game: its rules page, its first lessons, and its picture on the front page. */
import type { Box } from "../box";
import type { Exhibit } from "../floor/Figure";
import { pieces } from "../floor/notation";
import { hasOutput, type Layout } from "../layout";
import type { Cell, Piece, Position } from "../types";
import type { Move } from "./moves";

export interface Primer {
  sections: Section[];
  lessons: Lesson[];
}

export interface Section {
  title: string;
  /** One whose message begins with `ruling-` is marked as ours. */
  paragraphs: string[];
  /** Each is captioned by the message `figure-NAME`. */
  pictures?: Record<string, Exhibit | Build>;
}

export interface Build {
  position: Position;
  build: Piece[];
}

export interface Lesson {
  position: Position;
  /** What is already put down when the lesson begins. */
  draft: Piece[];
  /** They lead from the draft to the goal. */
  steps: Step[];
  /** In place of steps: the learner puts the machine down, and this cell is offered for it. */
  home?: Cell;
  /** What a legal build other than the goal must have, to earn the praise. */
  requires?: (floor: Layout) => boolean;
  praise: string;
}

export interface Step {
  message: string;
  /** The piece that the message names. */
  about?: Piece;
  move: Move;
}

export const exhibit = (floor: string, text: string): Exhibit => ({
  floor: floor.split(" "),
  pieces: pieces(text),
});

export const positionsOn =
  (box: Box, floor: Cell[]) =>
  (machine: number, money: number, before: Piece[]): Position => ({
    format: 1,
    game: box.id,
    floor,
    money,
    pieces: before,
    machine,
  });

export const isChained = (floor: Layout): boolean =>
  floor.parts.some((part) => part.port?.role === "input" && hasOutput(floor.network(part)));

export const draw = (message: string, ...path: Cell[]): Step => ({
  message,
  move: { kind: "draw", path },
});

export function carry(message: string, fromAndTo: string): Step {
  const [piece, to] = pieces(fromAndTo) as [Piece, Piece];
  return { message, about: piece, move: { kind: "carry", piece, to } };
}

export function add(faint: string): Step {
  const [about] = pieces(faint) as [Piece];
  return { message: "learn-add", about, move: { kind: "tap", at: about.at } };
}

/** Rub out a reservoir, and draw through its cell. */
export function chainSteps(reservoir: string, path: Cell[]): Step[] {
  const [piece] = pieces(reservoir) as [Piece];
  return [
    { message: "learn-erase", about: piece, move: { kind: "erase", piece } },
    draw("learn-chain", ...path),
  ];
}
