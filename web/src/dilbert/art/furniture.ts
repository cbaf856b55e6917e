/** Furniture seen from the front, at 20 units to a space. It is pale, so that pawns stand out. */
import { box, type Drawing, flat, line, outlined, oval, placed, stripe, WHITE } from "./drawing";

const [WOOD, OAK, STEEL, DARK] = ["#e3bf8e", "#bd8d62", "#d3d9e2", "#7d889b"];
const [LEAF, CORAL, WATER, GOLD] = ["#8cc795", "#f09484", "#a9d6f2", "#fbdc7d"];

const desk = (wood = WOOD): Drawing => [
  outlined(wood, box(3, 13, 8, 7) + box(21, 13, 8, 7)),
  outlined(wood, box(1, 11, 30, 3, 1)),
  line("M6 17h2M24 17h2"),
];
const screen = (x: number): Drawing => [
  line(`M${x + 5.5} 8v3`),
  outlined(WATER, box(x, 1, 11, 8, 1)),
];
const papers = (x: number, count: number): Drawing =>
  Array.from({ length: count }, (_, sheet) =>
    outlined(WHITE, box(x + (sheet % 2), 8.5 - 2.5 * sheet, 8, 2.5)),
  );
const rack = (x: number): Drawing => [
  outlined(DARK, box(x, 0, 9, 20, 1)),
  stripe(STEEL, 1.4, `M${x + 5} 4h2m-2 4h2m-2 4h2m-2 4h2`),
  stripe("#a6f5a0", 1.8, `M${x + 2.5} 4v.1m0 4v.1m0 8v.1`),
  stripe(CORAL, 1.8, `M${x + 2.5} 12v.1`),
];
const fire = (x: number, y: number, scale: number) =>
  placed(x, y, scale, [
    outlined(CORAL, "M6 0q6 4 5 9l2-2c4 8 0 13-6 13s-10-6-5-14l2 3q3-4 2-9z"),
    flat(GOLD, "M7 10c-6 6-3 9 0 9s6-3 0-9z"),
  ]);

export const PLANT: Drawing = [
  outlined(LEAF, "M7 13q-7-1-7-9 6 1 7 9 1-8 7-9 0 8-7 9z"),
  outlined(LEAF, "M7 13q-5-7 0-13 5 6 0 13z"),
  outlined(CORAL, "M3 13h8l-1 7h-6z"),
];
const CABINET = [
  outlined(STEEL, box(2, 2, 10, 18, 1)),
  line("M2 8h10M2 14h10M6 5h2M6 11h2M6 17h2"),
];
const COOLER = [
  outlined(WATER, box(3, 0, 8, 9, 3)),
  outlined(WHITE, box(2.5, 9, 9, 11, 1)),
  line("M7 12v2"),
];
const TOILET = [
  outlined(WHITE, box(2, 0, 10, 6, 1)),
  outlined(WHITE, oval(7, 12, 5, 6.5)),
  outlined(WATER, oval(7, 12.5, 2.5, 3.6)),
];
const COMPUTER = [outlined(WOOD, "M0 11h14v9h-2v-6h-10v6h-2z"), ...screen(1.5)];

/** One seen from above, in a whole space. */
export const CUBICLE: Drawing = [
  outlined(WOOD, box(2, 2, 16, 8)),
  outlined(WATER, box(5, 3.5, 7, 4.5, 1)),
  flat(GOLD, box(13.5, 4.5, 3, 3)),
  outlined(DARK, oval(10, 14, 3.2)),
  stripe(DARK, 1.8, "M1 19v-18h18v18z"),
];

/** A `wide` piece is 32 by 20, and a `narrow` one 14 by 20. */
export interface Suite {
  wide: Drawing;
  narrow: Drawing;
}

export const OFFICE: Suite = { wide: [...desk(), ...screen(4), ...papers(20, 2)], narrow: PLANT };

/** By a room's kind, or else its icon. */
export const SUITES: Record<string, Suite> = {
  chart: {
    wide: [
      outlined(CORAL, box(10, 0, 12, 13, 4)),
      outlined(OAK, box(3, 13, 26, 7)),
      outlined(OAK, box(0, 11, 32, 3, 1)),
      outlined(GOLD, `${box(12, 15.5, 8, 2.5)}M24.5 3h6q0 5-3 5l2 3h-4l2-3q-3 0-3-5z`),
      line("M2 11v-8l5 2-5 2"),
    ],
    narrow: PLANT,
  },
  calendar: {
    wide: [
      outlined(WHITE, box(19, 0, 11, 9)),
      outlined(CORAL, box(19, 0, 11, 3)),
      line("M23 4.5l3 3m0-3l-3 3"),
      outlined(CORAL, "M5 11l2-5h5l2 5zM3 7q0-4 6.5-4t6.5 4h-3l-1-1.5h-5l-1 1.5z"),
      outlined(WOOD, box(2, 13, 28, 7)),
      outlined(WHITE, box(0, 11, 32, 3, 1.5)),
    ],
    narrow: CABINET,
  },
  megaphone: {
    wide: [
      line("M5 14l-2 6M15 14l2 6M27 10q-2 5 0 10"),
      outlined(WHITE, box(0, 0, 20, 14, 1)),
      stripe(CORAL, 1.8, "M3 11l4-4 3 2 6-6m-3.5 0h3.5v3.5"),
      outlined(GOLD, oval(27, 5.5, 4.3, 5.2)),
    ],
    narrow: PLANT,
  },
  calculator: {
    wide: [
      outlined(DARK, box(0, 2, 17, 18, 2)),
      outlined(STEEL, box(2.5, 4.5, 12, 13, 1)),
      outlined(GOLD, oval(8.5, 11, 3)),
      line("M8.5 11l1.5-1.5"),
      ...[17, 14, 11, 8].map((y) => outlined(GOLD, box(21 + (y % 2), y, 9, 3, 1.5))),
    ],
    narrow: CABINET,
  },
  scales: {
    wide: [
      outlined(OAK, box(0, 0, 32, 20, 1)),
      ...[CORAL, WHITE, WATER, GOLD, LEAF].map((colour, book) =>
        outlined(
          colour,
          box(3 + 5.2 * book, 2 + (book % 2), 4.5, 7 - (book % 2)) +
            box(24 - 5.2 * ((book + 2) % 5), 11.5, 4.5, 6.5),
        ),
      ),
    ],
    narrow: CABINET,
  },
  clipboard: {
    wide: [
      placed(19, 0, 1, CABINET),
      outlined(WATER, box(2, 6, 15, 9, 3)),
      outlined(WATER, "M0 11h3.5v4h12v-4h3.5v8h-19z"),
      outlined(GOLD, box(6.5, 9.5, 6, 5.5, 2)),
    ],
    narrow: PLANT,
  },
  conference: {
    wide: [
      ...[5, 13, 21].map((x) => outlined(DARK, box(x, 0, 6, 5, 2) + box(x, 15, 6, 5, 2))),
      outlined(WOOD, box(0, 3.5, 32, 13, 6.5)),
      outlined(WHITE, box(6, 7, 4, 5.5) + box(22, 7, 4, 5.5)),
      outlined(CORAL, oval(16, 10, 2.5) + oval(16, 10, 0.7)),
    ],
    narrow: COOLER,
  },
  mug: {
    wide: [
      outlined(WHITE, box(21, 0, 11, 20, 1.5)),
      line("M21 8h11M23.5 3v2M23.5 11v3"),
      outlined(WOOD, box(0, 12, 19, 8)),
      outlined(DARK, "M2 12v-11h9v4h-6v7z"),
      outlined(CORAL, box(6.5, 7.5, 4.5, 4.5, 1)),
      outlined(WHITE, box(13.5, 8.5, 3.5, 3.5, 1)),
      line("M9.5 12v8"),
    ],
    narrow: COOLER,
  },
  server: { wide: [...rack(1), ...rack(11.5), ...rack(22)], narrow: rack(2.5) },
  gear: { wide: [...desk(), ...screen(3.5), ...screen(17.5)], narrow: COMPUTER },
  restroom: { wide: [...TOILET, line("M16 0v18"), placed(18, 0, 1, TOILET)], narrow: TOILET },
  heck: {
    wide: [fire(0, 5, 0.75), fire(21, 3, 0.85), fire(9, 0, 1)],
    narrow: [fire(0, 0, 1)],
  },
  plant: { wide: [...PLANT, placed(18, 0, 1, PLANT)], narrow: PLANT },
};
