/** Office things in a 48 by 48 box: the memos' pictures, and the consultants' props. */
import {
  BLUE,
  BROWN,
  box,
  type Drawing,
  flat,
  GREEN,
  GREY,
  INK,
  line,
  ORANGE,
  outlined,
  oval,
  PINK,
  PURPLE,
  placed,
  RED,
  SKY,
  SLATE,
  stripe,
  TAN,
  WHITE,
  YELLOW,
} from "./drawing";
import { head } from "./heads";

/** Its middle is at x, y. Unturned, it points right. */
const arrow = (colour: string, x: number, y: number, turn = 0) =>
  placed(x, y, 1, [outlined(colour, "M-8-3h8v-4l8 7-8 7v-4h-8z")], turn);
const note = (colour: string, x: number, y: number, turn = 0) =>
  placed(x, y, 1, [outlined(colour, "M-8-8h16v11l-5 5h-11z"), line("M-4-3h8M-4 1h4")], turn);
const pawn = (colour: string, x: number, y: number) =>
  placed(x, y, 1, [outlined(colour, "M-7 16q0-13 7-13t7 13z"), outlined(colour, oval(0, 0, 5))]);

const SHEET = [outlined(WHITE, box(8, 5, 27, 38, 2)), line("M13 12h17M13 18h12")];
const CHAIR = [
  line("M17 32v7m-8 3l8-3 8 3M17 24v4"),
  outlined(BLUE, box(9, 8, 16, 16, 5) + box(5, 27, 24, 6, 3)),
  flat(INK, oval(9, 43, 2.2) + oval(25, 43, 2.2)),
];
const CASE = [
  stripe(INK, 2.6, "M18 15v-6h12v6"),
  outlined(BROWN, box(5, 15, 38, 26, 3)),
  line("M5 26h38"),
  outlined(YELLOW, box(21, 23, 6, 7, 1)),
];
const GIFT = [
  outlined(PURPLE, box(9, 22, 30, 21)),
  outlined(PURPLE, box(6, 16, 36, 8, 1)),
  outlined(YELLOW, `${box(21, 16, 6, 27)}M24 16q-15-1-11-9 7-4 11 9 4-13 11-9 4 8-11 9z`),
];
const BATTERY = [outlined(SLATE, box(19, 4, 10, 5, 1)), outlined(WHITE, box(12, 8, 24, 36, 4))];
const SNORE = (x: number, y: number) =>
  placed(x, y, 1, [stripe(BLUE, 2.4, "M0 9h5l-5 6h5M7 0h7l-7 8h7")]);

export const MOTIFS = {
  cake: [
    outlined(TAN, "M6 25h36v16h-36z"),
    stripe(WHITE, 3, "M8.5 34h31"),
    outlined(PINK, "M6 25l24-12q10 3 12 12v3q-3 4-6 0-3 4-6 0-3 4-6 0-3 4-6 0-3 4-6 0-3 4-6 0z"),
    line("M28 12q0-5 5-7"),
    outlined(RED, oval(28, 16, 4.5)),
  ],
  pizza: [
    outlined(YELLOW, "M8 13h32l-16 32z"),
    outlined(TAN, "M6 10q18-10 36 0l-2 6q-16-8-32 0z"),
    outlined(RED, oval(19, 20, 3) + oval(29, 22, 3) + oval(23.5, 31, 2.8)),
  ],
  heart: [
    outlined(RED, "M24 42q-20-13-19-25c2-11 15-12 19-2 4-10 17-9 19 2q1 12-19 25z"),
    stripe(WHITE, 2.4, "M11 19q0-5 5-5"),
  ],
  tack: [
    placed(
      24,
      24,
      1,
      [
        outlined(GREY, "M-2 5h4l-2 18z"),
        outlined(RED, "M-5-15h10l1 12q6 2 6 8h-24q0-6 6-8z"),
        outlined(RED, box(-9, -20, 18, 6, 3)),
      ],
      35,
    ),
    stripe(ORANGE, 2.2, "M4 38l3 1M16 44l4 1M6 31l2 3"),
  ],
  storm: [
    outlined(YELLOW, "M22 24h10l-4 9h5l-13 13 3-10h-5z"),
    outlined(SLATE, "M12 27a7.5 7.5 0 0 1 0-15 11 11 0 0 1 21-1 8 8 0 0 1 3 16z"),
    stripe(BLUE, 2.4, "M12 32l-3 8M40 32l-3 8"),
  ],
  megaphone: [
    outlined(SLATE, "M11 28l3 14h6l-2-14z"),
    outlined(WHITE, "M14 18l18-10v31l-18-10z"),
    outlined(RED, box(4, 17, 11, 13, 3) + box(31, 6, 5, 35, 2.5)),
    line("M40 16l4-3M41 24h4M40 31l4 3"),
  ],
  trophy: [
    line("M14 10h-8q0 12 10 13M34 10h8q0 12-10 13"),
    outlined(YELLOW, "M13 6h22q1 20-8 23v7h-6v-7q-9-3-8-23z"),
    outlined(BROWN, box(14, 36, 20, 7, 1)),
    stripe(WHITE, 2.4, "M18 11q0 7 2 10"),
  ],
  clock: [
    line("M14 39l-3 5M34 39l3 5"),
    outlined(YELLOW, oval(12, 11, 6) + oval(36, 11, 6)),
    outlined(RED, oval(24, 26, 17)),
    outlined(WHITE, oval(24, 26, 12.5)),
    stripe(INK, 2.4, "M24 18v8l6 4"),
  ],
  tray: [
    note(PINK, 16, 21, -14),
    note(YELLOW, 30, 16, 10),
    outlined(BLUE, "M4 28h12l3 5h10l3-5h12l-3 14h-34z"),
  ],
  burning: [
    outlined(ORANGE, "M13 30q-4-12 4-19l3 6q6-5 5-14 16 12 11 27z"),
    placed(-7, -9, 1.3, [note(YELLOW, 24, 32, -6)]),
  ],
  magnet: [
    outlined(RED, "M24 7h-7a13 13 0 0 0 0 28h7v-8h-7a5 5 0 0 1 0-12h7z"),
    outlined(WHITE, box(19, 7, 6, 8) + box(19, 27, 6, 8)),
    line("M29 12l5 2M29 20l3 2"),
    note(YELLOW, 36, 35, 18),
  ],
  swappedNotes: [
    note(YELLOW, 13, 14, -8),
    note(PINK, 35, 34, 8),
    arrow(GREEN, 35, 13),
    arrow(BLUE, 13, 35, 180),
  ],
  swappedPawns: [
    pawn(ORANGE, 10, 22),
    pawn(PURPLE, 38, 22),
    arrow(GREEN, 25, 10),
    arrow(BLUE, 23, 27, 180),
  ],
  signpost: [
    outlined(BROWN, box(21, 4, 6, 40, 1)),
    outlined(GREEN, "M11 8h25l7 6-7 6h-25z"),
    outlined(ORANGE, "M37 23h-25l-7 6 7 6h25z"),
  ],
  flames: [
    outlined(RED, "M22 3q14 8 12 19l5-5c8 16-2 27-15 27s-22-12-12-30l4 6q7-7 6-17z"),
    flat(YELLOW, "M24 23c-12 11-7 18 0 18s12-7 0-18z"),
  ],
  roll: [
    outlined(WHITE, "M13 8h20q8 0 8 13v21l-5-3-5 3-5-3-5 3v-9h-8z"),
    outlined(SKY, oval(13, 20.5, 8, 12.5)),
    outlined(BROWN, oval(13, 20.5, 2.5, 4.5)),
    stripe(GREY, 1.8, "M25 28h3m3 0h2m3 0h2"),
  ],
  peel: [
    outlined(YELLOW, "M21 11h6q1 20 18 23-8 8-17-3 1 9-5 12-6-5-3-12-9 10-17 2 17-2 18-22z"),
    outlined(BROWN, box(21, 6, 6, 5, 1)),
    line("M8 20l4 3M40 20l-4 3"),
  ],
  firstAid: [
    ...CASE.slice(0, 1),
    outlined(WHITE, box(5, 15, 38, 26, 3)),
    stripe(GREEN, 5, "M24 22v12M18 28h12"),
  ],
  windowSeat: [
    outlined(SKY, box(20, 4, 24, 25, 1)),
    outlined(YELLOW, oval(35, 13, 5)),
    ...CHAIR,
    arrow(GREEN, 38, 38),
  ],
  hotSeat: [
    placed(16, 0, 1, CHAIR),
    placed(-2, 0, 0.58, head("boss", "pleased")),
    arrow(RED, 11, 37, 180),
  ],
  gift: GIFT,
  lostGift: [placed(0, 2, 0.75, GIFT), arrow(RED, 38, 37, 90)],
  donut: [
    outlined(TAN, oval(24, 25, 19) + oval(24, 23, 5)),
    outlined(PINK, `M6 21a18 16 0 0 1 36 0q0 9-6 9-2 8-9 5-6 5-10-1-11 1-11-13z${oval(24, 23, 5)}`),
    stripe(WHITE, 2.2, "M13 19l2-3M24 11l3 1M34 18l2 3M16 28l3 1M30 30l2-2"),
  ],
  plant: [
    outlined(GREEN, "M24 30q-19 0-19-17 15 0 19 17 4-17 19-17 0 17-19 17z"),
    outlined(GREEN, "M24 30q-12-15 0-27 12 12 0 27z"),
    outlined(ORANGE, "M13 29h22l-4 15h-14z"),
  ],
  umbrella: [
    stripe(INK, 2.6, "M24 4v35q0 5-4.5 5t-4.5-5"),
    outlined(GREEN, "M4 26a20 19 0 0 1 40 0q-6-5-13 0-7-5-14 0-7-5-13 0z"),
    outlined(WHITE, "M17 26q0-14 7-19 7 5 7 19-7-5-14 0z"),
  ],
  question: [
    outlined(SKY, "M12 5h24q8 0 8 8v15q0 8-8 8h-14l-10 8v-8q-8 0-8-8v-15q0-8 8-8z"),
    stripe(INK, 3.4, "M18.5 16c0-7 11-7 11 0 0 4-5.5 3-5.5 8m0 6v.1"),
  ],
  exit: [
    outlined(SLATE, box(7, 5, 24, 38)),
    outlined(TAN, "M7 5l13 4v37l-13-3z"),
    flat(INK, oval(16.5, 27, 1.6)),
    placed(-6, -5, 1.2, [arrow(GREEN, 34, 25)]),
  ],
  ballAndChain: [
    line(oval(28, 21, 3) + oval(32, 17, 3)),
    outlined(GREY, oval(38, 10, 7) + oval(38, 10, 3.5)),
    outlined(SLATE, oval(17, 31, 13)),
    stripe(WHITE, 2.4, "M10 29q1-5 6-6"),
  ],
  dumpedWork: [
    pawn(ORANGE, 21, 29),
    placed(
      21,
      24,
      1,
      [
        outlined(BLUE, box(-16, -6, 30, 6, 1)),
        outlined(WHITE, box(-13, -12, 27, 6)),
        outlined(PURPLE, box(-15, -18, 27, 6, 1)),
      ],
      -7,
    ),
    arrow(RED, 39, 34, 90),
  ],
  orgChart: [
    line("M24 14v18M9 32v-9h30v9"),
    outlined(YELLOW, box(16, 5, 16, 11, 2)),
    outlined(BLUE, box(3, 31, 11, 11, 2)),
    placed(20, 31, 1, [outlined(RED, box(0, 0, 11, 11, 2))], 16),
    outlined(GREEN, box(34, 31, 11, 11, 2)),
  ],
  signature: [
    ...SHEET,
    stripe(BLUE, 2, "M12 36q6-14 5-2 3-4 5 1h3"),
    outlined(BLUE, "M26 35l2-8 12-17 6 4-12 17z"),
    flat(INK, "M26 35l1-5 4 3z"),
  ],
  eraser: [
    ...SHEET,
    stripe(BLUE, 2, "M12 36q6-14 5-2"),
    placed(
      20,
      31,
      1,
      [outlined(PINK, box(0, 0, 25, 12, 3)), outlined(BLUE, box(11, 0, 15, 12, 1))],
      -40,
    ),
  ],
  shredder: [
    outlined(
      WHITE,
      box(13, 4, 22, 18) +
        box(12, 28, 4, 14) +
        box(19, 28, 4, 17) +
        box(26, 28, 4, 12) +
        box(33, 28, 4, 16),
    ),
    line("M18 10h12M18 14h8"),
    outlined(SLATE, box(5, 19, 38, 11, 3)),
    flat(RED, oval(37, 24.5, 2.2)),
  ],
  magnifier: [
    stripe(INK, 6, "M31 31l11 11"),
    outlined(SKY, oval(20, 20, 15.5)),
    outlined(WHITE, "M8 20q12-14 24 0-12 14-24 0z"),
    flat(INK, oval(20, 20, 4.5)),
  ],
  standIn: [
    outlined(BLUE, "M6 45q0-17 18-17t18 17z"),
    outlined(WHITE, box(28, 36, 9, 5, 1)),
    placed(3.6, -4, 0.85, head("ted", "neutral")),
  ],
  bossRushing: [placed(-3, 3, 0.9, head("boss", "beaming")), arrow(RED, 39, 33, -90)],
  bossNapping: [
    placed(-3, 5, 0.9, [
      ...head("boss", "neutral"),
      flat("#fbd0a8", box(15, 24, 18, 6.5)),
      line("M15.5 27q3 3 6 0M26.5 27q3 3 6 0"),
    ]),
    SNORE(32, 4),
  ],
  coffee: [
    outlined(WHITE, "M19 13h21l-3 31h-15z"),
    outlined(ORANGE, "M20 22h19l-1.2 13h-16.6z"),
    outlined(BROWN, "M17 14l3-8h19l3 8z"),
    stripe(BLUE, 2.4, "M5 20h9M3 28h11M8 36h8"),
  ],
  briefcase: CASE,
  dismissal: [placed(0, 1, 0.75, CASE, -6), arrow(RED, 36, 38)],
  cone: [
    outlined(ORANGE, "M21 5h6l11 34h-28z"),
    outlined(WHITE, "M17.1 17h13.8l2.9 9h-19.6z"),
    outlined(ORANGE, box(5, 38, 38, 5, 1.5)),
  ],
  die: [
    placed(
      24,
      24,
      1,
      [
        outlined(WHITE, box(-16, -16, 32, 32, 6)),
        flat(INK, oval(-8, -8, 3) + oval(8, -8, 3) + oval(-8, 8, 3) + oval(8, 8, 3)),
        flat(RED, oval(0, 0, 3.2)),
      ],
      14,
    ),
  ],
  noEntry: [outlined(RED, oval(24, 24, 19)), outlined(WHITE, box(11, 20, 26, 8, 1))],
  uTurn: [
    outlined(BLUE, "M17 4v7h11a15.5 15.5 0 0 1 0 31h-8v-9h8a6.5 6.5 0 0 0 0-13h-11v7l-13-11.5z"),
    note(YELLOW, 13, 37, -10),
  ],
  glove: [
    line("M3 31l3-11 4 14 4-14 3 10"),
    outlined(RED, "M21 17q8-9 18-5 8 4 6 15-2 10-13 9-7 0-11-4z"),
    outlined(WHITE, box(16, 16, 6, 17, 2)),
    line("M28 19q4 5 10 1"),
  ],
  bin: [
    note(YELLOW, 20, 13, -14),
    outlined(GREY, "M8 23h26l-3 21h-20z"),
    line("M16 28l1 11M26 28l-1 11"),
    arrow(GREEN, 39, 13, -90),
  ],
  pencil: [
    placed(
      24,
      24,
      1,
      [
        outlined(YELLOW, box(-5, -17, 10, 29)),
        outlined(PINK, box(-5, -23, 10, 7, 2)),
        outlined(TAN, "M-5 12h10l-5 11z"),
        line("M0-12v20"),
      ],
      40,
    ),
    stripe(BLUE, 2, "M13 43q4-4 8 0t8 0 8 0"),
  ],
  fullBattery: [
    ...BATTERY,
    flat(GREEN, box(15, 11, 18, 30, 2)),
    outlined(YELLOW, "M26 14l-9 14h6l-1 10 9-14h-6z"),
  ],
  flatBattery: [
    ...BATTERY,
    flat(RED, box(15, 35, 18, 6, 2)),
    line("M19 18v2M29 18v2M19 28q5-5 10 0"),
  ],
  pillow: [
    outlined(SKY, "M4 20q17 4 34 0-3 11 0 23-17-4-34 0 3-12 0-23z"),
    line("M12 30q3 4 6 0M24 30q3 4 6 0"),
    SNORE(30, 3),
  ],
  spill: [
    outlined(BROWN, "M22 34q12-4 20 1 6 6-6 8-12 2-24 0-8-5 10-9z"),
    placed(
      20,
      22,
      1,
      [
        stripe(INK, 3, "M-9-5c-10-1-10 11 0 10"),
        outlined(RED, box(-9, -11, 18, 23, 3)),
        outlined(BROWN, oval(0, -11, 9, 3.5)),
      ],
      112,
    ),
  ],
  fish: [
    stripe(GREEN, 2.4, "M13 18q-4-4 0-7t0-7M23 16q-4-3 0-6t0-6M33 19q-4-4 0-7t0-7"),
    outlined(SKY, "M4 33q14-20 31-3l9-7v20l-9-7q-17 16-31-3z"),
    line("M11 30l4 4m0-4l-4 4M20 27q3 6 0 12"),
  ],
  shield: [
    outlined(BLUE, "M24 4q8 6 18 5 1 26-18 35-19-9-18-35 10 1 18-5z"),
    stripe(WHITE, 4, "M16 23l6 6 10-12"),
  ],
  padlock: [
    outlined(GREY, "M13 22v-7a11 11 0 0 1 22 0v7h-5v-7a6 6 0 0 0-12 0v7z"),
    outlined(ORANGE, box(8, 21, 32, 23, 4)),
    stripe(INK, 4, "M24 29v7"),
  ],
  hourglass: [
    outlined(SKY, "M13 8h22q0 11-8 16 8 5 8 16h-22q0-11 8-16-8-5-8-16z"),
    outlined(YELLOW, "M16 16h16l-8 8zM14 40l10-9 10 9z"),
    outlined(BROWN, box(9, 4, 30, 5, 2) + box(9, 39, 30, 5, 2)),
  ],
} satisfies Record<string, Drawing>;

export type Motif = keyof typeof MOTIFS;
