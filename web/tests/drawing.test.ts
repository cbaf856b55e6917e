import { describe, expect, test } from "vitest";
import { FUNNER } from "../src/factory/boxes";
import { rubOut, runOf } from "../src/factory/editor/erasing";
import { place } from "../src/factory/editor/placing";
import { drawPipes } from "../src/factory/editor/stroke";
import { suggestions } from "../src/factory/editor/suggestions";
import { tow } from "../src/factory/editor/towing";
import { Trail } from "../src/factory/editor/trail";
import { pieces } from "../src/factory/floor/notation";
import { except, Layout, pieceKey } from "../src/factory/layout";
import { draftPieces } from "../src/factory/table/draft";
import type { Piece, Pipe } from "../src/factory/types";

const floor = FUNNER.cellsOf("A1");
const keys = (some: Piece[]) => some.map(pieceKey).sort();

/** What a stroke adds and removes. */
function stroke(before: string, path: string) {
  const after = drawPipes(FUNNER, pieces(before), path.split(" "));
  return [keys(except(after, pieces(before))), keys(except(pieces(before), after))];
}

// Compressor takes red at W and makes yellow at E. Focuser takes yellow at W.
describe("a stroke", () => {
  test.each([
    [
      "joins a port to a supply",
      "f2 6/0, c2 red",
      "f2 e2 d2 c2",
      ["d2 pipe E-W", "e2 pipe E-W"],
      [],
    ],
    [
      "may start in front of the port",
      "f2 6/0, c2 red",
      "e2 d2 c2",
      ["d2 pipe E-W", "e2 pipe E-W"],
      [],
    ],
    [
      "may end in front of the port",
      "f2 6/0, c2 red",
      "c2 d2 e2",
      ["d2 pipe E-W", "e2 pipe E-W"],
      [],
    ],
    [
      "turns the reservoir that it ends in",
      "d2 6/0, f2 output/E",
      "d2 e2 f2",
      ["e2 pipe E-W", "f2 output W"],
      ["f2 output E"],
    ],
    [
      "replaces a reservoir that it passes",
      "d2 6/0, e2 output/W, f2 15/0",
      "d2 e2 f2",
      ["e2 pipe E-W"],
      ["e2 output W"],
    ],
    [
      "replaces a supply when it chains",
      "d2 6/0, e2 yellow, f2 15/0",
      "d2 e2 f2",
      ["e2 pipe E-W"],
      ["e2 supply yellow"],
    ],
    [
      "passes through a supply that it can use",
      "f2 6/0, e2 red",
      "f2 e2 d2 c2",
      ["d2 pipe E-W"],
      [],
    ],
    [
      "makes a junction in its own colour",
      "f2 6/0, e2 W-E, d2 red, e3 6/1",
      "e3 e2",
      ["e2 pipe E-SE-W"],
      ["e2 pipe E-W"],
    ],
    ["does not join another colour", "f2 6/0, e2 W-E, d2 red, e3 15/1", "e3 e2", [], []],
    [
      "crosses a pipe that it passes",
      "f2 6/0, e2 W-E, d2 red, e3 15/1",
      "e3 e2 e1",
      ["e2 pipe SE-NW"],
      [],
    ],
    [
      "bends a dangling end",
      "d2 6/0, e2 W-E",
      "e2 e3 f3",
      ["e2 pipe SE-W", "e3 pipe E-NW"],
      ["e2 pipe E-W"],
    ],
    [
      "chains from a reservoir in use",
      "d2 6/0, e2 output/W, f2 15/0",
      "e2 f2",
      ["e2 pipe E-W"],
      ["e2 output W"],
    ],
    [
      "chains into a reservoir in use",
      "d2 6/0, e2 output/W, f2 15/0",
      "f2 e2",
      ["e2 pipe E-W"],
      ["e2 output W"],
    ],
    ["changes nothing along a pipe", "f2 6/0, e2 W-E, d2 red", "f2 e2 d2", [], []],
  ])("%s", (_, before, path, added, removed) => {
    expect(stroke(before, path)).toEqual([added, removed]);
  });
});

describe("a trail", () => {
  function trail(before: string, path: string): string {
    const [start = "", ...rest] = path.split(" ");
    const made = new Trail(
      floor,
      new Layout(FUNNER, pieces(before)),
      start,
      FUNNER.grid.centre(start),
    );
    for (const cell of rest) made.enter(cell, FUNNER.grid.centre(cell));
    return made.cells.join(" ");
  }

  test.each([
    ["shrinks when it is retraced", "h1 red", "c3 d3 e3 f3 d3", "c3 d3"],
    ["fills in skipped cells", "h1 red", "c3 f3", "c3 d3 e3 f3"],
    ["leaves a machine by a port", "d2 6/0", "d2 e1", "d2 e2 e1"],
    ["bends round to a port of its colour", "f2 6/0, d3 red", "d3 e3 f2", "d3 e3 e2 f2"],
    ["goes round a machine", "e3 6/1", "c3 d3 e3 f3", "c3 d3 e2 f2 f3"],
  ])("%s", (_, before, path, tidied) => {
    expect(trail(before, path)).toBe(tidied);
  });
});

test.each([
  ["lengthens", "d2 6/0, e2 output/W", "e2 f2 f3", "d2 6/0, e2 W-E, f2 W-SE, f3 output/NW"],
  ["shortens", "d2 6/0, e2 W-E, f2 W-SE, f3 output/NW", "f3 f2 e2", "d2 6/0, e2 output/W"],
  [
    "joins all that it fed to",
    "f2 6/0, e3 6/1, e2 red",
    "e2 d2",
    "f2 6/0, e3 6/1, e2 E-SE-W, d2 red",
  ],
])("moving a joined tank %s its pipe", (_, before, path, after) => {
  const laid = pieces(before);
  const moved = tow(
    { box: FUNNER, floor, machine: 6 },
    laid,
    laid.at(-1) as Piece,
    path.split(" "),
  );
  expect(keys(moved?.pieces ?? [])).toEqual(keys(pieces(after)));
});

test("rubbing out a run gives the junction its old shape back", () => {
  const before = pieces("f2 6/0, e2 W-E-SE, d2 red, e3 NW-E, f3 W-E, g3 6/0");
  const after = rubOut(FUNNER, before, runOf(FUNNER, before, before[4] as Pipe));
  expect(keys(after)).toEqual(keys(pieces("f2 6/0, e2 W-E, d2 red, g3 6/0")));
});

test("suggestions close open ends, with what is left in stock", () => {
  const site = { box: FUNNER, floor, machine: 6 };
  expect(keys(suggestions(site, pieces("d2 6/0, e2 W-E")))).toEqual([
    "c2 supply red",
    "f2 output W",
  ]);
  const spent = pieces("d2 6/0, a7 red, a6 output/E, b6 output/E, c6 output/E");
  expect(suggestions(site, spent)).toEqual([]);
});

test("there is one supply of a colour, so placing it again moves it", () => {
  const [supply] = pieces("a7 red") as [Piece];
  expect(
    keys(place({ box: FUNNER, floor, machine: 6 }, [supply], supply, "d2")?.pieces ?? []),
  ).toEqual(["d2 supply red"]);
});

test.each([
  null,
  7,
  { pieces: [null] },
  { pieces: [{ kind: "pipe", at: "d2" }] },
  { pieces: pieces("d2 99/0") },
])("a draft of %j, left by another program, is not drawn", (draft) => {
  expect(
    draftPieces(FUNNER, draft, { format: 1, floor: "A1", money: 1, pieces: [], machine: 6 }),
  ).toBeUndefined();
});
