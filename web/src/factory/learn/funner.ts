/** Factory Funner, taught. */
import { FUNNER } from "../boxes";
import { pieces } from "../floor/notation";
import {
  chainSteps,
  draw,
  exhibit,
  isChained,
  type Lesson,
  type Primer,
  positionsOn,
  type Section,
} from "./primer";

const sections: Section[] = [
  { title: "rules-goal", paragraphs: ["rules-goal-text", "ruling-ties"] },
  {
    title: "rules-pieces",
    paragraphs: [
      "rules-machine",
      "rules-shapes",
      "rules-reservoirs",
      "rules-pipes",
      "ruling-stock",
    ],
    pictures: {
      machine: exhibit(
        "c1 d1 e1 b2 c2 d2 e2 b3 c3 d3",
        "c2 44/0, c1 yellow, b2 green, c3 output/NW",
      ),
      pipes: exhibit(
        "b2 c2 d2 e2 a3 b3 c3 d3 e3 b4 c4 d4 c5",
        "d2 41/5, b2 green, c2 W-E-SE, e2 black/W, a3 red, b3 W-E, c3 W-E, d3 6/0, e3 output/W, c3 NW-SE, c4 3/3, c5 output/NW",
      ),
    },
  },
  {
    title: "rules-legal",
    paragraphs: [
      ...["rules-network", "rules-closed", "rules-color", "rules-feeding", "rules-outlet"],
      ...["ruling-drain", "rules-black", "ruling-black", "rules-loop", "ruling-loop"],
      ...["rules-idle", "ruling-idle"],
    ],
    pictures: {
      openEnd: exhibit("b2 c2 d2 e2", "c2 6/0, b2 red, d2 W-E"),
      color: exhibit("b2 c2 d2 e2", "d2 6/0, b2 blue, c2 W-E, e2 output/W"),
      shortage: exhibit("b2 c2 d2 e2 e3 c3", "c2 6/0, b2 red, d2 W-E, e2 34/0, e3 output/NW"),
      loop: exhibit("b2 c2 d2 d1 c3", "c2 27/0, d1 SW-SE, d2 NW-SW, c3 NE-NW"),
    },
  },
  {
    title: "rules-money",
    paragraphs: ["rules-cost", "rules-funds", "ruling-funds", "rules-chain"],
    pictures: {
      chain: exhibit("b2 c2 d2 e2 f1 e1", "c2 6/0, b2 red, d2 W-E, e2 15/0, f1 output/SW"),
    },
  },
  {
    title: "rules-controls",
    paragraphs: [
      "rules-controls-place",
      "rules-controls-draw",
      "rules-controls-erase",
      "rules-controls-keys",
    ],
  },
  { title: "rules-solo", paragraphs: ["rules-solo-text"] },
  { title: "rules-ladder", paragraphs: ["rules-ladder-text", "ruling-b-floors", "ruling-ladder"] },
  {
    title: "rules-race",
    paragraphs: [
      ...["rules-grab", "ruling-grab", "rules-tokens"],
      ...["rules-leftovers", "ruling-leftovers", "ruling-clocks"],
    ],
  },
  { title: "rules-turns", paragraphs: ["rules-turns-text", "ruling-turns"] },
];

const position = positionsOn(
  FUNNER,
  "c1 d1 e1 b2 c2 d2 e2 a3 b3 c3 d3 e3 a4 b4 c4 d4 a5 b5 c5".split(" "),
);

const TWO_LINES = "b2 green, d2 41/5, e2 black/W, a3 red, b3 W-E, c3 W-E, d3 6/0, e3 output/W";
const BEFORE_JUNCTION = pieces(`${TWO_LINES}, c2 W-E`);
const BEFORE_CHAIN = pieces(`${TWO_LINES}, c2 W-E-SE, c3 NW-SE, c4 3/3, c5 output/NW`);

const lessons: Lesson[] = [
  { position: position(41, 1, []), draft: [], steps: [], home: "c3", praise: "learn-bill" },
  {
    position: position(3, 6, BEFORE_JUNCTION),
    draft: [...BEFORE_JUNCTION, ...pieces("c4 3/3, c5 output/NW")],
    steps: [draw("learn-draw", "c4", "c3", "c2")],
    praise: "learn-junction",
  },
  {
    position: position(40, 7, BEFORE_CHAIN),
    draft: [...BEFORE_CHAIN, ...pieces("b5 40/1, b4 output/SE")],
    steps: chainSteps("c5 output/NW", ["c4", "c5", "b5"]),
    requires: isChained,
    praise: "learn-bonus",
  },
];

export const FUNNER_PRIMER: Primer = { sections, lessons };
