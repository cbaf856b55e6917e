/** Which furniture a room gets, and where it stands, in units of one space. */
import type { Room } from "../../../generated/api";
import { type Drawing, placed } from "./drawing";
import { OFFICE, SUITES } from "./furniture";
import { lookUp } from "./ids";

export const UNIT = 1 / 20;
/** The room's name plate covers this much of its top. */
const PLATE = 0.7;
const ALIKE = {
  briefcase: "conference",
  donut: "mug",
  flame: "heck",
  man: "restroom",
  woman: "restroom",
  portrait: "chart",
  chatter: "clipboard",
};

export function suiteName({ kind = "office", icon = "door" }: Room): string {
  return kind === "office" ? (lookUp(ALIKE, icon) ?? icon) : kind;
}

export function furnish(
  room: Room,
  { x, y, width, height }: { x: number; y: number; width: number; height: number },
): Drawing {
  const { wide, narrow } = lookUp(SUITES, suiteName(room)) ?? OFFICE;
  // A low room has only a strip of floor to spare.
  if (height === 1) {
    return Array.from({ length: width }, (_, index) =>
      placed(x + index + 0.1, y + 0.42, UNIT / 2, wide),
    );
  }
  // A piece to every two spaces, and a narrow one in an odd space.
  const row = Array.from({ length: Math.ceil(width / 2) }, (_, index) =>
    2 * index + 1 < width
      ? { piece: wide, span: 32, middle: 2 * index + 1 }
      : { piece: narrow, span: 14, middle: 2 * index + 0.5 },
  );
  const [scale, top] = [0.95, PLATE + (height % 2) * 0.4];
  return Array.from({ length: Math.floor(height / 2) }, (_, line) =>
    row.map(({ piece, span, middle }) =>
      placed(x + middle - (span * scale * UNIT) / 2, y + top + 1.8 * line, scale * UNIT, piece),
    ),
  ).flat();
}
