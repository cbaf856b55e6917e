/** What teaches one game: its rules page, its first lessons, and its picture on the front page. */
import type { Box } from "../box";
import type { Exhibit } from "../floor/Figure";
import { pieces } from "../floor/notation";
import { except, hasOutput, type Layout } from "../layout";
import type { Cell, Piece, Position } from "../types";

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
  steps: Step[];
  praise: string;
}

export interface Step {
  message: string;
  /** One cell to tap, or a path to draw. */
  guide?: Cell[];
  /** A machine to drag: as it stands, and as it should. */
  carry?: Piece[];
  /** A control to light up. */
  tool?: "eraser";
  isDone: (floor: Layout, isLegal: boolean) => boolean;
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

export const untilLegal: Step["isDone"] = (_, isLegal) => isLegal;

export const untilGone =
  (piece: string): Step["isDone"] =>
  (floor) =>
    except(pieces(piece), floor.pieces).length > 0;

const firstMachine = (floor: Layout) => floor.pieces.find((piece) => piece.kind === "machine");

const isChained = (floor: Layout): boolean =>
  floor.parts.some((part) => part.port?.role === "input" && hasOutput(floor.network(part)));

/** Put a machine down on `cell`, turn it, and connect it. */
export const firstSteps = (cell: Cell): Step[] => [
  { message: "learn-place", guide: [cell], isDone: (floor) => Boolean(firstMachine(floor)) },
  {
    message: "learn-turn",
    isDone: (floor) => firstMachine(floor)?.turn !== 0 || floor.pieces.length > 1,
  },
  { message: "learn-connect", isDone: untilLegal },
];

/** Rub out the reservoir in the middle of `path`, and draw along it. */
export const chainSteps = (reservoir: string, path: [Cell, Cell, Cell]): Step[] => [
  { message: "learn-erase", guide: [path[1]], tool: "eraser", isDone: untilGone(reservoir) },
  { message: "learn-chain", guide: path, isDone: (floor, isLegal) => isLegal && isChained(floor) },
];
