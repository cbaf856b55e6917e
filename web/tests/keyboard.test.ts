import { expect, test } from "vitest";
import type { Box } from "../src/factory/box";
import { FUN, FUNNER } from "../src/factory/boxes";
import { begin } from "../src/factory/editor/history";
import { Keyboard, shortcut } from "../src/factory/editor/keyboard";
import { Workbench } from "../src/factory/editor/workbench";
import { pieces } from "../src/factory/floor/notation";
import { isCell } from "../src/factory/grid";
import { except, pieceKey } from "../src/factory/layout";

/** What a script of cells to go to and keys to press adds (+) and removes (-). */
function typed(box: Box, floorBefore: string, script: string): string[] {
  const before = pieces(floorBefore);
  const position = { format: 1, floor: box.floorNames[0], money: 9, pieces: before, machine: 1 };
  const bench = new Workbench(box, position, begin(before), () => {});
  const keyboard = new Keyboard(bench);
  let cursor = "";
  for (const word of script.split(" ")) {
    const event = { key: word, shiftKey: false, ctrlKey: false, metaKey: false };
    if (isCell(word)) {
      cursor = word;
      keyboard.move(word);
    } else if (word === "Enter") keyboard.press(cursor);
    else if (!keyboard.pressAt(event, cursor)) shortcut(bench, event);
  }
  expect(bench.preview.value).toBeUndefined();
  return [
    ...except(bench.pieces, before).map((piece) => `+${pieceKey(piece)}`),
    ...except(before, bench.pieces).map((piece) => `-${pieceKey(piece)}`),
  ].sort();
}

const CROSSING = "c2 W-E, c2 N-S";

// Meltdown (23) has ports at NE, E and W. Juice Squeezer (43) covers two squares.
test.each([
  [
    "a step back chooses another port",
    FUNNER,
    "d3 23/0",
    "d3 d e3 d3 e2 f2 Enter",
    ["+e2 pipe E-SW"],
  ],
  ["Escape takes a stroke back", FUNNER, "d3 23/0", "d3 d e3 f3 Escape g3 Escape", []],
  [
    "another key keeps the stroke",
    FUNNER,
    "d3 23/0",
    "d3 d e3 f3 5",
    ["+e3 pipe E-W", "+f3 supply blue"],
  ],
  [
    "a stroke may begin on a machine's far half",
    FUN,
    "c2 43/0",
    "c2 d d2 e2 f2 d",
    ["+e2 pipe E-W"],
  ],
  ["Delete on an empty cell takes nothing", FUN, "c2 red", "c2 Enter d2 Delete", []],
  ["Delete takes the chosen pipe of two", FUN, CROSSING, "c2 Enter Enter Delete", ["-c2 pipe S-N"]],
  ["M moves a reservoir", FUN, "c2 black/W", "c2 m d2 Enter", ["+d2 black W", "-c2 black W"]],
  ["M cannot move a machine that stays", FUNNER, "d3 23/0", "d3 m f3 Enter Delete", []],
  ["a fourth reservoir is refused", FUN, "a1 output/E, a2 output/E, a3 output/E", "c2 6", []],
])("%s", (_, box, before, script, changes) => {
  expect(typed(box, before, script)).toEqual(changes);
});
