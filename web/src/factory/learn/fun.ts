/** Factory Fun, taught. */
import { FUN } from "../boxes";
import type { Exhibit } from "../floor/Figure";
import { pieces } from "../floor/notation";
import type { Cell } from "../types";
import {
  add,
  carry,
  chainSteps,
  draw,
  isChained,
  type Lesson,
  type Primer,
  positionsOn,
  type Section,
} from "./primer";

const rectangle = (letters: string, rows: string): Cell[] =>
  [...rows].flatMap((row) => [...letters].map((letter) => letter + row));

const exhibit = (letters: string, rows: string, text: string): Exhibit => ({
  floor: rectangle(letters, rows),
  pieces: pieces(text),
});

const TIGHT = positionsOn(FUN, rectangle("abcd", "123"))(
  15,
  9,
  pieces("a2 green, b2 29/0, d2 black/W"),
);
const SQUEEZED = pieces("b3 15/0, a3 blue, d3 output/W");

const sections: Section[] = [
  { title: "rules-goal", paragraphs: ["rules-goal-text", "ruling-ties"] },
  {
    title: "rules-pieces",
    paragraphs: [
      ...[
        "rules-fun-machine",
        "rules-shapes",
        "rules-reservoirs",
        "rules-fun-bonus",
        "ruling-fun-bonus",
      ],
      ...["rules-fun-pipes", "ruling-fun-stock", "ruling-fun-names"],
    ],
    pictures: {
      machine: exhibit("abcd", "123", "b2 1/0, a2 red, b3 blue, d2 black/W"),
      pipes: exhibit(
        "abcde",
        "1234",
        `a1 green, b1 W-E-S, c1 29/0, e1 black/W, b2 N-S, b3 N-S, b4 N-E, c4 52/0, e4 output/W,
        a2 red, b2 W-E, c2 4/0, d3 output/N`,
      ),
      bonus: exhibit("abcde", "123", "a2 red, b2 22/0, c1 output/S, e1 red, e2 4/1, d3 output/E"),
    },
  },
  {
    title: "rules-legal",
    paragraphs: [
      ...["rules-network", "rules-closed", "rules-color", "rules-feeding", "rules-outlet"],
      ...["ruling-drain", "rules-black", "rules-loop", "ruling-loop", "ruling-fun-idle"],
    ],
    pictures: {
      openEnd: exhibit("abcde", "1", "a1 green, b1 52/0, d1 W-E"),
      color: exhibit("abcd", "12", "a1 blue, b1 W-E, c1 4/0, d2 output/N"),
      shortage: exhibit("abcde", "12", "a2 orange, a1 55/0, c1 41/0, e1 output/W"),
      loop: exhibit("abc", "123", "a2 46/0, b1 S-E, c1 W-S, c2 N-S, c3 N-W, b3 E-W, a3 E-N"),
    },
  },
  {
    title: "rules-money",
    paragraphs: ["rules-fun-cost", "rules-fun-moves", "rules-fun-funds", "rules-chain"],
    pictures: {
      move: {
        position: TIGHT,
        build: [...SQUEEZED, ...pieces("a1 green, b1 29/0, d1 black/W, b2 orange")],
      },
      chain: exhibit("abcdef", "12", "a2 blue, b1 red, b2 40/0, d2 29/0, f2 black/W"),
    },
  },
  {
    title: "rules-controls",
    paragraphs: [
      ...["rules-controls-place", "rules-fun-controls-move", "rules-controls-draw"],
      ...["rules-controls-erase", "rules-controls-keys"],
    ],
  },
  {
    title: "rules-race",
    paragraphs: ["rules-fun-grab", "ruling-grab", "ruling-fun-leftovers", "ruling-clocks"],
  },
  { title: "rules-solo", paragraphs: ["ruling-fun-solo", "ruling-fun-ladder", "ruling-ladder"] },
  { title: "rules-turns", paragraphs: ["ruling-fun-turns"] },
];

const position = positionsOn(FUN, rectangle("abcdef", "12345"));

const TWO_LINES = "a1 green, c1 29/0, e1 black/W, a2 red, b2 W-E, c2 W-E, d2 4/0, e3 output/N";
const BEFORE_JUNCTION = pieces(`${TWO_LINES}, b1 W-E`);
const BEFORE_CHAIN = pieces(`${TWO_LINES}, b1 W-E-S, b2 N-S, b3 31/0, d3 output/W`);

const lessons: Lesson[] = [
  { position: position(29, 2, []), draft: [], steps: [], home: "c3", praise: "learn-bill" },
  {
    position: position(31, 6, BEFORE_JUNCTION),
    draft: [...BEFORE_JUNCTION, ...pieces("b3 31/0, d3 output/W")],
    steps: [draw("learn-draw", "b3", "b2", "b1")],
    praise: "learn-junction",
  },
  {
    position: position(9, 7, BEFORE_CHAIN),
    draft: [...BEFORE_CHAIN, ...pieces("d4 9/0, f4 black/W")],
    steps: chainSteps("d3 output/W", ["c3", "d3", "d4"]),
    requires: isChained,
    praise: "learn-bonus",
  },
  {
    position: TIGHT,
    draft: [...TIGHT.pieces, ...SQUEEZED],
    steps: [
      carry("learn-move", "b2 29/0, b1 29/0"),
      carry("learn-rejoin", "a2 green, a1 green"),
      carry("learn-carry", "d2 black/W, d1 black/W"),
      add("b2 orange"),
    ],
    praise: "learn-moved",
  },
];

export const FUN_PRIMER: Primer = { sections, lessons };
