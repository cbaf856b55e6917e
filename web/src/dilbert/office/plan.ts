/** Where things are on the floor plan, in units of one space. */
import type { Room } from "../types";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

const spaceName = (x: number, y: number): string => `${String.fromCharCode(97 + x)}${y + 1}`;

export class Plan {
  readonly width: number;
  readonly height: number;
  readonly cells: { x: number; y: number; mark: string; space: string }[];
  /** Where one can stand: the rooms, then the hallway spaces. */
  readonly places: string[];

  constructor(
    private readonly map: string[],
    private readonly rooms: Room[],
  ) {
    [this.width, this.height] = [map[0]?.length ?? 1, map.length];
    this.cells = map.flatMap((row, y) =>
      [...row].map((mark, x) => ({ x, y, mark, space: spaceName(x, y) })),
    );
    const spaces = this.cells.filter(({ mark }) => mark === ".").map(({ space }) => space);
    this.places = [...rooms.map(({ id }) => id), ...spaces];
  }

  /** The first place in a straight line from a place's first cell, whatever walls are between. */
  nextTowards(from: string, dx: number, dy: number): string | undefined {
    for (let { x, y } = this.box(from); this.map[y]?.[x]; x += dx, y += dy) {
      const mark = this.map[y]?.[x];
      const place =
        mark === "." ? spaceName(x, y) : this.rooms.find(({ letter }) => letter === mark)?.id;
      if (place && place !== from) return place;
    }
    return undefined;
  }

  /** A hallway space, or the largest rectangle from a room's first cell. */
  box(place: string): Box {
    const letter = this.rooms.find((room) => room.id === place)?.letter;
    const { x = 0, y = 0 } =
      this.cells.find(({ mark, space }) => mark === letter || space === place) ?? {};
    let [width, height] = [1, 1];
    while (letter && this.map[y]?.[x + width] === letter) width++;
    while (letter && this.map[y + height]?.slice(x, x + width) === letter.repeat(width)) height++;
    return { x, y, width, height };
  }

  middle(place: string): { x: number; y: number } {
    const { x, y, width, height } = this.box(place);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Path data for the rooms' walls, with a gap at each door, and for the doors' swings. */
  outlines(): { walls: string; doors: string } {
    let [walls, doors] = ["", ""];
    for (const { x, y, mark } of this.cells) {
      const room = this.rooms.find((each) => each.letter === mark);
      for (const [dx, dy] of room ? STEPS : []) {
        if (this.map[y + dy]?.[x + dx] === mark) continue;
        const [midX, midY] = [x + 0.5 + dx / 2, y + 0.5 + dy / 2];
        const at = (along: number) => `${midX - dy * along} ${midY + dx * along}`;
        if (room?.doors.includes(spaceName(x + dx, y + dy))) {
          walls += `M${at(-0.5)}L${at(-0.3)}M${at(0.3)}L${at(0.5)}`;
          doors += `M${at(-0.3)}Q${midX + dx * 0.35} ${midY + dy * 0.35} ${at(0.3)}`;
        } else {
          walls += `M${at(-0.5)}L${at(0.5)}`;
        }
      }
    }
    return { walls, doors };
  }

  /** A box as CSS, in shares of the whole plan. */
  css({ x, y, width, height }: Box): Record<string, string> {
    const across = (value: number) => `${(100 * value) / this.width}%`;
    const down = (value: number) => `${(100 * value) / this.height}%`;
    return { left: across(x), top: down(y), width: across(width), height: down(height) };
  }
}
