/** Heads in a 48 by 48 box, each told apart by one bold trait. */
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
  RED,
  SLATE,
  stripe,
  TAN,
  WHITE,
  YELLOW,
} from "./drawing";
import { FACES, type Mood } from "./faces";
import { choose, lookUp } from "./ids";

interface Look {
  skin: string;
  behind?: Drawing;
  over?: Drawing;
}

// None is so dark that a face in ink is lost at 20 px.
const [PALE, PEACH, GOLD, BRONZE] = ["#ffe6d0", "#fbd0a8", "#eab784", "#d39a68"];
const PARTED = "M9.5 26a14.5 14.5 0 0 1 29 0q-10-1-14.5-8-4.5 7-14.5 8z";
const CROPPED = "M10 23a14.3 13 0 0 1 28 0q-5-5-14-5t-14 5z";
const DOME = "M10 20a14 13.5 0 0 1 28 0z";

const CAST: Record<string, Look> = {
  // Headphones
  dilbert: {
    skin: PEACH,
    behind: [stripe(INK, 4, "M8 25a16 17.5 0 0 1 32 0")],
    over: [
      outlined(BROWN, CROPPED),
      outlined(ORANGE, box(3.5, 20, 8, 14, 3.5) + box(36.5, 20, 8, 14, 3.5)),
    ],
  },
  // A bun with a pencil through it
  alice: {
    skin: GOLD,
    behind: [
      outlined(YELLOW, "M11 10l23-5 5 1-3.8 3-23.2 5z"),
      outlined("#3b3040", oval(24, 8.5, 6)),
    ],
    over: [outlined("#3b3040", PARTED)],
  },
  // A sleep mask, pushed up to show the eyes
  wally: {
    skin: PALE,
    over: [
      outlined(PURPLE, "M8 15q0-6 16-6t16 6q0 7-8 7-5 0-8-3-3 3-8 3-8 0-8-7z"),
      stripe(WHITE, 1.8, "M13 15q3.5 4 7 0M28 15q3.5 4 7 0"),
    ],
  },
  // A bob and a beret
  tina: {
    skin: PALE,
    behind: [outlined("#3b3040", "M7 37q-2-22 17-24 19 2 17 24z")],
    over: [line("M22 7l-1-4"), outlined(RED, "M10 22q-9-9 10-15 19-2 20 7 0 4-4 4-13-2-26 4z")],
  },
  // A backwards cap
  asok: {
    skin: BRONZE,
    over: [
      outlined(BLUE, "M12 15q-9 1-9.5 8l9.5-2z"),
      outlined(BLUE, "M10 21a14 14.5 0 0 1 28 0z"),
      outlined(WHITE, "M22 21a5 6 0 0 1 10 0z"),
    ],
  },
  // A round-eared mouse
  ratbert: {
    skin: "#dcdde6",
    behind: [
      outlined("#dcdde6", oval(12.5, 14, 8) + oval(35.5, 14, 8)),
      flat(PINK, oval(12.5, 14, 4.8) + oval(35.5, 14, 4.8)),
    ],
    over: [
      line("M12 31l-7-1M12.5 34l-6 2M36 31l7-1M35.5 34l6 2"),
      flat("#e8628a", oval(24, 29.5, 2.2, 1.6)),
    ],
  },
  // A blank face above a collar
  ted: {
    skin: WHITE,
    over: [outlined(GREY, CROPPED), outlined(GREY, "M14 37l10 4.5-6 3.5zM34 37l-10 4.5 6 3.5z")],
  },
  // A crown of sticky notes
  boss: {
    skin: PEACH,
    over: [
      outlined(PINK, "M8.5 8.5l11 3-3 11-11-3z"),
      outlined(GREEN, "M39.5 8.5l-11 3 3 11 11-3z"),
      outlined(YELLOW, "M24 3l8.5 8.5-8.5 8.5-8.5-8.5z"),
      outlined(YELLOW, box(10, 17, 28, 4.5, 1)),
    ],
  },
  anyone: { skin: PALE },
};

/** For everyone else: curls, a top hat, pigtails, a hard hat, a bobble hat, and so on. */
const STYLES: ((colour: string) => Omit<Look, "skin">)[] = [
  (c) => ({
    over: [
      outlined(
        c,
        "M10 26a6 6 0 0 1-1-11 6.5 6.5 0 0 1 9-7 7 7 0 0 1 12 0 6.5 6.5 0 0 1 9 7 6 6 0 0 1-1 11q-1-7-7-7-7 2-14 0-6 0-7 7z",
      ),
    ],
  }),
  (c) => ({
    over: [
      outlined(SLATE, box(15, 4, 18, 14, 1)),
      outlined(c, box(15, 12, 18, 5)),
      outlined(SLATE, box(8, 17, 32, 3.5, 1.5)),
    ],
  }),
  (c) => ({
    behind: [outlined(c, oval(8, 20, 5.5) + oval(40, 20, 5.5))],
    over: [outlined(c, PARTED)],
  }),
  (c) => ({
    over: [
      outlined(c, DOME),
      outlined(WHITE, box(21, 5, 6, 9, 1)),
      outlined(c, box(6, 17.5, 36, 4, 2)),
    ],
  }),
  (c) => ({
    over: [outlined(c, DOME), outlined(WHITE, oval(24, 6, 3.8) + box(9, 16, 30, 5.5, 2))],
  }),
  (c) => ({ over: [outlined(c, "M10 23l-2-11 6 2 1-8 6 4 3-7 4 7 6-4v8l6-2-2 11q-14-8-28 0z")] }),
  (c) => ({
    behind: [outlined(c, "M9 40q-7-31 15-31t15 31z")],
    over: [outlined(c, "M9.5 26q0-15 14.5-15t14.5 15q-5-3-7-9-8 6-22 9z")],
  }),
  (c) => ({
    over: [outlined(c, "M15 17l9-14.5 9 14.5q-9 4-18 0z"), stripe(WHITE, 2, "M20.5 12l8 2")],
  }),
  (c) => ({ over: [outlined(c, "M10 24q-4-16 12-16 8 0 13-3 6 6 1 11l2 8q-3-6-7-6-14 4-18 1z")] }),
  (c) => ({
    over: [
      outlined(c, CROPPED),
      outlined(WHITE, "M22 12l-9-6v12zM22 12l9-6v12z"),
      outlined(RED, oval(22, 12, 2.3)),
    ],
  }),
];
const GLASSES = stripe(INK, 1.4, `${oval(18, 27, 5)}${oval(30, 27, 5)}M23 26h2`);

function lookOf(id: string): Look {
  const colour = choose(id, "colour", [
    BROWN,
    ORANGE,
    YELLOW,
    GREY,
    RED,
    BLUE,
    GREEN,
    TAN,
    "#3b3040",
  ]);
  const { behind = [], over = [] } = choose(id, "style", STYLES)(colour);
  const glasses = choose(id, "glasses", [[], [], [GLASSES]]);
  return {
    skin: choose(id, "skin", [PALE, PEACH, GOLD, BRONZE]),
    behind,
    over: [...glasses, ...over],
  };
}

export function head(id: string, mood: Mood): Drawing {
  const { skin, behind = [], over = [] } = lookUp(CAST, id) ?? lookOf(id);
  const face = id === "ted" && mood === "neutral" ? [] : FACES[mood];
  return [...behind, outlined(skin, oval(24, 27, 14.5)), ...over, ...face];
}
