import { expect, test } from "vitest";
import { fragment } from "../src/factory/board/link";
import { readLink } from "../src/factory/board/readLink";
import { strays, toggled } from "../src/factory/board/shape";
import { FUN, FUNNER } from "../src/factory/boxes";
import { pieces } from "../src/factory/floor/notation";
import { pillars } from "../src/factory/floor/pillars";
import { stepFrom } from "../src/factory/floor/useCursor";
import type { Position } from "../src/factory/types";

// People have shared links like this one. It must never be changed.
const SHARED = "1.d1fc2cz999z.-1.7.d1M415e1S2f1P9c2R5.c2R5.c2B0z999M70.2021";
const position: Position = {
  format: 1,
  game: "factory-funner",
  edition: "2021",
  floor: ["d1", "e1", "f1", "c2", "z999"],
  money: -1,
  machine: 7,
  pieces: pieces("d1 41/5, e1 green, f1 E-W, c2 output/NE"),
};
const build = pieces("d1 41/5, e1 green, f1 E-W, c2 black/E, z999 7/0");

test("a link of the first version opens, also with a sentence's end stuck to it", () => {
  expect(readLink(FUNNER, SHARED)).toEqual({ position, build });
  expect(readLink(FUNNER, `${SHARED}).`)).toEqual({ position, build });
});

test("what is written is read back", () => {
  expect(readLink(FUNNER, fragment(FUNNER, position, build))).toEqual({ position, build });
  const empty = { ...position, floor: "A3", pieces: [] };
  expect(readLink(FUNNER, fragment(FUNNER, empty))).toEqual({ position: empty, build: [] });
});

test("a link cut short anywhere is damaged", () => {
  const starts = [...SHARED].map((_, length) => readLink(FUNNER, SHARED.slice(0, length)));
  expect(new Set(starts)).toEqual(new Set(["damaged"]));
});

test.each([
  ["M415", "M995"],
  ["M415", "M416"],
  ["P9", "P8"],
  ["P9", "P73"],
  ["S2", "S4"],
  ["B0", "B6"],
  ["z999M", "z1000M"],
  ["d1fc2cz999z", "Z1"],
  ["d1fc2cz999z", ""],
  [".-1.", ".9999999999."],
  [".7.", ".0."],
])("a link with %s changed to %s is damaged", (good, bad) => {
  expect(readLink(FUNNER, SHARED.replace(good, bad))).toBe("damaged");
});

test("a later version is told apart", () => {
  expect(readLink(FUNNER, "2.anything")).toBe("newer");
});

test("a shape that is one of ours gets its name back, and the last cell stays", () => {
  expect(toggled(FUNNER, FUNNER.cellsOf(toggled(FUNNER, FUNNER.cellsOf("A1"), "d3")), "d3")).toBe(
    "A1",
  );
  expect(toggled(FUNNER, ["d3"], "d3")).toEqual(["d3"]);
});

test("pillars may stand side by side, but a notch in the edge is none", () => {
  const cells = FUNNER.cellsOf("A1").filter((cell) => !["f4", "f1"].includes(cell));
  expect(pillars(FUNNER.grid, cells).sort()).toEqual(["e4", "f4"]);
});

test("the arrow keys step over a pillar, keep to a column, and stop at the edge", () => {
  const step = (from: string, x: number, y: number) =>
    stepFrom(FUNNER.grid, FUNNER.cellsOf("A1"), from, { x, y });
  expect([step("d4", 1, 0), step("b4", -1, 0)]).toEqual(["f4", "b4"]);
  expect([step("e1", 0, 1), step("d2", 0, 1), step("d3", 0, -1)]).toEqual(["d2", "d3", "d2"]);
});

test("a link of Factory Fun opens, with a moved machine, and only in its own game", () => {
  const link = "1.expert-B.9.15.a2S2b2M290d2B2.b2M290.b1M293c3P10b4S1.classic";
  const before = pieces("a2 green, b2 29/0, d2 black/W");
  const after = pieces("a2 green, d2 black/W, b1 29/3, c3 S-N, b4 orange");
  const terms = { game: FUN.id, edition: "classic", floor: "expert-B", money: 9 } as const;
  const square: Position = { ...terms, format: 1, machine: 15, pieces: before };
  expect(readLink(FUN, link)).toEqual({ position: square, build: after });
  expect(fragment(FUN, square, after)).toBe(link);
  expect(readLink(FUN, link.replace("M293", "M294"))).toBe("damaged");
  expect(readLink(FUNNER, link)).toBe("damaged");
});

test("a machine with its second square off the floor is a stray", () => {
  expect(strays(FUN, ["a1", "b1", "b2"], pieces("a1 29/0, b2 4/0"))).toEqual(pieces("b2 4/0"));
});
