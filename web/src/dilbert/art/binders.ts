/** A project as paperwork, which is the thicker the more it is dreaded. */
import type { Project } from "../../../generated/api";
import { projectEmblem } from "./choosing";
import {
  BLUE,
  BROWN,
  box,
  type Drawing,
  flat,
  GREEN,
  GREY,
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
import { iconDrawing } from "./icons";
import { choose } from "./ids";

const label = (icon: string, x: number, y: number) =>
  placed(x, y, 1, [
    outlined(WHITE, box(0, 0, 20, 20, 2.5)),
    placed(2.2, 2.2, 0.65, iconDrawing(icon)),
  ]);

const lying = (colour: string, x: number, y: number, turn: number) =>
  placed(
    x,
    y,
    1,
    [
      outlined(colour, box(0, 0, 33, 8, 1.5)),
      flat(WHITE, box(11, 2.6, 17, 2.8) + oval(5.5, 4, 1.7)),
    ],
    turn,
  );

const folder = (colour: string, sheets: Drawing): Drawing => [
  outlined(colour, "M5 42v-29h13l3 4h22v25z"),
  ...sheets,
  outlined(colour, "M3 20h42l-2 24h-38z"),
];

export function binder(project: Project): Drawing {
  const { id, happiness = -1 } = project;
  const icon = projectEmblem(project);
  const colour = choose(id, "binder", [BLUE, PURPLE, ORANGE, RED, "#3fb5ad"]);
  if (happiness <= -3) {
    return [
      lying(SLATE, 4, 37, 0),
      lying(RED, 7, 29, 0),
      lying(SLATE, 3, 22, -2),
      lying(colour, 8, 13, 2),
      lying(RED, 5, 7, -7),
      stripe(RED, 2, "M42 9l3-3M43 15h3"),
      label(icon, 25, 25),
    ];
  }
  if (happiness === -2) {
    return [
      outlined(WHITE, "M15 9l3-6 14 3 8-2 2 8z"),
      outlined(WHITE, box(30, 11, 14, 31)),
      stripe(GREY, 1.4, "M41.5 13v27"),
      outlined(YELLOW, box(39, 16, 7, 4) + box(39, 31, 7, 4)),
      outlined(colour, box(4, 8, 35, 37, 2.5)),
      outlined(SLATE, box(4, 8, 9, 37, 2.5)),
      flat(WHITE, oval(8.5, 38, 2) + box(7, 13, 3, 16)),
      label(icon, 16, 16),
    ];
  }
  if (happiness === -1) {
    const sheet = placed(12, 10, 1, [outlined(WHITE, box(0, 0, 26, 20)), line("M5 5h15")], -7);
    return [...folder(colour, [sheet]), label(icon, 14, 22)];
  }
  if (happiness === 0) return [...folder(TAN, []), label(icon, 14, 22)];
  if (happiness === 1) {
    const sun = [
      stripe(ORANGE, 2, "M20 13l-3-1M24 7l-2-3M32 4v-2M40 7l2-3M43 13l3-1"),
      outlined(YELLOW, oval(32, 16, 8.5)),
    ];
    return [...folder(GREEN, sun), label(icon, 14, 22)];
  }
  return [
    outlined(YELLOW, oval(10, 10, 6.5)),
    outlined(BROWN, "M33 24q2-7 0-13h4q3 6 1 13z"),
    outlined(GREEN, "M35 11q-7-1-13 5 0-11 11-8-2-4-5-5 7-2 9 4 9-2 9 10-4-6-11-6z"),
    stripe(SLATE, 2.4, "M16 22v-4h11v4"),
    outlined(SKY, box(3, 22, 42, 23, 4)),
    outlined(PINK, oval(8.5, 38, 3) + box(37, 27, 5, 7)),
    label(icon, 14, 23.5),
  ];
}
