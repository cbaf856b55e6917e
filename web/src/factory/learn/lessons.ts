/** The first game: three machines on a small floor, each step waiting for the player to do it. */
import { FUNNER } from "../boxes";
import { pieces } from "../floor/notation";
import { except, Layout } from "../layout";
import type { Cell, Piece, Position } from "../types";

export interface Step {
  message: string;
  /** One cell to tap, or a path to draw. */
  guide?: Cell[];
  /** A control to light up. */
  tool?: "eraser";
  isDone: (pieces: Piece[], isLegal: boolean) => boolean;
}

export interface Lesson {
  position: Position;
  /** What is already put down when the lesson begins. */
  draft: Piece[];
  steps: Step[];
  praise: string;
}

const FLOOR = "c1 d1 e1 b2 c2 d2 e2 a3 b3 c3 d3 e3 a4 b4 c4 d4 a5 b5 c5".split(" ");

const TWO_LINES = "b2 green, d2 41/5, e2 black/W, a3 red, b3 W-E, c3 W-E, d3 6/0, e3 output/W";
const BEFORE_JUNCTION = pieces(`${TWO_LINES}, c2 W-E`);
const BEFORE_CHAIN = pieces(`${TWO_LINES}, c2 W-E-SE, c3 NW-SE, c4 3/3, c5 output/NW`);

function position(machine: number, money: number, before: Piece[]): Position {
  return { format: 1, floor: FLOOR, money, pieces: before, machine };
}

const machineIn = (floor: Piece[]) => floor.find((piece) => piece.kind === "machine");

function isChained(floor: Piece[]): boolean {
  const layout = new Layout(FUNNER, floor);
  return layout.parts.some(
    (part) =>
      part.port?.role === "input" && layout.network(part).some((p) => p.port?.role === "output"),
  );
}

export const LESSONS: Lesson[] = [
  {
    position: position(41, 1, []),
    draft: [],
    steps: [
      { message: "learn-place", guide: ["c3"], isDone: (floor) => Boolean(machineIn(floor)) },
      {
        message: "learn-turn",
        isDone: (floor) => machineIn(floor)?.turn !== 0 || floor.length > 1,
      },
      { message: "learn-connect", isDone: (_, isLegal) => isLegal },
    ],
    praise: "learn-bill",
  },
  {
    position: position(3, 6, BEFORE_JUNCTION),
    draft: [...BEFORE_JUNCTION, ...pieces("c4 3/3, c5 output/NW")],
    steps: [{ message: "learn-draw", guide: ["c4", "c3", "c2"], isDone: (_, isLegal) => isLegal }],
    praise: "learn-junction",
  },
  {
    position: position(40, 7, BEFORE_CHAIN),
    draft: [...BEFORE_CHAIN, ...pieces("b5 40/1, b4 output/SE")],
    steps: [
      {
        message: "learn-erase",
        guide: ["c5"],
        tool: "eraser",
        isDone: (floor) => except(pieces("c5 output/NW"), floor).length > 0,
      },
      {
        message: "learn-chain",
        guide: ["c4", "c5", "b5"],
        isDone: (floor, isLegal) => isLegal && isChained(floor),
      },
    ],
    praise: "learn-bonus",
  },
];
