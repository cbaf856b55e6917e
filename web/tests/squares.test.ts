import { describe, expect, test } from "vitest";
import { FUN, FUNNER } from "../src/factory/boxes";
import { pressFloor } from "../src/factory/editor/gestures";
import { begin } from "../src/factory/editor/history";
import { SupplyStock } from "../src/factory/editor/stock";
import { Workbench } from "../src/factory/editor/workbench";
import { pieces } from "../src/factory/floor/notation";
import { viewBox } from "../src/factory/floor/zoom";
import type { Point } from "../src/factory/grid";
import { pieceKey } from "../src/factory/layout";
import { draftPieces } from "../src/factory/table/draft";
import type { Piece } from "../src/factory/types";

// Juice Squeezer (43) takes orange at W of its first square, and makes it at E of its second.
// Megabrowner (27) takes blue at N of its first square, and makes orange at S of its second.
function bench(before: string, machine: number, added = "", now = () => 0): Workbench {
  const [old, extra] = [before, added].map((text) => (text ? pieces(text) : [])) as [
    Piece[],
    Piece[],
  ];
  const position = { format: 1, floor: "classic-A", money: 2, pieces: old, machine };
  return new Workbench(FUN, position, begin([...old, ...extra]), () => {}, old, now);
}

const keys = (some: Piece[]) => some.map(pieceKey).sort();
const holds = (made: Workbench, text: string) =>
  expect(keys(made.pieces)).toEqual(keys(pieces(text)));

function at(cell: string, right = 0, down = 0): Point {
  const { x, y } = FUN.grid.centre(cell);
  return { x: x + right, y: y + down };
}

function drag(made: Workbench, from: Point, ...through: Point[]): void {
  const gesture = pressFloor(made, from);
  for (const point of through) gesture.drag(point);
  gesture.drop();
}

describe("a machine of two squares", () => {
  test.each([
    ["lies as it is held", "", "c2", "c2 43/0"],
    ["turns its ports away from a wall", "", "i5", "i5 43/1"],
    ["spares the piece beside it", "d2 red", "c2", "d2 red, b2 43/0"],
  ])("%s", (_, before, cell, after) => {
    const made = bench(before, 43);
    made.press(cell);
    holds(made, after);
  });

  test("stays on the floor and under the finger at every turn, wherever it is", () => {
    for (const cell of FUN.cellsOf("classic-A")) {
      const made = bench("", 43);
      const turns = [0, 1, 2, 3].map(() => {
        made.press(cell);
        expect(FUN.covered(made.machine)).toContain(cell);
        expect(made.site.floor).toEqual(expect.arrayContaining(FUN.covered(made.machine)));
        return made.machine.turn;
      });
      expect(turns.sort()).toEqual([0, 1, 2, 3]);
    }
  });

  test("gives back what it sweeps over while it is turned", () => {
    const made = bench("c3 red", 43, "c2 43/0");
    made.turn(1);
    holds(made, "c2 43/1");
    made.turn(1);
    holds(made, "c2 43/2, c3 red");
  });

  test("held by its seam, moves only as far as the finger", () => {
    const made = bench("", 43, "c2 43/0");
    drag(made, at("c2", 45), at("c3", 65));
    holds(made, "c3 43/0");
  });
});

describe("a pipe on squares", () => {
  test("leaves a machine by the port that was pressed, on either square", () => {
    const made = bench("c2 27/0", 1);
    drag(made, at("d2", 0, 30), at("d3"), at("d4"));
    drag(made, at("c2", 0, -30), at("c1"), at("b1"));
    holds(made, "c2 27/0, d3 N-S, c1 S-W");
  });

  test("bends round a blank wall to the port on the other square", () => {
    const made = bench("c2 27/0, f1 blue", 1);
    drag(made, at("f1", -40), at("e1"), at("d1"), at("d2"));
    holds(made, "c2 27/0, f1 blue, e1 W-E, d1 W-E, c1 E-S");
  });

  test.each([
    [at("d6", -40, 40), "d6 W-S"],
    [at("c7", 40, -40), "c7 N-E"],
  ])("takes the corner that the finger cut", (corner, pipe) => {
    const made = bench("", 1);
    drag(made, at("c6"), corner, at("d7"));
    holds(made, pipe);
  });
});

describe("an earlier machine", () => {
  test("is carried by its middle, but drawn from elsewhere until it is selected", () => {
    const made = bench("c2 43/0", 1);
    drag(made, at("d2"), at("e2"), at("f2"));
    holds(made, "c2 43/0, e2 W-E");
    drag(made, at("c2", 50), at("c6", 50));
    holds(made, "c6 43/0, e2 W-E");
    drag(made, at("d6"), at("d7"));
    holds(made, "c7 43/0, e2 W-E");
  });

  test("never leaves the floor", () => {
    const made = bench("c2 43/0", 1);
    drag(made, at("c2", 50), at("c1", 0, -200));
    made.remove(made.pieces[0] as Piece);
    holds(made, "c2 43/0");
  });

  test("is not put back on top of another", () => {
    const made = bench("c2 43/0", 27);
    made.commit(pieces("c6 43/0, d2 27/0"));
    made.putBack({ kind: "machine", at: "c6", id: 43, turn: 0 });
    holds(made, "c6 43/0, d2 27/0");
    expect(made.snag.value).toBe("blocked");
  });

  test("may have moved in a draft only where the edition allows it", () => {
    const position = { format: 1, money: 2, pieces: pieces("d2 43/0"), machine: 1 };
    const read = (box: typeof FUN, text: string) =>
      draftPieces(box, { pieces: pieces(text) }, { ...position, floor: box.floorNames[0] });
    expect(read(FUN, "d3 43/1")).toEqual(pieces("d3 43/1"));
    expect(read(FUN, "d3 1/0")).toBeUndefined();
    expect(read(FUNNER, "d3 43/1")).toBeUndefined();
  });
});

// Minimizer (22) brings a red supply, and Minimega (16) one of any colour.
test.each([
  ["a1 red", 1, [0, 1, 0]],
  ["a1 red", 22, [1, 1, 0]],
  ["a1 red, c2 16/0", 22, [1, 1, 1]],
  ["a1 blue, a2 blue", 16, [1, 0, 0]],
])(
  "with %s and machine %i, the red, blue and any-colour supplies left are %j",
  (laid, machine, left) => {
    const stock = new SupplyStock(bench("", machine).site, pieces(laid));
    expect([stock.ofColor("red"), stock.ofColor("blue"), stock.ofAnyColor]).toEqual(left);
  },
);

test("a magnified view stops at the floor's edge", () => {
  const whole = { x: 0, y: 0, width: 900, height: 600 };
  expect(viewBox(whole, { scale: 3, x: -50, y: 590 })).toBe("0 400 300 200");
  expect(viewBox(whole, { scale: 1, x: 800, y: 0 })).toBe("0 0 900 600");
});

test.each([
  [399, false],
  [400, true],
])("a tap %i ms after a suggestion was taken turns it: %s", (gap, counts) => {
  let time = 0;
  const made = bench("", 43, "c2 43/0", () => time);
  const reservoir = made.suggested.value.find(({ kind }) => kind !== "supply") as Piece;
  made.tap(FUN.grid.centre(reservoir.at));
  const taken = made.history.value;
  time = gap;
  made.tap(FUN.grid.centre(reservoir.at));
  expect(made.history.value !== taken).toBe(counts);
});
